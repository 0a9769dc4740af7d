//! Reads rows strictly as a layout says.

use std::ops::Range;
use std::rc::Rc;

use super::layout::{Layout, RowLabels};
use super::page::{CLOSING, OPENING, Page};
use super::row::Row;
use super::surroundings::{BARS, is_rule, row_starts};
use super::terminal::Line;
use crate::geometry::{Size, size};

/// A place on a page: the index of a line, and a byte in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub offset: usize,
}

impl Place {
    pub fn line(line: usize) -> Self {
        Self { line, offset: 0 }
    }
}

/// The rows that follow one another from some place, with any ring.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The layout, with the symbols that these rows have added to it.
    pub layout: Layout,
    pub start: Place,
    /// There is at least one row.
    pub rows: Vec<Row>,
    pub width: usize,
}

/// What is known of a board's size, without its ring.
#[derive(Clone, Copy, Debug)]
pub enum Extent {
    Exactly(Size),
    /// The first row sets the width, and the rows may be up to so many.
    UpTo(usize),
}

impl Reading {
    /// Returns the size of the board, without its ring.
    pub fn size(&self) -> Size {
        let ring = 2 * self.layout.ring_cells();
        size(self.width.saturating_sub(ring) as u64, self.rows.len().saturating_sub(ring) as u64)
    }

    /// Returns the size with any ring.
    pub fn drawn_size(&self) -> Size {
        size(self.width as u64, self.rows.len() as u64)
    }

    /// Returns the indexes of the lines that it takes.
    pub fn lines(&self) -> Range<usize> {
        self.start.line..self.rows[self.rows.len() - 1].line + 1
    }

    /// Whether the cell is the second symbol. The ring counts in `x` and `y`.
    pub fn cell(&self, x: usize, y: usize) -> bool {
        self.rows[y].cells.get(x) == Some(&true)
    }

    /// Swaps the meanings of the two symbols.
    pub fn invert(&mut self) {
        self.layout.symbols.reverse();
        for row in &mut self.rows {
            row.cells.resize(self.width, false);
            for cell in &mut row.cells {
                *cell = !*cell;
            }
        }
    }
}

/// Reads as many rows from `start` as fit `layout` and `extent`. They may be too few, which the
/// caller sees from the reading's size. A symbol that the layout lacks is learned.
pub fn parse(page: &mut Page, start: Place, layout: &Layout, extent: Extent) -> Option<Reading> {
    let ring = 2 * layout.ring_cells();
    let (mut width, most_rows) = match extent {
        Extent::Exactly(size) => (Some(size.width as usize + ring), size.height as usize + ring),
        Extent::UpTo(rows) => (None, rows),
    };
    let first = page.line(start.line)?;
    let first_text = first.text.get(start.offset..)?;
    let mut folded = layout.row_separator.map(|separator| rows_on_line(first_text, separator));
    let step = if folded.is_some() { 0 } else { 1 + usize::from(layout.is_spaced) };
    let top = top_of_border(page, start, layout);
    let mut layout = layout.clone();
    let mut rows: Vec<Row> = Vec::new();
    while rows.len() < most_rows || folded.is_some() {
        let index = start.line + rows.len() * step;
        let Some(line) = page.line(index) else { break };
        let text = match &mut folded {
            Some(pieces) => pieces.next(),
            None => Some(if rows.is_empty() { first_text } else { &line.text }),
        };
        let Some(text) = text else { break };
        // The bottom of a border looks like a row of live cells between its sides.
        let is_bottom = top.as_ref().is_some_and(|top| top.text == text)
            && matches!(extent, Extent::UpTo(_))
            && !page.line(index + 1).is_some_and(|next| next.text.trim().starts_with(&layout.left));
        if is_bottom
            || step == 2 && !rows.is_empty() && !is_parting(page, index - 1, &layout, width)
        {
            break;
        }
        let known = (!layout.has_both_symbols()).then(|| layout.symbols.clone());
        match layout
            .read_row(&line, text, width)
            .filter(|row| counts_on(layout.labels, rows.last(), row))
        {
            Some(row) => {
                width = if layout.is_stripped { width } else { Some(row.cells.len()) };
                rows.push(Row { line: index, ..row });
            }
            // A line of rows is read whole or not at all.
            None if folded.is_some() => return None,
            None => {
                layout.symbols = known.unwrap_or(layout.symbols);
                break;
            }
        }
    }
    // An empty last row may have lost its line break, and so its whole line.
    let end = start.line + rows.len();
    let may_lack_a_row =
        layout.is_stripped && layout.labels.is_none() && rows.len() + 1 == most_rows;
    if may_lack_a_row
        && page.line(end).is_none()
        && rows.iter().any(|row| row.cells.contains(&true))
    {
        rows.push(Row { line: end - 1, ..Row::default() });
    }
    let widest = rows.iter().map(|row| row.cells.len()).max()?;
    let reading = Reading { layout, start, rows, width: width.unwrap_or(widest) };
    let has_bottom = page.line(reading.lines().end).is_some_and(|line| is_rule(&line.text));
    // Without a top and a bottom, sides that are drawn with a symbol are cells beside the board.
    let is_bordered = top.is_some() && has_bottom;
    (reading.width > 0 && (is_bordered || !reading.layout.has_symbol_for_side())).then_some(reading)
}

/// Whether the label of `row` follows that of the `previous` row. Counting up begins at 0 or 1.
fn counts_on(labels: Option<RowLabels>, previous: Option<&Row>, row: &Row) -> bool {
    match (labels, previous) {
        (None, _) | (Some(RowLabels::Down), None) => true,
        (Some(RowLabels::Down), Some(previous)) => previous.label.checked_sub(1) == Some(row.label),
        (Some(_), None) => row.label < 2,
        (Some(_), Some(previous)) => row.label.checked_sub(1) == Some(previous.label),
    }
}

/// Returns the rule above rows that have sides. It may follow a prompt.
fn top_of_border(page: &mut Page, start: Place, layout: &Layout) -> Option<Rc<Line>> {
    if layout.left.is_empty() {
        return None;
    }
    let top = page.line(start.line.checked_sub(1)?)?;
    row_starts(&top.text).any(|at| is_rule(&top.text[at..])).then_some(top)
}

/// Lists the rows that stand on one line, inside its brackets if it has any.
fn rows_on_line(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let inner = text.split_once(OPENING).and_then(|(_, rest)| rest.rsplit_once(CLOSING));
    inner.map_or(text, |(inner, _)| inner).split(separator).filter(|row| !row.trim().is_empty())
}

/// Whether the line at `index` only parts two rows, and is not a row itself.
fn is_parting(page: &mut Page, index: usize, layout: &Layout, width: Option<usize>) -> bool {
    let Some(line) = page.line(index) else { return false };
    let is_row = |cells| layout.is_stripped || Some(cells) == width;
    let is_solid = is_rule(&line.text) && !line.text.trim().contains("  ");
    // In a ruled table of dashes, only the bars tell the rows from the rules.
    let is_inside_out = line.text.contains(BARS)
        && page.line(index - 1).is_some_and(|row| is_rule(&row.text) && !row.text.contains(BARS));
    line.text.is_empty()
        || is_solid && !is_inside_out && !layout.cells_in(&line).is_some_and(is_row)
}
