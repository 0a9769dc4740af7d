//! How a run ends: exactly when, and with what period.

use std::fmt;

use crate::error::Result;
use crate::geometry::Pos;
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{CycleDetector, MAX_TURN, Stepper, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The first turn whose board comes again.
    pub start: u64,
    pub period: u64,
    /// How far the pattern moves in one period.
    pub shift: Pos,
    pub extinct: bool,
}

/// The kinds of outcome, as scripts are told them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Extinct,
    Stable,
    Cycle,
    Spaceship,
    Unknown,
}

impl Ending {
    pub const ALL: [Self; 5] =
        [Self::Extinct, Self::Stable, Self::Cycle, Self::Spaceship, Self::Unknown];

    pub fn of(outcome: Option<Outcome>) -> Self {
        match outcome {
            None => Self::Unknown,
            Some(outcome) if outcome.extinct => Self::Extinct,
            Some(outcome) if outcome.moves() => Self::Spaceship,
            Some(Outcome { period: 1, .. }) => Self::Stable,
            Some(_) => Self::Cycle,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Extinct => "extinct",
            Self::Stable => "stable",
            Self::Cycle => "cycle",
            Self::Spaceship => "spaceship",
            Self::Unknown => "unknown",
        }
    }
}

impl Outcome {
    pub fn stable(start: u64) -> Self {
        Self { start, period: 1, shift: Pos::default(), extinct: false }
    }

    pub fn message(&self) -> Message {
        let Self { start, period, shift, .. } = *self;
        if self.extinct {
            msg!("outcome-died-out", turn = start)
        } else if self.moves() {
            let motion = msg!(
                "outcome-moves",
                x = shift.x.to_string(),
                y = shift.y.to_string(),
                period,
                speed = self.speed()
            );
            if start > 0 { msg!("outcome-moves-later", motion, start) } else { motion }
        } else if period == 1 {
            msg!("outcome-stable", start)
        } else {
            msg!("outcome-period", period, start)
        }
    }

    pub fn moves(&self) -> bool {
        self.shift != Pos::default()
    }

    /// As the Life community writes it, with c for a cell a turn: `c/4 diagonal`.
    fn speed(&self) -> Message {
        let (x, y) = (self.shift.x.unsigned_abs(), self.shift.y.unsigned_abs());
        let (far, near) = (x.max(y), x.min(y));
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

    /// The turn at which a viewer can tell: the final board, or the first that repeats an earlier
    /// one.
    pub fn evident_at(&self) -> u64 {
        if self.period == 1 && !self.moves() { self.start } else { self.start + self.period }
    }

    /// Runs up to `horizon` turns ahead, and finds every outcome that is evident by then.
    pub fn identify(origin: &World, horizon: u64, progress: &Progress) -> Result<Option<Self>> {
        let (mut stepper, mut world, mut watch) =
            (Stepper::default(), origin.clone(), CycleDetector::default());
        let last = origin.turn().saturating_add(horizon).min(MAX_TURN);
        if origin.settles() {
            stepper.leap(&mut world, horizon.saturating_add(1), progress)?;
            return Ok((world.turn() <= last).then(|| Self::stable(world.turn())));
        }
        loop {
            if let Some(distance) =
                world.fingerprint().and_then(|fingerprint| watch.visit(world.turn(), fingerprint))
                && let Some(outcome) = Self::confirm(
                    &mut stepper,
                    &world,
                    distance,
                    std::slice::from_ref(origin),
                    progress,
                )?
            {
                return Ok(Some(outcome).filter(|outcome| outcome.evident_at() <= last));
            }
            if world.turn() >= last.saturating_add(watch.spacing()).min(MAX_TURN) {
                return Ok(None);
            }
            progress.report(world.turn() - origin.turn(), horizon);
            stepper.advance(&mut world, 1, progress)?;
        }
    }

    /// Tests on the boards whether a Life world comes again after `distance` turns, and if so finds
    /// the least period and the first turn. `earlier` holds boards of the same run in order,
    /// beginning with its first.
    pub fn confirm(
        stepper: &mut Stepper,
        world: &World,
        distance: u64,
        earlier: &[World],
        progress: &Progress,
    ) -> Result<Option<Self>> {
        let returns = |stepper: &mut Stepper, world: &World, turns: u64| -> Result<Option<Pos>> {
            Ok(stepper.peek(world, turns, progress)?.repeats(world))
        };
        let Some(mut shift) = returns(stepper, world, distance)? else { return Ok(None) };
        let mut period = distance;
        for factor in prime_factors(distance) {
            if let Some(shorter) = returns(stepper, world, period / factor)? {
                (period, shift) = (period / factor, shorter);
            }
        }

        // A board that returns is followed only by boards that return, so the first one can be
        // found by halving: among the boards at hand, and then in the gap between two of them.
        let (mut start, mut before) = (world.turn(), None);
        let mut at_hand = &earlier[..earlier.partition_point(|board| board.turn() < world.turn())];
        while let Some(middle) = at_hand.get(at_hand.len() / 2) {
            if returns(stepper, middle, period)?.is_some() {
                (start, at_hand) = (middle.turn(), &at_hand[..at_hand.len() / 2]);
            } else {
                (before, at_hand) = (Some(middle.clone()), &at_hand[at_hand.len() / 2 + 1..]);
            }
        }
        while let Some(lower) = before.as_ref().filter(|lower| lower.turn() + 1 < start) {
            let middle = stepper.peek(lower, (start - lower.turn()) / 2, progress)?;
            if returns(stepper, &middle, period)?.is_some() {
                start = middle.turn();
            } else {
                before = Some(middle);
            }
        }
        Ok(Some(Self {
            start,
            period,
            shift,
            extinct: period == 1 && world.population() == Some(0),
        }))
    }
}

/// With repeats. A rest without small factors is taken as prime: no run that can be watched has two
/// such large ones.
fn prime_factors(mut number: u64) -> Vec<u64> {
    let (mut factors, mut divisor) = (Vec::new(), 2);
    while divisor * divisor <= number && divisor < 1 << 24 {
        if number.is_multiple_of(divisor) {
            factors.push(divisor);
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    factors.extend((number > 1).then_some(number));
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
    use crate::test_support::{any_rule, naive_life, seeded};
    use crate::world::Edit;

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn outcomes_are_those_of_remembering_every_board(width in 1..6u64, height in 1..5u64, rule in any_rule(), wrap: bool, seed: u64) {
            let mut world = World::seeded_life(size(width, height), 0.5, seed).unwrap();
            let edges = if wrap { Edges::Wrap } else { Edges::Dead };
            world.apply(&Edit::Reshape { edges, size: size(width, height), offset: Pos::default() }).unwrap();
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
            let identify = |horizon| Outcome::identify(&world, horizon, &Progress::default()).unwrap();
            let outcome = identify(10_000).unwrap();
            prop_assert_eq!((outcome.start, outcome.period), (start as u64, period as u64));
            prop_assert_eq!(outcome.extinct, period == 1 && boards[start].population() == 0);
            prop_assert_eq!(identify(outcome.evident_at()), Some(outcome));
            prop_assert!(outcome.evident_at() == 0 || identify(outcome.evident_at() - 1).is_none());

            let far = 1_000_000_000_000_000;
            world.advance(far).unwrap();
            prop_assert_eq!(world.turn(), far);
            prop_assert_eq!(&world.life().unwrap().to_board().unwrap(), &boards[start + ((far - start as u64) % period as u64) as usize]);
        }
    }

    #[test]
    fn a_period_longer_than_the_watch_remembers_is_exact() {
        let mut glider = crate::test_support::world("010\n001\n111\n");
        glider
            .apply(&Edit::Reshape {
                edges: Edges::Wrap,
                size: size(101, 103),
                offset: Pos::default(),
            })
            .unwrap();
        let outcome = Outcome::identify(&glider, 100_000, &Progress::default()).unwrap().unwrap();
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
            let outcome =
                Outcome::identify(&crate::test_support::world(pattern), 200, &Progress::default())
                    .unwrap();
            assert_eq!(outcome.unwrap().to_string(), words);
        }
    }

    #[test]
    fn a_false_suspicion_is_dropped() {
        let blinker = crate::test_support::world("010\n010\n010\n");
        let confirmed =
            Outcome::confirm(&mut Stepper::default(), &blinker, 3, &[], &Progress::default());
        assert_eq!(confirmed.unwrap(), None);
    }
}
