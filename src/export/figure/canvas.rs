//! A drawing as pixels.

use std::ops::Range;

use rustc_hash::FxHashMap;
use skrifa::outline::OutlinePen;
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::drawing::{Anchor, Drawing, Frame, Mark, TextStyle, strokes};
use super::font::{self, CAP_HEIGHT, UNITS_PER_EM, Weight};
use crate::error::Result;
use crate::export::encode::LineSink;
use crate::geometry::hexagon;
use crate::geometry::{Size, size};
use crate::render::Rgb;

/// Pixels painted at a time, so that a long sheet needs little memory.
const BAND: u64 = 1 << 22;

/// Opaque pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Image {
    pub(in crate::export) fn scanned(
        width: usize,
        scan: impl FnOnce(LineSink) -> Result<()>,
    ) -> Result<Self> {
        let mut image = Self { width, height: 0, rgba: Vec::new() };
        scan(&mut |line| {
            image.height += 1;
            image.rgba.extend(line.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]));
            Ok(())
        })?;
        Ok(image)
    }
}

pub fn pixels(width: f32, height: f32, zoom: f32) -> Size {
    let side = |length: f32| ((length * zoom).round() as u64).max(1);
    size(side(width), side(height))
}

/// Gives `emit` each line of pixels, from the top. `zoom` is the pixels to one unit of the drawing.
pub fn scan(drawing: &Drawing, zoom: f32, emit: LineSink) -> Result<()> {
    let Size { width, height } = pixels(drawing.width, drawing.height, zoom);
    let band_rows = (BAND / width).max(1);
    let spans: Vec<_> = drawing.marks.iter().map(span).collect();
    let mut outlines = Outlines::default();
    for top in (0..height).step_by(band_rows as usize) {
        let rows = band_rows.min(height - top);
        let mut band =
            Pixmap::new(width as u32, rows as u32).expect("the limits keep a band small");
        let [red, green, blue] = drawing.paper;
        band.fill(Color::from_rgba8(red, green, blue, 255));
        let place = Transform::from_scale(zoom, zoom).post_translate(0.0, -(top as f32));
        for (mark, span) in drawing.marks.iter().zip(&spans) {
            if span.end * zoom >= top as f32 && span.start * zoom <= (top + rows) as f32 {
                draw(&mut band, mark, place, &mut outlines);
            }
        }
        for line in band.data().as_chunks::<4>().0.chunks(width as usize) {
            emit(
                &line.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect::<Vec<_>>(),
            )?;
        }
    }
    Ok(())
}

/// From the top of a mark to its bottom.
fn span(mark: &Mark) -> Range<f32> {
    let nothing = f32::INFINITY..f32::NEG_INFINITY;
    let join = |all: Range<f32>, one: Range<f32>| all.start.min(one.start)..all.end.max(one.end);
    match mark {
        Mark::Boxes { frames, .. } => {
            frames.iter().map(|frame| frame.y..frame.bottom()).fold(nothing, join)
        }
        Mark::Hexagons { middles, width, .. } => {
            middles.iter().map(|[_, y]| y - width..y + width).fold(nothing, join)
        }
        Mark::Lines { segments, width, .. } => {
            segments.iter().flatten().map(|[_, y]| y - width..y + width).fold(nothing, join)
        }
        Mark::Text { text, at: [_, y] } => y - 1.5 * text.style.size..y + text.style.size,
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn draw(band: &mut Pixmap, mark: &Mark, place: Transform, outlines: &mut Outlines) {
    let mut path = PathBuilder::new();
    match mark {
        Mark::Boxes { frames, radius, colour } => {
            frames.iter().for_each(|&frame| trace_box(&mut path, frame, *radius));
            if let Some(path) = path.finish() {
                band.fill_path(&path, &paint(*colour), FillRule::Winding, place, None);
            }
        }
        Mark::Hexagons { middles, width, colour } => {
            for [[x, y], others @ ..] in middles.iter().map(|&middle| hexagon(middle, *width)) {
                path.move_to(x, y);
                others.into_iter().for_each(|[x, y]| path.line_to(x, y));
                path.close();
            }
            if let Some(path) = path.finish() {
                band.fill_path(&path, &paint(*colour), FillRule::Winding, place, None);
            }
        }
        Mark::Lines { segments, width, colour } => {
            for (start, [x, y]) in strokes(segments) {
                start.inspect(|&[x, y]| path.move_to(x, y));
                path.line_to(x, y);
            }
            // Filling the stroke's outline keeps a line of one pixel sharp, which the hairline
            // painter does not.
            let stroke = Stroke { width: *width, line_join: LineJoin::Round, ..Stroke::default() };
            if let Some(path) = path.finish().and_then(|path| path.stroke(&stroke, place.sx)) {
                band.fill_path(&path, &paint(*colour), FillRule::Winding, place, None);
            }
        }
        Mark::Text { text, at: [x, y] } => {
            let TextStyle { size, weight, colour, .. } = text.style;
            let scale = size / UNITS_PER_EM;
            let baseline = (y * place.sy).round() / place.sy;
            let mut left = text.left(*x);
            for glyph in font::glyphs(&text.words, weight) {
                if let Some(outline) = outlines.get(glyph.id, weight) {
                    let place = place.pre_translate(left, baseline).pre_scale(scale, -scale);
                    band.fill_path(outline, &paint(colour), FillRule::Winding, place, None);
                }
                left += glyph.advance * size;
            }
        }
    }
}

fn trace_box(path: &mut PathBuilder, frame: Frame, radius: f32) {
    let [left, top, right, bottom] = [frame.x, frame.y, frame.right(), frame.bottom()];
    let corners = [
        [[right - radius, top], [right, top], [right, top + radius]],
        [[right, bottom - radius], [right, bottom], [right - radius, bottom]],
        [[left + radius, bottom], [left, bottom], [left, bottom - radius]],
        [[left, top + radius], [left, top], [left + radius, top]],
    ];
    path.move_to(left + radius, top);
    for [start, corner, end] in corners {
        path.line_to(start[0], start[1]);
        if radius > 0.0 {
            path.quad_to(corner[0], corner[1], end[0], end[1]);
        }
    }
    path.close();
}

#[derive(Default)]
struct Outlines(FxHashMap<(u32, Weight), Option<Path>>);

impl Outlines {
    fn get(&mut self, id: u32, weight: Weight) -> Option<&Path> {
        let trace = || {
            let mut pen = Pen(PathBuilder::new());
            font::trace(id, weight, &mut pen)?;
            pen.0.finish()
        };
        self.0.entry((id, weight)).or_insert_with(trace).as_ref()
    }
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.0.quad_to(x0, y0, x, y);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.cubic_to(x0, y0, x1, y1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// The ten digits, painted once, for pictures that write a great many numbers.
pub struct Digits {
    pub width: usize,
    pub height: usize,
    /// The digits side by side, row by row.
    coverage: Vec<u8>,
}

impl Digits {
    /// Each is `width` pixels wide.
    pub fn new(width: usize) -> Self {
        let size = width as f32 / font::digit_width(Weight::Bold);
        let height = (size * CAP_HEIGHT * 1.05).ceil() as usize + 2;
        let mut strip =
            Pixmap::new(10 * width as u32, height as u32).expect("a cell's size is limited");
        let mut outlines = Outlines::default();
        for digit in 0..10 {
            let text = TextStyle::bold(size, [0; 3]).anchored(Anchor::Middle).of(digit.to_string());
            let at = [(digit as f32 + 0.5) * width as f32, height as f32 - 1.0 - size / 50.0];
            draw(&mut strip, &Mark::Text { text, at }, Transform::identity(), &mut outlines);
        }
        Self { width, height, coverage: strip.pixels().iter().map(|pixel| pixel.alpha()).collect() }
    }

    /// How much of each pixel in one row of a digit is inked.
    pub fn coverage(&self, digit: u8, row: usize) -> &[u8] {
        &self.coverage[(row * 10 + usize::from(digit)) * self.width..][..self.width]
    }
}
