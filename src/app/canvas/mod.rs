//! The board in the middle of the window: what it shows, and what the pointer does to it.

mod camera;
mod overlay;
mod paint;
mod preview;
mod tools;

use camera::Camera;
use egui::{Event, PointerButton, Response, Sense, Ui, WidgetInfo};
use overlay::Overlay;
use paint::BoardPainter;
use tools::{Gesture, GestureKind};
pub use tools::{LARGEST_BRUSH, Tool};

use super::dialogs::{CellForm, Dialog};
use super::selection::Floating;
use super::{App, theme};
use crate::geometry::{Pos, Rect};

pub fn id() -> egui::Id {
    egui::Id::unique("board")
}

#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    /// The cell at the keyboard cursor, or else under the pointer.
    pub hovered: Option<Pos>,
    pub cursor: Option<Pos>,
    pub selection: Option<Rect>,
    pub floating: Option<Floating>,
    board: BoardPainter,
    pub gesture: Option<Gesture>,
    /// The playable area when last painted. Another one is fitted to the view.
    area: Option<Rect>,
}

impl Canvas {
    /// For when the canvas shows another world than the document's revision stands for.
    pub fn forget_picture(&mut self) {
        self.board = BoardPainter::default();
    }
}

impl App {
    /// While `blocked`, a menu or a dialog has the pointer.
    pub(super) fn canvas(&mut self, ui: &mut Ui, blocked: bool) {
        let screen = ui.available_rect_before_wrap();
        let response = ui.interact(screen, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Canvas, true, "Board"));
        let arrows = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));

        let (follow, tool) = (self.settings.follow, self.tool);
        let tab = self.tab_mut();
        let (area, extent, reviewing) = (tab.shown_world().area(), tab.shown_world().extent(), tab.review.is_some());
        if std::mem::replace(&mut tab.canvas.area, area) != area {
            let canvas = &mut tab.canvas;
            (canvas.camera.fitting, canvas.selection, canvas.cursor, canvas.gesture) = (true, None, None, None);
        }
        tab.canvas.camera.frame(screen, extent, area.is_some(), follow && tab.canvas.gesture.is_none());
        if navigate(ui, &response, &mut tab.canvas.camera, tool == Tool::Pan || reviewing) {
            self.settings.follow = false;
        }
        self.follow_pointer(ui, &response, blocked || reviewing);

        let tab = self.tab_mut();
        let (world, painter) = (tab.shown_world().clone(), ui.painter_at(screen));
        let canvas = &mut tab.canvas;
        let pointed = response.hover_pos().map(|point| canvas.camera.world_from_screen(point));
        canvas.hovered = canvas.cursor.or(pointed).filter(|&at| world.contains(at) || canvas.floating.is_some());
        canvas.board.paint(&painter, &canvas.camera, &world, tab.document.revision(), &theme::of(ui));
        if let Some(at) = pointed.filter(|_| response.secondary_clicked() && !reviewing) {
            self.dialog = CellForm::new(&world, at).map(Dialog::Cell);
        }
        self.paint_overlays(ui, &painter);
        if response.has_focus() {
            painter.rect_stroke(screen, 0.0, ui.visuals().selection.stroke, egui::StrokeKind::Inside);
        }
        if response.hovered() && self.tool != Tool::Draw {
            ui.ctx().set_cursor_icon(if self.tool == Tool::Pan {
                egui::CursorIcon::Grab
            } else {
                egui::CursorIcon::Crosshair
            });
        }
    }

    fn paint_overlays(&self, ui: &Ui, painter: &egui::Painter) {
        let (tab, colours) = (self.tab(), theme::of(ui));
        let (canvas, world) = (&tab.canvas, tab.shown_world());
        let overlay = Overlay { painter, camera: &canvas.camera, colours: &colours };
        match (&tab.review, &tab.document.frame().around) {
            (Some(difference), _) => overlay.wrong_cells(difference),
            (None, Some([before, after])) => {
                overlay.just_changed(if self.settings.mark_changed { before } else { world }, world);
                overlay.about_to_change(world, if self.settings.mark_coming { after } else { world });
            }
            (None, None) => {}
        }
        if tab.review.is_none() {
            self.paint_previews(&overlay);
        }
        let is_idle =
            canvas.gesture.is_none() && canvas.floating.is_none() && !matches!(self.tool, Tool::Select | Tool::Pan);
        let Some(at) = canvas.hovered.filter(|_| canvas.camera.zoom >= 4.0) else { return };
        let explained = match &tab.review {
            Some(difference) => difference.cells.iter().find(|wrong| wrong.at == at).map(|wrong| {
                let why = difference.before.as_ref().and_then(|before| before.why(at));
                (
                    why,
                    vec![
                        difference.contrast(wrong),
                        format!("from the turn before: {}", difference.calculation(wrong)),
                    ],
                )
            }),
            None => world.why(at).filter(|_| self.settings.explain && is_idle).map(|why| {
                let lines = [why.reason.clone()].into_iter().chain(why.aside.clone()).collect();
                (Some(why), lines)
            }),
        };
        if let Some((why, lines)) = explained {
            why.as_ref().inspect(|why| overlay.neighbours(why));
            if let Some((before, why)) = tab.review.as_ref().and_then(|difference| difference.before.as_ref()).zip(why)
            {
                overlay.earlier_values(before, why.counted.into_iter().chain([at]));
            }
            overlay.note(ui, at, &lines);
        }
    }

    /// Every pointer event counts, not only the frame's last: a quick curve keeps its shape and a quick click is seen.
    fn follow_pointer(&mut self, ui: &Ui, response: &Response, blocked: bool) {
        if let Some(Gesture { kind: GestureKind::Rectangle { filled, .. }, .. }) = &mut self.tab_mut().canvas.gesture {
            *filled = ui.input(|input| input.modifiers.shift);
        }
        for event in ui.input(|input| input.events.clone()) {
            let by_keyboard = self.tab().canvas.gesture.as_ref().is_some_and(|gesture| gesture.by_keyboard);
            let cell = |point| self.tab().canvas.camera.world_from_screen(point);
            let is_ours = |point| {
                response.rect.contains(point) && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
            };
            match event {
                Event::PointerMoved(_) | Event::PointerButton { pressed: false, .. } if by_keyboard => {}
                Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. }
                    if !blocked && is_ours(pos) =>
                {
                    let at = cell(pos);
                    self.tab_mut().canvas.cursor = None;
                    self.press(at, false);
                }
                Event::PointerMoved(point) => self.drag(cell(response.rect.expand(2.0).clamp(point))),
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                | Event::WindowFocused(false) => self.release(),
                _ => {}
            }
        }
    }
}

/// Returns whether the user moved the camera.
fn navigate(ui: &Ui, response: &Response, camera: &mut Camera, any_button_pans: bool) -> bool {
    let panning = response.dragged() && (any_button_pans || !response.dragged_by(PointerButton::Primary));
    if panning {
        camera.pan(response.drag_delta());
    }
    let factor =
        ui.input(|input| f64::from(input.zoom_delta()) * (f64::from(input.smooth_scroll_delta().y) / 120.0).exp2());
    let zooming = response.hover_pos().filter(|_| factor != 1.0);
    zooming.inspect(|&point| camera.zoom_about(point, factor));
    panning || zooming.is_some()
}
