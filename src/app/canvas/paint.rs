//! Paints the board: one texture the size of the view, then grid lines and labels.

use egui::{
    Align2, Color32, ColorImage, FontId, Painter, Stroke, StrokeKind, TextureHandle, TextureOptions, pos2, vec2,
};

use super::camera::Camera;
use crate::app::theme::{self, Colours};
use crate::ecosystem::Ecosystem;
use crate::geometry::{Pos, Rect, Viewport, pos};
use crate::render::Palette;
use crate::world::World;

pub const WHOLE_TEXTURE: egui::Rect = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// The board's texture, made again only when what it shows has changed.
#[derive(Default)]
pub struct BoardPainter {
    texture: Option<(TextureHandle, (u64, Viewport, Palette))>,
}

impl BoardPainter {
    pub fn paint(&mut self, painter: &Painter, camera: &Camera, world: &World, revision: u64, colours: &Colours) {
        painter.rect_filled(camera.screen, 0.0, colours.beyond);
        let Some(cells) = camera.visible().intersection(world.area().unwrap_or(camera.visible())) else { return };
        let on_screen = camera.screen_rect(cells);
        let inside = painter.with_clip_rect(on_screen.intersect(camera.screen));

        let view = camera.viewport(cells, painter.ctx().input(|input| input.max_texture_side));
        let key = (revision, view, colours.board);
        if self.texture.as_ref().is_none_or(|(_, shown)| *shown != key) {
            let image =
                ColorImage::new([view.columns(), view.rows()], colours.board.render(world, view, theme::colour));
            match &mut self.texture {
                Some((texture, shown)) => {
                    texture.set(image, TextureOptions::NEAREST);
                    *shown = key;
                }
                None => self.texture = Some((painter.ctx().load_texture("board", image, TextureOptions::NEAREST), key)),
            }
        }
        if let Some((texture, _)) = &self.texture {
            inside.image(texture.id(), camera.screen_rect(view.cells()), WHOLE_TEXTURE, Color32::WHITE);
        }

        let line = theme::ink_on(colours.board.ground);
        grid_lines(&inside, camera, cells);
        if let Some(area) = world.area() {
            painter.rect_stroke(
                camera.screen_rect(area),
                0.0,
                Stroke::new(1.0, line.gamma_multiply(0.3)),
                StrokeKind::Outside,
            );
        }
        if let Some(ecosystem) = world.ecosystem() {
            labels(&inside, camera, (ecosystem, Pos::default()), cells, colours.board);
        }
    }
}

/// They fade in from 5 points to a cell. Grey shows on live and dead cells alike.
fn grid_lines(painter: &Painter, camera: &Camera, cells: Rect) {
    let strength = ((camera.zoom as f32 - 5.0) / 15.0).min(1.0);
    if strength <= 0.0 {
        return;
    }
    let (stroke, span) = (Stroke::new(1.0, Color32::GRAY.gamma_multiply(0.4 * strength)), camera.screen_rect(cells));
    for x in cells.left + 1..cells.right {
        painter.vline(camera.screen_from_world(pos(x, cells.top)).x, span.y_range(), stroke);
    }
    for y in cells.top + 1..cells.bottom {
        painter.hline(span.x_range(), camera.screen_from_world(pos(cells.left, y)).y, stroke);
    }
}

/// The life where it fits, and the species above it where that fits too. The first cell lies at `corner`.
pub fn labels(
    painter: &Painter,
    camera: &Camera,
    (ecosystem, corner): (&Ecosystem, Pos),
    cells: Rect,
    palette: Palette,
) {
    const SMALLEST: f32 = 10.0;
    let side = camera.zoom as f32;
    // More labels than this would take longer than a frame.
    if side < 20.0 || cells.size().cells() > 3000 {
        return;
    }
    // Whole sizes only, so that zooming does not fill the font atlas.
    let font = |text: &str, largest: f32| {
        let size = ((side - 3.0) / (0.58 * text.chars().count() as f32)).min(largest).floor();
        (size >= SMALLEST).then(|| FontId::proportional(size))
    };
    for at in cells.cells() {
        let Some(cell) = ecosystem.get(at) else { continue };
        let species = &ecosystem.table().list()[usize::from(cell.species)];
        let ink = theme::ink_on(palette.of_life(species.colour, cell.life, ecosystem.ceiling()));
        let (centre, life) = (camera.screen_rect(Rect::cell(at + corner)).center(), cell.life.to_string());
        let name_font = font(&species.name, (side * 0.2).clamp(SMALLEST, 28.0)).filter(|_| side >= 34.0);
        let drop = if name_font.is_some() { side * 0.13 } else { 0.0 };
        if let Some(font) = name_font {
            painter.text(centre - vec2(0.0, side * 0.19), Align2::CENTER_CENTER, &species.name, font, ink);
        }
        if let Some(font) = font(&life, (side * 0.33).clamp(11.0, 48.0)) {
            painter.text(centre + vec2(0.0, drop), Align2::CENTER_CENTER, life, font, ink);
        }
    }
}
