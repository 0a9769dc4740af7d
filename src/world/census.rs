//! The figures of one turn, for the plot and for CSV.

use super::{Model, World};

pub enum Census {
    /// Only a world with a palette counts its states, from 1 on.
    Life { population: u128, turnover: Option<Turnover>, states: Vec<u128> },
    /// In the order of the species table.
    Ecosystem(Vec<SpeciesCensus>),
}

/// What led to a turn. It is known only from a board of the same size one turn before.
#[derive(Clone, Copy)]
pub struct Turnover {
    pub births: u128,
    pub deaths: u128,
}

#[derive(Clone, Copy, Default)]
pub struct SpeciesCensus {
    pub cells: u64,
    pub total_life: u64,
}

impl SpeciesCensus {
    pub fn mean_life(self) -> Option<f64> {
        (self.cells > 0).then(|| self.total_life as f64 / self.cells as f64)
    }
}

impl World {
    /// `before` is the turn before, if there is one.
    pub(crate) fn census(&self, before: Option<&Self>) -> Census {
        match &self.model {
            Model::Life(life) => {
                let population = life.population();
                let turnover = before.and_then(Self::life).and_then(|earlier| {
                    let survivors = life.overlap(earlier)?;
                    Some(Turnover {
                        births: population - survivors,
                        deaths: earlier.population() - survivors,
                    })
                });
                let states =
                    self.palette().map(|_| life.populations().split_off(1)).unwrap_or_default();
                Census::Life { population, turnover, states }
            }
            Model::Ecosystem(ecosystem) => {
                let mut figures = vec![SpeciesCensus::default(); ecosystem.table().list().len()];
                for (&species, &life) in ecosystem.species().iter().zip(ecosystem.lives()) {
                    let figures = &mut figures[usize::from(species)];
                    (figures.cells, figures.total_life) =
                        (figures.cells + 1, figures.total_life + u64::from(life));
                }
                Census::Ecosystem(figures)
            }
        }
    }
}
