//! A class as a spreadsheet's own file, in which each cell says whether it is text or a number.

use std::collections::BTreeSet;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::records::{StudentRecord, spelled};
use crate::course::class::Gradebook;
use crate::judge::Skill;
use crate::support::text::excerpt;
use crate::words::Language;

/// A cell holds 32,767 characters, and an excerpt may spell one out in ten.
const MAX_CELL_CHARS: usize = 3000;
const MAX_COLUMN_PIXELS: u32 = 320;

enum Cell {
    Text(String),
    Number(Option<f64>),
}

/// Returns the file. It has the columns of the CSV, the teacher's comment, and each skill's points.
pub fn of(book: &Gradebook, language: Language) -> Result<Vec<u8>, XlsxError> {
    use Cell::{Number, Text};
    let asked = book.students.iter().flat_map(|row| row.findings.skills.keys().copied());
    let skills: BTreeSet<Skill> = asked.collect();
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    for (index, row) in book.rows(language).iter().enumerate() {
        let own = &row.student.findings.skills;
        let record = StudentRecord::of(row.student, spelled(own), book, language);
        let mut cells = vec![
            ("name", Text(record.name)),
            ("verdict", Text(record.verdict.into())),
            ("passed", Number(Some(record.passed as f64))),
            ("tests", Number(Some(record.tests as f64))),
            ("mistake", Text(record.mistake.unwrap_or_default())),
            ("message", Text(record.message)),
            ("student", Text(record.student)),
            ("id", Number(record.id.map(|id| id as f64))),
            ("mark", Number(record.mark)),
            ("skills", Text(record.skills)),
            ("comment", Text(row.student.notes.comment.clone())),
        ];
        let scores = book.assignment.scheme.scores(own);
        for &skill in &skills {
            let score = scores.iter().find(|score| score.skill == skill);
            cells.push((skill.id(), Number(score.and_then(|score| score.earned()))));
        }
        for (column, (heading, cell)) in (0..).zip(cells) {
            if index == 0 {
                sheet.write_string_with_format(0, column, heading, &Format::new().set_bold())?;
            }
            let line = index as u32 + 1;
            match cell {
                Text(text) => {
                    let text = excerpt(&text.replace('\n', " "), MAX_CELL_CHARS);
                    sheet.write_string(line, column, text)?
                }
                Number(number) => sheet.write(line, column, number)?,
            };
        }
    }
    sheet.set_freeze_panes(1, 0)?.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    workbook.save_to_buffer()
}
