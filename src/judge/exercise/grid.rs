//! A small board in a form that is easy to cut down.

use crate::ecosystem::{Ecosystem, SpeciesTable};
use crate::error::Result;
use crate::geometry::{Pos, Rect, Size, size};
use crate::life::{Board, Edges, Life, Rule};
use crate::world::World;

/// In Life it has no species, and its value is 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub species: String,
    pub value: u32,
}

impl Cell {
    pub fn of_life(is_alive: bool) -> Self {
        Self { species: String::new(), value: is_alive.into() }
    }

    /// In characters, as the judge prints it.
    pub fn width_with(&self, life: u32) -> usize {
        self.species.len() + 1 + itoa::Buffer::new().format(life).len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub width: usize,
    /// Row after row, and never none.
    pub cells: Vec<Cell>,
}

impl Grid {
    pub fn from_fn(
        width: usize,
        height: usize,
        mut cell: impl FnMut(usize, usize) -> Cell,
    ) -> Self {
        Self {
            width,
            cells: (0..width * height).map(|index| cell(index % width, index / width)).collect(),
        }
    }

    pub fn of(world: &World, area: Rect) -> Self {
        let cell = |at: Pos| Cell {
            species: world.casella(at.x, at.y).map(|cell| cell.e).unwrap_or_default(),
            value: world.value(at),
        };
        Self { width: area.size().width as usize, cells: area.cells().map(cell).collect() }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn size(&self) -> Size {
        size(self.width as u64, self.height() as u64)
    }

    pub fn at(&self, x: usize, y: usize) -> &Cell {
        &self.cells[y * self.width + x]
    }

    pub fn to_life(&self, rule: Rule, edges: Edges) -> Result<World> {
        let mut board = Board::new(self.size())?;
        for (at, _) in board.area().cells().zip(&self.cells).filter(|(_, cell)| cell.value > 0) {
            board.fill(Rect::cell(at), true);
        }
        let mut life = Life::bounded(board);
        life.reshape(edges, self.size(), Pos::default())?;
        life.set_rule(rule)?;
        Ok(World::of_life(life))
    }

    pub fn to_ecosystem(&self) -> Result<World> {
        let mut table = SpeciesTable::default();
        let species =
            self.cells.iter().map(|cell| table.intern(&cell.species)).collect::<Result<_>>()?;
        let lives = self.cells.iter().map(|cell| cell.value).collect();
        Ok(World::of_ecosystem(Ecosystem::from_cells(self.width, table, species, lives)))
    }
}

/// What an input is made from, before it is known to be legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Draft {
    pub cases: Vec<Grid>,
    pub rule: Rule,
    pub turns: Option<u64>,
}

impl Draft {
    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.cells.len()).sum()
    }

    /// Orders drafts from the easiest to read.
    pub fn intricacy(&self) -> impl Ord + use<> {
        let cells = || self.cases.iter().flat_map(|case| &case.cells);
        let names = cells().map(|cell| {
            (
                cell.species.len(),
                cell.species
                    .bytes()
                    .map(|byte| usize::from(byte.wrapping_sub(b'a')))
                    .sum::<usize>(),
            )
        });
        let names = names.fold((0, 0), |sum, name| (sum.0 + name.0, sum.1 + name.1));
        let values: u64 = cells().map(|cell| u64::from(cell.value)).sum();
        (self.cells(), self.cases.len(), self.turns, self.rule != Rule::CONWAY, values, names)
    }
}
