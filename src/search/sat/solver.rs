//! A puzzle in the hands of the SAT solver. No other file names the solver's crate.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use rustc_hash::FxHashMap;

use super::encoding::Encoding;
use super::method::Method;
use super::puzzle::{Cell, Link, Puzzle};
use super::{Limits, Verdict};
use crate::error::Result;

/// Counts the solver's conflicts, and tells it when to stop.
struct Brake<'a> {
    limits: Limits<'a>,
    is_out_of_time: bool,
    conflicts: u64,
    /// The solver stops when it has had this many conflicts.
    allowed: u64,
    /// It also stops when it has had more than a rival needed for its answer.
    rival: Option<&'a AtomicU64>,
}

impl Callbacks for Brake<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.conflicts += 1;
            self.is_out_of_time = self.limits.is_out_of_time();
        }
    }

    fn stop(&self) -> bool {
        self.conflicts >= self.allowed
            || self.is_out_of_time
            || self.rival.is_some_and(|rival| self.conflicts > rival.load(Relaxed))
            || self.limits.progress.check().is_err()
    }
}

/// A solver that has been told one puzzle. It keeps what it learns from one call to the next.
pub struct Solver<'a> {
    sat: batsat::Solver<Brake<'a>>,
    truth: Lit,
    /// For each unknown, the literal that says that it is alive.
    unknowns: Vec<Lit>,
    /// For two or three literals, those that say that at least one, two and three of them hold.
    counters: FxHashMap<[Lit; 3], [Lit; 3]>,
    guesses_counts: bool,
    /// Room for the clause that is being added.
    clause: Vec<Lit>,
}

impl<'a> Solver<'a> {
    /// Tells a new solver the `puzzle`. Returns nothing if the time runs out meanwhile.
    pub fn new(
        puzzle: &Puzzle,
        method: &Method,
        seed: u64,
        limits: Limits<'a>,
    ) -> Result<Option<Self>> {
        let strategy = method.strategy;
        let options = SolverOpts {
            var_decay: strategy.memory,
            restart_first: strategy.restart_interval,
            learntsize_factor: 0.0,
            min_learnts_lim: strategy.learnt_clauses(puzzle.links.len()),
            ..SolverOpts::default()
        };
        let brake = Brake { limits, is_out_of_time: false, conflicts: 0, allowed: 0, rival: None };
        let mut sat = batsat::Solver::new(options, brake);
        let truth = Lit::new(sat.new_var_default(), true);
        // The solver first takes the variables in order, and guesses that each is false. The seed
        // only says where that order begins, since neighbours must stay together in it.
        let mut variables: Vec<_> = puzzle.guesses.iter().map(|_| sat.new_var_default()).collect();
        variables
            .rotate_right(ChaCha8Rng::seed_from_u64(seed).random_range(0..=puzzle.guesses.len()));
        let unknowns = variables
            .into_iter()
            .zip(&puzzle.guesses)
            .map(|(variable, guess)| Lit::new(variable, !guess))
            .collect();
        let mut solver = Self {
            sat,
            truth,
            unknowns,
            counters: FxHashMap::default(),
            clause: Vec::new(),
            guesses_counts: strategy.guesses_counts,
        };
        solver.add([truth]);
        for pairs in &puzzle.differences {
            solver.add_difference(pairs);
        }
        for links in puzzle.links.chunks(256) {
            limits.progress.check()?;
            if limits.is_out_of_time() {
                return Ok(None);
            }
            for link in links {
                solver.add_link(link, &method.encodings[usize::from(link.is_odd)]);
            }
        }
        Ok(Some(solver))
    }

    /// How many conflicts the solver has had in all.
    pub fn conflicts(&self) -> u64 {
        self.sat.cb().conflicts
    }

    /// Makes the solver stop once it has had more conflicts than `rival` holds.
    pub fn race_against(&mut self, rival: &'a AtomicU64) {
        self.sat.cb_mut().rival = Some(rival);
    }

    /// Looks for the values of the unknowns for `conflicts` more conflicts. The `assumed` cells have
    /// those states in this call only.
    pub fn solve(
        &mut self,
        assumed: &[(Cell, bool)],
        conflicts: u64,
    ) -> Result<Verdict<Vec<bool>>> {
        let brake = self.sat.cb_mut();
        brake.allowed = brake.conflicts.saturating_add(conflicts);
        let assumed: Vec<Lit> =
            assumed.iter().map(|&(cell, state)| self.has(cell, state)).collect();
        let result = self.sat.solve_limited(&assumed);
        self.sat.cb().limits.progress.check()?;
        Ok(if result == lbool::TRUE {
            let is_alive = |&cell| self.sat.value_lit(cell) == lbool::TRUE;
            Verdict::Solved(self.unknowns.iter().map(is_alive).collect())
        } else if result == lbool::FALSE {
            Verdict::Impossible
        } else {
            Verdict::Undecided
        })
    }

    /// Whether the last proof that there is no solution used the assumed state of `cell`.
    pub fn was_needed(&self, cell: Cell) -> bool {
        self.sat.unsat_core_contains_var(self.has(cell, true).var())
    }

    /// Allows fewer than `limit` of the `cells` to be alive. The limit must be at least 1.
    pub fn require_fewer_than(&mut self, limit: usize, cells: &[Cell]) {
        // The entry at `n` holds if more than `n` of the cells so far are alive.
        let mut more_than = vec![!self.truth; limit];
        for (seen, &cell) in cells.iter().enumerate() {
            let alive = self.has(cell, true);
            for count in (0..limit.min(seen + 1)).rev() {
                let now = if count + 1 == limit { !self.truth } else { self.new_count() };
                let one_less = count.checked_sub(1).map_or(self.truth, |less| more_than[less]);
                self.add([!more_than[count], now]);
                self.add([!one_less, !alive, now]);
                more_than[count] = now;
            }
        }
    }

    /// The literal that says that `cell` has that state.
    fn has(&self, cell: Cell, is_alive: bool) -> Lit {
        match cell {
            Cell::Known(known) => self.truth ^ (known != is_alive),
            Cell::Unknown(index) => self.unknowns[index as usize] ^ !is_alive,
        }
    }

    /// A literal about a count. It follows from the cells, so the solver need not guess it.
    fn new_count(&mut self) -> Lit {
        Lit::new(self.sat.new_var(lbool::UNDEF, self.guesses_counts), true)
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause);
        self.sat.add_clause_reuse(&mut self.clause);
    }

    fn add_difference(&mut self, pairs: &[(Cell, Cell)]) {
        let differs = |&(one, other): &(Cell, Cell)| match other {
            Cell::Known(state) => self.has(one, !state),
            Cell::Unknown(_) if one == other => !self.truth,
            Cell::Unknown(_) => {
                let [one, other] = [one, other].map(|cell| self.has(cell, true));
                let differs = Lit::new(self.sat.new_var_default(), true);
                self.add([!differs, one, other]);
                self.add([!differs, !one, !other]);
                differs
            }
        };
        let clause: Vec<Lit> = pairs.iter().map(differs).collect();
        self.add(clause);
    }

    fn add_link(&mut self, link: &Link, encoding: &Encoding) {
        let count = |group: &Vec<usize>| self.count(group.iter().map(|&place| link.patch[place]));
        let counts: Vec<_> = encoding.groups.iter().map(count).collect();
        for implication in &encoding.implications {
            let outcome = self.has(link.next, implication.lives);
            if outcome != self.truth {
                let outside =
                    counts.iter().zip(&implication.counts).flat_map(|(at_least, range)| {
                        [!at_least[*range.start()], at_least[range.end() + 1]]
                    });
                let never = !self.truth;
                self.add(outside.chain([outcome]).filter(|&literal| literal != never));
            }
        }
    }

    /// Returns, at each index, the literal that says that at least so many of up to three `cells`
    /// are alive.
    fn count(&mut self, cells: impl Iterator<Item = Cell>) -> [Lit; 5] {
        let never = !self.truth;
        let mut known_alive = 0;
        let mut open = [never; 3];
        let mut size = 0;
        for cell in cells {
            if let Cell::Known(is_alive) = cell {
                known_alive += usize::from(is_alive);
            } else {
                open[size] = self.has(cell, true);
                size += 1;
            }
        }
        open[..size].sort_unstable();
        let counter = match self.counters.get(&open) {
            _ if size < 2 => open,
            Some(&counter) => counter,
            None => {
                let counter = self.new_counter(&open[..size]);
                self.counters.insert(open, counter);
                counter
            }
        };
        std::array::from_fn(|least| match least.checked_sub(known_alive + 1) {
            None => self.truth,
            Some(index) => counter.get(index).copied().unwrap_or(never),
        })
    }

    /// Any `n` inputs that hold make "at least `n`" true, and any `n` that do not leave only the
    /// others.
    fn new_counter(&mut self, inputs: &[Lit]) -> [Lit; 3] {
        let size = inputs.len();
        let counter =
            [0, 1, 2].map(|index| if index < size { self.new_count() } else { !self.truth });
        for subset in 1..1_usize << size {
            let chosen =
                (0..size).filter(|index| (subset >> index) & 1 == 1).map(|index| inputs[index]);
            let count = subset.count_ones() as usize;
            self.add(chosen.clone().map(|input| !input).chain([counter[count - 1]]));
            self.add(chosen.chain([!counter[size - count]]));
        }
        counter
    }
}
