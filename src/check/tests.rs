use super::*;
use crate::formats::{CASE_END, read_text};
use crate::geometry::size;
use crate::testing::{JUDGE_INPUT, JUDGE_OUTPUT, mixed_ecosystem, world};
use crate::words::Language;

fn verdict(cases: &[World], output: &str, turns: Option<u64>, boards: Boards) -> Option<Difference> {
    let progress = Progress::default();
    Checker::new("out", output.as_bytes(), Expectation { turns, boards, any_length: false }, &progress)
        .unwrap()
        .first_difference(cases, 1)
        .unwrap()
}

fn judged(output: &str) -> Option<Difference> {
    let cases: Vec<World> = read_text("in", JUDGE_INPUT).unwrap().cases.into_iter().map(|case| case.world).collect();
    verdict(&cases, output, None, Boards::All)
}

#[test]
fn ecosystem_layout_is_the_judges_apart_from_line_endings() {
    assert!(judged(JUDGE_OUTPUT).is_none() && judged(&JUDGE_OUTPUT.replace('\n', "\r\n")).is_none());
    let slips = [
        ("home 6    home 9", "home 6   home 10", Kind::Cell, 2, 1),
        ("aa 1234567 b 1234567", "aa -1234567b 1234567", Kind::Cell, 1, 1),
        ("cthulhu 42\n\n", "cthulhu 42\n\ncthulhu 42\n\n", Kind::Extra, 3, 1),
        ("     zzz 1      zz 1       z 1       z 9\n\n", "", Kind::Missing, 4, 2),
        ("     a 987       a 7", "a 987 a 7", Kind::Layout, 5, 0),
        ("cthulhu 42\n", "cthulhu 42 \n", Kind::Layout, 3, 0),
        ("cthulhu 42\n\n", "cthulhu 42\n", Kind::Layout, 3, 0),
        ("b 1234568\n\n", "b 1234568\n\n\n", Kind::Layout, 1, 1),
        ("*\ncthulhu", "\ncthulhu", Kind::Layout, 2, 7),
    ];
    for (right, wrong, kind, case, turn) in slips {
        let difference = judged(&JUDGE_OUTPUT.replacen(right, wrong, 1)).unwrap();
        assert_eq!((difference.kind, difference.case, difference.turn), (kind, case, turn), "{wrong:?}: {difference}");
    }
}

#[test]
fn a_wrong_cell_comes_with_its_calculation_and_no_guess() {
    let difference = judged(&JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10")).unwrap();
    let text = difference.to_string();
    assert!(
        text.starts_with("Case 2, turn 1, row 1, column 2 (line 10 of the output): expected 9, found 10."),
        "{text}"
    );
    assert!(text.contains("floor((10 + 10 + 9) / 3) = 9") && difference.mistakes.is_empty(), "{text}");
}

#[test]
fn a_verdict_is_its_headline_and_details_in_any_language() {
    let difference = judged(&JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10")).unwrap();
    for language in Language::ALL {
        let parts = [difference.headline()].into_iter().chain(difference.details());
        assert_eq!(language.say(Value::joined(parts, "\n")), language.say(difference.message()));
    }
    assert_eq!(
        Language::Catalan.say(difference.headline()),
        "Cas 2, torn 1, fila 1, columna 2 (línia 10 de la sortida): s'esperava 9 i s'ha trobat 10."
    );
}

#[test]
fn a_misprinted_row_comes_with_both_lines_which_the_headline_leaves_out() {
    let difference = judged(&JUDGE_OUTPUT.replacen("     a 987       a 7", "a 987\ta 7", 1)).unwrap();
    assert_eq!(difference.lines, Some(["     a 987       a 7".into(), "a 987\\ta 7".into()]));
    assert!(difference.to_string().contains("a 987") && !difference.headline().to_string().contains("a 987"));

    let wide = [world(&format!("1 30\n{}", "a 1 ".repeat(30)))];
    let output = format!("{} a 1\n\n{CASE_END}\n", "       a 1".repeat(29));
    let [expected, found] = verdict(&wide, &output, None, Boards::All).unwrap().lines.unwrap();
    assert!(expected.starts_with('…') && expected.ends_with("a 1       a 1"), "{expected}");
    assert_eq!(found.strip_suffix(" a 1"), expected.strip_suffix("       a 1"));
}

/// A student's solution, written apart from the product's, with one slip.
fn student_ecosystem(start: &World, slip: &str, turns: usize) -> Vec<String> {
    let (width, height) = (start.size().0 as i64, start.size().1 as i64);
    let mut board: Vec<Vec<_>> =
        (0..height).map(|y| (0..width).map(|x| start.casella(x, y).unwrap()).collect()).collect();
    let mut printed = Vec::new();
    for _ in 0..=turns {
        let rows = board
            .iter()
            .map(|row| row.iter().map(|cell| format!("{:>10}", cell.to_string())).collect::<String>() + "\n");
        printed.push(rows.collect::<String>() + "\n");
        let mut old = board.clone();
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let own = old[y as usize][x as usize].clone();
            let (mut sum, mut count) = if slip == "leaving the cell out" { (0, 0) } else { (own.v, 1) };
            let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
            for (dy, dx) in &steps[..if slip == "counting diagonals" { 8 } else { 4 }] {
                let (y, x) = if slip == "wrapping" {
                    ((y + dy + height) % height, (x + dx + width) % width)
                } else {
                    (y + dy, x + dx)
                };
                let other = old.get(y as usize).and_then(|row| row.get(x as usize));
                if let Some(other) = other.filter(|other| other.e != own.e || slip == "counting the same species") {
                    (sum, count) = (sum + other.v, count + 1);
                }
            }
            let exact = if count == 0 { own.v.into() } else { f64::from(sum) / f64::from(count) };
            board[y as usize][x as usize].v =
                if slip == "rounding to nearest" { exact.round() } else { exact.floor() } as i32;
            if slip == "updating in place" {
                old = board.clone();
            }
        }
    }
    printed
}

#[test]
fn each_ecosystem_mistake_is_named_from_its_own_output() {
    let start = [World::of_ecosystem(mixed_ecosystem(size(6, 5), 0..=99, 4))];
    assert!(
        verdict(&start, &(student_ecosystem(&start[0], "", 3).concat() + CASE_END), Some(3), Boards::All).is_none()
    );
    for slip in [
        "updating in place",
        "rounding to nearest",
        "counting the same species",
        "counting diagonals",
        "leaving the cell out",
        "wrapping",
    ] {
        let boards = student_ecosystem(&start[0], slip, 3);
        for (output, wanted) in [(boards.concat(), Boards::All), (boards[3].clone(), Boards::Final)] {
            let named = verdict(&start, &(output + CASE_END), Some(3), wanted).unwrap().mistakes;
            assert!(named.len() == 1 && named[0].name().starts_with(slip), "{slip}: {named:?}");
        }
    }
}

fn student_life(start: &World, slip: &str, turns: usize) -> Vec<Vec<Vec<bool>>> {
    let (width, height) = (start.size().0 as i64, start.size().1 as i64);
    let mut boards =
        vec![(0..height).map(|y| (0..width).map(|x| start.is_alive(x, y)).collect()).collect::<Vec<Vec<bool>>>()];
    for turn in 0..turns {
        let mut board = boards[turn].clone();
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let old = if slip == "updating in place" { &board } else { &boards[turn] };
            let alive = |y: i64, x: i64| {
                let (y, x) = if slip == "wrapping" { ((y + height) % height, (x + width) % width) } else { (y, x) };
                old.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&true)
            };
            let count = (0..9)
                .filter(|&n| (n != 4 || slip == "counting the cell") && alive(y + n / 3 - 1, x + n % 3 - 1))
                .count();
            board[y as usize][x as usize] = count == 3 || count == 2 && alive(y, x);
        }
        boards.push(board);
    }
    boards
}

/// The heading (with `#` for the turn), the dead and the live cell, what stands at both ends of a row and what after
/// it, and the line above and below a board.
type Look<'a> = (&'a str, [&'a str; 2], &'a str, &'a str, &'a str);

fn printed(boards: &[Vec<Vec<bool>>], (heading, cells, side, end, rim): Look) -> String {
    let row = |row: &Vec<bool>| {
        format!("{side}{}{side}{end}", row.iter().map(|&alive| cells[usize::from(alive)]).collect::<String>())
    };
    let board = |(turn, rows): (usize, &Vec<Vec<bool>>)| {
        format!("{}{rim}{}{rim}", heading.replace('#', &turn.to_string()), rows.iter().map(row).collect::<String>())
    };
    boards.iter().enumerate().map(board).collect()
}

const FRAMED: Look = ("Turn #\n", ["0", "1"], "0", "\n", "00000000\n");

#[test]
fn each_life_mistake_is_named_from_its_own_output() {
    let start = [World::seeded_life(size(6, 5), 0.45, 11).unwrap()];
    for slip in ["updating in place", "wrapping", "counting the cell"] {
        let output = printed(&student_life(&start[0], slip, 3), FRAMED);
        let named = verdict(&start, &output, Some(3), Boards::All).unwrap().mistakes;
        assert!(named.len() == 1 && named[0].name().starts_with(slip), "{slip}: {named:?}");
    }
}

#[test]
fn a_mistake_that_never_settles_is_given_up_at_once() {
    // Left out of its mean, each cell takes the other's life for ever.
    let difference =
        verdict(&[world("1 2\na 0 b 9")], &format!("       a 5       b 5\n\n{CASE_END}\n"), None, Boards::Final)
            .unwrap();
    assert!(difference.mistakes.contains(&Mistake::Nearest) && !difference.mistakes.contains(&Mistake::WithoutItself));
}
