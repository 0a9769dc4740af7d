//! A class that is open in a tab: its marks, their undo, and the marking that is under way.

mod run;

use std::mem::{replace, swap};

pub use run::ClassRun;

use crate::course::{Assignment, Gradebook, Handed, Student, TeacherNotes};
use crate::document::{UndoDirection, unused_number};
use crate::error::{Error, Result};
use crate::judge::{Class, MissingProtection};
use crate::support::task::Waker;
use crate::system;
use crate::words::{Message, msg};

/// What can be asked of a class. A student is named by their index in the class.
#[derive(Clone, Debug)]
pub enum ClassRequest {
    /// Shows a student's work. This is no edit.
    Choose(usize),
    SetNotes(usize, TeacherNotes),
    /// Adds submissions, and marks them.
    Enrol(Box<Class>),
    /// Changes the exercise, and marks the class again if its tests change.
    SetExercise(Box<Assignment>),
    MarkAgain(MarkingScope),
    /// Agrees to run the programs on a system that cannot confine them.
    Consent,
    StopMarking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkingScope {
    Everyone,
    /// Those whose marking was stopped, or met a fault of this machine.
    Pending,
    Student(usize),
}

/// What undoing a step swaps with the class. Notes are kept apart from results, so that the teacher
/// can undo a comment while results are coming in.
enum Earlier {
    Notes(usize, TeacherNotes),
    Class(Gradebook),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Note {
    Comment,
    Mark,
    Way,
}

struct UndoStep {
    name: Message,
    earlier: Earlier,
    /// The version that the swap gives back, unless results have come in since.
    version: Option<u64>,
}

/// The document of a class's tab.
pub struct OpenClass {
    pub book: Gradebook,
    /// The index of the student on show.
    pub chosen: Option<usize>,
    pub run: Option<ClassRun>,
    /// No other content of any document has had this number.
    version: u64,
    undo: Vec<UndoStep>,
    redo: Vec<UndoStep>,
    /// The student and the note that is being typed, all of which is one step.
    typing: Option<(usize, Note)>,
    has_consent: bool,
}

/// What a marking needs from the window.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    /// Lists what this system cannot keep a tested program from doing.
    pub missing_protections: fn() -> Vec<MissingProtection>,
    pub wake: &'a Waker,
}

impl OpenClass {
    pub fn new(book: Gradebook) -> Self {
        Self {
            book,
            chosen: None,
            run: None,
            version: unused_number(),
            undo: Vec::new(),
            redo: Vec::new(),
            typing: None,
            has_consent: false,
        }
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn chosen_student(&self) -> Option<(usize, &Student)> {
        Some((self.chosen?, self.book.students.get(self.chosen?)?))
    }

    pub fn next_step_name(&self, direction: UndoDirection) -> Option<Message> {
        let steps = if direction == UndoDirection::Undo { &self.undo } else { &self.redo };
        Some(steps.last()?.name.clone())
    }

    pub(super) fn carry_out(&mut self, request: ClassRequest, around: Surroundings) -> Result<()> {
        system::require_a_desktop()?;
        let is_marking_asked = matches!(
            request,
            ClassRequest::Enrol(_) | ClassRequest::SetExercise(_) | ClassRequest::MarkAgain(_)
        );
        if is_marking_asked && self.run.is_some() {
            return Err(Error::Invalid(msg!("class-busy")));
        }
        match request {
            ClassRequest::Choose(index) => self.chosen = Some(index),
            ClassRequest::SetNotes(index, notes) => self.set_notes(index, notes),
            ClassRequest::Enrol(class) => {
                // A new class has nothing before its first submissions to go back to.
                if !self.book.students.is_empty() {
                    self.begin_step(msg!("step-late"), Earlier::Class(self.book.clone()));
                }
                self.version = unused_number();
                let handed = self.book.enrol(*class);
                self.mark(handed, around);
            }
            ClassRequest::SetExercise(assignment) if *assignment == *self.book.assignment => {}
            ClassRequest::SetExercise(assignment) => {
                self.begin_step(msg!("step-exercise"), Earlier::Class(self.book.clone()));
                self.book.set_assignment(*assignment);
                self.mark(self.book.work_of(|row| row.findings.is_unmarked()), around);
            }
            ClassRequest::MarkAgain(scope) => {
                self.begin_step(msg!("step-marking"), Earlier::Class(self.book.clone()));
                self.mark(self.work_in(scope), around);
            }
            ClassRequest::Consent => {
                self.has_consent = true;
                if let Some(run) = &mut self.run {
                    run.start(&self.book, around.wake);
                }
            }
            ClassRequest::StopMarking => match self.run.as_ref().and_then(ClassRun::progress) {
                // The results that are on their way still come in.
                Some(progress) => progress.cancel(),
                None => self.run = None,
            },
        }
        Ok(())
    }

    fn work_in(&self, scope: MarkingScope) -> Vec<Handed> {
        match scope {
            MarkingScope::Everyone => self.book.work_of(|_| true),
            MarkingScope::Pending => self.book.work_of(|row| row.findings.is_pending()),
            MarkingScope::Student(index) => {
                Vec::from_iter(self.book.students.get(index).and_then(|row| Handed::of(row)))
            }
        }
    }

    fn mark(&mut self, handed: Vec<Handed>, around: Surroundings) {
        if handed.is_empty() {
            return;
        }
        self.book.missing_protections = (around.missing_protections)();
        let mut run = ClassRun::new(handed);
        if self.has_consent || !self.book.missing_protections.contains(&MissingProtection::Files) {
            run.start(&self.book, around.wake);
        }
        self.run = Some(run);
    }

    fn begin_step(&mut self, name: Message, earlier: Earlier) {
        let version = Some(replace(&mut self.version, unused_number()));
        self.undo.push(UndoStep { name, earlier, version });
        self.redo.clear();
        self.typing = None;
    }

    fn set_notes(&mut self, index: usize, notes: TeacherNotes) {
        let Some(student) = self.book.students.get(index) else { return };
        let old = student.notes.clone();
        if notes == old {
            return;
        }
        let (note, name) = match (notes.comment == old.comment, notes.ways == old.ways) {
            (false, _) => (Note::Comment, msg!("step-comment")),
            (_, true) => (Note::Mark, msg!("step-mark")),
            _ => (Note::Way, msg!("step-way")),
        };
        if self.typing == Some((index, note)) {
            self.version = unused_number();
        } else {
            self.begin_step(name, Earlier::Notes(index, old));
        }
        self.typing = (note != Note::Way).then_some((index, note));
        *self.book.notes_mut(index) = notes;
    }

    /// Undoes or redoes one step. A step that changes the results stops the marking.
    pub(super) fn undo_or_redo(&mut self, direction: UndoDirection) {
        let (from, to) = match direction {
            UndoDirection::Undo => (&mut self.undo, &mut self.redo),
            UndoDirection::Redo => (&mut self.redo, &mut self.undo),
        };
        let Some(mut step) = from.pop() else { return };
        match &mut step.earlier {
            Earlier::Notes(index, notes) => {
                swap(self.book.notes_mut(*index), notes);
                self.chosen = Some(*index);
            }
            Earlier::Class(book) => {
                self.run = None;
                swap(&mut self.book, book);
            }
        }
        step.version = Some(replace(&mut self.version, step.version.unwrap_or_else(unused_number)));
        to.push(step);
        self.typing = None;
    }

    /// Takes in new results. Returns the last thing that went wrong, if anything did.
    pub(super) fn poll(&mut self) -> Option<Message> {
        let (results, end) = self.run.as_ref()?.poll();
        let mut problem = None;
        for marked in &results {
            problem = self.book.record(marked).or(problem);
        }
        if !results.is_empty() {
            self.version = unused_number();
            for step in self.undo.iter_mut().chain(&mut self.redo) {
                if let Earlier::Notes(..) = step.earlier {
                    step.version = None;
                }
            }
        }
        self.run.take_if(|_| end.is_some());
        match end {
            Some(Err(Error::Cancelled) | Ok(())) | None => problem,
            Some(Err(error)) => Some(error.message()),
        }
    }
}
