//! "Check my output": what the program should have printed, and where its output is.

use egui::Ui;

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::commands::{Command, EditCommand};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::check::Expectation;
use crate::document::Cases;
use crate::timeline::Boards;
use crate::words::msg;
use crate::workspace::{CheckOrder, Printed, Request};
use crate::world::MAX_TURN;

#[derive(Clone, Copy)]
pub struct CheckDialog {
    boards: Boards,
    turns: Option<u64>,
    covers_all_cases: bool,
}

/// Which boards a program prints.
pub fn boards_row(ui: &mut Ui, form: &mut Form, current: Boards) -> Boards {
    let options = [
        (Boards::All, msg!("check-every-board")),
        (Boards::Final, msg!("check-last-board")),
        (Boards::Cycle, msg!("check-one-cycle")),
    ];
    form.row(ui, msg!("check-it-prints"), |_, ui| widgets::segmented(ui, current, &options))
        .unwrap_or(current)
}

impl CheckDialog {
    /// It comes back as it was left, since a student checks again after every fix.
    pub fn recall(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or(Self {
            boards: Boards::All,
            turns: None,
            covers_all_cases: true,
        })
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<Ending> {
        let pasted = widgets::pasted_text(ui.ctx())
            .filter(|_| !ui.ctx().text_edit_focused())
            .map(Printed::Text);
        let printed = pasted.or_else(|| widgets::dropped_files(ui.ctx()).pop().map(Printed::File));
        let mut form = Form::default();
        frame::heading(ui, msg!("check-title"));
        frame::body(ui, |ui| self.fields(ui, &mut form, scene));
        let ending = frame::buttons(ui, &form, msg!("check-open-output"), |ui| {
            if ui.button(ui.say(msg!("do-paste"))).clicked() {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
        });
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, *self));
        if printed.is_none() && ending != Some(Ending::Done) {
            return ending;
        }
        let expectation = Expectation {
            turns: self.turns,
            boards: self.boards,
            any_length: self.turns.is_none(),
        };
        let cases = if self.covers_all_cases { Cases::All } else { Cases::Shown };
        actions.push(Action::Request(Request::Check(CheckOrder { expectation, cases }, printed)));
        Some(Ending::Done)
    }

    fn fields(&mut self, ui: &mut Ui, form: &mut Form, scene: &Scene) {
        ui.label(ui.say(msg!(
            "check-how",
            keys = Command::from(EditCommand::Paste).shortcut_text(ui.ctx())
        )));
        self.boards = boards_row(ui, form, self.boards);
        let hint = match self.boards {
            _ if scene.world().settles() => msg!("transport-until-stable"),
            Boards::All => msg!("check-any-length"),
            _ => msg!("check-until-repeat"),
        };
        let field = Field::new(msg!("check-turns"), 190.0).live().hint(hint);
        self.turns = form
            .row(ui, msg!("check-turns"), |form, ui| {
                form.optional(ui, field, self.turns, 0..=MAX_TURN)
            })
            .unwrap_or(self.turns);
        let cases = scene.document().case_count();
        if cases > 1 {
            let label = ui.say(msg!("export-all-cases", cases));
            ui.checkbox(&mut self.covers_all_cases, label);
        }
    }
}
