//! Steps a grid, leaving out the tiles where nothing goes on.
//!
//! A turn is written over the one before last. If that changes nothing in a tile or in the eight
//! around it, the next turn there would be just what the other buffer holds already. So still lifes
//! and blinkers cost nothing.

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::grid::{Grid, Shape};
use super::stencil::{RUN, Stencil};
use crate::error::Result;
use crate::geometry::pos;
use crate::support::progress::Progress;
use crate::support::threads;

/// A tile is one run wide.
const ROWS: usize = 8;
/// Fewer awake tiles than this are not worth another thread.
const PARALLEL_TILES: usize = 512;

/// A byte for each tile, inside a ring of them.
struct Marks {
    marks: Vec<u8>,
    pitch: usize,
}

impl Marks {
    fn new(shape: Shape, mark: u8) -> Self {
        let pitch = (shape.size.width as usize).div_ceil(RUN) + 2;
        Self { marks: vec![mark; pitch * ((shape.size.height as usize).div_ceil(ROWS) + 2)], pitch }
    }

    /// The tiles that differ from empty space.
    fn of_occupied(grid: &Grid) -> Self {
        let mut occupied = Self::new(grid.shape, 0);
        for y in 0..grid.shape.size.height as usize {
            let runs = grid.now[grid.shape.index(pos(0, y as i64))..].as_chunks::<RUN>().0;
            let marks =
                &mut occupied.marks[(y / ROWS + 1) * occupied.pitch + 1..][..occupied.pitch - 2];
            marks.iter_mut().zip(runs).for_each(|(mark, run)| *mark |= u8::from(*run != [0; RUN]));
        }
        occupied
    }

    /// Where edges are joined, a change beside any of them is taken to be beyond all of them.
    fn carry_across_edges(&mut self) {
        let (pitch, rows) = (self.pitch, self.marks.len() / self.pitch);
        let ring = |inset: usize| {
            let level = (inset..pitch - inset)
                .flat_map(move |x| [inset * pitch + x, (rows - 1 - inset) * pitch + x]);
            level.chain(
                (inset..rows - inset)
                    .flat_map(move |y| [y * pitch + inset, y * pitch + pitch - 1 - inset]),
            )
        };
        let any = ring(1).fold(0, |any, index| any | self.marks[index]);
        ring(0).for_each(|index| self.marks[index] = any);
    }
}

pub fn advance(
    grid: &mut Grid,
    stencil: &Stencil,
    simd: Level,
    turns: u64,
    progress: &Progress,
) -> Result<()> {
    let shape = grid.shape;
    let mut changed =
        if stencil.rule().has_b0() { Marks::new(shape, 1) } else { Marks::of_occupied(grid) };
    // The turn before the first was taken for empty, which says nothing about the one after it.
    let mut next = Marks { marks: changed.marks.clone(), pitch: changed.pitch };
    let count = |marks: &Marks| marks.marks.iter().map(|&mark| usize::from(mark)).sum::<usize>();
    threads::within_pool_if(count(&changed) >= PARALLEL_TILES, || {
        for _ in 0..turns {
            progress.check()?;
            grid.fill_rim();
            if grid.is_joined() {
                changed.carry_across_edges();
            }
            let (now, pitch) = (&grid.now, changed.pitch);
            let work = |(row, (cells, marks)): (usize, (&mut [u8], &mut [u8]))| {
                let band =
                    Band { shape, stencil, top: row * ROWS, now: &now[row * ROWS * shape.pitch..] };
                dispatch!(simd, simd => band.step(simd, &changed.marks[row * pitch..][..3 * pitch], cells, marks));
            };
            let cells = &mut grid.before[shape.pitch..][..shape.size.height as usize * shape.pitch];
            if count(&changed) >= PARALLEL_TILES {
                let bands = cells
                    .par_chunks_mut(ROWS * shape.pitch)
                    .zip(next.marks[pitch..].par_chunks_mut(pitch));
                bands.enumerate().with_min_len(4).for_each(work);
            } else {
                cells
                    .chunks_mut(ROWS * shape.pitch)
                    .zip(next.marks[pitch..].chunks_mut(pitch))
                    .enumerate()
                    .for_each(work);
            }
            grid.swap();
            std::mem::swap(&mut changed, &mut next);
            next.marks.fill(0);
        }
        Ok(())
    })
}

/// One row of tiles.
struct Band<'a> {
    shape: Shape,
    stencil: &'a Stencil,
    top: usize,
    /// From the row above it on.
    now: &'a [u8],
}

impl Band<'_> {
    /// `changed` has three rows of marks, with this band's in the middle.
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, changed: &[u8], cells: &mut [u8], marks: &mut [u8]) {
        if changed.iter().fold(0, |any, mark| any | mark) == 0 {
            return;
        }
        let (pitch, tiles) = (self.shape.pitch, marks.len());
        let rows = ROWS.min(self.shape.size.height as usize - self.top);
        let column = |x: usize| changed[x] | changed[tiles + x] | changed[2 * tiles + x];
        let (mut left, mut middle) = (column(0), column(1));
        for (tile, mark) in marks[1..tiles - 1].iter_mut().enumerate() {
            let right = column(tile + 2);
            let is_awake = left | middle | right != 0;
            (left, middle) = (middle, right);
            if !is_awake {
                continue;
            }
            let count = RUN.min(self.shape.size.width as usize - tile * RUN);
            for y in 0..rows {
                let start = y * pitch + tile * RUN;
                let next = self.stencil.next(simd, &self.now[start..], pitch, count);
                let old = &mut cells[start + 1..];
                if count == RUN {
                    *mark |= u8::from(old[..RUN] != next);
                    old[..RUN].copy_from_slice(&next);
                } else {
                    *mark |= u8::from(old[..count] != next[..count]);
                    old[..count].copy_from_slice(&next[..count]);
                }
            }
        }
    }
}
