//! Results as text for a terminal, a spreadsheet, a browser or a script. Students' names and output
//! stay text in all.

mod page;
mod table;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::path::Path;

use serde::Serialize;
pub use terminal::{of_class, of_program};

use super::class::Row;
use super::sandbox::MissingProtection;
use crate::check::Mistake;
use crate::error::{Error, Result, Written};
use crate::support::text::excerpt;
use crate::words::{Language, Message, msg};

/// A marked class.
pub struct Report {
    /// The name of its folder or zip.
    pub title: String,
    /// In order of their names.
    pub rows: Vec<Row>,
    pub remarks: Vec<Message>,
    pub gaps: Vec<MissingProtection>,
    pub language: Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    Html,
    Csv,
    Json,
}

impl ReportFormat {
    pub fn of_path(path: &Path) -> Result<Self> {
        match path
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("html" | "htm") => Ok(Self::Html),
            Some("csv") => Ok(Self::Csv),
            Some("json" | "jsonl") => Ok(Self::Json),
            _ => Err(Error::Invalid(msg!(
                "report-extension",
                name = excerpt(&path.display().to_string(), 300)
            ))),
        }
    }
}

/// A row, as JSON and CSV give it.
#[derive(Serialize)]
struct Record {
    name: String,
    verdict: &'static str,
    passed: usize,
    tests: usize,
    mistake: Option<&'static str>,
    message: String,
}

impl Report {
    pub fn write(&self, out: &mut dyn Write, format: ReportFormat) -> Result<()> {
        match format {
            ReportFormat::Html => out.write_all(page::of(self).as_bytes()).written(),
            ReportFormat::Csv => table::write(out, self.records()),
            ReportFormat::Json => self.records().try_for_each(|record| {
                serde_json::to_writer(&mut *out, &record)
                    .map_err(Into::into)
                    .and_then(|()| writeln!(out))
                    .written()
            }),
        }
    }

    fn records(&self) -> impl Iterator<Item = Record> {
        self.rows.iter().map(|Row { name, outcome }| Record {
            name: name.clone(),
            verdict: outcome.verdict().id(),
            passed: outcome.passed,
            tests: outcome.tests,
            mistake: outcome.mistake().map(Mistake::id),
            message: outcome.explanation(self.language),
        })
    }
}

/// "41 of 60 submissions are accepted".
pub fn tally<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Message {
    let is_accepted: Vec<bool> =
        rows.into_iter().map(|row| row.outcome.verdict() == super::Verdict::Accepted).collect();
    msg!(
        "class-tally",
        accepted = is_accepted.iter().filter(|&&is| is).count(),
        submissions = is_accepted.len()
    )
}

/// Of a class's table, wherever a person reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Name,
    Verdict,
    Passed,
    Mistake,
}

impl Column {
    pub const ALL: [Self; 4] = [Self::Name, Self::Verdict, Self::Passed, Self::Mistake];

    pub fn heading(self) -> Message {
        match self {
            Self::Name => msg!("column-name"),
            Self::Verdict => msg!("column-verdict"),
            Self::Passed => msg!("column-passed"),
            Self::Mistake => msg!("column-mistake"),
        }
    }

    /// Safe to print.
    pub fn of(self, Row { name, outcome }: &Row, language: Language) -> String {
        match self {
            Self::Name => excerpt(name, 200),
            Self::Verdict => language.sentence(outcome.verdict().message()),
            Self::Passed => format!("{}/{}", outcome.passed, outcome.tests),
            Self::Mistake => outcome.gist().map(|gist| language.sentence(gist)).unwrap_or_default(),
        }
    }
}
