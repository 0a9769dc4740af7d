//! Results as JSON and CSV give them. The names of the fields are the keys and the headers.

use std::io::{self, Write};

use serde::Serialize;

use crate::check::{CaseRecord, Mistake};
use crate::error::{OrWriteError, Result};
use crate::export::{csv_cause, csv_text};
use crate::judge::class::ClassRow;
use crate::judge::outcome::TestOutcome;
use crate::judge::sandbox::MissingProtection;
use crate::judge::verdict::{Fault, Verdict};
use crate::words::Language;

/// One program's outcome, as `test --json` prints it.
#[derive(Serialize)]
pub struct ProgramRecord<'a> {
    verdict: &'static str,
    /// How many inputs were run.
    tests: usize,
    passed: usize,
    #[serde(flatten)]
    problem: Option<ProblemRecord<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    unconfined: &'a [MissingProtection],
}

/// The keys that only a program that is not accepted has.
#[derive(Serialize)]
struct ProblemRecord<'a> {
    input: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<&'a str>,
    mistake: Option<&'static str>,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<CaseRecord>,
}

impl<'a> ProgramRecord<'a> {
    pub fn of(
        outcome: &'a TestOutcome,
        unconfined: &'a [MissingProtection],
        language: Language,
    ) -> Self {
        let TestOutcome { tests_run, passed, .. } = *outcome;
        let verdict = outcome.verdict();
        let problem = (verdict != Verdict::Accepted).then(|| ProblemRecord::of(outcome, language));
        Self { verdict: verdict.id(), tests: tests_run, passed, problem, unconfined }
    }
}

impl<'a> ProblemRecord<'a> {
    fn of(outcome: &'a TestOutcome, language: Language) -> Self {
        let input = outcome.failure().map(|failure| &failure.input);
        let difference = match outcome.failure().map(|failure| &failure.fault) {
            Some(Fault::Differs { difference, boards_compared }) => {
                Some(CaseRecord::of(difference.case, Some(difference), *boards_compared, language))
            }
            _ => None,
        };
        let typed = input.and_then(|input| input.typed.as_deref());
        let mistake = outcome.mistake().map(Mistake::id);
        let message = outcome.explanation(language);
        Self { input: input.map(|input| input.text.as_str()), typed, mistake, message, difference }
    }
}

/// One submission of a class.
#[derive(Serialize)]
struct SubmissionRecord {
    name: String,
    verdict: &'static str,
    passed: usize,
    /// How many inputs the exercise has.
    tests: usize,
    mistake: Option<&'static str>,
    message: String,
}

impl SubmissionRecord {
    fn of(ClassRow { name, outcome }: &ClassRow, language: Language) -> Self {
        let TestOutcome { passed, tests, .. } = *outcome;
        let verdict = outcome.verdict().id();
        let mistake = outcome.mistake().map(Mistake::id);
        let message = outcome.explanation(language);
        Self { name: name.clone(), verdict, passed, tests, mistake, message }
    }
}

/// Writes a line of JSON for each of the `rows`.
pub fn write_json(out: &mut dyn Write, rows: &[ClassRow], language: Language) -> io::Result<()> {
    for row in rows {
        serde_json::to_writer(&mut *out, &SubmissionRecord::of(row, language))?;
        writeln!(out)?;
    }
    Ok(())
}

/// Writes the `rows` as CSV, in which a spreadsheet takes no student's text for a formula.
pub fn write_csv(out: &mut dyn Write, rows: &[ClassRow], language: Language) -> Result<()> {
    let mut table = csv::Writer::from_writer(out);
    for row in rows {
        let mut record = SubmissionRecord::of(row, language);
        record.name = csv_text(&record.name);
        record.message = csv_text(&record.message);
        table.serialize(record).map_err(csv_cause).or_write_error()?;
    }
    table.flush().or_write_error()
}
