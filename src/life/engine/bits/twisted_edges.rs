//! Steps a board whose edges are shifted or twisted.
//!
//! The kernel takes a strip many turns on at once, which works only while a row's neighbours are
//! the rows beside it. Here it is given one turn at a time, on a board with a ring into which the
//! joined cells have been copied.

use super::kernel::BitKernel;
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::Life;
use crate::life::engine::{Engine, Turns};
use crate::support::progress::Progress;

/// Where the world's first cell lies on the board with the ring.
const INSET: Pos = pos(1, 1);

/// The engine for two-state rules on a shifted torus, a Klein bottle, a cross-surface or a sphere.
pub struct TwistedEdges(pub BitKernel);

impl Engine for TwistedEdges {
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        let edges = life.edges();
        let board = life.board_mut();
        let area = board.area();
        let mut ringed = board.with_ring()?;
        for turn in turns {
            let rows = [-1, area.bottom]
                .into_iter()
                .flat_map(|y| (-1..=area.right).map(move |x| pos(x, y)));
            let columns = (0..area.bottom).flat_map(|y| [pos(-1, y), pos(area.right, y)]);
            let source_and_target = |at| Some((edges.cell_at(area, at)? + INSET, at + INSET));
            ringed.copy_cells(rows.chain(columns).filter_map(source_and_target));
            self.0.advance_board(&mut ringed, false, turn..turn + 1, progress)?;
        }
        *board = ringed.placed(area.size(), -INSET)?;
        Ok(())
    }
}
