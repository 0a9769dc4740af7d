//! How a solver is told a rule and goes about its work, and how much memory that takes.

use super::encoding::{Encoding, Lines};
use crate::error::{Error, Result};
use crate::life::RuleTable;
use crate::support::text::binary_size;
use crate::system;
use crate::words::msg;

/// The memory that a search may take.
const MAX_BYTES: u128 = system::limit(2 << 30, 512 << 20);
/// The part of it that is kept for learnt clauses, and for the rest of the program.
const RESERVED_BYTES: u128 = MAX_BYTES / 4;
/// What one clause of the rule takes in one solver, with its watches and its share of the variables.
const BYTES_PER_CLAUSE: u128 = 80;
const LEARNT_PER_LINK: usize = 16;
const FEWEST_LEARNT: usize = 2000;

/// The choices that change a solver's speed, and which solution it finds first.
///
/// A board's difficulty lies in a few knots, each of which the solver must come back to. So it is
/// far quicker with a long memory and rare restarts than with the usual settings.
#[derive(Clone, Copy)]
pub struct Strategy {
    lines: Lines,
    /// How much of a variable's part in past conflicts still counts after the next conflict.
    pub(super) memory: f64,
    /// The least number of conflicts between two restarts.
    pub(super) restart_interval: i32,
    /// The most learnt clauses that are kept at first, which bounds their memory.
    most_learnt: usize,
    /// Whether the solver guesses the counts of lines too, and not only cells.
    pub(super) guesses_counts: bool,
}

impl Strategy {
    /// The best on large boards.
    const PATIENT: Self = Self {
        lines: Lines::Rows,
        memory: 0.9995,
        restart_interval: 10_000,
        most_learnt: 20_000,
        guesses_counts: false,
    };
    /// The best in small boxes, and for proofs.
    pub const RESTLESS: Self = Self {
        lines: Lines::Columns,
        memory: 0.999,
        restart_interval: 1000,
        most_learnt: 8000,
        guesses_counts: true,
    };
    /// Those that race each other.
    pub(super) const RIVALS: [Self; 2] = [Self::PATIENT, Self::RESTLESS];

    /// How many learnt clauses are kept at first. Too many would slow a puzzle of few `links` down.
    pub(super) fn learnt_clauses(self, links: usize) -> i32 {
        (LEARNT_PER_LINK * links).clamp(FEWEST_LEARNT, self.most_learnt) as i32
    }
}

/// A strategy, with the rule's clauses for even and for odd turns.
pub struct Method {
    pub(super) strategy: Strategy,
    pub(super) encodings: [Encoding; 2],
}

impl Method {
    pub fn new(tables: &[RuleTable; 2], strategy: Strategy) -> Self {
        let even = Encoding::of(&tables[0], strategy.lines);
        let odd = if tables[0] == tables[1] {
            even.clone()
        } else {
            Encoding::of(&tables[1], strategy.lines)
        };
        Self { strategy, encodings: [even, odd] }
    }
}

/// Refuses a puzzle of so many `links` if the solvers that race on it would not fit in memory.
pub fn check_memory(links: u128, tables: &[RuleTable; 2]) -> Result<()> {
    let room = (MAX_BYTES - RESERVED_BYTES) / BYTES_PER_CLAUSE;
    // A small puzzle fits under any rule, and need not wait for its clauses to be counted.
    if links <= room / (Strategy::RIVALS.len() * Encoding::MOST_CLAUSES) as u128 {
        return Ok(());
    }
    let clauses_of = |strategy| {
        Method::new(tables, strategy).encodings.iter().map(Encoding::clauses_per_link).max()
    };
    let limit = room / Strategy::RIVALS.into_iter().filter_map(clauses_of).sum::<usize>() as u128;
    if links > limit {
        return Err(Error::Limit(msg!(
            "search-too-large",
            cells = links,
            limit,
            size = binary_size(MAX_BYTES as u64)
        )));
    }
    Ok(())
}
