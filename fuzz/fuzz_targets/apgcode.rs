//! Any text behind the start of an apgcode is read or refused, and a still life has the cells that
//! its code states.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|body: &str| {
    drop(vivarium::read(format!("xp2_{body}").as_bytes(), None));
    if let Ok(worlds) = vivarium::read(format!("xs4_{body}").as_bytes(), None)
        && body.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        assert_eq!(worlds[0].population(), Some(4));
    }
});
