//! The right output beside the program's, cut to the part that matters.

use super::exercise::Exercise;
use crate::check::Difference;
use crate::formats::CASE_END;
use crate::support::text::excerpt;

/// Lines shown before the place of the difference, and in all. A whole board of the practical fits
/// in the first.
const LINES_BEFORE: usize = 26;
const MOST_LINES: usize = 60;
const MOST_CHARACTERS: usize = 200;

#[derive(Debug)]
pub struct Comparison {
    pub expected: Extract,
    pub found: Extract,
}

/// Some lines of a text, safe to print.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Extract {
    /// Stands above the lines: an ellipsis, or an empty line that keeps them level with those
    /// beside them.
    lead: Option<&'static str>,
    lines: Vec<String>,
    /// The index in `lines` of the one where the outputs part.
    marked: Option<usize>,
    goes_on: bool,
}

impl Extract {
    /// `marked` counts from 0, and may lie behind the end. It is shown `before` lines from the top,
    /// if there are so many.
    fn around(text: &str, marked: Option<usize>, before: usize) -> Self {
        let start = marked.unwrap_or(0).saturating_sub(before);
        let mut rest = text.lines().skip(start);
        let shown =
            |line: &str| excerpt(&anstream::adapter::strip_str(line).to_string(), MOST_CHARACTERS);
        let mut lines: Vec<String> = rest.by_ref().take(MOST_LINES).map(shown).collect();
        let marked = marked.map(|marked| marked - start);
        lines.resize(lines.len().max(marked.map_or(0, |marked| marked + 1)), String::new());
        Self { lead: (start > 0).then_some("…"), lines, marked, goes_on: rest.next().is_some() }
    }

    pub fn of(text: &str) -> Self {
        Self::around(text, None, 0)
    }

    /// In characters.
    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| line.chars().count()).max().unwrap_or(0)
    }

    /// Its lines, with an ellipsis for what is left out at either end, and whether each is the
    /// marked one.
    pub fn shown(&self) -> impl Iterator<Item = (&str, bool)> {
        let lines = self
            .lines
            .iter()
            .enumerate()
            .map(|(index, line)| (line.as_str(), Some(index) == self.marked));
        let unmarked = |line: Option<&'static str>| line.map(|line| (line, false));
        unmarked(self.lead).into_iter().chain(lines).chain(unmarked(self.goes_on.then_some("…")))
    }
}

impl Comparison {
    pub fn of(
        expected: &str,
        found: &[u8],
        difference: Option<&Difference>,
        exercise: &Exercise,
    ) -> Self {
        let found = String::from_utf8_lossy(found);
        let in_found = difference.map(|difference| (difference.line as usize).saturating_sub(1));
        let in_expected = match difference {
            Some(difference) if !exercise.is_ecosystem() => line_in_life(expected, difference),
            _ => in_found,
        };
        // Both marked lines stand level.
        let before = in_found.into_iter().chain(in_expected).fold(LINES_BEFORE, usize::min);
        let mut expected = Extract::around(expected, in_expected, before);
        let mut found = Extract::around(&found, in_found, before);
        let spacer = expected.lead.or(found.lead).map(|_| "");
        expected.lead = expected.lead.or(spacer);
        found.lead = found.lead.or(spacer);
        Self { expected, found }
    }
}

/// A program may print Life as it likes, so its lines are not ours. Ours has a heading for each
/// turn, unless it is bare.
fn line_in_life(expected: &str, difference: &Difference) -> Option<usize> {
    let heading = format!("Turn {}", difference.turn);
    let lines: Vec<&str> = expected.lines().collect();
    let case_ends =
        (1..lines.len()).filter(|&index| lines[index] == CASE_END && lines[index - 1].is_empty());
    let case_start = [0].into_iter().chain(case_ends).nth(difference.case - 1)?;
    let at_heading = case_start + lines[case_start..].iter().position(|line| *line == heading)?;
    let Some(cell) = difference.cells.first() else { return Some(at_heading) };
    // Around the rows there is a header, a ring, or neither.
    let printed = lines[at_heading + 1..].iter().take_while(|line| !line.is_empty()).count();
    let above = printed.checked_sub(difference.board.extent().bottom as usize)?.div_ceil(2);
    Some(at_heading + 1 + above + cell.at.y as usize)
}
