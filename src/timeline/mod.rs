//! A world through time. The truth is a [`Script`]; a [`Timeline`] is what has been worked out from
//! it.

mod checkpoints;
mod outcome;
mod replay;
mod script;
mod series;

use checkpoints::Checkpoints;
pub use outcome::{Ending, Outcome};
pub use replay::{Boards, DEFAULT_HORIZON, End, Replay, Run, RunBoards};
pub use script::Script;
pub use series::Sample;
use series::Series;

use crate::world::{CycleDetector, World};

pub struct Timeline {
    script: Script,
    /// The furthest turn reached.
    end: u64,
    checkpoints: Checkpoints,
    /// The bytes that the checkpoints may take.
    budget: usize,
    series: Series,
    /// Both concern the turns from the last edit on.
    watch: CycleDetector,
    outcome: Option<Outcome>,
}

/// What was known of a run from some turn on, so that an undo can bring its plot and its length
/// back.
#[derive(Clone, Debug, Default)]
pub struct Future {
    pub end: u64,
    samples: Vec<Sample>,
    outcome: Option<Outcome>,
}

impl Future {
    /// Nothing is known but how far it went.
    pub fn until(end: u64) -> Self {
        Self { end, ..Self::default() }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.samples.len() * Sample::BYTES
    }
}

impl Timeline {
    pub fn new(script: Script, future: Future, budget: usize) -> Self {
        let mut series = Series::default();
        series.replace_from(0, future.samples);
        let end = future.end.max(script.last_edit());
        let (checkpoints, watch) = Default::default();
        Self { script, end, checkpoints, budget, series, watch, outcome: future.outcome }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn start(&self) -> u64 {
        self.script.start()
    }

    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn last_edit(&self) -> u64 {
        self.script.last_edit()
    }

    pub fn samples(&self) -> &[Sample] {
        self.series.samples()
    }

    pub fn wants_sample(&self, turn: u64) -> bool {
        self.series.wants(turn)
    }

    pub fn record(&mut self, sample: Sample) {
        self.series.record(sample);
    }

    pub fn has_figures_of(&self, turn: u64) -> bool {
        self.series.knows(turn)
    }

    pub fn record_shown(&mut self, sample: Sample) {
        self.series.record_exactly(sample);
    }

    /// The checkpoint nearest before `turn`, or at it.
    pub fn checkpoint(&self, turn: u64) -> Option<&World> {
        let origin_is_first = self.script.later_entries().len() == self.script.log().len();
        self.checkpoints.at_or_before(turn).or(origin_is_first.then(|| self.script.origin()))
    }

    /// A replay that stands as close before `turn` as the checkpoints allow.
    pub fn replay_towards(&self, turn: u64) -> Replay {
        match self.checkpoint(turn) {
            Some(world) => self.replay_from(world.clone()),
            None => Replay::new(self.script.origin().clone(), self.script.log()),
        }
    }

    /// `world` must be this timeline's world at its turn.
    pub fn replay_from(&self, world: World) -> Replay {
        let pending = self.script.entries_after(world.turn());
        let mut replay = Replay::new(world, pending);
        replay.outcome = self.outcome;
        replay
    }

    /// Records that `world` is the world at its turn.
    pub fn keep(&mut self, world: &World) {
        self.end = self.end.max(world.turn());
        self.checkpoints.insert(world.clone(), self.budget);
    }

    /// `cursor` is the turn around which checkpoints are worth most.
    pub fn set_budget(&mut self, budget: usize, cursor: u64) {
        self.budget = budget;
        self.checkpoints.trim(budget, cursor);
    }

    #[cfg(test)]
    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints.since(0).map(World::bytes).sum()
    }

    /// The distance to a turn whose board may be the same, while the outcome is open.
    pub fn suspect_repeat(&mut self, turn: u64, fingerprint: u64) -> Option<u64> {
        (self.outcome.is_none() && turn >= self.last_edit())
            .then(|| self.watch.visit(turn, fingerprint))?
    }

    /// The checkpoints from the last edit on.
    pub fn undisturbed_checkpoints(&self) -> Vec<World> {
        self.checkpoints.since(self.last_edit()).cloned().collect()
    }

    /// An ecosystem has no turns after its stable one, though it may have had before a species was
    /// removed.
    pub fn conclude(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        if self.script.origin().settles() {
            self.end = outcome.start;
        }
    }

    /// Goes on with another script, and keeps what was worked out before the two part.
    /// Returns what was known from there on.
    pub fn switch_to(&mut self, script: Script, future: Future) -> Future {
        let turn = self.script.parts_from(&script).unwrap_or(u64::MAX);
        let left = Future {
            end: self.end,
            samples: self.series.replace_from(turn, future.samples),
            outcome: self.outcome,
        };
        self.checkpoints.forget_from(turn);
        self.watch = CycleDetector::default();
        self.end = future.end.max(script.last_edit());
        self.outcome = future.outcome;
        self.script = script;
        left
    }

    pub fn future(&self) -> Future {
        Future { end: self.end, samples: self.samples().to_vec(), outcome: self.outcome }
    }
}
