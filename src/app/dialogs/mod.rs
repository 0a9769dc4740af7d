//! What takes over the window until it is answered: the workspace's questions first, then the
//! dialog that the user opened.

mod check;
mod exercise;
mod export;
mod export_preview;
mod frame;
mod library;
mod notes;
mod palette;
mod path;
mod question;
mod rules;
mod shortcuts;

pub use check::CheckDialog;
pub use exercise::{ExerciseDialog, ExerciseGoal};
pub use export::{ExportDialog, order_of_one_loop};
use frame::{DialogResult, modal};
pub use library::LibraryDialog;
pub use notes::NotesDialog;
pub use palette::PaletteDialog;
use path::PathDialog;
pub use rules::{RulesDialog, RulesPage};

use super::action::Actions;
use super::scene::Scene;
use crate::support::task::Waker;
use crate::workspace::Workspace;

/// A dialog that the user can open, with its state.
pub enum Dialog {
    Check(CheckDialog),
    Exercise(Box<ExerciseDialog>),
    Export(Box<ExportDialog>),
    Library(Box<LibraryDialog>),
    Palette(PaletteDialog),
    Notes(NotesDialog),
    Rules(Box<RulesDialog>),
    Shortcuts,
}

/// Shows at most one dialog at a time.
pub struct Dialogs {
    /// The dialog that the user opened. A question or a typed path hides it for a while.
    open: Option<Dialog>,
    /// The dialog for the path that the workspace is waiting for.
    path: Option<PathDialog>,
    /// Repaints the window when a dialog's background task ends.
    wake: Waker,
}

impl Dialogs {
    pub fn new(wake: Waker) -> Self {
        Self { open: None, path: None, wake }
    }

    /// Opens `dialog`, in place of any other.
    pub fn open(&mut self, dialog: Dialog) {
        self.open = Some(dialog);
    }

    /// Whether a dialog or a question has the keyboard and the pointer.
    pub fn is_open(&self, workspace: &Workspace) -> bool {
        self.open.is_some()
            || workspace.prompts.question().is_some()
            || workspace.prompts.path_request().is_some_and(|request| request.is_typed)
    }

    /// Shows the most pressing dialog, if any is open.
    pub fn ui(&mut self, ctx: &egui::Context, scene: &Scene, actions: &mut Actions) {
        if let Some(question) = scene.workspace.prompts.question() {
            return question::show(ctx, question, actions);
        }
        let request = scene.workspace.prompts.path_request().filter(|request| request.is_typed);
        self.path.take_if(|dialog| request.is_none_or(|request| request.id != dialog.request_id));
        if let Some(request) = request {
            let dialog = self.path.get_or_insert_with(|| PathDialog::new(request, scene.settings));
            return dialog.show(ctx, request, actions);
        }
        let result = match &mut self.open {
            None => return,
            Some(Dialog::Check(dialog)) => {
                modal(ctx, "check", 480.0, |ui| dialog.ui(ui, scene, actions))
            }
            Some(Dialog::Exercise(dialog)) => {
                let result = modal(ctx, "exercise", 540.0, |ui| dialog.ui(ui, scene, actions));
                if result == Some(DialogResult::Cancelled) {
                    dialog.cancel(actions);
                }
                result
            }
            Some(Dialog::Export(dialog)) => {
                modal(ctx, "export", 860.0, |ui| dialog.ui(ui, scene, &self.wake, actions))
            }
            Some(Dialog::Library(dialog)) => {
                modal(ctx, "library", 660.0, |ui| dialog.ui(ui, scene, &self.wake, actions))
            }
            Some(Dialog::Palette(dialog)) => {
                modal(ctx, "palette", 480.0, |ui| dialog.ui(ui, scene, actions))
            }
            Some(Dialog::Notes(dialog)) => modal(ctx, "notes", 640.0, |ui| dialog.ui(ui, actions)),
            Some(Dialog::Rules(dialog)) => modal(ctx, "rules", 760.0, |ui| dialog.ui(ui, actions)),
            Some(Dialog::Shortcuts) => modal(ctx, "shortcuts", 780.0, shortcuts::ui),
        };
        if result.is_some() {
            self.open = None;
            ctx.request_repaint();
        }
    }
}

/// Whether `text` contains each word of a search.
fn has_every_word(text: &str, search: &str) -> bool {
    search.split_whitespace().all(|word| text.contains(word))
}
