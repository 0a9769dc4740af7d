//! The readings that cut the best one's lines into another board, and what decides among them.

use super::candidate::Candidate;
use super::search::Search;
use crate::formats::printed::surroundings::{BARS, is_rule};
use crate::formats::printed::{Cutting, Layout, Page, Reading, Symbol, SymbolBias};
use crate::formats::{Format, ReadOptions};

/// With fewer cells than this to show it, a pattern may fit coarser cells by chance.
const DETAIL_BEYOND_CHANCE: usize = 12;
/// Fewer wide cells than this are taken for a block or a blinker of narrow ones.
const LEAST_DOUBLED_CELLS: usize = 3;

/// How a rival differs from the best reading.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rivalry {
    /// The outer ring of live cells is a border.
    Border,
    /// The first column of blanks is the indentation of a table.
    Indent,
    /// A cell is several characters wide, or the rows are double-spaced.
    Coarser,
}

/// Returns the one reading that stands, or else those that the user must choose from, and why.
pub fn settle(
    search: &mut Search,
    best: Candidate,
    options: &ReadOptions,
) -> (Vec<Candidate>, Option<Rivalry>) {
    let mut shapes = vec![best];
    for rivalry in [Rivalry::Border, Rivalry::Indent, Rivalry::Coarser] {
        for index in 0..search.candidates.len() {
            let rival = &search.candidates[index];
            let is_new = |shape: &Candidate| {
                let is_other_grain = shapes.len() == 1
                    || grain(&shape.reading.layout) != grain(&rival.reading.layout);
                is_other_grain && shape.board(Some(true)).ok() != rival.board(Some(true)).ok()
            };
            // Only a rival inside a border leaves other lines unread than the best does.
            if rivalry.is_between(&shapes[0], rival, options)
                && shapes.iter().all(is_new)
                && (rivalry != Rivalry::Border || search.is_sound(index))
            {
                shapes.push(search.candidates[index].clone());
            }
        }
        let sized = shapes.iter().position(|shape| Some(shape.size) == options.size);
        match sized.or_else(|| rivalry.decide(&mut search.page, &shapes, options)) {
            Some(index) => shapes = vec![shapes.swap_remove(index)],
            None => return (shapes, Some(rivalry)),
        }
    }
    (shapes, None)
}

impl Rivalry {
    fn is_between(self, best: &Candidate, rival: &Candidate, options: &ReadOptions) -> bool {
        let layout = &best.reading.layout;
        let other = &rival.reading.layout;
        // A size above the board settles the matter, unless both have that size.
        if layout.heading.is_some() && rival.size != best.size || rival.size.width < 2 {
            return false;
        }
        let has_same_lines = rival.reading.lines() == best.reading.lines();
        match self {
            Self::Border => {
                let is_inside = rival.size.height > 1 && rival.reading.start > best.reading.start;
                let mut marks = layout.known().filter(|symbol| symbol.bias() > SymbolBias::Hollow);
                let is_side =
                    |mark: &Symbol| !mark.text.is_empty() && other.left.starts_with(mark.core());
                is_inside && other.left == other.right && marks.any(is_side)
            }
            Self::Indent => {
                let is_table =
                    matches!(layout.cutting, Cutting::Fields(bar) if BARS.contains(&bar));
                let is_indented = layout.left.is_empty() && other.left.starts_with(BARS);
                has_same_lines && is_table && is_indented && other.cutting == layout.cutting
            }
            Self::Coarser => {
                let is_alike = has_same_lines && other.is_framed_like(layout);
                is_alike
                    && layout.has_both_symbols()
                    && is_coarser(&best.reading, &rival.reading, options)
            }
        }
    }

    /// Returns the index of the one among `shapes` that the text or a flag speaks for.
    fn decide(self, page: &mut Page, shapes: &[Candidate], options: &ReadOptions) -> Option<usize> {
        let layouts = || shapes.iter().map(|shape| &shape.reading.layout);
        let (coarsest, _) = layouts().enumerate().max_by_key(|(_, layout)| grain(layout))?;
        match self {
            _ if shapes.len() == 1 => Some(0),
            Self::Border => options.from.map(|from| usize::from(from == Format::Framed)),
            Self::Indent => is_rule(&page.line(shapes[0].reading.lines().end)?.text).then_some(1),
            Self::Coarser if detail(&shapes[coarsest].reading) >= DETAIL_BEYOND_CHANCE => {
                Some(coarsest)
            }
            Self::Coarser if layouts().any(|layout| layout.is_spaced) => None,
            Self::Coarser => layouts().position(|layout| Some(spelled(layout)) == options.alive),
        }
    }
}

/// Whether the `rival` has wider cells than the `best` reading, or takes its empty rows for
/// spacing.
fn is_coarser(best: &Reading, rival: &Reading, options: &ReadOptions) -> bool {
    let layout = &best.layout;
    let other = &rival.layout;
    let is_spaced = other.is_spaced && !layout.is_spaced;
    if is_spaced && !best.rows.iter().skip(1).step_by(2).all(|row| row.cells.is_empty()) {
        return false;
    }
    // A block or a blinker is no single wide cell, and nor is any pattern that is made of squares.
    let is_paired =
        best.rows.chunks(2).all(|pair| matches!(pair, [one, two] if one.cells == two.cells));
    let is_doubled = other.known().any(|symbol| symbol.text.len() > 1 && symbol.text.is_ascii());
    let is_named = options.alive == Some(spelled(other));
    let is_pattern = is_doubled && !is_named && (is_paired || detail(rival) < LEAST_DOUBLED_CELLS);
    let is_wider = pitch(layout) > 0 && cell_width(other) > cell_width(layout) && !is_pattern;
    is_wider || is_spaced && other.cutting == layout.cutting
}

/// Returns how many characters make a cell, where nothing separates the cells.
fn pitch(layout: &Layout) -> usize {
    match layout.cutting {
        Cutting::Marks(pitch) | Cutting::Columns { pitch, .. } => pitch,
        Cutting::Words | Cutting::Fields(_) => 0,
    }
}

/// Orders cells by width. At one pitch, a cell holds fewer wide marks if each counts twice.
fn cell_width(layout: &Layout) -> (usize, bool) {
    (pitch(layout), !matches!(layout.cutting, Cutting::Columns { by_width: true, .. }))
}

fn grain(layout: &Layout) -> (bool, (usize, bool)) {
    (layout.is_spaced, cell_width(layout))
}

/// Counts the cells with the rarer symbol, or the visible one, in rows unlike the row above.
fn detail(Reading { layout, rows, .. }: &Reading) -> usize {
    let is_new = |&y: &usize| y == 0 || rows[y].cells != rows[y - 1].cells;
    let cells = || (0..rows.len()).filter(is_new).flat_map(|y| &rows[y].cells);
    let visible = [false, true].into_iter().filter(|&state| !layout.is_blank(state));
    visible.map(|state| cells().filter(|&&cell| cell == state).count()).min().unwrap_or(0)
}

/// Returns a visible cell as `--alive` spells it, with the spaces that pad it.
pub fn spelled(layout: &Layout) -> String {
    let symbol = layout.known().max_by_key(|symbol| (symbol.bias(), !symbol.is_blank()));
    format!("{:1$}", symbol.map_or("", |symbol| &symbol.text), pitch(layout))
}
