//! The line that keeps a reading from being the board of its text.

use std::rc::Rc;

use crate::error::Error;
use crate::formats::lines::SHOWN_LINE_LENGTH;
use crate::formats::printed::Line;
use crate::support::text::excerpt;
use crate::words::Message;

#[derive(Clone)]
pub struct Fault {
    pub line: Rc<Line>,
    pub problem: Message,
}

impl Fault {
    pub fn error(&self, file: &str) -> Error {
        let text = excerpt(self.line.text.trim_end(), SHOWN_LINE_LENGTH);
        Error::Syntax {
            file: file.into(),
            line: self.line.number,
            problem: self.problem.clone(),
            text,
        }
    }
}
