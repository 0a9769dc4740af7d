//! Which case is on show. The others keep a bookmark, and only the one on show has checkpoints.

use super::link::Frame;
use super::{Bookmark, Document};
use crate::timeline::{Future, Timeline};
use crate::world::World;

/// A larger board is worked out again when its case comes back.
const LARGEST_KEPT_BOARD: usize = 1 << 20;

impl Bookmark {
    pub(super) fn forget_boards(&mut self) {
        self.world = None;
        self.future = Future::until(self.future.end);
    }
}

impl Document {
    pub fn case_count(&self) -> usize {
        self.content.cases.len()
    }

    /// Counted from 0.
    pub fn current_case(&self) -> usize {
        self.case
    }

    /// About what a case starts from: a large board may lack its latest strokes.
    pub fn case_outline(&self, index: usize) -> &World {
        self.content.cases[index].script.origin()
    }

    /// The document must be [settled](Self::is_settled).
    pub fn show_case(&mut self, index: usize) {
        if index != self.case && index < self.case_count() {
            self.leave_case();
            self.enter_case(index);
        }
    }

    pub(super) fn leave_case(&mut self) {
        let world = Some(self.world())
            .filter(|world| self.is_ready() && world.bytes() <= LARGEST_KEPT_BOARD)
            .cloned();
        let turn = self.resting_turn();
        let mut state = self.worker.lock();
        state.cancel();
        let bookmark = Bookmark { turn, world, future: state.timeline.future() };
        self.bookmarks.insert(self.content.cases[self.case].id, bookmark);
    }

    pub(super) fn enter_case(&mut self, index: usize) {
        self.case = index;
        let case = self.content.cases[index].clone();
        let Bookmark { turn, world, future } = self.bookmarks.remove(&case.id).unwrap_or_default();
        self.worker.lock().timeline =
            Timeline::new(case.script.clone(), future, self.checkpoint_budget());
        self.arrive(turn.max(case.script.start()), world);
        if !self.is_ready() {
            self.show(Frame::of(case.script.origin().clone()));
        }
    }

    /// For each case that has been run: its index, the turn on show and the furthest turn.
    pub fn places(&self) -> Vec<(usize, u64, u64)> {
        let mut places = vec![(self.case, self.resting_turn(), self.timeline(Timeline::end))];
        if !self.bookmarks.is_empty() {
            let marked = self.content.cases.iter().enumerate().filter_map(|(index, case)| {
                self.bookmarks
                    .get(&case.id)
                    .map(|bookmark| (index, bookmark.turn, bookmark.future.end))
            });
            places.extend(marked);
        }
        places
    }
}
