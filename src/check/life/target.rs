//! The board that should come next, and how a reading compares with it.

use crate::error::Result;
use crate::formats::printed::{Reading, Symbol, SymbolBias, is_second_alive};
use crate::geometry::{Pos, Size, pos};
use crate::life::{Board, Edges};
use crate::world::{Model, World};

/// A wrong board overrules the custom of its symbols only if at most one cell in so many differs.
const ONE_WRONG_IN: usize = 8;

pub struct Target<'a> {
    pub world: &'a World,
    pub board: Board,
    pub size: Size,
}

impl<'a> Target<'a> {
    pub fn new(world: &'a World) -> Result<Self> {
        let board = match world.model() {
            Model::Life(life) => life.to_board()?,
            Model::Ecosystem(_) => unreachable!("an ecosystem has a checker of its own"),
        };
        Ok(Self { world, size: board.size(), board })
    }

    pub fn transposed(&self) -> Result<Self> {
        let size = self.board.area().transposed().size();
        Self::of(self.world, size, |at| self.board.get(pos(at.y, at.x)))
    }

    /// Returns a dead board of another size, at the same turn.
    pub fn emptied(&self, size: Size) -> Result<Self> {
        Self::of(self.world, size, |_| false)
    }

    fn of(world: &'a World, size: Size, is_alive: impl Fn(Pos) -> bool) -> Result<Self> {
        Ok(Self { world, board: Board::from_fn(size, is_alive)?, size })
    }

    /// Whether a program has the number at hand beside this board: a turn, a side or a population.
    pub fn suggests(&self, number: u64) -> bool {
        number.abs_diff(self.world.turn()) <= 1
            || [self.size.width, self.size.height, self.board.population()].contains(&number)
    }

    /// Lists the cells that differ, if the reading's second symbol is alive or `is_inverted`.
    pub fn wrong_cells(&self, reading: &Reading, is_inverted: bool) -> impl Iterator<Item = Pos> {
        let ring = reading.layout.ring_cells();
        self.board.area().cells().filter(move |&at| {
            let is_second = reading.cell(at.x as usize + ring, at.y as usize + ring);
            (is_second != is_inverted) != self.board.get(at)
        })
    }

    /// Returns the first row with a live cell in the ring. On a torus, a ring may hold copies of
    /// the far side.
    pub fn living_ring(&self, reading: &Reading) -> Option<usize> {
        let last = reading.rows.len() - 1;
        let lives = |&y: &usize| {
            let cells = &reading.rows[y].cells;
            cells[0] || cells[cells.len() - 1] || (y == 0 || y == last) && cells.contains(&true)
        };
        let must_be_dead = reading.layout.has_ring && self.world.edges() == Edges::Dead;
        if must_be_dead { (0..=last).find(lives) } else { None }
    }

    pub fn is_shown_by(&self, reading: &Reading) -> bool {
        self.wrong_cells(reading, false).next().is_none() && self.living_ring(reading).is_none()
    }

    /// Lets this board decide which symbol of a first reading is alive. Where the reading is far
    /// from the board both ways round, the board cannot decide, and custom does.
    pub fn orient(&self, reading: &mut Reading) {
        if reading.layout.is_stripped {
            return;
        }
        let cells = self.size.cell_count() as usize;
        let wrong = self.wrong_cells(reading, false).count();
        let wrong_if_inverted = cells - wrong;
        let fewest = wrong.min(wrong_if_inverted);
        let is_close = reading.layout.has_both_symbols() && fewest * ONE_WRONG_IN <= cells;
        let is_first_alive_by_custom = match &reading.layout.symbols {
            _ if fewest == 0 || is_close => None,
            [Some(first), Some(second)] => is_second_alive(first, second).map(|second| !second),
            [only, _] => only.as_ref().map(Symbol::bias).map(|bias| bias > SymbolBias::Hollow),
        };
        if is_first_alive_by_custom.unwrap_or(wrong_if_inverted < wrong) {
            reading.invert();
        }
    }
}
