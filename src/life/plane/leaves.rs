//! What HashLife needs to know of its smallest squares, and those of two-state rules.
//!
//! Their recursion ends at 32 × 32 cells, which fit four vector registers: the bounded kernel's
//! logic takes them 8 turns on in about the time of one cache miss. That is why their leaves are 16
//! × 16 and not smaller.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use rustc_hash::FxHashMap;

use super::Plane;
use super::cache::Cache;
use super::square::Square;
use super::store::{Id, Slot, Store};
use super::tree::{self, Fold, LEAF_LEVEL, Leaf, Tree, leaf_window};
use crate::error::Result;
use crate::life::law::{CompiledRule, Turn};

/// A rule, with its way of packing a square of cells into one slot. A slot of zeros is empty space.
pub trait Leaves: Clone + PartialEq + Sync {
    /// A pattern as it is kept outside the cache.
    type Cells;

    /// A leaf is 2^`LEVEL` cells a side.
    const LEVEL: u32;

    /// Whether odd turns differ from even ones.
    fn alternates(&self) -> bool;

    /// The middle of a square of four leaves.
    fn centre(four: [Slot; 4]) -> Slot;

    /// The same for each square, after at most half as many turns as a leaf has columns.
    fn futures(
        &self,
        simd: Level,
        squares: &[[Slot; 4]],
        turns: u32,
        is_odd: bool,
        futures: &mut [Slot],
    );

    /// No fewer slots than [`Self::import`] fills.
    fn slots_for(cells: &Self::Cells) -> usize;

    /// The root, which is centred on the origin, and its level.
    fn import(cells: &Self::Cells, cache: &mut Cache) -> (Id, u32);

    fn export(&self, store: &Store, root: Id, level: u32) -> Result<Self::Cells>;
}

impl Leaves for CompiledRule {
    type Cells = Plane;

    const LEVEL: u32 = LEAF_LEVEL;

    fn alternates(&self) -> bool {
        self.alternates
    }

    fn centre(four: [Slot; 4]) -> Slot {
        bytemuck::cast(leaf_window(bytemuck::cast(four), [8, 8]))
    }

    fn futures(
        &self,
        simd: Level,
        squares: &[[Slot; 4]],
        turns: u32,
        is_odd: bool,
        futures: &mut [Slot],
    ) {
        let turn = Turn { law: self, is_odd };
        dispatch!(simd, simd => for (square, future) in squares.iter().zip(futures) {
            *future = step_leaves(simd, turn, square, turns);
        });
    }

    fn slots_for(cells: &Plane) -> usize {
        cells.nodes()
    }

    fn import(cells: &Plane, cache: &mut Cache) -> (Id, u32) {
        let cache = RefCell::new(cache);
        let mut of_leaf = |rows: &Leaf| cache.borrow_mut().leaf(bytemuck::cast(*rows));
        let root = Fold::new(0, &mut of_leaf, &mut |ids, _| cache.borrow_mut().branch(ids))
            .of(&cells.root, cells.level);
        (root, cells.level)
    }

    fn export(&self, store: &Store, root: Id, level: u32) -> Result<Plane> {
        Plane::from_tree(tree_of(store, root, level, &mut FxHashMap::default()), level)
    }
}

fn tree_of(store: &Store, id: Id, level: u32, memo: &mut FxHashMap<Id, Tree>) -> Tree {
    if let Some(known) = memo.get(&id).or((id == 0).then_some(&None)) {
        return known.clone();
    }
    let made = match level {
        LEAF_LEVEL => tree::leaf(bytemuck::cast(store.cells(id))),
        _ => tree::branch(
            store.children(id).map(|child| tree_of(store, child, level - 1, memo)),
            level,
        ),
    };
    memo.insert(id, made.clone());
    made
}

/// A word of a slot holds two rows. A lane of a square holds four, and so takes two words of each
/// leaf.
#[inline(always)]
fn step_leaves<S: Simd>(simd: S, turn: Turn, [nw, ne, sw, se]: &[Slot; 4], turns: u32) -> Slot {
    let (west, later_west) = u32x8::from_slice(simd, nw).deinterleave(u32x8::from_slice(simd, sw));
    let (east, later_east) = u32x8::from_slice(simd, ne).deinterleave(u32x8::from_slice(simd, se));
    let square = Square([
        (west & 0xffff | (east << 16)).into(),
        ((west >> 16) | east & 0xffff_0000).into(),
        (later_west & 0xffff | (later_east << 16)).into(),
        ((later_west >> 16) | later_east & 0xffff_0000).into(),
    ]);
    let Square([a, b, c, d]) = square.after(simd, turn, turns);
    let first = (u32x8::from_slice(simd, &a) >> 8) & 0xffff
        | (u32x8::from_slice(simd, &b) << 8) & 0xffff_0000;
    let later = (u32x8::from_slice(simd, &c) >> 8) & 0xffff
        | (u32x8::from_slice(simd, &d) << 8) & 0xffff_0000;
    first.rotate_elements_left::<2>().zip_low(later.rotate_elements_left::<2>()).into()
}
