//! The bars and panels around the board, and which of them the window has room for.

mod board_line;
mod cases;
mod lab;
mod menus;
mod outputs;
mod plot;
mod review;
mod side;
mod status;
mod tabs;
mod testing;
mod toolbar;
mod transport;

use egui::{Panel, Ui};
use lab::LabPanel;
pub use menus::MENUS;
use outputs::Outputs;
use plot::Plot;
use side::SidePanel;
use status::StatusBar;
use tabs::TabStrip;
use testing::TestingPanel;
use transport::Transport;

use super::action::Actions;
use super::scene::Scene;
use super::theme;
use crate::workspace::{Review, Tab, TabId, Workspace};

/// Of the panel of an experiment or else of a test, in a window of that width.
pub fn right_width(workspace: &Workspace, window: f32) -> f32 {
    let of_lab = workspace.lab().page.map(|page| lab::width(page, window));
    of_lab.or(workspace.testing().map(|testing| testing::width(testing, window))).unwrap_or(0.0)
}

/// Every bar has a fixed height, so that nothing said in one can move the board.
#[derive(Default)]
pub struct Panels {
    tabs: TabStrip,
    side: SidePanel,
    /// In a narrow window the side panel lies over the board.
    is_drawer_open: bool,
    plot: Plot,
    transport: Transport,
    status: StatusBar,
    testing: TestingPanel,
    lab: LabPanel,
    outputs: Outputs,
}

impl Panels {
    pub fn focus_turn(&mut self) {
        self.transport.focus_turn();
    }

    pub fn toggle_drawer(&mut self) {
        self.is_drawer_open ^= true;
    }

    /// Tells whether it was open.
    pub fn close_drawer(&mut self) -> bool {
        std::mem::take(&mut self.is_drawer_open)
    }

    /// If `unfolds_by_itself`, it does so at the tab's first run.
    pub fn shows_plot(&mut self, tab: &Tab, unfolds_by_itself: bool) -> bool {
        self.plot.is_unfolded(tab, unfolds_by_itself)
    }

    /// Tells whether it is now unfolded.
    pub fn toggle_plot(&mut self, tab: TabId) -> bool {
        self.plot.toggle(tab)
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let is_presenting = scene.controls.is_presenting;
        let is_low = scene.room.is_low;
        if !is_presenting {
            Panel::top("menus")
                .frame(theme::bar(ui, 6, 0))
                .exact_size(if is_low { 30.0 } else { 38.0 })
                .show(ui, |ui| {
                    ui.horizontal_centered(|ui| {
                        menus::ui(ui, scene, actions);
                        self.tabs.ui(ui, scene, actions);
                    });
                });
            let frame = theme::bar(ui, 12, 0).fill(status::fill(ui, scene));
            Panel::bottom("status")
                .frame(frame)
                .exact_size(if is_low { 30.0 } else { 32.0 })
                .show(ui, |ui| self.status.ui(ui, scene, actions));
        }
        let width = right_width(scene.workspace, ui.ctx().content_rect().width());
        let right =
            Panel::right("right").frame(theme::bar(ui, 10, 8)).resizable(false).exact_size(width);
        match (scene.workspace.lab().page, scene.workspace.testing()) {
            _ if is_presenting => {}
            (Some(page), _) => drop(right.show(ui, |ui| self.lab.ui(ui, scene, page, actions))),
            (None, Some(testing)) => {
                drop(right.show(ui, |ui| self.testing.ui(ui, scene, testing, actions)))
            }
            (None, None) => {}
        }
        if let Some(review) = &scene.tab().review {
            Panel::top("review")
                .frame(theme::bar(ui, 14, 10))
                .show(ui, |ui| review::ui(ui, scene, review, actions));
            if let Review::Program(failure) = review {
                Panel::bottom("outputs")
                    .frame(theme::bar(ui, 10, 6))
                    .exact_size((ui.ctx().content_rect().height() * 0.33).round())
                    .show(ui, |ui| self.outputs.ui(ui, failure, actions));
            }
            return self.board_line(ui, scene, actions);
        }
        self.is_drawer_open &= scene.room.is_narrow && !is_presenting;
        if !is_presenting && !scene.room.is_narrow && scene.settings.side_panel {
            Panel::left("side")
                .frame(theme::bar(ui, 0, 0))
                .resizable(false)
                .exact_size(side::WIDTH)
                .show(ui, |ui| self.side.ui(ui, scene, actions));
        }
        if !is_presenting {
            let frame = theme::bar(ui, 8, 0);
            Panel::top("tools")
                .frame(frame)
                .exact_size(if is_low { 32.0 } else { 42.0 })
                .show(ui, |ui| toolbar::ui(ui, scene, actions));
        }
        let has_plot = !is_presenting && scene.shows_plot;
        let plot_height = if is_low { 70.0 } else { 104.0 };
        let height = Transport::height(scene) + if has_plot { plot_height } else { 0.0 };
        Panel::bottom("transport").frame(theme::bar(ui, 10, 0)).exact_size(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if has_plot {
                self.plot.ui(ui, scene, plot_height, actions);
            }
            self.transport.ui(ui, scene, if has_plot { plot::AXIS_WIDTH } else { 0.0 }, actions);
        });
        self.board_line(ui, scene, actions);
        if self.is_drawer_open {
            self.drawer(ui, scene, actions);
        }
    }

    fn board_line(&self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        if !scene.room.is_low {
            let frame = theme::bar(ui, 12, 0).fill(theme::of(ui.ctx()).stage);
            let line = Panel::bottom("board line").frame(frame).show_separator_line(false);
            line.exact_size(if scene.controls.is_presenting { 40.0 } else { 30.0 })
                .show(ui, |ui| board_line::ui(ui, scene, actions));
        }
    }

    fn drawer(&mut self, ui: &Ui, scene: &Scene, actions: &mut Actions) {
        let corner = ui.available_rect_before_wrap().min;
        let size = egui::vec2(side::WIDTH, ui.ctx().content_rect().bottom() - corner.y);
        egui::Area::new(egui::Id::unique("drawer")).fixed_pos(corner).constrain(false).show(
            ui.ctx(),
            |ui| {
                let frame = theme::bar(ui, 0, 0)
                    .stroke(ui.visuals().window_stroke)
                    .shadow(ui.visuals().popup_shadow);
                frame.show(ui, |ui| {
                    ui.set_min_size(size);
                    ui.set_max_size(size);
                    self.side.ui(ui, scene, actions);
                });
            },
        );
    }
}
