//! Runs a narrow world to its cycle. A row is one word, a vector holds four, and every turn is
//! kept, so that a repeat is found by looking back.

use std::ops::Range;

use fearless_simd::{dispatch, prelude::*, u8x32, u64x4};

use super::compiled_rule::{CompiledRule, LogicForm};
use super::kernel::BitKernel;
use super::logic::{ByCounts, Conway, Logic, Lookup, RowSums};
use crate::error::Result;
use crate::geometry::Size;
use crate::life::board::low_bits;
use crate::life::engine::{Engine, RunResult, Turns};
use crate::life::{Board, Edges, Life};
use crate::support::progress::Progress;

/// A word also holds the column beyond each side.
const MAX_WIDTH: u64 = 62;
const MAX_HEIGHT: u64 = 1024;
/// A run is given up if its history outgrows these 8 MiB.
const MAX_WORDS: usize = 1 << 20;
/// Turns between two looks for a short cycle.
const STRETCH: usize = 16;

/// The engine for two-state rules on small boards with dead or wrapped edges. It adds a quick way
/// to the end of a run, and leaves plain steps to the bounded kernel.
pub struct SmallWorlds {
    kernel: BitKernel,
    /// The buffer for a [`History`].
    words: Vec<u64>,
}

impl SmallWorlds {
    /// Whether a board of that size is small enough.
    pub fn fits(size: Size) -> bool {
        size.width <= MAX_WIDTH && size.height <= MAX_HEIGHT
    }

    pub fn new(kernel: BitKernel) -> Self {
        Self { kernel, words: Vec::new() }
    }
}

impl Engine for SmallWorlds {
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        self.kernel.advance(life, turns, progress)
    }

    fn run_to_end(&mut self, life: &Life, turns: u64) -> Option<RunResult> {
        let board = life.layers[0].board()?;
        let mut history = History::begin(&mut self.words, board, life.edges() == Edges::Wrap)?;
        let last = usize::try_from(turns).ok()?;
        let end = last.checked_add(1)?;
        let rule = &self.kernel.rule;
        let mut now = 0;
        let period = loop {
            let next = end.min(now + STRETCH);
            history.make_room(next)?;
            dispatch!(self.kernel.level, simd => history.extend(simd, rule, now..next));
            now = next;
            let longest = if now == end || now.is_power_of_two() { now } else { STRETCH / 2 };
            let period =
                (1..=longest).find(|&period| history.board(now - period) == history.board(now));
            if period.is_some() || now == end {
                break period;
            }
        };
        let cycle = period.map(|period| (history.cycle_start(period, now - period), period));
        let like_last = cycle.map_or(last, |(start, period)| start + (last - start) % period);
        let cycle = cycle.map(|(start, period)| (start as u64, period as u64));
        Some(RunResult { cycle, population: history.population(like_last) })
    }
}

/// Every turn of a run. Each has the row beyond its top, its own rows, the row beyond its bottom,
/// and unused words that pad the rows to a whole vector.
struct History<'a> {
    words: &'a mut Vec<u64>,
    width: u32,
    height: usize,
    wraps: bool,
}

impl<'a> History<'a> {
    /// Starts a history in `words`, with `board` as turn 0. Returns `None` if even one turn would
    /// take more than `MAX_WORDS`.
    fn begin(words: &'a mut Vec<u64>, board: &Board, wraps: bool) -> Option<Self> {
        let width = board.size().width as u32;
        let mut history = Self { words, width, height: board.size().height as usize, wraps };
        history.make_room(0)?;
        for (row, &cells) in history.words[1..].iter_mut().zip(board.words()) {
            let beyond = (cells >> (width - 1)) | ((cells & 1) << (width + 1));
            *row = (cells << 1) | if wraps { beyond } else { 0 };
        }
        set_outer_rows(history.words, history.height, wraps);
        Some(history)
    }

    /// Returns the number of words for each turn.
    fn stride(&self) -> usize {
        self.height.next_multiple_of(4) + 2
    }

    /// Returns the bits of a row that are the board's own cells.
    fn own_columns(&self) -> u64 {
        low_bits(self.width as usize) << 1
    }

    fn board(&self, turn: usize) -> &[u64] {
        &self.words[turn * self.stride() + 1..][..self.height]
    }

    fn population(&self, turn: usize) -> u64 {
        self.board(turn).iter().map(|row| u64::from((row & self.own_columns()).count_ones())).sum()
    }

    /// Makes room for the turns up to `last_turn`, or returns `None` if they would take too much.
    fn make_room(&mut self, last_turn: usize) -> Option<()> {
        let length = (last_turn + 1) * self.stride();
        if length > MAX_WORDS {
            return None;
        }
        self.words.resize(length.max(self.words.len()), 0);
        Some(())
    }

    /// Finds the first turn whose board comes again after `period`, given a `known` turn that does.
    fn cycle_start(&self, period: usize, mut known: usize) -> usize {
        let mut low = 0;
        while low < known {
            let middle = low.midpoint(known);
            if self.board(middle) == self.board(middle + period) {
                known = middle
            } else {
                low = middle + 1
            }
        }
        known
    }

    /// Works out the turn after each of `turns`.
    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, rule: &CompiledRule, turns: Range<usize>) {
        match &rule.form {
            LogicForm::Conway => self.extend_with(simd, Conway, turns),
            LogicForm::Counts([rule, _]) => {
                self.extend_with(simd, ByCounts::new(rule.polynomial, u64x4::splat(simd, 0)), turns)
            }
            LogicForm::Lookup(tables) => {
                self.extend_with(simd, Lookup::<S, u8x32<S>>::new(simd, &tables[0][0]), turns)
            }
        }
    }

    /// Writes the board after each of `turns`, for which there must already be room.
    #[inline(always)]
    fn extend_with<S: Simd>(
        &mut self,
        simd: S,
        logic: impl Logic<S, u64x4<S>>,
        turns: Range<usize>,
    ) {
        let stride = self.stride();
        let own = self.own_columns();
        // The columns that are copied beyond the opposite side.
        let [first, last] = if self.wraps { [2, 1 << self.width] } else { [0u64; 2] };
        for turn in turns {
            let (now, next) = self.words[turn * stride..].split_at_mut(stride);
            for (rows, out) in now.windows(6).step_by(4).zip(next[1..].chunks_exact_mut(4)) {
                let above = sums(simd, &rows[..4]);
                let below = sums(simd, &rows[2..]);
                let cells = logic.next(above, sums(simd, &rows[1..5]), below) & own;
                let beyond = ((cells & last) >> self.width) | ((cells & first) << self.width);
                out.copy_from_slice(&<[u64; 4]>::from(cells | beyond));
            }
            set_outer_rows(next, self.height, self.wraps);
        }
    }
}

/// Fills the row beyond the top and the row beyond the bottom.
#[inline(always)]
fn set_outer_rows(rows: &mut [u64], height: usize, wraps: bool) {
    (rows[0], rows[height + 1]) = if wraps { (rows[height], rows[1]) } else { (0, 0) };
}

#[inline(always)]
fn sums<S: Simd>(simd: S, rows: &[u64]) -> RowSums<u64x4<S>> {
    let rows = u64x4::from_slice(simd, rows);
    RowSums::new(rows << 1, rows, rows >> 1)
}
