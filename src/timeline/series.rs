//! The figures behind the plot: a bounded number of samples, however long the run.

use std::sync::Arc;

use crate::ecosystem::SpeciesTable;
use crate::world::{Census, World};

const CAPACITY: u64 = 1024;

#[derive(Clone, Debug)]
pub struct Sample {
    pub turn: u64,
    /// For Life: population, births and deaths, then the cells in each state of a palette. For an
    /// ecosystem: each species' mean life. What is not known, or has no cells to be the mean of, is
    /// NaN.
    pub values: Vec<f64>,
    /// Whose values they are.
    species: Option<Arc<SpeciesTable>>,
}

impl Sample {
    /// More lines than this could not be told apart.
    pub const MAX_LINES: usize = 12;
    const FIRST_STATE: usize = 3;
    pub const BYTES: usize =
        size_of::<Self>() + (Self::FIRST_STATE + Self::MAX_LINES) * size_of::<f64>();

    pub fn of(world: &World, before: Option<&World>) -> Self {
        let values = match world.census(before) {
            Census::Life { population, turnover, states } => {
                let [births, deaths] = turnover
                    .map_or([f64::NAN; 2], |known| [known.births as f64, known.deaths as f64]);
                let states = states.into_iter().take(Self::MAX_LINES).map(|count| count as f64);
                [population as f64, births, deaths].into_iter().chain(states).collect()
            }
            Census::Ecosystem(species) => species
                .iter()
                .take(Self::MAX_LINES)
                .map(|s| s.mean_life().unwrap_or(f64::NAN))
                .collect(),
        };
        Self { turn: world.turn(), values, species: world.shared_species() }
    }

    /// For Life, the population, the births or the deaths.
    pub fn value(&self, index: usize) -> Option<f64> {
        self.values.get(index).copied().filter(|value| !value.is_nan())
    }

    /// `state` is above 0. Without a palette, every live cell is in state 1.
    pub fn cells_in_state(&self, state: u8) -> Option<f64> {
        let index = if self.values.len() == Self::FIRST_STATE && state == 1 {
            0
        } else {
            Self::FIRST_STATE + usize::from(state) - 1
        };
        self.value(index)
    }

    pub fn mean_life_of(&self, species: &str) -> Option<f64> {
        let id = self.species.as_ref()?.find(species)?;
        self.value(id.into())
    }
}

/// In order of turn. The turns are cut into stretches that double in length as the run grows, with
/// a sample in each.
#[derive(Default)]
pub struct Series {
    samples: Vec<Sample>,
}

impl Series {
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    fn stretch(&self, turn: u64) -> u64 {
        let ends = self.samples.first().zip(self.samples.last());
        ends.map_or(1, |(first, last)| {
            ((last.turn.max(turn) - first.turn.min(turn)) / CAPACITY + 1).next_power_of_two()
        })
    }

    pub fn wants(&self, turn: u64) -> bool {
        let stretch = self.stretch(turn);
        self.samples
            .binary_search_by_key(&(turn / stretch), |sample| sample.turn / stretch)
            .is_err()
    }

    pub fn record(&mut self, sample: Sample) {
        let stretch = self.stretch(sample.turn);
        if self.wants(sample.turn) {
            self.samples
                .insert(self.samples.partition_point(|earlier| earlier.turn < sample.turn), sample);
        }
        if self.samples.len() as u64 > CAPACITY + 1 {
            self.samples.dedup_by_key(|sample| sample.turn / stretch);
        }
    }

    /// Whether nothing more is to be learnt about that turn.
    pub fn knows(&self, turn: u64) -> bool {
        let found = self
            .samples
            .binary_search_by_key(&turn, |sample| sample.turn)
            .map(|index| &self.samples[index]);
        found.is_ok_and(|sample| {
            sample.species.is_some() || sample.values.iter().all(|value| !value.is_nan())
        })
    }

    /// For the turn on show, whose sample takes the place of any other in its stretch.
    pub fn record_exactly(&mut self, sample: Sample) {
        let stretch = self.stretch(sample.turn);
        self.samples.retain(|other| other.turn / stretch != sample.turn / stretch);
        self.record(sample);
    }

    /// Swaps the samples from `turn` on for others.
    pub fn replace_from(&mut self, turn: u64, others: Vec<Sample>) -> Vec<Sample> {
        self.samples
            .splice(self.samples.partition_point(|sample| sample.turn < turn).., others)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_covered_by_a_bounded_number_of_samples() {
        let mut series = Series::default();
        for turn in 0..100_000 {
            series.record(Sample { turn, values: Vec::new(), species: None });
            assert!(series.samples().len() as u64 <= CAPACITY + 1);
        }
        assert!(series.samples().windows(2).all(|pair| pair[1].turn - pair[0].turn <= 128));
        assert!(series.samples().last().unwrap().turn > 99_800);
    }
}
