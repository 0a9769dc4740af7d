//! "Test my program" and "Mark a class".

use std::fs;

use super::*;
use crate::app::exercise::ExerciseKind;
use crate::test_support::{RIGHT_PROGRAM, wrong_program};
use crate::workspace::MarkingStage;

impl User {
    /// Answers a file dialog, which counts as no action, and waits for the tests.
    fn hand_in(&mut self, name: &str) {
        let actions = self.actions;
        self.choose_path(&self.path(name));
        if self.says("Run anyway") {
            self.click("Run anyway");
        }
        self.actions = actions;
        self.until(|app| {
            let run = app.workspace.marking.run();
            run.is_some_and(|run| matches!(run.stage, MarkingStage::Finished))
        });
    }

    fn marks(&self) -> Vec<String> {
        self.words().into_iter().filter(|words| words.contains("/100")).collect()
    }
}

#[test]
fn the_input_behind_a_wrong_answer_takes_two_actions() {
    let mut user = User::new();
    fs::write(user.path("main.rs"), wrong_program()).unwrap();
    user.menu(&["Run", "Test my program…"]);
    user.hand_in("main.rs");
    assert_eq!(user.actions, 2);
    for words in [
        "Wrong answer",
        "Right output",
        "The program's output",
        "Why: floor(",
        "neighbours of the same species",
    ] {
        user.sees(words);
    }
    user.click("Copy the input");
    let copied = user.clipboard.last();
    assert!(matches!(copied, Some(OutputCommand::CopyText(input)) if *input == user.board()));

    user.click("Explore this board");
    user.key(Key::Space);
    assert!(user.world().turn() == 1 && !user.says("Right output"));
    user.click("Show the failing board");
    assert!(user.says("Right output") && user.tab_names().len() == 2);
}

#[test]
fn a_classs_report_takes_four_actions_and_its_rows_sort_and_open() {
    let mut user = User::new();
    fs::create_dir_all(user.path("class/c")).unwrap();
    fs::write(user.path("class/a.rs"), RIGHT_PROGRAM).unwrap();
    fs::write(user.path("class/b.rs"), wrong_program()).unwrap();
    user.menu(&["Run", "Mark a class…", "Choose a folder…"]);
    user.hand_in("class");
    user.click("Save the report…");
    assert_eq!(user.actions, 4);
    user.choose_path(&user.path("marks.csv"));
    assert!(user.read("marks.csv").contains("\na.rs,accepted,100,100,,"));

    user.click("Passed");
    let rows = user.marks();
    assert_eq!(rows.iter().map(|row| &row[..1]).collect::<String>(), "cba");
    user.click(&rows[1]);
    assert!(user.says("The program's output") && user.tab_names()[1] == "b.rs");
    user.click(&rows[0]);
    assert!(user.says("there is no program") && user.tab_names().len() == 1);
}

#[test]
fn the_exercise_is_checked_as_it_is_typed_and_cancel_takes_it_back() {
    let mut user = User::new();
    user.menu(&["Run", "Mark a class…", "Life practical"]);
    assert!(user.app().store.settings.exercise.judge_config().unwrap().exercise.template.is_some());
    user.fill("Menu input", r"{file}\n{turn}");
    user.sees("\"{turn}\" is none of");
    assert!(user.app().workspace.prompts.path_request().is_none());
    user.click("Cancel");
    assert_eq!(user.app().store.settings.exercise.kind, ExerciseKind::Ecosystem);
}
