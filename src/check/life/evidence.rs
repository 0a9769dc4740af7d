//! How sure it is that some lines are a board, and not a menu or a heading that reads as one.

use std::rc::Rc;

use super::target::Target;
use crate::formats::printed::surroundings::{column_labels, is_punctuation, is_rule, numbers_in};
use crate::formats::printed::{
    Clues, Cutting, Extent, Line, Page, Reading, Row, SHEET_SEPARATORS, Symbol, SymbolBias, infer,
};
use crate::geometry::Size;

/// On a smaller board, any word of a menu would pass for a row.
const LEAST_CELLS_FOR_WORDS: u128 = 3;
/// The marks of prompts and of lines across.
const ORNAMENTS: &str = ":>?=-_─━═.+|~";

/// What shows that a reading is a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Only empty lines, which any output has.
    #[default]
    Nothing,
    /// A number or a mark that ends a heading, as in `Turn: 1`.
    Scrap,
    /// One line such as text has too: a number, a rule, spaces, or a word of two letters.
    Weak,
    Plain,
}

impl Evidence {
    pub fn of(page: &mut Page, reading: &Reading) -> Self {
        let Reading { layout, rows, start, width } = reading;
        let is_inked = |row: &&Row| row.cells.iter().any(|&cell| !layout.is_blank(cell));
        let inked: Vec<&Row> = rows.iter().filter(is_inked).take(3).collect();
        let is_framed = !layout.left.is_empty() || layout.labels.is_some() && rows.len() > 1;
        let Some((row, line)) = inked.first().and_then(|row| Some((row, page.line(row.line)?)))
        else {
            return match (layout.is_stripped, rows.len()) {
                (true, _) if !is_framed => Self::Nothing,
                (_, 1) if start.offset > 0 => Self::Scrap,
                _ => Self::Weak,
            };
        };
        if layout.differs_by_colour() && !layout.is_stripped {
            return Self::Plain;
        } else if is_decoration(page, reading) {
            // The edges of a box read as rows between sides of `+`.
            return if layout.left.starts_with('+') { Self::Scrap } else { Self::Weak };
        }
        if is_ragged_column(reading) {
            return Self::Weak;
        }
        let is_numbered = layout.labels.is_some() && layout.is_stripped;
        let ends_words = row.line == start.line && (start.offset > 0 || is_numbered);
        let own_rows = inked.len() - usize::from(ends_words && !is_framed);
        let is_block = rows.len() > 1 && *width > 1 && start.offset == 0;
        if own_rows > 1 || (is_framed || is_block) && !layout.is_stripped {
            return Self::Plain;
        }
        let cells = line.text[row.span.clone()].trim();
        let names_columns = *width > 1 && column_labels(cells).is_some();
        let is_number = names_columns || numbers_in(cells).is_some();
        let is_ornament = is_rule(cells) || cells.chars().all(|c| ORNAMENTS.contains(c));
        let is_word = *width == 2 && cells.len() == 2 && cells.chars().all(char::is_alphabetic);
        match (ends_words, layout.is_stripped) {
            (true, true) => Self::Scrap,
            (true, false) | (false, true) if is_number || ends_words && *width < 3 => Self::Scrap,
            (false, false) if !is_number && !is_ornament && !is_word => Self::Plain,
            _ => Self::Weak,
        }
    }
}

/// Whether the reading is one column whose cells do not line up, as any few short lines are.
fn is_ragged_column(Reading { layout, rows, start, width }: &Reading) -> bool {
    let is_drawn = layout.labels.is_none() && !layout.known().any(Symbol::is_word);
    let is_loose = layout.left.is_empty() && !layout.has_blank() && start.offset == 0;
    let lengths = || layout.known().map(|symbol| symbol.text.chars().count());
    let is_ragged = lengths().min() != lengths().max()
        || rows.iter().any(|row| row.span.start != rows[0].span.start);
    *width == 1 && is_drawn && is_loose && is_ragged
}

/// Whether the reading is made of what usually stands around cells: punctuation, lines across, or
/// sides that belong to no box.
fn is_decoration(page: &mut Page, reading: &Reading) -> bool {
    let Reading { layout, rows, start, .. } = reading;
    let has_bottom = page.line(reading.lines().end).is_some_and(|bottom| is_rule(&bottom.text));
    let has_odd_sides = layout.left.starts_with(|c| !is_punctuation(c) && c != ':');
    let is_ruled = |row: &Row| {
        let offset = if row.line == start.line { start.offset } else { 0 };
        row.is_uniform() && page.line(row.line).is_some_and(|line| is_rule(&line.text[offset..]))
    };
    layout.known().any(|symbol| symbol.core().starts_with(is_punctuation))
        || has_odd_sides && (!has_bottom || start.offset > 0)
        || rows.iter().all(is_ruled)
}

/// Whether the reading is a board of this size, as a program would print one.
pub fn is_whole(reading: &Reading, size: Size) -> bool {
    let layout = &reading.layout;
    let is_odd_word = |symbol: &Symbol| symbol.is_word() && symbol.bias() == SymbolBias::Unknown;
    let is_menu = size.cell_count() < LEAST_CELLS_FOR_WORDS && layout.known().any(is_odd_word);
    // A number on a line of its own is no label of an empty row.
    let is_empty = layout.is_stripped && !layout.has_ink() && layout.left.is_empty();
    let is_number = is_empty && layout.labels.is_some() && size.height == 1;
    let keeps_spaces = reading.rows.iter().any(|row| row.cells.last() == Some(&false));
    // Blanks alone show no margin, and no mark to be a separator.
    let is_cut_so = match layout.cutting {
        Cutting::Columns { .. } if layout.is_stripped && keeps_spaces => false,
        Cutting::Columns { margin, .. } => {
            layout.has_ink() || margin <= layout.labels.is_some().into()
        }
        Cutting::Fields(mark) if SHEET_SEPARATORS.contains(&mark) => {
            !(layout.is_stripped && keeps_spaces)
        }
        // Windows-1252 shows the bars of DOS as `³` and `º`.
        Cutting::Fields(mark) => {
            is_punctuation(mark) || mark.is_alphanumeric() || !layout.has_blank()
        }
        Cutting::Words | Cutting::Marks(_) => true,
    };
    reading.size() == size && is_cut_so && !is_menu && !is_number
}

/// A board of the right size near the start of a case, in whatever layout.
pub struct Sighting {
    pub reading: Reading,
    pub evidence: Evidence,
    /// Whether it is the start in two symbols, which a program may echo as it was given.
    pub is_start: bool,
    /// Whether it is plainly a board, or several rows in two symbols.
    pub is_pattern: bool,
    /// Its first line.
    pub line: Rc<Line>,
}

/// Finds the boards of the size of `start` that begin soon after the line `from`.
pub fn sightings(page: &mut Page, from: usize, start: &Target) -> Vec<Sighting> {
    let clues = Clues { extent: Extent::Exactly(start.size), synonyms: "", is_output: true };
    let mut seen = Vec::new();
    for reading in infer(page, from, clues) {
        if is_whole(&reading, start.size)
            && let Some(line) = page.line(reading.start.line)
        {
            let evidence = Evidence::of(page, &reading);
            // A lone row after a label or a prompt may be the end of a heading.
            let follows_text = reading.start.offset > 0
                || reading.layout.labels.is_some() && reading.rows.len() == 1;
            let is_drawn =
                reading.layout.has_both_symbols() && !reading.layout.is_stripped && !follows_text;
            let matches = |is_inverted| start.wrong_cells(&reading, is_inverted).next().is_none();
            let is_start =
                is_drawn && evidence == Evidence::Plain && (matches(false) || matches(true));
            let is_pattern = evidence == Evidence::Plain
                || is_drawn && reading.rows.len() > 1 && start.size.cell_count() > 2;
            seen.push(Sighting { evidence, is_start, is_pattern, line, reading });
        }
    }
    seen
}
