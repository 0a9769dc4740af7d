//! A class's zip, the sources in it, and a menu's template: each is read or refused, and the
//! refusal is safe to print.
#![no_main]

use vivarium::internals::{Class, Template};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    Class::scan_source(&text);
    let refusals = [Class::programs_in(bytes.to_vec()).err(), Template::read(&text).err()];
    assert!(
        refusals.iter().flatten().all(|refusal| !refusal.to_string().contains(char::is_control))
    );
});
