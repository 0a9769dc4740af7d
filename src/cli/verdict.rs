//! `vivarium check`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;

use super::args::{Input, Span, Voice};
use super::console::{Console, is_standard_stream, json_line};
use crate::check::{Checker, Difference, Expectation, WrongCell};
use crate::error::{Error, Result, Written};
use crate::formats::Case;
use crate::timeline::Boards;
use crate::words::{Language, msg};
use crate::world::World;

pub fn check(console: &Console, input: &Input, output: &Path, span: &Span, voice: Voice) -> Result<ExitCode> {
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
    let starts = numbered.map(|(case, number)| start_of(case, number, span)).collect::<Result<Vec<_>>>()?;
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
                let difference = checker.check(start, case, index + 1 == starts.len())?;
                correct &= difference.is_none();
                answer += &match difference {
                    None => json_line(&Correct { ok: true, case })?,
                    Some(difference) => json_line(&Wrong::of(&difference, console.language))?,
                };
            }
        }
        Voice::Words => {
            let difference = checker.first_difference(&starts, first_case)?;
            correct = difference.is_none();
            answer = console.line(difference.map_or_else(|| msg!("cli-correct"), |difference| difference.message()));
        }
    }
    let status = ExitCode::from(u8::from(!correct));
    match console.output(None, |out| out.write_all(answer.as_bytes()).written()) {
        // The verdict stands even if nobody reads it.
        Err(error) if !error.is_closed_pipe() => Err(error),
        _ => Ok(status),
    }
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

#[derive(Serialize)]
struct Correct {
    ok: bool,
    case: usize,
}

#[derive(Serialize)]
struct Wrong {
    ok: bool,
    kind: &'static str,
    case: usize,
    turn: u64,
    line: u64,
    #[serde(flatten)]
    cell: Option<FirstCell>,
    message: String,
}

#[derive(Serialize)]
struct FirstCell {
    row: i64,
    column: i64,
    #[serde(flatten)]
    contrast: Contrast,
    wrong_cells: usize,
    mistakes: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Contrast {
    Values { expected: u32, found: i64 },
    WholeCells { expected: Option<String>, found: String },
}

impl Wrong {
    fn of(difference: &Difference, language: Language) -> Self {
        let first_cell = |cell: &WrongCell| FirstCell {
            row: cell.at.y + 1,
            column: cell.at.x + 1,
            contrast: match &cell.found {
                Ok(found) => Contrast::Values { expected: difference.board.value(cell.at), found: *found },
                Err(found) => Contrast::WholeCells {
                    expected: difference.board.casella(cell.at.x, cell.at.y).map(|right| right.to_string()),
                    found: found.clone(),
                },
            },
            wrong_cells: difference.cells.len(),
            mistakes: difference.mistakes.iter().map(|mistake| mistake.name()).collect(),
        };
        Self {
            ok: false,
            kind: difference.kind.name(),
            case: difference.case,
            turn: difference.turn,
            line: difference.line,
            cell: difference.cells.first().map(first_cell),
            message: language.say(difference.message()),
        }
    }
}
