//! The means of a combination's runs.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::{Row, Sweep};
use crate::timeline::Ending;
use crate::words::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Measure {
    /// The first turn of the final cycle, or of stability
    Start,
    /// Of that cycle
    Period,
    /// At the last turn
    Population,
    /// Of a stable ecosystem
    TotalLife,
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Period => "period",
            Self::Population => "population",
            Self::TotalLife => "total_life",
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Start => msg!("sweep-start"),
            Self::Period => msg!("sweep-period"),
            Self::Population => msg!("sweep-population"),
            Self::TotalLife => msg!("sweep-total-life"),
        }
    }
}

impl Sweep {
    /// The one that matters most is last.
    pub fn measures(&self) -> &'static [Measure] {
        use Measure::*;
        if self.is_of_life() { &[Start, Period, Population] } else { &[Start, TotalLife] }
    }
}

/// By Welford's method, which keeps its digits however many values come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub count: u64,
    mean: f64,
    squares: f64,
}

impl Mean {
    fn add(&mut self, value: f64) {
        self.count += 1;
        let before = value - self.mean;
        self.mean += before / self.count as f64;
        self.squares += before * (value - self.mean);
    }

    pub fn value(self) -> Option<f64> {
        (self.count > 0).then_some(self.mean)
    }

    /// Half of the 95% confidence interval.
    pub fn margin(self) -> Option<f64> {
        let count = self.count as f64;
        let student = StudentsT::new(0.0, 1.0, count - 1.0).ok()?.inverse_cdf(0.975);
        Some(student * (self.squares / (count - 1.0) / count).sqrt())
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub combination: u64,
    pub runs: u64,
    /// For each of the sweep's measures, over the runs that have it.
    pub(super) means: [Mean; 3],
    pub(super) endings: [u64; Ending::ALL.len()],
}

impl Summary {
    pub(super) fn of(combination: u64) -> Self {
        Self { combination, ..Self::default() }
    }

    pub(super) fn add(&mut self, row: &Row) {
        self.runs += 1;
        self.endings[row.ending as usize] += 1;
        for (mean, value) in self.means.iter_mut().zip(row.values) {
            value.into_iter().for_each(|value| mean.add(value as f64));
        }
    }

    /// Brings a list up to date with what [`Sweep::summaries`] has given.
    pub fn merge(all: &mut Vec<Self>, latest: &[Self]) {
        all.pop_if(|last| {
            latest.first().is_some_and(|first| first.combination == last.combination)
        });
        all.extend(latest);
    }
}
