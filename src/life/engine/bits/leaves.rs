//! HashLife's leaves for two-state rules.
//!
//! The recursion ends at 32 × 32 cells, which fit in vector registers: the bounded kernel's logic
//! takes them 8 turns on in about the time of one cache miss. That is why these leaves are 16 × 16
//! and not smaller.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch, prelude::*, u32x8};
use rustc_hash::FxHashMap;

use super::compiled_rule::{CompiledRule, RulePhase};
use super::square::{self, BitSquare};
use crate::error::Result;
use crate::life::engine::hashlife::{Id, Leaves, NodeCache, NodeStore, Slot};
use crate::life::tree::{self, Fold, LEAF_LEVEL, Leaf, Quadtree, leaf_window};
use crate::life::{Pattern, Plane};

/// So many squares keep the processor busy.
const SQUARES_AT_ONCE: usize = 16;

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
        let mut buffer = [BitSquare::default(); SQUARES_AT_ONCE];
        let batches = squares.chunks(SQUARES_AT_ONCE).zip(futures.chunks_mut(SQUARES_AT_ONCE));
        dispatch!(level, simd => for (squares, futures) in batches {
            let buffer = &mut buffer[..squares.len()];
            for (square, leaves) in buffer.iter_mut().zip(squares) {
                *square = square_of(simd, leaves);
            }
            square::step_all(level, phase, turns.into(), buffer, &mut []);
            for (future, square) in futures.iter_mut().zip(&*buffer) {
                *future = middle_leaf(simd, square);
            }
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

/// Puts four leaves together. A word of a slot holds an even row and the odd row below it.
#[inline(always)]
fn square_of<S: Simd>(simd: S, [nw, ne, sw, se]: &[Slot; 4]) -> BitSquare {
    let west = u32x8::from_slice(simd, nw).combine(u32x8::from_slice(simd, sw));
    let east = u32x8::from_slice(simd, ne).combine(u32x8::from_slice(simd, se));
    BitSquare::of([west & 0xffff | (east << 16), (west >> 16) | east & 0xffff_0000])
}

#[inline(always)]
fn middle_leaf<S: Simd>(simd: S, square: &BitSquare) -> Slot {
    let [even, odd] = square.load(simd);
    let rows = (even >> 8) & 0xffff | (odd << 8) & 0xffff_0000;
    rows.rotate_elements_left::<4>().split().0.into()
}
