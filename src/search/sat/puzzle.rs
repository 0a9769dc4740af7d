//! What a search asks of its cells, with no trace of edges, symmetry or time.

use crate::life::RuleTable;

/// A cell at one turn. Places that must be equal, such as mirror images, share one unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Known(bool),
    Unknown(u32),
}

impl Cell {
    pub const DEAD: Self = Self::Known(false);

    pub fn unknown(self) -> Option<usize> {
        if let Self::Unknown(index) = self { Some(index as usize) } else { None }
    }

    /// Whether the cell is alive when the unknowns have these `values`.
    pub fn is_alive(self, values: &[bool]) -> bool {
        match self {
            Self::Known(is_alive) => is_alive,
            Self::Unknown(index) => values[index as usize],
        }
    }
}

/// Says that the rule turns nine cells, in reading order, into the `next` state of the middle one.
#[derive(Clone, Copy)]
pub struct Link {
    pub patch: [Cell; 9],
    pub next: Cell,
    /// Whether the patch is at an odd turn, which under B0 may have a table of its own.
    pub is_odd: bool,
}

impl Link {
    pub fn middle(&self) -> Cell {
        self.patch[4]
    }

    pub fn unknowns(&self) -> impl Iterator<Item = usize> {
        self.patch.into_iter().chain([self.next]).filter_map(Cell::unknown)
    }
}

/// Unknown cells, and all that must hold between them.
pub struct Puzzle {
    /// The rule at even and at odd turns.
    pub tables: [RuleTable; 2],
    /// For each unknown, whether the solver first guesses that it is alive.
    pub guesses: Vec<bool>,
    pub links: Vec<Link>,
    /// In each of these lists, the two cells of some pair must differ. That says "not empty", "not
    /// the same as before" and, with one pair, "this cell is alive".
    pub differences: Vec<Vec<(Cell, Cell)>>,
}

impl Puzzle {
    pub fn new(tables: [RuleTable; 2]) -> Self {
        Self { tables, guesses: Vec::new(), links: Vec::new(), differences: Vec::new() }
    }

    pub fn new_cell(&mut self, guess: bool) -> Cell {
        self.guesses.push(guess);
        Cell::Unknown(self.guesses.len() as u32 - 1)
    }
}
