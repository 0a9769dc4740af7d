//! Inputs in a form that is easy to generate and to cut down, and is the same for both models.

use std::ops::Range;

use crate::ecosystem::{Ecosystem, EcosystemRule, SpeciesTable};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, size};
use crate::life::{Board, Edges, Life, Rule};
use crate::world::World;

/// Returns `a` to `z` for 0 to 25, and then begins again.
pub fn letter(number: usize) -> char {
    char::from(b'a' + (number % 26) as u8)
}

/// One cell. In Life its species is empty and its value is 0 or 1; in an ecosystem its value is its
/// life.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DraftCell {
    pub species: String,
    pub value: u32,
}

impl DraftCell {
    pub fn of_life(is_alive: bool) -> Self {
        Self { species: String::new(), value: is_alive.into() }
    }

    /// Returns how many bytes the judge prints for this species with `life`, without padding.
    pub fn width_with(&self, life: u32) -> usize {
        self.species.len() + 1 + itoa::Buffer::new().format(life).len()
    }
}

/// The first board of one case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DraftBoard {
    pub width: usize,
    /// The cells, row by row. There is at least one.
    pub cells: Vec<DraftCell>,
}

impl DraftBoard {
    /// Makes a board by calling `cell(x, y)` in reading order.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut cell: impl FnMut(usize, usize) -> DraftCell,
    ) -> Self {
        let cells = (0..width * height).map(|index| cell(index % width, index / width));
        Self { width, cells: cells.collect() }
    }

    /// Copies `area` of `world`.
    pub fn of(world: &World, area: Rect) -> Self {
        let cell = |at: Pos| DraftCell {
            species: world.casella(at.x, at.y).map(|cell| cell.e).unwrap_or_default(),
            value: world.cell_value(at),
        };
        Self { width: area.size().width as usize, cells: area.cells().map(cell).collect() }
    }

    pub fn of_board(board: &Board) -> Self {
        let cells = board.area().cells().map(|at| DraftCell::of_life(board.get(at)));
        Self { width: board.size().width as usize, cells: cells.collect() }
    }

    /// Returns the width and the height.
    pub fn sides(&self) -> (usize, usize) {
        (self.width, self.height())
    }

    /// Returns a copy of another size, which is cut short or repeats this board.
    pub fn resized(&self, (width, height): (usize, usize)) -> Self {
        Self::from_fn(width, height, |x, y| self.at(x % self.width, y % self.height()).clone())
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn size(&self) -> Size {
        size(self.width as u64, self.height() as u64)
    }

    /// Counts the cells that are alive in Life.
    pub fn population(&self) -> usize {
        self.cells.iter().filter(|cell| cell.value > 0).count()
    }

    pub fn at(&self, x: usize, y: usize) -> &DraftCell {
        &self.cells[y * self.width + x]
    }

    /// Returns a copy with some `columns` and `rows` taken out.
    pub fn without(&self, columns: &Range<usize>, rows: &Range<usize>) -> Self {
        Self::from_fn(self.width - columns.len(), self.height() - rows.len(), |x, y| {
            let x = if x < columns.start { x } else { x + columns.len() };
            let y = if y < rows.start { y } else { y + rows.len() };
            self.at(x, y).clone()
        })
    }

    /// Makes a board on which the cells with a value above 0 are alive.
    pub fn to_board(&self) -> Result<Board> {
        Board::from_fn(self.size(), |at| self.at(at.x as usize, at.y as usize).value > 0)
    }

    pub fn to_life(&self, rule: Rule, edges: Edges) -> Result<World> {
        let mut life = Life::bounded(self.to_board()?);
        life.reshape(edges, self.size(), Pos::default())?;
        life.set_rule(rule)?;
        Ok(World::from_life(life))
    }

    pub fn to_ecosystem(&self, rule: EcosystemRule, wraps: bool) -> Result<World> {
        let mut table = SpeciesTable::default();
        let species =
            self.cells.iter().map(|cell| table.intern(&cell.species)).collect::<Result<_>>()?;
        let lives = self.cells.iter().map(|cell| cell.value).collect();
        let cells = Ecosystem::from_cells(self.width, table, species, lives);
        Ok(World::from_ecosystem(cells.under(rule, wraps)))
    }
}

/// What an input is made from, before it is known to be legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct InputDraft {
    pub cases: Vec<DraftBoard>,
    pub rule: Rule,
    pub turns: Option<u64>,
    /// For a world that the program makes up, the probability that a cell is alive, in tenths.
    pub tenths_alive: Option<u8>,
}

impl InputDraft {
    pub fn probability(&self) -> Option<f64> {
        self.tenths_alive.map(|tenths| f64::from(tenths) / 10.0)
    }

    /// Counts the cells of all the cases.
    pub fn cell_count(&self) -> usize {
        self.cases.iter().map(|case| case.cells.len()).sum()
    }

    /// Returns a key that sorts the drafts that are easiest to read first. Size counts most, and
    /// the names of species least.
    pub fn complexity(&self) -> impl Ord + use<> {
        let cells = || self.cases.iter().flat_map(|case| &case.cells);
        let values: u64 = cells().map(|cell| u64::from(cell.value)).sum();
        let name_bytes = cells().flat_map(|cell| cell.species.bytes());
        let distance_from_a: usize =
            name_bytes.clone().map(|byte| usize::from(byte.wrapping_sub(b'a'))).sum();
        let names = (name_bytes.count(), distance_from_a);
        (self.cell_count(), self.cases.len(), self.turns, self.rule != Rule::CONWAY, values, names)
    }
}
