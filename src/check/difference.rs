//! Where an output parts from the right one, and the words for that.

use std::fmt;

use super::findings::Findings;
use super::mistakes::Mistake;
use crate::geometry::Pos;
use crate::words::{Message, Value, msg};
use crate::world::{Model, World};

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
    /// A life, or for Life 0 or 1; or, where that is no number or the species is wrong, the whole
    /// cell.
    pub found: Result<i64, String>,
}

/// What an ecosystem's output holds in place of what was due.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Instead {
    EndOfCase,
    /// The last board once more, and no other.
    LastBoardAgain,
    /// One board too many, with these lives.
    Board(Vec<u32>),
    /// Words, before a right board or after the last one.
    Prompt,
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
    /// The expected and the found line of a layout difference, safe to print. Long ones are cut at
    /// the same place.
    pub lines: Option<[String; 2]>,
    /// A board that is not square was printed with its rows and columns swapped.
    pub(super) transposed: bool,
    pub(super) instead: Option<Instead>,
    pub(super) findings: Findings,
    /// What is wrong, if it is not cells.
    pub(super) problem: Option<Message>,
    /// The problem for a reader who is shown `lines`, without quoting them.
    pub(super) gist: Option<Message>,
}

impl Difference {
    pub(super) fn bare(kind: Kind, board: &World, line: u64) -> Self {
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
            instead: None,
            findings: Findings::default(),
            problem: None,
            gist: None,
        }
    }

    pub(super) fn new(kind: Kind, board: &World, line: u64, problem: Message) -> Self {
        Self { problem: Some(problem), ..Self::bare(kind, board, line) }
    }

    pub(super) fn of_cells(board: &World, line: u64, cells: Vec<WrongCell>) -> Self {
        Self { cells, ..Self::bare(Kind::Cell, board, line) }
    }

    pub(super) fn missing(board: &World, line: u64) -> Self {
        Self::new(Kind::Missing, board, line, msg!("check-too-few-boards"))
    }

    pub(super) fn extra(last: &World, line: u64) -> Self {
        let turn = last.turn();
        let problem = if last.settles() {
            msg!("check-stable-board-again", turn)
        } else {
            msg!("check-too-many-boards", turn)
        };
        Self::new(Kind::Extra, last, line, problem)
    }

    /// The whole answer, in a few lines.
    pub fn message(&self) -> Message {
        let lines = [self.first_line()].into_iter().chain(self.details());
        Message::verbatim(Value::joined(lines, "\n"))
    }

    /// The first line of the answer, for showing above `lines`, which it does not quote.
    pub fn headline(&self) -> Message {
        self.placed(self.gist.as_ref().or(self.problem.as_ref()))
    }

    pub fn first_line(&self) -> Message {
        self.placed(self.problem.as_ref())
    }

    /// Whether the values are right as far as they go, and only printed wrongly.
    pub fn is_only_layout(&self) -> bool {
        self.kind == Kind::Layout && !self.transposed
    }

    fn placed(&self, problem: Option<&Message>) -> Message {
        let Self { case, turn, line, .. } = *self;
        if let Some(first) = self.cells.first() {
            let row = (first.at.y + 1).to_string();
            let column = (first.at.x + 1).to_string();
            return msg!(
                "check-at-cell",
                case,
                turn,
                row,
                column,
                line,
                contrast = self.contrast(first)
            );
        }
        let problem = Value::joined(problem, "");
        match self.kind {
            Kind::Layout => msg!("check-at-layout", case, turn, line, problem),
            _ => msg!("check-at-line", case, turn, line, problem),
        }
    }

    /// The lines of the answer that follow the first.
    pub fn details(&self) -> Vec<Message> {
        self.details_naming(self.mistake())
    }

    /// The same, with a mistake that was decided from more than this one difference.
    pub fn details_naming(&self, mistake: Option<Mistake>) -> Vec<Message> {
        let mut details = Vec::new();
        if let Some(first) = self.cells.first() {
            let count = self.cells.len();
            details.push(msg!("check-why", calculation = self.calculation(first)));
            details.push(match self.board.model() {
                Model::Life(_) => msg!("check-wrong-life-cells", count),
                Model::Ecosystem(_) => msg!("check-wrong-ecosystem-cells", count),
            });
        }
        if let Some(mistake) = mistake {
            details.push(msg!("check-mistake", mistake = mistake.message()));
            details.push(msg!("check-remedy", remedy = mistake.remedy()));
        } else if let Some(misplaced) = self.findings.misplaced.first() {
            details.push(misplaced.message());
        }
        details
    }

    /// Every mistake that reproduces the output up to here, however many do and however plain the
    /// output is.
    #[cfg(test)]
    pub fn suspects(&self) -> &[Mistake] {
        &self.findings.suspects
    }

    /// Whether running the mistake reproduces this difference. Another rule is decided only if all
    /// differences allow it.
    pub fn fits(&self, mistake: Mistake) -> bool {
        matches!(mistake, Mistake::OtherRule(_)) || self.findings.suspects.contains(&mistake)
    }

    /// The mistake that this difference alone is enough to name.
    pub fn mistake(&self) -> Option<Mistake> {
        Mistake::decide([self])
    }

    /// Whether the output begins with the board that the run ends with.
    pub fn is_only_last_board(&self) -> bool {
        self.findings.is_last_board
    }

    /// The board as it was printed, if each of its cells is a value of the right species.
    pub(super) fn printed_values(&self) -> Option<Vec<u32>> {
        let area = self.board.extent();
        let mut values: Vec<u32> = area.cells().map(|at| self.board.value(at)).collect();
        for cell in &self.cells {
            let value = u32::try_from(*cell.found.as_ref().ok()?).ok()?;
            *values.get_mut((cell.at.y * area.right + cell.at.x) as usize)? = value;
        }
        Some(values)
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

impl Mistake {
    /// The one mistake that explains nearly all of a program's differences, leaving out those that
    /// were too costly to look into.
    pub fn decide<'a>(differences: impl IntoIterator<Item = &'a Difference>) -> Option<Self> {
        Findings::decide(differences.into_iter().map(|difference| &difference.findings))
    }
}
