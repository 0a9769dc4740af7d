//! Runs a narrow world to its cycle. A row is one word, a vector holds four, and every turn is
//! kept, so that a repeat is found by looking back.

use fearless_simd::{Level, dispatch, prelude::*, u8x32, u64x4};

use super::board::low_bits;
use super::law::{CompiledRule, Form};
use super::logic::{ByCounts, Conway, Logic, Lookup, RowSums};
use super::{Board, Edges, Life};
use crate::geometry::Size;

/// A word also holds the column beyond each side.
const WIDEST: u64 = 62;
const TALLEST: u64 = 1024;
const MOST_WORDS: usize = 1 << 20;
/// Turns between two looks for a short cycle.
const STRETCH: usize = 16;

pub struct SmallWorlds {
    law: CompiledRule,
    wraps: bool,
}

pub struct SmallRun {
    /// Its start and its period, if the turn after the last is not new.
    pub cycle: Option<(u64, u64)>,
    /// At the last turn.
    pub population: u64,
}

impl SmallWorlds {
    /// For worlds of that rule, size and edges, if they suit.
    pub fn like(life: &Life) -> Option<Self> {
        let (rule, edges, size) = (life.rule, life.edges, life.area()?.size());
        let fits = size.width <= WIDEST && size.height <= TALLEST;
        (rule.is_plain() && matches!(edges, Edges::Dead | Edges::Wrap) && fits)
            .then(|| Self { law: CompiledRule::of([rule.table(); 2]), wraps: edges == Edges::Wrap })
    }

    /// It gives up if the history outgrows 8 MiB. `words` is only a buffer.
    pub fn run(&self, life: &Life, turns: u64, words: &mut Vec<u64>) -> Option<SmallRun> {
        let board = life.layers[0].board()?;
        let Size { width, height } = board.size();
        let mut history =
            History { words, width: width as u32, height: height as usize, wraps: self.wraps };
        history.begin(board);
        let end = usize::try_from(turns).ok()?.checked_add(1)?;
        let mut now = 0;
        let period = loop {
            let next = end.min(now + STRETCH);
            history.make_room(next)?;
            dispatch!(Level::new(), simd => history.extend(simd, &self.law, now..next));
            now = next;
            let reach = if now == end || now.is_power_of_two() { now } else { STRETCH / 2 };
            let period =
                (1..=reach).find(|&period| history.board(now - period) == history.board(now));
            if period.is_some() || now == end {
                break period;
            }
        };
        let cycle = period.map(|period| (history.first_return(period, now - period), period));
        let last = cycle.map_or(end - 1, |(start, period)| start + (end - 1 - start) % period);
        let population = history
            .board(last)
            .iter()
            .map(|row| u64::from((row & history.own()).count_ones()))
            .sum();
        Some(SmallRun {
            cycle: cycle.map(|(start, period)| (start as u64, period as u64)),
            population,
        })
    }
}

/// Each turn has the row beyond its top, its own rows, the row beyond its bottom, and rubbish up to
/// a whole vector.
struct History<'a> {
    words: &'a mut Vec<u64>,
    width: u32,
    height: usize,
    wraps: bool,
}

impl History<'_> {
    fn stride(&self) -> usize {
        self.height.next_multiple_of(4) + 2
    }

    fn own(&self) -> u64 {
        low_bits(self.width as usize) << 1
    }

    fn board(&self, turn: usize) -> &[u64] {
        &self.words[turn * self.stride() + 1..][..self.height]
    }

    fn make_room(&mut self, last_turn: usize) -> Option<()> {
        let length =
            Some((last_turn + 1) * self.stride()).filter(|&length| length <= MOST_WORDS)?;
        self.words.resize(length.max(self.words.len()), 0);
        Some(())
    }

    fn begin(&mut self, board: &Board) {
        self.make_room(0);
        for (row, &cells) in self.words[1..].iter_mut().zip(board.words()) {
            let beyond = (cells >> (self.width - 1)) | ((cells & 1) << (self.width + 1));
            *row = (cells << 1) | if self.wraps { beyond } else { 0 };
        }
        close(self.words, self.height, self.wraps);
    }

    /// The first turn that comes again after `period`, given a `known` one that does.
    fn first_return(&self, period: usize, mut known: usize) -> usize {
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

    #[inline(always)]
    fn extend<S: Simd>(&mut self, simd: S, law: &CompiledRule, turns: std::ops::Range<usize>) {
        match &law.form {
            Form::Conway => self.step(simd, Conway, turns),
            Form::Counts([counts, _]) => {
                self.step(simd, ByCounts::new(*counts, u64x4::splat(simd, 0)), turns)
            }
            Form::Lookup(tables) => {
                self.step(simd, Lookup::<S, u8x32<S>>::new(simd, &tables[0][0]), turns)
            }
        }
    }

    #[inline(always)]
    fn step<S: Simd>(
        &mut self,
        simd: S,
        logic: impl Logic<u64x4<S>>,
        turns: std::ops::Range<usize>,
    ) {
        let (stride, own) = (self.stride(), self.own());
        let [first, last] = if self.wraps { [2, 1 << self.width] } else { [0u64; 2] };
        for turn in turns {
            let (now, next) = self.words[turn * stride..].split_at_mut(stride);
            for (rows, out) in now.windows(6).step_by(4).zip(next[1..].chunks_exact_mut(4)) {
                let cells = logic.next(
                    sums(simd, &rows[..4]),
                    sums(simd, &rows[1..5]),
                    sums(simd, &rows[2..]),
                ) & own;
                out.copy_from_slice(&<[u64; 4]>::from(
                    cells | ((cells & last) >> self.width) | ((cells & first) << self.width),
                ));
            }
            close(next, self.height, self.wraps);
        }
    }
}

#[inline(always)]
fn close(rows: &mut [u64], height: usize, wraps: bool) {
    (rows[0], rows[height + 1]) = if wraps { (rows[height], rows[1]) } else { (0, 0) };
}

#[inline(always)]
fn sums<S: Simd>(simd: S, rows: &[u64]) -> RowSums<u64x4<S>> {
    let rows = u64x4::from_slice(simd, rows);
    RowSums::new(rows << 1, rows, rows >> 1)
}
