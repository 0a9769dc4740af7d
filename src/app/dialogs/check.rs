//! "Check my output": what the program should have printed, and where its output is.

use egui::Ui;

use super::frame::{self, DialogEnd};
use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, EditCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::check::Expectation;
use crate::document::CaseSelection;
use crate::timeline::BoardSelection;
use crate::words::{Message, msg};
use crate::workspace::{CheckOrder, ProgramOutput, Request};
use crate::world::{MAX_TURN, ModelKind};

/// The dialog that asks what a program should have printed. Pasting or dropping the output confirms
/// it.
#[derive(Clone, Copy)]
pub struct CheckDialog {
    /// Which boards the program prints.
    boards: BoardSelection,
    /// How many turns the program runs, or `None` if it decides that itself.
    turns: Option<u64>,
    /// Whether the output is for every case, or only for the case on show.
    covers_all_cases: bool,
}

/// Adds the choice of which boards a program prints, and returns the choice as it then stands.
pub fn boards_row(ui: &mut Ui, form: &mut InputForm, current: BoardSelection) -> BoardSelection {
    let options = [
        (BoardSelection::All, msg!("check-every-board")),
        (BoardSelection::Final, msg!("check-last-board")),
        (BoardSelection::Cycle, msg!("check-one-cycle")),
    ];
    form.row(ui, msg!("check-it-prints"), |_, ui| widgets::segmented(ui, current, &options))
        .unwrap_or(current)
}

/// Adds the field for how many turns a program runs. `hint` says what an empty field means.
pub fn turns_row(ui: &mut Ui, form: &mut InputForm, hint: Message, turns: &mut Option<u64>) {
    let field = TextField::new(msg!("check-turns"), 190.0).live().hint(hint);
    form.row(ui, msg!("check-turns"), |form, ui| form.optional(ui, field, turns, 0..=MAX_TURN));
}

/// Returns the output that was pasted or dropped in this frame.
fn given_output(ctx: &egui::Context) -> Option<ProgramOutput> {
    match widgets::pasted_text(ctx) {
        Some(text) if !ctx.text_edit_focused() => Some(ProgramOutput::Text(text)),
        _ => widgets::dropped_files(ctx).pop().map(ProgramOutput::File),
    }
}

impl CheckDialog {
    /// Returns the dialog as it was left, since a student checks again after every fix.
    pub fn recall(ctx: &egui::Context) -> Self {
        let usual = Self { boards: BoardSelection::All, turns: None, covers_all_cases: true };
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(usual)
    }

    /// Shows the dialog, and asks for the check once it is confirmed.
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<DialogEnd> {
        let printed = given_output(ui.ctx());
        let mut form = InputForm::default();
        frame::heading(ui, msg!("check-title"));
        frame::body(ui, |ui| self.fields(ui, &mut form, scene));
        let result = frame::buttons(ui, &form, msg!("check-open-output"), |ui| {
            if ui.button(ui.say(msg!("do-paste"))).clicked() {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
        });
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, *self));
        if printed.is_none() && result != Some(DialogEnd::Confirmed) {
            return result;
        }
        let Self { turns, boards, .. } = *self;
        let expectation = Expectation { turns, boards, any_length: turns.is_none() };
        let cases = if self.covers_all_cases { CaseSelection::All } else { CaseSelection::Shown };
        actions.push(Action::Request(Request::Check(CheckOrder { expectation, cases }, printed)));
        Some(DialogEnd::Confirmed)
    }

    /// Shows how to give the output, and the choices of boards, turns and cases to check.
    fn fields(&mut self, ui: &mut Ui, form: &mut InputForm, scene: &Scene) {
        let keys = Command::Edit(EditCommand::Paste).shortcut_text(ui.ctx());
        ui.label(ui.say(msg!("check-how", keys)));
        self.boards = boards_row(ui, form, self.boards);
        let hint = match scene.world().kind() {
            ModelKind::Ecosystem => msg!("transport-until-stable"),
            ModelKind::Life if self.boards == BoardSelection::All => msg!("check-any-length"),
            ModelKind::Life => msg!("check-until-repeat"),
        };
        turns_row(ui, form, hint, &mut self.turns);
        let cases = scene.document().case_count();
        if cases > 1 {
            ui.checkbox(&mut self.covers_all_cases, ui.say(msg!("export-all-cases", cases)));
        }
    }
}
