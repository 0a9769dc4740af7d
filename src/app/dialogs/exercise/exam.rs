//! The fields that an exam adds to its exercise.

use egui::{Context, Id, Ui};

use super::fields::{NUMBER_WIDTH, rule_and_edges, whole_row};
use crate::app::exercise::PartSettings;
use crate::app::widgets::{self, InputForm, TextField};
use crate::course::{ExamOptions, read_unless_blank};
use crate::geometry::Size;
use crate::words::msg;
use crate::world::fresh_seed;

const USUAL_COPIES: u64 = 30;

#[derive(Clone, Copy)]
pub struct ExamForm {
    pub options: ExamOptions,
}

impl ExamForm {
    /// Returns the form as it was last confirmed, so that a quiz can have the boards of the papers.
    pub fn recall(ctx: &Context) -> Self {
        let options =
            ExamOptions { size: None, copies: USUAL_COPIES, turns: 1, seed: fresh_seed() };
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or(Self { options })
    }

    pub fn remember(self, ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// Shows the fields, with the rule and the edges of the `part` that the boards are for.
    pub fn ui(&mut self, ui: &mut Ui, form: &mut InputForm, part: &mut PartSettings) {
        rule_and_edges(ui, form, part, false);
        let ExamOptions { size, copies, turns, seed } = &mut self.options;
        whole_row(ui, form, msg!("exam-form-copies"), copies, 1..=ExamOptions::MAX_COPIES);
        whole_row(ui, form, msg!("exam-form-turns"), turns, 1..=ExamOptions::MAX_TURNS);
        let field = TextField::new(msg!("exam-form-size"), NUMBER_WIDTH);
        let shown =
            size.map(|Size { width, height }| format!("{width}x{height}")).unwrap_or_default();
        let typed = form.wide_row(ui, msg!("exam-form-size"), |form, ui| {
            let field = field.live().hint(msg!("exam-form-usual-size"));
            form.field(ui, field, &shown, |typed| read_unless_blank(typed, str::parse))
        });
        *size = typed.unwrap_or(*size);
        whole_row(ui, form, msg!("exam-form-seed"), seed, 0..=u64::MAX);
        widgets::remark(ui, msg!("exam-form-about"));
    }
}
