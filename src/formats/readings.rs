//! What a person can say about how to read a file, and what comes of reading it.

use super::rule_finder::RuleFinder;
use super::{Format, WorldFile};
use crate::error::{Error, Result};
use crate::words::Message;

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Overrides detection.
    pub from: Option<Format>,
    /// The characters, or the word, that live cells are drawn with.
    pub alive: Option<String>,
    pub rules: RuleFinder,
}

impl From<Option<Format>> for ReadOptions {
    fn from(from: Option<Format>) -> Self {
        Self { from, ..Self::default() }
    }
}

#[derive(Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "there is one for each file, and it is taken apart at once"
)]
pub enum Readings {
    One(WorldFile),
    /// The refusal names the flag that decides. Each choice has a short label.
    Several {
        refusal: Error,
        choices: Vec<(Message, WorldFile)>,
    },
}

impl Readings {
    pub fn into_one(self) -> Result<WorldFile> {
        match self {
            Self::One(file) => Ok(file),
            Self::Several { refusal, .. } => Err(refusal),
        }
    }
}
