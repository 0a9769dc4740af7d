//! One save: what it writes, in which format, and what that format leaves out.

use std::path::Path;

use crate::course::Gradebook;
use crate::error::{Error, Result};
use crate::export::{Destination, Objection};
use crate::formats::{Format, Loss, SaveTarget, WorldFile};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::workspace::tabs::{SaveKind, Tab, TabId, TabSnapshot};
use crate::world::ModelKind;

/// The formats that a save offers besides the document's own.
const LIFE_FORMATS: &[Format] =
    &[Format::Project, Format::Rle, Format::Cells, Format::Macrocell, Format::Life106];
const ECOSYSTEM_FORMATS: &[Format] = &[Format::Project];

enum SaveContent {
    Document(TabSnapshot),
    /// Only the board that was on show.
    Board(Box<WorldFile>),
    /// A class at that version. It has only its own format, which loses nothing.
    Class(Gradebook, u64),
}

/// A save on its way through questions and dialogs. It writes the tab as it was when the user gave
/// the command.
pub struct Save {
    pub tab: TabId,
    content: SaveContent,
    model: ModelKind,
    /// The format to write: [`Format::Project`] or `text_format`.
    format: Format,
    /// The format of the boards as text, which a project records too.
    text_format: Format,
    /// The name to propose, without its extension.
    stem: String,
    /// What the user has agreed to leave out of the file.
    accepted_losses: Vec<Loss>,
}

impl Save {
    /// Begins a save of `tab`. Also returns the destination, unless the user must choose a path.
    pub fn of(tab: &Tab, kind: SaveKind, is_closing: bool) -> (Self, Option<Destination>) {
        if let Some(class) = &tab.class {
            let content = SaveContent::Class(class.book.clone(), class.version());
            let target = tab.save_target().filter(|_| kind == SaveKind::InPlace);
            return (Self::new(tab, content, tab.file_stem()), target.map(Destination::back_to));
        }
        if kind == SaveKind::ThisTurn {
            let stem = format!("{}-turn-{}", tab.file_stem(), tab.document.world().turn());
            let board = SaveContent::Board(Box::new(tab.document.shown_as_file()));
            return (Self::new(tab, board, stem), None);
        }
        let mut save = Self::new(tab, SaveContent::Document(tab.snapshot()), tab.file_stem());
        if kind == SaveKind::AsProject || tab.save_target().is_some_and(|target| target.is_project)
        {
            save.format = Format::Project;
        }
        let (SaveKind::InPlace, Some(target)) = (kind, tab.save_target()) else {
            return (save, None);
        };
        // Losses that the user has accepted for this file are not asked about again, unless the tab
        // is about to close or the loss can grow.
        if !is_closing {
            save.accepted_losses = tab.accepted_losses().to_vec();
            save.accepted_losses.retain(|&loss| loss != Loss::LaterEdits);
        }
        (save, Some(Destination::back_to(target)))
    }

    /// Prepares a save in the document's text format. For a tab without a file, or for a single
    /// board, RLE may take the place of a format that cannot hold the world.
    fn new(tab: &Tab, content: SaveContent, stem: String) -> Self {
        let world = tab.document.world();
        let has_file = tab.path().is_some();
        let mut format = tab.document.format();
        // These formats hold a bounded board, and cannot say where a new world lies on the plane.
        let needs_bounds = matches!(format, Format::Framed | Format::Grid);
        if !has_file && needs_bounds && world.bounded_area().is_none() {
            format = Format::Rle;
        }
        if !has_file || matches!(content, SaveContent::Board(_)) {
            format = format.or_rle_for(world);
        }
        let model = tab.model_kind();
        let accepted_losses = Vec::new();
        Self { tab: tab.id, content, model, format, text_format: format, stem, accepted_losses }
    }

    pub fn in_format(self, format: Format) -> Self {
        let text_format = if format == Format::Project { self.text_format } else { format };
        Self { format, text_format, ..self }
    }

    /// Switches to the format that the extension of `path` names, which may lose other things. A
    /// format that could not be opened again is refused.
    pub fn in_format_of(self, path: &Path) -> Result<Self> {
        if let SaveContent::Class(..) = self.content {
            return Ok(self);
        }
        let is_text = path.extension().is_some_and(|found| found.eq_ignore_ascii_case("txt"));
        let usual = if is_text { self.text_format } else { self.format };
        match Format::of_path(path).unwrap_or(usual) {
            format if !format.is_export() => Ok(self.in_format(format)),
            Format::Csv => Err(Error::Invalid(msg!("csv-is-no-board"))),
            format => Err(Error::Invalid(msg!("save-only-exported", format = format.name()))),
        }
    }

    pub fn accepting_losses(self) -> Self {
        Self { accepted_losses: self.losses(), ..self }
    }

    pub fn under_another_name(self) -> Self {
        Self { stem: format!("{}-2", self.stem), ..self }
    }

    pub fn extension(&self) -> &'static str {
        match self.content {
            SaveContent::Class(..) => Gradebook::EXTENSION,
            SaveContent::Document(_) | SaveContent::Board(_) => self.format.extension(),
        }
    }

    pub fn proposed_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension())
    }

    /// Lists the formats that the user may choose between, the proposed one first.
    pub fn formats(&self) -> Vec<(Message, &'static str)> {
        if let SaveContent::Class(..) = self.content {
            return vec![(msg!("path-class-file"), Gradebook::EXTENSION)];
        }
        let others = match self.model {
            ModelKind::Life => LIFE_FORMATS,
            ModelKind::Ecosystem => ECOSYSTEM_FORMATS,
        };
        let mut formats = vec![self.format];
        for &format in [self.text_format].iter().chain(others) {
            if !formats.contains(&format) {
                formats.push(format);
            }
        }
        formats.into_iter().map(|format| (format.description(), format.extension())).collect()
    }

    /// Whether the format can be written at all, if the user accepts its losses.
    pub fn fits_as_text(&self) -> bool {
        !self.losses().into_iter().any(Loss::prevents_writing)
    }

    pub(super) fn losses(&self) -> Vec<Loss> {
        match &self.content {
            SaveContent::Document(snapshot) => snapshot.document.losses(self.format),
            SaveContent::Board(file) => self.format.losses_of(&file.cases[0].world),
            SaveContent::Class(..) => Vec::new(),
        }
    }

    pub(super) fn accepts(&self, losses: &[Loss]) -> bool {
        losses.iter().all(|loss| self.accepted_losses.contains(loss))
    }

    /// Returns the version of the document that is saved, or nothing for a single board.
    pub(super) fn document_version(&self) -> Option<u64> {
        match &self.content {
            SaveContent::Document(snapshot) => Some(snapshot.document.version()),
            SaveContent::Class(_, version) => Some(*version),
            SaveContent::Board(_) => None,
        }
    }

    /// Writes the file, and returns it as the target of later saves.
    pub(super) fn write(
        &self,
        destination: &Destination,
        progress: &Progress,
    ) -> Result<Result<SaveTarget, Objection>> {
        let save_world = |mut file: WorldFile| {
            file.style.format = self.text_format;
            destination.save(&file, self.format, progress)
        };
        let written = match &self.content {
            SaveContent::Document(snapshot) => save_world(snapshot.to_file()?),
            SaveContent::Board(file) => save_world((**file).clone()),
            SaveContent::Class(book, _) => destination.save_with(progress, |out| book.write(out)),
        }?;
        let is_project = self.format == Format::Project;
        Ok(written.map(|stamp| SaveTarget { path: destination.path().into(), is_project, stamp }))
    }

    /// Makes the written file the tab's own. A save of a single board leaves the tab as it is.
    pub(super) fn record_in(&self, tab: &mut Tab, target: SaveTarget, losses: Vec<Loss>) {
        let Some(version) = self.document_version() else { return };
        tab.record_save(target, version, losses);
        if let SaveContent::Document(snapshot) = &self.content
            && self.text_format != snapshot.document.format()
        {
            tab.document.set_saved_format(self.text_format);
        }
    }
}
