//! Rows cut into cells of at most two symbols.

use unicode_segmentation::UnicodeSegmentation;

use super::page::{Line, is_between, trimmed};
use super::peeling::Rows;
use super::sizes::DeclaredSize;
use crate::error::Result;
use crate::formats::lines::{is_blank, is_separator};
use crate::formats::printed::{Cutting, SymbolBias, leaning};
use crate::geometry::{Size, size};
use crate::life::Board;

pub const BLANK: &str = " ";
pub const MARKS: Cutting = Cutting::Marks { repeat: 1 };
pub const CHARACTERS: Cutting = Cutting::Columns { margin: 0, pitch: 1 };

/// Those that keep the most of a row's layout come first.
pub fn cuttings() -> impl Iterator<Item = Cutting> {
    let fields = [';', '\t', ',', '|', '│'].map(|separator| Cutting::Fields { separator });
    let boxes =
        (2..=4).flat_map(|pitch| (0..2).map(move |margin| Cutting::Columns { margin, pitch }));
    fields.into_iter().chain([Cutting::Words, MARKS, CHARACTERS]).chain(boxes)
}

/// Whether `--alive` names the symbol, as a word or as one of its characters.
pub fn is_named(symbol: &str, alive: &str) -> bool {
    match symbol {
        BLANK => alive == BLANK,
        _ if leaning(alive) != SymbolBias::Mark && alive.is_ascii() => {
            alive.trim().eq_ignore_ascii_case(symbol)
        }
        _ => alive == symbol || alive.graphemes(true).any(|mark| mark.starts_with(symbol)),
    }
}

/// Whether the symbol starts with a letter, and is no known word for a dead or a live cell.
pub fn is_letter(symbol: &str) -> bool {
    symbol.starts_with(char::is_alphabetic) && leaning(symbol) == SymbolBias::Mark
}

pub fn can_be_cell(symbol: &str) -> bool {
    let is_punctuation =
        |c: char| c.is_control() || c.is_ascii_digit() || ",;|│┃║[](){}\"'`".contains(c);
    symbol.graphemes(true).nth(1).is_none() && !symbol.starts_with(is_punctuation)
        || leaning(symbol) != SymbolBias::Mark && (symbol == BLANK || symbol == symbol.trim())
        || symbol == "[]"
}

/// Whether the gaps among marks of one kind draw something, and are not just indentation or
/// spacing.
pub fn have_telling_gaps<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> bool {
    let mut filled = lines.clone().filter(|line| !is_blank(line));
    let Some(first) = filled.next() else { return false };
    let is_empty_row =
        |line: &str| is_blank(line) && (line.len() == first.len() || line.contains([',', ';']));
    let has_margins = first.starts_with([' ', ',', ';']) && first.ends_with([' ', ',', ';']);
    filled.any(|line| line.trim_end() != first.trim_end())
        || lines.into_iter().any(is_empty_row)
        || has_margins
}

/// Whether a sheet has an empty field that cutting at punctuation would close up.
fn hides_empty_fields(lines: &[Line]) -> bool {
    let margin = |line: &Line| {
        line.text.chars().take_while(|&c| is_separator(c)).filter(|c| ",;".contains(*c)).count()
    };
    let has_gap = |text: &str| [",,", ";;", ", ,"].iter().any(|gap| text.contains(gap));
    let margins_differ = lines.iter().any(|line| margin(line) != margin(&lines[0]));
    margins_differ || lines.iter().any(|line| has_gap(line.text.trim_matches(is_separator)))
}

/// The lines that are rows when they are cut this way.
fn lines_for<'a>(rows: &Rows<'a>, cutting: Cutting) -> Option<Vec<Line<'a>>> {
    match cutting {
        Cutting::Fields { separator } => {
            let has_separator = rows.filled().iter().any(|line| line.text.contains(separator));
            has_separator.then(|| rows.filled().to_vec())
        }
        Cutting::Columns { .. } if rows.is_decorated() || rows.numbers.len() > 1 => {
            Some(rows.lines.clone())
        }
        Cutting::Columns { .. } => {
            let longest = rows.filled().iter().map(|line| line.text.chars().count()).max()?;
            let is_row = |line: &Line| !line.text.trim().is_empty() || line.text.len() >= longest;
            Some(trimmed(&rows.lines, is_row)?.to_vec())
        }
        Cutting::Words | Cutting::Marks { .. } => {
            let is_row = |line: &Line| !is_blank(line.text);
            let lines = trimmed(&rows.lines, is_row)?;
            let kept: Vec<Line> = lines.iter().copied().filter(is_row).collect();
            let is_double_spaced =
                lines.iter().skip(1).step_by(2).all(|line| line.text.trim().is_empty());
            let is_whole =
                kept.len() == lines.len() || is_double_spaced && 2 * kept.len() == lines.len() + 1;
            let is_delimited = rows.has_row_labels || rows.is_closed;
            let lost_rows = is_delimited && kept.len() < rows.lines.len();
            (is_whole && !lost_rows && !hides_empty_fields(&kept)).then_some(kept)
        }
    }
}

#[derive(Clone)]
pub struct Drawing<'a> {
    pub symbols: Vec<&'a str>,
    /// Whether each cell is the second symbol. Past the end of a short row, cells are blank.
    rows: Vec<Vec<bool>>,
    pub width: usize,
    pub cutting: Cutting,
    /// Trailing blanks may have been cut, so the board may be larger than what is drawn.
    is_open: bool,
}

impl<'a> Drawing<'a> {
    /// All the symbols that `alive` names count as one.
    pub fn cut(rows: &Rows<'a>, cutting: Cutting, alive: Option<&str>) -> Option<Self> {
        let lines = lines_for(rows, cutting)?;
        let is_alive = |symbol: &str| alive.is_some_and(|alive| is_named(symbol, alive));
        let mut drawing =
            Self { symbols: Vec::new(), rows: Vec::new(), width: 0, cutting, is_open: false };
        let is_barred = |line: &Line| is_between(line.text, '|');
        let has_outer_bars = lines.iter().all(is_barred);
        for line in &lines {
            let cells = match cutting {
                // Among rows without outer bars, this one begins and ends with a blank cell.
                Cutting::Fields { separator: '|' } if !has_outer_bars && is_barred(line) => {
                    [vec![BLANK], cutting.cut(line.text, usize::MAX)?, vec![BLANK]].concat()
                }
                Cutting::Fields { separator } if !line.text.contains(separator) => {
                    Cutting::Words.cut(line.text, 1)?
                }
                _ => cutting.cut(line.text, usize::MAX)?,
            };
            let row = cells.into_iter().map(|cell| drawing.learn(cell, is_alive));
            let row: Vec<bool> = row.collect::<Option<_>>()?;
            drawing.width = drawing.width.max(row.len());
            drawing.rows.push(row);
        }
        let is_ragged = drawing.rows.iter().any(|row| row.len() != drawing.width);
        let is_closed = |line: &Line| line.text.trim_end().ends_with([']', '}', ')', '|', '│']);
        let has_boxes = drawing.symbols.contains(&"[]");
        let has_ends = rows.is_closed || !has_boxes && lines.iter().any(is_closed);
        let may_be_cut = drawing.symbols.contains(&BLANK) && !has_ends;
        let keeps_spaces = lines.iter().any(|line| line.text.ends_with(' '));
        drawing.is_open = may_be_cut && matches!(cutting, Cutting::Columns { .. }) && !keeps_spaces;

        let is_faint = |symbol: &&str| leaning(symbol) <= SymbolBias::Hollow && !is_alive(symbol);
        let is_only_spaced = drawing.symbols.len() == 2
            && drawing.symbols.contains(&BLANK)
            && drawing.symbols.iter().all(is_faint)
            && !have_telling_gaps(lines.iter().map(|line| line.text));
        let is_one_field = matches!(cutting, Cutting::Fields { .. }) && drawing.width == 1;
        (drawing.width > 0 && (may_be_cut || !is_ragged) && !is_only_spaced && !is_one_field)
            .then_some(drawing)
    }

    fn learn(&mut self, cell: &'a str, is_alive: impl Fn(&str) -> bool) -> Option<bool> {
        let boxed = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let cell = boxed.filter(|inner| !inner.is_empty()).unwrap_or(cell);
        let known = self.symbols.iter().position(|&symbol| symbol == cell);
        let known = known
            .or_else(|| self.symbols.iter().position(|symbol| is_alive(symbol) && is_alive(cell)));
        if known.is_none() && self.symbols.len() < 2 && (can_be_cell(cell) || is_alive(cell)) {
            self.symbols.push(cell);
            return Some(self.symbols.len() == 2);
        }
        known.map(|index| index == 1)
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn size(&self) -> Size {
        size(self.width as u64, self.height() as u64)
    }

    fn blank(&self) -> Option<bool> {
        self.symbols.iter().position(|&symbol| symbol == BLANK).map(|index| index == 1)
    }

    fn with(&self, rows: Vec<Vec<bool>>, width: usize) -> Self {
        Self { rows, width, symbols: self.symbols.clone(), ..*self }
    }

    /// The same cells if they are of the promised size, or one line of that many.
    pub fn exactly(&self, promise: DeclaredSize) -> Option<Self> {
        let is_line = self.height() == 1 || self.width == 1 && self.blank().is_none();
        let drawn = self.rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
        let cell_count = self.width * self.height();
        if self.width == promise.width && (drawn..=self.height()).contains(&promise.height) {
            Some(self.with(self.rows[..promise.height].to_vec(), self.width))
        } else if is_line && promise.width.checked_mul(promise.height) == Some(cell_count) {
            let rows = self.rows.concat().chunks(promise.width).map(<[bool]>::to_vec).collect();
            Some(self.with(rows, promise.width))
        } else {
            None
        }
    }

    /// The same cells with the trailing blanks that were cut off.
    pub fn widened(&self, promise: DeclaredSize) -> Option<Self> {
        let may_grow = self.is_open && self.width < promise.width && self.height() > 1;
        may_grow.then(|| self.with(self.rows.clone(), promise.width))?.exactly(promise)
    }

    /// The drawing if each cell is several characters wide, `██` or `* `, and how a live cell is
    /// then spelled.
    pub fn narrowed(&self) -> Option<(Self, String)> {
        let is_cut_by_mark = [MARKS, CHARACTERS].contains(&self.cutting);
        if !is_cut_by_mark || self.symbols.len() < 2 || self.width < 3 {
            return None;
        }
        let liveliness = |symbol: &&str| (leaning(symbol), *symbol != BLANK);
        let mark = self.symbols.iter().copied().max_by_key(liveliness)?;
        let every = |first: usize, pitch: usize| {
            let thinned =
                |row: &Vec<bool>| row.iter().copied().skip(first).step_by(pitch).collect();
            self.with(self.rows.iter().map(thinned).collect(), (self.width - first).div_ceil(pitch))
        };
        let is_doubled = |pair: &[bool]| matches!(pair, [one, other] if one == other);
        if self.rows.iter().all(|row| row.chunks(2).all(is_doubled)) {
            return Some((every(0, 2), mark.repeat(2)));
        }
        let blank = self.blank()?;
        let columns =
            || self.rows.iter().flat_map(|row| (0..row.len()).filter(move |&x| row[x] != blank));
        let first = columns().min()?;
        let is_pitch = |&pitch: &usize| {
            columns().all(|x| x % pitch == first % pitch) && columns().any(|x| x != first)
        };
        (2..=4).find(is_pitch).map(|pitch| (every(first % pitch, pitch), format!("{mark} ")))
    }

    /// How many cells have the rarer symbol, leaving out rows that repeat the one above.
    pub fn detail(&self) -> usize {
        let is_new = |&y: &usize| y == 0 || self.rows[y] != self.rows[y - 1];
        let cells = || (0..self.height()).filter(is_new).flat_map(|y| &self.rows[y]);
        let count = |symbol: bool| cells().filter(|&&cell| cell == symbol).count();
        self.blank().map_or_else(|| count(false).min(count(true)), |blank| count(!blank))
    }

    /// `live` is the index of a symbol.
    pub fn board(&self, live: Option<usize>) -> Result<Board> {
        Board::check_size(self.size())?;
        let live = live.map(|index| index == 1);
        let stride = self.width.div_ceil(64);
        let mut words = vec![0; stride * self.height()];
        for (words, row) in words.chunks_mut(stride).zip(&self.rows) {
            let drawn = (0..row.len()).filter(|&x| Some(row[x]) == live);
            let cut_off =
                if live.is_some() && live == self.blank() { row.len()..self.width } else { 0..0 };
            for x in drawn.chain(cut_off) {
                words[x / 64] |= 1u64 << (x % 64);
            }
        }
        Ok(Board::from_words(self.width, words))
    }
}
