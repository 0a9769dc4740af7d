//! All access to the clock, so that a system with another source of time changes only this file.

pub use std::time::Instant;
