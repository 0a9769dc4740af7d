//! A press that has not been released, and the cells that it covers.

use crate::geometry::{Lattice, Pos, Rect, pos, size};
use crate::world::{Clip, Ink};

pub const LONGEST_LINE: usize = 1 << 16;

/// Until it is released, only a stroke changes the world.
pub struct Gesture {
    pub from: Pos,
    pub to: Pos,
    pub kind: GestureKind,
}

pub enum GestureKind {
    /// The number makes its parts one undo step.
    Stroke(Ink, u64),
    Line(Ink),
    Rectangle(Ink),
    Select,
    /// The clip is only for the preview, and is left out when it would be slow to make.
    Move {
        area: Rect,
        clip: Option<Clip>,
    },
}

/// What a brush of that side covers.
pub fn dab(at: Pos, side: u64) -> Rect {
    Rect::new(at - size(side - 1, side - 1).half(), size(side, side))
}

impl Gesture {
    pub fn spanned(&self) -> Rect {
        Rect::cell(self.from).union(Rect::cell(self.to))
    }

    pub fn line(&self, lattice: Lattice, brush: u64) -> Vec<Rect> {
        lattice.line(self.from, self.to).take(LONGEST_LINE).map(|at| dab(at, brush)).collect()
    }

    pub fn solid(&self, brush: u64) -> Vec<Rect> {
        vec![dab(self.from, brush).union(dab(self.to, brush))]
    }

    pub fn outline(&self, brush: u64) -> Vec<Rect> {
        let side = |one: Pos, other: Pos| dab(one, brush).union(dab(other, brush));
        let corners = [pos(self.from.x, self.to.y), pos(self.to.x, self.from.y)];
        corners
            .into_iter()
            .flat_map(|corner| [side(self.from, corner), side(corner, self.to)])
            .collect()
    }
}
