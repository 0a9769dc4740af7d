//! The exercise's form. Every command that needs an exercise shows it, with buttons of its own.

mod exam;
mod fields;
mod steps;
mod way;

use std::path::PathBuf;

use egui::{Button, Label, Ui};
use exam::ExamForm;
use lucide_icons::Icon;
pub use way::WayDialog;

use super::frame::{self, DialogEnd};
use crate::app::action::{Action, Actions, LinkOrder};
use crate::app::exercise::{Audience, ExerciseKind, ExerciseSettings, PartSettings};
use crate::app::widgets::{self, InputForm, Say, TextField};
use crate::course::{Assignment, MAX_PARTS};
use crate::words::{Message, Value, msg};
use crate::workspace::{
    CourseInput, Enrolment, ExamFile, Handout, HandoutContent, MarkingRequest, PathKind, TabId,
    file_name,
};

/// What the dialog is opened for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExerciseGoal {
    /// To change the exercise of the test under way.
    Revise,
    /// To set the exercise, and perhaps save it as a file.
    Set,
    Statement,
    Cases,
    /// To copy a link with which students check their programs.
    Link,
    /// To set the exercise, and then choose a class's submissions.
    MarkAClass,
    /// To change the exercise of the class in that tab, and no other.
    OfClass(TabId),
    Exam,
}

/// Which of the dialog's buttons was clicked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Main,
    Other,
}

impl ExerciseGoal {
    /// Returns the dialog's title, its main button, and any other button.
    fn labels(self) -> (Message, Message, Option<Message>) {
        let title = msg!("exercise-title");
        match self {
            Self::Revise => (title, msg!("path-ok"), None),
            Self::Set => (title, msg!("path-ok"), Some(msg!("exercise-save"))),
            Self::Statement => (msg!("do-statement"), msg!("exercise-write"), None),
            Self::Cases => (msg!("do-cases"), msg!("marking-choose-folder"), None),
            Self::Link => (msg!("do-link-exercise"), msg!("do-copy-link"), None),
            Self::MarkAClass => {
                let folder = Some(msg!("marking-choose-folder"));
                (msg!("marking-title"), msg!("marking-choose-zip"), folder)
            }
            Self::OfClass(_) => (msg!("do-class-exercise"), msg!("path-ok"), None),
            Self::Exam => (msg!("do-exam"), msg!("exam-form-papers"), Some(msg!("exam-form-quiz"))),
        }
    }
}

pub struct ExerciseDialog {
    /// What confirming the dialog does.
    goal: ExerciseGoal,
    /// The exercise as it has been edited. Nothing else changes until the dialog is confirmed.
    exercise: ExerciseSettings,
    /// The index of the part whose fields are on show.
    part: usize,
    exam: ExamForm,
    /// Whether the section on how the program reads and writes is unfolded.
    shows_way: bool,
    shows_marks: bool,
    shows_more: bool,
}

impl ExerciseDialog {
    pub fn new(goal: ExerciseGoal, exercise: ExerciseSettings, ctx: &egui::Context) -> Self {
        let shows_marks = matches!(goal, ExerciseGoal::OfClass(_));
        let exam = ExamForm::recall(ctx);
        Self { goal, exercise, part: 0, exam, shows_way: false, shows_marks, shows_more: false }
    }

    /// Takes a sample for the part on show, and for any other that has none.
    pub fn take_sample(&mut self, path: PathBuf) {
        for (index, part) in self.exercise.parts_mut().enumerate() {
            if index == self.part || part.sample.is_none() && part.sample_text.is_none() {
                part.sample = Some(path.clone());
            }
        }
    }

    /// Takes the exercise of a file. A class keeps its own seed, which its students do not know.
    pub fn take_exercise(&mut self, exercise: ExerciseSettings) {
        let is_of_class = matches!(self.goal, ExerciseGoal::OfClass(_));
        let seed = if is_of_class { self.exercise.seed } else { exercise.seed };
        self.exercise = ExerciseSettings { seed, ..exercise };
        self.part = 0;
    }

    /// Shows the dialog. Dropping a class's folder or archive on it starts the marking.
    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<DialogEnd> {
        let mut form = InputForm::default();
        let (title, main, other) = self.goal.labels();
        widgets::from_the_right(ui, 28.0, |ui| {
            let label = ui.say(msg!("exercise-open"));
            if ui.add(widgets::labelled_button(Some(Icon::FolderOpen), label)).clicked() {
                actions.push(Action::AskFor(CourseInput::Exercise, PathKind::File));
            }
            widgets::rest_from_the_left(ui, |ui| ui.heading(ui.say(title).trim_end_matches('…')));
        });
        frame::body(ui, |ui| self.body(ui, &mut form, actions));
        let assignment = self.exercise.to_assignment();
        if let Err(problem) = &assignment {
            form.refuse(problem.message());
        }
        let mut choice = None;
        let result = frame::buttons(ui, &form, main, |ui| {
            if let Some(other) = other
                && ui.add_enabled(form.is_valid(), Button::new(ui.say(other))).clicked()
            {
                choice = Some(Choice::Other);
            }
        });
        choice = choice.or((result == Some(DialogEnd::Confirmed)).then_some(Choice::Main));
        let dropped = widgets::dropped_files(ui.ctx()).pop();
        let assignment = assignment.ok().filter(|_| form.is_valid());
        let action = match (assignment, choice, dropped) {
            (_, _, Some(path)) if Assignment::is_named(&path) => {
                actions.push(Action::Read(CourseInput::Exercise, path));
                return result;
            }
            (Some(assignment), _, Some(path)) if self.goal == ExerciseGoal::MarkAClass => {
                Action::Read(CourseInput::Submissions(Enrolment::New(assignment.into())), path)
            }
            (Some(assignment), Some(choice), _) => self.action(ui, choice, assignment),
            _ => return result,
        };
        if !matches!(self.goal, ExerciseGoal::OfClass(_)) {
            let chosen = ExerciseSettings { is_chosen: true, ..self.exercise.clone() };
            actions.push(Action::SetExercise(chosen.into()));
        }
        actions.push(action);
        Some(DialogEnd::Confirmed)
    }

    /// Returns what a button does with the `assignment`.
    fn action(&self, ui: &Ui, choice: Choice, assignment: Assignment) -> Action {
        let content = match (self.goal, choice) {
            (ExerciseGoal::Revise, _) | (ExerciseGoal::Set, Choice::Main) => {
                return Action::Test(MarkingRequest::Revise(assignment).into());
            }
            (ExerciseGoal::MarkAClass, _) => {
                let kind = if choice == Choice::Main { PathKind::File } else { PathKind::Folder };
                let input = CourseInput::Submissions(Enrolment::New(assignment.into()));
                return Action::AskFor(input, kind);
            }
            (ExerciseGoal::OfClass(tab), _) => {
                return Action::SetClassExercise(tab, assignment.into());
            }
            (ExerciseGoal::Link, _) => {
                return Action::CopyLink(LinkOrder::Exercise(assignment.into()));
            }
            (ExerciseGoal::Set, Choice::Other) => HandoutContent::Exercise(assignment),
            (ExerciseGoal::Statement, _) => HandoutContent::Statement(assignment),
            (ExerciseGoal::Cases, _) => HandoutContent::Cases(assignment),
            (ExerciseGoal::Exam, _) => {
                self.exam.remember(ui.ctx());
                let file = if choice == Choice::Main { ExamFile::Papers } else { ExamFile::Quiz };
                HandoutContent::Exam(file, assignment, self.exam.options)
            }
        };
        Action::HandOut(Handout { content, language: ui.language() }.into())
    }

    fn body(&mut self, ui: &mut Ui, form: &mut InputForm, actions: &mut Actions) {
        match self.goal {
            ExerciseGoal::MarkAClass => drop(ui.label(ui.say(msg!("marking-how")))),
            ExerciseGoal::Link => drop(ui.label(ui.say(msg!("practice-how-to-set")))),
            ExerciseGoal::OfClass(_) => drop(ui.label(ui.say(msg!("exercise-of-class")))),
            _ => {}
        }
        self.kind_fields(ui, actions);
        if self.goal != ExerciseGoal::Revise {
            form.field_row(ui, msg!("exercise-own-title"), |form, ui, field| {
                form.text(ui, field, &mut self.exercise.title);
            });
        }
        if self.goal == ExerciseGoal::Exam {
            return self.exam.ui(ui, form, &mut self.exercise.first_part);
        }
        self.part_picker(ui, form);
        let Some(part) = self.exercise.parts_mut().nth(self.part) else { return };
        let is_life = part.kind != ExerciseKind::Ecosystem;
        if is_life {
            fields::run_fields(ui, form, part);
        }
        if widgets::disclosure(ui, msg!("exercise-way"), &mut self.shows_way) {
            fields::way_fields(ui, form, &mut part.way, is_life);
        } else if let Some(summary) = steps::summary(&part.way.menu) {
            widgets::remark(ui, summary);
        }
        if self.goal != ExerciseGoal::Revise
            && widgets::disclosure(ui, msg!("exercise-marks"), &mut self.shows_marks)
        {
            fields::mark_fields(ui, form, &mut self.exercise);
        }
        if widgets::disclosure(ui, msg!("more"), &mut self.shows_more) {
            self.more_fields(ui, form);
        }
    }

    /// The kind of exercise, and its sample.
    fn kind_fields(&mut self, ui: &mut Ui, actions: &mut Actions) {
        let kinds = [ExerciseKind::Ecosystem, ExerciseKind::Practical, ExerciseKind::Sample]
            .map(|kind| (kind, kind.label()));
        if let Some(kind) = widgets::segmented(ui, self.shown_part().kind, &kinds) {
            let is_revising = self.goal == ExerciseGoal::Revise;
            self.exercise
                .set_kind(kind, if is_revising { Audience::OneProgram } else { Audience::AClass });
            self.part = 0;
        }
        let part = self.shown_part();
        widgets::remark(
            ui,
            match part.kind {
                ExerciseKind::Ecosystem if part.has_own_rule() => msg!("exercise-about-variant"),
                ExerciseKind::Ecosystem => msg!("exercise-about-ecosystem"),
                ExerciseKind::Practical => msg!("exercise-about-practical"),
                ExerciseKind::Sample => msg!("exercise-about-sample"),
            },
        );
        if part.kind == ExerciseKind::Sample {
            ui.horizontal(|ui| {
                let label = ui.say(msg!("exercise-choose-sample"));
                if ui.add(widgets::labelled_button(Some(Icon::FolderOpen), label)).clicked() {
                    actions.push(Action::Test(MarkingRequest::ChooseSample.into()));
                }
                let name = match (&part.sample, &part.sample_text) {
                    (Some(path), _) => file_name(path),
                    (None, Some(_)) => ui.say(msg!("exercise-sample-inside")),
                    (None, None) => ui.sentence(msg!("exercise-no-sample")),
                };
                ui.add(Label::new(name).truncate());
            });
        }
    }

    fn shown_part(&self) -> &PartSettings {
        self.exercise.parts().nth(self.part).unwrap_or(&self.exercise.first_part)
    }

    /// Lets the user choose among several parts, and remove one.
    fn part_picker(&mut self, ui: &mut Ui, form: &mut InputForm) {
        if self.exercise.later_parts.is_empty() {
            return;
        }
        let title = |part: &PartSettings| {
            part.to_part(0).map_or(Message::verbatim("…"), |part| part.title())
        };
        let titles: Vec<Message> = self.exercise.parts().map(title).collect();
        form.row(ui, msg!("exercise-part"), |_, ui| {
            widgets::from_the_right(ui, 28.0, |ui| {
                let is_removed =
                    widgets::named_icon(ui, Icon::Trash2, msg!("exercise-remove-part")).clicked();
                pick_part(ui, &titles, &mut self.part);
                if is_removed {
                    let next = self.exercise.later_parts.remove(self.part.saturating_sub(1));
                    if self.part == 0 {
                        self.exercise.first_part = next;
                    }
                    self.part = 0;
                }
            });
        });
    }

    fn more_fields(&mut self, ui: &mut Ui, form: &mut InputForm) {
        let count = self.exercise.parts().count();
        if let Some(part) = self.exercise.parts_mut().nth(self.part) {
            if count > 1 {
                form.wide_row(ui, msg!("exercise-part-name"), |form, ui| {
                    let field = TextField::new(msg!("exercise-part-name"), ui.available_width());
                    form.text(ui, field, &mut part.name);
                });
            }
            fields::more_fields(ui, form, part);
        }
        if self.goal == ExerciseGoal::MarkAClass {
            widgets::remark(ui, msg!("exercise-fresh-seed"));
        } else {
            fields::whole_row(
                ui,
                form,
                msg!("exercise-seed"),
                &mut self.exercise.seed,
                0..=u64::MAX,
            );
        }
        fields::limit_fields(ui, form, &mut self.exercise);
        let add = widgets::labelled_button(Some(Icon::Plus), ui.say(msg!("exercise-add-part")));
        if ui.add_enabled(count < MAX_PARTS, add).clicked() {
            let copy = PartSettings { name: String::new(), ..self.shown_part().clone() };
            self.exercise.later_parts.push(copy);
            self.part = count;
        }
    }
}

/// Adds a list of the parts with these `titles`, in which the user changes the `chosen` index.
fn pick_part(ui: &mut Ui, titles: &[Message], chosen: &mut usize) {
    let label = |ui: &Ui, index: usize| {
        ui.say(Value::joined([(index + 1).to_string(), ui.sentence(&titles[index])], ". "))
    };
    let list = widgets::drop_down(ui, "part", label(ui, *chosen)).show_ui(ui, |ui| {
        for index in 0..titles.len() {
            ui.selectable_value(chosen, index, label(ui, index));
        }
    });
    list.response.accessible_name(ui.say(msg!("exercise-part")));
}
