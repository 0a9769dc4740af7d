//! The only door to the clock, so that a system with another source of time changes one file.

pub use std::time::Instant;
