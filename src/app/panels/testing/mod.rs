//! The panel of a program being tested or a class being marked.

mod table;

use std::time::Duration;

use egui::{Label, ProgressBar, RichText, ScrollArea, Ui};
use lucide_icons::Icon;
use table::ClassTable;

use crate::app::action::{Action, Actions};
use crate::app::buttons;
use crate::app::commands::StudyCommand;
use crate::app::exercise::ExerciseKind;
use crate::app::scene::Scene;
use crate::app::widgets::{self, Say};
use crate::judge::{Finding, MissingProtection, Outcome, Verdict, report};
use crate::words::{Message, msg};
use crate::workspace::{Review, Stage, Subject, TestRequest, Testing};

#[derive(Default)]
pub struct TestingPanel {
    table: ClassTable,
}

/// In a window of that width.
pub fn width(testing: &Testing, window: f32) -> f32 {
    let has_compiler_text =
        testing.rows.values().any(|row| row.outcome.verdict() == Verdict::BuildError);
    (window * 0.45).min(if testing.subject == Subject::Class || has_compiler_text {
        620.0
    } else {
        300.0
    })
}

fn colour_of(ui: &Ui, verdict: Verdict) -> egui::Color32 {
    match verdict {
        Verdict::Accepted => ui.visuals().hyperlink_color,
        Verdict::Layout => ui.visuals().warn_fg_color,
        _ => ui.visuals().error_fg_color,
    }
}

fn ask(ui: &mut Ui, button: egui::Button, request: TestRequest, actions: &mut Actions) {
    actions.extend(ui.add(button).clicked().then_some(Action::Test(request)));
}

impl TestingPanel {
    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, testing: &Testing, actions: &mut Actions) {
        widgets::from_the_right(ui, 28.0, |ui| {
            if widgets::named_icon(ui, Icon::X, msg!("testing-close")).clicked() {
                actions.push(Action::Test(TestRequest::Close));
            }
            if matches!(testing.stage, Stage::Finished | Stage::Stopped(_))
                && widgets::named_icon(ui, Icon::RefreshCw, msg!("testing-again")).clicked()
            {
                actions.push(Action::Test(TestRequest::Run));
            }
            widgets::rest_from_the_left(ui, |ui| {
                ui.add(Label::new(RichText::new(testing.name()).heading()).truncate())
            });
        });
        let height = if testing.subject == Subject::Class {
            ui.available_height() * 0.45
        } else {
            f32::INFINITY
        };
        ScrollArea::vertical().id_salt("state").max_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                let label =
                    ui.say(msg!("testing-exercise", exercise = scene.settings.exercise.name()));
                let button =
                    widgets::labelled_button(Some(Icon::SlidersHorizontal), label).truncate();
                buttons::command(ui, scene, StudyCommand::Exercise, button, actions);
                stage(ui, testing, actions);
                match (testing.subject, testing.rows.get(&0)) {
                    (Subject::Program, Some(row)) => program(ui, scene, &row.outcome, actions),
                    (Subject::Class, _) if !testing.rows.is_empty() => tally(ui, testing, actions),
                    _ => {}
                }
                let gaps = MissingProtection::warning(&testing.gaps)
                    .filter(|_| !matches!(testing.stage, Stage::NeedsConsent));
                testing
                    .remarks
                    .iter()
                    .cloned()
                    .chain(gaps)
                    .for_each(|remark| widgets::remark(ui, remark));
            },
        );
        if testing.subject == Subject::Class && !testing.rows.is_empty() {
            if let Some(row) =
                testing.chosen_row().filter(|row| row.outcome.verdict() != Verdict::Accepted)
            {
                let most = ui.available_height() * 0.4;
                egui::Panel::bottom("chosen row").frame(egui::Frame::NONE).show(ui, |ui| {
                    ScrollArea::vertical()
                        .max_height(most)
                        .min_scrolled_height(most)
                        .auto_shrink([false, true])
                        .show(ui, |ui| {
                            ui.add_space(6.0);
                            ui.label(widgets::strong(row.short_name()));
                            ui.label(ui.sentence(row.outcome.summary()));
                            compiler_text(ui, &row.outcome);
                        });
                });
            }
            self.table.ui(ui, testing, actions);
        }
    }
}

fn problem(ui: &mut Ui, words: Message) {
    ui.colored_label(ui.visuals().warn_fg_color, ui.sentence(words));
}

fn stage(ui: &mut Ui, testing: &Testing, actions: &mut Actions) {
    match &testing.stage {
        Stage::NeedsConsent => {
            MissingProtection::warning(&testing.gaps)
                .into_iter()
                .for_each(|warning| problem(ui, warning));
            ui.label(ui.say(msg!("testing-trust")));
            ask(
                ui,
                egui::Button::new(ui.say(msg!("testing-run-anyway"))),
                TestRequest::Run,
                actions,
            );
        }
        Stage::Running { task, .. } => {
            ui.ctx().request_repaint_after(Duration::from_millis(250));
            let fraction = task.progress().fraction();
            ui.label(ui.say(match (testing.subject, fraction) {
                (Subject::Class, _) => msg!("testing-marking"),
                (_, None) => msg!("testing-building"),
                (_, Some(..1.0)) => msg!("testing-running"),
                (_, Some(_)) => msg!("testing-shrinking"),
            }));
            widgets::from_the_right(ui, 28.0, |ui| {
                ask(
                    ui,
                    egui::Button::new(ui.say(msg!("answer-cancel"))),
                    TestRequest::Cancel,
                    actions,
                );
                let bar =
                    ProgressBar::new(fraction.unwrap_or(0.0)).fill(ui.visuals().hyperlink_color);
                ui.add(bar.desired_height(6.0)).accessible_name(ui.say(msg!("status-progress")));
            });
        }
        Stage::Finished => {}
        Stage::Stopped(reason) => problem(ui, reason.clone()),
    }
}

fn program(ui: &mut Ui, scene: &Scene, outcome: &Outcome, actions: &mut Actions) {
    ui.add_space(6.0);
    let verdict = outcome.verdict();
    let colour = colour_of(ui, verdict);
    ui.horizontal(|ui| {
        ui.label(
            widgets::icon(if verdict == Verdict::Accepted {
                Icon::CircleCheck
            } else {
                Icon::CircleX
            })
            .color(colour),
        );
        ui.add(
            Label::new(RichText::new(ui.sentence(verdict.message())).heading().color(colour))
                .wrap(),
        );
    });
    ui.label(ui.sentence(outcome.tally()));
    compiler_text(ui, outcome);
    if outcome.failure().is_some() && !matches!(scene.tab().review, Some(Review::Program(_))) {
        ask(ui, egui::Button::new(ui.say(msg!("testing-show"))), TestRequest::Show(0), actions);
    }
    if outcome.failure().is_some() && outcome.passed == 0 && outcome.mistake().is_none() {
        let is_ecosystem = scene.settings.exercise.kind == ExerciseKind::Ecosystem;
        problem(
            ui,
            if is_ecosystem { msg!("testing-other-exercise") } else { msg!("testing-other-menu") },
        );
    }
    widgets::remark(ui, msg!("testing-watching"));
}

fn compiler_text(ui: &mut Ui, outcome: &Outcome) {
    if let Finding::Unbuilt { said, .. } = &outcome.finding
        && !said.is_empty()
    {
        egui::Frame::canvas(ui.style()).inner_margin(8).corner_radius(6).show(ui, |ui| {
            ui.add(Label::new(RichText::new(said).monospace()).wrap().selectable(true));
        });
    }
}

fn tally(ui: &mut Ui, testing: &Testing, actions: &mut Actions) {
    ui.horizontal_wrapped(|ui| {
        if testing.progress().is_none() {
            let save = widgets::primary(ui, None, ui.say(msg!("testing-save-report")));
            ask(ui, save, TestRequest::SaveReport(ui.language()), actions);
        }
        ui.label(ui.sentence(report::tally(testing.rows.values())));
    });
}
