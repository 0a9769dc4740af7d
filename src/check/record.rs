//! A difference as JSON.

use serde::Serialize;

use super::Mistake;
use super::difference::{Difference, WrongCell};
use crate::words::Language;

#[derive(Serialize)]
struct DifferenceRecord {
    kind: &'static str,
    case: usize,
    turn: u64,
    line: u64,
    #[serde(flatten)]
    cell: Option<FirstCell>,
    mistake: Option<&'static str>,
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

impl DifferenceRecord {
    fn of(difference: &Difference, language: Language) -> Self {
        let first_cell = |cell: &WrongCell| FirstCell {
            row: cell.at.y + 1,
            column: cell.at.x + 1,
            contrast: match &cell.found {
                Ok(found) => {
                    Contrast::Values { expected: difference.board.value(cell.at), found: *found }
                }
                Err(found) => Contrast::WholeCells {
                    expected: difference
                        .board
                        .casella(cell.at.x, cell.at.y)
                        .map(|right| right.to_string()),
                    found: found.clone(),
                },
            },
            wrong_cells: difference.cells.len(),
            mistakes: difference.findings.phrases.clone(),
        };
        Self {
            kind: difference.kind.name(),
            case: difference.case,
            turn: difference.turn,
            line: difference.line,
            cell: difference.cells.first().map(first_cell),
            mistake: difference.mistake().map(Mistake::id),
            message: language.say(difference.message()),
        }
    }
}

/// One case, as `check --json` prints it.
#[derive(Serialize)]
pub struct CaseRecord {
    ok: bool,
    #[serde(flatten)]
    verdict: Verdict,
    boards: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Correct { case: usize },
    Wrong(DifferenceRecord),
}

impl CaseRecord {
    pub fn of(
        case: usize,
        difference: Option<&Difference>,
        boards: u64,
        language: Language,
    ) -> Self {
        let wrong =
            difference.map(|difference| Verdict::Wrong(DifferenceRecord::of(difference, language)));
        Self { ok: wrong.is_none(), verdict: wrong.unwrap_or(Verdict::Correct { case }), boards }
    }
}
