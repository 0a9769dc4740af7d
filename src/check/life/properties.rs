//! Random runs in random styles.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::tests::history;
use crate::check::tests::{in_history, in_last_board, report};
use crate::check::{DifferenceKind, DueRun, Expectation, Finding, Lesson, OutputStyle};
use crate::formats::printed::generator::*;
use crate::geometry::pos;
use crate::test_support::world;
use crate::timeline::BoardSelection;
use crate::world::World;

const MENU: &str = "1. Random world\n2. Simulate\n0. Quit\nOption: \n";
const BANNER: &str =
    "********************************\n* VIDA *\n********************************\n";
/// In a heading, `{}` stands for the turn.
const HEADINGS: [&str; 10] = [
    "",
    "\n",
    "Turn {}\n",
    "\nTurno {}\n",
    "{}\n",
    "Pulse Intro: ",
    "\x1b[H\x1b[2J",
    "=== Gen {} ===\n",
    "Turn: {}\n",
    "Step {}\n-------------------------------------------\n",
];
const FOOTERS: [&str; 6] = ["", "", "\n", "0.01\n", "Alive: 1{}\n", "Time: 0.00 s\n\n"];

const TELLING_BOARD: &str = "6 7\n1001000\n0100101\n0100010\n1001010\n0010011\n1011000";

/// A run, and the way in which a program prints it.
struct Run {
    start: [World; 1],
    boards: Vec<Cells>,
    style: Style,
    opening: &'static str,
    heading: &'static str,
    footer: &'static str,
}

impl Run {
    fn random(random: &mut ChaCha8Rng, least_side: usize) -> Self {
        let most = pick(random, &[3, 6, 12]);
        let [width, height] = [0; 2].map(|_| random.random_range(least_side..=most));
        let start = world(&as_grid(&random_cells(random, width, height)));
        let boards = history(&start, random.random_range(1..=4));
        // On a board of one or two cells, any word of a menu or line of a border is a row.
        let mut styles = std::iter::repeat_with(|| Style::random(random));
        // A column of one digit among blanks is as well a number on a line of its own.
        let mut styles = styles.by_ref().filter(|style| {
            width > 1 || !style.has_blanks() || style.symbols[1].parse::<u32>().is_err()
        });
        let style = styles
            .find(|style| {
                width * height > 2 || !style.has_odd_words() && style.dress != Dress::Bordered
            })
            .unwrap();
        let mut heading = pick(random, &HEADINGS);
        // Without a line to set them off, stripped rows have no certain top.
        if style.dress == Dress::Stripped && !heading.contains(['T', '=']) {
            heading = "Turn {}\n";
        }
        // Bare numbers above a board of one cell are a run themselves.
        if heading == "{}\n" && width * height == 1 {
            heading = "\n";
        }
        let opening = pick(random, &["", "", MENU, BANNER]);
        Self { start: [start], boards, style, opening, heading, footer: pick(random, &FOOTERS) }
    }

    fn turns(&self) -> u64 {
        self.boards.len() as u64 - 1
    }

    /// Prints the `boards`, of which the first is at the turn `first`.
    fn print(&self, boards: &[Cells], first: usize) -> String {
        let board = |(cells, turn): (&Cells, usize)| {
            let [heading, footer] =
                [self.heading, self.footer].map(|text| text.replace("{}", &turn.to_string()));
            heading + &self.style.print(cells) + &footer
        };
        let boards: String = boards.iter().zip(first..).map(board).collect();
        format!("{0}{boards}{0}", self.opening)
    }

    fn expectation(&self) -> Expectation {
        Expectation { turns: Some(self.turns()), ..Expectation::default() }
    }

    /// Says how `output` was read, if it is accepted as the `boards` of this run.
    fn acceptance(&self, output: &str, boards: BoardSelection) -> Option<String> {
        let report = report(&self.start, output, Expectation { boards, ..self.expectation() });
        if report.difference.is_some() {
            return None;
        }
        let how = report.read_as()?;
        Some(format!("{how}, for {:?} in {output:?}", as_grid(&self.boards[0])))
    }

    fn due(&self) -> [DueRun; 1] {
        [DueRun::new(&self.start[0], self.expectation()).unwrap()]
    }

    /// Learns the style from the same program's output for a telling board.
    fn learned_style(&self) -> Option<OutputStyle> {
        let start = world(TELLING_BOARD);
        let telling =
            Self { boards: history(&start, 3), start: [start], style: self.style.clone(), ..*self };
        let output = telling.print(&telling.boards, 0);
        let lesson = Lesson::of(output.as_bytes(), &telling.due()[0]).unwrap();
        Some(lesson.filter(|lesson| lesson.right_boards == 3)?.style)
    }

    /// Returns the boards with one cell changed, and that cell's turn, column and row.
    fn with_a_changed_cell(&self, random: &mut ChaCha8Rng) -> (Vec<Cells>, [usize; 3]) {
        let mut boards = self.boards.clone();
        let [turn, x, y] = [boards.len(), boards[0][0].len(), boards[0].len()]
            .map(|count| random.random_range(0..count));
        boards[turn][y][x] ^= true;
        (boards, [turn, x, y])
    }
}

#[test]
fn a_right_run_is_always_accepted() {
    let mut failures = Vec::new();
    for seed in rounds(600) {
        let run = Run::random(&mut random(seed), 1);
        let last = run.boards.len() - 1;
        let first = [0, 0, 1, last][seed as usize % 4];
        let output = run.print(&run.boards[first..], first);
        let check = if seed % 4 == 3 { in_last_board } else { in_history };
        let difference = check(&run.start, &output, run.turns());
        failures
            .extend(difference.map(|found| format!("{seed}: {} in {output:?}", found.headline())));
    }
    assert_none_of(&failures);
}

#[test]
fn a_run_of_both_states_with_one_cell_changed_never_is() {
    let mut failures = Vec::new();
    for seed in rounds(600) {
        let mut random = random(seed);
        let run = Run::random(&mut random, 1);
        let (boards, [turn, ..]) = run.with_a_changed_cell(&mut random);
        // One or two cells after a prompt are as well the end of its words.
        let is_in_a_prompt = run.heading.ends_with(' ') && boards[0][0].len() < 3;
        let first = [0, 0, 1, boards.len() - 1][seed as usize % 4];
        if shows_both_states(&run.boards[first..]) && turn >= first && !is_in_a_prompt {
            let wanted = if seed % 4 == 3 { BoardSelection::Final } else { BoardSelection::All };
            let how = run.acceptance(&run.print(&boards[first..], first), wanted);
            failures.extend(how.map(|how| format!("{seed}: {how}")));
        }
    }
    assert_none_of(&failures);
}

#[test]
fn a_changed_cell_is_named() {
    let mut failures = Vec::new();
    for seed in rounds(600) {
        let mut random = random(seed);
        let run = Run::random(&mut random, 3);
        let (boards, [turn, x, y]) = run.with_a_changed_cell(&mut random);
        // A board that repeats another may as well be a start that is printed twice.
        // So may a blank board with one mark, if it is read from another line.
        let is_blank = run.style.has_blanks() && !shows_both_states(&run.boards[turn..=turn]);
        if turn == 0
            || is_blank
            || run.boards[..turn].contains(&boards[turn])
            || run.boards[0] == run.boards[1]
            || !shows_both_states(&run.boards[..1])
        {
            continue;
        }
        let wrong = run.print(&boards, 0);
        let Some(found) = in_history(&run.start, &wrong, run.turns()) else { continue };
        let cells: Vec<_> = found.cells.iter().map(|cell| cell.at).collect();
        if (found.kind, found.turn, cells)
            != (DifferenceKind::Cell, turn as u64, vec![pos(x as i64, y as i64)])
        {
            failures.push(format!("{seed}: {} in {wrong:?}", found.headline()));
        }
    }
    assert_none_of(&failures);
}

#[test]
fn a_run_with_a_row_added_or_removed_never_is_accepted() {
    let mut failures = Vec::new();
    for seed in rounds(600) {
        let mut random = random(seed);
        let run = Run::random(&mut random, 2);
        // A dead row beside the first or the last board may be an empty line or a rule.
        if run.turns() < 3
            || run.style.has_blanks() && run.style.dress == Dress::Ringed
            || !shows_both_states(&run.boards)
        {
            continue;
        }
        let mut boards = run.boards.clone();
        let board = &mut boards[random.random_range(1..run.boards.len() - 1)];
        let y = random.random_range(0..board.len());
        if seed % 2 == 0 {
            board.insert(
                y + random.random_range(0..2),
                random_cells(&mut random, board[0].len(), 1).remove(0),
            );
        } else {
            board.remove(y);
        }
        let output = run.print(&boards, 0);
        failures.extend(
            run.acceptance(&output, BoardSelection::All).map(|how| format!("{seed}: {how}")),
        );
    }
    assert_none_of(&failures);
}

#[test]
fn a_learned_style_accepts_every_right_run() {
    let mut failures = Vec::new();
    for seed in rounds(400) {
        let run = Run::random(&mut random(seed), 1);
        let output = run.print(&run.boards, 0);
        let finding =
            run.learned_style().map(|style| style.judge(output.as_bytes(), &run.due(), false));
        if !matches!(finding, Some(Ok(Finding::Right))) {
            failures.push(format!("{seed}: learned {}, in {output:?}", finding.is_some()));
        }
    }
    assert_none_of(&failures);
}

#[test]
fn a_learned_style_accepts_no_changed_cell() {
    let mut failures = Vec::new();
    for seed in rounds(400) {
        let mut random = random(seed);
        let run = Run::random(&mut random, 3);
        let (boards, [turn, ..]) = run.with_a_changed_cell(&mut random);
        // A board that is due twice may be printed once, and empty lines pass for a board of blanks.
        let due = &run.boards[turn..=turn];
        let is_free = run.boards.iter().filter(|&board| *board == due[0]).count() > 1
            || run.style.has_blanks() && !shows_both_states(due);
        let Some(style) = run.learned_style().filter(|_| !is_free) else { continue };
        let output = run.print(&boards, 0);
        if let Finding::Right = style.judge(output.as_bytes(), &run.due(), false).unwrap() {
            failures.push(format!(
                "{seed}: turn {turn} of {:?} in {output:?}",
                as_grid(&run.boards[0])
            ));
        }
    }
    assert_none_of(&failures);
}

#[test]
fn a_learned_style_names_a_changed_cell_which_is_all_that_its_retelling_changes() {
    let mut failures = Vec::new();
    for seed in rounds(400) {
        let mut random = random(seed);
        let run = Run::random(&mut random, 3);
        let (boards, [turn, x, y]) = run.with_a_changed_cell(&mut random);
        // A board that repeats another may stand for either, and so may one of only blanks.
        let repeats =
            |boards: &[Cells]| (1..boards.len()).any(|at| boards[..at].contains(&boards[at]));
        let is_plain =
            |boards: &[Cells]| boards.chunks(1).all(shows_both_states) && !repeats(boards);
        let Some(style) =
            run.learned_style().filter(|_| is_plain(&run.boards) && is_plain(&boards))
        else {
            continue;
        };
        let [right, wrong] = [&run.boards, &boards].map(|boards| run.print(boards, 0));
        let named = match style.judge(wrong.as_bytes(), &run.due(), false).unwrap() {
            Finding::Wrong { difference, .. } => {
                Some((difference.turn, Vec::from_iter(difference.cells.iter().map(|cell| cell.at))))
            }
            Finding::Unread if turn == 0 && style.has_moving_start() => continue,
            Finding::Right | Finding::Unread => None,
        };
        let [of_right, of_wrong] = [&right, &wrong]
            .map(|output| style.retell(output.as_bytes(), &run.due()).unwrap().unwrap());
        // The space after a prompt may be taken for a cell's own padding.
        let unspaced = |text: &str| {
            if run.heading.ends_with(' ') { text.replace(' ', "") } else { text.into() }
        };
        if named != Some((turn as u64, vec![pos(x as i64, y as i64)])) {
            failures.push(format!("{seed}: {named:?} for {turn} {x} {y} in {wrong:?}"));
        } else if unspaced(&of_wrong.expected) != unspaced(&of_right.found) {
            failures
                .push(format!("{seed}: retold {:?} for {:?}", of_wrong.expected, of_right.found));
        }
    }
    assert_none_of(&failures);
}
