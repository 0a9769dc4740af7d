//! Random runs in random styles.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::tests::history;
use crate::check::tests::in_history;
use crate::test_support::world;
use crate::world::World;

const MENU: &str = "1 aleatorio, 2 simular, 3 fichero, 0 salir: ";
const SYMBOLS: [[&str; 2]; 10] = [
    ["0", "1"],
    ["0", "1"],
    [".", "*"],
    ["-", "X"],
    ["_", "#"],
    ["·", "█"],
    ["..", "##"],
    [" ", "*"],
    ["\x1b[90m.\x1b[0m", "\x1b[1;32mo\x1b[0m"],
    ["□", "■"],
];
const HEADINGS: [&str; 8] = [
    "\n",
    "Turn {}\n",
    "\nTurno {}\n",
    "{}\n",
    "Pulse Intro: ",
    "\x1b[H\x1b[2J",
    "=== Gen {} ===\n",
    "Turn: {}\n",
];
const OPENINGS: [&str; 3] =
    ["", MENU, "********************************\n* VIDA *\n********************************\n"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dress {
    Plain,
    Stripped,
    Labelled,
    Framed,
    Boxed,
    Listed,
}

#[derive(Debug)]
struct Look {
    symbols: [&'static str; 2],
    between: &'static str,
    heading: &'static str,
    opening: &'static str,
    dress: Dress,
}

type Board = Vec<Vec<bool>>;

impl Look {
    fn random(random: &mut ChaCha8Rng) -> Self {
        use Dress::*;
        let mut look = Self {
            symbols: *SYMBOLS.choose(random).unwrap(),
            between: ["", " "].choose(random).unwrap(),
            heading: HEADINGS.choose(random).unwrap(),
            opening: OPENINGS.choose(random).unwrap(),
            dress: *[Plain, Plain, Stripped, Labelled, Framed, Boxed, Listed]
                .choose(random)
                .unwrap(),
        };
        match look.dress {
            Stripped => (look.symbols, look.heading) = ([" ", "O"], "Turn {}\n"),
            Listed => {
                look.symbols =
                    *[["0", "1"], ["False", "True"], ["' '", "'*'"]].choose(random).unwrap()
            }
            _ => {}
        }
        // The end of a prompt, spaces and a bare number would run together.
        if look.heading == "{}\n"
            || look.symbols[0] == " " && look.heading.starts_with(['\x1b', 'P'])
        {
            look.opening = "";
        }
        look
    }

    fn board(&self, board: &Board) -> String {
        let between = if self.dress == Dress::Listed { ", " } else { self.between };
        let cells = |row: &[bool]| {
            let cells: Vec<_> = row.iter().map(|&alive| self.symbols[usize::from(alive)]).collect();
            cells.join(between)
        };
        let rows = board.iter().map(|row| cells(row));
        let width = board.first().map_or(0, Vec::len);
        match self.dress {
            Dress::Plain => rows.map(|row| row + "\n").collect(),
            Dress::Stripped => rows.map(|row| format!("{}\n", row.trim_end())).collect(),
            Dress::Labelled => {
                rows.enumerate().map(|(y, row)| format!("Row {y}: {row}\n")).collect()
            }
            Dress::Listed => {
                format!("[{}]\n", rows.map(|row| format!("[{row}]")).collect::<Vec<_>>().join(", "))
            }
            Dress::Boxed => {
                let rule = format!("+{}+\n", "-".repeat(width));
                format!("{rule}{}{rule}", rows.map(|row| format!("|{row}|\n")).collect::<String>())
            }
            Dress::Framed => {
                let rim = cells(&vec![false; width + 2]) + "\n";
                let framed = |row: &Vec<bool>| cells(&[&[false], &row[..], &[false]].concat());
                let rows: String = board.iter().map(|row| framed(row) + "\n").collect();
                format!("{rim}{rows}{rim}")
            }
        }
    }

    fn run(&self, boards: &[Board]) -> String {
        let board = |(turn, board): (usize, &Board)| {
            self.heading.replace("{}", &turn.to_string()) + &self.board(board)
        };
        let boards: String = boards.iter().enumerate().map(board).collect();
        format!("{}{boards}{}", self.opening, self.opening)
    }
}

fn random_run(random: &mut ChaCha8Rng, least_height: usize) -> (World, Vec<Board>) {
    let most = *[3, 9].choose(random).unwrap();
    let width = random.random_range(1..=most);
    let height = random.random_range(least_height..=most);
    let density = *[0.0, 0.2, 0.5, 0.5, 1.0].choose(random).unwrap();
    let mut text = format!("{height} {width}\n");
    for _ in 0..height {
        text.extend((0..width).map(|_| if random.random_bool(density) { '1' } else { '0' }));
        text.push('\n');
    }
    let start = world(&text);
    let boards = history(&start, random.random_range(2..=4));
    (start, boards)
}

fn assert_none_of(failures: &[String]) {
    let first_few = failures[..failures.len().min(12)].join("\n");
    assert!(failures.is_empty(), "{} failures:\n{first_few}", failures.len());
}

#[test]
fn a_right_run_is_always_accepted() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut failures = Vec::new();
    for _ in 0..600 {
        let (start, boards) = random_run(&mut random, 1);
        let output = Look::random(&mut random).run(&boards);
        let difference = in_history(&[start], &output, boards.len() as u64 - 1);
        failures
            .extend(difference.map(|difference| format!("{output:?}: {}", difference.headline())));
    }
    assert_none_of(&failures);
}

#[test]
fn a_changed_cell_or_a_row_added_or_removed_never_is() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut failures = Vec::new();
    for round in 0..600 {
        // A row more of a board of one row can be the start printed twice.
        let (start, mut boards) = random_run(&mut random, if round % 3 == 0 { 1 } else { 2 });
        let look = Look::random(&mut random);
        let turns = boards.len() - 1;
        // Nothing bounds the last board of empty lines from below.
        let turn = random.random_range(1..=turns - usize::from(look.dress == Dress::Stripped));
        let board = &mut boards[turn];
        let y = random.random_range(0..board.len());
        let width = board[0].len();
        match round % 3 {
            0 => board[y][random.random_range(0..width)] ^= true,
            1 => board.insert(
                y + random.random_range(0..2),
                (0..width).map(|_| random.random()).collect(),
            ),
            _ => drop(board.remove(y)),
        }
        let output = look.run(&boards);
        if in_history(&[start], &output, turns as u64).is_none() {
            failures.push(format!("change {} at turn {turn}, {width} wide: {output:?}", round % 3));
        }
    }
    assert_none_of(&failures);
}
