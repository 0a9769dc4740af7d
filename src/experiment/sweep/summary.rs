//! What a sweep measures, and the means over the runs of each combination of settings.

use statrs::distribution::{ContinuousCDF, StudentsT};
use strum::VariantArray;

use super::{Sweep, SweepRow, SweepSettings};
use crate::timeline::OutcomeKind;
use crate::words::{Message, msg};

/// A number that is measured in each run. The variants' comments are shown by `--help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::IntoStaticStr)]
#[value(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
    /// The name in flags and in CSV headers.
    pub fn name(self) -> &'static str {
        self.into()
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
    /// What each run measures. The last measure is the one that is charted by default.
    pub fn measures(&self) -> &'static [Measure] {
        match self.settings {
            SweepSettings::Life { .. } => &[Measure::Start, Measure::Period, Measure::Population],
            SweepSettings::Ecosystem { .. } => &[Measure::Start, Measure::TotalLife],
        }
    }
}

/// A running mean and variance by Welford's method, which stays precise however many values come.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    pub count: u64,
    mean: f64,
    /// The sum of the squared differences from the mean.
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

    /// Half the width of the 95% confidence interval, which needs at least two values.
    pub fn margin(self) -> Option<f64> {
        let count = self.count as f64;
        let student = StudentsT::new(0.0, 1.0, count - 1.0).ok()?.inverse_cdf(0.975);
        Some(student * (self.squares / (count - 1.0) / count).sqrt())
    }
}

/// The runs so far of one combination of settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub combination: u64,
    pub runs: u64,
    /// The mean of each of the sweep's measures, over the runs that have that measure.
    pub(super) means: [Mean; 3],
    /// How many runs had each [`OutcomeKind`].
    pub(super) kind_counts: [u64; OutcomeKind::VARIANTS.len()],
}

impl Summary {
    pub(super) fn of(combination: u64) -> Self {
        Self { combination, ..Self::default() }
    }

    /// Counts one run. A measure that the run lacks is left out of that measure's mean.
    pub(super) fn add(&mut self, row: &SweepRow) {
        self.runs += 1;
        self.kind_counts[row.kind as usize] += 1;
        for (mean, value) in self.means.iter_mut().zip(row.values) {
            if let Some(value) = value {
                mean.add(value as f64);
            }
        }
    }

    /// Appends a batch from [`Sweep::summaries`], whose first summary may replace the last in
    /// `all`.
    pub fn merge(all: &mut Vec<Self>, latest: &[Self]) {
        let continued = latest.first().map(|first| first.combination);
        all.pop_if(|last| Some(last.combination) == continued);
        all.extend(latest);
    }
}
