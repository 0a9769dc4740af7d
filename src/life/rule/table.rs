//! A two-state rule as a table: the next state of the middle cell for each of the 512 patches of 3
//! × 3 cells.

use super::counts::Counts;
use crate::geometry::{Lattice, Pos, Rect, pos};

/// 3 × 3 cells as nine bits in reading order, the first cell in the highest bit. The number is also
/// the patch's index in a `MAP` rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Patch(u16);

impl std::ops::BitOrAssign for Patch {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Collects the union of the patches' live cells.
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

    /// Builds a patch by calling `is_alive` with each cell's offset from the middle.
    pub fn from_fn(is_alive: impl Fn(Pos) -> bool) -> Self {
        let steps = Rect::AROUND_ORIGIN.cells();
        Self(steps.fold(0, |bits, step| (bits << 1) | u16::from(is_alive(step))))
    }

    /// The patch whose only live cell is at that offset from the middle.
    pub fn only(step: Pos) -> Self {
        Self(1 << (4 - 3 * step.y - step.x))
    }

    /// Whether the cell at that offset from the middle is alive.
    pub fn has(self, step: Pos) -> bool {
        self.0 & Self::only(step).0 != 0
    }

    /// Whether the middle cell is alive.
    pub const fn is_alive(self) -> bool {
        self.0 & MIDDLE != 0
    }

    pub fn with_middle(self, is_alive: bool) -> Self {
        self.with(Self(MIDDLE), is_alive)
    }

    /// The patch in which the live cells of `cells` are alive, or dead.
    pub fn with(self, cells: Self, is_alive: bool) -> Self {
        Self(if is_alive { self.0 | cells.0 } else { self.0 & !cells.0 })
    }

    /// The patch with dead and live cells swapped.
    pub fn inverted(self) -> Self {
        Self(self.0 ^ Self::FULL.0)
    }

    pub fn upside_down(self) -> Self {
        Self(((self.0 & 7) << 6) | self.0 & 0b111_000 | (self.0 >> 6))
    }

    /// The patch rotated by a quarter turn.
    pub fn turned(self) -> Self {
        Self::from_fn(|step| self.has(pos(step.y, -step.x)))
    }

    /// The nine bits as a number below 512.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Which of the eight surrounding cells are a cell's neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Neighbourhood {
    Moore,
    /// All but the north-east and the south-west. With the rows slanted, these six surround a
    /// hexagon.
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    /// The neighbours, as bits of a [`Patch`].
    const fn mask(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub(super) fn lattice(self) -> Lattice {
        if self == Self::Hexagonal { Lattice::Hexagonal } else { Lattice::Square }
    }

    /// The number of neighbours.
    pub fn size(self) -> u8 {
        self.count(Patch::FULL)
    }

    /// Counts the live neighbours of the patch's middle cell.
    pub const fn count(self, patch: Patch) -> u8 {
        (patch.0 & self.mask()).count_ones() as u8
    }

    /// The offsets from a cell to each of its neighbours.
    pub fn steps(self) -> impl Iterator<Item = Pos> {
        Rect::AROUND_ORIGIN.cells().filter(move |&step| Patch(self.mask()).has(step))
    }

    /// A patch in which a dead cell has `count` live neighbours.
    pub fn example(self, count: u8) -> Patch {
        Patch::from_fn(|step| self.steps().take(count.into()).any(|live| live == step))
    }

    /// The patch's index in a `MAP` rule for this neighbourhood. A hexagonal `MAP` rule has the
    /// bottom row first.
    pub fn index_in_map(self, patch: Patch) -> usize {
        let rows = if self == Self::Hexagonal { [1, 0, -1] } else { [-1, 0, 1] };
        let steps = rows.into_iter().flat_map(|y| (-1..=1).map(move |x| pos(x, y)));
        let counted = steps.filter(|&step| Patch(self.mask() | MIDDLE).has(step));
        counted.fold(0, |place, step| (place << 1) | usize::from(patch.has(step)))
    }
}

/// One bit for each [`Patch`], which is set if its middle cell is alive at the next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleTable([u64; 8]);

impl RuleTable {
    pub fn from_fn(lives: impl Fn(Patch) -> bool) -> Self {
        let mut words = [0; 8];
        for patch in Patch::all() {
            words[patch.index() / 64] |= u64::from(lives(patch)) << (patch.0 % 64);
        }
        Self(words)
    }

    /// The table with these counts for birth and for survival, in that order.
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
        (self.0[patch.index() / 64] >> (patch.0 % 64)) & 1 == 1
    }

    /// The tables for even and for odd turns in endless space. At the turns when B0 has filled that
    /// space, every cell is stored inverted, which is also how Golly shows and saves it.
    pub fn in_endless_space(self) -> [Self; 2] {
        if !self.next(Patch::EMPTY) {
            [self; 2]
        } else if self.next(Patch::FULL) {
            [Self::from_fn(|patch| !self.next(patch.inverted())); 2]
        } else {
            let even = Self::from_fn(|patch| !self.next(patch));
            [even, Self::from_fn(|patch| self.next(patch.inverted()))]
        }
    }

    /// The counts for birth and for survival, if only the number of live neighbours matters.
    pub fn counts(&self, neighbourhood: Neighbourhood) -> Option<[Counts; 2]> {
        let counts = [false, true].map(|is_alive| {
            let lives = |count| self.next(neighbourhood.example(count).with_middle(is_alive));
            Counts::from_fn(|count| count <= neighbourhood.size() && lives(count))
        });
        (*self == Self::of_counts(counts, neighbourhood)).then_some(counts)
    }
}
