//! Runs a built program on one input, and checks what it printed.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use super::exercise::template::BOARD_FILE;
use super::exercise::{Exercise, TestInput};
use super::program::BuiltProgram;
use super::sandbox::{FinishedRun, ResourceLimits, RunEnding, ScratchFolder};
use super::verdict::Fault;
use crate::check::Checker;
use crate::error::{Error, Result};
use crate::formats::CASE_END;
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::words::msg;
use crate::world::ModelKind;

/// How many processes and threads a program may have at once.
const MAX_TASKS: u64 = 64;
/// A program may print this many bytes, and `OUTPUT_BYTES_PER_CELL` more for each cell of each
/// board.
const SPARE_OUTPUT_BYTES: u64 = 2 << 20;
/// This leaves room for a colour code before and after every cell.
const OUTPUT_BYTES_PER_CELL: u64 = 48;

/// The limits that the user chooses for each run of a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    /// The limit on memory.
    pub mebibytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), mebibytes: 512 }
    }
}

impl Limits {
    /// The limits on memory that can be chosen.
    pub const MEBIBYTES: RangeInclusive<u64> = 8..=1 << 20;
    const SECONDS: RangeInclusive<f64> = 0.01..=3600.0;

    /// Reads a time limit in seconds, such as `2`, `0.5` or `0,5`.
    pub fn parse_time(typed: &str) -> Result<Duration> {
        match typed.trim().replace(',', ".").parse() {
            Ok(seconds) if Self::SECONDS.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
            _ => Err(Error::Invalid(msg!("limit-not-seconds", found = quoted(typed)))),
        }
    }
}

/// A built program, with all that is needed to try it on an input.
pub struct Runner<'a> {
    pub program: &'a BuiltProgram,
    pub exercise: &'a Exercise,
    pub limits: Limits,
    pub progress: &'a Progress,
}

impl Runner<'_> {
    /// Runs the program on `input` in a fresh folder. Returns its fault, if any, and the run.
    pub fn run(&self, input: &TestInput) -> Result<(Option<Fault>, FinishedRun)> {
        let folder = ScratchFolder::new()?;
        if self.exercise.has_board_file() {
            folder.put(Path::new(BOARD_FILE), input.text.as_bytes())?;
        }
        let Limits { time, mebibytes } = self.limits;
        let memory_bytes = mebibytes << 20;
        let output_bytes = SPARE_OUTPUT_BYTES + OUTPUT_BYTES_PER_CELL * input.work;
        let limits = ResourceLimits { time, memory_bytes, output_bytes, tasks: MAX_TASKS };
        let stdin = input.standard_input().as_bytes();
        let run = self.program.invocation.run(folder.path(), stdin, limits, self.progress)?;
        let fault = match run.ending {
            RunEnding::Exited(status) if status.success() => self.check(input, &run.output)?,
            RunEnding::Exited(status) => Some(Fault::Crashed(status)),
            RunEnding::OutOfTime => Some(Fault::OutOfTime(time)),
            RunEnding::OutOfMemory => Some(Fault::OutOfMemory { mebibytes }),
            RunEnding::TooManyTasks => Some(Fault::TooManyTasks { tasks: limits.tasks }),
            RunEnding::TooMuchOutput => Some(Fault::TooMuchOutput { bytes: limits.output_bytes }),
        };
        Ok((fault, run))
    }

    /// Returns the fault in `output`, or `None` if the output is right. An output that the checker
    /// refuses is a fault too, and not an error.
    fn check(&self, input: &TestInput, output: &[u8]) -> Result<Option<Fault>> {
        let output: Cow<[u8]> = match self.exercise.kind() {
            ModelKind::Ecosystem if self.exercise.bare => {
                self.with_case_ends(input, output)?.into()
            }
            ModelKind::Ecosystem | ModelKind::Life => output.into(),
        };
        // The checker's own reports of progress would garble the count of tests.
        let quiet = Progress::default();
        let checker = Checker::new("stdout", &*output, self.exercise.expectation(input), &quiet);
        Ok(match checker.and_then(|mut checker| checker.check_all(&input.worlds, 1)) {
            Ok(report) => report.difference.map(|difference| Fault::Differs {
                difference: Box::new(difference),
                boards_compared: report.boards_compared,
            }),
            Err(refusal) => Some(Fault::Unreadable(refusal.message())),
        })
    }

    /// Adds asterisks to the bare output of an ecosystem, where each case is due to end. The
    /// checker reads ecosystems only as the judge prints them.
    fn with_case_ends(&self, input: &TestInput, output: &[u8]) -> Result<Vec<u8>> {
        // Bare output has no empty line after its last board.
        let ended = [output, b"\n"].concat();
        let mut lines = ended.split_inclusive(|&byte| byte == b'\n');
        let mut marked = Vec::new();
        for case in input.worlds.chunks(1) {
            let lines_due = self.exercise.output_of(case, input.draft.turns)?.lines().count() + 1;
            marked.extend(lines.by_ref().take(lines_due).flatten());
            marked.extend(format!("{CASE_END}\n").bytes());
        }
        marked.extend(lines.flatten());
        Ok(marked)
    }
}
