//! The cells of a puzzle at one turn.

use super::sat::{Cell, Link};
use crate::geometry::{Pos, Rect, pos};

/// A rectangle of cells, outside which all are dead.
pub struct Layer {
    pub area: Rect,
    /// The cells in reading order.
    pub cells: Vec<Cell>,
}

impl Layer {
    pub fn from_fn(area: Rect, cell: impl FnMut(Pos) -> Cell) -> Self {
        Self { area, cells: area.cells().map(cell).collect() }
    }

    pub fn at(&self, at: Pos) -> Cell {
        if !self.area.contains(at) {
            return Cell::DEAD;
        }
        let within = at - self.area.top_left();
        self.cells[(within.y * (self.area.right - self.area.left) + within.x) as usize]
    }

    /// Lists each cell with its place.
    pub fn placed_cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.area.cells().zip(self.cells.iter().copied())
    }

    /// Lists the cells that are alive when the unknowns have these `values`.
    pub fn live_cells(&self, values: &[bool]) -> Vec<Pos> {
        self.placed_cells().filter(|(_, cell)| cell.is_alive(values)).map(|(at, _)| at).collect()
    }
}

/// Ties the cells around `middle`, which `cell_at` gives, to its `next` state.
pub fn link(middle: Pos, cell_at: impl Fn(Pos) -> Cell, next: Cell, is_odd: bool) -> Link {
    let patch = [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .map(|place| cell_at(middle + pos(place % 3 - 1, place / 3 - 1)));
    Link { patch, next, is_odd }
}
