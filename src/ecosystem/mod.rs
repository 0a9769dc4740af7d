//! The ecosystem: every cell holds a species and a life, and averages its life with the neighbours
//! that its rule counts.

mod histogram;
mod kernel;
mod rule;
mod species;

use std::sync::Arc;

pub use histogram::Histogram;
pub use kernel::EcosystemKernel;
pub use rule::{EcosystemRule, Rounding};
pub use species::{SWATCHES, Species, SpeciesId, SpeciesTable};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, size};
use crate::support::simd::vectorized;
use crate::system;
use crate::words::msg;

/// The greatest life that a cell can have.
pub const MAX_LIFE: u32 = i32::MAX as u32;
/// The side of the largest square ecosystem.
pub const MAX_SIDE: u64 = system::limit(4096, 1024);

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

/// A board of species and lives, stored row by row. Clones share their cells until one changes.
#[derive(Clone, Debug)]
pub struct Ecosystem {
    width: usize,
    table: Arc<SpeciesTable>,
    species: Arc<Vec<SpeciesId>>,
    lives: Arc<Vec<u32>>,
    /// Bounds on every life. Stepping does not narrow them, so that a colour means the same life
    /// throughout a run.
    floor: u32,
    ceiling: u32,
    rule: EcosystemRule,
    /// Whether opposite edges are joined.
    wraps: bool,
    /// The lives of the turn before, under a rule that can cycle, so that a run can end before a
    /// board comes again. An edit begins a new run, and drops them.
    lives_before: Option<Arc<Vec<u32>>>,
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
        let (floor, ceiling) = range_of(&lives);
        Self {
            width,
            table: Arc::new(table),
            species: Arc::new(species),
            lives: Arc::new(lives),
            floor,
            ceiling,
            rule: EcosystemRule::JUDGE,
            wraps: false,
            lives_before: None,
        }
    }

    /// The same cells under `rule`, with opposite edges joined or not, as the start of a new run.
    pub fn under(&self, rule: EcosystemRule, wraps: bool) -> Self {
        Self { rule, wraps, lives_before: None, ..self.clone() }
    }

    /// Whether a run that has ended at this board would go back to the board before.
    pub fn alternates(&self) -> bool {
        self.lives_before.as_ref().is_some_and(|before| *before != self.lives)
    }

    /// Lets `turns` turns pass after the end of the run, in which no board is new.
    pub fn wait(&mut self, turns: u64) {
        if let Some(before) = self.lives_before.as_mut().filter(|_| turns % 2 == 1) {
            std::mem::swap(before, &mut self.lives);
        }
    }

    /// Makes this board the start of a run, in which the boards before it may come again.
    pub fn begin_run(&mut self) {
        self.lives_before = None;
    }

    pub fn rule(&self) -> EcosystemRule {
        self.rule
    }

    /// Whether opposite edges are joined.
    pub fn wraps(&self) -> bool {
        self.wraps
    }

    /// Whether the rule and the edges are the judge's, which a text file implies.
    pub fn is_the_judges(&self) -> bool {
        self.rule == EcosystemRule::JUDGE && !self.wraps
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

    /// A lower and an upper bound on every life, which stay the same throughout a run.
    pub fn life_scale(&self) -> [u32; 2] {
        [self.floor, self.ceiling]
    }

    /// The same species with other `lives`, row by row, as a later turn of the same run.
    pub fn with_lives(&self, lives: Vec<u32>) -> Self {
        let (least, greatest) = range_of(&lives);
        let [floor, ceiling] = [least.min(self.floor), greatest.max(self.ceiling)];
        Self { lives: Arc::new(lives), floor, ceiling, lives_before: None, ..self.clone() }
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
        Ok(Individual { species: self.intern_species(&casella.e)?, life })
    }

    /// Returns the id of the species `name`, which is added to the table if it is new.
    pub fn intern_species(&mut self, name: &str) -> Result<SpeciesId> {
        // Looking first avoids copying a shared table.
        match self.table.find(name) {
            Some(id) => Ok(id),
            None => self.table_mut().intern(name),
        }
    }

    /// Gives each species the colour and the weight that it has in `styles`.
    pub fn apply_species_style(&mut self, styles: &SpeciesTable) {
        let differs = |own: &Species| styles.get(&own.name).is_some_and(|styled| styled != own);
        if self.table.list().iter().any(differs) {
            self.table_mut().apply_species_style(styles);
        }
    }

    /// Sets every cell of `area` that is on the board to what `cell` makes of it, row by row.
    /// The species that `cell` returns must be in the table.
    pub fn rewrite(&mut self, area: Rect, mut cell: impl FnMut(Pos, Individual) -> Individual) {
        self.begin_run();
        let Some(area) = area.intersection(self.area()) else { return };
        if area == self.area() {
            self.floor = MAX_LIFE;
            self.ceiling = 0;
        }
        let species = Arc::make_mut(&mut self.species);
        let lives = Arc::make_mut(&mut self.lives);
        for at in area.cells() {
            let index = at.y as usize * self.width + at.x as usize;
            let new = cell(at, Individual { species: species[index], life: lives[index] });
            species[index] = new.species;
            lives[index] = new.life;
            self.floor = self.floor.min(new.life);
            self.ceiling = self.ceiling.max(new.life);
        }
    }

    /// The cells alone, on a board of another size, each `offset` from where it was. New cells hold
    /// the first species with no life.
    pub fn reshaped(&self, size: Size, offset: Pos) -> Result<Self> {
        let mut copy = Self::new(size, self.table().clone())?;
        copy.rewrite(self.area().moved(offset), |at, _| self.get(at - offset).unwrap_or_default());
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
        self.begin_run();
        for species in Arc::make_mut(&mut self.species) {
            let id = if *species == old_id { new_id } else { *species };
            // The removal has lowered every later id by one.
            *species = id - SpeciesId::from(id > old_id);
        }
        Ok(())
    }

    /// The neighbours of `at` under the rule, in reading order. Across joined edges, a narrow board
    /// gives a cell once for each direction in which it lies.
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = (Pos, Individual)> {
        self.rule.steps().filter_map(move |step| {
            let near = if self.wraps { self.area().wrapped(at + step) } else { at + step };
            Some((near, self.get(near)?))
        })
    }

    /// The least and the greatest life.
    pub fn life_range(&self) -> (u32, u32) {
        range_of(&self.lives)
    }

    pub fn total_life(&self) -> u64 {
        self.lives.iter().map(|&life| u64::from(life)).sum()
    }

    /// Roughly how much memory the board takes.
    pub fn bytes(&self) -> usize {
        let boards = 1 + usize::from(self.lives_before.is_some());
        boards * size_of_val(self.lives()) + size_of_val(self.species_ids()) + self.table.bytes()
    }
}

/// Returns the least and the greatest of `lives`.
fn range_of(lives: &[u32]) -> (u32, u32) {
    let widen = |(least, greatest), &life| (u32::min(least, life), u32::max(greatest, life));
    vectorized(
        #[inline(always)]
        || lives.iter().fold((u32::MAX, 0), widen),
    )
}

/// Boards are equal when their cells, rule and edges are, whatever the order and the colours of
/// their species.
impl PartialEq for Ecosystem {
    fn eq(&self, other: &Self) -> bool {
        let same_name = |(&ours, &theirs)| self.table.name(ours) == other.table.name(theirs);
        (self.width, self.rule, self.wraps) == (other.width, other.rule, other.wraps)
            && self.lives == other.lives
            && (self.table == other.table && self.species == other.species
                || self.species.iter().zip(other.species_ids()).all(same_name))
    }
}
