//! Two solvers on one puzzle, with the same answer on any number of threads.
//!
//! A solver's luck varies a hundredfold, so the better of two is far quicker than either. Their
//! clock is the number of conflicts, which no machine changes: the winner is the solver that needed
//! fewer, even if it is the second to return. They work in rounds, so that one thread can serve both.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::method::{Method, Strategy};
use super::puzzle::Puzzle;
use super::solver::Solver;
use super::{Limits, Verdict};
use crate::error::Result;
use crate::support::threads::map_in_parallel;

/// The conflicts in a round. Each round is a restart, and on one thread a wait for the other solver.
const SHORTEST_ROUND: u64 = 20_000;
const LONGEST_ROUND: u64 = 200_000;

/// Values for a puzzle's unknowns, and how many conflicts it took to find them.
pub struct Solution {
    pub values: Vec<bool>,
    pub conflicts: u64,
}

/// Solves the puzzle, unless the time or the `patience`, in conflicts, runs out.
pub fn race(
    puzzle: &Puzzle,
    seed: u64,
    patience: u64,
    limits: Limits,
) -> Result<Verdict<Solution>> {
    let to_beat = AtomicU64::new(u64::MAX);
    let enter =
        |strategy| Solver::new(puzzle, &Method::new(&puzzle.tables, strategy), seed, limits);
    let entered: Result<Option<Vec<Solver>>> =
        map_in_parallel(Strategy::RIVALS, enter).into_iter().collect();
    let Some(mut solvers) = entered? else { return Ok(Verdict::Undecided) };
    for solver in &mut solvers {
        solver.race_against(&to_beat);
    }
    let mut spent = 0;
    while spent < patience {
        let round = (spent / 4).clamp(SHORTEST_ROUND, LONGEST_ROUND).min(patience - spent);
        let run = |solver: &mut Solver| {
            let verdict = solver.solve(&[], round)?;
            match verdict {
                Verdict::Solved(_) => to_beat.fetch_min(solver.conflicts(), Relaxed),
                Verdict::Impossible => to_beat.fetch_min(0, Relaxed),
                Verdict::Undecided => 0,
            };
            Ok((verdict, solver.conflicts()))
        };
        let results: Vec<_> =
            map_in_parallel(&mut solvers, run).into_iter().collect::<Result<_>>()?;
        if results.iter().any(|(verdict, _)| matches!(verdict, Verdict::Impossible)) {
            return Ok(Verdict::Impossible);
        }
        // The solver that the clock has stopped might have been the winner.
        if limits.is_out_of_time() {
            break;
        }
        let solutions = results.into_iter().filter_map(|(verdict, conflicts)| match verdict {
            Verdict::Solved(values) => Some(Solution { values, conflicts }),
            Verdict::Impossible | Verdict::Undecided => None,
        });
        if let Some(solution) = solutions.min_by_key(|solution| solution.conflicts) {
            return Ok(Verdict::Solved(solution));
        }
        spent += round;
    }
    Ok(Verdict::Undecided)
}
