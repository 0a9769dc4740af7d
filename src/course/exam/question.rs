//! What all the papers of an exam ask, and how a paper is made from a random board.

use super::paper::{Paper, Values};
use crate::check::{FaultyProgram, Mistake, Prediction, values_of};
use crate::course::small_boards::small_board;
use crate::error::Result;
use crate::geometry::Size;
use crate::judge::{Dice, Exercise};
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::world::{Stepper, World};

/// Two answers that must differ, by their indices in [`Paper::answers`].
pub type Demand = [usize; 2];

pub struct Question {
    pub exercise: Exercise,
    pub size: Size,
    pub turns: u64,
    /// The mistakes to tell apart. Where not all can be, the first count most.
    pub mistakes: Vec<Mistake>,
    /// The mistakes that need more turns to show.
    pub later_mistakes: Vec<Mistake>,
    /// Any world with the papers' size, rule and edges.
    example: World,
}

impl Question {
    pub fn new(exercise: Exercise, size: Size, turns: u64) -> Result<Self> {
        let board = small_board(exercise.kind(), sides_of(size), &mut Dice::for_input(0, 0));
        let example = exercise.world_of(&board)?;
        let mut classic = FaultyProgram::mistakes_for(&example);
        classic.sort_by_key(|&mistake| is_slip_of_indexing(mistake));
        let (later_mistakes, mistakes) =
            classic.into_iter().partition(|&mistake| turns == 1 && begins_at_second_turn(mistake));
        Ok(Self { exercise, size, turns, mistakes, later_mistakes, example })
    }
}

/// Makes the papers of one question. Setting it up costs more than a paper does.
pub struct PaperMaker<'a> {
    question: &'a Question,
    /// A program for each of the question's mistakes.
    programs: Vec<FaultyProgram<'a>>,
    stepper: Stepper,
    progress: &'a Progress,
}

impl<'a> PaperMaker<'a> {
    pub fn new(question: &'a Question, progress: &'a Progress) -> Self {
        let program = |&mistake| FaultyProgram::commonest(mistake, &question.example);
        let programs = question.mistakes.iter().map(program).collect();
        Self { question, programs, stepper: Stepper::default(), progress }
    }

    /// Draws a board and works out its paper, unless its run is dull or it fails one of the
    /// `demands`.
    pub fn draw(&mut self, dice: &mut Dice, demands: &[Demand]) -> Result<Option<Paper>> {
        self.progress.check()?;
        let Question { exercise, size, turns, mistakes, .. } = self.question;
        let start = small_board(exercise.kind(), sides_of(*size), dice);
        let world = exercise.world_of(&start)?;
        let Some(run) = self.lively_run(&world)? else { return Ok(None) };
        // Most boards fail an early demand, so an answer stays empty until it is needed.
        let mut answers = vec![Values::new(); mistakes.len() + 1];
        answers[0] = run[*turns as usize].clone();
        for &[first, second] in demands {
            self.work_out(&mut answers, first, &world)?;
            self.work_out(&mut answers, second, &world)?;
            if answers[first] == answers[second] {
                return Ok(None);
            }
        }
        for index in 1..answers.len() {
            self.work_out(&mut answers, index, &world)?;
        }
        Ok(Some(Paper { start, run, mistakes: mistakes.clone(), answers }))
    }

    /// Fills in the answer at `index`, if it is still empty.
    fn work_out(&self, answers: &mut [Values], index: usize, start: &World) -> Result<()> {
        if answers[index].is_empty() {
            let program = self.programs[index - 1].restarted(start);
            match program.run(self.question.turns, BoardSelection::Final, self.progress)? {
                Prediction::Board(answer) => answers[index] = answer,
                other => unreachable!("a few turns of a small board gave {other:?}"),
            }
        }
        Ok(())
    }

    /// Returns the boards from `start` to the answer, unless one is empty or has come before.
    fn lively_run(&mut self, start: &World) -> Result<Option<Vec<Values>>> {
        let mut run = vec![values_of(start)];
        let mut world = start.clone();
        for _ in 0..self.question.turns {
            self.stepper.advance(&mut world, 1, self.progress)?;
            let values = values_of(&world);
            if world.population_or_life() == 0 || run.contains(&values) {
                return Ok(None);
            }
            run.push(values);
        }
        Ok(Some(run))
    }
}

fn sides_of(size: Size) -> (usize, usize) {
    (size.width as usize, size.height as usize)
}

/// Whether a mistake comes from a program's loops and indices, and so is rare on paper.
fn is_slip_of_indexing(mistake: Mistake) -> bool {
    use Mistake::*;
    matches!(
        mistake,
        SharedRows | BorderSkipped | LastRow | LastColumn | WrappingBackwards | RowSpill
    )
}

fn begins_at_second_turn(mistake: Mistake) -> bool {
    matches!(mistake, Mistake::FromStart | Mistake::FractionKept(_))
}
