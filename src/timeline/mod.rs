//! A world through time. An [`EditLog`] defines a run, and a [`Timeline`] caches what has been
//! worked out from it: checkpoints, the plot's samples and the outcome.

mod checkpoints;
mod edit_log;
mod outcome;
mod replay;
mod series;
mod termination;

pub use checkpoints::{Checkpoint, Checkpoints};
pub use edit_log::EditLog;
pub use outcome::{Outcome, OutcomeKind};
pub use replay::{BoardSelection, DEFAULT_HORIZON, PlannedRun, Replay, RunBoards, RunEnd};
pub use series::{PlotSample, PlotSeries};
pub use termination::Termination;

use crate::world::{CycleDetector, World};

/// One case's edit log, and everything that has been worked out from that log.
pub struct Timeline {
    edit_log: EditLog,
    /// The furthest turn reached.
    end: u64,
    checkpoints: Checkpoints<World>,
    /// The bytes that the checkpoints may take.
    budget: usize,
    series: PlotSeries,
    /// Watches the turns from the last edit on.
    detector: CycleDetector,
    /// How the run ends after the last edit, if that is known.
    outcome: Option<Outcome>,
}

/// What was known about a run from some turn on, without its boards. An undo step or a hidden case
/// keeps this, to bring back the plot and the run's length.
#[derive(Clone, Debug, Default)]
pub struct RunSummary {
    /// The furthest turn reached.
    pub end: u64,
    samples: Vec<PlotSample>,
    outcome: Option<Outcome>,
}

impl RunSummary {
    /// The summary of a run about which nothing is known but its furthest turn.
    pub fn until(end: u64) -> Self {
        Self { end, ..Self::default() }
    }

    /// Roughly how much memory the summary takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.samples.len() * PlotSample::BYTES
    }
}

impl Timeline {
    /// A timeline that knows what `summary` holds. Its checkpoints may take `budget` bytes.
    pub fn new(edit_log: EditLog, summary: RunSummary, budget: usize) -> Self {
        let mut series = PlotSeries::default();
        series.replace_from(0, summary.samples);
        let end = summary.end.max(edit_log.last_edit());
        let (checkpoints, detector) = Default::default();
        Self { edit_log, end, checkpoints, budget, series, detector, outcome: summary.outcome }
    }

    /// The starting world and its edits.
    pub fn edit_log(&self) -> &EditLog {
        &self.edit_log
    }

    /// The first turn.
    pub fn start(&self) -> u64 {
        self.edit_log.start()
    }

    /// The furthest turn reached.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// How the run ends after the last edit, if that is known.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The turn of the last edit, or the first turn if there is no later edit.
    pub fn last_edit(&self) -> u64 {
        self.edit_log.last_edit()
    }

    /// The plot's samples, in order of turn.
    pub fn samples(&self) -> &[PlotSample] {
        self.series.samples()
    }

    /// Whether the plot has no sample near `turn` yet.
    pub fn wants_sample(&self, turn: u64) -> bool {
        self.series.wants(turn)
    }

    /// Adds a sample to the plot, unless there is a sample near its turn already.
    pub fn record_sample(&mut self, sample: PlotSample) {
        self.series.record(sample);
    }

    /// Whether the plot has a sample of exactly `turn` that lacks no value.
    pub fn has_complete_sample(&self, turn: u64) -> bool {
        self.series.is_complete_at(turn)
    }

    /// Adds the sample of the turn on show, in place of any sample near that turn.
    pub fn record_shown_sample(&mut self, sample: PlotSample) {
        self.series.record_replacing(sample);
    }

    /// The latest board that is at hand and is not after `turn`.
    pub fn checkpoint(&self, turn: u64) -> Option<&World> {
        self.checkpoints.at_or_before(turn).or(self.edit_log.first_world_if_at_hand())
    }

    /// A replay that stands as close before `turn` as the checkpoints allow.
    pub fn replay_towards(&self, turn: u64) -> Replay {
        match self.checkpoint(turn) {
            Some(world) => self.replay_from(world.clone()),
            None => Replay::from(&self.edit_log),
        }
    }

    /// A replay that goes on from `world`, which must be this timeline's world at its turn.
    pub fn replay_from(&self, world: World) -> Replay {
        let pending = self.edit_log.entries_after(world.turn());
        let mut replay = Replay::new(world, pending);
        replay.outcome = self.outcome;
        replay
    }

    /// Keeps `world` as the checkpoint of its turn, and extends the timeline to that turn.
    pub fn add_checkpoint(&mut self, world: &World) {
        self.end = self.end.max(world.turn());
        self.checkpoints.insert(world.clone(), self.budget);
    }

    /// Sets the bytes that the checkpoints may take. Checkpoints just before `cursor` are dropped
    /// last.
    pub fn set_budget(&mut self, budget: usize, cursor: u64) {
        self.budget = budget;
        self.checkpoints.trim(budget, cursor);
    }

    #[cfg(test)]
    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.since(0).map(World::bytes).sum()
    }

    /// Records a board's fingerprint, and returns the distance to a turn that may have the same
    /// board. Turns before the last edit are ignored, as are all turns once the outcome is known.
    pub fn suspect_repeat(&mut self, turn: u64, fingerprint: u64) -> Option<u64> {
        if self.outcome.is_some() || turn < self.last_edit() {
            return None;
        }
        self.detector.visit(turn, fingerprint)
    }

    /// The checkpoints from the last edit on.
    pub fn checkpoints_since_last_edit(&self) -> Vec<World> {
        self.checkpoints.since(self.last_edit()).cloned().collect()
    }

    /// Records how the run ends.
    pub fn set_outcome(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.cut_at_own_end();
    }

    /// Forgets the turns after a run that has ended by itself. The run may have been longer before
    /// a species was removed, or have waited for its twin in a comparison.
    pub fn cut_at_own_end(&mut self) {
        match (Termination::of(self.edit_log.origin()), self.outcome) {
            (Termination::StopsBeforeRepeat, Some(outcome)) => {
                self.end = outcome.last_new_turn();
                self.checkpoints.forget_from(self.end + 1);
                self.series.replace_from(self.end + 1, Vec::new());
            }
            (Termination::StopsBeforeRepeat, None) | (Termination::Endless, _) => {}
        }
    }

    /// Changes to another edit log, and keeps what was worked out for the turns before the two
    /// differ. `summary` covers the turns from there on, and the old summary of them is returned.
    pub fn switch_to(&mut self, edit_log: EditLog, summary: RunSummary) -> RunSummary {
        let turn = self.edit_log.first_difference(&edit_log).unwrap_or(u64::MAX);
        let samples = self.series.replace_from(turn, summary.samples);
        let old = RunSummary { end: self.end, samples, outcome: self.outcome };
        self.checkpoints.forget_from(turn);
        self.detector = CycleDetector::default();
        self.end = summary.end.max(edit_log.last_edit());
        self.outcome = summary.outcome;
        self.edit_log = edit_log;
        old
    }

    /// What is known about the whole run, without its boards.
    pub fn summary(&self) -> RunSummary {
        RunSummary { end: self.end, samples: self.samples().to_vec(), outcome: self.outcome }
    }
}
