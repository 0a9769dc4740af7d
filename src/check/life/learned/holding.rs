//! Holds an output to the style that has been learned.

use super::due::{DueBoard, DueRun};
use super::faults::{of_shape, wrong};
use super::scanner::{Scanner, is_clear};
use super::{Finding, OutputStyle};
use crate::check::{Checker, Difference, DifferenceKind};
use crate::error::Result;
use crate::formats::printed::Layout;
use crate::support::progress::Progress;
use crate::words::msg;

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

/// Whether `output` sends the cursor to some row below the first, as `ESC[5;3H` does.
fn moves_the_cursor(output: &[u8]) -> bool {
    output.split(|&byte| byte == 0x1b).skip(1).any(|code| {
        let end = code.iter().position(u8::is_ascii_alphabetic).unwrap_or(0);
        let row = code[..end].split(|&byte| byte == b';').next().unwrap_or_default();
        matches!(code.get(end), Some(b'H' | b'f')) && !matches!(row, b"[" | b"[0" | b"[1")
    })
}
