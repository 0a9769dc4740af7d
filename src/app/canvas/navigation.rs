//! Moves the camera with the mouse, the touchpad or two fingers.

use egui::{PointerButton, Response, Ui};

use super::camera::BoardCamera;
use super::twin_view::Halves;

/// The points of scrolling that double the zoom.
const SCROLL_PER_DOUBLING: f64 = 120.0;

/// Pans on a drag, and zooms on a scroll or a pinch. Returns whether the camera moved.
pub fn pan_and_zoom(
    ui: &Ui,
    response: &Response,
    camera: &mut BoardCamera,
    halves: Halves,
    any_button_pans: bool,
) -> bool {
    if let Some(pinch) = ui.input(|input| input.multi_touch()) {
        let is_on_board = response.rect.contains(pinch.start_pos)
            && ui.ctx().layer_id_at(pinch.start_pos).is_none_or(|layer| layer == ui.layer_id());
        if is_on_board {
            camera.pan(pinch.translation_delta);
            camera.zoom_about(halves.on_own_board(pinch.center_pos), pinch.zoom_delta.into());
        }
        return is_on_board;
    }
    let is_panning =
        response.dragged() && (any_button_pans || !response.dragged_by(PointerButton::Primary));
    if is_panning {
        camera.pan(response.drag_delta());
    }
    let doublings =
        f64::from(ui.input(|input| input.smooth_scroll_delta().y)) / SCROLL_PER_DOUBLING;
    let factor = f64::from(ui.input(|input| input.zoom_delta())) * doublings.exp2();
    if factor != 1.0
        && let Some(point) = response.hover_pos()
    {
        camera.zoom_about(halves.on_own_board(point), factor);
        return true;
    }
    is_panning
}
