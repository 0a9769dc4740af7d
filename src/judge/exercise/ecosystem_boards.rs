//! Generates the ecosystems on which programs tend to go wrong.

use std::ops::RangeInclusive;

use super::dice::Dice;
use super::draft::{DraftBoard, DraftCell, letter};
use crate::ecosystem::EcosystemRule;

/// A kind of board, which is aimed at a kind of bug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EcosystemBoardKind {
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
    /// Species with similar names. The number, 0 or 1, chooses the even or the odd sets of names.
    Lookalikes(usize),
    /// Only one cell starts any change, for programs that look for change in too few places.
    OneUnsettled,
    /// An ordinary board, which other cases follow in the same input.
    Several,
    LongRun,
    Ordinary,
    Wide,
    Tall,
    ManySpecies,
    Large,
}

/// The kinds of board, in the order in which inputs take them.
pub const SCHEDULE: [EcosystemBoardKind; 20] = {
    use EcosystemBoardKind::*;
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
        OneUnsettled,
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
/// Sets of names that are alike in their start, their end, their length, their letters or their
/// case.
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

/// Makes a board whose cells have random species among `names`, and random `lives`.
fn random_board(
    dice: &mut Dice,
    (width, height): (usize, usize),
    names: &[&str],
    lives: RangeInclusive<usize>,
) -> DraftBoard {
    DraftBoard::from_fn(width, height, |_, _| DraftCell {
        species: dice.pick(names).into(),
        value: dice.within(lives.clone()) as u32,
    })
}

fn random_size(dice: &mut Dice, sides: RangeInclusive<usize>) -> (usize, usize) {
    (dice.within(sides.clone()), dice.within(sides))
}

/// Reassigns the species, so that no two neighbours are of the same species.
fn chequered(mut board: DraftBoard, names: &[&str]) -> DraftBoard {
    let width = board.width;
    for (index, cell) in board.cells.iter_mut().enumerate() {
        cell.species = names[(index % width + index / width) % names.len()].into();
    }
    board
}

/// Makes a board of one `kind`. Boards vary and grow with the `round`.
pub fn board(kind: EcosystemBoardKind, round: usize, dice: &mut Dice) -> DraftBoard {
    use EcosystemBoardKind as Kind;
    let side = (3 + round).min(8);
    let names = &ANIMALS[..dice.within(2..=5)];
    let small @ (width, height) = random_size(dice, 2..=side);
    match kind {
        Kind::Single => random_board(dice, (1, 1), names, 0..=99),
        Kind::Row => chequered(random_board(dice, (width, 1), names, 0..=20), names),
        Kind::Column => chequered(random_board(dice, (1, height), names, 0..=20), names),
        Kind::Tiny => random_board(dice, (2 + round % 2, 2 + round / 2 % 2), &LETTERS[..3], 0..=20),
        Kind::Stable if round.is_multiple_of(2) => random_board(dice, small, &names[..1], 0..=99),
        Kind::Stable => random_board(dice, small, names, round..=round),
        Kind::Zeros => {
            let mut board = random_board(dice, small, names, 0..=round % 3);
            let index = dice.within(0..=board.cells.len() - 1);
            board.cells[index].value = [0, 9, 60][round % 3];
            board
        }
        Kind::Ties => {
            let mut board =
                chequered(random_board(dice, (width, 1 + round % 2), names, 0..=3), names);
            let factor = dice.pick(&[1, 6, 12, 60]);
            for cell in &mut board.cells {
                cell.value *= factor;
            }
            board
        }
        Kind::FullColumns => {
            let names = [["aa", "bb"], ["tortuga", "elefant"], ["cavall", "ovella"]][round % 3];
            // With a life from `least` to just under ten times that, a cell fills its column.
            let least = [1_000_000, 10, 100][round % 3];
            chequered(random_board(dice, small, &names, least..=10 * least - 1), &names)
        }
        Kind::LargeLives => {
            let ranges = [90_000_000..=99_999_999, 30_000..=70_000, 0..=99_999_999];
            let lives = ranges[round % 3].clone();
            random_board(dice, (width.min(4), height.min(3)), &LETTERS[..4], lives)
        }
        Kind::Lookalikes(half) => lookalikes(dice, 2 * round + half),
        Kind::OneUnsettled => {
            let width = width + 1;
            let height = height + 1;
            let mut board = random_board(dice, (width, height), &names[..1], 5..=5);
            let corners = [width * height - 1, 0, width - 1, width * (height - 1), width + 1];
            board.cells[corners[round % corners.len()]] =
                DraftCell { species: names[1].into(), value: 90 };
            board
        }
        Kind::LongRun => {
            let length = dice.within(5..=12);
            let size = [(length, 1), (1, length), (length - 2, 3)][round % 3];
            let mut board = chequered(random_board(dice, size, names, 0..=9), &LETTERS[..2]);
            board.cells[0].value = 10u32.pow(dice.within(3..=8) as u32) - 1;
            board
        }
        Kind::Wide | Kind::Tall => {
            let length = [13, 34, 70, 130, 260][round % 5];
            let breadth = dice.within(1..=2);
            let size = if kind == Kind::Wide { (length, breadth) } else { (breadth, length) };
            random_board(dice, size, names, 0..=9)
        }
        Kind::ManySpecies => {
            let side = (4 + 4 * round).min(18);
            DraftBoard::from_fn(side, side - 1, |x, y| DraftCell {
                species: [letter(x), letter(y)].iter().collect(),
                value: dice.within(0..=9) as u32,
            })
        }
        Kind::Large => {
            let side = 12 + 5 * (round % 5);
            let size = random_size(dice, side - 1..=side + 1);
            random_board(dice, size, names, 0..=5)
        }
        Kind::Several | Kind::Ordinary => {
            let size = random_size(dice, 1..=side + 1);
            random_board(dice, size, names, 0..=99)
        }
    }
}

/// Makes a board whose two lives swap places at every turn, if `rule` rounds to nearest and the
/// sides are even. With eight neighbours of any species, only joined edges keep that up for ever.
pub fn flickering((width, height): (usize, usize), rule: EcosystemRule, life: u32) -> DraftBoard {
    let has_stripes = rule.diagonals && rule.same_species;
    DraftBoard::from_fn(width, height, |x, y| {
        let phase = if has_stripes { x % 2 } else { (x + y) % 2 };
        DraftCell { species: ANIMALS[2 * phase].into(), value: life + phase as u32 }
    })
}

/// Makes a board on which every pair of names in one set of lookalikes meets somewhere.
fn lookalikes(dice: &mut Dice, number: usize) -> DraftBoard {
    let names = LOOKALIKES[number % LOOKALIKES.len()];
    let mut board = chequered(random_board(dice, (3, 2), names, 0..=2), names);
    for cell in board.cells.iter_mut().step_by(2) {
        cell.value += 7;
    }
    board
}
