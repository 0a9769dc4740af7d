//! The bars and panels around the board, and which of them the window has room for.

mod board_line;
mod captions;
mod cases;
mod class;
mod histogram;
mod lab;
mod marking;
mod menus;
mod outputs;
mod plot;
mod practice;
mod review;
mod side;
mod status;
mod tabs;
mod toolbar;
mod transport;
mod verdict;

use class::ClassPanel;
use egui::{Panel, Ui};
use lab::LabPanel;
pub use menus::MENUS;
use outputs::OutputsPanel;
use plot::PlotFolding;
use side::SidePanel;
use status::StatusBar;
use tabs::TabStrip;
use transport::Transport;

use super::action::Actions;
use super::commands::{Command, names::MarkClass};
use super::scene::Scene;
use super::{theme, widgets};
use crate::workspace::{LabPage, Review, Workspace};

/// Returns the width of the panel on the right, in a window `window` points wide. That panel shows
/// an experiment or else a test, and has no width when there is neither.
pub fn right_width(workspace: &Workspace, window: f32) -> f32 {
    match (lab_page(workspace), workspace.marking.run()) {
        (Some(page), _) => lab::width(page, window),
        (None, Some(run)) => marking::width(run, window),
        (None, None) => 0.0,
    }
}

/// Returns the experiment on show. It is about a world, so a class's tab hides it.
fn lab_page(workspace: &Workspace) -> Option<LabPage> {
    workspace.lab.page().filter(|_| workspace.tabs.current().class.is_none())
}

/// The state of every bar and panel. Each bar has a fixed height, so that no message can move the
/// board.
#[derive(Default)]
pub struct Panels {
    /// The tabs, beside the menus.
    tabs: TabStrip,
    /// The world's settings, on the left.
    side: SidePanel,
    /// Whether the side panel lies over the board, as it does on request in a narrow window.
    is_drawer_open: bool,
    /// Which tabs show the plot of their run, above the transport bar.
    pub plot: PlotFolding,
    /// The controls of the run, under the board.
    pub transport: Transport,
    /// The bar at the bottom of the window.
    status: StatusBar,
    /// A class, which takes the place of the board and all around it.
    pub class: ClassPanel,
    /// The experiments, on the right.
    lab: LabPanel,
    /// A failing program's input and output, under the board.
    outputs: OutputsPanel,
}

impl Panels {
    /// Opens or closes the side panel of a narrow window.
    pub fn toggle_drawer(&mut self) {
        self.is_drawer_open ^= true;
    }

    /// Closes the side panel of a narrow window. Returns whether it was open.
    pub fn close_drawer(&mut self) -> bool {
        std::mem::take(&mut self.is_drawer_open)
    }

    /// Shows the bars and panels. Each takes its room from what the earlier ones have left, so
    /// their order is the window's layout.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        // Where there can be no class, the compiler leaves out its panel.
        if Command::Teach(MarkClass).is_on_this_system()
            && let Some(class) = &scene.tab().class
        {
            self.menu_and_status_bars(ui, scene, actions);
            self.right_panel(ui, scene, actions);
            return self.class.ui(ui, scene, class, actions);
        }
        let is_bare = scene.controls.shows_only_the_board();
        if !is_bare {
            self.menu_and_status_bars(ui, scene, actions);
            self.right_panel(ui, scene, actions);
        }
        if let Some(practising) = &scene.tab().practising {
            let frame = theme::bar_frame(ui, 14, if scene.shape.is_low { 2 } else { 8 });
            let panel = Panel::top("practice").frame(frame);
            panel.show(ui, |ui| practice::ui(ui, practising, scene.shape, actions));
        }
        if let Some(review) = &scene.tab().review {
            self.review_bars(ui, scene, review, actions);
            captions_above_board(ui, scene, actions);
            return line_under_board(ui, scene, actions);
        }
        self.is_drawer_open &= scene.shape.is_narrow && !is_bare;
        if !is_bare {
            self.side_panel_and_toolbar(ui, scene, actions);
        }
        self.plot_and_transport(ui, scene, actions);
        line_under_board(ui, scene, actions);
        captions_above_board(ui, scene, actions);
        if self.is_drawer_open {
            self.drawer(ui, scene, actions);
        }
    }

    fn menu_and_status_bars(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let height = if scene.shape.is_low { 30.0 } else { 38.0 };
        Panel::top("menus").frame(theme::bar_frame(ui, 6, 0)).exact_size(height).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                menus::ui(ui, scene, actions);
                if !scene.shape.is_slim {
                    widgets::divider(ui);
                    self.tabs.ui(ui, scene, actions);
                }
            });
        });
        if scene.shape.is_slim {
            let panel = Panel::top("tabs").frame(theme::bar_frame(ui, 6, 0)).exact_size(height);
            panel.show(ui, |ui| {
                widgets::from_the_right(ui, ui.available_height(), |ui| {
                    toolbar::file_icons(ui, scene, actions);
                    widgets::rest_from_the_left(ui, |ui| self.tabs.ui(ui, scene, actions));
                });
            });
        }
        let frame = theme::bar_frame(ui, 12, 0).fill(status::fill(ui, scene));
        let panel = Panel::bottom("status").frame(frame).exact_size(status::height(scene));
        panel.show(ui, |ui| self.status.ui(ui, scene, actions));
    }

    /// Shows the lab's page on the right if one is open, or else the marking run if there is one.
    /// A slim window has them at the bottom.
    fn right_panel(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let window = ui.ctx().content_rect().size();
        let panel = if scene.shape.is_slim {
            Panel::bottom("below").exact_size((window.y * 0.4).round())
        } else {
            Panel::right("right").exact_size(right_width(scene.workspace, window.x))
        };
        let panel = panel.frame(theme::bar_frame(ui, 10, 8)).resizable(false);
        if let Some(page) = lab_page(scene.workspace) {
            panel.show(ui, |ui| self.lab.ui(ui, scene, page, actions));
        } else if let Some(run) = scene.workspace.marking.run() {
            panel.show(ui, |ui| marking::ui(ui, scene, run, actions));
        }
    }

    /// Shows the review's findings above the board and, for a tested program, its input and outputs
    /// below the board.
    fn review_bars(&mut self, ui: &mut Ui, scene: &Scene, review: &Review, actions: &mut Actions) {
        let panel = Panel::top("review").frame(theme::bar_frame(ui, 14, 10));
        panel.show(ui, |ui| review::ui(ui, scene, review, actions));
        if let Review::Program(failure) = review {
            let height = (ui.ctx().content_rect().height() * 0.33).round();
            let panel = Panel::bottom("outputs").frame(theme::bar_frame(ui, 10, 6));
            panel.exact_size(height).show(ui, |ui| self.outputs.ui(ui, failure, actions));
        }
    }

    fn side_panel_and_toolbar(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        if !scene.shape.is_narrow && scene.settings.side_panel {
            let panel = Panel::left("side").frame(theme::bar_frame(ui, 0, 0)).resizable(false);
            panel.exact_size(side::WIDTH).show(ui, |ui| self.side.ui(ui, scene, actions));
        }
        let height = if scene.shape.is_low { 32.0 } else { 42.0 };
        let panel = Panel::top("tools").frame(theme::bar_frame(ui, 8, 0));
        panel.exact_size(height).show(ui, |ui| toolbar::ui(ui, scene, actions));
    }

    fn plot_and_transport(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
        let has_plot = !scene.controls.shows_only_the_board() && scene.shows_plot;
        let plot_height = if scene.shape.is_low { 70.0 } else { 104.0 };
        let height = Transport::height(scene) + if has_plot { plot_height } else { 0.0 };
        let indents = if has_plot { plot::indents(scene) } else { [0.0; 2] };
        let panel = Panel::bottom("transport").frame(theme::bar_frame(ui, 10, 0));
        panel.exact_size(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if has_plot {
                plot::ui(ui, scene, plot_height, actions);
            }
            self.transport.ui(ui, scene, indents, actions);
        });
    }

    /// Shows the side panel over the board.
    fn drawer(&mut self, ui: &Ui, scene: &Scene, actions: &mut Actions) {
        let corner = ui.available_rect_before_wrap().min;
        let size = egui::vec2(side::WIDTH, ui.ctx().content_rect().bottom() - corner.y);
        let area = egui::Area::new(egui::Id::unique("drawer")).fixed_pos(corner).constrain(false);
        area.show(ui.ctx(), |ui| {
            let frame = theme::bar_frame(ui, 0, 0).stroke(ui.visuals().window_stroke);
            frame.shadow(ui.visuals().popup_shadow).show(ui, |ui| {
                ui.set_min_size(size);
                ui.set_max_size(size);
                self.side.ui(ui, scene, actions);
            });
        });
    }
}

fn captions_above_board(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    if let Some(height) = captions::height(scene) {
        let frame = theme::bar_frame(ui, 8, 0).fill(theme::of(ui.ctx()).backdrop);
        let panel = Panel::top("captions").frame(frame).show_separator_line(false);
        panel.exact_size(height).show(ui, |ui| captions::ui(ui, scene, actions));
    }
}

/// Shows the line under the board. In a low window the status bar shows its contents instead.
fn line_under_board(ui: &mut Ui, scene: &Scene, actions: &mut Actions) {
    if !scene.shape.is_low && !scene.controls.is_embedded {
        let frame = theme::bar_frame(ui, 12, 0).fill(theme::of(ui.ctx()).backdrop);
        let height = if scene.shape.is_slim {
            46.0
        } else if scene.controls.is_presenting {
            40.0
        } else {
            30.0
        };
        let panel = Panel::bottom("board line").frame(frame).show_separator_line(false);
        panel.exact_size(height).show(ui, |ui| board_line::ui(ui, scene, actions));
    }
}
