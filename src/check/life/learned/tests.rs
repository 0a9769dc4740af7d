use super::*;
use crate::check::{DifferenceKind, Expectation};
use crate::test_support::world;

const BLINKER: &str = "3 4\n0000\n1110\n0000";
const START: &str = "Inicio\n- - - -\nx x x -\n- - - -\n";
const NEXT: &str = "- x - -\n- x - -\n- x - -\n";

fn run_of(start: &str, turns: u64) -> [DueRun; 1] {
    let expectation = Expectation { turns: Some(turns), ..Expectation::default() };
    [DueRun::new(&world(start), expectation).unwrap()]
}

fn style_of(output: &str) -> OutputStyle {
    Lesson::of(output.as_bytes(), &run_of(BLINKER, 1)[0]).unwrap().unwrap().style
}

/// Judges one turn of the blinker, in the style of `START` and `NEXT`.
fn finding(output: &str) -> Finding {
    let style = style_of(&format!("{START}Turno 1\n{NEXT}"));
    style.judge(output.as_bytes(), &run_of(BLINKER, 1), false).unwrap()
}

#[test]
fn whatever_else_is_printed_is_free() {
    let filling = "- - - -\n".repeat(3) + "\n- - - -\nx - - -\n- - - -\n";
    for output in [
        format!("{filling}{START}{NEXT}"),
        format!("{START}{START}0 1 0 1\n0 2 0 2\n{NEXT}Final:\n{NEXT}"),
        format!("{START}{NEXT}It began as\n{START}x x -\n"),
    ] {
        assert!(matches!(finding(&output), Finding::Right), "{output}");
    }
}

#[test]
fn only_a_board_that_was_read_is_wrong() {
    let kind = |rest: &str| match finding(&format!("{START}Turno 1\n{rest}")) {
        Finding::Wrong { difference, .. } => Some(difference.kind),
        Finding::Unread => None,
        Finding::Right => panic!("{rest}"),
    };
    assert_eq!(kind("- x - -\n- - - -\n- x - x\n"), Some(DifferenceKind::Cell));
    assert_eq!(kind("- x -\n- x -\n- x -\n"), Some(DifferenceKind::Layout));
    assert_eq!(kind("Adios\n"), Some(DifferenceKind::Missing));
    // A third symbol, and a board that shows more of the world.
    assert_eq!(kind("- o - -\n+ x + -\n- o - -\n"), None);
    assert_eq!(kind(&"- - x - - -\n".repeat(5)), None);
    assert!(matches!(finding("Error\n"), Finding::Unread));
}

#[test]
fn a_wrong_start_among_blanks_is_not_passed_over_as_text() {
    let style = style_of("    \n111 \n    \n0.01\n 1  \n 1  \n 1  \n0.01\n");
    let output = b"   \n 1 \n  1\n0.01\n   \n 11\n   \n0.01\n";
    let finding = style.judge(output, &run_of("3 3\n001\n010\n001", 1), false).unwrap();
    assert!(matches!(finding, Finding::Wrong { difference, .. } if difference.turn == 0));
}

#[test]
fn rows_of_digits_are_no_bare_numbers_of_turns() {
    let style = style_of("0\n0000\n1110\n0000\n1\n0100\n0100\n0100\n");
    let output = b"0\n0000\n1110\n0000\n1\n0100\n0110\n0100\n";
    let finding = style.judge(output, &run_of(BLINKER, 1), false).unwrap();
    assert!(matches!(finding, Finding::Wrong { difference, .. } if difference.cells.len() == 1));
}

#[test]
fn a_note_may_follow_a_row_that_ends_in_blanks() {
    let telling = "x   x x   Gen: 0\n      x \nx x   x \n\n    x x   Gen: 1\nx     x \n    x   \n";
    let lesson = Lesson::of(telling.as_bytes(), &run_of("3 4\n1011\n0001\n1101", 1)[0]);
    let style = lesson.unwrap().unwrap().style;
    let output = b"          Gen: 0\nx x x   \n        \n\n  x       Gen: 1\n  x     \n  x     \n";
    assert_eq!(style.boards_in(output, crate::geometry::size(4, 3)).unwrap().len(), 2);
    assert!(matches!(style.judge(output, &run_of(BLINKER, 1), false).unwrap(), Finding::Right));
}

#[test]
fn a_note_may_stand_beside_any_row() {
    let output = "- - - -\nx x x -   Turn: 0\n- - - -\n\n- x - -\n- x - -   Turn: 1\n- x - -\n";
    let lesson = Lesson::of(output.as_bytes(), &run_of(BLINKER, 1)[0]).unwrap().unwrap();
    assert!(lesson.has_start && lesson.right_boards == 1);
}

#[test]
fn a_later_board_is_not_taken_for_one_that_could_not_be_read() {
    let unread_start = "- - - - (start)\nx x x - (start)\n- - - - (start)\n";
    let finding = finding(&format!("{unread_start}Turno 1\n{NEXT}"));
    assert!(!matches!(finding, Finding::Wrong { .. }), "{finding:?}");
}

#[test]
fn a_little_ash_in_the_right_place_does_not_prove_that_the_start_was_read() {
    let [run] = run_of("5 5\n00000\n01100\n01000\n00000\n00111", 3);
    let text = |board: &Board| {
        let cell = |at: crate::geometry::Pos| {
            [".", "X"][usize::from(board.get(at))].to_owned() + if at.x == 4 { "\n" } else { "" }
        };
        board.area().cells().map(cell).collect::<String>() + "\n"
    };
    let is_proof = |board: &Board| {
        Lesson::of(text(board).as_bytes(), &run).unwrap().is_some_and(|lesson| lesson.is_proof())
    };
    let [first, last] = [&run.computed[0].cells, &run.last().cells];
    assert!(last.is_mixed() && first != last);
    assert!(is_proof(first) && !is_proof(last));
}

#[test]
fn a_live_cell_may_show_its_age() {
    let output = "0 0 0 0\n1 1 1 0\n0 0 0 0\n\n0 1 0 0\n0 2 0 0\n0 1 0 0\n";
    let finding = style_of(output).judge(output.as_bytes(), &run_of(BLINKER, 1), false).unwrap();
    assert!(matches!(finding, Finding::Right));
}

#[test]
fn copies_of_the_start_are_not_taken_for_a_board_that_was_never_updated() {
    let output = START.repeat(3) + "Turno 1\n- x - -\n- x - -\n- - - -\n";
    let Finding::Wrong { difference, .. } = finding(&output) else { panic!() };
    assert_eq!((difference.turn, difference.cells.len()), (1, 1));
}

#[test]
fn the_right_output_is_retold_in_the_programs_layout() {
    let style = style_of(&format!("{START}\n{NEXT}"));
    let retold = |output: &str| style.retell(output.as_bytes(), &run_of(BLINKER, 1)).unwrap();
    for wrong in ["- x - -\n- - - -\n- x - x\n", "- x - -\n- x -\n- x - -\n"] {
        let expected = retold(&format!("{START}Turno 1\n{wrong}Fin\n")).unwrap().expected;
        assert_eq!(expected, format!("{START}Turno 1\n{NEXT}Fin\n"));
    }
    assert_eq!(retold(&format!("{START}Fin\n")).unwrap().expected, format!("{START}\n{NEXT}Fin\n"));
    let too_many = retold(&format!("{START}\n{NEXT}\n{START}")).unwrap();
    assert_eq!(too_many.expected, format!("{START}\n{NEXT}"));
    assert!(retold("Error\n").is_none());

    let painted = "    \n\x1b[42m   \x1b[0m \n    \n\n    \n    \n    \n";
    let both = style_of(painted).retell(painted.as_bytes(), &run_of(BLINKER, 1)).unwrap().unwrap();
    assert_eq!(both.found, "....\n###.\n....\n\n....\n....\n....\n");
    assert_eq!(both.expected, "....\n###.\n....\n\n.#..\n.#..\n.#..\n");
}

#[test]
fn boards_of_a_programs_own_are_found_but_a_title_is_none() {
    let size_in = |output: &str| {
        StrayBoards::in_output(output.as_bytes()).unwrap().map(|strays| strays.size())
    };
    let title = "#   # ###\n#   # #  \n### # #  \n";
    assert_eq!(size_in(title), None);
    let boards = "o   o o \n  o o   \no     o \n\no o o o \n    o   \no   o o \n";
    assert_eq!(size_in(boards), Some(crate::geometry::size(4, 3)));
}
