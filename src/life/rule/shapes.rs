//! Alan Hensel's notation, which gives a letter to each shape that a number of live neighbours can
//! make, however the shape is rotated or reflected.

use std::fmt;
use std::sync::LazyLock;

use super::table::{Neighbourhood, Patch};
use crate::geometry::{Pos, pos};

/// The letter and an example of each shape of up to four neighbours. The bits, from the lowest, are
/// the cells of [`CLOCKWISE`]. Five or more neighbours take the letter of the shape that their gaps
/// make. The empty shape has no letter.
#[rustfmt::skip]
const EXAMPLES: [(char, u8); 32] = [
    (' ', 0b0000_0000),

    ('c', 0b0000_0010), ('e', 0b0000_0001),

    ('a', 0b0000_0011), ('c', 0b0000_1010), ('e', 0b0000_0101), ('i', 0b0001_0001),
    ('k', 0b0000_1001), ('n', 0b0010_0010),

    ('a', 0b0000_0111), ('c', 0b0010_1010), ('e', 0b0001_0101), ('i', 0b0000_1110),
    ('j', 0b0000_1101), ('k', 0b0010_0101), ('n', 0b0000_1011), ('q', 0b0010_0011),
    ('r', 0b0001_0011), ('y', 0b0010_1001),

    ('a', 0b0000_1111), ('c', 0b1010_1010), ('e', 0b0101_0101), ('i', 0b0001_1011),
    ('j', 0b0011_0101), ('k', 0b0010_1101), ('n', 0b0010_1110), ('q', 0b0010_0111),
    ('r', 0b0001_0111), ('t', 0b0011_1001), ('w', 0b0011_0110), ('y', 0b0010_1011),
    ('z', 0b0011_0011),
];

/// The offsets of the eight neighbours, clockwise from the north.
pub(super) const CLOCKWISE: [Pos; 8] =
    [pos(0, -1), pos(1, -1), pos(1, 0), pos(1, 1), pos(0, 1), pos(-1, 1), pos(-1, 0), pos(-1, -1)];

/// An arrangement of live neighbours, such as `2a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeighbourShape {
    /// The number of live neighbours.
    pub count: u8,
    /// `None` for 0 and for 8 neighbours, which make only one shape each.
    pub letter: Option<char>,
    /// The shape around a dead cell.
    pub example: Patch,
}

impl NeighbourShape {
    /// Every shape of `count` neighbours, in the order of their letters.
    pub fn with_count(count: u8) -> impl Iterator<Item = Self> {
        let bits = u32::from(count.min(8 - count));
        let examples = EXAMPLES.into_iter().filter(move |(_, ring)| ring.count_ones() == bits);
        examples.map(move |(letter, ring)| {
            let ring = if count > 4 { !ring } else { ring };
            let live = (0..8).filter(|bit| (ring >> bit) & 1 == 1);
            let example = live.map(|bit| Patch::only(CLOCKWISE[bit])).collect();
            Self { count, letter: (letter != ' ').then_some(letter), example }
        })
    }

    /// The shape that the live neighbours of a patch's middle cell make.
    pub fn of(patch: Patch) -> Self {
        static BY_PATCH: LazyLock<Vec<NeighbourShape>> = LazyLock::new(|| {
            let empty = NeighbourShape { count: 0, letter: None, example: Patch::EMPTY };
            let mut shapes = vec![empty; Patch::all().count()];
            for shape in (0..=Neighbourhood::Moore.size()).flat_map(NeighbourShape::with_count) {
                let mut patch = shape.example;
                for _ in 0..4 {
                    shapes[patch.index()] = shape;
                    shapes[patch.upside_down().index()] = shape;
                    patch = patch.turned();
                }
            }
            shapes
        });
        BY_PATCH[patch.with_middle(false).index()]
    }
}

impl fmt::Display for NeighbourShape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.count, self.letter.map(String::from).unwrap_or_default())
    }
}
