//! The boards that a program is to print for one case.

use super::scanner::is_clear;
use crate::check::faulty_program::{FaultyProgram, Prediction, values_of};
use crate::check::life::target::Target;
use crate::check::{Expectation, Mistake};
use crate::error::Result;
use crate::geometry::{Size, pos, size};
use crate::life::{Board, Life, Rule};
use crate::support::progress::Progress;
use crate::timeline::{BoardSelection, PlannedRun};
use crate::world::{Stepper, World};

/// A world without edges is followed for this many turns, inside a margin as wide.
const MAX_TURNS_WITHOUT_EDGES: u64 = 100;

/// Returns the cells of a bounded Life world.
pub fn board_of(world: &World) -> Result<Board> {
    Ok(Target::new(world)?.board)
}

/// A right board.
#[derive(Clone)]
pub struct DueBoard {
    pub world: World,
    pub cells: Board,
}

impl DueBoard {
    fn of(world: &World) -> Result<Self> {
        Ok(Self { world: world.clone(), cells: board_of(world)? })
    }

    /// Whether no text, empty lines or lines across could pass for it.
    pub(super) fn is_telling(&self) -> bool {
        self.cells.is_mixed() && is_clear(self.cells.size())
    }

    fn next(&self) -> Result<Self> {
        let mut world = self.world.clone();
        Stepper::default().advance(&mut world, 1, &Progress::default())?;
        Self::of(&world)
    }
}

/// The run of one case.
pub struct DueRun {
    pub start: DueBoard,
    /// The boards that are due after the start.
    pub computed: Vec<DueBoard>,
    pub expectation: Expectation,
}

impl DueRun {
    pub fn new(start: &World, expectation: Expectation) -> Result<Self> {
        let progress = Progress::default();
        let Expectation { turns, boards, .. } = expectation;
        let run = PlannedRun::plan(start.clone(), turns, boards, &progress, &mut drop)?;
        let mut right = run.boards(&progress);
        let mut computed = Vec::new();
        while let Some(world) = right.next_board()? {
            if world.turn() > start.turn() || boards != BoardSelection::All {
                computed.push(DueBoard::of(world)?);
            }
        }
        Ok(Self { start: DueBoard::of(start)?, computed, expectation })
    }

    pub fn size(&self) -> Size {
        self.start.cells.size()
    }

    pub fn last(&self) -> &DueBoard {
        self.computed.last().unwrap_or(&self.start)
    }

    /// Returns the first boards as they would be if the world had no edges, and they showed only the
    /// part of it that the start covers.
    pub fn without_edges(&self) -> Result<Self> {
        let Size { width, height } = self.size();
        let margin = MAX_TURNS_WITHOUT_EDGES;
        let corner = pos(margin as i64, margin as i64);
        let wide =
            self.start.cells.placed(size(width + 2 * margin, height + 2 * margin), corner)?;
        let mut life = Life::bounded(wide);
        life.set_rule(self.start.world.rule().unwrap_or_default())?;
        let mut world = World::from_life(life);
        let mut computed = Vec::new();
        for due in self.computed.iter().take_while(|due| due.world.turn() <= margin) {
            let turns = due.world.turn() - world.turn();
            Stepper::default().advance(&mut world, turns, &Progress::default())?;
            let wide = board_of(&world)?;
            let cells = Board::from_fn(self.size(), |at| wide.get(at + corner))?;
            computed.push(DueBoard { world: due.world.clone(), cells });
        }
        Ok(Self { start: self.start.clone(), computed, expectation: self.expectation })
    }

    pub(super) fn computed_worlds(&self) -> Vec<World> {
        self.computed.iter().map(|board| board.world.clone()).collect()
    }

    /// Lists the boards to look for, in the output of a program that `shows_start` or not.
    pub(super) fn boards(&self, shows_start: bool) -> impl Iterator<Item = &DueBoard> {
        // A result or a cycle may begin with the start itself, which is then printed once.
        let is_due = self
            .computed
            .first()
            .is_some_and(|first| first.world.turn() == self.start.world.turn());
        (shows_start && !is_due).then_some(&self.start).into_iter().chain(&self.computed)
    }

    /// Lists the boards that are due after `board`.
    pub(super) fn after(&self, board: &DueBoard) -> impl Iterator<Item = &DueBoard> {
        let turn = board.world.turn();
        self.computed.iter().filter(move |other| other.world.turn() > turn)
    }

    /// Whether a program that runs another `rule` would print a wrong board for this run.
    pub fn tells_apart(&self, rule: Rule) -> Result<bool> {
        let start = &self.start.world;
        let last = &self.last().world;
        let program = FaultyProgram::new(Mistake::OtherRule(rule), start);
        let turns = last.turn() - start.turn();
        Ok(match program.run(turns, self.expectation.boards, &Progress::default())? {
            Prediction::Board(values) => values != values_of(last),
            Prediction::RuledOut => true,
            Prediction::TooCostly => false,
        })
    }

    /// Whether `board` is empty or has come before, so that a program may say so and stop.
    pub(super) fn is_nothing_new(&self, board: &DueBoard) -> bool {
        let is_earlier = |other: &&DueBoard| other.world.turn() < board.world.turn();
        let mut earlier = std::iter::once(&self.start).chain(&self.computed).filter(is_earlier);
        board.cells.population() == 0 || earlier.any(|other| other.cells == board.cells)
    }

    /// Returns the board after the last, if a program can print it only by going on too long.
    pub(super) fn one_too_many(&self) -> Result<Option<DueBoard>> {
        let next = self.last().next()?;
        let Expectation { turns, boards, .. } = self.expectation;
        let ends_at_a_repeat = turns.is_none() && boards == BoardSelection::All;
        Ok((ends_at_a_repeat || !self.has(&next)).then_some(next))
    }

    /// Returns the board of the first turn, if a program can print it only by showing every turn.
    pub(super) fn skipped_board(&self) -> Result<Option<DueBoard>> {
        let first = self.start.next()?;
        Ok((self.expectation.boards != BoardSelection::All && !self.has(&first)).then_some(first))
    }

    fn has(&self, board: &DueBoard) -> bool {
        self.boards(true).any(|due| due.cells == board.cells)
    }
}
