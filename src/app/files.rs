//! Opening, saving and exporting. All reading and writing happens off the window's thread.

use std::path::{Path, PathBuf};

use super::dialogs::{Dialog, PathForm};
use super::export_form::ExportForm;
use super::intent::Intent;
use super::jobs::Done;
use super::review::{CheckForm, Printed};
use super::{App, Notice};
use crate::error::Result;
use crate::export::{Export, write_file};
use crate::formats::{self, Format, WorldFile};
use crate::geometry::{Pos, size};
use crate::life::Edges;
use crate::progress::Progress;
use crate::text::excerpt;
use crate::world::Edit;

/// An export that is expected to be larger is confirmed first.
const HUGE_FILE: u128 = 200_000_000;
const SAVING: &str = "Saving";

/// What a path is being asked for.
pub enum Purpose {
    Open,
    Save { then: Option<Intent> },
    Export(Box<Export>),
    Check(CheckForm),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::Open | Self::Check(_) => "Open",
            Self::Save { .. } => "Save",
            Self::Export(_) => "Export",
        }
    }

    pub fn writes(&self) -> bool {
        matches!(self, Self::Save { .. } | Self::Export(_))
    }
}

pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}

impl App {
    /// Takes the outer ring of headerless rows as cells, or as a frame.
    pub(super) fn take_other_reading(&mut self) {
        let tab = self.tab_mut();
        let Some(format) = tab.other_reading.take() else { return };
        let (old, ring) = (tab.document.world().extent().size(), if format == Format::Grid { 1 } else { -1 });
        let size = size(old.width.saturating_add_signed(2 * ring), old.height.saturating_add_signed(2 * ring));
        let result = tab
            .document
            .edit("other reading", Edit::Reshape { edges: Edges::Dead, size, offset: Pos { x: ring, y: ring } });
        tab.document.style.format = format;
        self.notice = Some(Notice::info(format!("Now read as {format}: a world of {size}.")));
        self.report(result);
    }

    pub(super) fn load(
        &mut self,
        path: Option<PathBuf>,
        read: impl FnOnce(&Progress) -> Result<WorldFile> + Send + 'static,
    ) {
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        self.start_job("Opening", move |progress| Ok(Done::Loaded(Box::new(read(progress)?), path)));
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        self.load(Some(path.clone()), move |progress| formats::read_path(&path, None, progress));
    }

    pub(super) fn save(&mut self, then: Option<Intent>) {
        match self.tab().document.path.clone() {
            Some(path) => self.save_to(path, None, then),
            None => self.pick(Purpose::Save { then }),
        }
    }

    pub(super) fn is_saving(&self) -> bool {
        self.jobs.iter().any(|job| job.activity == SAVING)
    }

    /// Without a `format`, in the document's own, whatever the file is called.
    fn save_to(&mut self, path: PathBuf, format: Option<Format>, then: Option<Intent>) {
        if self.is_saving() {
            return self.notice = Some(Notice::problem("The last save is still being written."));
        }
        let (model, document) = (self.model, &self.tab().document);
        let (mut file, state) = (document.to_file(), document.state());
        let format = format.unwrap_or(file.style.format);
        file.style.format = format;
        self.start_job(SAVING, move |progress| {
            write_file(&path, progress, |out| file.write(out))?;
            Ok(Done::Saved { model, path, format, state, loss: file.loses(), then })
        });
    }

    pub(super) fn offer_export(&mut self, form: &ExportForm) {
        let export = Box::new(form.export(&self.tab().document));
        match export.estimated_bytes() {
            bytes if bytes > HUGE_FILE => self.dialog = Some(Dialog::Huge(export, bytes)),
            _ => self.pick(Purpose::Export(export)),
        }
    }

    pub(super) fn pick(&mut self, purpose: Purpose) {
        if self.picker.is_open() {
            return self.notice = Some(Notice::problem("A file dialog is open already, perhaps behind this window."));
        }
        let document = &self.tab().document;
        let folder = document.path.as_deref().and_then(Path::parent).map(Path::to_owned);
        let folder =
            folder.or(self.settings.folder.clone()).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let stem =
            document.path.as_deref().and_then(Path::file_stem).map_or("board".into(), |stem| stem.to_string_lossy());
        let suggestion = match &purpose {
            Purpose::Open | Purpose::Check(_) => folder.join(""),
            Purpose::Save { .. } => folder.join(format!("{stem}.{}", document.style.format.extension())),
            Purpose::Export(export) if export.style.format.is_readable() => folder.join(format!("{stem}-history.txt")),
            Purpose::Export(export) => folder.join(format!("{stem}.{}", export.style.format)),
        };
        if self.picker.has_no_dialog {
            self.dialog = Some(Dialog::Path(purpose, PathForm::new(&suggestion)));
        } else {
            self.picking_for = self.model;
            self.picker.ask(purpose, suggestion, self.wake.clone());
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        // The dialog has asked about replacing only the name that was typed, so a longer one must be free.
        let with_extension = |extension: &str| {
            let longer = path.with_extension(extension);
            if path.extension().is_some() || path.exists() || longer.exists() { path.clone() } else { longer }
        };
        match purpose {
            Purpose::Open => self.open(path),
            Purpose::Check(form) => self.check(form, Printed::File(path)),
            Purpose::Save { then } => {
                self.save_to(with_extension(self.tab().document.style.format.extension()), Format::of_path(&path), then)
            }
            Purpose::Export(export) => {
                let path =
                    with_extension(if export.style.format.is_readable() { "txt" } else { export.style.format.name() });
                self.start_job("Exporting", move |progress| {
                    let mut notes = Vec::new();
                    write_file(&path, progress, |out| export.write(out, progress, &mut |note| notes.push(note)))?;
                    Ok(Done::Exported(path, notes))
                });
            }
        }
    }
}
