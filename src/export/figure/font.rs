//! The fonts of figures and papers: which glyphs a text takes, how wide they are, and their
//! outlines. Lengths are in ems.

use std::ops::Range;
use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use strum::VariantArray;

/// The font file, which the window uses too. Its licence lies beside the file.
pub static FILE: &[u8] = include_bytes!("../../../assets/fonts/InterVariable.ttf");
/// The scale of the outlines.
pub const UNITS_PER_EM: f32 = 2048.0;
/// The height of capitals and digits.
pub const CAP_HEIGHT: f32 = 1490.0 / UNITS_PER_EM;

/// A font at one weight. Its number is its index in a list of fonts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Typeface {
    Regular,
    Bold,
    /// Letters of one width, for a program's input and output. Only a PDF embeds this font.
    Monospace,
}

impl Typeface {
    /// Returns the font file, which is Inter or Hack.
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular | Self::Bold => FILE,
            Self::Monospace => epaint_default_fonts::HACK_REGULAR,
        }
    }

    /// Returns the place on the font's `wght` axis, which is also the weight in CSS.
    pub fn weight(self) -> f32 {
        match self {
            Self::Regular | Self::Monospace => 400.0,
            Self::Bold => 600.0,
        }
    }
}

/// A typeface, ready to measure and trace.
struct FontFace {
    font: FontRef<'static>,
    location: Location,
    characters: Charmap<'static>,
    /// The width of each glyph, by its id.
    advances: Vec<f32>,
}

impl FontFace {
    fn of(typeface: Typeface) -> &'static Self {
        static FACES: LazyLock<Vec<FontFace>> =
            LazyLock::new(|| Typeface::VARIANTS.iter().copied().map(FontFace::load).collect());
        &FACES[typeface as usize]
    }

    fn load(typeface: Typeface) -> Self {
        let font = FontRef::new(typeface.file()).expect("the font is built in");
        let location = font.axes().location([("wght", typeface.weight())]);
        let metrics = font.glyph_metrics(Size::unscaled(), &location);
        let advance = |id| metrics.advance_width(GlyphId::new(id)).unwrap_or(0.0) / UNITS_PER_EM;
        let advances = (0..metrics.glyph_count()).map(advance).collect();
        Self { characters: font.charmap(), font, location, advances }
    }
}

/// The shape that stands for one character of a text.
pub struct Glyph {
    pub id: u32,
    /// The distance from this glyph to the next.
    pub advance: f32,
    /// Where the glyph's character lies in the text.
    pub bytes: Range<usize>,
}

/// Whether the font has every character of `text`.
pub fn can_spell(text: &str, typeface: Typeface) -> bool {
    text.chars().all(|character| FontFace::of(typeface).characters.map(character).is_some())
}

/// Returns the glyphs of `text`. A character that the font lacks gets the font's placeholder, and
/// the width of an ideograph.
pub fn glyphs(text: &str, typeface: Typeface) -> impl Iterator<Item = Glyph> {
    let face = FontFace::of(typeface);
    text.char_indices().map(|(start, character)| {
        let id = face.characters.map(character);
        let advance = id.map_or(1.0, |id| face.advances[id.to_u32() as usize]);
        let bytes = start..start + character.len_utf8();
        Glyph { id: id.unwrap_or(GlyphId::NOTDEF).to_u32(), advance, bytes }
    })
}

pub fn width(text: &str, typeface: Typeface) -> f32 {
    glyphs(text, typeface).map(|glyph| glyph.advance).sum()
}

/// Returns the width of the widest digit.
pub fn digit_width(typeface: Typeface) -> f32 {
    glyphs("0123456789", typeface).map(|glyph| glyph.advance).fold(0.0, f32::max)
}

/// Returns `text`, or as much of it as fits in `room` with an ellipsis.
pub fn shortened(text: &str, typeface: Typeface, room: f32) -> String {
    // A text that was sized to fit exactly must survive rounding.
    if width(text, typeface) <= room * 1.001 {
        return text.to_owned();
    }
    let mut room_left = room - width("…", typeface);
    for glyph in glyphs(text, typeface) {
        room_left -= glyph.advance;
        if room_left < 0.0 {
            return format!("{}…", &text[..glyph.bytes.start]);
        }
    }
    format!("{text}…")
}

/// Traces a glyph's outline in the font's units, with `y` growing upwards. Returns `None` if the
/// glyph has no outline that can be drawn.
pub fn trace(id: u32, typeface: Typeface, pen: &mut impl OutlinePen) -> Option<()> {
    let face = FontFace::of(typeface);
    let outline = face.font.outline_glyphs().get(GlyphId::new(id))?;
    let drawn = outline.draw(DrawSettings::unhinted(Size::unscaled(), &face.location), pen);
    drawn.map(drop).inspect_err(|error| log::warn!("cannot draw glyph {id}: {error}")).ok()
}
