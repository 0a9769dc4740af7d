//! Steps a bounded board.
//!
//! The logic takes 25 vector instructions for 256 cells, which is faster than memory can deliver
//! them. So the board is not swept once a turn. A *pass* takes it `depth` turns on while reading
//! and writing it once: a strip of rows is copied into a small window, stepped `depth` times there,
//! and copied out.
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

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::band::{Band, Sweep};
use super::board::Board;
use super::law::Turn;
use super::strip;
use crate::error::{Result, reserve};
use crate::support::progress::Progress;
use crate::support::threads;

/// Few enough that both buffers of a strip 4,096 cells wide stay in a first-level cache of 32 KiB.
const STRIP_ROWS: usize = 24;
const MAX_DEPTH: usize = 32;
/// The slant of a pass must fit the second-level cache, which limits the depth on very wide boards.
const SLANT_WORDS: usize = 1 << 14;
/// Below this many words stepped in a pass, waking another thread costs more than it saves.
const PARALLEL_WORDS: usize = 1 << 17;

/// The buffers that stepping reuses.
#[derive(Default)]
pub struct Kernel {
    spare: Vec<u64>,
    /// For the two threads of each band.
    scratch: Vec<[Vec<u64>; 2]>,
}

#[derive(Clone, Copy)]
struct Pass<'a> {
    board: &'a Board,
    turn: Turn<'a>,
    wrap: bool,
    depth: usize,
}

impl Kernel {
    pub fn advance(
        &mut self,
        board: &mut Board,
        turn: Turn,
        wrap: bool,
        turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        let parallel =
            board.words().len() as u64 * turns.min(MAX_DEPTH as u64) >= PARALLEL_WORDS as u64;
        threads::within_pool_if(parallel, || {
            self.advance_at(Level::new(), board, (turn, wrap), turns, progress)
        })
    }

    fn advance_at(
        &mut self,
        level: Level,
        board: &mut Board,
        (mut turn, wrap): (Turn, bool),
        mut turns: u64,
        progress: &Progress,
    ) -> Result<()> {
        let (stride, height, words) =
            (board.stride(), board.size().height as usize, board.words().len());
        let deepest = (height / 4).min(SLANT_WORDS / stride).clamp(1, MAX_DEPTH);
        while turns > 0 {
            progress.check()?;
            let depth = turns.min(deepest as u64) as usize;
            let threads = if words * depth < PARALLEL_WORDS {
                1
            } else {
                rayon::current_num_threads().min(height)
            };
            let mut next = std::mem::take(&mut self.spare);
            let missing = words.saturating_sub(next.len());
            reserve(&mut next, missing)?;
            next.resize(words, 0);
            self.scratch.resize_with(threads.div_ceil(2).max(self.scratch.len()), Default::default);

            let pass = Pass { board, turn, wrap, depth };
            let work = |sweep: Sweep, scratch: &mut Vec<u64>| {
                dispatch!(level, simd => pass.step_rows(simd, sweep, scratch));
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
            turn = turn.after(depth as u64);
            turns -= depth as u64;
        }
        Ok(())
    }
}

impl Pass<'_> {
    /// Fills the rows that `sweep` can claim with their cells `depth` turns later.
    ///
    /// Rows are counted here in the direction of the sweep, from `depth` before its first.
    /// Turn `t` is written to buffer `t % 2`.
    #[inline(always)]
    fn step_rows<S: Simd>(self, simd: S, sweep: Sweep, scratch: &mut Vec<u64>) {
        let Self { board, depth, wrap, .. } = self;
        let (stride, guard, height) = (board.stride(), S::u64s::LEN, board.size().height as usize);
        let (pitch, rows) = (stride.next_multiple_of(guard) + 2 * guard, sweep.rows() + 2 * depth);
        let top = sweep.rows_behind(height);
        let half = pitch * rows.min(STRIP_ROWS + depth + 1);
        scratch.clear();
        scratch.resize(2 * half + 8, 0);
        let aligned = scratch.as_ptr().align_offset(64).min(8);
        let (even, odd) = scratch[aligned..][..2 * half].split_at_mut(half);
        // Rows beyond a dead edge stay empty and are never stepped.
        let real =
            if wrap { 0..rows } else { depth.saturating_sub(top)..rows.min(height + depth - top) };
        let needs_guards = wrap || !(board.size().width as usize).is_multiple_of(64 * guard);

        // The window begins at row `base`. Nothing is alive in it once `quiet` is reached.
        let (mut base, mut quiet) =
            (0, if self.turn.law.fills_empty_space { usize::MAX } else { 0 });
        let mut source = (top + real.start + height - depth % height) % height;
        for first in (0..rows).step_by(STRIP_ROWS) {
            let (mut end, kept) = (rows.min(first + STRIP_ROWS), first.saturating_sub(depth + 1));
            // The first `2 * depth` rows only fill the slant.
            let wanted = end.saturating_sub(first.max(2 * depth));
            let Some(mut claimed) = sweep.claim(wanted) else { return };
            end -= wanted - claimed.len();
            if first < quiet {
                even.copy_within((kept - base) * pitch..(first - base) * pitch, 0);
                odd.copy_within((kept - base) * pitch..(first - base) * pitch, 0);
            }
            base = kept;
            let words = |rows: Range<usize>| (rows.start - base) * pitch..(rows.end - base) * pitch;
            for y in first..end {
                if real.contains(&y) {
                    let row = board.row(sweep.board_row(source, height));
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

            let slanted =
                |turn: usize| first.saturating_sub(turn).max(turn)..end.saturating_sub(turn);
            let (mut now, mut next) = (&mut *even, &mut *odd);
            for turn in (0..=depth).take_while(|_| first < quiet) {
                let strip = slanted(turn).start.max(real.start)..slanted(turn).end.min(real.end);
                if turn > 0 {
                    if !strip.is_empty() {
                        strip::step(
                            simd,
                            self.turn.after(turn as u64 - 1),
                            sweep.is_upside_down(),
                            &now[words(strip.start - 1..strip.end + 1)],
                            &mut next[words(strip.clone())],
                            pitch,
                        );
                    }
                    std::mem::swap(&mut now, &mut next);
                }
                if needs_guards && !strip.is_empty() {
                    self.set_guards(&mut now[words(strip)], pitch, guard);
                }
            }
            for (y, out) in slanted(depth).zip(std::iter::from_fn(|| sweep.next_of(&mut claimed))) {
                out.copy_from_slice(&now[words(y..y + 1)][guard..][..stride]);
                out[stride - 1] &= board.last_word_mask();
            }
        }
    }

    /// Sets the cell before each row's first and the one after its last. Bits further out never
    /// reach a real cell.
    #[inline(always)]
    fn set_guards(self, rows: &mut [u64], pitch: usize, guard: usize) {
        let (width, wrap) = (self.board.size().width as usize, u64::from(self.wrap));
        for row in rows.chunks_exact_mut(pitch) {
            let (first, last) =
                (row[guard] & wrap, (row[guard + (width - 1) / 64] >> ((width - 1) % 64)) & wrap);
            row[guard - 1] = last << 63;
            let after = &mut row[guard + width / 64];
            *after = *after & ((1 << (width % 64)) - 1) | (first << (width % 64));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::{Rect, pos, size};
    use crate::life::Rule;
    use crate::life::law::CompiledRule;
    use crate::test_support::{any_rule, naive_life, seeded, soup};

    fn stepped(level: Level, start: &Board, rule: Rule, wrap: bool, turns: u64) -> Board {
        let (mut board, mut kernel) = (start.clone(), Kernel::default());
        // A used kernel, so that whatever an earlier board leaves in the buffers would show.
        let law = CompiledRule::of([rule.table(); 2]);
        kernel
            .advance_at(
                level,
                &mut soup(size(700, 90), 1),
                (law.at_turn(0), true),
                3,
                &Progress::default(),
            )
            .unwrap();
        kernel
            .advance_at(level, &mut board, (law.at_turn(0), wrap), turns, &Progress::default())
            .unwrap();
        board
    }

    proptest! {
        #![proptest_config(seeded(96))]
        #[test]
        fn every_instruction_set_agrees_with_the_oracle(
            width in prop_oneof![1..70u64, Just(64), Just(128), Just(255), Just(256), Just(257), Just(512)],
            height in prop_oneof![1..6u64, 6..150u64], rule in any_rule(), wrap: bool, turns in 1..40u64, seed: u64,
        ) {
            let start = soup(size(width, height), seed);
            let expected = (0..turns).fold(start.clone(), |board, _| naive_life(&board, rule, wrap));
            for level in crate::support::simd::all_levels() {
                prop_assert_eq!(&stepped(level, &start, rule, wrap, turns), &expected);
            }
        }
    }

    #[test]
    fn skipping_empty_strips_changes_nothing() {
        for (gap, wrap) in (60..260).step_by(13).flat_map(|gap| [(gap, false), (gap, true)]) {
            let mut start = soup(size(70, 400), gap);
            start.fill(Rect::new(pos(0, 40), size(70, gap)), false);
            start.fill(Rect::new(pos(0, 50 + gap as i64), size(70, 400)), false);
            // Under this rule life spreads a row every turn, as fast as anything can.
            let rule = "B12/S1".parse().unwrap();
            let expected = (0..35).fold(start.clone(), |board, _| naive_life(&board, rule, wrap));
            assert!(stepped(Level::new(), &start, rule, wrap, 35) == expected, "{gap} {wrap}");
        }
    }

    #[test]
    fn two_sweeps_may_meet_anywhere() {
        let start = soup(size(130, 100), 3);
        let stride = start.stride();
        for (wrap, rule) in [(false, "Life"), (true, "Life"), (false, "B03/S23"), (true, "B2/S34H")]
        {
            let rule: Rule = rule.parse().unwrap();
            let law = CompiledRule::of([rule.table(); 2]);
            let expected = (0..13).fold(start.clone(), |board, _| naive_life(&board, rule, wrap));
            let pass = Pass { board: &start, turn: law.at_turn(0), wrap, depth: 13 };
            // The other sweep only claims its rows, which fixes where the two meet.
            for (taken, upwards) in (0..90).flat_map(|taken| [(taken, false), (taken, true)]) {
                let mut out = vec![0; 90 * stride];
                let band = Band::new(10, &mut out, stride);
                let [sweep, other] = if upwards {
                    [band.upwards(), band.downwards()]
                } else {
                    [band.downwards(), band.upwards()]
                };
                other.claim(taken);
                dispatch!(Level::new(), simd => pass.step_rows(simd, sweep, &mut Vec::new()));
                let filled =
                    if upwards { taken * stride..90 * stride } else { 0..(90 - taken) * stride };
                assert!(
                    out[filled.clone()] == expected.words()[10 * stride..][filled],
                    "{taken} {upwards} {wrap}"
                );
            }
        }
    }

    #[test]
    fn strips_and_threads_leave_no_seams() {
        let mut start = soup(size(4100, 700), 7);
        start.fill(Rect::new(pos(0, 90), size(4100, 330)), false);
        for wrap in [false, true] {
            let expected =
                (0..3).fold(start.clone(), |board, _| naive_life(&board, Rule::CONWAY, wrap));
            let singly = (0..40).fold(start.clone(), |board, _| {
                stepped(Level::new(), &board, Rule::CONWAY, wrap, 1)
            });
            for threads in [1, 2, 5] {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                assert!(
                    pool.install(|| stepped(Level::new(), &start, Rule::CONWAY, wrap, 3))
                        == expected
                );
                assert!(
                    pool.install(|| stepped(Level::new(), &start, Rule::CONWAY, wrap, 40))
                        == singly
                );
            }
        }
    }
}
