//! A world running forward through logged edits, and the stretch of it that gets printed.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Outcome;
use crate::ecosystem::SpeciesTable;
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::text::counted;
use crate::world::{Entry, MAX_TURN, Stepper, World};

/// How far ahead a repeat is looked for when no number of turns is given.
pub const DEFAULT_HORIZON: u64 = 10_000;

#[derive(Clone)]
pub struct Replay {
    world: World,
    /// The edits that `world` does not hold yet, in order.
    pending: VecDeque<Entry>,
    /// How the run ends after the last edit, if that is known.
    pub outcome: Option<Outcome>,
    /// The colours that every board is given.
    species: Option<Arc<SpeciesTable>>,
}

impl Replay {
    pub fn new(world: World, pending: &[Entry]) -> Self {
        Self { world, pending: pending.iter().cloned().collect(), outcome: None, species: None }
    }

    pub fn dress(&mut self, species: Arc<SpeciesTable>) {
        self.world.dress(&species);
        self.species = Some(species);
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn into_world(self) -> World {
        self.world
    }

    /// Goes forward to `turn`, or to where an ecosystem is stable and no edit follows.
    pub fn go_to(&mut self, turn: u64, stepper: &mut Stepper, progress: &Progress) -> Result<()> {
        while let Some(entry) = self.pending.pop_front_if(|entry| entry.turn <= turn) {
            let gap = entry.turn - self.world.turn();
            stepper.leap(&mut self.world, gap, progress)?;
            progress.check()?;
            // An ecosystem that is stable sooner waits for the edit.
            self.world.set_turn(entry.turn);
            self.world.undergo(&entry.change)?;
            self.species.iter().for_each(|species| self.world.dress(species));
        }
        let gap = turn.saturating_sub(self.world.turn());
        let cycling = |outcome: &Outcome| !outcome.moves() && outcome.start <= self.world.turn();
        match self.outcome.filter(cycling).filter(|_| self.world.life().is_some()) {
            Some(cycle) => {
                let target = self.world.turn_after(gap)?;
                stepper.leap(&mut self.world, gap % cycle.period, progress).map(|()| self.world.set_turn(target))
            }
            None => {
                stepper.leap(&mut self.world, gap, progress)?;
                if !self.pending.is_empty() {
                    self.world.set_turn(turn.max(self.world.turn()));
                }
                Ok(())
            }
        }
    }
}

/// Which boards of a run are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Boards {
    #[default]
    All,
    Final,
    /// One period of the first cycle.
    Cycle,
}

/// The turns from `first` to `last` of a replay. An ecosystem ends sooner if it becomes stable.
#[derive(Clone)]
pub struct Run {
    pub replay: Replay,
    pub first: u64,
    pub last: u64,
}

impl Run {
    /// Without `turns`, an ecosystem runs until it is stable, and Life until just before a board comes again.
    /// If none does, `note` is told so.
    pub fn plan(
        world: World,
        turns: Option<u64>,
        boards: Boards,
        progress: &Progress,
        note: &mut dyn FnMut(crate::words::Message),
    ) -> Result<Self> {
        let (mut first, horizon) = (world.turn(), turns.unwrap_or(DEFAULT_HORIZON));
        let no_repeat = || format!("no board comes again within {}", counted(horizon, "turn"));
        let last = match (turns, boards) {
            (None, _) if world.ecosystem().is_some() => MAX_TURN,
            (Some(turns), Boards::All | Boards::Final) => world.turn_after(turns)?,
            _ => match Outcome::identify(&world, horizon, progress)? {
                Some(outcome) if boards == Boards::Cycle => {
                    return Ok(Self {
                        first: outcome.start,
                        last: outcome.start + outcome.period - 1,
                        replay: Replay::new(world, &[]),
                    });
                }
                None if boards == Boards::Cycle => {
                    return Err(Error::Invalid(
                        format!("{}, so there is no cycle to show; try more turns", no_repeat()).into(),
                    ));
                }
                Some(outcome) => outcome.start + outcome.period - 1,
                None => {
                    note(format!("{}, so the run stops there; --turns sets another end", no_repeat()).into());
                    world.turn_after(horizon)?
                }
            },
        };
        if boards != Boards::All {
            first = last;
        }
        Ok(Self { replay: Replay::new(world, &[]), first, last })
    }

    pub fn boards(self, progress: &Progress) -> RunBoards<'_> {
        RunBoards { run: self, stepper: Stepper::default(), started: false, progress }
    }

    /// The board at `first`.
    pub fn into_first(mut self, progress: &Progress) -> Result<World> {
        self.replay.go_to(self.first, &mut Stepper::default(), progress)?;
        Ok(self.replay.world)
    }
}

/// Lends the boards of a run one by one, so that the engines can step in place.
pub struct RunBoards<'a> {
    run: Run,
    stepper: Stepper,
    started: bool,
    progress: &'a Progress,
}

impl RunBoards<'_> {
    pub fn has_edits_ahead(&self) -> bool {
        !self.run.replay.pending.is_empty()
    }

    /// The board lent most recently.
    pub fn last_board(&self) -> &World {
        self.run.replay.world()
    }

    pub fn next_board(&mut self) -> Result<Option<&World>> {
        let Run { replay, first, last } = &mut self.run;
        self.progress.check()?;
        if !std::mem::replace(&mut self.started, true) {
            replay.go_to(*first, &mut self.stepper, self.progress)?;
            return Ok(Some(replay.world()));
        }
        let turn = replay.world().turn();
        if turn >= *last || turn < *first {
            return Ok(None);
        }
        replay.go_to(turn + 1, &mut self.stepper, self.progress)?;
        self.progress.report(turn - *first, if *last == MAX_TURN { 0 } else { *last - *first });
        Ok(Some(replay.world()).filter(|world| world.turn() > turn))
    }
}
