//! Runs a built program once, in a fresh folder, and collects what it printed and wrote.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::exercise::TestInput;
use super::exercise::template::Placeholder;
use super::exercise::way::{Feed, OutputPlace, Way};
use super::program::{BuiltProgram, symptoms};
use super::run_folder::{LeftFile, RunFolder, join_written};
use super::sandbox::{Invocation, MAX_DISK_BYTES, ResourceLimits, RunEnding, StopTest, is_crash};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::text::last_lines;
use crate::support::typed_numbers::parse_seconds;

/// How many processes and threads a program may have at once.
const MAX_TASKS: u64 = 64;
/// A program may print this many bytes, and `OUTPUT_BYTES_PER_CELL` more for each cell of each
/// board.
const SPARE_OUTPUT_BYTES: u64 = 2 << 20;
const SHORT_SPARE_OUTPUT_BYTES: u64 = 128 << 10;
/// This leaves room for a colour code before and after every cell.
const OUTPUT_BYTES_PER_CELL: u64 = 48;
const ECHO_BYTES_PER_CELL: u64 = 6;
/// How many of the last lines of standard error are kept.
const ERROR_LINES: usize = 12;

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
    const MAX_TIME: Duration = Duration::from_secs(3600);

    /// Reads a time limit in seconds, such as `2`, `0.5` or `0,5`.
    pub fn parse_time(typed: &str) -> Result<Duration> {
        parse_seconds(typed, Self::MAX_TIME)
    }

    /// Returns all the limits of a run on `input`, which is given in this `way`.
    pub fn for_run(self, input: &TestInput, way: &Way) -> ResourceLimits {
        self.with_spare_output(SPARE_OUTPUT_BYTES, input, way)
    }

    /// Returns the limits of a run that is expected to go on, and may be cut short.
    pub fn for_short_run(self, input: &TestInput, way: &Way) -> ResourceLimits {
        self.with_spare_output(SHORT_SPARE_OUTPUT_BYTES, input, way)
    }

    fn with_spare_output(self, spare: u64, input: &TestInput, way: &Way) -> ResourceLimits {
        // A program may print its board again for each cell that it is given.
        let live = input.draft.cases[0].population();
        let echoed = if way.has(Placeholder::Cells) { live * input.draft.cell_count() } else { 0 };
        let for_boards = OUTPUT_BYTES_PER_CELL * input.work
            + MAX_DISK_BYTES.min(ECHO_BYTES_PER_CELL * echoed as u64);
        ResourceLimits {
            time: self.time,
            memory_bytes: self.mebibytes << 20,
            output_bytes: spare + for_boards,
            tasks: MAX_TASKS,
        }
    }
}

/// What one run was given, and what came of it.
pub struct Transcript {
    pub feed: Feed,
    pub ending: RunEnding,
    pub printed: Vec<u8>,
    /// The files, in the order of their numbers.
    pub files: Vec<LeftFile>,
    /// The end of standard error, safe to print.
    pub errors: String,
    /// What the program says that it ran out of.
    pub exhausted: Option<symptoms::Exhausted>,
    /// Whether it ended at an error that it did not handle.
    has_traceback: bool,
    /// How long it took to print anything.
    pub first_output: Option<Duration>,
    pub has_read_input: bool,
}

impl Transcript {
    /// Returns the program's output in that `place`. A file that is not there is empty.
    pub fn output(&self, place: &OutputPlace) -> Cow<'_, [u8]> {
        let whole: Cow<[u8]> = match place {
            OutputPlace::Standard => (&self.printed).into(),
            OutputPlace::File(name) => {
                let file = self.files.iter().find(|file| file.name == *name);
                file.map_or(&[][..], |file| &file.bytes).into()
            }
            OutputPlace::WrittenFiles => join_written(&self.files).into(),
        };
        match (self.ending, memchr::memrchr(b'\n', &whole)) {
            (RunEnding::Exited(_), _) | (_, None) => whole,
            // A program that was stopped may have printed half a row.
            (_, Some(end)) => whole[..=end].to_vec().into(),
        }
    }

    /// Whether the program chose to end, with whatever status, and did not crash.
    pub fn has_ended_by_choice(&self) -> bool {
        let is_chosen = |status| !is_crash(status) && !self.has_traceback;
        matches!(self.ending, RunEnding::Exited(status) if status.success() || is_chosen(status))
    }
}

/// A built program, ready to be run.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub program: &'a BuiltProgram,
    pub progress: &'a Progress,
}

impl Runner<'_> {
    /// Runs the program on `feed`. It is stopped once its output in that `place` `is_enough`.
    pub fn run(
        self,
        feed: Feed,
        place: &OutputPlace,
        limits: ResourceLimits,
        is_enough: Option<StopTest>,
    ) -> Result<Transcript> {
        let folder = RunFolder::with(&feed, place, &self.program.companions)?;
        let mut invocation = Invocation {
            working_folder: folder.working.clone(),
            ..self.program.invocation.clone()
        };
        invocation.arguments.extend(feed.arguments.iter().map(Into::into));
        let watch = |printed: &[u8]| match place {
            OutputPlace::Standard => is_enough.is_some_and(|is_enough| is_enough(printed)),
            OutputPlace::File(_) | OutputPlace::WrittenFiles => {
                let files = folder.left_files(limits.output_bytes);
                is_enough.is_some_and(|is_enough| is_enough(&join_written(&files)))
            }
        };
        let watch = is_enough.and(Some(&watch as StopTest));
        let typed = feed.standard_input().as_bytes();
        let run = invocation.run_until(watch, &folder.scratch, typed, limits, self.progress)?;
        if !run.ending.is_success() || run.output.is_empty() {
            folder.scratch.check_room()?;
        }
        let errors = folder.scratch.hide_in(&self.program.strip_folder(&run.last_errors()));
        let said = run.first_errors() + &errors;
        Ok(Transcript {
            files: folder.left_files(limits.output_bytes),
            feed,
            ending: run.ending,
            printed: run.output,
            errors: last_lines(&errors, ERROR_LINES),
            exhausted: symptoms::Exhausted::told_in(&said),
            has_traceback: symptoms::is_traceback(&said),
            first_output: run.first_output,
            has_read_input: run.has_read_input,
        })
    }
}
