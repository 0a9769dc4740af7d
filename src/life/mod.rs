//! Life: two states, eight neighbours, any birth and survival rule, within edges or on the open plane.

mod band;
mod board;
mod kernel;
mod logic;
pub mod plane;
mod rule;

use std::hash::BuildHasher;

pub use board::{Board, MAX_SIDE, bits_at};
use kernel::Kernel;
use plane::{Operation, Plane, PlaneEngine};
pub use rule::Rule;

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, Viewport};
use crate::progress::Progress;
use crate::words::{Message, msg};

/// What lies beyond the last row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    /// Everything outside stays dead
    Dead,
    /// Opposite edges are joined, as on a torus
    Wrap,
    /// There are none: the unbounded plane
    Open,
}

impl Edges {
    /// "dead edges", "wrapping edges" or "the open plane".
    pub fn message(self) -> Message {
        match self {
            Self::Dead => msg!("life-edges-dead"),
            Self::Wrap => msg!("life-edges-wrap"),
            Self::Open => msg!("life-edges-open"),
        }
    }

    /// As files, flags and JSON spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Wrap => "wrap",
            Self::Open => "open",
        }
    }
}

/// The buffers and caches of both kinds of space.
#[derive(Default)]
pub struct Engine {
    kernel: Kernel,
    plane: Option<PlaneEngine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Space {
    Bounded { board: Board, wrap: bool },
    Open(Plane),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Life {
    rule: Rule,
    space: Space,
}

fn check_rule_on(edges: Edges, rule: Rule) -> Result<()> {
    if edges == Edges::Open && rule.has_b0() {
        return Err(Error::Invalid(msg!("life-rule-refused-on-plane", rule = rule.to_string())));
    }
    Ok(())
}

impl Life {
    /// Conway's rule within dead edges.
    pub fn bounded(board: Board) -> Self {
        Self { rule: Rule::CONWAY, space: Space::Bounded { board, wrap: false } }
    }

    /// Conway's rule on the plane.
    pub fn open(plane: Plane) -> Self {
        Self { rule: Rule::CONWAY, space: Space::Open(plane) }
    }

    /// The same rule over other cells, on the plane. A rule that the plane refuses gives way to Conway's.
    pub fn with_cells(&self, cells: Plane) -> Self {
        Self { rule: if self.rule.has_b0() { Rule::CONWAY } else { self.rule }, space: Space::Open(cells) }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        check_rule_on(self.edges(), rule).map(|()| self.rule = rule)
    }

    pub fn edges(&self) -> Edges {
        match self.space {
            Space::Bounded { wrap: false, .. } => Edges::Dead,
            Space::Bounded { wrap: true, .. } => Edges::Wrap,
            Space::Open(_) => Edges::Open,
        }
    }

    /// The playable area, if it has edges.
    pub fn area(&self) -> Option<Rect> {
        if let Space::Bounded { board, .. } = &self.space { Some(board.area()) } else { None }
    }

    /// From the plane, the rectangle around the live cells.
    pub fn to_board(&self) -> Result<Board> {
        match &self.space {
            Space::Bounded { board, .. } => Ok(board.clone()),
            Space::Open(plane) => plane.to_board(plane.bounds().unwrap_or(Rect::cell(Pos::default()))),
        }
    }

    /// The live cells, each moved by `offset`.
    pub fn to_plane(&self, offset: Pos) -> Result<Plane> {
        match &self.space {
            Space::Bounded { board, .. } => Plane::from_board(board, offset),
            Space::Open(plane) => plane.moved(offset),
        }
    }

    /// Changes the edges and the size, which the plane ignores, and moves every cell by `offset`.
    pub fn reshape(&mut self, edges: Edges, size: Size, offset: Pos) -> Result<()> {
        check_rule_on(edges, self.rule)?;
        let bounded = |board| Space::Bounded { board, wrap: edges == Edges::Wrap };
        self.space = match &self.space {
            _ if edges == Edges::Open => Space::Open(self.to_plane(offset)?),
            Space::Bounded { board, .. } if size == board.size() && offset == Pos::default() => bounded(board.clone()),
            Space::Bounded { board, .. } => bounded(board.placed(size, offset)?),
            Space::Open(plane) => bounded(plane.to_board(Rect::new(-offset, size))?),
        };
        Ok(())
    }

    pub fn get(&self, at: Pos) -> bool {
        match &self.space {
            Space::Bounded { board, .. } => board.get(at),
            Space::Open(plane) => plane.get(at),
        }
    }

    pub fn fill(&mut self, areas: &[Rect], alive: bool) -> Result<()> {
        match &mut self.space {
            Space::Bounded { board, .. } => areas.iter().for_each(|area| board.fill(*area, alive)),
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
            Space::Bounded { board, .. } => {
                Plane::from_board(&board.placed(area.size(), -area.corner())?, Pos::default())
            }
            Space::Open(plane) => plane.masked(Operation::Intersection, area).moved(-area.corner()),
        }
    }

    /// Makes the cells that are alive in `cells` alive, or dead.
    pub fn overlay(&mut self, cells: &Plane, alive: bool) {
        match &mut self.space {
            Space::Bounded { board, .. } => cells.stamp(board, Pos::default(), alive),
            Space::Open(plane) => {
                *plane = plane.combine(if alive { Operation::Union } else { Operation::Without }, cells)
            }
        }
    }

    /// Asks `alive` for every cell of `area`, row by row.
    pub fn scatter(&mut self, area: Rect, mut alive: impl FnMut() -> bool) -> Result<()> {
        let word = |_, count, _| (0..count).fold(0, |bits, bit| bits | u64::from(alive()) << bit);
        match &mut self.space {
            Space::Bounded { board, .. } => board.rewrite(area, word),
            Space::Open(plane) => {
                area.size().check(MAX_SIDE, msg!("size-for-random-fill"))?;
                let mut board = Board::new(area.size())?;
                board.rewrite(board.area(), word);
                *plane = plane
                    .masked(Operation::Without, area)
                    .combine(Operation::Union, &Plane::from_board(&board, area.corner())?);
            }
        }
        Ok(())
    }

    pub fn population(&self) -> u128 {
        match &self.space {
            Space::Bounded { board, .. } => board.population().into(),
            Space::Open(plane) => plane.population(),
        }
    }

    /// How many cells are alive in both, if they have the same area.
    pub fn overlap(&self, other: &Self) -> Option<u128> {
        match (&self.space, &other.space) {
            _ if self.area() != other.area() => None,
            (Space::Bounded { board, .. }, Space::Bounded { board: other, .. }) => Some(board.overlap(other).into()),
            (Space::Open(plane), Space::Open(other)) => {
                Some(plane.combine(Operation::Intersection, other).population())
            }
            _ => None,
        }
    }

    /// The places of a cell's neighbours. On a tiny torus one place may come several times.
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let around = Rect::AROUND.moved(at).cells().filter(move |&near| near != at);
        around.filter_map(|near| match (self.edges(), self.area()) {
            (Edges::Wrap, Some(area)) => Some(area.wrapped(near)),
            (_, area) => area.is_none_or(|area| area.contains(near)).then_some(near),
        })
    }

    /// The smallest rectangle around the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        match &self.space {
            Space::Bounded { board, .. } => board.bounds(),
            Space::Open(plane) => plane.bounds(),
        }
    }

    /// How far the cells lie from those of `earlier`, if they are the same. Only on the plane can they have moved.
    pub fn repeats(&self, earlier: &Self) -> Option<Pos> {
        match (
            &self.space,
            &earlier.space,
            self.area().is_none().then(|| self.bounds().zip(earlier.bounds())).flatten(),
        ) {
            (Space::Open(now), Space::Open(then), Some((here, there))) => {
                let shift = here.corner() - there.corner();
                let alike = here.size() == there.size() && now.population() == then.population();
                (alike && then.moved(shift).is_ok_and(|moved| moved == *now)).then_some(shift)
            }
            _ => (self == earlier).then(Pos::default),
        }
    }

    /// Worlds that [repeat](Self::repeats) each other have equal fingerprints.
    pub fn fingerprint(&self) -> u64 {
        match &self.space {
            Space::Bounded { board, .. } => rustc_hash::FxBuildHasher.hash_one(board.words()),
            Space::Open(plane) => plane.fingerprint(),
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.space {
            Space::Bounded { board, .. } => size_of_val(board.words()),
            Space::Open(plane) => plane.bytes(),
        }
    }

    /// Sets `density` to 0 for an empty block, and otherwise to between 1 and 255 for a full one.
    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        match &self.space {
            Space::Bounded { board, .. } => board.sample(view, density),
            Space::Open(plane) => plane.sample(view, density),
        }
    }

    pub fn advance(&mut self, engine: &mut Engine, turns: u64, progress: &Progress) -> Result<()> {
        match &mut self.space {
            Space::Bounded { board, wrap } => engine.kernel.advance(board, self.rule, *wrap, turns, progress),
            Space::Open(plane) => {
                let later =
                    engine.plane.get_or_insert_default().advance(&mut engine.kernel, plane, self.rule, turns, progress);
                later.map(|later| *plane = later)
            }
        }
    }
}
