//! `vivarium exam`, which makes a different paper for each student.

use std::path::{Path, PathBuf};

use super::args::{ExamArgs, RuleFlags};
use super::console::{Console, check_output, json_line};
use crate::course::{Assignment, Exam, ExamOptions};
use crate::error::{Error, Result};
use crate::judge::shown_path;
use crate::words::msg;

/// One line of `--json`.
#[derive(serde::Serialize)]
struct PaperRecord {
    copy: usize,
    input: String,
}

impl ExamArgs {
    /// Makes the exam and writes it in each form that was asked for. With none, prints its boards.
    pub fn run(self, console: &Console) -> Result<()> {
        let Console { language, progress, .. } = console;
        self.check_files()?;
        let named = self.exercise.as_deref().map(Assignment::named).transpose()?;
        let mut assignment = named.unwrap_or_default();
        for part in &mut assignment.parts {
            RuleFlags::from(self.rule_flags.clone()).change(&mut part.spec)?;
        }
        let seed = console.seed(self.seed);
        let options = ExamOptions { size: self.size, copies: self.copies, turns: self.turns, seed };
        let exam = Exam::new(&assignment, options, progress)?;
        console.note_all(&exam.remarks);
        if let Some(path) = &self.papers {
            let write =
                if has_extension(path, "xml") { Exam::write_quiz } else { Exam::write_papers };
            console.output(Some(path), |out| write(&exam, out, *language, progress))?;
        }
        if let Some(path) = &self.key {
            // Some second names of a file show only once the file exists.
            self.check_files_differ()?;
            console.output(Some(path), |out| exam.write_key(out, *language, progress))?;
        }
        if self.json || (self.papers.is_none() && self.key.is_none()) {
            console.print(self.listing(&exam, console)?)?;
        }
        Ok(())
    }

    /// Returns the number and the board of each paper, as JSON or for a person.
    fn listing(&self, exam: &Exam, console: &Console) -> Result<String> {
        let mut text = String::new();
        for (input, copy) in exam.inputs()?.into_iter().zip(1..) {
            if self.json {
                text += &json_line(&PaperRecord { copy, input })?;
            } else {
                let name = console.language.sentence(msg!("exam-paper", number = copy.to_string()));
                text += &format!("{name}\n{input}\n");
            }
        }
        Ok(text)
    }

    /// Refuses files that could not be written, before any paper is made.
    fn check_files(&self) -> Result<()> {
        if let Some(path) = &self.papers
            && !has_extension(path, "pdf")
            && !has_extension(path, "xml")
        {
            return Err(Error::Invalid(msg!("exam-papers-extension", name = shown_path(path))));
        }
        if let Some(path) = &self.key
            && !has_extension(path, "pdf")
        {
            return Err(Error::Invalid(msg!("exam-key-extension", name = shown_path(path))));
        }
        self.check_files_differ()?;
        check_output(self.papers.as_deref())?;
        check_output(self.key.as_deref())
    }

    fn check_files_differ(&self) -> Result<()> {
        match (&self.papers, &self.key) {
            (Some(papers), Some(key)) if real_path(papers) == real_path(key) => {
                Err(Error::Invalid(msg!("exam-one-file", name = shown_path(key))))
            }
            _ => Ok(()),
        }
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Follows the links and the dots of a path, whose file need not exist yet.
fn real_path(path: &Path) -> PathBuf {
    let in_real_folder = || {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.into())
}
