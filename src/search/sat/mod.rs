//! Solves puzzles about cells with a SAT solver.

mod encoding;
mod method;
mod puzzle;
mod race;
mod solver;

pub use method::{Method, Strategy, check_memory};
pub use puzzle::{Cell, Link, Puzzle};
pub use race::{Solution, race};
pub use solver::Solver;

use crate::error::Result;
use crate::support::clock::Instant;
use crate::support::progress::Progress;

/// How work on a puzzle has ended.
pub enum Verdict<T> {
    Solved(T),
    /// It is proved that there is no solution.
    Impossible,
    /// The time or the conflicts ran out.
    Undecided,
}

impl<T> Verdict<T> {
    /// Turns a solution into another value.
    pub fn try_map<U>(self, change: impl FnOnce(T) -> Result<U>) -> Result<Verdict<U>> {
        Ok(match self {
            Self::Solved(solution) => Verdict::Solved(change(solution)?),
            Self::Impossible => Verdict::Impossible,
            Self::Undecided => Verdict::Undecided,
        })
    }
}

/// What may end a search early.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub progress: &'a Progress,
    pub deadline: Option<Instant>,
}

impl Limits<'_> {
    pub fn is_out_of_time(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
