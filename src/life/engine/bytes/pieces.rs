//! Steps endless space on grids. A pattern is cut along its wide empty lanes, so that the space
//! between two distant ships is never stepped, and each piece is a grid for a stretch of turns.

use fearless_simd::Level;

use super::stencil::Stencil;
use super::{GridEngine, GridKernel, GridPlacement};
use crate::error::{Error, Result};
use crate::geometry::{Axis, Rect, Viewport};
use crate::life::engine::adaptive::DenseEngine;
use crate::life::engine::{Engine, Turns};
use crate::life::layers::layers_for;
use crate::life::{Edges, Life, Pattern, Plane, SetOperation};
use crate::support::progress::Progress;
use crate::words::msg;

/// A pattern of no more cells is not worth cutting.
const SMALL_PIECE: u128 = 1 << 18;
/// Blocks along a side of the sample in which lanes are looked for.
const SAMPLE_BLOCKS: u64 = 256;
/// A pattern of this many cells is left to HashLife, where HashLife can run its rule.
const TOO_LARGE_TO_PREFER: u128 = 1 << 26;

/// The engine for the plane and for tubes, under a rule that needs a byte for each cell.
pub struct Pieces<K>(GridEngine<K>);

impl<K: GridKernel> Pieces<K> {
    pub fn new(kernel: K, level: Level) -> Self {
        Self(GridEngine::new(kernel, level))
    }

    /// Returns the cells after these turns. Parts that cannot meet within them get separate grids.
    fn step_pieces(&mut self, life: &Life, turns: Turns, progress: &Progress) -> Result<Pattern> {
        let cells = life.planes();
        let margin = (turns.end - turns.start) * self.0.kernel.reach() as u64;
        let edges = if life.edges().is_joined() { Edges::Wrap } else { Edges::Dead };
        let mut later = Pattern::default();
        for piece in cut(cells.layer(0), 2 * margin, life.tube().map(|tube| tube.endless)) {
            let mut area = piece.grown(margin as i64);
            if let Some(tube) = life.tube() {
                let length = area.span(tube.endless);
                area = tube.part(length.start, length.end);
            }
            let too_large = |_| Error::Limit(msg!("states-piece-too-large", size = piece.size()));
            let boards =
                cells.to_boards(area, layers_for(life.rule().states())).map_err(too_large)?;
            let placement = GridPlacement { corner: area.top_left(), is_endless: true };
            let boards = self.0.step_boards(&boards, edges, placement, turns.clone(), progress)?;
            later = later.disjoint_union(&Pattern::from_boards(&boards, area.top_left())?);
        }
        Ok(later)
    }
}

impl<K: GridKernel> Engine for Pieces<K> {
    fn advance(&mut self, life: &mut Life, mut turns: Turns, progress: &Progress) -> Result<()> {
        while !turns.is_empty()
            && let Some(live) = life.bounds()
        {
            let stretch = (margin_for(live) / self.0.kernel.reach() as u64).max(1);
            let end = turns.end.min(turns.start + stretch);
            let later = self.step_pieces(life, turns.start..end, progress)?;
            life.set_planes(&later);
            turns.start = end;
        }
        Ok(())
    }
}

impl DenseEngine for Pieces<Stencil> {
    /// This holds where most of the cells are at rest.
    const CELLS_PER_FUTURE: u128 = 4000;
    const FUTURES_PER_NODE: u64 = 16;
    const LATER_FUTURES_PER_NODE: u64 = 16;

    fn area_for(live: Rect, _nodes: usize) -> Option<Rect> {
        (live.size().cell_count() < TOO_LARGE_TO_PREFER).then_some(live)
    }

    fn turns_between_looks(live: Rect) -> u64 {
        margin_for(live)
    }
}

/// Returns how far a pattern may spread before it is cut again. A larger pattern may spread
/// further, which makes up for the cost of copying it.
fn margin_for(live: Rect) -> u64 {
    (live.size().width.max(live.size().height) / 2).clamp(64, 512)
}

/// Returns rectangles that hold all the cells between them, any two at least `gap` apart. With
/// `only`, they lie along that axis.
fn cut(cells: Plane, gap: u64, only: Option<Axis>) -> Vec<Rect> {
    let mut pieces = Vec::new();
    let mut waiting = vec![cells];
    while let Some(part) = waiting.pop() {
        let Some(live) = part.bounds() else { continue };
        if live.grown(gap as i64).size().cell_count() > SMALL_PIECE
            && let Some(side) = before_widest_lane(&part, live, gap, only)
        {
            waiting.push(part.masked(SetOperation::Intersection, side));
            waiting.push(part.masked(SetOperation::Without, side));
        } else {
            pieces.push(live);
        }
    }
    pieces
}

/// Returns the part of `live` that lies before its widest empty lane, if that is `gap` wide or
/// more.
fn before_widest_lane(cells: &Plane, live: Rect, gap: u64, only: Option<Axis>) -> Option<Rect> {
    let side = live.size().width.max(live.size().height);
    let view = Viewport::covering(live, side.div_ceil(SAMPLE_BLOCKS).next_power_of_two().ilog2());
    let mut density = vec![0; view.columns() * view.rows()];
    cells.sample(view, &mut density);
    let occupied: Vec<_> =
        view.blocks.cells().zip(density).filter(|&(_, density)| density > 0).collect();
    let widest_lane = |axis: Axis| {
        let mut places: Vec<i64> = occupied.iter().map(|(block, _)| block.along(axis)).collect();
        places.sort_unstable();
        let lanes = places.windows(2).map(|pair| ((pair[1] - pair[0] - 1).max(0) as u64, pair[1]));
        lanes.max().map(|(blocks, end)| (blocks << view.shift, end << view.shift, axis))
    };
    let axes = [Axis::X, Axis::Y].into_iter().filter(|&axis| only.is_none_or(|only| only == axis));
    let lanes = axes.filter_map(widest_lane).filter(|&(width, ..)| width >= gap);
    let (_, end, axis) = lanes.max_by_key(|&(width, ..)| width)?;
    Some(if axis == Axis::X { Rect { right: end, ..live } } else { Rect { bottom: end, ..live } })
}
