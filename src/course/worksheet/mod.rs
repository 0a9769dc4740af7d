//! Fills in the grading worksheet that Moodle lets a teacher download and upload again.
//!
//! Its headings are in the teacher's language, so `columns` finds the grade by what the cells hold.

mod columns;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use columns::{Columns, number_in, participant_in};
use icu_normalizer::DecomposingNormalizer;

use super::class::{Gradebook, Student};
use super::scheme::MarkScheme;
use crate::error::{Error, OrWriteError, Result};
use crate::export::csv_cause;
use crate::formats::decode_text;
use crate::judge::{read_file, shown_path};
use crate::support::text::{excerpt, is_unprintable};
use crate::system;
use crate::words::{Language, Message, Value, msg};

const MAX_BYTES: u64 = 64 << 20;
/// Moodle writes commas. A spreadsheet may have saved the file again with another of these.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
const MAX_NAME_CHARS: usize = 80;

/// A grading worksheet that has been read.
pub struct Worksheet {
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    columns: Columns,
    separator: u8,
    has_carriage_returns: bool,
}

/// Splits `text` into rows of cells, each with the line on which it begins.
fn split(text: &str, separator: u8) -> Vec<(u64, Vec<String>)> {
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true);
    // Text in memory, in rows of any width, cannot fail to be read.
    let records = format.from_reader(text.as_bytes()).into_records().flatten();
    let numbered = records.map(|record| {
        (
            record.position().map_or(0, csv::Position::line),
            record.iter().map(String::from).collect(),
        )
    });
    numbered.collect()
}

/// Returns the short comment for Moodle, which takes it as HTML.
fn comment_for(student: &Student, scheme: &MarkScheme, language: Language) -> String {
    let findings = &student.findings;
    let mut sentences = Vec::new();
    if student.notes.mark.is_none() || student.notes.comment.trim().is_empty() {
        sentences.push(findings.summary.in_language(language));
    }
    let lacking =
        scheme.scores(&findings.skills).into_iter().filter(|score| score.has == Some(false));
    let lacking: Vec<Message> = lacking.map(|score| score.skill.title()).collect();
    if !lacking.is_empty() && findings.tests_run > 0 && student.notes.mark.is_none() {
        sentences.push(
            language.sentence(msg!("worksheet-lacking", skills = Value::joined(lacking, "; "))),
        );
    }
    sentences.extend(student.notes.comment.split_whitespace().map(String::from));
    as_inert_html(&sentences.join(" "))
}

/// Spells `text` as HTML in which a spreadsheet finds no formula, whatever separator it splits at.
/// Moodle would refuse the whole sheet for a backslash before a quotation mark.
fn as_inert_html(text: &str) -> String {
    let mut html = String::new();
    for c in text.chars().filter(|&c| !is_unprintable(c)) {
        let before = html.trim_end_matches([' ', '"']);
        let may_begin_a_cell = before.is_empty() || before.ends_with([',', ';']);
        if "&<>\\".contains(c) || may_begin_a_cell && "=+-@".contains(c) {
            html += &format!("&#{};", u32::from(c));
        } else {
            html.push(c);
        }
    }
    html
}

/// Returns a name as Moodle's worksheet and its zip agree on it, which is without its punctuation.
/// Accents go too, since a Mac stores them apart from their letters.
fn letters_of(name: &str) -> String {
    let decomposed = DecomposingNormalizer::new_nfd().normalize(name);
    decomposed.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Whether any word of a student's name is in the `cells`. Languages order a name's words differently.
fn is_named_in(cells: &[String], student: &Student) -> bool {
    let written = letters_of(&cells.concat());
    student.name().split_whitespace().any(|word| written.contains(&letters_of(word)))
}

impl Worksheet {
    pub fn open(path: &Path) -> Result<Self> {
        system::require_a_desktop()?;
        Self::read(&shown_path(path), &read_file(path, MAX_BYTES)?)
    }

    /// Reads a worksheet, which messages call `name`, and refuses any other table.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let text = decode_text(bytes);
        let first_line = text.lines().next().unwrap_or_default();
        let width =
            |separator: &u8| split(first_line, *separator).pop().map(|(_, cells)| cells.len());
        let separator = SEPARATORS.into_iter().rev().max_by_key(width).unwrap_or(b',');
        let mut records = split(&text, separator).into_iter();
        let refusal = |problem| msg!("worksheet-is-none", problem);
        let at_line = |line, problem| Error::Syntax {
            file: name.into(),
            line,
            problem: refusal(problem),
            text: String::new(),
        };
        let (_, headings) = records.next().unwrap_or_default();
        let mut rows = Vec::new();
        for (line, cells) in
            records.filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()))
        {
            if cells.len() != headings.len() {
                let problem =
                    msg!("worksheet-ragged", found = cells.len(), expected = headings.len());
                return Err(at_line(line, problem));
            }
            if participant_in(&cells[0]).is_none() {
                return Err(at_line(line, msg!("worksheet-no-identifier")));
            }
            rows.push(cells);
        }
        let columns = Columns::find(&rows).map_err(|problem| at_line(1, problem))?;
        Ok(Self { headings, rows, columns, separator, has_carriage_returns: text.contains("\r\n") })
    }

    /// Writes the sheet with the marks and comments of `book`. Returns what the teacher should know.
    pub fn write_filled(
        &self,
        out: &mut dyn Write,
        book: &Gradebook,
        language: Language,
    ) -> Result<Vec<Message>> {
        let mut rows = self.rows.clone();
        let remarks = self.fill(&mut rows, book, language)?;
        // Without this mark, a spreadsheet would garble the accents. Moodle writes it too.
        out.write_all("\u{feff}".as_bytes()).or_write_error()?;
        let mut format = csv::WriterBuilder::new();
        if self.has_carriage_returns {
            format.terminator(csv::Terminator::CRLF);
        }
        let mut table = format.delimiter(self.separator).from_writer(out);
        for cells in std::iter::once(&self.headings).chain(&rows) {
            table.write_record(cells).map_err(csv_cause).or_write_error()?;
        }
        table.flush().or_write_error()?;
        Ok(remarks)
    }

    fn fill(
        &self,
        rows: &mut [Vec<String>],
        book: &Gradebook,
        language: Language,
    ) -> Result<Vec<Message>> {
        let scheme = &book.assignment.scheme;
        let Columns { grade, maximum, comments } = self.columns;
        let mut listed = BTreeSet::new();
        let [mut only_in_sheet, mut unmarked, mut replaced, mut renamed] =
            [const { Vec::new() }; 4];
        for (cells, student) in rows.iter_mut().zip(self.students_in(book)) {
            let Some(student) = student else {
                only_in_sheet.push(self.name_in(cells));
                continue;
            };
            listed.insert(&student.submission);
            let Some(mark) = student.mark(scheme) else {
                unmarked.push(self.name_in(cells));
                continue;
            };
            if !is_named_in(&cells[..grade], student) {
                renamed.push(format!("{} ← {}", self.name_in(cells), student.shown_name(false)));
            }
            let top = number_in(&cells[maximum]).unwrap_or_default();
            let decimal_mark = if cells[maximum].contains(',') { "," } else { "." };
            // Some versions of Moodle would skip a bare 0.
            let new_grade =
                format!("{:.2}", mark / scheme.top_mark * top).replace('.', decimal_mark);
            let mut changes = vec![(grade, new_grade)];
            changes.extend(comments.map(|column| (column, comment_for(student, scheme, language))));
            if changes
                .iter()
                .any(|(column, new)| !cells[*column].is_empty() && cells[*column] != *new)
            {
                replaced.push(self.name_in(cells));
            }
            for (column, new) in changes {
                cells[column] = new;
            }
        }
        if only_in_sheet.len() == rows.len() {
            return Err(Error::Invalid(msg!("worksheet-other-class")));
        }
        let strangers =
            book.rows(language).into_iter().filter(|row| !listed.contains(&row.student.submission));
        let only_in_class = strangers.map(|row| row.name).collect();
        let filled = rows.len() - only_in_sheet.len() - unmarked.len();
        let mut remarks = vec![msg!("worksheet-filled", filled, rows = rows.len())];
        let list = |names: Vec<String>| (!names.is_empty()).then(|| Value::joined(names, "; "));
        remarks.extend(list(unmarked).map(|names| msg!("worksheet-unmarked", names)));
        remarks.extend(list(only_in_sheet).map(|names| msg!("worksheet-only-in-sheet", names)));
        remarks.extend(list(only_in_class).map(|names| msg!("worksheet-only-in-class", names)));
        remarks.extend(list(replaced).map(|names| msg!("worksheet-replaced", names)));
        remarks.extend(list(renamed).map(|names| msg!("worksheet-other-names", names)));
        remarks.extend(book.doubts(language));
        Ok(remarks)
    }

    /// Finds the submission for each row. Where groups hand in, Moodle numbers a folder by its group,
    /// and some other student may have that number. The group's name stands before the grade.
    fn students_in<'a>(&self, book: &'a Gradebook) -> Vec<Option<&'a Student>> {
        let of_moodle = || book.students.iter().filter_map(|row| Some((row.id?, &**row)));
        let by_id: BTreeMap<u64, &Student> = of_moodle().collect();
        let mut by_name: BTreeMap<String, &Student> =
            of_moodle().map(|(_, student)| (letters_of(student.name()), student)).collect();
        by_name.remove("");
        let group_of = |cells: &Vec<String>| {
            let mut before_grade = cells[..self.columns.grade].iter().skip(2);
            before_grade.find_map(|cell| by_name.get(&letters_of(cell)).copied())
        };
        let groups: Vec<_> = self.rows.iter().map(group_of).collect();
        if groups.iter().any(Option::is_some) {
            return groups;
        }
        self.rows.iter().map(|cells| by_id.get(&participant_in(&cells[0])?).copied()).collect()
    }

    /// Names the student of a row. The full name follows the identifier, unless marking is blind.
    fn name_in(&self, cells: &[String]) -> String {
        let identifier = excerpt(&cells[0], MAX_NAME_CHARS);
        match self.columns.grade {
            ..=2 => identifier,
            _ => format!("{} ({identifier})", excerpt(&cells[1], MAX_NAME_CHARS)),
        }
    }
}
