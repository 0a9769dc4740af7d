//! A document: what the user made, and the turn of it that is on show.
//!
//! The [`DocumentContent`] is a value that only an [`Operation`] replaces. Running, stepping and
//! scrubbing change nothing but the frame on show. The window's thread owns the document, and
//! nothing here waits for the worker.

mod budget;
mod cases;
mod comparing;
mod content;
mod editing;
mod link;
mod operation;
mod playback;
mod player;
mod snapshot;
mod step_name;
#[cfg(test)]
mod tests;
mod twin_player;
mod twin_track;
mod undo;
mod worker;

use budget::MemoryBudget;
pub use comparing::{Comparing, DifferenceSearch};
pub use content::unused_number;
use content::{CaseContent, CaseId, DocumentContent};
pub use link::{ChangeMarks, DisplayFrame, PlaybackOptions, Speed};
pub use operation::Operation;
use operation::RevisedContent;
use rustc_hash::FxHashMap;
pub use snapshot::{CaseSelection, Snapshot, TurnSpan};
pub use step_name::UndoStepName;
pub use undo::UndoDirection;
use undo::UndoStack;
use worker::PlaybackWorker;

use crate::ecosystem::SpeciesTable;
use crate::formats::{About, Format, WorldFile};
use crate::life::Rule;
use crate::support::task::{Task, Waker};
use crate::timeline::{RunSummary, Timeline};
use crate::world::World;

/// What a document is doing.
#[derive(Default)]
pub enum Activity {
    #[default]
    Paused,
    /// Running forwards, up to the turn `until` if there is one.
    Playing { until: Option<u64> },
    /// Running backwards to the first turn.
    Rewinding,
    /// On the way to `turn`, with nothing shown until it is reached. When the seek began, the
    /// timeline ended at `from`.
    Seeking { from: u64, turn: u64 },
    /// After an undo or a change of case, the frame is only a stand-in until this turn has been
    /// worked out.
    Restoring { turn: u64 },
    /// A slow operation is under way on another thread.
    Editing { name: UndoStepName, task: Task<RevisedContent>, resume: Option<InterruptedPlay> },
}

/// A run that goes on after the operation that interrupted it.
#[derive(Clone, Copy)]
pub struct InterruptedPlay {
    until: Option<u64>,
}

/// A place in a run to come back to: where a case was left, or where an undo step was made.
#[derive(Default)]
struct Bookmark {
    turn: u64,
    /// The world at that turn, if it is small enough to keep.
    world: Option<World>,
    /// What was known about the run.
    summary: RunSummary,
}

/// The cases of one tab, with their undo history and the worker that steps the case on show.
pub struct Document {
    content: DocumentContent,
    /// The index of the case on show, to which the worker's timeline belongs.
    case: usize,
    bookmarks: FxHashMap<CaseId, Bookmark>,
    worker: PlaybackWorker,
    wake: Waker,
    frame: DisplayFrame,
    /// Tells the frame on show from any other, so that a picture of it can be cached.
    frame_number: u64,
    activity: Activity,
    speed: Speed,
    undo: UndoStack,
    budget: MemoryBudget,
    /// The format of a Save As that ended during a slow operation. The operation's copy of the
    /// content still has the old format.
    format_saved_meanwhile: Option<Format>,
    comparing: Option<Comparing>,
}

impl Document {
    /// Opens the cases of `file`, each at the turn where it was left. The worker calls `wake` when
    /// it has something new to show.
    pub fn new(file: WorldFile, wake: Waker) -> Self {
        let case = file.setup.view.case.min(file.cases.len() - 1);
        let positions: Vec<_> =
            file.cases.iter().map(|case| (case.log.shown, case.log.furthest)).collect();
        let content = DocumentContent::of(file);
        let mut bookmarks = FxHashMap::default();
        for (case, (turn, end)) in content.cases.iter().zip(positions) {
            if turn > 0 || end > 0 {
                bookmarks.insert(case.id, Bookmark::new(turn, end.max(turn)));
            }
        }
        let edit_log = content.cases[case].edit_log.clone();
        let budget = MemoryBudget::default();
        let frame = DisplayFrame::of(edit_log.origin().clone());
        let timeline = Timeline::new(edit_log, RunSummary::default(), budget.total);
        let mut document = Self {
            frame,
            worker: PlaybackWorker::spawn(timeline, wake.clone()),
            content,
            case,
            bookmarks,
            wake,
            frame_number: unused_number(),
            activity: Activity::Paused,
            speed: Speed::Unlimited,
            undo: UndoStack::default(),
            budget,
            format_saved_meanwhile: None,
            comparing: None,
        };
        document.enter_case(case);
        document
    }

    /// The frame on show.
    pub fn frame(&self) -> &DisplayFrame {
        &self.frame
    }

    /// The world on show.
    pub fn world(&self) -> &World {
        &self.frame.world
    }

    /// A number that goes up whenever another frame is shown.
    pub fn frame_number(&self) -> u64 {
        self.frame_number
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// A number that identifies the content. It is new after every operation, and undo brings the
    /// old number back.
    pub fn version(&self) -> u64 {
        self.content.version
    }

    /// The text format of saves and exports.
    pub fn format(&self) -> Format {
        self.content.format
    }

    /// The document's title and notes.
    pub fn about(&self) -> &About {
        &self.content.about
    }

    /// The species of all cases, with their colours and weights.
    pub fn species(&self) -> &SpeciesTable {
        &self.content.species
    }

    /// Whether `rule` is in force in any case, at any turn.
    pub fn has_rule(&self, rule: Rule) -> bool {
        self.content.cases.iter().any(|case| case.edit_log.has_rule(rule))
    }

    /// The seed that made the start of the case on show.
    pub fn seed(&self) -> Option<u64> {
        self.shown_case().seed
    }

    /// Passes `read` the timeline of the case on show. Keep `read` short: the worker waits
    /// meanwhile.
    pub fn timeline<T>(&self, read: impl FnOnce(&Timeline) -> T) -> T {
        read(&self.worker.lock().timeline)
    }

    fn show(&mut self, mut frame: DisplayFrame) {
        // What the worker adds stays until it has caught up with an edit, so that nothing flickers.
        if matches!(frame.marks, ChangeMarks::NotAsked) && frame.world.turn() == self.world().turn()
        {
            frame.twin = frame.twin.or(self.frame.twin.take());
            frame.histogram = frame.histogram.or(self.frame.histogram.take());
        }
        frame.world.apply_species_style(&self.content.species);
        if let Some(twin) = &mut frame.twin {
            twin.world.apply_species_style(&self.content.species);
        }
        self.frame = frame;
        self.frame_number = unused_number();
    }

    fn shown_case(&self) -> &CaseContent {
        &self.content.cases[self.case]
    }
}
