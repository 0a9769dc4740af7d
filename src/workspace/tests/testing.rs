//! Testing a program and marking a class.

use std::fs;

use super::harness::{User, individual};
use crate::judge::{ExerciseSpec, MissingProtection, Verdict};
use crate::test_support::{RIGHT_PROGRAM, wrong_program};
use crate::words::Language;
use crate::workspace::{JudgeConfig, Review, Stage, Subject, TestRequest};

impl User {
    fn begin_testing(&mut self, subject: Subject, name: &str) {
        let terms = JudgeConfig {
            brief: ExerciseSpec { count: 12, ..ExerciseSpec::default() },
            ..JudgeConfig::default()
        };
        let path = self.path(name);
        self.request_test(TestRequest::Begin(subject, path, terms));
    }

    fn verdicts(&self) -> Vec<Verdict> {
        self.testing().unwrap().rows.values().map(|row| row.outcome.verdict()).collect()
    }

    fn until_verdicts(&mut self, verdicts: &[Verdict]) {
        self.until(|user| {
            user.verdicts() == verdicts && matches!(user.testing().unwrap().stage, Stage::Finished)
        });
    }
}

#[test]
fn each_save_is_tested_and_a_failing_board_that_was_drawn_on_is_kept() {
    let mut user = User::new();
    fs::write(user.path("main.rs"), wrong_program()).unwrap();
    user.begin_testing(Subject::Program, "main.rs");
    user.until_verdicts(&[Verdict::Wrong]);
    assert!(matches!(user.tab().review, Some(Review::Program(_))) && user.tabs().len() == 2);

    fs::write(user.path("main.rs"), "fn main() { panic!() }").unwrap();
    user.until_verdicts(&[Verdict::Crash]);
    assert_eq!((user.tabs().len(), user.tab().shown_world().size()), (2, (1, 1)));

    user.edit(individual(0, "mine", 3));
    fs::write(user.path("main.rs"), RIGHT_PROGRAM).unwrap();
    user.until_verdicts(&[Verdict::Accepted]);
    assert!(
        user.question().is_none() && user.tab().document.world().casella(0, 0).unwrap().e == "mine"
    );
}

#[test]
fn nothing_runs_unconfined_without_consent() {
    let mut user = User::new();
    user.gaps = || vec![MissingProtection::Files];
    fs::write(user.path("main.rs"), "not a program").unwrap();
    user.begin_testing(Subject::Program, "main.rs");
    user.request_test(TestRequest::Revise(JudgeConfig::default()));
    assert!(matches!(user.testing().unwrap().stage, Stage::NeedsConsent));
    user.request_test(TestRequest::Run);
    user.until_verdicts(&[Verdict::BuildError]);
}

#[test]
fn a_cancelled_marking_keeps_its_rows_and_its_report_says_so() {
    let mut user = User::new();
    user.gaps = Vec::new;
    fs::create_dir_all(user.path("class/a")).unwrap();
    fs::write(user.path("class/b.rs"), "fn main() { loop { std::thread::park() } }").unwrap();
    user.begin_testing(Subject::Class, "class");
    user.until(|user| !user.verdicts().is_empty());
    user.request_test(TestRequest::Cancel);
    user.until(|user| matches!(user.testing().unwrap().stage, Stage::Stopped(_)));
    assert_eq!(user.verdicts(), [Verdict::BuildError]);

    user.request_test(TestRequest::SaveReport(Language::English));
    let path = user.path("marks");
    user.give_path(path);
    user.settle();
    assert!(
        fs::read_to_string(user.path("marks.html"))
            .unwrap()
            .contains("some submissions are missing")
    );
}
