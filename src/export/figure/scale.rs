//! The scale of a figure whose cells show life or change as a colour.

use super::colours::PaperColours;
use super::drawing::{Drawing, PageRect, Point, StyledText, TextStyle};
use crate::render::{Look, Palette, Rgb};
use crate::words::Language;

pub const SCALE_HEIGHT: f32 = 22.0;
const TEXT_SIZE: f32 = 12.0;
const RAMP_WIDTH: f32 = 130.0;
const RAMP_HEIGHT: f32 = 12.0;
const GAP: f32 = 6.0;

/// A ramp of colours between the labels of its ends, after its title.
pub struct ColourScale {
    /// The title with the first label, and the last label.
    labels: [StyledText; 2],
    ramp: Vec<Rgb>,
}

impl ColourScale {
    /// Lays the scale out within `width`.
    pub fn new(
        look: Look,
        palette: Palette,
        paper: PaperColours,
        language: Language,
        width: f32,
    ) -> Self {
        let (title, [low, high]) = look.scale_in_words();
        let style = TextStyle::regular(TEXT_SIZE, paper.ink);
        let room = width - RAMP_WIDTH - 2.0 * GAP - style.width(&high);
        let first = style.fit(&format!("{}:  {low}", language.sentence(title)), room, 6.0);
        Self { labels: [first, style.apply(high)], ramp: look.ramp(palette) }
    }

    /// Draws the scale with its top left corner at the given point.
    pub fn draw(&self, drawing: &mut Drawing, [left, top]: Point) {
        let [first, last] = self.labels.clone();
        let start = (left + first.width() + GAP).round();
        drawing.text(first, [left, top + TEXT_SIZE]);
        // Each step reaches to the end under the later ones, so that no seam shows.
        for (step, &colour) in self.ramp.iter().enumerate() {
            let offset = RAMP_WIDTH * step as f32 / self.ramp.len() as f32;
            let rest = PageRect::new([start + offset, top + 2.0], RAMP_WIDTH - offset, RAMP_HEIGHT);
            drawing.boxes(vec![rest], 0.0, colour);
        }
        drawing.text(last, [start + RAMP_WIDTH + GAP, top + TEXT_SIZE]);
    }
}
