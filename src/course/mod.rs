//! A teacher's term: the exercise that is handed out, the class with its marks, what goes back to
//! Moodle, and exams.

mod assignment;
mod exam;
mod pages;
mod rule_words;
mod scheme;
mod small_boards;
mod statement;

pub use assignment::{Assignment, MAX_PARTS};
pub use exam::{Exam, ExamOptions};
pub use scheme::MarkScheme;
pub use statement::write_statement;
