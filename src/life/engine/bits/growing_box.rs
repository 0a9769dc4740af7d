//! Steps a dense pattern on the plane with the bounded kernel, on a board that grows with it.
//!
//! Once the board is mostly ash, it is handed to [`ActiveTiles`], and taken back if much of it
//! flares up again.

use fearless_simd::Level;

use super::active_tiles::{ActiveTiles, changed_windows};
use super::compiled_rule::CompiledRule;
use super::kernel::BitKernel;
use crate::error::Result;
use crate::geometry::Rect;
use crate::life::engine::adaptive::DenseEngine;
use crate::life::engine::{Engine, Turns};
use crate::life::{Board, Life, Plane};
use crate::support::progress::Progress;

/// Turns between two looks at the board's margin and its activity. They are whole rounds.
const STRETCH: u64 = 64;
/// The empty margin of a new board. It is more than cells can cross in a stretch, so that a board
/// serves for several.
const MARGIN: i64 = 2 * STRETCH as i64;
const TURNS_BETWEEN_LOOKS: u64 = 1024;
/// A pattern of no more distinct nodes than this is left to HashLife.
const FEW_NODES: usize = 64;

/// The engine for dense two-state patterns on the plane.
pub struct GrowingBox {
    kernel: BitKernel,
    tiles: ActiveTiles,
}

impl GrowingBox {
    pub fn new(rule: CompiledRule, level: Level) -> Self {
        let kernel = BitKernel::new(rule.clone(), level);
        Self { kernel, tiles: ActiveTiles::at_level(rule, level) }
    }

    /// Steps the loaded tiles until the turns end or the kernel would be quicker on a board of so
    /// many `cells`. Returns the turn reached.
    fn advance_tiles(&mut self, turns: Turns, cells: u128, progress: &Progress) -> Result<u64> {
        let mut now = turns.start;
        // Changing back costs a copy, so the kernel must be twice as quick.
        while now < turns.end && self.tiles.cost_in_cells(self.tiles.awake_count()) < 2 * cells {
            progress.check()?;
            let stretch = STRETCH.min(turns.end - now);
            self.tiles.take_turns(stretch);
            now += stretch;
        }
        Ok(now)
    }
}

impl Engine for GrowingBox {
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        let Some(area) = life.bounds().map(|live| live.grown(MARGIN)) else { return Ok(()) };
        let mut board = life.planes().layer(0).to_board(area)?;
        let mut corner = area.top_left();
        let mut now = turns.start;
        while now < turns.end
            && let Some(live) = board.bounds()
        {
            if !board.area().covers(live.grown(STRETCH as i64)) {
                let wider = live.grown(MARGIN);
                board = board.placed(wider.size(), -wider.top_left())?;
                corner = corner + wider.top_left();
            }
            if turns.end - now <= STRETCH {
                self.kernel.advance_board(&mut board, false, now..turns.end, progress)?;
                break;
            }
            let last_round = now + STRETCH - ActiveTiles::ROUND..now + STRETCH;
            self.kernel.advance_board(&mut board, false, now..last_round.start, progress)?;
            let before = board.clone();
            self.kernel.advance_board(&mut board, false, last_round, progress)?;
            now += STRETCH;

            let awake = changed_windows(&before, &board);
            let cells = board.size().cell_count();
            if self.tiles.cost_in_cells(awake.len()) < cells {
                self.tiles.load_board(&board, &awake, now);
                now = self.advance_tiles(now..turns.end, cells, progress)?;
                let (later, offset) = self.tiles.to_board()?;
                board = later;
                corner = corner + offset;
            }
        }
        life.set_planes(&Plane::from_board(&board, corner)?.into());
        Ok(())
    }
}

impl DenseEngine for GrowingBox {
    const CELLS_PER_FUTURE: u128 = 10_000;
    const FUTURES_PER_NODE: u64 = 8;
    const LATER_FUTURES_PER_NODE: u64 = 0;

    fn area_for(live: Rect, nodes: usize) -> Option<Rect> {
        let area = live.grown(MARGIN);
        let largest = area.grown(TURNS_BETWEEN_LOOKS as i64).size();
        (nodes > FEW_NODES && Board::check_size(largest).is_ok()).then_some(area)
    }

    fn turns_between_looks(_live: Rect) -> u64 {
        TURNS_BETWEEN_LOOKS
    }
}
