//! Fuzzes rule files: each compiles or is refused in words that are safe to print, and a table's
//! tree agrees with the table's lines. Pass `assets/rules` as a second corpus folder.
#![no_main]

use vivarium::internals::RuleFile;

libfuzzer_sys::fuzz_target!(|text: &str| match RuleFile::read("Made", text, "input", 1) {
    Ok(file) => {
        for around in text.as_bytes().windows(9).take(40) {
            let state = |x: i64, y: i64| {
                (usize::from(around[(4 + 3 * y + x) as usize]) % file.tree().states) as u8
            };
            let next = file.tree().next(|step| state(step.x, step.y));
            assert!(usize::from(next) < file.tree().states);
            match file.line_for(|step| state(step.x, step.y)) {
                Some(line) => assert!(!line.text.contains(char::is_control)),
                None => assert!(!file.has_table() || next == state(0, 0)),
            }
        }
    }
    Err(refusal) => assert!(!refusal.to_string().contains(char::is_control)),
});
