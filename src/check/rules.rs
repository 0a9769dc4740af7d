//! Which other Life rules could have given an output.

use super::faulty::{Ending, Program, affordable_turns, is_classic};
use super::mistakes::Mistake;
use crate::error::Result;
use crate::life::{Counts, Neighbourhood, Rule};
use crate::support::progress::Progress;
use crate::timeline::Boards;
use crate::world::World;

/// A set of situations of a cell: dead with 0 to 8 live neighbours, then alive with as many.
type Situations = u32;

fn situation(alive: bool, neighbours: u8) -> Situations {
    1 << (9 * u8::from(alive) + neighbours)
}

fn xyz_rules() -> impl Iterator<Item = Rule> {
    let numbers = (0..=8).flat_map(|x| (0..=8).flat_map(move |y| (y..=8).map(move |z| [x, y, z])));
    numbers.filter_map(|numbers| Rule::from_xyz(numbers).ok())
}

/// A rule as far as it is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct PartialRule {
    living: Situations,
    dying: Situations,
}

impl PartialRule {
    fn of(rule: Rule) -> Self {
        let mut whole = Self::default();
        for (alive, counts) in
            [false, true].into_iter().zip(rule.life_like_counts().unwrap_or_default())
        {
            (0..=8).for_each(|count| whole.note(situation(alive, count), counts.contains(count)));
        }
        whole
    }

    fn note(&mut self, situation: Situations, lives: bool) {
        *(if lives { &mut self.living } else { &mut self.dying }) |= situation;
    }

    fn disagreements(self, other: Self) -> u32 {
        (self.living & other.dying | self.dying & other.living).count_ones()
    }

    fn merged(self, other: Self) -> Option<Self> {
        let both = Self { living: self.living | other.living, dying: self.dying | other.dying };
        (both.living & both.dying == 0).then_some(both)
    }

    fn completed_by(self, rest: Self) -> Option<Rule> {
        let living = self.living | rest.living & !self.dying;
        let counts =
            [false, true].map(|alive| Counts::those(|count| living & situation(alive, count) != 0));
        Some(Rule::of_counts(counts, Neighbourhood::Moore))
    }
}

#[derive(Clone, Debug)]
pub struct RuleClues {
    right: PartialRule,
    /// The program's rule agrees with one of these.
    options: Vec<PartialRule>,
    wrong_cells: usize,
}

impl RuleClues {
    /// From a board `found` after `turns`. Where the boards between are unknown, only x,y,z rules
    /// are tried.
    pub fn gather(
        start: &World,
        turns: u64,
        boards: Boards,
        found: &[u32],
        wrong_cells: usize,
        progress: &Progress,
    ) -> Result<Option<Self>> {
        let Some(rule) = start.rule().filter(|_| is_classic(start)) else { return Ok(None) };
        let mut options = Vec::new();
        if (boards == Boards::All || turns == 1) && turns <= affordable_turns(start) {
            let program = Program::new(Mistake::OtherRule(rule), start);
            let mut values = program.first_values();
            let mut seen = PartialRule::default();
            for turn in 1..=turns {
                progress.check()?;
                let next = program.step(&values);
                for (index, at) in start.extent().cells().enumerate() {
                    let lives = if turn == turns { found[index] > 0 } else { next[index] > 0.0 };
                    seen.note(
                        situation(values[index] > 0.0, program.live_neighbours(&values, at)),
                        lives,
                    );
                }
                values = next;
            }
            options.extend(seen.merged(PartialRule::default()));
        } else if turns <= affordable_turns(start) / xyz_rules().count() as u64 {
            for other in xyz_rules() {
                let ending =
                    Program::new(Mistake::OtherRule(other), start).run(turns, boards, progress)?;
                if matches!(ending, Ending::Board(values) if values == found) {
                    options.push(PartialRule::of(other));
                }
            }
        }
        Ok((!options.is_empty()).then(|| Self {
            right: PartialRule::of(rule),
            options,
            wrong_cells,
        }))
    }

    /// What holds if one rule gave both outputs.
    pub fn and(self, other: &Self) -> Self {
        let merged = self
            .options
            .iter()
            .flat_map(|one| other.options.iter().filter_map(|other| one.merged(*other)));
        let mut options: Vec<_> = merged.collect();
        options.sort_unstable();
        options.dedup();
        Self { right: self.right, options, wrong_cells: self.wrong_cells + other.wrong_cells }
    }

    /// Conway's if it fits, or else an x,y,z rule, or else any; of those, the nearest to the right
    /// one.
    pub fn likeliest(&self) -> Option<Rule> {
        let fits = |rule: &Rule| {
            let whole = PartialRule::of(*rule);
            self.options.iter().any(|option| option.disagreements(whole) == 0)
        };
        let oddness =
            |rule: &Rule| (*rule != Rule::CONWAY, PartialRule::of(*rule).disagreements(self.right));
        xyz_rules()
            .filter(fits)
            .min_by_key(oddness)
            .or_else(|| self.options.first()?.completed_by(self.right))
    }

    /// Some rule can be bent to fit almost any stray cell, so a departure from the right one must
    /// be seen twice.
    pub fn are_convincing(&self) -> bool {
        self.options
            .iter()
            .any(|option| self.wrong_cells > option.disagreements(self.right) as usize)
    }
}
