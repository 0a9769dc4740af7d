//! Refills boards that spell out every cell. The text between their words is kept, and only the
//! words change.

use std::ops::Range;

use crate::formats::printed::normalised;
use crate::formats::{Case, Format, WorldFile};
use crate::geometry::pos;
use crate::life::{Board, Life};
use crate::world::Model;

/// Returns the cells of a case, for the layouts that only Life has.
pub fn life_of(case: &Case) -> Option<&Life> {
    match case.world.model() {
        Model::Life(life) => Some(life),
        Model::Ecosystem(_) => None,
    }
}

/// The words of one case: its size, if the file gives that, and then its rows.
pub struct WordTable<'a> {
    pub header: Vec<&'a str>,
    pub rows: Vec<Vec<&'a str>>,
    /// An ecosystem's cell is a species and a life.
    pub words_per_cell: usize,
}

/// The text before each word of a [`WordTable`].
struct Gaps<'a> {
    header: Vec<&'a str>,
    rows: Vec<Vec<&'a str>>,
}

/// Replaces the cases of `old` in `body` by those of `new`. They may differ in number and in size.
pub fn refill(body: &str, old: &WorldFile, new: &WorldFile) -> Option<String> {
    let has_header = !old.is_unsized;
    let old_texts = texts_of(old)?;
    let new_texts = texts_of(new)?;
    let format = old.style.format;
    let old_tables: Vec<WordTable> =
        old_texts.iter().map(|text| WordTable::of(text, format, has_header)).collect();
    let new_tables: Vec<WordTable> =
        new_texts.iter().map(|text| WordTable::of(text, format, has_header)).collect();
    replace(body, &old_tables, &new_tables)
}

/// Returns the plain text of each case by itself.
fn texts_of(file: &WorldFile) -> Option<Vec<String>> {
    let file_of = |case: &Case| WorldFile::new(file.style.format, vec![case.clone()]);
    file.cases.iter().map(|case| file_of(case).to_text().ok()).collect()
}

impl<'a> WordTable<'a> {
    /// Splits the plain text of one case, as Vivarium writes it, into words. In Life, each
    /// character of a row is a word.
    fn of(plain: &'a str, format: Format, has_header: bool) -> Self {
        let mut lines = plain.lines();
        let size = if format == Format::Framed { None } else { lines.next() };
        let header = match size {
            Some(size) if has_header => size.split(' ').collect(),
            _ => Vec::new(),
        };
        if format == Format::Ecosystem {
            let rows = lines.map(|line| line.split(' ').collect()).collect();
            return Self { header, rows, words_per_cell: 2 };
        }
        let rows = lines.map(|line| line.split_inclusive(|_| true).collect()).collect();
        Self { header, rows, words_per_cell: 1 }
    }

    /// Spells a board with `symbols`, which are those of a dead and a live cell.
    pub fn of_board(board: &Board, symbols: [&'a str; 2]) -> Self {
        let area = board.area();
        let row = |y| (0..area.right).map(|x| symbols[usize::from(board.get(pos(x, y)))]).collect();
        Self { header: Vec::new(), rows: (0..area.bottom).map(row).collect(), words_per_cell: 1 }
    }
}

/// Replaces the words of `old` in `body` by those of `new`. Returns `None` if `body` lacks a word.
pub fn replace(body: &str, old: &[WordTable], new: &[WordTable]) -> Option<String> {
    let mut rest = body;
    let mut templates = Vec::new();
    for table in old {
        let header = take_gaps(&mut rest, &table.header)?;
        let rows = table.rows.iter().map(|row| take_gaps(&mut rest, row)).collect::<Option<_>>()?;
        templates.push(Gaps { header, rows });
    }
    let mut text = String::new();
    for (index, table) in new.iter().enumerate() {
        let template = templates.get(index).or(templates.last())?;
        if index > 0 && templates.len() == 1 {
            text.push_str("\n\n");
        }
        template.write(&mut text, table);
    }
    Some(text + rest)
}

/// Moves `rest` past the words, and returns what stood before each.
fn take_gaps<'a>(rest: &mut &'a str, words: &[&str]) -> Option<Vec<&'a str>> {
    let mut gaps = Vec::with_capacity(words.len());
    for word in words {
        let gap;
        (gap, *rest) = rest.split_once(word)?;
        gaps.push(gap);
    }
    Some(gaps)
}

impl Gaps<'_> {
    /// Writes the table with these gaps. New rows and columns are spaced as the last old ones were.
    fn write(&self, text: &mut String, table: &WordTable) {
        for (gap, word) in self.header.iter().zip(&table.header) {
            text.extend([*gap, *word]);
        }
        let step = table.words_per_cell;
        for (y, row) in table.rows.iter().enumerate() {
            let gaps = &self.rows[y.min(self.rows.len() - 1)];
            for (x, word) in row.iter().enumerate() {
                let old_x = if x < gaps.len() { x } else { gaps.len() - step + x % step };
                // The gap that begins a row, or the table, has no second of its kind to copy.
                let gap = match (x, old_x) {
                    (0, _) if y > 0 && self.rows.len() == 1 && !gaps[0].contains('\n') => "\n",
                    (1.., 0) => gaps.get(1).copied().unwrap_or_default(),
                    _ => gaps[old_x],
                };
                text.extend([gap, word]);
            }
        }
    }
}

/// Refills a board that was found among labels, frames and other text. Those fit only a board of
/// the same size.
pub fn refill_found(
    body: &str,
    symbols: [&str; 2],
    old: &WorldFile,
    new: &WorldFile,
) -> Option<String> {
    let ([old], [new]) = (&old.cases[..], &new.cases[..]) else { return None };
    let old = life_of(old)?.to_board().ok()?;
    let new = life_of(new)?.to_board().ok().filter(|new| new.size() == old.size())?;
    let symbols = symbols.map(|symbol| as_spelled_in(body, symbol));
    let old = WordTable::of_board(&old, symbols);
    let new = WordTable::of_board(&new, symbols);
    let marks = marks_in(body, symbols);

    // Sizes and column numbers stand above a board, so its rows are looked for from below.
    let mut end = marks.len();
    let mut changes = Vec::new();
    for (old_row, new_row) in old.rows.iter().zip(&new.rows).rev() {
        let is_the_row = |marks: &[Range<usize>]| {
            marks.iter().zip(old_row).all(|(mark, word)| body[mark.clone()] == **word)
                && !body[marks[0].start..marks[marks.len() - 1].end].contains('\n')
        };
        end = marks[..end].windows(old_row.len()).rposition(is_the_row)?;
        changes.extend(marks[end..].iter().zip(new_row).rev());
    }
    let mut text = String::new();
    let mut done = 0;
    for (mark, word) in changes.into_iter().rev() {
        text.extend([&body[done..mark.start], word]);
        done = mark.end;
    }
    Some(text + &body[done..])
}

/// Returns the longest way in which `body` writes the symbol, such as `True` for `true` or `1.0`
/// for `1`.
fn as_spelled_in<'a>(body: &'a str, symbol: &'a str) -> &'a str {
    // Between semicolons, a comma is a decimal mark.
    let inner = if body.contains(';') { ".+," } else { ".+" };
    let words = body.split(|c: char| !c.is_alphanumeric() && !inner.contains(c));
    words.filter(|word| normalised(word) == symbol).max_by_key(|word| word.len()).unwrap_or(symbol)
}

/// Returns the places of both symbols, in order. A symbol that is part of another word does not
/// count.
fn marks_in(body: &str, symbols: [&str; 2]) -> Vec<Range<usize>> {
    let is_stray =
        |c: char| c.is_alphanumeric() && !symbols.iter().any(|symbol| symbol.contains(c));
    let mut marks = Vec::new();
    for symbol in symbols {
        for (start, _) in body.match_indices(symbol) {
            let end = start + symbol.len();
            let touches_a_word =
                body[..start].ends_with(is_stray) || body[end..].starts_with(is_stray);
            if !(touches_a_word && symbol.starts_with(char::is_alphabetic)) {
                marks.push(start..end);
            }
        }
    }
    marks.sort_by_key(|mark| mark.start);
    marks.dedup_by(|later, earlier| later.start < earlier.end);
    marks
}
