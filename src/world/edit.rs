//! Changes to a world, as data, so that they can be logged and replayed.

use super::{Clip, Model, Scatter, World};
use crate::ecosystem::{Individual, Species, SpeciesId};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, Transform};
use crate::life::{Edges, Rule};

/// What a brush leaves in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Life { alive: bool },
    Ecosystem(Individual),
}

#[derive(Clone, Debug)]
pub enum Edit {
    Paint {
        areas: Vec<Rect>,
        ink: Ink,
    },
    Scatter {
        area: Rect,
        scatter: Scatter,
        seed: u64,
    },
    Flood {
        at: Pos,
        ink: Ink,
    },
    Paste {
        clip: Clip,
        at: Pos,
    },
    /// Lifts the cells of `area`, perhaps turns them, and puts them down with their corner at `to`.
    Move {
        area: Rect,
        transform: Option<Transform>,
        to: Pos,
    },
    Rule(Rule),
    /// Every cell moves by `offset`, and what then lies outside is cut. An ecosystem ignores the edges.
    Reshape {
        edges: Edges,
        size: Size,
        offset: Pos,
    },
    AddSpecies(String),
    UpdateSpecies(SpeciesId, Species),
    RemoveSpecies(SpeciesId),
    /// Takes everything but the turn from another world.
    Replace(World),
    Several(Vec<Edit>),
}

impl Edit {
    /// About how much memory it takes in a log.
    pub fn bytes(&self) -> usize {
        128 + match self {
            Self::Paint { areas, .. } => size_of_val(areas.as_slice()),
            Self::Replace(world) => world.bytes(),
            Self::Paste { clip, .. } => clip.world().bytes(),
            Self::Several(edits) => edits.iter().map(Self::bytes).sum(),
            _ => 0,
        }
    }

    /// Whether applying it to `world` may take longer than a frame.
    pub fn is_slow(&self, world: &World) -> bool {
        let cells =
            |area: &Rect| area.intersection(world.area().unwrap_or(*area)).map_or(0, |area| area.size().cells());
        let touched = match self {
            Self::Paint { areas, .. } => areas.iter().map(|area| cells(area).max(256)).fold(0, u128::saturating_add),
            Self::Scatter { area, .. } | Self::Move { area, .. } => cells(area),
            Self::Paste { clip, .. } => clip.size().cells(),
            Self::Reshape { size, .. } => size.cells().max(world.bytes() as u128),
            Self::RemoveSpecies(_) | Self::Flood { .. } => cells(&world.extent()),
            Self::Rule(_) | Self::AddSpecies(_) | Self::UpdateSpecies(..) => 0,
            Self::Replace(other) => other.bytes() as u128,
            Self::Several(edits) => return edits.iter().any(|edit| edit.is_slow(world)),
        };
        touched > 1 << 19
    }
}

impl World {
    /// An edit that is refused leaves the world as it was.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Result<()> {
        match edit {
            Edit::Paint { areas, ink: Ink::Life { alive } } => self.life_mut()?.fill(areas, *alive),
            Edit::Paint { areas, ink: Ink::Ecosystem(individual) } => {
                let ecosystem = self.ecosystem_mut()?;
                ecosystem.table().check_id(individual.species)?;
                areas.iter().for_each(|area| ecosystem.rewrite(*area, |_| *individual));
                Ok(())
            }
            Edit::Scatter { area, scatter, seed } => self.scatter(*area, scatter, *seed),
            Edit::Flood { at, ink } => self.flood(*at, *ink),
            Edit::Paste { clip, at } => self.paste(clip, *at),
            Edit::Move { area, transform, to } => {
                let lifted = self.clip(*area)?;
                let clip = transform.map_or(Ok(lifted.clone()), |transform| lifted.transformed(transform))?;
                self.apply(&Edit::Several(vec![
                    Edit::Paint { areas: vec![*area], ink: self.blank_ink() },
                    Edit::Paste { clip, at: *to },
                ]))
            }
            Edit::Rule(rule) => self.set_rule(*rule),
            Edit::Reshape { edges, size, offset } => match &mut self.model {
                Model::Life(life) => life.reshape(*edges, *size, *offset),
                Model::Ecosystem(ecosystem) => ecosystem.placed(*size, *offset).map(|placed| *ecosystem = placed),
            },
            Edit::AddSpecies(name) => self.ecosystem_mut()?.table_mut().intern(name).map(drop),
            Edit::UpdateSpecies(id, species) => self.ecosystem_mut()?.table_mut().update(*id, species.clone()),
            Edit::RemoveSpecies(id) => self.ecosystem_mut()?.remove_species(*id),
            Edit::Replace(other) => {
                self.model = other.model.clone();
                Ok(())
            }
            Edit::Several(edits) => {
                let mut edited = self.clone();
                edits.iter().try_for_each(|edit| edited.apply(edit)).map(|()| *self = edited)
            }
        }
    }

    /// The ink that leaves a cell as it is.
    pub(crate) fn ink_at(&self, at: Pos) -> Option<Ink> {
        match &self.model {
            Model::Life(life) => self.contains(at).then(|| Ink::Life { alive: life.get(at) }),
            Model::Ecosystem(ecosystem) => ecosystem.get(at).map(Ink::Ecosystem),
        }
    }

    /// The same size, rule and species at turn 0, with nothing drawn.
    pub(crate) fn emptied(&self) -> Result<Self> {
        let mut blank = Self { turn: 0, model: self.model.clone() };
        blank.apply(&Edit::Paint { areas: vec![self.extent()], ink: self.blank_ink() }).map(|()| blank)
    }

    /// The ink that clears: dead cells, or the first species with no life.
    pub(crate) fn blank_ink(&self) -> Ink {
        match &self.model {
            Model::Life(_) => Ink::Life { alive: false },
            Model::Ecosystem(_) => Ink::Ecosystem(Individual::default()),
        }
    }
}
