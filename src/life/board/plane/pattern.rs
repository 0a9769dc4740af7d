//! Cells of any number of states on the plane: a [`Plane`] for each of their
//! [`layers`](crate::life::layers).

use rustc_hash::FxHashMap;

use super::scan::scan_bands;
use super::tree::{self, Address, LEAF_LEVEL, Quadtree, address, quadrant_offset};
use super::{MIN_LEVEL, Plane, SetOperation, live_area, offset_by};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Viewport, pos};
use crate::life::Board;
use crate::life::layers::{MAX_LAYERS, gather, spread};

/// The states of a leaf's cells, row by row.
pub type LeafStates = [[u8; 16]; 16];

/// Cells of any states on the plane. Layers after its last are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern(Vec<Plane>);

/// The same square of every layer.
pub type LayerTrees = [Quadtree; MAX_LAYERS];

/// The same square of every layer, borrowed.
#[derive(Clone, Copy)]
pub struct LayeredSquare<'a>([&'a Quadtree; MAX_LAYERS]);

impl<'a> LayeredSquare<'a> {
    pub fn of(trees: &'a LayerTrees) -> Self {
        Self(trees.each_ref())
    }

    pub fn is_empty(self) -> bool {
        self.0[0].is_none()
    }

    /// Returns what tells squares apart in memos.
    pub fn key(self) -> [Address; MAX_LAYERS] {
        self.0.map(address)
    }

    pub fn quadrant(self, quadrant: usize) -> Self {
        Self(self.0.map(|layer| &tree::children(layer)[quadrant]))
    }

    fn occupied_quadrant(self, quadrant: usize) -> Option<Self> {
        Some(self.quadrant(quadrant)).filter(|part| !part.is_empty())
    }

    /// Returns the state of each cell. The square must be a leaf, of 16 by 16 cells.
    pub fn leaf_states(self) -> LeafStates {
        let mut halves = [[0u64; 2]; 16];
        for (layer, leaf) in self.0.into_iter().enumerate().filter(|(_, leaf)| leaf.is_some()) {
            for (halves, row) in halves.iter_mut().zip(tree::rows(leaf)) {
                halves[0] += spread(row as u8, layer);
                halves[1] += spread((row >> 8) as u8, layer);
            }
        }
        bytemuck::cast(halves)
    }
}

/// Packs a leaf's states into so many layers.
pub fn trees_of_leaf(tile: &LeafStates, layers: usize) -> LayerTrees {
    let halves: [[u64; 2]; 16] = bytemuck::cast(*tile);
    let rows = |layer| halves.map(|row| u16::from_le_bytes(row.map(|eight| gather(eight, layer))));
    std::array::from_fn(|layer| if layer < layers { tree::leaf(rows(layer)) } else { None })
}

/// Makes a square of `level` from its quadrants, in every layer.
pub fn trees_of_quadrants(mut four: [LayerTrees; 4], level: u32) -> LayerTrees {
    std::array::from_fn(|layer| {
        tree::branch(four.each_mut().map(|trees| trees[layer].take()), level)
    })
}

impl FromIterator<Plane> for Pattern {
    fn from_iter<I: IntoIterator<Item = Plane>>(layers: I) -> Self {
        let mut layers = Vec::from_iter(layers);
        while layers.pop_if(|last| last.population() == 0).is_some() {}
        Self(layers)
    }
}

impl From<Plane> for Pattern {
    fn from(cells: Plane) -> Self {
        Self::from_iter([cells])
    }
}

impl Pattern {
    pub fn layer(&self, index: usize) -> Plane {
        self.0.get(index).cloned().unwrap_or_default()
    }

    pub fn layers(&self) -> &[Plane] {
        &self.0
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.0.first()?.bounds()
    }

    /// Does the same to every layer.
    pub fn map(&self, change: impl Fn(&Plane) -> Result<Plane>) -> Result<Self> {
        self.0.iter().map(change).collect()
    }

    /// Returns these cells together with those of `other`, none of which lies on one of them.
    pub fn disjoint_union(&self, other: &Self) -> Self {
        let union = |layer| self.layer(layer).combine(SetOperation::Union, &other.layer(layer));
        (0..self.0.len().max(other.0.len())).map(union).collect()
    }

    /// Returns so many layers of `area`, as boards.
    pub fn to_boards(&self, area: Rect, layers: usize) -> Result<Vec<Board>> {
        (0..layers).map(|layer| self.layer(layer).to_board(area)).collect()
    }

    /// Makes a pattern from a board for each layer, whose first cell is at `corner`.
    pub fn from_boards(boards: &[Board], corner: Pos) -> Result<Self> {
        boards.iter().map(|board| Plane::from_board(board, corner)).collect()
    }

    /// Returns a root for each layer, centred on the origin, and the level that they all have.
    pub fn roots(&self) -> (LayerTrees, u32) {
        let level = self.0.first().map_or(MIN_LEVEL, |occupied| occupied.level);
        (std::array::from_fn(|layer| self.0.get(layer)?.padded(level)), level)
    }

    pub fn from_roots(roots: LayerTrees, level: u32) -> Result<Self> {
        roots.into_iter().map(|root| Plane::from_tree(root, level)).collect()
    }

    /// Adds to `counts` how many cells are in each state but 0. Each distinct square is met once,
    /// with how often it occurs.
    pub fn count_states(&self, counts: &mut [u128]) {
        let (roots, level) = self.roots();
        let mut squares = vec![(LayeredSquare::of(&roots), 1u128)];
        for _ in LEAF_LEVEL..level {
            let mut parts = FxHashMap::default();
            for (square, times) in squares {
                for part in (0..4).filter_map(|quadrant| square.occupied_quadrant(quadrant)) {
                    parts.entry(part.key()).or_insert((part, 0)).1 += times;
                }
            }
            squares = parts.into_values().collect();
        }
        for (square, times) in squares {
            for &state in square.leaf_states().as_flattened().iter().filter(|&&state| state > 0) {
                counts[usize::from(state)] = counts[usize::from(state)].saturating_add(times);
            }
        }
    }

    /// Gives each block that is not empty the state of one such cell.
    pub fn sample_states(&self, view: Viewport, states: &mut [u8]) {
        let (roots, level) = self.roots();
        let root = LayeredSquare::of(&roots);
        // The root alone may straddle blocks, for it is centred.
        for quadrant in 0..4 {
            let corner = offset_by(Plane::corner(level), quadrant_offset(quadrant, level));
            sample(root.quadrant(quadrant), corner, level - 1, view, states);
        }
    }

    /// Calls `visit` with the start, the length and the state of each run of equal cells, in
    /// reading order.
    pub fn for_each_run(&self, visit: &mut dyn FnMut(Pos, u64, u8) -> Result<()>) -> Result<()> {
        if self.0.len() <= 1 {
            return self.layer(0).for_each_run(&mut |start, length| visit(start, length, 1));
        }
        let (roots, level) = self.roots();
        let corner = Plane::corner(level);

        let mut visit_leaves = |leaves: &[(i64, LayeredSquare)], top: i64| {
            let leaves: Vec<_> =
                leaves.iter().map(|&(left, square)| (left, square.leaf_states())).collect();
            (0..16).try_for_each(|row| scan_row(&leaves, row, top + row as i64, visit))
        };
        let band = [(corner.x, LayeredSquare::of(&roots))];
        scan_bands(&band, corner.y, level, LayeredSquare::occupied_quadrant, &mut visit_leaves)
    }
}

/// Samples a square of `level` at `corner`. Of a square no larger than a block, one cell is enough.
fn sample(square: LayeredSquare, corner: Pos, level: u32, view: Viewport, states: &mut [u8]) {
    let Some(node) = square.0[0] else { return };
    if live_area(node, corner).intersection(view.cells()).is_none() {
        return;
    }
    if level == LEAF_LEVEL {
        let tile = square.leaf_states();
        let cells = tile.as_flattened().iter().zip(0..).filter(|(state, _)| **state > 0);
        for (&state, index) in cells.take(if level <= view.shift { 1 } else { usize::MAX }) {
            let at = corner + pos(index % 16, index / 16);
            let block = pos(at.x >> view.shift, at.y >> view.shift);
            if view.blocks.contains(block) {
                states[view.index(block)] = state;
            }
        }
        return;
    }
    let occupied = (0..4).filter(|&quadrant| !square.quadrant(quadrant).is_empty());
    for quadrant in occupied.take(if level <= view.shift { 1 } else { 4 }) {
        let corner = offset_by(corner, quadrant_offset(quadrant, level));
        sample(square.quadrant(quadrant), corner, level - 1, view, states);
    }
}

/// Visits the runs in one `row` of leaves that lie side by side, each given with its left edge.
fn scan_row(
    leaves: &[(i64, LeafStates)],
    row: usize,
    y: i64,
    visit: &mut dyn FnMut(Pos, u64, u8) -> Result<()>,
) -> Result<()> {
    let cells = leaves.iter().flat_map(|(left, leaf)| leaf[row].into_iter().zip(*left..));
    // The start, the end and the state of the run that may still grow.
    let mut open: Option<(i64, i64, u8)> = None;
    for (state, x) in cells.filter(|&(state, _)| state > 0) {
        match open.replace((x, x + 1, state)) {
            Some((first, end, same)) if end == x && same == state => {
                open = Some((first, x + 1, state))
            }
            Some((first, end, other)) => visit(pos(first, y), end.abs_diff(first), other)?,
            None => {}
        }
    }
    open.map_or(Ok(()), |(first, end, state)| visit(pos(first, y), end.abs_diff(first), state))
}
