//! The parts of the public API that can fail. Inside the crate an error has no language, and these
//! functions word it in English.

mod error;

use std::str::FromStr;

pub use error::Error;

use crate::ecosystem::Casella;
use crate::export;
use crate::formats::{self, Case, Format, WorldFile};
use crate::geometry::pos;
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::world::{Edit, Ink, Stepper, World};

/// Reads the worlds of a file, one for each case; there is at least one.
/// The format is detected from the content unless it is given. Of a project, these are the starting
/// boards.
pub fn read(input: impl std::io::Read, format: Option<Format>) -> Result<Vec<World>, Error> {
    let file = formats::read("input", input, format).map_err(Error::in_english)?;
    Ok(file.cases.into_iter().map(|case| case.world).collect())
}

/// Writes worlds as one file. Only [`Format::Ecosystem`], [`Format::Grid`] and [`Format::Project`]
/// hold more than one.
pub fn write(
    mut output: impl std::io::Write,
    worlds: &[World],
    format: Format,
) -> Result<(), Error> {
    let file = WorldFile::new(format, worlds.iter().cloned().map(Case::of).collect());
    let progress = Progress::default();
    export::buffered(&mut output, &progress, |out| {
        export::write_boards(out, &file, export::PictureOptions::default(), &progress)
    })
    .map_err(Error::in_english)
}

impl World {
    /// Runs for `turns` turns. An ecosystem stops early once it is stable, and a cycle is not run
    /// more than needed. After an error the world is at some turn on the way.
    pub fn advance(&mut self, turns: u64) -> Result<(), Error> {
        Stepper::default().leap(self, turns, &Progress::default()).map_err(Error::in_english)
    }

    /// Changes the rule of a Life world.
    pub fn set_rule(&mut self, rule: Rule) -> Result<(), Error> {
        self.apply(&Edit::Rule(rule)).map_err(Error::in_english)
    }

    /// Sets a cell of a Life world.
    pub fn set_alive(&mut self, x: i64, y: i64, alive: bool) -> Result<(), Error> {
        self.set_state(x, y, alive.into())
    }

    /// Puts a cell of a Life world in one of its rule's states.
    pub fn set_state(&mut self, x: i64, y: i64, state: u8) -> Result<(), Error> {
        self.set_cell(pos(x, y), &Ink::State(state)).map_err(Error::in_english)
    }

    /// Sets a cell of an ecosystem. Its species may be a new one.
    pub fn set_casella(&mut self, x: i64, y: i64, casella: &Casella) -> Result<(), Error> {
        self.set_cell(pos(x, y), &Ink::Ecosystem(casella.clone())).map_err(Error::in_english)
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        Self::read(typed).map_err(Error::in_english)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::named(name).map_err(Error::in_english)
    }
}
