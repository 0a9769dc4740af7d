//! Finds the first difference between a program's output and the right one, and the reason for it.
//!
//! The output is read a line at a time beside a running world, so its length costs no memory.

mod difference;
mod ecosystem;
mod faulty;
mod findings;
mod inquiry;
mod life;
#[cfg(test)]
mod mistake_tests;
mod mistakes;
mod record;
mod rules;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use difference::{Difference, Kind, WrongCell};
use inquiry::{Inquiry, Solved};
pub use mistakes::Mistake;
pub use record::CaseRecord;

use crate::error::{Error, Result};
use crate::formats::Lines;
use crate::support::progress::Progress;
use crate::timeline::{Boards, Run};
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, Stepper, World};

/// How many bytes are passed in search of the next case. Each line counts for `LINE_COST` more, so
/// that empty ones end too.
const SEARCH_BYTES: usize = 1 << 27;
const LINE_COST: usize = 64;
/// How many cells of earlier, right cases a mistake must also get right.
const SOLVED_CELLS: u128 = 100_000;

#[derive(Debug, Default)]
pub struct Report {
    /// With the one that has wrong cells, if any.
    pub boards_compared: u64,
    /// How many were looked at, with the one that differs.
    pub cases: usize,
    pub difference: Option<Difference>,
}

impl Report {
    /// "3 boards were compared".
    pub fn tally(&self) -> Message {
        msg!("check-boards-compared", count = self.boards_compared)
    }
}

/// Which boards the output should hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectation {
    pub turns: Option<u64>,
    pub boards: Boards,
    /// A Life history is right however many turns it holds.
    pub any_length: bool,
}

/// Judges one case after another. After a difference it goes on behind the next line of asterisks,
/// if there is one.
pub struct Checker<'a> {
    lines: Lines<'a>,
    expectation: Expectation,
    progress: &'a Progress,
    lost: bool,
    style: life::Style,
    cases_checked: usize,
    solved: Vec<Solved>,
    solved_cells: u128,
}

impl<'a> Checker<'a> {
    pub fn new(
        name: &str,
        output: impl Read + 'a,
        expectation: Expectation,
        progress: &'a Progress,
    ) -> Result<Self> {
        Ok(Self {
            lines: Lines::of_output(name, output)?,
            expectation,
            progress,
            lost: false,
            style: life::Style::default(),
            cases_checked: 0,
            solved: Vec::new(),
            solved_cells: 0,
        })
    }

    /// Whether the place of the next case in the output is known.
    pub fn can_go_on(&mut self) -> Result<bool> {
        let mut searched = 0;
        while self.lost && searched < SEARCH_BYTES {
            self.progress.check()?;
            match self.lines.advance() {
                Ok(true) => self.lost = !ecosystem::is_asterisks(self.lines.text()),
                // The verdicts so far stand, whatever comes after them.
                Ok(false) | Err(Error::Syntax { .. }) => break,
                Err(error) => return Err(error),
            }
            searched += self.lines.text().len() + LINE_COST;
        }
        Ok(!self.lost)
    }

    /// Judges one case. `start` is its first board, and `case` its number.
    pub fn check(&mut self, start: &World, case: usize, is_last: bool) -> Result<Report> {
        if let Some(rule) = start.rule().filter(|rule| !rule.is_plain()) {
            return Err(Error::Invalid(msg!("check-needs-plain-rule", rule = rule.short_name())));
        }
        let mut boards_compared = 0;
        let difference = self.compare(start, is_last, &mut boards_compared)?;
        self.cases_checked += 1;
        self.lost = difference.is_some();
        if difference.is_none() {
            self.remember_solved(start, boards_compared);
        }
        let difference = difference.map(|difference| Difference { case, ..difference });
        Ok(Report { boards_compared, cases: 1, difference })
    }

    /// Judges `cases`, which are numbered from `first_case`, up to the first difference.
    pub fn report(mut self, cases: &[World], first_case: usize) -> Result<Report> {
        let mut whole = Report::default();
        for (index, start) in cases.iter().enumerate() {
            let report = self.check(start, first_case + index, index + 1 == cases.len())?;
            whole = Report {
                boards_compared: whole.boards_compared + report.boards_compared,
                cases: index + 1,
                ..report
            };
            if whole.difference.is_some() {
                break;
            }
        }
        Ok(whole)
    }

    fn remember_solved(&mut self, start: &World, boards: u64) {
        let cells = self.solved_cells + start.extent().size().cells() * u128::from(boards);
        let is_whole_history =
            self.expectation.boards == Boards::All && self.expectation.turns.is_none();
        if start.settles() && is_whole_history && cells <= SOLVED_CELLS {
            self.solved.push(Solved { start: start.clone(), boards });
            self.solved_cells = cells;
        }
    }

    fn compare(
        &mut self,
        start: &World,
        is_last: bool,
        compared: &mut u64,
    ) -> Result<Option<Difference>> {
        if start.area().is_none() {
            return Err(Error::Invalid(msg!("check-needs-size")));
        }
        let Expectation { turns, boards, any_length } = self.expectation;
        let any_length = any_length && boards == Boards::All && start.life().is_some();
        let turns = if any_length { Some(MAX_TURN - start.turn()) } else { turns };
        let run = Run::plan(start.clone(), turns, boards, self.progress, &mut drop)?;
        let (last, lines) = (run.last_turn().unwrap_or(MAX_TURN), &mut self.lines);
        let found = match start.life() {
            Some(_) => life::check(
                lines,
                run.boards(self.progress),
                start,
                boards,
                is_last,
                &mut self.style,
                compared,
                self.progress,
            )?,
            None => ecosystem::check(lines, run.boards(self.progress), is_last, compared)?,
        };
        let Some(mut difference) = found else { return Ok(None) };
        // The start alone shows nothing of the program.
        if any_length && difference.kind == Kind::Missing && difference.turn > start.turn() + 1 {
            return self.lines.advance().map(|_| None);
        }
        if start.life().is_some()
            && boards == Boards::All
            && matches!(difference.kind, Kind::Missing | Kind::Extra)
            && !any_length
        {
            difference.problem = difference.problem.map(|problem| match (turns, difference.kind) {
                (None, _) => msg!("check-run-ends-by-itself", problem),
                (_, Kind::Missing) => msg!("check-run-goes-on", problem, last),
                _ => problem,
            });
        }
        if difference.kind == Kind::Cell && difference.turn > start.turn() {
            let mut before = start.clone();
            Stepper::default().leap(
                &mut before,
                difference.turn - 1 - start.turn(),
                self.progress,
            )?;
            difference.before = Some(before);
        }
        let inquiry = Inquiry {
            start,
            difference: &difference,
            boards,
            last,
            earlier_cases: self.cases_checked,
            solved: &self.solved,
            progress: self.progress,
        };
        difference.findings = inquiry.findings()?;
        Ok(Some(difference))
    }
}
