//! The files that the Teach menu writes: for the students, for Moodle and for the teacher.

use std::path::{Path, PathBuf};

use crate::course::{
    Assignment, Exam, ExamOptions, Gradebook, ReportFormat, Worksheet, write_cases, write_statement,
};
use crate::error::{OrWriteError, Result};
use crate::export::Destination;
use crate::support::progress::Progress;
use crate::system;
use crate::words::{Language, Message, msg};
use crate::workspace::storage;

/// The name of the folder that is made for a judge's tests.
const CASES_FOLDER: &str = "tests";

/// What is to be written. It holds all that it needs.
pub enum HandoutContent {
    Exercise(Assignment),
    Statement(Assignment),
    Cases(Assignment),
    Exam(ExamFile, Assignment, ExamOptions),
    Report(Gradebook),
    Feedback(Gradebook),
    /// The worksheet that was downloaded, and the name of its file.
    Worksheet(Gradebook, Worksheet, String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExamFile {
    Papers,
    Key,
    Quiz,
}

pub struct Handout {
    pub content: HandoutContent,
    pub language: Language,
}

impl Handout {
    /// Returns the title of the dialog that asks for its path.
    pub fn title(&self) -> Message {
        match &self.content {
            HandoutContent::Exercise(_) => msg!("path-exercise"),
            HandoutContent::Statement(_) => msg!("path-statement"),
            HandoutContent::Cases(_) => msg!("path-cases"),
            HandoutContent::Exam(ExamFile::Papers, ..) => msg!("path-papers"),
            HandoutContent::Exam(ExamFile::Key, ..) => msg!("path-key"),
            HandoutContent::Exam(ExamFile::Quiz, ..) => msg!("path-quiz"),
            HandoutContent::Report(_) => msg!("path-report"),
            HandoutContent::Feedback(_) => msg!("path-feedback"),
            HandoutContent::Worksheet(..) => msg!("path-filled"),
        }
    }

    /// Returns the name to propose, and the extension that it ends in. Tests go to a folder instead.
    pub fn proposed_name(&self) -> Option<(String, &'static str)> {
        let stem = |name: &str| Path::new(name).with_extension("").display().to_string();
        let (name, extension) = match &self.content {
            HandoutContent::Cases(_) => return None,
            HandoutContent::Exercise(_) => (msg!("name-exercise"), Assignment::EXTENSION),
            HandoutContent::Statement(_) => (msg!("name-statement"), "pdf"),
            HandoutContent::Exam(ExamFile::Papers, ..) => (msg!("name-papers"), "pdf"),
            HandoutContent::Exam(ExamFile::Key, ..) => (msg!("name-key"), "pdf"),
            HandoutContent::Exam(ExamFile::Quiz, ..) => (msg!("name-quiz"), "xml"),
            HandoutContent::Report(book) => (Message::verbatim(stem(&book.title)), "html"),
            HandoutContent::Feedback(_) => (msg!("name-feedback"), "zip"),
            HandoutContent::Worksheet(.., name) => (msg!("name-filled", name = stem(name)), "csv"),
        };
        Some((format!("{}.{extension}", self.language.say(name)), extension))
    }

    /// Lists the formats that the name's extension may choose between, if there is a choice.
    pub fn formats(&self) -> Vec<(Message, &'static str)> {
        let HandoutContent::Report(_) = self.content else { return Vec::new() };
        vec![
            (msg!("path-page"), "html"),
            (msg!("path-workbook"), "xlsx"),
            (msg!("path-table"), "csv"),
            (Message::verbatim("JSON"), "json"),
        ]
    }

    /// Returns the extension that `typed` lacks. With it, no handout can replace another kind of file.
    pub fn missing_extension(&self, typed: &Path) -> Option<&'static str> {
        let (_, usual) = self.proposed_name()?;
        let found = typed.extension().unwrap_or_default();
        let mut allowed = self.formats().into_iter().map(|(_, other)| other).chain([usual]);
        (!allowed.any(|extension| found.eq_ignore_ascii_case(extension))).then_some(usual)
    }

    /// Returns the handout that goes with this one, which for papers is their key.
    pub fn companion(&self) -> Option<Self> {
        let HandoutContent::Exam(ExamFile::Papers, assignment, options) = &self.content else {
            return None;
        };
        let content = HandoutContent::Exam(ExamFile::Key, assignment.clone(), *options);
        Some(Self { content, language: self.language })
    }

    /// Writes it, in place of any file at `path`. Returns where it is, and what the user should know.
    pub fn write(&self, path: PathBuf, progress: &Progress) -> Result<(PathBuf, Vec<Message>)> {
        let language = self.language;
        let destination = Destination::agreed(&path);
        let mut remarks = Vec::new();
        match &self.content {
            HandoutContent::Cases(assignment) => {
                // A new folder holds nothing that could be replaced.
                let numbered = (2..).map(|number| path.join(format!("{CASES_FOLDER}-{number}")));
                let mut names = [path.join(CASES_FOLDER)].into_iter().chain(numbered);
                let folder = names.find(|name| !storage::exists(name)).unwrap_or(path.clone());
                return Ok((folder.clone(), write_cases(assignment, &folder, progress)?));
            }
            HandoutContent::Exercise(assignment) => {
                assignment.exercises(progress)?;
                let text = assignment.to_toml(language)?;
                destination.write(progress, |out| out.write_all(text.as_bytes()).or_write_error())
            }
            HandoutContent::Statement(assignment) => destination
                .write(progress, |out| write_statement(out, assignment, language, progress)),
            HandoutContent::Exam(file, assignment, options) => {
                let exam = Exam::new(assignment, *options, progress)?;
                if *file != ExamFile::Papers {
                    remarks.clone_from(&exam.remarks);
                }
                destination.write(progress, |out| match file {
                    ExamFile::Papers => exam.write_papers(out, language, progress),
                    ExamFile::Key => exam.write_key(out, language, progress),
                    ExamFile::Quiz => exam.write_quiz(out, language, progress),
                })
            }
            HandoutContent::Report(book) | HandoutContent::Feedback(book) => {
                let format = ReportFormat::of_path(&path)?;
                destination.write(progress, |out| format.write(out, book, language))
            }
            HandoutContent::Worksheet(book, sheet, _) => destination.write(progress, |out| {
                system::require_a_desktop()?;
                remarks = sheet.write_filled(out, book, language)?;
                Ok(())
            }),
        }?;
        Ok((path, remarks))
    }
}
