//! The rules of Life in every family: what a cell does, given its neighbours.
//!
//! `spelling` reads and writes a rule, `table` holds a two-state rule, `larger` holds Larger than
//! Life, `extension` holds History and its relatives, and `file` holds Golly's rule files.

mod counts;
pub mod extension;
mod file;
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
use extension::Extension;
pub use file::{RuleFile, TableLine, is_file_name};
use interned::{Interned, Interner};
pub use larger::LargerThanLife;
pub use look::StateLook;
pub use named::{NAMED, Named};
pub use table::{Neighbourhood, Patch, RuleTable};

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
    /// The next state never depends on a cell outside the neighbourhood.
    table: RuleTable,
    neighbourhood: Neighbourhood,
    notation: Notation,
}

/// The kind of a rule. `TwoState`, `Generations` and `Extended` follow the rule's two-state table,
/// which `Larger` and `File` ignore.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Family {
    TwoState,
    /// Holds the number of states. Only state 1 is alive, and a cell that does not survive passes
    /// through all the later states before it is dead.
    Generations(u16),
    /// Has the states that a suffix such as `History` adds.
    Extended(Extension),
    Larger(Interned<LargerThanLife>),
    File(Interned<RuleFile>),
}

/// The notation that a two-state table was given in, which is also how it is written back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Notation {
    /// `B3/S23` or `B2-a/S12`. The table treats all rotations and reflections of a shape alike. In
    /// a neighbourhood other than Moore's, only the number of live neighbours matters.
    BirthAndSurvival,
    Map,
    /// A one-dimensional rule with its number, such as `W30`.
    Wolfram(u8),
}

impl Rule {
    /// Conway's Life: `3,2,3`, or `B3/S23`.
    pub const CONWAY: Self =
        Self::of_counts([Counts::between(3, 3), Counts::between(2, 3)], Neighbourhood::Moore);

    /// The two-state rule with these counts for birth and for survival, in that order.
    pub(crate) const fn of_counts(counts: [Counts; 2], neighbourhood: Neighbourhood) -> Self {
        let table = RuleTable::of_counts(counts, neighbourhood);
        Self::of_table(table, neighbourhood, Notation::BirthAndSurvival)
    }

    const fn of_table(table: RuleTable, neighbourhood: Neighbourhood, notation: Notation) -> Self {
        Self { family: Family::TwoState, table, neighbourhood, notation }
    }

    /// Compiles the text of a rule file. Errors name the file `source`, in which the text begins at
    /// line `first_line`.
    pub(crate) fn of_file(name: &str, text: &str, source: &str, first_line: u64) -> Result<Self> {
        // Each distinct file is compiled and stored only once.
        static KNOWN: Interner<RuleFile> = Interner::new();
        let read = || RuleFile::read(name, text, source, first_line);
        let file = KNOWN.get_or_make(format!("{name}\n{text}"), read)?;
        Ok(Self { family: Family::File(file), neighbourhood: file.neighbourhood(), ..Self::CONWAY })
    }

    pub(crate) fn family(self) -> Family {
        self.family
    }

    /// Whether the rule is a two-state table and nothing more.
    pub(crate) fn is_two_state_table(self) -> bool {
        self.family == Family::TwoState
    }

    /// The two-state rule that says which cells live, if there is one.
    pub(crate) fn base(self) -> Option<Self> {
        match self.family {
            Family::TwoState | Family::Generations(_) | Family::Extended(_) => {
                Some(Self { family: Family::TwoState, ..self })
            }
            Family::Larger(_) | Family::File(_) => None,
        }
    }

    /// This rule's family over another [base](Self::base), or that base alone if the two cannot be
    /// combined.
    pub(crate) fn with_base(self, base: Self) -> Self {
        let can_combine = match self.family {
            Family::Generations(_) => !base.has_b0(),
            Family::Extended(_) => base.can_be_extended(),
            Family::TwoState | Family::Larger(_) | Family::File(_) => false,
        };
        if can_combine { Self { family: self.family, ..base } } else { base }
    }

    /// Whether this is a two-state rule that can take a suffix such as `History`.
    pub(crate) fn can_be_extended(self) -> bool {
        self.is_two_state_table()
            && !self.strobes()
            && !matches!(self.notation, Notation::Wolfram(_))
    }

    /// This rule's [base](Self::base) with a suffix. The base must be one that can be extended.
    pub(crate) fn extended_by(self, extension: Extension) -> Self {
        Self { family: Family::Extended(extension), ..self }
    }

    /// The two-state rule that the live cells follow. Under a suffix, a rule with B0 has its dead
    /// and live cells swapped on every surface, as Golly defines it.
    pub(crate) fn of_live_cells(self) -> Self {
        let base = self.base().unwrap_or_default();
        match self.family {
            Family::Extended(_) => Self { table: base.tables_in_endless_space()[0], ..base },
            _ => base,
        }
    }

    /// The rule file that defines this rule, if any.
    pub(crate) fn file(self) -> Option<&'static RuleFile> {
        if let Family::File(file) = self.family { Some(file.0) } else { None }
    }

    /// The rule file that a saved pattern must include. Built-in rule files are left out.
    pub(crate) fn file_to_carry(self) -> Option<&'static RuleFile> {
        let file = self.file()?;
        NAMED.iter().all(|named| named.rule != self).then_some(file)
    }

    /// Whether two rules are equal, apart from the `@RULE` line that a rule file gains when a
    /// pattern includes it.
    pub(crate) fn equals_ignoring_header(self, other: Self) -> bool {
        match (self.file(), other.file()) {
            (Some(ours), Some(theirs)) => ours.text_with_header() == theirs.text_with_header(),
            _ => self == other,
        }
    }

    /// How many states a cell can be in: from 2 to 256.
    pub fn states(self) -> u16 {
        match self.family {
            Family::TwoState => 2,
            Family::Generations(states) => states,
            Family::Extended(extension) => extension.states(),
            Family::Larger(larger) => larger.states(),
            Family::File(file) => file.tree().states as u16,
        }
    }

    /// The greatest distance to a neighbour, along a row or a column.
    pub(crate) fn reach(self) -> usize {
        match self.family {
            Family::TwoState | Family::Generations(_) | Family::Extended(_) | Family::File(_) => 1,
            Family::Larger(larger) => larger.reach(),
        }
    }

    /// Whether the cells stand for triangles that point up and down by turns.
    pub(crate) fn is_triangular(self) -> bool {
        matches!(self.family, Family::Larger(larger) if larger.is_triangular())
    }

    /// The spelling, cut short for messages and captions. In full it can be as long as a page.
    pub(crate) fn short_name(self) -> String {
        excerpt(&self.to_string(), 100)
    }

    /// The rule `x,y,z`: a cell is born with exactly `x` live neighbours, and survives with `y` to
    /// `z`.
    pub(crate) fn from_xyz(numbers: [u8; 3]) -> Result<Self> {
        Self::from_numbers(numbers).map_err(Error::Invalid)
    }

    /// Does the work of `from_xyz`, but refuses with a bare message. No number may exceed 8, nor
    /// `y` exceed `z`.
    fn from_numbers([x, y, z]: [u8; 3]) -> Result<Self, Message> {
        if x.max(y).max(z) > 8 {
            Err(msg!("life-refusal-number"))
        } else if y > z {
            Err(msg!("life-refusal-range"))
        } else {
            let counts = [Counts::between(x, x), Counts::between(y, z)];
            Ok(Self::of_counts(counts, Neighbourhood::Moore))
        }
    }

    /// The numbers for [`Self::from_xyz`], if the rule can be written that way.
    pub(crate) fn as_xyz(self) -> Option<[u8; 3]> {
        let [born, survive] = self.life_like_counts()?;
        let (x, highest_birth) = born.as_range()?;
        let (y, z) = survive.as_range()?;
        (x == highest_birth).then_some([x, y, z])
    }

    /// The counts for birth and for survival, if the rule is spelled with counts alone.
    pub(crate) fn counts(self) -> Option<[Counts; 2]> {
        if self.is_birth_and_survival() { self.table.counts(self.neighbourhood) } else { None }
    }

    /// The [counts](Self::counts), if they are counts of all eight neighbours.
    pub(crate) fn life_like_counts(self) -> Option<[Counts; 2]> {
        if self.neighbourhood == Neighbourhood::Moore { self.counts() } else { None }
    }

    pub(crate) fn neighbourhood(self) -> Neighbourhood {
        self.neighbourhood
    }

    /// Whether the cells are drawn as squares or as hexagons.
    pub(crate) fn lattice(self) -> Lattice {
        match self.family {
            Family::TwoState | Family::Generations(_) | Family::Extended(_) | Family::File(_) => {
                self.neighbourhood.lattice()
            }
            Family::Larger(larger) => larger.lattice(),
        }
    }

    /// Whether this is a two-state rule in `B…/S…` notation, in which each count and each shape of
    /// neighbours can be switched on or off.
    pub(crate) fn is_birth_and_survival(self) -> bool {
        self.is_two_state_table() && self.notation == Notation::BirthAndSurvival
    }

    /// The table of the rule's [base](Self::base). Kernels and explanations all derive from it.
    pub(crate) fn table(self) -> RuleTable {
        self.table
    }

    /// Whether a cell is born with no live neighbour (B0), so that empty space comes alive.
    pub(crate) fn has_b0(self) -> bool {
        match self.family {
            Family::TwoState | Family::Generations(_) => self.table.next(Patch::EMPTY),
            Family::Extended(_) => false,
            Family::Larger(larger) => larger.has_b0(),
            Family::File(file) => file.tree().next(|_| 0) != 0,
        }
    }

    /// Whether dead and live cells can swap roles, which is how a rule with B0 runs in endless
    /// space.
    pub(crate) fn can_be_inverted(self) -> bool {
        match self.family {
            Family::TwoState => true,
            Family::Larger(larger) => larger.states() == 2 && !larger.has_state_weights(),
            Family::Generations(_) | Family::Extended(_) | Family::File(_) => false,
        }
    }

    /// The tables for even and for odd turns in endless space.
    pub(crate) fn tables_in_endless_space(self) -> [RuleTable; 2] {
        if self.has_b0() { self.table.in_endless_space() } else { [self.table; 2] }
    }

    /// Whether empty space is full at every other turn.
    pub(crate) fn strobes(self) -> bool {
        let stays_full = match self.family {
            Family::TwoState => self.table.next(Patch::FULL),
            Family::Larger(larger) => larger.stays_full(),
            Family::Generations(_) | Family::Extended(_) | Family::File(_) => return false,
        };
        self.can_be_inverted() && self.has_b0() && !stays_full
    }

    /// A copy in which `lives` is the next state of every patch that `is_chosen`. The choice must
    /// cover whole shapes or whole counts, or the rule's notation could not express the result.
    pub(crate) fn with_next_state(self, is_chosen: impl Fn(Patch) -> bool, lives: bool) -> Self {
        let next = |patch| if is_chosen(patch) { lives } else { self.table.next(patch) };
        Self { table: RuleTable::from_fn(next), ..self }
    }

    /// The name to show for a well-known rule or a rule file.
    pub(crate) fn title(self) -> Option<Message> {
        match NAMED.iter().find(|named| self.shares_title_with(named.rule)) {
            Some(named) => Some(named.title()),
            None => self.file().map(|file| Message::verbatim(excerpt(file.name(), 60))),
        }
    }

    fn shares_title_with(self, other: Self) -> bool {
        match (self.family, other.family) {
            (Family::File(ours), Family::File(theirs)) => ours.name() == theirs.name(),
            (Family::Larger(ours), Family::Larger(theirs)) => ours.behaves_like(&theirs),
            _ => self == other,
        }
    }

    /// Explains the rule in a few sentences.
    pub(crate) fn in_words(self) -> Message {
        let mut sentences = match self.family {
            Family::TwoState | Family::Generations(_) => self.table_in_words(),
            Family::Extended(extension) => {
                let added = match extension {
                    Extension::History => msg!("life-by-history"),
                    Extension::Super => msg!("life-by-super"),
                    Extension::Investigator => msg!("life-by-investigator"),
                };
                [self.of_live_cells().table_in_words(), vec![added]].concat()
            }
            Family::Larger(larger) => vec![
                msg!("life-within-range", range = larger.range()),
                birth_in_words(larger.counts_in_words(false)),
                survival_in_words(larger.counts_in_words(true)),
            ],
            Family::File(_) => vec![msg!("life-by-file", states = self.states())],
        };
        if self.states() > 2 && matches!(self.family, Family::Generations(_) | Family::Larger(_)) {
            sentences.push(msg!("life-by-generations", turns = self.states() - 2));
        }
        Message::verbatim(Value::joined(sentences, " "))
    }

    /// Describes the two-state table in sentences. Births and survivals are spelled out only if
    /// they depend on counts alone.
    fn table_in_words(self) -> Vec<Message> {
        let mut sentences = match self.neighbourhood {
            Neighbourhood::Moore => vec![],
            Neighbourhood::Hexagonal => vec![msg!("life-among-six")],
            Neighbourhood::VonNeumann => vec![msg!("life-among-four")],
        };
        if let Some([born, survive]) = self.base().and_then(Self::counts) {
            sentences.push(match born.as_range() {
                Some((1, 1)) => msg!("life-birth-with-one"),
                _ => birth_in_words(born.in_words()),
            });
            sentences.push(survival_in_words(survive.in_words()));
        } else {
            sentences.push(match self.notation {
                Notation::BirthAndSurvival => msg!("life-by-shapes"),
                Notation::Map => msg!("life-by-map"),
                Notation::Wolfram(_) => msg!("life-by-row-above"),
            });
        }
        sentences
    }

    /// A hint for a user who typed `2,3,3`, which is Conway's rule in the order that books use.
    pub(crate) fn order_hint(self) -> Option<Message> {
        (self.as_xyz() == Some([2, 3, 3])).then(|| msg!("life-rule-order-hint"))
    }
}

fn birth_in_words(counts: Option<Message>) -> Message {
    counts.map_or(msg!("life-birth-never"), |counts| msg!("life-birth", counts))
}

fn survival_in_words(counts: Option<Message>) -> Message {
    counts.map_or(msg!("life-survival-never"), |counts| msg!("life-survival", counts))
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
