//! The board in the middle of the window: what it shows, and what the pointer does to it.

mod camera;
mod paint;
mod tools;

use camera::Camera;
use egui::{Event, PointerButton, Response, Sense, Ui, WidgetInfo};
use paint::BoardPainter;
use tools::Gesture;

use super::dialogs::{CellForm, Dialog};
use super::{App, theme};
use crate::geometry::{Pos, Rect};

pub fn id() -> egui::Id {
    egui::Id::unique("board")
}

#[derive(Default)]
pub struct Canvas {
    pub camera: Camera,
    pub hovered: Option<Pos>,
    board: BoardPainter,
    gesture: Option<Gesture>,
    /// The playable area when last painted. Another one is fitted to the view.
    area: Option<Rect>,
}

impl App {
    /// While `blocked`, a menu or a dialog has the pointer.
    pub(super) fn canvas(&mut self, ui: &mut Ui, blocked: bool) {
        let screen = ui.available_rect_before_wrap();
        let response = ui.interact(screen, id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(egui::accesskit::Role::Canvas, true, "Board"));
        let arrows = egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));

        let tab = self.tab_mut();
        let world = tab.document.world();
        tab.canvas.camera.fitting |= std::mem::replace(&mut tab.canvas.area, world.area()) != world.area();
        tab.canvas.camera.frame(screen, world.extent());
        navigate(ui, &response, &mut tab.canvas.camera);
        self.follow_pointer(ui, &response, blocked);

        let tab = self.tab_mut();
        let (canvas, world, colours) = (&mut tab.canvas, tab.document.world(), theme::of(ui));
        canvas.hovered =
            response.hover_pos().map(|point| canvas.camera.world_from_screen(point)).filter(|&at| world.contains(at));
        let painter = ui.painter_at(screen);
        canvas.board.paint(&painter, &canvas.camera, world, tab.document.revision(), &colours);
        if let Some(at) = canvas.hovered.filter(|_| canvas.camera.zoom >= 4.0) {
            painter.rect_stroke(
                canvas.camera.screen_rect(Rect::cell(at)),
                0.0,
                (2.0, colours.accent),
                egui::StrokeKind::Middle,
            );
        }
        if let Some(form) =
            canvas.hovered.filter(|_| response.secondary_clicked()).and_then(|at| CellForm::new(world, at))
        {
            self.dialog = Some(Dialog::Cell(form));
        }
    }

    /// Every pointer event counts, not only the frame's last: a quick curve keeps its shape and a quick click is seen.
    fn follow_pointer(&mut self, ui: &Ui, response: &Response, blocked: bool) {
        for event in ui.input(|input| input.events.clone()) {
            let cell = |point| self.tab().canvas.camera.world_from_screen(point);
            let is_ours = |point| {
                response.rect.contains(point) && ui.ctx().layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
            };
            match event {
                Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. }
                    if !blocked && is_ours(pos) =>
                {
                    self.press(cell(pos));
                }
                Event::PointerMoved(point) => self.drag(cell(response.rect.expand(2.0).clamp(point))),
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                | Event::WindowFocused(false) => self.release(),
                _ => {}
            }
        }
    }
}

fn navigate(ui: &Ui, response: &Response, camera: &mut Camera) {
    if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
        camera.pan(response.drag_delta());
    }
    let factor =
        ui.input(|input| f64::from(input.zoom_delta()) * (f64::from(input.smooth_scroll_delta().y) / 120.0).exp2());
    if let Some(point) = response.hover_pos().filter(|_| factor != 1.0) {
        camera.zoom_about(point, factor);
    }
}
