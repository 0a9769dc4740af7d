//! Questions that hold something up until they are answered. Each carries what it needs to go on.

use std::path::PathBuf;

use super::path::PathPurpose;
use crate::error::Error;
use crate::export::Destination;
use crate::formats::{LayoutMisfit, Loss, WorldFile};
use crate::geometry::Size;
use crate::support::text::byte_size;
use crate::words::{Message, msg};
use crate::workspace::files::{PendingExport, Save};
use crate::workspace::storage::file_name;
use crate::workspace::tabs::TabId;
use crate::world::Edit;

/// Where a text came from.
pub enum TextSource {
    File(PathBuf),
    /// The text was pasted into this tab.
    Clipboard(TabId),
}

/// A question for the user, with the work that waits for its answer.
pub enum Question {
    /// A text can be read as several worlds.
    WhichReading { choices: Vec<(Message, WorldFile)>, source: TextSource },
    /// A tab with unsaved work is about to close. `left_out` is set if the only unsaved work is
    /// what the last save's format could not hold.
    Unsaved { tab: TabId, name: Message, left_out: Option<Vec<Loss>> },
    /// The window is about to close during an export.
    ExportRunning,
    /// A text format cannot hold the whole document. Without a destination, the file has no name
    /// yet.
    TextLoses { save: Save, destination: Option<Destination>, losses: Vec<Loss> },
    /// Another program has written the file since it was opened or saved.
    ChangedOnDisk { save: Save, path: PathBuf },
    /// The board cannot be written back in the layout of its file.
    OtherLayout { save: Save, path: PathBuf, misfit: LayoutMisfit },
    /// The chosen path is that of an existing file, and no dialog has asked about replacing it.
    Occupied { purpose: Box<PathPurpose>, path: PathBuf },
    /// The file's folder does not let it be replaced.
    CannotReplace { save: Save, error: Error },
    /// An export would take about this many bytes.
    HugeExport { export: Box<PendingExport>, bytes: u128 },
    /// Edges of that `size` would cut a pattern of that `span`.
    Cut { tab: TabId, span: Size, size: Size, edit: Edit },
    /// A job has failed. The user can only take note.
    Failure { title: Message, error: Error },
    /// A file has been written, and there is more to say of it than a notice holds.
    Remarks { title: Message, remarks: Vec<Message> },
}

/// A button under a [`Question`].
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
    /// Returns the tab whose request this question interrupts.
    pub(super) fn interrupted_tab(&self) -> Option<TabId> {
        match self {
            Self::TextLoses { save, .. }
            | Self::OtherLayout { save, .. }
            | Self::ChangedOnDisk { save, .. }
            | Self::CannotReplace { save, .. } => Some(save.tab),
            Self::Cut { tab, .. } => Some(*tab),
            _ => None,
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
            Self::Failure { title, .. } | Self::Remarks { title, .. } => title.clone(),
        }
    }

    /// Returns the paragraphs under the title.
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
            Self::TextLoses { losses, .. } => vec![
                msg!("ask-text-loses.losses", losses = Loss::in_plain_words(losses)),
                msg!("ask-text-loses.detail"),
            ],
            Self::OtherLayout { misfit, .. } => {
                let cause = match misfit {
                    LayoutMisfit::DropsRule => msg!("ask-other-layout.drops-rule"),
                    LayoutMisfit::Misread => msg!("ask-other-layout.misread"),
                    LayoutMisfit::NoWay => msg!("ask-other-layout.no-way"),
                };
                vec![cause, msg!("ask-other-layout.detail")]
            }
            Self::Occupied { .. } => vec![msg!("ask-occupied.detail")],
            Self::Remarks { remarks, .. } => remarks.clone(),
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

    /// Returns the worlds to pick from, each with what sets it apart.
    pub fn readings(&self) -> &[(Message, WorldFile)] {
        if let Self::WhichReading { choices, .. } = self { choices } else { &[] }
    }

    /// Returns the number and the start of the line that made a file unreadable.
    pub fn faulty_line(&self) -> Option<(u64, &str)> {
        match self {
            Self::Failure { error: Error::Syntax { line, text, .. }, .. } if !text.is_empty() => {
                Some((*line, text))
            }
            _ => None,
        }
    }

    /// Lists the possible answers. The safest comes first, and the one that does nothing last.
    pub fn answers(&self) -> Vec<Answer> {
        use Answer::*;
        match self {
            Self::WhichReading { choices, .. } => {
                (0..choices.len()).map(Reading).chain([Cancel]).collect()
            }
            Self::Unsaved { left_out: Some(_), .. } => vec![AsProject, Discard, Cancel],
            Self::Unsaved { .. } => vec![Save, Discard, Cancel],
            Self::ExportRunning => vec![WaitForExport, StopExport, Cancel],
            Self::TextLoses { save, destination, losses } => {
                match (losses.contains(&Loss::LaterEdits), save.fits_as_text()) {
                    (true, true) => vec![AsProject, StartOnly, ThisTurn, Cancel],
                    (true, false) => vec![AsProject, ThisTurn, Cancel],
                    (false, true) if destination.is_none() => vec![AsText, AsProject, Cancel],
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
            Self::Failure { .. } | Self::Remarks { .. } => vec![Close],
        }
    }
}
