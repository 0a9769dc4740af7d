//! Work that waits for a file's path. It holds all that it needs, since the window stays usable meanwhile.

use std::path::PathBuf;

use super::save::Save;
use super::tab::TabId;
use crate::check::Expectation;
use crate::export::{Chart, Export};
use crate::formats::Format;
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
}

pub struct PendingCheck {
    pub(super) tab: TabId,
    pub(super) starts: Vec<Run>,
    pub(super) first_case: usize,
    pub(super) expectation: Expectation,
}

/// What a path is for.
pub(super) enum Errand {
    Open,
    Check(PendingCheck),
    Save(Save),
    Export(Box<PendingExport>),
}

pub struct PathRequest {
    /// Tells it from the request before, whose dialog may still be open.
    pub id: u64,
    pub(super) errand: Errand,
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
            Errand::Open => msg!("path-open"),
            Errand::Check(_) => msg!("path-check"),
            Errand::Save(_) => msg!("path-save"),
            Errand::Export(_) => msg!("path-export"),
        }
    }

    /// The formats that the name's extension may choose between, the proposed one first.
    pub fn formats(&self) -> Vec<Format> {
        match &self.errand {
            Errand::Save(save) => save.formats(),
            _ => Vec::new(),
        }
    }
}
