//! Takes any world forward by any number of turns.

use super::{CycleDetector, Model, World};
use crate::error::{Error, Result};
use crate::geometry::{Pos, pos};
use crate::life::Surface;
use crate::support::progress::Progress;
use crate::words::msg;
use crate::{ecosystem, life};

pub const MAX_TURN: u64 = i64::MAX as u64;

/// Turns between two looks for a repeat: enough that the look costs about a hundredth of the
/// stepping.
const LEAP_BATCH: u64 = 128;

/// The engines' buffers and caches. Results never depend on what a stepper did before.
#[derive(Default)]
pub struct Stepper {
    life: life::Engine,
    ecosystem: ecosystem::Kernel,
}

impl World {
    /// The turn `turns` from now. An ecosystem is stable long before the last turn, so it is never
    /// refused.
    pub(crate) fn turn_after(&self, turns: u64) -> Result<u64> {
        match self.turn.saturating_add(turns) {
            turn if turn <= MAX_TURN || self.settles() => Ok(turn.min(MAX_TURN)),
            _ => Err(Error::Limit(msg!("world-turn-past-limit"))),
        }
    }
}

impl World {
    /// Each round of a cycle takes `period` turns, and in endless space may move the cells by
    /// `shift`.
    fn skip_rounds(&mut self, rounds: u64, period: u64, shift: Pos) -> Result<()> {
        let offset =
            pos(shift.x.saturating_mul(rounds as i64), shift.y.saturating_mul(rounds as i64));
        let Surface { edges, size } = self.life_mut()?.surface();
        self.life_mut()?.reshape(edges, size, offset)?;
        self.turn += rounds * period;
        Ok(())
    }
}

impl Stepper {
    /// Takes `turns` turns, or fewer if an ecosystem becomes stable. After an error, discard the
    /// world.
    pub fn advance(&mut self, world: &mut World, turns: u64, progress: &Progress) -> Result<()> {
        let target = world.turn_after(turns)?;
        match &mut world.model {
            Model::Life(life) => life
                .advance(&mut self.life, world.turn, turns, progress)
                .map(|()| world.turn = target),
            Model::Ecosystem(cells) => {
                self.ecosystem.advance(cells, turns, progress).map(|taken| world.turn += taken)
            }
        }
    }

    /// A later copy of `world`.
    pub fn peek(&mut self, world: &World, turns: u64, progress: &Progress) -> Result<World> {
        let mut later = world.clone();
        self.advance(&mut later, turns, progress)?;
        Ok(later)
    }

    /// Like [`Self::advance`], but it reports progress and skips whole rounds of a cycle once it
    /// has seen one.
    pub fn leap(&mut self, world: &mut World, turns: u64, progress: &Progress) -> Result<()> {
        let (start, target) = (world.turn, world.turn_after(turns)?);
        // HashLife finds repeats by itself, and is fastest in one jump.
        if world.takes_long_steps() {
            progress.report(0, 0);
            return self.advance(world, turns, progress);
        }
        let mut watch = CycleDetector::default();
        while world.turn < target {
            let next = target.min(world.turn.saturating_add(LEAP_BATCH));
            self.advance(world, next - world.turn, progress)?;
            if world.turn < next || world.turn == target {
                break;
            }
            progress.report(world.turn - start, if target == MAX_TURN { 0 } else { turns });
            let suspicion =
                world.fingerprint().and_then(|fingerprint| watch.visit(world.turn, fingerprint));
            if let Some(distance) = suspicion.filter(|distance| target - world.turn > *distance) {
                let before = world.clone();
                self.advance(world, distance, progress)?;
                if let Some(shift) = world.repeats(&before) {
                    world.skip_rounds((target - world.turn) / distance, distance, shift)?;
                }
            }
        }
        Ok(())
    }
}
