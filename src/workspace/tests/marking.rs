//! Testing a program.

use std::fs;

use super::harness::{WorkspaceUser, individual};
use crate::course::Assignment;
use crate::judge::{MissingProtection, Verdict};
use crate::test_support::{RIGHT_PROGRAM, wrong_program};
use crate::workspace::marking::Marking;
use crate::workspace::{MarkingRequest, MarkingStage, Review};

impl WorkspaceUser {
    fn begin_test(&mut self) {
        let mut assignment = Assignment::default();
        assignment.parts[0].spec.count = 12;
        let path = self.path("main.rs");
        self.request_marking(MarkingRequest::Begin(path, assignment));
    }

    fn until_verdict(&mut self, verdict: Verdict) {
        self.until(|user| {
            user.marking
                .run()
                .unwrap()
                .outcome()
                .is_some_and(|outcome| outcome.verdict() == verdict)
        });
    }
}

#[test]
fn each_save_is_tested_and_a_failing_board_that_was_drawn_on_is_kept() {
    let mut user = WorkspaceUser::new();
    fs::write(user.path("main.rs"), wrong_program()).unwrap();
    user.begin_test();
    user.until_verdict(Verdict::Wrong);
    assert!(matches!(user.tab().review, Some(Review::Program(_))) && user.tabs.all().len() == 2);

    fs::write(user.path("main.rs"), "fn main() { panic!() }").unwrap();
    user.until_verdict(Verdict::Crash);
    assert_eq!((user.tabs.all().len(), user.tab().shown_world().size()), (2, (1, 1)));

    user.edit(individual(0, "mine", 3));
    fs::write(user.path("main.rs"), RIGHT_PROGRAM).unwrap();
    user.until_verdict(Verdict::Accepted);
    assert!(user.prompts.question().is_none());
    assert_eq!(user.document().world().casella(0, 0).unwrap().e, "mine");
}

#[test]
fn nothing_runs_unconfined_without_consent() {
    let mut user = WorkspaceUser::new();
    user.marking = Marking::new(|| vec![MissingProtection::Files], &user.wake);
    fs::write(user.path("main.rs"), "not a program").unwrap();
    user.begin_test();
    user.request_marking(MarkingRequest::Revise(Assignment::default()));
    assert!(matches!(user.marking.run().unwrap().stage, MarkingStage::NeedsConsent));
    user.request_marking(MarkingRequest::Run);
    user.until_verdict(Verdict::BuildError);
}
