//! Finds the first difference between a program's output and the right one, and the reason for it.
//!
//! The output is read a line at a time beside a running world, so its length costs no memory.

mod ecosystem;
mod life;
mod mistakes;
mod printing;
#[cfg(test)]
mod tests;

use std::fmt;
use std::io::Read;

use crate::error::{Error, Result};
use crate::formats::Lines;
use crate::geometry::Pos;
use crate::progress::Progress;
use crate::text::{counted, grouped};
use crate::timeline::{Boards, Run};
use crate::world::{MAX_TURN, Stepper, World};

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
    /// What is wrong, if it is not cells.
    pub problem: String,
    /// The classic mistakes that give exactly the board that was found.
    pub mistakes: Vec<&'static str>,
}

impl Difference {
    fn new(kind: Kind, board: &World, line: u64, problem: impl Into<String>) -> Self {
        let (board, problem, turn) = (board.clone(), problem.into(), board.turn() + u64::from(kind == Kind::Extra));
        Self { kind, case: 0, turn, line, board, before: None, cells: Vec::new(), problem, mistakes: Vec::new() }
    }

    fn of_cells(board: &World, line: u64, cells: Vec<WrongCell>) -> Self {
        Self { cells, ..Self::new(Kind::Cell, board, line, "") }
    }

    fn missing(board: &World, line: u64) -> Self {
        Self::new(Kind::Missing, board, line, "too few boards: the output ends before this one")
    }

    fn extra(last: &World, line: u64) -> Self {
        let why = if last.ecosystem().is_some() { ", and a stable board is printed only once" } else { "" };
        Self::new(
            Kind::Extra,
            last,
            line,
            format!("too many boards: the run ends at turn {}{why}", grouped(last.turn())),
        )
    }

    /// The whole answer, in a few lines.
    pub fn message(&self) -> crate::words::Message {
        self.to_string().into()
    }

    /// "expected 9, found 10".
    pub fn contrast(&self, cell: &WrongCell) -> String {
        let state = |value| if value == 0 { "dead" } else { "alive" };
        let expected = self.board.value(cell.at).into();
        match (&cell.found, self.board.casella(cell.at.x, cell.at.y)) {
            (Ok(found), None) => format!("expected {}, found {}", state(expected), state(*found)),
            (Ok(found), Some(_)) => format!("expected {expected}, found {found}"),
            (Err(found), right) => {
                format!("expected \"{}\", found \"{found}\"", right.map(|right| right.to_string()).unwrap_or_default())
            }
        }
    }

    pub fn calculation(&self, cell: &WrongCell) -> String {
        match self.before.as_ref().and_then(|before| before.why(cell.at)) {
            Some(why) => why.aside.map_or(why.reason.clone(), |aside| format!("{}, with {aside}", why.reason)),
            None => "this is the starting board, which is printed unchanged".into(),
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Case {}, turn {}", grouped(self.case), grouped(self.turn))?;
        let Some(first) = self.cells.first() else {
            let kind = if self.kind == Kind::Layout { "wrong layout: " } else { "" };
            return write!(out, " (line {} of the output): {kind}{}.", grouped(self.line), self.problem);
        };
        let (row, column) = (grouped(first.at.y + 1), grouped(first.at.x + 1));
        writeln!(
            out,
            ", row {row}, column {column} (line {} of the output): {}.",
            grouped(self.line),
            self.contrast(first)
        )?;
        writeln!(out, "Why: {}.", self.calculation(first))?;
        write!(out, "This board has {}.", counted(self.cells.len(), "wrong cell"))?;
        if !self.mistakes.is_empty() {
            write!(out, "\nThe board is exactly what comes of {}.", self.mistakes.join(", and also of "))?;
        }
        Ok(())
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
}

impl<'a> Checker<'a> {
    pub fn new(name: &str, output: impl Read + 'a, expectation: Expectation, progress: &'a Progress) -> Result<Self> {
        Ok(Self { lines: Lines::new(name, output, u64::MAX)?, expectation, progress, lost: false })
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
            return Err(Error::Invalid(
                "a program prints boards of a fixed size, so give this world a size before checking".into(),
            ));
        }
        let Expectation { turns, boards, any_length } = self.expectation;
        let any_length = any_length && boards == Boards::All && start.life().is_some();
        let turns = if any_length { Some(MAX_TURN - start.turn()) } else { turns };
        let run = Run::plan(start.clone(), turns, boards, self.progress, &mut drop)?;
        let (last, lines) = (run.last, &mut self.lines);
        let found = match start.life() {
            Some(_) => life::check(
                lines,
                run.boards(self.progress),
                (boards != Boards::All && is_last).then_some(start),
                is_last,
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
            difference.problem += &match (turns, difference.kind) {
                (None, _) => "; without a number of turns, a run ends just before a board comes again".into(),
                (_, Kind::Missing) => format!(", and the run goes on to turn {}", grouped(last)),
                _ => String::new(),
            };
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
