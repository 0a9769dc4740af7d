//! The ecosystem: every cell holds a species and a life, and averages its life with neighbours of
//! other species.

mod kernel;
mod species;

use std::sync::Arc;

pub use kernel::Kernel;
pub use species::{SWATCHES, Species, SpeciesId, SpeciesTable};

use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, pos, size};
use crate::support::simd::vectorized;
use crate::words::msg;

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

/// A cell as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Individual {
    pub species: SpeciesId,
    pub life: u32,
}

impl Individual {
    /// Only neighbours of another species go into a mean.
    pub fn competes_with(self, other: Self) -> bool {
        self.species != other.species
    }
}

/// Rounded down. The kernel is this same sum and division on many cells at once.
pub fn mean(lives: &[u32]) -> u32 {
    (lives.iter().map(|&life| u64::from(life)).sum::<u64>() / lives.len() as u64) as u32
}

/// Cells lie row by row. Clones share them until one is changed.
#[derive(Clone, Debug)]
pub struct Ecosystem {
    width: usize,
    table: Arc<SpeciesTable>,
    species: Arc<Vec<SpeciesId>>,
    lives: Arc<Vec<u32>>,
    /// No life is greater. Turns leave it alone, so that a shade means the same life throughout a
    /// run.
    ceiling: u32,
}

impl Ecosystem {
    pub fn check_size(size: Size) -> Result<()> {
        size.check(MAX_SIDE, msg!("size-for-ecosystem"))
    }

    /// Every cell holds the table's first species with no life.
    pub fn new(size: Size, table: SpeciesTable) -> Result<Self> {
        Self::check_size(size)?;
        table.check_id(0)?;
        Ok(Self::from_cells(
            size.width as usize,
            table,
            vec![0; size.cells() as usize],
            vec![0; size.cells() as usize],
        ))
    }

    pub fn from_cells(
        width: usize,
        table: SpeciesTable,
        species: Vec<SpeciesId>,
        lives: Vec<u32>,
    ) -> Self {
        let ceiling = lives.iter().copied().max().unwrap_or(0);
        Self {
            width,
            table: Arc::new(table),
            species: Arc::new(species),
            lives: Arc::new(lives),
            ceiling,
        }
    }

    pub fn size(&self) -> Size {
        size(self.width as u64, (self.lives.len() / self.width) as u64)
    }

    pub fn area(&self) -> Rect {
        Rect::at_origin(self.size())
    }

    pub fn table(&self) -> &SpeciesTable {
        &self.table
    }

    pub fn shared_table(&self) -> Arc<SpeciesTable> {
        self.table.clone()
    }

    pub fn table_mut(&mut self) -> &mut SpeciesTable {
        Arc::make_mut(&mut self.table)
    }

    pub fn species(&self) -> &[SpeciesId] {
        &self.species
    }

    pub fn lives(&self) -> &[u32] {
        &self.lives
    }

    pub fn ceiling(&self) -> u32 {
        self.ceiling
    }

    pub fn rows(&self) -> impl Iterator<Item = (&[SpeciesId], &[u32])> {
        self.species.chunks_exact(self.width).zip(self.lives.chunks_exact(self.width))
    }

    pub fn get(&self, at: Pos) -> Option<Individual> {
        let (x, y) =
            (usize::try_from(at.x).ok().filter(|&x| x < self.width)?, usize::try_from(at.y).ok()?);
        let index = y.checked_mul(self.width)?.checked_add(x)?;
        Some(Individual { species: *self.species.get(index)?, life: self.lives[index] })
    }

    pub fn casella(&self, at: Pos) -> Option<Casella> {
        self.get(at).map(|cell| Casella {
            e: self.table.name(cell.species).to_owned(),
            v: cell.life as i32,
        })
    }

    /// The cell as it is stored. Its species joins the table if it is new.
    pub fn admit(&mut self, casella: &Casella) -> Result<Individual> {
        let life = u32::try_from(casella.v).map_err(|_| {
            Error::Invalid(msg!(
                "ecosystem-not-a-life",
                found = casella.v.to_string(),
                greatest = MAX_LIFE
            ))
        })?;
        let species =
            self.table.find(&casella.e).map_or_else(|| self.table_mut().intern(&casella.e), Ok)?;
        Ok(Individual { species, life })
    }

    /// Takes the colours and weights that `outfit` has for its species.
    pub fn apply_species_style(&mut self, outfit: &SpeciesTable) {
        if self
            .table
            .list()
            .iter()
            .any(|own| outfit.get(&own.name).is_some_and(|other| other != own))
        {
            self.table_mut().apply_species_style(outfit);
        }
    }

    /// Asks `cell` for every cell of `area` that is on the board, row by row. Its species must be
    /// in the table.
    pub fn rewrite(&mut self, area: Rect, mut cell: impl FnMut(Pos) -> Individual) {
        let Some(area) = area.intersection(self.area()) else { return };
        if area == self.area() {
            self.ceiling = 0;
        }
        let (species, lives) = (Arc::make_mut(&mut self.species), Arc::make_mut(&mut self.lives));
        for at in area.cells() {
            let (index, new) = (at.y as usize * self.width + at.x as usize, cell(at));
            (species[index], lives[index]) = (new.species, new.life);
            self.ceiling = self.ceiling.max(new.life);
        }
    }

    /// An ecosystem of another size, in which every cell lies `offset` from where it was.
    /// New cells hold the first species with no life.
    pub fn placed(&self, size: Size, offset: Pos) -> Result<Self> {
        let mut placed = Self::new(size, self.table().clone())?;
        placed.rewrite(self.area().moved(offset), |at| self.get(at - offset).unwrap_or_default());
        Ok(placed)
    }

    /// Renames a species or, if `new` is there already, hands its cells over.
    pub fn replace_species(&mut self, old: &str, new: &str) -> Result<()> {
        let Some(id) = self.table.find(old).filter(|_| old != new) else { return Ok(()) };
        let Some(heir) = self.table.find(new) else {
            let renamed =
                Species { name: new.into(), ..self.table.list()[usize::from(id)].clone() };
            return self.table_mut().update(id, renamed);
        };
        self.table_mut().remove(id)?;
        for species in Arc::make_mut(&mut self.species) {
            let kept = if *species == id { heir } else { *species };
            *species = kept - SpeciesId::from(kept > id);
        }
        Ok(())
    }

    /// The horizontal and vertical neighbours that are on the board, in reading order.
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = (Pos, Individual)> {
        let around =
            [pos(0, -1), pos(-1, 0), pos(1, 0), pos(0, 1)].into_iter().map(move |step| at + step);
        around.filter_map(|near| Some((near, self.get(near)?)))
    }

    /// The least and the greatest life.
    pub fn life_range(&self) -> (u32, u32) {
        vectorized(
            #[inline(always)]
            || {
                self.lives.iter().fold((u32::MAX, 0), |(least, greatest), &life| {
                    (least.min(life), greatest.max(life))
                })
            },
        )
    }

    pub fn total_life(&self) -> u64 {
        self.lives.iter().map(|&life| u64::from(life)).sum()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.lives()) + size_of_val(self.species()) + self.table.list().len() * 128
    }
}

/// The same cells, whatever the order and the colours of the species.
impl PartialEq for Ecosystem {
    fn eq(&self, other: &Self) -> bool {
        let same_name = |(&ours, &theirs)| self.table.name(ours) == other.table.name(theirs);
        self.width == other.width
            && self.lives == other.lives
            && (self.table == other.table && self.species == other.species
                || self.species.iter().zip(other.species()).all(same_name))
    }
}
