//! The quick way through an ecosystem's cells, for pairs as programs write them: a short name, a
//! space, a few digits and a space.
//!
//! The lengths of names and lives vary at random, so a branch on them could not be predicted. Here
//! one comparison finds both spaces, and a word is read as one number. Any other pair is left to
//! the reader's general steps, which also word the errors.

use fearless_simd::{prelude::*, u8x32};

use crate::ecosystem::{SpeciesId, SpeciesTable};

/// The bytes of a name and of the space that ends it, the first in the lowest bits.
type PackedName = u128;

/// The places in [`ShortNames`].
const PLACES: usize = 256;

pub struct PlainPair {
    pub name: PackedName,
    pub life: u32,
    /// The bytes of the pair, with its last space.
    pub length: usize,
}

impl PlainPair {
    /// Reads the pair with which `text` begins, if its name has at most 15 bytes and its life at
    /// most 8 digits. It needs 32 bytes of text, so the last pairs of a line are not read.
    #[inline(always)]
    pub fn first_of<S: Simd>(simd: S, text: &[u8]) -> Option<Self> {
        const ONES: u64 = u64::MAX / 0xff;
        let text: &[u8; 32] = text.first_chunk()?;
        let spaces = u8x32::from_slice(simd, text).simd_eq(b' ').to_bitmask();
        let life_start = spaces.trailing_zeros() as usize + 1;
        let life_end = (spaces & spaces.wrapping_sub(1)).trailing_zeros() as usize;
        if life_start > size_of::<PackedName>() || !(1..=8).contains(&(life_end - life_start)) {
            return None;
        }
        let name =
            u128::from_le_bytes(*text.first_chunk()?) & (u128::MAX >> (128 - 8 * life_start));
        let tail = u64::from_le_bytes(*text[life_start..].first_chunk()?);
        let digits = (tail ^ (ONES * u64::from(b'0'))) << (64 - 8 * (life_end - life_start));
        let are_below_ten = (digits.wrapping_add(ONES * (0x80 - 10)) | digits) & (ONES << 7) == 0;
        are_below_ten.then(|| Self { name, life: number_of(digits), length: life_end + 1 })
    }
}

/// Returns the number whose eight digits are these bytes, the first in the lowest bits.
#[inline(always)]
fn number_of(digits: u64) -> u32 {
    let twos = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    (fours * 10_000 + (fours >> 32)) as u32
}

/// The species that were last found, each at a place that its name's hash gives. The places are
/// made when the first is needed, since a file may have many small cases.
#[derive(Default)]
pub struct ShortNames(Vec<Option<(PackedName, SpeciesId)>>);

impl ShortNames {
    /// Returns the species of that name, if `table` has it. The table may only grow between calls.
    #[inline(always)]
    pub fn find(&mut self, name: PackedName, table: &SpeciesTable) -> Option<SpeciesId> {
        let hash = (name as u64 ^ (name >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = (hash >> (u64::BITS - PLACES.ilog2())) as usize;
        match self.0.get(place) {
            Some(&Some((known, species))) if known == name => Some(species),
            _ => self.learn(place, name, table),
        }
    }

    #[cold]
    fn learn(&mut self, place: usize, name: PackedName, table: &SpeciesTable) -> Option<SpeciesId> {
        let length = (PackedName::BITS - name.leading_zeros()) as usize / 8;
        let species = table.find(str::from_utf8(&name.to_le_bytes()[..length]).ok()?)?;
        self.0.resize(PLACES, None);
        self.0[place] = Some((name, species));
        Some(species)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::formats::Format;
    use crate::test_support::seeded;

    proptest! {
        #![proptest_config(seeded(300))]
        /// A line with one word is too short for the quick way.
        #[test]
        fn a_long_line_gives_what_its_words_give_on_lines_of_their_own(
            names in prop::collection::vec("[a-c]{1,17}|[a-cé!0-9]{1,8}", 1..5),
            cells in prop::collection::vec(
                (any::<prop::sample::Index>(), "[0-9]{1,9}", "[ ]{1}|[ ]{1}|[ \t]{1,2}"),
                24,
            ),
            odd_life in prop::option::of((0..24usize, "[-+]?[0-9]{0,3}[/:é]?[0-9]")),
        ) {
            let mut text = String::from("2 6 ");
            for (place, (name, life, gap)) in cells.iter().enumerate() {
                let life = odd_life.as_ref().filter(|odd| odd.0 == place).map_or(life, |odd| &odd.1);
                let header = if place == 12 { "4 3 " } else { "" };
                text += &format!("{header}{}{gap}{life} ", name.get(&names));
            }
            let worlds_in = |text: &str| {
                let file = crate::formats::read("test", text.as_bytes(), Some(Format::Ecosystem));
                file.ok().map(|file| Vec::from_iter(file.cases.into_iter().map(|case| case.world)))
            };
            let in_one_line = worlds_in(&text);
            prop_assert!(in_one_line.is_some() || odd_life.is_some());
            prop_assert!(in_one_line == worlds_in(&text.replace([' ', '\t'], "\n")));
        }
    }
}
