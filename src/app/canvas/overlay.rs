//! What is drawn over the board: marks of change, wrong cells, and the neighbours that decide a
//! cell's next state.

use egui::{Align2, Color32, FontId, Painter, Shape, Stroke, StrokeKind, vec2};

use super::camera::Camera;
use super::paint::hexagon_around;
use crate::app::theme::{self, Colours};
use crate::app::widgets::Say;
use crate::check::Difference;
use crate::geometry::{Lattice, Pos, Rect};
use crate::words::{Message, msg};
use crate::world::{Ink, Why, World};

/// Smaller cells have no room for a mark, and more of them would take longer than a frame.
const LEAST_ZOOM_FOR_MARKS: f64 = 6.0;
const MOST_MARKS: usize = 6000;

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub camera: &'a Camera,
    pub colours: &'a Colours,
}

impl Overlay<'_> {
    fn cell(&self, at: Pos) -> egui::Rect {
        self.camera.screen_rect(Rect::cell(at))
    }

    fn rounding(&self) -> f32 {
        (self.camera.zoom as f32 * 0.16).min(10.0)
    }

    /// The visible cells that differ, and whether each goes up: born, or more life.
    fn changes<'w>(&self, from: &'w World, to: &'w World) -> impl Iterator<Item = (Pos, bool)> {
        let visible = self.camera.visible();
        let cells = visible
            .intersection(to.area().unwrap_or(visible))
            .filter(|_| self.camera.zoom >= LEAST_ZOOM_FOR_MARKS && from.area() == to.area());
        let changed = cells.into_iter().flat_map(Rect::cells).filter_map(|at| {
            let (old, new) = (from.value(at), to.value(at));
            (old != new).then_some((at, new > old))
        });
        changed.take(MOST_MARKS)
    }

    fn colour_of(&self, rising: bool) -> Color32 {
        if rising { self.colours.rising } else { self.colours.falling }
    }

    /// A frame inside each cell that has just changed.
    pub fn just_changed(&self, before: &World, now: &World) {
        let width = (self.camera.zoom as f32 * 0.08).clamp(1.0, 4.0);
        for (at, rose) in self.changes(before, now) {
            self.frame(Rect::cell(at), width, Stroke::new(width, self.colour_of(rose)));
        }
    }

    /// An arrowhead, up or down, in each cell that is about to change. It keeps clear of an
    /// ecosystem's labels.
    pub fn about_to_change(&self, now: &World, after: &World) {
        for (at, rises) in self.changes(now, after) {
            let cell = self.cell(at);
            let (centre, radius) = match now.species() {
                None => (cell.center(), cell.width() * 0.22),
                Some(_) => {
                    (cell.right_center() - vec2(cell.width() * 0.17, 0.0), cell.width() * 0.07)
                }
            };
            let up = if rises { radius } else { -radius };
            let corners =
                vec![centre + vec2(-up, up), centre + vec2(0.0, -up), centre + vec2(up, up)];
            let outline = if radius > 3.0 {
                Stroke::new(1.0, theme::colour(self.colours.board.ground))
            } else {
                Stroke::NONE
            };
            self.painter.add(Shape::convex_polygon(corners, self.colour_of(rises), outline));
        }
    }

    /// The corners of a hexagon, or of the parallelogram around several, `inset` points inside
    /// them.
    fn slanted(&self, cells: Rect, inset: f32) -> Vec<egui::Pos2> {
        match cells.size().cells() {
            1 => hexagon_around(
                self.cell(cells.corner()).center(),
                self.camera.zoom as f32 - 2.0 * inset,
            ),
            _ => self.camera.border(cells, -inset).into(),
        }
    }

    /// A line around cells, `inset` points inside them.
    fn frame(&self, cells: Rect, inset: f32, stroke: Stroke) {
        self.painter.add(match self.camera.lattice {
            Lattice::Square => Shape::rect_stroke(
                self.camera.screen_rect(cells).shrink(inset),
                self.rounding(),
                stroke,
                StrokeKind::Middle,
            ),
            Lattice::Hexagonal => Shape::closed_line(self.slanted(cells, inset), stroke),
        });
    }

    /// From afar it is never thinner than a point.
    pub fn veil(&self, cells: Rect, colour: Color32) {
        let Some(cells) = cells.intersection(self.camera.visible()) else { return };
        let inset = if self.camera.zoom < 1.0 { -0.5 } else { 0.0 };
        self.painter.add(match self.camera.lattice {
            Lattice::Square => {
                let mut mesh = egui::Mesh::default();
                mesh.add_colored_rect(self.camera.screen_rect(cells).shrink(inset), colour);
                mesh.into()
            }
            Lattice::Hexagonal => {
                Shape::convex_polygon(self.slanted(cells, inset), colour, Stroke::NONE)
            }
        });
    }

    /// A frame that shows on any colour.
    pub fn outline(&self, cells: Rect, inset: f32, width: f32, colour: Color32) {
        self.frame(
            cells,
            inset,
            Stroke::new(width + 2.0, theme::colour(self.colours.board.ground)),
        );
        self.frame(cells, inset, Stroke::new(width, colour));
    }

    /// Frames that are large enough to be seen from any distance.
    pub fn highlight(&self, areas: impl Iterator<Item = Rect>) {
        let visible = self.camera.visible();
        for area in areas.filter(|area| area.intersection(visible).is_some()).take(MOST_MARKS) {
            self.outline(area, -5.0, 2.0, self.colours.falling);
        }
    }

    pub fn wrong_cells(&self, difference: &Difference) {
        let (visible, red) = (self.camera.visible(), self.colours.wrong);
        for wrong in
            difference.cells.iter().filter(|wrong| visible.contains(wrong.at)).take(MOST_MARKS)
        {
            let side = self.camera.zoom as f32;
            self.outline(
                Rect::cell(wrong.at),
                (side * 0.04).min(side / 2.0 - 2.5),
                (side * 0.06).clamp(1.5, 4.0),
                red,
            );
            if let (Ok(found), Some(_)) = (&wrong.found, difference.board.species()) {
                self.tag(
                    wrong.at,
                    Align2::CENTER_BOTTOM,
                    msg!("board-yours", found = found.to_string()),
                    red,
                );
            }
        }
    }

    /// A calculation uses the turn before, whose values are no longer in the cells.
    pub fn earlier_turn(&self, before: &World, at: Pos) {
        let Some(why) = before.why(at) else { return };
        self.neighbours(&why);
        for &at in why.counted.iter().chain([&at]) {
            let was = match before.ink_at(at) {
                Some(Ink::State(1)) => msg!("board-was-alive"),
                Some(Ink::State(0)) => msg!("board-was-dead"),
                _ => msg!("board-was", life = before.value(at).to_string()),
            };
            self.tag(at, Align2::CENTER_TOP, was, Color32::BLACK);
        }
    }

    fn tag(&self, at: Pos, side: Align2, text: Message, fill: Color32) {
        let cell = self.cell(at);
        if cell.width() >= 60.0 {
            let text = self.painter.layout_no_wrap(
                self.painter.ctx().say(text),
                FontId::proportional((cell.width() * 0.12).clamp(12.0, 22.0).round()),
                Color32::WHITE,
            );
            // A tag at the top stands clear of the species' name, and one at the bottom clear of
            // the next cell's tag.
            let room = cell.translate(vec2(0.0, -cell.width() * 0.03));
            let tag = side.align_size_within_rect(text.size(), room);
            self.painter.rect_filled(tag.expand2(vec2(4.0, 0.0)), 3.0, fill);
            self.painter.galley(tag.min, text, Color32::WHITE);
        }
    }

    /// A frame around the neighbours that count, and a fainter one around the others.
    pub fn neighbours(&self, why: &Why) {
        let inset = (self.camera.zoom as f32 * 0.06).clamp(1.0, 3.0);
        let faint = Stroke::new(1.0, self.colours.rising.gamma_multiply(0.45));
        why.ignored.iter().for_each(|&at| self.frame(Rect::cell(at), inset + 0.5, faint));
        why.counted
            .iter()
            .for_each(|&at| self.outline(Rect::cell(at), inset, 2.0, self.colours.rising));
    }
}
