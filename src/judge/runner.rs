//! Runs a built program on one input, and judges what it printed.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use super::exercise::template::BOARD_FILE;
use super::exercise::{Exercise, Input};
use super::program::Built;
use super::sandbox::{Allowance, Ending, Ran, Scratch};
use super::verdict::Fault;
use crate::check::Checker;
use crate::error::{Error, Result};
use crate::formats::CASE_END;
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::words::msg;

const MOST_TASKS: u64 = 64;
/// Output may take this much, and `BYTES_A_CELL` more for each cell of each board.
const SPARE_OUTPUT: u64 = 2 << 20;
/// Room for a colour code before and behind every cell.
const BYTES_A_CELL: u64 = 48;

/// For each run of the program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    pub time: Duration,
    pub mebibytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(2), mebibytes: 512 }
    }
}

impl Limits {
    pub const MEBIBYTES: std::ops::RangeInclusive<u64> = 8..=1 << 20;

    /// `2`, `0.5` or `0,5`.
    pub fn parse_time(typed: &str) -> Result<Duration> {
        let seconds = typed
            .trim()
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|seconds| (0.01..=3600.0).contains(seconds));
        seconds
            .map(Duration::from_secs_f64)
            .ok_or_else(|| Error::Invalid(msg!("limit-not-seconds", found = quoted(typed))))
    }
}

pub struct Runner<'a> {
    pub built: &'a Built,
    pub exercise: &'a Exercise,
    pub limits: Limits,
    pub progress: &'a Progress,
}

impl Runner<'_> {
    /// Nothing is wrong if there is no fault.
    pub fn run(&self, input: &Input) -> Result<(Option<Fault>, Ran)> {
        let folder = Scratch::new()?;
        if self.exercise.hands_over_a_file() {
            folder.put(Path::new(BOARD_FILE), input.text.as_bytes())?;
        }
        let allowance = Allowance {
            time: self.limits.time,
            memory_bytes: self.limits.mebibytes << 20,
            output_bytes: SPARE_OUTPUT + BYTES_A_CELL * input.work,
            tasks: MOST_TASKS,
        };
        let ran = self.built.invocation.run(
            folder.path(),
            input.standard_input().as_bytes(),
            allowance,
            self.progress,
        )?;
        let fault = match fault_of(ran.ending, allowance) {
            None => self.judge(input, &ran.output)?,
            fault => fault,
        };
        Ok((fault, ran))
    }

    fn judge(&self, input: &Input, output: &[u8]) -> Result<Option<Fault>> {
        let output = self.with_case_ends(input, output)?;
        // The checker's own reports would garble the count of tests.
        let quiet = Progress::default();
        let checker = Checker::new("stdout", &*output, self.exercise.expectation(input), &quiet);
        Ok(match checker.and_then(|checker| checker.report(&input.worlds, 1)) {
            Ok(report) => report
                .difference
                .map(|difference| Fault::Differs(Box::new(difference), report.boards_compared)),
            Err(refusal) => Some(Fault::Unreadable(refusal.message())),
        })
    }

    /// The checker knows ecosystems only as the judge prints them, so bare ones get their asterisks
    /// where they are due.
    fn with_case_ends<'b>(&self, input: &Input, output: &'b [u8]) -> Result<Cow<'b, [u8]>> {
        if !self.exercise.is_bare() || !self.exercise.is_ecosystem() {
            return Ok(output.into());
        }
        let ended = [output, b"\n"].concat();
        let mut lines = ended.split_inclusive(|&byte| byte == b'\n');
        let mut marked = Vec::new();
        for world in input.worlds.chunks(1) {
            let due = self.exercise.output_of(world, input.draft.turns)?.lines().count() + 1;
            marked.extend(lines.by_ref().take(due).flatten());
            marked.extend(format!("{CASE_END}\n").bytes());
        }
        marked.extend(lines.flatten());
        Ok(marked.into())
    }
}

pub fn fault_of(ending: Ending, allowance: Allowance) -> Option<Fault> {
    Some(match ending {
        Ending::Exited(status) if status.success() => return None,
        Ending::Exited(status) => Fault::Died(status),
        Ending::OutOfTime => Fault::OutOfTime(allowance.time),
        Ending::OutOfMemory => Fault::OutOfMemory { mebibytes: allowance.memory_bytes >> 20 },
        Ending::TooManyTasks => Fault::TooManyTasks { tasks: allowance.tasks },
        Ending::TooMuchOutput => Fault::TooMuchOutput { bytes: allowance.output_bytes },
    })
}
