//! Searches that no stepping can answer: a board before a board, or an object with a given period.
//!
//! Each states its question as a [`sat::Puzzle`]. What the solver finds is then run on the ordinary
//! engine, so no fault of the encoding can pass as a find.

mod ancestor;
mod answer;
mod describe;
mod impossible;
mod layer;
mod narrowing;
mod object;
mod sat;
mod tables;
#[cfg(test)]
mod tests;
mod thinning;

use std::time::Duration;

pub use ancestor::AncestorSearch;
pub use answer::{Proof, SearchResult};
pub use object::{Motion, ObjectSearch, parse_shift};
use sat::Limits;
pub use tables::searchable;

use crate::error::Result;
use crate::life::Edges;
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::typed_numbers::parse_seconds;
use crate::world::{Edit, World};

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(60);
/// The longest time limit, which is about a month.
pub const MAX_TIME_LIMIT: Duration = Duration::from_secs(3_000_000);
/// The greatest number of turns, period, move or margin. Memory runs out well before it.
pub const MAX_NUMBER: u64 = 1_000_000;

/// Reads a time limit in seconds.
pub fn parse_time_limit(typed: &str) -> Result<Duration> {
    parse_seconds(typed, MAX_TIME_LIMIT)
}

/// What to look for.
#[derive(Clone, Debug)]
pub enum Goal {
    Ancestor(AncestorSearch),
    Object(ObjectSearch),
}

impl Goal {
    /// Puts a `find` from the plane within dead edges that leave it room to do what was asked.
    pub fn within_edges(&self, find: &mut World) -> Result<()> {
        let room = match self {
            Self::Ancestor(search) => find.content_bounds().grown(search.turns as i64),
            Self::Object(search) => search.area().union(search.area().moved(search.motion.shift)),
        };
        find.apply(&Edit::Reshape {
            edges: Edges::Dead,
            size: room.size(),
            offset: -room.top_left(),
        })
    }
}

/// A goal, and how to go after it.
#[derive(Clone, Debug)]
pub struct Search {
    pub goal: Goal,
    pub seed: u64,
    pub time_limit: Duration,
}

impl Search {
    /// Finds what is asked for, proves that there is none, or runs out of time.
    pub fn run(&self, progress: &Progress) -> Result<SearchResult> {
        let limits = Limits { progress, deadline: Some(Instant::now() + self.time_limit) };
        match &self.goal {
            Goal::Ancestor(ancestor) => ancestor.run(self.seed, limits),
            Goal::Object(object) => {
                object.check()?;
                narrowing::solve(object, self.seed, limits)?.or_prove(|| Ok(Proof::Exhausted))
            }
        }
    }
}
