//! What a tab shows in place of its document: where a program went wrong.

use std::sync::Arc;

use crate::check::Difference;
use crate::judge::Failure;

/// A fault in a program's output, with its source.
pub enum Review {
    /// The first difference in an output that the user handed in.
    Output(Box<Difference>),
    /// The failure of a tested program. The tab's document is the failing input.
    Program(Arc<Failure>),
}

impl Review {
    /// Returns the first wrong board. A program that crashed or never ended has none.
    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Output(difference) => Some(difference),
            Self::Program(failure) => failure.fault.difference(),
        }
    }
}
