//! What to say when a follower cannot go on.

use std::cmp::Reverse;
use std::rc::Rc;

use super::evidence::{Evidence, Sighting};
use super::follower::Follower;
use super::gap::Role;
use super::target::Target;
use crate::check::{Difference, DifferenceKind, WrongCell};
use crate::error::Result;
use crate::formats::CASE_END;
use crate::formats::printed::surroundings::{is_grid_like, is_rule};
use crate::formats::printed::{Line, Page, Reading};
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// The kinds of explanation. One that explains more of the output comes earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Account {
    /// The right board, with its rows and columns swapped.
    Swapped,
    /// A board with so many wrong cells.
    Cells(usize),
    /// A board after the last.
    Extra,
    /// A board of another shape.
    Shape,
    /// A line that is no part of any board.
    Line,
    /// The end of the output, where a board was due.
    Missing,
    NoBoard,
}

pub struct Fault {
    pub difference: Difference,
    pub account: Account,
    /// The follower that stopped, with its cursor where the search for the next case begins.
    pub follower: Follower,
    /// The last board that was read, right or not, and the best evidence of any.
    pub example: Option<Rc<Reading>>,
    pub evidence: Evidence,
}

/// The question of why a follower cannot read a board, or end after it.
pub struct Inquiry<'a, 'b> {
    pub page: &'a mut Page<'b>,
    pub follower: &'a Follower,
    pub target: &'a Target<'a>,
    pub is_last: bool,
}

impl Inquiry<'_, '_> {
    /// Says why the next board is not the target.
    pub fn in_next_board(&mut self, seen: &[Sighting]) -> Result<Fault> {
        let target = self.target;
        if let Some(fault) = self.swapped()? {
            return Ok(fault);
        }
        let mut wrong = self.readings(target, seen);
        wrong.retain(|(_, reading)| !target.is_shown_by(reading));
        let closest = wrong.into_iter().min_by_key(|(evidence, reading)| {
            let wrong_cells = target.wrong_cells(reading, false).count();
            let layout = &reading.layout;
            (
                Reverse(*evidence),
                !layout.has_ring,
                layout.is_indented() && reading.rows[0].is_padded,
                wrong_cells,
            )
        });
        // Scraps of text may have the right size, and the true board another.
        let block = if self.follower.habits.boards == 0 { self.first_block() } else { None };
        let block_evidence = block.as_ref().map(|(evidence, _)| *evidence);
        Ok(match (closest, block) {
            (Some((evidence, reading)), _) if Some(evidence) >= block_evidence => {
                match self.taller(&reading) {
                    Some(block) => self.of_shape(block),
                    None => self.of_cells(reading),
                }
            }
            (_, Some((_, block))) if block.size() != target.size => self.of_shape(block),
            _ => self.in_gap(),
        })
    }

    /// Says what stands where the next board was due, since it is no board of the right size.
    fn in_gap(&mut self) -> Fault {
        let Self { follower, target, .. } = *self;
        if follower.evidence == Evidence::Nothing {
            return self.no_board();
        }
        let Some(gap) = follower.gap(self.page, target) else { return self.no_board() };
        let marks_cases = !self.is_last && !follower.has_passed_asterisks;
        let end = if marks_cases { gap.case_end() } else { None };
        let mut texts = gap.lines.iter().filter(|(_, role)| *role == Role::Text);
        let unread = texts.find(|(line, _)| {
            let is_wide = line.text.len() >= target.size.width as usize;
            is_wide && is_grid_like(&line.text) && !is_rule(&line.text)
        });
        match (end, &gap.row, unread) {
            (None, Some(row), _) => self.at_row(gap.end(), row),
            (None, None, Some((line, _))) => self.of_line(line),
            _ => {
                let cursor = end.unwrap_or(gap.end());
                let difference = Difference::missing(target.world, self.page.number(cursor));
                let mut fault = self.fault(Account::Missing, difference, None);
                fault.follower.cursor = cursor;
                fault
            }
        }
    }

    /// Says what is wrong with a `line` that is left unread, once the target was the last board.
    pub fn after_last_board(&mut self, line: &Line) -> Fault {
        let Self { follower, target, .. } = *self;
        for reading in follower.next_readings(self.page, target) {
            let first = self.page.number(reading.start.line);
            if (first..=self.page.number(reading.lines().end - 1)).contains(&line.number) {
                return self.fault(Account::Extra, Difference::extra(target.world, first), None);
            }
        }
        match follower.last.as_ref().and_then(|last| self.taller(last)) {
            Some(block) => self.of_shape(block),
            None => self.of_line(line),
        }
    }

    /// Lists the ways to read the next board at the size of `target`, with their evidence.
    pub fn readings(&mut self, target: &Target, seen: &[Sighting]) -> Vec<(Evidence, Reading)> {
        let mut readings = Vec::new();
        for reading in self.follower.readings(self.page, target, seen) {
            // At first, stripped rows that are all alike are as well a board of another shape.
            let mut inked = reading.rows.iter().filter(|row| !row.cells.is_empty());
            let shows_blanks = inked.next().is_some_and(|first| {
                first.cells.contains(&false) || inked.any(|row| row.cells != first.cells)
            });
            if shows_blanks || !reading.layout.is_stripped || self.follower.last.is_some() {
                let after = self.follower.after(self.page, reading.clone(), target, &[]);
                readings.extend(after.map(|after| (after.evidence, reading)));
            }
        }
        readings
    }

    fn of_cells(&mut self, reading: Reading) -> Fault {
        let target = self.target;
        let found = |at| WrongCell { at, found: Ok((!target.board.get(at)).into()) };
        let cells: Vec<WrongCell> = target.wrong_cells(&reading, false).map(found).collect();
        let account = Account::Cells(cells.len());
        let ring = reading.layout.ring_cells();
        let y = cells.first().map(|first| first.at.y as usize + ring);
        let row = &reading.rows[y.or(target.living_ring(&reading)).unwrap_or(0)];
        let line = self.page.number(row.line);
        if cells.is_empty() {
            return self.of_layout(account, line, msg!("check-living-frame"), Some(reading));
        }
        self.fault(account, Difference::of_cells(target.world, line, cells), Some(reading))
    }

    pub fn of_line(&mut self, line: &Line) -> Fault {
        let size = self.target.size;
        let problem = msg!("printing-stray-row", found = quoted(&line.text), size);
        self.of_layout(Account::Line, line.number, problem, None)
    }

    fn no_board(&mut self) -> Fault {
        let Self { follower, target, is_last, .. } = *self;
        let from = follower.cursor;
        let mut lines = (from..).map_while(|index| self.page.line_of_text(index, from));
        let text = lines.find(|line| !line.is_blank());
        let line = text.as_ref().map_or(self.page.number(from), |line| line.number);
        let is_empty = text.is_none_or(|line| line.text == CASE_END && !is_last);
        if is_empty && follower.last.is_none() {
            return self.fault(Account::NoBoard, Difference::missing(target.world, line), None);
        }
        self.of_layout(Account::NoBoard, line, msg!("check-no-board", size = target.size), None)
    }

    pub fn of_layout(
        &mut self,
        account: Account,
        line: u64,
        problem: Message,
        found: Option<Reading>,
    ) -> Fault {
        let difference = Difference::new(DifferenceKind::Layout, self.target.world, line, problem);
        self.fault(account, difference, found)
    }

    /// Makes a fault. `found` is what stood in place of the right board.
    fn fault(
        &mut self,
        account: Account,
        mut difference: Difference,
        found: Option<Reading>,
    ) -> Fault {
        let mut follower = self.follower.clone();
        let mut evidence = follower.evidence;
        if let Some(found) = &found {
            evidence = evidence.max(Evidence::of(self.page, found));
            follower.cursor = found.lines().end;
        }
        let example = found.map(Rc::new).or(follower.last.clone());
        let example = if evidence > Evidence::Nothing { example } else { None };
        difference.is_transposed = account == Account::Swapped;
        difference.lacks_board = matches!(account, Account::Shape | Account::NoBoard);
        Fault { difference, account, follower, example, evidence }
    }
}
