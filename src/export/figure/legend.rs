//! A legend: names beside their swatches, in as many lines as they take.

use super::colours::{HATCH_INK, PaperColours, SpeciesStyle};
use super::drawing::{Drawing, PageRect, Point, StyledText, TextStyle};
use crate::words::{Language, msg};

const LINE_HEIGHT: f32 = 22.0;
const TEXT_SIZE: f32 = 12.0;
const SWATCH_SIDE: f32 = 15.0;
/// The distance from a swatch's left edge to its name.
const INDENT: f32 = SWATCH_SIDE + 6.0;
/// The space between two entries of a line.
const GAP: f32 = 18.0;
const MAX_LINES: usize = 10;

/// A legend that is laid out.
pub struct Legend {
    /// Each entry's swatch, text and offset from the legend's corner. The last entry has no swatch
    /// if it counts the names that were left out.
    entries: Vec<(Option<SpeciesStyle>, StyledText, Point)>,
}

impl Legend {
    /// Breaks `names` into lines of at most `width`.
    pub fn new(
        names: &[(String, SpeciesStyle)],
        width: f32,
        paper: PaperColours,
        language: Language,
    ) -> Self {
        let mut entries = Vec::new();
        let mut x = 0.0;
        let mut line = 0;
        for (index, (name, style)) in names.iter().enumerate() {
            let text = TextStyle::regular(TEXT_SIZE, paper.ink).fit(name, width - INDENT, 7.0);
            if x > 0.0 && x + INDENT + text.width() > width {
                x = 0.0;
                line += 1;
            }
            let at = [x, line as f32 * LINE_HEIGHT];
            if line == MAX_LINES {
                let rest = language.say(msg!("figure-legend-more", count = names.len() - index));
                entries.push((None, TextStyle::regular(TEXT_SIZE, paper.soft_ink).apply(rest), at));
                break;
            }
            x += (INDENT + text.width() + GAP).round();
            entries.push((Some(*style), text, at));
        }
        Self { entries }
    }

    pub fn height(&self) -> f32 {
        self.entries.last().map_or(0.0, |(_, _, [_, y])| y + LINE_HEIGHT)
    }

    /// Draws the legend with its top left corner at the given point.
    pub fn draw(&self, drawing: &mut Drawing, [left, top]: Point) {
        for (style, text, [x, y]) in &self.entries {
            let swatch = PageRect::new([left + x, top + y], SWATCH_SIDE, SWATCH_SIDE);
            let mut text_left = swatch.x;
            if let Some(style) = style {
                draw_swatch(drawing, swatch, *style);
                text_left += INDENT;
            }
            drawing.text(text.clone(), [text_left, swatch.y + TEXT_SIZE]);
        }
    }
}

/// Draws the tint and the hatching inside a rim of the full colour.
fn draw_swatch(drawing: &mut Drawing, swatch: PageRect, style: SpeciesStyle) {
    let inside = swatch.inset(1.0);
    drawing.boxes(vec![swatch], 3.0, style.colour);
    drawing.boxes(vec![inside], 2.0, style.tint);
    drawing.lines(style.hatching(inside, 3.5).collect(), 0.7, HATCH_INK);
}
