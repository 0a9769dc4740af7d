//! Runs a program on one isolating input, and takes from its output the boards that it printed.

use super::habit::{Grid, Habit, Values};
use super::loose_reading::{self, LooseCell};
use crate::check::{DifferenceKind, DueRun, Finding, OutputStyle};
use crate::error::Result;
use crate::judge::examiner::Examiner;
use crate::judge::exercise::{MAX_BOARDS, TestInput};
use crate::judge::runner::Transcript;
use crate::judge::sandbox::{RunEnding, StopTest};
use crate::life::Board;
use crate::timeline::BoardSelection;

/// An ecosystem's start and this many boards show how its turns go.
const TELLING_BOARDS: usize = 3;

/// How much of an ecosystem's output is waited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// Wrong turns may never settle, which is no fault in knowing when to stop.
    FirstBoards,
    /// This is for a program that has been seen to go on after its case.
    FirstCase,
    WholeRun,
}

/// What a program printed for one input.
#[derive(Clone)]
pub struct Sighting {
    pub input: TestInput,
    /// Whether it printed the start rightly, if it printed anything and a start was due.
    pub has_right_start: Option<bool>,
    /// The boards after the start.
    pub boards: Vec<Values>,
    /// How many of the first `boards` are sure to follow each other with none left out.
    pub sure_boards: usize,
    /// The turns from the start to the first of the `boards`.
    pub first_turn: u64,
    /// Whether it brought the case to an end, and did not crash in it or go on.
    pub is_closed: bool,
    /// Whether it ended by itself, with success.
    pub has_ended: bool,
    pub is_out_of_time: bool,
    /// Whether its boards are all right, but too many or too few.
    pub miscounts: bool,
    /// Whether a Life board may be there that cannot be read.
    pub is_unread: bool,
    pub has_fractions: bool,
    /// Whether an ecosystem's boards are laid out as the judge's, if it printed any.
    pub has_right_layout: Option<bool>,
    /// Every value that it printed, in order.
    pub listing: Values,
}

fn values_of(board: &Board) -> Values {
    board.area().cells().map(|at| board.get(at).into()).collect()
}

fn lives_of(cells: &[LooseCell]) -> Values {
    cells.iter().map(|cell| cell.life as i64).collect()
}

impl Sighting {
    /// Makes the sighting of a program that has printed nothing.
    pub fn blank(input: TestInput) -> Self {
        Self {
            input,
            has_right_start: None,
            boards: Vec::new(),
            sure_boards: 0,
            first_turn: 1,
            is_closed: false,
            has_ended: false,
            is_out_of_time: false,
            miscounts: false,
            is_unread: false,
            has_fractions: false,
            has_right_layout: None,
            listing: Vec::new(),
        }
    }

    pub fn of(examiner: &Examiner, input: TestInput, patience: Patience) -> Result<Self> {
        let mut seen = match examiner.style {
            Some(style) => Self::of_life(examiner, style, input)?,
            None => Self::of_ecosystem(examiner, input, patience)?,
        };
        if examiner.exercise.printed_boards() == BoardSelection::All {
            seen.notice_a_leap();
        }
        Ok(seen)
    }

    /// A program that prints the right last board, and none on the way, has only too few boards.
    fn notice_a_leap(&mut self) {
        let [only] = &self.boards[..] else { return };
        let start = Grid::of(&self.input).start();
        let is_right_after = |turns| *only == Habit::default().after(&self.input, &start, turns);
        let last_turn = self.last_turn();
        if !is_right_after(1) && is_right_after(last_turn) {
            self.first_turn = last_turn;
            self.miscounts = true;
        }
    }

    /// Returns a turn by which the run is over.
    fn last_turn(&self) -> u64 {
        self.input.draft.turns.unwrap_or(u64::MAX).min(MAX_BOARDS)
    }

    /// Returns the first board after the start. A case that is closed without one claims that the
    /// start is stable.
    pub fn first_board(&self) -> Option<Values> {
        let is_stable = self.is_closed && self.has_right_start == Some(true) && !self.is_unread;
        self.boards.first().cloned().or_else(|| is_stable.then(|| Grid::of(&self.input).start()))
    }

    fn after_run(input: TestInput, transcript: &Transcript) -> Self {
        let has_ended = transcript.ending.is_success();
        let is_out_of_time = transcript.ending == RunEnding::OutOfTime;
        Self { has_ended, is_out_of_time, ..Self::blank(input) }
    }

    fn of_ecosystem(examiner: &Examiner, input: TestInput, patience: Patience) -> Result<Self> {
        let area = input.draft.cases[0].cells.len();
        let most_boards =
            if patience == Patience::FirstBoards { 1 + TELLING_BOARDS } else { usize::MAX };
        let is_enough = |output: &[u8]| {
            let text = loose_reading::plain_text(output);
            // One board more is waited for, since the last may be only half printed.
            loose_reading::first_case(&text).is_some()
                || loose_reading::cells_in(&text, &input).len() / area > most_boards
        };
        let stop_test = (patience != Patience::WholeRun).then_some(&is_enough as StopTest);
        let transcript = examiner.run(&input, stop_test)?;
        let output = transcript.output(&examiner.way.output);
        let text = loose_reading::plain_text(&output);
        let case = loose_reading::first_case(&text).filter(|_| input.draft.cases.len() == 1);
        let cells = loose_reading::cells_in(case.unwrap_or(&text), &input);
        let boards: Vec<&[LooseCell]> = cells.chunks_exact(area).take(most_boards).collect();

        let mut seen = Self::after_run(input, &transcript);
        seen.is_closed = case.is_some() || seen.has_ended;
        seen.listing = lives_of(&cells);
        seen.has_fractions = boards.concat().iter().any(|cell| cell.life.fract() != 0.0);
        if !boards.is_empty() {
            let is_whole = seen.is_closed && patience != Patience::FirstBoards;
            let width = seen.input.draft.cases[0].width;
            let right = loose_reading::as_the_judge_prints(
                &boards,
                width,
                is_whole,
                examiner.exercise.has_bare_output(),
            );
            let printed = String::from_utf8_lossy(&output).replace("\r\n", "\n");
            seen.has_right_layout = Some(printed.starts_with(&right));
        }
        seen.take_boards(&boards, examiner.exercise.printed_boards());
        Ok(seen)
    }

    /// Sorts an ecosystem's `printed` boards into its start and the others.
    fn take_boards(&mut self, printed: &[&[LooseCell]], due: BoardSelection) {
        let case = &self.input.draft.cases[0];
        let start = Grid::of(&self.input).start();
        self.boards = printed.iter().map(|board| lives_of(board)).collect();
        if due != BoardSelection::All {
            self.first_turn = self.last_turn();
        } else if let Some(first) = printed.first() {
            let has_species =
                first.iter().zip(&case.cells).all(|(found, due)| found.species == due.species);
            self.has_right_start = Some(has_species && self.boards[0] == start);
            let (width, height) = case.sides();
            let by_rows = |columns: &Values| -> Values {
                (0..width * height).map(|at| columns[at % width * height + at / width]).collect()
            };
            if self.boards[0] != start && by_rows(&self.boards[0]) == start {
                self.boards = self.boards.iter().map(by_rows).collect();
            }
            if self.boards[0] == start {
                self.boards.remove(0);
            }
        }
        self.sure_boards = self.boards.len();
    }

    fn of_life(examiner: &Examiner, style: &OutputStyle, input: TestInput) -> Result<Self> {
        let examination = examiner.examine(&input)?;
        let runs = examiner.exercise.due_runs(&input)?;
        let transcript = &examination.transcript;
        let output = transcript.output(&examiner.way.output);
        let mut seen = Self::after_run(input, transcript);
        seen.is_closed = examination.fault.is_none_or(|fault| !fault.is_in_the_ending());
        seen.has_ended = seen.is_closed;
        let listed: Vec<Values> =
            style.boards_in(&output, runs[0].size())?.iter().map(values_of).collect();
        seen.listing = listed.concat();
        let finding = style.judge(&output, &runs, examiner.way.goes_on())?;
        seen.follow(&finding, &runs[0], &listed, style.shows_start());
        Ok(seen)
    }

    /// Takes the boards of a Life `run` up to the `finding`, and after a wrong board those that are
    /// `listed` in the output.
    fn follow(&mut self, finding: &Finding, run: &DueRun, listed: &[Values], shows_start: bool) {
        let start = Grid::of(&self.input).start();
        self.first_turn = run.computed.first().map_or(1, |due| due.world.turn());
        let difference = match finding {
            Finding::Right => None,
            Finding::Wrong { difference, .. } => Some(difference),
            Finding::Unread => {
                self.is_unread = self.is_closed;
                self.has_right_start = (shows_start && listed.contains(&start)).then_some(true);
                return;
            }
        };
        // Whatever goes wrong in a later case leaves the first as it is due.
        let in_first_case = difference.filter(|difference| difference.case == 1);
        let wrong_turn = in_first_case.map_or(u64::MAX, |difference| difference.turn);
        self.has_right_start = shows_start.then_some(wrong_turn > 0);
        let right = run.computed.iter().take_while(|due| due.world.turn() < wrong_turn);
        self.boards = right.map(|due| values_of(&due.cells)).collect();
        let Some(difference) = difference else {
            self.sure_boards = self.boards.len();
            return;
        };
        self.miscounts = matches!(difference.kind, DifferenceKind::Missing | DifferenceKind::Extra);
        let printed = difference.printed_values().filter(|_| !difference.cells.is_empty());
        let wrong: Option<Values> =
            printed.map(|values| values.into_iter().map(i64::from).collect());
        self.boards.extend(wrong.clone().filter(|_| wrong_turn > 0));
        self.sure_boards = self.boards.len();
        let mut later =
            listed.iter().skip_while(|&board| Some(board) != wrong.as_ref()).collect::<Vec<_>>();
        later.dedup();
        self.boards.extend(later.into_iter().skip(1).cloned());
    }
}
