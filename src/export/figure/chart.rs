//! A run's plot: lines over the turns, with axes and a legend.

use std::io::Write;

use super::colours::{Coat, Paper};
use super::drawing::{Anchor, Drawing, Frame, Point, TextStyle};
use super::legend::Legend;
use super::{canvas, svg};
use crate::error::{Error, Result, Written};
use crate::export::encode;
use crate::formats::Format;
use crate::progress::Progress;
use crate::render::Rgb;
use crate::words::{Language, Message, Value, msg};

const WIDTH: f32 = 720.0;
const MARGIN: f32 = 24.0;
const PLOT_HEIGHT: f32 = 300.0;
const ZOOM: f32 = 2.0;
const PAPER: Paper = Paper::WHITE;
const GRID: Rgb = [0xe4; 3];
const AXIS: Rgb = [0x88; 3];

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: Message,
    pub lines: Vec<ChartLine>,
}

#[derive(Clone, Debug)]
pub struct ChartLine {
    pub name: String,
    pub colour: Rgb,
    /// Turns and their values, in order. A value that is not finite leaves a gap.
    pub points: Vec<(u64, f64)>,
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

    /// Dividing by an exact power gives 0.3, where multiplying by a tenth would give 0.30000000000000004.
    fn times(self, count: f64) -> f64 {
        let power = 10f64.powi(self.exponent.abs());
        // Adding zero turns -0 into 0.
        0.0 + if self.exponent < 0 { count * self.digit / power } else { count * self.digit * power }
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

/// What the axes span.
struct Scale {
    first_turn: u64,
    turns: u64,
    low: f64,
    high: f64,
}

impl Scale {
    fn place(&self, plot: Frame, turn: u64, value: f64) -> Point {
        let across = (turn - self.first_turn) as f64 / self.turns as f64;
        let up = (value - self.low) / (self.high - self.low);
        [plot.x + plot.width * across as f32, plot.bottom() - plot.height * up as f32]
    }

    /// Worked out in whole numbers, since turns go beyond what a float holds exactly.
    fn round_turns(&self, wanted: f64) -> impl Iterator<Item = u64> {
        let step = Step::near((self.turns as f64 / wanted).max(1.0)).times(1.0) as u64;
        let last = self.first_turn.saturating_add(self.turns);
        (self.first_turn.div_ceil(step)..=last / step).map(move |count| count * step)
    }
}

impl Chart {
    /// As SVG or PNG.
    pub fn write(&self, out: &mut dyn Write, format: Format, language: Language) -> Result<()> {
        let title = language.sentence(&self.title);
        let drawing = self.draw(&title, language);
        match format {
            Format::Svg => svg::write(out, &drawing, &title, language).written(),
            Format::Png => {
                let pixels = canvas::pixels(drawing.width, drawing.height, ZOOM);
                encode::write_png(out, pixels, &Progress::default(), |sink| canvas::scan(&drawing, ZOOM, sink))
            }
            _ => Err(Error::Invalid(msg!("chart-format", format = format.name()))),
        }
    }

    fn points(&self) -> impl Iterator<Item = (u64, f64)> {
        self.lines.iter().flat_map(|line| line.points.iter().copied()).filter(|(_, value)| value.is_finite())
    }

    /// The values reach from zero to a round number.
    fn scale(&self) -> Scale {
        let first_turn = self.points().map(|(turn, _)| turn).min().unwrap_or(0);
        let turns = self.points().map(|(turn, _)| turn - first_turn).fold(1, u64::max);
        let low = self.points().map(|(_, value)| value).fold(0.0, f64::min);
        let high = self.points().map(|(_, value)| value).fold(1.0, f64::max);
        let step = Step::near((high - low) / 5.0);
        let steps = |value: f64| value / step.times(1.0);
        Scale { first_turn, turns, low: step.times(steps(low).floor()), high: step.times(steps(high).ceil()) }
    }

    fn draw(&self, title: &str, language: Language) -> Drawing {
        let measure = WIDTH - 2.0 * MARGIN;
        let solid = |colour| Coat { colour, tint: colour, hatch: &[] };
        let names: Vec<_> = self.lines.iter().map(|line| (&line.name, solid(line.colour))).collect();
        let legend = Legend::new(&names, measure, PAPER, language);
        let top = MARGIN + 46.0 + legend.height();
        let mut drawing = Drawing::new(WIDTH, top + PLOT_HEIGHT + 42.0 + MARGIN, PAPER.ground);
        drawing.text(TextStyle::bold(19.0, PAPER.ink).fit(title, measure, 11.0), [MARGIN, MARGIN + 17.0]);
        legend.draw(&mut drawing, [MARGIN, MARGIN + 30.0]);

        let scale = self.scale();
        let plot = self.draw_axes(&mut drawing, &scale, top, language);
        for line in &self.lines {
            for stretch in line.points.split(|(_, value)| !value.is_finite()) {
                let places: Vec<Point> = stretch.iter().map(|&(turn, value)| scale.place(plot, turn, value)).collect();
                drawing.lines(places.windows(2).map(|pair| [pair[0], pair[1]]).collect(), 2.0, line.colour);
                // Few enough points are each a turn that can be read off.
                if places.len() == 1 || line.points.len() <= 40 {
                    let dots = places.iter().map(|&[x, y]| Frame::new([x - 3.0, y - 3.0], 6.0, 6.0));
                    drawing.boxes(dots.collect(), 2.9, line.colour);
                }
            }
        }
        drawing
    }

    /// Gives the frame between the axes.
    fn draw_axes(&self, drawing: &mut Drawing, scale: &Scale, top: f32, language: Language) -> Frame {
        let style = TextStyle::regular(11.0, PAPER.soft_ink);
        let are_whole = self.points().all(|(_, value)| value.fract() == 0.0);
        let values = ticks(scale.low, scale.high, 5).into_iter().filter(|value| !are_whole || value.fract() == 0.0);
        let values: Vec<_> = values.map(|value| (value, number(value, language))).collect();
        let turn_width = style.width(&language.say(scale.first_turn.saturating_add(scale.turns)));
        let value_width = values.iter().map(|(_, label)| style.width(label)).fold(0.0, f32::max);
        let left = (MARGIN + (value_width + 8.0).max(turn_width / 2.0)).round();
        let plot = Frame::new([left, top], (WIDTH - MARGIN - turn_width / 2.0 - left).round(), PLOT_HEIGHT);

        for (value, label) in values {
            let y = scale.place(plot, scale.first_turn, value)[1].round();
            drawing.lines(vec![[[plot.x, y], [plot.right(), y]]], 1.0, GRID);
            drawing.text(style.anchored(Anchor::End).of(label), [plot.x - 8.0, y + 4.0]);
        }
        let style = style.anchored(Anchor::Middle);
        let foot = plot.bottom();
        let mut axes = vec![[[plot.x, top], [plot.x, foot]], [[plot.x, foot], [plot.right(), foot]]];
        for turn in scale.round_turns(f64::from(plot.width / (1.6 * turn_width + 24.0)).min(10.0)) {
            let x = scale.place(plot, turn, scale.low)[0].round();
            axes.push([[x, foot], [x, foot + 5.0]]);
            drawing.text(style.of(language.say(turn)), [x, foot + 19.0]);
        }
        drawing.lines(axes, 1.0, AXIS);
        let name = TextStyle::bold(12.0, PAPER.ink).anchored(Anchor::Middle).of(language.sentence(msg!("chart-turn")));
        drawing.text(name, [plot.x + plot.width / 2.0, foot + 40.0]);
        plot
    }
}
