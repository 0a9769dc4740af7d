//! `vivarium check`, which compares a program's output with the right output.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use super::args::{InputArgs, ReportStyle, TurnFlags};
use super::console::{Console, is_standard_stream, json_line};
use crate::check::{CaseRecord, Checker, Expectation};
use crate::error::{Error, Result};
use crate::formats::Case;
use crate::timeline::BoardSelection;
use crate::words::msg;
use crate::world::World;

/// Checks the file `output` against the runs of `input`. The exit status is 1 if they differ.
pub fn check(
    console: &Console,
    input: &InputArgs,
    output: &Path,
    turn_flags: &TurnFlags,
    style: ReportStyle,
) -> Result<ExitCode> {
    let (name, printed) = open_output(console, input, output)?;
    let first_case = input.first_case();
    let numbered = input.load(console)?.cases.into_iter().zip(first_case..);
    let starts = numbered.map(|(case, number)| start_of(case, number, turn_flags));
    let starts = starts.collect::<Result<Vec<_>>>()?;

    let expectation =
        Expectation { turns: turn_flags.turns, boards: turn_flags.boards(), any_length: false };
    let checker = Checker::new(&name, printed, expectation, &console.progress)?;
    let is_correct = match style {
        ReportStyle::Json => answer_in_json(console, checker, &starts, first_case)?,
        ReportStyle::Words => answer_in_words(console, checker, &starts, first_case)?,
    };
    Ok(ExitCode::from(u8::from(!is_correct)))
}

/// Returns the name of the program's output, for messages, and a reader of it.
fn open_output(
    console: &Console,
    input: &InputArgs,
    path: &Path,
) -> Result<(String, Box<dyn Read>)> {
    if is_standard_stream(Some(path)) {
        if is_standard_stream(input.file.as_deref()) {
            return Err(Error::Invalid(msg!("cli-one-standard-input")));
        }
        let name = console.language.say(msg!("cli-standard-input"));
        return Ok((name, Box::new(io::stdin().lock())));
    }
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| Error::reading(&name, error))?;
    Ok((name, Box::new(file)))
}

/// Prints a line for each case that can be found in the output, and tells whether all are correct.
fn answer_in_json(
    console: &Console,
    mut checker: Checker,
    starts: &[World],
    first_case: usize,
) -> Result<bool> {
    let mut answer = String::new();
    let mut is_correct = true;
    for (index, start) in starts.iter().enumerate() {
        if !checker.seek_next_case()? {
            break;
        }
        let case = first_case + index;
        let report = checker.check_case(start, case, index + 1 == starts.len())?;
        is_correct &= report.difference.is_none();
        let record = CaseRecord::of_report(case, &report, console.language);
        answer += &json_line(&record)?;
    }
    console.print_verdict(&answer)?;
    Ok(is_correct)
}

/// Explains the first difference, and tells whether the output is correct.
fn answer_in_words(
    console: &Console,
    mut checker: Checker,
    starts: &[World],
    first_case: usize,
) -> Result<bool> {
    let report = checker.check_all(starts, first_case)?;
    if let Some(read_as) = report.read_as() {
        console.note(read_as);
    }
    let Some(difference) = &report.difference else {
        // The tally goes to standard error, so that a script can compare the one word.
        console.note(report.tally());
        console.print_verdict(&console.line(msg!("cli-correct")))?;
        return Ok(true);
    };
    let mut answer = console.line(difference.message());
    if difference.is_only_last_board() {
        answer += &console.line(msg!("check-try-final"));
    }
    answer += &console.language.sentence(report.tally());
    console.print_verdict(&(answer + "\n"))?;
    Ok(false)
}

/// Returns the first board of `case`. A program is given only that board, so a run that reaches an
/// edit of a later turn is refused.
fn start_of(case: Case, number: usize, turn_flags: &TurnFlags) -> Result<World> {
    let Some(edit) = case.log.edits.first() else { return Ok(case.world) };
    let unedited_turns = edit.turn - case.world.turn() - 1;
    let ends_before_edit = turn_flags.turns.is_some_and(|turns| turns <= unedited_turns);
    if ends_before_edit && turn_flags.boards() != BoardSelection::Cycle {
        return Ok(case.world);
    }
    let turns = unedited_turns.to_string();
    Err(Error::Invalid(msg!("cli-check-edited", case = number, turn = edit.turn, turns)))
}
