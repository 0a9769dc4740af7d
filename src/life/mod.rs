//! Life and its relatives: cells of up to 256 states, within edges that may be joined or on the
//! open plane.

mod band;
mod board;
mod edges;
mod engine;
mod kernel;
mod law;
pub mod layers;
mod logic;
mod plane;
mod rule;
mod seams;
mod small;
mod space;
mod states;
mod strip;
mod surface;
#[cfg(test)]
mod tests;
mod tube;

use std::hash::BuildHasher;

pub use board::{Board, MAX_SIDE, bits_at};
pub use edges::{Edges, Tube, klein_shift};
pub use engine::Engine;
use layers::{bits_of, layers_for, state_of};
pub use plane::{
    EVERYWHERE, Field, MAX_LEVEL, MAX_NODES, Pattern, PatternBuilder, Plane, PlaneBuilder, REACH,
    SetOperation, out_of_reach, pattern, too_intricate, tree,
};
pub use rule::shapes::Shape;
pub use rule::{
    Counts, Family, Larger, Look, NAMED, Named, Neighbourhood, Patch, Rule, RuleFile, Table,
    TableLine, history, is_file_name,
};
pub use small::{SmallRun, SmallWorlds};
use space::Space;
pub use surface::{EdgesWish, Surface};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, Viewport};
use crate::words::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Life {
    rule: Rule,
    edges: Edges,
    /// As many as the rule's states need, and no cell is in a state beyond those. See [`layers`].
    layers: Vec<Space>,
}

impl Life {
    /// Conway's rule within dead edges.
    pub fn bounded(board: Board) -> Self {
        Self { rule: Rule::CONWAY, edges: Edges::Dead, layers: vec![Space::Bounded(board)] }
    }

    /// Conway's rule on the plane.
    pub fn open(plane: Plane) -> Self {
        Self { rule: Rule::CONWAY, edges: Edges::Open, layers: vec![Space::Open(plane)] }
    }

    /// `cells` has no state beyond the rule's, and is numbered as on the plane, with the origin in
    /// the middle.
    pub fn on_surface(
        rule: Rule,
        Surface { edges, size }: Surface,
        cells: &Pattern,
    ) -> Result<Self> {
        let mut life = Self { rule, ..Self::open(Plane::default()) }.with_cells(cells);
        life.reshape(edges, size, if edges.is_endless() { Pos::default() } else { size.half() })?;
        Ok(life)
    }

    /// The same rule over other cells of its states, on the plane. It is for holding them, and may
    /// be unable to run.
    pub fn with_cells(&self, cells: &Pattern) -> Self {
        let layers = (0..layers_for(self.rule.states()))
            .map(|layer| Space::Open(cells.layer(layer)))
            .collect();
        Self { rule: self.rule, edges: Edges::Open, layers }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Refuses a rule that lacks the state of some cell, or cannot run within these edges.
    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        rule.check_edges(self.edges)?;
        if rule.states() < self.rule.states() {
            rule.check_state(self.highest_state())?;
        }
        let wanted = layers_for(rule.states());
        if wanted > self.layers.len() {
            self.layers.resize(wanted, self.layers[0].emptied()?);
        }
        self.layers.truncate(wanted);
        self.rule = rule;
        Ok(())
    }

    /// Cells in that state or a later one go to state 1 if they count as alive, and otherwise to 0.
    pub fn drop_states_from(&mut self, first: u16) -> Result<()> {
        let cells = self.to_pattern(Pos::default())?;
        for (state, _) in
            (0..=u8::MAX).zip(self.populations()).skip(first.into()).filter(|&(_, count)| count > 0)
        {
            let narrow = |those: Plane, layer: usize| {
                let has_bit = (bits_of(state) >> layer) & 1 == 1;
                those.combine(
                    if has_bit { SetOperation::Intersection } else { SetOperation::Without },
                    &cells.layer(layer),
                )
            };
            let is_alive = self.rule.family() == Family::History && state % 2 == 1;
            self.paint(&(1..self.layers.len()).fold(cells.layer(0), narrow), is_alive.into())?;
        }
        Ok(())
    }

    /// What the cells of a two-state rule follow from an even turn and from an odd one.
    pub fn tables(&self) -> [Table; 2] {
        if self.edges.is_endless() {
            self.rule.tables_in_endless_space()
        } else {
            [self.rule.table(); 2]
        }
    }

    /// Whether the same cells have another future at an odd turn.
    pub fn alternates(&self) -> bool {
        self.edges.is_endless() && self.rule.strobes() && self.population() > 0
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn surface(&self) -> Surface {
        let size = self.tube().map(Tube::size).or(self.area().map(Rect::size));
        size.map_or(Surface::PLANE, |size| Surface { edges: self.edges, size })
    }

    pub fn tube(&self) -> Option<Tube> {
        if let Edges::Tube(tube) = self.edges { Some(tube) } else { None }
    }

    /// Every place where a cell can be.
    pub fn room(&self) -> Rect {
        self.area().or(self.tube().map(Tube::whole)).unwrap_or(EVERYWHERE)
    }

    /// Drops whatever an edit has put beside a tube.
    fn keep_within_room(&mut self) {
        let room = self.room();
        for layer in &mut self.layers {
            if let Space::Open(plane) = layer
                && plane.bounds().is_some_and(|live| !room.covers(live))
            {
                *plane = plane.masked(SetOperation::Intersection, room);
            }
        }
    }

    /// The playable area, if it has edges on all sides.
    pub fn area(&self) -> Option<Rect> {
        self.layers[0].board().map(Board::area)
    }

    /// The cell that other programs number 0, 0.
    pub fn origin(&self) -> Pos {
        self.area().map_or(Pos::default(), |area| area.size().half())
    }

    /// The cells that are not in state 0. From the plane, the rectangle around them.
    pub fn to_board(&self) -> Result<Board> {
        let area = self.area().or_else(|| self.bounds()).unwrap_or(Rect::cell(Pos::default()));
        self.layers[0].placed(area.size(), -area.corner())
    }

    /// Every cell, moved by `offset`.
    pub fn to_pattern(&self, offset: Pos) -> Result<Pattern> {
        self.layers.iter().map(|layer| layer.to_plane(offset)).collect()
    }

    /// Each of the [`layers`] of that rectangle.
    pub fn boards_of(&self, area: Rect) -> Result<Vec<Board>> {
        self.layers.iter().map(|layer| layer.placed(area.size(), -area.corner())).collect()
    }

    /// Empty on the plane.
    fn boards(&self) -> Vec<Board> {
        self.layers.iter().filter_map(Space::board).cloned().collect()
    }

    /// Empty within edges.
    fn planes(&self) -> Pattern {
        self.layers.iter().filter_map(Space::plane).cloned().collect()
    }

    /// Changes the edges and the size, whose endless sides are ignored, and moves every cell by
    /// `offset`.
    pub fn reshape(&mut self, edges: Edges, size: Size, offset: Pos) -> Result<()> {
        let edges = edges.fitted(size)?;
        self.rule.check_edges(edges)?;
        let reshaped = |layer: &Space| match edges.is_endless() {
            true => layer.to_plane(offset).map(Space::Open),
            false => layer.placed(size, offset).map(Space::Bounded),
        };
        self.layers = self.layers.iter().map(reshaped).collect::<Result<_>>()?;
        self.edges = edges;
        self.keep_within_room();
        Ok(())
    }

    /// Whether the cell is in any state but 0.
    pub fn get(&self, at: Pos) -> bool {
        self.layers[0].get(at)
    }

    pub fn state(&self, at: Pos) -> u8 {
        state_of(self.layers.iter().map(|layer| layer.get(at)))
    }

    pub fn fill(&mut self, areas: &[Rect], state: u8) -> Result<()> {
        self.rule.check_state(state)?;
        if self.area().is_none() {
            let add = |all: Plane, area: &Rect| {
                Plane::solid(*area).map(|solid| all.combine(SetOperation::Union, &solid))
            };
            return self.paint(&areas.iter().try_fold(Plane::default(), add)?, state);
        }
        for (index, layer) in self.layers.iter_mut().enumerate() {
            if let Space::Bounded(board) = layer {
                areas.iter().for_each(|area| board.fill(*area, (bits_of(state) >> index) & 1 == 1));
            }
        }
        Ok(())
    }

    /// Puts the cells that are set in `cells` in that state.
    pub fn paint(&mut self, cells: &Plane, state: u8) -> Result<()> {
        self.rule.check_state(state)?;
        for (index, layer) in self.layers.iter_mut().enumerate() {
            layer.overlay(cells, (bits_of(state) >> index) & 1 == 1);
        }
        self.keep_within_room();
        Ok(())
    }

    /// The cells of `area`, moved so that its corner is at the origin.
    pub fn cells_in(&self, area: Rect) -> Result<Pattern> {
        self.layers.iter().map(|layer| layer.cells_in(area)).collect()
    }

    /// Copies those of `cells` that are not in state 0. The rule must have their states.
    pub fn overlay(&mut self, cells: &Pattern) {
        for (index, layer) in self.layers.iter_mut().enumerate() {
            if index > 0 {
                layer.overlay(&cells.layer(0), false);
            }
            layer.overlay(&cells.layer(index), true);
        }
        self.keep_within_room();
    }

    /// Asks for every cell of `area`, row by row, whether it is to be in state 1 or 0.
    pub fn scatter(&mut self, area: Rect, mut alive: impl FnMut() -> bool) -> Result<()> {
        let word = |_, count, _| (0..count).fold(0, |bits, bit| bits | (u64::from(alive()) << bit));
        if self.area().is_none() {
            area.size().check(MAX_SIDE, msg!("size-for-random-fill"))?;
            let mut board = Board::new(area.size())?;
            board.rewrite(board.area(), word);
            let cells = Plane::from_board(&board, area.corner())?;
            return self.fill(&[area], 0).and_then(|()| self.paint(&cells, 1));
        }
        self.fill(&[area], 0)?;
        if let Space::Bounded(board) = &mut self.layers[0] {
            board.rewrite(area, word);
        }
        Ok(())
    }

    /// The cells that are not in state 0.
    pub fn population(&self) -> u128 {
        self.layers[0].population()
    }

    /// By state, with 0 for state 0.
    pub fn populations(&self) -> Vec<u128> {
        let mut counts = vec![0; self.rule.states().into()];
        match &self.layers[..] {
            [only] => counts[1] = only.population(),
            [Space::Bounded(_), ..] => layers::count_states(&self.boards(), &mut counts),
            _ => self.planes().count_states(&mut counts),
        }
        counts
    }

    pub fn highest_state(&self) -> u8 {
        self.populations().iter().rposition(|&count| count > 0).unwrap_or(0) as u8
    }

    /// How many cells are in state 0 in neither, if they have the same area.
    pub fn overlap(&self, other: &Self) -> Option<u128> {
        self.layers[0].overlap(&other.layers[0])
    }

    /// The cell that is one `step` from another, across any edge. In a tiny world several steps may
    /// lead to one cell.
    pub fn neighbour(&self, at: Pos, step: Pos) -> Option<Pos> {
        self.edges.inside(self.room(), at + step)
    }

    /// The smallest rectangle around the cells that are not in state 0.
    pub fn bounds(&self) -> Option<Rect> {
        self.layers[0].bounds()
    }

    /// How far the cells lie from those of `earlier`, if they are the same. Only in an endless
    /// direction can they have moved.
    pub fn repeats(&self, earlier: &Self) -> Option<Pos> {
        let both_open = self.area().is_none() && earlier.area().is_none();
        let Some((here, there)) = both_open.then(|| self.bounds().zip(earlier.bounds())).flatten()
        else {
            return (self == earlier).then(Pos::default);
        };
        let shift = here.corner() - there.corner();
        let is_free_to_move = self.tube().is_none_or(|tube| shift.along(tube.endless.other()) == 0)
            && (!self.rule.is_triangular() || (shift.x ^ shift.y) & 1 == 0);
        let alike = is_free_to_move
            && here.size() == there.size()
            && self.population() == earlier.population();
        (alike && earlier.to_pattern(shift).is_ok_and(|moved| moved == self.planes()))
            .then_some(shift)
    }

    /// Worlds that [repeat](Self::repeats) each other have equal fingerprints.
    pub fn fingerprint(&self) -> u64 {
        let live = self.layers[0].plane().and_then(Plane::bounds);
        let across = self.tube().zip(live).map(|(tube, live)| live.span(tube.endless.other()));
        let parity =
            live.filter(|_| self.rule.is_triangular()).map(|live| (live.left ^ live.top) & 1);
        // A layer's own fingerprint does not say where it lies among the others.
        let of_layer = |layer: &Space| {
            let place = layer
                .plane()
                .and_then(Plane::bounds)
                .zip(live)
                .map(|(own, all)| own.corner() - all.corner());
            (layer.fingerprint(), place)
        };
        let layers: Vec<_> = self.layers.iter().map(of_layer).collect();
        rustc_hash::FxBuildHasher.hash_one((layers, across, parity))
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().map(Space::bytes).sum()
    }

    /// Sets `density` to 0 for an empty block, and otherwise to between 1 and 255 for a full one.
    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        self.layers[0].sample(view, density);
    }

    /// Row by row. From afar, one of the cells that are not in state 0 stands for its block.
    pub fn states_in(&self, view: Viewport) -> Vec<u8> {
        let mut states = vec![0; view.columns() * view.rows()];
        match self.layers[0] {
            Space::Bounded(_) => layers::sample_states(&self.boards(), view, &mut states),
            Space::Open(_) => self.planes().sample_states(view, &mut states),
        }
        states
    }
}

impl Rule {
    pub(crate) fn check_state(self, state: u8) -> Result<()> {
        if u16::from(state) < self.states() {
            return Ok(());
        }
        Err(Error::Invalid(msg!(
            "states-beyond-rule",
            state,
            rule = self.short_name(),
            last = self.states() - 1
        )))
    }

    pub(crate) fn check_edges(self, edges: Edges) -> Result<()> {
        let refusal = match self.family() {
            Family::Larger(_) if !matches!(edges, Edges::Dead | Edges::Wrap | Edges::Open) => {
                msg!("states-larger-edges", edges = edges.message())
            }
            _ if edges.is_endless() && self.has_b0() && !self.can_be_inverted() => {
                msg!("states-fill-the-plane", rule = self.short_name())
            }
            _ => return Ok(()),
        };
        Err(Error::Invalid(refusal))
    }
}
