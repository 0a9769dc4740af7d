//! Finds boards in an output, strictly in one layout.

use std::rc::Rc;

use crate::error::Result;
use crate::formats::Lines;
use crate::formats::printed::surroundings::{has_words, is_rule, labels_columns, numbers_in};
use crate::formats::printed::{Extent, Layout, Line, Page, Place, Reading, parse};
use crate::geometry::Size;
use crate::life::Board;

/// A row after a prompt is looked for among this many of a line's last characters, and
/// `CHARS_PER_CELL` more for each cell.
const SPARE_CHARS: usize = 20;
const CHARS_PER_CELL: usize = 8;
/// The most rows of a board whose size is not known.
pub const MAX_ROWS: usize = 300;
/// On a narrower board, a heading or a line across could pass for a board.
const LEAST_CLEAR_SIDE: u64 = 3;

pub struct Scanner<'a> {
    pub page: Page<'a>,
    pub layout: &'a Layout,
    follows_prompts: bool,
}

pub fn page_of(output: &[u8]) -> Result<Page<'_>> {
    Ok(Page::new(Lines::of_output("stdout", output)?))
}

/// Whether a board of this `size` cannot be mere text.
pub fn is_clear(size: Size) -> bool {
    size.width.min(size.height) >= LEAST_CLEAR_SIDE
}

/// Returns the cells of `reading`, without any ring.
pub fn board_in(reading: &Reading) -> Result<Board> {
    let ring = reading.layout.ring_cells();
    Board::from_fn(reading.size(), |at| reading.cell(at.x as usize + ring, at.y as usize + ring))
}

/// Whether `reading`, which has the size of `board`, has its cells too.
pub fn shows(reading: &Reading, board: &Board) -> bool {
    let ring = reading.layout.ring_cells();
    let mut cells = board.area().cells();
    cells.all(|at| reading.cell(at.x as usize + ring, at.y as usize + ring) == board.get(at))
}

impl<'a> Scanner<'a> {
    pub fn new(output: &'a [u8], layout: &'a Layout, follows_prompts: bool) -> Result<Self> {
        Ok(Self { page: page_of(output)?, layout, follows_prompts })
    }

    /// Reads the board of this `size` whose first row is the line at `index`, or ends that line.
    pub fn at(&mut self, index: usize, size: Size) -> Option<Reading> {
        let line = self.page.line(index)?;
        let is_whole = |reading: &Reading| reading.size() == size;
        let whole_line =
            parse(&mut self.page, Place::line(index), self.layout, Extent::Exactly(size));
        let is_a_row = whole_line.is_some() && !line.text.is_empty();
        if is_a_row || !self.follows_prompts || !self.may_be_second_row(index + 1, size) {
            return whole_line.filter(is_whole);
        }
        let reach = SPARE_CHARS + CHARS_PER_CELL * size.width as usize;
        let first =
            line.text.char_indices().rev().take(reach).last().map_or(0, |(offset, _)| offset);
        // The shortest prompt comes first, since the end of a row may read as a row too.
        let mut offsets = line.text[first..].char_indices().map(|(offset, _)| first + offset);
        let after_a_prompt = offsets.find_map(|offset| {
            let place = Place { line: index, offset };
            parse(&mut self.page, place, self.layout, Extent::Exactly(size)).filter(is_whole)
        });
        after_a_prompt.or(whole_line.filter(is_whole))
    }

    /// Whether the line at `index` can follow the first row of a board of this `size`. This quick
    /// test spares most lines the search for a prompt's end.
    fn may_be_second_row(&mut self, index: usize, size: Size) -> bool {
        let layout = self.layout;
        let width = size.width as usize + 2 * layout.ring_cells();
        let is_row =
            |line: Rc<Line>| line.is_blank() || layout.row_in(&line, &line.text, width).is_some();
        size.height == 1
            || layout.row_separator.is_some()
            || layout.is_spaced
            || self.page.line(index).is_none_or(is_row)
    }

    /// Whether the line at `index` is plainly a row, of any width.
    pub fn is_row(&mut self, index: usize) -> bool {
        self.page.line(index).is_some_and(|line| {
            let is_plain =
                !line.is_blank() && !is_rule(&line.text) && numbers_in(&line.text).is_none();
            is_plain && self.layout.cells_in(&line).is_some()
        })
    }

    /// Returns `reading` with the one row more that stands just above or below it, if there is one.
    pub fn with_extra_row(&mut self, reading: &Reading) -> Option<Reading> {
        let lines = reading.lines();
        let above = (0..lines.start).rev().take(2).take_while(|&index| self.is_row(index)).count();
        let below = (lines.end..).take(2).take_while(|&index| self.is_row(index)).count();
        if above + below != 1 || reading.start.offset > 0 || !self.layout.has_two_marks() {
            return None;
        }
        let Size { width, height } = reading.size();
        self.at(lines.start - above, Size { width, height: height + 1 })
    }

    /// Whether `line` would be a row of this `width` in this layout, but for its symbols.
    pub fn is_row_in_other_symbols(&self, line: &Line, width: u64) -> bool {
        let cells =
            self.layout.inside(&line.text).and_then(|(_, inside)| self.layout.cutting.cut(inside));
        let width = width as usize + 2 * self.layout.ring_cells();
        let fits = |count: usize| count == width || count < width && self.layout.is_stripped;
        cells.is_some_and(|cells| fits(cells.count()))
    }

    /// Whether `line` is no row in this layout, but may be one of this `width` in another.
    pub fn may_be_unread_row(&self, line: &Line, width: u64) -> bool {
        let text = &line.text;
        let is_long_enough = text.trim().chars().count() as u64 >= width;
        let names_columns = labels_columns(text, width as usize + 2 * self.layout.ring_cells());
        let is_other = line.is_blank() || has_words(text) || is_rule(text) || names_columns;
        !is_other && is_long_enough && self.layout.cells_in(line).is_none()
    }

    /// Returns the first board of this `size`, from the line `from` on, that `is_wanted`.
    fn first(
        &mut self,
        from: usize,
        size: Size,
        is_wanted: impl Fn(&mut Page, &Reading) -> bool,
    ) -> Option<Reading> {
        let mut index = from;
        while self.page.line(index).is_some() {
            if let Some(reading) = self.at(index, size)
                && is_wanted(&mut self.page, &reading)
            {
                return Some(reading);
            }
            index += 1;
        }
        None
    }

    /// Returns the first copy of `board` from the line `from` on.
    pub fn find(&mut self, from: usize, board: &Board) -> Option<Reading> {
        self.first(from, board.size(), |_, reading| shows(reading, board))
    }

    /// Returns the next board of this `size` that is more than empty lines.
    pub fn next_shown(&mut self, from: usize, size: Size) -> Option<Reading> {
        self.first(from, size, |page, reading| {
            reading.lines().any(|index| page.line(index).is_some_and(|line| !line.text.is_empty()))
        })
    }

    /// Lists the ways to read the next board. Its top may be lines that only pass for rows.
    pub fn next_choices(&mut self, from: usize, size: Size) -> Vec<Reading> {
        let Some(first) = self.next_shown(from, size) else {
            return Vec::from_iter(self.first(from, size, |_, _| true));
        };
        let lines = first.lines();
        // The space after a prompt reads as a row of blanks.
        let is_only_a_prompt = first.start.offset > 0 && !first.rows[0].cells.contains(&true);
        let mut choices = vec![first];
        for index in lines.start + 1..lines.end {
            let passes_for_a_row = self.page.line(index - 1).is_some_and(|line| {
                line.text.is_empty()
                    || index == lines.start + 1 && is_only_a_prompt
                    || is_rule(&line.text)
                    || numbers_in(&line.text).is_some_and(|numbers| numbers.len() == 1)
            });
            if !passes_for_a_row {
                break;
            }
            choices.extend(self.at(index, size));
        }
        choices
    }

    /// Lists the first boards of this `size` that show anything, up to `limit` of them.
    pub fn boards(&mut self, size: Size, limit: usize) -> Result<Vec<Board>> {
        let mut boards = Vec::new();
        let mut cursor = 0;
        while boards.len() < limit
            && let Some(reading) = self.next_shown(cursor, size)
        {
            cursor = reading.lines().end;
            boards.push(board_in(&reading)?);
        }
        Ok(boards)
    }

    /// Lists the values of up to `limit` boards `after` this one. It stops where a board could be
    /// read otherwise, could be mere text, or could be a second copy.
    pub fn values_of_next_boards(
        &mut self,
        after: &Reading,
        limit: usize,
    ) -> Result<Vec<Vec<u32>>> {
        let size = after.size();
        let mut cursor = after.lines().end;
        let mut before = board_in(after)?;
        let mut values = Vec::new();
        while values.len() < limit
            && is_clear(size)
            && before.is_mixed()
            && let Ok([next]) = <[_; 1]>::try_from(self.next_choices(cursor, size))
            && let board = board_in(&next)?
            && board.is_mixed()
            && board != before
        {
            values.push(board.area().cells().map(|at| board.get(at).into()).collect());
            cursor = next.lines().end;
            before = board;
        }
        Ok(values)
    }

    /// Returns the next block of rows, of any size, that cannot be mere text or lines across.
    pub fn next_block(&mut self, from: usize) -> Option<Reading> {
        let mut index = from;
        while let Some(line) = self.page.line(index).filter(|_| !self.layout.is_stripped) {
            if !line.is_blank()
                && let Some(block) =
                    parse(&mut self.page, Place::line(index), self.layout, Extent::UpTo(MAX_ROWS))
            {
                let is_mixed = block.rows.iter().any(|row| !row.is_uniform());
                let is_several_rows = block.size().height > 1 && !is_rule(&line.text);
                let is_long = block.size().width > 3 && is_mixed;
                if block.size().cell_count() > 0 && (is_several_rows || is_long) {
                    return Some(block);
                }
            }
            index += 1;
        }
        None
    }
}
