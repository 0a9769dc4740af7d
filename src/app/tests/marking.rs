//! "Test my program", and the form of its exercise.

use std::fs;

use super::*;
use crate::app::exercise::ExerciseKind;
use crate::test_support::wrong_program;

pub const ECOSYSTEM: &str = "1 2\ngos 4 gat 8\n";

impl User {
    /// Answers a file dialog, which counts as no action, and waits for the tests.
    fn hand_in(&mut self, name: &str) {
        let actions = self.actions;
        self.choose_path(&self.path(name));
        if self.says("Run anyway") {
            self.click("Run anyway");
        }
        self.actions = actions;
        self.until(|app| app.workspace.marking.run().is_some_and(|run| run.outcome().is_some()));
    }
}

#[test]
fn the_input_behind_a_wrong_answer_takes_two_actions() {
    let mut user = User::with_file(ECOSYSTEM);
    user.actions = 0;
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
fn steps_are_picked_from_a_list_and_checked_as_they_are_typed_and_cancel_takes_them_back() {
    let mut user = User::with_file(ECOSYSTEM);
    user.menu(&["Teach", "Set the exercise…", "Life practical"]);
    user.sees("Typed: 3 · the file's name · 2 · the turns");
    user.click("How the program reads and writes");
    for step in (4..=9).rev() {
        user.click(&format!("Remove step {step}"));
    }
    user.click("Move step 2 up");
    user.click_on(Role::ComboBox, "Add a step");
    user.click("The turns");
    user.click("OK");
    let confirmed = user.app().store.settings.exercise.clone();
    assert_eq!(confirmed.first_part.way.menu, r"{file}\n3\n2\n{turns}\n");
    user.menu(&["Teach", "Mark a class…", "How the program reads and writes"]);
    user.fill("Text of step 3", "{turn}");
    user.sees("\"{turn}\" is none of");
    assert!(user.app().workspace.prompts.path_request().is_none());
    user.menu(&["Ecosystem", "Cancel"]);
    assert_eq!(user.app().store.settings.exercise, confirmed);
}

#[test]
fn a_life_tab_proposes_the_life_exercise_until_another_is_chosen() {
    let mut user = User::new();
    fs::write(user.path("main.rs"), r#"fn main() { println!("to do") }"#).unwrap();
    user.menu(&["Run", "Test my program…"]);
    user.hand_in("main.rs");
    for words in ["Not judged", "No board could be read", "to do"] {
        user.sees(words);
    }
    user.menu(&["Change the exercise…", "Ecosystem", "OK"]);
    user.menu(&["Run", "Test my program…"]);
    assert_eq!(user.app().store.settings.exercise.first_part.kind, ExerciseKind::Ecosystem);
}
