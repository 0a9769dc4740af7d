//! Steps a board whose edges are shifted or twisted.
//!
//! The kernel takes a strip many turns on at once, which works only while a row's neighbours are
//! the rows beside it. Here it is given one turn at a time, on a board with a ring into which the
//! joined cells have been copied.

use super::board::Board;
use super::edges::Edges;
use super::kernel::Kernel;
use super::law::CompiledRule;
use crate::error::Result;
use crate::geometry::pos;
use crate::support::progress::Progress;

pub fn advance(
    kernel: &mut Kernel,
    board: &mut Board,
    edges: Edges,
    law: &CompiledRule,
    turns: u64,
    progress: &Progress,
) -> Result<()> {
    let (area, margin) = (board.area(), pos(1, 1));
    let mut ringed = board.with_ring()?;
    for _ in 0..turns {
        let level =
            [-1, area.bottom].into_iter().flat_map(|y| (-1..=area.right).map(move |x| pos(x, y)));
        let upright = (0..area.bottom).flat_map(|y| [pos(-1, y), pos(area.right, y)]);
        ringed.copy_cells(
            level
                .chain(upright)
                .filter_map(|at| Some((edges.inside(area, at)? + margin, at + margin))),
        );
        kernel.advance(&mut ringed, law.at_turn(0), false, 1, progress)?;
    }
    ringed.placed(board.size(), -margin).map(|later| *board = later)
}
