//! Ecosystems on which programs go wrong, each kind aimed at a kind of slip.

use super::dice::Dice;
use super::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Single,
    Row,
    Column,
    Tiny,
    Stable,
    Zeros,
    /// Means that end in a half, and turns in which the total stays the same.
    Ties,
    /// Cells of ten characters, which touch.
    FullColumns,
    /// More digits than a `short` or a `float` holds.
    LargeLives,
    /// Each of the two takes its own half of the sets of names.
    Lookalikes(usize),
    /// All is still but one corner, for programs that look for change in too few places.
    OneStir,
    Several,
    LongRun,
    Ordinary,
    Wide,
    Tall,
    ManySpecies,
    Large,
}

/// In the order in which they are tried, over and over.
pub const KINDS: [Kind; 20] = {
    use Kind::*;
    [
        Single,
        Row,
        Column,
        Tiny,
        Stable,
        Zeros,
        Ties,
        FullColumns,
        Lookalikes(0),
        Several,
        LargeLives,
        OneStir,
        LongRun,
        Lookalikes(1),
        Ordinary,
        Wide,
        Tall,
        ManySpecies,
        Several,
        Large,
    ]
};

const ANIMALS: [&str; 8] = ["gos", "gat", "mona", "lleo", "os", "home", "ruc", "llop"];
const LETTERS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];
/// Alike in their start, their end, their length, their letters or their case.
const LOOKALIKES: [&[&str]; 10] = [
    &["a", "aa", "aaa"],
    &["gos", "Gos", "GOS"],
    &["formigaa", "formigab"],
    &["ab", "ba"],
    &["gat", "gata", "gats"],
    &["rat", "gat", "bat"],
    &["axb", "ayb"],
    &["ad", "bc"],
    &["a", "A"],
    &["sp1", "sp2", "sp12"],
];

fn scattered(
    dice: &mut Dice,
    (width, height): (usize, usize),
    names: &[&str],
    lives: [usize; 2],
) -> Grid {
    Grid::from_fn(width, height, |_, _| Cell {
        species: dice.pick(names).into(),
        value: dice.within(lives[0]..=lives[1]) as u32,
    })
}

fn shape(dice: &mut Dice, least: usize, most: usize) -> (usize, usize) {
    (dice.within(least..=most), dice.within(least..=most))
}

fn animals(dice: &mut Dice) -> &'static [&'static str] {
    &ANIMALS[..dice.within(2..=5)]
}

/// No two neighbours are of one species.
fn chequered(mut grid: Grid, names: &[&str]) -> Grid {
    let width = grid.width;
    for (index, cell) in grid.cells.iter_mut().enumerate() {
        cell.species = names[(index % width + index / width) % names.len()].into();
    }
    grid
}

/// `round` counts how often the kinds have been gone through. Boards grow with it.
pub fn case(kind: Kind, round: usize, dice: &mut Dice) -> Grid {
    let side = (3 + round).min(8);
    let names = animals(dice);
    let small = shape(dice, 2, side);
    match kind {
        Kind::Single => scattered(dice, (1, 1), names, [0, 99]),
        Kind::Row => chequered(scattered(dice, (small.0, 1), names, [0, 20]), names),
        Kind::Column => chequered(scattered(dice, (1, small.1), names, [0, 20]), names),
        Kind::Tiny => scattered(dice, (2 + round % 2, 2 + round / 2 % 2), &LETTERS[..3], [0, 20]),
        Kind::Stable if round.is_multiple_of(2) => scattered(dice, small, &names[..1], [0, 99]),
        Kind::Stable => scattered(dice, small, names, [round, round]),
        Kind::Zeros => {
            let mut grid = scattered(dice, small, names, [0, round % 3]);
            let index = dice.within(0..=grid.cells.len() - 1);
            grid.cells[index].value = [0, 9, 60][round % 3];
            grid
        }
        Kind::Ties => {
            let mut grid =
                chequered(scattered(dice, (small.0, 1 + round % 2), names, [0, 3]), names);
            let factor = dice.pick(&[1, 6, 12, 60]);
            grid.cells.iter_mut().for_each(|cell| cell.value *= factor);
            grid
        }
        Kind::FullColumns => {
            let (names, least) = [
                (["aa", "bb"], 1_000_000),
                (["tortuga", "elefant"], 10),
                (["cavall", "ovella"], 100),
            ][round % 3];
            chequered(scattered(dice, small, &names, [least, 10 * least - 1]), &names)
        }
        Kind::LargeLives => {
            let lives = [[90_000_000, 99_999_999], [30_000, 70_000], [0, 99_999_999]][round % 3];
            scattered(dice, (small.0.min(4), small.1.min(3)), &LETTERS[..4], lives)
        }
        Kind::Lookalikes(half) => lookalikes(dice, 2 * round + half),
        Kind::OneStir => {
            let (width, height) = (small.0 + 1, small.1 + 1);
            let mut grid = scattered(dice, (width, height), &names[..1], [5, 5]);
            let corners = [width * height - 1, 0, width - 1, width * (height - 1), width + 1];
            grid.cells[corners[round % corners.len()]] =
                Cell { species: names[1].into(), value: 90 };
            grid
        }
        Kind::LongRun => {
            let length = dice.within(5..=12);
            let shape = [(length, 1), (1, length), (length - 2, 3)][round % 3];
            let mut grid = chequered(scattered(dice, shape, names, [0, 9]), &LETTERS[..2]);
            grid.cells[0].value = 10u32.pow(dice.within(3..=8) as u32) - 1;
            grid
        }
        Kind::Wide | Kind::Tall => {
            let length = [13, 34, 70, 130, 260][round % 5];
            let breadth = dice.within(1..=2);
            let shape = if kind == Kind::Wide { (length, breadth) } else { (breadth, length) };
            scattered(dice, shape, names, [0, 9])
        }
        Kind::ManySpecies => {
            let side = (4 + 4 * round).min(18);
            let letter = |number: usize| char::from(b'a' + (number % 26) as u8);
            Grid::from_fn(side, side - 1, |x, y| Cell {
                species: [letter(x), letter(y)].iter().collect(),
                value: dice.within(0..=9) as u32,
            })
        }
        Kind::Large => {
            let side = 12 + 5 * (round % 5);
            let shape = shape(dice, side - 1, side + 1);
            scattered(dice, shape, names, [0, 5])
        }
        Kind::Several | Kind::Ordinary => {
            let shape = shape(dice, 1, side + 1);
            scattered(dice, shape, names, [0, 99])
        }
    }
}

/// Every pair of the set's names meets somewhere.
fn lookalikes(dice: &mut Dice, number: usize) -> Grid {
    let names = LOOKALIKES[number % LOOKALIKES.len()];
    let mut grid = chequered(scattered(dice, (3, 2), names, [0, 2]), names);
    grid.cells.iter_mut().step_by(2).for_each(|cell| cell.value += 7);
    grid
}
