//! What a run can come to.

use std::process::ExitStatus;
use std::time::Duration;

use super::sandbox::cause_of_death;
use crate::check::Difference;
use crate::words::{Message, msg};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    Layout,
    Wrong,
    Crash,
    Timeout,
    OutputLimit,
    BuildError,
}

impl Verdict {
    /// As JSON and CSV give it, in every language.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::Layout => "layout",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::OutputLimit => "output_limit",
            Self::BuildError => "build_error",
        }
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

/// What went wrong with one input.
#[derive(Debug)]
pub enum Fault {
    /// With the number of boards that were compared.
    Differs(Box<Difference>, u64),
    /// `check` refuses the output, for this reason.
    Unreadable(Message),
    Died(ExitStatus),
    OutOfMemory {
        mebibytes: u64,
    },
    TooManyTasks {
        tasks: u64,
    },
    OutOfTime(Duration),
    TooMuchOutput {
        bytes: u64,
    },
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Differs(difference, _) if difference.is_only_layout() => Verdict::Layout,
            Self::Differs(..) | Self::Unreadable(_) => Verdict::Wrong,
            Self::Died(_) | Self::OutOfMemory { .. } | Self::TooManyTasks { .. } => Verdict::Crash,
            Self::OutOfTime(_) => Verdict::Timeout,
            Self::TooMuchOutput { .. } => Verdict::OutputLimit,
        }
    }

    /// Whether there is a calculation to show.
    pub fn has_wrong_cells(&self) -> bool {
        self.difference().is_some_and(|difference| !difference.cells.is_empty())
    }

    /// Whether a report loses nothing by showing this fault in place of the other.
    pub fn can_stand_for(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && (self.has_wrong_cells() || !other.has_wrong_cells())
    }

    pub fn difference(&self) -> Option<&Difference> {
        if let Self::Differs(difference, _) = self { Some(difference) } else { None }
    }

    pub fn headline(&self) -> Message {
        match self {
            Self::Differs(difference, _) => difference.full_headline(),
            Self::Unreadable(problem) => msg!("fault-unreadable", problem),
            Self::Died(status) => cause_of_death(*status),
            Self::OutOfMemory { mebibytes } => msg!("fault-memory", mebibytes = *mebibytes),
            Self::TooManyTasks { tasks } => msg!("fault-tasks", tasks = *tasks),
            Self::OutOfTime(limit) => msg!("fault-time", seconds = limit.as_secs_f64()),
            Self::TooMuchOutput { bytes } => {
                msg!("fault-output", size = crate::support::text::byte_size((*bytes).into()))
            }
        }
    }
}
