use crate::check::{Checker, Difference, DifferenceKind, Expectation};
use crate::geometry::{pos, size};
use crate::support::progress::Progress;
use crate::test_support::world;
use crate::timeline::BoardSelection;
use crate::world::{Stepper, World};

pub fn verdict(
    cases: &[World],
    output: &str,
    turns: Option<u64>,
    boards: BoardSelection,
) -> Option<Difference> {
    let progress = Progress::default();
    Checker::new(
        "out",
        output.as_bytes(),
        Expectation { turns, boards, any_length: false },
        &progress,
    )
    .unwrap()
    .check_all(cases, 1)
    .unwrap()
    .difference
}

pub fn history(start: &World, turns: u64) -> Vec<Vec<Vec<bool>>> {
    let area = start.content_bounds();
    let board = |turn| {
        let mut world = start.clone();
        Stepper::default().leap(&mut world, turn, &Progress::default()).unwrap();
        (0..area.bottom).map(|y| (0..area.right).map(|x| world.is_alive(x, y)).collect()).collect()
    };
    (0..=turns).map(board).collect()
}

/// The heading (with `#` for the turn), the dead and the live cell, what stands at both ends of a
/// row and what after it, and the line above and below a board.
type Look<'a> = (&'a str, [&'a str; 2], &'a str, &'a str, &'a str);

fn printed(boards: &[Vec<Vec<bool>>], (heading, cells, side, end, rim): Look) -> String {
    let row = |row: &Vec<bool>| {
        format!(
            "{side}{}{side}{end}",
            row.iter().map(|&alive| cells[usize::from(alive)]).collect::<String>()
        )
    };
    let board = |(turn, rows): (usize, &Vec<Vec<bool>>)| {
        format!(
            "{}{rim}{}{rim}",
            heading.replace('#', &turn.to_string()),
            rows.iter().map(row).collect::<String>()
        )
    };
    boards.iter().enumerate().map(board).collect()
}

const LOOKS: [Look; 16] = [
    ("Turn #\n", ["0", "1"], "0", "\n", "00000000\n"),
    ("", ["0", "1"], "0", "\n", "00000000\n"),
    ("", ["0", "1"], "", "\n", ""),
    ("\nGeneración #:\n------\n", [". ", "* "], "", "\n", ""),
    ("Continue? ", ["0 ", "1 "], "", "\n", ""),
    ("1) random\n2) file\nOption: ", ["0", "1"], "0", "\n", "00000000\n"),
    ("Turn: 10101#\n", ["0", "1"], "", "\n", ""),
    ("\n", ["-", "X"], "#", "\n", "########\n"),
    ("Step #\n", [" ", "#"], "|", "\n", "+------+\n"),
    ("Step #\n", ["  ", "O "], "", "\n", ""),
    ("#\n", ["M\t", "V\t"], "", "\n\n", ""),
    ("#\n", ["false ", "true "], "", "\n", ""),
    ("------\n", ["-", "X"], "", "\n", ""),
    ("Step #\n", [".", "*"], "", "\n", "******\n"),
    ("", [".", "*"], "", "\n", "******\n"),
    ("\nStep #\n", ["·", "█"], "", "\n", ""),
];

#[test]
fn life_output_may_look_any_way() {
    let start = [World::seeded_life(size(6, 5), 0.45, 11).unwrap()];
    let right = history(&start[0], 4);
    let mut wrong = right.clone();
    wrong[2][3][4] ^= true;
    for look in LOOKS {
        let found = |boards, turns| {
            verdict(&start, &printed(boards, look), Some(turns), BoardSelection::All)
        };
        let summary = |difference: Difference| {
            (difference.kind, difference.turn, difference.cells.first().map(|cell| cell.at))
        };
        assert_eq!(found(&right, 4).map(summary), None, "{look:?}");
        assert_eq!(
            found(&wrong, 4).map(summary),
            Some((DifferenceKind::Cell, 2, Some(pos(4, 3)))),
            "{look:?}"
        );
        assert_eq!(
            found(&right, 5).map(summary),
            Some((DifferenceKind::Missing, 5, None)),
            "{look:?}"
        );
        assert_eq!(
            found(&right, 3).map(summary),
            Some((DifferenceKind::Extra, 4, None)),
            "{look:?}"
        );
    }
}

#[test]
fn life_boards_of_one_colour_short_rows_and_several_cases() {
    let full = [world("3 3\n111\n111\n111")];
    assert!(
        verdict(&full, "XXX\nXXX\nXXX\n\nXoX\nooo\nXoX\n", Some(1), BoardSelection::All).is_none()
    );
    assert_eq!(
        verdict(&full, "111\n111\n111\n\n101\n00\n101\n", Some(1), BoardSelection::All)
            .unwrap()
            .kind,
        DifferenceKind::Layout
    );
    assert_eq!(
        verdict(&full, "000\n000\n000\n", Some(0), BoardSelection::All).unwrap().cells.len(),
        9
    );
    let cases = [world("2 3\nB.B\n.B."), world("2 2\nBB\nBB")];
    assert!(verdict(&cases, ".B.\n.B.\n\nBB\nBB\n", Some(1), BoardSelection::Final).is_none());
    assert_eq!(
        verdict(&cases, ".B.\n.B.\n\nBB\nB.\n", Some(1), BoardSelection::Final).unwrap().case,
        2
    );
}

#[test]
fn life_output_with_numbered_rows_stripped_lines_or_an_echoed_start() {
    let start = [world("4 5\n01000\n00100\n11100\n00000")];
    let kind = |output: &str, boards| {
        verdict(&start, output, Some(1), boards).map(|difference| difference.kind)
    };
    let numbered = "  1 2 3 4 5\n1 0 1 0 0 0\n2 0 0 1 0 0\n3 1 1 1 0 0\n4 0 0 0 0 0\n  \
        1 2 3 4 5\n1 0 0 0 0 0\n2 1 0 1 0 0\n3 0 1 1 0 0\n4 0 1 0 0 0\n";
    let stripped = "Turn 0\n *\n  *\n***\n\n\nTurn 1\n\n* *\n **\n *\n\n";
    for output in [numbered, stripped] {
        assert_eq!(
            (kind(output, BoardSelection::All), kind(output, BoardSelection::Final)),
            (None, None),
            "{output}"
        );
    }
    assert_eq!(
        kind(&stripped.replace(" **", "***"), BoardSelection::All),
        Some(DifferenceKind::Cell)
    );
}

#[test]
fn a_living_frame_and_a_full_board_for_an_empty_one_are_wrong() {
    let output = "00000\n01110\n00000\n00000\n\n00100\n00100\n00100\n00000\n";
    assert!(
        verdict(&[world("2 3\n111\n000")], output, Some(1), BoardSelection::All)
            .unwrap()
            .to_string()
            .contains("in the frame")
    );
    assert_eq!(
        verdict(&[world("2 2\n10\n00")], "**\n**\n", Some(1), BoardSelection::Final)
            .unwrap()
            .cells
            .len(),
        4
    );
}

#[test]
fn a_wrong_board_after_a_still_life_is_not_one_too_many() {
    let block = [world("3 3\n110\n110\n000")];
    let found =
        verdict(&block, "110\n110\n000\n\n000\n000\n000\n", Some(1), BoardSelection::All).unwrap();
    assert_eq!((found.kind, found.cells.len()), (DifferenceKind::Cell, 4));
}

#[test]
fn nothing_like_a_row_is_left_unread() {
    let blinker = [world("3 3\n000\n111\n000")];
    for output in [
        "000\n111\n000\n\n010\n010\n010\n111\n",
        "10001\n11111\n10001\n\n10101\n10101\n10101\n",
        "000\n111\n000\n\n010\n010\n010\n\n000\n",
        "...\n***\n...\n\n.*.\n.*.\n.*.\n***\n",
        "000\n111\n000\n\n010\n010\n010\n\0",
        "000\n111\n000\n",
    ] {
        assert!(verdict(&blinker, output, Some(1), BoardSelection::All).is_some(), "{output:?}");
    }
    assert!(verdict(&[world("2 2\n10\n00")], "oo\noo\n", Some(1), BoardSelection::Final).is_some());
}

#[test]
fn banners_lists_and_starts_twice_or_never() {
    let blinker = [world("3 3\n000\n111\n000")];
    for output in [
        "***\nVIDA\n***\n...\n***\n...\n\n.*.\n.*.\n.*.\n",
        "010\n010\n010\n",
        "000\n111\n000\nGo? 000\n111\n000\nPress Enter... 010\n010\n010\n",
        "[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  1,\n  0\n ]\n]\n",
        "array([[0, 1, 0],\n       [0, 1, 0],\n       [0, 1, 0]], dtype=int8)\n",
        "['.*.', '.*.', '.*.']\n",
        "000\n111\n000\nPress any key to continue . . . 010\n010\n010\n",
        "#####\n#.#.#\n#.#.#\n#.#.#\n#####\n",
        "[ ][X][ ]\n[ ][X][ ]\n[ ][X][ ]\n",
    ] {
        assert_eq!(
            verdict(&blinker, output, Some(1), BoardSelection::All).map(|found| found.to_string()),
            None,
            "{output:?}"
        );
    }
    let cases = [blinker[0].clone(), world("1 2\n11")];
    assert!(
        verdict(
            &cases,
            "000\n111\n000\n\n010\n010\n010\n\n11\n\n00\n",
            Some(1),
            BoardSelection::Final
        )
        .is_none()
    );
}

#[test]
fn endless_output_is_judged_or_refused() {
    let progress = Progress::default();
    let endless = |boards: &'static str, byte| {
        let output = std::io::Read::chain(boards.as_bytes(), std::io::repeat(byte));
        let expectation = Expectation { turns: Some(1), ..Expectation::default() };
        let checker = Checker::new("out", output, expectation, &progress).unwrap();
        checker
            .check_all(&[world("2 2\n11\n10")], 1)
            .map(|report| report.difference.map(|found| found.kind))
            .ok()
    };
    for byte in [b'\n', b'?'] {
        assert_eq!(endless("11\n10\n\n11\n11\n", byte), None);
        assert_eq!(endless("11\n10\n\n11\n01\n", byte), Some(Some(DifferenceKind::Cell)));
    }
    assert_eq!(endless("11\n10\n\n11\n11\n", 0), Some(Some(DifferenceKind::Layout)));
}

#[test]
fn the_bottom_of_one_case_s_box_and_the_top_of_the_next_are_no_rows() {
    let cases = [world("2 3\n101\n010"), world("2 2\n11\n11")];
    let output = "+---+\n|O O|\n| O |\n+---+\n+---+\n| O |\n| O |\n+---+\n".to_owned()
        + &"+--+\n|OO|\n|OO|\n+--+\n".repeat(2);
    assert_eq!(
        verdict(&cases, &output, Some(1), BoardSelection::All).map(|found| found.to_string()),
        None
    );
}
