//! The species of one ecosystem.

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::support::text::{is_unprintable, quoted};
use crate::words::msg;

pub const MAX_SPECIES: usize = 65_535;
/// A history repeats a name in every cell, so its length multiplies the size of everything written.
pub const MAX_NAME_BYTES: usize = 1000;

/// An index into a [`SpeciesTable`].
pub type SpeciesId = u16;

/// Okabe and Ito's colours, which stay apart under the common kinds of colour blindness, then four
/// of Paul Tol's.
pub const SWATCHES: [[u8; 3]; 11] = [
    rgb(0x0072b2),
    rgb(0xe69f00),
    rgb(0x009e73),
    rgb(0xcc79a7),
    rgb(0x56b4e9),
    rgb(0xd55e00),
    rgb(0xf0e442),
    rgb(0x882255),
    rgb(0x999933),
    rgb(0x5544aa),
    rgb(0x888888),
];

const fn rgb(colour: u32) -> [u8; 3] {
    [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8]
}

/// The colour of the species that comes `rank`th.
fn usual_colour(rank: usize) -> [u8; 3] {
    let scrambled = (rank as u32).wrapping_mul(0x9e37_79b9) >> 8;
    SWATCHES.get(rank).copied().unwrap_or(rgb((scrambled & 0x9f_9f9f) + 0x30_3030))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Species {
    pub name: String,
    pub colour: [u8; 3],
    /// Its share in random fills.
    pub weight: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpeciesTable {
    list: Vec<Species>,
    ids: FxHashMap<String, SpeciesId>,
}

impl SpeciesTable {
    pub fn list(&self) -> &[Species] {
        &self.list
    }

    pub fn name(&self, id: SpeciesId) -> &str {
        &self.list[usize::from(id)].name
    }

    pub fn find(&self, name: &str) -> Option<SpeciesId> {
        self.ids.get(name).copied()
    }

    /// Refuses what cannot be the name of another species.
    pub fn check_new_name(&self, name: &str) -> Result<()> {
        if name.len() > MAX_NAME_BYTES {
            Err(Error::Limit(msg!(
                "ecosystem-name-past-limit",
                name = quoted(name),
                limit = MAX_NAME_BYTES
            )))
        } else if name.is_empty()
            || name.contains(|c: char| {
                c.is_whitespace() || is_unprintable(c) || matches!(c, '\u{200b}' | '\u{feff}')
            })
        {
            Err(Error::Invalid(msg!("ecosystem-not-a-species", found = quoted(name))))
        } else if self.find(name).is_some() {
            Err(Error::Invalid(msg!("ecosystem-name-taken", name = quoted(name))))
        } else {
            Ok(())
        }
    }

    /// Finds the species, or adds it.
    pub fn intern(&mut self, name: &str) -> Result<SpeciesId> {
        if let Some(id) = self.find(name) {
            return Ok(id);
        }
        self.check_new_name(name)?;
        if self.list.len() == MAX_SPECIES {
            return Err(Error::Limit(msg!(
                "ecosystem-species-past-limit",
                name = quoted(name),
                limit = MAX_SPECIES
            )));
        }
        let id = self.list.len() as SpeciesId;
        self.list.push(Species { name: name.to_owned(), colour: self.free_colour(), weight: 1 });
        self.ids.insert(name.to_owned(), id);
        Ok(id)
    }

    fn free_colour(&self) -> [u8; 3] {
        let unused = |colour: &[u8; 3]| {
            self.list.len() < SWATCHES.len() && self.list.iter().all(|s| s.colour != *colour)
        };
        SWATCHES.into_iter().find(unused).unwrap_or(usual_colour(self.list.len()))
    }

    pub fn get(&self, name: &str) -> Option<&Species> {
        self.find(name).map(|id| &self.list[usize::from(id)])
    }

    /// Adds those that it lacks, as far as there is room.
    pub fn absorb(&mut self, other: &Self) {
        other.list.iter().for_each(|species| drop(self.intern(&species.name)));
    }

    /// Text files hold no colours. Going by the names alone gives the same ones wherever the
    /// species stand on the board.
    pub fn colour_by_name(&mut self) {
        let mut sorted: Vec<&mut Species> = self.list.iter_mut().collect();
        sorted.sort_by(|one, other| one.name.cmp(&other.name));
        sorted
            .into_iter()
            .enumerate()
            .for_each(|(rank, species)| species.colour = usual_colour(rank));
    }

    /// Whether every species has the colour and the weight that a text file would give it.
    pub fn is_as_in_text(&self) -> bool {
        let mut usual = Self::default();
        usual.absorb(self);
        usual.colour_by_name();
        usual == *self
    }

    pub(super) fn apply_species_style(&mut self, outfit: &Self) {
        for own in &mut self.list {
            if let Some(other) = outfit.get(&own.name) {
                (own.colour, own.weight) = (other.colour, other.weight);
            }
        }
    }

    pub fn update(&mut self, id: SpeciesId, species: Species) -> Result<()> {
        self.check_id(id)?;
        if self.name(id) != species.name {
            self.check_new_name(&species.name)?;
            self.ids.remove(&self.list[usize::from(id)].name);
            self.ids.insert(species.name.clone(), id);
        }
        self.list[usize::from(id)] = species;
        Ok(())
    }

    /// Later species move down by one.
    pub fn remove(&mut self, id: SpeciesId) -> Result<()> {
        self.check_id(id)?;
        if self.list.len() == 1 {
            return Err(Error::Invalid(msg!("ecosystem-needs-species")));
        }
        self.ids.remove(&self.list.remove(id.into()).name);
        self.ids.values_mut().for_each(|other| *other -= SpeciesId::from(*other > id));
        Ok(())
    }

    pub fn check_id(&self, id: SpeciesId) -> Result<()> {
        if usize::from(id) < self.list.len() {
            Ok(())
        } else {
            Err(Error::Invalid(msg!("ecosystem-species-gone")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_limited_in_bytes_whether_it_is_added_or_changed() {
        let mut table = SpeciesTable::default();
        let longest = "é".repeat(MAX_NAME_BYTES / 2);
        let id = table.intern(&longest).unwrap();
        let renamed = Species { name: longest + "a", ..table.list()[0].clone() };
        for refusal in
            [table.intern(&renamed.name).unwrap_err(), table.update(id, renamed).unwrap_err()]
        {
            assert!(
                matches!(refusal, Error::Limit(_))
                    && refusal.to_string().contains("limit of 1,000 bytes")
            );
        }
    }
}
