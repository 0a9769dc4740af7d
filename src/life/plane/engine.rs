//! Chooses how to step the plane, so that the user never has to.
//!
//! HashLife wins wherever a pattern is sparse or repeats itself. In dense chaos it remembers much
//! and reuses nothing, and the bounded kernel on a box that grows with the pattern is over ten
//! times faster. Density is plain to see but repetition is not, so a dense pattern is first given
//! to HashLife with an eighth of the time that the box would take. Once the box is mostly ash, only
//! its [`Embers`] are stepped. All give the same cells, so the choice shows only in the speed.

use super::Plane;
use super::embers::{Embers, ROUND, TILE};
use super::hashlife::HashLife;
use crate::error::Result;
use crate::geometry::Rect;
use crate::life::Board;
use crate::life::kernel::Kernel;
use crate::life::law::{CompiledRule, Turn};
use crate::support::progress::Progress;

/// The box steps this many cells in the time that HashLife takes to work out one future.
const CELLS_PER_FUTURE: u128 = 10_000;
const FUTURES_PER_NODE: u64 = 8;
/// A box is worth trying while it has no more than this many cells for each distinct node of the
/// pattern.
const CELLS_PER_NODE: u128 = 6000;

/// Turns between two looks at the margin. They are whole rounds, and even.
const STRETCH: i64 = 64;
/// Around the live cells: what they can cross in a stretch, and then the rim that no tile covers.
const MARGIN: i64 = STRETCH + TILE + 2 * ROUND as i64;
/// What a new box has beyond that, so that it serves for more than one stretch.
const SLACK: i64 = STRETCH / 2;
/// Turns between two looks at the density.
const STAY: u64 = 1024;

#[derive(Default)]
pub struct PlaneEngine {
    hashlife: HashLife<CompiledRule>,
    has_run: bool,
}

fn box_for(plane: &Plane) -> Option<Rect> {
    let area = plane.bounds()?.grown(MARGIN + SLACK);
    let largest = area.grown(STAY as i64 + TILE).size();
    let is_dense =
        plane.nodes() > 64 && area.size().cells() < plane.nodes() as u128 * CELLS_PER_NODE;
    (is_dense && Board::check_size(largest).is_ok()).then_some(area)
}

impl PlaneEngine {
    pub fn advance(
        &mut self,
        kernel: &mut Kernel,
        plane: &Plane,
        mut turn: Turn,
        mut turns: u64,
        progress: &Progress,
    ) -> Result<Plane> {
        let (mut plane, mut chaotic) = (plane.clone(), false);
        while turns > 0 {
            let area = box_for(&plane);
            // Most patterns that last send something out at c/4 or faster, so the box would grow as
            // it ran.
            let fair_trial = |area: Rect| {
                let cells = area.grown((turns / 8) as i64).size().cells();
                (cells.saturating_mul(turns.into()) / CELLS_PER_FUTURE / 8)
                    .try_into()
                    .unwrap_or(u64::MAX)
            };
            // With nothing remembered yet, HashLife needs several futures for each node just to get
            // going.
            let is_hopeless = |area| fair_trial(area) < FUTURES_PER_NODE * plane.nodes() as u64;
            chaotic |= !std::mem::replace(&mut self.has_run, true) && area.is_some_and(is_hopeless);
            if area.is_none() || !chaotic {
                if let Some(later) = self.hashlife.advance(
                    &plane,
                    turn.law,
                    turn.is_odd,
                    turns,
                    area.map_or(u64::MAX, fair_trial),
                    progress,
                )? {
                    return Ok(later);
                }
                chaotic = true;
            }
            if let Some(area) = area {
                plane = step_in_a_box(kernel, &plane, area, turn, turns.min(STAY), progress)?;
                turn = turn.after(turns.min(STAY));
                turns -= turns.min(STAY);
            }
        }
        Ok(plane)
    }
}

pub(super) fn step_in_a_box(
    kernel: &mut Kernel,
    plane: &Plane,
    area: Rect,
    turn: Turn,
    turns: u64,
    progress: &Progress,
) -> Result<Plane> {
    let (mut board, mut corner) = (plane.to_board(area)?, area.corner());
    let mut embers: Option<Embers> = None;
    for done in (0..turns).step_by(STRETCH as usize) {
        let Some(live) = board.bounds() else { break };
        if !board.area().covers(live.grown(MARGIN)) {
            let roomy = live.grown(MARGIN + SLACK);
            let wider = Rect {
                left: roomy.left.div_euclid(TILE) * TILE,
                top: roomy.top.div_euclid(TILE) * TILE,
                ..roomy
            };
            (board, corner) =
                (board.placed(wider.size(), -wider.corner())?, corner + wider.corner());
            embers.iter_mut().for_each(|embers| embers.follow(-wider.corner(), &board));
        }
        let (turn, stretch) = (turn.after(done), (turns - done).min(STRETCH as u64));

        if let Some(embers) = embers.as_mut().filter(|embers| embers.are_few_on(&board)) {
            progress.check()?;
            embers.advance(&mut board, turn, stretch / ROUND);
            kernel.advance(&mut board, turn, false, stretch % ROUND, progress)?;
        } else if done + stretch < turns {
            kernel.advance(&mut board, turn, false, stretch - ROUND, progress)?;
            let before = board.clone();
            kernel.advance(&mut board, turn, false, ROUND, progress)?;
            embers = Some(Embers::between(&before, &board, turn.law, embers));
        } else {
            kernel.advance(&mut board, turn, false, stretch, progress)?;
        }
    }
    Plane::from_board(&board, corner)
}
