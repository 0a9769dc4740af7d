//! Trades a solution for one with fewer live cells.
//!
//! Counting all the cells of a board makes a puzzle far harder. So one small window at a time is
//! solved again with fewer live cells, while all other cells stay as they are.

use rand::seq::SliceRandom;
use rand::{SeedableRng, rngs::ChaCha8Rng};
use rustc_hash::FxHashMap;

use super::sat::{Cell, Limits, Link, Method, Puzzle, Solution, Solver, Strategy, Verdict};
use crate::error::Result;
use crate::support::progress::Progress;

/// The share of the search's own conflicts that thinning may add.
const EXTRA_SHARE: u64 = 10;
/// An easy search has next to no conflicts, and would leave stray cells around a single block.
const LEAST_CONFLICTS: u64 = 200;
/// Setting up a window counts as this many conflicts.
const CONFLICTS_PER_WINDOW: u64 = 10;
/// The conflicts spent on saving one more cell in a window.
const PATIENCE: u64 = 50;
const WINDOW_CELLS: usize = 64;

/// Returns values that solve `puzzle` too, with no more of the `counted` cells alive than in
/// `solution`. No clock ends this work, since its result would then vary.
pub fn thinned(
    puzzle: &Puzzle,
    counted: &[Cell],
    solution: Solution,
    seed: u64,
    progress: &Progress,
) -> Result<Vec<bool>> {
    let Solution { mut values, conflicts } = solution;
    let thinner = Thinner::new(puzzle, counted, Limits { progress, deadline: None });
    let mut budget = (conflicts / EXTRA_SHARE).max(LEAST_CONFLICTS);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut middles: Vec<usize> = counted.iter().filter_map(|cell| cell.unknown()).collect();
    let mut has_gained = true;
    while std::mem::take(&mut has_gained) {
        middles.shuffle(&mut random);
        for &middle in &middles {
            if budget == 0 {
                return Ok(values);
            }
            if values[middle] {
                has_gained |=
                    thinner.improve(&thinner.window_around(middle), &mut values, &mut budget)?;
            }
        }
    }
    Ok(values)
}

struct Thinner<'a> {
    puzzle: &'a Puzzle,
    method: Method,
    limits: Limits<'a>,
    is_counted: Vec<bool>,
    /// For each unknown, the indices of the links that name it.
    links_of: Vec<Vec<usize>>,
}

impl<'a> Thinner<'a> {
    fn new(puzzle: &'a Puzzle, counted: &[Cell], limits: Limits<'a>) -> Self {
        let mut is_counted = vec![false; puzzle.guesses.len()];
        for unknown in counted.iter().filter_map(|cell| cell.unknown()) {
            is_counted[unknown] = true;
        }
        let mut links_of = vec![Vec::new(); puzzle.guesses.len()];
        for (index, link) in puzzle.links.iter().enumerate() {
            for unknown in link.unknowns() {
                links_of[unknown].push(index);
            }
        }
        let method = Method::new(&puzzle.tables, Strategy::RESTLESS);
        Self { puzzle, method, limits, is_counted, links_of }
    }

    /// Gathers the unknowns nearest to `middle`, across any edges and into the later turns.
    fn window_around(&self, middle: usize) -> Vec<usize> {
        let mut window = vec![middle];
        let mut visited = 0;
        while let Some(&cell) = window.get(visited).filter(|_| window.len() < WINDOW_CELLS) {
            let links = self.links_of[cell].iter().map(|&index| &self.puzzle.links[index]);
            for near in
                links.filter(|link| link.middle().unknown() == Some(cell)).flat_map(Link::unknowns)
            {
                if !window.contains(&near) {
                    window.push(near);
                }
            }
            visited += 1;
        }
        window
    }

    /// Solves the `window` again for as long as that saves cells, and returns whether it did.
    fn improve(&self, window: &[usize], values: &mut [bool], budget: &mut u64) -> Result<bool> {
        let part = self.part(window, values);
        let Some(mut solver) = Solver::new(&part, &self.method, 0, self.limits)? else {
            return Ok(false);
        };
        let counted = (0..window.len()).filter(|&index| self.is_counted[window[index]]);
        let cells: Vec<Cell> = counted.clone().map(|index| Cell::Unknown(index as u32)).collect();
        let mut has_gained = false;
        while let live @ 1.. = counted.clone().filter(|&index| values[window[index]]).count() {
            solver.require_fewer_than(live, &cells);
            let Verdict::Solved(better) = solver.solve(&[], (*budget).min(PATIENCE))? else {
                break;
            };
            for (&unknown, value) in window.iter().zip(better) {
                values[unknown] = value;
            }
            has_gained = true;
        }
        *budget = budget.saturating_sub(CONFLICTS_PER_WINDOW + solver.conflicts());
        Ok(has_gained)
    }

    /// The puzzle in which only the `window` is unknown, and all else has its present value.
    fn part(&self, window: &[usize], values: &[bool]) -> Puzzle {
        let own: FxHashMap<usize, u32> = window.iter().copied().zip(0..).collect();
        let cell = |cell: Cell| match cell.unknown().and_then(|unknown| own.get(&unknown)) {
            Some(&index) => Cell::Unknown(index),
            None => Cell::Known(cell.is_alive(values)),
        };
        let open_pairs = |pairs: &Vec<(Cell, Cell)>| {
            let pairs = pairs.iter().map(|&(one, other)| (cell(one), cell(other)));
            pairs.filter(|(one, other)| one != other).collect()
        };
        let mut touched: Vec<usize> =
            window.iter().flat_map(|&own| &self.links_of[own]).copied().collect();
        touched.sort_unstable();
        touched.dedup();
        let links = touched.into_iter().map(|index| self.puzzle.links[index]);
        let links =
            links.map(|link| Link { patch: link.patch.map(cell), next: cell(link.next), ..link });
        Puzzle {
            tables: self.puzzle.tables,
            guesses: vec![false; window.len()],
            links: links.collect(),
            differences: self.puzzle.differences.iter().map(open_pairs).collect(),
        }
    }
}
