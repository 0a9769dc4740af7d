use std::sync::Mutex;

use super::*;
use crate::course::TypedWay;
use crate::judge::{Part, SourceFile, SourceProgram};
use crate::support::progress::Progress;
use crate::test_support::{RIGHT_PROGRAM, wrong_program};

/// Makes a class in which each student has handed in one Rust source, or nothing if that is empty.
pub fn class_of(work: &[(&str, &str)]) -> Class {
    let program = |source: &str| {
        let files = (!source.is_empty())
            .then(|| SourceFile { path: "main.rs".into(), bytes: source.into() });
        Program::found(SourceProgram::among(Vec::from_iter(files), &[])).map_err(Message::from)
    };
    let programs = work.iter().map(|&(name, source)| (name.to_owned(), program(source))).collect();
    Class { name: "lab.zip".into(), programs, remarks: Vec::new() }
}

fn mark_all(book: &mut Gradebook, handed: &[Handed]) {
    let progress = Progress::default();
    let assignment = book.assignment.clone();
    let judge = assignment.judge(&progress).unwrap();
    let book = Mutex::new(book);
    mark(handed, (&assignment, &judge), 2, &progress, |marked| {
        assert_eq!(book.lock().unwrap().record(&marked), None);
    })
    .unwrap();
}

/// Returns the ecosystem with few tests, and no hurry.
pub fn short_exercise() -> Assignment {
    let mut assignment = Assignment::of_parts(vec![Part::default()]);
    assignment.parts[0].spec.count = 4;
    assignment.limits.time = std::time::Duration::from_secs(60);
    assignment
}

pub fn marked(assignment: Assignment, work: &[(&str, &str)]) -> Gradebook {
    let mut book = Gradebook::new("<i>lab".into(), assignment);
    let handed = book.enrol(class_of(work));
    mark_all(&mut book, &handed);
    book
}

/// Makes a class without running anything, in which the teacher has given these marks.
pub fn with_marks(marks: &[(&str, Option<f64>)]) -> Gradebook {
    let mut book = Gradebook::new("lab".into(), short_exercise());
    book.enrol(class_of(&Vec::from_iter(marks.iter().map(|&(name, _)| (name, "fn main() {}")))));
    for (index, &(_, mark)) in marks.iter().enumerate() {
        book.notes_mut(index).mark = mark;
    }
    book
}

fn marks(book: &Gradebook) -> Vec<Option<f64>> {
    book.students.iter().map(|row| row.mark(&book.assignment.scheme)).collect()
}

fn written(book: &Gradebook) -> String {
    let mut bytes = Vec::new();
    book.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn read(text: &str) -> crate::error::Result<Gradebook> {
    Gradebook::read("class.marks", text.as_bytes(), &Progress::default())
}

#[test]
fn late_work_replaces_a_program_and_keeps_the_teachers_notes_and_all_is_stored() {
    let wrong = wrong_program();
    let work = [
        ("Pons_1_assignsubmission_file_", &*wrong),
        ("Roca_2_assignsubmission_file", RIGHT_PROGRAM),
        ("Zea_3_assignsubmission_file", ""),
    ];
    let mut book = marked(short_exercise(), &work);
    assert_eq!(marks(&book), [Some(8.42), Some(10.0), None]);
    let ways = [(0, TypedWay { menu: "{board}".into(), ..TypedWay::default() })].into();
    *book.notes_mut(0) =
        TeacherNotes { mark: Some(6.0), comment: "é\n\"".into(), ways, ..Default::default() };
    Arc::make_mut(Arc::make_mut(&mut book.students[1]).program.as_mut().unwrap()).data =
        vec![SourceFile { path: "a/b.txt".into(), bytes: vec![0xf1, 0] }];
    assert_eq!(read(&written(&book)).unwrap(), book);

    let late = [("Pons Vila_1_assignsubmission_file", RIGHT_PROGRAM), ("new.rs", RIGHT_PROGRAM)];
    let handed = book.enrol(class_of(&late));
    assert_eq!(book.students[0].findings.verdict, Verdict::Wrong, "a cancel must find the old row");
    assert!(book.students[3].findings.is_unmarked());
    mark_all(&mut book, &handed);
    assert_eq!(marks(&book), [Some(6.0), Some(10.0), None, Some(10.0)]);
    let pons = &book.students[0];
    assert_eq!((pons.name(), pons.findings.verdict), ("Pons Vila", Verdict::Accepted));
    assert!(pons.notes.is_mark_outdated && pons.notes.comment == "é\n\"");
    assert!(book.enrol(class_of(&late)).is_empty(), "work that has not changed is not run again");
}

#[test]
fn neither_a_fault_of_the_machine_nor_a_missing_program_wipes_out_a_result() {
    let mut book = marked(short_exercise(), &[("a.rs", "not Rust")]);
    let mut handed = book.work_of(|_| true);
    handed[0].program = Err(Message::verbatim("no compiler"));
    handed.extend(book.enrol(class_of(&[("a.rs", "")])));
    let before = book.clone();
    let progress = Progress::default();
    let judge = before.assignment.judge(&progress).unwrap();
    let results = Mutex::new(Vec::new());
    mark(&handed, (&before.assignment, &judge), 1, &progress, |one| {
        results.lock().unwrap().push(one)
    })
    .unwrap();
    let results = results.into_inner().unwrap();
    let kept = Vec::from_iter(results.iter().map(|one| book.record(one).unwrap().to_string()));
    assert_eq!((kept.len(), &*kept[0]), (2, "a.rs keeps the earlier result, because no compiler"));
    assert_eq!((marks(&book), book), (vec![Some(0.0)], before));
}

#[test]
fn a_program_that_runs_and_lacks_many_skills_needs_a_look_until_it_has_the_teachers_mark() {
    let wrong = wrong_program();
    let work = [("idle.rs", "fn main() {}"), ("unbuilt.rs", "not Rust"), ("wrong.rs", &wrong)];
    let mut book = marked(short_exercise(), &work);
    assert!(book.doubts(Language::English).unwrap().to_string().ends_with("work: idle.rs"));
    book.notes_mut(0).mark = Some(0.0);
    assert_eq!(book.doubts(Language::English), None);
}

#[test]
fn other_weights_keep_the_results_and_other_tests_do_not() {
    let mut book = marked(short_exercise(), &[("a.rs", "not Rust"), ("b.rs", "")]);
    book.notes_mut(1).mark = Some(7.5);
    let mut assignment = short_exercise();
    assignment.scheme.top_mark = 100.0;
    book.set_assignment(assignment.clone());
    assert_eq!(marks(&book), [Some(0.0), Some(75.0)]);
    book.set_assignment(assignment.with_seed(2));
    assert_eq!(marks(&book), [None, Some(75.0)]);
}

#[test]
fn names_sort_as_the_language_sorts_them_and_namesakes_get_their_numbers() {
    let names = ["Pons", "Muñoz", "Òdena", "de la Cruz", "Munuera", "Álvarez", "Pons", "Díaz"];
    let names = Vec::from_iter(
        (1..).zip(names).map(|(id, name)| format!("{name}_{id}_assignsubmission_file")),
    );
    let book = with_marks(&Vec::from_iter(names.iter().map(|name| (name.as_str(), None))));
    let sorted =
        |language| Vec::from_iter(book.rows(language).into_iter().map(|row| row.name)).join(", ");
    assert_eq!(
        sorted(Language::Spanish),
        "Álvarez, de la Cruz, Díaz, Munuera, Muñoz, Òdena, Pons 1, Pons 7"
    );
    assert!(sorted(Language::Catalan).contains("Muñoz, Munuera"));
}

#[test]
fn two_submissions_under_one_number_keep_a_row_each() {
    let book =
        with_marks(&[("A_1_assignsubmission_file", None), ("A_1_assignsubmission_file_", None)]);
    assert_eq!(Vec::from_iter(book.students.iter().map(|row| row.id)), [Some(1), None]);
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_its_line() {
    let text = written(&with_marks(&[("a", Some(5.0)), ("b", None)]));
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let faults = [
        (text.replace(r#"class":1"#, r#"class":2"#), "line 1: this file has version 2"),
        (
            text.replace("exercise = 1", "exercise = 7"),
            "line 1: exercise, line 3: this file has version 7",
        ),
        (text[..text.len() - 40].into(), "line 3: the class's file is cut short"),
        (lines[..2].concat(), "line 3: the class's file is cut short"),
        (lines[..2].concat() + lines[1], "line 3: this student is there twice"),
        (text.replace(r#""mark":5.0"#, r#""mark":50"#), "line 2: \"50\" is not a number"),
        (text.replace("main.rs", "../main.rs"), "line 2: \"../main.rs\""),
        ("3 3\n000".into(), "line 1: this cannot be read"),
    ];
    for (damaged, told) in faults {
        let refusal = read(&damaged).unwrap_err().to_string();
        assert!(refusal.contains("class.marks") && refusal.contains(told), "{refusal}");
    }
    assert!(read(&format!("\u{feff}{}\n", text.replace('\n', "\r\n"))).is_ok());
}
