//! One save: what it writes, in which format, and what that leaves out.

use super::disk::stamp_of;
use super::tab::{Model, Tab, TabId, TabSnapshot};
use crate::error::{Error, Result};
use crate::export::{cannot_replace, write_file};
use crate::formats::{Format, Home, Stamp, WorldFile, write_project};
use crate::progress::Progress;
use crate::words::Message;

pub(super) enum Subject {
    Document(TabSnapshot),
    Board(Box<WorldFile>),
}

/// A save on its way through questions and dialogs.
pub struct Save {
    pub(super) tab: TabId,
    pub(super) subject: Subject,
    model: Model,
    /// [`Format::Project`], or the text format.
    pub(super) format: Format,
    pub(super) text_format: Format,
    /// The file's name without its extension.
    pub(super) stem: String,
    /// The user has been told what text leaves out.
    pub(super) losses_accepted: bool,
}

pub(super) enum Written {
    Whole(Option<Stamp>),
    ChangedOnDisk,
    CannotReplace(Error),
}

impl Save {
    pub(super) fn of(tab: &Tab, subject: Subject, stem: String) -> Self {
        // Rows inside edges cannot say where a new world lies on the plane.
        let needs_rle = tab.home.is_none()
            && tab.document.world().area().is_none()
            && matches!(tab.document.format(), Format::Framed | Format::Grid);
        let format = if needs_rle { Format::Rle } else { tab.document.format() };
        let is_new_file = tab.home.is_none() || matches!(subject, Subject::Board(_));
        let format = if is_new_file { format.suiting(tab.document.world()) } else { format };
        Self { tab: tab.id, subject, model: tab.model(), format, text_format: format, stem, losses_accepted: false }
    }

    pub(super) fn in_format(self, format: Format) -> Self {
        let text_format = if format == Format::Project { self.text_format } else { format };
        Self { format, text_format, losses_accepted: self.losses_accepted && format == self.format, ..self }
    }

    pub(super) fn accepting_losses(self) -> Self {
        Self { losses_accepted: true, ..self }
    }

    pub(super) fn under_another_name(self) -> Self {
        Self { stem: format!("{}-2", self.stem), ..self }
    }

    pub(super) fn formats(&self) -> Vec<Format> {
        let others = match self.model {
            Model::Life => &[Format::Project, Format::Rle, Format::Cells, Format::Macrocell, Format::Life106][..],
            Model::Ecosystem => &[Format::Project],
        };
        let mut formats = vec![self.format];
        for &format in [self.text_format].iter().chain(others) {
            if !formats.contains(&format) {
                formats.push(format);
            }
        }
        formats
    }

    pub(super) fn fits_as_text(&self) -> bool {
        match &self.subject {
            Subject::Document(snapshot) => snapshot.document.fits(self.text_format),
            Subject::Board(_) => true,
        }
    }

    pub(super) fn leaves_out_edits(&self) -> bool {
        self.format != Format::Project
            && matches!(&self.subject, Subject::Document(tab) if tab.document.has_later_edits())
    }

    pub(super) fn losses(&self) -> Vec<Message> {
        match &self.subject {
            _ if self.format == Format::Project => Vec::new(),
            Subject::Document(snapshot) => snapshot.document.losses(self.format),
            Subject::Board(file) => {
                self.format.loses(&file.cases[0].world).map(|loss| loss.message()).into_iter().collect()
            }
        }
    }

    pub(super) fn write(&self, home: &Home, progress: &Progress) -> Result<Written> {
        if home.stamp.is_some() && stamp_of(&home.path).is_some_and(|now| Some(now) != home.stamp) {
            return Ok(Written::ChangedOnDisk);
        }
        let mut file = match &self.subject {
            Subject::Document(snapshot) => snapshot.to_file()?,
            Subject::Board(file) => (**file).clone(),
        };
        file.style.format = self.text_format;
        let written = write_file(&home.path, progress, |out| match self.format {
            Format::Project => write_project(out, &file),
            _ => file.write(out),
        });
        match written {
            Ok(()) => Ok(Written::Whole(stamp_of(&home.path))),
            Err(error) if cannot_replace(&error) => Ok(Written::CannotReplace(error)),
            Err(error) => Err(error),
        }
    }
}
