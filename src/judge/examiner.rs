//! Tries a program on one input, and finds its fault.

use std::borrow::Cow;

use super::exercise::way::Way;
use super::exercise::{Exercise, TestInput};
use super::program::symptoms::{Exhausted, is_end_of_input};
use super::runner::{Limits, Runner, Transcript};
use super::sandbox::{RunEnding, StopTest, is_crash};
use super::verdict::Fault;
use crate::check::{Checker, DueRun, Finding, Mistake, OutputStyle, Retelling};
use crate::error::Result;
use crate::formats::{CASE_END, decode_text};
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::words::{Message, msg};
use crate::world::World;

/// A program that is known how to drive, and its exercise.
pub struct Examiner<'a> {
    pub runner: Runner<'a>,
    pub exercise: &'a Exercise,
    pub limits: Limits,
    pub way: &'a Way,
    /// How a Life program prints. An ecosystem is printed as the judge prints it.
    pub style: Option<&'a OutputStyle>,
}

/// One run, with its fault.
pub struct Examination {
    pub fault: Option<Fault>,
    pub transcript: Transcript,
    /// The input with the random world that the program has made for it.
    pub own_start: Option<TestInput>,
}

impl Examination {
    /// Whether the run failed, and took all the time or all the output that it was allowed.
    pub fn is_slow_failure(&self) -> bool {
        self.fault.is_some()
            && matches!(self.transcript.ending, RunEnding::OutOfTime | RunEnding::TooMuchOutput)
    }
}

impl Examiner<'_> {
    pub fn examine(&self, input: &TestInput) -> Result<Examination> {
        let Some(style) = self.style else {
            let transcript = self.run(input, None)?;
            let in_boards = || self.check_ecosystem(input, &transcript.output(&self.way.output));
            let misses_cycle = |fault: &Fault| {
                fault
                    .difference()
                    .is_some_and(|found| found.mistake() == Some(Mistake::MissesCycle))
            };
            let fault = match self.fault_in_ending(input, &transcript) {
                // A program that waits for a stable board never ends in a cycle.
                Some(endless @ (Fault::OutOfTime(_) | Fault::TooMuchOutput { .. }))
                    if input.worlds.iter().any(World::can_end_in_cycle) =>
                {
                    in_boards()?.filter(misses_cycle).or(Some(endless))
                }
                Some(fault) => Some(fault),
                None => in_boards()?,
            };
            return Ok(Examination { fault, transcript, own_start: None });
        };
        let runs = self.exercise.due_runs(input)?;
        let is_random = input.draft.tenths_alive.is_some();
        let is_enough = |output: &[u8]| style.is_enough(output, &runs, !is_random);
        let transcript = self.run(input, self.way.goes_on().then_some(&is_enough))?;
        let output = transcript.output(&self.way.output);
        let (in_boards, own_start) = if is_random {
            self.check_random_world(style, input, &output)?
        } else {
            (self.check_life(style, &runs, &output)?, None)
        };
        drop(output);
        let fault = self.weightier(in_boards, input, &transcript);
        Ok(Examination { fault, transcript, own_start })
    }

    pub fn run(&self, input: &TestInput, is_enough: Option<StopTest>) -> Result<Transcript> {
        let feed = self.exercise.feed(input, self.way)?;
        let limits_for = if self.way.goes_on() { Limits::for_short_run } else { Limits::for_run };
        let limits = limits_for(self.limits, input, self.way);
        let mut transcript = self.runner.run(feed, &self.way.output, limits, is_enough)?;
        if self.way.goes_on() && transcript.ending == RunEnding::TooMuchOutput {
            transcript.ending = RunEnding::Stopped;
        }
        Ok(transcript)
    }

    /// Chooses between the fault in a Life program's boards and the fault in how its run ended.
    fn weightier(
        &self,
        in_boards: Option<Fault>,
        input: &TestInput,
        transcript: &Transcript,
    ) -> Option<Fault> {
        let Some(in_ending) = self.fault_in_ending(input, transcript) else { return in_boards };
        let is_unread = matches!(in_boards, Some(Fault::Unread));
        let shows_a_wrong_board = in_boards.as_ref().is_some_and(Fault::has_wrong_board);
        let ran_out_of_input = match in_ending {
            Fault::Crashed(status) => !is_crash(status),
            Fault::OutOfTime(_) => true,
            _ => false,
        };
        let is_excused = match in_ending {
            Fault::OutOfMemory { .. } | Fault::TooManyTasks { .. } | Fault::TooMuchOnDisk => false,
            // A program may refuse a board that it was not written for.
            _ if transcript.has_ended_by_choice() && (is_unread || self.way.ignores_status) => true,
            _ if in_boards.is_none() || shows_a_wrong_board => self.way.goes_on(),
            // One that never ended while it was learned has not shown which key leaves it.
            _ if is_end_of_input(&transcript.errors) => self.way.goes_on(),
            _ => self.way.keeps_asking && ran_out_of_input,
        };
        if is_excused { in_boards } else { Some(in_ending) }
    }

    fn fault_in_ending(&self, input: &TestInput, transcript: &Transcript) -> Option<Fault> {
        let limits = self.limits.for_run(input, self.way);
        let out_of_memory = Fault::OutOfMemory { mebibytes: self.limits.mebibytes };
        Some(match (transcript.ending, transcript.exhausted) {
            (RunEnding::Exited(status), _) if status.success() => return None,
            (RunEnding::Stopped, _) => return None,
            (RunEnding::Exited(_), Some(Exhausted::Stack)) => Fault::StackOverflow,
            (RunEnding::Exited(_), Some(Exhausted::Memory)) | (RunEnding::OutOfMemory, _) => {
                out_of_memory
            }
            (RunEnding::Exited(status), None) => Fault::Crashed(status),
            (RunEnding::OutOfTime, _) => Fault::OutOfTime(limits.time),
            (RunEnding::TooManyTasks, _) => Fault::TooManyTasks { tasks: limits.tasks },
            (RunEnding::TooMuchOutput, _) => Fault::TooMuchOutput { bytes: limits.output_bytes },
            (RunEnding::TooMuchOnDisk, _) => Fault::TooMuchOnDisk,
        })
    }

    fn check_life(
        &self,
        style: &OutputStyle,
        runs: &[DueRun],
        output: &[u8],
    ) -> Result<Option<Fault>> {
        let fault = Fault::of(style.judge(output, runs, self.way.goes_on())?);
        if let (Some(_), [run]) = (&fault, runs)
            && !self.exercise.states_edges()
            && style.shows_no_edges(output, run)?
        {
            return Ok(Some(Fault::Edgeless));
        }
        Ok(fault)
    }

    /// Takes the first board of `output` for the start, and checks its density and the boards after
    /// it. Returns the fault, and the input with that start.
    fn check_random_world(
        &self,
        style: &OutputStyle,
        input: &TestInput,
        output: &[u8],
    ) -> Result<(Option<Fault>, Option<TestInput>)> {
        let size = input.draft.cases[0].size();
        let cells = size.cell_count() as u64;
        let probability = input.draft.probability().unwrap_or_default();
        let mut failed = None;
        for start in style.first_boards(output, size)? {
            let own = self.exercise.with_start(input, &start)?;
            let alive = start.population();
            let fault = if self.exercise.is_likely_density(alive, cells, probability) {
                Fault::of(style.judge(
                    output,
                    &self.exercise.due_runs(&own)?,
                    self.way.goes_on(),
                )?)
            } else {
                Some(Fault::Density { alive, cells, probability })
            };
            if fault.is_none() {
                return Ok((None, Some(own)));
            }
            failed.get_or_insert((fault, Some(own)));
        }
        if let Some(failed) = failed {
            return Ok(failed);
        }
        let fault = match style.first_size(output)? {
            Some(found) => Some(Fault::OtherSize { found, asked: size }),
            // An empty world may go unprinted.
            None => (probability > 0.0).then_some(Fault::Unread),
        };
        Ok((fault, None))
    }

    /// Returns the fault in an ecosystem's `output`. One that the checker refuses is a fault too.
    fn check_ecosystem(&self, input: &TestInput, output: &[u8]) -> Result<Option<Fault>> {
        let marked: Cow<[u8]> = if self.exercise.bare {
            self.with_case_ends(input, output)?.into()
        } else {
            output.into()
        };
        // The checker's own reports of progress would garble the count of tests.
        let quiet = Progress::default();
        let checker = Checker::new("stdout", &*marked, self.exercise.expectation(input), &quiet);
        Ok(match checker.and_then(|mut checker| checker.check_all(&input.worlds, 1)) {
            Ok(report) => match report.difference {
                Some(difference) => Some(Fault::Differs {
                    difference: Box::new(difference),
                    boards_compared: report.boards_compared,
                }),
                None => misspelling(output, &input.text).map(Fault::Misspelled),
            },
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

    /// Whether a program that runs this `rule` would have failed one of the inputs that it `passed`.
    pub fn rules_out(&self, rule: Rule, passed: &[&TestInput]) -> Result<bool> {
        // The start of a random world is not kept.
        for input in passed.iter().filter(|input| input.draft.tenths_alive.is_none()) {
            for run in self.exercise.due_runs(input)? {
                let was_read = self.style.is_some_and(|style| style.is_unmistakable_at(run.size()));
                if was_read && run.tells_apart(rule)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Returns the right output for `input` and the program's `output`, to be shown side by side.
    /// For Life, the right output takes the program's layout, or else is only rows.
    pub fn beside(&self, input: &TestInput, output: &[u8]) -> Result<Retelling> {
        let expected = match self.style {
            None => self.exercise.right_output(input)?,
            Some(style) => match style.retell(output, &self.exercise.due_runs(input)?)? {
                Some(retelling) => return Ok(retelling),
                None => self.exercise.bare_output(input)?,
            },
        };
        Ok(Retelling { expected, found: decode_text(output).into() })
    }
}

impl Fault {
    fn of(finding: Finding) -> Option<Self> {
        match finding {
            Finding::Right => None,
            Finding::Wrong { difference, boards_compared } => {
                Some(Self::Differs { difference, boards_compared })
            }
            Finding::Unread => Some(Self::Unread),
        }
    }
}

/// Says what Jutge.org would refuse in an `output` that reads as the right one for the input `text`.
fn misspelling(output: &[u8], text: &str) -> Option<Message> {
    // Programs on Windows end their lines otherwise than the same programs do on the judge.
    let is_line_end = |c| c == '\n' || c == '\r' && std::env::consts::OS == "windows";
    let is_valid =
        |c: char| matches!(c, ' '..='~') || is_line_end(c) || !c.is_ascii() && text.contains(c);
    match String::from_utf8_lossy(output).chars().find(|&c| !is_valid(c)) {
        Some(c) => {
            Some(msg!("fault-character", character = quoted(&format!("U+{:04X}", u32::from(c)))))
        }
        None => (!output.ends_with(b"\n")).then(|| msg!("fault-last-line")),
    }
}
