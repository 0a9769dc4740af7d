//! What a cell does with its neighbours, in every family of rules, and the ways to spell one.

mod counts;
mod file;
pub mod history;
mod interned;
mod larger;
mod look;
mod named;
pub mod shapes;
mod spelling;
mod table;
#[cfg(test)]
mod tests;

pub use counts::Counts;
pub use file::{RuleFile, TableLine, is_file_name};
use interned::Interned;
pub use larger::Larger;
pub use look::Look;
pub use named::{NAMED, Named};
pub use table::{Neighbourhood, Patch, Table};

use crate::error::{Error, Result};
use crate::geometry::Lattice;
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

/// What becomes of a cell, by the states of its neighbours.
///
/// It parses from `3,2,3`, `B36/S23`, `b3s23`, `S23/B3` and `23/3`; from `B2-a/S12`, `B2/S34H`,
/// `B13/S012V`, `MAP…` and `W30`; from `345/2/4`, `LifeHistory` and `R5,C0,M1,S34..58,B34..45,NM`;
/// and from names such as `Life`, `tlife` and `WireWorld`. It prints as Golly spells it: `B3/S23`.
/// Parsing searches no folder for rule files, as reading does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    family: Family,
    /// It never depends on a cell outside the neighbourhood.
    table: Table,
    neighbourhood: Neighbourhood,
    notation: Notation,
}

/// The first three follow the rule's two-state table. The last two have no use for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Family {
    TwoState,
    /// Only state 1 is alive. A cell that does not survive passes through the rest of so many
    /// states.
    Generations(u16),
    History,
    Larger(Interned<Larger>),
    File(Interned<RuleFile>),
}

/// A rule keeps the kind of notation that it was given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Notation {
    /// The table treats all turns and mirror images of a shape alike, and outside Moore's
    /// neighbourhood only counts.
    BirthAndSurvival,
    Map,
    Wolfram(u8),
}

impl Rule {
    /// Conway's Life: `3,2,3`, or `B3/S23`.
    pub const CONWAY: Self =
        Self::of_counts([Counts::between(3, 3), Counts::between(2, 3)], Neighbourhood::Moore);

    /// Birth, then survival.
    pub(crate) const fn of_counts(counts: [Counts; 2], neighbourhood: Neighbourhood) -> Self {
        Self::of_table(
            Table::of_counts(counts, neighbourhood),
            neighbourhood,
            Notation::BirthAndSurvival,
        )
    }

    const fn of_table(table: Table, neighbourhood: Neighbourhood, notation: Notation) -> Self {
        Self { family: Family::TwoState, table, neighbourhood, notation }
    }

    /// `source` is for messages, and the text begins at its line `first_line`.
    pub(crate) fn of_file(name: &str, text: &str, source: &str, first_line: u64) -> Result<Self> {
        let file = RuleFile::interned(name, text, source, first_line)?;
        Ok(Self { family: Family::File(file), neighbourhood: file.neighbourhood(), ..Self::CONWAY })
    }

    pub(crate) fn family(self) -> Family {
        self.family
    }

    /// Whether it is a two-state table and nothing more.
    pub(crate) fn is_plain(self) -> bool {
        self.family == Family::TwoState
    }

    /// The two-state rule that says which cells live, if there is one.
    pub(crate) fn base(self) -> Option<Self> {
        let has_one = !matches!(self.family, Family::Larger(_) | Family::File(_));
        has_one.then_some(Self { family: Family::TwoState, ..self })
    }

    /// With another [base](Self::base), as far as its family allows that.
    pub(crate) fn on_base(self, base: Self) -> Self {
        if self.base().is_some() && !base.has_b0() {
            Self { family: self.family, ..base }
        } else {
            base
        }
    }

    pub(crate) fn file(self) -> Option<&'static RuleFile> {
        if let Family::File(file) = self.family { Some(file.0) } else { None }
    }

    /// Its file, unless every copy of Vivarium has that built in.
    pub(crate) fn file_to_carry(self) -> Option<&'static RuleFile> {
        self.file().filter(|_| NAMED.iter().all(|named| named.rule != self))
    }

    /// Whether the two are equal, but for the first line that a rule file gets when a pattern
    /// carries it.
    pub(crate) fn is_like(self, other: Self) -> bool {
        match (self.file(), other.file()) {
            (Some(ours), Some(theirs)) => ours.headed_text() == theirs.headed_text(),
            _ => self == other,
        }
    }

    /// How many states a cell can be in: from 2 to 256.
    pub fn states(self) -> u16 {
        match self.family {
            Family::TwoState => 2,
            Family::Generations(states) => states,
            Family::History => history::STATES,
            Family::Larger(larger) => larger.states(),
            Family::File(file) => file.tree().states as u16,
        }
    }

    /// The greatest distance to a neighbour, along a row or a column.
    pub(crate) fn reach(self) -> usize {
        if let Family::Larger(larger) = self.family { larger.reach() } else { 1 }
    }

    pub(crate) fn is_triangular(self) -> bool {
        matches!(self.family, Family::Larger(larger) if larger.is_triangular())
    }

    /// For messages and captions: a spelling can be as long as a page.
    pub(crate) fn short_name(self) -> String {
        excerpt(&self.to_string(), 100)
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
            Ok(Self::of_counts(
                [Counts::between(x, x), Counts::between(y, z)],
                Neighbourhood::Moore,
            ))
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
        match self.family {
            Family::Larger(larger) => larger.lattice(),
            _ if self.neighbourhood == Neighbourhood::Hexagonal => Lattice::Hexagonal,
            _ => Lattice::Square,
        }
    }

    /// Whether it is made of counts and their shapes, each of which can be switched on or off.
    pub(crate) fn has_shapes(self) -> bool {
        self.is_plain() && self.notation == Notation::BirthAndSurvival
    }

    /// That of its [base](Self::base). Kernels and explanations all derive from this.
    pub(crate) fn table(self) -> Table {
        self.table
    }

    /// With B0, empty space comes alive.
    pub(crate) fn has_b0(self) -> bool {
        match self.family {
            Family::Larger(larger) => larger.has_b0(),
            Family::File(file) => file.tree().next(|_| 0) != 0,
            _ => self.table.next(Patch::EMPTY),
        }
    }

    /// Whether endless space that has come alive can be shown as its opposite.
    pub(crate) fn can_be_inverted(self) -> bool {
        self.is_plain()
            || matches!(self.family, Family::Larger(larger) if larger.states() == 2 && !larger.has_state_weights())
    }

    /// The tables for even and for odd turns in endless space. Where B0 would fill it, cells are
    /// kept as the opposite of what they are for as long as it is full, as Golly shows and saves
    /// them.
    pub(crate) fn tables_in_endless_space(self) -> [Table; 2] {
        let table = self.table;
        match (self.has_b0(), table.next(Patch::FULL)) {
            (false, _) => [table; 2],
            (true, true) => [Table::from_fn(|patch| !table.next(patch.opposite())); 2],
            (true, false) => [
                Table::from_fn(|patch| !table.next(patch)),
                Table::from_fn(|patch| table.next(patch.opposite())),
            ],
        }
    }

    /// Whether empty space is full at every other turn.
    pub(crate) fn strobes(self) -> bool {
        match self.family {
            Family::TwoState => self.has_b0() && !self.table.next(Patch::FULL),
            Family::Larger(larger) => {
                self.can_be_inverted() && larger.has_b0() && !larger.stays_full()
            }
            _ => false,
        }
    }

    /// The same, but with this fate for every patch that `is_meant`, which must hold whole shapes
    /// or whole counts.
    pub(crate) fn with_fate(self, is_meant: impl Fn(Patch) -> bool, lives: bool) -> Self {
        Self {
            table: Table::from_fn(
                |patch| if is_meant(patch) { lives } else { self.table.next(patch) },
            ),
            ..self
        }
    }

    /// The name of a well-known rule, for people.
    pub(crate) fn title(self) -> Option<Message> {
        let is_namesake = |named: &&Named| {
            named.rule.file().zip(self.file()).is_some_and(|(ours, its)| ours.name() == its.name())
        };
        let is_respelled = |named: &&Named| matches!((named.rule.family, self.family), (Family::Larger(ours), Family::Larger(its)) if ours.is_like(&its));
        let named = NAMED
            .iter()
            .find(|named| named.rule == self || is_namesake(named) || is_respelled(named));
        named
            .map(Named::title)
            .or_else(|| self.file().map(|file| Message::verbatim(excerpt(file.name(), 60))))
    }

    /// A sentence or three.
    pub(crate) fn in_words(self) -> Message {
        let dying =
            (self.states() > 2).then(|| msg!("life-by-generations", turns = self.states() - 2));
        let sentences = match self.family {
            Family::TwoState | Family::Generations(_) => vec![Some(self.table_in_words()), dying],
            Family::History => vec![Some(self.table_in_words()), Some(msg!("life-by-history"))],
            Family::Larger(larger) => vec![
                Some(msg!("life-within-range", range = larger.range())),
                Some(
                    larger
                        .counts_in_words(false)
                        .map_or(msg!("life-birth-never"), |counts| msg!("life-birth", counts)),
                ),
                Some(
                    larger.counts_in_words(true).map_or(msg!("life-survival-never"), |counts| {
                        msg!("life-survival", counts)
                    }),
                ),
                dying,
            ],
            Family::File(_) => vec![Some(msg!("life-by-file", states = self.states()))],
        };
        Message::verbatim(Value::joined(sentences.into_iter().flatten(), " "))
    }

    fn table_in_words(self) -> Message {
        let among = match self.neighbourhood {
            Neighbourhood::Moore => None,
            Neighbourhood::Hexagonal => Some(msg!("life-among-six")),
            Neighbourhood::VonNeumann => Some(msg!("life-among-four")),
        };
        let sentences = match (self.notation, self.base().and_then(Self::counts)) {
            (_, Some([born, survive])) => vec![
                match born.in_words() {
                    Some(_) if born.as_range() == Some((1, 1)) => msg!("life-birth-with-one"),
                    Some(counts) => msg!("life-birth", counts),
                    None => msg!("life-birth-never"),
                },
                survive
                    .in_words()
                    .map_or(msg!("life-survival-never"), |counts| msg!("life-survival", counts)),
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
