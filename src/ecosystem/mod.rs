//! The ecosystem: every cell holds a species and a life, and averages its life with neighbours of
//! other species.

mod kernel;
mod species;

use std::sync::Arc;

pub use kernel::EcosystemKernel;
pub use species::{SWATCHES, Species, SpeciesId, SpeciesTable};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, pos, size};
use crate::support::simd::vectorized;
use crate::words::msg;

/// The greatest life that a cell can have.
pub const MAX_LIFE: u32 = i32::MAX as u32;
/// The side of the largest square ecosystem.
pub const MAX_SIDE: u64 = 4096;

/// One cell of an ecosystem, as Jutge.org problem P34911 defines it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Casella {
    /// The species (*espècie*): a word without white space.
    pub e: String,
    /// The life (*vida*), from 0 to 2,147,483,647.
    pub v: i32,
}

impl std::fmt::Display for Casella {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} {}", self.e, self.v)
    }
}

/// A cell as it is stored, with an id in place of its species' name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Individual {
    pub species: SpeciesId,
    pub life: u32,
}

impl Individual {
    /// Whether a neighbour's life goes into this cell's mean. Only other species count.
    pub fn competes_with(self, other: Self) -> bool {
        self.species != other.species
    }
}

/// The mean of `lives`, rounded down. The kernel does the same on many cells at once.
pub fn mean(lives: &[u32]) -> u32 {
    (lives.iter().map(|&life| u64::from(life)).sum::<u64>() / lives.len() as u64) as u32
}

/// A board of species and lives, stored row by row. Clones share their cells until one changes.
#[derive(Clone, Debug)]
pub struct Ecosystem {
    width: usize,
    table: Arc<SpeciesTable>,
    species: Arc<Vec<SpeciesId>>,
    lives: Arc<Vec<u32>>,
    /// An upper bound on every life. Stepping does not lower the bound, so that a shade of colour
    /// means the same life throughout a run.
    ceiling: u32,
}

impl Ecosystem {
    /// Refuses a size that is empty or has too many cells.
    pub fn check_size(size: Size) -> Result<()> {
        size.check_cell_limit(MAX_SIDE, msg!("size-for-ecosystem"))
    }

    /// A board on which every cell holds the table's first species, with no life.
    pub fn new(size: Size, table: SpeciesTable) -> Result<Self> {
        Self::check_size(size)?;
        table.check_id(0)?;
        let cells = size.cell_count() as usize;
        Ok(Self::from_cells(size.width as usize, table, vec![0; cells], vec![0; cells]))
    }

    /// A board from the species and the life of every cell, row by row. Nothing is checked.
    pub fn from_cells(
        width: usize,
        table: SpeciesTable,
        species: Vec<SpeciesId>,
        lives: Vec<u32>,
    ) -> Self {
        let ceiling = lives.iter().copied().max().unwrap_or(0);
        let table = Arc::new(table);
        Self { width, table, species: Arc::new(species), lives: Arc::new(lives), ceiling }
    }

    pub fn size(&self) -> Size {
        size(self.width as u64, (self.lives.len() / self.width) as u64)
    }

    pub fn area(&self) -> Rect {
        Rect::at_origin(self.size())
    }

    /// The species that the cells' ids refer to.
    pub fn table(&self) -> &SpeciesTable {
        &self.table
    }

    pub fn shared_table(&self) -> &Arc<SpeciesTable> {
        &self.table
    }

    pub fn table_mut(&mut self) -> &mut SpeciesTable {
        Arc::make_mut(&mut self.table)
    }

    /// The species of every cell, row by row.
    pub fn species_ids(&self) -> &[SpeciesId] {
        &self.species
    }

    /// The life of every cell, row by row.
    pub fn lives(&self) -> &[u32] {
        &self.lives
    }

    /// An upper bound on every life, which stays the same throughout a run.
    pub fn life_ceiling(&self) -> u32 {
        self.ceiling
    }

    /// The species and the lives of each row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = (&[SpeciesId], &[u32])> {
        self.species.chunks_exact(self.width).zip(self.lives.chunks_exact(self.width))
    }

    /// The cell at `at`, or `None` outside the board.
    pub fn get(&self, at: Pos) -> Option<Individual> {
        let x = usize::try_from(at.x).ok().filter(|&x| x < self.width)?;
        let y = usize::try_from(at.y).ok()?;
        let index = y.checked_mul(self.width)?.checked_add(x)?;
        Some(Individual { species: *self.species.get(index)?, life: self.lives[index] })
    }

    /// The cell at `at` with its species by name, or `None` outside the board.
    pub fn casella(&self, at: Pos) -> Option<Casella> {
        let cell = self.get(at)?;
        Some(Casella { e: self.table.name(cell.species).to_owned(), v: cell.life as i32 })
    }

    /// Converts a cell to its stored form, and adds its species to the table if that is new.
    pub fn intern_cell(&mut self, casella: &Casella) -> Result<Individual> {
        let Ok(life) = u32::try_from(casella.v) else {
            let found = casella.v.to_string();
            return Err(Error::Invalid(msg!("ecosystem-not-a-life", found, greatest = MAX_LIFE)));
        };
        // Looking first avoids copying a shared table.
        let species = match self.table.find(&casella.e) {
            Some(id) => id,
            None => self.table_mut().intern(&casella.e)?,
        };
        Ok(Individual { species, life })
    }

    /// Gives each species the colour and the weight that it has in `styles`.
    pub fn apply_species_style(&mut self, styles: &SpeciesTable) {
        let differs = |own: &Species| styles.get(&own.name).is_some_and(|styled| styled != own);
        if self.table.list().iter().any(differs) {
            self.table_mut().apply_species_style(styles);
        }
    }

    /// Sets every cell of `area` that is on the board to what `cell` returns, row by row. The
    /// species that `cell` returns must be in the table.
    pub fn rewrite(&mut self, area: Rect, mut cell: impl FnMut(Pos) -> Individual) {
        let Some(area) = area.intersection(self.area()) else { return };
        if area == self.area() {
            self.ceiling = 0;
        }
        let species = Arc::make_mut(&mut self.species);
        let lives = Arc::make_mut(&mut self.lives);
        for at in area.cells() {
            let index = at.y as usize * self.width + at.x as usize;
            let new = cell(at);
            species[index] = new.species;
            lives[index] = new.life;
            self.ceiling = self.ceiling.max(new.life);
        }
    }

    /// A copy with another size, in which every cell lies `offset` from where it was. New cells
    /// hold the first species with no life.
    pub fn reshaped(&self, size: Size, offset: Pos) -> Result<Self> {
        let mut copy = Self::new(size, self.table().clone())?;
        copy.rewrite(self.area().moved(offset), |at| self.get(at - offset).unwrap_or_default());
        Ok(copy)
    }

    /// Renames the species `old` to `new`. If `new` exists already, the two species are merged.
    pub fn replace_species(&mut self, old: &str, new: &str) -> Result<()> {
        let Some(old_id) = self.table.find(old) else { return Ok(()) };
        let Some(new_id) = self.table.find(new) else {
            return self.table_mut().modify(old_id, |species| species.name = new.into());
        };
        if old_id == new_id {
            return Ok(());
        }
        self.table_mut().remove(old_id)?;
        for species in Arc::make_mut(&mut self.species) {
            let id = if *species == old_id { new_id } else { *species };
            // The removal has lowered every later id by one.
            *species = id - SpeciesId::from(id > old_id);
        }
        Ok(())
    }

    /// The horizontal and vertical neighbours that are on the board, in reading order.
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = (Pos, Individual)> {
        let around = [pos(0, -1), pos(-1, 0), pos(1, 0), pos(0, 1)].map(|step| at + step);
        around.into_iter().filter_map(|near| Some((near, self.get(near)?)))
    }

    /// The least and the greatest life.
    pub fn life_range(&self) -> (u32, u32) {
        let widen = |(least, greatest), &life| (u32::min(least, life), u32::max(greatest, life));
        vectorized(
            #[inline(always)]
            || self.lives.iter().fold((u32::MAX, 0), widen),
        )
    }

    pub fn total_life(&self) -> u64 {
        self.lives.iter().map(|&life| u64::from(life)).sum()
    }

    /// Roughly how much memory the board takes.
    pub fn bytes(&self) -> usize {
        size_of_val(self.lives()) + size_of_val(self.species_ids()) + self.table.bytes()
    }
}

/// Boards are equal when their cells are, whatever the order and the colours of their species.
impl PartialEq for Ecosystem {
    fn eq(&self, other: &Self) -> bool {
        let same_name = |(&ours, &theirs)| self.table.name(ours) == other.table.name(theirs);
        self.width == other.width
            && self.lives == other.lives
            && (self.table == other.table && self.species == other.species
                || self.species.iter().zip(other.species_ids()).all(same_name))
    }
}
