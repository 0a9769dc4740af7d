//! The display list that every back end draws. Lengths are in pixels at 96 to the inch, and `y`
//! grows downwards.

use super::font::{self, Weight};
use crate::error::{Error, Result};
use crate::render::Rgb;
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// Boxes or segments in one mark. XML readers refuse an attribute of many megabytes.
const LONGEST_PATH: usize = 1 << 14;

pub type Point = [f32; 2];
pub type Segment = [Point; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Frame {
    pub fn new([x, y]: Point, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new([self.x + by, self.y + by], self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    pub size: f32,
    pub weight: Weight,
    pub colour: Rgb,
    pub anchor: Anchor,
}

impl TextStyle {
    pub fn regular(size: f32, colour: Rgb) -> Self {
        Self { size, weight: Weight::Regular, colour, anchor: Anchor::Start }
    }

    pub fn bold(size: f32, colour: Rgb) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size, colour) }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        font::width(text, self.weight) * self.size
    }

    /// Shrinks `text` as far as the size `least` to make it fit, and only then shortens it.
    pub fn fit(self, text: &str, room: f32, least: f32) -> Text {
        let size = (self.size * room / self.width(text)).min(self.size).max(least.min(self.size));
        Text {
            words: font::shortened(text, self.weight, room / size),
            style: Self { size, ..self },
        }
    }

    pub fn of(self, words: String) -> Text {
        Text { words, style: self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    pub style: TextStyle,
}

impl Text {
    pub fn width(&self) -> f32 {
        self.style.width(&self.words)
    }

    /// Where the first letter stands, if the anchor is at `x`.
    pub fn left(&self, x: f32) -> f32 {
        match self.style.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - self.width() / 2.0,
            Anchor::End => x - self.width(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    /// Every frame is more than twice `radius` across.
    Boxes {
        frames: Vec<Frame>,
        radius: f32,
        colour: Rgb,
    },
    Hexagons {
        middles: Vec<Point>,
        width: f32,
        colour: Rgb,
    },
    /// A segment that starts where the one before ends is joined to it.
    Lines {
        segments: Vec<Segment>,
        width: f32,
        colour: Rgb,
    },
    /// `at` is on the baseline.
    Text {
        text: Text,
        at: Point,
    },
}

#[derive(Clone, Debug)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub paper: Rgb,
    /// From back to front.
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn new(width: f32, height: f32, paper: Rgb) -> Self {
        Self { width, height, paper, marks: Vec::new() }
    }

    pub fn boxes(&mut self, frames: Vec<Frame>, radius: f32, colour: Rgb) {
        self.marks.extend(frames.chunks(LONGEST_PATH).map(|part| Mark::Boxes {
            frames: part.to_vec(),
            radius,
            colour,
        }));
    }

    pub fn hexagons(&mut self, middles: Vec<Point>, width: f32, colour: Rgb) {
        self.marks.extend(middles.chunks(LONGEST_PATH).map(|part| Mark::Hexagons {
            middles: part.to_vec(),
            width,
            colour,
        }));
    }

    pub fn lines(&mut self, segments: Vec<Segment>, width: f32, colour: Rgb) {
        let parts = segments.chunks(LONGEST_PATH);
        self.marks.extend(parts.map(|part| Mark::Lines { segments: part.to_vec(), width, colour }));
    }

    pub fn text(&mut self, text: Text, at: Point) {
        self.marks.push(Mark::Text { text, at });
    }

    /// Says which text has letters that the font lacks, which would all be the same box.
    pub fn lacking_letters(&self) -> Option<Message> {
        self.marks.iter().find_map(|mark| match mark {
            Mark::Text { text, .. } if !font::can_spell(&text.words) => {
                Some(msg!("figure-lacks-letters", text = quoted(&text.words)))
            }
            _ => None,
        })
    }

    /// Refuses such letters. Only SVG leaves them to its viewer's fonts.
    pub fn in_our_font(self) -> Result<Self> {
        self.lacking_letters().map_or(Ok(self), |refusal| Err(Error::Invalid(refusal)))
    }
}

/// Each segment's end, with its start if the pen must be lifted to get there.
pub fn strokes(segments: &[Segment]) -> impl Iterator<Item = (Option<Point>, Point)> {
    let mut pen = None;
    segments.iter().map(move |&[from, to]| ((pen.replace(to) != Some(from)).then_some(from), to))
}
