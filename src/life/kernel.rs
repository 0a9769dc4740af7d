//! Steps a bounded board.
//!
//! The logic takes about 25 vector instructions for 256 cells, which is faster than memory can deliver them. So the
//! board is not swept once a turn. A *pass* cuts it into bands of rows that fit the core's own cache, copies each band
//! to a scratch area with `depth` more rows above and below, and steps it `depth` times there. Each turn spoils one
//! more of the extra rows, and after the last exactly the band is left. Bands are independent, so threads share them
//! out and the result cannot depend on how many there are.
//!
//! In the scratch area every row has a guard word on each side. Left and right neighbours then come from two
//! unaligned loads, and wrapping is only a matter of copying two bits a row into the guards. The inner loop walks down
//! a column of vectors and keeps the sums of the last two rows in registers.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::logic::{AnyRule, Conway, Logic, RowSums};
use super::{Board, Rule};
use crate::error::{Result, reserve};
use crate::progress::Progress;

/// Two scratch areas of this size share a second-level cache of 512 KiB.
const BAND_BYTES: usize = 160 << 10;
const MAX_DEPTH: usize = 16;
/// Rows walked before moving one vector to the right, few enough to stay in the first-level cache.
const STRIP_ROWS: usize = 24;
/// Below this many words stepped in a pass, waking another thread costs more than it saves.
const PARALLEL_WORDS: usize = 1 << 17;

/// The buffers that stepping reuses.
#[derive(Default)]
pub struct Kernel {
    spare: Vec<u64>,
    scratch: Vec<Vec<u64>>,
}

#[derive(Clone, Copy)]
struct Pass<'a> {
    board: &'a Board,
    rule: Rule,
    wrap: bool,
    depth: usize,
    band_rows: usize,
}

impl Kernel {
    pub fn advance(
        &mut self,
        board: &mut Board,
        rule: Rule,
        wrap: bool,
        turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        self.advance_at(Level::new(), board, (rule, wrap), turns, progress)
    }

    fn advance_at(
        &mut self,
        level: Level,
        board: &mut Board,
        (rule, wrap): (Rule, bool),
        mut turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        let (stride, height, words) = (board.stride(), board.size().height as usize, board.words().len());
        let band_rows = (BAND_BYTES / 8 / (stride + 8)).max(1).min(height);
        while turns > 0 {
            progress.check()?;
            let depth = turns.min((band_rows / 5).clamp(1, MAX_DEPTH) as u64) as usize;
            let threads = if words * depth < PARALLEL_WORDS { 1 } else { rayon::current_num_threads().min(height) };
            let mut next = std::mem::take(&mut self.spare);
            let missing = words.saturating_sub(next.len());
            reserve(&mut next, missing)?;
            next.resize(words, 0);
            self.scratch.resize_with(threads.max(self.scratch.len()), Vec::new);

            let (pass, share) = (Pass { board, rule, wrap, depth, band_rows }, height.div_ceil(threads));
            let work = |(part, (out, scratch)): (usize, (&mut [u64], &mut Vec<u64>))| {
                dispatch!(level, simd => pass.step_rows(simd, part * share, out, scratch));
            };
            if threads == 1 {
                work((0, (&mut next, &mut self.scratch[0])));
            } else {
                next.par_chunks_mut(share * stride).zip(&mut self.scratch).enumerate().for_each(work);
            }
            self.spare = board.replace_words(next);
            turns -= depth as u64;
        }
        Ok(())
    }
}

impl Pass<'_> {
    /// Fills `out` with the rows from `top` on, `depth` turns later.
    #[inline(always)]
    fn step_rows<S: Simd>(self, simd: S, top: usize, out: &mut [u64], scratch: &mut Vec<u64>) {
        let (stride, lanes) = (self.board.stride(), S::u64s::LEN);
        let pitch = stride.next_multiple_of(lanes) + 2 * lanes;
        let half = pitch * (self.band_rows + 2 * self.depth);
        scratch.resize(2 * half + 8, 0);
        let aligned = scratch.as_ptr().align_offset(64).min(8);
        let (now, next) = scratch[aligned..][..2 * half].split_at_mut(half);
        for (band, out) in out.chunks_mut(self.band_rows * stride).enumerate() {
            let top = top + band * self.band_rows;
            if self.rule == Rule::CONWAY {
                self.step_band(simd, &Conway, top, out, [now, next], pitch);
            } else {
                self.step_band(simd, &AnyRule::new(self.rule, S::u64s::splat(simd, 0)), top, out, [now, next], pitch);
            }
        }
    }

    #[inline(always)]
    fn step_band<S: Simd>(
        self,
        simd: S,
        logic: &impl Logic<S::u64s>,
        top: usize,
        out: &mut [u64],
        [mut now, mut next]: [&mut [u64]; 2],
        pitch: usize,
    ) {
        let (stride, guard) = (self.board.stride(), S::u64s::LEN);
        let (height, rows) = (self.board.size().height as usize, out.len() / stride + 2 * self.depth);
        // Rows beyond a dead edge stay empty and are never stepped.
        let real =
            if self.wrap { 0..rows } else { self.depth.saturating_sub(top)..rows.min(height + self.depth - top) };
        let mut empty = !self.rule.has_b0();
        for (y, (row, other)) in now.chunks_exact_mut(pitch).zip(next.chunks_exact_mut(pitch)).take(rows).enumerate() {
            if real.contains(&y) {
                let source = self.board.row((top + y + height * self.depth - self.depth) % height);
                row[guard..][..stride].copy_from_slice(source);
                empty = empty && source.iter().fold(0, |any, word| any | word) == 0;
            } else {
                row.fill(0);
                other.fill(0);
            }
        }
        if empty {
            return out.fill(0);
        }
        for turn in 1..=self.depth {
            let exact = real.start.max(turn)..real.end.min(rows - turn);
            if self.wrap || turn <= 2 || !(self.board.size().width as usize).is_multiple_of(64 * guard) {
                self.set_guards(&mut now[(exact.start - 1) * pitch..(exact.end + 1) * pitch], pitch, guard);
            }
            step_once(simd, logic, now, next, pitch, exact);
            std::mem::swap(&mut now, &mut next);
        }
        for (out, row) in out.chunks_exact_mut(stride).zip(now.chunks_exact(pitch).skip(self.depth)) {
            out.copy_from_slice(&row[guard..][..stride]);
            out[stride - 1] &= self.board.last_word_mask();
        }
    }

    /// Sets the cell before each row's first and the one after its last. Bits further out never reach a real cell.
    #[inline(always)]
    fn set_guards(self, rows: &mut [u64], pitch: usize, guard: usize) {
        let (width, wrap) = (self.board.size().width as usize, u64::from(self.wrap));
        for row in rows.chunks_exact_mut(pitch) {
            let (first, last) = (row[guard] & wrap, row[guard + (width - 1) / 64] >> ((width - 1) % 64) & wrap);
            row[guard - 1] = last << 63;
            let after = &mut row[guard + width / 64];
            *after = *after & ((1 << (width % 64)) - 1) | first << (width % 64);
        }
    }
}

#[inline(always)]
fn step_once<S: Simd>(
    simd: S,
    logic: &impl Logic<S::u64s>,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
    rows: Range<usize>,
) {
    let lanes = S::u64s::LEN;
    for top in rows.clone().step_by(STRIP_ROWS) {
        let bottom = rows.end.min(top + STRIP_ROWS);
        let (first, rest) = now[(top - 1) * pitch..(bottom + 1) * pitch].split_at(pitch);
        let (second, rest) = rest.split_at(pitch);
        let strip = &mut next[top * pitch..bottom * pitch];
        for x in (lanes..pitch - lanes).step_by(lanes) {
            let (mut above, mut row) = (sums_at(simd, first, x), sums_at(simd, second, x));
            for (source, target) in rest.chunks_exact(pitch).zip(strip.chunks_exact_mut(pitch)) {
                let below = sums_at(simd, source, x);
                logic.next(above, row, below).store_slice(&mut target[x..x + lanes]);
                (above, row) = (row, below);
            }
        }
    }
}

#[inline(always)]
fn sums_at<S: Simd>(simd: S, row: &[u64], x: usize) -> RowSums<S::u64s> {
    let lanes = S::u64s::LEN;
    let words = &row[x - 1..][..lanes + 2];
    let (before, after) = (S::u64s::from_slice(simd, &words[..lanes]), S::u64s::from_slice(simd, &words[2..]));
    let cells = S::u64s::from_slice(simd, &words[1..=lanes]);
    RowSums::new(cells << 1 | before >> 63, cells, cells >> 1 | after << 63)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::size;
    use crate::testing::{any_rule, naive_life, seeded, soup};

    fn stepped(level: Level, start: &Board, rule: Rule, wrap: bool, turns: u64) -> Board {
        let (mut board, mut kernel) = (start.clone(), Kernel::default());
        // A used kernel, so that whatever an earlier board leaves in the buffers would show.
        kernel.advance_at(level, &mut soup(size(700, 90), 1), (rule, true), 3, &Progress::default()).unwrap();
        kernel.advance_at(level, &mut board, (rule, wrap), turns, &Progress::default()).unwrap();
        board
    }

    proptest! {
        #![proptest_config(seeded(96))]
        #[test]
        fn every_instruction_set_agrees_with_the_oracle(
            width in prop_oneof![1..70u64, Just(64), Just(128), Just(255), Just(256), Just(257), Just(512)],
            height in prop_oneof![1..6u64, 6..90u64], rule in any_rule(), wrap: bool, turns in 1..20u64, seed: u64,
        ) {
            let start = soup(size(width, height), seed);
            let expected = (0..turns).fold(start.clone(), |board, _| naive_life(&board, rule, wrap));
            for level in crate::simd::all_levels() {
                prop_assert_eq!(&stepped(level, &start, rule, wrap, turns), &expected);
            }
        }
    }

    #[test]
    fn bands_and_threads_leave_no_seams() {
        let mut start = soup(size(4100, 700), 7);
        start.fill(crate::geometry::Rect::at_origin(size(4100, 330)), false);
        for wrap in [false, true] {
            let expected = (0..3).fold(start.clone(), |board, _| naive_life(&board, Rule::CONWAY, wrap));
            let singly = (0..40).fold(start.clone(), |board, _| stepped(Level::new(), &board, Rule::CONWAY, wrap, 1));
            for threads in [1, 2, 5] {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                assert!(pool.install(|| stepped(Level::new(), &start, Rule::CONWAY, wrap, 3)) == expected);
                assert!(pool.install(|| stepped(Level::new(), &start, Rule::CONWAY, wrap, 40)) == singly);
            }
        }
    }
}
