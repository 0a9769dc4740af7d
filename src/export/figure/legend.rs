//! Names beside their swatches, in as many lines as they take.

use super::colours::{HATCH_INK, Paper, SpeciesStyle};
use super::drawing::{Drawing, Frame, Point, Text, TextStyle};
use crate::words::{Language, msg};

const LINE: f32 = 22.0;
const SWATCH: f32 = 15.0;
const INDENT: f32 = SWATCH + 6.0;
const GAP: f32 = 18.0;
const MOST_LINES: usize = 10;

#[derive(Default)]
pub struct Legend {
    /// Each with its place, from the legend's corner.
    entries: Vec<(Option<SpeciesStyle>, Text, Point)>,
}

impl Legend {
    pub fn new(
        names: &[(&String, SpeciesStyle)],
        width: f32,
        paper: Paper,
        language: Language,
    ) -> Self {
        let mut entries = Vec::new();
        let (mut x, mut line) = (0.0, 0);
        for (index, &(name, coat)) in names.iter().enumerate() {
            let text = TextStyle::regular(12.0, paper.ink).fit(name, width - INDENT, 7.0);
            if x > 0.0 && x + INDENT + text.width() > width {
                (x, line) = (0.0, line + 1);
            }
            let at = [x, line as f32 * LINE];
            if line == MOST_LINES {
                let others = language.say(msg!("figure-legend-more", count = names.len() - index));
                entries.push((None, TextStyle::regular(12.0, paper.soft_ink).of(others), at));
                break;
            }
            x += (INDENT + text.width() + GAP).round();
            entries.push((Some(coat), text, at));
        }
        Self { entries }
    }

    pub fn height(&self) -> f32 {
        self.entries.last().map_or(0.0, |(_, _, [_, y])| y + LINE)
    }

    pub fn draw(&self, drawing: &mut Drawing, [left, top]: Point) {
        for (coat, text, [x, y]) in &self.entries {
            let swatch = Frame::new([left + x, top + y], SWATCH, SWATCH);
            coat.inspect(|&coat| draw_swatch(drawing, swatch, coat));
            drawing.text(
                text.clone(),
                [swatch.x + if coat.is_some() { INDENT } else { 0.0 }, swatch.y + 12.0],
            );
        }
    }
}

/// The tint inside a rim of the full colour.
fn draw_swatch(drawing: &mut Drawing, swatch: Frame, coat: SpeciesStyle) {
    let inside = swatch.inset(1.0);
    drawing.boxes(vec![swatch], 3.0, coat.colour);
    drawing.boxes(vec![inside], 2.0, coat.tint);
    drawing.lines(
        coat.hatch.iter().flat_map(|slant| slant.lines(inside, 3.5)).collect(),
        0.7,
        HATCH_INK,
    );
}
