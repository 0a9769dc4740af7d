//! Works out which other Life rules could have given an output.

use super::faulty_program::{FaultyProgram, Prediction, affordable_turns};
use super::mistake::Mistake;
use crate::error::Result;
use crate::life::{Counts, Neighbourhood, Rule};
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::world::World;

/// A set of the situations that a cell can be in. Bits 0 to 8 stand for a dead cell with that many
/// live neighbours, and the next nine bits for a live cell.
type Situations = u32;

fn situation(is_alive: bool, neighbours: u8) -> Situations {
    1 << (9 * u8::from(is_alive) + neighbours)
}

/// Lists the rules of the practical, which give birth at x neighbours and survival from y to z. A
/// program may also forget its births or its survivors altogether.
fn simple_rules() -> impl Iterator<Item = Rule> {
    let never = [Counts::default()];
    let births = (0..=8).map(|x| Counts::between(x, x)).chain(never);
    births.flat_map(move |birth| {
        let ranges = (0..=8).flat_map(|y| (y..=8).map(move |z| Counts::between(y, z)));
        ranges
            .chain(never)
            .map(move |survival| Rule::of_counts([birth, survival], Neighbourhood::Moore))
    })
}

/// A rule as far as it is known. A situation that is in neither set has not been seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartialRule {
    /// The situations after which a cell is alive.
    living: Situations,
    /// The situations after which a cell is dead.
    dying: Situations,
}

impl PartialRule {
    /// Returns `rule` with every situation known. A rule that is not Life-like is taken to leave
    /// every cell dead.
    fn of(rule: Rule) -> Self {
        let [birth, survival] = rule.life_like_counts().unwrap_or_default();
        let mut whole = Self::default();
        for count in 0..=8 {
            whole.record(situation(false, count), birth.contains(count));
            whole.record(situation(true, count), survival.contains(count));
        }
        whole
    }

    fn record(&mut self, situation: Situations, lives: bool) {
        let set = if lives { &mut self.living } else { &mut self.dying };
        *set |= situation;
    }

    /// Records what happens to each cell between the boards `before` and `after`.
    fn record_turn(&mut self, program: &FaultyProgram, before: &[f64], after: &[f64]) {
        for (index, at) in program.area.cells().enumerate() {
            let neighbours = program.live_neighbours(before, at);
            self.record(situation(before[index] > 0.0, neighbours), after[index] > 0.0);
        }
    }

    fn is_consistent(self) -> bool {
        self.living & self.dying == 0
    }

    /// Counts the situations in which the two rules are known to differ.
    fn disagreements(self, other: Self) -> u32 {
        ((self.living & other.dying) | (self.dying & other.living)).count_ones()
    }

    fn union(self, other: Self) -> Self {
        Self { living: self.living | other.living, dying: self.dying | other.dying }
    }

    /// Returns a whole rule, which follows `fallback` in the situations that have not been seen.
    fn completed_by(self, fallback: Self) -> Rule {
        let living = self.living | (fallback.living & !self.dying);
        let counts = [false, true]
            .map(|is_alive| Counts::from_fn(|count| living & situation(is_alive, count) != 0));
        Rule::of_counts(counts, Neighbourhood::Moore)
    }
}

/// Returns the rules that give the board `found` after `turns`, in place of the `right` rule, and
/// then the `later_boards`.
///
/// Where the boards in between were not printed, only simple rules are tried.
pub fn rules_that_give(
    found: &[u32],
    later_boards: &[Vec<u32>],
    start: &World,
    right: Rule,
    turns: u64,
    boards: BoardSelection,
    progress: &Progress,
) -> Result<Vec<PartialRule>> {
    let mut candidates = Vec::new();
    if (boards == BoardSelection::All || turns == 1) && turns <= affordable_turns(start) {
        // Every board before `found` was right, so each cell of each turn shows part of the rule.
        let program = FaultyProgram::new(Mistake::OtherRule(right), start);
        let mut seen = PartialRule::default();
        let mut values = program.first_values();
        for _ in 1..turns {
            progress.check()?;
            let next = program.step(&values);
            seen.record_turn(&program, &values, &next);
            values = next;
        }
        for printed in std::iter::once(found).chain(later_boards.iter().map(Vec::as_slice)) {
            let next: Vec<f64> = printed.iter().copied().map(f64::from).collect();
            seen.record_turn(&program, &values, &next);
            values = next;
        }
        if seen.is_consistent() {
            candidates.push(seen);
        }
    } else if turns <= affordable_turns(start) / simple_rules().count() as u64 {
        for rule in simple_rules() {
            let program = FaultyProgram::new(Mistake::OtherRule(rule), start);
            let prediction = program.run(turns, boards, progress)?;
            if matches!(prediction, Prediction::Board(values) if values == found) {
                candidates.push(PartialRule::of(rule));
            }
        }
    }
    Ok(candidates)
}

/// What one or more wrong boards reveal of the rule that a program runs.
#[derive(Clone, Debug)]
pub struct RuleClues {
    right: PartialRule,
    /// The program's rule agrees with at least one of these.
    candidates: Vec<PartialRule>,
    /// How many wrong cells the candidates explain.
    wrong_cells: usize,
}

impl RuleClues {
    pub fn new(right: Rule, candidates: Vec<PartialRule>, wrong_cells: usize) -> Self {
        Self { right: PartialRule::of(right), candidates, wrong_cells }
    }

    /// Returns what holds if a single rule gave the boards behind both sets of clues.
    pub fn combined_with(self, other: &Self) -> Self {
        let mut candidates = Vec::new();
        for own in self.candidates {
            let unions = other.candidates.iter().map(|&theirs| own.union(theirs));
            candidates.extend(unions.filter(|both| both.is_consistent()));
        }
        candidates.sort_unstable();
        candidates.dedup();
        Self { right: self.right, candidates, wrong_cells: self.wrong_cells + other.wrong_cells }
    }

    pub fn allow(&self, rule: Rule) -> bool {
        let whole = PartialRule::of(rule);
        self.candidates.iter().any(|candidate| candidate.disagreements(whole) == 0)
    }

    /// Returns Conway's rule if it fits, or else a simple rule, or else any rule. Among several
    /// that fit, the nearest to the right rule is chosen.
    pub fn likeliest_rule(&self) -> Option<Rule> {
        let fitting = simple_rules().filter(|&rule| self.allow(rule));
        let best = fitting.min_by_key(|&rule| {
            (rule != Rule::CONWAY, PartialRule::of(rule).disagreements(self.right))
        });
        best.or_else(|| Some(self.candidates.first()?.completed_by(self.right)))
    }

    /// Whether some candidate explains more wrong cells than it has changes from the right rule.
    /// A rule can be bent to fit almost any stray cell, so a change must be seen twice.
    pub fn are_convincing(&self) -> bool {
        let mut changes = self.candidates.iter().map(|rule| rule.disagreements(self.right));
        changes.any(|changes| self.wrong_cells > changes as usize)
    }
}
