//! Narrows a board that nothing leads to down to the cells that are to blame.

use super::layer::Layer;
use super::sat::{Limits, Method, Puzzle, Solver, Strategy, Verdict};
use crate::error::Result;
use crate::geometry::{Pos, Rect};
use crate::life::Life;

/// The conflicts spent on doing without one cell. A cell stays if that is not enough.
const PATIENCE_PER_CELL: u64 = 20_000;

/// Cells that no board turns into, whatever the other cells are.
#[derive(Clone, Debug)]
pub struct ImpossibleCells {
    /// After how many turns they cannot be had. With 1, the board is a Garden of Eden.
    pub turns: u64,
    /// Each cell and whether it is alive, in reading order.
    pub cells: Vec<(Pos, bool)>,
}

impl ImpossibleCells {
    /// Takes the cells of `life` in the `last` layer of a puzzle, which must be impossible, and
    /// leaves out all that the proof can do without. When the time runs out, more are left in.
    pub(super) fn few_of(
        puzzle: &Puzzle,
        last: &Layer,
        life: &Life,
        turns: u64,
        limits: Limits,
    ) -> Result<Self> {
        let mut places: Vec<Pos> = last.area.cells().collect();
        let method = Method::new(&puzzle.tables, Strategy::RESTLESS);
        if let Some(mut solver) = Solver::new(puzzle, &method, 0, limits)? {
            let mut narrow =
                |places: &mut Vec<Pos>, without: Option<Pos>, patience| -> Result<()> {
                    let kept = places.iter().filter(|&&at| Some(at) != without);
                    let assumed: Vec<_> = kept.map(|&at| (last.at(at), life.get(at))).collect();
                    if let Verdict::Impossible = solver.solve(&assumed, patience)? {
                        places.retain(|&at| solver.was_needed(last.at(at)));
                    }
                    Ok(())
                };
            narrow(&mut places, None, u64::MAX)?;
            // The outer cells go first, so that those that stay are close together.
            let middle = bounds_of(places.iter().copied()).centre();
            let mut candidates = places.clone();
            candidates.sort_by_key(|&at| -((at - middle).x.pow(2) + (at - middle).y.pow(2)));
            for candidate in candidates.into_iter().take_while(|_| !limits.is_out_of_time()) {
                if places.contains(&candidate) {
                    narrow(&mut places, Some(candidate), PATIENCE_PER_CELL)?;
                }
            }
        }
        Ok(Self { turns, cells: places.into_iter().map(|at| (at, life.get(at))).collect() })
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(self.cells.iter().map(|&(at, _)| at))
    }

    /// Draws their rectangle, with `O` for a live cell, `.` for a dead one and `?` for any other.
    pub fn rows(&self) -> Vec<String> {
        let bounds = self.bounds();
        let mut rows = vec![vec!['?'; bounds.size().width as usize]; bounds.size().height as usize];
        for &(at, is_alive) in &self.cells {
            let at = at - bounds.top_left();
            rows[at.y as usize][at.x as usize] = if is_alive { 'O' } else { '.' };
        }
        rows.into_iter().map(String::from_iter).collect()
    }
}

fn bounds_of(cells: impl Iterator<Item = Pos>) -> Rect {
    cells.map(Rect::cell).reduce(Rect::union).unwrap_or_default()
}
