//! A class as a document: its exercise, and a row for each student.

mod file;
mod findings;
mod marking;
mod student;
#[cfg(test)]
pub mod tests;
mod worded;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use findings::{DrawnBoard, DrawnCell, Findings};
use icu_collator::Collator;
pub use marking::{Handed, Marked, mark};
use student::moodle_name;
pub use student::{MAX_COMMENT_CHARS, MAX_NAME_CHARS, Student, TeacherNotes};
use worded::Worded;

use super::assignment::Assignment;
use super::scheme::rounded;
use crate::formats::SaveTarget;
use crate::judge::{Class, MissingProtection, Program, Reason, Verdict};
use crate::support::clock;
use crate::words::{Language, Message, Value, msg};

/// A class with its marks. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Gradebook {
    /// The name of the folder or the zip that the class came from.
    pub title: String,
    /// The day on which a program was last tested, as in `2009-11-30`.
    pub date: String,
    /// It holds its samples, and the seed of the tests.
    pub assignment: Arc<Assignment>,
    /// Which files were left out, and how the samples were understood.
    pub remarks: Vec<Worded>,
    /// What the system could not keep the programs from doing.
    pub missing_protections: Vec<MissingProtection>,
    /// The rows, in the order in which they joined.
    pub students: Vec<Arc<Student>>,
    /// Only the window's copy of unsaved work has one: the file that the work belongs to.
    pub save_target: Option<SaveTarget>,
}

/// A student with the name that tells them from the others.
pub struct Row<'a> {
    /// The student's index in the class.
    pub index: usize,
    pub name: String,
    pub student: &'a Student,
}

impl Gradebook {
    /// Makes a class without students. The `assignment` must hold its samples.
    pub fn new(title: String, assignment: Assignment) -> Self {
        Self {
            title,
            date: clock::today(),
            assignment: assignment.into(),
            remarks: Vec::new(),
            missing_protections: Vec::new(),
            students: Vec::new(),
            save_target: None,
        }
    }

    /// Finds the row of a submission, also if Moodle has named it otherwise before.
    fn index_of(&self, submission: &str, id: Option<u64>) -> Option<usize> {
        let rows = || self.students.iter();
        let by_name = rows().position(|row| row.submission == submission);
        by_name.or_else(|| rows().position(|row| id.is_some() && row.id == id))
    }

    fn add_remarks(&mut self, remarks: &[Message]) {
        for remark in remarks.iter().cloned().map(Worded::sentence) {
            if !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
        }
    }

    /// Gives each new student of `class` a row that is not marked yet, and lists the work to mark.
    /// An old row stays as it is until its new work is marked, and work that has not changed is
    /// left out.
    pub fn enrol(&mut self, class: Class) -> Vec<Handed> {
        self.add_remarks(&class.remarks);
        let unmarked = Arc::new(Findings::unmarked());
        let mut handed: Vec<Handed> = Vec::new();
        let mut ids = std::collections::BTreeSet::new();
        for (submission, program) in class.programs {
            // A second submission under one number must not take the first one's row.
            let id = moodle_name(&submission).map(|(_, id)| id).filter(|&id| ids.insert(id));
            let source = program.as_ref().ok().and_then(Program::source);
            let index = self.index_of(&submission, id).unwrap_or_else(|| {
                self.students.push(Arc::new(Student {
                    submission: submission.clone(),
                    id,
                    program: source.cloned().map(Arc::new),
                    findings: unmarked.clone(),
                    notes: TeacherNotes::default(),
                }));
                self.students.len() - 1
            });
            let row = &self.students[index];
            if source.is_none() || row.program.as_deref() != source || row.findings.is_pending() {
                handed.push(Handed { submission, id, program, ways: row.notes.ways.clone() });
            }
        }
        handed
    }

    /// Lists the programs of the students that are `chosen`, to be marked again.
    pub fn work_of(&self, is_chosen: impl Fn(&Student) -> bool) -> Vec<Handed> {
        self.students
            .iter()
            .filter(|row| is_chosen(row))
            .filter_map(|row| Handed::of(row))
            .collect()
    }

    /// Takes in a result, and keeps the teacher's notes. Neither a submission without a program nor a
    /// fault of this machine wipes out what is known of a program. Its cause is returned instead.
    pub fn record(&mut self, marked: &Marked) -> Option<Message> {
        let index = self.index_of(&marked.submission, marked.id)?;
        let row = Arc::make_mut(&mut self.students[index]);
        let is_same_work = row.program == marked.program;
        let is_no_news = marked.findings.reason == Some(Reason::Machine)
            && (is_same_work || marked.program.is_none())
            && !row.findings.is_pending();
        if is_no_news || row.program.is_some() && marked.program.is_none() {
            let name = row.shown_name(false);
            return Some(msg!("class-result-kept", name, cause = marked.cause.clone()?));
        }
        row.notes.is_mark_outdated |= row.notes.mark.is_some() && !is_same_work;
        row.submission = marked.submission.clone();
        row.program = marked.program.clone();
        row.findings = marked.findings.clone();
        self.date = clock::today();
        None
    }

    /// Gives what the teacher has decided about the student at `index`.
    pub fn notes_mut(&mut self, index: usize) -> &mut TeacherNotes {
        &mut Arc::make_mut(&mut self.students[index]).notes
    }

    /// Changes the exercise. The teacher's marks follow the top mark. If the tests change, then the
    /// programs count as not marked yet.
    pub fn set_assignment(&mut self, new: Assignment) {
        let old = std::mem::replace(&mut self.assignment, new.into());
        let new = &self.assignment;
        let specs =
            |one: &Assignment| Vec::from_iter(one.parts.iter().map(|part| part.spec.clone()));
        let has_other_tests = specs(&old) != specs(new) || old.limits != new.limits;
        let unmarked = Arc::new(Findings::unmarked());
        for row in self.students.iter_mut().map(Arc::make_mut) {
            let factor = new.scheme.top_mark / old.scheme.top_mark;
            row.notes.mark = row.notes.mark.map(|mark| rounded(mark * factor));
            if has_other_tests && row.program.is_some() {
                row.findings = unmarked.clone();
            }
        }
    }

    pub fn has_teacher_notes(&self) -> bool {
        self.students.iter().any(|row| row.notes != TeacherNotes::default())
    }

    /// Lists the students in the order in which `language` sorts their names.
    pub fn rows(&self, language: Language) -> Vec<Row<'_>> {
        let mut namesakes = BTreeMap::<&str, usize>::new();
        for student in &self.students {
            *namesakes.entry(student.name()).or_default() += 1;
        }
        let mut rows = Vec::new();
        for (index, student) in self.students.iter().enumerate() {
            let name = student.shown_name(namesakes[student.name()] > 1);
            rows.push(Row { index, name, student });
        }
        rows.sort_by_key(|row| (row.student.id, &row.student.submission));
        let locale = language.code().parse().unwrap_or(icu_locale_core::Locale::UNKNOWN);
        match Collator::try_new(locale.into(), Default::default()) {
            Ok(order) => {
                rows.sort_by(|one, other| order.compare(one.student.name(), other.student.name()))
            }
            Err(error) => log::warn!("names are not sorted: {error}"),
        }
        rows
    }

    /// Names the students whose marks the teacher should check before they are sent.
    pub fn doubts(&self, language: Language) -> Option<Message> {
        let mut rows = self.rows(language);
        rows.retain(|row| row.student.doubt(&self.assignment.scheme).is_some());
        let names = Vec::from_iter(rows.into_iter().map(|row| row.name));
        (!names.is_empty()).then(|| msg!("class-doubts", names = Value::joined(names, "; ")))
    }

    /// Returns a message such as "submissions accepted: 41 of 60".
    pub fn tally(&self) -> Message {
        let count =
            |verdict| self.students.iter().filter(|row| row.findings.verdict == verdict).count();
        let submissions = self.students.len();
        let tally = msg!("class-tally", accepted = count(Verdict::Accepted), submissions);
        match count(Verdict::NotJudged) {
            0 => tally,
            count => msg!("class-tally-not-judged", tally, count),
        }
    }

    /// Says when the class was marked, and on which tests.
    pub fn provenance(&self) -> Message {
        msg!("class-provenance", date = &self.date, seed = self.assignment.seed().to_string())
    }
}
