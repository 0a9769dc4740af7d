//! Writes a class for a terminal, a spreadsheet, a browser or a script, without running anything. In
//! every format, students' names and output stay plain text.

mod columns;
mod feedback;
mod html;
mod page;
mod records;
#[cfg(test)]
mod tests;
mod workbook;

use std::io::Write;
use std::path::Path;

pub use columns::{Column, class_table};

use super::class::Gradebook;
use crate::error::{Error, OrWriteError, Result};
use crate::judge::shown_path;
use crate::system;
use crate::words::{Language, msg};

/// A format in which a class's report can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportFormat {
    Html,
    Csv,
    Xlsx,
    Json,
    /// A zip with a page for each student, for Moodle.
    Feedback,
}

impl ReportFormat {
    /// Returns the format that the extension of `path` names.
    pub fn of_path(path: &Path) -> Result<Self> {
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "html" | "htm" => Ok(Self::Html),
            "csv" => Ok(Self::Csv),
            "xlsx" => Ok(Self::Xlsx),
            "json" | "jsonl" => Ok(Self::Json),
            "zip" => Ok(Self::Feedback),
            _ => Err(Error::Invalid(msg!("report-extension", name = shown_path(path)))),
        }
    }

    pub fn write(self, out: &mut dyn Write, book: &Gradebook, language: Language) -> Result<()> {
        system::require_a_desktop()?;
        let bytes = match self {
            Self::Html => page::class_page(book, language).into_bytes(),
            Self::Csv => return records::write_csv(out, book, language),
            Self::Xlsx => {
                workbook::of(book, language).map_err(std::io::Error::other).or_write_error()?
            }
            Self::Json => return records::write_json(out, book, language).or_write_error(),
            Self::Feedback => feedback::zip_of(book, language).or_write_error()?,
        };
        out.write_all(&bytes).or_write_error()
    }
}
