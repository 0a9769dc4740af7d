//! The statistics of one turn, for the plot and for CSV.

use super::{Model, World};
use crate::life::Life;

/// The statistics of one turn.
pub enum TurnStats {
    /// `states` counts the cells in each state from 1 on. It is empty under a two-state rule.
    Life { population: u128, turnover: Option<Turnover>, states: Vec<u128> },
    /// One entry for each species, in the order of the species table.
    Ecosystem(Vec<SpeciesStats>),
}

/// The births and deaths that led to a turn.
#[derive(Clone, Copy)]
pub struct Turnover {
    pub births: u128,
    pub deaths: u128,
}

/// How many cells a species has, and their life together.
#[derive(Clone, Copy, Default)]
pub struct SpeciesStats {
    pub cells: u64,
    pub total_life: u64,
}

impl SpeciesStats {
    /// The mean life of the species' cells, or `None` if it has no cells.
    pub fn mean_life(self) -> Option<f64> {
        (self.cells > 0).then(|| self.total_life as f64 / self.cells as f64)
    }
}

impl Turnover {
    /// Compares a board with the turn before. A board of another size or model gives `None`.
    fn between(before: &World, now: &Life, population: u128) -> Option<Self> {
        let before = match &before.model {
            Model::Life(life) => life,
            Model::Ecosystem(_) => return None,
        };
        let survivors = now.overlap(before)?;
        Some(Self { births: population - survivors, deaths: before.population() - survivors })
    }
}

impl World {
    /// The statistics of this turn. Births and deaths need `before`, the world a turn earlier.
    pub(crate) fn stats(&self, before: Option<&Self>) -> TurnStats {
        match &self.model {
            Model::Life(life) => {
                let population = life.population();
                let turnover = before.and_then(|world| Turnover::between(world, life, population));
                let is_multistate = life.rule().states() > 2;
                let states = if is_multistate { life.populations().split_off(1) } else { vec![] };
                TurnStats::Life { population, turnover, states }
            }
            Model::Ecosystem(ecosystem) => {
                let mut by_species = vec![SpeciesStats::default(); ecosystem.table().list().len()];
                for (&species, &life) in ecosystem.species_ids().iter().zip(ecosystem.lives()) {
                    let stats = &mut by_species[usize::from(species)];
                    stats.cells += 1;
                    stats.total_life += u64::from(life);
                }
                TurnStats::Ecosystem(by_species)
            }
        }
    }
}
