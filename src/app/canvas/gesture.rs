//! A press that has not been released, and the cells that it covers.

use crate::geometry::{Lattice, Pos, Rect, pos, size};
use crate::world::{Clip, Ink};

/// The most cells of a line that are painted.
const LONGEST_LINE: usize = 1 << 16;

/// A drag on the board. Only a stroke changes the world before the button is released.
pub struct Gesture {
    /// The cell where the drag began.
    pub from: Pos,
    /// The cell that the drag has reached.
    pub to: Pos,
    /// What the drag does.
    pub kind: GestureKind,
}

/// What a drag does, which the tool decides at the press.
pub enum GestureKind {
    /// Freehand drawing. The number joins the stroke's edits into one undo step.
    Stroke(Ink, u64),
    /// A straight line between the gesture's ends, which is painted on release.
    Line(Ink),
    /// A rectangle with the gesture's ends as corners, which is painted on release.
    Rectangle(Ink),
    /// Dragging out a new selection.
    Select,
    /// Pinning cells of the selection for a search.
    Pin,
    /// Dragging the selection. The clip is only for the preview, and is left out when it would be
    /// slow to make.
    Move { area: Rect, clip: Option<Clip> },
}

/// Returns the cells that a square brush covers at `at`.
pub fn brush_area(at: Pos, side: u64) -> Rect {
    Rect::new(at - size(side - 1, side - 1).half(), size(side, side))
}

/// Returns the cells that a brush covers at each cell of a straight line.
pub fn brush_line(lattice: Lattice, from: Pos, to: Pos, side: u64) -> impl Iterator<Item = Rect> {
    lattice.line(from, to).take(LONGEST_LINE).map(move |at| brush_area(at, side))
}

impl Gesture {
    /// The rectangle between the drag's two ends.
    pub fn spanned(&self) -> Rect {
        Rect::cell(self.from).union(Rect::cell(self.to))
    }

    /// The cells of a filled rectangle, drawn with a brush of side `brush`.
    pub fn solid(&self, brush: u64) -> Vec<Rect> {
        vec![brush_area(self.from, brush).union(brush_area(self.to, brush))]
    }

    /// The four sides of a hollow rectangle, drawn with a brush of side `brush`.
    pub fn outline(&self, brush: u64) -> Vec<Rect> {
        let side = |one: Pos, other: Pos| brush_area(one, brush).union(brush_area(other, brush));
        let corners = [pos(self.from.x, self.to.y), pos(self.to.x, self.from.y)];
        corners.map(|corner| [side(self.from, corner), side(corner, self.to)]).concat()
    }
}
