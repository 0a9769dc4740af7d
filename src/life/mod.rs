//! Life: two states, any rule over the eight cells around, within edges that may be joined or on the open plane.

mod band;
mod board;
mod edges;
mod kernel;
mod law;
mod logic;
pub mod plane;
mod rule;
mod seams;
mod surface;
#[cfg(test)]
mod tests;
mod tube;

use std::hash::BuildHasher;

pub use board::{Board, MAX_SIDE, bits_at};
pub use edges::{Edges, Tube, klein_shift};
use kernel::Kernel;
use law::Law;
use plane::{EVERYWHERE, Operation, Plane, PlaneEngine};
pub use rule::shapes::Shape;
pub use rule::{Counts, NAMED, Named, Neighbourhood, Patch, Rule, Table};
pub use surface::{EdgesWish, Surface};

use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, Viewport};
use crate::progress::Progress;
use crate::words::msg;

/// The buffers and caches of both kinds of space.
#[derive(Default)]
pub struct Engine {
    kernel: Kernel,
    plane: Option<PlaneEngine>,
    /// With the rule that it was made from, and whether for endless space.
    law: Option<((Rule, bool), Law)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Space {
    Bounded(Board),
    /// The plane, or a tube, outside which it has no cells.
    Open(Plane),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Life {
    rule: Rule,
    edges: Edges,
    space: Space,
}

impl Life {
    /// Conway's rule within dead edges.
    pub fn bounded(board: Board) -> Self {
        Self { rule: Rule::CONWAY, edges: Edges::Dead, space: Space::Bounded(board) }
    }

    /// Conway's rule on the plane.
    pub fn open(plane: Plane) -> Self {
        Self { rule: Rule::CONWAY, edges: Edges::Open, space: Space::Open(plane) }
    }

    /// The same rule over other cells, on the plane.
    pub fn with_cells(&self, cells: Plane) -> Self {
        Self { rule: self.rule, ..Self::open(cells) }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// What the cells follow from an even turn and from an odd one.
    pub fn tables(&self) -> [Table; 2] {
        if self.edges.is_endless() { self.rule.tables_in_endless_space() } else { [self.rule.table(); 2] }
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
        if let Space::Open(plane) = &mut self.space
            && plane.bounds().is_some_and(|live| !room.covers(live))
        {
            *plane = plane.masked(Operation::Intersection, room);
        }
    }

    /// The playable area, if it has edges on all sides.
    pub fn area(&self) -> Option<Rect> {
        if let Space::Bounded(board) = &self.space { Some(board.area()) } else { None }
    }

    /// From the plane, the rectangle around the live cells.
    pub fn to_board(&self) -> Result<Board> {
        match &self.space {
            Space::Bounded(board) => Ok(board.clone()),
            Space::Open(plane) => plane.to_board(plane.bounds().unwrap_or(Rect::cell(Pos::default()))),
        }
    }

    /// The live cells, each moved by `offset`.
    pub fn to_plane(&self, offset: Pos) -> Result<Plane> {
        match &self.space {
            Space::Bounded(board) => Plane::from_board(board, offset),
            Space::Open(plane) => plane.moved(offset),
        }
    }

    /// Changes the edges and the size, whose endless sides are ignored, and moves every cell by `offset`.
    pub fn reshape(&mut self, edges: Edges, size: Size, offset: Pos) -> Result<()> {
        let edges = edges.fitted(size)?;
        self.space = match &self.space {
            _ if edges.is_endless() => Space::Open(self.to_plane(offset)?),
            Space::Bounded(board) if size == board.size() && offset == Pos::default() => Space::Bounded(board.clone()),
            Space::Bounded(board) => Space::Bounded(board.placed(size, offset)?),
            Space::Open(plane) => Space::Bounded(plane.to_board(Rect::new(-offset, size))?),
        };
        self.edges = edges;
        self.keep_within_room();
        Ok(())
    }

    pub fn get(&self, at: Pos) -> bool {
        match &self.space {
            Space::Bounded(board) => board.get(at),
            Space::Open(plane) => plane.get(at),
        }
    }

    pub fn fill(&mut self, areas: &[Rect], alive: bool) -> Result<()> {
        match &mut self.space {
            Space::Bounded(board) => areas.iter().for_each(|area| board.fill(*area, alive)),
            Space::Open(_) => {
                let add =
                    |all: Plane, area: &Rect| Plane::solid(*area).map(|solid| all.combine(Operation::Union, &solid));
                self.overlay(&areas.iter().try_fold(Plane::default(), add)?, alive);
            }
        }
        Ok(())
    }

    /// The live cells of `area`, moved so that its corner is at the origin.
    pub fn cells_in(&self, area: Rect) -> Result<Plane> {
        match &self.space {
            Space::Bounded(board) => Plane::from_board(&board.placed(area.size(), -area.corner())?, Pos::default()),
            Space::Open(plane) => plane.masked(Operation::Intersection, area).moved(-area.corner()),
        }
    }

    /// Makes the cells that are alive in `cells` alive, or dead.
    pub fn overlay(&mut self, cells: &Plane, alive: bool) {
        match &mut self.space {
            Space::Bounded(board) => cells.stamp(board, Pos::default(), alive),
            Space::Open(plane) => {
                *plane = plane.combine(if alive { Operation::Union } else { Operation::Without }, cells)
            }
        }
        self.keep_within_room();
    }

    /// Asks `alive` for every cell of `area`, row by row.
    pub fn scatter(&mut self, area: Rect, mut alive: impl FnMut() -> bool) -> Result<()> {
        let word = |_, count, _| (0..count).fold(0, |bits, bit| bits | u64::from(alive()) << bit);
        match &mut self.space {
            Space::Bounded(board) => board.rewrite(area, word),
            Space::Open(plane) => {
                area.size().check(MAX_SIDE, msg!("size-for-random-fill"))?;
                let mut board = Board::new(area.size())?;
                board.rewrite(board.area(), word);
                *plane = plane
                    .masked(Operation::Without, area)
                    .combine(Operation::Union, &Plane::from_board(&board, area.corner())?);
            }
        }
        self.keep_within_room();
        Ok(())
    }

    pub fn population(&self) -> u128 {
        match &self.space {
            Space::Bounded(board) => board.population().into(),
            Space::Open(plane) => plane.population(),
        }
    }

    /// How many cells are alive in both, if they have the same area.
    pub fn overlap(&self, other: &Self) -> Option<u128> {
        match (&self.space, &other.space) {
            _ if self.area() != other.area() => None,
            (Space::Bounded(board), Space::Bounded(other)) => Some(board.overlap(other).into()),
            (Space::Open(plane), Space::Open(other)) => {
                Some(plane.combine(Operation::Intersection, other).population())
            }
            _ => None,
        }
    }

    /// The cell that is one `step` from another, across any edge. In a tiny world several steps may lead to one cell.
    pub fn neighbour(&self, at: Pos, step: Pos) -> Option<Pos> {
        self.edges.inside(self.room(), at + step)
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.space {
            Space::Bounded(board) => board.bounds(),
            Space::Open(plane) => plane.bounds(),
        }
    }

    /// How far the cells lie from those of `earlier`, if they are the same. Only in an endless direction can they
    /// have moved.
    pub fn repeats(&self, earlier: &Self) -> Option<Pos> {
        match (
            &self.space,
            &earlier.space,
            self.area().is_none().then(|| self.bounds().zip(earlier.bounds())).flatten(),
        ) {
            (Space::Open(now), Space::Open(then), Some((here, there))) => {
                let shift = here.corner() - there.corner();
                let is_free_to_move = self.tube().is_none_or(|tube| shift.along(tube.endless.other()) == 0);
                let alike = is_free_to_move && here.size() == there.size() && now.population() == then.population();
                (alike && then.moved(shift).is_ok_and(|moved| moved == *now)).then_some(shift)
            }
            _ => (self == earlier).then(Pos::default),
        }
    }

    /// Worlds that [repeat](Self::repeats) each other have equal fingerprints.
    pub fn fingerprint(&self) -> u64 {
        match &self.space {
            Space::Bounded(board) => rustc_hash::FxBuildHasher.hash_one(board.words()),
            Space::Open(plane) => {
                let across = self.tube().zip(plane.bounds()).map(|(tube, live)| live.span(tube.endless.other()));
                plane.fingerprint() ^ rustc_hash::FxBuildHasher.hash_one(across)
            }
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.space {
            Space::Bounded(board) => size_of_val(board.words()),
            Space::Open(plane) => plane.bytes(),
        }
    }

    /// Sets `density` to 0 for an empty block, and otherwise to between 1 and 255 for a full one.
    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        match &self.space {
            Space::Bounded(board) => board.sample(view, density),
            Space::Open(plane) => plane.sample(view, density),
        }
    }

    /// `first` is the number of the turn that the cells are at.
    pub fn advance(&mut self, engine: &mut Engine, first: u64, turns: u64, progress: &Progress) -> Result<()> {
        let Engine { kernel, plane: plane_engine, law } = engine;
        let wanted = (self.rule, self.edges.is_endless());
        law.take_if(|(known, _)| *known != wanted);
        let (_, law) = law.get_or_insert_with(|| (wanted, Law::of(self.tables())));
        let turn = law.at_turn(first);
        match (&mut self.space, self.edges) {
            (Space::Bounded(board), Edges::Dead | Edges::Wrap) => {
                kernel.advance(board, turn, self.edges == Edges::Wrap, turns, progress)
            }
            (Space::Bounded(board), edges) => seams::advance(kernel, board, edges, law, turns, progress),
            (Space::Open(plane), Edges::Tube(tube)) => {
                tube::advance(kernel, plane, tube, turn, turns, progress).map(|later| *plane = later)
            }
            (Space::Open(plane), _) => {
                let later = plane_engine.get_or_insert_default().advance(kernel, plane, turn, turns, progress);
                later.map(|later| *plane = later)
            }
        }
    }
}
