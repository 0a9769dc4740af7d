//! Reads one row as a layout says, and learns the symbols that the layout lacks.

use std::ops::Range;

use super::cutting::Cutting;
use super::layout::{Layout, RowLabels};
use super::surroundings::{is_punctuation, label_value, split_label, without_note};
use super::symbol::{Symbol, normalised};
use super::terminal::{Colours, Line};

/// How many blank cells may trail a row of known width. They are padding, and no cells.
const PADDING_CELLS: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The index of its line on the page.
    pub line: usize,
    /// The place of its label in the count, or 0 without labels.
    pub label: usize,
    /// The bytes of the line from its first cell to its last.
    pub span: Range<usize>,
    /// Whether each cell is the layout's second symbol. A stripped row may have too few.
    pub cells: Vec<bool>,
    /// Whether blanks beyond the board's width were left out.
    pub is_padded: bool,
}

impl Row {
    /// Whether all its cells are in one state.
    pub fn is_uniform(&self) -> bool {
        !self.cells.contains(&true) || !self.cells.contains(&false)
    }
}

impl Layout {
    /// Returns the value of a row's label, and what stands between its sides.
    pub fn inside<'a>(&self, mut text: &'a str) -> Option<(usize, &'a str)> {
        let mut value = 0;
        if self.has_notes {
            text = without_note(text).unwrap_or(text);
        }
        if let Some(labels) = self.labels {
            let label;
            (label, text) = split_label(text)?;
            value = label_value(label)?;
            if labels == RowLabels::UpLeftAligned && label.len() == 1 {
                text = text.strip_prefix(' ').unwrap_or(text);
            } else if labels == RowLabels::UpOnBothSides {
                text = text.trim_end().strip_suffix(label)?;
            }
        }
        // Spaces may part two marks of a side. Between two that are alike, they are a blank cell.
        for (at, mark) in self.left.char_indices() {
            let is_doubled = self.left[..at].ends_with(mark);
            text = if is_doubled { text } else { text.trim_start() }.strip_prefix(mark)?;
        }
        // The rows of a list end in a comma, except for the last.
        if !self.right.is_empty() && text.trim_end().ends_with([',', ';']) {
            text = text.trim_end().trim_end_matches([',', ';']);
        }
        for (at, mark) in self.right.trim_end_matches([',', ';']).char_indices().rev() {
            let is_doubled = self.right[at + mark.len_utf8()..].starts_with(mark);
            text = if is_doubled { text } else { text.trim_end() }.strip_suffix(mark)?;
        }
        Some((value, text))
    }

    /// Counts the cells of `line`, if it is a row of any width in the known symbols.
    pub fn cells_in(&self, line: &Line) -> Option<usize> {
        let mut wider = self.clone();
        let row = wider.read_row(line, &line.text, None)?;
        (wider == *self).then_some(row.cells.len())
    }

    /// Reads `text`, a part of `line`, as a row of `width` cells. A symbol that is not known yet
    /// counts only beside one that is, unless the two are `0` and `1`.
    pub fn row_in(&self, line: &Line, text: &str, width: usize) -> Option<Row> {
        if text.is_empty() {
            return None;
        }
        let mut wider = self.clone();
        let row = wider.read_row(line, text, Some(width))?;
        // The blank of a stripped layout is assumed, and has not been seen.
        let is_known =
            |&cell: &bool| self.symbols[usize::from(cell)].is_some() && !self.is_stripped;
        let are_digits = wider.known().all(|symbol| symbol.text == "0" || symbol.text == "1");
        (wider == *self || are_digits || row.cells.iter().any(is_known)).then_some(row)
    }

    /// Reads `text`, a part of `line`, as a row. It may learn symbols even if that fails.
    pub(super) fn read_row(
        &mut self,
        line: &Line,
        text: &str,
        width: Option<usize>,
    ) -> Option<Row> {
        let (label, inside) = self.inside(text)?;
        let end = line.range_of(inside).end;
        let mut row = Row { label, span: end..end, ..Row::default() };
        // Nearly every cell is spelled just as the last of its state was.
        let mut spellings = [None; 2];
        for (x, cell) in self.cutting.cut(inside)?.enumerate() {
            let colours = self.colours_of(line, cell)?;
            if let Some(width) = width.filter(|&width| x >= width) {
                let is_blank =
                    self.cutting.symbol_in(cell).is_empty() && colours == Colours::default();
                if is_blank && x < width + PADDING_CELLS {
                    row.is_padded = true;
                    continue;
                }
                return None;
            }
            let is_spelled = |state: usize| {
                spellings[state].is_some_and(|(known, shade): (&str, _)| {
                    known.bytes().eq(cell.bytes()) && shade == colours
                })
            };
            let state = if is_spelled(0) || is_spelled(1) {
                is_spelled(1)
            } else {
                let symbol = Symbol { text: self.cutting.symbol_in(cell).into(), colours };
                let state = self.state_of(&symbol, width).or_else(|| self.learn(symbol))?;
                spellings[usize::from(state)] = Some((cell, colours));
                state
            };
            let place = line.range_of(cell);
            row.span = if x == 0 { place } else { row.span.start..place.end };
            row.cells.push(state);
        }
        // The blanks that end a row have been cut off with its note.
        if let Some(width) = width.filter(|_| self.has_notes && without_note(text).is_some())
            && let Some(blank) = self.known().position(|symbol| symbol.text.is_empty())
            && self.has_both_symbols()
        {
            row.cells.resize(width, blank == 1);
        }
        // Where backgrounds are the cells, none may be taken for a margin or for padding.
        let whole = line.range_of(text);
        let outside = [whole.start..row.span.start, row.span.end..whole.end];
        let is_painted =
            |bytes: Range<usize>| line.text[bytes.clone()].contains(' ') && line.is_painted(bytes);
        let has_marks = self.known().any(|symbol| !symbol.text.is_empty());
        let is_whole = width.map_or(!row.cells.is_empty(), |width| row.cells.len() == width);
        ((is_whole || self.is_stripped) && (has_marks || !outside.into_iter().any(is_painted)))
            .then_some(row)
    }

    /// Returns the colours that count in a `cell` of `line`, unless it shows in several.
    #[inline]
    fn colours_of(&self, line: &Line, cell: &str) -> Option<Colours> {
        if !line.has_colours() || !self.by_colour && !self.cutting.symbol_in(cell).is_empty() {
            return Some(Colours::default());
        }
        let cell = self.cutting.unquoted(cell);
        let colours = line.colours_of(cell);
        // Padding follows a column's cell, and does not lead it.
        let is_led = cell.starts_with(' ') && line.colours_of(&cell[..1]) != colours;
        if is_led && !self.cutting.is_separated() { None } else { colours }
    }

    /// Returns whether a `cell` is the second symbol, unless it is neither.
    fn state_of(&self, cell: &Symbol, width: Option<usize>) -> Option<bool> {
        let is_synonym = |text: &str| text.chars().count() == 1 && self.synonyms.contains(text);
        let is_same = |known: &Symbol| {
            // A lone `0.00` below a column of `0` is a time, and no cell.
            let is_respelled =
                width != Some(1) && normalised(&known.text) == normalised(&cell.text);
            let is_alike = known.text == cell.text
                || is_respelled
                || known.is_word() && known.text.eq_ignore_ascii_case(&cell.text)
                || is_synonym(&known.text) && is_synonym(&cell.text);
            is_alike && known.colours == cell.colours
        };
        let index = self.symbols.iter().position(|known| known.as_ref().is_some_and(is_same))?;
        Some(index == 1)
    }

    /// Takes `symbol` for the state that has none yet, and returns that state.
    fn learn(&mut self, symbol: Symbol) -> Option<bool> {
        let index = self.symbols.iter().position(Option::is_none)?;
        let is_cut_short =
            matches!(self.cutting, Cutting::Marks(count) if symbol.text.chars().count() < count);
        // Beside other punctuation, a comma, a bar or a quote is more of it.
        let is_punctuated = !self.left.is_empty()
            || self.row_separator.is_some()
            || matches!(self.cutting, Cutting::Fields(_));
        if is_cut_short
            || is_punctuated && symbol.is_mark() && symbol.core().starts_with(is_punctuation)
            || !symbol.can_be_cell(self.cutting.is_separated())
            || !self.known().all(|other| symbol.can_pair_with(other))
        {
            return None;
        }
        self.symbols[index] = Some(symbol);
        Some(index == 1)
    }
}
