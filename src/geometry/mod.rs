//! Positions, sizes, rectangles and viewports. `x` grows to the right and `y` downwards.

mod lattice;

use std::fmt;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

pub use lattice::{Lattice, hexagon_corners};

use crate::error::{Error, Result};
use crate::support::text::quoted;
use crate::words::{Language, Message, Value, msg};

/// The position of a cell, or the offset from one cell to another. Sums saturate, far beyond the
/// reach of any world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    pub x: i64,
    pub y: i64,
}

pub const fn pos(x: i64, y: i64) -> Pos {
    Pos { x, y }
}

impl Add for Pos {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        pos(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
    }
}

impl Sub for Pos {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        pos(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
    }
}

impl Neg for Pos {
    type Output = Self;
    fn neg(self) -> Self {
        Self::default() - self
    }
}

/// The horizontal or the vertical direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }

    /// The offset of `length` cells along this axis.
    pub fn step(self, length: i64) -> Pos {
        if self == Self::X { pos(length, 0) } else { pos(0, length) }
    }
}

impl Pos {
    /// The coordinate on `axis`.
    pub fn along(self, axis: Axis) -> i64 {
        if axis == Axis::X { self.x } else { self.y }
    }

    /// The cells of a straight line to `end`, both ends included. Each cell touches the previous
    /// one.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let delta = end - self;
        let steps = i128::from(delta.x.unsigned_abs().max(delta.y.unsigned_abs()));
        let part = move |whole: i64, step: i128| {
            (i128::from(whole) * step + steps / 2).div_euclid(steps.max(1)) as i64
        };
        (0..=steps).map(move |step| self + pos(part(delta.x, step), part(delta.y, step)))
    }
}

/// A width and a height, in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: u64,
    pub height: u64,
}

pub const fn size(width: u64, height: u64) -> Size {
    Size { width, height }
}

impl Size {
    /// The length on `axis`.
    pub fn along(self, axis: Axis) -> u64 {
        if axis == Axis::X { self.width } else { self.height }
    }

    /// This size with its length on `axis` replaced.
    pub fn with_length(self, axis: Axis, length: u64) -> Self {
        if axis == Axis::X { size(length, self.height) } else { size(self.width, length) }
    }

    pub fn cell_count(self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    /// The offset from the top left corner to the middle cell.
    pub fn half(self) -> Pos {
        pos((self.width / 2) as i64, (self.height / 2) as i64)
    }

    /// Refuses an empty size, and a size with more cells than a square of `side`. `world` names
    /// what the limit applies to, for the error message.
    pub fn check_cell_limit(self, side: u64, world: Message) -> Result<()> {
        let square = size(side, side);
        let limit = square.cell_count();
        match self.cell_count() {
            0 => Err(Error::Invalid(msg!("size-empty", size = self))),
            cells if cells > limit => {
                Err(Error::Limit(msg!("size-past-limit", size = self, limit, square, world)))
            }
            _ => Ok(()),
        }
    }
}

impl From<Size> for Value {
    fn from(size: Size) -> Self {
        Self::joined([size.width, size.height], " × ")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Language::English.say(*self))
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Parses `WxH`, or a single number for a square.
    fn from_str(typed: &str) -> Result<Self> {
        let (width, height) = typed.split_once(['x', 'X', '×']).unwrap_or((typed, typed));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Ok(size(width, height)),
            _ => Err(Error::Invalid(msg!("typed-not-a-size", found = quoted(typed)))),
        }
    }
}

/// A rectangle of cells. It includes `left` and `top`, and excludes `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    /// The cell at the origin and its eight neighbours.
    pub const AROUND_ORIGIN: Self = Self { left: -1, top: -1, right: 2, bottom: 2 };

    /// The rectangle of `size` whose top left cell is `corner`.
    pub fn new(corner: Pos, size: Size) -> Self {
        let right = corner.x.saturating_add_unsigned(size.width);
        let bottom = corner.y.saturating_add_unsigned(size.height);
        Self { left: corner.x, top: corner.y, right, bottom }
    }

    pub fn at_origin(size: Size) -> Self {
        Self::new(Pos::default(), size)
    }

    /// The rectangle that holds only the cell `at`.
    pub fn cell(at: Pos) -> Self {
        Self::new(at, size(1, 1))
    }

    pub fn top_left(self) -> Pos {
        pos(self.left, self.top)
    }

    /// The coordinates that the rectangle covers on `axis`.
    pub fn span(self, axis: Axis) -> std::ops::Range<i64> {
        if axis == Axis::X { self.left..self.right } else { self.top..self.bottom }
    }

    /// The rectangle with `x` and `y` swapped.
    pub fn transposed(self) -> Self {
        Self { left: self.top, top: self.left, right: self.bottom, bottom: self.right }
    }

    pub fn centre(self) -> Pos {
        self.top_left() + self.size().half()
    }

    pub fn size(self) -> Size {
        size(self.right.abs_diff(self.left), self.bottom.abs_diff(self.top))
    }

    pub fn contains(self, at: Pos) -> bool {
        (self.left..self.right).contains(&at.x) && (self.top..self.bottom).contains(&at.y)
    }

    /// Whether `other` lies wholly inside this rectangle.
    pub fn covers(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The smallest rectangle around both rectangles.
    pub fn union(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        let right = self.right.max(other.right);
        let bottom = self.bottom.max(other.bottom);
        Self { left, top, right, bottom }
    }

    /// The cells that both rectangles hold, or `None` if they share no cell.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let left = self.left.max(other.left);
        let top = self.top.max(other.top);
        let right = self.right.min(other.right);
        let bottom = self.bottom.min(other.bottom);
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }

    /// The fewest steps of a chess king from a cell of one rectangle to a cell of the other.
    pub fn distance_to(self, other: Self) -> u64 {
        let across = (other.left - self.right).max(self.left - other.right);
        let down = (other.top - self.bottom).max(self.top - other.bottom);
        (across.max(down) + 1).max(0) as u64
    }

    /// The rectangle with `margin` more cells on every side.
    pub fn grown(self, margin: i64) -> Self {
        let start = self.top_left() - pos(margin, margin);
        let end = pos(self.right, self.bottom) + pos(margin, margin);
        Self { left: start.x, top: start.y, right: end.x, bottom: end.y }
    }

    pub fn moved(self, by: Pos) -> Self {
        Self::new(self.top_left() + by, self.size())
    }

    /// The cell that stands for `at` when the rectangle's opposite edges are joined into a torus.
    pub fn wrapped(self, at: Pos) -> Pos {
        let within = at - self.top_left();
        let sides = pos(self.right, self.bottom) - self.top_left();
        self.top_left() + pos(within.x.rem_euclid(sides.x), within.y.rem_euclid(sides.y))
    }

    /// Every cell of the rectangle, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| pos(x, y)))
    }
}

/// A quarter turn or a mirror image of a rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    Clockwise,
    Anticlockwise,
    FlipLeftRight,
    FlipTopBottom,
}

impl Transform {
    /// The size that a rectangle of `old` size has after the transform.
    pub fn size_after(self, old: Size) -> Size {
        match self {
            Self::Clockwise | Self::Anticlockwise => size(old.height, old.width),
            Self::FlipLeftRight | Self::FlipTopBottom => old,
        }
    }

    /// The cell of a rectangle of `old` size that ends up at `at`, both counted from the corner.
    pub fn source_of(self, at: Pos, old: Size) -> Pos {
        let last = pos(old.width as i64 - 1, old.height as i64 - 1);
        match self {
            Self::Clockwise => pos(at.y, last.y - at.x),
            Self::Anticlockwise => pos(last.x - at.y, at.x),
            Self::FlipLeftRight => pos(last.x - at.x, at.y),
            Self::FlipTopBottom => pos(at.x, last.y - at.y),
        }
    }
}

/// A grid of samples over a world. Each sample stands for a square block of 2^`shift` cells a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The sampled area, counted in blocks and not in cells.
    pub blocks: Rect,
    /// The base-2 logarithm of a block's side.
    pub shift: u32,
}

impl Viewport {
    /// The viewport of all the blocks that `cells` touches.
    pub fn covering(cells: Rect, shift: u32) -> Self {
        let right = ((cells.right - 1) >> shift) + 1;
        let bottom = ((cells.bottom - 1) >> shift) + 1;
        let blocks = Rect { left: cells.left >> shift, top: cells.top >> shift, right, bottom };
        Self { blocks, shift }
    }

    /// The cells that the blocks cover.
    pub fn cells(self) -> Rect {
        let Rect { left, top, right, bottom } = self.blocks;
        let [left, top, right, bottom] = [left, top, right, bottom].map(|edge| edge << self.shift);
        Rect { left, top, right, bottom }
    }

    pub fn columns(self) -> usize {
        self.blocks.size().width as usize
    }

    pub fn rows(self) -> usize {
        self.blocks.size().height as usize
    }

    /// The index of a block's sample, when samples are stored row by row.
    pub fn index(self, block: Pos) -> usize {
        let row = (block.y - self.blocks.top) as usize;
        row * self.columns() + (block.x - self.blocks.left) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_distance_of_rectangles_is_that_of_their_nearest_cells() {
        let one = Rect::new(pos(-1, 2), size(3, 2));
        for corner in Rect::new(pos(-9, -9), size(19, 19)).cells() {
            let other = Rect::new(corner, size(2, 4));
            let steps = one.cells().flat_map(|from| other.cells().map(move |to| to - from));
            let nearest = steps.map(|step| step.x.unsigned_abs().max(step.y.unsigned_abs())).min();
            assert_eq!(Some(one.distance_to(other)), nearest);
        }
    }

    #[test]
    fn lines_have_no_gaps() {
        for end in Rect::new(pos(-9, -9), size(19, 19)).cells() {
            let line: Vec<Pos> = pos(1, 2).line_to(end).collect();
            assert_eq!((line[0], line[line.len() - 1]), (pos(1, 2), end));
            let mut steps = line.windows(2).map(|pair| pair[1] - pair[0]);
            assert!(steps.all(|step| step.x.abs().max(step.y.abs()) == 1));
        }
    }
}
