//! Cuts a pattern along its wide empty lanes, so that the space between two distant ships is never
//! stepped.

use crate::geometry::{Axis, Rect, Viewport};
use crate::life::plane::{Plane, SetOperation};

/// A smaller pattern is not worth cutting.
const SMALL: u128 = 1 << 18;
/// Blocks along a side of the sample in which lanes are looked for.
const BLOCKS: u64 = 256;

/// Rectangles that hold all the cells between them, any two at least `gap` apart. With `only`, they
/// lie along that axis.
pub fn apart(cells: &Plane, gap: u64, only: Option<Axis>) -> Vec<Rect> {
    let mut pieces = Vec::new();
    let mut waiting = vec![cells.clone()];
    while let Some(part) = waiting.pop() {
        let Some(live) = part.bounds() else { continue };
        let is_large = live.grown(gap as i64).size().cells() > SMALL;
        match is_large.then(|| before_a_lane(&part, live, gap, only)).flatten() {
            Some(side) => waiting.extend(
                [SetOperation::Intersection, SetOperation::Without]
                    .map(|which| part.masked(which, side)),
            ),
            None => pieces.push(live),
        }
    }
    pieces
}

/// The part of `live` that lies before its widest lane, if that is wide enough.
fn before_a_lane(cells: &Plane, live: Rect, gap: u64, only: Option<Axis>) -> Option<Rect> {
    let side = live.size().width.max(live.size().height);
    let view = Viewport::over(live, side.div_ceil(BLOCKS).next_power_of_two().ilog2());
    let mut density = vec![0; view.columns() * view.rows()];
    cells.sample(view, &mut density);
    let occupied: Vec<_> =
        view.blocks.cells().zip(density).filter(|&(_, density)| density > 0).collect();
    let widest = |axis: Axis| {
        let mut places: Vec<i64> = occupied.iter().map(|(block, _)| block.along(axis)).collect();
        places.sort_unstable();
        let lanes = places.windows(2).map(|pair| ((pair[1] - pair[0] - 1).max(0) as u64, pair[1]));
        lanes.max().map(|(blocks, end)| (blocks << view.shift, end << view.shift, axis))
    };
    let axes = [Axis::X, Axis::Y].into_iter().filter(|&axis| only.is_none_or(|only| only == axis));
    let (_, end, axis) = axes
        .filter_map(widest)
        .filter(|&(width, ..)| width >= gap)
        .max_by_key(|&(width, ..)| width)?;
    Some(if axis == Axis::X { Rect { right: end, ..live } } else { Rect { bottom: end, ..live } })
}
