//! How a run ends: exactly when, and with what period.

use std::fmt;

use super::Termination;
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{CycleDetector, MAX_TURN, Stepper, World};

/// [`prime_factors`] tries no divisor from this one on.
const DIVISOR_LIMIT: u64 = 1 << 24;

/// The cycle that a run ends in. A stable board is a cycle of period 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The first turn whose board comes again.
    pub start: u64,
    pub period: u64,
    /// How far the pattern moves in one period.
    pub shift: Pos,
    /// Whether the final board has no live cell.
    pub extinct: bool,
}

/// The kinds of outcome that JSON and CSV name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum OutcomeKind {
    Extinct,
    Stable,
    Cycle,
    Spaceship,
    Unknown,
}

impl OutcomeKind {
    /// The kind of an outcome, or `Unknown` if none was found.
    pub fn of(outcome: Option<Outcome>) -> Self {
        match outcome {
            None => Self::Unknown,
            Some(outcome) if outcome.extinct => Self::Extinct,
            Some(outcome) if outcome.moves() => Self::Spaceship,
            Some(Outcome { period: 1, .. }) => Self::Stable,
            Some(_) => Self::Cycle,
        }
    }

    /// The kind's name in JSON and CSV.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Outcome {
    /// The outcome of a board that no longer changes from turn `start` on.
    pub fn stable(start: u64) -> Self {
        Self { start, period: 1, shift: Pos::default(), extinct: false }
    }

    /// The outcome of a run that has ended by itself at `world`.
    pub fn of_last_board(
        stepper: &mut Stepper,
        world: &World,
        progress: &Progress,
    ) -> Result<Self> {
        if world.can_end_in_cycle() && stepper.following(world, progress)?.turn() > world.turn() {
            return Ok(Self { period: 2, ..Self::stable(world.turn() - 1) });
        }
        Ok(Self::stable(world.turn()))
    }

    /// The turn before the first board that repeats an earlier board.
    pub fn last_new_turn(&self) -> u64 {
        self.start + self.period - 1
    }

    /// The outcome in words.
    pub fn message(&self) -> Message {
        let Self { start, period, shift, .. } = *self;
        if self.extinct {
            msg!("outcome-died-out", turn = start)
        } else if self.moves() {
            let [x, y] = [shift.x, shift.y].map(|cells| cells.to_string());
            let motion = msg!("outcome-moves", x, y, period, speed = self.speed());
            if start > 0 { msg!("outcome-moves-later", motion, start) } else { motion }
        } else if period == 1 {
            msg!("outcome-stable", start)
        } else {
            msg!("outcome-period", period, start)
        }
    }

    /// Whether the pattern is a spaceship.
    pub fn moves(&self) -> bool {
        self.shift != Pos::default()
    }

    /// The speed as the Life community writes it, with c for one cell a turn: `c/4 diagonal`.
    fn speed(&self) -> Message {
        let [x, y] = [self.shift.x, self.shift.y].map(i64::unsigned_abs);
        let far = x.max(y);
        let near = x.min(y);
        if near != 0 && near != far {
            return msg!("outcome-oblique", speed = format!("({far},{near})c/{}", self.period));
        }
        let common = num_integer::gcd(self.period, far);
        let unless_one = |mark: &str, number: u64| {
            if number == common { String::new() } else { format!("{mark}{}", number / common) }
        };
        let speed = format!("{}c{}", unless_one("", far), unless_one("/", self.period));
        if near == 0 { msg!("outcome-orthogonal", speed) } else { msg!("outcome-diagonal", speed) }
    }

    /// The turn at which a viewer can tell the outcome: that of the final board, or of the first
    /// board that repeats an earlier board.
    pub fn evident_at(&self) -> u64 {
        if self.period == 1 && !self.moves() { self.start } else { self.start + self.period }
    }

    /// Runs up to `horizon` turns ahead, and returns the outcome if it is evident by then.
    pub fn identify(origin: &World, horizon: u64, progress: &Progress) -> Result<Option<Self>> {
        let last = origin.turn().saturating_add(horizon).min(MAX_TURN);
        let outcome = match Termination::of(origin) {
            Termination::StopsBeforeRepeat => {
                // A run that has not stopped a turn past the horizon is dropped below.
                let mut world = origin.clone();
                let mut stepper = Stepper::default();
                stepper.leap(&mut world, horizon.saturating_add(1), progress)?;
                Some(Self::of_last_board(&mut stepper, &world, progress)?)
            }
            Termination::Endless => Self::find_cycle(origin, horizon, progress)?,
        };
        Ok(outcome.filter(|outcome| outcome.evident_at() <= last))
    }

    /// Steps turn by turn until a board repeats. The detector may notice a repeat late, so this
    /// looks a little past `horizon`.
    fn find_cycle(origin: &World, horizon: u64, progress: &Progress) -> Result<Option<Self>> {
        let mut stepper = Stepper::default();
        let mut detector = CycleDetector::default();
        let mut world = origin.clone();
        let earlier = std::slice::from_ref(origin);
        let last = origin.turn().saturating_add(horizon);
        loop {
            if let Some(fingerprint) = world.fingerprint()
                && let Some(distance) = detector.visit(world.turn(), fingerprint)
                && let Some(found) =
                    Self::confirm(&mut stepper, &world, distance, earlier, progress)?
            {
                return Ok(Some(found));
            }
            if world.turn() >= last.saturating_add(detector.spacing()).min(MAX_TURN) {
                return Ok(None);
            }
            progress.report(world.turn() - origin.turn(), horizon);
            stepper.advance(&mut world, 1, progress)?;
        }
    }

    /// Tests whether `world` comes again after `distance` turns, and if so finds the least period
    /// and the cycle's first turn. `earlier` holds boards of the same run in order, beginning with
    /// the run's first board.
    pub fn confirm(
        stepper: &mut Stepper,
        world: &World,
        distance: u64,
        earlier: &[World],
        progress: &Progress,
    ) -> Result<Option<Self>> {
        let returns = |stepper: &mut Stepper, world: &World, turns: u64| -> Result<Option<Pos>> {
            Ok(stepper.peek(world, turns, progress)?.repeat_offset(world))
        };
        let Some(mut shift) = returns(stepper, world, distance)? else { return Ok(None) };
        let mut period = distance;
        for factor in prime_factors(distance) {
            if let Some(shorter) = returns(stepper, world, period / factor)? {
                period /= factor;
                shift = shorter;
            }
        }

        // A board that returns is followed only by boards that return, so a binary search finds the
        // first: among the boards at hand, and then in the gap between two of them.
        let mut start = world.turn();
        let mut before_cycle = None;
        let mut at_hand = &earlier[..earlier.partition_point(|board| board.turn() < world.turn())];
        while let Some(middle) = at_hand.get(at_hand.len() / 2) {
            if returns(stepper, middle, period)?.is_some() {
                start = middle.turn();
                at_hand = &at_hand[..at_hand.len() / 2];
            } else {
                before_cycle = Some(middle.clone());
                at_hand = &at_hand[at_hand.len() / 2 + 1..];
            }
        }
        while let Some(lower) = before_cycle.as_ref().filter(|lower| lower.turn() + 1 < start) {
            let middle = stepper.peek(lower, (start - lower.turn()) / 2, progress)?;
            if returns(stepper, &middle, period)?.is_some() {
                start = middle.turn();
            } else {
                before_cycle = Some(middle);
            }
        }
        let extinct = period == 1 && world.population() == Some(0);
        Ok(Some(Self { start, period, shift, extinct }))
    }
}

/// Returns the prime factors of `number`, with repeats. Whatever is left after the small divisors
/// counts as one prime. That can be wrong only from 2^48 on, far beyond any period that is found.
fn prime_factors(mut number: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= number && divisor < DIVISOR_LIMIT {
        if number.is_multiple_of(divisor) {
            factors.push(divisor);
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    if number > 1 {
        factors.push(number);
    }
    factors
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::geometry::size;
    use crate::life::Edges;
    use crate::test_support::{any_rule, naive_life, seeded, world};
    use crate::world::Edit;

    fn identify(world: &World, horizon: u64) -> Option<Outcome> {
        Outcome::identify(world, horizon, &Progress::default()).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn outcomes_are_those_of_remembering_every_board(
            width in 1..6u64, height in 1..5u64, rule in any_rule(), wrap: bool, seed: u64,
        ) {
            let size = size(width, height);
            let mut world = World::seeded_life(size, 0.5, seed).unwrap();
            let edges = if wrap { Edges::Wrap } else { Edges::Dead };
            world.apply(&Edit::Reshape { edges, size, offset: Pos::default() }).unwrap();
            world.set_rule(rule).unwrap();
            let mut boards = vec![world.life().unwrap().to_board().unwrap()];
            let start = loop {
                let next = naive_life(boards.last().unwrap(), rule, wrap);
                match boards.iter().position(|board| *board == next) {
                    Some(start) => break start,
                    None => boards.push(next),
                }
            };
            let period = boards.len() - start;
            let outcome = identify(&world, 10_000).unwrap();
            prop_assert_eq!((outcome.start, outcome.period), (start as u64, period as u64));
            prop_assert_eq!(outcome.extinct, period == 1 && boards[start].population() == 0);
            let evident = outcome.evident_at();
            prop_assert_eq!(identify(&world, evident), Some(outcome));
            prop_assert!(evident == 0 || identify(&world, evident - 1).is_none());

            let far = 1_000_000_000_000_000;
            world.advance(far).unwrap();
            prop_assert_eq!(world.turn(), far);
            let phase = ((far - start as u64) % period as u64) as usize;
            prop_assert_eq!(&world.life().unwrap().to_board().unwrap(), &boards[start + phase]);
        }
    }

    #[test]
    fn a_period_longer_than_the_detector_remembers_is_exact() {
        let mut glider = world("010\n001\n111\n");
        let size = size(101, 103);
        glider.apply(&Edit::Reshape { edges: Edges::Wrap, size, offset: Pos::default() }).unwrap();
        let outcome = identify(&glider, 100_000).unwrap();
        assert_eq!((outcome.start, outcome.period), (0, 4 * 101 * 103));
    }

    #[test]
    fn the_plane_has_spaceships() {
        for (pattern, words) in [
            ("bo$2bo$3o!", "moves (1, 1) every 4 turns, c/4 diagonal"),
            ("bo2bo$o$o3bo$4o!", "moves (-2, 0) every 4 turns, c/2 orthogonal"),
            ("bo$2bo$3o9$o!", "moves (1, 1) every 4 turns, c/4 diagonal, from turn 1"),
            ("6bo$2o$bo3b3o!", "died out at turn 130"),
            ("10o!", "period 15 from turn 2"),
        ] {
            assert_eq!(identify(&world(pattern), 200).unwrap().to_string(), words);
        }
    }

    #[test]
    fn a_false_suspicion_is_dropped() {
        let blinker = world("010\n010\n010\n");
        let confirmed =
            Outcome::confirm(&mut Stepper::default(), &blinker, 3, &[], &Progress::default());
        assert_eq!(confirmed.unwrap(), None);
    }
}
