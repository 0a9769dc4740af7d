//! The 512 ways in which 3 × 3 cells can be alive, and a fate for the middle one in each.

use super::counts::Counts;
use crate::geometry::{Pos, Rect, pos};

/// 3 × 3 cells in reading order, the first as the highest of nine bits. That is also its place in a
/// `MAP` rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Patch(u16);

impl std::ops::BitOrAssign for Patch {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// The live cells of them all.
impl FromIterator<Self> for Patch {
    fn from_iter<I: IntoIterator<Item = Self>>(patches: I) -> Self {
        Self(patches.into_iter().fold(0, |all, patch| all | patch.0))
    }
}

const MIDDLE: u16 = 0b000_010_000;

impl Patch {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(0b111_111_111);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::FULL.0).map(Self)
    }

    /// `is_alive` is asked for each step from the middle.
    pub fn from_fn(is_alive: impl Fn(Pos) -> bool) -> Self {
        Self(Rect::AROUND.cells().fold(0, |bits, step| (bits << 1) | u16::from(is_alive(step))))
    }

    pub fn only(step: Pos) -> Self {
        Self(1 << (4 - 3 * step.y - step.x))
    }

    pub fn has(self, step: Pos) -> bool {
        self.0 & Self::only(step).0 != 0
    }

    pub const fn is_alive(self) -> bool {
        self.0 & MIDDLE != 0
    }

    pub fn with_middle(self, is_alive: bool) -> Self {
        Self(self.0 & !MIDDLE | if is_alive { MIDDLE } else { 0 })
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ Self::FULL.0)
    }

    pub fn upside_down(self) -> Self {
        Self(((self.0 & 7) << 6) | self.0 & 0b111_000 | (self.0 >> 6))
    }

    pub fn turned(self) -> Self {
        Self::from_fn(|step| self.has(pos(step.y, -step.x)))
    }

    pub fn number(self) -> usize {
        self.0.into()
    }
}

/// Which of the eight cells around one are its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Neighbourhood {
    Moore,
    /// All but the north-east and the south-west, which are the six of a hexagon once the rows are
    /// slanted.
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    pub const ALL: [Self; 3] = [Self::Moore, Self::Hexagonal, Self::VonNeumann];

    const fn cells(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub fn size(self) -> u8 {
        self.count(Patch::FULL)
    }

    /// The live neighbours.
    pub const fn count(self, patch: Patch) -> u8 {
        (patch.0 & self.cells()).count_ones() as u8
    }

    /// From a cell to each of its neighbours.
    pub fn steps(self) -> impl Iterator<Item = Pos> {
        Rect::AROUND.cells().filter(move |&step| Patch(self.cells()).has(step))
    }

    /// A dead cell with so many live neighbours.
    pub fn example(self, count: u8) -> Patch {
        Patch::from_fn(|step| self.steps().take(count.into()).any(|live| live == step))
    }

    /// The patch's place in a `MAP` rule for this neighbourhood. A hexagonal one has the bottom row
    /// first.
    pub fn place_in_map(self, patch: Patch) -> usize {
        let rows = if self == Self::Hexagonal { [1, 0, -1] } else { [-1, 0, 1] };
        let steps = rows.into_iter().flat_map(|y| (-1..=1).map(move |x| pos(x, y)));
        let counted = steps.filter(|&step| Patch(self.cells() | MIDDLE).has(step));
        counted.fold(0, |place, step| (place << 1) | usize::from(patch.has(step)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table([u64; 8]);

impl Table {
    pub fn from_fn(lives: impl Fn(Patch) -> bool) -> Self {
        let mut words = [0; 8];
        Patch::all().for_each(|patch| {
            words[patch.number() / 64] |= u64::from(lives(patch)) << (patch.0 % 64)
        });
        Self(words)
    }

    /// Birth, then survival.
    pub const fn of_counts(counts: [Counts; 2], neighbourhood: Neighbourhood) -> Self {
        let mut words = [0; 8];
        let mut patch = Patch::EMPTY;
        while patch.0 <= Patch::FULL.0 {
            let lives = counts[patch.is_alive() as usize].contains(neighbourhood.count(patch));
            words[patch.0 as usize / 64] |= (lives as u64) << (patch.0 % 64);
            patch.0 += 1;
        }
        Self(words)
    }

    /// Whether the middle cell is alive at the next turn.
    pub fn next(&self, patch: Patch) -> bool {
        (self.0[patch.number() / 64] >> (patch.0 % 64)) & 1 == 1
    }

    /// Birth, then survival, if nothing but the number of live neighbours matters.
    pub fn counts(&self, neighbourhood: Neighbourhood) -> Option<[Counts; 2]> {
        let counts = [false, true].map(|is_alive| {
            Counts::those(|count| {
                count <= neighbourhood.size()
                    && self.next(neighbourhood.example(count).with_middle(is_alive))
            })
        });
        (*self == Self::of_counts(counts, neighbourhood)).then_some(counts)
    }
}
