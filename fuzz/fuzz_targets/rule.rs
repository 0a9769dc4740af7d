//! Fuzzes rules and surfaces: each prints as text that reads back the same, and a refusal is safe
//! to print.
#![no_main]

use vivarium::Rule;
use vivarium::internals::{EcosystemRule, Surface};

libfuzzer_sys::fuzz_target!(|typed: &str| {
    match typed.parse::<Rule>() {
        Ok(rule) => assert_eq!(rule.to_string().parse::<Rule>().unwrap(), rule),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    match EcosystemRule::read(typed) {
        Ok(rule) => assert_eq!(EcosystemRule::read(&rule.to_string()).unwrap(), rule),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
    match Surface::read(typed) {
        Ok(surface) => assert_eq!(Surface::read(&surface.to_string()).unwrap(), surface),
        Err(error) => assert!(!error.to_string().contains(char::is_control)),
    }
});
