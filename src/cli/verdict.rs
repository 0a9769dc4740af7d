//! `vivarium check`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use serde_json::{Value, json};

use super::args::{Input, Span};
use super::console::Console;
use super::load::is_standard_input;
use crate::check::{Checker, Difference, Expectation};
use crate::error::{Error, Result, Written};
use crate::world::World;

pub fn check(console: &Console, input: &Input, output: &Path, span: &Span, as_json: bool) -> Result<ExitCode> {
    let (name, printed): (String, Box<dyn Read>) = match is_standard_input(Some(output)) {
        true if is_standard_input(input.file.as_deref()) => {
            return Err(Error::Invalid("only one of FILE and OUTPUT can be standard input".into()));
        }
        true => ("standard input".into(), Box::new(io::stdin().lock())),
        false => {
            let name = output.display().to_string();
            let file = File::open(output).map_err(|error| Error::reading(&name, error))?;
            (name, Box::new(file))
        }
    };
    let cases: Vec<World> = super::load(console, input)?.cases.into_iter().map(|case| case.world).collect();
    let expectation = Expectation { turns: span.turns, boards: span.boards(), any_length: false };
    let mut checker = Checker::new(&name, printed, expectation, &console.progress)?;
    let first_case = input.reading.case.unwrap_or(1);

    let (mut answer, mut correct) = (String::new(), true);
    if as_json {
        for (index, start) in cases.iter().enumerate() {
            if !checker.can_go_on()? {
                break;
            }
            let difference = checker.check(start, first_case + index, index + 1 == cases.len())?;
            correct &= difference.is_none();
            answer += &format!(
                "{}\n",
                difference.map_or(json!({ "ok": true, "case": first_case + index }), |found| to_json(&found))
            );
        }
    } else {
        let difference = checker.first_difference(&cases, first_case)?;
        correct = difference.is_none();
        answer = difference.map_or("correct\n".into(), |difference| format!("{difference}\n"));
    }
    let status = ExitCode::from(u8::from(!correct));
    match console.output(None, |out| out.write_all(answer.as_bytes()).written()) {
        // The verdict stands even if nobody reads it.
        Err(error) if !error.is_closed_pipe() => Err(error),
        _ => Ok(status),
    }
}

fn to_json(difference: &Difference) -> Value {
    let Difference { kind, case, turn, line, .. } = difference;
    let mut json = json!({ "ok": false, "kind": kind.name(), "case": case, "turn": turn, "line": line });
    if let Some(cell) = difference.cells.first() {
        (json["row"], json["column"]) = ((cell.at.y + 1).into(), (cell.at.x + 1).into());
        (json["expected"], json["found"]) = match &cell.found {
            Ok(value) => (difference.board.value(cell.at).into(), (*value).into()),
            Err(text) => (
                difference.board.casella(cell.at.x, cell.at.y).map(|right| right.to_string()).into(),
                text.as_str().into(),
            ),
        };
        json["wrong_cells"] = difference.cells.len().into();
        json["mistakes"] = difference.mistakes.iter().map(|mistake| mistake.name()).collect();
    }
    json["message"] = difference.to_string().into();
    json
}
