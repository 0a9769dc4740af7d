//! What a search has found or proved.

use super::impossible::ImpossibleCells;
use super::sat::Verdict;
use crate::error::{Error, Result};
use crate::words::msg;
use crate::world::World;

#[derive(Debug)]
pub enum SearchResult {
    /// The ordinary engine has run this world, and it does what was asked.
    Found(World),
    None(Proof),
    /// The time ran out, which proves nothing.
    Unknown,
}

/// How much has been ruled out.
#[derive(Debug)]
pub enum Proof {
    /// Every object in the box, or every board within the edges that is not known yet.
    Exhausted,
    /// Every board within this margin. One that reaches further may exist.
    Margin(u64),
    /// Every board at all, because of these cells.
    Cells(ImpossibleCells),
}

impl Verdict<World> {
    /// Turns the verdict into a result. If there is no solution, `prove` says how far that goes.
    pub(super) fn or_prove(self, prove: impl FnOnce() -> Result<Proof>) -> Result<SearchResult> {
        Ok(match self {
            Self::Solved(world) => SearchResult::Found(world),
            Self::Impossible => SearchResult::None(prove()?),
            Self::Undecided => SearchResult::Unknown,
        })
    }
}

/// The error for a solution that the engine does not bear out.
pub(super) fn failed_check() -> Error {
    Error::Invalid(msg!("search-failed-check"))
}
