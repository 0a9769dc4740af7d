//! The options for reading a file, and the one or more readings that result.

use super::rule_finder::RuleFinder;
use super::{Format, WorldFile};
use crate::error::{Error, Result};
use crate::geometry::Size;
use crate::words::Message;

/// What the user can say about how to read a file.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The format to read, in place of the detected format.
    pub from: Option<Format>,
    /// The characters, or the word, that live cells are drawn with.
    pub alive: Option<String>,
    /// The size that the world is to have. It decides between readings of several sizes.
    pub size: Option<Size>,
    pub rules: RuleFinder,
}

impl From<Option<Format>> for ReadOptions {
    fn from(from: Option<Format>) -> Self {
        Self { from, ..Self::default() }
    }
}

/// The ways in which a file can be understood.
#[derive(Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "there is one for each file, and it is taken apart at once"
)]
pub enum Readings {
    One(WorldFile),
    /// The file is ambiguous. `refusal` names the flag that decides, and each choice has a short
    /// label.
    Several {
        refusal: Error,
        choices: Vec<(Message, WorldFile)>,
    },
}

impl Readings {
    /// Returns the only reading, and refuses a file that has several.
    pub fn into_one(self) -> Result<WorldFile> {
        match self {
            Self::One(file) => Ok(file),
            Self::Several { refusal, .. } => Err(refusal),
        }
    }
}
