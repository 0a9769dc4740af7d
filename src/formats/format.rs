//! The formats by name, and what each can hold.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::life::{Edges, Rule};
use crate::text::quoted;
use crate::world::World;

/// A file format. It prints as its name on the command line, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// `rows cols`, then pairs `species life`.
    Ecosystem,
    /// Rows of `0` and `1` inside a dead ring.
    Framed,
    /// `rows cols`, then the rows.
    Grid,
}

impl Format {
    pub(crate) const ALL: [Self; 3] = [Self::Ecosystem, Self::Framed, Self::Grid];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ecosystem => "ecosystem",
            Self::Framed => "framed",
            Self::Grid => "grid",
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Ecosystem => "ecosystem: species and lives",
            Self::Framed => "framed: 0 and 1 inside an extra ring of 0",
            Self::Grid => "grid: the size, then the rows",
        }
    }

    /// The usual extension of its files.
    pub(crate) fn extension(self) -> &'static str {
        "txt"
    }

    /// The format that a file's extension names, looking past `.gz`.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1.parse().ok()
    }

    pub(crate) fn holds_several_cases(self) -> bool {
        matches!(self, Self::Ecosystem | Self::Grid)
    }

    /// Refuses a world that cannot be written in this format.
    pub(crate) fn check_holds(self, world: &World) -> Result<()> {
        match (self, world.life()) {
            (Self::Ecosystem, Some(_)) => Err(Error::Invalid("a Life world cannot be written as an ecosystem".into())),
            (Self::Ecosystem, None) | (_, Some(_)) => Ok(()),
            (_, None) => {
                Err(Error::Invalid(format!("an ecosystem cannot be written as {self}, which holds Life worlds")))
            }
        }
    }

    /// Says what a file in this format would not give back.
    pub(crate) fn loses(self, world: &World) -> Option<String> {
        let life = world.life()?;
        let rule = (life.rule() != Rule::CONWAY).then(|| format!("the rule {}", life.rule()));
        let edges = (life.edges() != Edges::Dead).then(|| format!("the {} edges", life.edges().name()));
        let lost: Vec<String> = rule.into_iter().chain(edges).collect();
        (!lost.is_empty()).then(|| format!("{self} files do not keep {}", lost.join(" or ")))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            Error::Invalid(format!("found {}, expected one of {}", quoted(name), Self::ALL.map(Self::name).join(", ")))
        })
    }
}
