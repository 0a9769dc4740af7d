//! A search in the background, and the board that it is about.

use std::time::Duration;

use crate::error::Result;
use crate::geometry::Pos;
use crate::life::{Life, Plane};
use crate::search::{Goal, Proof, Search, SearchResult};
use crate::support::clock::Instant;
use crate::support::task::{Task, Waker};
use crate::workspace::tabs::{Subject, Tab};

/// Cells of one board that nothing leads to.
pub struct MarkedCells {
    subject: Subject,
    turn: u64,
    /// A world in which just those cells are alive.
    cells: Life,
}

impl MarkedCells {
    /// Returns the cells if their board is the one that `tab` shows.
    pub fn on(&self, tab: &Tab) -> Option<&Life> {
        let is_shown = self.subject == Subject::of(tab) && tab.document.world().turn() == self.turn;
        is_shown.then_some(&self.cells)
    }
}

/// A search under way. Dropping it stops the search, and waits for nothing.
pub struct SearchRun {
    pub search: Search,
    pub subject: Subject,
    began: Instant,
    task: Task<SearchResult>,
}

impl SearchRun {
    pub fn start(search: Search, tab: &Tab, wake: &Waker) -> Self {
        let own = search.clone();
        let task = Task::spawn(wake.clone(), move |progress| own.run(progress));
        Self { search, subject: Subject::of(tab), began: Instant::now(), task }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn take_result(&self) -> Option<Result<SearchResult>> {
        self.task.take_result()
    }

    /// Returns the cells that `result` has found impossible, if it has any.
    pub(super) fn marked_cells(&self, result: &SearchResult) -> Option<MarkedCells> {
        let (Goal::Ancestor(goal), SearchResult::None(Proof::Cells(impossible))) =
            (&self.search.goal, result)
        else {
            return None;
        };
        let places: Vec<Pos> = impossible.cells.iter().map(|&(at, _)| at).collect();
        let cells = Life::open(Plane::of_cells(&places).ok()?);
        Some(MarkedCells { subject: self.subject, turn: goal.world.turn(), cells })
    }
}
