//! The result of checking one case, as JSON. The names of the fields are the keys.

use serde::Serialize;

use super::CheckReport;
use super::difference::{Difference, DifferenceKind, WrongCell};
use super::mistake::Mistake;
use crate::words::Language;

/// One case, as `check --json` prints it.
#[derive(Serialize)]
pub struct CaseRecord {
    ok: bool,
    #[serde(flatten)]
    result: ResultRecord,
    /// How many boards were compared.
    boards: u64,
    /// How the boards of a Life output were read, in one sentence.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ResultRecord {
    Correct { case: usize },
    Wrong(DifferenceRecord),
}

#[derive(Serialize)]
struct DifferenceRecord {
    kind: DifferenceKind,
    case: usize,
    turn: u64,
    line: u64,
    #[serde(flatten)]
    first_cell: Option<CellRecord>,
    mistake: Option<&'static str>,
    message: String,
}

/// The first wrong cell, with its row and column counted from 1.
#[derive(Serialize)]
struct CellRecord {
    row: i64,
    column: i64,
    #[serde(flatten)]
    contrast: ContrastRecord,
    wrong_cells: usize,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ContrastRecord {
    Values { expected: u32, found: i64 },
    WholeCells { expected: Option<String>, found: String },
}

impl CaseRecord {
    /// Makes the record of a tested program's `difference`. Its `mistake` has been decided from all
    /// the tests, since one small board may suggest another.
    pub fn of_test(
        difference: &Difference,
        mistake: Option<Mistake>,
        boards: u64,
        language: Language,
    ) -> Self {
        let result = ResultRecord::Wrong(DifferenceRecord::of(difference, mistake, language));
        Self { ok: false, result, boards, layout: None }
    }

    /// Makes the record of a checked case, with how its boards were read.
    pub fn of_report(case: usize, report: &CheckReport, language: Language) -> Self {
        let layout = report.layout.as_ref().map(|layout| language.say(layout.describe()));
        let result = match &report.difference {
            None => ResultRecord::Correct { case },
            Some(difference) => ResultRecord::Wrong(DifferenceRecord::of(
                difference,
                difference.mistake(),
                language,
            )),
        };
        Self { ok: report.difference.is_none(), result, boards: report.boards_compared, layout }
    }
}

impl DifferenceRecord {
    fn of(difference: &Difference, mistake: Option<Mistake>, language: Language) -> Self {
        Self {
            kind: difference.kind,
            case: difference.case,
            turn: difference.turn,
            line: difference.line,
            first_cell: difference.cells.first().map(|cell| CellRecord::of(cell, difference)),
            mistake: mistake.map(Mistake::id),
            message: language.say(difference.message_with_mistake(mistake)),
        }
    }
}

impl CellRecord {
    fn of(cell: &WrongCell, difference: &Difference) -> Self {
        let board = &difference.board;
        let contrast = match cell.found.clone() {
            Ok(found) => ContrastRecord::Values { expected: board.cell_value(cell.at), found },
            Err(found) => {
                ContrastRecord::WholeCells { expected: difference.expected_text(cell), found }
            }
        };
        let wrong_cells = difference.cells.len();
        Self { row: cell.at.y + 1, column: cell.at.x + 1, contrast, wrong_cells }
    }
}
