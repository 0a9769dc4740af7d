//! What a tab shows in place of its document: where a program went wrong.

use std::sync::Arc;

use crate::check::Difference;
use crate::judge::Failure;

pub enum Review {
    /// Of an output that the user brought.
    Output(Box<Difference>),
    /// Of a program that was tested. The tab's document is the failing input.
    Program(Arc<Failure>),
}

impl Review {
    /// A program that crashed or never ended has none.
    pub fn difference(&self) -> Option<&Difference> {
        match self {
            Self::Output(difference) => Some(difference),
            Self::Program(failure) => failure.fault.difference(),
        }
    }
}
