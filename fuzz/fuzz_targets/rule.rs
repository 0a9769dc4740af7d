//! The rule parser: a rule prints as text that gives it again, and a refusal is safe to print.
#![no_main]

use vivarium::Rule;

libfuzzer_sys::fuzz_target!(|typed: &str| {
    match typed.parse::<Rule>() {
        Ok(rule) => assert_eq!(rule.to_string().parse::<Rule>().unwrap(), rule),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
