//! The formats by name, and what each can hold.

use std::fmt;
use std::path::Path;

use strum::{IntoStaticStr, VariantArray};

use crate::error::{Error, Result};
use crate::life::{Board, Life};
use crate::support::text::quoted;
use crate::words::{Message, Value, msg};
use crate::world::{Model, World};

/// The most live cells that a format may list one by one. More would take too long to write, and
/// give a file too large to open.
const MAX_LISTED_CELLS: u128 = 1 << 28;

/// A file format. It prints as its name on the command line, and parses from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    #[strum(serialize = "mc")]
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
    /// A figure for a handout, with a panel for each board. It is only written.
    Svg,
    /// The same figure on A4 pages. It is only written.
    Pdf,
    /// MCell's format, which is only read.
    #[strum(serialize = "mcl")]
    MCell,
}

/// A fact about a format that the rest of the program asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    /// A file may hold several cases.
    Cases,
    /// A file keeps its rule, edges and turn. A rule file is appended as `#` comments.
    Rule,
    /// A file keeps the pattern's name, author and comments.
    Notes,
    /// Dead cells are spelled out too.
    Dense,
    /// A cell can only be dead or alive.
    TwoStates,
    /// A Life world opens with dead edges, and not on the plane.
    Bounded,
    /// The format is never written.
    ReadOnly,
    /// A file is a picture or a table, which is not meant to be opened again.
    Export,
}

impl Format {
    pub(super) fn has(self, feature: Feature) -> bool {
        use Feature::*;
        let features: &[Feature] = match self {
            Self::Ecosystem => &[Cases, Dense],
            Self::Framed => &[Dense, TwoStates, Bounded],
            Self::Grid => &[Cases, Dense, TwoStates, Bounded],
            Self::Rle | Self::Macrocell => &[Rule, Notes],
            Self::Cells => &[Notes, Dense, TwoStates],
            Self::Life105 | Self::MCell => &[Rule, Notes, ReadOnly],
            Self::Life106 => &[Notes, TwoStates],
            Self::Project => &[Cases, Rule, Notes],
            Self::Png | Self::Gif | Self::Csv | Self::Svg | Self::Pdf => &[Export],
        };
        features.contains(&feature)
    }

    /// Returns the format's name on the command line and in project files.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// Finds the format of this name, in upper or lower case.
    pub(crate) fn named(name: &str) -> Result<Self> {
        let mut all = Self::VARIANTS.iter().copied();
        all.find(|format| format.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = Value::joined(Self::VARIANTS.iter().copied(), ", ");
            Error::Invalid(msg!("format-unknown", found = quoted(name), names))
        })
    }

    /// Returns the format's line in a menu: its name, and what it is in a few words.
    pub(crate) fn description(self) -> Message {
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

    /// Returns the usual extension of the format's files.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Ecosystem | Self::Framed | Self::Grid => "txt",
            Self::Life105 | Self::Life106 => "lif",
            Self::Project => "vivarium",
            Self::Rle | Self::Cells | Self::Macrocell | Self::MCell => self.name(),
            Self::Png | Self::Gif | Self::Csv | Self::Svg | Self::Pdf => self.name(),
        }
    }

    /// Returns the format that a file's extension names, looking past `.gz`.
    pub(crate) fn of_path(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        match name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.')?.1 {
            "lif" | "life" => Some(Self::Life106),
            "vivarium" => Some(Self::Project),
            extension => Self::named(extension).ok(),
        }
    }

    pub(crate) fn holds_several_cases(self) -> bool {
        self.has(Feature::Cases)
    }

    /// Whether the format's files name their rule.
    pub(crate) fn keeps_rule(self) -> bool {
        self.has(Feature::Rule)
    }

    /// Whether the format is a picture or a table, which is not meant to be opened again.
    pub(crate) fn is_export(self) -> bool {
        self.has(Feature::Export)
    }

    /// Whether the format spells out dead cells too.
    pub(crate) fn is_dense(self) -> bool {
        self.has(Feature::Dense)
    }

    /// Returns the default format for writing a world that was read in this format.
    pub(crate) fn for_writing(self) -> Self {
        if self.has(Feature::ReadOnly) { Self::Rle } else { self }
    }

    /// Whether the format cannot spell some of the states that this world's cells can be in.
    pub(crate) fn lacks_states_of(self, world: &World) -> bool {
        world.multistate_rule().is_some() && self.has(Feature::TwoStates)
    }

    /// Returns this format, or RLE if this format cannot spell the world's states.
    pub(crate) fn or_rle_for(self, world: &World) -> Self {
        if self.lacks_states_of(world) { Self::Rle } else { self }
    }

    /// Refuses a world that cannot be written in this format.
    pub(crate) fn check_holds(self, world: &World) -> Result<()> {
        if self == Self::Project || self.has(Feature::Export) {
            return Ok(());
        }
        let refusal = match world.model() {
            _ if self.has(Feature::ReadOnly) => msg!("format-only-read", format = self),
            Model::Ecosystem(_) if self == Self::Ecosystem => return Ok(()),
            Model::Ecosystem(_) => msg!("format-not-for-ecosystem", format = self),
            Model::Life(_) if self == Self::Ecosystem => msg!("format-not-for-life"),
            Model::Life(life) if self.lacks_states_of(world) => {
                let states = life.rule().states();
                msg!("format-lacks-states", format = self, states, rule = life.rule().short_name())
            }
            Model::Life(life) => return self.check_size_of(life),
        };
        Err(Error::Invalid(refusal))
    }

    /// Refuses a pattern that is too large for this format. Only a pattern on the plane can be.
    fn check_size_of(self, life: &Life) -> Result<()> {
        if life.area().is_some() || self == Self::Macrocell {
            return Ok(());
        }
        if self.is_dense()
            && let Some(live) = life.bounds()
        {
            return Board::check_size(live.size())
                .map_err(|limit| Error::Limit(msg!("format-too-wide", format = self, limit)));
        }
        let population = life.population();
        if population > MAX_LISTED_CELLS {
            let limit = MAX_LISTED_CELLS;
            let problem = msg!("format-too-populous", population, limit, format = self);
            return Err(Error::Limit(problem));
        }
        Ok(())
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
