//! The name, author and comments of a pattern.

use crate::error::{Error, Result};
use crate::support::text::is_unprintable;
use crate::words::msg;

pub const MAX_COMMENT_LINES: usize = 1_000_000;
/// The size of the name, the author and all comments together.
pub const MAX_COMMENT_BYTES: usize = 32 << 20;

/// What a file says about its pattern. No part holds a control character.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

impl About {
    /// Refuses more than a file may hold.
    pub fn check(&self) -> Result<()> {
        let parts = self.name.iter().chain(&self.author).chain(&self.comments);
        check_comment_size(self.comments.len(), parts.map(String::len).sum())
    }

    /// Replaces each control character by a space.
    pub fn cleaned(mut self) -> Self {
        for part in self.name.iter_mut().chain(&mut self.author).chain(&mut self.comments) {
            *part = printable(part);
        }
        self
    }
}

/// Returns the text with a space for each control character.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, " ")
}

/// Refuses more lines or bytes of comments than a file may hold.
pub fn check_comment_size(lines: usize, bytes: usize) -> Result<()> {
    if lines > MAX_COMMENT_LINES {
        Err(Error::Limit(msg!("comments-too-many", limit = MAX_COMMENT_LINES)))
    } else if bytes > MAX_COMMENT_BYTES {
        Err(Error::Limit(msg!("comments-too-long", mebibytes = MAX_COMMENT_BYTES >> 20)))
    } else {
        Ok(())
    }
}
