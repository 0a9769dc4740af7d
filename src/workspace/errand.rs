//! Work that waits for a file's path. It holds all that it needs, since the window stays usable
//! meanwhile.

use std::path::{Path, PathBuf};

use super::save::Save;
use super::tab::TabId;
use super::testing::JudgeConfig;
use crate::check::Expectation;
use crate::experiment::{Summary, Sweep};
use crate::export::{Chart, Export};
use crate::formats::Format;
use crate::judge::report::{Report, ReportFormat};
use crate::timeline::Run;
use crate::words::{Language, Message, msg};

pub struct PendingExport {
    pub(super) subject: Exported,
    pub(super) name: String,
    pub(super) format: Format,
}

pub(super) enum Exported {
    Runs { export: Box<Export>, remarks: Vec<Message> },
    Chart(Chart, Language),
    Sweep(Box<Sweep>, Vec<Summary>),
}

pub struct PendingCheck {
    pub(super) tab: TabId,
    pub(super) starts: Vec<Run>,
    pub(super) first_case: usize,
    pub(super) expectation: Expectation,
}

/// What a path is for.
pub(super) enum PathPurpose {
    Open,
    Check(PendingCheck),
    Save(Save),
    Export(Box<PendingExport>),
    Program(JudgeConfig),
    Class(Bundle, JudgeConfig),
    Sample,
    LibraryFolder,
    Report(Box<Report>),
}

/// How a class is handed in. No system's dialog offers both at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bundle {
    Folder,
    Zip,
}

pub struct PathRequest {
    /// Tells it from the request before, whose dialog may still be open.
    pub id: u64,
    pub(super) errand: PathPurpose,
    /// Where to begin, if the document has a file.
    pub folder: Option<PathBuf>,
    /// The name to propose, for a file that will be written.
    pub name: Option<String>,
    /// The user wants the field, and not the system's dialog.
    pub is_typed: bool,
}

impl PathRequest {
    pub fn title(&self) -> Message {
        match &self.errand {
            PathPurpose::Open => msg!("path-open"),
            PathPurpose::Check(_) => msg!("path-check"),
            PathPurpose::Save(_) => msg!("path-save"),
            PathPurpose::Export(_) => msg!("path-export"),
            PathPurpose::Program(_) => msg!("path-program"),
            PathPurpose::Class(Bundle::Folder, _) => msg!("path-class-folder"),
            PathPurpose::Class(Bundle::Zip, _) => msg!("path-class-zip"),
            PathPurpose::LibraryFolder => msg!("path-library-folder"),
            PathPurpose::Sample => msg!("path-sample"),
            PathPurpose::Report(_) => msg!("path-report"),
        }
    }

    pub fn wants_a_folder(&self) -> bool {
        matches!(self.errand, PathPurpose::Class(Bundle::Folder, _) | PathPurpose::LibraryFolder)
    }

    /// What to add to the name that was typed for a file that will be written.
    pub(super) fn missing_extension(&self, typed: &Path) -> Option<&'static str> {
        let is_bare = typed.extension().is_none() && !typed.exists();
        match &self.errand {
            PathPurpose::Save(save) if is_bare => Some(save.format.extension()),
            PathPurpose::Export(export) if is_bare && export.format.is_readable() => Some("txt"),
            PathPurpose::Export(export) if is_bare => Some(export.format.extension()),
            PathPurpose::Report(_) if ReportFormat::of_path(typed).is_err() => Some("html"),
            _ => None,
        }
    }

    /// The formats that the name's extension may choose between, the proposed one first.
    pub fn extensions(&self) -> Vec<(Message, &'static str)> {
        match &self.errand {
            PathPurpose::Save(save) => save
                .formats()
                .into_iter()
                .map(|format| (format.in_words(), format.extension()))
                .collect(),
            PathPurpose::Report(_) => {
                vec![
                    (msg!("path-page"), "html"),
                    (msg!("path-table"), "csv"),
                    (Message::verbatim("JSON"), "json"),
                ]
            }
            _ => Vec::new(),
        }
    }
}
