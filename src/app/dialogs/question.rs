//! A question of the workspace, with a button for each answer.

use egui::{Align, Button, Layout, RichText, Stroke, Ui, vec2};

use super::frame::{self, DialogEnd};
use crate::app::action::{Action, Actions};
use crate::app::canvas;
use crate::app::widgets::{self, InputForm, Say};
use crate::words::msg;
use crate::workspace::{Answer, Question};
use crate::world::World;

/// Shows `question`. Enter gives its first answer, and Esc its last.
pub fn show(ctx: &egui::Context, question: &Question, actions: &mut Actions) {
    // Readings are chosen by their pictures, and none of them is a default.
    let mut answers = question.answers();
    answers.retain(|answer| !matches!(answer, Answer::Reading(_)));
    let width = if answers.len() > 3 { 660.0 } else { 500.0 };
    let mut clicked = None;
    let result = frame::modal(ctx, "question", width, |ui| {
        frame::heading(ui, question.title());
        let reading = frame::body(ui, |ui| {
            details(ui, question);
            readings(ui, question)
        });
        ui.add_space(6.0);
        clicked = reading.or(answer_buttons(ui, &answers));
        frame::is_entered(ui, &InputForm::default()).then_some(DialogEnd::Confirmed)
    });
    let by_key = match result {
        Some(DialogEnd::Confirmed) => answers.first(),
        Some(DialogEnd::Cancelled) => answers.last(),
        None => None,
    };
    if let Some(answer) = clicked.or(by_key.copied()) {
        actions.push(Action::Answer(answer));
    }
}

/// Adds the question's sentences. A file's faulty line is quoted under the first of them.
fn details(ui: &mut Ui, question: &Question) {
    let mut faulty_line = question.faulty_line();
    for detail in question.details() {
        // A message about a line begins with the file's name, whose case is the user's.
        let text = if faulty_line.is_some() { ui.say(detail) } else { ui.sentence(detail) };
        ui.label(if text.ends_with(['.', '?']) { text } else { text + "." });
        if let Some((line, text)) = faulty_line.take() {
            let quote = RichText::new(format!("{line} | {text}")).monospace();
            widgets::code_frame(ui).show(ui, |ui| ui.label(quote));
        }
    }
}

/// Adds a button for each answer, from the right. Returns the answer that was clicked.
fn answer_buttons(ui: &mut Ui, answers: &[Answer]) -> Option<Answer> {
    let mut clicked = None;
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), layout, |ui| {
        for (index, &answer) in answers.iter().enumerate() {
            let label = ui.say(answer.label());
            let is_main = index == 0 && answer != Answer::Cancel;
            let button =
                if is_main { widgets::primary(ui, None, label) } else { Button::new(label) };
            if ui.add(button.wrap_mode(egui::TextWrapMode::Extend)).clicked() {
                clicked.get_or_insert(answer);
            }
        }
    });
    clicked
}

/// Shows the ways to read a doubtful file, two to a row. Returns the reading that was clicked.
fn readings(ui: &mut Ui, question: &Question) -> Option<Answer> {
    let mut clicked = None;
    for (row, pair) in question.readings().chunks(2).enumerate() {
        ui.columns(2, |columns| {
            for (column, (ui, (label, file))) in columns.iter_mut().zip(pair).enumerate() {
                let world = &file.cases[0].world;
                let caption =
                    ui.say(msg!("reading-caption", label, size = world.content_bounds().size()));
                if picture_button(ui, world, caption).clicked() {
                    clicked.get_or_insert(Answer::Reading(2 * row + column));
                }
            }
        });
    }
    clicked
}

/// Adds a thumbnail of `world` that acts as a button, with `caption` below it.
fn picture_button(ui: &mut Ui, world: &World, caption: String) -> egui::Response {
    let size = vec2(ui.available_width(), (frame::body_height(ui) - 90.0).clamp(60.0, 170.0));
    let (rect, response) = ui.allocate_exact_size(size, egui::Sense::click());
    widgets::describe(&response, egui::accesskit::Role::Button, &caption);
    canvas::thumbnail(ui, rect, world);
    let mut rim = ui.visuals().window_stroke;
    if widgets::is_hovered_or_focused(&response) {
        rim = Stroke::new(2.0, ui.visuals().hyperlink_color);
    }
    ui.painter().rect_stroke(rect, 5.0, rim, egui::StrokeKind::Inside);
    ui.vertical_centered(|ui| ui.label(caption));
    response
}
