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

/// On a board of up to this many cells, an ordinary rule may get every cell wrong.
const MOST_CELLS_OPPOSITE_BY_CHANCE: usize = 16;

/// An earlier case of the same output, whose boards were all right.
pub struct SolvedCase {
    pub start: World,
    /// How many boards the case has.
    pub boards: u64,
}

/// All that is known of the output that led to a difference.
#[derive(Clone, Copy)]
pub struct CaseContext<'a> {
    /// The first board of the case.
    pub start: &'a World,
    /// Which boards the program was to print.
    pub boards: BoardSelection,
    /// The turn at which the run was to end, unless its board became stable sooner.
    pub last_turn: u64,
    /// How many cases of the output were checked before this case.
    pub earlier_cases: usize,
    /// A suspected mistake must get these cases right, as the program did.
    pub solved: &'a [SolvedCase],
    /// The values of the boards that were read after a wrong one. Another rule must give them too.
    pub later_boards: &'a [Vec<u32>],
    pub progress: &'a Progress,
}

impl CaseContext<'_> {
    /// Adds to `difference` its diagnosis, and the board from which its wrong cells are explained.
    pub fn explain(self, difference: &mut Difference) -> Result<()> {
        if difference.kind == DifferenceKind::Cell && difference.turn > self.start.turn() {
            let mut before = self.start.clone();
            let turns = difference.turn - 1 - self.start.turn();
            Stepper::default().leap(&mut before, turns, self.progress)?;
            difference.before = Some(before);
        }
        difference.diagnosis = Diagnoser { case: self, difference }.diagnose()?;
        Ok(())
    }
}

struct Diagnoser<'a> {
    case: CaseContext<'a>,
    difference: &'a Difference,
}

impl Diagnoser<'_> {
    /// Returns the possible causes of the difference.
    fn diagnose(&self) -> Result<Diagnosis> {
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
            (_, Some(FoundInstead::Board(found))) if self.goes_round_again(found)? => {
                diagnosis.suspects.push(Mistake::MissesCycle)
            }
            (_, Some(FoundInstead::Board(found)))
                if self.case.boards == BoardSelection::All && *turn <= self.case.last_turn =>
            {
                self.simulate_mistakes(found, &mut diagnosis)?;
            }
            _ => {}
        }
        Ok(diagnosis)
    }

    /// Returns the number of turns from the start to the difference.
    fn turns(&self) -> u64 {
        self.difference.turn - self.case.start.turn()
    }

    fn right_values_after(&self, world: &World, turns: u64) -> Result<Vec<u32>> {
        let mut later = world.clone();
        Stepper::default().leap(&mut later, turns, self.case.progress)?;
        Ok(values_of(&later))
    }

    /// Whether the right board at the difference no longer changes.
    fn is_stable(&self) -> Result<bool> {
        Ok(self.following_values()? == values_of(&self.difference.board))
    }

    /// Returns the board that follows the right board at the difference, even if it is not due.
    fn following_values(&self) -> Result<Vec<u32>> {
        Ok(values_of(&Stepper::default().following(&self.difference.board, self.case.progress)?))
    }

    /// Whether `found`, which is printed after a run that has ended in a cycle, goes on with it.
    fn goes_round_again(&self, found: &[u32]) -> Result<bool> {
        let board = &self.difference.board;
        Ok(board.can_end_in_cycle()
            && self.right_values_after(board, 1)? == values_of(board)
            && self.following_values()? == found)
    }

    /// Adds to `diagnosis` the mistakes that could make the output end where a board was due.
    fn diagnose_missing_board(&self, diagnosis: &mut Diagnosis) -> Result<()> {
        let case_ends = self.difference.found_instead == Some(FoundInstead::EndOfCase);
        let is_first_board = self.turns() == 0 || self.case.boards != BoardSelection::All;
        let mut suspect = Mistake::StopsEarly;
        if is_first_board {
            if case_ends && self.case.boards == BoardSelection::All && self.is_stable()? {
                suspect = Mistake::NoStart;
            } else if !case_ends && self.case.earlier_cases == 1 {
                suspect = Mistake::OneCase;
            } else {
                diagnosis.is_commonplace = case_ends || self.case.earlier_cases == 0;
            }
        } else if case_ends {
            // A program also stops here if its own next board equals the board before.
            let previous = self.right_values_after(self.case.start, self.turns() - 1)?;
            self.simulate_mistakes(&previous, diagnosis)?;
            // All that shows of this mistake here is that the program stops.
            diagnosis.suspects.retain(|&suspect| suspect != Mistake::FromStart);
        }
        diagnosis.suspects.push(suspect);
        Ok(())
    }

    /// Adds to `diagnosis` the mistakes and other rules that would print the wrong board. If the
    /// board is too large to simulate, the diagnosis is only marked as incomplete.
    fn diagnose_wrong_board(&self, diagnosis: &mut Diagnosis) -> Result<()> {
        if affordable_turns(self.case.start) == 0 {
            diagnosis.is_incomplete = true;
            return Ok(());
        }
        if self.is_transposed_square()? {
            diagnosis.suspects.push(Mistake::Transposed);
        }
        let Some(found) = self.difference.printed_values() else {
            diagnosis.suspects.extend(self.has_only_its_last_row().then_some(Mistake::SharedRows));
            return Ok(());
        };
        if self.case.boards == BoardSelection::All {
            self.find_misplaced(&found, diagnosis)?;
        }
        self.simulate_mistakes(&found, diagnosis)?;
        diagnosis.is_commonplace = found.iter().all(|&value| value == 0);
        match self.case.start.model() {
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
        let whole_run = self.case.last_turn - self.case.start.turn();
        let end_is_in_reach =
            whole_run <= affordable_turns(self.case.start) || stops_when_stable(self.case.start);
        if self.turns() == 0 && end_is_in_reach {
            diagnosis.is_last_board = self.right_values_after(self.case.start, whole_run)? == found;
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
        let CaseContext { start, boards, later_boards, progress, .. } = self.case;
        // A rule that gives the opposite of every cell is far less likely than swapped symbols.
        let is_opposite = self.difference.cells.len() == found.len();
        if self.turns() == 0
            || is_opposite && found.len() > MOST_CELLS_OPPOSITE_BY_CHANCE
            || !has_classic_mistakes(start)
        {
            return Ok(());
        }
        let candidates =
            rules_that_give(found, later_boards, start, right, self.turns(), boards, progress)?;
        if !candidates.is_empty() {
            let clues = RuleClues::new(right, candidates, self.difference.cells.len());
            diagnosis.suspects.extend(clues.likeliest_rule().map(Mistake::OtherRule));
            diagnosis.rule_clues = Some(clues);
        }
        Ok(())
    }

    /// Whether the wrong board has at each place the right board's cell from `source` of that place.
    fn is_rearranged(&self, source: impl Fn(Pos) -> Pos) -> bool {
        let Difference { board, cells, .. } = self.difference;
        let wrong: HashMap<_, _> =
            cells.iter().map(|cell| ((cell.at.x, cell.at.y), &cell.found)).collect();
        board.content_bounds().cells().all(|at| {
            let from = source(at);
            match wrong.get(&(at.x, at.y)) {
                None => are_alike(board, at, from),
                Some(Ok(value)) => *value == i64::from(board.cell_value(from)),
                Some(Err(text)) => {
                    board.casella(from.x, from.y).is_some_and(|cell| cell.to_string() == *text)
                }
            }
        })
    }

    /// Whether every row of the wrong board is the right board's last row, with its species too.
    fn has_only_its_last_row(&self) -> bool {
        let last = self.difference.board.content_bounds().bottom - 1;
        self.is_rearranged(|at| pos(at.x, last))
    }

    /// Whether the wrong board is the right square board with its rows and columns swapped. Any
    /// board that was printed since the start must then be its own transpose.
    fn is_transposed_square(&self) -> Result<bool> {
        let board = &self.difference.board;
        let area = board.content_bounds();
        if area.right != area.bottom || !(1..=affordable_turns(board)).contains(&self.turns()) {
            return Ok(false);
        }
        let is_transposed = self.is_rearranged(mirrored);
        if !is_transposed || self.case.boards != BoardSelection::All {
            return Ok(is_transposed);
        }
        let mut earlier = self.case.start.clone();
        let mut stepper = Stepper::default();
        for _ in 1..self.turns() {
            stepper.advance(&mut earlier, 1, self.case.progress)?;
            if !area.cells().all(|at| are_alike(&earlier, at, mirrored(at))) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds to the suspects each mistake in working cells out that gives the `found` board.
    fn simulate_mistakes(&self, found: &[u32], diagnosis: &mut Diagnosis) -> Result<()> {
        // A program that prints only its result runs until its own board is stable, which may be
        // sooner or later than the right board.
        let ends_unseen =
            self.case.boards != BoardSelection::All && stops_when_stable(self.case.start);
        let turns =
            if ends_unseen { self.case.last_turn - self.case.start.turn() } else { self.turns() };
        for mistake in FaultyProgram::mistakes_for(self.case.start) {
            for (manner, program) in
                FaultyProgram::all_with(mistake, self.case.start).iter().enumerate()
            {
                match program.run(turns, self.case.boards, self.case.progress)? {
                    Prediction::Board(values)
                        if values == found && self.solves_earlier(mistake, manner)? =>
                    {
                        diagnosis.suspects.push(mistake);
                        break;
                    }
                    Prediction::TooCostly => diagnosis.is_incomplete = true,
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Whether a program with `mistake` gets the solved cases right. `manner` is its place among
    /// the programs with that mistake.
    fn solves_earlier(&self, mistake: Mistake, manner: usize) -> Result<bool> {
        for SolvedCase { start, boards } in self.case.solved {
            let right = Prediction::Board(self.right_values_after(start, *boards)?);
            let program = &FaultyProgram::all_with(mistake, start)[manner];
            if program.run(*boards, BoardSelection::All, self.case.progress)? != right {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Returns the mirror image of `at` across the main diagonal.
fn mirrored(at: Pos) -> Pos {
    pos(at.y, at.x)
}

fn are_alike(world: &World, one: Pos, other: Pos) -> bool {
    world.cell_value(one) == world.cell_value(other)
        && world.casella(one.x, one.y) == world.casella(other.x, other.y)
}
