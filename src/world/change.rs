//! The results of edits. Logs and project files hold a result and not the [`Edit`] behind it, so
//! that a later version of an algorithm, such as the flood fill, cannot change a stored board.

use std::sync::Arc;

use super::{Clip, Edit, Ink, World};
use crate::ecosystem::Casella;
use crate::error::Result;
use crate::geometry::{Pos, Rect};
use crate::life::Rule;

/// A patch of Life is a tree, which takes several times the memory of a board's own bits. So a
/// patch is logged only if the board has more than this many times its cells.
const PATCH_COST_FACTOR: u128 = 8;

/// What an edit did to a world, in a form that can be logged and applied again.
#[derive(Clone, Debug)]
pub enum WorldChange {
    Paint {
        areas: Vec<Rect>,
        ink: Ink,
    },
    /// Replaces every cell of a rectangle, dead cells too.
    Patch {
        at: Pos,
        cells: Clip,
    },
    Rule(Rule),
    /// Replaces the whole board, with its size, edges and rule.
    Board(World),
}

/// A change that is made on arriving at `turn`.
#[derive(Clone, Debug)]
pub struct LogEntry {
    pub turn: u64,
    pub change: Arc<WorldChange>,
}

impl WorldChange {
    /// The memory that the smallest change takes in a log.
    pub const MIN_BYTES: usize = 128;

    /// Roughly how much memory the change takes in a log.
    pub fn bytes(&self) -> usize {
        let own = match self {
            Self::Paint { areas, .. } => size_of_val(areas.as_slice()),
            Self::Patch { cells, .. } => cells.world().bytes(),
            Self::Rule(_) => 0,
            Self::Board(world) => world.bytes(),
        };
        Self::MIN_BYTES + own
    }

    /// The rule that the change sets, if it sets any.
    pub fn rule(&self) -> Option<Rule> {
        match self {
            Self::Rule(rule) => Some(*rule),
            Self::Board(world) => world.rule(),
            Self::Paint { .. } | Self::Patch { .. } => None,
        }
    }

    /// The same change, had it been made under `rule`.
    pub fn with_rule(&self, rule: Rule) -> Result<Self> {
        let mut change = self.clone();
        match &mut change {
            Self::Paint { ink: Ink::State(state), .. } => rule.check_state(*state)?,
            Self::Paint { .. } => {}
            Self::Patch { cells, .. } => cells.set_rule(rule)?,
            Self::Rule(own) => *own = rule,
            Self::Board(world) => world.apply(&Edit::Rule(rule))?,
        }
        Ok(change)
    }

    /// The same change, had the species `old` been `new` all along.
    pub fn with_species_replaced(&self, old: &str, new: &str) -> Result<Self> {
        let mut change = self.clone();
        match &mut change {
            Self::Paint {
                ink: Ink::Ecosystem(Casella { e: name, .. }) | Ink::OnlySpecies(name),
                ..
            } if name == old => *name = new.into(),
            Self::Paint { .. } | Self::Rule(_) => {}
            Self::Patch { cells, .. } => cells.replace_species(old, new)?,
            Self::Board(world) => world.replace_species(old, new)?,
        }
        Ok(change)
    }
}

impl World {
    /// Applies an edit, and returns the change to log. A refused edit leaves the world as it was.
    pub(crate) fn apply_and_record(&mut self, edit: &Edit) -> Result<WorldChange> {
        let touched = self.apply_with_bounds(edit)?;
        Ok(match (edit, touched.and_then(|touched| self.area_to_patch(touched))) {
            (Edit::Paint { areas, ink }, _) => {
                WorldChange::Paint { areas: areas.clone(), ink: ink.clone() }
            }
            (Edit::Rule(rule), _) => WorldChange::Rule(*rule),
            (_, Some(area)) => {
                WorldChange::Patch { at: area.top_left(), cells: self.clip(area)?.opaque() }
            }
            (_, None) => WorldChange::Board(self.clone()),
        })
    }

    /// The part of `touched` to log as a patch, or `None` if the whole board is to be logged.
    fn area_to_patch(&self, touched: Rect) -> Option<Rect> {
        let part = touched.intersection(self.bounded_area().unwrap_or(touched))?;
        let is_small =
            |board: Rect| part.size().cell_count() * PATCH_COST_FACTOR < board.size().cell_count();
        self.bounded_area().is_none_or(is_small).then_some(part)
    }

    /// Applies a logged change.
    pub(crate) fn apply_change(&mut self, change: &WorldChange) -> Result<()> {
        match change {
            WorldChange::Paint { areas, ink } => self.paint(areas, ink),
            WorldChange::Patch { at, cells } => self.paste(cells, *at),
            WorldChange::Rule(rule) => self.apply(&Edit::Rule(*rule)),
            WorldChange::Board(other) => {
                self.model = other.model.clone();
                Ok(())
            }
        }
    }
}
