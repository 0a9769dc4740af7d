//! The verdicts on a program, and the faults in a single run that lead to them.

use std::process::ExitStatus;
use std::time::Duration;

use super::sandbox::{MAX_DISK_BYTES, explain_exit};
use crate::check::{Difference, shape_in_words};
use crate::geometry::Size;
use crate::support::text::byte_size;
use crate::words::{Message, msg};

/// The verdict on a program, ordered from the best to the worst.
///
/// A variant's name, in snake case, is its id in JSON and CSV, on which scripts rely.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "snake_case")]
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
    /// Nothing can be said of the program. This is no failure, but somebody must look at it.
    NotJudged,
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
            Self::NotJudged => msg!("verdict-not-judged"),
        }
    }
}

/// Why one input did not pass.
#[derive(Debug)]
pub enum Fault {
    Differs {
        difference: Box<Difference>,
        boards_compared: u64,
    },
    /// A random world has too many or too few of its cells alive.
    Density {
        alive: u64,
        cells: u64,
        probability: f64,
    },
    /// A random world has another size than was asked for.
    OtherSize {
        found: Size,
        asked: Size,
    },
    /// An ecosystem's output reads as the right one, but the judge would refuse its bytes.
    Misspelled(Message),
    /// The checker refuses to read an ecosystem's output.
    Unreadable(Message),
    /// A Life board that is due cannot be read, which may be no fault of the program's.
    Unread,
    /// The boards are those of a world without edges, and the exercise has not said that it has any.
    Edgeless,
    Crashed(ExitStatus),
    StackOverflow,
    OutOfMemory {
        mebibytes: u64,
    },
    TooManyTasks {
        tasks: u64,
    },
    TooMuchOnDisk,
    OutOfTime(Duration),
    TooMuchOutput {
        bytes: u64,
    },
}

impl Fault {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Differs { difference, .. } if difference.is_only_layout() => Verdict::Layout,
            Self::Misspelled(_) => Verdict::Layout,
            Self::Differs { .. }
            | Self::Density { .. }
            | Self::OtherSize { .. }
            | Self::Unreadable(_) => Verdict::Wrong,
            Self::Unread | Self::Edgeless => Verdict::NotJudged,
            Self::Crashed(_)
            | Self::StackOverflow
            | Self::OutOfMemory { .. }
            | Self::TooManyTasks { .. }
            | Self::TooMuchOnDisk => Verdict::Crash,
            Self::OutOfTime(_) => Verdict::Timeout,
            Self::TooMuchOutput { .. } => Verdict::OutputLimit,
        }
    }

    /// Whether it lies in how the run ended, and not in what was printed.
    pub fn is_in_the_ending(&self) -> bool {
        matches!(self.verdict(), Verdict::Crash | Verdict::Timeout | Verdict::OutputLimit)
    }

    /// Whether a whole board was read, and is wrong.
    pub fn has_wrong_board(&self) -> bool {
        self.has_wrong_cells() || matches!(self, Self::Density { .. })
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
            Self::Density { alive, cells, probability } => {
                let expected = (probability * *cells as f64).round() as u64;
                msg!(
                    "fault-density",
                    alive = *alive,
                    cells = *cells,
                    probability = *probability,
                    expected
                )
            }
            Self::OtherSize { found, asked } => {
                let [found, asked] = [*found, *asked].map(shape_in_words);
                msg!("fault-other-size", found, asked)
            }
            Self::Misspelled(problem) => problem.clone(),
            Self::Unread | Self::Edgeless => Verdict::NotJudged.message(),
            Self::Crashed(status) => explain_exit(*status),
            Self::StackOverflow => msg!("fault-stack"),
            Self::TooMuchOnDisk => msg!("fault-disk", mebibytes = MAX_DISK_BYTES >> 20),
            Self::OutOfMemory { mebibytes } => msg!("fault-memory", mebibytes = *mebibytes),
            Self::TooManyTasks { tasks } => msg!("fault-tasks", tasks = *tasks),
            Self::OutOfTime(limit) => msg!("fault-time", seconds = limit.as_secs_f64()),
            Self::TooMuchOutput { bytes } => {
                msg!("fault-output", size = byte_size((*bytes).into()))
            }
        }
    }
}
