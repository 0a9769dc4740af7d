//! Runs other people's programs on an exercise's inputs, finds the smallest that fails, and marks a
//! class.
//!
//! `exercise/` makes the inputs, `program/` builds a source, and `sandbox/` runs what nobody has
//! vouched for. What a program printed is judged by [`crate::check`].

mod class;
mod comparison;
mod crew;
mod exercise;
mod outcome;
mod program;
pub mod report;
mod runner;
mod sandbox;
mod shrink;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;

pub use class::{Class, Row};
pub use comparison::Extract;
pub use exercise::template::{PRACTICAL, Template};
pub use exercise::{Brief, DEFAULT_COUNT, DEFAULT_SEED, Exercise, Like, MOST_INPUTS};
pub use outcome::{Failure, Finding, Outcome};
pub use program::Program;
pub use program::tongue::Tongue;
pub use runner::Limits;
pub use sandbox::{Gap, gaps};
pub use trial::{Judge, Manner, Outputs};
pub use verdict::Verdict;
