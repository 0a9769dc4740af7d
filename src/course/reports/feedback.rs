//! A page for each student, in a zip that Moodle hands out as feedback files.

use std::collections::BTreeSet;
use std::io::{self, Cursor, Write};

use maud::html;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::html::{comment, document, evidence, skills};
use crate::course::class::{Gradebook, Student};
use crate::words::{Language, msg};

const PAGE_NAME: &str = "feedback.html";
/// File systems allow 255 bytes for a whole folder's name.
const MAX_NAME_BYTES: usize = 180;

/// Returns one student's page. It has nothing of the class, not even the seed of its tests.
fn page(student: &Student, book: &Gradebook, language: Language) -> String {
    let scheme = &book.assignment.scheme;
    let findings = &student.findings;
    let body = html! {
        @if !book.assignment.title.is_empty() { p.note { (book.assignment.title) } }
        p.lead { (language.sentence(scheme.in_words(student.mark(scheme)))) }
        @if student.notes.mark.is_some() { p.note { (language.sentence(msg!("feedback-overridden"))) } }
        (comment(student, language))
        @if findings.skills.values().any(Option::is_some) {
            h2 { (language.sentence(msg!("class-skills"))) }
            (skills(findings, scheme, language))
        }
        h2 { (language.sentence(msg!("feedback-tests"))) }
        p { (findings.summary.in_language(language)) }
        (evidence(findings, language))
    };
    document(&student.shown_name(false), body, language)
}

/// Returns the name of a student's folder. Moodle splits it at underscores, finds the student by the
/// number, and passes over names that begin with a dot or a tilde.
fn folder_of(student: &Student) -> String {
    let is_unfit = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    let name = student.name().replace(is_unfit, " ");
    let name = name.trim_start_matches(['.', '~', ' ']);
    let name =
        if name.is_empty() { "-" } else { &name[..name.floor_char_boundary(MAX_NAME_BYTES)] };
    match student.id {
        Some(id) => format!("{}_{id}_assignsubmission_file_", name.replace('_', " ")),
        // Such a page must not reach whoever has the number that its name may hold.
        None => name.replace("_assignsubmission_", " "),
    }
}

pub fn zip_of(book: &Gradebook, language: Language) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut folders = BTreeSet::new();
    for student in book.rows(language).iter().map(|row| row.student) {
        let mut folder = folder_of(student);
        while !folders.insert(folder.to_lowercase()) {
            folder.push('+');
        }
        zip.start_file(format!("{folder}/{PAGE_NAME}"), SimpleFileOptions::default())?;
        zip.write_all(page(student, book, language).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
