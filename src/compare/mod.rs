//! A run beside its *twin*: the same start under another rule, under a classic mistake, or with one
//! cell changed. Later edits belong to the run alone.

mod faulty_run;
#[cfg(test)]
mod tests;
mod twin;
mod variation;

pub use twin::Twin;
pub use variation::{Variation, mistakes_to_compare};

use crate::error::Result;
use crate::support::progress::Progress;
use crate::timeline::{EditLog, Replay, Termination};
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, Stepper, World};

/// A run, and what sets its twin apart.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub edit_log: EditLog,
    pub variation: Variation,
}

/// When a run and its twin first differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstDifference {
    At {
        turn: u64,
        cells: u128,
    },
    /// Both runs have ended, or have come round to where they were, without a difference.
    Never,
    /// Nothing is known of the turns after this one.
    NotUpTo(u64),
}

impl FirstDifference {
    pub fn message(self) -> Message {
        match self {
            Self::At { turn, cells } => msg!("compare-first-difference", turn, cells),
            Self::Never => msg!("compare-never"),
            Self::NotUpTo(turn) => msg!("compare-not-up-to", turn),
        }
    }
}

impl Comparison {
    /// Makes the twin at the first turn, or refuses a variation that does not suit the start.
    pub fn twin(&self) -> Result<Twin> {
        Twin::new(&self.edit_log.first_world()?, &self.variation)
    }

    /// Runs both boards turn by turn, for up to `turns` turns, until they differ.
    pub fn first_difference(&self, turns: u64, progress: &Progress) -> Result<FirstDifference> {
        let start = self.edit_log.start();
        let last = start.saturating_add(turns).min(MAX_TURN);
        let mut replay = Replay::from(&self.edit_log);
        let mut twin = self.twin()?;
        let [mut stepper, mut twin_stepper] = <[Stepper; 2]>::default();
        // A repeat is found by Brent's method: both boards are saved at each power of two.
        let mut saved: Option<[World; 2]> = None;
        let mut turns_since_both_ended = 0;
        let quiet = progress.unreported();
        for turn in start..=last {
            progress.report(turn - start, turns);
            progress.check()?;
            replay.go_to(turn, &mut stepper, &quiet)?;
            twin.go_to(turn, &mut twin_stepper, &quiet)?;
            let have_ended = replay.world().turn() < turn && twin.world().turn() < turn;
            turns_since_both_ended += u64::from(have_ended);
            replay.wait_until(turn);
            let shown = twin.shown_at(turn, &quiet)?;
            let now = [replay.world(), shown.world()];
            if let cells @ 1.. = now[0].differences(now[1])?.population() {
                return Ok(FirstDifference::At { turn, cells });
            }
            let repeats = |[own, other]: &[World; 2]| {
                has_come_round(now[0], own) && has_come_round(now[1], other)
            };
            // An ecosystem's own period is 1 or 2, so by then the pair of boards has come round.
            let have_come_round = have_ended && turns_since_both_ended >= 2 * twin.period_at_end();
            if have_come_round || saved.as_ref().is_some_and(repeats) {
                return Ok(FirstDifference::Never);
            }
            if (turn - start).is_power_of_two() && turn >= self.edit_log.last_edit() {
                saved = Some(now.map(World::clone));
            }
        }
        Ok(FirstDifference::NotUpTo(last))
    }
}

/// Whether a run that never ends by itself has come round to its `earlier` board.
fn has_come_round(now: &World, earlier: &World) -> bool {
    Termination::of(now) == Termination::Endless && now.repeat_offset(earlier).is_some()
}
