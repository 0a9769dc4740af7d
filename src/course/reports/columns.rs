//! The class's table, as the terminal, the page and the window show it.

use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use crate::course::class::{Gradebook, Row};
use crate::course::scheme::MarkScheme;
use crate::support::text::excerpt;
use crate::words::{Language, Message, msg};

const MAX_CAUSE_CHARS: usize = 1000;
/// It stands where there is no number.
const DASH: &str = "–";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Column {
    #[default]
    Name,
    Verdict,
    Passed,
    Mark,
    Mistake,
}

impl Column {
    pub fn heading(self) -> Message {
        match self {
            Self::Name => msg!("column-name"),
            Self::Verdict => msg!("column-verdict"),
            Self::Passed => msg!("column-passed"),
            Self::Mark => msg!("column-mark"),
            Self::Mistake => msg!("column-mistake"),
        }
    }

    /// Returns this column's text for one row, safe to print.
    pub fn text(self, row: &Row, scheme: &MarkScheme, language: Language) -> String {
        let findings = &row.student.findings;
        match self {
            Self::Name => row.name.clone(),
            Self::Verdict => language.sentence(findings.verdict.message()),
            Self::Passed if findings.reason.is_some() && findings.tests_run == 0 => DASH.into(),
            Self::Passed => format!("{}/{}", findings.passed, findings.tests),
            Self::Mark => row.student.mark(scheme).map_or(DASH.into(), |mark| language.say(mark)),
            Self::Mistake => excerpt(&findings.cause.in_language(language), MAX_CAUSE_CHARS),
        }
    }
}

/// Returns a table for a terminal, with a line for each student and the tally below it.
pub fn class_table(book: &Gradebook, language: Language) -> String {
    let headings = Column::VARIANTS.iter().map(|column| language.sentence(column.heading()));
    let mut rows: Vec<Vec<String>> = vec![headings.collect()];
    for row in book.rows(language) {
        let text = |column: &Column| column.text(&row, &book.assignment.scheme, language);
        rows.push(Column::VARIANTS.iter().map(text).collect());
    }
    let mut lines = vec![String::new(); rows.len()];
    for (index, column) in Column::VARIANTS.iter().enumerate() {
        let width = rows.iter().map(|row| row[index].width()).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            let text = &row[index];
            let padding = " ".repeat(width - text.width());
            *line += &match column {
                Column::Name | Column::Verdict | Column::Mistake => format!("{text}{padding}  "),
                Column::Passed | Column::Mark => format!("{padding}{text}  "),
            };
        }
    }
    let table: String = lines.iter().map(|line| format!("{}\n", line.trim_end())).collect();
    format!("{table}\n{}\n", language.sentence(book.tally()))
}
