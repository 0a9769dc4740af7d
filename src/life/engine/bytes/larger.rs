//! Steps a grid under a Larger than Life rule, with the running sums of a [`SumPlan`].
//!
//! Sums may wrap around: only their differences count. They start far enough outside the cells that
//! all before is zero.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::grid::{ByteGrid, GridLayout};
use super::taps::{MAX_SUMS, SumPlan};
use super::{GridKernel, GridPlacement};
use crate::error::Result;
use crate::geometry::{Rect, pos};
use crate::life::engine::Turns;
use crate::life::{Family, LargerThanLife, Rule};
use crate::support::progress::Progress;
use crate::support::threads;

/// Fewer cells are not worth another thread.
const PARALLEL_CELLS: u128 = 1 << 16;
/// How far the sums can move a tap.
const MAX_TAP_SHIFT: i64 = 2 * MAX_SUMS as i64;

/// A Larger than Life rule, with the cheapest way to count its neighbourhood.
pub struct LargerKernel {
    rule: &'static LargerThanLife,
    /// One plan, and a second if there are triangles that point the other way.
    plans: Vec<SumPlan>,
    /// The count of a cell whose neighbours are all in state 0.
    empty_count: i32,
}

/// For birth, then for survival: the counts with which a cell is in state 1 next, as the first and
/// the last of each stretch.
type LiveCounts = [Vec<(i32, i32)>; 2];

impl LargerKernel {
    /// Plans the sums for a rule, which must be a Larger than Life rule.
    pub fn of(rule: Rule) -> Self {
        let Family::Larger(larger) = rule.family() else { unreachable!("{rule} has no range") };
        let rule = larger.0;
        let ways: &[bool] = if rule.is_triangular() { &[false, true] } else { &[false] };
        let plans =
            ways.iter().map(|&is_flipped| SumPlan::of(rule.neighbours(is_flipped))).collect();
        Self { rule, plans, empty_count: rule.uniform_count(0) }
    }
}

impl GridKernel for LargerKernel {
    fn reach(&self) -> usize {
        self.rule.reach()
    }

    fn advance(
        &self,
        grid: &mut ByteGrid,
        placement: GridPlacement,
        level: Level,
        turns: Turns,
        progress: &Progress,
    ) -> Result<()> {
        let layout = grid.layout;
        let area = layout.area();
        let by_parity =
            [0, 1].map(|turn| self.rule.count_ranges(placement.is_endless.then_some(turn)));
        let steps_everywhere = grid.is_joined() || self.rule.has_b0() && !placement.is_endless;
        // The rectangles around the cells that are not in state 0, now and a turn before.
        let mut live = Some(area);
        let mut stale: Option<Rect> = None;
        threads::within_pool_if(layout.size.cell_count() >= PARALLEL_CELLS, || {
            for turn in turns {
                let source = match live {
                    _ if steps_everywhere => area.grown(layout.rim as i64),
                    Some(live) => live,
                    None => break,
                };
                let target =
                    source.grown(self.reach() as i64).intersection(area).unwrap_or_default();
                grid.fill_rim();
                if let Some(stale) = stale
                    && !target.covers(stale)
                {
                    for y in stale.top..stale.bottom {
                        let start = layout.index(pos(stale.left, y));
                        grid.before[start..][..stale.size().width as usize].fill(0);
                    }
                }
                let live_counts = &by_parity[(turn % 2) as usize];
                let now = &grid.now;
                let step = LargerTurn { kernel: self, now, layout, placement, source, live_counts };
                stale = live;
                live = step.share_out(&mut grid.before, target, level, progress);
                progress.check()?;
                grid.swap();
            }
            Ok(())
        })
    }
}

/// One turn, as all its threads see it.
struct LargerTurn<'a> {
    kernel: &'a LargerKernel,
    now: &'a [u8],
    layout: GridLayout,
    placement: GridPlacement,
    /// No cell outside this rectangle counts.
    source: Rect,
    live_counts: &'a LiveCounts,
}

impl LargerTurn<'_> {
    /// Fills `target` in `next`, and returns the rectangle around the cells there that are not in
    /// state 0.
    fn share_out(
        &self,
        next: &mut [u8],
        target: Rect,
        level: Level,
        progress: &Progress,
    ) -> Option<Rect> {
        let pitch = self.layout.pitch;
        let height = target.size().height as usize;
        let rows = &mut next[(target.top as usize + self.layout.rim) * pitch..][..height * pitch];
        let work = |top: usize, rows: &mut [u8]| {
            let top = target.top + top as i64;
            let band = Rect { top, bottom: top + (rows.len() / pitch) as i64, ..target };
            dispatch!(level, _simd => self.step_band(band, rows, progress))
        };
        if target.size().cell_count() < PARALLEL_CELLS {
            return work(0, rows);
        }
        let each = height.div_ceil(rayon::current_num_threads());
        rows.par_chunks_mut(each * pitch)
            .enumerate()
            .filter_map(|(band, rows)| work(band * each, rows))
            .reduce_with(Rect::union)
    }

    /// Fills `band`, which begins at the first of `rows`, and returns the rectangle around the
    /// cells there that are not in state 0.
    #[inline(always)]
    fn step_band(&self, band: Rect, rows: &mut [u8], progress: &Progress) -> Option<Rect> {
        let rule = self.kernel.rule;
        let across = rule.reach() as i64;
        let down = i64::from(rule.range());
        let source = Rect { top: self.source.top.max(band.top - down), ..self.source };
        let source_rows = source.top..source.bottom;
        // The columns for which sums are kept.
        let span = (source.left - across - MAX_TAP_SHIFT).min(band.left)
            ..(source.right + across + MAX_TAP_SHIFT).max(band.right);
        let width = (span.end - span.start) as usize;
        // A ring buffer holds the rows that the taps can reach, as what each cell adds to a count.
        let depth = (2 * down + MAX_TAP_SHIFT + 1) as usize;
        let source_width = source.size().width as usize;
        let mut ring = vec![0i8; depth * source_width];
        let mut sums: Vec<_> =
            self.kernel.plans.iter().map(|plan| RunningSums::new(plan, width)).collect();
        let mut matches = vec![0u8; band.size().width as usize];
        let mut live: Option<Rect> = None;
        let place = |y: i64| (y - source.top) as usize % depth * source_width;
        for y in (source.top - down).min(band.top)..band.bottom {
            if progress.check().is_err() {
                break;
            }
            if source_rows.contains(&(y + down)) {
                let cells =
                    &self.now[self.layout.index(pos(source.left, y + down))..][..source_width];
                weigh(rule, cells, &mut ring[place(y + down)..][..source_width]);
            }
            for sums in &mut sums {
                sums.counts.fill(0);
                for &(step, weight) in &sums.plan.taps {
                    if source_rows.contains(&(y + step.y)) {
                        let counts =
                            &mut sums.counts[(source.left - step.x - span.start) as usize..];
                        add_tap(counts, &ring[place(y + step.y)..][..source_width], weight);
                    }
                }
                sums.run();
            }
            if y < band.top {
                continue;
            }
            // Every other triangle takes its count from the second plan.
            if let [even, odd] = &mut sums[..] {
                let first = self.placement.corner + pos(span.start, y);
                let first_odd = ((first.x ^ first.y ^ 1) & 1) as usize;
                (first_odd..width).step_by(2).for_each(|x| even.counts[x] = odd.counts[x]);
            }
            let start = self.layout.index(pos(band.left, y));
            let band_start = (band.top as usize + self.layout.rim) * self.layout.pitch;
            let next = &mut rows[start - band_start..][..matches.len()];
            let counts = &sums[0].counts[(band.left - span.start) as usize..];
            self.decide(counts, &self.now[start..], &mut matches, next);
            if let Some(columns) = occupied(next) {
                let [left, right] = columns.map(|x| band.left + x as i64);
                let row = Rect { left, top: y, right, bottom: y + 1 };
                live = Some(live.map_or(row, |live| live.union(row)));
            }
        }
        live
    }

    /// Fills `next` from a row's counts and present states. `matches` is a buffer, which gets a bit
    /// for a count that gives birth and another for a count that lets a cell survive.
    #[inline(always)]
    fn decide(&self, counts: &[i32], now: &[u8], matches: &mut [u8], next: &mut [u8]) {
        matches.fill(0);
        for (state, stretches) in self.live_counts.iter().enumerate() {
            for &(first, last) in stretches {
                let length = last.wrapping_sub(first) as u32;
                let first = first.wrapping_sub(self.kernel.empty_count);
                for (matched, &count) in matches.iter_mut().zip(counts) {
                    *matched |= u8::from(count.wrapping_sub(first) as u32 <= length) << state;
                }
            }
        }
        let last = (self.kernel.rule.states() - 1) as u8;
        for ((next, &own), &matched) in next.iter_mut().zip(now).zip(&*matches) {
            let lives = (own == 0) & (matched & 1 != 0) | (own == 1) & (matched & 2 != 0);
            let older = if own == 0 || own == last { 0 } else { own.wrapping_add(1) };
            *next = if lives { 1 } else { older };
        }
    }
}

/// Fills `weights` with what each cell adds to a count, beyond what a cell in state 0 would.
#[inline(always)]
fn weigh(rule: &LargerThanLife, cells: &[u8], weights: &mut [i8]) {
    let pairs = weights.iter_mut().zip(cells);
    if rule.has_state_weights() {
        pairs.for_each(|(weight, &state)| {
            *weight = (rule.weight_of(state) - rule.weight_of(0)) as i8
        });
    } else {
        pairs.for_each(|(weight, &state)| *weight = i8::from(state == 1));
    }
}

/// Adds `weight` times each cell to the count at the same index, wrapping on overflow.
#[inline(always)]
fn add_tap(counts: &mut [i32], cells: &[i8], weight: i32) {
    let pairs = counts.iter_mut().zip(cells);
    match weight {
        1 => pairs.for_each(|(count, &cell)| *count = count.wrapping_add(cell.into())),
        -1 => pairs.for_each(|(count, &cell)| *count = count.wrapping_sub(cell.into())),
        _ => pairs.for_each(|(count, &cell)| {
            *count = count.wrapping_add(weight.wrapping_mul(cell.into()))
        }),
    }
}

/// Returns the start and the end of a stretch that holds all the cells that are not in state 0.
#[inline(always)]
fn occupied(row: &[u8]) -> Option<[usize; 2]> {
    const GRAIN: usize = 8;
    let has_cells = |cells: &[u8]| cells.iter().fold(0, |any, state| any | state) != 0;
    let first = row.chunks(GRAIN).position(has_cells)?;
    let last = row.chunks(GRAIN).rposition(has_cells)?;
    Some([first * GRAIN, (last * GRAIN + GRAIN).min(row.len())])
}

/// The sums of one plan, as they go down a band row by row.
struct RunningSums<'a> {
    plan: &'a SumPlan,
    counts: Vec<i32>,
    /// For each sum, its results of as many rows as its direction goes down, the earliest first.
    earlier: Vec<Vec<Vec<i32>>>,
}

impl<'a> RunningSums<'a> {
    fn new(plan: &'a SumPlan, width: usize) -> Self {
        let earlier =
            plan.sums.iter().map(|direction| vec![vec![0; width]; direction.y as usize]).collect();
        Self { plan, counts: vec![0; width], earlier }
    }

    /// Turns what the taps gave for a row into its counts.
    #[inline(always)]
    fn run(&mut self) {
        for (direction, earlier) in self.plan.sums.iter().zip(&mut self.earlier) {
            match (direction.x, earlier.first_mut()) {
                (1, None) => sum_along::<1>(&mut self.counts),
                (_, None) => sum_along::<2>(&mut self.counts),
                (x, Some(back)) => {
                    let pairs = self.counts[x.max(0) as usize..]
                        .iter_mut()
                        .zip(&back[(-x).max(0) as usize..]);
                    pairs.for_each(|(count, &back)| *count = count.wrapping_add(back));
                    back.copy_from_slice(&self.counts);
                    earlier.rotate_left(1);
                }
            }
        }
    }
}

/// Adds to each count the result `STEP` places before it.
#[inline(always)]
fn sum_along<const STEP: usize>(counts: &mut [i32]) {
    let mut totals = [0i32; STEP];
    for group in counts.as_chunks_mut::<STEP>().0 {
        for (total, count) in totals.iter_mut().zip(group) {
            *total = total.wrapping_add(*count);
            *count = *total;
        }
    }
}
