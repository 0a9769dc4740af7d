//! A question of the workspace, with a button for each answer.

use egui::{Align, Layout, RichText};

use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::widgets::{self, Form, Say};
use crate::app::{canvas, theme};
use crate::words::msg;
use crate::workspace::{Answer, Question};

pub fn show(ctx: &egui::Context, question: &Question, actions: &mut Actions) {
    // Readings are chosen by their pictures, and none of them is a default.
    let answers: Vec<Answer> = question
        .answers()
        .into_iter()
        .filter(|answer| !matches!(answer, Answer::Reading(_)))
        .collect();
    let mut chosen = None;
    let ending =
        frame::modal(ctx, "question", if answers.len() > 3 { 660.0 } else { 500.0 }, |ui| {
            frame::heading(ui, question.title());
            frame::body(ui, |ui| {
                for (index, detail) in question.details().into_iter().enumerate() {
                    // A message about a file's line begins with the file's name, whose case is the
                    // user's.
                    let text = if index == 0 && question.faulty_line().is_some() {
                        ui.say(detail)
                    } else {
                        ui.sentence(detail)
                    };
                    ui.label(if text.ends_with(['.', '?']) { text } else { text + "." });
                    if let Some((line, text)) = question.faulty_line().filter(|_| index == 0) {
                        let shown = RichText::new(format!("{line} | {text}")).monospace();
                        egui::Frame::canvas(ui.style())
                            .inner_margin(8)
                            .corner_radius(6)
                            .show(ui, |ui| ui.label(shown));
                    }
                }
                chosen = readings(ui, question);
            });
            ui.add_space(6.0);
            let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
            ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 28.0), layout, |ui| {
                for (index, &answer) in answers.iter().enumerate() {
                    let label = ui.say(answer.label());
                    let button = if index == 0 && answer != Answer::Cancel {
                        widgets::primary(ui, None, label)
                    } else {
                        egui::Button::new(label)
                    };
                    chosen = chosen.or(ui
                        .add(button.wrap_mode(egui::TextWrapMode::Extend))
                        .clicked()
                        .then_some(answer));
                }
            });
            frame::is_entered(ui, &Form::default()).then_some(Ending::Done)
        });
    let by_key = ending
        .and_then(|ending| if ending == Ending::Done { answers.first() } else { answers.last() });
    actions.extend(chosen.or(by_key.copied()).map(Action::Answer));
}

fn readings(ui: &mut egui::Ui, question: &Question) -> Option<Answer> {
    let mut chosen = None;
    for (row, pair) in question.readings().chunks(2).enumerate() {
        ui.columns(2, |columns| {
            for (column, (ui, (label, file))) in columns.iter_mut().zip(pair).enumerate() {
                let height = (frame::body_height(ui) - 90.0).clamp(60.0, 170.0);
                let (rect, response) = ui.allocate_exact_size(
                    egui::vec2(ui.available_width(), height),
                    egui::Sense::click(),
                );
                let world = &file.cases[0].world;
                let caption = ui.say(msg!("reading-caption", label, size = world.extent().size()));
                response.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, &caption)
                });
                canvas::framed_thumbnail(ui, rect, world, theme::of(ui.ctx()).board);
                let is_pointed = response.hovered() || response.has_focus();
                let rim = if is_pointed {
                    egui::Stroke::new(2.0, ui.visuals().hyperlink_color)
                } else {
                    ui.visuals().window_stroke
                };
                ui.painter().rect_stroke(rect, 5.0, rim, egui::StrokeKind::Inside);
                ui.vertical_centered(|ui| ui.label(caption));
                chosen = chosen.or(response.clicked().then_some(Answer::Reading(2 * row + column)));
            }
        });
    }
    chosen
}
