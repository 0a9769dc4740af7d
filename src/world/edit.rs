//! What a user can ask to be done to a world.

use super::{Clip, Model, Scatter, World};
use crate::ecosystem::Casella;
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, Transform};
use crate::life::{Edges, Rule};

/// What a brush leaves in a cell. A species goes by its name, which means the same in every case
/// and at every turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ink {
    State(u8),
    Ecosystem(Casella),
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
    /// Clears `area`, and pastes the clip in its place.
    Replace {
        area: Rect,
        clip: Box<Clip>,
        at: Pos,
    },
    Rule(Rule),
    /// The same, after cells in states that the rule lacks have been made dead or, if they counted
    /// as such, alive.
    RuleWithFewerStates(Rule),
    /// Every cell moves by `offset`, and what then lies outside is cut. An ecosystem ignores the
    /// edges.
    Reshape {
        edges: Edges,
        size: Size,
        offset: Pos,
    },
    Several(Vec<Edit>),
}

impl Edit {
    /// Whether applying it to `world` may take longer than a frame.
    pub fn is_slow(&self, world: &World) -> bool {
        let cells = |area: &Rect| {
            area.intersection(world.area().unwrap_or(*area)).map_or(0, |area| area.size().cells())
        };
        let touched = match self {
            Self::Paint { areas, .. } => {
                areas.iter().map(|area| cells(area).max(256)).fold(0, u128::saturating_add)
            }
            Self::Scatter { area, .. } => cells(area),
            Self::Move { area, to, .. } => cells(&area.union(Rect::new(*to, area.size()))),
            Self::Paste { clip, .. } => clip.size().cells(),
            Self::Replace { clip, .. } => clip.size().cells(),
            Self::Reshape { size, .. } => size.cells().max(world.bytes() as u128),
            Self::Flood { .. } => cells(&world.extent()),
            Self::RuleWithFewerStates(_) => world.bytes() as u128,
            Self::Rule(_) => 0,
            Self::Several(edits) => return edits.iter().any(|edit| edit.is_slow(world)),
        };
        touched > 1 << 19
    }
}

impl World {
    /// An edit that is refused leaves the world as it was.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Result<()> {
        self.apply_within(edit).map(drop)
    }

    /// Returns a rectangle outside which nothing has changed, if there is one.
    pub(super) fn apply_within(&mut self, edit: &Edit) -> Result<Option<Rect>> {
        match edit {
            Edit::Paint { areas, ink } => {
                self.paint(areas, ink).map(|()| areas.iter().copied().reduce(Rect::union))
            }
            Edit::Scatter { area, scatter, seed } => {
                self.scatter(*area, scatter, *seed).map(|()| Some(*area))
            }
            Edit::Flood { at, ink } => self.flood(*at, ink).map(Some),
            Edit::Paste { clip, at } => {
                self.paste(clip, *at).map(|()| Some(Rect::new(*at, clip.size())))
            }
            Edit::Move { area, transform, to } => {
                let lifted = self.clip(*area)?;
                let clip = transform.map_or(Ok(lifted.clone()), |transform| {
                    lifted.transformed(transform, self.lattice())
                })?;
                self.apply_within(&Edit::Replace { area: *area, clip: clip.into(), at: *to })
            }
            Edit::Replace { area, clip, at } => {
                let touched = area.union(Rect::new(*at, clip.size()));
                let vacate = Edit::Paint { areas: vec![*area], ink: self.blank_ink() };
                self.apply(&Edit::Several(vec![
                    vacate,
                    Edit::Paste { clip: Clip::clone(clip), at: *at },
                ]))
                .map(|()| Some(touched))
            }
            Edit::Rule(rule) => self.life_mut()?.set_rule(*rule).map(|()| None),
            Edit::RuleWithFewerStates(rule) => {
                let mut life = self.life_mut()?.clone();
                life.drop_states_from(rule.states())?;
                life.set_rule(*rule)?;
                self.model = Model::Life(life);
                Ok(None)
            }
            Edit::Reshape { edges, size, offset } => {
                match &mut self.model {
                    Model::Life(life) => life.reshape(*edges, *size, *offset)?,
                    Model::Ecosystem(ecosystem) => *ecosystem = ecosystem.placed(*size, *offset)?,
                }
                Ok(None)
            }
            Edit::Several(edits) => {
                let mut edited = self.clone();
                edits.iter().try_for_each(|edit| edited.apply(edit))?;
                *self = edited;
                Ok(None)
            }
        }
    }

    pub(super) fn paint(&mut self, areas: &[Rect], ink: &Ink) -> Result<()> {
        match ink {
            Ink::State(state) => self.life_mut()?.fill(areas, *state),
            Ink::Ecosystem(casella) => {
                let ecosystem = self.ecosystem_mut()?;
                let individual = ecosystem.admit(casella)?;
                areas.iter().for_each(|area| ecosystem.rewrite(*area, |_| individual));
                Ok(())
            }
        }
    }

    /// The ink that leaves a cell as it is.
    pub(crate) fn ink_at(&self, at: Pos) -> Option<Ink> {
        match &self.model {
            Model::Life(life) => self.contains(at).then(|| Ink::State(life.state(at))),
            Model::Ecosystem(ecosystem) => ecosystem.casella(at).map(Ink::Ecosystem),
        }
    }

    /// The edit that leaves nothing drawn.
    pub(crate) fn clearing(&self) -> Edit {
        Edit::Paint { areas: vec![self.extent()], ink: self.blank_ink() }
    }

    /// The same size, rule and species at turn 0, with nothing drawn.
    pub(crate) fn emptied(&self) -> Result<Self> {
        let mut blank = Self { turn: 0, model: self.model.clone() };
        blank.apply(&self.clearing()).map(|()| blank)
    }

    /// The ink that clears: dead cells, or the first species with no life.
    pub(crate) fn blank_ink(&self) -> Ink {
        match &self.model {
            Model::Life(_) => Ink::State(0),
            Model::Ecosystem(cells) => {
                Ink::Ecosystem(Casella { e: cells.table().name(0).into(), v: 0 })
            }
        }
    }
}
