//! The display list that every back end draws. Lengths are in pixels at 96 to the inch, and `y`
//! grows downwards.

use super::font::{self, Typeface};
use crate::error::{Error, Result};
use crate::render::Rgb;
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// The most shapes in one primitive. XML readers refuse an attribute of many megabytes.
const MAX_PATH_SHAPES: usize = 1 << 14;

/// The `x` and `y` of a place on a drawing.
pub type Point = [f32; 2];
/// The two ends of a straight line.
pub type Segment = [Point; 2];

/// A rectangle on a drawing, from its top left corner. A `Rect`, in contrast, counts cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageRect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl PageRect {
    pub fn new([x, y]: Point, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// Moves every side inwards.
    pub fn inset(self, by: f32) -> Self {
        Self::new([self.x + by, self.y + by], self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

/// The part of a text that stands at the text's point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// How a text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The length of one em.
    pub size: f32,
    pub typeface: Typeface,
    pub colour: Rgb,
    pub anchor: Anchor,
}

impl TextStyle {
    pub fn regular(size: f32, colour: Rgb) -> Self {
        Self { size, typeface: Typeface::Regular, colour, anchor: Anchor::Start }
    }

    pub fn bold(size: f32, colour: Rgb) -> Self {
        Self { typeface: Typeface::Bold, ..Self::regular(size, colour) }
    }

    pub fn monospace(size: f32, colour: Rgb) -> Self {
        Self { typeface: Typeface::Monospace, ..Self::regular(size, colour) }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Returns the width of `text` in this style.
    pub fn width(self, text: &str) -> f32 {
        font::width(text, self.typeface) * self.size
    }

    /// Sets `text` within `width`. It shrinks as far as `min_size`, and only then is shortened.
    pub fn fit(self, text: &str, width: f32, min_size: f32) -> StyledText {
        let fitting = self.size * width / self.width(text);
        let size = fitting.min(self.size).max(min_size.min(self.size));
        Self { size, ..self }.apply(font::shortened(text, self.typeface, width / size))
    }

    /// Sets `words` in this style, however wide they are.
    pub fn apply(self, words: String) -> StyledText {
        StyledText { words, style: self }
    }
}

/// One line of text with its style.
#[derive(Clone, Debug, PartialEq)]
pub struct StyledText {
    pub words: String,
    pub style: TextStyle,
}

impl StyledText {
    pub fn width(&self) -> f32 {
        self.style.width(&self.words)
    }

    /// Whether the font has every letter of the text.
    pub fn is_spelled(&self) -> bool {
        font::can_spell(&self.words, self.style.typeface)
    }

    /// Returns where the first letter stands, if the anchor is at `x`.
    pub fn left(&self, x: f32) -> f32 {
        match self.style.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - self.width() / 2.0,
            Anchor::End => x - self.width(),
        }
    }
}

/// One entry of the display list.
#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    /// Filled rectangles with rounded corners. Every rectangle is more than twice `radius` across.
    Boxes { rects: Vec<PageRect>, radius: f32, colour: Rgb },
    /// Filled hexagons that stand on a corner.
    Hexagons { middles: Vec<Point>, width: f32, colour: Rgb },
    /// Straight lines. A segment that starts where the previous segment ends is joined to it.
    Lines { segments: Vec<Segment>, width: f32, colour: Rgb },
    /// A text whose anchor is at `at`, on the baseline.
    Text { text: StyledText, at: Point },
}

/// A page, as a list of what to draw.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// The colour of the background.
    pub paper: Rgb,
    /// What to draw, from back to front.
    pub primitives: Vec<Primitive>,
}

impl Drawing {
    pub fn new(width: f32, height: f32, paper: Rgb) -> Self {
        Self { width, height, paper, primitives: Vec::new() }
    }

    /// Adds [`Primitive::Boxes`].
    pub fn boxes(&mut self, rects: Vec<PageRect>, radius: f32, colour: Rgb) {
        for part in rects.chunks(MAX_PATH_SHAPES) {
            self.primitives.push(Primitive::Boxes { rects: part.to_vec(), radius, colour });
        }
    }

    /// Adds [`Primitive::Hexagons`].
    pub fn hexagons(&mut self, middles: Vec<Point>, width: f32, colour: Rgb) {
        for part in middles.chunks(MAX_PATH_SHAPES) {
            self.primitives.push(Primitive::Hexagons { middles: part.to_vec(), width, colour });
        }
    }

    /// Adds [`Primitive::Lines`].
    pub fn lines(&mut self, segments: Vec<Segment>, width: f32, colour: Rgb) {
        for part in segments.chunks(MAX_PATH_SHAPES) {
            self.primitives.push(Primitive::Lines { segments: part.to_vec(), width, colour });
        }
    }

    /// Adds a line through `points`.
    pub fn polyline(&mut self, points: &[Point], width: f32, colour: Rgb) {
        self.lines(points.array_windows().copied().collect(), width, colour);
    }

    /// Adds a [`Primitive::Text`].
    pub fn text(&mut self, text: StyledText, at: Point) {
        self.primitives.push(Primitive::Text { text, at });
    }

    /// Names the first text with letters that the font lacks, which would all be the same box.
    pub fn missing_letters(&self) -> Option<Message> {
        self.primitives.iter().find_map(|primitive| match primitive {
            Primitive::Text { text, .. } if !text.is_spelled() => {
                Some(msg!("figure-lacks-letters", text = quoted(&text.words)))
            }
            _ => None,
        })
    }

    /// Refuses letters that the font lacks. Only SVG can leave those to its viewer's fonts.
    pub fn check_letters(&self) -> Result<()> {
        self.missing_letters().map_or(Ok(()), |refusal| Err(Error::Invalid(refusal)))
    }
}

/// Returns each segment's end, with its start if the pen must be lifted to get there.
pub fn strokes(segments: &[Segment]) -> impl Iterator<Item = (Option<Point>, Point)> {
    let mut pen = None;
    segments.iter().map(move |&[from, to]| {
        let start = if pen == Some(from) { None } else { Some(from) };
        pen = Some(to);
        (start, to)
    })
}
