//! The exercise that programs are tested on. "Mark a class" is the same form, with the class to
//! choose below it.

use egui::Ui;
use lucide_icons::Icon;

use super::check::boards_row;
use super::frame::{self, Ending};
use crate::app::action::{Action, Actions};
use crate::app::exercise::{ExerciseKind, ExerciseSettings, unless_empty};
use crate::app::scene::Scene;
use crate::app::widgets::{self, Field, Form, Say};
use crate::judge::{Limits, MOST_INPUTS, Template};
use crate::life::Rule;
use crate::support::typed_numbers::parse_whole;
use crate::words::{Message, msg};
use crate::workspace::{Bundle, Subject, TestRequest, file_name};
use crate::world::MAX_TURN;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExerciseGoal {
    Revise,
    MarkAClass,
}

/// The form edits the settings themselves, since a sample is chosen in another dialog meanwhile.
pub struct ExerciseDialog {
    goal: ExerciseGoal,
    /// What Cancel brings back.
    before: ExerciseSettings,
    shows_more: bool,
}

impl ExerciseDialog {
    pub fn new(goal: ExerciseGoal, scene: &Scene) -> Self {
        Self { goal, before: scene.settings.exercise.clone(), shows_more: false }
    }

    pub fn cancel(&self, actions: &mut Actions) {
        actions.push(Action::SetExercise(self.before.clone()));
    }

    pub fn ui(&mut self, ui: &mut Ui, scene: &Scene, actions: &mut Actions) -> Option<Ending> {
        let mut exercise = scene.settings.exercise.clone();
        let mut form = Form::default();
        let is_class = self.goal == ExerciseGoal::MarkAClass;
        frame::heading(ui, if is_class { msg!("marking-title") } else { msg!("exercise-title") });
        frame::body(ui, |ui| {
            if is_class {
                ui.label(ui.say(msg!("marking-how")));
            }
            essentials(ui, &mut form, &mut exercise, actions);
            if widgets::disclosure(ui, msg!("more"), &mut self.shows_more) {
                others(ui, &mut form, &mut exercise);
            }
        });
        let terms = exercise.terms().map_err(|problem| form.refuse(problem.message())).ok();
        if exercise != scene.settings.exercise {
            actions.push(Action::SetExercise(exercise));
        }

        let mut bundle = None;
        let confirm = if is_class { msg!("marking-choose-zip") } else { msg!("path-ok") };
        let ending = frame::buttons(ui, &form, confirm, |ui| {
            if is_class
                && ui
                    .add_enabled(
                        form.is_valid(),
                        egui::Button::new(ui.say(msg!("marking-choose-folder"))),
                    )
                    .clicked()
            {
                bundle = Some(Bundle::Folder);
            }
        });
        let Some(terms) = terms.filter(|_| form.is_valid()) else { return ending };
        let request = match (widgets::dropped_files(ui.ctx()).pop(), bundle, ending) {
            (Some(path), ..) if is_class => TestRequest::Begin(Subject::Class, path, terms),
            (_, Some(bundle), _) => TestRequest::ChooseClass(bundle, terms),
            (.., Some(Ending::Done)) if is_class => TestRequest::ChooseClass(Bundle::Zip, terms),
            (.., Some(Ending::Done)) => TestRequest::Revise(terms),
            _ => return ending,
        };
        actions.push(Action::Test(request));
        Some(Ending::Done)
    }
}

fn essentials(
    ui: &mut Ui,
    form: &mut Form,
    exercise: &mut ExerciseSettings,
    actions: &mut Actions,
) {
    let kinds = [ExerciseKind::Ecosystem, ExerciseKind::Practical, ExerciseKind::Sample]
        .map(|kind| (kind, kind.label()));
    if let Some(kind) = widgets::segmented(ui, exercise.kind, &kinds) {
        exercise.set_kind(kind);
    }
    widgets::remark(
        ui,
        match exercise.kind {
            ExerciseKind::Ecosystem => msg!("exercise-about-ecosystem"),
            ExerciseKind::Practical => msg!("exercise-about-practical"),
            ExerciseKind::Sample => msg!("exercise-about-sample"),
        },
    );
    if exercise.kind == ExerciseKind::Sample {
        ui.horizontal(|ui| {
            if ui
                .add(widgets::labelled_button(
                    Some(Icon::FolderOpen),
                    ui.say(msg!("exercise-choose-sample")),
                ))
                .clicked()
            {
                actions.push(Action::Test(TestRequest::ChooseSample));
            }
            let name = exercise
                .sample
                .as_deref()
                .map_or_else(|| ui.sentence(msg!("exercise-no-sample")), file_name);
            ui.add(egui::Label::new(name).truncate());
        });
    }
    if exercise.kind != ExerciseKind::Ecosystem {
        run(ui, form, exercise);
    }
}

/// What the program is told and what it prints. The judge's ecosystem leaves no choice, so there it
/// is under "More".
fn run(ui: &mut Ui, form: &mut Form, exercise: &mut ExerciseSettings) {
    exercise.boards = boards_row(ui, form, exercise.boards);
    let hint = match exercise.kind {
        _ if exercise.menu.contains("{turns}") => msg!("exercise-varied"),
        ExerciseKind::Ecosystem => msg!("transport-until-stable"),
        _ => msg!("check-until-repeat"),
    };
    let field = Field::new(msg!("check-turns"), 190.0).live().hint(hint);
    let turns = form.row(ui, msg!("check-turns"), |form, ui| {
        form.optional(ui, field, exercise.turns, 0..=MAX_TURN)
    });
    exercise.turns = turns.unwrap_or(exercise.turns);
    let menu = form.row(ui, msg!("exercise-menu"), |form, ui| {
        let field = Field::new(msg!("exercise-menu"), ui.available_width())
            .live()
            .hint(msg!("exercise-no-menu"));
        form.field(ui, field, &exercise.menu, |typed| {
            unless_empty(typed, Template::read).map(|_| typed.to_owned())
        })
    });
    exercise.menu = menu.unwrap_or(std::mem::take(&mut exercise.menu));
    widgets::remark(ui, msg!("exercise-about-menu", blanks = Template::blanks()));
}

fn others(ui: &mut Ui, form: &mut Form, exercise: &mut ExerciseSettings) {
    if exercise.kind == ExerciseKind::Ecosystem {
        run(ui, form, exercise);
    } else {
        physics(ui, form, exercise);
    }
    let mut number = |label: Message, current: String, range: std::ops::RangeInclusive<u64>| {
        let field = Field::new(label.clone(), 120.0).live();
        form.wide_row(ui, label, |form, ui| {
            form.field(ui, field, &current, |typed| parse_whole(typed, range.clone()))
        })
    };
    exercise.count = number(msg!("exercise-count"), exercise.count.to_string(), 1..=MOST_INPUTS)
        .unwrap_or(exercise.count);
    exercise.seed = number(msg!("exercise-seed"), exercise.seed.to_string(), 0..=u64::MAX)
        .unwrap_or(exercise.seed);
    exercise.mebibytes =
        number(msg!("exercise-memory"), exercise.mebibytes.to_string(), Limits::MEBIBYTES)
            .unwrap_or(exercise.mebibytes);
    let field = Field::new(msg!("exercise-time"), 120.0).live();
    let time = form.wide_row(ui, msg!("exercise-time"), |form, ui| {
        form.field(ui, field, &ui.say(exercise.seconds), Limits::parse_time)
    });
    exercise.seconds = time.map_or(exercise.seconds, |time| time.as_secs_f64());
}

fn physics(ui: &mut Ui, form: &mut Form, exercise: &mut ExerciseSettings) {
    let hint = if exercise.menu.contains("{x}") {
        msg!("exercise-varied")
    } else {
        msg!("exercise-as-sample")
    };
    let field = Field::new(msg!("exercise-rule"), 190.0).live().hint(hint);
    let rule = form.row(ui, msg!("exercise-rule"), |form, ui| {
        form.field(ui, field, &exercise.rule, |typed| {
            unless_empty(typed, Rule::read).map(|_| typed.to_owned())
        })
    });
    exercise.rule = rule.unwrap_or(std::mem::take(&mut exercise.rule));
    let options = [
        (None, msg!("exercise-usual-edges")),
        (Some(false), msg!("more-dead")),
        (Some(true), msg!("more-wrap")),
    ];
    let edges =
        form.row(ui, msg!("more-edges"), |_, ui| widgets::segmented(ui, exercise.wraps, &options));
    exercise.wraps = edges.unwrap_or(exercise.wraps);
}
