//! Painting on the canvas in terms of cells: frames, tints and tags. They mark changes, wrong
//! cells, and the neighbours that decide a cell's next state.

use egui::{Align2, Color32, FontId, Painter, Shape, Stroke, StrokeKind, vec2};

use super::camera::BoardCamera;
use crate::app::theme::{self, Colours};
use crate::app::widgets::Say;
use crate::check::Difference;
use crate::geometry::{Lattice, Pos, Rect, hexagon_corners};
use crate::words::{Message, msg};
use crate::world::{Explanation, Ink, ModelKind, World};

/// Smaller cells have no room for a mark.
pub const LEAST_ZOOM_FOR_MARKS: f64 = 6.0;
/// More marks would take longer than a frame to paint.
const MOST_MARKS: usize = 6000;
/// How strong other marks are while the neighbours of a cell are shown.
pub const FAINT: f32 = 0.3;

/// A painter that knows where the cells are. It lasts for one frame.
pub struct CanvasPainter<'a> {
    /// Paints within the canvas.
    pub painter: &'a Painter,
    /// Says where each cell is on screen.
    pub camera: &'a BoardCamera,
    /// The theme's colours.
    pub colours: &'a Colours,
}

impl CanvasPainter<'_> {
    /// The colour of a dead cell.
    pub fn ground(&self) -> Color32 {
        theme::colour(self.colours.board.ground)
    }

    fn rounding(&self) -> f32 {
        (self.camera.zoom as f32 * 0.16).min(10.0)
    }

    /// Lists the visible cells that differ, and whether each rises: is born, or gains life.
    fn changes(&self, from: &World, to: &World) -> Vec<(Pos, bool)> {
        if self.camera.zoom < LEAST_ZOOM_FOR_MARKS || from.bounded_area() != to.bounded_area() {
            return Vec::new();
        }
        let visible = self.camera.visible();
        let cells = visible.intersection(to.bounded_area().unwrap_or(visible));
        let changed = cells.into_iter().flat_map(Rect::cells).filter_map(|at| {
            let change = to.cell_value(at).cmp(&from.cell_value(at));
            change.is_ne().then_some((at, change.is_gt()))
        });
        changed.take(MOST_MARKS).collect()
    }

    fn colour_of(&self, rising: bool) -> Color32 {
        if rising { self.colours.rising } else { self.colours.falling }
    }

    /// Paints a frame inside each cell that has just changed.
    pub fn just_changed(&self, before: &World, now: &World) {
        let width = (self.camera.zoom as f32 * 0.08).clamp(1.0, 4.0);
        for (at, rose) in self.changes(before, now) {
            self.frame(Rect::cell(at), width, Stroke::new(width, self.colour_of(rose)));
        }
    }

    /// Paints an arrowhead, up or down, in each cell that is about to change. In an ecosystem the
    /// arrowhead keeps clear of the cell's labels.
    pub fn about_to_change(&self, now: &World, after: &World) {
        for (at, rises) in self.changes(now, after) {
            let cell = self.camera.cell_rect(at);
            let (centre, radius) = match now.kind() {
                ModelKind::Life => (cell.center(), cell.width() * 0.22),
                ModelKind::Ecosystem => {
                    (cell.right_center() - vec2(cell.width() * 0.17, 0.0), cell.width() * 0.07)
                }
            };
            let up = if rises { radius } else { -radius };
            let corners =
                vec![centre + vec2(-up, up), centre + vec2(0.0, -up), centre + vec2(up, up)];
            let outline = if radius > 3.0 { Stroke::new(1.0, self.ground()) } else { Stroke::NONE };
            self.painter.add(Shape::convex_polygon(corners, self.colour_of(rises), outline));
        }
    }

    /// Returns the corners of one hexagon, or of the parallelogram around several, moved `inset`
    /// points inwards.
    fn hexagonal_corners(&self, cells: Rect, inset: f32) -> Vec<egui::Pos2> {
        if cells.size().cell_count() == 1 {
            let middle = self.camera.cell_rect(cells.top_left()).center();
            hexagon_around(middle, self.camera.zoom as f32 - 2.0 * inset)
        } else {
            self.camera.border(cells, -inset).into()
        }
    }

    /// Paints a line around `cells`, moved `inset` points inwards.
    pub fn frame(&self, cells: Rect, inset: f32, stroke: Stroke) {
        self.painter.add(match self.camera.lattice {
            Lattice::Square => {
                let rect = self.camera.screen_rect(cells).shrink(inset);
                Shape::rect_stroke(rect, self.rounding(), stroke, StrokeKind::Middle)
            }
            Lattice::Hexagonal => Shape::closed_line(self.hexagonal_corners(cells, inset), stroke),
        });
    }

    /// Covers `cells` with a colour. From afar the cover is never thinner than a point.
    pub fn tint(&self, cells: Rect, colour: Color32) {
        let Some(cells) = cells.intersection(self.camera.visible()) else { return };
        let inset = if self.camera.zoom < 1.0 { -0.5 } else { 0.0 };
        self.painter.add(match self.camera.lattice {
            Lattice::Square => {
                let mut mesh = egui::Mesh::default();
                mesh.add_colored_rect(self.camera.screen_rect(cells).shrink(inset), colour);
                mesh.into()
            }
            Lattice::Hexagonal => {
                Shape::convex_polygon(self.hexagonal_corners(cells, inset), colour, Stroke::NONE)
            }
        });
    }

    /// Paints a frame that shows on any colour, because it is edged with the ground's.
    pub fn outline(&self, cells: Rect, inset: f32, width: f32, colour: Color32) {
        self.frame(cells, inset, Stroke::new(width + 2.0, self.ground()));
        self.frame(cells, inset, Stroke::new(width, colour));
    }

    /// Paints frames that are large enough to be seen from any distance.
    pub fn highlight(&self, areas: impl Iterator<Item = Rect>) {
        let visible = self.camera.visible();
        for area in areas.filter(|area| area.intersection(visible).is_some()).take(MOST_MARKS) {
            self.outline(area, -5.0, 2.0, self.colours.falling);
        }
    }

    /// Outlines the cells that a program got wrong. In an ecosystem, a tag says what it printed.
    pub fn wrong_cells(&self, difference: &Difference) {
        let visible = self.camera.visible();
        let side = self.camera.zoom as f32;
        let inset = (side * 0.04).min(side / 2.0 - 2.5);
        let width = (side * 0.06).clamp(1.5, 4.0);
        let in_view = difference.cells.iter().filter(|wrong| visible.contains(wrong.at));
        for wrong in in_view.take(MOST_MARKS) {
            self.outline(Rect::cell(wrong.at), inset, width, self.colours.wrong);
            match (difference.board.kind(), &wrong.found) {
                (ModelKind::Ecosystem, Ok(found)) => {
                    let text = msg!("board-yours", found = found.to_string());
                    self.tag(wrong.at, Align2::CENTER_BOTTOM, text, self.colours.wrong);
                }
                (ModelKind::Ecosystem, Err(_)) | (ModelKind::Life, _) => {}
            }
        }
    }

    /// Tags a cell and its neighbours with their values in the turn `before`. The cell's
    /// calculation uses those values, and the board no longer shows them.
    pub fn earlier_turn(&self, before: &World, at: Pos) {
        let Some(why) = before.why(at) else { return };
        self.neighbours(&why);
        for &at in why.counted.iter().chain([&at]) {
            let was = match before.ink_at(at) {
                Some(Ink::State(1)) => msg!("board-was-alive"),
                Some(Ink::State(0)) => msg!("board-was-dead"),
                _ => msg!("board-was", life = before.cell_value(at).to_string()),
            };
            self.tag(at, Align2::CENTER_TOP, was, Color32::BLACK);
        }
    }

    /// Paints a small label at one side of a cell, if the cell is large enough.
    fn tag(&self, at: Pos, side: Align2, text: Message, fill: Color32) {
        let cell = self.camera.cell_rect(at);
        if cell.width() >= 60.0 {
            let font = FontId::proportional((cell.width() * 0.12).clamp(12.0, 22.0).round());
            let text =
                self.painter.layout_no_wrap(self.painter.ctx().say(text), font, Color32::WHITE);
            // A tag at the top stands clear of the species' name, and one at the bottom clear of
            // the next cell's tag.
            let room = cell.translate(vec2(0.0, -cell.width() * 0.03));
            let tag = side.align_size_within_rect(text.size(), room);
            self.painter.rect_filled(tag.expand2(vec2(4.0, 0.0)), 3.0, fill);
            self.painter.galley(tag.min, text, Color32::WHITE);
        }
    }

    /// Frames the neighbours that count, and more faintly the others.
    pub fn neighbours(&self, why: &Explanation) {
        let inset = (self.camera.zoom as f32 * 0.06).clamp(1.0, 3.0);
        let faint = Stroke::new(1.0, self.colours.rising.gamma_multiply(0.45));
        for &at in &why.ignored {
            self.frame(Rect::cell(at), inset + 0.5, faint);
        }
        for &at in &why.counted {
            self.outline(Rect::cell(at), inset, 2.0, self.colours.rising);
        }
    }
}

/// Returns the corners of a hexagon on screen.
pub fn hexagon_around(middle: egui::Pos2, width: f32) -> Vec<egui::Pos2> {
    hexagon_corners(middle.into(), width).map(egui::Pos2::from).into()
}

/// Returns the room between a tile and the edge of its cell, whose side is `side` points.
pub fn tile_gap(side: f32) -> f32 {
    (side * 0.06).clamp(1.0, 3.0)
}

/// Returns a rounded square that nearly fills `cell`.
pub fn tile(cell: egui::Rect, colour: Color32) -> Shape {
    Shape::rect_filled(cell.shrink(tile_gap(cell.width())), (cell.width() * 0.16).min(10.0), colour)
}
