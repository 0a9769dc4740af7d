//! Runs other people's programs on an exercise's inputs, finds the smallest input that fails, and
//! decides which skills a program has.
//!
//! Start at [`Judge`]. `exercise/` makes the inputs, `program/` builds a source, and `sandbox/`
//! runs untrusted commands. `calibration/` learns how to drive a Life program, `test_series` gives
//! it every input, and `examiner` finds the fault in one run, with the help of [`crate::check`].

mod calibration;
mod class;
mod comparison;
mod examiner;
mod exercise;
mod file_tree;
mod files;
mod job_pool;
mod judging;
mod outcome;
mod program;
pub mod report;
mod run_folder;
mod runner;
mod sandbox;
mod shrink;
mod size_advice;
mod skills;
mod test_series;
#[cfg(test)]
mod tests;
mod verdict;

pub use class::{Class, MOODLE_MARK};
pub use comparison::Extract;
pub use exercise::template::{PRACTICAL_MENU, Placeholder, Template};
pub use exercise::way::{OutputPlace, Way, parse_file_name};
pub use exercise::{
    DEFAULT_COUNT, DEFAULT_SEED, Dice, DraftBoard, DraftCell, Exercise, ExerciseSpec, InputDraft,
    MAX_INPUTS, PRACTICAL_SAMPLE, Part, SampleSource, Sides, TestInput,
};
pub use files::{open as open_file, read_file, shown_path, write_error};
pub use job_pool::run_jobs;
pub use judging::Judge;
pub use outcome::{Conclusion, Failure, Reason, RunExcerpt, TestOutcome};
pub use program::{Program, SourceFile, SourceLanguage, SourceProgram};
pub use runner::Limits;
pub use sandbox::{MissingProtection, missing_protections};
pub use skills::{Skill, Skills, skills_of};
pub use test_series::RunOptions;
pub use verdict::Verdict;
