//! The cases of a document. One is on show; the others wait with their own timelines and undo.

use super::undo::UndoStack;
use super::{Activity, Document, Frame};
use crate::formats::{Case, Symbols, WorldFile};
use crate::timeline::{Run, Timeline};
use crate::world::MAX_TURN;

/// Only a case that has been on show has one.
type Past = Box<(Timeline, UndoStack)>;

pub struct Shelf {
    /// Each case as it was last shown. The entry of the current one is out of date.
    cases: Vec<(Case, Option<Past>)>,
    current: usize,
}

impl Shelf {
    pub fn new(cases: Vec<Case>) -> Self {
        Self { cases: cases.into_iter().map(|case| (case, None)).collect(), current: 0 }
    }
}

impl Document {
    pub fn case_count(&self) -> usize {
        self.shelf.cases.len()
    }

    /// Counted from 0.
    pub fn current_case(&self) -> usize {
        self.shelf.current
    }

    pub fn select_case(&mut self, index: usize) {
        self.pause();
        if index == self.shelf.current || index >= self.case_count() || !self.is_ready() {
            return;
        }
        let (case, kept) = &mut self.shelf.cases[index];
        let world = case.world.clone();
        let (timeline, undo) =
            kept.take().map_or_else(|| (Timeline::new(world.clone()), UndoStack::default()), |kept| *kept);
        let mut left =
            (std::mem::replace(&mut self.worker.lock().timeline, timeline), std::mem::replace(&mut self.undo, undo));
        // The budget for going back is the shown case's alone.
        left.0.drop_checkpoints();
        left.1.drop_worlds();
        let (case, kept) = &mut self.shelf.cases[self.shelf.current];
        (case.world, *kept) = (self.frame.world.clone(), Some(Box::new(left)));
        (self.shelf.current, self.in_gesture, self.activity) = (index, false, Activity::Paused);
        self.show(Frame::of(world));
    }

    /// Every case at the turn at which it is, or was last, on show.
    pub fn to_file(&self) -> WorldFile {
        let mut file = self.current_to_file();
        let shown = file.cases.remove(0);
        file.cases = self.shelf.cases.iter().map(|(case, _)| case.clone()).collect();
        file.cases[self.shelf.current] = shown;
        file
    }

    pub fn current_to_file(&self) -> WorldFile {
        let case = Case { world: self.world().clone(), symbols: self.shelf.cases[self.shelf.current].0.symbols };
        WorldFile { style: self.style.clone(), ..WorldFile::new(self.style.format, vec![case]) }
    }

    /// The turns that an export takes unless told otherwise: an ecosystem's up to stability, and Life's up to the
    /// furthest reached, or the first `turns` if it has not run.
    pub fn whole_history(&self, turns: u64) -> (u64, u64) {
        match self.timeline(|timeline| (timeline.start(), timeline.end())) {
            (start, _) if self.world().ecosystem().is_some() => (start, MAX_TURN),
            (start, end) if start == end => (start, start.saturating_add(turns).min(MAX_TURN)),
            reached => reached,
        }
    }

    /// The turns `first` to `last` of the current case, or of all. They replay apart from the document.
    pub fn runs(&self, (first, last): (u64, u64), all_cases: bool) -> Vec<(Run, Symbols)> {
        let wanted = if all_cases { 0..self.case_count() } else { self.shelf.current..self.shelf.current + 1 };
        let run_of = |index: usize| {
            let (case, kept) = &self.shelf.cases[index];
            let run = match kept {
                _ if index == self.shelf.current => self.timeline(|timeline| timeline.run(first, last)),
                Some(kept) => kept.0.run(first, last),
                None => Timeline::new(case.world.clone()).run(first, last),
            };
            (run, case.symbols)
        };
        wanted.map(run_of).collect()
    }
}
