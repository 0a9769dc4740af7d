//! Runs other people's programs on an exercise's inputs, finds the smallest that fails, and marks a
//! class.
//!
//! `exercise/` makes the inputs, `program/` builds a source, and `sandbox/` runs what nobody has
//! vouched for. What a program printed is judged by [`crate::check`].

mod class;
mod comparison;
mod exercise;
mod job_pool;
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
pub use exercise::{DEFAULT_COUNT, DEFAULT_SEED, Exercise, ExerciseSpec, Like, MOST_INPUTS};
pub use outcome::{Failure, Finding, Outcome};
pub use program::Program;
pub use program::tongue::SourceLanguage;
pub use runner::Limits;
pub use sandbox::{MissingProtection, gaps};
pub use trial::{Judge, Outputs, RunOptions};
pub use verdict::Verdict;
