//! Steps a tube: wherever it has cells, a piece of it becomes a bounded board for a few turns.

use super::kernel::BitKernel;
use crate::error::Result;
use crate::life::engine::{Engine, Turns};
use crate::life::{Life, Plane, SetOperation, Tube};
use crate::support::progress::Progress;

/// Turns for which a piece stays a board, and so the margin that it needs at both ends.
const STRETCH: u64 = 64;
/// A piece has no more cells, so that the gap between two distant ships is never stepped.
const PIECE_CELLS: u64 = 1 << 22;

/// The engine for two-state rules in a tube or a strip.
pub struct TubeEngine(pub BitKernel);

impl Engine for TubeEngine {
    fn advance(&mut self, life: &mut Life, mut turns: Turns, progress: &Progress) -> Result<()> {
        let tube = life.tube().expect("this engine is selected only for tubes");
        let mut plane = life.planes().layer(0);
        while !turns.is_empty() && plane.population() > 0 {
            let end = turns.end.min(turns.start + STRETCH);
            plane = self.step_pieces(plane, tube, turns.start..end, progress)?;
            turns.start = end;
        }
        life.set_planes(&plane.into());
        Ok(())
    }
}

impl TubeEngine {
    /// Works along the tube. `ahead` holds the cells that can still reach the part not yet done.
    fn step_pieces(
        &mut self,
        mut ahead: Plane,
        tube: Tube,
        turns: Turns,
        progress: &Progress,
    ) -> Result<Plane> {
        let margin = (turns.end - turns.start) as i64;
        let longest = (PIECE_CELLS / tube.breadth.max(64)).max(2 * STRETCH) as i64;
        let mut later = Plane::default();
        let mut done_until = i64::MIN;
        while let Some(live) = ahead.bounds().map(|live| live.span(tube.endless)) {
            let start = done_until.max(live.start - margin);
            done_until = (live.end + margin).min(start + longest);
            // What goes wrong at the ends of the board has no time to reach the part that is kept.
            let area = tube.part(start - margin, done_until + margin);
            let mut board = ahead.to_board(area)?;
            self.0.advance_board(&mut board, tube.wraps, turns.clone(), progress)?;
            let kept = tube.part(start, done_until);
            let piece = board.placed(kept.size(), area.top_left() - kept.top_left())?;
            later =
                later.combine(SetOperation::Union, &Plane::from_board(&piece, kept.top_left())?);
            let behind = tube.part(live.start, (done_until - margin).clamp(live.start, live.end));
            ahead = ahead.masked(SetOperation::Without, behind);
        }
        Ok(later)
    }
}
