//! Takes apart the rows of an ecosystem's history. A species may be any word, so only the spacing
//! says what is what.

use super::lines::is_number;

/// The width of the judge's columns.
pub const COLUMN: usize = 10;

/// A line that is known to be pairs of a species and a life.
pub struct HistoryRow<'a> {
    text: &'a str,
    cutting: RowCutting,
    cells: usize,
}

/// How a row is cut into cells.
#[derive(Clone, Copy)]
enum RowCutting {
    /// Full columns touch, so they are cut by position: from the right, because indentation may
    /// have changed.
    Columns(usize),
    Spaces,
}

impl<'a> HistoryRow<'a> {
    /// Returns the line as a row, if it can be cut into pairs of a species and a life.
    pub fn parse(line: &'a str) -> Option<Self> {
        // Wider columns of species that are numbers could also give pairs when cut at every tenth
        // character.
        match RowShape::of(line) {
            Some(shape) => Self::cut(line, RowCutting::Columns(shape.column)),
            None => Self::cut(line, RowCutting::Columns(COLUMN))
                .or_else(|| Self::cut(line, RowCutting::Spaces)),
        }
    }

    fn cut(line: &'a str, cutting: RowCutting) -> Option<Self> {
        let row = Self { text: line.trim(), cutting, cells: 0 };
        let cells =
            row.pairs().try_fold(0, |count, (_, life)| is_number(life).then_some(count + 1))?;
        (cells > 0).then_some(Self { cells, ..row })
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Returns the species and the life of each cell.
    pub fn pairs(&self) -> Box<dyn Iterator<Item = (&'a str, &'a str)> + 'a> {
        match self.cutting {
            RowCutting::Columns(width) => Box::new(
                columns(self.text, width)
                    .map(|column| column.trim_start().split_once([' ', '\t']).unwrap_or_default()),
            ),
            RowCutting::Spaces => {
                let mut words = self.text.split_ascii_whitespace();
                Box::new(std::iter::from_fn(move || {
                    Some((words.next()?, words.next().unwrap_or_default()))
                }))
            }
        }
    }
}

/// Cuts the text into pieces of `width` characters, of which only the first may be shorter.
fn columns(mut rest: &str, width: usize) -> impl Iterator<Item = &str> {
    let mut length = (rest.chars().count() + width - 1) % width + 1;
    std::iter::from_fn(move || {
        let end = rest.char_indices().nth(length).map_or(rest.len(), |(index, _)| index);
        let column;
        (column, rest) = rest.split_at(end);
        length = width;
        (!column.is_empty()).then_some(column)
    })
}

/// Whether the line is a row in exactly the judge's columns.
pub fn is_aligned(line: &str) -> bool {
    HistoryRow::cut(line, RowCutting::Columns(COLUMN))
        .is_some_and(|row| row.cells * COLUMN == line.chars().count())
}

/// The measures of a row that is spaced exactly as Vivarium prints it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RowShape {
    pub cells: usize,
    /// The width of a column, in characters.
    pub column: usize,
}

impl RowShape {
    /// Returns the shape of the line, if it is spaced exactly as Vivarium prints a row.
    pub fn of(line: &str) -> Option<Self> {
        let line = line.trim_end();
        let length = line.chars().count();
        if is_aligned(line) {
            return Some(Self { cells: length / COLUMN, column: COLUMN });
        }
        // Wider columns never touch, so the words tell how many there are.
        let cells = line.strip_prefix(' ')?.split_ascii_whitespace().count() / 2;
        let is_exact = |&column: &usize| column > COLUMN + 1 && column * cells == length;
        let column = length.checked_div(cells).filter(is_exact)?;
        let row = HistoryRow::cut(line, RowCutting::Columns(column))?;
        (row.cells == cells).then_some(Self { cells, column })
    }

    /// Whether a cell of the line is long enough to be the reason for columns as wide as these.
    pub fn is_filled_by(self, line: &str) -> bool {
        self.column == COLUMN
            || columns(line.trim_end(), self.column).any(|column| !column.starts_with("  "))
    }
}
