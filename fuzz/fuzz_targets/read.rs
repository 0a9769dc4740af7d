//! Detection and every reader: whatever parses survives being written and read.
#![no_main]

use vivarium::Format::{self, *};
use vivarium::World;

const READERS: [Format; 8] = [Ecosystem, Framed, Grid, Rle, Cells, Life105, Life106, Macrocell];

fn comes_back(worlds: &[World], format: Format, same: impl Fn(&World, &World) -> bool) {
    let mut text = Vec::new();
    match vivarium::write(&mut text, worlds, format) {
        // Macrocell's centre is a row off, so the plane's very first row cannot be written in it.
        Err(vivarium::Error::Limit(_)) if format == Macrocell => return,
        written => written.unwrap(),
    }
    // One cell of species 0 or 1 is also rows of 0 and 1, and detection says so.
    let detected = vivarium::read(&text[..], None).or_else(|error| match error.to_string().contains("--from") {
        true => vivarium::read(&text[..], Some(format)),
        false => Err(error),
    });
    let back = detected.unwrap();
    assert!(back.len() == worlds.len() && back.iter().zip(worlds).all(|(back, world)| same(back, world)), "{format}");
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
        let (first, (width, height)) = (&worlds[..1], worlds[0].size());
        comes_back(first, Macrocell, World::eq);
        // The rest are only slow on large worlds.
        if population < 20_000 {
            comes_back(first, Rle, World::eq);
            comes_back(first, Life106, |back, world| back.population() == world.population());
        }
        if width.saturating_mul(height) < 100_000 {
            for format in [Framed, Grid, Cells] {
                comes_back(first, format, |back, world| back.population() == world.population());
            }
        }
    }
});
