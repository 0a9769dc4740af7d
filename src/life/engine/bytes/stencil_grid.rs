//! Steps a grid with a [`Stencil`], leaving out the tiles where nothing goes on.
//!
//! A turn is written over the one before last. If that changes nothing in a tile or in the eight
//! around it, the next turn there would be just what the other buffer holds already. So still lifes
//! and blinkers cost nothing.

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::grid::{ByteGrid, GridLayout};
use super::stencil::{RUN, Stencil};
use super::{GridKernel, GridPlacement};
use crate::error::Result;
use crate::geometry::pos;
use crate::life::engine::Turns;
use crate::support::progress::Progress;
use crate::support::threads;

/// The height of a tile, which is one run wide.
const ROWS: usize = 8;
/// Fewer awake tiles than this are not worth another thread.
const PARALLEL_TILES: usize = 512;

/// A byte of 0 or 1 for each tile, inside a ring of them.
#[derive(Clone)]
struct TileFlags {
    flags: Vec<u8>,
    pitch: usize,
}

impl TileFlags {
    fn new(layout: GridLayout, flag: u8) -> Self {
        let pitch = (layout.size.width as usize).div_ceil(RUN) + 2;
        let rows = (layout.size.height as usize).div_ceil(ROWS) + 2;
        Self { flags: vec![flag; pitch * rows], pitch }
    }

    /// Flags the tiles that differ from empty space.
    fn of_occupied(grid: &ByteGrid) -> Self {
        let mut occupied = Self::new(grid.layout, 0);
        for y in 0..grid.layout.size.height as usize {
            let runs = grid.now[grid.layout.index(pos(0, y as i64))..].as_chunks::<RUN>().0;
            let flags =
                &mut occupied.flags[(y / ROWS + 1) * occupied.pitch + 1..][..occupied.pitch - 2];
            for (flag, run) in flags.iter_mut().zip(runs) {
                *flag |= u8::from(*run != [0; RUN]);
            }
        }
        occupied
    }

    fn count(&self) -> usize {
        self.flags.iter().map(|&flag| usize::from(flag)).sum()
    }

    /// Returns the places of the tiles that lie `inset` from the outside.
    fn ring(&self, inset: usize) -> impl Iterator<Item = usize> + use<> {
        let pitch = self.pitch;
        let [right, bottom] = [pitch, self.flags.len() / pitch].map(|side| side - 1 - inset);
        let rows = (inset..=right).flat_map(move |x| [inset * pitch + x, bottom * pitch + x]);
        rows.chain((inset..=bottom).flat_map(move |y| [y * pitch + inset, y * pitch + right]))
    }

    /// Where edges are joined, a change beside any of them is taken to be beyond all of them.
    fn carry_across_edges(&mut self) {
        let any = self.ring(1).fold(0, |any, index| any | self.flags[index]);
        for index in self.ring(0) {
            self.flags[index] = any;
        }
    }
}

impl GridKernel for Stencil {
    fn reach(&self) -> usize {
        1
    }

    fn advance(
        &self,
        grid: &mut ByteGrid,
        _placement: GridPlacement,
        level: Level,
        turns: Turns,
        progress: &Progress,
    ) -> Result<()> {
        let mut changed = if self.rule().has_b0() {
            TileFlags::new(grid.layout, 1)
        } else {
            TileFlags::of_occupied(grid)
        };
        // The turn before the first was taken for empty, which says nothing about the one after it.
        let mut next = changed.clone();
        threads::within_pool_if(changed.count() >= PARALLEL_TILES, || {
            for _ in turns {
                progress.check()?;
                grid.fill_rim();
                if grid.is_joined() {
                    changed.carry_across_edges();
                }
                take_turn(self, grid, level, &changed, &mut next);
                std::mem::swap(&mut changed, &mut next);
                next.flags.fill(0);
            }
            Ok(())
        })
    }
}

/// Steps the tiles in and beside those that have `changed`, and flags in `next` those that change.
fn take_turn(
    stencil: &Stencil,
    grid: &mut ByteGrid,
    level: Level,
    changed: &TileFlags,
    next: &mut TileFlags,
) {
    let layout = grid.layout;
    let row_bytes = ROWS * layout.pitch;
    let work = |(y, (cells, flags)): (usize, (&mut [u8], &mut [u8]))| {
        let row = TileRow { layout, stencil, top: y * ROWS, now: &grid.now[y * row_bytes..] };
        let around = &changed.flags[y * changed.pitch..][..3 * changed.pitch];
        dispatch!(level, simd => row.step(simd, around, cells, flags));
    };
    let cells = &mut grid.before[layout.pitch..][..layout.size.height as usize * layout.pitch];
    let flags = &mut next.flags[changed.pitch..];
    if changed.count() >= PARALLEL_TILES {
        let rows = cells.par_chunks_mut(row_bytes).zip(flags.par_chunks_mut(changed.pitch));
        rows.enumerate().with_min_len(4).for_each(work);
    } else {
        cells.chunks_mut(row_bytes).zip(flags.chunks_mut(changed.pitch)).enumerate().for_each(work);
    }
    grid.swap();
}

/// One row of tiles.
struct TileRow<'a> {
    layout: GridLayout,
    stencil: &'a Stencil,
    /// The first row of cells.
    top: usize,
    /// The grid's present cells, from the row above `top` on.
    now: &'a [u8],
}

impl TileRow<'_> {
    /// Writes the next turn of the awake tiles over `cells`, and sets their `flags`. `changed` has
    /// three rows of flags, with this row's in the middle.
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, changed: &[u8], cells: &mut [u8], flags: &mut [u8]) {
        if changed.iter().fold(0, |any, flag| any | flag) == 0 {
            return;
        }
        let pitch = self.layout.pitch;
        let tiles = flags.len();
        let rows = ROWS.min(self.layout.size.height as usize - self.top);
        let column = |x: usize| changed[x] | changed[tiles + x] | changed[2 * tiles + x];
        let mut left = column(0);
        let mut middle = column(1);
        for (tile, flag) in flags[1..tiles - 1].iter_mut().enumerate() {
            let right = column(tile + 2);
            let is_awake = left | middle | right != 0;
            (left, middle) = (middle, right);
            if !is_awake {
                continue;
            }
            let count = RUN.min(self.layout.size.width as usize - tile * RUN);
            for y in 0..rows {
                let start = y * pitch + tile * RUN;
                let next = self.stencil.next(simd, &self.now[start..], pitch, count);
                let old = &mut cells[start + 1..];
                // A whole run has a fixed length, which the compiler turns into one vector.
                if count == RUN {
                    *flag |= u8::from(old[..RUN] != next);
                    old[..RUN].copy_from_slice(&next);
                } else {
                    *flag |= u8::from(old[..count] != next[..count]);
                    old[..count].copy_from_slice(&next[..count]);
                }
            }
        }
    }
}
