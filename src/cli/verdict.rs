//! `vivarium check`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use super::args::{Input, Span, Voice};
use super::console::{Console, is_standard_stream, json_line};
use crate::check::{CaseRecord, Checker, Expectation};
use crate::error::{Error, Result};
use crate::formats::Case;
use crate::timeline::Boards;
use crate::words::msg;
use crate::world::World;

pub fn check(
    console: &Console,
    input: &Input,
    output: &Path,
    span: &Span,
    voice: Voice,
) -> Result<ExitCode> {
    let (name, printed): (String, Box<dyn Read>) = match is_standard_stream(Some(output)) {
        true if is_standard_stream(input.file.as_deref()) => {
            return Err(Error::Invalid(msg!("cli-one-standard-input")));
        }
        true => (console.language.say(msg!("cli-standard-input")), Box::new(io::stdin().lock())),
        false => {
            let name = output.display().to_string();
            let file = File::open(output).map_err(|error| Error::reading(&name, error))?;
            (name, Box::new(file))
        }
    };
    let first_case = input.first_case();
    let numbered = input.load(console)?.cases.into_iter().zip(first_case..);
    let starts =
        numbered.map(|(case, number)| start_of(case, number, span)).collect::<Result<Vec<_>>>()?;
    let expectation = Expectation { turns: span.turns, boards: span.boards(), any_length: false };
    let mut checker = Checker::new(&name, printed, expectation, &console.progress)?;

    let mut answer = String::new();
    let mut correct = true;
    match voice {
        Voice::Json => {
            for (index, start) in starts.iter().enumerate() {
                if !checker.can_go_on()? {
                    break;
                }
                let case = first_case + index;
                let report = checker.check(start, case, index + 1 == starts.len())?;
                correct &= report.difference.is_none();
                let record = CaseRecord::of(
                    case,
                    report.difference.as_ref(),
                    report.boards_compared,
                    console.language,
                );
                answer += &json_line(&record)?;
            }
        }
        Voice::Words => {
            let report = checker.report(&starts, first_case)?;
            correct = report.difference.is_none();
            match &report.difference {
                None => {
                    // Scripts compare standard output with the one word.
                    answer = console.line(msg!("cli-correct"));
                    console.note(report.tally());
                }
                Some(difference) => {
                    answer = console.line(difference.message());
                    if difference.is_only_last_board() {
                        answer += &console.line(msg!("check-try-final"));
                    }
                    answer += &(console.language.sentence(report.tally()) + "\n");
                }
            }
        }
    }
    console.answer(&answer).map(|()| ExitCode::from(u8::from(!correct)))
}

/// A program is given only the start, so it cannot be held to turns that an edit has touched.
fn start_of(case: Case, number: usize, span: &Span) -> Result<World> {
    let Some(edit) = case.course.edits.first() else { return Ok(case.world) };
    let untouched = edit.turn - case.world.turn() - 1;
    match span.turns {
        Some(turns) if turns <= untouched && span.boards() != Boards::Cycle => Ok(case.world),
        _ => Err(Error::Invalid(msg!(
            "cli-check-edited",
            case = number,
            turn = edit.turn,
            turns = untouched.to_string()
        ))),
    }
}
