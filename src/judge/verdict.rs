//! The verdicts on a program, and the faults in a single run that lead to them.

use std::process::ExitStatus;
use std::time::Duration;

use super::sandbox::explain_exit;
use crate::check::Difference;
use crate::support::text::byte_size;
use crate::words::{Message, msg};

/// The verdict on a program, ordered from the best to the worst.
///
/// A variant's name, in snake case, is its id in JSON and CSV, on which scripts rely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Accepted,
    /// The values are right, but they are printed wrongly.
    Layout,
    Wrong,
    Crash,
    Timeout,
    OutputLimit,
    BuildError,
}

impl Verdict {
    /// Returns the id that JSON and CSV use, which is the same in every language.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn message(self) -> Message {
        match self {
            Self::Accepted => msg!("verdict-accepted"),
            Self::Layout => msg!("verdict-layout"),
            Self::Wrong => msg!("verdict-wrong"),
            Self::Crash => msg!("verdict-crash"),
            Self::Timeout => msg!("verdict-timeout"),
            Self::OutputLimit => msg!("verdict-output-limit"),
            Self::BuildError => msg!("verdict-build-error"),
        }
    }
}

/// What went wrong with one input: a wrong output, an output that the checker refuses to read, a
/// crash, or a limit that was passed.
#[derive(Debug)]
pub enum Fault {
    Differs { difference: Box<Difference>, boards_compared: u64 },
    Unreadable(Message),
    Crashed(ExitStatus),
    OutOfMemory { mebibytes: u64 },
    TooManyTasks { tasks: u64 },
    OutOfTime(Duration),
    TooMuchOutput { bytes: u64 },
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Differs { difference, .. } if difference.is_only_layout() => Verdict::Layout,
            Self::Differs { .. } | Self::Unreadable(_) => Verdict::Wrong,
            Self::Crashed(_) | Self::OutOfMemory { .. } | Self::TooManyTasks { .. } => {
                Verdict::Crash
            }
            Self::OutOfTime(_) => Verdict::Timeout,
            Self::TooMuchOutput { .. } => Verdict::OutputLimit,
        }
    }

    pub fn is_timeout(&self) -> bool {
        self.verdict() == Verdict::Timeout
    }

    /// Whether a board has wrong cells, so that a report can show how a cell is worked out.
    pub fn has_wrong_cells(&self) -> bool {
        self.difference().is_some_and(|difference| !difference.cells.is_empty())
    }

    /// Whether a report loses nothing by showing this fault in place of `other`.
    pub fn can_stand_for(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && (self.has_wrong_cells() || !other.has_wrong_cells())
    }

    pub fn difference(&self) -> Option<&Difference> {
        if let Self::Differs { difference, .. } = self { Some(difference) } else { None }
    }

    /// Returns the first line of the explanation.
    pub fn headline(&self) -> Message {
        match self {
            Self::Differs { difference, .. } => difference.full_headline(),
            Self::Unreadable(problem) => msg!("fault-unreadable", problem),
            Self::Crashed(status) => explain_exit(*status),
            Self::OutOfMemory { mebibytes } => msg!("fault-memory", mebibytes = *mebibytes),
            Self::TooManyTasks { tasks } => msg!("fault-tasks", tasks = *tasks),
            Self::OutOfTime(limit) => msg!("fault-time", seconds = limit.as_secs_f64()),
            Self::TooMuchOutput { bytes } => {
                msg!("fault-output", size = byte_size((*bytes).into()))
            }
        }
    }
}
