//! Steps a grid under a Larger than Life rule, with the running sums of a [`Plan`].
//!
//! Sums may wrap around: only their differences count. They start far enough outside the cells that
//! all before is zero.

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::grid::{Grid, Shape};
use super::taps::{MOST_SUMS, Plan};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::Larger;
use crate::support::progress::Progress;
use crate::support::threads;

/// Fewer cells are not worth another thread.
const PARALLEL_CELLS: u128 = 1 << 16;
/// How far the sums can move a tap.
const SLACK: i64 = 2 * MOST_SUMS as i64;

/// Where a grid lies.
#[derive(Clone, Copy)]
pub struct Setting {
    /// Its first cell's position as other programs number it, which says which way a triangle
    /// points.
    pub corner: Pos,
    pub is_endless: bool,
}

pub struct Counter {
    rule: &'static Larger,
    /// A second one is for triangles that point the other way.
    plans: Vec<Plan>,
    /// The count where all is in state 0.
    empty_count: i32,
}

/// Birth, then survival: the counts with which a cell is in state 1 next, as the first and the last
/// of each stretch.
type Fates = [Vec<(i32, i32)>; 2];

impl Counter {
    pub fn new(rule: &'static Larger) -> Self {
        let ways: &[bool] = if rule.is_triangular() { &[false, true] } else { &[false] };
        let plans = ways.iter().map(|&is_flipped| Plan::of(rule.neighbours(is_flipped))).collect();
        Self { rule, plans, empty_count: rule.uniform_count(0) }
    }

    pub fn advance(
        &self,
        grid: &mut Grid,
        setting: Setting,
        simd: Level,
        turns: Range<u64>,
        progress: &Progress,
    ) -> Result<()> {
        let shape = grid.shape;
        let fates = [0, 1].map(|turn| self.rule.fates(setting.is_endless.then_some(turn)));
        let is_everywhere = grid.is_joined() || self.rule.has_b0() && !setting.is_endless;
        // Around the cells that are not in state 0, in each buffer.
        let (mut live, mut stale) = (Some(shape.area()), None);
        threads::within_pool_if(shape.size.cells() >= PARALLEL_CELLS, || {
            for turn in turns {
                let Some(source) = live.or(is_everywhere.then_some(shape.area())) else { break };
                let source =
                    if is_everywhere { shape.area().grown(shape.rim as i64) } else { source };
                let target = source
                    .grown(self.rule.reach() as i64)
                    .intersection(shape.area())
                    .unwrap_or_default();
                grid.fill_rim();
                for Rect { left, top, right, bottom } in
                    stale.into_iter().filter(|&stale| !target.covers(stale))
                {
                    (top..bottom).for_each(|y| {
                        grid.before[shape.index(pos(left, y))..shape.index(pos(right, y))].fill(0)
                    });
                }
                let sweep = Sweep {
                    counter: self,
                    now: &grid.now,
                    shape,
                    setting,
                    source,
                    fates: &fates[(turn % 2) as usize],
                };
                stale = std::mem::replace(
                    &mut live,
                    sweep.share_out(&mut grid.before, target, simd, progress),
                );
                progress.check()?;
                grid.swap();
            }
            Ok(())
        })
    }
}

/// One turn.
struct Sweep<'a> {
    counter: &'a Counter,
    now: &'a [u8],
    shape: Shape,
    setting: Setting,
    /// No cell outside it counts.
    source: Rect,
    fates: &'a Fates,
}

impl Sweep<'_> {
    /// Fills `target` in `next`, and returns the rectangle around the cells there that are not in
    /// state 0.
    fn share_out(
        &self,
        next: &mut [u8],
        target: Rect,
        simd: Level,
        progress: &Progress,
    ) -> Option<Rect> {
        let (pitch, height) = (self.shape.pitch, target.size().height as usize);
        let rows = &mut next[(target.top as usize + self.shape.rim) * pitch..][..height * pitch];
        let work = |top: usize, rows: &mut [u8]| {
            let top = target.top + top as i64;
            let band = Rect { top, bottom: top + (rows.len() / pitch) as i64, ..target };
            dispatch!(simd, _simd => self.step_band(band, rows, progress))
        };
        if target.size().cells() < PARALLEL_CELLS {
            return work(0, rows);
        }
        let each = height.div_ceil(rayon::current_num_threads());
        rows.par_chunks_mut(each * pitch)
            .enumerate()
            .filter_map(|(band, rows)| work(band * each, rows))
            .reduce_with(Rect::union)
    }

    #[inline(always)]
    fn step_band(&self, band: Rect, rows: &mut [u8], progress: &Progress) -> Option<Rect> {
        let rule = self.counter.rule;
        let (across, down) = (rule.reach() as i64, i64::from(rule.range()));
        let source = Rect { top: self.source.top.max(band.top - down), ..self.source };
        let span = (source.left - across - SLACK).min(band.left)
            ..(source.right + across + SLACK).max(band.right);
        let width = (span.end - span.start) as usize;
        // The rows that the taps can reach, as what each cell adds to a count.
        let depth = (2 * down + SLACK + 1) as usize;
        let source_width = source.size().width as usize;
        let mut ring = vec![0i8; depth * source_width];
        let mut sums: Vec<_> =
            self.counter.plans.iter().map(|plan| RunningSums::new(plan, width)).collect();
        let mut verdicts = vec![0u8; band.size().width as usize];
        let mut live: Option<Rect> = None;
        for y in ((source.top - down).min(band.top)..band.bottom)
            .take_while(|_| progress.check().is_ok())
        {
            let place = |y: i64| (y - source.top) as usize % depth * source_width;
            if (source.top..source.bottom).contains(&(y + down)) {
                let cells =
                    &self.now[self.shape.index(pos(source.left, y + down))..][..source_width];
                weigh(rule, cells, &mut ring[place(y + down)..][..source_width]);
            }
            for sums in &mut sums {
                sums.counts.fill(0);
                for &(step, weight) in sums
                    .plan
                    .taps
                    .iter()
                    .filter(|(step, _)| (source.top..source.bottom).contains(&(y + step.y)))
                {
                    let counts = &mut sums.counts[(source.left - step.x - span.start) as usize..];
                    add_tap(counts, &ring[place(y + step.y)..][..source_width], weight);
                }
                sums.run();
            }
            if y < band.top {
                continue;
            }
            if let [even, odd] = &mut sums[..] {
                let first_odd =
                    ((self.setting.corner.x ^ self.setting.corner.y ^ span.start ^ y ^ 1) & 1)
                        as usize;
                (first_odd..width).step_by(2).for_each(|x| even.counts[x] = odd.counts[x]);
            }
            let start = self.shape.index(pos(band.left, y));
            let next = &mut rows[start - (band.top as usize + self.shape.rim) * self.shape.pitch..]
                [..verdicts.len()];
            self.decide(
                &sums[0].counts[(band.left - span.start) as usize..],
                &self.now[start..],
                &mut verdicts,
                next,
            );
            if let Some((first, last)) = occupied(next) {
                let row = Rect {
                    left: band.left + first as i64,
                    top: y,
                    right: band.left + last as i64 + 1,
                    bottom: y + 1,
                };
                live = Some(live.map_or(row, |live| live.union(row)));
            }
        }
        live
    }

    #[inline(always)]
    fn decide(&self, counts: &[i32], now: &[u8], verdicts: &mut [u8], next: &mut [u8]) {
        verdicts.fill(0);
        for (state, stretches) in self.fates.iter().enumerate() {
            for &(first, last) in stretches {
                let (first, length) =
                    (first.wrapping_sub(self.counter.empty_count), last.wrapping_sub(first) as u32);
                for (verdict, &count) in verdicts.iter_mut().zip(counts) {
                    *verdict |= u8::from(count.wrapping_sub(first) as u32 <= length) << state;
                }
            }
        }
        let last = (self.counter.rule.states() - 1) as u8;
        for ((next, &own), &verdict) in next.iter_mut().zip(now).zip(&*verdicts) {
            let lives = (own == 0) & (verdict & 1 != 0) | (own == 1) & (verdict & 2 != 0);
            let older = if own == 0 || own == last { 0 } else { own.wrapping_add(1) };
            *next = if lives { 1 } else { older };
        }
    }
}

/// What each cell adds to a count, beyond what one in state 0 would.
#[inline(always)]
fn weigh(rule: &Larger, cells: &[u8], weights: &mut [i8]) {
    let pairs = weights.iter_mut().zip(cells);
    if rule.has_state_weights() {
        pairs.for_each(|(weight, &state)| {
            *weight = (rule.weight_of(state) - rule.weight_of(0)) as i8
        });
    } else {
        pairs.for_each(|(weight, &state)| *weight = i8::from(state == 1));
    }
}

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

/// No later than the first cell that is not in state 0, and no earlier than the last.
#[inline(always)]
fn occupied(row: &[u8]) -> Option<(usize, usize)> {
    const GRAIN: usize = 8;
    let has_cells = |cells: &[u8]| cells.iter().fold(0, |any, state| any | state) != 0;
    let (first, last) =
        (row.chunks(GRAIN).position(has_cells)?, row.chunks(GRAIN).rposition(has_cells)?);
    Some((first * GRAIN, (last * GRAIN + GRAIN).min(row.len()) - 1))
}

struct RunningSums<'a> {
    plan: &'a Plan,
    counts: Vec<i32>,
    /// For each sum, its results of as many rows as its direction goes down, the earliest first.
    earlier: Vec<Vec<Vec<i32>>>,
}

impl<'a> RunningSums<'a> {
    fn new(plan: &'a Plan, width: usize) -> Self {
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
