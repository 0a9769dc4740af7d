//! The formats by name, and what each can hold.

use std::fmt;
use std::path::Path;

use crate::error::{Error, Result};
use crate::life::{Board, Edges, Rule};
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
    /// Run-length encoding, which keeps the rule, the edges, the position and the turn.
    Rle,
    /// Plaintext rows of `.` and `O`.
    Cells,
    /// Life 1.05, which is only read.
    Life105,
    /// Life 1.06: the coordinates of each live cell.
    Life106,
    /// Golly's macrocell format, for huge patterns. It keeps what [`Format::Rle`] keeps.
    Macrocell,
    /// A picture of a board. Like the next two, it is only written.
    Png,
    /// An animation with a frame for each turn.
    Gif,
    /// A table with a row for each turn.
    Csv,
    /// Vivarium's own file, which keeps every case with its rule and edges, and all that the window adds.
    Project,
    /// A figure for a handout, with a panel for each board. Like the next, it is only written.
    Svg,
    /// The same figure on A4 pages.
    Pdf,
}

impl Format {
    pub(crate) const ALL: [Self; 14] = [
        Self::Ecosystem,
        Self::Framed,
        Self::Grid,
        Self::Rle,
        Self::Cells,
        Self::Life105,
        Self::Life106,
        Self::Macrocell,
        Self::Png,
        Self::Gif,
        Self::Csv,
        Self::Project,
        Self::Svg,
        Self::Pdf,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ecosystem => "ecosystem",
            Self::Framed => "framed",
            Self::Grid => "grid",
            Self::Rle => "rle",
            Self::Cells => "cells",
            Self::Life105 => "life105",
            Self::Life106 => "life106",
            Self::Macrocell => "mc",
            Self::Png => "png",
            Self::Gif => "gif",
            Self::Csv => "csv",
            Self::Project => "project",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Ecosystem => "ecosystem: species and lives",
            Self::Framed => "framed: 0 and 1 inside an extra ring of 0",
            Self::Grid => "grid: the size, then the rows",
            Self::Rle => "rle: compact, with rule and edges",
            Self::Cells => "cells: rows of . and O",
            Self::Png | Self::Gif | Self::Csv | Self::Project | Self::Svg | Self::Pdf => self.name(),
            Self::Life105 => "life105: blocks of rows",
            Self::Life106 => "life106: a list of live cells",
            Self::Macrocell => "mc: for huge patterns, with rule and edges",
        }
    }

    /// The usual extension of its files.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Ecosystem | Self::Framed | Self::Grid => "txt",
            Self::Life105 | Self::Life106 => "lif",
            Self::Project => "vivarium",
            _ => self.name(),
        }
    }

    /// The format that a file's extension names, looking past `.gz`.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        match name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1 {
            "lif" | "life" => Some(Self::Life106),
            "vivarium" => Some(Self::Project),
            extension => Self::named(extension).ok(),
        }
    }

    pub(crate) fn holds_several_cases(self) -> bool {
        matches!(self, Self::Ecosystem | Self::Grid | Self::Project)
    }

    /// Whether its files name their rule.
    pub(crate) fn keeps_rule(self) -> bool {
        matches!(self, Self::Rle | Self::Macrocell | Self::Life105 | Self::Project)
    }

    pub(crate) fn is_readable(self) -> bool {
        !matches!(self, Self::Png | Self::Gif | Self::Csv | Self::Svg | Self::Pdf)
    }

    /// Whether it spells out dead cells too.
    pub(crate) fn is_dense(self) -> bool {
        matches!(self, Self::Ecosystem | Self::Framed | Self::Grid | Self::Cells)
    }

    /// The format in which a world that was read in this one is written by default.
    pub(crate) fn for_writing(self) -> Self {
        if self == Self::Life105 { Self::Rle } else { self }
    }

    /// Refuses a world that cannot be written in this format.
    pub(crate) fn check_holds(self, world: &World) -> Result<()> {
        let size = world.extent().size();
        match (self, world.life()) {
            (Self::Png | Self::Gif | Self::Csv | Self::Svg | Self::Pdf | Self::Project, _) => Ok(()),
            (Self::Life105, _) => Err(Error::Invalid("life105 is only read; write rle or life106".into())),
            (Self::Ecosystem, Some(_)) => Err(Error::Invalid("a Life world cannot be written as an ecosystem".into())),
            (Self::Ecosystem, None) | (Self::Macrocell, Some(_)) => Ok(()),
            (_, None) => {
                Err(Error::Invalid(format!("an ecosystem cannot be written as {self}, which holds Life worlds").into()))
            }
            (_, Some(_)) if world.area().is_some() || size.cells() == 0 => Ok(()),
            (_, Some(_)) if self.is_dense() => Board::check_size(size).map_err(|limit| {
                Error::Limit(
                    format!("{self} spells out every cell, and {limit}; write the pattern as rle or mc").into(),
                )
            }),
            (_, Some(life)) => super::community::check_population(life, self),
        }
    }

    /// Says what a file in this format would not give back.
    pub(crate) fn loses(self, world: &World) -> Option<Loss> {
        let life = world.life().filter(|_| self.is_readable() && !self.keeps_rule())?;
        let opens_with = if matches!(self, Self::Framed | Self::Grid) { Edges::Dead } else { Edges::Open };
        let rule = Some(life.rule()).filter(|&rule| rule != Rule::CONWAY);
        let edges = Some(life.edges()).filter(|&edges| edges != opens_with);
        (rule.is_some() || edges.is_some()).then_some(Loss { format: self, rule, edges })
    }
}

/// What a file in `format` would not give back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub format: Format,
    pub rule: Option<Rule>,
    pub edges: Option<Edges>,
}

impl Loss {
    pub fn message(self) -> crate::words::Message {
        let rule = self.rule.map(|rule| format!("the rule {rule}"));
        let edges = self.edges.map(|edges| format!("the {} edges", edges.name()));
        let lost: Vec<String> = rule.into_iter().chain(edges).collect();
        format!("{} files do not keep {}; rle files do", self.format, lost.join(" or ")).into()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Format {
    pub(crate) fn named(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            Error::Invalid(
                format!("found {}, expected one of {}", quoted(name), Self::ALL.map(Self::name).join(", ")).into(),
            )
        })
    }
}
