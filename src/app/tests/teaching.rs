//! The Teach menu.

use std::fs;

use super::marking::ECOSYSTEM;
use super::*;
use crate::course::Assignment;
use crate::test_support::{RIGHT_PROGRAM, wrong_program};

const SHEET: &str = "Identifier,Name,Status,Grade,Maximum,Date,Comments\n\
    Participant 1,Zea,Due,,100.00,-,\nParticipant 2,Òdena,Sent,,100.00,-,\n\
    Participant 3,Pons,Sent,,100.00,-,\n";

impl User {
    /// Answers a file dialog, which counts as no action.
    fn pick(&mut self, name: &str) {
        let actions = self.actions;
        self.choose_path(&self.path(name));
        self.actions = actions;
    }

    /// Marks a class of a student without a program, a wrong program and a right one.
    fn mark_a_class(&mut self) {
        let work = [
            ("Zea_1", "a.pdf", ""),
            ("Òdena_2", "a.rs", &wrong_program()),
            ("Pons_3", "a.rs", RIGHT_PROGRAM),
        ];
        for (student, file, text) in work {
            let folder = self.path(&format!("class/{student}_assignsubmission_file"));
            fs::create_dir_all(&folder).unwrap();
            fs::write(folder.join(file), text).unwrap();
        }
        self.menu(&["Teach", "Mark a class…", "Ecosystem", "Choose a folder…"]);
        self.pick("class");
        if self.says("Run anyway") {
            self.click("Run anyway");
            self.actions -= 1;
        }
        self.until_marked();
    }

    fn until_marked(&mut self) {
        self.until(|app| {
            app.workspace.tabs.current().class.as_ref().is_some_and(|class| class.run.is_none())
        });
    }

    fn students(&self) -> Vec<String> {
        self.words()
            .into_iter()
            .filter(|words| words.contains("/100, ") || words.contains(", –,"))
            .collect()
    }

    fn initials(&self) -> String {
        self.students().iter().filter_map(|row| row.chars().next()).collect()
    }
}

#[test]
fn from_submissions_to_the_worksheet_and_the_feedback_takes_seven_actions() {
    let mut user = User::new();
    fs::write(user.path("sheet.csv"), SHEET).unwrap();
    user.mark_a_class();
    user.click("Fill in Moodle's worksheet…");
    user.pick("sheet.csv");
    user.pick("filled");
    user.sees("Zea (Participant 1)");
    user.menu(&["Close", "Save the feedback…"]);
    user.pick("feedback");
    assert_eq!(user.actions, 7);
    assert!(
        user.read("filled.csv").contains("Òdena,Sent,84.20,") && user.path("feedback.zip").exists()
    );
}

#[test]
fn a_row_shows_its_source_and_its_board_and_takes_a_mark_and_another_way_in() {
    let mut user = User::new();
    user.mark_a_class();
    assert_eq!(user.initials(), "ZÒP");
    user.menu(&["Mark", "Mark"]);
    assert_eq!(user.initials(), "ZPÒ");
    user.click(&user.students()[2]);
    for words in
        ["fn turn(species", "Right board, turn 1", "neighbours of the same species", "0 / 1.58"]
    {
        user.sees(words);
    }
    // A mark counts without Enter, so Save cannot miss it. A slip takes it back.
    user.click_on(Role::TextInput, "Your mark");
    user.send(Event::Text("1".into()));
    user.sees("Mark: 1 out of 10");
    user.send(Event::Text("1".into()));
    user.sees("is not a number from 0 to 10");
    user.sees("Mark: 8.42 out of 10");
    user.fill("Your mark", "9,5");
    user.sees("Mark: 9.5 out of 10");

    user.click("Another way in…");
    user.fill("File that it reads", "input.txt");
    user.until_marked();
    user.sees("Òdena, Wrong answer, 0/100, 9.5");
    user.click("Explore this board");
    assert_eq!(user.tab_names(), ["class", "Òdena"]);
}

#[test]
fn thirty_papers_and_their_key_take_three_actions() {
    let mut user = User::with_file(ECOSYSTEM);
    user.actions = 0;
    user.menu(&["Teach", "Make an exam…", "Save papers and key…"]);
    user.pick("exam");
    user.pick("key");
    assert_eq!(user.actions, 3);
    let pdf = |name| String::from_utf8_lossy(&fs::read(user.path(name)).unwrap()).into_owned();
    assert!(pdf("exam.pdf").contains("/Count 30") && pdf("key.pdf").starts_with("%PDF"));
}

#[test]
fn an_exercise_that_is_opened_and_saved_is_the_same_and_gives_tests_and_a_statement() {
    let mut user = User::new();
    let text = "vivarium_exercise = 1\ntitle = 'Lab'\ntop_mark = 20\nweights.edges = 0\n\
        [[part]]\nname = 'All'\ncount = 2\nturns = 3\nbare = true\nsample = \"2 3\\n.X.\\nXX.\\n\"\n\
        [[part]]\ncount = 1\ninput = '{rows} {columns}\\n{cells}'\nrule = 'B36/S23'\nedges = 'wrap'\n";
    fs::write(user.path("lab.toml"), text).unwrap();
    user.menu(&["Teach", "Open an exercise…"]);
    user.pick("lab.toml");
    user.click("Save as a file…");
    user.pick("copy");
    let [original, copy] =
        ["lab.toml", "copy.toml"].map(|name| Assignment::open(&user.path(name)).unwrap());
    assert_eq!(original, copy);

    fs::create_dir(user.path("tests")).unwrap();
    user.menu(&["Teach", "Write tests for a judge…", "Choose a folder…"]);
    user.pick("");
    assert_eq!(user.read("tests-2/part1-sample.inp"), "2 3\n.X.\nXX.\n");
    user.menu(&["Close", "Teach", "Write the statement…", "Save…"]);
    user.pick("statement");
    assert!(fs::read(user.path("statement.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_saved_class_proposes_its_own_exercise_and_keeps_its_seed_secret() {
    let mut user = User::new();
    user.open_as("class.marks", include_str!("../../../tests/stored/0.4/ecosystem.marks"));
    user.until(|app| app.workspace.tabs.current().class.is_some());
    let of_class = user.tab().class.as_ref().unwrap().book.assignment.clone();
    user.menu(&["Teach", "Set the exercise…", "Save as a file…"]);
    user.pick("lab");
    let handed_out = Assignment::open(&user.path("lab.toml")).unwrap();
    assert_ne!(handed_out.seed(), of_class.seed());
    assert_eq!(handed_out.with_seed(of_class.seed()), *of_class);
}
