//! What takes over the window until it is answered: the workspace's questions first, then the
//! dialog that the user opened.

mod check;
mod compare;
mod exercise;
mod export;
mod export_preview;
mod frame;
mod identify;
mod label;
mod library;
mod notes;
mod palette;
mod path;
mod question;
mod rules;
mod shortcuts;
mod site;

use std::path::PathBuf;

pub use check::CheckDialog;
pub use compare::CompareDialog;
pub use exercise::{ExerciseDialog, ExerciseGoal, WayDialog};
pub use export::{ExportDialog, order_of_one_loop};
use frame::modal;
pub use identify::IdentifyDialog;
pub use label::LabelDialog;
pub use library::LibraryDialog;
pub use notes::NotesDialog;
pub use palette::PaletteDialog;
use path::PathDialog;
pub use rules::{RulesDialog, RulesPage};
pub use site::SiteDialog;

use super::action::Actions;
use super::exercise::ExerciseSettings;
use super::scene::Scene;
use crate::course::Assignment;
use crate::workspace::Workspace;

/// A dialog that the user can open, with its state.
pub enum Dialog {
    Check(CheckDialog),
    Compare(Box<CompareDialog>),
    Exercise(Box<ExerciseDialog>),
    Export(Box<ExportDialog>),
    Identify(Box<IdentifyDialog>),
    Label(LabelDialog),
    Library(Box<LibraryDialog>),
    Palette(PaletteDialog),
    Notes(NotesDialog),
    Rules(Box<RulesDialog>),
    Shortcuts,
    Site(SiteDialog),
    Way(WayDialog),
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

    /// Gives the exercise's dialog the sample that it has asked for.
    pub fn take_sample(&mut self, path: PathBuf) {
        if let Some(Dialog::Exercise(dialog)) = &mut self.open {
            dialog.take_sample(path);
        }
    }

    /// Shows an exercise that has been opened. It counts only once its dialog is confirmed.
    pub fn take_exercise(&mut self, assignment: &Assignment, ctx: &egui::Context) {
        let exercise = ExerciseSettings::of(assignment);
        match &mut self.open {
            Some(Dialog::Exercise(dialog)) => dialog.take_exercise(exercise),
            _ => self.open(Dialog::Exercise(
                ExerciseDialog::new(ExerciseGoal::Set, exercise, ctx).into(),
            )),
        }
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
            Dialog::Compare(open) => modal(ctx, "compare", 500.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Exercise(open) => modal(ctx, "exercise", 560.0, |ui| open.ui(ui, actions)),
            Dialog::Way(open) => modal(ctx, "way", 560.0, |ui| open.ui(ui, actions)),
            Dialog::Export(open) => modal(ctx, "export", 860.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Identify(open) => modal(ctx, "identify", 640.0, |ui| open.ui(ui, actions)),
            Dialog::Label(open) => modal(ctx, "label", 400.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Library(open) => modal(ctx, "library", 660.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Palette(open) => modal(ctx, "palette", 480.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Notes(open) => modal(ctx, "notes", 640.0, |ui| open.ui(ui, scene, actions)),
            Dialog::Rules(open) => modal(ctx, "rules", 760.0, |ui| open.ui(ui, actions)),
            Dialog::Shortcuts => modal(ctx, "shortcuts", 780.0, shortcuts::ui),
            Dialog::Site(open) => modal(ctx, "site", 520.0, |ui| open.ui(ui, actions)),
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
