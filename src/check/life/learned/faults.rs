//! Finds what stands where a board is due, and whether that is enough to call an output wrong.

use std::ops::Range;
use std::rc::Rc;

use super::due::{DueBoard, DueRun};
use super::scanner::{Scanner, board_in, is_clear, shows};
use super::{Finding, OutputStyle, wording};
use crate::check::diagnoser::CaseContext;
use crate::check::life::shapes::other_shape;
use crate::check::life::target::Target;
use crate::check::{Difference, DifferenceKind, WrongCell};
use crate::error::Result;
use crate::formats::printed::{Line, Reading};
use crate::geometry::{Size, size};
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::words::msg;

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
    /// Explains an output in which some board that is due is nowhere in its turn.
    pub(super) fn first_fault(&self, scanner: &mut Scanner, runs: &[DueRun]) -> Result<Finding> {
        let Some(stop) = self.first_stop(scanner, runs) else { return Ok(Finding::Right) };
        let may_end = stop.case + 1 == runs.len() && runs[stop.case].is_nothing_new(stop.board);
        // After a narrow board, any prompt may be a row that could not be read.
        let is_narrow = !is_clear(stop.board.cells.size());
        Ok(match self.fault_at(stop, may_end, scanner, runs)? {
            Finding::Unread if may_end && is_narrow => Finding::Right,
            finding => finding,
        })
    }

    /// Says what stands at the `stop`. If the output `may_end` there, no board need stand there.
    fn fault_at(
        &self,
        stop: Stop,
        may_end: bool,
        scanner: &mut Scanner,
        runs: &[DueRun],
    ) -> Result<Finding> {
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
            let skips_a_board = may_hold_a_board(scanner, cursor..found.start.line, size)
                && runs[case]
                    .after(board)
                    .any(|later| later.is_telling() && shows(&found, &later.cells));
            if may_have_moved || skips_rows || skips_a_board || self.may_be_text(scanner, &found) {
                return Ok(Finding::Unread);
            }
            let wrong_cell = |at| WrongCell { at, found: Ok((!board.cells.get(at)).into()) };
            let cells: Vec<WrongCell> = target.wrong_cells(&found, false).map(wrong_cell).collect();
            let row = &found.rows[cells[0].at.y as usize + found.layout.ring_cells()];
            let difference =
                Difference::of_cells(&board.world, scanner.page.number(row.line), cells);
            // The boards of a later case could be taken for this one's.
            let is_last_case = case + 1 == runs.len();
            let due = if is_last_case { runs[case].after(board).count() } else { 0 };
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
        } else if may_end {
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
        // A row of digits has the wording of a bare number, but several in a row are no text.
        let is_text = |text: String| {
            self.wordings.contains(&text) && (text != "0" || !is_clear(reading.size()))
        };
        is_a_prompt || shown.peek().is_some() && shown.all(|line| is_text(wording(&line.text)))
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

/// Whether the `lines` have room for a board of this `size`, and some live cell's symbol.
fn may_hold_a_board(scanner: &mut Scanner, mut lines: Range<usize>, size: Size) -> bool {
    let live = scanner.layout.symbols[1].as_ref().map_or("", |symbol| &symbol.text);
    lines.len() as u64 >= size.height
        && lines.any(|index| scanner.page.line(index).is_some_and(|line| line.text.contains(live)))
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
pub fn of_shape(scanner: &Scanner, block: &Reading, board: &DueBoard) -> Difference {
    let problem = other_shape(block, board.cells.size());
    let line = scanner.page.number(block.start.line);
    let difference = Difference::new(DifferenceKind::Layout, &board.world, line, problem);
    Difference { lacks_board: true, ..difference }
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
pub fn wrong(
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
