//! A class as JSON and CSV give it. The names of the fields are the keys and the headers.

use std::io::{self, Write};

use serde::Serialize;

use crate::course::class::{Gradebook, Student};
use crate::error::{OrWriteError, Result};
use crate::export::{csv_cause, csv_text};
use crate::judge::Skills;
use crate::words::Language;

/// One student. `S` is how the skills are spelled.
#[derive(Serialize)]
pub struct StudentRecord<S> {
    pub name: String,
    pub verdict: &'static str,
    pub passed: usize,
    /// How many inputs the exercise has.
    pub tests: usize,
    pub mistake: Option<String>,
    pub message: String,
    pub student: String,
    pub id: Option<u64>,
    pub mark: Option<f64>,
    pub skills: S,
}

impl<S> StudentRecord<S> {
    pub fn of(student: &Student, skills: S, book: &Gradebook, language: Language) -> Self {
        let findings = &student.findings;
        Self {
            name: student.submission.clone(),
            verdict: findings.verdict.id(),
            passed: findings.passed,
            tests: findings.tests,
            mistake: findings.mistake.as_ref().map(|mistake| mistake.id.clone()),
            message: findings.message.in_language(language),
            student: student.name().into(),
            id: student.id,
            mark: student.mark(&book.assignment.scheme),
            skills,
        }
    }
}

/// Spells skills for one cell, as in `start=1 turn=0 random=?`.
pub fn spelled(skills: &Skills) -> String {
    let sign = |has: Option<bool>| has.map_or('?', |has| if has { '1' } else { '0' });
    let pairs = skills.iter().map(|(skill, &has)| format!("{}={}", skill.id(), sign(has)));
    pairs.collect::<Vec<_>>().join(" ")
}

/// Writes a line of JSON for each student.
pub fn write_json(out: &mut dyn Write, book: &Gradebook, language: Language) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        record: StudentRecord<&'a Skills>,
        overridden: bool,
        needs_a_look: bool,
        comment: &'a str,
        #[serde(flatten)]
        circumstances: serde_json::Map<String, serde_json::Value>,
    }
    for student in book.rows(language).iter().map(|row| row.student) {
        let line = Line {
            record: StudentRecord::of(student, &student.findings.skills, book, language),
            overridden: student.notes.mark.is_some(),
            needs_a_look: student.needs_a_look(&book.assignment.scheme),
            comment: &student.notes.comment,
            circumstances: student.findings.circumstances.in_language(language),
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)?;
    }
    Ok(())
}

/// Writes the class as CSV, in which a spreadsheet takes no student's text for a formula.
pub fn write_csv(out: &mut dyn Write, book: &Gradebook, language: Language) -> Result<()> {
    let mut table = csv::Writer::from_writer(out);
    for student in book.rows(language).iter().map(|row| row.student) {
        let mut record =
            StudentRecord::of(student, spelled(&student.findings.skills), book, language);
        let texts = [&mut record.name, &mut record.message, &mut record.student];
        for text in texts.into_iter().chain(&mut record.mistake) {
            *text = csv_text(text);
        }
        table.serialize(record).map_err(csv_cause).or_write_error()?;
    }
    table.flush().or_write_error()
}
