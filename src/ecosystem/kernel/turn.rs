//! One turn over the flat array, block by block.
//!
//! A block is skipped while neither it nor a block that it touches changed in the turn before.
//! Late in a run that is most of them. A skipped block needs no copying, since the buffer that is
//! written to holds it already.
//!
//! Under `NEAREST`, a block *changes* if it differs from two turns before, which is what that
//! buffer holds. So a block with period 2 is skipped too, and a turn without a change is a repeat.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::lanes::Lanes;
use super::links::{ALONE, COUNT_SHIFT, Links};

/// The places in a block, which is the unit that is stepped or skipped.
pub const BLOCK: usize = 512;
/// Below this many cells, waking another thread for every turn costs more than it saves.
pub const PARALLEL_CELLS: usize = 1 << 17;
/// The most blocks that a thread takes at a time.
const MAX_BLOCKS_PER_TASK: usize = 1024;

/// Everything that one turn reads.
pub struct Turn<'a, L: Lanes, const DIAGONALS: bool, const NEAREST: bool> {
    /// The lives, with a margin of a row and a place before and after them.
    pub now: &'a [L::Life],
    pub links: &'a Links,
    /// For each block, whether the turn before changed it.
    pub changed: &'a [bool],
    /// What the stamps of the places that change are set to.
    pub stamp: u8,
}

impl<L: Lanes, const DIAGONALS: bool, const NEAREST: bool> Turn<'_, L, DIAGONALS, NEAREST> {
    /// Works the next lives out into `out`, and notes in `changing` which blocks change. `stamps`
    /// has an entry for each place, or none if nobody watches.
    pub fn take(
        &self,
        level: Level,
        out: &mut [L::Life],
        changing: &mut [bool],
        stamps: &mut [u8],
    ) {
        if out.len() < PARALLEL_CELLS {
            self.step_blocks_at(level, 0, out, changing, stamps);
        } else {
            let per_thread = changing.len().div_ceil(rayon::current_num_threads());
            let blocks = per_thread.min(MAX_BLOCKS_PER_TASK);
            let mut stamps: Vec<&mut [u8]> = stamps.chunks_mut(blocks * BLOCK).collect();
            stamps.resize_with(changing.len().div_ceil(blocks), Default::default);
            let tasks = out.par_chunks_mut(blocks * BLOCK).zip(changing.par_chunks_mut(blocks));
            tasks.zip(stamps).enumerate().for_each(|(task, ((out, changing), stamps))| {
                self.step_blocks_at(level, task * blocks, out, changing, stamps);
            });
        }
        // Stepping has left in each ghost the life to compare with, as in any cell without links.
        let now = &self.now[self.links.stride() + 1..];
        for &(ghost, source) in &self.links.ghosts {
            let ghost = ghost as usize;
            let life = out[source as usize];
            changing[ghost / BLOCK] |= life != if NEAREST { out[ghost] } else { now[ghost] };
            out[ghost] = life;
        }
    }

    fn step_blocks_at(
        &self,
        level: Level,
        first: usize,
        out: &mut [L::Life],
        changing: &mut [bool],
        stamps: &mut [u8],
    ) {
        dispatch!(level, _simd => self.step_blocks(first, out, changing, stamps));
    }

    /// Steps the blocks from `first` on, unless they can be skipped.
    #[inline(always)]
    fn step_blocks(
        &self,
        first: usize,
        out: &mut [L::Life],
        changing: &mut [bool],
        stamps: &mut [u8],
    ) {
        let stride = self.links.stride();
        let reach = usize::from(DIAGONALS);
        // How many blocks away a cell's neighbours can lie, in its own row and in the next.
        let nearest = (stride - reach) / BLOCK;
        let distances = [0, 1, nearest, (stride + reach).div_ceil(BLOCK), nearest + 1];
        let distances = &distances[..4 + reach];
        let mut spare = [L::to_lane(0); BLOCK];
        for (index, (out, changing)) in out.chunks_mut(BLOCK).zip(changing).enumerate() {
            let block = first + index;
            let changed = |block: usize| self.changed.get(block) == Some(&true);
            *changing = distances
                .iter()
                .any(|&apart| changed(block + apart) || changed(block.wrapping_sub(apart)));
            if !*changing {
                continue;
            }
            let earlier = if NEAREST {
                spare[..out.len()].copy_from_slice(out);
                &spare[..out.len()]
            } else {
                &self.now[block * BLOCK + stride + 1..][..out.len()]
            };
            self.step_cells(block * BLOCK, out);
            *changing =
                bytemuck::cast_slice::<_, u8>(out) != bytemuck::cast_slice::<_, u8>(earlier);
            if *changing && let Some(stamps) = stamps.get_mut(index * BLOCK..) {
                for (stamp, (new, old)) in stamps.iter_mut().zip(out.iter().zip(earlier)) {
                    *stamp = (*stamp).max(u8::from(new != old) * self.stamp);
                }
            }
        }
    }

    /// Steps the places from `start` on into `out`.
    #[inline(always)]
    fn step_cells(&self, start: usize, out: &mut [L::Life]) {
        let places = out.len();
        let stride = self.links.stride();
        let from = |x: usize, y: usize| &self.now[start + y * stride + x..][..places];
        let [above_left, above, above_right] = [from(0, 0), from(1, 0), from(2, 0)];
        let [left, own, right] = [from(0, 1), from(1, 1), from(2, 1)];
        let [below_left, below, below_right] = [from(0, 2), from(1, 2), from(2, 2)];
        let sides = &self.links.sides[start..][..places];
        let corners = if DIAGONALS { &self.links.corners[start..][..places] } else { sides };
        let reciprocals = &self.links.reciprocals[start..][..places];
        for i in 0..places {
            let count = sides[i] >> COUNT_SHIFT;
            let mut sum = L::begin(own[i], if NEAREST { count / 2 } else { 0 });
            sum = L::add(sum, [above[i], left[i], right[i], below[i]], sides[i]);
            if DIAGONALS {
                let lives = [above_left[i], above_right[i], below_left[i], below_right[i]];
                sum = L::add(sum, lives, corners[i]);
            }
            let mean = L::divide::<DIAGONALS>(sum, count, reciprocals[i]);
            // A ghost keeps its life of two turns before, so that it does not seem to change.
            let kept = out[i];
            out[i] = if NEAREST && sides[i] == ALONE { kept } else { mean };
        }
    }
}
