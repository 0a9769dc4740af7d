//! Writes drawings as the pages of a PDF, which embeds the glyphs that it uses.

use std::io::{self, Write};

use krilla::Document;
use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Rect, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use strum::VariantArray;

use super::drawing::{Drawing, Primitive, StyledText, strokes};
use super::font::{self, Typeface};
use crate::geometry::hexagon_corners;
use crate::render::Rgb;
use crate::support::threads;
use crate::words::Language;

const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

/// A PDF that is being put together in memory.
pub struct Pdf {
    document: Document,
    /// The font of each [`Typeface`].
    fonts: Vec<Font>,
}

impl Pdf {
    /// Starts a PDF without pages.
    pub fn new(title: &str, language: Language) -> Self {
        let mut document = Document::new();
        let about = Metadata::new().title(title.into()).language(language.code().into());
        document.set_metadata(about.creator("Vivarium".into()));
        let load = |typeface: &Typeface| {
            let axes = [(Tag::new(b"wght"), typeface.weight())];
            Font::new_variable(typeface.file().into(), 0, &axes).expect("the font is built in")
        };
        Self { document, fonts: Typeface::VARIANTS.iter().map(load).collect() }
    }

    /// Adds a drawing as the next page. The paper itself is left unpainted.
    pub fn add_page(&mut self, drawing: &Drawing) {
        threads::give_way();
        let [width, height] = [drawing.width, drawing.height].map(|side| side * POINTS_PER_PIXEL);
        let settings = PageSettings::from_wh(width, height);
        let mut page = self.document.start_page_with(settings.unwrap_or_default());
        let mut surface = page.surface();
        surface.push_transform(&Transform::from_scale(POINTS_PER_PIXEL, POINTS_PER_PIXEL));
        for primitive in &drawing.primitives {
            draw(&mut surface, primitive, &self.fonts);
        }
        surface.pop();
    }

    /// Writes the whole file.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(&self.document.finish().map_err(io::Error::other)?)
    }
}

/// Converts a colour. A grey is given as a grey, so that a printer uses only black ink for it.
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

/// Returns a stroke with round joins, or `None` if it would have no width.
fn stroke(width: f32, colour: Rgb) -> Option<Stroke> {
    let round = Stroke { line_join: LineJoin::Round, ..Stroke::default() };
    if width > 0.0 { Some(Stroke { paint: paint(colour), width, ..round }) } else { None }
}

fn draw(surface: &mut Surface, primitive: &Primitive, fonts: &[Font]) {
    let mut path = PathBuilder::new();
    match primitive {
        Primitive::Boxes { rects, radius, colour } => {
            surface.set_fill(fill(*colour));
            // The stroke's joins round the corners.
            surface.set_stroke(stroke(2.0 * radius, *colour));
            for core in rects.iter().map(|rect| rect.inset(*radius)) {
                if let Some(core) = Rect::from_xywh(core.x, core.y, core.width, core.height) {
                    path.push_rect(core);
                }
            }
        }
        Primitive::Hexagons { middles, width, colour } => {
            surface.set_fill(fill(*colour));
            surface.set_stroke(None);
            for [[x, y], others @ ..] in
                middles.iter().map(|&middle| hexagon_corners(middle, *width))
            {
                path.move_to(x, y);
                for [x, y] in others {
                    path.line_to(x, y);
                }
                path.close();
            }
        }
        Primitive::Lines { segments, width, colour } => {
            surface.set_fill(None);
            surface.set_stroke(stroke(*width, *colour));
            for (start, [x, y]) in strokes(segments) {
                if let Some([x, y]) = start {
                    path.move_to(x, y);
                }
                path.line_to(x, y);
            }
        }
        Primitive::Text { text, at } => draw_text(surface, text, *at, fonts),
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}

fn draw_text(surface: &mut Surface, text: &StyledText, [x, y]: [f32; 2], fonts: &[Font]) {
    let StyledText { words, style } = text;
    surface.set_fill(fill(style.colour));
    surface.set_stroke(None);
    let glyphs = font::glyphs(words, style.typeface).map(|glyph| {
        KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, 0.0, 0.0, 0.0, glyph.bytes, None)
    });
    let mut glyphs: Vec<_> = glyphs.collect();
    let font = fonts[style.typeface as usize].clone();
    let start = Point::from_xy(text.left(x), y);
    if style.typeface == Typeface::Monospace {
        // Readers guess spaces from the gaps between words, which spoils columns. A line that is
        // one cluster is copied as it was written. For readers that ignore clusters, the font first
        // learns each glyph's own character, from a drawing that is thrown away.
        let mut unused = surface.stream_builder();
        unused.surface().draw_glyphs(start, &glyphs, font.clone(), words, style.size, false);
        for glyph in &mut glyphs {
            glyph.text_range = 0..words.len();
        }
    }
    surface.draw_glyphs(start, &glyphs, font, words, style.size, false);
}
