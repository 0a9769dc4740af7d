//! The project reader: a refusal is safe to print, and whatever opens survives being written and
//! read. Give it `tests/stored/0.2` and `0.5` as further corpus folders, since random bytes seldom
//! make a project.
#![no_main]

use vivarium::internals::{read, write_project};
use vivarium::{Format, World};

/// The starts and the file that they are saved as.
fn saved(bytes: &[u8]) -> Result<(Vec<World>, Vec<u8>), String> {
    let file = read("input", bytes, Some(Format::Project)).map_err(|error| error.to_string())?;
    let mut text = Vec::new();
    write_project(&mut text, &file).map_err(|error| error.to_string())?;
    Ok((file.cases.into_iter().map(|case| case.world).collect(), text))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match saved(bytes) {
    Ok(first) => assert!(saved(&first.1).unwrap() == first),
    Err(refusal) => assert!(!refusal.contains(char::is_control)),
});
