//! One turn over the flat array, block by block.
//!
//! A block is skipped while neither it nor a block that it touches changed in the turn before.
//! Late in a run that is most of them. A skipped block needs no copying, since the buffer that is
//! written to holds it already.
//!
//! Under `NEAREST`, a block *changes* if it differs from two turns before, which is what that
//! buffer holds. So a block with period 2 is skipped too, and a turn without a change is a repeat.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::band::Band;
use super::lanes::Lanes;
use super::links::{ALONE, BLOCK, COUNT_SHIFT, Links};

/// What one turn reads and writes of a [`Band`].
pub struct Turn<'a, L: Lanes, const DIAGONALS: bool, const NEAREST: bool> {
    /// The index of the band's first block.
    first: usize,
    now: &'a [L::Life],
    next: &'a mut [L::Life],
    links: &'a Links,
    /// For each block, whether the turn before changed it, and whether this turn does.
    changed: &'a [bool],
    changing: &'a mut [bool],
    stamps: &'a mut [u8],
    /// What the stamps of the places that change are set to.
    stamp: u8,
}

impl<'a, L: Lanes, const DIAGONALS: bool, const NEAREST: bool> Turn<'a, L, DIAGONALS, NEAREST> {
    /// Prepares the turn that follows so many `turns` of a batch.
    pub fn of(band: &'a mut Band<L>, links: &'a Links, turns: usize) -> Self {
        let Band { first, lives: [now, next], changed: [changed, changing], stamps } = band;
        let (now, next, changed, changing) = match turns % 2 {
            0 => (now, next, changed, changing),
            _ => (next, now, changing, changed),
        };
        Self { first: *first, now, next, links, changed, changing, stamps, stamp: turns as u8 + 1 }
    }

    /// Steps these blocks of the band, and returns whether any changes. The band must go on for
    /// [`Links::reach`] more blocks on both sides.
    pub fn take(self, level: Level, blocks: Range<usize>) -> bool {
        dispatch!(level, _simd => self.step_blocks(blocks))
    }

    /// Ends a turn of the whole board, and returns whether any ghost changes.
    pub fn copy_to_ghosts(self) -> bool {
        let margin = self.links.margin();
        let mut any_changes = false;
        for &(ghost, source) in &self.links.ghosts {
            let ghost = margin + ghost as usize;
            let life = self.next[margin + source as usize];
            // Stepping has left in each ghost the life to compare with, as in any cell without links.
            let changes = life != if NEAREST { self.next[ghost] } else { self.now[ghost] };
            self.changing[ghost / BLOCK] |= changes;
            self.next[ghost] = life;
            any_changes |= changes;
        }
        any_changes
    }

    #[inline(always)]
    fn step_blocks(self, blocks: Range<usize>) -> bool {
        let Self { first, now, next, links, changed, changing, stamps, stamp } = self;
        let (stride, margin) = (links.stride(), links.margin());
        let sideways = usize::from(DIAGONALS);
        // How many blocks away a cell's neighbours can lie, in its own row and in the next.
        let nearest = (stride - sideways) / BLOCK;
        let distances = [0, 1, nearest, (stride + sideways).div_ceil(BLOCK), nearest + 1];
        let distances = &distances[..4 + sideways];
        let mut spare = [L::to_lane(0); BLOCK];
        for block in blocks.clone() {
            changing[block] =
                distances.iter().any(|apart| changed[block + apart] || changed[block - apart]);
            if !changing[block] {
                continue;
            }
            let start = block * BLOCK;
            let place = first * BLOCK + start - margin;
            let out = &mut next[start..][..BLOCK.min(links.sides.len() - place)];
            let earlier = if NEAREST && !stamps.is_empty() {
                spare[..out.len()].copy_from_slice(out);
                &spare[..]
            } else {
                &now[start..]
            };
            changing[block] = Self::step_cells(links, place, &now[start - stride - 1..], out);
            if changing[block]
                && let Some(stamps) = stamps.get_mut(start..)
            {
                for (own, (new, old)) in stamps.iter_mut().zip(out.iter().zip(earlier)) {
                    *own = (*own).max(u8::from(new != old) * stamp);
                }
            }
        }
        changing[blocks].contains(&true)
    }

    /// Steps the places from `start` on into `out`, and returns whether any changes. `now` begins a row
    /// and a place earlier.
    #[inline(always)]
    fn step_cells(links: &Links, start: usize, now: &[L::Life], out: &mut [L::Life]) -> bool {
        let places = out.len();
        let stride = links.stride();
        let from = |x: usize, y: usize| &now[y * stride + x..][..places];
        let [above_left, above, above_right] = [from(0, 0), from(1, 0), from(2, 0)];
        let [left, own, right] = [from(0, 1), from(1, 1), from(2, 1)];
        let [below_left, below, below_right] = [from(0, 2), from(1, 2), from(2, 2)];
        let sides = &links.sides[start..][..places];
        let corners = if DIAGONALS { &links.corners[start..][..places] } else { sides };
        let reciprocals = &links.reciprocals[start..][..places];
        let mut differences = L::to_lane(0);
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
            differences = differences | (out[i] ^ if NEAREST { kept } else { own[i] });
        }
        differences != L::to_lane(0)
    }
}
