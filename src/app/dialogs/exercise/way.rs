//! Gives one student's program its input in another way than the exercise does.

use egui::Ui;

use super::{fields, pick_part};
use crate::app::action::{Action, Actions};
use crate::app::dialogs::frame::{self, DialogEnd};
use crate::app::widgets::{InputForm, Say};
use crate::course::{Gradebook, TeacherNotes, TypedWay};
use crate::error::Result;
use crate::judge::{ExerciseSpec, Part};
use crate::words::msg;
use crate::workspace::{ClassRequest, MarkingScope};

pub struct WayDialog {
    /// The student's index in the class, their name, and what the teacher has noted of them.
    student: usize,
    name: String,
    notes: TeacherNotes,
    /// The exercise's parts, and this student's way into each.
    parts: Vec<Part>,
    ways: Vec<TypedWay>,
    /// The index of the part on show.
    part: usize,
}

impl WayDialog {
    pub fn new(book: &Gradebook, student: usize) -> Self {
        let row = &book.students[student];
        let parts = book.assignment.parts.clone();
        let way_into = |(index, part): (usize, &Part)| {
            row.notes.ways.get(&index).cloned().unwrap_or_else(|| TypedWay::of(&part.spec.way))
        };
        let ways = parts.iter().enumerate().map(way_into).collect();
        Self {
            student,
            name: row.shown_name(false),
            notes: row.notes.clone(),
            parts,
            ways,
            part: 0,
        }
    }

    /// Returns the notes with the ways that differ from the exercise's.
    fn notes(&self) -> Result<TeacherNotes> {
        let mut notes = TeacherNotes { ways: Default::default(), ..self.notes.clone() };
        for (index, (typed, part)) in self.ways.iter().zip(&self.parts).enumerate() {
            let spec = ExerciseSpec { way: typed.to_way()?, ..part.spec.clone() };
            spec.check_way()?;
            if spec != part.spec {
                notes.ways.insert(index, typed.clone());
            }
        }
        Ok(notes)
    }

    /// Shows the dialog. Confirming it marks the student again.
    pub fn ui(&mut self, ui: &mut Ui, actions: &mut Actions) -> Option<DialogEnd> {
        let mut form = InputForm::default();
        frame::heading(ui, msg!("class-way-title", name = &self.name));
        let notes = frame::body(ui, |ui| {
            if self.parts.len() > 1 {
                let titles: Vec<_> = self.parts.iter().map(Part::title).collect();
                form.row(ui, msg!("exercise-part"), |_, ui| pick_part(ui, &titles, &mut self.part));
            }
            fields::way_fields(ui, &mut form, &mut self.ways[self.part], true);
            let notes = self.notes().map_err(|problem| form.refuse(problem.message()));
            form.show_problems(ui);
            notes
        });
        let result = frame::buttons(ui, &form, msg!("class-mark-student"), |ui| {
            if ui.button(ui.say(msg!("class-usual-way"))).clicked() {
                self.ways[self.part] = TypedWay::of(&self.parts[self.part].spec.way);
            }
        });
        if let (Some(DialogEnd::Confirmed), Ok(notes)) = (result, notes) {
            actions.push(Action::class(ClassRequest::SetNotes(self.student, notes)));
            actions
                .push(Action::class(ClassRequest::MarkAgain(MarkingScope::Student(self.student))));
        }
        result
    }
}
