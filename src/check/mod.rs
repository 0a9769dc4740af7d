//! Finds the first difference between a program's output and the right one, and the reason for it.
//!
//! The output is read a line at a time beside a running world, so its length costs no memory.

mod ecosystem;
mod life;
mod mistakes;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Read;

pub use mistakes::Mistake;

use crate::error::{Error, Result};
use crate::formats::Lines;
use crate::geometry::Pos;
use crate::progress::Progress;
use crate::timeline::{Boards, Run};
use crate::words::{Message, Value, msg};
use crate::world::{MAX_TURN, Model, Stepper, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Cell,
    Missing,
    Extra,
    Layout,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cell => "cell",
            Self::Missing => "missing",
            Self::Extra => "extra",
            Self::Layout => "layout",
        }
    }
}

#[derive(Clone, Debug)]
pub struct WrongCell {
    pub at: Pos,
    /// A life, or for Life 0 or 1; or, where that is no number or the species is wrong, the whole cell.
    pub found: Result<i64, String>,
}

#[derive(Debug)]
pub struct Difference {
    pub kind: Kind,
    /// Counted from 1.
    pub case: usize,
    pub turn: u64,
    /// Of the output.
    pub line: u64,
    /// The right board at that turn, or the last one.
    pub board: World,
    /// The right board a turn earlier, from which wrong cells are explained.
    pub before: Option<World>,
    /// In reading order.
    pub cells: Vec<WrongCell>,
    /// The expected and the found line of a layout difference, safe to print. Long ones are cut at the same place.
    pub lines: Option<[String; 2]>,
    /// A Life board that is not square was printed with its rows and columns swapped.
    transposed: bool,
    /// The classic mistakes that give exactly the board that was found.
    pub mistakes: Vec<Mistake>,
    /// What is wrong, if it is not cells.
    problem: Option<Message>,
    /// The problem for a reader who is shown `lines`, without quoting them.
    gist: Option<Message>,
}

impl Difference {
    fn bare(kind: Kind, board: &World, line: u64) -> Self {
        Self {
            kind,
            case: 0,
            turn: board.turn() + u64::from(kind == Kind::Extra),
            line,
            board: board.clone(),
            before: None,
            cells: Vec::new(),
            lines: None,
            transposed: false,
            mistakes: Vec::new(),
            problem: None,
            gist: None,
        }
    }

    fn new(kind: Kind, board: &World, line: u64, problem: Message) -> Self {
        Self { problem: Some(problem), ..Self::bare(kind, board, line) }
    }

    fn of_cells(board: &World, line: u64, cells: Vec<WrongCell>) -> Self {
        Self { cells, ..Self::bare(Kind::Cell, board, line) }
    }

    fn missing(board: &World, line: u64) -> Self {
        Self::new(Kind::Missing, board, line, msg!("check-too-few-boards"))
    }

    fn extra(last: &World, line: u64) -> Self {
        let turn = last.turn();
        let problem =
            if last.settles() { msg!("check-stable-board-again", turn) } else { msg!("check-too-many-boards", turn) };
        Self::new(Kind::Extra, last, line, problem)
    }

    /// The whole answer, in a few lines.
    pub fn message(&self) -> Message {
        let lines = [self.first_line(self.problem.as_ref())].into_iter().chain(self.details());
        Message::verbatim(Value::joined(lines, "\n"))
    }

    /// The first line of the answer, for showing above `lines`, which it does not quote.
    pub fn headline(&self) -> Message {
        self.first_line(self.gist.as_ref().or(self.problem.as_ref()))
    }

    fn first_line(&self, problem: Option<&Message>) -> Message {
        let Self { case, turn, line, .. } = *self;
        if let Some(first) = self.cells.first() {
            let row = (first.at.y + 1).to_string();
            let column = (first.at.x + 1).to_string();
            return msg!("check-at-cell", case, turn, row, column, line, contrast = self.contrast(first));
        }
        let problem = Value::joined(problem, "");
        match self.kind {
            Kind::Layout => msg!("check-at-layout", case, turn, line, problem),
            _ => msg!("check-at-line", case, turn, line, problem),
        }
    }

    /// The lines of the answer that follow the first.
    pub fn details(&self) -> Vec<Message> {
        let Some(first) = self.cells.first() else { return Vec::new() };
        let count = self.cells.len();
        let tally = match self.board.model() {
            Model::Life(_) => msg!("check-wrong-life-cells", count),
            Model::Ecosystem(_) => msg!("check-wrong-ecosystem-cells", count),
        };
        let mistakes = self.mistakes.iter().map(|mistake| mistake.message());
        let mistakes = mistakes.reduce(|others, last| msg!("check-mistakes-also", others, last));
        let mut details = vec![msg!("check-why", calculation = self.calculation(first)), tally];
        details.extend(mistakes.map(|mistakes| msg!("check-mistakes", mistakes)));
        details
    }

    /// "expected 9, found 10".
    pub fn contrast(&self, cell: &WrongCell) -> Message {
        let (expected, found) = match (&cell.found, self.board.casella(cell.at.x, cell.at.y)) {
            (Ok(0), None) => return msg!("check-expected-alive"),
            (Ok(_), None) => return msg!("check-expected-dead"),
            (Ok(found), Some(right)) => (right.v.to_string(), found.to_string()),
            (Err(found), right) => {
                let right = right.map(|right| right.to_string()).unwrap_or_default();
                (format!("\"{right}\""), format!("\"{found}\""))
            }
        };
        msg!("check-contrast", expected, found)
    }

    /// How the right value of the cell comes about.
    pub fn calculation(&self, cell: &WrongCell) -> Message {
        let Some(why) = self.before.as_ref().and_then(|before| before.why(cell.at)) else {
            return msg!("check-starting-board");
        };
        match why.aside() {
            Some(aside) => msg!("check-reason-with-aside", reason = why.reason(), aside),
            None => why.reason(),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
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

/// Judges one case after another. After a difference it goes on behind the next line of asterisks, if there is one.
pub struct Checker<'a> {
    lines: Lines<'a>,
    expectation: Expectation,
    progress: &'a Progress,
    lost: bool,
    style: life::Style,
    compared: u64,
}

impl<'a> Checker<'a> {
    pub fn new(name: &str, output: impl Read + 'a, expectation: Expectation, progress: &'a Progress) -> Result<Self> {
        Ok(Self {
            lines: Lines::of_output(name, output)?,
            expectation,
            progress,
            lost: false,
            style: life::Style::default(),
            compared: 0,
        })
    }

    /// Whether the place of the next case in the output is known.
    pub fn can_go_on(&mut self) -> Result<bool> {
        while self.lost && self.lines.advance()? {
            self.lost = !is_asterisks(self.lines.text());
        }
        Ok(!self.lost)
    }

    /// `start` is the case's first board, and `case` its number.
    pub fn check(&mut self, start: &World, case: usize, is_last: bool) -> Result<Option<Difference>> {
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
                &mut self.compared,
                self.progress,
            )?,
            None => ecosystem::check(lines, run.boards(self.progress), is_last)?,
        };
        let Some(mut difference) = found else { return Ok(None) };
        if any_length && difference.kind == Kind::Missing && difference.turn > start.turn() {
            return self.lines.advance().map(|_| None);
        }
        (difference.case, self.lost) = (case, true);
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
        if difference.kind == Kind::Cell {
            if difference.turn > start.turn() {
                let mut before = start.clone();
                Stepper::default().leap(&mut before, difference.turn - 1 - start.turn(), self.progress)?;
                difference.before = Some(before);
            }
            difference.mistakes = mistakes::reproducing(start, &difference, boards, last, self.progress)?;
        }
        Ok(Some(difference))
    }

    /// The first difference in all of `cases`, which are numbered from `first_case`.
    pub fn first_difference(mut self, cases: &[World], first_case: usize) -> Result<Option<Difference>> {
        let mut verdicts = cases
            .iter()
            .enumerate()
            .map(|(index, start)| self.check(start, first_case + index, index + 1 == cases.len()));
        verdicts.find_map(Result::transpose).transpose()
    }
}

fn is_asterisks(line: &str) -> bool {
    line.trim().len() >= 10 && line.trim().bytes().all(|byte| byte == b'*')
}
