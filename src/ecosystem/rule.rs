//! An ecosystem's rule: which neighbours go into a cell's mean, and how the mean is rounded.
//!
//! Under every rule, a cell counts for a neighbour just as often as the neighbour counts for it,
//! and a greater sum never gives a lesser life. Such a system ends with period 1 or 2 (Goles and
//! Olivos, 1980). Rounding down or up moves the weighted sum of the lives only one way, which
//! leaves period 2 to rounding to nearest.

use std::fmt;

use super::Individual;
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect};
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};

const JUDGE: &str = "judge";
const DIAGONALS: &str = "diagonals";
const SAME_SPECIES: &str = "same_species";
const NEAREST: &str = "nearest";
const UP: &str = "up";

/// How a mean becomes a whole number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Rounding {
    #[default]
    Down,
    /// A half goes up.
    Nearest,
    Up,
}

impl Rounding {
    /// Returns the rounded mean of `lives`. The kernel does the same on many cells at once.
    pub fn mean(self, lives: &[u32]) -> u32 {
        let sum: u64 = lives.iter().map(|&life| u64::from(life)).sum();
        let count = lives.len() as u64;
        let lift = match self {
            Self::Down => 0,
            Self::Nearest => count / 2,
            Self::Up => count - 1,
        };
        ((sum + lift) / count) as u32
    }

    /// Returns words such as "rounded down".
    pub fn message(self) -> Message {
        match self {
            Self::Down => msg!("rounded-down"),
            Self::Nearest => msg!("rounded-nearest"),
            Self::Up => msg!("rounded-up"),
        }
    }
}

/// The rule of an ecosystem. The default is the judge's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct EcosystemRule {
    /// Whether the four cells at the corners are neighbours too.
    pub diagonals: bool,
    /// Whether neighbours of the cell's own species count too.
    pub same_species: bool,
    pub rounding: Rounding,
}

impl EcosystemRule {
    /// The rule of Jutge.org problem P34911.
    pub const JUDGE: Self =
        Self { diagonals: false, same_species: false, rounding: Rounding::Down };

    /// Every rule, the judge's first.
    pub fn all() -> impl Iterator<Item = Self> {
        let roundings = <Rounding as strum::VariantArray>::VARIANTS.iter();
        roundings.flat_map(|&rounding| {
            [(false, false), (true, false), (false, true), (true, true)]
                .map(|(diagonals, same_species)| Self { diagonals, same_species, rounding })
        })
    }

    /// Reads `judge`, or words joined by commas, in any order and in either case.
    pub fn read(typed: &str) -> Result<Self> {
        let mut words = Vec::new();
        for found in typed.split(',').map(str::trim) {
            let is_typed = |word: &&str| word.eq_ignore_ascii_case(found);
            let choices = [DIAGONALS, SAME_SPECIES, NEAREST, UP];
            let Some(word) = choices.into_iter().chain([JUDGE]).find(is_typed) else {
                let words = Value::joined(choices, ", ");
                let found = quoted(found);
                return Err(Error::Invalid(msg!("ecosystem-rule-unknown", found, words)));
            };
            let contradicts = |earlier: &&&str| match (**earlier, word) {
                (JUDGE, other) | (other, JUDGE) => other != JUDGE,
                pair => matches!(pair, (NEAREST, UP) | (UP, NEAREST)),
            };
            if let Some(&earlier) = words.iter().find(contradicts) {
                return Err(Error::Invalid(msg!("ecosystem-rule-contradiction", earlier, word)));
            }
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let rounding = if words.contains(&NEAREST) {
            Rounding::Nearest
        } else if words.contains(&UP) {
            Rounding::Up
        } else {
            Rounding::Down
        };
        let diagonals = words.contains(&DIAGONALS);
        Ok(Self { diagonals, same_species: words.contains(&SAME_SPECIES), rounding })
    }

    /// Whether `typed` is a list of words, which no Life rule is.
    pub fn is_list_of_words(typed: &str) -> bool {
        typed.contains(',') && !typed.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether a run can end with two boards that follow each other for ever.
    pub fn can_cycle(self) -> bool {
        self.rounding == Rounding::Nearest
    }

    /// The steps from a cell to its neighbours, in reading order.
    pub fn steps(self) -> impl Iterator<Item = Pos> {
        let is_neighbour = move |step: &Pos| match step.x.abs() + step.y.abs() {
            0 => false,
            1 => true,
            _ => self.diagonals,
        };
        Rect::AROUND_ORIGIN.cells().filter(is_neighbour)
    }

    /// Whether the life of a `neighbour` goes into the mean of `cell`.
    pub fn counts(self, cell: Individual, neighbour: Individual) -> bool {
        self.same_species || cell.species != neighbour.species
    }

    /// Returns only what sets the rule apart from the judge's, for a legend.
    pub fn short_words(self) -> Value {
        let mut words = Vec::new();
        words.extend((self == Self::JUDGE).then(|| msg!("ecosystem-rule-judge")));
        words.extend(self.diagonals.then(|| msg!("ecosystem-rule-diagonals")));
        words.extend(self.same_species.then(|| msg!("ecosystem-rule-same-species")));
        words.extend((self.rounding != Rounding::Down).then(|| self.rounding.message()));
        Value::joined(words, ", ")
    }

    /// Returns the rule in a few words, such as "8 neighbours of other species, rounded down".
    pub fn message(self) -> Message {
        let count = self.steps().count();
        let rounded = self.rounding.message();
        if self.same_species {
            msg!("ecosystem-rule-any-species", count, rounded)
        } else {
            msg!("ecosystem-rule-other-species", count, rounded)
        }
    }
}

/// Spells the rule as `--rule` takes it.
impl fmt::Display for EcosystemRule {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words = [
            (JUDGE, *self == Self::JUDGE),
            (DIAGONALS, self.diagonals),
            (SAME_SPECIES, self.same_species),
            (NEAREST, self.rounding == Rounding::Nearest),
            (UP, self.rounding == Rounding::Up),
        ];
        let chosen = words.into_iter().filter_map(|(word, is_chosen)| is_chosen.then_some(word));
        out.write_str(&chosen.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_reads_back_however_it_is_typed() {
        assert_eq!(EcosystemRule::all().count(), 12);
        for rule in EcosystemRule::all() {
            assert_eq!(EcosystemRule::read(&rule.to_string()).unwrap(), rule);
        }
        let typed = EcosystemRule::read(" UP, same_species ,diagonals,up").unwrap();
        assert_eq!(typed.to_string(), "diagonals,same_species,up");
    }

    #[test]
    fn a_wrong_or_contradictory_word_is_named() {
        for (typed, named) in [
            ("diagonal", "diagonal"),
            ("up,neerest", "neerest"),
            ("nearest,up", "nearest and up"),
            ("judge,diagonals", "judge and diagonals"),
            ("up,judge", "up and judge"),
            ("B3/S23", "B3/S23"),
        ] {
            let refusal = EcosystemRule::read(typed).unwrap_err().to_string();
            assert!(refusal.contains(named), "{refusal}");
        }
    }
}
