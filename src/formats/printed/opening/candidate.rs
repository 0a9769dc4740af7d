//! One reading of a text's board, and whether anybody would write a board so.

use super::fault::Fault;
use super::sizes::{declared_sizes, numbers_above};
use crate::error::Result;
use crate::formats::printed::layout::RowLabels;
use crate::formats::printed::surroundings::{is_punctuation, numbers_in};
use crate::formats::printed::{Cutting, Page, Reading, Symbol, SymbolBias};
use crate::geometry::Size;
use crate::life::Board;

#[derive(Clone)]
pub struct Candidate {
    pub reading: Reading,
    /// The size of the board, which differs from the reading's if one line holds all the cells.
    pub size: Size,
    /// The whole numbers above the board.
    pub numbers: Vec<u64>,
    /// Whether it is so few digits that they may as well be the size of something else.
    pub may_be_size: bool,
    /// Whether its lines hold at most two visible characters, as a stray mark does.
    pub is_speck: bool,
    /// What speaks against it, once it has been examined.
    pub fault: Option<Fault>,
}

impl Candidate {
    /// Holds a reading to the numbers above it.
    pub fn of(page: &mut Page, mut reading: Reading) -> Self {
        let numbers = numbers_above(page, &reading);
        let drawn = reading.size();
        let is_line = drawn.height == 1 || drawn.width == 1 && !reading.layout.has_blank();
        // Above one digit or a blank, `1 1` is far more likely to be cells than a size.
        let layout = &reading.layout;
        let is_marked = layout.has_ink() && !layout.draws_with('0') && !layout.draws_with('1');
        let fits = |size: Size| {
            let has_as_many = size.cell_count() == drawn.cell_count();
            (size == drawn || is_line && has_as_many) && (size.cell_count() > 1 || is_marked)
        };
        let (size, heading) =
            declared_sizes(&numbers).into_iter().find(|&(size, _)| fits(size)).unzip();
        reading.layout.heading = heading;
        let is_numbers =
            page.line(reading.start.line).is_some_and(|line| numbers_in(&line.text).is_some());
        let is_sheet =
            reading.layout.has_blank() && matches!(reading.layout.cutting, Cutting::Fields(_));
        let may_be_size = is_numbers && !is_sheet && drawn.height <= 2 && drawn.width <= 3;
        let lines = (reading.start.line..).take(reading.rows.len()).map_while(|at| page.line(at));
        let marks = lines.map(|line| line.text.chars().filter(|c| !c.is_whitespace()).count());
        let is_speck = marks.sum::<usize>() <= 2;
        Self { reading, size: size.unwrap_or(drawn), numbers, may_be_size, is_speck, fault: None }
    }

    /// Makes the board in which the first or second symbol is alive, or neither.
    pub fn board(&self, is_second_alive: Option<bool>) -> Result<Board> {
        let drawn = self.reading.width;
        Board::from_fn(self.size, |at| {
            let index = (at.y * self.size.width as i64 + at.x) as usize;
            Some(self.reading.cell(index % drawn, index / drawn)) == is_second_alive
        })
    }

    /// Whether its blanks draw something, and are not just indentation or spacing.
    pub fn has_telling_gaps(&self) -> bool {
        let reading @ Reading { layout, rows, width, .. } = &self.reading;
        let is_like_the_first = |y| (0..*width).all(|x| reading.cell(x, y) == reading.cell(x, 0));
        let has_margins = [0, width - 1].iter().all(|&x| layout.is_blank(reading.cell(x, 0)));
        let is_marked = layout.known().any(|symbol| symbol.bias() > SymbolBias::Hollow);
        !(0..rows.len()).all(is_like_the_first)
            || has_margins
            || is_marked && layout.cutting.is_separated()
    }

    /// Whether marks stand on both sides of each row, or one symbol all around the other cells.
    pub fn has_border(&self) -> bool {
        let reading @ Reading { layout, rows, width, .. } = &self.reading;
        let is_walled = |y: usize| {
            let step = if y == 0 || y + 1 == rows.len() { 1 } else { width - 1 };
            (0..*width).step_by(step).all(|x| reading.cell(x, y) == reading.cell(0, 0))
        };
        !layout.right.is_empty() || *width > 3 && rows.len() > 3 && (0..rows.len()).all(is_walled)
    }

    /// Whether it has the symbol that `--alive` names.
    pub fn is_vouched_for(&self, alive: Option<&str>) -> bool {
        alive.is_some_and(|alive| self.reading.layout.named_symbol(alive).is_some())
    }

    pub fn is_plausible(&self, alive: Option<&str>) -> bool {
        let layout = &self.reading.layout;
        let is_punctuated = layout
            .known()
            .any(|symbol| symbol.is_mark() && symbol.core().starts_with(is_punctuation));
        !is_punctuated
            && (!layout.by_colour || layout.differs_by_colour())
            && (self.is_vouched_for(alive) || self.has_usual_symbols())
            && self.has_usual_frame()
            && (!layout.is_stripped || self.may_be_stripped())
    }

    /// A species beside its life is no pair of cells, a short word is no row, and the spaces among
    /// a few dots are no cells.
    fn has_usual_symbols(&self) -> bool {
        let Reading { layout, rows, width, .. } = &self.reading;
        let is_digit = |symbol: &Symbol| symbol.core().starts_with(|c: char| c.is_ascii_digit());
        let has_digit = layout.known().any(is_digit);
        let is_pattern = rows.len() > 1 && layout.has_both_symbols();
        let is_usual = |symbol: &Symbol| match symbol.core() {
            "[]" | "()" | "x" | "X" | "o" | "O" => true,
            _ if symbol.bias() != SymbolBias::Unknown => true,
            _ if symbol.is_word() => is_pattern && *width > 2,
            core if core.starts_with(char::is_alphabetic) => {
                symbol.is_mark() && is_pattern && !has_digit
            }
            _ => symbol.is_mark() && !is_digit(symbol),
        };
        let is_scrap =
            rows.len() == 1 && !layout.has_both_symbols() && !has_digit && layout.heading.is_none();
        let is_faint =
            layout.has_ink() && layout.known().all(|symbol| symbol.bias() <= SymbolBias::Hollow);
        let is_only_spaced = is_faint && layout.has_blank() && !self.has_telling_gaps();
        layout.known().all(is_usual) && !is_scrap && !is_only_spaced
    }

    /// Labels and separators need several cells to show, and blanks alone need a box, a sheet or a
    /// size.
    fn has_usual_frame(&self) -> bool {
        let Reading { layout, rows, width, .. } = &self.reading;
        let least_rows = match layout.labels {
            Some(RowLabels::UpLeftAligned) => 10,
            _ if layout.labels.is_some() || layout.row_separator.is_some() => 2,
            _ => 1,
        };
        let is_usual = match layout.cutting {
            Cutting::Fields(mark) => *width > 1 && (is_punctuation(mark) || ":&/".contains(mark)),
            _ => {
                layout.has_ink()
                    || !layout.right.is_empty()
                    || layout.heading.is_some() && !layout.is_stripped
            }
        };
        is_usual && rows.len() >= least_rows && (*width > 1 || least_rows == 1)
    }

    /// Whether blanks may have been cut off: some are left, and not as if every row kept its own.
    fn may_be_stripped(&self) -> bool {
        let Reading { layout, rows, width, .. } = &self.reading;
        let has_blank = rows.iter().any(|row| row.cells.contains(&false) || row.cells.is_empty());
        let is_marked = layout.known().any(|symbol| symbol.bias() == SymbolBias::Unknown);
        let end_together = rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
        let keep_blanks = rows.iter().any(|row| row.cells.last() == Some(&false));
        let is_widened = rows.iter().all(|row| row.cells.len() < *width);
        (has_blank || is_marked && layout.heading.is_some())
            && !(is_widened && (layout.cutting.is_separated() || end_together && keep_blanks))
            && !layout.is_indented()
            && !(layout.labels.is_some()
                && layout.left.is_empty()
                && layout.draws_with('1')
                && !layout.cutting.is_separated())
    }
}
