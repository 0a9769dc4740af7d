//! What the user made, and a look at it through time.
//!
//! The [`Content`] is a value that only an [`Operation`] replaces. Running, stepping and scrubbing
//! change nothing but the [`Frame`] on show. The window's thread owns the document, and nothing
//! here waits for the worker.

mod budget;
mod cases;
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
mod undo;
mod worker;

use std::sync::Arc;

use budget::Budget;
use content::{CaseId, Content};
pub use link::{Frame, Marks, Options, Speed};
pub use operation::Operation;
use operation::Revised;
use rustc_hash::FxHashMap;
pub use snapshot::{Cases, Snapshot, Span};
pub use step_name::StepName;
pub use undo::Direction;
use undo::UndoStack;
use worker::Worker;

use crate::ecosystem::SpeciesTable;
use crate::formats::{About, Format, WorldFile};
use crate::life::Rule;
use crate::support::task::{Task, Waker};
use crate::timeline::{Future, Timeline};
use crate::world::World;

#[derive(Default)]
pub enum Activity {
    #[default]
    Paused,
    Playing {
        until: Option<u64>,
    },
    Rewinding,
    /// On the way to a turn, with nothing shown until it is reached. The timeline ended at `from`.
    Seeking {
        from: u64,
        turn: u64,
    },
    /// After an undo or a change of case, the frame is only a stand-in until this turn has been
    /// worked out.
    Restoring {
        turn: u64,
    },
    /// A slow operation is under way. `resume` is the run that it interrupted, with that run's last
    /// turn.
    Editing {
        name: StepName,
        task: Task<Revised>,
        resume: Option<Option<u64>>,
    },
}

/// Where a case that is not on show was left.
#[derive(Default)]
struct Bookmark {
    turn: u64,
    /// The world at that turn, if it is small enough to keep.
    world: Option<World>,
    future: Future,
}

pub struct Document {
    content: Content,
    /// The index of the case on show, to which the worker's timeline belongs.
    case: usize,
    bookmarks: FxHashMap<CaseId, Bookmark>,
    worker: Worker,
    wake: Waker,
    frame: Frame,
    /// Counts the frames shown, so that pictures of them can be cached.
    revision: u64,
    activity: Activity,
    speed: Speed,
    undo: UndoStack,
    budget: Budget,
    /// The format of a Save As that ended during a slow operation, whose copy of the content has
    /// the old one.
    format_saved_meanwhile: Option<Format>,
}

impl Document {
    pub fn new(file: WorldFile, wake: Waker) -> Self {
        let case = file.setup.view.case.min(file.cases.len() - 1);
        let places: Vec<_> =
            file.cases.iter().map(|case| (case.course.shown, case.course.furthest)).collect();
        let content = Content::of(file);
        let visited = content.cases.iter().zip(places).filter(|(_, place)| *place != (0, 0));
        let bookmarks = visited
            .map(|(case, (turn, end))| {
                (case.id, Bookmark { turn, world: None, future: Future::until(end.max(turn)) })
            })
            .collect();
        let script = content.cases[case].script.clone();
        let budget = Budget::default();
        let mut document = Self {
            frame: Frame::of(script.origin().clone()),
            worker: Worker::spawn(
                Timeline::new(script, Future::default(), budget.total),
                wake.clone(),
            ),
            content,
            case,
            bookmarks,
            wake,
            revision: 0,
            activity: Activity::Paused,
            speed: Speed::FlatOut,
            undo: UndoStack::default(),
            budget,
            format_saved_meanwhile: None,
        };
        document.enter_case(case);
        document
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn world(&self) -> &World {
        &self.frame.world
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// Names the content: it is new after every operation, and comes back with undo.
    pub fn version(&self) -> u64 {
        self.content.version
    }

    /// The text format of saves and exports.
    pub fn format(&self) -> Format {
        self.content.format
    }

    pub fn about(&self) -> &About {
        &self.content.about
    }

    pub fn species(&self) -> &SpeciesTable {
        &self.content.species
    }

    /// In any case, at any turn.
    pub fn has_rule(&self, rule: Rule) -> bool {
        self.content.cases.iter().any(|case| case.script.has_rule(rule))
    }

    /// The seed that made the start of the case on show.
    pub fn seed(&self) -> Option<u64> {
        self.content.cases[self.case].seed
    }

    /// Keep `look` short: the worker waits meanwhile.
    pub fn timeline<T>(&self, look: impl FnOnce(&Timeline) -> T) -> T {
        look(&self.worker.lock().timeline)
    }

    fn show(&mut self, mut frame: Frame) {
        frame.world.apply_species_style(&self.content.species);
        self.frame = frame;
        self.revision += 1;
    }

    fn shared_species(&self) -> Arc<SpeciesTable> {
        self.content.species.clone()
    }
}
