//! The classic mistakes, with their ids and their words.

use crate::life::Rule;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    InPlace,
    NotUpdating,
    Transposed,
    Nearest,
    FractionKept,
    SameSpecies,
    Diagonals,
    WithoutItself,
    Wrapping,
    WrappingBackwards,
    NotWrapping,
    RowSpill,
    BorderSkipped,
    LastRow,
    LastColumn,
    OwnNeighbour,
    FourNeighbours,
    OtherRule(Rule),
    StopsEarly,
    OneCase,
    StableTwice,
    NoStart,
    Prompts,
}

impl Mistake {
    /// As JSON gives it, in every language.
    pub fn id(self) -> &'static str {
        match self {
            Self::InPlace => "in_place",
            Self::NotUpdating => "not_updating",
            Self::Transposed => "transposed",
            Self::Nearest => "nearest",
            Self::FractionKept => "fraction_kept",
            Self::SameSpecies => "same_species",
            Self::Diagonals => "diagonals",
            Self::WithoutItself => "without_itself",
            Self::Wrapping => "wrapping",
            Self::WrappingBackwards => "wrapping_backwards",
            Self::NotWrapping => "not_wrapping",
            Self::RowSpill => "row_spill",
            Self::BorderSkipped => "border_skipped",
            Self::LastRow => "last_row",
            Self::LastColumn => "last_column",
            Self::OwnNeighbour => "own_neighbour",
            Self::FourNeighbours => "four_neighbours",
            Self::OtherRule(_) => "other_rule",
            Self::StopsEarly => "stops_early",
            Self::OneCase => "one_case",
            Self::StableTwice => "stable_twice",
            Self::NoStart => "no_start",
            Self::Prompts => "prompts",
        }
    }

    /// What the program does, as a clause.
    pub fn message(self) -> Message {
        match self {
            Self::InPlace => msg!("check-mistake-in-place"),
            Self::NotUpdating => msg!("check-mistake-not-updating"),
            Self::Transposed => msg!("check-mistake-transposed"),
            Self::Nearest => msg!("check-mistake-nearest"),
            Self::FractionKept => msg!("check-mistake-fraction-kept"),
            Self::SameSpecies => msg!("check-mistake-same-species"),
            Self::Diagonals => msg!("check-mistake-diagonals"),
            Self::WithoutItself => msg!("check-mistake-without-itself"),
            Self::Wrapping => msg!("check-mistake-wrapping"),
            Self::WrappingBackwards => msg!("check-mistake-wrapping-backwards"),
            Self::NotWrapping => msg!("check-mistake-not-wrapping"),
            Self::RowSpill => msg!("check-mistake-row-spill"),
            Self::BorderSkipped => msg!("check-mistake-border-skipped"),
            Self::LastRow => msg!("check-mistake-last-row"),
            Self::LastColumn => msg!("check-mistake-last-column"),
            Self::OwnNeighbour => msg!("check-mistake-own-neighbour"),
            Self::FourNeighbours => msg!("check-mistake-four-neighbours"),
            Self::OtherRule(rule) => msg!("check-mistake-other-rule", rule = spelled(rule)),
            Self::StopsEarly => msg!("check-mistake-stops-early"),
            Self::OneCase => msg!("check-mistake-one-case"),
            Self::StableTwice => msg!("check-mistake-stable-twice"),
            Self::NoStart => msg!("check-mistake-no-start"),
            Self::Prompts => msg!("check-mistake-prompts"),
        }
    }

    pub fn remedy(self) -> Message {
        match self {
            Self::InPlace => msg!("check-remedy-in-place"),
            Self::NotUpdating => msg!("check-remedy-not-updating"),
            Self::Transposed => msg!("check-remedy-transposed"),
            Self::Nearest => msg!("check-remedy-nearest"),
            Self::FractionKept => msg!("check-remedy-fraction-kept"),
            Self::SameSpecies => msg!("check-remedy-same-species"),
            Self::Diagonals => msg!("check-remedy-diagonals"),
            Self::WithoutItself => msg!("check-remedy-without-itself"),
            Self::Wrapping => msg!("check-remedy-wrapping"),
            Self::WrappingBackwards => msg!("check-remedy-wrapping-backwards"),
            Self::NotWrapping => msg!("check-remedy-not-wrapping"),
            Self::RowSpill => msg!("check-remedy-row-spill"),
            Self::BorderSkipped => msg!("check-remedy-border-skipped"),
            Self::LastRow => msg!("check-remedy-last-row"),
            Self::LastColumn => msg!("check-remedy-last-column"),
            Self::OwnNeighbour => msg!("check-remedy-own-neighbour"),
            Self::FourNeighbours => msg!("check-remedy-four-neighbours"),
            Self::OtherRule(_) => msg!("check-remedy-other-rule"),
            Self::StopsEarly => msg!("check-remedy-stops-early"),
            Self::OneCase => msg!("check-remedy-one-case"),
            Self::StableTwice => msg!("check-remedy-stable-twice"),
            Self::NoStart => msg!("check-remedy-no-start"),
            Self::Prompts => msg!("check-remedy-prompts"),
        }
    }

    /// Its entry in JSON's `mistakes`, which scripts compare, so that neither the list nor its
    /// wording changes.
    pub(super) fn phrase(self) -> Option<&'static str> {
        Some(match self {
            Self::InPlace => "updating in place (new values must go to a second board)",
            Self::Nearest => "rounding to nearest (the mean is rounded down)",
            Self::SameSpecies => "counting the same species (only other species count)",
            Self::Diagonals => "counting diagonals (only the four side neighbours count)",
            Self::WithoutItself => "leaving the cell out of its mean (its own life counts too)",
            Self::Wrapping => "wrapping at the edges (nothing lies beyond them)",
            Self::WrappingBackwards => {
                "wrapping at the top and left edges (in Python, index -1 is the last)"
            }
            Self::NotWrapping => "not wrapping at the edges (opposite edges are joined)",
            Self::OwnNeighbour => "counting the cell as its own neighbour (there are only eight)",
            _ => return None,
        })
    }
}

fn spelled(rule: Rule) -> String {
    match rule.as_xyz() {
        Some([x, y, z]) => format!("{rule} (x,y,z = {x},{y},{z})"),
        None => rule.to_string(),
    }
}

/// A right board in the wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misplaced {
    Next,
    Previous,
    Last,
}

impl Misplaced {
    pub fn message(self) -> Message {
        match self {
            Self::Next => msg!("check-board-of-next-turn"),
            Self::Previous => msg!("check-board-of-previous-turn"),
            Self::Last => msg!("check-board-of-last-turn"),
        }
    }

    /// Like [`Mistake::phrase`].
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Next => "leaving out a board (this is the next turn's)",
            Self::Previous => "not updating the board (this is the turn before)",
            Self::Last => "printing only the last board (check it as such: --final)",
        }
    }
}
