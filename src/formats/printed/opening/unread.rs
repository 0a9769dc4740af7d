//! Holds a reading against the rest of its text. What it leaves unread must not look like a board.

use std::rc::Rc;

use super::candidate::Candidate;
use super::fault::Fault;
use super::sizes::names_columns;
use crate::formats::lines::{fields, is_blank};
use crate::formats::printed::surroundings::{
    has_words, is_grid_like, is_punctuation, is_rule, numbers_in, resembles_row,
};
use crate::formats::printed::{Cutting, Line, Page, Reading, Symbol, normalised};
use crate::support::text::quoted;
use crate::words::msg;

/// How far from a rule its twin, on the other side of a title, is looked for.
const BANNER_LINES: usize = 12;
/// The size, the turns and a fence may be longer than a small board.
const SPARE_BYTES: usize = 24;

/// Returns the first line outside the board that may be part of it, or else a size that it lacks.
pub fn first_fault(page: &mut Page, candidate: &Candidate) -> Option<Fault> {
    let reading = &candidate.reading;
    let lines = reading.lines();
    let taken = lines.clone().filter_map(|index| page.line(index)).map(|line| line.text.len());
    let most_unread = taken.sum::<usize>() + SPARE_BYTES;
    let mut unread = 0;
    for index in (0..lines.start).chain(lines.end..) {
        let Some(line) = page.line(index) else { break };
        // What is not words or a rule may be rows in another layout, and must be the lesser part.
        if !has_words(&line.text) && !is_rule(&line.text) && !names_columns(&line.text, reading) {
            unread += line.text.trim().len();
        }
        if unread > most_unread || !is_aside(page, index, &line, candidate) {
            return Some(explain(page, index, line, reading));
        }
    }
    let lacks_its_size = reading.layout.heading.is_none()
        && (candidate.numbers.len() > 1 || reading.start.offset > 0);
    let problem = msg!("finding-other-size", size = candidate.size.to_string());
    lacks_its_size.then_some(Fault { line: page.line(lines.end - 1)?, problem })
}

/// Whether the line has only punctuation, as a Markdown fence and the end of a list have.
pub fn says_nothing(line: &Line) -> bool {
    line.is_blank()
        || line.text.starts_with("```")
        || !line.has_colours()
            && line.text.chars().all(is_punctuation)
            && !line.text.trim().is_empty()
}

/// Whether a line outside the board is surely no part of it.
fn is_aside(page: &mut Page, index: usize, line: &Line, candidate: &Candidate) -> bool {
    let reading = &candidate.reading;
    let Reading { layout, rows, .. } = reading;
    let text = &line.text;
    let is_above = index < reading.start.line;
    if says_nothing(line) || is_above && names_columns(text, reading) {
        return true;
    } else if is_rule(text) {
        return is_only_a_rule(page, index, line, reading);
    }
    // A few digits above other text are more likely its size than a board.
    let is_a_scrap = rows.len() == 1 || candidate.may_be_size;
    if is_a_scrap && !is_above && layout.heading.is_none() && layout.left.is_empty() {
        return false;
    } else if let Some(numbers) = numbers_in(text) {
        return are_only_numbers(page, index, line, &numbers, candidate);
    }
    !may_be_row(text, reading)
}

/// Whether a line of text has so much of a row that it may be one, with something else in it.
fn may_be_row(text: &str, Reading { layout, width, .. }: &Reading) -> bool {
    let inside = layout.inside(text).map_or(text, |(_, inside)| inside);
    let cells: Vec<&str> =
        layout.cutting.cut(inside).into_iter().flatten().take(width + 1).collect();
    let mut marks = layout.known().map(Symbol::core).filter(|core| !core.is_empty());
    if !has_words(text) && !text.contains(" = ") {
        let is_painted = text.trim().is_empty();
        return is_painted
            || cells.len() == *width
            || is_grid_like(text)
            || marks.any(|mark| text.contains(mark));
    }
    let words: Vec<&str> = text.split_whitespace().take(100).collect();
    let is_banner =
        matches!(words[..], [first, _, .., last] if first == last && is_rule(&first.repeat(2)));
    let is_labelled = layout.labels.is_some() && (1..text.len()).contains(&inside.len());
    let is_in_sheet = matches!(layout.cutting, Cutting::Fields(_))
        && marks.any(|mark| cells.iter().any(|cell| cell.trim() == mark));
    let fills_a_row = cells.len() == *width && (is_labelled || is_in_sheet);
    !is_banner && (fills_a_row || is_grid_like(text) || resembles_row(inside, layout, *width))
}

/// Whether a line across is no row of one state that is too short, too long or out of place.
fn is_only_a_rule(page: &mut Page, index: usize, line: &Line, reading: &Reading) -> bool {
    // A rule differs from the rows by a mark that only one of them has.
    let row =
        page.line(reading.start.line).map(|row| row.text.trim().to_owned()).unwrap_or_default();
    let is_cell = |c: char| reading.layout.draws_with(c) || c == ' ' && reading.layout.has_blank();
    let rule = line.text.trim();
    if rule.contains(|c| !is_cell(c) && !row.contains(c))
        || row.contains(|c| !is_cell(c) && !rule.contains(c))
    {
        return true;
    }
    let lines = reading.lines();
    let near = index.saturating_sub(BANNER_LINES)..index + BANNER_LINES;
    let others = near.chain([lines.start.wrapping_sub(1), lines.end]);
    let has_twin = others
        .filter(|other| !lines.contains(other) && other.abs_diff(index) > 1 && *other < usize::MAX)
        .any(|other| page.line(other).is_some_and(|other| other.text.trim() == line.text.trim()));
    let title = index.checked_sub(1).and_then(|above| page.line(above));
    let underlines = title.is_some_and(|title| {
        has_words(&title.text) && title.text.chars().count() == line.text.chars().count()
    });
    let is_far_longer =
        rule.chars().count() > row.chars().count() + 2 && !reading.layout.is_stripped;
    has_twin || underlines || is_far_longer
}

/// Whether a line of numbers is no row of digits that is spoiled or cut short.
fn are_only_numbers(
    page: &mut Page,
    index: usize,
    line: &Line,
    numbers: &[&str],
    candidate: &Candidate,
) -> bool {
    let Reading { layout, width, rows, start } = &candidate.reading;
    let digits: usize = numbers.iter().map(|number| number.len()).sum();
    let is_a_whole_row = layout.cells_in(line) == Some(*width);
    // Where the board shows only one state, indented digits may be the other, among blanks.
    if !layout.has_both_symbols() && index > start.line && line.text.starts_with(' ') {
        return false;
    }
    if !layout.draws_with('0') && !layout.draws_with('1')
        || layout.heading.is_some() && (index < start.line || !is_a_whole_row)
    {
        return true;
    }
    let cells = if layout.cutting.is_separated() { numbers.len() } else { digits };
    if layout.cells_in(line).is_none() {
        return cells != *width || line.text.contains('.');
    }
    let follows_a_row = index == candidate.reading.lines().end
        && page.line(index - 1).is_some_and(|row| !is_blank(&row.text));
    2 * cells <= *width
        && fields(&line.text).count() == 1
        && !layout.has_blank()
        && (!follows_a_row || rows.len() == *width)
}

/// Says how the `line` differs from the rows that were read.
fn explain(page: &mut Page, index: usize, line: Rc<Line>, reading: &Reading) -> Fault {
    let Reading { layout, width, .. } = reading;
    let lines = reading.lines();
    let found = quoted(line.text.trim());
    let gap = if index < lines.start { index + 1 } else { lines.end };
    let gap = page
        .line(gap)
        .filter(|between| gap != index && !lines.contains(&gap) && between.is_blank());
    let cells = layout.inside(&line.text).and_then(|(_, inside)| layout.cutting.cut(inside));
    let stray =
        cells.into_iter().flatten().map(|cell| layout.cutting.symbol_in(cell)).find(|&cell| {
            layout.known().all(|symbol| normalised(&symbol.text) != normalised(cell))
        });
    let problem = match (layout.cells_in(&line), stray, &layout.symbols) {
        (Some(cells), ..) if cells != *width => msg!("row-of-other-width", cells, width = *width),
        (Some(_), ..) if let Some(line) = gap => {
            return Fault { line, problem: msg!("finding-empty-line") };
        }
        (Some(_), ..) if index >= lines.end => msg!("finding-more-rows", found),
        (_, Some(stray), [Some(one), Some(other)]) if !has_words(&line.text) => {
            msg!(
                "finding-stray",
                found = quoted(stray),
                one = one.message(),
                other = other.message()
            )
        }
        _ => msg!("finding-spoiled-row", found),
    };
    Fault { line, problem }
}
