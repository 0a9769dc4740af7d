//! Steps a tube: wherever it has cells, a piece of it becomes a bounded board for a few turns.

use super::edges::Tube;
use super::kernel::Kernel;
use super::law::Turn;
use super::plane::{Plane, SetOperation};
use crate::error::Result;
use crate::support::progress::Progress;

/// Turns for which a piece stays a board, and so the margin that it needs at both ends.
const STRETCH: u64 = 64;
/// A piece is no larger, so that the gap between two distant ships is never stepped.
const PIECE_CELLS: u64 = 1 << 22;

pub fn advance(
    kernel: &mut Kernel,
    plane: &Plane,
    tube: Tube,
    turn: Turn,
    turns: u64,
    progress: &Progress,
) -> Result<Plane> {
    let mut plane = plane.clone();
    let mut done = 0;
    while done < turns && plane.population() > 0 {
        let stretch = STRETCH.min(turns - done);
        plane = piece_by_piece(kernel, &plane, tube, turn.after(done), stretch as i64, progress)?;
        done += stretch;
    }
    Ok(plane)
}

fn piece_by_piece(
    kernel: &mut Kernel,
    plane: &Plane,
    tube: Tube,
    turn: Turn,
    turns: i64,
    progress: &Progress,
) -> Result<Plane> {
    let longest = (PIECE_CELLS / tube.breadth.max(64)).max(2 * STRETCH) as i64;
    let mut later = Plane::default();
    // The cells that can still reach what lies beyond `settled`.
    let mut ahead = plane.clone();
    let mut settled = i64::MIN;
    while let Some(live) = ahead.bounds().map(|live| live.span(tube.endless)) {
        let start = settled.max(live.start - turns);
        settled = (live.end + turns).min(start + longest);
        // Whatever goes wrong at the ends of the board has no time to reach the part that is kept.
        let area = tube.part(start - turns, settled + turns);
        let mut board = ahead.to_board(area)?;
        kernel.advance(&mut board, turn, tube.wraps, turns as u64, progress)?;
        let kept = tube.part(start, settled);
        let piece = board.placed(kept.size(), area.corner() - kept.corner())?;
        later = later.combine(SetOperation::Union, &Plane::from_board(&piece, kept.corner())?);
        ahead = ahead.masked(
            SetOperation::Without,
            tube.part(live.start, (settled - turns).clamp(live.start, live.end)),
        );
    }
    Ok(later)
}
