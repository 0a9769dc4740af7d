//! The cycle of a still life, an oscillator or a spaceship, and whether two of them will ever meet.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::universe::{Orientation, Universe, bounds};
use crate::error::Result;
use crate::formats::apgcode;
use crate::geometry::{Axis, Pos, Rect, pos};
use crate::support::progress::Progress;

/// Two objects that stay close for more turns than this are assumed to meet.
const LONGEST_PASSING: f64 = 1_000_000.0;
/// Up to this turn, a float counts turns exactly enough.
const FAR_FUTURE: f64 = 1e14;
/// The margin around each object, in cells. Objects whose margins do not overlap cannot interact.
const MARGIN: f64 = 1.5;

/// The cycle of a pattern that repeats, in place or while it moves.
#[derive(Debug, PartialEq)]
pub struct Motion {
    /// The cells at each turn of a period, in reading order. The first turn is even.
    pub phases: Vec<Vec<Pos>>,
    /// How far the pattern moves in one period.
    pub shift: Pos,
    /// The bounding box of each phase.
    boxes: Vec<Rect>,
}

/// The least common multiple, or `u64::MAX` if it is larger than that.
pub fn least_common_multiple(one: u64, other: u64) -> u64 {
    (one / num_integer::gcd(one, other)).saturating_mul(other)
}

impl Motion {
    /// Like [`Self::of`], but `step` gives the cells of each next turn, also in reading order.
    pub fn follow(
        universe: &Universe,
        cells: Vec<Pos>,
        longest: u64,
        progress: &Progress,
        mut step: impl FnMut(&[Pos], u64) -> Vec<Pos>,
    ) -> Result<Option<Self>> {
        let mut phases = vec![cells];
        for turn in 0..longest {
            progress.check()?;
            let first = &phases[0];
            let next = step(&phases[turn as usize], turn);
            // A pattern that has grown this much is assumed not to come back.
            if next.is_empty() || next.len() > 8 * first.len() + 1000 {
                break;
            }
            let shift = next[0] - first[0];
            let is_back = next.len() == first.len()
                && next.iter().zip(first).all(|(&now, &was)| now - was == shift);
            if is_back && (turn % 2 == 1 || !universe.alternates()) {
                let boxes = phases.iter().map(|phase| bounds(phase)).collect();
                return Ok(Some(Self { phases, shift, boxes }));
            }
            phases.push(next);
        }
        Ok(None)
    }

    /// The cycle of `cells`, if they repeat within `longest` turns when they are alone. The cells
    /// must be in reading order.
    pub fn of(
        universe: &Universe,
        cells: Vec<Pos>,
        longest: u64,
        progress: &Progress,
    ) -> Result<Option<Self>> {
        Self::follow(universe, cells, longest, progress, |cells, turn| universe.step(cells, turn))
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn moves(&self) -> bool {
        self.shift != Pos::default()
    }

    /// Whether the two have the same velocity.
    pub fn keeps_pace_with(&self, other: &Self) -> bool {
        let scaled = |shift: Pos, turns: u64| pos(shift.x * turns as i64, shift.y * turns as i64);
        scaled(self.shift, other.period()) == scaled(other.shift, self.period())
    }

    /// The index of the phase `turns` turns after the first, and how far that phase has moved.
    pub fn after(&self, turns: i64) -> (usize, Pos) {
        let period = self.period() as i64;
        let rounds = turns.div_euclid(period);
        let moved = pos(self.shift.x.saturating_mul(rounds), self.shift.y.saturating_mul(rounds));
        (turns.rem_euclid(period) as usize, moved)
    }

    /// The cells `turns` turns after the first phase, or before it if `turns` is negative.
    pub fn cells_after(&self, turns: i64) -> impl Iterator<Item = Pos> {
        let (phase, moved) = self.after(turns);
        self.phases[phase].iter().map(move |&cell| cell + moved)
    }

    /// The bounding box of [`Self::cells_after`].
    pub fn bounds_after(&self, turns: i64) -> Rect {
        let (phase, moved) = self.after(turns);
        self.boxes[phase].moved(moved)
    }

    /// The apgcode, which takes the shortest spelling of any phase in any orientation, and among
    /// those the first in the alphabet.
    pub fn apgcode(&self, universe: &Universe) -> String {
        let phases = self.phases.iter().step_by(1 + usize::from(universe.alternates()));
        let spellings = phases.flat_map(|phase| {
            Orientation::all(universe.rule.lattice())
                .map(|turned| apgcode::spell(phase.iter().map(move |&at| turned.apply(at))))
        });
        let cells = spellings
            .min_by(|one, other| (one.len(), one).cmp(&(other.len(), other)))
            .unwrap_or_default();
        match self.period() {
            period if self.moves() => format!("xq{period}_{cells}"),
            1 => format!("xs{}_{cells}", self.phases[0].len()),
            period => format!("xp{period}_{cells}"),
        }
    }

    /// The span that the pattern and its margin ever cover along an axis, as seen by an observer
    /// who travels with the pattern.
    fn reach(&self, axis: Axis) -> Range<f64> {
        let speed = self.shift.along(axis) as f64 / self.period() as f64;
        let spans = self.boxes.iter().zip(0..).map(|(area, turn)| {
            let span = area.span(axis);
            let moved = speed * f64::from(turn);
            span.start as f64 - moved - MARGIN..span.end as f64 - moved + MARGIN
        });
        spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or(0.0..0.0)
    }
}

/// A motion that starts at a place, and so has a known position at every turn.
pub struct Trajectory<'a> {
    pub motion: &'a Motion,
    at: Pos,
    /// [`Motion::reach`] along x and along y.
    reach: [Range<f64>; 2],
}

impl<'a> Trajectory<'a> {
    pub fn new(motion: &'a Motion, at: Pos) -> Self {
        Self { motion, at, reach: [Axis::X, Axis::Y].map(|axis| motion.reach(axis)) }
    }

    /// Whether the two may ever interact. It never misses a meeting, but may also be true of two
    /// objects that only pass each other.
    pub fn may_meet(&self, other: &Self) -> bool {
        let [ours, theirs] = [self.motion, other.motion];
        // The turns during which the two reaches overlap along both axes.
        let mut close = 0.0..f64::INFINITY;
        for (index, axis) in [Axis::X, Axis::Y].into_iter().enumerate() {
            // The reaches overlap while the other has gained between `least` and `most` cells.
            let gap = (other.at - self.at).along(axis) as f64;
            let least = self.reach[index].start - other.reach[index].end - gap;
            let most = self.reach[index].end - other.reach[index].start - gap;
            let gain = theirs.shift.along(axis) * ours.period() as i64
                - ours.shift.along(axis) * theirs.period() as i64;
            let speed = gain as f64 / (ours.period() * theirs.period()) as f64;
            if gain != 0 {
                let [one, two] = [least / speed, most / speed];
                close = one.min(two).max(close.start)..one.max(two).min(close.end);
            } else if least > 0.0 || most < 0.0 {
                return false;
            }
        }
        // Objects with the same velocity stay close for ever, and one common period shows it all.
        if close.end.is_infinite() {
            close.end = least_common_multiple(ours.period(), theirs.period()) as f64;
        }
        let rounding_error = close.start * 1e-12;
        if close.start > close.end + rounding_error {
            return false;
        }
        close.end > FAR_FUTURE
            || close.end - close.start > LONGEST_PASSING
            || (close.start as i64..=close.end as i64 + 1).any(|turn| self.touches(other, turn))
    }

    /// Whether cells of the two are within two cells of each other at a turn, and so affect the
    /// same place.
    fn touches(&self, other: &Self, turn: i64) -> bool {
        let (our_phase, we_moved) = self.motion.after(turn);
        let (their_phase, they_moved) = other.motion.after(turn);
        let apart = other.at - self.at + (they_moved - we_moved);
        let their_box = other.motion.boxes[their_phase].moved(apart);
        let Some(shared) = self.motion.boxes[our_phase].grown(2).intersection(their_box) else {
            return false;
        };
        let theirs = other.motion.phases[their_phase].iter().map(|&cell| cell + apart);
        let close = theirs.filter(|&cell| shared.contains(cell));
        let near: FxHashSet<_> = close.flat_map(|cell| Rect::cell(cell).grown(2).cells()).collect();
        self.motion.phases[our_phase].iter().any(|cell| near.contains(cell))
    }
}
