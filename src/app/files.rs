//! Opening, saving and exporting. All reading and writing happens off the window's thread.

use std::path::{Path, PathBuf};

use egui::ViewportCommand;

use super::dialogs::{Dialog, PathForm};
use super::export_form::ExportForm;
use super::picker::Answer;
use super::recovery::Recovered;
use super::review::{CheckForm, Printed};
use super::{App, ModelKind, Notice, Tab};
use crate::check::Difference;
use crate::document::Task;
use crate::error::{Error, Result};
use crate::export::{Export, write_file};
use crate::formats::{self, Format, WorldFile};
use crate::geometry::{Pos, Rect, size};
use crate::life::Edges;
use crate::progress::Progress;
use crate::text::{excerpt, grouped};
use crate::world::{Clip, Edit};

/// An export that is expected to be larger is confirmed first.
const HUGE_FILE: u128 = 200_000_000;
const SAVING: &str = "Saving";

/// Something that would discard a document.
pub enum Intent {
    New,
    Replace(Box<WorldFile>, Option<PathBuf>),
    Recover(Box<Recovered>),
    Quit,
    /// Quit, with the work in the model that is not on show given up already.
    QuitWithoutOther,
}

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

pub enum Done {
    Loaded(Box<WorldFile>, Option<PathBuf>),
    Saved { model: ModelKind, path: PathBuf, format: Format, state: u64, loss: Option<String>, then: Option<Intent> },
    Found(Box<Recovered>),
    Exported(PathBuf, Vec<String>),
    Copied { text: String, cut: Option<(ModelKind, Rect)> },
    Pasted(Box<WorldFile>, Option<Clip>),
    Checked { model: ModelKind, cases: usize, difference: Option<Box<Difference>> },
}

pub struct Job {
    /// Such as "Saving".
    pub activity: &'static str,
    pub task: Task<Done>,
}

pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}

impl App {
    pub(super) fn start_job(
        &mut self,
        activity: &'static str,
        work: impl FnOnce(&Progress) -> Result<Done> + Send + 'static,
    ) {
        self.jobs.push(Job { activity, task: Task::spawn(self.wake.clone(), work) });
    }

    pub(super) fn poll_files(&mut self) {
        // Each ending may need a dialog, so it waits for the one that is open.
        if self.dialog.is_some() {
            return;
        }
        match self.picker.answer() {
            Some((purpose, Answer::Chosen(path))) => {
                // The window stays usable meanwhile, and the path is for the world that was on show when it was asked for.
                self.show_model(self.picking_for);
                return self.use_path(purpose, path);
            }
            Some((purpose, Answer::NoDialog)) => return self.pick(purpose),
            Some((_, Answer::Cancelled)) | None => {}
        }
        let finished = self.jobs.iter().enumerate().find_map(|(index, job)| Some((index, job.task.finished()?)));
        let Some((index, result)) = finished else { return };
        let activity = self.jobs.remove(index).activity;
        self.ctx.request_repaint();
        match result {
            Ok(done) => self.finish(done),
            Err(Error::Cancelled) => {
                self.notice = Some(Notice::info(format!("{activity} was cancelled. Nothing has changed.")))
            }
            Err(error) => self.dialog = Some(Dialog::Failure { activity, error }),
        }
    }

    fn finish(&mut self, done: Done) {
        match done {
            Done::Loaded(file, path) => {
                path.iter().for_each(|path| self.settings.remember(path, true));
                self.guard(Intent::Replace(file, path));
            }
            Done::Saved { model, path, format, state, loss, then } => {
                self.settings.remember(&path, true);
                let saved = format!("Saved {} ({})", file_name(&path), format.in_words());
                self.notice = Some(match &loss {
                    Some(loss) => Notice::problem(format!("{saved}, but {loss}.")),
                    None => Notice::info(format!("{saved}.")),
                });
                let document = &mut self.tabs[model as usize].document;
                (document.path, document.style.format) = (Some(path), format);
                document.mark_saved(state);
                match (then, loss) {
                    // The notice would be gone before it was read, and with it the last chance to keep what was lost.
                    (Some(intent), Some(loss)) => self.dialog = Some(Dialog::Lossy(loss, intent)),
                    (Some(intent), None) => self.guard(intent),
                    (None, _) => {}
                }
            }
            Done::Exported(path, notes) => {
                self.settings.remember(&path, false);
                let notes: String = notes.iter().map(|note| format!(" Note: {note}.")).collect();
                self.notice = Some(Notice::info(format!("Exported {}.{notes}", file_name(&path))));
            }
            Done::Checked { model, cases, difference } => {
                self.show_model(model);
                self.show_verdict(cases, difference);
            }
            Done::Copied { text, cut } => self.finish_copy(text, cut),
            Done::Found(found) => self.dialog = Some(Dialog::Recover(found)),
            Done::Pasted(file, clip) => self.finish_paste(file, clip),
        }
    }

    /// Carries `intent` out, after asking about any unsaved work that it would discard.
    pub(super) fn guard(&mut self, intent: Intent) {
        let unsaved = |model: &ModelKind| self.tabs[*model as usize].document.has_unsaved_work();
        let at_risk = match &intent {
            Intent::New | Intent::QuitWithoutOther => Some(self.model).filter(unsaved),
            Intent::Replace(file, _) => Some(ModelKind::of(&file.cases[0].world)).filter(unsaved),
            Intent::Recover(found) => Some(ModelKind::of(&found.file.cases[0].world)).filter(unsaved),
            Intent::Quit => [self.model].into_iter().chain(ModelKind::BOTH).find(unsaved),
        };
        match at_risk {
            Some(model) => {
                self.show_model(model);
                self.dialog = Some(Dialog::Discard(intent));
            }
            None => self.carry_out(intent),
        }
    }

    pub(super) fn discard_and(&mut self, intent: Intent) {
        // Quitting discards the other model's world too, and that question may still be cancelled.
        let other = ModelKind::BOTH[1 - self.model as usize];
        if matches!(intent, Intent::Quit) && self.tabs[other as usize].document.has_unsaved_work() {
            self.show_model(other);
            self.dialog = Some(Dialog::Discard(Intent::QuitWithoutOther));
        } else {
            self.carry_out(intent);
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        // A save that is still being written belongs to the document that is about to go.
        if self.jobs.iter().any(|job| job.activity == SAVING) {
            return self.notice = Some(Notice::problem("A save is still being written. Try again when it is done."));
        }
        match intent {
            Intent::New => {
                let mut file = self.tab().document.current_to_file();
                file.style.about = Default::default();
                let emptied = file.cases[0].world.emptied().map(|blank| file.cases[0].world = blank);
                self.install(file, None);
                self.report(emptied);
            }
            Intent::Replace(file, path) => self.install(*file, path),
            Intent::Recover(found) => self.install_recovered(*found),
            Intent::Quit | Intent::QuitWithoutOther => {
                self.quitting = true;
                self.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    pub(super) fn install(&mut self, file: WorldFile, path: Option<PathBuf>) {
        self.show_model(ModelKind::of(&file.cases[0].world));
        let mut remarks: Vec<String> = file.remarks.iter().map(|remark| super::capitalised(remark) + ".").collect();
        if file.cases.len() > 1 {
            remarks.push(format!("This file has {} cases: choose one in the side panel.", grouped(file.cases.len())));
        }
        self.notice = (!remarks.is_empty()).then(|| Notice::info(remarks.join(" ")));
        // Saving over a history would replace all its boards with one, and some formats are only read.
        let path = path.filter(|_| !file.is_history && file.style.format.for_writing() == file.style.format);
        super::form::forget_drafts(&self.ctx);
        self.throttle.leave_long_steps();
        self.tab_mut().safeguard.discard();
        *self.tab_mut() = Tab::new(file, path, &self.wake);
    }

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

    /// Without a `format`, in the document's own, whatever the file is called.
    fn save_to(&mut self, path: PathBuf, format: Option<Format>, then: Option<Intent>) {
        if self.jobs.iter().any(|job| job.activity == SAVING) {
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
