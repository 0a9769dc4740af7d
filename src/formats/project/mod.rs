//! The project file: JSON records around boards in the text formats. `docs/project-file.md` is its
//! reference.

mod board;
mod budget;
mod edits;
mod json;
mod reader;
mod record_counter;
mod records;
mod rule_files;
mod settings;
#[cfg(test)]
mod tests;
mod writer;

pub use json::begins_project;
pub use reader::read_project;
pub use writer::write_project;
