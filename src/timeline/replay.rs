//! Runs a world forward through its logged edits, and picks the turns that get printed.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{EditLog, Outcome, Termination};
use crate::ecosystem::SpeciesTable;
use crate::error::{Error, Result};
use crate::geometry::Rect;
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::{LogEntry, MAX_TURN, Stepper, World, WorldChange};

/// How far ahead a repeat is looked for when no number of turns is given.
pub const DEFAULT_HORIZON: u64 = 10_000;
/// On the plane, a stroke longer than this many cells is painted on its own.
const LONG_STROKE: u64 = 4096;
/// The memory that long strokes may make a pattern grow to.
const MAX_PAINTED_MEBIBYTES: usize = 384;

/// A world and the edits that are still to come, which can be taken forward to any turn.
#[derive(Clone)]
pub struct Replay {
    world: World,
    /// The edits that `world` does not hold yet, in order.
    pending: VecDeque<LogEntry>,
    /// How the run ends after the last edit, if that is known.
    pub outcome: Option<Outcome>,
    /// The species' colours and weights that every board is given, if any.
    species: Option<Arc<SpeciesTable>>,
}

impl From<World> for Replay {
    fn from(world: World) -> Self {
        Self::new(world, &[])
    }
}

impl From<&EditLog> for Replay {
    fn from(edit_log: &EditLog) -> Self {
        Self::new(edit_log.origin().clone(), edit_log.entries())
    }
}

impl Replay {
    /// A replay from `world`, with the entries that `world` does not hold yet.
    pub fn new(world: World, pending: &[LogEntry]) -> Self {
        Self { world, pending: pending.iter().cloned().collect(), outcome: None, species: None }
    }

    /// Gives this board and every later board the colours and weights in `species`.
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

    /// The log of this world and the edits to come.
    pub fn edit_log(&self) -> EditLog {
        EditLog::new(self.world.clone(), self.pending.iter().cloned().collect())
    }

    /// Takes a run that has ended on to `turn`, through boards that it has had before.
    pub fn wait_until(&mut self, turn: u64) {
        self.world.wait_until(turn);
    }

    /// The turn of the last edit to come, or the present turn if no edit is to come.
    pub fn last_edit(&self) -> u64 {
        self.pending.back().map_or(self.world.turn(), |entry| entry.turn)
    }

    /// How the run ends, looking `horizon` turns past the last edit.
    pub fn identify(&self, horizon: u64, progress: &Progress) -> Result<Option<Outcome>> {
        Outcome::identify(&self.after_last_edit(progress)?, horizon, progress)
    }

    /// The world just after the last edit.
    pub fn after_last_edit(&self, progress: &Progress) -> Result<World> {
        let mut edited = self.clone();
        if !self.pending.is_empty() {
            edited.go_to(self.last_edit(), &mut Stepper::default(), progress)?;
        }
        Ok(edited.world)
    }

    /// Goes forward to `turn`, or to where the run stops by itself and no edit follows.
    pub fn go_to(&mut self, turn: u64, stepper: &mut Stepper, progress: &Progress) -> Result<()> {
        while let Some(entry) = self.pending.pop_front_if(|entry| entry.turn <= turn) {
            let gap = entry.turn - self.world.turn();
            stepper.leap(&mut self.world, gap, progress)?;
            progress.check()?;
            // A run that has stopped sooner waits for the edit.
            self.world.wait_until(entry.turn);
            apply_within_limit(&mut self.world, &entry.change, progress)?;
            if let Some(species) = &self.species {
                self.world.apply_species_style(species);
            }
        }
        let gap = turn.saturating_sub(self.world.turn());
        if let Some(period) = self.skippable_period() {
            let target = self.world.turn_after(gap)?;
            stepper.leap(&mut self.world, gap % period, progress)?;
            self.world.set_turn(target);
        } else {
            stepper.leap(&mut self.world, gap, progress)?;
            if !self.pending.is_empty() {
                self.world.wait_until(turn);
            }
        }
        Ok(())
    }

    /// The period of the cycle that the world is known to be in, if the cycle stays in place.
    fn skippable_period(&self) -> Option<u64> {
        let cycle = match Termination::of(&self.world) {
            Termination::StopsBeforeRepeat => return None,
            Termination::Endless => self.outcome?,
        };
        (!cycle.moves() && cycle.start <= self.world.turn()).then_some(cycle.period)
    }
}

/// Applies a logged change, and refuses strokes that take too much memory.
///
/// On the plane, long strokes that cross take the square of their number in memory, so a project of
/// a few kilobytes could exhaust it. They are painted one by one, and the pattern is measured after
/// each.
fn apply_within_limit(world: &mut World, change: &WorldChange, progress: &Progress) -> Result<()> {
    let (WorldChange::Paint { areas, ink }, None) = (change, world.bounded_area()) else {
        return world.apply_change(change);
    };
    let is_long = |area: &Rect| area.size().width.max(area.size().height) > LONG_STROKE;
    let (long, short): (Vec<Rect>, Vec<Rect>) = areas.iter().copied().partition(is_long);
    world.apply_change(&WorldChange::Paint { areas: short, ink: ink.clone() })?;
    for area in long {
        progress.check()?;
        let before = world.bytes();
        world.apply_change(&WorldChange::Paint { areas: vec![area], ink: ink.clone() })?;
        if world.bytes() > before.max(MAX_PAINTED_MEBIBYTES << 20) {
            let mebibytes = MAX_PAINTED_MEBIBYTES;
            return Err(Error::Limit(msg!("run-painted-limit", turn = world.turn(), mebibytes)));
        }
    }
    Ok(())
}

/// Which boards of a run are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardSelection {
    #[default]
    All,
    Final,
    /// One period of the first cycle.
    Cycle,
}

/// Where a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// At this turn, or sooner if an ecosystem's board would come again.
    At(u64),
    /// Where an ecosystem's board would come again and no edit follows.
    Stable,
}

/// The turns from `first` to `last` of a replay. If the replay stops before `first`, its last board
/// is the run's only board.
#[derive(Clone)]
pub struct PlannedRun {
    pub replay: Replay,
    pub first: u64,
    pub last: RunEnd,
}

impl PlannedRun {
    /// Works out which turns are meant by a number of turns and a choice of boards.
    ///
    /// Without `turns`, a run ends just before a board comes again after the last edit. If no
    /// board of Life does, `note` gets a message that says so.
    pub fn plan(
        start: impl Into<Replay>,
        turns: Option<u64>,
        boards: BoardSelection,
        progress: &Progress,
        note: &mut dyn FnMut(Message),
    ) -> Result<Self> {
        let replay: Replay = start.into();
        let termination = Termination::of(&replay.world);
        let horizon = turns.unwrap_or(match termination {
            Termination::StopsBeforeRepeat => MAX_TURN,
            Termination::Endless => DEFAULT_HORIZON,
        });
        let end_of = |cycle: Outcome| RunEnd::At(cycle.last_new_turn());
        let last = match (turns, boards, termination) {
            (None, BoardSelection::All | BoardSelection::Final, Termination::StopsBeforeRepeat) => {
                RunEnd::Stable
            }
            (Some(turns), BoardSelection::All | BoardSelection::Final, _) => {
                RunEnd::At(replay.world.turn_after(turns)?)
            }
            (_, BoardSelection::Cycle, _) => {
                let Some(cycle) = replay.identify(horizon, progress)? else {
                    return Err(Error::Invalid(msg!("run-no-cycle", turns = horizon)));
                };
                return Ok(Self { replay, first: cycle.start, last: end_of(cycle) });
            }
            (None, _, Termination::Endless) => match replay.identify(horizon, progress)? {
                Some(cycle) => end_of(cycle),
                None => {
                    note(msg!("run-no-repeat", turns = horizon));
                    let edited = replay.last_edit() - replay.world.turn();
                    RunEnd::At(replay.world.turn_after(edited.saturating_add(horizon))?)
                }
            },
        };
        let run = Self { first: replay.world.turn(), replay, last };
        Ok(if boards == BoardSelection::All { run } else { run.only_last() })
    }

    /// A run whose only board is `world`.
    pub fn single_board(world: World) -> Self {
        Self { first: world.turn(), last: RunEnd::At(world.turn()), replay: world.into() }
    }

    /// The last turn that is wanted, or `None` if the run goes on until it is stable.
    pub fn last_turn(&self) -> Option<u64> {
        match self.last {
            RunEnd::At(turn) => Some(turn),
            RunEnd::Stable => None,
        }
    }

    /// The same run, cut down to its last board.
    pub fn only_last(self) -> Self {
        Self { first: self.last_turn().unwrap_or(MAX_TURN), ..self }
    }

    /// How many boards the run is sure to have. A run that can stop by itself is sure only of the
    /// boards up to its last edit.
    pub fn min_board_count(&self) -> u64 {
        let wanted = self.last_turn().unwrap_or(MAX_TURN);
        let sure = match Termination::of(&self.replay.world) {
            Termination::StopsBeforeRepeat => wanted.min(self.replay.last_edit()),
            Termination::Endless => wanted,
        };
        sure.saturating_sub(self.first) + 1
    }

    /// Starts going through the run's boards.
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
    run: PlannedRun,
    stepper: Stepper,
    started: bool,
    progress: &'a Progress,
}

impl RunBoards<'_> {
    /// Whether an edit comes after the board that was lent last.
    pub fn has_edits_ahead(&self) -> bool {
        !self.run.replay.pending.is_empty()
    }

    /// The board lent most recently.
    pub fn last_board(&self) -> &World {
        self.run.replay.world()
    }

    /// Steps to the next board and lends it, or gives `None` after the last board.
    pub fn next_board(&mut self) -> Result<Option<&World>> {
        let last = self.run.last_turn();
        let PlannedRun { replay, first, .. } = &mut self.run;
        self.progress.check()?;
        if !self.started {
            self.started = true;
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
        let change = Arc::new(WorldChange::Paint { areas, ink: Ink::State(1) });
        let paint = LogEntry { turn: 1, change };
        let mut replay = Replay::new(crate::test_support::world("o!"), &[paint]);
        replay.go_to(1, &mut Stepper::default(), &Progress::default()).unwrap();
        assert_eq!(replay.world().population(), Some(5000 + 6000 - 1 + 4));
    }
}
