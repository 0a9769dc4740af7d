//! Detection and every reader: whatever parses survives being written and read.
#![no_main]

use vivarium::Format::{self, *};
use vivarium::World;

/// More live cells than this are slow to spell out, and may pass a limit.
const MANY_CELLS: u128 = 20_000;
const READERS: [Format; 9] =
    [Ecosystem, Framed, Grid, Rle, Cells, Life105, Life106, Macrocell, MCell];

/// Asserts that the worlds, written in `format` and read again, are the `same`.
fn comes_back(worlds: &[World], format: Format, same: impl Fn(&World, &World) -> bool) {
    let mut text = Vec::new();
    match vivarium::write(&mut text, worlds, format) {
        // A small file of shared nodes can hold a pattern that is too intricate once it is moved or
        // spelled out.
        Err(vivarium::Error::Limit(_))
            if worlds[0].population().is_some_and(|cells| cells > MANY_CELLS) =>
        {
            return;
        }
        written => written.unwrap(),
    }
    let back = vivarium::read(&text[..], None).unwrap();
    assert!(
        back.len() == worlds.len()
            && back.iter().zip(worlds).all(|(back, world)| same(back, world)),
        "{format}"
    );
}

fn text_of(world: &World) -> Vec<u8> {
    let mut text = Vec::new();
    vivarium::write(&mut text, std::slice::from_ref(world), Macrocell).unwrap();
    text
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for from in [None, Some(READERS[bytes.len() % READERS.len()])] {
        let worlds = match vivarium::read(bytes, from) {
            Ok(worlds) => worlds,
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        let Some(population) = worlds[0].population() else {
            comes_back(&worlds, Ecosystem, World::eq);
            continue;
        };
        let first = &worlds[..1];
        let (width, height) = worlds[0].size();
        let rule = worlds[0].rule().unwrap();
        // A carried rule file may gain a first line, so such worlds are compared by what they
        // write.
        let is_same =
            |back: &World, world: &World| back == world || text_of(back) == text_of(world);
        comes_back(first, Macrocell, is_same);
        // The other formats are only slow on large worlds.
        if population < MANY_CELLS {
            comes_back(first, Rle, is_same);
        }
        if rule.states() > 2 {
            continue;
        }
        if population < MANY_CELLS {
            comes_back(first, Life106, |back, world| back.population() == world.population());
        }
        if width.saturating_mul(height) < 100_000 {
            for format in [Framed, Grid, Cells] {
                comes_back(first, format, |back, world| back.population() == world.population());
            }
        }
    }
});
