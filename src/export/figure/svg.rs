//! Writes a drawing as SVG, with its text as text.

use std::fmt;
use std::io::{self, Write};

use super::drawing::{Drawing, PageRect, Point, Primitive, Segment, TextStyle, strokes};
use crate::geometry::hexagon_corners;
use crate::render::Rgb;
use crate::words::Language;

/// Text is measured in Inter. The other fonts are no wider, so it fits without Inter too.
const FONTS: &str = "Inter, 'Inter Variable', Helvetica, Arial, 'Liberation Sans', sans-serif";

/// Writes a whole SVG file. Neighbouring texts of one style share a group.
pub fn write(
    out: &mut dyn Write,
    drawing: &Drawing,
    title: &str,
    language: Language,
) -> io::Result<()> {
    let width = SvgLength(drawing.width);
    let height = SvgLength(drawing.height);
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    write!(out, r#"viewBox="0 0 {width} {height}" xml:lang="{}" "#, language.code())?;
    writeln!(out, r#"font-family="{FONTS}" stroke-linejoin="round">"#)?;
    writeln!(out, "<title>{}</title>", Escaped(title))?;
    let paper = SvgColour(drawing.paper);
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{paper}"/>"#)?;
    for alike in drawing.primitives.chunk_by(|one, other| text_style(one) == text_style(other)) {
        let style = text_style(&alike[0]);
        if let Some(style) = style {
            open_group(out, style)?;
        }
        alike.iter().try_for_each(|primitive| write_primitive(out, primitive))?;
        if style.is_some() {
            writeln!(out, "</g>")?;
        }
    }
    writeln!(out, "</svg>")
}

fn text_style(primitive: &Primitive) -> Option<TextStyle> {
    if let Primitive::Text { text, .. } = primitive { Some(text.style) } else { None }
}

fn open_group(out: &mut dyn Write, style: TextStyle) -> io::Result<()> {
    let size = SvgLength(style.size);
    let anchor: &str = style.anchor.into();
    write!(out, r#"<g font-size="{size}" font-weight="{}" "#, style.typeface.weight())?;
    writeln!(out, r#"fill="{}" text-anchor="{anchor}">"#, SvgColour(style.colour))
}

/// Writes a primitive as SVG. A text is written without its style, which must come from the group
/// around it.
fn write_primitive(out: &mut dyn Write, primitive: &Primitive) -> io::Result<()> {
    match primitive {
        Primitive::Boxes { rects, radius, colour } => write_boxes(out, rects, *radius, *colour),
        Primitive::Hexagons { middles, width, colour } => {
            write_hexagons(out, middles, *width, *colour)
        }
        Primitive::Lines { segments, width, colour } => write_lines(out, segments, *width, *colour),
        Primitive::Text { text, at } => {
            let [x, y] = at.map(SvgLength);
            writeln!(out, r#"<text x="{x}" y="{y}">{}</text>"#, Escaped(&text.words))
        }
    }
}

/// Writes boxes as one path. A stroke with round joins rounds their corners in a third of the bytes
/// that arcs take.
fn write_boxes(out: &mut dyn Write, rects: &[PageRect], radius: f32, rgb: Rgb) -> io::Result<()> {
    let colour = SvgColour(rgb);
    write!(out, r#"<path fill="{colour}" "#)?;
    if radius > 0.0 {
        write!(out, r#"stroke="{colour}" stroke-width="{}" "#, SvgLength(2.0 * radius))?;
    }
    write!(out, r#"d=""#)?;
    for (index, rect) in rects.iter().enumerate() {
        let PageRect { x, y, width, height } = rect.inset(radius);
        let [x, y, width, height] = [x, y, width, height].map(SvgLength);
        write!(out, "{}M{x} {y}h{width}v{height}h-{width}z", line_break(index))?;
    }
    writeln!(out, r#""/>"#)
}

fn write_hexagons(out: &mut dyn Write, middles: &[Point], width: f32, rgb: Rgb) -> io::Result<()> {
    write!(out, r#"<path fill="{}" d=""#, SvgColour(rgb))?;
    for (index, &middle) in middles.iter().enumerate() {
        let corners = hexagon_corners(middle, width).map(|corner| corner.map(SvgLength));
        let corners = corners.map(|[x, y]| format!("{x} {y}"));
        write!(out, "{}M{}z", line_break(index), corners.join(" "))?;
    }
    writeln!(out, r#""/>"#)
}

fn write_lines(out: &mut dyn Write, segments: &[Segment], width: f32, rgb: Rgb) -> io::Result<()> {
    let colour = SvgColour(rgb);
    write!(out, r#"<path fill="none" stroke="{colour}" stroke-width="{}" d=""#, SvgLength(width))?;
    for (index, (start, [x, y])) in strokes(segments).enumerate() {
        write!(out, "{}", line_break(index))?;
        if let Some([x, y]) = start {
            write!(out, "M{} {}", SvgLength(x), SvgLength(y))?;
        }
        write!(out, "L{} {}", SvgLength(x), SvgLength(y))?;
    }
    writeln!(out, r#""/>"#)
}

/// Returns a line break before every 64th shape of a path, since editors choke on very long lines.
fn line_break(index: usize) -> &'static str {
    if index % 64 == 63 { "\n" } else { "" }
}

/// A length that is displayed with at most two decimals.
struct SvgLength(f32);

impl fmt::Display for SvgLength {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        ((f64::from(self.0) * 100.0).round() / 100.0).fmt(out)
    }
}

/// A colour that is displayed as `#rrggbb`.
struct SvgColour(Rgb);

impl fmt::Display for SvgColour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A text that is displayed safely inside XML.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '&' => out.write_str("&amp;"),
            // XML has no way to spell these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.fmt(out),
            _ => character.fmt(out),
        })
    }
}
