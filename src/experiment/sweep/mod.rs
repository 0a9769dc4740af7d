//! Runs many random worlds for every combination of some settings.

mod chart;
mod range;
mod summary;
mod table;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::str::FromStr;

pub use chart::SweepChart;
pub use range::Probabilities;
pub use summary::{Measure, Summary};
pub use table::{SweepTable, spelled_species};

use super::batches::{self, run_seed};
use crate::ecosystem::{Ecosystem, EcosystemRule, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Size, size};
use crate::life::{RequestedEdges, Rule, RunResult};
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::support::typed_numbers::parse_whole;
use crate::timeline::{Outcome, OutcomeKind};
use crate::words::msg;
use crate::world::{MAX_TURN, ModelRule, Stepper, World};

/// The most runs in a sweep, over all its combinations.
pub const MAX_RUNS: u64 = 100_000_000;
pub const MAX_COMBINATIONS: u64 = 100_000;

/// The values that a sweep tries, beside its sizes. No list is empty, except that an ecosystem
/// without rules or edges has the judge's, and no column for them.
#[derive(Clone, Debug)]
pub enum SweepSettings {
    Life {
        probabilities: Vec<f64>,
        rules: Vec<Rule>,
        edges: Vec<RequestedEdges>,
        turns: u64,
    },
    Ecosystem {
        species: Vec<SpeciesTable>,
        lives: Vec<RangeInclusive<u32>>,
        rules: Vec<EcosystemRule>,
        edges: Vec<RequestedEdges>,
    },
}

/// An experiment that is within the limits, and all of whose worlds can be made.
#[derive(Clone, Debug)]
pub struct Sweep {
    sizes: Vec<Size>,
    settings: SweepSettings,
    /// The number of runs for each combination.
    runs: u64,
    seed: u64,
}

/// One combination, as a place in the list of sizes and then in each list of the settings. The
/// places of lists that a model lacks are 0.
type Choice = [usize; 5];

/// One of so many equal shares of a sweep, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct SweepPart {
    number: u64,
    of: u64,
}

/// The result of one run.
pub struct SweepRow {
    combination: u64,
    seed: u64,
    kind: OutcomeKind,
    /// A value for each of [`Sweep::measures`].
    values: [Option<u128>; 3],
}

impl SweepPart {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// Returns how many of `count` things fall to this part. It has every `of`th, so that slow
    /// settings are shared too.
    fn share_of(self, count: u64) -> u64 {
        count.saturating_sub(self.number - 1).div_ceil(self.of)
    }

    /// Returns the place in the whole of this part's thing number `index`.
    fn nth(self, index: u64) -> u64 {
        index * self.of + self.number - 1
    }
}

impl FromStr for SweepPart {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let (number, of) = typed
            .split_once('/')
            .ok_or_else(|| Error::Invalid(msg!("sweep-not-a-part", found = quoted(typed))))?;
        let of = parse_whole(of, 1..=MAX_RUNS)?;
        Ok(Self { number: parse_whole(number, 1..=of)?, of })
    }
}

impl Sweep {
    /// Makes a sweep, or refuses one that is too large or has a world that cannot be made.
    pub fn new(sizes: Vec<Size>, settings: SweepSettings, runs: u64, seed: u64) -> Result<Self> {
        let sweep = Self { sizes, settings, runs, seed };
        let lengths = sweep.lengths().map(|length| length as u128);
        let combinations = lengths.into_iter().fold(1, u128::saturating_mul);
        let all = combinations.saturating_mul(runs.into());
        if all > MAX_RUNS.into() {
            return Err(Error::Limit(msg!("sweep-too-many-runs", runs = all, limit = MAX_RUNS)));
        } else if combinations > MAX_COMBINATIONS.into() {
            let limit = MAX_COMBINATIONS;
            return Err(Error::Limit(msg!("sweep-too-many-combinations", combinations, limit)));
        }
        match &sweep.settings {
            SweepSettings::Life { rules, edges, .. } => {
                for &size in &sweep.sizes {
                    let empty = World::empty_life(size)?;
                    for &rule in rules {
                        for &RequestedEdges { edges, size } in edges {
                            let rule = Some(ModelRule::Life(rule));
                            empty.clone().set_rule_and_surface(rule, Some(edges), size)?;
                        }
                    }
                }
            }
            SweepSettings::Ecosystem { species, edges, .. } => {
                sweep.sizes.iter().try_for_each(|&size| Ecosystem::check_size(size))?;
                for table in species {
                    let mut world = World::seeded_ecosystem(size(1, 1), table.clone(), 0..=0, 0)?;
                    for &RequestedEdges { edges, size } in edges {
                        world.set_rule_and_surface(None, Some(edges), size)?;
                    }
                }
            }
        }
        Ok(sweep)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Returns the length of each list, in the order of a [`Choice`].
    fn lengths(&self) -> Choice {
        match &self.settings {
            SweepSettings::Life { probabilities, rules, edges, .. } => {
                [self.sizes.len(), probabilities.len(), rules.len(), edges.len(), 1]
            }
            SweepSettings::Ecosystem { species, lives, rules, edges } => {
                let [rules, edges] = [rules.len(), edges.len()].map(|length| length.max(1));
                [self.sizes.len(), species.len(), lives.len(), rules, edges]
            }
        }
    }

    fn combinations(&self) -> u64 {
        self.lengths().iter().product::<usize>() as u64
    }

    /// Returns the combination of that number. The last setting changes fastest.
    fn choice(&self, combination: u64) -> Choice {
        let mut choice = self.lengths();
        let mut rest = combination as usize;
        for place in choice.iter_mut().rev() {
            (rest, *place) = (rest / *place, rest % *place);
        }
        choice
    }

    /// Returns the chance that a cell starts alive in that combination of a Life sweep.
    pub fn probability(&self, combination: u64) -> Option<f64> {
        let SweepSettings::Life { probabilities, .. } = &self.settings else { return None };
        Some(probabilities[self.choice(combination)[1]])
    }

    /// Returns a run's first world, which `vivarium random` gives too, and its seed.
    pub fn world(&self, combination: u64, run: u64) -> Result<(World, u64)> {
        let seed = run_seed(self.seed, combination * self.runs + run);
        let [size, first, second, third, fourth] = self.choice(combination);
        let size = self.sizes[size];
        let world = match &self.settings {
            SweepSettings::Life { probabilities, rules, edges, .. } => {
                let mut world = World::seeded_life(size, probabilities[first], seed)?;
                let RequestedEdges { edges, size } = edges[third];
                world.set_rule_and_surface(
                    Some(ModelRule::Life(rules[second])),
                    Some(edges),
                    size,
                )?;
                world
            }
            SweepSettings::Ecosystem { species, lives, rules, edges } => {
                let species = species[first].clone();
                let mut world =
                    World::seeded_ecosystem(size, species, lives[second].clone(), seed)?;
                let rule = rules.get(third).copied().map(ModelRule::Ecosystem);
                world.set_rule_and_surface(rule, edges.get(fourth).map(|wish| wish.edges), None)?;
                world
            }
        };
        Ok((world, seed))
    }

    /// Makes the random world of one run of a combination, runs it, and returns its measures.
    fn run_one(
        &self,
        stepper: &mut Stepper,
        combination: u64,
        run: u64,
        progress: &Progress,
    ) -> Result<SweepRow> {
        let (mut world, seed) = self.world(combination, run)?;
        match self.settings {
            SweepSettings::Life { turns, .. } => {
                let (outcome, population) = run_life(stepper, &world, turns, progress)?;
                let start = outcome.map(|end| end.start.into());
                let period = outcome.map(|end| end.period.into());
                let values = [start, period, Some(population)];
                Ok(SweepRow { combination, seed, kind: OutcomeKind::of(outcome), values })
            }
            SweepSettings::Ecosystem { .. } => {
                // A new stepper lets go of its buffers after the run.
                let mut stepper = Stepper::default();
                stepper.leap(&mut world, MAX_TURN, progress)?;
                let outcome = Outcome::of_last_board(&mut stepper, &world, progress)?;
                let values = [Some(outcome.start.into()), Some(world.population_or_life()), None];
                Ok(SweepRow { combination, seed, kind: OutcomeKind::of(Some(outcome)), values })
            }
        }
    }

    /// Works out `count` rows on all cores. `run_of` gives the combination and the run of each.
    fn run(
        &self,
        count: u64,
        run_of: impl Fn(u64) -> (u64, u64) + Sync,
        progress: &Progress,
        mut take: impl FnMut(Vec<SweepRow>) -> Result<()>,
    ) -> Result<()> {
        let work = |stepper: &mut Stepper, index, rows: &mut Vec<SweepRow>| {
            let (combination, run) = run_of(index);
            // A stepper would report the progress of its one world.
            rows.push(self.run_one(stepper, combination, run, &progress.unreported())?);
            Ok(())
        };
        batches::run(count, progress, Stepper::default, work, |shares| {
            take(shares.into_iter().flatten().collect())
        })
    }

    /// Runs a part of the sweep, and gives `take` its rows in order, a batch at a time.
    pub fn rows(
        &self,
        part: SweepPart,
        progress: &Progress,
        take: impl FnMut(Vec<SweepRow>) -> Result<()>,
    ) -> Result<()> {
        let run_of = |index| (part.nth(index) / self.runs, part.nth(index) % self.runs);
        self.run(part.share_of(self.combinations() * self.runs), run_of, progress, take)
    }

    /// Runs a part of the sweep, which here has whole combinations. `take` gets the summaries that
    /// a batch has added to, and the last of them may come again with more runs.
    pub fn summaries(
        &self,
        part: SweepPart,
        progress: &Progress,
        mut take: impl FnMut(&[Summary]) -> Result<()>,
    ) -> Result<()> {
        let run_of = |index| (part.nth(index / self.runs), index % self.runs);
        let mut open = Vec::<Summary>::new();
        self.run(part.share_of(self.combinations()) * self.runs, run_of, progress, |rows| {
            open.retain(|summary| summary.runs < self.runs);
            for row in rows {
                let unfinished = open.pop_if(|last| last.combination == row.combination);
                let mut summary = unfinished.unwrap_or(Summary::of(row.combination));
                summary.add(&row);
                open.push(summary);
            }
            take(&open)
        })
    }
}

/// Returns the outcome of a Life world if it is evident within `turns`, and the last population.
fn run_life(
    stepper: &mut Stepper,
    world: &World,
    turns: u64,
    progress: &Progress,
) -> Result<(Option<Outcome>, u128)> {
    if let Some(RunResult { cycle, population }) = stepper.run_to_end(world, turns) {
        let outcome = cycle.map(|(start, period)| {
            let extinct = period == 1 && population == 0;
            Outcome { start, period, shift: Pos::default(), extinct }
        });
        return Ok((outcome.filter(|outcome| outcome.evident_at() <= turns), population.into()));
    }
    let outcome = Outcome::identify(&world.without_marks()?, turns, progress)?;
    // A trail may still grow while the live cells repeat.
    let whole_cycle = outcome.filter(|_| !world.rule().is_some_and(Rule::has_marks));
    let like_last = whole_cycle.map_or(turns, |end| end.start + (turns - end.start) % end.period);
    // A new stepper lets go of its caches after the run.
    Ok((outcome, Stepper::default().peek(world, like_last, progress)?.population_or_life()))
}
