//! Finds the mistakes that reproduce a difference, by simulating each from the starting board.

use std::collections::HashMap;

use super::diagnosis::Diagnosis;
use super::difference::{Difference, DifferenceKind, FoundInstead};
use super::faulty_program::{
    FaultyProgram, Prediction, affordable_turns, has_classic_mistakes, stops_when_stable, values_of,
};
use super::mistake::{MisplacedBoard, Mistake};
use super::rule_clues::{RuleClues, rules_that_give};
use crate::error::Result;
use crate::geometry::{Pos, pos};
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::world::{Model, Stepper, World};

/// An earlier case of the same output, whose boards were all right.
pub struct SolvedCase {
    pub start: World,
    /// How many boards the case has.
    pub boards: u64,
}

/// A difference, with all that is known of the output that led to it.
pub struct Diagnoser<'a> {
    /// The first board of the case.
    pub start: &'a World,
    pub difference: &'a Difference,
    /// Which boards the program was to print.
    pub boards: BoardSelection,
    /// The turn at which the run was to end, unless its board became stable sooner.
    pub last_turn: u64,
    /// How many cases of the output were checked before this case.
    pub earlier_cases: usize,
    /// A suspected mistake must get these cases right, as the program did.
    pub solved: &'a [SolvedCase],
    pub progress: &'a Progress,
}

impl Diagnoser<'_> {
    /// Returns the possible causes of the difference.
    pub fn diagnose(&self) -> Result<Diagnosis> {
        let Difference { kind, found_instead, is_transposed, turn, .. } = self.difference;
        let mut diagnosis = Diagnosis::default();
        if *is_transposed {
            if self.turns() > 0 {
                diagnosis.suspects.push(Mistake::Transposed);
            }
            return Ok(diagnosis);
        }
        match (kind, found_instead) {
            (DifferenceKind::Cell, _) => self.diagnose_wrong_board(&mut diagnosis)?,
            (DifferenceKind::Missing, _) => self.diagnose_missing_board(&mut diagnosis)?,
            (_, Some(FoundInstead::Prompt)) => diagnosis.suspects.push(Mistake::Prompts),
            (_, Some(FoundInstead::LastBoardAgain)) if self.is_stable()? => {
                diagnosis.suspects.push(Mistake::StableTwice)
            }
            (_, Some(FoundInstead::Board(found)))
                if self.boards == BoardSelection::All && *turn <= self.last_turn =>
            {
                self.simulate_mistakes(found, &mut diagnosis)?;
            }
            _ => {}
        }
        Ok(diagnosis)
    }

    /// Returns the number of turns from the start to the difference.
    fn turns(&self) -> u64 {
        self.difference.turn - self.start.turn()
    }

    fn right_values_after(&self, world: &World, turns: u64) -> Result<Vec<u32>> {
        let mut later = world.clone();
        Stepper::default().leap(&mut later, turns, self.progress)?;
        Ok(values_of(&later))
    }

    /// Whether the right board at the difference no longer changes.
    fn is_stable(&self) -> Result<bool> {
        let board = &self.difference.board;
        Ok(self.right_values_after(board, 1)? == values_of(board))
    }

    /// Adds to `diagnosis` the mistakes that could make the output end where a board was due.
    fn diagnose_missing_board(&self, diagnosis: &mut Diagnosis) -> Result<()> {
        let case_ends = self.difference.found_instead == Some(FoundInstead::EndOfCase);
        let is_first_board = self.turns() == 0 || self.boards != BoardSelection::All;
        let mut suspect = Mistake::StopsEarly;
        if is_first_board {
            if case_ends && self.boards == BoardSelection::All && self.is_stable()? {
                suspect = Mistake::NoStart;
            } else if !case_ends && self.earlier_cases == 1 {
                suspect = Mistake::OneCase;
            } else {
                diagnosis.is_commonplace = case_ends || self.earlier_cases == 0;
            }
        } else if case_ends {
            // A program also stops here if its own next board equals the board before.
            let previous = self.right_values_after(self.start, self.turns() - 1)?;
            self.simulate_mistakes(&previous, diagnosis)?;
        }
        diagnosis.suspects.push(suspect);
        Ok(())
    }

    /// Adds to `diagnosis` the mistakes and other rules that would print the wrong board. If the
    /// board is too large to simulate, the diagnosis is only marked as incomplete.
    fn diagnose_wrong_board(&self, diagnosis: &mut Diagnosis) -> Result<()> {
        if affordable_turns(self.start) == 0 {
            diagnosis.is_incomplete = true;
            return Ok(());
        }
        if self.is_transposed_square()? {
            diagnosis.suspects.push(Mistake::Transposed);
        }
        let Some(found) = self.difference.printed_values() else { return Ok(()) };
        if self.boards == BoardSelection::All {
            self.find_misplaced(&found, diagnosis)?;
        }
        self.simulate_mistakes(&found, diagnosis)?;
        diagnosis.is_commonplace = found.iter().all(|&value| value == 0);
        match self.start.model() {
            Model::Life(life) => {
                diagnosis.is_commonplace |= found.iter().all(|&value| value == 1);
                self.find_other_rule(life.rule(), &found, diagnosis)?;
            }
            // Only an ecosystem's output has to begin with the starting board.
            Model::Ecosystem(_) => {
                if self.turns() == 0 && diagnosis.misplaced == Some(MisplacedBoard::Next) {
                    diagnosis.suspects.push(Mistake::NoStart);
                }
            }
        }
        if diagnosis.is_commonplace {
            diagnosis.misplaced = None;
        }
        Ok(())
    }

    /// Notes whether the `found` board is the right board of another turn.
    fn find_misplaced(&self, found: &[u32], diagnosis: &mut Diagnosis) -> Result<()> {
        let Difference { board, before, .. } = self.difference;
        let whole_run = self.last_turn - self.start.turn();
        let end_is_in_reach =
            whole_run <= affordable_turns(self.start) || stops_when_stable(self.start);
        if self.turns() == 0 && end_is_in_reach {
            diagnosis.is_last_board = self.right_values_after(self.start, whole_run)? == found;
        }
        if self.right_values_after(board, 1)? == found {
            diagnosis.misplaced = Some(MisplacedBoard::Next);
        } else if before.as_ref().is_some_and(|before| values_of(before) == found) {
            diagnosis.misplaced = Some(MisplacedBoard::Previous);
        } else if diagnosis.is_last_board {
            diagnosis.misplaced = Some(MisplacedBoard::Last);
        }
        Ok(())
    }

    /// Notes which Life rules, in place of the `right` rule, would give the `found` board.
    fn find_other_rule(&self, right: Rule, found: &[u32], diagnosis: &mut Diagnosis) -> Result<()> {
        let Self { start, boards, progress, .. } = *self;
        if self.turns() == 0 || !has_classic_mistakes(start) {
            return Ok(());
        }
        let candidates = rules_that_give(found, start, right, self.turns(), boards, progress)?;
        if !candidates.is_empty() {
            let clues = RuleClues::new(right, candidates, self.difference.cells.len());
            diagnosis.suspects.extend(clues.likeliest_rule().map(Mistake::OtherRule));
            diagnosis.rule_clues = Some(clues);
        }
        Ok(())
    }

    /// Whether the wrong board is the right square board with its rows and columns swapped. Any
    /// board that was printed since the start must then be its own transpose.
    fn is_transposed_square(&self) -> Result<bool> {
        let Difference { board, cells, .. } = self.difference;
        let area = board.content_bounds();
        if area.right != area.bottom || !(1..=affordable_turns(board)).contains(&self.turns()) {
            return Ok(false);
        }
        let wrong: HashMap<_, _> =
            cells.iter().map(|cell| ((cell.at.x, cell.at.y), &cell.found)).collect();
        let is_transposed = area.cells().all(|at| match wrong.get(&(at.x, at.y)) {
            None => is_symmetric_at(board, at),
            Some(Ok(value)) => *value == i64::from(board.cell_value(pos(at.y, at.x))),
            Some(Err(text)) => {
                board.casella(at.y, at.x).is_some_and(|mirrored| mirrored.to_string() == *text)
            }
        });
        if !is_transposed || self.boards != BoardSelection::All {
            return Ok(is_transposed);
        }
        let mut earlier = self.start.clone();
        let mut stepper = Stepper::default();
        for _ in 1..self.turns() {
            stepper.advance(&mut earlier, 1, self.progress)?;
            if !area.cells().all(|at| is_symmetric_at(&earlier, at)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds to the suspects each mistake in working cells out that gives the `found` board.
    fn simulate_mistakes(&self, found: &[u32], diagnosis: &mut Diagnosis) -> Result<()> {
        // A program that prints only its result runs until its own board is stable, which may be
        // sooner or later than the right board.
        let ends_unseen = self.boards != BoardSelection::All && stops_when_stable(self.start);
        let turns = if ends_unseen { self.last_turn - self.start.turn() } else { self.turns() };
        for mistake in FaultyProgram::mistakes_for(self.start) {
            match FaultyProgram::new(mistake, self.start).run(turns, self.boards, self.progress)? {
                Prediction::Board(values) if values == found && self.solves_earlier(mistake)? => {
                    diagnosis.suspects.push(mistake);
                }
                Prediction::TooCostly => diagnosis.is_incomplete = true,
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether a program with `mistake` gets the solved cases right.
    fn solves_earlier(&self, mistake: Mistake) -> Result<bool> {
        for SolvedCase { start, boards } in self.solved {
            let right = Prediction::Board(self.right_values_after(start, *boards)?);
            let program = FaultyProgram::new(mistake, start);
            if program.run(*boards, BoardSelection::All, self.progress)? != right {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether the cell at `at` equals its mirror image across the main diagonal.
fn is_symmetric_at(world: &World, at: Pos) -> bool {
    world.cell_value(at) == world.cell_value(pos(at.y, at.x))
        && world.casella(at.x, at.y) == world.casella(at.y, at.x)
}
