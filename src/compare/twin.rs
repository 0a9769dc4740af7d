//! The second board of a comparison, at one turn.

use super::Variation;
use super::faulty_run::FaultyRun;
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::progress::Progress;
use crate::timeline::Checkpoint;
use crate::world::{Explanation, Stepper, World};

/// Clones share their cells.
#[derive(Clone)]
pub struct Twin {
    world: World,
    /// The program that works the boards out, if it is not the world's own rule.
    faulty: Option<FaultyRun>,
}

impl Twin {
    /// Makes the twin of `start`, or refuses a `variation` that does not suit it.
    pub fn new(start: &World, variation: &Variation) -> Result<Self> {
        let world = variation.applied_to(start)?;
        let faulty = match *variation {
            Variation::Mistake(mistake) => Some(FaultyRun::new(start, mistake)),
            Variation::Rule(_) | Variation::Cell { .. } => None,
        };
        Ok(Self { world, faulty })
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Goes forward to `turn`, or to where an ecosystem's run ends.
    pub fn go_to(&mut self, turn: u64, stepper: &mut Stepper, progress: &Progress) -> Result<()> {
        let turns = turn.saturating_sub(self.world.turn());
        match &mut self.faulty {
            None => stepper.leap(&mut self.world, turns, progress),
            Some(run) => {
                if run.advance(turns, progress)? > 0 {
                    self.world = run.world()?;
                }
                Ok(())
            }
        }
    }

    /// Like [`Self::go_to`], and returns the board of the turn before if that lies on the way.
    pub fn go_to_from_before(
        &mut self,
        turn: u64,
        stepper: &mut Stepper,
        progress: &Progress,
    ) -> Result<Option<World>> {
        if self.world.turn() >= turn {
            return Ok(None);
        }
        self.go_to(turn - 1, stepper, progress)?;
        let before = self.world.clone();
        self.go_to(turn, stepper, progress)?;
        Ok(Some(before))
    }

    /// Explains the next turn of the cell `at`, as this twin works it out.
    pub fn why(&self, at: Pos) -> Option<Explanation> {
        match &self.faulty {
            None => self.world.why(at),
            Some(run) => self.world.contains(at).then(|| run.why(at)),
        }
    }
}

impl Checkpoint for Twin {
    fn turn(&self) -> u64 {
        self.world.turn()
    }

    fn bytes(&self) -> usize {
        self.world.bytes() + self.faulty.as_ref().map_or(0, FaultyRun::bytes)
    }
}
