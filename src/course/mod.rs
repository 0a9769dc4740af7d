//! A teacher's term: the exercise that is handed out, the class with its marks, what goes back to
//! Moodle, and exams.

mod assignment;
mod cases;
mod class;
mod exam;
mod pages;
mod practice;
mod reports;
mod rule_words;
mod scheme;
mod small_boards;
mod statement;
mod typed_way;
mod worksheet;

pub use assignment::{Assignment, MAX_PARTS};
pub use cases::{write_cases, write_into};
pub use class::{
    DrawnBoard, DrawnCell, Findings, Gradebook, Handed, MAX_COMMENT_CHARS, Marked, Row, Student,
    TeacherNotes, mark,
};
pub use exam::{Exam, ExamOptions};
pub use practice::{Practice, PracticeInput};
pub use reports::{Column, ReportFormat, class_table};
pub use scheme::{MarkScheme, parse_mark};
pub use statement::write_statement;
pub use typed_way::{TypedWay, read_unless_blank};
pub use worksheet::Worksheet;
