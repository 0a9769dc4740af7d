//! A class as a document: marking, undo, saving, closing and recovery.

use std::fs;

use super::harness::WorkspaceUser;
use crate::course::{Assignment, TeacherNotes};
use crate::judge::{MissingProtection, Verdict};
use crate::test_support::{RIGHT_PROGRAM, wrong_program};
use crate::workspace::marking::Marking;
use crate::workspace::{
    Answer, ClassRequest, CourseInput, Enrolment, MarkingScope, OpenClass, Request, SaveKind,
};

const ENDLESS: &str = "fn main() { loop { std::thread::park() } }";

impl WorkspaceUser {
    /// Begins to mark a class with these sources, of which an empty one stands for no program.
    fn with_class(work: &[(&str, &str)], missing: fn() -> Vec<MissingProtection>) -> Self {
        let mut user = Self::new();
        user.marking = Marking::new(missing, &user.wake);
        let mut assignment = Assignment::default();
        assignment.parts[0].spec.count = 4;
        assignment.limits.time = std::time::Duration::from_secs(600);
        user.hand_in("class", work, Enrolment::New(assignment.into()));
        user
    }

    fn hand_in(&mut self, folder: &str, work: &[(&str, &str)], enrolment: Enrolment) {
        for (student, source) in work {
            fs::create_dir_all(self.path(folder).join(student)).unwrap();
            let name = if source.is_empty() { "essay.pdf" } else { "main.rs" };
            fs::write(self.path(folder).join(student).join(name), source).unwrap();
        }
        let path = self.path(folder);
        self.files.read_for_course(CourseInput::Submissions(enrolment), path);
        self.until(|user| user.files.jobs().oldest().is_none() && user.tab().class.is_some());
    }

    fn class(&self) -> &OpenClass {
        self.tab().class.as_ref().unwrap()
    }

    fn until_marked(&mut self) {
        self.until(|user| user.class().run.is_none());
        self.settle();
    }

    fn marks(&self) -> Vec<Option<f64>> {
        let book = &self.class().book;
        book.students.iter().map(|row| row.mark(&book.assignment.scheme)).collect()
    }

    fn note(&mut self, index: usize, mark: Option<f64>, comment: &str) {
        let notes = TeacherNotes { mark, comment: comment.into(), ..TeacherNotes::default() };
        self.request(Request::Class(ClassRequest::SetNotes(index, notes)));
    }

    fn comment(&self, index: usize) -> &str {
        &self.class().book.students[index].notes.comment
    }
}

#[test]
fn a_class_is_saved_undone_recovered_and_reopened() {
    let mut user = WorkspaceUser::with_class(&[("a", &wrong_program()), ("b", "")], Vec::new);
    user.until_marked();
    assert_ne!(user.class().book.assignment.seed(), Assignment::default().seed());
    let id = user.tab().id;
    user.close_tab(id);
    user.reply(Answer::Save);
    assert_eq!(user.proposed_name(), Some("class.marks"));
    user.choose("lab");
    user.open_file("lab.marks");
    assert_eq!((user.marks(), user.is_marked()), (vec![Some(8.42), None], false));

    user.note(1, Some(5.0), "");
    for typed in ["s", "se", "see me"] {
        user.note(1, Some(5.0), typed);
    }
    user.undo();
    assert_eq!((user.marks()[1], user.comment(1)), (Some(5.0), ""));
    user.undo();
    assert_eq!((user.marks()[1], user.is_marked()), (None, false));
    user.redo();
    user.redo();

    let mut user = user.restart();
    assert_eq!((user.marks()[1], user.comment(1), user.is_marked()), (Some(5.0), "see me", true));
    user.save();
    assert!(
        user.read("lab.marks").contains("see me") && !user.read("lab.marks").contains("belongs_to")
    );
    let mut user = user.restart();
    assert_eq!((user.tab_names(), user.is_marked()), (vec!["lab.marks".into()], false));

    fs::write(user.path("lab.marks"), "changed by another").unwrap();
    user.act(Request::Save(SaveKind::InPlace));
    assert_eq!(user.answers(), [Answer::SaveAs, Answer::Overwrite, Answer::Cancel]);
}

#[test]
fn cancelling_and_marking_again_lose_no_row_and_no_note() {
    let mut user = WorkspaceUser::with_class(&[("a", &wrong_program()), ("b", ENDLESS)], Vec::new);
    user.note(1, Some(2.0), "slow");
    user.until(|user| user.marks()[0].is_some());
    user.request(Request::Class(ClassRequest::StopMarking));
    user.until_marked();
    assert_eq!(user.marks(), [Some(8.42), Some(2.0)]);
    assert!(user.class().book.students[1].findings.is_unmarked());

    user.request(Request::Class(ClassRequest::MarkAgain(MarkingScope::Everyone)));
    user.request(Request::Class(ClassRequest::StopMarking));
    user.until_marked();
    assert_eq!((user.marks(), user.comment(1)), (vec![Some(8.42), Some(2.0)], "slow"));

    let late = Enrolment::Into(user.tab().id);
    user.hand_in("late", &[("a", RIGHT_PROGRAM), ("c", RIGHT_PROGRAM)], late);
    user.until_marked();
    assert_eq!(user.marks(), [Some(10.0), Some(2.0), Some(10.0)]);
    user.undo();
    assert_eq!(user.marks(), [Some(8.42), Some(2.0)]);
}

#[test]
fn no_class_runs_unconfined_without_consent() {
    let mut user =
        WorkspaceUser::with_class(&[("a", "not Rust")], || vec![MissingProtection::Files]);
    assert!(user.class().run.as_ref().unwrap().progress().is_none());
    user.request(Request::Class(ClassRequest::Consent));
    user.until_marked();
    assert_eq!(user.class().book.students[0].findings.verdict, Verdict::BuildError);
}
