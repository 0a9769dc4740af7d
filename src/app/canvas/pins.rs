//! Marks the cells of the selection that a search must keep alive or dead.

use egui::{Stroke, vec2};

use super::painter::CanvasPainter;
use crate::app::scene::Scene;
use crate::geometry::Rect;
use crate::workspace::Pin;

/// Paints a dot on each cell of `selection` that is pinned alive, and a cross on each pinned dead.
pub fn paint(canvas: &CanvasPainter, selection: Rect, scene: &Scene) {
    let visible = selection.intersection(canvas.camera.visible());
    let Some(visible) = visible.filter(|_| canvas.has_room_for_frames()) else { return };
    let radius = canvas.camera.zoom as f32 * 0.24;
    let rim = Stroke::new((radius * 0.3).max(1.0), canvas.ground());
    let cross = Stroke::new((radius * 0.45).max(1.5), canvas.colours.falling);
    for at in visible.cells() {
        let middle = canvas.camera.cell_rect(at).center();
        match scene.workspace.lab.bench.pin_at(scene.tab(), at) {
            Pin::Alive => {
                canvas.painter.circle(middle, radius, canvas.colours.rising, rim);
            }
            Pin::Dead => {
                for arm in [vec2(radius, radius), vec2(radius, -radius)] {
                    canvas.painter.line_segment([middle - arm, middle + arm], cross);
                }
            }
            Pin::Free => {}
        }
    }
}
