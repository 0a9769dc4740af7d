//! Changes which case is on show. Only that case has checkpoints, and the others keep a bookmark.

use super::link::DisplayFrame;
use super::{Bookmark, Document};
use crate::timeline::{RunSummary, Timeline};
use crate::world::World;

/// A board of more bytes than this is not bookmarked, but worked out again when its case is shown.
const MAX_BOOKMARKED_BYTES: usize = 1 << 20;

impl Bookmark {
    /// A bookmark at `turn`, in a run of which nothing is known but that it reached `end`.
    pub(super) fn new(turn: u64, end: u64) -> Self {
        Self { turn, world: None, summary: RunSummary::until(end) }
    }
}

impl Document {
    pub fn case_count(&self) -> usize {
        self.content.cases.len()
    }

    /// The index of the case on show, from 0.
    pub fn current_case(&self) -> usize {
        self.case
    }

    /// The world that a case starts from, quickly. A large board may lack its latest strokes.
    pub fn approximate_start(&self, index: usize) -> &World {
        self.content.cases[index].edit_log.origin()
    }

    /// Shows another case, at the turn where it was left. No slow operation may be under way.
    pub fn show_case(&mut self, index: usize) {
        if index != self.case && index < self.case_count() {
            self.leave_case();
            self.enter_case(index);
        }
    }

    /// Stops the worker, and bookmarks the case on show.
    pub(super) fn leave_case(&mut self) {
        let keeps_world = self.is_ready() && self.world().bytes() <= MAX_BOOKMARKED_BYTES;
        let world = keeps_world.then(|| self.world().clone());
        let turn = self.resting_turn();
        let mut state = self.worker.lock();
        state.cancel();
        let bookmark = Bookmark { turn, world, summary: state.timeline.summary() };
        self.bookmarks.insert(self.shown_case().id, bookmark);
    }

    /// Gives the worker the timeline of a case, and goes to the case's bookmark.
    pub(super) fn enter_case(&mut self, index: usize) {
        self.case = index;
        let case = self.content.cases[index].clone();
        let Bookmark { turn, world, summary } = self.bookmarks.remove(&case.id).unwrap_or_default();
        self.worker.lock().timeline =
            Timeline::new(case.edit_log.clone(), summary, self.checkpoint_budget());
        self.arrive(turn.max(case.edit_log.start()), world);
        if !self.is_ready() {
            self.show(DisplayFrame::of(case.edit_log.origin().clone()));
        }
    }

    /// For the case on show and each bookmarked case: its index, the turn on show and the furthest
    /// turn.
    pub fn case_positions(&self) -> Vec<(usize, u64, u64)> {
        let mut positions = vec![(self.case, self.resting_turn(), self.timeline(Timeline::end))];
        if !self.bookmarks.is_empty() {
            for (index, case) in self.content.cases.iter().enumerate() {
                if let Some(bookmark) = self.bookmarks.get(&case.id) {
                    positions.push((index, bookmark.turn, bookmark.summary.end));
                }
            }
        }
        positions
    }
}
