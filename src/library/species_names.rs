//! The names of the examples' species, in each language.

use strum::VariantArray;

use crate::error::Result;
use crate::formats::WorldFile;
use crate::words::{Language, Message, msg};

/// The files have the Catalan names. All are in ASCII and fit the judge's columns, because a
/// student's program aligns by bytes.
fn names() -> [Message; 7] {
    [
        msg!("example-dog"),
        msg!("example-cat"),
        msg!("example-monkey"),
        msg!("example-lion"),
        msg!("example-oak"),
        msg!("example-sheep"),
        msg!("example-wolf"),
    ]
}

/// Renames the species of an example from any language into `language`. Returns whether any changed.
pub fn translate_species(file: &mut WorldFile, language: Language) -> Result<bool> {
    let mut has_changed = false;
    for name in names() {
        let new = language.say(&name);
        for old in Language::VARIANTS.iter().map(|other| other.say(&name)).filter(|old| *old != new)
        {
            for case in &mut file.cases {
                if case.world.species().is_some_and(|species| species.find(&old).is_some()) {
                    case.world.replace_species(&old, &new)?;
                    has_changed = true;
                }
            }
        }
    }
    Ok(has_changed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::read_text;

    #[test]
    fn every_name_is_plain_short_and_tells_one_species() {
        let mut file =
            read_text("test", "1 7\ngos 1 gat 2 mona 3 lleo 4 roure 5 ovella 6 llop 7").unwrap();
        for &language in Language::VARIANTS.iter().chain([&Language::English]) {
            assert!(translate_species(&mut file, language).unwrap());
            for (name, x) in names().into_iter().zip(0..) {
                let species = file.cases[0].world.casella(x, 0).unwrap().e;
                assert!(species == language.say(name) && species.is_ascii() && species.len() <= 6);
            }
        }
        assert!(!translate_species(&mut file, Language::English).unwrap());
    }
}
