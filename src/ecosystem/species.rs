//! The table of an ecosystem's species: their names, colours and weights.

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::support::text::{is_unprintable, quoted};
use crate::words::msg;

pub const MAX_SPECIES: usize = 65_535;
/// A history repeats a name in every cell, so its length multiplies the size of everything written.
pub const MAX_NAME_BYTES: usize = 1000;
/// An estimate for memory budgets.
const BYTES_PER_SPECIES: usize = 128;

/// An index into a [`SpeciesTable`].
pub type SpeciesId = u16;

/// The colours that species get first: four of Okabe and Ito's, four more of other hues, and three of
/// Paul Tol's. The first eight stay apart as pale tints, and under red-green colour blindness.
pub const SWATCHES: [[u8; 3]; 11] = [
    rgb(0x0072b2),
    rgb(0xe69f00),
    rgb(0x009e73),
    rgb(0xcc79a7),
    rgb(0x8226f0),
    rgb(0xd0160c),
    rgb(0x4de3f5),
    rgb(0xe2ee30),
    rgb(0x882255),
    rgb(0x999933),
    rgb(0x888888),
];

const fn rgb(colour: u32) -> [u8; 3] {
    [(colour >> 16) as u8, (colour >> 8) as u8, colour as u8]
}

/// The default colour of the species at `rank`. After the swatches come hashed colours, whose
/// channels are kept away from black and white.
fn default_colour(rank: usize) -> [u8; 3] {
    let hash = (rank as u32).wrapping_mul(0x9e37_79b9) >> 8;
    SWATCHES.get(rank).copied().unwrap_or(rgb((hash & 0x9f_9f9f) + 0x30_3030))
}

/// Whether a character would split a name in a text file, or could not be seen there.
fn is_forbidden_in_name(c: char) -> bool {
    c.is_whitespace() || is_unprintable(c) || matches!(c, '\u{200b}' | '\u{feff}')
}

/// One entry of a [`SpeciesTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Species {
    pub name: String,
    pub colour: [u8; 3],
    /// The species' share of the cells in a random fill, relative to the other weights.
    pub weight: u32,
}

/// A list of species with distinct names, which can be looked up by id or by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SpeciesTable {
    list: Vec<Species>,
    ids: FxHashMap<String, SpeciesId>,
}

impl SpeciesTable {
    /// Every species, in order of id.
    pub fn list(&self) -> &[Species] {
        &self.list
    }

    pub fn name(&self, id: SpeciesId) -> &str {
        &self.list[usize::from(id)].name
    }

    pub fn find(&self, name: &str) -> Option<SpeciesId> {
        self.ids.get(name).copied()
    }

    /// Refuses a name that is too long, is not one visible word, or is taken.
    pub fn check_new_name(&self, name: &str) -> Result<()> {
        if name.len() > MAX_NAME_BYTES {
            let name = quoted(name);
            Err(Error::Limit(msg!("ecosystem-name-past-limit", name, limit = MAX_NAME_BYTES)))
        } else if name.is_empty() || name.contains(is_forbidden_in_name) {
            Err(Error::Invalid(msg!("ecosystem-not-a-species", found = quoted(name))))
        } else if self.find(name).is_some() {
            Err(Error::Invalid(msg!("ecosystem-name-taken", name = quoted(name))))
        } else {
            Ok(())
        }
    }

    /// Returns the id of the species `name`, which is added if it is new.
    pub fn intern(&mut self, name: &str) -> Result<SpeciesId> {
        if let Some(id) = self.find(name) {
            return Ok(id);
        }
        self.check_new_name(name)?;
        if self.list.len() == MAX_SPECIES {
            let refusal =
                msg!("ecosystem-species-past-limit", name = quoted(name), limit = MAX_SPECIES);
            return Err(Error::Limit(refusal));
        }
        let id = self.list.len() as SpeciesId;
        self.list.push(Species { name: name.to_owned(), colour: self.free_colour(), weight: 1 });
        self.ids.insert(name.to_owned(), id);
        Ok(id)
    }

    /// The colour for the next species: in a short table, the first swatch that is not in use.
    fn free_colour(&self) -> [u8; 3] {
        let unused = |colour: &[u8; 3]| {
            self.list.len() < SWATCHES.len() && self.list.iter().all(|s| s.colour != *colour)
        };
        SWATCHES.into_iter().find(unused).unwrap_or(default_colour(self.list.len()))
    }

    pub fn get(&self, name: &str) -> Option<&Species> {
        self.find(name).map(|id| &self.list[usize::from(id)])
    }

    /// Adds the species of `other` that this table lacks, as far as the limit allows. They get
    /// default colours and weights.
    pub fn add_missing(&mut self, other: &Self) {
        for species in &other.list {
            if let Err(error) = self.intern(&species.name) {
                log::debug!("a species was left out of the table: {error}");
            }
        }
    }

    /// Gives out the default colours in the order of the names. Text files hold no colours, and
    /// this order does not depend on where the species stand on the board.
    pub fn colour_by_name(&mut self) {
        let mut sorted: Vec<&mut Species> = self.list.iter_mut().collect();
        sorted.sort_by(|one, other| one.name.cmp(&other.name));
        for (rank, species) in sorted.into_iter().enumerate() {
            species.colour = default_colour(rank);
        }
    }

    /// Whether every species has the colour and the weight that a text file would give it.
    pub fn has_default_styles(&self) -> bool {
        let mut usual = Self::default();
        usual.add_missing(self);
        usual.colour_by_name();
        usual == *self
    }

    /// Gives each species the colour and the weight that it has in `styles`.
    pub(super) fn apply_species_style(&mut self, styles: &Self) {
        for own in &mut self.list {
            if let Some(styled) = styles.get(&own.name) {
                own.colour = styled.colour;
                own.weight = styled.weight;
            }
        }
    }

    /// Lets `change` alter one species. If it gives a name that is refused, nothing changes.
    pub fn modify(&mut self, id: SpeciesId, change: impl FnOnce(&mut Species)) -> Result<()> {
        self.check_id(id)?;
        let mut species = self.list[usize::from(id)].clone();
        change(&mut species);
        if self.name(id) != species.name {
            self.check_new_name(&species.name)?;
            self.ids.remove(&self.list[usize::from(id)].name);
            self.ids.insert(species.name.clone(), id);
        }
        self.list[usize::from(id)] = species;
        Ok(())
    }

    /// Removes a species, unless it is the only one. The ids of later species go down by one.
    pub fn remove(&mut self, id: SpeciesId) -> Result<()> {
        self.check_id(id)?;
        if self.list.len() == 1 {
            return Err(Error::Invalid(msg!("ecosystem-needs-species")));
        }
        self.ids.remove(&self.list.remove(id.into()).name);
        for later in self.ids.values_mut().filter(|other| **other > id) {
            *later -= 1;
        }
        Ok(())
    }

    /// Refuses an id that no species of this table has.
    pub fn check_id(&self, id: SpeciesId) -> Result<()> {
        if usize::from(id) >= self.list.len() {
            return Err(Error::Invalid(msg!("ecosystem-species-gone")));
        }
        Ok(())
    }

    /// Roughly how much memory the table takes.
    pub fn bytes(&self) -> usize {
        self.list.len() * BYTES_PER_SPECIES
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
        let too_long = longest + "a";
        let added = table.intern(&too_long).unwrap_err();
        let renamed = table.modify(id, |species| species.name = too_long).unwrap_err();
        for refusal in [added, renamed] {
            assert!(matches!(refusal, Error::Limit(_)));
            assert!(refusal.to_string().contains("limit of 1,000 bytes"));
        }
    }
}
