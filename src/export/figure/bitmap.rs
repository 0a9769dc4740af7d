//! Paints a drawing as pixels, for PNG, GIF and previews.

use std::io::Write;
use std::ops::Range;

use rustc_hash::FxHashMap;
use skrifa::outline::OutlinePen;
use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::drawing::{Anchor, Drawing, PageRect, Primitive, TextStyle, strokes};
use super::font::{self, CAP_HEIGHT, Typeface, UNITS_PER_EM};
use crate::error::Result;
use crate::export::encode::{self, LineSink};
use crate::geometry::{Size, hexagon_corners, size};
use crate::render::Rgb;
use crate::support::progress::Progress;

/// How many pixels are painted at a time, so that a long page needs little memory.
const BAND_PIXELS: u64 = 1 << 22;

/// Opaque pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

impl Image {
    /// Collects the lines that `scan` gives to its sink.
    pub(in crate::export) fn from_lines(scan: impl FnOnce(LineSink) -> Result<()>) -> Result<Self> {
        let mut image = Self { width: 0, height: 0, rgba: Vec::new() };
        scan(&mut |line| {
            image.width = line.len();
            image.height += 1;
            image.rgba.extend(line.iter().flat_map(|&[red, green, blue]| [red, green, blue, 255]));
            Ok(())
        })?;
        Ok(image)
    }
}

/// Returns the size of a drawing at `zoom` pixels to one unit.
pub fn size_in_pixels(width: f32, height: f32, zoom: f32) -> Size {
    let side = |length: f32| ((length * zoom).round() as u64).max(1);
    size(side(width), side(height))
}

/// Writes a drawing as a PNG, at `zoom` pixels to one unit.
pub fn write_png(
    out: &mut dyn Write,
    drawing: &Drawing,
    zoom: f32,
    progress: &Progress,
) -> Result<()> {
    let pixels = size_in_pixels(drawing.width, drawing.height, zoom);
    encode::write_png(out, pixels, None, progress, |sink| scan(drawing, zoom, sink))
}

/// Gives `emit` each line of pixels, from the top, at `zoom` pixels to one unit.
pub fn scan(drawing: &Drawing, zoom: f32, emit: LineSink) -> Result<()> {
    let Size { width, height } = size_in_pixels(drawing.width, drawing.height, zoom);
    let band_rows = (BAND_PIXELS / width).max(1);
    let spans: Vec<_> = drawing.primitives.iter().map(vertical_span).collect();
    let mut glyph_cache = GlyphCache::default();
    for top in (0..height).step_by(band_rows as usize) {
        let rows = band_rows.min(height - top);
        let mut band =
            Pixmap::new(width as u32, rows as u32).expect("the limits keep a band small");
        let [red, green, blue] = drawing.paper;
        band.fill(Color::from_rgba8(red, green, blue, 255));
        let transform = Transform::from_scale(zoom, zoom).post_translate(0.0, -(top as f32));
        for (primitive, span) in drawing.primitives.iter().zip(&spans) {
            if span.end * zoom >= top as f32 && span.start * zoom <= (top + rows) as f32 {
                draw(&mut band, primitive, transform, &mut glyph_cache);
            }
        }
        for line in band.data().as_chunks::<4>().0.chunks(width as usize) {
            let line = line.iter().map(|&[red, green, blue, _]| [red, green, blue]);
            emit(&line.collect::<Vec<_>>())?;
        }
    }
    Ok(())
}

/// Returns a range of `y` that holds the whole primitive.
fn vertical_span(primitive: &Primitive) -> Range<f32> {
    let nothing = f32::INFINITY..f32::NEG_INFINITY;
    let join = |all: Range<f32>, one: Range<f32>| all.start.min(one.start)..all.end.max(one.end);
    match primitive {
        Primitive::Boxes { rects, .. } => {
            rects.iter().map(|rect| rect.y..rect.bottom()).fold(nothing, join)
        }
        Primitive::Hexagons { middles, width, .. } => {
            middles.iter().map(|[_, y]| y - width..y + width).fold(nothing, join)
        }
        Primitive::Lines { segments, width, .. } => {
            segments.iter().flatten().map(|[_, y]| y - width..y + width).fold(nothing, join)
        }
        Primitive::Text { text, at: [_, y] } => y - 1.5 * text.style.size..y + text.style.size,
    }
}

fn fill(band: &mut Pixmap, path: Option<&Path>, [red, green, blue]: Rgb, transform: Transform) {
    let Some(path) = path else { return };
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    band.fill_path(path, &paint, FillRule::Winding, transform, None);
}

fn draw(
    band: &mut Pixmap,
    primitive: &Primitive,
    transform: Transform,
    glyph_cache: &mut GlyphCache,
) {
    let mut path = PathBuilder::new();
    match primitive {
        Primitive::Boxes { rects, radius, colour } => {
            for &rect in rects {
                trace_box(&mut path, rect, *radius);
            }
            fill(band, path.finish().as_ref(), *colour, transform);
        }
        Primitive::Hexagons { middles, width, colour } => {
            for [[x, y], others @ ..] in
                middles.iter().map(|&middle| hexagon_corners(middle, *width))
            {
                path.move_to(x, y);
                for [x, y] in others {
                    path.line_to(x, y);
                }
                path.close();
            }
            fill(band, path.finish().as_ref(), *colour, transform);
        }
        Primitive::Lines { segments, width, colour } => {
            for (start, [x, y]) in strokes(segments) {
                if let Some([x, y]) = start {
                    path.move_to(x, y);
                }
                path.line_to(x, y);
            }
            // Filling the stroke's outline keeps a line of one pixel sharp, which the hairline
            // painter does not.
            let stroke = Stroke { width: *width, line_join: LineJoin::Round, ..Stroke::default() };
            let outline = path.finish().and_then(|path| path.stroke(&stroke, transform.sx));
            fill(band, outline.as_ref(), *colour, transform);
        }
        Primitive::Text { text, at: [x, y] } => {
            let TextStyle { size, typeface, colour, .. } = text.style;
            let scale = size / UNITS_PER_EM;
            let baseline = (y * transform.sy).round() / transform.sy;
            let mut left = text.left(*x);
            for glyph in font::glyphs(&text.words, typeface) {
                let transform = transform.pre_translate(left, baseline).pre_scale(scale, -scale);
                fill(band, glyph_cache.get(glyph.id, typeface), colour, transform);
                left += glyph.advance * size;
            }
        }
    }
}

/// Adds the outline of a box with rounded corners to `path`.
fn trace_box(path: &mut PathBuilder, rect: PageRect, radius: f32) {
    let [left, top, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()];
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

/// The outline of each glyph that has been drawn so far. A space has no outline.
#[derive(Default)]
struct GlyphCache(FxHashMap<(u32, Typeface), Option<Path>>);

impl GlyphCache {
    /// Returns a glyph's outline, which is traced on first use, or `None` if the glyph has none.
    fn get(&mut self, id: u32, typeface: Typeface) -> Option<&Path> {
        let trace = || {
            let mut pen = PathPen(PathBuilder::new());
            font::trace(id, typeface, &mut pen)?;
            pen.0.finish()
        };
        self.0.entry((id, typeface)).or_insert_with(trace).as_ref()
    }
}

/// Lets the font trace an outline into a path.
struct PathPen(PathBuilder);

impl OutlinePen for PathPen {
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
pub struct DigitBitmaps {
    /// The width of one digit, in pixels.
    pub width: usize,
    pub height: usize,
    /// How much of each pixel is inked, with the digits side by side, row by row.
    coverage: Vec<u8>,
}

impl DigitBitmaps {
    /// Paints the digits `width` pixels wide.
    pub fn new(width: usize) -> Self {
        let size = width as f32 / font::digit_width(Typeface::Bold);
        let height = (size * CAP_HEIGHT * 1.05).ceil() as usize + 2;
        let mut strip =
            Pixmap::new(10 * width as u32, height as u32).expect("a cell's size is limited");
        let mut glyph_cache = GlyphCache::default();
        let style = TextStyle::bold(size, [0; 3]).anchored(Anchor::Middle);
        for digit in 0..10 {
            let text = style.apply(digit.to_string());
            let at = [(digit as f32 + 0.5) * width as f32, height as f32 - 1.0 - size / 50.0];
            let digit = Primitive::Text { text, at };
            draw(&mut strip, &digit, Transform::identity(), &mut glyph_cache);
        }
        Self { width, height, coverage: strip.pixels().iter().map(|pixel| pixel.alpha()).collect() }
    }

    /// Returns how much of each pixel in one row of a digit is inked.
    pub fn coverage(&self, digit: u8, row: usize) -> &[u8] {
        &self.coverage[(row * 10 + usize::from(digit)) * self.width..][..self.width]
    }
}
