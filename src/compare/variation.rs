//! What sets a twin apart from the run that it is compared with.

use crate::check::{FaultyProgram, Mistake, has_classic_mistakes};
use crate::error::{Error, Result};
use crate::formats::{RuleFinder, SpelledVariation};
use crate::geometry::{Pos, pos};
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};
use crate::world::{Ink, ModelKind, ModelRule, World};

/// A mistake is simulated a cell at a time, which is too slow to watch on more cells.
const MAX_FAULTY_CELLS: u128 = 512 * 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    Rule(ModelRule),
    Mistake(Mistake),
    /// A Life cell dies or comes alive. An ecosystem's cell gets `life`.
    Cell {
        at: Pos,
        life: Option<u32>,
    },
}

/// Lists the mistakes under which `start` can be run, or says why there are none.
pub fn mistakes_to_compare(start: &World) -> Result<Vec<Mistake>> {
    if !has_classic_mistakes(start) {
        return Err(Error::Invalid(msg!("compare-no-mistakes")));
    }
    if start.content_bounds().size().cell_count() > MAX_FAULTY_CELLS {
        return Err(Error::Limit(msg!("compare-too-large", limit = MAX_FAULTY_CELLS)));
    }
    Ok(FaultyProgram::mistakes_for(start))
}

impl Variation {
    /// Reads a variation of `start`, as flags and projects spell it.
    pub fn read(spelled: &SpelledVariation, start: &World, finder: &RuleFinder) -> Result<Self> {
        Ok(match spelled {
            SpelledVariation::Rule(typed) => {
                Self::Rule(ModelRule::read(typed, start.kind(), |typed| finder.rule(typed))?)
            }
            SpelledVariation::Mistake(id) => Self::Mistake(mistake_named(id, start)?),
            &SpelledVariation::Cell { x, y, life } => Self::Cell { at: pos(x, y), life },
        })
    }

    pub fn spelled(self) -> SpelledVariation {
        match self {
            Self::Rule(rule) => SpelledVariation::Rule(rule.to_string()),
            Self::Mistake(mistake) => SpelledVariation::Mistake(mistake.id().into()),
            Self::Cell { at: Pos { x, y }, life } => SpelledVariation::Cell { x, y, life },
        }
    }

    /// Returns the twin's first board, or refuses a variation that does not suit `start`.
    pub fn applied_to(self, start: &World) -> Result<World> {
        let mut varied = start.clone();
        match self {
            Self::Rule(rule) => {
                varied.set_rule_and_surface(Some(rule), None, None)?;
                if varied.lattice() != start.lattice() {
                    return Err(Error::Invalid(msg!("compare-other-lattice")));
                }
            }
            Self::Mistake(mistake) => drop(mistake_named(mistake.id(), start)?),
            Self::Cell { at, life } => {
                let ink = match (start.kind(), life) {
                    (ModelKind::Life, None) => Ink::State(u8::from(start.cell_value(at) == 0)),
                    (ModelKind::Ecosystem, Some(life)) => Ink::OnlyLife(life),
                    (ModelKind::Life, Some(_)) => {
                        return Err(Error::Invalid(msg!("compare-no-life")));
                    }
                    (ModelKind::Ecosystem, None) => {
                        return Err(Error::Invalid(msg!("compare-needs-life")));
                    }
                };
                if start.bounded_area().is_some_and(|area| !area.contains(at)) {
                    return Err(Error::Invalid(msg!("compare-cell-outside")));
                }
                varied.set_cell(at, &ink)?;
            }
        }
        Ok(varied)
    }

    /// Describes the twin of a `world`, for a caption.
    pub fn message(self, world: &World) -> Message {
        match self {
            Self::Rule(rule) => rule.message(),
            Self::Mistake(mistake) => msg!("compare-program", mistake = mistake.message()),
            Self::Cell { at, life: None } => {
                msg!("compare-cell-flipped", place = world.place_of(at))
            }
            Self::Cell { at, life: Some(life) } => {
                msg!("compare-cell-life", place = world.place_of(at), life = life.to_string())
            }
        }
    }
}

/// Finds the mistake with this `id`, as it is made under the rule of `start`.
fn mistake_named(id: &str, start: &World) -> Result<Mistake> {
    let mistakes = mistakes_to_compare(start)?;
    let is_named = |mistake: &&Mistake| mistake.id().eq_ignore_ascii_case(id.trim());
    mistakes.iter().find(is_named).copied().ok_or_else(|| {
        let others = Value::joined(mistakes.iter().map(|mistake| mistake.id()), ", ");
        Error::Invalid(msg!("compare-no-such-mistake", found = quoted(id), others))
    })
}
