//! HashLife's leaves for two-state rules.
//!
//! The recursion ends at 32 × 32 cells, which fit four vector registers: the bounded kernel's logic
//! takes them 8 turns on in about the time of one cache miss. That is why these leaves are 16 × 16
//! and not smaller.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use rustc_hash::FxHashMap;

use super::compiled_rule::{CompiledRule, RulePhase};
use super::square::BitSquare;
use crate::error::Result;
use crate::life::engine::hashlife::{Id, Leaves, NodeCache, NodeStore, Slot};
use crate::life::tree::{self, Fold, LEAF_LEVEL, Leaf, Quadtree, leaf_window};
use crate::life::{Pattern, Plane};

impl Leaves for CompiledRule {
    const LEVEL: u32 = LEAF_LEVEL;

    fn alternates(&self) -> bool {
        self.alternates
    }

    fn centre(four: [Slot; 4]) -> Slot {
        bytemuck::cast(leaf_window(bytemuck::cast(four), [8, 8]))
    }

    fn futures(
        &self,
        level: Level,
        squares: &[[Slot; 4]],
        turns: u32,
        is_odd: bool,
        futures: &mut [Slot],
    ) {
        let phase = RulePhase { rule: self, is_odd };
        dispatch!(level, simd => for (square, future) in squares.iter().zip(futures) {
            *future = step_leaves(simd, phase, square, turns);
        });
    }

    fn slots_for(cells: &Pattern) -> usize {
        cells.layer(0).node_count()
    }

    fn import(cells: &Pattern, cache: &mut NodeCache) -> (Id, u32) {
        let cache = RefCell::new(cache);
        let mut of_leaf = |rows: &Leaf| cache.borrow_mut().leaf(bytemuck::cast(*rows));
        let mut of_branch = |ids, _| cache.borrow_mut().branch(ids);
        let plane = cells.layer(0);
        let (root, level) = plane.root();
        (Fold::new(0, &mut of_leaf, &mut of_branch).of(root, level), level)
    }

    fn export(&self, store: &NodeStore, root: Id, level: u32) -> Result<Pattern> {
        let root = tree_of(store, root, level, &mut FxHashMap::default());
        Plane::from_tree(root, level).map(Pattern::from)
    }
}

/// Copies a square out of the store, each distinct part once.
fn tree_of(store: &NodeStore, id: Id, level: u32, memo: &mut FxHashMap<Id, Quadtree>) -> Quadtree {
    if id == 0 {
        return None;
    } else if let Some(known) = memo.get(&id) {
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

/// Returns the middle of four leaves after `turns`. A word of a slot holds two rows. A lane of a
/// square holds four, and so takes two words of each leaf.
#[inline(always)]
fn step_leaves<S: Simd>(
    simd: S,
    phase: RulePhase,
    [nw, ne, sw, se]: &[Slot; 4],
    turns: u32,
) -> Slot {
    let (west, later_west) = u32x8::from_slice(simd, nw).deinterleave(u32x8::from_slice(simd, sw));
    let (east, later_east) = u32x8::from_slice(simd, ne).deinterleave(u32x8::from_slice(simd, se));
    let square = BitSquare([
        (west & 0xffff | (east << 16)).into(),
        ((west >> 16) | east & 0xffff_0000).into(),
        (later_west & 0xffff | (later_east << 16)).into(),
        ((later_west >> 16) | later_east & 0xffff_0000).into(),
    ]);
    let BitSquare([a, b, c, d]) = square.after(simd, phase, turns);
    let first = (u32x8::from_slice(simd, &a) >> 8) & 0xffff
        | (u32x8::from_slice(simd, &b) << 8) & 0xffff_0000;
    let later = (u32x8::from_slice(simd, &c) >> 8) & 0xffff
        | (u32x8::from_slice(simd, &d) << 8) & 0xffff_0000;
    first.rotate_elements_left::<2>().zip_low(later.rotate_elements_left::<2>()).into()
}
