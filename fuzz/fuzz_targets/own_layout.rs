//! Writing back: any file that opens is the template for its next turn, and what is written opens
//! as that.
#![no_main]

use vivarium::internals::{in_own_layout, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(old) = read("input", bytes, None) else { return };
    let (width, height) = old.cases[0].world.size();
    let mut new = old.clone();
    if width.saturating_mul(height) > 1 << 16 || new.cases[0].world.advance(1).is_err() {
        return;
    }
    if bytes.len() % 2 == 1 && new.style.format == vivarium::Format::Grid {
        new.cases.push(old.cases[0].clone());
    }
    if let Ok(written) = in_own_layout(bytes, &old, &new) {
        let back = read("written", &written[..], None).unwrap();
        let populations = |file: &vivarium::internals::WorldFile| -> Vec<_> {
            file.cases.iter().map(|case| case.world.population()).collect()
        };
        assert_eq!(populations(&back), populations(&new));
    }
});
