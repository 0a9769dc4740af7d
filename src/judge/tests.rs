//! Shrinking against failures that need no process, and whole tests with the Rust compiler.

use std::time::Duration;

use super::exercise::{DraftBoard, DraftCell, InputDraft, TestInput};
use super::sandbox::ScratchFolder;
use super::shrink::{Attempt, MAX_RUNS, shrink};
use super::*;
use crate::check::Mistake;
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::test_support::{RIGHT_PROGRAM, wrong_program};
use crate::words::Language;

/// Returns the ecosystem exercise, with `count` inputs.
pub fn with_count(count: u64) -> ExerciseSpec {
    ExerciseSpec { count, ..ExerciseSpec::default() }
}

/// Shrinks the largest input that fails.
fn shrunk(spec: ExerciseSpec, fails: impl Fn(&TestInput) -> bool) -> TestInput {
    let exercise = Exercise::new(&spec, &Progress::default()).unwrap();
    let failing = exercise.inputs(&Progress::default()).unwrap().into_iter().filter(&fails);
    let mut runs = 0;
    let largest = failing.max_by_key(|input| input.draft.cell_count()).unwrap();
    let smallest = shrink(&exercise, largest, |candidate| {
        runs += 1;
        assert!(exercise.legal_input(candidate.draft.clone()).is_some());
        Ok(if fails(candidate) { Attempt::Fails } else { Attempt::Passes })
    });
    assert!(runs <= MAX_RUNS);
    smallest.unwrap()
}

fn cells(input: &TestInput) -> impl Iterator<Item = &DraftCell> {
    input.draft.cases.iter().flat_map(|case| &case.cells)
}

#[test]
fn an_ecosystem_shrinks_to_just_what_makes_it_fail() {
    let smallest = |fails: fn(&TestInput) -> bool| shrunk(with_count(40), fails).text;
    assert_eq!(smallest(|input| cells(input).any(|cell| cell.value >= 7)), "1 1\na 7\n");
    assert_eq!(smallest(|input| input.worlds.len() > 1), "1 1\na 0\n\n1 1\na 0\n");
    assert_eq!(smallest(|input| input.draft.cases[0].height() > 2), "3 1\na 0\na 0\na 0\n");
    assert_eq!(smallest(|input| cells(input).any(|cell| cell.species == "Gos")), "1 1\nGos 0\n");
}

#[test]
fn the_practical_shrinks_to_a_square_of_four_one_turn_and_conways_rule() {
    let way = Way { typed: Template::parse(PRACTICAL_MENU).ok(), ..Way::default() };
    let spec = ExerciseSpec { like: SampleSource::Practical, way, ..with_count(20) };
    let smallest = shrunk(spec, |input| input.worlds[0].population() >= Some(2));
    assert_eq!((smallest.worlds[0].size(), smallest.worlds[0].population()), ((4, 4), Some(2)));
    assert_eq!((smallest.draft.turns, smallest.draft.rule), (Some(1), Rule::CONWAY));
}

#[test]
fn a_cell_that_would_outgrow_its_column_is_not_legal() {
    let exercise = Exercise::new(&ExerciseSpec::default(), &Progress::default()).unwrap();
    let is_legal = |cells: [(&str, u32); 2]| {
        let grid = DraftBoard::from_fn(2, 1, |x, _| DraftCell {
            species: cells[x].0.into(),
            value: cells[x].1,
        });
        exercise
            .legal_input(InputDraft {
                cases: vec![grid],
                rule: Rule::CONWAY,
                turns: None,
                tenths_alive: None,
            })
            .is_some()
    };
    assert!(is_legal([("formigas", 0), ("a", 19)]));
    assert!(!is_legal([("formigas", 0), ("a", 20)]) && !is_legal([("lleó", 0), ("a", 1)]));
}

pub fn tested(source: &str, spec: ExerciseSpec, limits: Limits) -> TestOutcome {
    tested_by(&judge_of(&[spec], limits), source, false)
}

pub fn tested_by(judge: &Judge, source: &str, tries_skills: bool) -> TestOutcome {
    let folder = ScratchFolder::new().unwrap();
    let progress = Progress::default();
    folder.put("-my solution.rs".as_ref(), source.as_bytes()).unwrap();
    let program = Program::at(&folder.path().join("-my solution.rs"), &progress).unwrap();
    let options =
        RunOptions { jobs: 2, tries_skills, progress: &progress, on_progress: &|_, _| () };
    judge.test(&program, options).unwrap().0
}

pub fn judge_of(specs: &[ExerciseSpec], limits: Limits) -> Judge {
    let progress = Progress::default();
    let part = |spec| (Part::default().title(), Exercise::new(spec, &progress).unwrap());
    Judge::new(specs.iter().map(part).collect(), limits, &progress).unwrap()
}

fn outcome_of(source: &str) -> TestOutcome {
    tested(source, with_count(24), Limits { time: Duration::from_secs(60), ..Limits::default() })
}

#[test]
fn a_mistake_is_found_shrunk_and_named() {
    let outcome = outcome_of(&wrong_program());
    assert_eq!(outcome.verdict(), Verdict::Wrong);
    assert_eq!(outcome.mistake(), Some(Mistake::SameSpecies));
    assert!(outcome.failure().unwrap().input.draft.cell_count() <= 4);
    assert!((1..24).contains(&outcome.passed));
    let report = report::program_text(&outcome, Language::English);
    for part in ["Why: floor(", "same species", "\n  > "] {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn every_other_verdict() {
    let fails_on_columns = RIGHT_PROGRAM
        .replace("let mut before", "assert!(columns > 1 || rows == 1); let mut before");
    let crash = outcome_of(&fails_on_columns);
    assert_eq!(crash.failure().unwrap().input.text, "2 1\na 0\na 0\n");
    let said = crash.explanation(Language::English);
    assert_eq!(crash.verdict(), Verdict::Crash);
    assert!(said.contains("status 101") && said.contains("assertion failed"), "{said}");

    let verdicts = [
        (format!("\u{feff}{}", RIGHT_PROGRAM.replace('\n', "\r\n")), Verdict::Accepted),
        (RIGHT_PROGRAM.replace("repeat(40)", "repeat(39)"), Verdict::Layout),
        (wrong_program().replace("repeat(40)", "repeat(39)"), Verdict::Wrong),
        ("fn main() { loop { println!(\"{:9999}\", 1) } }".into(), Verdict::OutputLimit),
        ("fn main() { nothing }".into(), Verdict::BuildError),
    ];
    for (source, verdict) in verdicts {
        assert_eq!(outcome_of(&source).verdict(), verdict, "{source}");
    }
}

#[test]
fn a_program_that_never_ends_is_not_given_every_input() {
    let limits = Limits { time: Duration::from_millis(50), ..Limits::default() };
    let outcome =
        tested("fn main() { loop { std::thread::park() } }", ExerciseSpec::default(), limits);
    assert_eq!(outcome.verdict(), Verdict::Timeout);
    assert_eq!((outcome.tests_run, outcome.passed, outcome.tests), (3, 0, 100));
}

#[test]
fn a_bare_ecosystem_has_no_asterisks() {
    let bare = RIGHT_PROGRAM
        .replace("println!();", "")
        .replace(
            "while lives != before {",
            "while lives != before { if std::mem::replace(&mut any, true) { println!() }",
        )
        .replace("let mut words", "let mut any = false; let mut words")
        .replace("println!(\"{}\", \"*\".repeat(40));", "");
    let spec = ExerciseSpec { bare: true, ..with_count(12) };
    let verdict = |source| tested(source, spec.clone(), Limits::default()).verdict();
    assert_eq!(verdict(&bare), Verdict::Accepted);
    assert_ne!(verdict(RIGHT_PROGRAM), Verdict::Accepted);
}

#[test]
fn memory_counts_when_it_is_used_and_a_limit_is_named() {
    let said = |start: &str| {
        let source = RIGHT_PROGRAM.replace("fn main() {", &format!("fn main() {{ {start};"));
        let limits = Limits { time: Duration::from_secs(60), mebibytes: 100 };
        tested(&source, with_count(1), limits).explanation(Language::English)
    };
    let recursion = "fn dive() -> u8 { std::hint::black_box([dive(); 99])[0] } dive()";
    assert!(said(recursion).contains("stack overflow"));
    assert!(said("std::hint::black_box(vec![1u8; 1 << 45])").contains("limit of 100 MiB"));
    // macOS measures no memory, and Windows counts what is reserved.
    if cfg!(target_os = "linux") {
        assert!(said("std::hint::black_box(vec![0u8; 1 << 30])").starts_with("Accepted"));
        assert!(said("std::hint::black_box(vec![1u8; 1 << 30])").contains("limit of 100 MiB"));
    }
}

#[test]
fn what_the_judge_would_refuse_is_wrong_layout() {
    let end = r#"println!("{}", "*".repeat(40));"#;
    let cases = [
        ("fn main() {", r#"fn main() { print!("\u{feff}");"#, "U+FEFF"),
        (end, r#"print!("{}", "*".repeat(40));"#, "no line break"),
    ];
    for (old, new, cause) in cases {
        let outcome = tested(&RIGHT_PROGRAM.replace(old, new), with_count(2), Limits::default());
        assert_eq!(outcome.verdict(), Verdict::Layout);
        assert!(outcome.explanation(Language::English).contains(cause));
    }
}

#[test]
fn a_fault_of_ours_or_of_the_machine_fails_no_program() {
    let progress = Progress::default();
    let judge = judge_of(&[with_count(1)], Limits::default());
    let folder = ScratchFolder::new().unwrap();
    folder.put("main.rs".as_ref(), RIGHT_PROGRAM.as_bytes()).unwrap();
    let right = Program::at(&folder.path().join("main.rs"), &progress).unwrap();
    let vanished = Program::Executable(folder.path().join("absent"), None);
    for program in [right, vanished] {
        let options = RunOptions {
            jobs: 1,
            tries_skills: false,
            progress: &progress,
            on_progress: &|_, _| panic!("ours"),
        };
        let (outcome, _) = judge.test(&program, options).unwrap();
        assert_eq!(outcome.not_judged().map(|why| why.reason), Some(Reason::Machine));
    }
}
