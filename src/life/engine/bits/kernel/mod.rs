//! Steps a bounded board.
//!
//! The logic takes a few dozen instructions for a vector of cells, which is faster than memory can
//! deliver them. So the board is not swept once a turn. A *pass* takes it `depth` turns on while
//! reading and writing it once: a strip of rows is copied into a small window, stepped `depth` times
//! there, and copied out.
//!
//! A row can be stepped only when the row below it has been, so each turn's strip lies one row
//! higher than the last. That slant makes the strips fit together with nothing worked out twice.
//! The two rows that a turn needs from the strip before are still there, because the turns that
//! followed in the same buffer stopped short of them.
//!
//! Two threads share a band of rows. One comes from the top and one from the bottom, with the rule
//! turned upside down, and they stop where they meet: so a slow core holds nobody up. Each starts
//! `depth` rows early and ends as many late instead of reading the other's rows, so the result
//! cannot depend on them. Strips far from life are skipped.
//!
//! In the window every row has a guard word on each side. Left and right neighbours then come from
//! two unaligned loads, and wrapping is only a matter of copying two bits a row into the guards.
//! The inner loop walks down a column of vectors and keeps the sums of the last two rows in
//! registers.

mod band;
mod strip;

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use self::band::{Band, BandWalk};
use super::compiled_rule::{CompiledRule, RulePhase};
use crate::error::{Result, reserve};
use crate::life::engine::{Engine, Turns};
use crate::life::{Board, Edges, Life};
use crate::support::progress::Progress;
use crate::support::threads;

/// With so few rows, both buffers of a strip 4,096 cells wide stay in a first-level cache of 32
/// KiB.
const STRIP_ROWS: usize = 24;
/// The slant of a pass must fit the second-level cache, which limits the depth on very wide boards.
const SLANT_WORDS: usize = 1 << 14;
/// Below this many words stepped in a pass, waking another thread costs more than it saves.
const PARALLEL_WORDS: usize = 1 << 17;

/// The engine for two-state rules within dead or wrapped edges, on which other engines build.
pub struct BitKernel {
    pub(super) rule: CompiledRule,
    pub(super) level: Level,
    /// The words of an earlier turn, to be written over by the next pass.
    spare: Vec<u64>,
    /// The windows for the two threads of each band.
    scratch: Vec<[Vec<u64>; 2]>,
}

/// One reading and writing of the board, which takes it `depth` turns on.
#[derive(Clone, Copy)]
struct KernelPass<'a> {
    board: &'a Board,
    phase: RulePhase<'a>,
    wraps: bool,
    depth: usize,
}

impl Engine for BitKernel {
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        let wraps = life.edges() == Edges::Wrap;
        self.advance_board(life.board_mut(), wraps, turns, progress)
    }
}

impl BitKernel {
    /// The most turns in one pass. A step can be cancelled only between passes.
    pub const MAX_DEPTH: usize = 32;

    pub fn new(rule: CompiledRule, level: Level) -> Self {
        Self { rule, level, spare: Vec::new(), scratch: Vec::new() }
    }

    /// Takes a board from turn `turns.start` to turn `turns.end`, as a torus if it `wraps`.
    pub fn advance_board(
        &mut self,
        board: &mut Board,
        wraps: bool,
        mut turns: Turns,
        progress: &Progress,
    ) -> Result<()> {
        let height = board.size().height as usize;
        let deepest = (height / 4).min(SLANT_WORDS / board.stride()).clamp(1, Self::MAX_DEPTH);
        let first_turns = (turns.end - turns.start).min(Self::MAX_DEPTH as u64) as usize;
        threads::within_pool_if(board.words().len() * first_turns >= PARALLEL_WORDS, || {
            while !turns.is_empty() {
                progress.check()?;
                let depth = (turns.end - turns.start).min(deepest as u64);
                self.take_pass(board, wraps, turns.start, depth as usize)?;
                turns.start += depth;
            }
            Ok(())
        })
    }

    /// Takes the board `depth` turns on from `turn`, in one pass over its rows. Threads share the
    /// work if there is enough.
    fn take_pass(&mut self, board: &mut Board, wraps: bool, turn: u64, depth: usize) -> Result<()> {
        let stride = board.stride();
        let height = board.size().height as usize;
        let words = board.words().len();
        let is_small = words * depth < PARALLEL_WORDS;
        let threads = if is_small { 1 } else { rayon::current_num_threads().min(height) };
        let mut next = std::mem::take(&mut self.spare);
        let missing = words.saturating_sub(next.len());
        reserve(&mut next, missing)?;
        next.resize(words, 0);
        self.scratch.resize_with(threads.div_ceil(2).max(self.scratch.len()), Default::default);

        let pass = KernelPass { board, phase: self.rule.at_turn(turn), wraps, depth };
        let work = |walk: BandWalk, scratch: &mut Vec<u64>| {
            dispatch!(self.level, simd => pass.step_rows(simd, walk, scratch));
        };
        if threads == 1 {
            work(Band::new(0, &mut next, stride).downwards(), &mut self.scratch[0][0]);
        } else {
            let rows = 2 * height.div_ceil(threads);
            let bands = next.par_chunks_mut(rows * stride).zip(&mut self.scratch).enumerate();
            bands.for_each(|(index, (out, [upper, lower]))| {
                let band = Band::new(index * rows, out, stride);
                rayon::join(|| work(band.downwards(), upper), || work(band.upwards(), lower));
            });
        }
        self.spare = board.replace_words(next);
        Ok(())
    }
}

impl KernelPass<'_> {
    /// Fills the rows that `walk` can claim with their cells `depth` turns later.
    ///
    /// Rows are counted here in the direction of the walk, from `depth` before its first.
    /// Turn `t` is written to buffer `t % 2`.
    #[inline(always)]
    fn step_rows<S: Simd>(self, simd: S, walk: BandWalk, scratch: &mut Vec<u64>) {
        let Self { board, depth, wraps, .. } = self;
        let stride = board.stride();
        let guard = S::u64s::LEN;
        let height = board.size().height as usize;
        let pitch = stride.next_multiple_of(guard) + 2 * guard;
        let rows = walk.rows() + 2 * depth;
        let top = walk.rows_behind(height);
        let half = pitch * rows.min(STRIP_ROWS + depth + 1);
        // Eight more words let the buffers begin at a cache line.
        scratch.clear();
        scratch.resize(2 * half + 8, 0);
        let aligned = scratch.as_ptr().align_offset(64).min(8);
        let (even, odd) = scratch[aligned..][..2 * half].split_at_mut(half);
        // Rows beyond a dead edge stay empty and are never stepped.
        let real =
            if wraps { 0..rows } else { depth.saturating_sub(top)..rows.min(height + depth - top) };
        let needs_guards = wraps || !(board.size().width as usize).is_multiple_of(64 * guard);

        // The window begins at row `base`. Nothing is alive in it once row `quiet` is reached.
        let mut base = 0;
        let mut quiet = if self.phase.rule.fills_empty_space { usize::MAX } else { 0 };
        let mut source = (top + real.start + height - depth % height) % height;
        for first in (0..rows).step_by(STRIP_ROWS) {
            let mut end = rows.min(first + STRIP_ROWS);
            let kept = first.saturating_sub(depth + 1);
            // The first `2 * depth` rows only fill the slant.
            let wanted = end.saturating_sub(first.max(2 * depth));
            let Some(mut claimed) = walk.claim(wanted) else { return };
            end -= wanted - claimed.len();
            if first < quiet {
                even.copy_within((kept - base) * pitch..(first - base) * pitch, 0);
                odd.copy_within((kept - base) * pitch..(first - base) * pitch, 0);
            }
            base = kept;
            let words = |rows: Range<usize>| (rows.start - base) * pitch..(rows.end - base) * pitch;
            for y in first..end {
                if real.contains(&y) {
                    let row = board.row(walk.board_row(source, height));
                    source = if source + 1 == height { 0 } else { source + 1 };
                    even[words(y..y + 1)][guard..][..stride].copy_from_slice(row);
                    if row.iter().any(|&word| word != 0) {
                        // By then a whole window of empty rows has been stepped, which has emptied
                        // both buffers.
                        quiet = quiet.max(y + 2 * (depth + 1 + STRIP_ROWS));
                    }
                } else {
                    even[words(y..y + 1)].fill(0);
                    odd[words(y..y + 1)].fill(0);
                }
            }

            // The rows of this strip that can be taken so many turns on.
            let slanted =
                |turn: usize| first.saturating_sub(turn).max(turn)..end.saturating_sub(turn);
            let mut now = &mut *even;
            let mut next = &mut *odd;
            let turns_to_step = if first < quiet { 0..depth + 1 } else { 0..0 };
            for turn in turns_to_step {
                let strip = slanted(turn).start.max(real.start)..slanted(turn).end.min(real.end);
                if turn > 0 {
                    if !strip.is_empty() {
                        let phase = self.phase.after(turn as u64 - 1);
                        let source = &now[words(strip.start - 1..strip.end + 1)];
                        let target = &mut next[words(strip.clone())];
                        strip::step(simd, phase, walk.is_upside_down(), source, target, pitch);
                    }
                    std::mem::swap(&mut now, &mut next);
                }
                if needs_guards && !strip.is_empty() {
                    self.set_guards(&mut now[words(strip)], pitch, guard);
                }
            }
            for (y, out) in slanted(depth).zip(std::iter::from_fn(|| walk.next_of(&mut claimed))) {
                out.copy_from_slice(&now[words(y..y + 1)][guard..][..stride]);
                out[stride - 1] &= board.last_word_mask();
            }
        }
    }

    /// Sets the cell before each row's first and the one after its last. Bits further out never
    /// reach a real cell.
    #[inline(always)]
    fn set_guards(self, rows: &mut [u64], pitch: usize, guard: usize) {
        let width = self.board.size().width as usize;
        let wrap_mask = u64::from(self.wraps);
        for row in rows.chunks_exact_mut(pitch) {
            let first = row[guard] & wrap_mask;
            let last = (row[guard + (width - 1) / 64] >> ((width - 1) % 64)) & wrap_mask;
            row[guard - 1] = last << 63;
            let after = &mut row[guard + width / 64];
            *after = (*after & ((1 << (width % 64)) - 1)) | (first << (width % 64));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::geometry::{Rect, pos, size};
    use crate::life::{Patch, Rule};
    use crate::support::simd::all_levels;
    use crate::test_support::{naive_life, soup};

    fn stepped(start: &Board, rule: Rule, wraps: bool, turns: u64) -> Board {
        let mut kernel = BitKernel::new(CompiledRule::of([rule.table(); 2]), Level::new());
        let progress = Progress::default();
        // The kernel is used first, so that whatever an earlier board leaves in it would show.
        kernel.advance_board(&mut soup(size(700, 90), 1), true, 0..3, &progress).unwrap();
        let mut board = start.clone();
        kernel.advance_board(&mut board, wraps, 0..turns, &progress).unwrap();
        board
    }

    #[test]
    fn skipping_empty_strips_changes_nothing() {
        for (gap, wraps) in (60..260).step_by(13).flat_map(|gap| [(gap, false), (gap, true)]) {
            let mut start = soup(size(70, 400), gap);
            start.fill(Rect::new(pos(0, 40), size(70, gap)), false);
            start.fill(Rect::new(pos(0, 50 + gap as i64), size(70, 400)), false);
            // Under this rule life spreads a row every turn, as fast as anything can.
            let rule = "B12/S1".parse().unwrap();
            let expected = (0..35).fold(start.clone(), |board, _| naive_life(&board, rule, wraps));
            assert!(stepped(&start, rule, wraps, 35) == expected, "{gap} {wraps}");
        }
    }

    #[test]
    fn the_loop_of_every_rule_of_three_numbers_is_right_on_every_instruction_set() {
        let start = soup(size(300, 31), 1);
        let patch_at = |at| Patch::from_fn(|step| start.get(at + step));
        let patches = HashSet::<_>::from_iter(start.area().grown(-1).cells().map(patch_at));
        assert_eq!(patches.len(), 512);
        let ranges = (0..=8).flat_map(|y| (y..=8).map(move |z| (y, z)));
        for (x, (y, z)) in ranges.flat_map(|range| (0..=8).map(move |x| (x, range))) {
            let rule: Rule = format!("{x},{y},{z}").parse().unwrap();
            let expected = naive_life(&start, rule, true);
            for level in all_levels() {
                let mut kernel = BitKernel::new(CompiledRule::of([rule.table(); 2]), level);
                let mut board = start.clone();
                kernel.advance_board(&mut board, true, 0..1, &Progress::default()).unwrap();
                assert!(board == expected, "{x},{y},{z} on {level:?}");
            }
        }
    }

    #[test]
    fn two_walks_may_meet_anywhere() {
        let start = soup(size(130, 100), 3);
        let stride = start.stride();
        for (wraps, rule) in
            [(false, "Life"), (true, "Life"), (false, "B03/S23"), (true, "B2/S34H")]
        {
            let rule: Rule = rule.parse().unwrap();
            let compiled = CompiledRule::of([rule.table(); 2]);
            let expected = (0..13).fold(start.clone(), |board, _| naive_life(&board, rule, wraps));
            let pass = KernelPass { board: &start, phase: compiled.at_turn(0), wraps, depth: 13 };
            // The other walk only claims its rows, which fixes where the two meet.
            for (taken, upwards) in (0..90).flat_map(|taken| [(taken, false), (taken, true)]) {
                let mut out = vec![0; 90 * stride];
                let band = Band::new(10, &mut out, stride);
                let [walk, other] = if upwards {
                    [band.upwards(), band.downwards()]
                } else {
                    [band.downwards(), band.upwards()]
                };
                other.claim(taken);
                dispatch!(Level::new(), simd => pass.step_rows(simd, walk, &mut Vec::new()));
                let filled =
                    if upwards { taken * stride..90 * stride } else { 0..(90 - taken) * stride };
                let wanted = &expected.words()[10 * stride..][filled.clone()];
                assert!(out[filled] == *wanted, "{taken} {upwards} {wraps}");
            }
        }
    }

    #[test]
    fn strips_and_threads_leave_no_seams() {
        let mut start = soup(size(4100, 700), 7);
        start.fill(Rect::new(pos(0, 90), size(4100, 330)), false);
        for wraps in [false, true] {
            let expected =
                (0..3).fold(start.clone(), |board, _| naive_life(&board, Rule::CONWAY, wraps));
            let after = |board: &Board, turns| stepped(board, Rule::CONWAY, wraps, turns);
            let singly = (0..40).fold(start.clone(), |board, _| after(&board, 1));
            for threads in [1, 2, 5] {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                assert!(pool.install(|| after(&start, 3)) == expected);
                assert!(pool.install(|| after(&start, 40)) == singly);
            }
        }
    }
}
