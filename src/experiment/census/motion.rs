//! What a still life, an oscillator or a spaceship does for ever, and whether two of them will ever
//! meet.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::ground::{Ground, Orientation, bounds};
use crate::error::Result;
use crate::formats::apgcode;
use crate::geometry::{Axis, Pos, Rect, pos};
use crate::support::progress::Progress;

/// Two objects that are close for longer than this are taken to meet.
const LONGEST_PASSING: f64 = 1_000_000.0;
/// Up to here a float counts turns exactly enough.
const FAR_FUTURE: f64 = 1e14;

#[derive(Debug, PartialEq)]
pub struct Motion {
    /// The cells at each turn of a period, in reading order. The first turn is even.
    pub phases: Vec<Vec<Pos>>,
    pub shift: Pos,
    boxes: Vec<Rect>,
}

pub fn least_common_multiple(one: u64, other: u64) -> u64 {
    (one / num_integer::gcd(one, other)).saturating_mul(other)
}

impl Motion {
    /// `cells` are in reading order, and so are those that `step` gives for each turn.
    pub fn follow(
        ground: &Ground,
        cells: Vec<Pos>,
        longest: u64,
        progress: &Progress,
        mut step: impl FnMut(&[Pos], u64) -> Vec<Pos>,
    ) -> Result<Option<Self>> {
        let mut phases = vec![cells];
        for turn in 0..longest {
            progress.check()?;
            let (first, next) = (&phases[0], step(&phases[turn as usize], turn));
            if next.is_empty() || next.len() > 8 * first.len() + 1000 {
                break;
            }
            let shift = next[0] - first[0];
            let is_back = next.len() == first.len()
                && next.iter().zip(first).all(|(&now, &was)| now - was == shift);
            if is_back && (turn % 2 == 1 || !ground.alternates()) {
                return Ok(Some(Self {
                    boxes: phases.iter().map(|phase| bounds(phase)).collect(),
                    phases,
                    shift,
                }));
            }
            phases.push(next);
        }
        Ok(None)
    }

    /// If these cells, alone on that ground, come back within `longest` turns.
    pub fn of(
        ground: &Ground,
        cells: Vec<Pos>,
        longest: u64,
        progress: &Progress,
    ) -> Result<Option<Self>> {
        Self::follow(ground, cells, longest, progress, |cells, turn| ground.step(cells, turn))
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn moves(&self) -> bool {
        self.shift != Pos::default()
    }

    /// The phase so many turns from the first, and how far it has moved.
    fn after(&self, turns: i64) -> (usize, Pos) {
        let (rounds, phase) =
            (turns.div_euclid(self.period() as i64), turns.rem_euclid(self.period() as i64));
        (
            phase as usize,
            pos(self.shift.x.saturating_mul(rounds), self.shift.y.saturating_mul(rounds)),
        )
    }

    pub fn cells_after(&self, turns: i64) -> impl Iterator<Item = Pos> {
        let (phase, moved) = self.after(turns);
        self.phases[phase].iter().map(move |&cell| cell + moved)
    }

    pub fn bounds_after(&self, turns: i64) -> Rect {
        let (phase, moved) = self.after(turns);
        self.boxes[phase].moved(moved)
    }

    /// The shortest spelling of any phase in any orientation, and of those the first in the
    /// alphabet.
    pub fn apgcode(&self, ground: &Ground) -> String {
        let phases = self.phases.iter().step_by(1 + usize::from(ground.alternates()));
        let spellings = phases.flat_map(|phase| {
            Orientation::all(ground.rule.lattice())
                .map(|turned| apgcode::spell(phase.iter().map(move |&at| turned.of(at))))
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

    /// What it and the cells beside it ever cover along an axis, as seen by someone who travels
    /// with it.
    fn reach(&self, axis: Axis) -> Range<f64> {
        let speed = self.shift.along(axis) as f64 / self.period() as f64;
        let spans = self
            .boxes
            .iter()
            .zip(0..)
            .map(|(area, turn)| (area.span(axis), speed * f64::from(turn)));
        let spans = spans
            .map(|(span, moved)| span.start as f64 - moved - 1.5..span.end as f64 - moved + 1.5);
        spans.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or(0.0..0.0)
    }
}

/// A motion at a place.
pub struct Course<'a> {
    pub motion: &'a Motion,
    at: Pos,
    reach: [Range<f64>; 2],
}

impl<'a> Course<'a> {
    pub fn new(motion: &'a Motion, at: Pos) -> Self {
        Self { motion, at, reach: [Axis::X, Axis::Y].map(|axis| motion.reach(axis)) }
    }

    /// It may say so of two that only pass each other, but never misses a meeting.
    pub fn may_meet(&self, other: &Self) -> bool {
        let (apart, [ours, theirs]) = (other.at - self.at, [self.motion, other.motion]);
        let mut close = 0.0..f64::INFINITY;
        for (index, axis) in [Axis::X, Axis::Y].into_iter().enumerate() {
            let (own, its, gap) =
                (&self.reach[index], &other.reach[index], apart.along(axis) as f64);
            // They are close while the other has gained between these two distances.
            let (least, most) = (own.start - its.end - gap, own.end - its.start - gap);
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
        if close.end.is_infinite() {
            close.end = least_common_multiple(ours.period(), theirs.period()) as f64;
        }
        if close.start > close.end + close.start * 1e-12 {
            return false;
        }
        close.end > FAR_FUTURE
            || close.end - close.start > LONGEST_PASSING
            || (close.start as i64..=close.end as i64 + 1).any(|turn| self.touches(other, turn))
    }

    fn touches(&self, other: &Self, turn: i64) -> bool {
        let [(own, moved), (its, its_moved)] =
            [self, other].map(|course| course.motion.after(turn));
        let apart = other.at - self.at + (its_moved - moved);
        let Some(shared) =
            self.motion.boxes[own].grown(2).intersection(other.motion.boxes[its].moved(apart))
        else {
            return false;
        };
        let theirs = other.motion.phases[its]
            .iter()
            .map(|&cell| cell + apart)
            .filter(|&cell| shared.contains(cell));
        let near: FxHashSet<Pos> =
            theirs.flat_map(|cell| Rect::cell(cell).grown(2).cells()).collect();
        self.motion.phases[own].iter().any(|cell| near.contains(cell))
    }
}
