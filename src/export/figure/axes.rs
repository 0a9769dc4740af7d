//! The axes of a chart: what they span, and where their ticks are.

use crate::words::{Language, Message, Value, msg};

/// Places along the x axis are whole numbers. This is the place of the share 1.
const PLACES_PER_WHOLE: f64 = 1e12;

/// The x axis of a chart, which says what the place of a point stands for.
#[derive(Clone, Debug)]
pub enum XAxis {
    /// A place is a turn.
    Turns,
    /// A place comes from [`XAxis::place_of_share`]. The axis has this name, and spans all these
    /// places.
    Shares(Message, Vec<u64>),
    /// A place is an index into the list of labels. The message is the name of the axis.
    Names(Message, Vec<String>),
}

impl XAxis {
    /// Returns the place of a share from 0 to 1, such as a probability.
    pub fn place_of_share(share: f64) -> u64 {
        (share * PLACES_PER_WHOLE).round() as u64
    }

    /// Returns the name to write under the axis.
    pub fn name(&self) -> Message {
        match self {
            Self::Turns => msg!("chart-turn"),
            Self::Shares(name, _) | Self::Names(name, _) => name.clone(),
        }
    }

    /// Returns the label of a tick at `place`.
    pub fn label(&self, place: u64, language: Language) -> String {
        match self {
            Self::Turns => language.say(place),
            Self::Shares(..) => number_label(place as f64 / PLACES_PER_WHOLE, language),
            Self::Names(_, names) => names.get(place as usize).cloned().unwrap_or_default(),
        }
    }
}

/// The distance between two ticks: 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy)]
struct TickStep {
    digit: f64,
    exponent: i32,
}

impl TickStep {
    /// Returns the step nearest to `rough`, which is positive.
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

    /// Returns the length of `count` steps. Dividing by an exact power gives 0.3, where multiplying
    /// by a tenth would give 0.30000000000000004.
    fn times(self, count: f64) -> f64 {
        let power = 10f64.powi(self.exponent.abs());
        let digits = count * self.digit;
        let length = if self.exponent < 0 { digits / power } else { digits * power };
        // Adding zero turns -0 into 0.
        0.0 + length
    }
}

/// Returns about `wanted` round values from `low` to `high`, evenly spaced and in order.
pub fn ticks(low: f64, high: f64, wanted: usize) -> Vec<f64> {
    let wanted = wanted.clamp(1, 1000);
    let rough = (high - low) / wanted as f64;
    if !rough.is_normal() || rough < 0.0 {
        return if low == high && low.is_finite() { vec![low] } else { Vec::new() };
    }
    let step = TickStep::near(rough);
    let first = (low / step.times(1.0)).floor();
    let candidates = (0..2 * wanted + 3).map(|index| step.times(first + index as f64));
    let mut ticks: Vec<f64> = candidates.filter(|tick| (low..=high).contains(tick)).collect();
    ticks.dedup();
    ticks
}

/// Spells a number for an axis in `language`, with an exponent if its magnitude is 1e15 or more.
fn number_label(value: f64, language: Language) -> String {
    match value.abs() {
        // The second character of 0.5 is the language's decimal sign.
        1e15.. => format!("{value:e}").replace('.', &language.say(0.5)[1..2]),
        _ if value.fract() == 0.0 => language.say(value as i64),
        _ => language.say(Value::Decimal(value)),
    }
}

/// The ranges of a chart's two axes, which map places and values to shares of the plot.
pub struct ChartScale {
    first_place: u64,
    /// The distance from the first place to the last.
    length: u64,
    /// The room before the first place and after the last, in places.
    padding: f64,
    /// The value at the bottom of the plot.
    low: f64,
    /// The value at the top of the plot.
    high: f64,
    has_whole_values: bool,
}

impl ChartScale {
    /// Fits the axes to `points`. The values reach from zero to a round number.
    pub fn new(x_axis: &XAxis, points: impl Iterator<Item = (u64, f64)> + Clone) -> Self {
        let places: Vec<u64> = match x_axis {
            XAxis::Turns => points.clone().map(|(turn, _)| turn).collect(),
            XAxis::Shares(_, shares) => shares.clone(),
            XAxis::Names(_, names) => (0..names.len() as u64).collect(),
        };
        let is_named = matches!(x_axis, XAxis::Names(..));
        let first = places.iter().copied().min().unwrap_or(0);
        let length = places.iter().map(|place| place - first).fold(u64::from(!is_named), u64::max);
        let values = points.map(|(_, value)| value);
        let low = values.clone().fold(0.0, f64::min);
        let high = values.clone().fold(1.0, f64::max);
        let step = TickStep::near((high - low) / 5.0);
        let steps = |value: f64| value / step.times(1.0);
        Self {
            first_place: first,
            length,
            padding: if is_named { 0.5 } else { 0.0 },
            low: step.times(steps(low).floor()),
            high: step.times(steps(high).ceil()),
            has_whole_values: values.map(f64::fract).all(|fraction| fraction == 0.0),
        }
    }

    /// Returns where a place lies, from 0 at the left to 1 at the right.
    pub fn x_share(&self, place: u64) -> f32 {
        let from_left = (place - self.first_place) as f64 + self.padding;
        (from_left / (self.length as f64 + 2.0 * self.padding)) as f32
    }

    /// Returns where a value lies, from 0 at the bottom to 1 at the top.
    pub fn y_share(&self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)) as f32
    }

    /// Returns the value and the label of each tick of the y axis.
    pub fn y_ticks(&self, language: Language) -> Vec<(f64, String)> {
        let mut values = ticks(self.low, self.high, 5);
        values.retain(|value| !self.has_whole_values || value.fract() == 0.0);
        values.into_iter().map(|value| (value, number_label(value, language))).collect()
    }

    /// Returns the places of about `wanted` ticks of the x axis. They are worked out in whole
    /// numbers, since turns go beyond what a float holds exactly.
    pub fn x_ticks(&self, wanted: f32) -> Vec<u64> {
        let rough = self.length as f64 / f64::from(wanted.max(1.0));
        let step = TickStep::near(rough.max(1.0)).times(1.0) as u64;
        let last_place = self.first_place.saturating_add(self.length);
        (self.first_place.div_ceil(step)..=last_place / step).map(|count| count * step).collect()
    }
}
