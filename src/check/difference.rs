//! The first place where an output differs from the right one, and the messages that explain it.

use std::fmt;

use super::diagnosis::Diagnosis;
use super::mistake::Mistake;
use crate::geometry::Pos;
use crate::words::{Message, Value, msg};
use crate::world::{ModelKind, World};

/// How an output is wrong. The names, in lower case, are the values of `kind` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DifferenceKind {
    /// A board has wrong cells.
    Cell,
    /// The output ends before a board that is due.
    Missing,
    /// The output has a board after the end of the run.
    Extra,
    /// A line is not printed as required.
    Layout,
}

/// A cell that the program printed wrongly.
#[derive(Clone, Debug)]
pub struct WrongCell {
    pub at: Pos,
    /// The printed value: an ecosystem cell's life, or 0 or 1 in Life. `Err` holds the cell's whole
    /// text, if its species is wrong or its life is not a number.
    pub found: Result<i64, String>,
}

/// What an ecosystem's output holds in place of what was due.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum FoundInstead {
    /// The asterisks that end a case.
    EndOfCase,
    /// The last board once more, and no other.
    LastBoardAgain,
    /// One board too many, with these lives.
    Board(Vec<u32>),
    /// Words, before a right board or after the last board.
    Prompt,
}

/// The first difference between a program's output and the right output.
#[derive(Debug)]
pub struct Difference {
    pub kind: DifferenceKind,
    /// The number of the case, counted from 1.
    pub case: usize,
    pub turn: u64,
    /// The line of the output, counted from 1.
    pub line: u64,
    /// The right board at `turn`, or the run's last board if the output has too many.
    pub board: World,
    /// The right board a turn earlier, from which wrong cells are explained.
    pub before: Option<World>,
    /// The wrong cells of the board, in reading order.
    pub cells: Vec<WrongCell>,
    /// The expected and the found line of a layout difference, safe to print. Long lines are both
    /// cut at the same place.
    pub lines: Option<[String; 2]>,
    /// Whether a board that is not square was printed with its rows and columns swapped.
    pub(super) is_transposed: bool,
    /// Whether no board of the right size was found, so that nothing is known of its values.
    pub(super) lacks_board: bool,
    pub(super) found_instead: Option<FoundInstead>,
    pub(super) diagnosis: Diagnosis,
    /// What is wrong, unless `cells` says so.
    pub(super) problem: Option<Message>,
    /// `problem` without its quotation of `lines`, for a reader who is shown those lines.
    pub(super) short_problem: Option<Message>,
}

impl Difference {
    /// Makes a difference whose details and case number are still to be filled in. Its turn is that
    /// of `board`, or the next if the output has an extra board.
    fn without_details(kind: DifferenceKind, board: &World, line: u64) -> Self {
        Self {
            kind,
            case: 0,
            turn: board.turn() + u64::from(kind == DifferenceKind::Extra),
            line,
            board: board.clone(),
            before: None,
            cells: Vec::new(),
            lines: None,
            is_transposed: false,
            lacks_board: false,
            found_instead: None,
            diagnosis: Diagnosis::default(),
            problem: None,
            short_problem: None,
        }
    }

    /// Makes a difference at the right `board`. The checker fills in its case and its diagnosis.
    pub(super) fn new(kind: DifferenceKind, board: &World, line: u64, problem: Message) -> Self {
        Self { problem: Some(problem), ..Self::without_details(kind, board, line) }
    }

    /// Makes the difference of an output that has wrong `cells` in its copy of `board`.
    pub(super) fn of_cells(board: &World, line: u64, cells: Vec<WrongCell>) -> Self {
        Self { cells, ..Self::without_details(DifferenceKind::Cell, board, line) }
    }

    /// Makes the difference of an output that ends before `board`.
    pub(super) fn missing(board: &World, line: u64) -> Self {
        Self::new(DifferenceKind::Missing, board, line, msg!("check-too-few-boards"))
    }

    /// Makes the difference of an output that goes on after the run's `last` board.
    pub(super) fn extra(last: &World, line: u64) -> Self {
        let turn = last.turn();
        let problem = match last.kind() {
            ModelKind::Life => msg!("check-too-many-boards", turn),
            ModelKind::Ecosystem if last.can_end_in_cycle() => msg!("check-board-again", turn),
            ModelKind::Ecosystem => msg!("check-stable-board-again", turn),
        };
        Self::new(DifferenceKind::Extra, last, line, problem)
    }

    /// Returns the whole explanation, in a few lines.
    pub fn message(&self) -> Message {
        self.message_with_mistake(self.mistake())
    }

    pub(super) fn message_with_mistake(&self, mistake: Option<Mistake>) -> Message {
        let mut lines = vec![self.full_headline()];
        lines.extend(self.details_with_mistake(mistake));
        Message::verbatim(Value::joined(lines, "\n"))
    }

    /// Returns the first line of the explanation without quoting `lines`, to be shown above them.
    pub fn headline(&self) -> Message {
        self.headline_for(self.short_problem.as_ref().or(self.problem.as_ref()))
    }

    /// Returns the first line of the explanation: where the difference is, and what is wrong.
    pub fn full_headline(&self) -> Message {
        self.headline_for(self.problem.as_ref())
    }

    /// Whether the values are right as far as they go, and only printed wrongly.
    pub fn is_only_layout(&self) -> bool {
        self.kind == DifferenceKind::Layout && !self.is_transposed && !self.lacks_board
    }

    /// Words where the difference is, followed by `problem`. If there are wrong cells, the first of
    /// them is described in place of `problem`.
    fn headline_for(&self, problem: Option<&Message>) -> Message {
        let Self { case, turn, line, .. } = *self;
        if let Some(first) = self.cells.first() {
            let row = (first.at.y + 1).to_string();
            let column = (first.at.x + 1).to_string();
            let contrast = self.contrast(first);
            return msg!("check-at-cell", case, turn, row, column, line, contrast);
        }
        let problem = Value::joined(problem, "");
        match self.kind {
            DifferenceKind::Layout => msg!("check-at-layout", case, turn, line, problem),
            _ => msg!("check-at-line", case, turn, line, problem),
        }
    }

    /// Returns the lines of the explanation that follow the headline.
    pub fn details(&self) -> Vec<Message> {
        self.details_with_mistake(self.mistake())
    }

    /// Returns the details, naming a `mistake` that was decided from several differences.
    pub fn details_with_mistake(&self, mistake: Option<Mistake>) -> Vec<Message> {
        let mut details = Vec::new();
        if let Some(first) = self.cells.first() {
            let count = self.cells.len();
            details.push(msg!("check-why", calculation = self.calculation(first)));
            details.push(match self.board.kind() {
                ModelKind::Life => msg!("check-wrong-life-cells", count),
                ModelKind::Ecosystem => msg!("check-wrong-ecosystem-cells", count),
            });
        }
        if let Some(mistake) = mistake {
            details.push(msg!("check-mistake", mistake = mistake.message()));
            details.push(msg!("check-remedy", remedy = mistake.remedy()));
        } else if let Some(misplaced) = self.diagnosis.misplaced {
            details.push(misplaced.message());
        }
        details
    }

    /// Whether a program with `mistake` would give this difference.
    pub fn is_explained_by(&self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::OtherRule(rule) => {
                self.diagnosis.rule_clues.as_ref().is_some_and(|clues| clues.allow(rule))
            }
            _ => self.diagnosis.suspects.contains(&mistake),
        }
    }

    /// Whether some classic mistake or other rule gives just this output, which few bugs would.
    pub fn has_a_suspect(&self) -> bool {
        !self.diagnosis.is_commonplace && !self.diagnosis.suspects.is_empty()
    }

    /// Returns the mistake that this difference alone is enough to name.
    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::decide([self])
    }

    /// Whether the output begins with the board that the run ends with.
    pub fn is_only_last_board(&self) -> bool {
        self.diagnosis.is_last_board
    }

    /// Returns the printed board's values, row by row, if each of its cells has the right species
    /// and a possible value.
    pub fn printed_values(&self) -> Option<Vec<u32>> {
        let area = self.board.content_bounds();
        let mut values: Vec<u32> = area.cells().map(|at| self.board.cell_value(at)).collect();
        for cell in &self.cells {
            let found = *cell.found.as_ref().ok()?;
            let index = (cell.at.y * area.right + cell.at.x) as usize;
            *values.get_mut(index)? = u32::try_from(found).ok()?;
        }
        Some(values)
    }

    /// Returns the right species and life of an ecosystem's cell, as they are printed.
    pub(super) fn expected_text(&self, cell: &WrongCell) -> Option<String> {
        self.board.casella(cell.at.x, cell.at.y).map(|right| right.to_string())
    }

    /// Returns the right value of `cell` beside the printed value, as in "expected 9, found 10".
    pub fn contrast(&self, cell: &WrongCell) -> Message {
        match (&cell.found, self.board.kind()) {
            (Ok(0), ModelKind::Life) => msg!("check-expected-alive"),
            (Ok(_), ModelKind::Life) => msg!("check-expected-dead"),
            (Ok(life), ModelKind::Ecosystem) => {
                let expected = self.board.cell_value(cell.at).to_string();
                msg!("check-contrast", expected, found = life.to_string())
            }
            (Err(text), _) => {
                let expected = format!("\"{}\"", self.expected_text(cell).unwrap_or_default());
                msg!("check-contrast", expected, found = format!("\"{text}\""))
            }
        }
    }

    /// Explains how the right value of `cell` follows from the board before.
    pub fn calculation(&self, cell: &WrongCell) -> Message {
        let Some(why) = self.before.as_ref().and_then(|before| before.why(cell.at)) else {
            return msg!("check-starting-board");
        };
        match why.note() {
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

impl Mistake {
    /// Returns the one mistake that explains nearly all of a program's differences. Differences
    /// that were too costly to diagnose are left out.
    pub fn decide<'a>(differences: impl IntoIterator<Item = &'a Difference>) -> Option<Self> {
        Diagnosis::decide(differences.into_iter().map(|difference| &difference.diagnosis))
    }
}
