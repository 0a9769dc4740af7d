//! Experiments over many turns or many worlds: the census of what a pattern becomes, the search of
//! random soups, and sweeps over settings.

mod batches;
mod census;
mod soups;
mod sweep;

pub use census::{DEFAULT_TURNS, Effort, Fate, Kind, census, check_rule};
pub use soups::{Find, MAX_SOUPS, Search, SoupTotals};
pub use sweep::{
    Measure, Part, Probabilities, Settings, Summary, Sweep, SweepChart, SweepTable, spelled_species,
};
