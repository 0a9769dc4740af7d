//! A world through time. The truth is a starting world and a log of edits; all else here is a cache.
//!
//! "The world at turn t" always includes the edits made at t.

mod checkpoints;
mod outcome;
mod replay;
mod series;

use std::sync::Arc;

use checkpoints::Checkpoints;
pub use outcome::Outcome;
use replay::Entry;
pub use replay::{Boards, DEFAULT_HORIZON, Replay, Run, RunBoards};
pub use series::Sample;
use series::Series;

use crate::world::{Edit, Watch, World};

/// For the log and the checkpoints of one timeline. Undo has the rest of the 512 MiB.
const BUDGET: usize = 384 << 20;

pub struct Timeline {
    origin: World,
    log: Vec<Entry>,
    log_bytes: usize,
    /// The furthest turn reached.
    end: u64,
    checkpoints: Checkpoints,
    series: Series,
    /// Both concern the turns from the last edit on.
    watch: Watch,
    outcome: Option<Outcome>,
}

/// Another way for a timeline to go on from `turn`: what an edit cut off, or what an undo took back.
pub struct Branch {
    turn: u64,
    /// How many entries of the log it shares.
    shared: usize,
    entries: Vec<Entry>,
    samples: Vec<Sample>,
    end: u64,
    outcome: Option<Outcome>,
}

impl Branch {
    pub fn turn(&self) -> u64 {
        self.turn
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + bytes_of(&self.entries) + self.samples.len() * Sample::BYTES
    }
}

fn bytes_of(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| entry.edit.bytes()).sum()
}

impl Timeline {
    pub fn new(origin: World) -> Self {
        let end = origin.turn();
        Self {
            origin,
            log: Vec::new(),
            log_bytes: 0,
            end,
            checkpoints: Checkpoints::default(),
            series: Series::default(),
            watch: Watch::default(),
            outcome: None,
        }
    }

    pub fn start(&self) -> u64 {
        self.origin.turn()
    }

    pub fn end(&self) -> u64 {
        self.end
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The turn from which the world runs undisturbed.
    pub fn last_edit(&self) -> u64 {
        self.log.last().map_or(self.start(), |entry| entry.turn)
    }

    /// In order, each once.
    pub fn edited_turns(&self) -> Vec<u64> {
        self.log.chunk_by(|one, next| one.turn == next.turn).map(|entries| entries[0].turn).collect()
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

    fn entries_until(&self, turn: u64) -> usize {
        self.log.partition_point(|entry| entry.turn <= turn)
    }

    /// The checkpoint nearest before `turn`, or at it.
    pub fn checkpoint(&self, turn: u64) -> Option<&World> {
        self.checkpoints.at_or_before(turn).or((self.entries_until(self.start()) == 0).then_some(&self.origin))
    }

    /// A replay that stands as close before `turn` as the checkpoints allow.
    pub fn replay_towards(&self, turn: u64) -> Replay {
        match self.checkpoint(turn) {
            Some(world) => self.replay_from(world.clone()),
            None => Replay::new(self.origin.clone(), &self.log),
        }
    }

    /// `world` must be this timeline's world at its turn.
    pub fn replay_from(&self, world: World) -> Replay {
        let pending = &self.log[self.entries_until(world.turn())..];
        let mut replay = Replay::new(world, pending);
        replay.outcome = self.outcome;
        replay
    }

    /// Its replay stands before `first`, so that what led to that turn can be told too.
    pub fn run(&self, first: u64, last: u64) -> Run {
        Run {
            replay: self.replay_towards(first.saturating_sub(1).max(self.start())),
            first: first.max(self.start()),
            last: last.max(self.start()),
        }
    }

    /// Records that `world` is the world at its turn.
    pub fn keep(&mut self, world: &World) {
        self.end = self.end.max(world.turn());
        self.checkpoints.insert(world.clone(), BUDGET.saturating_sub(self.log_bytes));
    }

    pub fn drop_checkpoints(&mut self) {
        self.checkpoints = Checkpoints::default();
    }

    /// The distance to a turn whose board may be the same, while the outcome is open.
    pub fn suspect_repeat(&mut self, turn: u64, fingerprint: u64) -> Option<u64> {
        (self.outcome.is_none() && turn >= self.last_edit()).then(|| self.watch.visit(turn, fingerprint))?
    }

    /// The checkpoints from the last edit on.
    pub fn undisturbed_checkpoints(&self) -> Vec<World> {
        self.checkpoints.since(self.last_edit()).cloned().collect()
    }

    pub fn conclude(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
    }

    /// Logs an edit. The timeline now ends at `turn`; the future that it had is returned.
    pub fn edit(&mut self, turn: u64, edit: Arc<Edit>) -> Branch {
        let entries = vec![Entry { turn, edit }];
        self.switch_to(Branch {
            turn,
            shared: self.entries_until(turn),
            entries,
            samples: Vec::new(),
            end: turn,
            outcome: None,
        })
    }

    /// Returns the branch that switches back.
    pub fn switch_to(&mut self, branch: Branch) -> Branch {
        let Branch { turn, shared, entries, samples, end, outcome } = branch;
        let samples = self.series.replace_from(turn, samples);
        let left = self.log.split_off(shared);
        self.log_bytes = self.log_bytes + bytes_of(&entries) - bytes_of(&left);
        self.log.extend(entries);
        self.checkpoints.forget_from(turn);
        self.watch = Watch::default();
        let (end, outcome) = (std::mem::replace(&mut self.end, end), std::mem::replace(&mut self.outcome, outcome));
        Branch { turn, shared, entries: left, samples, end, outcome }
    }
}
