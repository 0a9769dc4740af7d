//! Draws a run's plot or a sweep's chart: lines with axes and a legend.

use std::io::Write;

use super::axes::{ChartScale, XAxis};
use super::colours::{PaperColours, SpeciesStyle};
use super::drawing::{Anchor, Drawing, PageRect, Point, TextStyle};
use super::legend::Legend;
use super::{bitmap, svg};
use crate::error::{Error, OrWriteError, Result};
use crate::formats::Format;
use crate::render::Rgb;
use crate::support::progress::Progress;
use crate::words::{Language, Message, msg};

const WIDTH: f32 = 720.0;
const MARGIN: f32 = 24.0;
const PLOT_HEIGHT: f32 = 300.0;
const PNG_ZOOM: f32 = 2.0;
const PAPER: PaperColours = PaperColours::WHITE;
const GRID_COLOUR: Rgb = [0xe4; 3];
const AXIS_COLOUR: Rgb = [0x88; 3];
const MAX_X_TICKS: f32 = 10.0;
/// A line of at most this many points gets a dot on each, since each can then be read off.
const MAX_DOTS: usize = 40;

/// The data of a line chart, which the window draws too.
#[derive(Clone, Debug)]
pub struct Chart {
    pub title: Message,
    pub x_axis: XAxis,
    pub lines: Vec<ChartLine>,
}

/// One series of a chart.
#[derive(Clone, Debug)]
pub struct ChartLine {
    pub name: String,
    pub colour: Rgb,
    /// Places along the x axis and their values, in order. A value that is not finite leaves a gap.
    pub points: Vec<(u64, f64)>,
    /// How far each point's error bar reaches both ways. It is empty for a line without error bars.
    pub margins: Vec<f64>,
}

impl ChartLine {
    /// Returns the place and the two ends of each finite point's error bar. No measure is negative,
    /// so the lower end stops at 0.
    pub fn error_bars(&self) -> impl Iterator<Item = (u64, [f64; 2])> + Clone {
        let points = self.points.iter().zip(self.margins.iter().chain(std::iter::repeat(&0.0)));
        let finite = points.filter(|((_, value), _)| value.is_finite());
        finite.map(|(&(place, value), margin)| {
            (place, [(value - margin).max(value.min(0.0)), value + margin])
        })
    }

    /// Draws the error bars, the line and its dots. `point` places a value on the drawing.
    fn draw(&self, drawing: &mut Drawing, point: impl Fn(u64, f64) -> Point) {
        let cap = |[x, y]: Point| [[x - 3.0, y], [x + 3.0, y]];
        let mut bars = Vec::new();
        for (place, ends) in self.error_bars().filter(|(_, [low, high])| low < high) {
            let [low, high] = ends.map(|value| point(place, value));
            bars.extend([[low, high], cap(low), cap(high)]);
        }
        drawing.lines(bars, 1.0, self.colour);
        for stretch in self.points.split(|(_, value)| !value.is_finite()) {
            let points: Vec<_> =
                stretch.iter().map(|&(place, value)| point(place, value)).collect();
            drawing.polyline(&points, 2.0, self.colour);
            if points.len() == 1 || self.points.len() <= MAX_DOTS {
                let dots = points.iter().map(|&[x, y]| PageRect::new([x - 3.0, y - 3.0], 6.0, 6.0));
                drawing.boxes(dots.collect(), 2.9, self.colour);
            }
        }
    }
}

impl Chart {
    /// Writes the chart as SVG or PNG, and refuses any other format.
    pub fn write(&self, out: &mut dyn Write, format: Format, language: Language) -> Result<()> {
        let title = language.sentence(&self.title);
        let drawing = self.draw(&title, language);
        match format {
            Format::Svg => svg::write(out, &drawing, &title, language).or_write_error(),
            Format::Png => {
                drawing.check_letters()?;
                bitmap::write_png(out, &drawing, PNG_ZOOM, &Progress::default())
            }
            _ => Err(Error::Invalid(msg!("chart-format", format = format.name()))),
        }
    }

    /// Returns a scale that holds every point with its error bar.
    pub fn scale(&self) -> ChartScale {
        let bars = self.lines.iter().flat_map(ChartLine::error_bars);
        let ends = bars.flat_map(|(place, [low, high])| [(place, low), (place, high)]);
        ChartScale::new(&self.x_axis, ends)
    }

    fn draw(&self, title: &str, language: Language) -> Drawing {
        let content_width = WIDTH - 2.0 * MARGIN;
        let entry = |line: &ChartLine| (line.name.clone(), SpeciesStyle::solid(line.colour));
        let entries: Vec<_> = self.lines.iter().map(entry).collect();
        let legend = Legend::new(&entries, content_width, PAPER, language);
        let plot_top = MARGIN + 46.0 + legend.height();
        let mut drawing = Drawing::new(WIDTH, plot_top + PLOT_HEIGHT + 42.0 + MARGIN, PAPER.ground);
        let title = TextStyle::bold(19.0, PAPER.ink).fit(title, content_width, 11.0);
        drawing.text(title, [MARGIN, MARGIN + 17.0]);
        legend.draw(&mut drawing, [MARGIN, MARGIN + 30.0]);

        let scale = self.scale();
        let plot = self.draw_axes(&mut drawing, &scale, plot_top, language);
        for line in &self.lines {
            line.draw(&mut drawing, |place, value| {
                let x = plot.x + plot.width * scale.x_share(place);
                let y = plot.bottom() - plot.height * scale.y_share(value);
                [x, y]
            });
        }
        drawing
    }

    /// Draws the axes with their labels and the grid, and returns the rectangle between the axes.
    fn draw_axes(
        &self,
        drawing: &mut Drawing,
        scale: &ChartScale,
        top: f32,
        language: Language,
    ) -> PageRect {
        let style = TextStyle::regular(11.0, PAPER.soft_ink);
        let x_label = |place| self.x_axis.label(place, language);
        let x_labels = scale.x_ticks(MAX_X_TICKS).into_iter().map(x_label);
        let x_label_width = x_labels.map(|label| style.width(&label)).fold(0.0, f32::max);
        let y_ticks = scale.y_ticks(language);
        let y_label_width = y_ticks.iter().map(|(_, label)| style.width(label)).fold(0.0, f32::max);
        // A number's label can stick out past the end of the axis. A name has padding for that.
        let has_names = matches!(self.x_axis, XAxis::Names(..));
        let overhang = if has_names { 0.0 } else { x_label_width / 2.0 };
        let left = (MARGIN + (y_label_width + 8.0).max(overhang)).round();
        let width = (WIDTH - MARGIN - overhang - left).round();
        let plot = PageRect::new([left, top], width, PLOT_HEIGHT);
        let bottom = plot.bottom();
        for (value, label) in y_ticks {
            let y = (bottom - plot.height * scale.y_share(value)).round();
            drawing.polyline(&[[left, y], [plot.right(), y]], 1.0, GRID_COLOUR);
            drawing.text(style.anchored(Anchor::End).apply(label), [left - 8.0, y + 4.0]);
        }

        let style = style.anchored(Anchor::Middle);
        let origin = [left, bottom];
        let mut axes = vec![[[left, top], origin], [origin, [plot.right(), bottom]]];
        for place in scale.x_ticks((width / (1.6 * x_label_width + 24.0)).min(MAX_X_TICKS)) {
            let x = (left + width * scale.x_share(place)).round();
            axes.push([[x, bottom], [x, bottom + 5.0]]);
            drawing.text(style.apply(x_label(place)), [x, bottom + 19.0]);
        }
        drawing.lines(axes, 1.0, AXIS_COLOUR);
        let name_style = TextStyle::bold(12.0, PAPER.ink).anchored(Anchor::Middle);
        let name = name_style.apply(language.sentence(self.x_axis.name()));
        drawing.text(name, [left + width / 2.0, bottom + 40.0]);
        plot
    }
}
