//! Holds an output to the style that has been learned.

use std::ops::Range;
use std::rc::Rc;

use super::due::{DueBoard, DueRun};
use super::scanner::{Scanner, board_in, is_clear, shows};
use super::{OutputStyle, wording};
use crate::check::diagnoser::CaseContext;
use crate::check::life::shapes::other_shape;
use crate::check::life::target::Target;
use crate::check::{Checker, Difference, DifferenceKind, WrongCell};
use crate::error::Result;
use crate::formats::printed::{Layout, Line, Reading};
use crate::geometry::{Size, size};
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::words::msg;

/// What an output shows of a program.
#[derive(Debug)]
pub enum Finding {
    Right,
    Wrong {
        difference: Box<Difference>,
        boards_compared: u64,
    },
    /// A board that is due cannot be read, so nothing can be said.
    Unread,
}

/// The place at which an output stops being right.
struct Stop<'a> {
    /// The index of the case.
    case: usize,
    board: &'a DueBoard,
    /// The index of the line after the last right board.
    cursor: usize,
    right_boards: u64,
    /// What stands in place of `board`, if that has its size.
    found: Option<Reading>,
}

impl OutputStyle {
    /// Compares `output` with the `runs` of its cases. If the program `may_go_on`, whatever follows
    /// the last board is free.
    pub fn judge(&self, output: &[u8], runs: &[DueRun], may_go_on: bool) -> Result<Finding> {
        for layout in &self.layouts {
            let mut scanner = Scanner::new(output, layout, self.follows_prompts)?;
            if let Some(end) = self.end_of_due_boards(&mut scanner, runs) {
                return self.judge_surplus(&mut scanner, runs, (!may_go_on).then_some(end));
            }
        }
        let mut finding = self.first_fault(&mut self.scanner(output)?, runs)?;
        // A program that moves the cursor may draw only the cells that are alive, or that change.
        if let Finding::Wrong { difference, .. } = &finding
            && (difference.kind != DifferenceKind::Cell || self.layouts[0].is_stripped)
            && moves_the_cursor(output)
        {
            finding = Finding::Unread;
        }
        // Margins and columns may move with a board's size, and then the layout is read afresh.
        let is_doubtful = matches!(finding, Finding::Unread)
            || !self.layouts[0].has_two_marks() && !self.reads_every_turn(output, runs)?;
        Ok(if is_doubtful && self.is_right_afresh(output, runs) { Finding::Right } else { finding })
    }

    /// Whether the boards after the starts are all there and show that the layout has not moved.
    fn reads_every_turn(&self, output: &[u8], runs: &[DueRun]) -> Result<bool> {
        let computed = runs.iter().flat_map(|run| &run.computed);
        Ok(computed.clone().any(DueBoard::is_telling)
            && end_of(&mut self.scanner(output)?, computed).is_some())
    }

    /// Whether `output` has the boards of a world without edges, where `run` has others.
    pub fn shows_no_edges(&self, output: &[u8], run: &DueRun) -> Result<bool> {
        let edgeless = run.without_edges()?;
        let mut pairs = edgeless.computed.iter().zip(&run.computed);
        let differs =
            pairs.any(|(one, other)| one.cells != other.cells && one.cells.population() > 0);
        let runs = std::slice::from_ref(&edgeless);
        Ok(differs && self.end_of_due_boards(&mut self.scanner(output)?, runs).is_some())
    }

    /// Whether a program that goes on has printed enough to be judged. Unless the start `is_known`,
    /// the `runs` only tell the size and the number of the boards.
    pub fn is_enough(&self, output: &[u8], runs: &[DueRun], is_known: bool) -> bool {
        // The last line may be only half printed.
        let lines = &output[..memchr::memrchr(b'\n', output).map_or(0, |end| end + 1)];
        let Ok(mut scanner) = self.scanner(lines) else { return false };
        // A program may print its board again for each cell that it is given.
        let ample =
            |run: &DueRun| 4 * run.computed.len() + 16 + run.start.cells.population() as usize;
        let ample = runs.iter().map(ample).sum();
        let last_size = runs[runs.len() - 1].size();
        is_known && self.end_of_due_boards(&mut scanner, runs).is_some()
            || scanner.boards(last_size, ample).is_ok_and(|boards| boards.len() == ample)
    }

    fn end_of_due_boards(&self, scanner: &mut Scanner, runs: &[DueRun]) -> Option<usize> {
        end_of(scanner, runs.iter().flat_map(|run| run.boards(self.shows_start)))
    }

    /// Looks for a board of a turn that was not asked for: among the others, or after their `end`.
    fn judge_surplus(
        &self,
        scanner: &mut Scanner,
        runs: &[DueRun],
        end: Option<usize>,
    ) -> Result<Finding> {
        let run = &runs[runs.len() - 1];
        if let Some(difference) = self.row_too_many(scanner, &runs[0]) {
            return wrong(difference, runs, 0, 0, &[]);
        }
        let mut line_of = |from, board: Option<DueBoard>| {
            let reading = scanner.find(from, &board.filter(DueBoard::is_telling)?.cells)?;
            Some(scanner.page.number(reading.start.line))
        };
        let difference = if let Some(end) = end
            && let Some(line) = line_of(end, run.one_too_many()?)
        {
            Difference::extra(&run.last().world, line)
        } else if runs.len() == 1
            && let Some(line) = line_of(0, run.skipped_board()?)
        {
            Difference::new(DifferenceKind::Extra, &run.start.world, line, msg!("check-not-asked"))
        } else {
            return Ok(Finding::Right);
        };
        let due = runs.iter().flat_map(|run| run.boards(self.shows_start));
        wrong(difference, runs, runs.len() - 1, due.count() as u64, &[])
    }

    /// Returns the difference of a first board that has a row too many, as the telling board had.
    fn row_too_many(&self, scanner: &mut Scanner, run: &DueRun) -> Option<Difference> {
        let size = run.size();
        if self.extra_row_at? == size.width || !is_clear(size) {
            return None;
        }
        let board = run.boards(self.shows_start).next()?;
        let reading = scanner.find(0, &board.cells)?;
        let block = scanner.with_extra_row(&reading)?;
        Some(of_shape(scanner, &block, board))
    }

    /// Explains an output in which some board that is due is nowhere in its turn.
    fn first_fault(&self, scanner: &mut Scanner, runs: &[DueRun]) -> Result<Finding> {
        let Some(stop) = self.first_stop(scanner, runs) else { return Ok(Finding::Right) };
        let Stop { case, board, cursor, right_boards, .. } = stop;
        let target = Target::new(&board.world)?;
        let size = target.size;
        let swapped = target.transposed()?;
        let is_block = swapped.size.width.min(swapped.size.height) > 1;
        let mut difference;
        if swapped.size != target.size
            && (is_block || !scanner.layout.is_stripped)
            && board.cells.population() > 0
            && let Some(block) =
                scanner.next_block(cursor).filter(|block| block.size() == swapped.size)
            && shows(&block, &swapped.board)
        {
            let problem = msg!("check-swapped", shape = other_shape(&block, target.size));
            let line = scanner.page.number(block.start.line);
            difference = Difference::new(DifferenceKind::Layout, &board.world, line, problem);
            difference.is_transposed = true;
        } else if let Some(found) = stop.found.filter(|found| !is_part_of_a_block(scanner, found)) {
            // A start among blanks has been read rightly before, so it may only have moved.
            let may_have_moved = right_boards == 0 && self.has_moving_start();
            let skipped = self.unread_rows(scanner, cursor..found.start.line, size);
            let skips_rows = (right_boards > 0 || !self.shows_start)
                && skipped.iter().any(|line| scanner.is_row_in_other_symbols(line, size.width));
            if may_have_moved || skips_rows || self.may_be_text(scanner, &found) {
                return Ok(Finding::Unread);
            }
            let wrong_cell = |at| WrongCell { at, found: Ok((!board.cells.get(at)).into()) };
            let cells: Vec<WrongCell> = target.wrong_cells(&found, false).map(wrong_cell).collect();
            let row = &found.rows[cells[0].at.y as usize + found.layout.ring_cells()];
            let difference =
                Difference::of_cells(&board.world, scanner.page.number(row.line), cells);
            // The boards of a later case could be taken for this one's.
            let is_last_case = case + 1 == runs.len();
            let due = if is_last_case { runs[case].turns_shown_after(board) } else { 0 };
            let later_boards = scanner.values_of_next_boards(&found, due)?;
            return wrong(difference, runs, case, right_boards + 1, &later_boards);
        } else if let Some(block) = scanner.next_block(cursor) {
            let is_a_scrap =
                !self.unread_rows(scanner, cursor..block.lines().end + 1, size).is_empty();
            if may_show_more(block.size(), size)
                || is_a_scrap
                || block.size() == target.size
                || self.may_be_text(scanner, &block)
            {
                return Ok(Finding::Unread);
            }
            difference = of_shape(scanner, &block, board);
        } else if !self.unread_rows(scanner, cursor..usize::MAX, size).is_empty()
            || has_rows(scanner, cursor)
        {
            return Ok(Finding::Unread);
        } else if case + 1 == runs.len() && runs[case].is_nothing_new(board) {
            return Ok(Finding::Right);
        } else if right_boards == 0 {
            return Ok(Finding::Unread);
        } else {
            difference = missing(&runs[case], board, scanner.page.number(cursor));
        }
        wrong(difference, runs, case, right_boards, &[])
    }

    /// Reads the boards one after another, up to the first that is not the board that is due.
    fn first_stop<'a>(&self, scanner: &mut Scanner, runs: &'a [DueRun]) -> Option<Stop<'a>> {
        let mut cursor = 0;
        for _ in 0..self.empty_boards {
            let empty = scanner.next_shown(cursor, runs[0].size());
            let empty =
                empty.filter(|board| board_in(board).is_ok_and(|cells| cells.population() == 0));
            cursor = empty.map_or(cursor, |empty| empty.lines().end);
        }
        let mut right_boards = 0;
        for (case, run) in runs.iter().enumerate() {
            let mut previous = &run.start;
            for board in run.boards(self.shows_start) {
                // Anything may come before the start, such as the board while it is filled in.
                let is_start = right_boards == 0 && self.shows_start;
                let start = if is_start { scanner.find(cursor, &board.cells) } else { None };
                let found = start.or_else(|| next_board(scanner, cursor, board, previous));
                match found {
                    Some(right) if shows(&right, &board.cells) => cursor = right.lines().end,
                    _ => return Some(Stop { case, board, cursor, right_boards, found }),
                }
                right_boards += 1;
                previous = board;
            }
        }
        None
    }

    /// Whether the start is printed after a margin that nothing marks, and that may depend on its size.
    pub fn has_moving_start(&self) -> bool {
        self.shows_start && self.layouts[0].has_blank() && self.layouts[0].is_indented()
    }

    /// Whether each line of `reading` is like one that the program prints between its boards.
    fn may_be_text(&self, scanner: &mut Scanner, reading: &Reading) -> bool {
        let lines = reading.lines().filter_map(|index| scanner.page.line(index));
        let mut shown = lines.filter(|line| !line.is_blank()).peekable();
        let is_a_prompt = reading.start.offset > 0 && reading.rows.len() == 1;
        is_a_prompt
            || shown.peek().is_some()
                && shown.all(|line| self.wordings.contains(&wording(&line.text)))
    }

    /// Returns those of the `lines` that may be rows of a board of this `size`, in another layout.
    fn unread_rows(&self, scanner: &mut Scanner, lines: Range<usize>, size: Size) -> Vec<Rc<Line>> {
        let mut lines: Vec<_> = lines.map_while(|index| scanner.page.line(index)).collect();
        lines.retain(|line| {
            scanner.may_be_unread_row(line, size.width)
                && !self.wordings.contains(&wording(&line.text))
        });
        lines
    }

    /// Whether `check` finds the output right, with no other meaning for the learned symbols.
    fn is_right_afresh(&self, output: &[u8], runs: &[DueRun]) -> bool {
        let starts: Vec<_> = runs.iter().map(|run| run.start.world.clone()).collect();
        let progress = Progress::default();
        let checker = Checker::new("", output, runs[0].expectation, &progress);
        let Ok(report) = checker.and_then(|mut checker| checker.check_all(&starts, 1)) else {
            return false;
        };
        let agrees = |fresh: Box<Layout>| {
            let mut pairs = fresh.symbols.iter().zip(&self.layouts[0].symbols);
            fresh.has_ink() && pairs.all(|(fresh, learned)| fresh.is_none() || fresh == learned)
        };
        report.difference.is_none() && report.layout.is_some_and(agrees)
    }
}

/// Returns the index of the line after the last of the `boards`, if they are all there in order.
fn end_of<'a>(
    scanner: &mut Scanner,
    mut boards: impl Iterator<Item = &'a DueBoard>,
) -> Option<usize> {
    boards.try_fold(0, |cursor, board| Some(scanner.find(cursor, &board.cells)?.lines().end))
}

/// Whether the rows of `found` go on, and make up something other than whole boards.
fn is_part_of_a_block(scanner: &mut Scanner, found: &Reading) -> bool {
    let lines = found.lines();
    let rows = (lines.end..).take_while(|&index| scanner.is_row(index)).count();
    let ends_within_reach = rows < lines.len();
    !scanner.layout.is_stripped
        && rows > 0
        && ends_within_reach
        && scanner.page.line(lines.end + rows).is_some()
}

/// Whether a block of the `found` size may show more of the world than the `due` board. One line too
/// many, or a shape that is made of the due sides, is only a slip.
fn may_show_more(found: Size, due: Size) -> bool {
    let is_a_slip = [(1, 0), (0, 1)]
        .map(|(columns, rows)| size(due.width + columns, due.height + rows))
        .contains(&found);
    let is_longer = found.width.max(found.height) > due.width.max(due.height);
    !is_a_slip && (is_longer || found.width > due.width && found.height > due.height)
}

/// Whether a line from `from` on is a row, though of no board.
fn has_rows(scanner: &mut Scanner, from: usize) -> bool {
    let end = (from..).find(|&index| scanner.page.line(index).is_none()).unwrap_or(from);
    (from..end).any(|index| scanner.is_row(index))
}

/// Reads the next board as close to `due` as may be. More copies of the `previous` board are passed
/// over if something else follows them.
fn next_board(
    scanner: &mut Scanner,
    cursor: usize,
    due: &DueBoard,
    previous: &DueBoard,
) -> Option<Reading> {
    let mut closest = |from| {
        let choices = scanner.next_choices(from, due.cells.size());
        choices.into_iter().min_by_key(|reading| {
            let ring = reading.layout.ring_cells();
            let cell = |x: i64, y: i64| reading.cell(x as usize + ring, y as usize + ring);
            due.cells.area().cells().filter(|&at| cell(at.x, at.y) != due.cells.get(at)).count()
        })
    };
    let next = closest(cursor)?;
    if shows(&next, &due.cells) || !shows(&next, &previous.cells) {
        return Some(next);
    }
    let mut later = std::iter::successors(Some(next.clone()), |copy| closest(copy.lines().end));
    later.find(|board| !shows(board, &previous.cells)).or(Some(next))
}

/// Makes the difference of a `block` that stands where `board` is due, and has another shape.
fn of_shape(scanner: &Scanner, block: &Reading, board: &DueBoard) -> Difference {
    let problem = other_shape(block, board.cells.size());
    let line = scanner.page.number(block.start.line);
    let difference = Difference::new(DifferenceKind::Layout, &board.world, line, problem);
    Difference { lacks_board: true, ..difference }
}

/// Whether `output` sends the cursor to some row below the first, as `ESC[5;3H` does.
fn moves_the_cursor(output: &[u8]) -> bool {
    output.split(|&byte| byte == 0x1b).skip(1).any(|code| {
        let end = code.iter().position(u8::is_ascii_alphabetic).unwrap_or(0);
        let row = code[..end].split(|&byte| byte == b';').next().unwrap_or_default();
        matches!(code.get(end), Some(b'H' | b'f')) && !matches!(row, b"[" | b"[0" | b"[1")
    })
}

/// Makes the difference of an output that ends before `board`.
fn missing(run: &DueRun, board: &DueBoard, line: u64) -> Difference {
    let mut difference = Difference::missing(&board.world, line);
    if run.expectation.boards == BoardSelection::All {
        let last = run.last().world.turn();
        difference.problem = difference.problem.map(|problem| match run.expectation.turns {
            None => msg!("check-run-ends-by-itself", problem),
            Some(_) => msg!("check-run-goes-on", problem, last),
        });
    }
    difference
}

/// Adds its diagnosis to a `difference` in the run at the index `case`.
fn wrong(
    mut difference: Difference,
    runs: &[DueRun],
    case: usize,
    boards_compared: u64,
    later_boards: &[Vec<u32>],
) -> Result<Finding> {
    let run = &runs[case];
    difference.case = case + 1;
    let context = CaseContext {
        start: &run.start.world,
        boards: run.expectation.boards,
        last_turn: run.last().world.turn(),
        earlier_cases: case,
        solved: &[],
        later_boards,
        progress: &Progress::default(),
    };
    context.explain(&mut difference)?;
    Ok(Finding::Wrong { difference: difference.into(), boards_compared })
}
