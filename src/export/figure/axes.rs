//! The axes of a chart: what they span, and where their marks are.

use crate::words::{Language, Message, Value, msg};

/// A share of 1, as a point's place along the axis.
const WHOLE: f64 = 1e12;

/// What the first number of a chart's points stands for.
#[derive(Clone, Debug)]
pub enum Across {
    Turns,
    /// From [`Across::share`]. The axis has this name, and spans all of these.
    Shares(Message, Vec<u64>),
    /// A place in this list.
    Names(Message, Vec<String>),
}

impl Across {
    pub fn share(share: f64) -> u64 {
        (share * WHOLE).round() as u64
    }

    pub fn name(&self) -> Message {
        match self {
            Self::Turns => msg!("chart-turn"),
            Self::Shares(name, _) | Self::Names(name, _) => name.clone(),
        }
    }

    pub fn label(&self, place: u64, language: Language) -> String {
        match self {
            Self::Turns => language.say(place),
            Self::Shares(..) => number(place as f64 / WHOLE, language),
            Self::Names(_, names) => names.get(place as usize).cloned().unwrap_or_default(),
        }
    }
}

/// 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy)]
struct Step {
    digit: f64,
    exponent: i32,
}

impl Step {
    /// The one nearest to `rough`, which is positive.
    fn near(rough: f64) -> Self {
        let exponent = rough.log10().floor() as i32;
        let digit = match rough / 10f64.powi(exponent) {
            ..1.5 => 1.0,
            ..3.2 => 2.0,
            ..7.1 => 5.0,
            _ => 10.0,
        };
        Self { digit, exponent }
    }

    /// Dividing by an exact power gives 0.3, where multiplying by a tenth would give
    /// 0.30000000000000004.
    fn times(self, count: f64) -> f64 {
        let power = 10f64.powi(self.exponent.abs());
        // Adding zero turns -0 into 0.
        0.0 + if self.exponent < 0 {
            count * self.digit / power
        } else {
            count * self.digit * power
        }
    }
}

/// About `wanted` round values from `low` to `high`, evenly spaced and in order.
pub fn ticks(low: f64, high: f64, wanted: usize) -> Vec<f64> {
    let wanted = wanted.clamp(1, 1000);
    let rough = (high - low) / wanted as f64;
    if !rough.is_normal() || rough < 0.0 {
        return Vec::from_iter((low == high && low.is_finite()).then_some(low));
    }
    let step = Step::near(rough);
    let first = (low / step.times(1.0)).floor();
    let candidates = (0..2 * wanted + 3).map(|index| step.times(first + index as f64));
    let mut ticks: Vec<f64> = candidates.filter(|tick| (low..=high).contains(tick)).collect();
    ticks.dedup();
    ticks
}

fn number(value: f64, language: Language) -> String {
    match value.abs() {
        1e15.. => format!("{value:e}").replace('.', &language.say(0.5)[1..2]),
        _ if value.fract() == 0.0 => language.say(value as i64),
        _ => language.say(Value::Decimal(value)),
    }
}

pub struct Scale {
    first: u64,
    length: u64,
    /// Room before the first place and after the last, in places.
    padding: f64,
    low: f64,
    high: f64,
    are_whole: bool,
}

impl Scale {
    /// The values reach from zero to a round number.
    pub fn new(across: &Across, points: impl Iterator<Item = (u64, f64)> + Clone) -> Self {
        let places: Vec<u64> = match across {
            Across::Turns => points.clone().map(|(turn, _)| turn).collect(),
            Across::Shares(_, shares) => shares.clone(),
            Across::Names(_, names) => (0..names.len() as u64).collect(),
        };
        let is_named = matches!(across, Across::Names(..));
        let first = places.iter().copied().min().unwrap_or(0);
        let length = places.iter().map(|place| place - first).fold(u64::from(!is_named), u64::max);
        let values = points.map(|(_, value)| value);
        let (low, high) = (values.clone().fold(0.0, f64::min), values.clone().fold(1.0, f64::max));
        let step = Step::near((high - low) / 5.0);
        let steps = |value: f64| value / step.times(1.0);
        Self {
            first,
            length,
            padding: if is_named { 0.5 } else { 0.0 },
            low: step.times(steps(low).floor()),
            high: step.times(steps(high).ceil()),
            are_whole: values.map(f64::fract).all(|fraction| fraction == 0.0),
        }
    }

    /// From 0 at the left to 1 at the right.
    pub fn across(&self, place: u64) -> f32 {
        (((place - self.first) as f64 + self.padding) / (self.length as f64 + 2.0 * self.padding))
            as f32
    }

    /// From 0 at the foot to 1 at the top.
    pub fn up(&self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)) as f32
    }

    pub fn marked_values(&self, language: Language) -> Vec<(f64, String)> {
        let values = ticks(self.low, self.high, 5)
            .into_iter()
            .filter(|value| !self.are_whole || value.fract() == 0.0);
        values.map(|value| (value, number(value, language))).collect()
    }

    /// About so many. They are worked out in whole numbers, since turns go beyond what a float
    /// holds exactly.
    pub fn marked_places(&self, wanted: f32) -> Vec<u64> {
        let step = Step::near((self.length as f64 / f64::from(wanted.max(1.0))).max(1.0)).times(1.0)
            as u64;
        (self.first.div_ceil(step)..=self.first.saturating_add(self.length) / step)
            .map(|count| count * step)
            .collect()
    }
}
