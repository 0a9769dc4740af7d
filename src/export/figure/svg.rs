//! A drawing as SVG, with its text as text.

use std::fmt;
use std::io::{self, Write};

use super::drawing::{Anchor, Drawing, Frame, Mark, Point, Segment, TextStyle, strokes};
use crate::geometry::hexagon;
use crate::render::Rgb;
use crate::words::Language;

/// Text is measured in Inter. The others are no wider, so it fits where Inter is not installed.
const FONTS: &str = "Inter, 'Inter Variable', Helvetica, Arial, 'Liberation Sans', sans-serif";

pub fn write(
    out: &mut dyn Write,
    drawing: &Drawing,
    title: &str,
    language: Language,
) -> io::Result<()> {
    let (width, height) = (Length(drawing.width), Length(drawing.height));
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    write!(out, r#"viewBox="0 0 {width} {height}" xml:lang="{}" "#, language.code())?;
    writeln!(out, r#"font-family="{FONTS}" stroke-linejoin="round">"#)?;
    writeln!(out, "<title>{}</title>", Escaped(title))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Colour(drawing.paper))?;
    let style_of =
        |mark: &Mark| if let Mark::Text { text, .. } = mark { Some(text.style) } else { None };
    for alike in drawing.marks.chunk_by(|one, other| style_of(one) == style_of(other)) {
        let style = style_of(&alike[0]);
        style.map_or(Ok(()), |style| open_group(out, style))?;
        alike.iter().try_for_each(|mark| write_mark(out, mark))?;
        style.map_or(Ok(()), |_| writeln!(out, "</g>"))?;
    }
    writeln!(out, "</svg>")
}

fn open_group(out: &mut dyn Write, style: TextStyle) -> io::Result<()> {
    let anchor = match style.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    write!(
        out,
        r#"<g font-size="{}" font-weight="{}" "#,
        Length(style.size),
        style.weight.value()
    )?;
    writeln!(out, r#"fill="{}" text-anchor="{anchor}">"#, Colour(style.colour))
}

fn write_mark(out: &mut dyn Write, mark: &Mark) -> io::Result<()> {
    match mark {
        Mark::Boxes { frames, radius, colour } => {
            write_boxes(out, frames, *radius, Colour(*colour))
        }
        Mark::Hexagons { middles, width, colour } => {
            write_hexagons(out, middles, *width, Colour(*colour))
        }
        Mark::Lines { segments, width, colour } => {
            write_lines(out, segments, *width, Colour(*colour))
        }
        Mark::Text { text, at: [x, y] } => {
            writeln!(
                out,
                r#"<text x="{}" y="{}">{}</text>"#,
                Length(*x),
                Length(*y),
                Escaped(&text.words)
            )
        }
    }
}

/// A stroke with round joins rounds the corners in a third of the bytes that arcs take.
fn write_boxes(
    out: &mut dyn Write,
    frames: &[Frame],
    radius: f32,
    colour: Colour,
) -> io::Result<()> {
    write!(out, r#"<path fill="{colour}" "#)?;
    if radius > 0.0 {
        write!(out, r#"stroke="{colour}" stroke-width="{}" "#, Length(2.0 * radius))?;
    }
    write!(out, r#"d=""#)?;
    for (index, frame) in frames.iter().enumerate() {
        let Frame { x, y, width, height } = frame.inset(radius);
        let [x, y, width, height] = [x, y, width, height].map(Length);
        write!(out, "{}M{x} {y}h{width}v{height}h-{width}z", line_break(index))?;
    }
    writeln!(out, r#""/>"#)
}

fn write_hexagons(
    out: &mut dyn Write,
    middles: &[Point],
    width: f32,
    colour: Colour,
) -> io::Result<()> {
    write!(out, r#"<path fill="{colour}" d=""#)?;
    for (index, &middle) in middles.iter().enumerate() {
        let corners = hexagon(middle, width).map(|[x, y]| format!("{} {}", Length(x), Length(y)));
        write!(out, "{}M{}z", line_break(index), corners.join(" "))?;
    }
    writeln!(out, r#""/>"#)
}

fn write_lines(
    out: &mut dyn Write,
    segments: &[Segment],
    width: f32,
    colour: Colour,
) -> io::Result<()> {
    write!(out, r#"<path fill="none" stroke="{colour}" stroke-width="{}" d=""#, Length(width))?;
    for (index, (start, [x, y])) in strokes(segments).enumerate() {
        write!(out, "{}", line_break(index))?;
        if let Some([x, y]) = start {
            write!(out, "M{} {}", Length(x), Length(y))?;
        }
        write!(out, "L{} {}", Length(x), Length(y))?;
    }
    writeln!(out, r#""/>"#)
}

/// Editors choke on very long lines.
fn line_break(index: usize) -> &'static str {
    if index % 64 == 63 { "\n" } else { "" }
}

struct Length(f32);

impl fmt::Display for Length {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        ((f64::from(self.0) * 100.0).round() / 100.0).fmt(out)
    }
}

struct Colour(Rgb);

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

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
