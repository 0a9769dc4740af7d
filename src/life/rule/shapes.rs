//! Alan Hensel's letters, one for each shape that so many live neighbours can make, however it is
//! turned or mirrored.

use std::fmt;
use std::sync::LazyLock;

use super::table::{Neighbourhood, Patch};
use crate::geometry::{Pos, pos};

/// One example of each shape, as bits that go clockwise from the north, from the lowest. Five
/// neighbours and more take the letter of the shape that their gaps make.
#[rustfmt::skip]
const EXAMPLES: [&[(char, u8)]; 5] = [
    &[],
    &[('c', 0b0000_0010), ('e', 0b0000_0001)],
    &[('a', 0b0000_0011), ('c', 0b0000_1010), ('e', 0b0000_0101), ('i', 0b0001_0001), ('k', 0b0000_1001), ('n', 0b0010_0010)],
    &[
        ('a', 0b0000_0111), ('c', 0b0010_1010), ('e', 0b0001_0101), ('i', 0b0000_1110), ('j', 0b0000_1101),
        ('k', 0b0010_0101), ('n', 0b0000_1011), ('q', 0b0010_0011), ('r', 0b0001_0011), ('y', 0b0010_1001),
    ],
    &[
        ('a', 0b0000_1111), ('c', 0b1010_1010), ('e', 0b0101_0101), ('i', 0b0001_1011), ('j', 0b0011_0101),
        ('k', 0b0010_1101), ('n', 0b0010_1110), ('q', 0b0010_0111), ('r', 0b0001_0111), ('t', 0b0011_1001),
        ('w', 0b0011_0110), ('y', 0b0010_1011), ('z', 0b0011_0011),
    ],
];

const CLOCKWISE: [Pos; 8] =
    [pos(0, -1), pos(1, -1), pos(1, 0), pos(1, 1), pos(0, 1), pos(-1, 1), pos(-1, 0), pos(-1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub count: u8,
    /// No neighbour and all eight make only one shape each.
    pub letter: Option<char>,
    /// Around a dead cell.
    pub example: Patch,
}

impl Shape {
    /// In the order of the alphabet.
    pub fn with_count(count: u8) -> impl Iterator<Item = Self> {
        let lettered = EXAMPLES[usize::from(count.min(8 - count))]
            .iter()
            .map(|&(letter, ring)| (Some(letter), ring));
        lettered.chain(count.is_multiple_of(8).then_some((None, 0))).map(move |(letter, ring)| {
            let ring = if count > 4 { !ring } else { ring };
            let is_alive = |step| {
                CLOCKWISE
                    .iter()
                    .position(|&near| near == step)
                    .is_some_and(|bit| (ring >> bit) & 1 == 1)
            };
            Self { count, letter, example: Patch::from_fn(is_alive) }
        })
    }

    pub fn of(patch: Patch) -> Self {
        static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
            let mut shapes =
                vec![Shape { count: 0, letter: None, example: Patch::EMPTY }; Patch::all().count()];
            for shape in (0..=Neighbourhood::Moore.size()).flat_map(Shape::with_count) {
                let turns =
                    std::iter::successors(Some(shape.example), |patch| Some(patch.turned()))
                        .take(4);
                turns
                    .flat_map(|patch| [patch, patch.upside_down()])
                    .for_each(|patch| shapes[patch.number()] = shape);
            }
            shapes
        });
        SHAPES[patch.with_middle(false).number()]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.count, self.letter.map(String::from).unwrap_or_default())
    }
}
