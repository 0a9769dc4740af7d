//! Drawings as the pages of a PDF, which embeds the glyphs that it uses.

use std::io::{self, Write};

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};

use super::drawing::{Drawing, Mark, strokes};
use super::font::{self, Weight};
use crate::geometry::hexagon;
use crate::render::Rgb;
use crate::words::Language;

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

pub struct Pdf {
    document: Document,
    fonts: [Font; 2],
}

impl Pdf {
    pub fn new(title: &str, language: Language) -> Self {
        let mut document = Document::new();
        let about = Metadata::new()
            .title(title.into())
            .language(language.code().into())
            .creator("Vivarium".into());
        document.set_metadata(about);
        let load = |weight: Weight| {
            let axes = [(Tag::new(b"wght"), weight.value())];
            Font::new_variable(font::FILE.into(), 0, &axes).expect("the font is built in")
        };
        Self { document, fonts: Weight::ALL.map(load) }
    }

    /// The paper itself is left unpainted.
    pub fn add_page(&mut self, drawing: &Drawing) {
        let settings = PageSettings::from_wh(
            drawing.width * POINTS_PER_PIXEL,
            drawing.height * POINTS_PER_PIXEL,
        );
        let mut page = self.document.start_page_with(settings.unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_PIXEL, POINTS_PER_PIXEL));
        drawing.marks.iter().for_each(|mark| draw(&mut surface, mark, &self.fonts));
        surface.pop();
    }

    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.document.finish().map_err(io::Error::other)?)
    }
}

/// Greys are given as greys, so that a printer uses only black for them.
fn paint([red, green, blue]: Rgb) -> Paint {
    if red == green && green == blue {
        luma::Color::new(red).into()
    } else {
        rgb::Color::new(red, green, blue).into()
    }
}

fn fill(colour: Rgb) -> Option<Fill> {
    Some(Fill { paint: paint(colour), ..Fill::default() })
}

fn stroke(width: f32, colour: Rgb) -> Option<Stroke> {
    (width > 0.0).then(|| Stroke {
        paint: paint(colour),
        width,
        line_join: LineJoin::Round,
        ..Stroke::default()
    })
}

fn draw(surface: &mut Surface, mark: &Mark, fonts: &[Font; 2]) {
    let mut path = PathBuilder::new();
    match mark {
        Mark::Boxes { frames, radius, colour } => {
            surface.set_fill(fill(*colour));
            // The stroke's joins round the corners.
            surface.set_stroke(stroke(2.0 * radius, *colour));
            let cores = frames.iter().map(|frame| frame.inset(*radius));
            let cores =
                cores.filter_map(|core| Rect::from_xywh(core.x, core.y, core.width, core.height));
            cores.for_each(|core| path.push_rect(core));
        }
        Mark::Hexagons { middles, width, colour } => {
            surface.set_fill(fill(*colour));
            surface.set_stroke(None);
            for [[x, y], others @ ..] in middles.iter().map(|&middle| hexagon(middle, *width)) {
                path.move_to(x, y);
                others.into_iter().for_each(|[x, y]| path.line_to(x, y));
                path.close();
            }
        }
        Mark::Lines { segments, width, colour } => {
            surface.set_fill(None);
            surface.set_stroke(stroke(*width, *colour));
            for (start, [x, y]) in strokes(segments) {
                start.inspect(|&[x, y]| path.move_to(x, y));
                path.line_to(x, y);
            }
        }
        Mark::Text { text, at: [x, y] } => {
            surface.set_fill(fill(text.style.colour));
            surface.set_stroke(None);
            let glyphs: Vec<_> = font::glyphs(&text.words, text.style.weight)
                .map(|glyph| {
                    KrillaGlyph::new(
                        GlyphId::new(glyph.id),
                        glyph.advance,
                        0.0,
                        0.0,
                        0.0,
                        glyph.bytes,
                        None,
                    )
                })
                .collect();
            let font = fonts[text.style.weight as usize].clone();
            surface.draw_glyphs(
                Point::from_xy(text.left(*x), *y),
                &glyphs,
                font,
                &text.words,
                text.style.size,
                false,
            );
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}
