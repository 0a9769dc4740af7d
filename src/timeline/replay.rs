//! A world running forward through logged edits, and the stretch of it that gets printed.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Outcome;
use crate::ecosystem::SpeciesTable;
use crate::error::{Error, Result};
use crate::geometry::Rect;
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{Change, Entry, MAX_TURN, Stepper, World};

/// How far ahead a repeat is looked for when no number of turns is given.
pub const DEFAULT_HORIZON: u64 = 10_000;
const LONG_STROKE: u64 = 4096;
const PAINTED_MEBIBYTES: usize = 384;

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

impl From<World> for Replay {
    fn from(world: World) -> Self {
        Self::new(world, &[])
    }
}

impl Replay {
    pub fn new(world: World, pending: &[Entry]) -> Self {
        Self { world, pending: pending.iter().cloned().collect(), outcome: None, species: None }
    }

    pub fn apply_species_style(&mut self, species: Arc<SpeciesTable>) {
        self.world.apply_species_style(&species);
        self.species = Some(species);
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn into_world(self) -> World {
        self.world
    }

    /// The turn from which the world runs undisturbed.
    pub fn last_edit(&self) -> u64 {
        self.pending.back().map_or(self.world.turn(), |entry| entry.turn)
    }

    /// How the run ends, looking `horizon` turns past the last edit.
    pub fn identify(&self, horizon: u64, progress: &Progress) -> Result<Option<Outcome>> {
        Outcome::identify(&self.after_last_edit(progress)?, horizon, progress)
    }

    /// The world from which the run is left to itself.
    pub fn after_last_edit(&self, progress: &Progress) -> Result<World> {
        let mut edited = self.clone();
        if !self.pending.is_empty() {
            edited.go_to(self.last_edit(), &mut Stepper::default(), progress)?;
        }
        Ok(edited.world)
    }

    /// Goes forward to `turn`, or to where an ecosystem is stable and no edit follows.
    pub fn go_to(&mut self, turn: u64, stepper: &mut Stepper, progress: &Progress) -> Result<()> {
        while let Some(entry) = self.pending.pop_front_if(|entry| entry.turn <= turn) {
            let gap = entry.turn - self.world.turn();
            stepper.leap(&mut self.world, gap, progress)?;
            progress.check()?;
            // An ecosystem that is stable sooner waits for the edit.
            self.world.set_turn(entry.turn);
            undergo(&mut self.world, &entry.change, progress)?;
            self.species.iter().for_each(|species| self.world.apply_species_style(species));
        }
        let gap = turn.saturating_sub(self.world.turn());
        let cycling = |outcome: &Outcome| !outcome.moves() && outcome.start <= self.world.turn();
        match self.outcome.filter(cycling).filter(|_| !self.world.settles()) {
            Some(cycle) => {
                let target = self.world.turn_after(gap)?;
                stepper
                    .leap(&mut self.world, gap % cycle.period, progress)
                    .map(|()| self.world.set_turn(target))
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

/// On the plane, long strokes that cross take the square of their number in memory, so a project of
/// a few kilobytes could exhaust it. They are painted one by one, and the pattern is weighed after
/// each.
fn undergo(world: &mut World, change: &Change, progress: &Progress) -> Result<()> {
    let (Change::Paint { areas, ink }, None) = (change, world.area()) else {
        return world.undergo(change);
    };
    let is_long = |area: &Rect| area.size().width.max(area.size().height) > LONG_STROKE;
    let (long, short): (Vec<Rect>, Vec<Rect>) = areas.iter().copied().partition(is_long);
    world.undergo(&Change::Paint { areas: short, ink: ink.clone() })?;
    for area in long {
        progress.check()?;
        let before = world.bytes();
        world.undergo(&Change::Paint { areas: vec![area], ink: ink.clone() })?;
        if world.bytes() > before.max(PAINTED_MEBIBYTES << 20) {
            return Err(Error::Limit(msg!(
                "run-painted-limit",
                turn = world.turn(),
                mebibytes = PAINTED_MEBIBYTES
            )));
        }
    }
    Ok(())
}

/// Which boards of a run are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Boards {
    #[default]
    All,
    Final,
    /// One period of the first cycle.
    Cycle,
}

/// Where a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// At this turn, or sooner if an ecosystem becomes stable.
    At(u64),
    /// Where an ecosystem is stable and no edit follows.
    Stable,
}

/// The turns from `first` to `last` of a replay. If it ends before `first`, its last board is the
/// only one.
#[derive(Clone)]
pub struct Run {
    pub replay: Replay,
    pub first: u64,
    pub last: End,
}

impl Run {
    /// Without `turns`, an ecosystem runs until it is stable, and Life until just before a board
    /// comes again after the last edit. If none does, `note` is told so.
    pub fn plan(
        start: impl Into<Replay>,
        turns: Option<u64>,
        boards: Boards,
        progress: &Progress,
        note: &mut dyn FnMut(Message),
    ) -> Result<Self> {
        let replay: Replay = start.into();
        let horizon = turns.unwrap_or(DEFAULT_HORIZON);
        let last = match (turns, boards) {
            (None, _) if replay.world.settles() => End::Stable,
            (Some(turns), Boards::All | Boards::Final) => End::At(replay.world.turn_after(turns)?),
            (_, Boards::Cycle) => {
                let cycle = replay.identify(horizon, progress)?;
                let cycle =
                    cycle.ok_or_else(|| Error::Invalid(msg!("run-no-cycle", turns = horizon)))?;
                return Ok(Self {
                    replay,
                    first: cycle.start,
                    last: End::At(cycle.start + cycle.period - 1),
                });
            }
            (None, _) => match replay.identify(horizon, progress)? {
                Some(cycle) => End::At(cycle.start + cycle.period - 1),
                None => {
                    note(msg!("run-no-repeat", turns = horizon));
                    let edited = replay.last_edit() - replay.world.turn();
                    End::At(replay.world.turn_after(edited.saturating_add(horizon))?)
                }
            },
        };
        let run = Self { first: replay.world.turn(), replay, last };
        Ok(if boards == Boards::All { run } else { run.only_last() })
    }

    /// One board, as it is.
    pub fn still(world: World) -> Self {
        Self { first: world.turn(), last: End::At(world.turn()), replay: world.into() }
    }

    pub fn last_turn(&self) -> Option<u64> {
        match self.last {
            End::At(turn) => Some(turn),
            End::Stable => None,
        }
    }

    /// The run of its last board alone.
    pub fn only_last(self) -> Self {
        Self { first: self.last_turn().unwrap_or(MAX_TURN), ..self }
    }

    /// How many boards it is sure to have: all for Life, and for an ecosystem those up to its last
    /// edit.
    pub fn least_boards(&self) -> u64 {
        let wanted = self.last_turn().unwrap_or(MAX_TURN);
        let sure =
            if self.replay.world.settles() { wanted.min(self.replay.last_edit()) } else { wanted };
        sure.saturating_sub(self.first) + 1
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
        let last = self.run.last_turn();
        let Run { replay, first, .. } = &mut self.run;
        self.progress.check()?;
        if !std::mem::replace(&mut self.started, true) {
            replay.go_to(*first, &mut self.stepper, self.progress)?;
            return Ok(Some(replay.world()));
        }
        let turn = replay.world().turn();
        if turn >= last.unwrap_or(MAX_TURN) || turn < *first {
            return Ok(None);
        }
        replay.go_to(turn + 1, &mut self.stepper, self.progress)?;
        self.progress.report(turn - *first, last.map_or(0, |last| last - *first));
        Ok(Some(replay.world()).filter(|world| world.turn() > turn))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{pos, size};
    use crate::world::Ink;

    #[test]
    fn long_and_short_strokes_on_the_plane_all_land() {
        let areas =
            [(pos(0, 5), size(5000, 1)), (pos(9, 0), size(1, 6000)), (pos(-3, -3), size(2, 2))];
        let areas = areas.map(|(corner, size)| Rect::new(corner, size)).to_vec();
        let paint =
            Entry { turn: 1, change: Arc::new(Change::Paint { areas, ink: Ink::State(1) }) };
        let mut replay = Replay::new(crate::test_support::world("o!"), &[paint]);
        replay.go_to(1, &mut Stepper::default(), &Progress::default()).unwrap();
        assert_eq!(replay.world().population(), Some(5000 + 6000 - 1 + 4));
    }
}
