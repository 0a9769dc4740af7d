//! Marks a set of cells on the board, such as a region or the differences from a twin, at any zoom.

use egui::{Color32, ColorImage, Shape, Stroke, TextureOptions};

use super::board::spread_texture;
use super::painter::{CanvasPainter, FAINT};
use crate::geometry::{Pos, Rect, pos};
use crate::life::Life;

/// From this many points to a cell, there is room for a line around a cell.
const LEAST_ZOOM_FOR_LINES: f64 = 6.0;
/// From this many points to a cell, there is room for a frame inside a cell.
const LEAST_ZOOM_FOR_FRAMES: f64 = 8.0;
/// A frame has no time for more lines than this.
const MOST_LINES: usize = 12_000;
/// A set of cells whose sides are all shorter than this on screen gets a frame to find it by.
const HARD_TO_FIND: f32 = 24.0;

impl CanvasPainter<'_> {
    /// Veils all but the live `cells`, which lie within `bounds`, and draws a line around them.
    pub fn single_out(&self, cells: &Life, bounds: Rect) {
        let veil = self.ground().gamma_multiply(0.72);
        self.cover(cells, |density| if density == 0 { veil } else { Color32::TRANSPARENT });
        self.trace(cells, self.colours.falling);
        self.point_out(bounds);
    }

    /// Marks the live `cells` as differing from the other board's. The marks are faint while a cell
    /// `is_explained`, so that its neighbours stand out.
    pub fn differences(&self, cells: &Life, is_explained: bool) {
        let colour = self.colours.wrong.gamma_multiply(if is_explained { FAINT } else { 1.0 });
        let visible = self.camera.visible();
        if self.has_room_for_frames() {
            let width = (self.camera.zoom as f32 * 0.07).clamp(1.5, 3.5);
            for at in visible.cells().filter(|&at| cells.get(at)) {
                self.frame(Rect::cell(at), width / 2.0 + 0.5, Stroke::new(width, colour));
            }
        } else {
            let cover = colour.gamma_multiply(0.55);
            self.cover(cells, |density| if density > 0 { cover } else { Color32::TRANSPARENT });
        }
        if let Some(bounds) = cells.bounds() {
            self.point_out(bounds);
        }
    }

    /// Whether the cells in view are large enough and few enough for a frame each.
    pub fn has_room_for_frames(&self) -> bool {
        let cells = self.camera.visible().size().cell_count();
        self.camera.zoom >= LEAST_ZOOM_FOR_FRAMES && cells <= MOST_LINES as u128
    }

    /// Frames `bounds` if they are too small on screen to be found.
    fn point_out(&self, bounds: Rect) {
        if self.camera.zoom < LEAST_ZOOM_FOR_FRAMES
            && self.camera.screen_rect(bounds).size().max_elem() < HARD_TO_FIND
        {
            self.highlight([bounds].into_iter());
        }
    }

    /// Covers each block of the view with the colour for its density of live `cells`.
    fn cover(&self, cells: &Life, colour_of: impl Fn(u8) -> Color32) {
        let Some(visible) = self.camera.visible().intersection(cells.allowed_area()) else {
            return;
        };
        let ctx = self.painter.ctx();
        let view = self.camera.viewport(visible, ctx.input(|input| input.max_texture_side));
        let mut densities = vec![0; view.columns() * view.rows()];
        cells.sample(view, &mut densities);
        let pixels = densities.into_iter().map(colour_of).collect();
        let image = ColorImage::new([view.columns(), view.rows()], pixels);
        // A texture that is dropped is freed only after the frame has been painted.
        let texture = ctx.load_texture("overlay", image, TextureOptions::NEAREST);
        let painter = &self.painter.with_clip_rect(self.camera.screen_rect(visible));
        spread_texture(&CanvasPainter { painter, ..*self }, &texture, view.cells());
    }

    /// Draws a line wherever a live one of the square `cells` has a dead neighbour, if they are
    /// large enough and few enough.
    fn trace(&self, cells: &Life, colour: Color32) {
        let visible = self.camera.visible().intersection(cells.allowed_area());
        let Some(visible) = visible.filter(|_| self.camera.zoom >= LEAST_ZOOM_FOR_LINES) else {
            return;
        };
        let steps: [Pos; 4] = [pos(0, -1), pos(1, 0), pos(0, 1), pos(-1, 0)];
        let mut lines = Vec::new();
        for at in visible.cells().filter(|&at| cells.get(at)) {
            let corners = self.camera.corners(Rect::cell(at));
            let open = (0..4).filter(|&side| !cells.get(at + steps[side]));
            lines.extend(open.map(|side| [corners[side], corners[(side + 1) % 4]]));
        }
        if lines.len() <= MOST_LINES {
            let stroke = Stroke::new((self.camera.zoom as f32 * 0.08).clamp(1.5, 4.0), colour);
            self.painter.extend(lines.into_iter().map(|ends| Shape::line_segment(ends, stroke)));
        }
    }
}
