//! Work that runs off the window's thread, and what the window does when it ends.

use std::path::PathBuf;

use super::dialogs::Dialog;
use super::files::file_name;
use super::intent::Intent;
use super::picker::Answer;
use super::recovery::Recovered;
use super::{App, ModelKind, Notice};
use crate::check::Difference;
use crate::document::Task;
use crate::error::{Error, Result};
use crate::formats::{Format, WorldFile};
use crate::geometry::Rect;
use crate::progress::Progress;
use crate::world::Clip;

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

impl App {
    pub(super) fn start_job(
        &mut self,
        activity: &'static str,
        work: impl FnOnce(&Progress) -> Result<Done> + Send + 'static,
    ) {
        self.jobs.push(Job { activity, task: Task::spawn(self.wake.clone(), work) });
    }

    pub(super) fn poll_jobs(&mut self) {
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
}
