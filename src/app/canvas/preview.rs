//! What is about to happen: the selection, a shape being dragged out, a clip about to be placed.

use egui::{Color32, ColorImage, Mesh, TextureOptions};

use super::overlay::Overlay;
use super::tools::{GestureKind, dab};
use crate::app::{App, theme};
use crate::geometry::{Pos, Rect};
use crate::world::{Clip, Ink};

impl App {
    pub(super) fn paint_previews(&self, overlay: &Overlay) {
        let (canvas, world) = (&self.tab().canvas, self.tab().document.world());
        let (camera, accent) = (&canvas.camera, overlay.colours.accent);
        let select = |area: Rect| {
            overlay.painter.rect_filled(
                camera.screen_rect(area).intersect(camera.screen),
                0.0,
                overlay.colours.rising.gamma_multiply(0.2),
            );
            overlay.outline(camera.screen_rect(area), 3.0, theme::ink_on(overlay.colours.board.ground));
        };
        let inside = |area: Rect| area.intersection(world.area().unwrap_or(area));
        match canvas.gesture.as_ref().map(|gesture| (gesture, &gesture.kind)) {
            Some((gesture, GestureKind::Select)) => inside(gesture.spanned()).into_iter().for_each(select),
            Some((gesture, GestureKind::Move { area, clip })) => {
                let corner =
                    world.room_for(area.size(), area.corner() + (gesture.to - gesture.from)).unwrap_or(area.corner());
                overlay.painter.rect_filled(
                    camera.screen_rect(*area).intersect(camera.screen),
                    0.0,
                    theme::colour(overlay.colours.board.ground).gamma_multiply(0.7),
                );
                clip.iter().for_each(|clip| ghost(overlay, clip, corner));
                select(Rect::new(corner, area.size()));
            }
            Some((gesture, GestureKind::Line(ink) | GestureKind::Rectangle { ink, .. })) => {
                let colour = match (ink, world.ecosystem()) {
                    (Ink::Ecosystem(cell), Some(cells)) => {
                        cells.table().list().get(usize::from(cell.species)).map_or(accent, |s| theme::colour(s.colour))
                    }
                    (Ink::Life { alive: false }, _) => overlay.colours.falling,
                    _ => accent,
                };
                let mut mesh = Mesh::default();
                for area in gesture.shape(self.brush_size).into_iter().filter_map(inside) {
                    mesh.add_colored_rect(
                        camera.screen_rect(area).expand(if camera.zoom < 1.0 { 0.5 } else { 0.0 }),
                        colour,
                    );
                }
                overlay.painter.add(mesh);
            }
            _ => canvas.selection.into_iter().for_each(select),
        }

        match (&canvas.floating, canvas.hovered) {
            (Some(floating), at) => {
                if let Some(area) = self.floating_area(at.unwrap_or(camera.world_from_screen(camera.screen.center()))) {
                    ghost(overlay, &floating.clip, area.corner());
                    overlay.outline(camera.screen_rect(area), 1.5, overlay.colours.rising);
                }
            }
            (None, Some(at)) if camera.zoom >= 2.0 => {
                let brush =
                    inside(dab(at, if self.tool.has_brush() { self.brush_size } else { 1 })).unwrap_or_default();
                overlay.outline(camera.screen_rect(brush), if canvas.cursor.is_some() { 4.0 } else { 2.0 }, accent);
            }
            _ => {}
        }
    }
}

/// A clip with its corner at `corner`, with the board showing through its dead cells.
fn ghost(overlay: &Overlay, clip: &Clip, corner: Pos) {
    let (camera, palette, ctx) = (overlay.camera, overlay.colours.board, overlay.painter.ctx());
    let Some(cells) = camera.visible().moved(-corner).intersection(Rect::at_origin(clip.size())) else { return };
    let view = camera.viewport(cells, ctx.input(|input| input.max_texture_side));
    let tint = |colour| match clip.world().life() {
        Some(_) if colour == palette.ground => Color32::TRANSPARENT,
        Some(_) => overlay.colours.rising,
        None => theme::colour(colour),
    };
    let texture = ctx.load_texture(
        "clip",
        ColorImage::new([view.columns(), view.rows()], palette.render(clip.world(), view, tint)),
        TextureOptions::NEAREST,
    );
    // A texture that is dropped is freed only after the frame has been painted.
    overlay.painter.image(
        texture.id(),
        camera.screen_rect(view.cells().moved(corner)),
        super::paint::WHOLE_TEXTURE,
        Color32::WHITE,
    );
    if let Some(ecosystem) = clip.world().ecosystem() {
        super::paint::labels(overlay.painter, camera, (ecosystem, corner), cells, palette);
    }
}
