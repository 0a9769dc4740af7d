//! What a cell does with its neighbours: any table over the 3 × 3 cells around it, and the ways to spell one.

mod counts;
mod named;
pub mod shapes;
mod spelling;
mod table;
#[cfg(test)]
mod tests;

pub use counts::Counts;
pub use named::{NAMED, Named};
pub use table::{Neighbourhood, Patch, Table};

use crate::error::{Error, Result};
use crate::geometry::Lattice;
use crate::words::{Message, Value, msg};

/// A two-state rule: what becomes of a cell, by which of its neighbours are alive.
///
/// It parses from `3,2,3`, `B36/S23`, `b3s23`, `S23/B3` and `23/3`; from `B2-a/S12`, `B2/S34H`, `B13/S012V`, `MAP…` and
/// `W30`; and from names such as `Life` and `tlife`. It prints as Golly spells it: `B3/S23`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    /// It never depends on a cell outside the neighbourhood.
    table: Table,
    neighbourhood: Neighbourhood,
    notation: Notation,
}

/// A rule keeps the kind of notation that it was given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Notation {
    /// The table treats all turns and mirror images of a shape alike, and outside Moore's neighbourhood only counts.
    BirthAndSurvival,
    Map,
    Wolfram(u8),
}

impl Rule {
    /// Conway's Life: `3,2,3`, or `B3/S23`.
    pub const CONWAY: Self = Self::of_counts([Counts::between(3, 3), Counts::between(2, 3)], Neighbourhood::Moore);

    /// Birth, then survival.
    pub(crate) const fn of_counts(counts: [Counts; 2], neighbourhood: Neighbourhood) -> Self {
        Self { table: Table::of_counts(counts, neighbourhood), neighbourhood, notation: Notation::BirthAndSurvival }
    }

    /// Born with exactly `x` live neighbours, surviving with `y` to `z`.
    pub(crate) fn from_xyz(numbers: [u8; 3]) -> Result<Self> {
        Self::from_numbers(numbers).map_err(Error::Invalid)
    }

    fn from_numbers([x, y, z]: [u8; 3]) -> Result<Self, Message> {
        if x.max(y).max(z) > 8 {
            Err(msg!("life-refusal-number"))
        } else if y > z {
            Err(msg!("life-refusal-range"))
        } else {
            Ok(Self::of_counts([Counts::between(x, x), Counts::between(y, z)], Neighbourhood::Moore))
        }
    }

    pub(crate) fn as_xyz(self) -> Option<[u8; 3]> {
        let [born, survive] = self.life_like_counts()?;
        let ((x, last), (y, z)) = (born.as_range()?, survive.as_range()?);
        (x == last).then_some([x, y, z])
    }

    /// Birth, then survival, if it is spelled with counts alone.
    pub(crate) fn counts(self) -> Option<[Counts; 2]> {
        self.table.counts(self.neighbourhood).filter(|_| self.has_shapes())
    }

    /// The same, if it also counts all eight neighbours.
    pub(crate) fn life_like_counts(self) -> Option<[Counts; 2]> {
        self.counts().filter(|_| self.neighbourhood == Neighbourhood::Moore)
    }

    pub(crate) fn neighbourhood(self) -> Neighbourhood {
        self.neighbourhood
    }

    pub(crate) fn lattice(self) -> Lattice {
        if self.neighbourhood == Neighbourhood::Hexagonal { Lattice::Hexagonal } else { Lattice::Square }
    }

    /// Whether it is made of counts and their shapes, each of which can be switched on or off.
    pub(crate) fn has_shapes(self) -> bool {
        self.notation == Notation::BirthAndSurvival
    }

    /// The rule itself. Kernels and explanations all derive from this.
    pub(crate) fn table(self) -> Table {
        self.table
    }

    /// With B0, empty space comes alive.
    pub(crate) fn has_b0(self) -> bool {
        self.table.next(Patch::EMPTY)
    }

    /// The tables for even and for odd turns in endless space. Where B0 would fill it, cells are kept as the opposite
    /// of what they are for as long as it is full, as Golly shows and saves them.
    pub(crate) fn tables_in_endless_space(self) -> [Table; 2] {
        let table = self.table;
        match (self.has_b0(), table.next(Patch::FULL)) {
            (false, _) => [table; 2],
            (true, true) => [Table::from_fn(|patch| !table.next(patch.opposite())); 2],
            (true, false) => {
                [Table::from_fn(|patch| !table.next(patch)), Table::from_fn(|patch| table.next(patch.opposite()))]
            }
        }
    }

    /// Whether empty space is full at every other turn.
    pub(crate) fn strobes(self) -> bool {
        self.has_b0() && !self.table.next(Patch::FULL)
    }

    /// The same, but with this fate for every patch that `is_meant`, which must hold whole shapes or whole counts.
    pub(crate) fn with_fate(self, is_meant: impl Fn(Patch) -> bool, lives: bool) -> Self {
        Self { table: Table::from_fn(|patch| if is_meant(patch) { lives } else { self.table.next(patch) }), ..self }
    }

    /// The name of a well-known rule, for people.
    pub(crate) fn title(self) -> Option<Message> {
        NAMED.iter().find(|named| named.rule == self).map(Named::title)
    }

    /// A sentence or three.
    pub(crate) fn in_words(self) -> Message {
        let among = match self.neighbourhood {
            Neighbourhood::Moore => None,
            Neighbourhood::Hexagonal => Some(msg!("life-among-six")),
            Neighbourhood::VonNeumann => Some(msg!("life-among-four")),
        };
        let sentences = match (self.notation, self.counts()) {
            (_, Some([born, survive])) => vec![
                match born.in_words() {
                    Some(_) if born.as_range() == Some((1, 1)) => msg!("life-birth-with-one"),
                    Some(counts) => msg!("life-birth", counts),
                    None => msg!("life-birth-never"),
                },
                survive.in_words().map_or(msg!("life-survival-never"), |counts| msg!("life-survival", counts)),
            ],
            (Notation::BirthAndSurvival, _) => vec![msg!("life-by-shapes")],
            (Notation::Map, _) => vec![msg!("life-by-map")],
            (Notation::Wolfram(_), _) => vec![msg!("life-by-row-above")],
        };
        Message::verbatim(Value::joined(among.into_iter().chain(sentences), " "))
    }

    /// For those who give Conway's numbers in the order in which books tell them.
    pub(crate) fn hint(self) -> Option<Message> {
        (self.as_xyz() == Some([2, 3, 3])).then(|| msg!("life-rule-order-hint"))
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Rule({self})")
    }
}
