//! Flood fill: paints the cells that are joined side by side to a cell and are like it. In Life
//! such cells have the same state, and in an ecosystem the same species.

use super::{Ink, Model, World};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, pos, size};
use crate::life::{Board, Plane};
use crate::words::msg;

/// The cells that can be reached from `start` through `is_like`, as the live cells of a board.
fn region(extent: Size, start: Pos, is_like: impl Fn(Pos) -> bool) -> Result<Board> {
    let mut reached = Board::new(extent)?;
    // Each seed grows into a run along its row, which seeds the runs above and below.
    let mut seeds = vec![start];
    while let Some(seed) = seeds.pop() {
        let is_open = |x: i64, y: i64| {
            reached.area().contains(pos(x, y)) && !reached.get(pos(x, y)) && is_like(pos(x, y))
        };
        let Some(right) = (seed.x..).take_while(|&x| is_open(x, seed.y)).last() else { continue };
        let left = (0..seed.x).rev().take_while(|&x| is_open(x, seed.y)).last().unwrap_or(seed.x);
        for y in [seed.y - 1, seed.y + 1] {
            let starts_run = |&x: &i64| is_open(x, y) && (x == left || !is_open(x - 1, y));
            seeds.extend((left..=right).filter(starts_run).map(|x| pos(x, y)));
        }
        reached.fill(Rect::new(pos(left, seed.y), size((right - left + 1) as u64, 1)), true);
    }
    Ok(reached)
}

impl World {
    /// Flood-fills from `at`, and returns the rectangle around the filled cells.
    pub(super) fn flood(&mut self, at: Pos, ink: &Ink) -> Result<Rect> {
        let endless = || Error::Invalid(msg!("world-flood-endless"));
        // Without edges, a fill that reaches the ring around the pattern would never end.
        let area = self.bounded_area().unwrap_or(self.content_bounds().grown(1));
        if !area.contains(at) {
            return Err(endless());
        }
        let reached = match (&mut self.model, ink) {
            (Model::Life(life), Ink::State(ink)) => {
                let layers = life.boards_of(area)?;
                let start = at - area.top_left();
                let reached = region(area.size(), start, |cell| {
                    layers.iter().all(|layer| layer.get(cell) == layer.get(start))
                })?;
                if life.area().is_none() && reached.get(Pos::default()) {
                    return Err(endless());
                }
                life.paint(&Plane::from_board(&reached, area.top_left())?, *ink)?;
                reached
            }
            (Model::Ecosystem(cells), _) => {
                let painted = ink.painter(cells)?;
                let species = |cell| cells.get(cell).map(|found| found.species);
                let reached = region(area.size(), at, |cell| species(cell) == species(at))?;
                cells.rewrite(reached.bounds().unwrap_or_default(), |at, cell| {
                    if reached.get(at) { painted(cell) } else { cell }
                });
                reached
            }
            (Model::Life(_), _) => {
                return Err(Error::Invalid(msg!("world-other-ink")));
            }
        };
        Ok(reached.bounds().unwrap_or_default().moved(area.top_left()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::world;

    #[test]
    fn a_fill_stops_at_diagonal_walls_and_refuses_the_open_plane() {
        let alive = &Ink::State(1);
        let mut board = world("3 5\n00100\n01010\n00010");
        board.flood(pos(0, 0), alive).unwrap();
        assert_eq!(board, world("3 5\n11100\n11110\n11110"));
        let mut ring = world("b2o$o2bo$b2o!");
        assert!(ring.flood(pos(0, 0), alive).is_err() && ring.flood(pos(90, 0), alive).is_err());
        ring.flood(pos(1, 1), alive).unwrap();
        assert_eq!(ring, world("b2o$4o$b2o!"));
    }
}
