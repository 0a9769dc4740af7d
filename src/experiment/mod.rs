//! Questions about many turns or many worlds: what a pattern becomes, what soups leave, and how a
//! setting matters.

mod batches;
mod census;
mod soups;
mod sweep;

pub use census::{DEFAULT_TURNS, Effort, Fate, Kind, census, check_rule};
pub use soups::{Find, MAX_SOUPS, Search, SoupTotals};
pub use sweep::{
    Measure, Part, Probabilities, Settings, Summary, Sweep, SweepChart, SweepTable, spelled_species,
};
