//! What a statement says, and what it keeps to itself.

use strum::VariantArray;

use super::*;
use crate::judge::{Exercise, ExerciseSpec};
use crate::test_support::{naive_ecosystem, world};
use crate::timeline::BoardSelection;
use crate::words::Value;

fn statement(assignment: &Assignment, language: Language) -> Result<Vec<u8>> {
    let mut pdf = Vec::new();
    write_statement(&mut pdf, assignment, language, &Progress::default())?;
    Ok(pdf)
}

fn first_sample(exercise: &Exercise) -> Vec<String> {
    let input = samples::sample_input(exercise, 0, &Progress::default()).unwrap().unwrap();
    samples::listings(exercise, &input).unwrap().into_iter().map(|(_, text)| text).collect()
}

#[test]
fn a_statement_is_the_same_for_every_seed_in_every_language() {
    for assignment in [Assignment::default(), Assignment::practical()] {
        for &language in Language::VARIANTS {
            let reseeded = statement(&assignment.clone().with_seed(99), language).unwrap();
            assert!(statement(&assignment, language).unwrap() == reseeded);
        }
    }
}

#[test]
fn the_ecosystems_sample_is_laid_out_as_the_statement_says() {
    let exercises = Assignment::default().exercises(&Progress::default()).unwrap();
    let [input, output] = first_sample(&exercises[0]).try_into().unwrap();
    let mut board = world(&input).ecosystem().unwrap().clone();
    let mut expected = String::new();
    loop {
        for at in board.area().cells() {
            let cell = board.casella(at).unwrap();
            expected += &format!("{:>10}", format!("{} {}", cell.e, cell.v));
            expected += if at.x + 1 == board.area().right { "\n" } else { "" };
        }
        expected += "\n";
        if naive_ecosystem(&board) == board {
            break;
        }
        board = naive_ecosystem(&board);
    }
    assert_eq!(output, expected + &"*".repeat(40) + "\n");
}

#[test]
fn each_part_of_the_practical_shows_what_it_is_given_and_its_own_boards() {
    let exercises = Assignment::practical().exercises(&Progress::default()).unwrap();
    let [every_turn, result, random] = [0, 1, 2].map(|index| first_sample(&exercises[index]));
    assert_eq!(every_turn[1], "3\nboard.txt\n2\n2\n3\n2\n3\n1\n0\n");
    assert_eq!(every_turn[2].split("\n\n").count(), 3);
    assert_eq!(every_turn[2].split("\n\n").last(), Some(result[2].as_str()));
    assert_eq!(random.len(), 2);
    assert!(random[0].starts_with("1\n5\n0.4\n"));
}

#[test]
fn the_boards_that_are_due_follow_the_flags() {
    let cases = [
        (None, BoardSelection::All, "until a turn changes nothing"),
        (Some(4), BoardSelection::All, "up to turn 4"),
        (Some(4), BoardSelection::Final, "only the board of turn 4"),
        (None, BoardSelection::Final, "only that last board"),
    ];
    for (turns, boards, words) in cases {
        let spec = ExerciseSpec { turns, boards, ..ExerciseSpec::default() };
        let exercise = Exercise::new(&spec, &Progress::default()).unwrap();
        let said = Language::English.say(Value::joined(output::what_is_printed(&exercise), " "));
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_title_that_would_be_printed_as_boxes_is_refused() {
    let assignment = Assignment { title: "生命".into(), ..Assignment::default() };
    let refusal = statement(&assignment, Language::English).unwrap_err().to_string();
    assert!(refusal.contains("lacks some letters of \"生命\""), "{refusal}");
}
