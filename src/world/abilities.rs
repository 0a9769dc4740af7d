//! What a world has and can do. The layers above ask this, and not which model it is.

use std::sync::Arc;

use super::{Model, World};
use crate::ecosystem::SpeciesTable;
use crate::geometry::{Lattice, Pos, Rect, Viewport, size};
use crate::life::{Edges, Life, Rule, Surface, Tube};

impl World {
    /// The playable area, if it has edges.
    pub(crate) fn area(&self) -> Option<Rect> {
        match &self.model {
            Model::Life(life) => life.area(),
            Model::Ecosystem(ecosystem) => Some(ecosystem.area()),
        }
    }

    /// What there is to see: the playable area, or else the rectangle around the live cells, as
    /// broad as any tube.
    pub(crate) fn extent(&self) -> Rect {
        if let Some(area) = self.area() {
            return area;
        }
        let live = self.live_bounds();
        match self.tube() {
            Some(tube) => {
                let length = live.map_or(0..0, |live| live.span(tube.endless));
                tube.part(length.start, length.end)
            }
            None => live.unwrap_or(Rect::at_origin(size(0, 0))),
        }
    }

    /// Every place where a cell can be.
    pub(crate) fn room(&self) -> Rect {
        self.life().map_or_else(|| self.extent(), Life::room)
    }

    pub(crate) fn contains(&self, at: Pos) -> bool {
        self.room().contains(at)
    }

    /// The rectangle around what is not empty space, if it has any such space.
    pub(crate) fn live_bounds(&self) -> Option<Rect> {
        self.life()?.bounds()
    }

    /// Its edges and size, if its edges can be chosen.
    pub(crate) fn surface(&self) -> Option<Surface> {
        self.life().map(Life::surface)
    }

    pub(crate) fn edges(&self) -> Option<Edges> {
        self.life().map(Life::edges)
    }

    pub(crate) fn tube(&self) -> Option<Tube> {
        self.life()?.tube()
    }

    pub(crate) fn is_on_plane(&self) -> bool {
        self.edges() == Some(Edges::Open)
    }

    /// Whether HashLife steps it, so that a long step costs little more than a short one.
    pub(crate) fn takes_long_steps(&self) -> bool {
        self.is_on_plane()
            && self.rule().is_some_and(|rule| rule.base().is_some() || rule.file().is_some())
    }

    pub(crate) fn lattice(&self) -> Lattice {
        self.rule().map_or(Lattice::Square, Rule::lattice)
    }

    /// Whether every run ends by itself, at a board that no longer changes. Otherwise it may end in
    /// a cycle.
    pub(crate) fn settles(&self) -> bool {
        match self.model {
            Model::Life(_) => false,
            Model::Ecosystem(_) => true,
        }
    }

    /// Whether a turn's figures tell what has changed since the turn before.
    pub(crate) fn has_births(&self) -> bool {
        self.life().is_some()
    }

    /// Its rule, if that has more states than dead and alive, and so a palette of them.
    pub(crate) fn palette(&self) -> Option<Rule> {
        self.rule().filter(|rule| rule.states() > 2)
    }

    /// The highest state of any cell, if that rule lacks it.
    pub(crate) fn state_beyond(&self, rule: Rule) -> Option<u8> {
        let life = self.life().filter(|life| life.rule().states() > rule.states())?;
        Some(life.highest_state()).filter(|&state| rule.check_state(state).is_err())
    }

    /// Row by row; all are 0 if its cells have no states.
    pub(crate) fn states_in(&self, view: Viewport) -> Vec<u8> {
        self.life()
            .map_or_else(|| vec![0; view.columns() * view.rows()], |life| life.states_in(view))
    }

    /// Those of its cells, if they have species and lives.
    pub(crate) fn species(&self) -> Option<&SpeciesTable> {
        self.ecosystem().map(|cells| cells.table())
    }

    pub(crate) fn shared_species(&self) -> Option<Arc<SpeciesTable>> {
        self.ecosystem().map(|cells| cells.shared_table())
    }

    /// Whether the two can be cases of one file, or take each other's cells.
    pub(crate) fn is_same_model(&self, other: &Self) -> bool {
        std::mem::discriminant(&self.model) == std::mem::discriminant(&other.model)
    }
}
