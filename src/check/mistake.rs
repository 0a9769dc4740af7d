//! The classic mistakes, with their ids and their messages.

use crate::ecosystem::Rounding;
use crate::life::Rule;
use crate::words::{Message, msg};

/// A classic mistake in a student's program. Its messages, in `check.ftl`, describe each.
///
/// A variant's name, in snake case, is its id in JSON and CSV, on which scripts rely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mistake {
    InPlace,
    NotUpdating,
    FromStart,
    SharedRows,
    Transposed,
    /// Each mistake in rounding holds the rounding that was due.
    Nearest(Rounding),
    RoundsDown(Rounding),
    RoundsUp(Rounding),
    HalfToEven,
    FractionKept(Rounding),
    SameSpecies,
    OtherSpeciesOnly,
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
    /// The judge's rule and edges, where they differ from those that are due in several ways.
    JudgesRule,
    StopsEarly,
    MissesCycle,
    OneCase,
    StableTwice,
    NoStart,
    Prompts,
}

impl Mistake {
    /// Returns the id that JSON and CSV use, which is the same in every language.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Returns what the program does, as a clause such as "updates the board in place".
    pub fn message(self) -> Message {
        match self {
            Self::InPlace => msg!("check-mistake-in-place"),
            Self::NotUpdating => msg!("check-mistake-not-updating"),
            Self::FromStart => msg!("check-mistake-from-start"),
            Self::SharedRows => msg!("check-mistake-shared-rows"),
            Self::Transposed => msg!("check-mistake-transposed"),
            Self::Nearest(_) => msg!("check-mistake-nearest"),
            Self::RoundsDown(_) => msg!("check-mistake-rounds-down"),
            Self::RoundsUp(_) => msg!("check-mistake-rounds-up"),
            Self::HalfToEven => msg!("check-mistake-half-to-even"),
            Self::OtherSpeciesOnly => msg!("check-mistake-other-species-only"),
            Self::MissesCycle => msg!("check-mistake-misses-cycle"),
            Self::FractionKept(_) => msg!("check-mistake-fraction-kept"),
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
            Self::OtherRule(rule) => msg!("check-mistake-other-rule", rule = with_xyz(rule)),
            Self::JudgesRule => msg!("check-mistake-judges-rule"),
            Self::StopsEarly => msg!("check-mistake-stops-early"),
            Self::OneCase => msg!("check-mistake-one-case"),
            Self::StableTwice => msg!("check-mistake-stable-twice"),
            Self::NoStart => msg!("check-mistake-no-start"),
            Self::Prompts => msg!("check-mistake-prompts"),
        }
    }

    /// Returns how to mend the program, as a clause.
    pub fn remedy(self) -> Message {
        match self {
            Self::InPlace => msg!("check-remedy-in-place"),
            Self::NotUpdating => msg!("check-remedy-not-updating"),
            Self::FromStart => msg!("check-remedy-from-start"),
            Self::SharedRows => msg!("check-remedy-shared-rows"),
            Self::Transposed => msg!("check-remedy-transposed"),
            Self::Nearest(due) | Self::RoundsDown(due) | Self::RoundsUp(due) => match due {
                Rounding::Down => msg!("check-remedy-round-down"),
                Rounding::Nearest => msg!("check-remedy-round-nearest"),
                Rounding::Up => msg!("check-remedy-round-up"),
            },
            Self::HalfToEven => msg!("check-remedy-round-nearest"),
            Self::OtherSpeciesOnly => msg!("check-remedy-other-species-only"),
            Self::MissesCycle => msg!("check-remedy-misses-cycle"),
            Self::FractionKept(due) => msg!("check-remedy-fraction-kept", rounded = due.message()),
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
            Self::JudgesRule => msg!("check-remedy-judges-rule"),
            Self::StopsEarly => msg!("check-remedy-stops-early"),
            Self::OneCase => msg!("check-remedy-one-case"),
            Self::StableTwice => msg!("check-remedy-stable-twice"),
            Self::NoStart => msg!("check-remedy-no-start"),
            Self::Prompts => msg!("check-remedy-prompts"),
        }
    }
}

/// Writes `rule`, followed by the practical's three numbers if it has them.
fn with_xyz(rule: Rule) -> String {
    match rule.as_xyz() {
        Some([x, y, z]) => format!("{rule} (x,y,z = {x},{y},{z})"),
        None => rule.to_string(),
    }
}

/// A right board that was printed at the wrong turn, by the turn to which it belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MisplacedBoard {
    Next,
    Previous,
    Last,
}

impl MisplacedBoard {
    pub fn message(self) -> Message {
        match self {
            Self::Next => msg!("check-board-of-next-turn"),
            Self::Previous => msg!("check-board-of-previous-turn"),
            Self::Last => msg!("check-board-of-last-turn"),
        }
    }
}
