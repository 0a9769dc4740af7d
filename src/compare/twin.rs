//! The second board of a comparison, at one turn.

use super::Variation;
use super::faulty_run::FaultyRun;
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::progress::Progress;
use crate::timeline::{Checkpoint, Replay};
use crate::world::{Explanation, Model, Stepper, World};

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

    /// Returns the twin at `turn`, after [`Self::go_to`] has been asked for that turn or a later one.
    /// If its run has ended sooner, it has gone on repeating itself.
    pub fn shown_at(&self, turn: u64, progress: &Progress) -> Result<Self> {
        let mut shown = self.clone();
        let turns = turn.saturating_sub(self.world.turn());
        match &mut shown.faulty {
            Some(run) if turns > 0 => {
                run.wait(turns, progress)?;
                shown.world = run.world()?;
            }
            _ => shown.world.wait_until(turn),
        }
        Ok(shown)
    }

    /// The number of turns after which a twin whose run has ended comes round again.
    pub fn period_at_end(&self) -> u64 {
        match &self.faulty {
            None => 1 + u64::from(alternates(&self.world)),
            Some(run) => run.period_at_end().unwrap_or(1),
        }
    }

    /// Takes `own` as near to `turn` as the comparison lasts. Both have been asked for that turn.
    pub fn keep_company(&self, own: &mut Replay, turn: u64) {
        if own.world().turn() < turn {
            // Two runs that end on one board may still part after it, if either is not stable.
            let may_part = self.period_at_end() > 1 || alternates(own.world());
            own.wait_until(turn.min(self.world.turn() + u64::from(may_part)));
        }
    }

    /// Explains the next turn of the cell `at`, as this twin works it out.
    pub fn why(&self, at: Pos) -> Option<Explanation> {
        match &self.faulty {
            None => self.world.why(at),
            Some(run) => self.world.contains(at).then(|| run.why(at)),
        }
    }
}

fn alternates(ended: &World) -> bool {
    match ended.model() {
        Model::Life(_) => false,
        Model::Ecosystem(cells) => cells.alternates(),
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
