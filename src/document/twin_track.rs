//! The worker's side of a comparison: the twin's checkpoints, and its board for each frame.

use crate::compare::{Comparison, Twin, Variation};
use crate::life::Life;
use crate::timeline::{Checkpoints, EditLog, PlotSample, PlotSeries};
use crate::world::World;

/// The memory that the twin's checkpoints may take, beside the first and the latest.
const CHECKPOINT_BYTES: usize = 128 << 20;

/// All that has been worked out about the twin of the case on show.
pub struct TwinTrack {
    comparison: Comparison,
    checkpoints: Checkpoints<Twin>,
    /// How many cells differ at each turn.
    counts: PlotSeries,
}

/// The twin at the turn of a frame.
#[derive(Clone)]
pub struct TwinFrame {
    pub twin: Twin,
    /// The twin's board in the document's colours.
    pub world: World,
    /// The turn of the frame, or the turn at which the twin's run has ended if that is earlier.
    pub last_new_turn: u64,
    /// The twin's board of the turn before, if cells are coloured by change.
    pub before: Option<World>,
    /// A world in which the cells that differ are alive, and their number.
    pub differences: Life,
    pub count: u128,
}

impl TwinTrack {
    pub fn new(comparison: Comparison) -> Self {
        Self { comparison, checkpoints: Checkpoints::default(), counts: PlotSeries::default() }
    }

    pub fn counts(&self) -> &[PlotSample] {
        self.counts.samples()
    }

    /// Whether the twin is simulated a cell at a time.
    pub fn is_slow(&self) -> bool {
        matches!(self.comparison.variation, Variation::Mistake(_))
    }

    /// Forgets what no longer holds for `edit_log`. The twin depends only on the start.
    pub fn follow(&mut self, edit_log: &EditLog) {
        let Some(turn) = self.comparison.edit_log.first_difference(edit_log) else { return };
        self.counts.replace_from(turn, Vec::new());
        if turn <= edit_log.start() {
            self.checkpoints = Checkpoints::default();
        }
        self.comparison.edit_log = edit_log.clone();
    }

    pub fn comparison(&self) -> &Comparison {
        &self.comparison
    }

    /// Returns the latest twin that is kept from `turn` or before.
    pub fn checkpoint_for(&self, turn: u64) -> Option<Twin> {
        self.checkpoints.at_or_before(turn).cloned()
    }

    pub fn keep(&mut self, twin: Twin) {
        self.checkpoints.insert(twin, CHECKPOINT_BYTES);
    }

    /// Whether the plot has no count near `turn`.
    pub fn lacks_count(&self, turn: u64) -> bool {
        self.counts.wants(turn)
    }

    /// Records that so many `cells` differ at `turn`.
    pub fn count(&mut self, turn: u64, cells: u128) {
        self.counts.record_replacing(PlotSample::of_count(turn, cells));
    }
}
