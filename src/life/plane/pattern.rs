//! Cells of any number of states on the plane: a [`Plane`] for each of their
//! [`layers`](crate::life::layers).

use rustc_hash::FxHashMap;

use super::tree::{self, Address, LEAF_LEVEL, Tree, address, quadrant_offset};
use super::{MIN_LEVEL, Plane, SetOperation, live_area, offset_by};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Viewport, pos};
use crate::life::Board;
use crate::life::layers::{MAX_LAYERS, gather, spread};

/// The states of a leaf's cells, row by row.
pub type Tile = [[u8; 16]; 16];

/// Layers that it lacks are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern(Vec<Plane>);

/// The same square of every layer.
pub type Trees = [Tree; MAX_LAYERS];

/// The same, borrowed.
#[derive(Clone, Copy)]
pub struct Stack<'a>([&'a Tree; MAX_LAYERS]);

impl<'a> Stack<'a> {
    pub fn of(trees: &'a Trees) -> Self {
        Self(trees.each_ref())
    }

    pub fn is_empty(self) -> bool {
        self.0[0].is_none()
    }

    /// Tells squares apart in memos.
    pub fn key(self) -> [Address; MAX_LAYERS] {
        self.0.map(address)
    }

    pub fn quadrant(self, quadrant: usize) -> Self {
        Self(self.0.map(|layer| &tree::children(layer)[quadrant]))
    }

    /// Of a square of a leaf's level.
    pub fn tile(self) -> Tile {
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

pub fn trees_of_tile(tile: &Tile, layers: usize) -> Trees {
    let halves: [[u64; 2]; 16] = bytemuck::cast(*tile);
    let rows = |layer| halves.map(|row| u16::from_le_bytes(row.map(|eight| gather(eight, layer))));
    std::array::from_fn(|layer| (layer < layers).then(|| tree::leaf(rows(layer)))?)
}

pub fn trees_of_quadrants(mut four: [Trees; 4], level: u32) -> Trees {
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

    /// With the cells of `other`, none of which lies on one of its own.
    pub fn beside(&self, other: &Self) -> Self {
        let layers = 0..self.0.len().max(other.0.len());
        layers
            .map(|layer| self.layer(layer).combine(SetOperation::Union, &other.layer(layer)))
            .collect()
    }

    pub fn to_boards(&self, area: Rect, layers: usize) -> Result<Vec<Board>> {
        (0..layers).map(|layer| self.layer(layer).to_board(area)).collect()
    }

    pub fn from_boards(boards: &[Board], corner: Pos) -> Result<Self> {
        boards.iter().map(|board| Plane::from_board(board, corner)).collect()
    }

    /// Roots that are centred on the origin, and their one level.
    pub fn roots(&self) -> (Trees, u32) {
        let level = self.0.first().map_or(MIN_LEVEL, |occupied| occupied.level);
        (std::array::from_fn(|layer| self.0.get(layer)?.padded(level)), level)
    }

    pub fn from_roots(roots: Trees, level: u32) -> Result<Self> {
        roots.into_iter().map(|root| Plane::from_tree(root, level)).collect()
    }

    /// Adds to `counts` how many cells are in each state but 0. Each distinct square is met once,
    /// with how often it occurs.
    pub fn count_states(&self, counts: &mut [u128]) {
        let (roots, level) = self.roots();
        let mut squares = vec![(Stack::of(&roots), 1u128)];
        for _ in LEAF_LEVEL..level {
            let mut parts = FxHashMap::default();
            for (square, times) in squares {
                for part in
                    (0..4).map(|quadrant| square.quadrant(quadrant)).filter(|part| !part.is_empty())
                {
                    parts.entry(part.key()).or_insert((part, 0)).1 += times;
                }
            }
            squares = parts.into_values().collect();
        }
        for (square, times) in squares {
            for &state in square.tile().as_flattened().iter().filter(|&&state| state > 0) {
                counts[usize::from(state)] = counts[usize::from(state)].saturating_add(times);
            }
        }
    }

    /// Gives each block that is not empty the state of one such cell.
    pub fn sample_states(&self, view: Viewport, states: &mut [u8]) {
        let (roots, level) = self.roots();
        let root = Stack::of(&roots);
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
        scan_band(&[(corner.x, Stack::of(&roots))], corner.y, level, visit)
    }
}

fn sample(square: Stack, corner: Pos, level: u32, view: Viewport, states: &mut [u8]) {
    let is_in_view =
        |node: &&tree::Node| live_area(node, corner).intersection(view.cells()).is_some();
    if square.0[0].as_deref().filter(is_in_view).is_none() {
        return;
    }
    let mut set = |at: Pos, state: u8| {
        let block = pos(at.x >> view.shift, at.y >> view.shift);
        if view.blocks.contains(block) {
            states[view.index(block)] = state;
        }
    };
    if level == LEAF_LEVEL {
        let tile = square.tile();
        let cells = tile.as_flattened().iter().zip(0..).filter(|(state, _)| **state > 0);
        let wanted = if view.shift >= LEAF_LEVEL { 1 } else { usize::MAX };
        return cells
            .take(wanted)
            .for_each(|(&state, index)| set(corner + pos(index % 16, index / 16), state));
    }
    let occupied = (0..4).filter(|&quadrant| !square.quadrant(quadrant).is_empty());
    for quadrant in occupied.take(if level <= view.shift { 1 } else { 4 }) {
        sample(
            square.quadrant(quadrant),
            offset_by(corner, quadrant_offset(quadrant, level)),
            level - 1,
            view,
            states,
        );
    }
}

/// `band` holds the squares that lie side by side at `top`, each with its left edge.
fn scan_band(
    band: &[(i64, Stack)],
    top: i64,
    level: u32,
    visit: &mut dyn FnMut(Pos, u64, u8) -> Result<()>,
) -> Result<()> {
    if band.is_empty() {
        return Ok(());
    } else if level == LEAF_LEVEL {
        let tiles: Vec<_> = band.iter().map(|&(left, square)| (left, square.tile())).collect();
        return (0..16).try_for_each(|row| scan_row(&tiles, row, top + row as i64, visit));
    }
    for half in [0, 2] {
        let parts = band.iter().flat_map(|&(left, square)| {
            [half, half + 1].map(|part| {
                (left.wrapping_add_unsigned(quadrant_offset(part, level)[0]), square.quadrant(part))
            })
        });
        let narrower: Vec<_> = parts.filter(|(_, part)| !part.is_empty()).collect();
        scan_band(
            &narrower,
            top.wrapping_add_unsigned(quadrant_offset(half, level)[1]),
            level - 1,
            visit,
        )?;
    }
    Ok(())
}

fn scan_row(
    tiles: &[(i64, Tile)],
    row: usize,
    y: i64,
    visit: &mut dyn FnMut(Pos, u64, u8) -> Result<()>,
) -> Result<()> {
    let cells = tiles
        .iter()
        .flat_map(|(left, tile)| tile[row].into_iter().zip(*left..))
        .filter(|&(state, _)| state > 0);
    let mut open: Option<(i64, i64, u8)> = None;
    for (state, x) in cells {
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
