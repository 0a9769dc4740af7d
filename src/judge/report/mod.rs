//! Writes one program's result for a terminal or a script. Its output stays plain text in both.

mod record;
mod terminal;

pub use record::{CircumstancesRecord, ProgramRecord};
pub use terminal::program_text;
