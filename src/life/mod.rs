//! Life: two states, eight neighbours, any birth and survival rule.

mod board;
mod kernel;
mod logic;
mod rule;

use std::hash::BuildHasher;

pub use board::{Board, bits_at};
pub use kernel::Kernel;
pub use rule::Rule;

use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, Viewport};
use crate::progress::Progress;

/// What lies beyond the last row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Edges {
    /// Everything outside stays dead
    Dead,
    /// Opposite edges are joined, as on a torus
    Wrap,
}

impl Edges {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dead => "dead",
            Self::Wrap => "wrap",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Life {
    rule: Rule,
    board: Board,
    wrap: bool,
}

impl Life {
    /// Conway's rule within dead edges.
    pub fn bounded(board: Board) -> Self {
        Self { rule: Rule::CONWAY, board, wrap: false }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn set_rule(&mut self, rule: Rule) -> Result<()> {
        self.rule = rule;
        Ok(())
    }

    pub fn edges(&self) -> Edges {
        if self.wrap { Edges::Wrap } else { Edges::Dead }
    }

    /// The playable area, if it has edges.
    pub fn area(&self) -> Option<Rect> {
        Some(self.board.area())
    }

    pub fn to_board(&self) -> Result<Board> {
        Ok(self.board.clone())
    }

    /// Changes the edges and the size, and moves every cell by `offset`.
    pub fn reshape(&mut self, edges: Edges, size: Size, offset: Pos) -> Result<()> {
        if size != self.board.size() || offset != Pos::default() {
            self.board = self.board.placed(size, offset)?;
        }
        self.wrap = edges == Edges::Wrap;
        Ok(())
    }

    pub fn get(&self, at: Pos) -> bool {
        self.board.get(at)
    }

    pub fn fill(&mut self, area: Rect, alive: bool) -> Result<()> {
        self.board.fill(area, alive);
        Ok(())
    }

    /// Asks `alive` for every cell of `area`, row by row.
    pub fn scatter(&mut self, area: Rect, mut alive: impl FnMut() -> bool) -> Result<()> {
        self.board.rewrite(area, |_, count, _| (0..count).fold(0, |bits, bit| bits | u64::from(alive()) << bit));
        Ok(())
    }

    pub fn population(&self) -> u128 {
        self.board.population().into()
    }

    /// How many cells are alive in both, if they have the same area.
    pub fn overlap(&self, other: &Self) -> Option<u128> {
        (self.area() == other.area()).then(|| self.board.overlap(&other.board).into())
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
        self.board.bounds()
    }

    /// Equal cells give equal fingerprints.
    pub fn fingerprint(&self) -> u64 {
        rustc_hash::FxBuildHasher.hash_one(self.board.words())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.board.words())
    }

    /// Sets `density` to 0 for an empty block, and otherwise to between 1 and 255 for a full one.
    pub fn sample(&self, view: Viewport, density: &mut [u8]) {
        self.board.sample(view, density);
    }

    pub fn advance(&mut self, kernel: &mut Kernel, turns: u64, progress: &Progress) -> Result<()> {
        kernel.advance(&mut self.board, self.rule, self.wrap, turns, progress)
    }
}
