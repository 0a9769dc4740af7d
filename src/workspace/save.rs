//! One save: what it writes, in which format, and what that leaves out.

use super::tab::{Tab, TabId, TabSnapshot};
use crate::error::Result;
use crate::export::{Destination, Objection};
use crate::formats::{Format, Loss, Stamp, WorldFile};
use crate::support::progress::Progress;
use crate::world::ModelKind;

pub(super) enum Subject {
    Document(TabSnapshot),
    Board(Box<WorldFile>),
}

/// A save on its way through questions and dialogs.
pub struct Save {
    pub(super) tab: TabId,
    pub(super) subject: Subject,
    model: ModelKind,
    /// [`Format::Project`], or the text format.
    pub(super) format: Format,
    pub(super) text_format: Format,
    /// The file's name without its extension.
    pub(super) stem: String,
    /// What the user has agreed to leave out of the file.
    pub(super) agreed: Vec<Loss>,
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
        Self {
            tab: tab.id,
            subject,
            model: tab.model(),
            format,
            text_format: format,
            stem,
            agreed: Vec::new(),
        }
    }

    pub(super) fn in_format(self, format: Format) -> Self {
        let text_format = if format == Format::Project { self.text_format } else { format };
        Self { format, text_format, ..self }
    }

    pub(super) fn accepting_losses(self) -> Self {
        Self { agreed: self.losses(), ..self }
    }

    pub(super) fn under_another_name(self) -> Self {
        Self { stem: format!("{}-2", self.stem), ..self }
    }

    pub(super) fn formats(&self) -> Vec<Format> {
        let others = match self.model {
            ModelKind::Life => {
                &[Format::Project, Format::Rle, Format::Cells, Format::Macrocell, Format::Life106][..]
            }
            ModelKind::Ecosystem => &[Format::Project],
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
        !self.losses().into_iter().any(Loss::prevents_writing)
    }

    pub(super) fn losses(&self) -> Vec<Loss> {
        match &self.subject {
            Subject::Document(snapshot) => snapshot.document.losses(self.format),
            Subject::Board(file) => self.format.losses_of(&file.cases[0].world),
        }
    }

    pub(super) fn write(
        &self,
        to: &Destination,
        progress: &Progress,
    ) -> Result<Result<Option<Stamp>, Objection>> {
        let mut file = match &self.subject {
            Subject::Document(snapshot) => snapshot.to_file()?,
            Subject::Board(file) => (**file).clone(),
        };
        file.style.format = self.text_format;
        to.save(&file, self.format, progress)
    }
}
