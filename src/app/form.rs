//! Typed fields that are validated in place.

use std::fmt::Display;

use egui::text::{CCursor, CCursorRange};
use egui::{Key, Margin, RichText, TextEdit, Ui};

use crate::text::{grouped, parse_whole};

/// What the user has typed over a value. It is dropped once that value changes by other means.
#[derive(Clone)]
struct Draft {
    text: String,
    over: String,
}

/// A group of fields, and what is wrong with them.
#[derive(Default)]
pub struct Form {
    problems: Vec<String>,
    shown: usize,
    /// Enter was pressed in one of the fields.
    pub submitted: bool,
}

pub struct Field<'a> {
    /// Its accessible name, unique within its parent.
    pub name: &'a str,
    pub width: f32,
    pub hint: &'a str,
    /// Give every valid value while it is typed. Otherwise only on Enter or on leaving, as suits an undo step.
    pub live: bool,
    pub take_focus: bool,
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, width: f32) -> Self {
        Self { name, width, hint: "", live: false, take_focus: false }
    }

    pub fn live(name: &'a str, width: f32) -> Self {
        Self { live: true, ..Self::new(name, width) }
    }
}

impl Form {
    /// Returns a new, valid value.
    pub fn field<T, E: Display>(
        &mut self,
        ui: &mut Ui,
        field: Field,
        current: &str,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Option<T> {
        let id = egui::Id::unique(("field", field.name));
        let focused = ui.memory(|memory| memory.has_focus(id) || memory.had_focus_last_frame(id));
        let draft = ui.data(|data| data.get_temp::<Draft>(id)).filter(|draft| focused || draft.over == current);
        let mut text = draft.as_ref().map_or(current.to_owned(), |draft| draft.text.clone());
        let was_wrong = draft.is_some() && parse(&text).is_err();

        let edit = TextEdit::singleline(&mut text).id(id).desired_width(field.width).margin(Margin::symmetric(5, 3));
        let mut output =
            edit.hint_text(field.hint).text_color_opt(was_wrong.then(|| ui.visuals().error_fg_color)).show(ui);
        let response = output.response.response.accessible_name(field.name);
        if field.take_focus && !focused {
            response.request_focus();
        }
        if response.gained_focus() || field.take_focus && !focused {
            let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
            output.state.cursor.set_char_range(Some(all));
            output.state.store(ui.ctx(), id);
        }
        let left = response.lost_focus();
        self.submitted |= left && ui.input(|input| input.key_pressed(Key::Enter));
        if draft.is_none() && !response.changed() || left && ui.input(|input| input.key_pressed(Key::Escape)) {
            ui.data_mut(|data| data.remove::<Draft>(id));
            return None;
        }

        let parsed = parse(&text);
        let settled = parsed.is_ok() && !response.has_focus();
        let differs = text != current;
        ui.data_mut(|data| match settled {
            true => data.remove::<Draft>(id),
            false => drop(data.insert_temp(id, Draft { text, over: current.into() })),
        });
        match parsed {
            Ok(value) => (differs && (settled || field.live && response.changed())).then_some(value),
            Err(problem) => {
                let problem = problem.to_string();
                self.problems.push(if problem.starts_with("found") {
                    format!("{}: {problem}", field.name)
                } else {
                    super::capitalised(&problem)
                });
                None
            }
        }
    }

    /// A whole number within `range`, changed in place.
    pub fn whole(&mut self, ui: &mut Ui, field: Field, value: &mut u64, range: std::ops::RangeInclusive<u64>) -> bool {
        let typed = self.field(ui, field, &grouped(*value), |typed| parse_whole(typed, range.clone()));
        typed.map(|typed| *value = typed).is_some()
    }

    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    pub fn is_valid(&self) -> bool {
        self.problems.is_empty()
    }

    /// Shows the problems found since the last call.
    pub fn show_problems(&mut self, ui: &mut Ui) {
        for problem in &self.problems[std::mem::replace(&mut self.shown, self.problems.len())..] {
            ui.add(egui::Label::new(RichText::new(problem).small().color(ui.visuals().error_fg_color)).wrap());
        }
    }

    /// Shows what the values come to, or why they are refused as a whole.
    pub fn outcome(&mut self, ui: &mut Ui, outcome: crate::error::Result<String>) {
        match outcome {
            Ok(summary) => super::theme::remark(ui, summary),
            Err(error) => self.problems.push(super::capitalised(&error.to_string())),
        }
        self.show_problems(ui);
    }

    /// A labelled row of fields, with its problems below it.
    pub fn row<T>(&mut self, ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Self, &mut Ui) -> T) -> T {
        let inner = ui.horizontal(|ui| {
            let used = ui.label(label).rect.width();
            ui.add_space((72.0 - used).max(0.0));
            contents(self, ui)
        });
        self.show_problems(ui);
        inner.inner
    }
}

/// What was typed over one document's values does not belong to the next.
pub fn forget_drafts(ctx: &egui::Context) {
    ctx.data_mut(|data| data.remove_by_type::<Draft>());
}

/// One of a few choices, as a row of buttons.
pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, value: &mut T, options: &[(T, &str, &str)]) -> bool {
    let before = *value;
    ui.spacing_mut().item_spacing.x = 3.0;
    for &(option, label, tip) in options {
        if ui.add(egui::Button::new(label).selected(before == option)).on_hover_text(tip).clicked() {
            *value = option;
        }
    }
    *value != before
}
