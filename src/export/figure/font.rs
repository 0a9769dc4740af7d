//! Inter, in two weights: which glyphs a text takes, how wide they are and their outlines. Lengths
//! are in ems.

use std::ops::Range;
use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{Location, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// The window uses the same font. Its licence lies beside the file.
pub static FILE: &[u8] = include_bytes!("../../../assets/fonts/InterVariable.ttf");
pub const UNITS_PER_EM: f32 = 2048.0;
/// The height of capitals and digits.
pub const CAP_HEIGHT: f32 = 1490.0 / UNITS_PER_EM;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    /// On the font's `wght` axis.
    pub fn value(self) -> f32 {
        match self {
            Self::Regular => 400.0,
            Self::Bold => 600.0,
        }
    }
}

struct Face {
    font: FontRef<'static>,
    location: Location,
    characters: Charmap<'static>,
    advances: Vec<f32>,
}

impl Face {
    fn of(weight: Weight) -> &'static Self {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| Weight::ALL.map(Face::load));
        &FACES[weight as usize]
    }

    fn load(weight: Weight) -> Self {
        let font = FontRef::new(FILE).expect("the font is built in");
        let location = font.axes().location([("wght", weight.value())]);
        let metrics = font.glyph_metrics(Size::unscaled(), &location);
        let advance = |id| metrics.advance_width(GlyphId::new(id)).unwrap_or(0.0) / UNITS_PER_EM;
        let advances = (0..metrics.glyph_count()).map(advance).collect();
        Self { characters: font.charmap(), font, location, advances }
    }
}

pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    /// Its character in the text.
    pub bytes: Range<usize>,
}

pub fn can_spell(text: &str) -> bool {
    text.chars().all(|character| Face::of(Weight::Regular).characters.map(character).is_some())
}

/// A character that the font lacks gets the font's placeholder, and the room of an ideograph.
pub fn glyphs(text: &str, weight: Weight) -> impl Iterator<Item = Glyph> {
    let face = Face::of(weight);
    text.char_indices().map(|(start, character)| {
        let id = face.characters.map(character);
        let advance = id.map_or(1.0, |id| face.advances[id.to_u32() as usize]);
        Glyph {
            id: id.unwrap_or(GlyphId::NOTDEF).to_u32(),
            advance,
            bytes: start..start + character.len_utf8(),
        }
    })
}

pub fn width(text: &str, weight: Weight) -> f32 {
    glyphs(text, weight).map(|glyph| glyph.advance).sum()
}

/// The width of the widest digit.
pub fn digit_width(weight: Weight) -> f32 {
    glyphs("0123456789", weight).map(|glyph| glyph.advance).fold(0.0, f32::max)
}

/// `text`, or as much of it as fits with an ellipsis.
pub fn shortened(text: &str, weight: Weight, room: f32) -> String {
    // A text that was sized to fit exactly must survive rounding.
    if width(text, weight) <= room * 1.001 {
        return text.to_owned();
    }
    let mut left = room - width("…", weight);
    let overflowing = glyphs(text, weight).find(|glyph| {
        left -= glyph.advance;
        left < 0.0
    });
    format!("{}…", &text[..overflowing.map_or(text.len(), |glyph| glyph.bytes.start)])
}

/// In the font's units, with `y` growing upwards.
pub fn trace(id: u32, weight: Weight, pen: &mut impl OutlinePen) -> Option<()> {
    let face = Face::of(weight);
    let outline = face.font.outline_glyphs().get(GlyphId::new(id))?;
    outline.draw(DrawSettings::unhinted(Size::unscaled(), &face.location), pen).ok().map(drop)
}
