//! What came of an edit. Logs and project files hold these results, so no later algorithm can make
//! them mean another board.

use std::sync::Arc;

use super::{Clip, Edit, Ink, World};
use crate::error::Result;
use crate::geometry::{Pos, Rect};
use crate::life::Rule;

#[derive(Clone, Debug)]
pub enum Change {
    Paint {
        areas: Vec<Rect>,
        ink: Ink,
    },
    /// Every cell of a rectangle, dead ones too.
    Patch {
        at: Pos,
        cells: Clip,
    },
    Rule(Rule),
    /// The whole board, with its size, edges and rule.
    Board(World),
}

/// A change that is made on arriving at `turn`.
#[derive(Clone, Debug)]
pub struct Entry {
    pub turn: u64,
    pub change: Arc<Change>,
}

impl Change {
    /// What the smallest change takes in a log.
    pub const LEAST_BYTES: usize = 128;

    /// About how much memory it takes in a log.
    pub fn bytes(&self) -> usize {
        Self::LEAST_BYTES
            + match self {
                Self::Paint { areas, .. } => size_of_val(areas.as_slice()),
                Self::Patch { cells, .. } => cells.world().bytes(),
                Self::Rule(_) => 0,
                Self::Board(world) => world.bytes(),
            }
    }

    /// The rule that it brings in, if it brings one.
    pub fn rule(&self) -> Option<Rule> {
        match self {
            Self::Rule(rule) => Some(*rule),
            Self::Board(world) => world.rule(),
            Self::Paint { .. } | Self::Patch { .. } => None,
        }
    }

    /// The same change, had it been made under that rule.
    pub fn under_rule(&self, rule: Rule) -> Result<Self> {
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
            Self::Paint { ink: Ink::Ecosystem(cell), .. } if cell.e == old => cell.e = new.into(),
            Self::Paint { .. } | Self::Rule(_) => {}
            Self::Patch { cells, .. } => cells.replace_species(old, new)?,
            Self::Board(world) => world.replace_species(old, new)?,
        }
        Ok(change)
    }
}

impl World {
    /// Makes an edit, and returns what came of it. One that is refused leaves the world as it was.
    pub(crate) fn make(&mut self, edit: &Edit) -> Result<Change> {
        let touched = self.apply_within(edit)?;
        let part = touched.and_then(|area| area.intersection(self.area().unwrap_or(area)));
        // A patch of Life is a tree, which takes several times the room of the board's own bits.
        let is_small = |part: &Rect| {
            self.area().is_none_or(|area| part.size().cells() * 8 < area.size().cells())
        };
        Ok(match (edit, part.filter(is_small)) {
            (Edit::Paint { areas, ink }, _) => {
                Change::Paint { areas: areas.clone(), ink: ink.clone() }
            }
            (Edit::Rule(rule), _) => Change::Rule(*rule),
            (_, Some(part)) => {
                Change::Patch { at: part.corner(), cells: self.clip(part)?.opaque() }
            }
            (_, None) => Change::Board(self.clone()),
        })
    }

    pub(crate) fn undergo(&mut self, change: &Change) -> Result<()> {
        match change {
            Change::Paint { areas, ink } => self.paint(areas, ink),
            Change::Patch { at, cells } => self.paste(cells, *at),
            Change::Rule(rule) => self.apply(&Edit::Rule(*rule)),
            Change::Board(other) => {
                self.model = other.model.clone();
                Ok(())
            }
        }
    }
}
