//! The formats by name, and what each can hold.

use std::fmt;
use std::path::Path;

use crate::error::{Error, Result};
use crate::life::{Board, Life};
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};
use crate::world::{Model, World};

/// Formats that spell out every live cell would take for ever on more, and give a file too large to
/// open.
const MAX_LISTED_CELLS: u128 = 1 << 28;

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
    /// A picture of a board. A picture in two colours is recognised on reading, and opens as a
    /// [`Format::Grid`].
    Png,
    /// An animation with a frame for each turn. It is only written.
    Gif,
    /// A table with a row for each turn.
    Csv,
    /// Vivarium's own file, which keeps every case with its rule and edges, and all that the window
    /// adds.
    Project,
    /// A figure for a handout, with a panel for each board. Like the next, it is only written.
    Svg,
    /// The same figure on A4 pages.
    Pdf,
    /// MCell's format, which is only read.
    MCell,
}

/// What the files of a format are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Boards(BoardFormat),
    Project,
    /// A picture or a table, from which no world comes back.
    Export,
}

/// The formats that spell out boards as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardFormat {
    Ecosystem,
    Framed,
    Grid,
    Rle,
    Cells,
    Life105,
    Life106,
    Macrocell,
    MCell,
}

impl Format {
    pub(crate) const ALL: [Self; 15] = [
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
        Self::MCell,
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
            Self::MCell => "mcl",
        }
    }

    pub(super) fn role(self) -> Role {
        match self {
            Self::Ecosystem => Role::Boards(BoardFormat::Ecosystem),
            Self::Framed => Role::Boards(BoardFormat::Framed),
            Self::Grid => Role::Boards(BoardFormat::Grid),
            Self::Rle => Role::Boards(BoardFormat::Rle),
            Self::Cells => Role::Boards(BoardFormat::Cells),
            Self::Life105 => Role::Boards(BoardFormat::Life105),
            Self::Life106 => Role::Boards(BoardFormat::Life106),
            Self::Macrocell => Role::Boards(BoardFormat::Macrocell),
            Self::MCell => Role::Boards(BoardFormat::MCell),
            Self::Project => Role::Project,
            Self::Png | Self::Gif | Self::Csv | Self::Svg | Self::Pdf => Role::Export,
        }
    }

    /// Its name, and what it is in a few words.
    pub(crate) fn in_words(self) -> Message {
        match self {
            Self::Ecosystem => msg!("format-about-ecosystem"),
            Self::Framed => msg!("format-about-framed"),
            Self::Grid => msg!("format-about-grid"),
            Self::Rle => msg!("format-about-rle"),
            Self::Cells => msg!("format-about-cells"),
            Self::Life105 => msg!("format-about-life105"),
            Self::Life106 => msg!("format-about-life106"),
            Self::Macrocell => msg!("format-about-mc"),
            Self::MCell => msg!("format-about-mcl"),
            Self::Png => msg!("format-about-png"),
            Self::Gif => msg!("format-about-gif"),
            Self::Csv => msg!("format-about-csv"),
            Self::Project => msg!("format-about-project"),
            Self::Svg => msg!("format-about-svg"),
            Self::Pdf => msg!("format-about-pdf"),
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
        matches!(self, Self::Rle | Self::Macrocell | Self::Life105 | Self::MCell | Self::Project)
    }

    pub(crate) fn is_readable(self) -> bool {
        self.role() != Role::Export
    }

    /// Whether it spells out dead cells too.
    pub(crate) fn is_dense(self) -> bool {
        matches!(self, Self::Ecosystem | Self::Framed | Self::Grid | Self::Cells)
    }

    /// The format in which a world that was read in this one is written by default.
    pub(crate) fn for_writing(self) -> Self {
        if matches!(self, Self::Life105 | Self::MCell) { Self::Rle } else { self }
    }

    /// Whether it has no way to spell some of the states that this world's cells can be in.
    pub(crate) fn lacks_states_of(self, world: &World) -> bool {
        world.palette().is_some()
            && matches!(self, Self::Framed | Self::Grid | Self::Cells | Self::Life106)
    }

    /// Itself, unless it cannot spell that world's states.
    pub(crate) fn suiting(self, world: &World) -> Self {
        if self.lacks_states_of(world) { Self::Rle } else { self }
    }

    /// Refuses a world that cannot be written in this format.
    pub(crate) fn check_holds(self, world: &World) -> Result<()> {
        let Role::Boards(boards) = self.role() else { return Ok(()) };
        let refusal = match (boards, world.model()) {
            (BoardFormat::Life105 | BoardFormat::MCell, _) => {
                msg!("format-only-read", format = self)
            }
            _ if let Some(rule) = world.palette().filter(|_| self.lacks_states_of(world)) => {
                msg!(
                    "format-lacks-states",
                    format = self,
                    states = rule.states(),
                    rule = rule.short_name()
                )
            }
            (BoardFormat::Ecosystem, Model::Ecosystem(_)) => return Ok(()),
            (BoardFormat::Ecosystem, Model::Life(_)) => msg!("format-not-for-life"),
            (_, Model::Ecosystem(_)) => msg!("format-not-for-ecosystem", format = self),
            (_, Model::Life(life)) => return self.check_size_of(life),
        };
        Err(Error::Invalid(refusal))
    }

    /// Only the plane can be too large for a format.
    fn check_size_of(self, life: &Life) -> Result<()> {
        if life.area().is_some() || self == Self::Macrocell {
            return Ok(());
        }
        match life.bounds() {
            Some(live) if self.is_dense() => Board::check_size(live.size())
                .map_err(|limit| Error::Limit(msg!("format-too-wide", format = self, limit))),
            _ if life.population() > MAX_LISTED_CELLS => {
                let population = life.population();
                Err(Error::Limit(msg!(
                    "format-too-populous",
                    population,
                    limit = MAX_LISTED_CELLS,
                    format = self
                )))
            }
            _ => Ok(()),
        }
    }
}

impl From<Format> for Value {
    fn from(format: Format) -> Self {
        format.name().into()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Format {
    pub(crate) fn named(name: &str) -> Result<Self> {
        Self::ALL.into_iter().find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let names = Value::joined(Self::ALL, ", ");
                Error::Invalid(msg!("format-unknown", found = quoted(name), names))
            },
        )
    }
}
