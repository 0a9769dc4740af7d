//! An ecosystem's rules, regions and comparisons, through the built program.

use std::process::Command;

use serde_json::{Value, json};

const PAIR: &str = "1 2\na 0 b 9\n";
const CHEQUER: &str = "2 2\na 0 b 1\nb 1 a 0\n";

/// A folder in which `in.txt` holds a board.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(board: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("in.txt", board);
        folder
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    /// Returns the exit status, the standard output and the standard error.
    fn call(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
        let done = command.args(arguments.split(' ')).current_dir(self.0.path()).output().unwrap();
        let [output, errors] = [done.stdout, done.stderr].map(|it| String::from_utf8(it).unwrap());
        (done.status.code().unwrap(), output, errors)
    }

    fn out(&self, arguments: &str) -> String {
        let (status, output, errors) = self.call(arguments);
        assert_eq!(status, 0, "{arguments}: {errors}");
        output
    }

    fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.call(arguments).1).unwrap()
    }
}

#[test]
fn a_project_has_a_new_version_only_if_it_needs_one() {
    let folder = Folder::with(PAIR);
    assert_eq!(folder.json("convert in.txt --rule judge --to project")["version"], 1);
    assert_eq!(folder.json("convert in.txt --edges wrap")["version"], 2);
    folder.out("convert in.txt --rule up,diagonals --edges wrap -o variant.vivarium");
    let info = folder.json("info variant.vivarium --turns 1 --json");
    assert_eq!([&info["rule"], &info["edges"]], ["diagonals,up", "wrap"]);
    assert_eq!(info["total_life"], 8 + 2);
    assert!(
        folder.call("convert variant.vivarium -o plain.txt").2.contains("do not keep the rule")
    );
}

#[test]
fn a_wrong_word_or_the_other_models_rule_is_refused_by_name() {
    let folder = Folder::with(PAIR);
    folder.write("life.txt", "2 2\n11\n11\n");
    for (arguments, named) in [
        ("run in.txt --rule diagonal", "diagonal"),
        ("run in.txt --rule diagonals,neerest", "neerest"),
        ("run in.txt --rule nearest,up", "nearest and up"),
        ("run in.txt --rule B3/S23", "B3/S23 is a rule for Life"),
        ("run in.txt --edges klein", "klein"),
        ("run life.txt --rule up", "up is a rule for an ecosystem"),
        ("cases --rule neerest -o cases", "neerest"),
        ("sweep ecosystem --size 3 --runs 1 --edges open", "open"),
    ] {
        let (status, _, errors) = folder.call(arguments);
        assert!(status == 2 && errors.contains(named), "{arguments}: {errors}");
    }
}

#[test]
fn a_run_with_period_two_ends_before_its_repeat() {
    let folder = Folder::with(CHEQUER);
    let history = folder.out("run in.txt --rule nearest --turns 9");
    assert_eq!(history.matches("\n\n").count(), 2);
    assert_eq!(folder.out("run in.txt --rule nearest --cycle"), history);
    assert_eq!(folder.json("identify in.txt --rule nearest --json")["period"], 2);
    let regions = json!([{ "cells": 4, "life": null, "settled": null }]);
    assert_eq!(folder.json("census in.txt --rule nearest --json")["regions"], regions);
    let boards = history.split_inclusive("\n\n").take(2).collect::<String>();
    folder.write("endless.txt", &boards.repeat(5));
    let checked = folder.call("check in.txt endless.txt --rule nearest").1;
    assert!(checked.contains("two boards take turns"), "{checked}");
}

#[test]
fn a_program_for_another_rule_has_its_mistake_named() {
    let folder = Folder::with("3 3\na 3 a 40 b 7\nb 90 c 15 a 22\nc 61 b 4 b 77\n");
    for (due, printed, mistake) in [
        ("up", "judge", "rounds_down"),
        ("nearest", "judge", "rounds_down"),
        ("nearest", "up", "rounds_up"),
        ("diagonals,up", "up", "four_neighbours"),
        ("diagonals,up --edges wrap", "judge", "judges_rule"),
        ("same_species", "judge", "other_species_only"),
        ("judge --edges wrap", "judge", "not_wrapping"),
    ] {
        folder.write("out.txt", &folder.out(&format!("run in.txt --rule {printed}")));
        let record = folder.json(&format!("check in.txt out.txt --json --rule {due}"));
        assert_eq!(record["mistake"], mistake, "{due}: {record}");
    }
}

#[test]
fn a_sweep_has_columns_only_for_what_was_given() {
    let folder = Folder::with("");
    let header = |flags: &str| {
        let table = folder.out(&format!("sweep ecosystem --size 3 --runs 1 --seed 1{flags}"));
        table.lines().next().unwrap().replace("width,height,species,lives,", "")
    };
    assert_eq!(header(""), "seed,start,total_life");
    assert_eq!(header(" --rule up"), "rule,seed,start,total_life");
    assert_eq!(header(" --edges wrap"), "edges,seed,start,total_life");
    assert_eq!(header(" --rule nearest --edges dead"), "rule,edges,seed,kind,start,total_life");
}

#[test]
fn an_exercise_keeps_its_rule_for_its_tests_and_its_exam() {
    let folder = Folder::with("");
    folder.out("exercise --rule nearest --edges wrap --count 20 -o lab.toml");
    folder.out("cases --exercise lab.toml -o cases");
    let inputs =
        std::fs::read_dir(folder.0.path().join("cases")).unwrap().map(|it| it.unwrap().path());
    let mut cycles = 0;
    for input in inputs.filter(|path| path.extension().is_some_and(|it| it == "inp")) {
        let flags =
            format!("cases/{} --rule nearest --edges wrap", input.file_name().unwrap().display());
        let right = std::fs::read_to_string(input.with_extension("cor")).unwrap();
        assert_eq!(folder.out(&format!("run {flags}")), right);
        cycles += folder.out(&format!("identify {flags}")).matches("period 2").count();
    }
    assert!(cycles > 0);
    let exam =
        |flags: &str| folder.out(&format!("exam --copies 2 --turns 2 --seed 1 --json{flags}"));
    assert_eq!(exam(" --exercise lab.toml"), exam(" --rule nearest --edges wrap"));
}

#[test]
fn a_comparison_is_told_or_drawn() {
    let folder = Folder::with(PAIR);
    let first = json!({ "differs": true, "turn": 1, "cells": 2, "case": 1 });
    assert_eq!(folder.json("compare in.txt --with-rule up --json"), first);
    assert_eq!(folder.out("compare in.txt --with-rule diagonals"), "they never differ\n");
    assert_eq!(folder.json("compare in.txt --with-cell 1,0 --with-life 3 --json")["turn"], 0);
    let figure = folder.out("compare in.txt --with-mistake in_place --to svg --colour life");
    // The faulty run is the longer, and the figure follows it to its end.
    for words in [
        "Turn 1 · 1 cell differs",
        "Turn 2 · 2 cells differ",
        "updates the board in place",
        "Life:",
    ] {
        assert!(figure.contains(words), "{words}");
    }
}
