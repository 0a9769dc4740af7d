//! Runs other people's programs on an exercise's inputs, finds the smallest input that fails, and
//! marks a class.
//!
//! Start at [`Judge`]. `exercise/` makes the inputs, `program/` builds a source, and `sandbox/`
//! runs untrusted commands. What a program printed is compared by [`crate::check`].

mod class;
mod comparison;
mod exercise;
mod file_tree;
mod files;
mod job_pool;
mod judging;
mod outcome;
mod program;
pub mod report;
mod runner;
mod sandbox;
mod shrink;
#[cfg(test)]
mod tests;
mod verdict;

pub use class::{Class, ClassRow};
pub use comparison::Extract;
pub use exercise::template::{MenuTemplate, PRACTICAL_MENU};
pub use exercise::{DEFAULT_COUNT, DEFAULT_SEED, Exercise, ExerciseSpec, MAX_INPUTS, SampleSource};
pub use files::{shown_path, write_error};
pub use judging::{Judge, RunOptions};
pub use outcome::{Conclusion, Failure, TestOutcome};
pub use program::{Program, SourceLanguage};
pub use runner::Limits;
pub use sandbox::{MissingProtection, missing_protections};
pub use verdict::Verdict;
