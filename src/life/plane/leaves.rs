//! What HashLife needs to know of its smallest squares, and those of two-state rules.
//!
//! Their recursion ends at 32 × 32 cells, which fit four vector registers: the bounded kernel's logic takes them 8 turns
//! on in about the time of one cache miss. That is why their leaves are 16 × 16 and not smaller.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch, prelude::*};
use rustc_hash::FxHashMap;

use super::Plane;
use super::cache::{Cache, Id, Slot};
use super::square::Square;
use super::tree::{self, Fold, LEAF_LEVEL, Leaf, Tree, leaf_window};
use crate::error::Result;
use crate::life::law::{Law, Turn};

/// A rule, with its way of packing a square of cells into one slot. A slot of zeros is empty space.
pub trait Leaves: Clone + PartialEq {
    /// A pattern as it is kept outside the cache.
    type Cells;

    /// A leaf is 2^`LEVEL` cells a side.
    const LEVEL: u32;

    /// Whether odd turns differ from even ones.
    fn alternates(&self) -> bool;

    /// The middle of a square of four leaves.
    fn centre(four: [Slot; 4]) -> Slot;

    /// The same after at most half as many turns as a leaf has columns.
    fn future(&self, simd: Level, four: [Slot; 4], turns: u32, is_odd: bool) -> Slot;

    /// No fewer slots than [`Self::import`] fills.
    fn slots_for(cells: &Self::Cells) -> usize;

    /// The root, which is centred on the origin, and its level.
    fn import(cells: &Self::Cells, cache: &mut Cache) -> (Id, u32);

    fn export(&self, cache: &Cache, root: Id, level: u32) -> Result<Self::Cells>;
}

impl Leaves for Law {
    type Cells = Plane;

    const LEVEL: u32 = LEAF_LEVEL;

    fn alternates(&self) -> bool {
        self.alternates
    }

    fn centre(four: [Slot; 4]) -> Slot {
        bytemuck::cast(leaf_window(bytemuck::cast(four), [8, 8]))
    }

    #[inline]
    fn future(&self, simd: Level, four: [Slot; 4], turns: u32, is_odd: bool) -> Slot {
        let turn = Turn { law: self, is_odd };
        bytemuck::cast(dispatch!(simd, simd => step_leaves(simd, turn, bytemuck::cast_ref(&four), turns)))
    }

    fn slots_for(cells: &Plane) -> usize {
        cells.nodes()
    }

    fn import(cells: &Plane, cache: &mut Cache) -> (Id, u32) {
        let cache = RefCell::new(cache);
        let mut of_leaf = |rows: &Leaf| cache.borrow_mut().leaf(bytemuck::cast(*rows));
        let root =
            Fold::new(0, &mut of_leaf, &mut |ids, _| cache.borrow_mut().branch(ids)).of(&cells.root, cells.level);
        (root, cells.level)
    }

    fn export(&self, cache: &Cache, root: Id, level: u32) -> Result<Plane> {
        Plane::from_tree(tree_of(cache, root, level, &mut FxHashMap::default()), level)
    }
}

fn tree_of(cache: &Cache, id: Id, level: u32, memo: &mut FxHashMap<Id, Tree>) -> Tree {
    if let Some(known) = memo.get(&id).or((id == 0).then_some(&None)) {
        return known.clone();
    }
    let made = match level {
        LEAF_LEVEL => tree::leaf(bytemuck::cast(cache.cells(id))),
        _ => tree::branch(cache.children(id).map(|child| tree_of(cache, child, level - 1, memo)), level),
    };
    memo.insert(id, made.clone());
    made
}

#[inline(always)]
fn step_leaves<S: Simd>(simd: S, turn: Turn, leaves: &[Leaf; 4], turns: u32) -> Leaf {
    let mut square = Square::default();
    for y in 0..32 {
        square.set_row(y, u32::from(leaves[y / 16 * 2][y % 16]) | u32::from(leaves[y / 16 * 2 + 1][y % 16]) << 16);
    }
    let later = square.after(simd, turn, turns);
    let mut centre = [0; 16];
    for (y, row) in centre.iter_mut().enumerate() {
        *row = (later.row(y + 8) >> 8) as u16;
    }
    centre
}
