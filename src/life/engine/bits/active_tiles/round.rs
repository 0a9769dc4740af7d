//! Takes the awake tiles a round on.

use std::ops::Range;
use std::sync::Mutex;

use fearless_simd::{dispatch, prelude::*, u8x64, u32x16};
use rayon::prelude::*;

use super::memo::Memo;
use super::{
    ActiveTiles, BATCH, FLAGS_AT_ONCE, NO_TILE, ROUND, SEEN_COLUMNS, SEEN_ROWS, SIDE, Sides, Tile,
};
use crate::life::engine::bits::square::{self, BitSquare, FourCounts, SquareVectors, differences};
use crate::support::threads;

/// Fewer tiles are not worth handing to another thread.
const TILES_PER_TASK: usize = 4 * BATCH;

impl ActiveTiles {
    /// Takes a round, and returns the population after each of its turns. Unless `counts_all`, only
    /// the last is counted. [`Self::wake_all`] must come between such a round and a full count.
    pub fn take_counted_round(&mut self, counts_all: bool) -> [u64; ROUND as usize] {
        if self.tiles.len() > self.next_tidying {
            self.load_cells(&self.cells(), self.is_odd.into());
        }
        let uncounted = if counts_all { 0 } else { ROUND - 1 };
        dispatch!(self.level, simd => {
            self.begin_round(simd);
            for first in (0..self.stepped.len()).step_by(BATCH) {
                self.step_and_count(simd, first..self.stepped.len().min(first + BATCH), uncounted);
            }
            self.end_round(simd);
        });
        self.populations
    }

    /// Works out a round for a `batch` of the tiles, and counts after all but its first `uncounted`
    /// turns.
    #[inline(always)]
    fn step_and_count<S: Simd>(&mut self, simd: S, batch: Range<usize>, uncounted: u64) {
        let phase = self.rule.at_turn(self.is_odd.into());
        let indices = &self.stepped[batch.clone()];
        let squares = &mut self.windows[batch.clone()];
        let tiles = &mut self.tiles[..];
        fill_windows(simd, tiles, indices, squares);
        square::step_all(self.level, phase, uncounted, squares, &mut []);
        square::step_all(
            self.level,
            phase.after(uncounted),
            ROUND - uncounted,
            squares,
            &mut self.tallies,
        );
        note_changes(simd, tiles, indices, squares, &mut self.changes[batch]);
        const { assert!(BATCH as i64 * SIDE * SIDE < 1 << 16, "no count spills into the next") };
        let [mut gained, mut lost] = [FourCounts::default(); 2];
        for (&index, tally) in indices.iter().zip(&mut self.tallies) {
            let counts = tally.take(simd);
            gained.0 += counts.0;
            lost.0 += std::mem::replace(&mut tiles[index as usize].populations, counts).0;
        }
        for (turn, total) in self.populations.iter_mut().enumerate() {
            *total = *total + u64::from(gained.after(turn)) - u64::from(lost.after(turn));
        }
    }

    /// Takes turns without counting. Unless they are whole rounds, the cells must be loaded again
    /// before any more are taken.
    pub(in crate::life::engine) fn take_turns(&mut self, turns: u64) {
        if self.uses_memos() {
            let missing = self.memos.len()..rayon::current_num_threads();
            self.memos.extend(missing.map_while(|_| Memo::new()).map(Mutex::new));
        }
        threads::within_pool_if(self.awake_count() >= 2 * TILES_PER_TASK, || {
            for _ in 0..turns / ROUND {
                self.take_round(ROUND);
            }
            if !turns.is_multiple_of(ROUND) {
                // A sleeping tile is the same only after a whole round.
                self.wake_all();
                self.take_round(turns % ROUND);
            }
        });
    }

    /// Takes up to a round of turns, on several threads if many tiles are awake.
    fn take_round(&mut self, turns: u64) {
        dispatch!(self.level, simd => self.begin_round(simd));
        let mut squares = std::mem::take(&mut self.windows);
        let mut changes = std::mem::take(&mut self.changes);
        if self.stepped.len() >= 2 * TILES_PER_TASK {
            let tasks = (
                self.stepped.par_chunks(TILES_PER_TASK),
                squares.par_chunks_mut(TILES_PER_TASK),
                changes.par_chunks_mut(TILES_PER_TASK),
            );
            tasks.into_par_iter().for_each(|(indices, squares, changes)| {
                self.step(indices, turns, squares, changes);
            });
        } else {
            self.step(&self.stepped, turns, &mut squares, &mut changes);
        }
        (self.windows, self.changes) = (squares, changes);
        dispatch!(self.level, simd => self.end_round(simd));
    }

    /// Works out what up to a round of turns does to these tiles.
    fn step(&self, indices: &[u32], turns: u64, squares: &mut [BitSquare], changes: &mut [Sides]) {
        let own_memo = self.memos.get(rayon::current_thread_index().unwrap_or(0));
        let mut memo = own_memo.filter(|_| turns == ROUND).and_then(|memo| memo.lock().ok());
        let batches =
            indices.chunks(BATCH).zip(squares.chunks_mut(BATCH)).zip(changes.chunks_mut(BATCH));
        dispatch!(self.level, simd => for ((indices, squares), changes) in batches {
            let squares = &mut squares[..indices.len()];
            fill_windows(simd, &self.tiles, indices, squares);
            match &mut memo {
                Some(memo) => memo.take_round(simd, self.phase(), squares),
                None => square::step_all(self.level, self.phase(), turns, squares, &mut []),
            }
            note_changes(simd, &self.tiles, indices, squares, changes);
        });
    }

    /// Lists the awake tiles in `stepped`, puts them to sleep, and makes the buffers long enough.
    #[inline(always)]
    fn begin_round<S: Simd>(&mut self, simd: S) {
        self.stepped.clear();
        self.awake[NO_TILE as usize] = 0;
        let groups = self.awake.as_chunks_mut::<FLAGS_AT_ONCE>().0;
        for (index, flags) in groups.iter_mut().enumerate() {
            let mut awake = u8x64::from_slice(simd, flags).simd_eq(1).to_bitmask();
            flags.fill(0);
            while awake != 0 {
                self.stepped.push((index * FLAGS_AT_ONCE) as u32 + awake.trailing_zeros());
                awake &= awake - 1;
            }
        }
        if self.windows.len() < self.stepped.len() {
            self.windows.resize(self.stepped.len(), BitSquare::default());
            self.changes.resize(self.stepped.len(), 0);
        }
    }

    /// Writes the new cells. No tile may be written until every window has been read.
    #[inline(always)]
    fn end_round<S: Simd>(&mut self, simd: S) {
        let tiles = &mut self.tiles[..];
        for (&tile, window) in self.stepped.iter().zip(&self.windows) {
            tiles[tile as usize].cells = BitSquare::of(square::middle(window.load(simd)));
        }
        for place in 0..self.stepped.len() {
            self.wake_around(simd, self.stepped[place], self.changes[place]);
        }
    }
}

#[inline(always)]
fn fill_windows<S: Simd>(simd: S, tiles: &[Tile], indices: &[u32], squares: &mut [BitSquare]) {
    for (&index, square) in indices.iter().zip(squares) {
        *square = BitSquare::of(window(simd, tiles, &tiles[index as usize]));
    }
}

/// Notes for each stepped window which tiles can see a difference between it and its tile.
#[inline(always)]
fn note_changes<S: Simd>(
    simd: S,
    tiles: &[Tile],
    indices: &[u32],
    squares: &[BitSquare],
    changes: &mut [Sides],
) {
    for ((&index, window), change) in indices.iter().zip(squares).zip(changes) {
        *change = seen_by(differences(window.load(simd), &tiles[index as usize].cells));
    }
}

/// Returns the tiles whose windows hold any of these cells of a tile. Cells in the rim do not count.
#[inline(always)]
pub fn seen_by<S: Simd>([even, odd]: SquareVectors<S>) -> Sides {
    let mut sides = 0;
    for (across, columns) in SEEN_COLUMNS.into_iter().enumerate() {
        let rows = !((even | odd) & columns).simd_eq(0).to_bitmask() as u16;
        for (down, seen) in SEEN_ROWS.into_iter().enumerate() {
            sides |= Sides::from(rows & seen != 0) << (3 * down + across);
        }
    }
    sides
}

/// Returns a tile's cells, inside the rim that its eight neighbours give it.
#[inline(always)]
pub fn window<S: Simd>(simd: S, tiles: &[Tile], tile: &Tile) -> SquareVectors<S> {
    let mut around = [&tile.cells; 9];
    for (cells, &near) in around.iter_mut().zip(&tile.around) {
        *cells = &tiles[near as usize].cells;
    }
    let mut window = [u32x16::splat(simd, 0); 2];
    for (parity, rows) in window.iter_mut().enumerate() {
        // A tile's own rows take 12 lanes. The lanes of its rim are empty, so they add nothing.
        let above = side_by_side(simd, &around[..3], parity).shift_elements_left::<12>(0);
        let below = side_by_side(simd, &around[6..], parity).shift_elements_right::<12>(0);
        *rows = above | side_by_side(simd, &around[3..6], parity) | below;
    }
    window
}

/// Returns one vector of the middle one of three tiles, with the rims that the other two give it.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, three: &[&BitSquare], parity: usize) -> u32x16<S> {
    (u32x16::from_slice(simd, &three[0].0[parity]) >> SIDE as u32)
        | u32x16::from_slice(simd, &three[1].0[parity])
        | (u32x16::from_slice(simd, &three[2].0[parity]) << SIDE as u32)
}
