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

use super::batches::{self, seed_of};
use crate::ecosystem::{Ecosystem, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Size, size};
use crate::life::{EdgesWish, Rule, SmallRun, SmallWorlds};
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::support::typed_numbers::parse_whole;
use crate::timeline::{Ending, Outcome};
use crate::words::msg;
use crate::world::{MAX_TURN, Stepper, World};

pub const MAX_RUNS: u64 = 100_000_000;
pub const MAX_COMBINATIONS: u64 = 100_000;

/// No list is empty.
#[derive(Clone, Debug)]
pub enum Settings {
    Life { probabilities: Vec<f64>, rules: Vec<Rule>, edges: Vec<EdgesWish>, turns: u64 },
    Ecosystem { species: Vec<SpeciesTable>, lives: Vec<RangeInclusive<u32>> },
}

/// It is within the limits, and all its worlds can be made.
#[derive(Clone, Debug)]
pub struct Sweep {
    sizes: Vec<Size>,
    settings: Settings,
    /// For each combination.
    runs: u64,
    seed: u64,
}

/// A place in the list of sizes, and then in each list of the settings. Those that a model lacks
/// are 0.
type Choice = [usize; 4];

/// Of so many equal shares, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    number: u64,
    of: u64,
}

pub struct Row {
    combination: u64,
    seed: u64,
    ending: Ending,
    /// For each of [`Sweep::measures`].
    values: [Option<u128>; 3],
}

#[derive(Default)]
struct Tools {
    /// For the combination of the last run.
    small: Option<(u64, Option<SmallWorlds>)>,
    history: Vec<u64>,
}

impl Part {
    pub const WHOLE: Self = Self { number: 1, of: 1 };

    /// How many of that many things are its share. It has every `of`th, so that slow settings are
    /// shared too.
    fn share_of(self, count: u64) -> u64 {
        count.saturating_sub(self.number - 1).div_ceil(self.of)
    }

    fn nth(self, index: u64) -> u64 {
        index * self.of + self.number - 1
    }
}

impl FromStr for Part {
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
    pub fn new(sizes: Vec<Size>, settings: Settings, runs: u64, seed: u64) -> Result<Self> {
        let sweep = Self { sizes, settings, runs, seed };
        let combinations = sweep
            .lengths()
            .iter()
            .fold(1u128, |product, &length| product.saturating_mul(length as u128));
        let all = combinations.saturating_mul(runs.into());
        if all > MAX_RUNS.into() {
            return Err(Error::Limit(msg!("sweep-too-many-runs", runs = all, limit = MAX_RUNS)));
        } else if combinations > MAX_COMBINATIONS.into() {
            return Err(Error::Limit(msg!(
                "sweep-too-many-combinations",
                combinations,
                limit = MAX_COMBINATIONS
            )));
        }
        match &sweep.settings {
            Settings::Life { rules, edges, .. } => {
                for &size in &sweep.sizes {
                    let empty = World::empty_life(size)?;
                    for (&rule, wish) in
                        rules.iter().flat_map(|rule| edges.iter().map(move |wish| (rule, wish)))
                    {
                        empty.clone().impose(Some(rule), Some(wish.edges), wish.size)?;
                    }
                }
            }
            Settings::Ecosystem { species, .. } => {
                sweep.sizes.iter().try_for_each(|&size| Ecosystem::check_size(size))?;
                species.iter().try_for_each(|table| {
                    World::seeded_ecosystem(size(1, 1), table.clone(), 0..=0, 0).map(drop)
                })?;
            }
        }
        Ok(sweep)
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn is_of_life(&self) -> bool {
        matches!(self.settings, Settings::Life { .. })
    }

    fn lengths(&self) -> Choice {
        match &self.settings {
            Settings::Life { probabilities, rules, edges, .. } => {
                [self.sizes.len(), probabilities.len(), rules.len(), edges.len()]
            }
            Settings::Ecosystem { species, lives } => {
                [self.sizes.len(), species.len(), lives.len(), 1]
            }
        }
    }

    fn combinations(&self) -> u64 {
        self.lengths().iter().product::<usize>() as u64
    }

    /// The last setting changes fastest.
    fn choice(&self, combination: u64) -> Choice {
        let (mut choice, mut rest) = (self.lengths(), combination as usize);
        for place in choice.iter_mut().rev() {
            (rest, *place) = (rest / *place, rest % *place);
        }
        choice
    }

    pub fn probability(&self, combination: u64) -> Option<f64> {
        let Settings::Life { probabilities, .. } = &self.settings else { return None };
        Some(probabilities[self.choice(combination)[1]])
    }

    /// A run's first world, which `vivarium random` gives too, and its seed.
    pub fn world(&self, combination: u64, run: u64) -> Result<(World, u64)> {
        let (seed, [size, first, second, third]) =
            (seed_of(self.seed, combination * self.runs + run), self.choice(combination));
        let world = match &self.settings {
            Settings::Life { probabilities, rules, edges, .. } => {
                let mut world = World::seeded_life(self.sizes[size], probabilities[first], seed)?;
                world
                    .impose(Some(rules[second]), Some(edges[third].edges), edges[third].size)
                    .map(|()| world)
            }
            Settings::Ecosystem { species, lives } => World::seeded_ecosystem(
                self.sizes[size],
                species[first].clone(),
                lives[second].clone(),
                seed,
            ),
        };
        Ok((world?, seed))
    }

    fn row(
        &self,
        tools: &mut Tools,
        combination: u64,
        run: u64,
        progress: &Progress,
    ) -> Result<Row> {
        let (mut world, seed) = self.world(combination, run)?;
        let (Settings::Life { turns, .. }, Some(life)) = (&self.settings, world.life()) else {
            Stepper::default().leap(&mut world, MAX_TURN, progress)?;
            return Ok(Row {
                combination,
                seed,
                ending: Ending::Stable,
                values: [Some(world.turn().into()), Some(world.tally()), None],
            });
        };
        tools.small.take_if(|(known, _)| *known != combination);
        let (_, small) = tools.small.get_or_insert_with(|| (combination, SmallWorlds::like(life)));
        let (outcome, population) =
            match small.as_ref().and_then(|small| small.run(life, *turns, &mut tools.history)) {
                Some(SmallRun { cycle, population }) => {
                    let outcome = |(start, period)| Outcome {
                        start,
                        period,
                        shift: Pos::default(),
                        extinct: period == 1 && population == 0,
                    };
                    (
                        cycle.map(outcome).filter(|outcome| outcome.evident_at() <= *turns),
                        population.into(),
                    )
                }
                None => {
                    let outcome = Outcome::identify(&world, *turns, progress)?;
                    let same_turn =
                        outcome.map_or(*turns, |end| end.start + (turns - end.start) % end.period);
                    (outcome, Stepper::default().peek(&world, same_turn, progress)?.tally())
                }
            };
        let values = [
            outcome.map(|end| end.start.into()),
            outcome.map(|end| end.period.into()),
            Some(population),
        ];
        Ok(Row { combination, seed, ending: Ending::of(outcome), values })
    }

    /// `run_of` gives the combination and the run of each of so many rows.
    fn run(
        &self,
        count: u64,
        run_of: impl Fn(u64) -> (u64, u64) + Sync,
        progress: &Progress,
        take: impl FnMut(Vec<Row>) -> Result<()>,
    ) -> Result<()> {
        // The engines would report the progress of their one world.
        let work = |tools: &mut Tools, index| {
            let (combination, run) = run_of(index);
            self.row(tools, combination, run, &progress.unreported())
        };
        batches::run(count, progress, Tools::default, work, take)
    }

    /// In order, a batch at a time.
    pub fn rows(
        &self,
        part: Part,
        progress: &Progress,
        take: impl FnMut(Vec<Row>) -> Result<()>,
    ) -> Result<()> {
        let run_of = |index| (part.nth(index) / self.runs, part.nth(index) % self.runs);
        self.run(part.share_of(self.combinations() * self.runs), run_of, progress, take)
    }

    /// A part has whole combinations. `take` gets those that a batch has added to, and the last may
    /// come again with more runs.
    pub fn summaries(
        &self,
        part: Part,
        progress: &Progress,
        mut take: impl FnMut(&[Summary]) -> Result<()>,
    ) -> Result<()> {
        let run_of = |index| (part.nth(index / self.runs), index % self.runs);
        let mut open = Vec::<Summary>::new();
        self.run(part.share_of(self.combinations()) * self.runs, run_of, progress, |rows| {
            open.retain(|summary| summary.runs < self.runs);
            for row in rows {
                let mut summary = open
                    .pop_if(|last| last.combination == row.combination)
                    .unwrap_or(Summary::of(row.combination));
                summary.add(&row);
                open.push(summary);
            }
            take(&open)
        })
    }
}
