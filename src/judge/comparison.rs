//! The right output beside the program's, both cut to the part around their first difference.

use crate::check::Difference;
use crate::formats::CASE_END;
use crate::formats::decode_text;
use crate::support::text::excerpt;
use crate::world::ModelKind;

/// How many lines are shown above the difference. A whole board of the practical fits in them.
const LINES_ABOVE: usize = 26;
const MAX_LINES: usize = 60;
const MAX_LINE_CHARS: usize = 200;
const ELLIPSIS: &str = "…";

/// Extracts of the right output and the program's, whose marked lines stand level.
#[derive(Debug)]
pub struct Comparison {
    pub expected: Extract,
    pub found: Extract,
}

/// Some lines of a text, safe to print.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Extract {
    /// An extra first line: an ellipsis if lines were left out, or an empty line that keeps this
    /// extract level with the extract beside it.
    top_line: Option<&'static str>,
    lines: Vec<String>,
    /// The index in `lines` of the first line that differs.
    marked: Option<usize>,
    /// Whether the text goes on after `lines`.
    is_cut: bool,
}

impl Extract {
    /// Takes the lines around the `marked` line, with up to `lines_above` above it. `marked` counts
    /// from 0, and may lie beyond the end of `text`.
    fn around(text: &str, marked: Option<usize>, lines_above: usize) -> Self {
        let start = marked.unwrap_or(0).saturating_sub(lines_above);
        let mut rest = text.lines().skip(start);
        let mut lines: Vec<String> = rest.by_ref().take(MAX_LINES).map(printable).collect();
        let marked = marked.map(|marked| marked - start);
        if let Some(marked) = marked.filter(|&marked| marked >= lines.len()) {
            lines.resize(marked + 1, String::new());
        }
        let top_line = (start > 0).then_some(ELLIPSIS);
        Self { top_line, lines, marked, is_cut: rest.next().is_some() }
    }

    /// Takes the first lines of `text`, and marks none.
    pub fn of(text: &str) -> Self {
        Self::around(text, None, 0)
    }

    /// Returns the length of the longest line, in characters.
    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0)
    }

    /// Lists the lines to show, each with whether it is the marked line. An ellipsis stands for
    /// what is left out at either end.
    pub fn shown(&self) -> impl Iterator<Item = (&str, bool)> {
        let top = self.top_line.map(|line| (line, false));
        let numbered = self.lines.iter().enumerate();
        let lines = numbered.map(|(index, line)| (line.as_str(), Some(index) == self.marked));
        let bottom = self.is_cut.then_some((ELLIPSIS, false));
        top.into_iter().chain(lines).chain(bottom)
    }
}

/// Removes colour codes from `line`, and cuts it to a length that can be shown.
fn printable(line: &str) -> String {
    excerpt(&anstream::adapter::strip_str(line).to_string(), MAX_LINE_CHARS)
}

impl Comparison {
    /// Cuts both outputs around `difference`, or takes their first lines if there is none.
    pub fn of(expected: &str, found: &[u8], difference: Option<&Difference>) -> Self {
        let found = decode_text(found);
        let Some(difference) = difference else {
            return Self { expected: Extract::of(expected), found: Extract::of(&found) };
        };
        let found_line = (difference.line as usize).saturating_sub(1);
        let expected_line = match difference.board.kind() {
            // A program may print Life as it likes, so its lines are not the right output's.
            ModelKind::Life => line_in_life_output(expected, difference),
            ModelKind::Ecosystem => Some(found_line),
        };
        let lines_above = LINES_ABOVE.min(found_line).min(expected_line.unwrap_or(usize::MAX));
        let mut expected = Extract::around(expected, expected_line, lines_above);
        let mut found = Extract::around(&found, Some(found_line), lines_above);
        if expected.top_line.is_some() || found.top_line.is_some() {
            expected.top_line.get_or_insert("");
            found.top_line.get_or_insert("");
        }
        Self { expected, found }
    }
}

/// Finds the line of `difference` in the right output of Life, by the heading of its turn. Bare
/// output has no headings, and gives `None`.
fn line_in_life_output(expected: &str, difference: &Difference) -> Option<usize> {
    let heading = format!("Turn {}", difference.turn);
    let lines: Vec<&str> = expected.lines().collect();
    let case_ends =
        (1..lines.len()).filter(|&index| lines[index] == CASE_END && lines[index - 1].is_empty());
    let case_start = std::iter::once(0).chain(case_ends).nth(difference.case - 1)?;
    let at_heading = case_start + lines[case_start..].iter().position(|line| *line == heading)?;
    let Some(cell) = difference.cells.first() else { return Some(at_heading) };
    // The rows have a header above them, a dead ring around them, or neither.
    let printed = lines[at_heading + 1..].iter().take_while(|line| !line.is_empty()).count();
    let above = printed.checked_sub(difference.board.content_bounds().bottom as usize)?.div_ceil(2);
    Some(at_heading + 1 + above + cell.at.y as usize)
}
