//! "Check my output": the question, and the answer shown over the user's own world without changing it.

use std::fs::File;
use std::path::PathBuf;

use egui::{Align, Layout, RichText, Ui};

use super::commands::Command;
use super::form::{Field, Form, choice};
use super::jobs::Done;
use super::{App, Notice, theme};
use crate::check::{Checker, Difference, Expectation};
use crate::document::Document;
use crate::error::{Error, Result};
use crate::text::{counted, grouped, parse_whole};
use crate::timeline::Boards;
use crate::world::MAX_TURN;

#[derive(Clone, Copy)]
pub struct CheckForm {
    expectation: Expectation,
    all_cases: bool,
}

pub enum Printed {
    File(PathBuf),
    Text(String),
}

impl Default for CheckForm {
    fn default() -> Self {
        Self { expectation: Expectation::default(), all_cases: true }
    }
}

impl CheckForm {
    pub fn ui(&mut self, ui: &mut Ui, form: &mut Form, document: &Document) {
        ui.label(
            "Run your program on this world as it is at the start. Then open what it printed, or paste it with Ctrl+V.",
        );
        let Expectation { turns, boards, any_length } = &mut self.expectation;
        form.row(ui, "It prints", |_, ui| {
            let options = [
                (Boards::All, "Every board", "The starting board, and then each turn"),
                (Boards::Final, "The last board", "Only the result"),
                (Boards::Cycle, "One cycle", "One period of the first cycle"),
            ];
            choice(ui, boards, &options);
        });
        form.row(ui, "Turns", |form, ui| {
            let hint = match document.world().life() {
                Some(_) if *boards == Boards::All => "as many as it prints",
                Some(_) => "until a repeat",
                None => "until stable",
            };
            let parse = |typed: &str| (!typed.trim().is_empty()).then(|| parse_whole(typed, 0..=MAX_TURN)).transpose();
            let field = Field { hint, ..Field::live("Turns printed", 150.0) };
            *turns = form.field(ui, field, &turns.map(grouped).unwrap_or_default(), parse).unwrap_or(*turns);
        });
        *any_length = turns.is_none();
        if document.case_count() > 1 {
            ui.checkbox(&mut self.all_cases, format!("It covers all {} cases", grouped(document.case_count())));
        }
    }
}

impl App {
    pub(super) fn check(&mut self, form: CheckForm, printed: Printed) {
        let (model, document) = (self.model, &self.tab().document);
        let (runs, expectation) = (document.runs((0, 0), form.all_cases), form.expectation);
        let first_case = if form.all_cases { 1 } else { document.current_case() + 1 };
        self.tab_mut().check_form = form;
        self.start_job("Checking", move |progress| {
            let cases = runs.into_iter().map(|(run, _)| run.into_first(progress)).collect::<Result<Vec<_>>>()?;
            let checker = match &printed {
                Printed::Text(text) => Checker::new("the clipboard", text.as_bytes(), expectation, progress)?,
                Printed::File(path) => {
                    let name = path.display().to_string();
                    Checker::new(
                        &name,
                        File::open(path).map_err(|error| Error::io("read", &name, error))?,
                        expectation,
                        progress,
                    )?
                }
            };
            Ok(Done::Checked {
                model,
                cases: cases.len(),
                difference: checker.first_difference(&cases, first_case)?.map(Box::new),
            })
        });
    }

    pub(super) fn show_verdict(&mut self, cases: usize, difference: Option<Box<Difference>>) {
        self.notice = difference
            .is_none()
            .then(|| Notice::info(format!("✔ Correct: every board of {} is right.", counted(cases, "case"))));
        self.tab_mut().document.pause();
        self.tab_mut().set_review(difference);
    }

    /// Takes the place of the notice while a difference is on show.
    pub(super) fn review_bar(&mut self, ui: &mut Ui, verdict: &str) {
        let (first, rest) = verdict.split_once('\n').unwrap_or((verdict, ""));
        ui.label(RichText::new(first).color(ui.visuals().error_fg_color));
        if !rest.is_empty() {
            ui.label(rest);
        }
        ui.allocate_ui_with_layout([ui.available_width(), 26.0].into(), Layout::right_to_left(Align::Center), |ui| {
            if ui.add(theme::primary(ui, "Back to my world")).clicked() {
                self.tab_mut().set_review(None);
            }
            self.command_button(ui, Command::Check, egui::Button::new("Check again…"));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let hint = if rest.is_empty() {
                    "Below is the right board."
                } else {
                    "Below is the right board. Point at a marked cell."
                };
                ui.add(egui::Label::new(RichText::new(hint).weak()).truncate());
            });
        });
    }
}
