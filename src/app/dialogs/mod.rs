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
use frame::{DialogEnd, modal};
pub use library::LibraryDialog;
pub use notes::NotesDialog;
pub use palette::PaletteDialog;
use path::PathDialog;
pub use rules::{RulesDialog, RulesPage};

use super::action::Actions;
use super::scene::Scene;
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
#[derive(Default)]
pub struct Dialogs {
    /// The dialog that the user opened. A question or a typed path hides it for a while.
    open: Option<Dialog>,
    /// The dialog for the path that the workspace is waiting for.
    path: Option<PathDialog>,
}

impl Dialogs {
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
        let Some(dialog) = &mut self.open else { return };
        let result = match dialog {
            Dialog::Check(open) => modal(ctx, "check", 480.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Exercise(open) => {
                let result = modal(ctx, "exercise", 540.0, |ui| open.ui(ui, scene, actions));
                if result == Some(DialogEnd::Cancelled) {
                    open.cancel(actions);
                }
                result
            }
            Dialog::Export(open) => modal(ctx, "export", 860.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Library(open) => modal(ctx, "library", 660.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Palette(open) => modal(ctx, "palette", 480.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Notes(open) => modal(ctx, "notes", 640.0, |ui| open.ui(ui, actions)),
            Dialog::Rules(open) => modal(ctx, "rules", 760.0, |ui| open.ui(ui, actions)),
            Dialog::Shortcuts => modal(ctx, "shortcuts", 780.0, shortcuts::ui),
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
