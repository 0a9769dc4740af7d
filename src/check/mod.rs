//! Finds the first difference between a program's output and the right one, and the reason for it.
//!
//! The output is read a line at a time beside a running world, so its length costs no memory.
//! `life/` and `ecosystem` find the difference, and `diagnoser` finds the mistakes that explain it.

mod diagnoser;
mod diagnosis;
mod difference;
mod ecosystem;
mod faulty_program;
mod life;
mod mistake;
#[cfg(test)]
mod mistake_tests;
mod record;
mod rule_clues;
#[cfg(test)]
mod tests;

use std::io::Read;

use diagnoser::{CaseContext, SolvedCase};
pub use difference::{Difference, DifferenceKind, WrongCell};
pub use faulty_program::{FaultyProgram, Prediction, has_classic_mistakes, values_of};
pub use life::learned::{DueRun, Finding, Lesson, OutputStyle, StrayBoards, board_of};
pub use life::{Retelling, shape_in_words};
pub use mistake::Mistake;
pub use record::CaseRecord;

use crate::error::{Error, Result};
use crate::formats::Lines;
use crate::formats::printed::{Layout, Page};
use crate::support::progress::Progress;
use crate::timeline::{BoardSelection, PlannedRun};
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, Model, ModelKind, World};

/// How many bytes are skipped in search of the next case.
const MAX_SEARCH_BYTES: usize = 1 << 27;
/// Each skipped line counts as this many bytes more, so that endless empty lines end the search.
const BYTES_PER_LINE: usize = 64;
/// How many cells, over all their boards, the solved cases that are remembered may have.
const MAX_SOLVED_CELLS: u128 = 100_000;

/// The result of checking one or more cases.
#[derive(Debug, Default)]
pub struct CheckReport {
    /// How many boards were compared, including a board with wrong cells.
    pub boards_compared: u64,
    /// How many cases were checked, including the case that differs.
    pub cases: usize,
    pub difference: Option<Difference>,
    /// How the boards of a Life output were taken to be printed, if any was read.
    pub layout: Option<Box<Layout>>,
}

impl CheckReport {
    fn of_case(boards_compared: u64, difference: Option<Difference>) -> Self {
        Self { boards_compared, cases: 1, difference, layout: None }
    }

    /// Returns a message such as "3 boards were compared".
    pub fn tally(&self) -> Message {
        msg!("check-boards-compared", count = self.boards_compared)
    }

    /// Says how the boards of a Life output were read.
    pub fn read_as(&self) -> Option<Message> {
        Some(msg!("check-read-as", layout = self.layout.as_ref()?.describe()))
    }
}

/// Which boards the output should hold.
#[derive(Clone, Copy, Debug, Default)]
pub struct Expectation {
    /// The length of the run. With `None`, the run ends before its first repeated board.
    pub turns: Option<u64>,
    pub boards: BoardSelection,
    /// Whether a Life history is right however many turns it holds.
    pub any_length: bool,
}

/// Checks the cases of one output, in order.
pub struct Checker<'a> {
    page: Page<'a>,
    expectation: Expectation,
    progress: &'a Progress,
    /// Whether the last case had a difference, and the start of the next has not been found yet.
    is_lost: bool,
    life: life::Reader,
    cases_checked: usize,
    solved: Vec<SolvedCase>,
    /// How many cells the `solved` cases have, over all their boards.
    solved_cells: u128,
}

impl<'a> Checker<'a> {
    /// Prepares to check `output`, which messages call `name`.
    pub fn new(
        name: &str,
        output: impl Read + 'a,
        expectation: Expectation,
        progress: &'a Progress,
    ) -> Result<Self> {
        Ok(Self {
            page: Page::new(Lines::of_output(name, output)?),
            expectation,
            progress,
            is_lost: false,
            life: life::Reader::default(),
            cases_checked: 0,
            solved: Vec::new(),
            solved_cells: 0,
        })
    }

    /// Moves to the start of the next case, and tells whether that was found. After a difference,
    /// the next case starts behind the next line of asterisks.
    pub fn seek_next_case(&mut self) -> Result<bool> {
        let mut searched = 0;
        while self.is_lost && searched < MAX_SEARCH_BYTES {
            self.progress.check()?;
            let line = match self.page.skip_line() {
                Ok(Some(line)) => line,
                // The verdicts so far stand, whatever comes after them.
                Ok(None) | Err(Error::Syntax { .. } | Error::Limit(_)) => break,
                Err(error) => return Err(error),
            };
            self.is_lost = !ecosystem::is_asterisks(&line);
            searched += line.len() + BYTES_PER_LINE;
        }
        Ok(!self.is_lost)
    }

    /// Checks one case. `start` is its first board, and `case` its number.
    pub fn check_case(&mut self, start: &World, case: usize, is_last: bool) -> Result<CheckReport> {
        refuse_uncheckable(start)?;
        let Expectation { turns, boards, .. } = self.expectation;
        let turns =
            if self.takes_any_length(start) { Some(MAX_TURN - start.turn()) } else { turns };
        let run = PlannedRun::plan(start.clone(), turns, boards, self.progress, &mut drop)?;
        let last_turn = run.last_turn().unwrap_or(MAX_TURN);
        let mut report = match start.kind() {
            ModelKind::Life => self.check_life(start, run, is_last)?,
            ModelKind::Ecosystem => self.check_ecosystem(start, run, is_last)?,
        };
        if let Some(difference) = &mut report.difference {
            difference.case = case;
            let Self { cases_checked: earlier_cases, ref solved, progress, .. } = *self;
            CaseContext {
                start,
                boards,
                last_turn,
                earlier_cases,
                solved,
                later_boards: &[],
                progress,
            }
            .explain(difference)?;
        }
        self.cases_checked += 1;
        self.is_lost = report.difference.is_some();
        Ok(report)
    }

    /// Checks `cases`, which are numbered from `first_case`, up to the first difference.
    pub fn check_all(&mut self, cases: &[World], first_case: usize) -> Result<CheckReport> {
        let mut whole = CheckReport::default();
        for (index, start) in cases.iter().enumerate() {
            let report = self.check_case(start, first_case + index, index + 1 == cases.len())?;
            whole.boards_compared += report.boards_compared;
            whole.cases += 1;
            whole.difference = report.difference;
            whole.layout = report.layout;
            if whole.difference.is_some() {
                break;
            }
        }
        Ok(whole)
    }

    /// Whether the history of `start` is right however many turns it holds.
    fn takes_any_length(&self, start: &World) -> bool {
        match start.kind() {
            ModelKind::Life => {
                self.expectation.any_length && self.expectation.boards == BoardSelection::All
            }
            // Knowing when to stop is part of the ecosystem's exercise.
            ModelKind::Ecosystem => false,
        }
    }

    /// Compares the output with one Life run. Where a history may have any length, an early end is
    /// accepted once a board after the start has been printed.
    fn check_life(&mut self, start: &World, run: PlannedRun, is_last: bool) -> Result<CheckReport> {
        let Expectation { turns, boards, .. } = self.expectation;
        let last = run.last_turn().unwrap_or(MAX_TURN);
        let right = run.boards(self.progress);
        let mut report = self.life.check(&mut self.page, right, start, boards, is_last)?;
        let Some(difference) = &mut report.difference else { return Ok(report) };
        let is_missing = difference.kind == DifferenceKind::Missing;
        if self.takes_any_length(start) {
            // The output may end anywhere, once it has a board that the program worked out.
            if is_missing && difference.turn > start.turn() + 1 {
                self.page.skip_line()?;
                report.difference = None;
            }
        } else if boards == BoardSelection::All
            && (is_missing || difference.kind == DifferenceKind::Extra)
        {
            difference.problem = difference.problem.take().map(|problem| match turns {
                None => msg!("check-run-ends-by-itself", problem),
                Some(_) if is_missing => msg!("check-run-goes-on", problem, last),
                Some(_) => problem,
            });
        }
        Ok(report)
    }

    /// Compares the output with one ecosystem's run. A whole history that is right is remembered,
    /// up to a limit, so that later diagnoses can rule mistakes out.
    fn check_ecosystem(
        &mut self,
        start: &World,
        run: PlannedRun,
        is_last: bool,
    ) -> Result<CheckReport> {
        let report = ecosystem::check(&mut self.page.input, run.boards(self.progress), is_last)?;
        let boards = report.boards_compared;
        let cells =
            self.solved_cells + start.content_bounds().size().cell_count() * u128::from(boards);
        let is_whole_history =
            self.expectation.boards == BoardSelection::All && self.expectation.turns.is_none();
        if report.difference.is_none() && is_whole_history && cells <= MAX_SOLVED_CELLS {
            self.solved.push(SolvedCase { start: start.clone(), boards });
            self.solved_cells = cells;
        }
        Ok(report)
    }
}

/// Refuses a world that a program could not print as boards of a fixed size, with two states.
fn refuse_uncheckable(start: &World) -> Result<()> {
    match start.model() {
        Model::Life(life) if !life.rule().is_two_state_table() => {
            Err(Error::Invalid(msg!("check-needs-plain-rule", rule = life.rule().short_name())))
        }
        Model::Life(life) if life.area().is_none() => Err(Error::Invalid(msg!("check-needs-size"))),
        Model::Life(_) | Model::Ecosystem(_) => Ok(()),
    }
}
