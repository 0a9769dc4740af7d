//! Questions that hold something up until they are answered. Each carries what it needs to go on.

use std::path::PathBuf;

use super::disk::file_name;
use super::errand::{PathRequest, PendingExport};
use super::save::Save;
use super::tab::TabId;
use crate::error::Error;
use crate::export::Destination;
use crate::formats::{Loss, Misfit, WorldFile};
use crate::geometry::Size;
use crate::support::text::byte_size;
use crate::words::{Message, msg};
use crate::world::Edit;

/// Where a text came from.
pub enum Source {
    File(PathBuf),
    /// It was pasted into this tab.
    Clipboard(TabId),
}

pub enum Question {
    WhichReading {
        choices: Vec<(Message, WorldFile)>,
        source: Source,
    },
    /// The tab is about to go.
    Unsaved {
        tab: TabId,
        name: Message,
        /// All that is unsaved, if the boards are saved as they are.
        left_out: Option<Vec<Loss>>,
    },
    ExportRunning,
    /// The text would go to that destination, or else to a file not yet named.
    TextLoses {
        save: Save,
        to: Option<Destination>,
        losses: Vec<Loss>,
    },
    ChangedOnDisk {
        save: Save,
        path: PathBuf,
    },
    OtherLayout {
        save: Save,
        path: PathBuf,
        misfit: Misfit,
    },
    /// The name that was chosen is that of a file, about which no dialog has asked.
    Occupied {
        request: Box<PathRequest>,
        path: PathBuf,
    },
    CannotReplace {
        save: Save,
        error: Error,
    },
    HugeExport {
        export: Box<PendingExport>,
        bytes: u128,
    },
    Cut {
        tab: TabId,
        span: Size,
        size: Size,
        edit: Edit,
    },
    Failure {
        title: Message,
        error: Error,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// An index into [`Question::readings`].
    Reading(usize),
    Save,
    Discard,
    AsProject,
    StartOnly,
    ThisTurn,
    AsText,
    Overwrite,
    SaveAs,
    WaitForExport,
    StopExport,
    ExportAnyway,
    Cut,
    Close,
    Cancel,
}

impl Answer {
    pub fn label(self) -> Message {
        match self {
            Self::Reading(index) => msg!("answer-reading", number = index + 1),
            Self::Save => msg!("answer-save"),
            Self::Discard => msg!("answer-discard"),
            Self::AsProject => msg!("answer-project"),
            Self::StartOnly => msg!("answer-start-only"),
            Self::ThisTurn => msg!("answer-this-turn"),
            Self::AsText => msg!("answer-text"),
            Self::Overwrite => msg!("answer-overwrite"),
            Self::SaveAs => msg!("answer-save-as"),
            Self::WaitForExport => msg!("answer-wait"),
            Self::StopExport => msg!("answer-stop-export"),
            Self::ExportAnyway => msg!("answer-export-anyway"),
            Self::Cut => msg!("answer-cut"),
            Self::Close => msg!("answer-close"),
            Self::Cancel => msg!("answer-cancel"),
        }
    }
}

impl Question {
    /// Whether it stands in the middle of a request to that tab, so that later ones must wait.
    pub(super) fn holds_up(&self, id: TabId) -> bool {
        match self {
            Self::TextLoses { save, .. }
            | Self::OtherLayout { save, .. }
            | Self::ChangedOnDisk { save, .. }
            | Self::CannotReplace { save, .. } => save.tab == id,
            Self::Cut { tab, .. } => *tab == id,
            _ => false,
        }
    }

    pub fn title(&self) -> Message {
        match self {
            Self::Unsaved { name, left_out: Some(_), .. } => msg!("ask-partly-saved", name),
            Self::Unsaved { name, .. } => msg!("ask-unsaved", name),
            Self::WhichReading { .. } => msg!("ask-reading"),
            Self::ExportRunning => msg!("ask-export-running"),
            Self::TextLoses { losses, .. } if losses.contains(&Loss::LaterEdits) => {
                msg!("ask-later-edits")
            }
            Self::TextLoses { .. } => msg!("ask-text-loses"),
            Self::ChangedOnDisk { path, .. } => msg!("ask-changed-on-disk", name = file_name(path)),
            Self::OtherLayout { path, .. } => msg!("ask-other-layout", name = file_name(path)),
            Self::Occupied { path, .. } => msg!("ask-occupied", name = file_name(path)),
            Self::CannotReplace { .. } => msg!("failed-save"),
            Self::HugeExport { .. } => msg!("ask-huge-export"),
            Self::Cut { .. } => msg!("ask-cut"),
            Self::Failure { title, .. } => title.clone(),
        }
    }

    /// A paragraph each.
    pub fn details(&self) -> Vec<Message> {
        match self {
            Self::WhichReading { .. } => vec![msg!("ask-reading.detail")],
            Self::Unsaved { left_out: Some(losses), .. } => {
                vec![msg!("ask-partly-saved.detail", losses = Loss::in_plain_words(losses))]
            }
            Self::Unsaved { .. } => vec![msg!("ask-unsaved.detail")],
            Self::ExportRunning => vec![msg!("ask-export-running.detail")],
            Self::TextLoses { losses, .. } if losses == &[Loss::LaterEdits] => {
                vec![msg!("ask-later-edits.detail")]
            }
            Self::TextLoses { losses, .. } => {
                vec![
                    msg!("ask-text-loses.losses", losses = Loss::in_plain_words(losses)),
                    msg!("ask-text-loses.detail"),
                ]
            }
            Self::OtherLayout { misfit, .. } => {
                let cause = match misfit {
                    Misfit::DropsRule => msg!("ask-other-layout.drops-rule"),
                    Misfit::Misread => msg!("ask-other-layout.misread"),
                    Misfit::NoWay => msg!("ask-other-layout.no-way"),
                };
                vec![cause, msg!("ask-other-layout.detail")]
            }
            Self::Occupied { .. } => vec![msg!("ask-occupied.detail")],
            Self::ChangedOnDisk { .. } => vec![msg!("ask-changed-on-disk.detail")],
            Self::HugeExport { bytes, .. } => {
                vec![msg!("ask-huge-export.detail", size = byte_size(*bytes))]
            }
            Self::Cut { span, size, .. } => {
                vec![msg!("ask-cut.detail", span = *span, size = *size)]
            }
            Self::CannotReplace { error, .. } | Self::Failure { error, .. } => {
                vec![error.message(), msg!("failed-nothing-lost")]
            }
        }
    }

    /// The worlds to pick from, each with what sets it apart.
    pub fn readings(&self) -> &[(Message, WorldFile)] {
        if let Self::WhichReading { choices, .. } = self { choices } else { &[] }
    }

    /// The number and the start of a file's line that is at fault.
    pub fn faulty_line(&self) -> Option<(u64, &str)> {
        match self {
            Self::Failure { error: Error::Syntax { line, text, .. }, .. } if !text.is_empty() => {
                Some((*line, text))
            }
            _ => None,
        }
    }

    /// The safest comes first, and the one that does nothing last.
    pub fn answers(&self) -> Vec<Answer> {
        use Answer::*;
        match self {
            Self::WhichReading { choices, .. } => {
                (0..choices.len()).map(Reading).chain([Cancel]).collect()
            }
            Self::Unsaved { left_out: Some(_), .. } => vec![AsProject, Discard, Cancel],
            Self::Unsaved { .. } => vec![Save, Discard, Cancel],
            Self::ExportRunning => vec![WaitForExport, StopExport, Cancel],
            Self::TextLoses { save, to, losses } => {
                match (losses.contains(&Loss::LaterEdits), save.fits_as_text()) {
                    (true, true) => vec![AsProject, StartOnly, ThisTurn, Cancel],
                    (true, false) => vec![AsProject, ThisTurn, Cancel],
                    (false, true) if to.is_none() => vec![AsText, AsProject, Cancel],
                    (false, true) => vec![AsProject, AsText, Cancel],
                    (false, false) => vec![AsProject, Cancel],
                }
            }
            Self::ChangedOnDisk { .. } | Self::OtherLayout { .. } | Self::Occupied { .. } => {
                vec![SaveAs, Overwrite, Cancel]
            }
            Self::CannotReplace { .. } => vec![SaveAs, Cancel],
            Self::HugeExport { .. } => vec![ExportAnyway, Cancel],
            Self::Cut { .. } => vec![Cut, Cancel],
            Self::Failure { .. } => vec![Close],
        }
    }
}
