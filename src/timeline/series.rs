//! The numbers behind the plot: a bounded number of samples, however long the run.

use std::sync::Arc;

use crate::ecosystem::SpeciesTable;
use crate::world::{Model, TurnStats, World};

/// The most intervals that a run is cut into.
const CAPACITY: u64 = 1024;

/// The plotted values of one turn.
#[derive(Clone, Debug)]
pub struct PlotSample {
    pub turn: u64,
    /// For Life: the population, births and deaths, then under a multistate rule the cells in each
    /// state from 1 on. For an ecosystem: each species' mean life. A value is NaN if it is not
    /// known, or if its species has no cells.
    pub values: Vec<f64>,
    /// For an ecosystem, the species that the values belong to.
    species: Option<Arc<SpeciesTable>>,
    /// For an ecosystem, the least and the greatest life.
    pub life_range: Option<(u32, u32)>,
}

impl PlotSample {
    /// The most states or species that are plotted. More lines could not be told apart.
    pub const MAX_LINES: usize = 12;
    /// The index in `values` of the count of state 1.
    const FIRST_STATE: usize = 3;
    /// The most memory that a sample takes.
    pub const BYTES: usize =
        size_of::<Self>() + (Self::FIRST_STATE + Self::MAX_LINES) * size_of::<f64>();

    /// Measures `world`. Births and deaths need `before`, the world a turn earlier.
    pub fn of(world: &World, before: Option<&World>) -> Self {
        let values = match world.stats(before) {
            TurnStats::Life { population, turnover, states } => {
                let births = turnover.map_or(f64::NAN, |known| known.births as f64);
                let deaths = turnover.map_or(f64::NAN, |known| known.deaths as f64);
                let states = states.into_iter().take(Self::MAX_LINES).map(|count| count as f64);
                [population as f64, births, deaths].into_iter().chain(states).collect()
            }
            TurnStats::Ecosystem(species) => {
                let plotted = species.iter().take(Self::MAX_LINES);
                plotted.map(|stats| stats.mean_life().unwrap_or(f64::NAN)).collect()
            }
        };
        let life_range = match world.model() {
            Model::Life(_) => None,
            Model::Ecosystem(cells) => Some(cells.life_range()),
        };
        Self { turn: world.turn(), values, species: world.shared_species().cloned(), life_range }
    }

    /// A sample whose only value is `count`.
    pub fn of_count(turn: u64, count: u128) -> Self {
        Self { turn, values: vec![count as f64], species: None, life_range: None }
    }

    /// The entry `index` of `values`, if it is known.
    pub fn value(&self, index: usize) -> Option<f64> {
        self.values.get(index).copied().filter(|value| !value.is_nan())
    }

    /// The number of cells in `state`, which must be above 0.
    pub fn cells_in_state(&self, state: u8) -> Option<f64> {
        // A two-state rule has only the population, all of which is in state 1.
        let is_population = self.values.len() == Self::FIRST_STATE && state == 1;
        self.value(if is_population { 0 } else { Self::FIRST_STATE + usize::from(state) - 1 })
    }

    /// The mean life of the species with this name, if it is plotted and has cells.
    pub fn mean_life_of(&self, species: &str) -> Option<f64> {
        let id = self.species.as_ref()?.find(species)?;
        self.value(id.into())
    }
}

/// The samples of a run, in order of turn. The turns are cut into intervals with one sample each,
/// and the intervals double in length as the run grows.
#[derive(Default)]
pub struct PlotSeries {
    samples: Vec<PlotSample>,
}

impl PlotSeries {
    pub fn samples(&self) -> &[PlotSample] {
        &self.samples
    }

    /// The length of the intervals, once the series includes `turn`.
    fn interval(&self, turn: u64) -> u64 {
        let Some((first, last)) = self.samples.first().zip(self.samples.last()) else { return 1 };
        ((last.turn.max(turn) - first.turn.min(turn)) / CAPACITY + 1).next_power_of_two()
    }

    /// Whether the interval of `turn` has no sample.
    pub fn wants(&self, turn: u64) -> bool {
        let interval = self.interval(turn);
        let interval_of = |sample: &PlotSample| sample.turn / interval;
        self.samples.binary_search_by_key(&(turn / interval), interval_of).is_err()
    }

    fn count_before(&self, turn: u64) -> usize {
        self.samples.partition_point(|sample| sample.turn < turn)
    }

    /// Adds a sample, unless its interval has a sample already.
    pub fn record(&mut self, sample: PlotSample) {
        let interval = self.interval(sample.turn);
        if self.wants(sample.turn) {
            self.samples.insert(self.count_before(sample.turn), sample);
        }
        if self.samples.len() as u64 > CAPACITY + 1 {
            self.samples.dedup_by_key(|sample| sample.turn / interval);
        }
    }

    /// Whether there is a sample of exactly `turn`, to which measuring again would add nothing.
    pub fn is_complete_at(&self, turn: u64) -> bool {
        let Some(sample) = self.samples.get(self.count_before(turn)) else { return false };
        // Among species, NaN stands for a species without cells and not for a missing value.
        let is_complete = sample.species.is_some() || !sample.values.iter().any(|v| v.is_nan());
        sample.turn == turn && is_complete
    }

    /// Adds a sample in place of any other in its interval.
    pub fn record_replacing(&mut self, sample: PlotSample) {
        let interval = self.interval(sample.turn);
        self.samples.retain(|other| other.turn / interval != sample.turn / interval);
        self.record(sample);
    }

    /// Replaces the samples from `turn` on with `others`, and returns the old samples.
    pub fn replace_from(&mut self, turn: u64, others: Vec<PlotSample>) -> Vec<PlotSample> {
        self.samples.splice(self.count_before(turn).., others).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_covered_by_a_bounded_number_of_samples() {
        let mut series = PlotSeries::default();
        for turn in 0..100_000 {
            series.record(PlotSample::of_count(turn, 0));
            assert!(series.samples().len() as u64 <= CAPACITY + 1);
        }
        assert!(series.samples().windows(2).all(|pair| pair[1].turn - pair[0].turn <= 128));
        assert!(series.samples().last().unwrap().turn > 99_800);
    }
}
