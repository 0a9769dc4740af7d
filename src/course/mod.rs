//! A teacher's term: the exercise that is handed out, the class with its marks, what goes back to
//! Moodle, and exams.

mod assignment;
mod scheme;

pub use assignment::{Assignment, MAX_PARTS};
pub use scheme::MarkScheme;
