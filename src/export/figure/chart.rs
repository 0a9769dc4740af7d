//! A run's plot or a sweep's chart: lines with axes and a legend.

use std::io::Write;

use super::axes::{Across, Scale};
use super::colours::{Paper, SpeciesStyle};
use super::drawing::{Anchor, Drawing, Frame, Point, TextStyle};
use super::legend::Legend;
use super::{canvas, svg};
use crate::error::{Error, Result, Written};
use crate::export::encode;
use crate::formats::Format;
use crate::render::Rgb;
use crate::support::progress::Progress;
use crate::words::{Language, Message, msg};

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
    pub across: Across,
    pub lines: Vec<ChartLine>,
}

#[derive(Clone, Debug)]
pub struct ChartLine {
    pub name: String,
    pub colour: Rgb,
    /// Places along the axis and their values, in order. A value that is not finite leaves a gap.
    pub points: Vec<(u64, f64)>,
    /// How far each point's error bar reaches both ways. It is empty if they have none.
    pub margins: Vec<f64>,
}

impl ChartLine {
    /// The two ends of each point's error bar. No measure is negative, so the lower one stops at 0.
    pub fn spans(&self) -> impl Iterator<Item = (u64, [f64; 2])> + Clone {
        let points = self.points.iter().zip(self.margins.iter().chain(std::iter::repeat(&0.0)));
        let finite = points.filter(|((_, value), _)| value.is_finite());
        finite.map(|(&(place, value), margin)| {
            (place, [(value - margin).max(value.min(0.0)), value + margin])
        })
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
                let drawing = drawing.in_our_font()?;
                let pixels = canvas::pixels(drawing.width, drawing.height, ZOOM);
                encode::write_png(out, pixels, None, &Progress::default(), |sink| {
                    canvas::scan(&drawing, ZOOM, sink)
                })
            }
            _ => Err(Error::Invalid(msg!("chart-format", format = format.name()))),
        }
    }

    pub fn scale(&self) -> Scale {
        let ends = self
            .lines
            .iter()
            .flat_map(ChartLine::spans)
            .flat_map(|(place, [low, high])| [(place, low), (place, high)]);
        Scale::new(&self.across, ends)
    }

    fn draw(&self, title: &str, language: Language) -> Drawing {
        let measure = WIDTH - 2.0 * MARGIN;
        let solid = |colour| SpeciesStyle { colour, tint: colour, hatch: &[] };
        let names: Vec<_> =
            self.lines.iter().map(|line| (&line.name, solid(line.colour))).collect();
        let legend = Legend::new(&names, measure, PAPER, language);
        let top = MARGIN + 46.0 + legend.height();
        let mut drawing = Drawing::new(WIDTH, top + PLOT_HEIGHT + 42.0 + MARGIN, PAPER.ground);
        drawing.text(
            TextStyle::bold(19.0, PAPER.ink).fit(title, measure, 11.0),
            [MARGIN, MARGIN + 17.0],
        );
        legend.draw(&mut drawing, [MARGIN, MARGIN + 30.0]);

        let scale = self.scale();
        let plot = self.draw_axes(&mut drawing, &scale, top, language);
        let point = |place, value| {
            [
                plot.x + plot.width * scale.across(place),
                plot.bottom() - plot.height * scale.up(value),
            ]
        };
        for line in &self.lines {
            let bars =
                line.spans().filter(|(_, [low, high])| low < high).flat_map(|(place, ends)| {
                    let [low, high] = ends.map(|value| point(place, value));
                    let cap = |[x, y]: Point| [[x - 3.0, y], [x + 3.0, y]];
                    [[low, high], cap(low), cap(high)]
                });
            drawing.lines(bars.collect(), 1.0, line.colour);
            for stretch in line.points.split(|(_, value)| !value.is_finite()) {
                let places: Vec<Point> =
                    stretch.iter().map(|&(place, value)| point(place, value)).collect();
                drawing.lines(
                    places.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
                    2.0,
                    line.colour,
                );
                // Few enough points can each be read off.
                if places.len() == 1 || line.points.len() <= 40 {
                    let dots =
                        places.iter().map(|&[x, y]| Frame::new([x - 3.0, y - 3.0], 6.0, 6.0));
                    drawing.boxes(dots.collect(), 2.9, line.colour);
                }
            }
        }
        drawing
    }

    /// Gives the frame between the axes.
    fn draw_axes(
        &self,
        drawing: &mut Drawing,
        scale: &Scale,
        top: f32,
        language: Language,
    ) -> Frame {
        let style = TextStyle::regular(11.0, PAPER.soft_ink);
        let values = scale.marked_values(language);
        let label_of = |place| self.across.label(place, language);
        let label_width = scale
            .marked_places(10.0)
            .into_iter()
            .map(|place| style.width(&label_of(place)))
            .fold(0.0, f32::max);
        let overhang =
            if matches!(self.across, Across::Names(..)) { 0.0 } else { label_width / 2.0 };
        let value_width = values.iter().map(|(_, label)| style.width(label)).fold(0.0, f32::max);
        let left = (MARGIN + (value_width + 8.0).max(overhang)).round();
        let plot = Frame::new([left, top], (WIDTH - MARGIN - overhang - left).round(), PLOT_HEIGHT);
        let foot = plot.bottom();
        for (value, label) in values {
            let y = (foot - plot.height * scale.up(value)).round();
            drawing.lines(vec![[[plot.x, y], [plot.right(), y]]], 1.0, GRID);
            drawing.text(style.anchored(Anchor::End).of(label), [plot.x - 8.0, y + 4.0]);
        }

        let style = style.anchored(Anchor::Middle);
        let mut axes =
            vec![[[plot.x, top], [plot.x, foot]], [[plot.x, foot], [plot.right(), foot]]];
        for place in scale.marked_places((plot.width / (1.6 * label_width + 24.0)).min(10.0)) {
            let x = (plot.x + plot.width * scale.across(place)).round();
            axes.push([[x, foot], [x, foot + 5.0]]);
            drawing.text(style.of(label_of(place)), [x, foot + 19.0]);
        }
        drawing.lines(axes, 1.0, AXIS);
        let name = TextStyle::bold(12.0, PAPER.ink)
            .anchored(Anchor::Middle)
            .of(language.sentence(self.across.name()));
        drawing.text(name, [plot.x + plot.width / 2.0, foot + 40.0]);
        plot
    }
}
