//! The engines for every rule that is more than a two-state table. They work on a byte for each
//! cell.

mod grid;
mod larger;
mod leaves;
mod pieces;
mod stencil;
mod strides;
mod taps;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::Range;

use fearless_simd::Level;
use grid::Grid;
use larger::Counter;
use stencil::Stencil;

use super::layers::layers_for;
use super::plane::{HashLife, Pattern, Plane};
use super::{Board, Edges, Family, Rule, Tube};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect};
use crate::support::progress::Progress;
use crate::words::msg;

/// A grid steps this many cells in the time that HashLife takes to work out one future, where most
/// of them rest.
const CELLS_PER_FUTURE: u128 = 4000;
/// A grid is worth trying while it has no more than this many cells for each distinct node of the
/// pattern.
const CELLS_PER_NODE: u128 = 6000;
const LARGEST_CHOSEN_GRID: u128 = 1 << 26;
/// How far a pattern may spread while it stays one grid. A larger one gets more, which makes up for
/// copying it.
const MARGINS: Range<u64> = 64..512;

enum Method {
    /// For a cell that sees only the eight around it.
    Near(Stencil, Box<HashLife<Stencil>>),
    Far(Counter),
}

pub struct StateEngine {
    rule: Rule,
    method: Method,
    grid: Grid,
    simd: Level,
}

impl StateEngine {
    pub fn new(rule: Rule) -> Self {
        let method = match rule.family() {
            Family::Larger(larger) => Method::Far(Counter::new(larger.0)),
            Family::TwoState | Family::Generations(_) | Family::History | Family::File(_) => {
                Method::Near(Stencil::of(rule), Box::default())
            }
        };
        Self { rule, method, grid: Grid::default(), simd: Level::new() }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// `boards` are the layers of a bounded world.
    pub fn advance_within(
        &mut self,
        boards: &[Board],
        edges: Edges,
        turns: u64,
        progress: &Progress,
    ) -> Result<Vec<Board>> {
        let setting = larger::Setting { corner: -boards[0].size().half(), is_endless: false };
        self.step_grid(boards, edges, setting, 0..turns, progress)
    }

    fn step_grid(
        &mut self,
        boards: &[Board],
        edges: Edges,
        setting: larger::Setting,
        turns: Range<u64>,
        progress: &Progress,
    ) -> Result<Vec<Board>> {
        self.grid.load(boards, edges, self.rule.reach())?;
        match &self.method {
            Method::Near(stencil, _) => tiles::advance(
                &mut self.grid,
                stencil,
                self.simd,
                turns.end - turns.start,
                progress,
            )?,
            Method::Far(counter) => {
                counter.advance(&mut self.grid, setting, self.simd, turns, progress)?
            }
        }
        Ok(self.grid.to_boards(boards.len()))
    }

    /// As for two states, HashLife has the first try, and a dense pattern goes to a grid if that
    /// makes no headway.
    pub fn advance_endless(
        &mut self,
        mut cells: Pattern,
        tube: Option<Tube>,
        mut turns: Range<u64>,
        progress: &Progress,
    ) -> Result<Pattern> {
        let mut is_chaotic = false;
        while let Some(live) = cells.bounds().filter(|_| !turns.is_empty()) {
            let left = turns.end - turns.start;
            if let (Method::Near(stencil, hashlife), None) = (&mut self.method, tube) {
                let nodes = cells.layers().iter().map(Plane::nodes).max().unwrap_or(0) as u128;
                let is_dense =
                    live.size().cells() < (nodes * CELLS_PER_NODE).min(LARGEST_CHOSEN_GRID);
                let work = live
                    .grown((left / 8).min(1 << 16) as i64)
                    .size()
                    .cells()
                    .saturating_mul(left.into());
                let budget = if is_dense {
                    (work / CELLS_PER_FUTURE / 8).try_into().unwrap_or(u64::MAX)
                } else {
                    u64::MAX
                };
                // It needs several futures for each node just to get going.
                if !is_dense || !is_chaotic && u128::from(budget) > nodes * 16 {
                    match hashlife.advance(&cells, stencil, false, left, budget, progress)? {
                        Some(later) => return Ok(later),
                        None => is_chaotic = true,
                    }
                }
            }
            let margin =
                (live.size().width.max(live.size().height) / 2).clamp(MARGINS.start, MARGINS.end);
            let stretch = (margin / self.rule.reach() as u64).clamp(1, left);
            cells = self.step_pieces(&cells, tube, turns.start..turns.start + stretch, progress)?;
            turns.start += stretch;
        }
        Ok(cells)
    }

    /// Parts that cannot meet within these turns each get a grid of their own.
    fn step_pieces(
        &mut self,
        cells: &Pattern,
        tube: Option<Tube>,
        turns: Range<u64>,
        progress: &Progress,
    ) -> Result<Pattern> {
        let margin = (turns.end - turns.start) as i64 * self.rule.reach() as i64;
        let edges = if tube.is_some_and(|tube| tube.wraps) { Edges::Wrap } else { Edges::Dead };
        let mut later = Pattern::default();
        for piece in
            pieces::apart(&cells.layer(0), 2 * margin as u64, tube.map(|tube| tube.endless))
        {
            let grown = piece.grown(margin);
            let area: Rect = tube.map_or(grown, |tube| {
                tube.part(grown.span(tube.endless).start, grown.span(tube.endless).end)
            });
            let too_large = |_| Error::Limit(msg!("states-piece-too-large", size = piece.size()));
            let boards =
                cells.to_boards(area, layers_for(self.rule.states())).map_err(too_large)?;
            let corner: Pos = area.corner();
            let boards = self.step_grid(
                &boards,
                edges,
                larger::Setting { corner, is_endless: true },
                turns.clone(),
                progress,
            )?;
            later = later.beside(&Pattern::from_boards(&boards, corner)?);
        }
        Ok(later)
    }
}
