//! Worlds as text: one decoding layer, detection, and a file for each format.

mod about;
mod community;
mod decode;
mod detect;
mod ecosystem;
pub mod ecosystem_history;
mod format;
mod framed;
mod grid;
mod limits;
mod project;
mod read;
mod rows;
mod setup;
#[cfg(test)]
mod tests;

use std::io::Write;

pub use about::{About, MAX_COMMENT_BYTES, MAX_COMMENT_LINES};
use community::{cells, lif, macrocell, rle};
pub use decode::Lines;
pub use format::{Format, Loss};
pub use limits::{MAX_CASES, Usage};
pub use project::write_project;
pub use read::{FileArgument, read, read_path, read_text};
pub use rows::Symbols;
pub use setup::{CameraPlace, Course, Home, RandomSettings, Setup, Stamp, View};

use crate::ecosystem::SpeciesTable;
use crate::error::{Error, Result, Written, reserve};
use crate::text::quoted;
use crate::world::{Model, World};

/// Ends each case of a history.
pub const CASE_END: &str = "****************************************";

fn is_case_end(line: &str) -> bool {
    line.trim_matches(decode::is_separator) == CASE_END
}

/// In a Life history the asterisks follow an empty line, which tells them from a row of 40 live cells.
fn ends_a_life_case(previous: &str, line: &str) -> bool {
    decode::is_blank(previous) && is_case_end(line)
}

fn parse_count(lines: &decode::Lines, digits: &str, of: &str) -> Result<u64> {
    digits.parse().map_err(|_| match decode::is_number(digits) {
        true => lines.error(format!("{} {of} are past the limit of any world", quoted(digits))),
        false => lines.unexpected(quoted(digits), format!("the number of {of} of a case")),
    })
}

/// One world of a file.
#[derive(Clone, Debug)]
pub struct Case {
    pub world: World,
    pub symbols: Symbols,
    pub course: Course,
}

impl Case {
    pub fn of(world: World) -> Self {
        Self::spelled(world, Symbols::DIGITS)
    }

    pub fn spelled(world: World, symbols: Symbols) -> Self {
        Self { world, symbols, course: Course::default() }
    }
}

/// How a file is written, apart from its cells.
#[derive(Clone, Debug)]
pub struct Style {
    pub format: Format,
    /// A `grid` file ends with `0 0`.
    pub end_mark: bool,
    pub about: About,
}

impl Style {
    pub fn of(format: Format) -> Self {
        Self { format, end_mark: false, about: About::default() }
    }
}

/// What a file held. There is at least one case, and all are of one model.
#[derive(Clone, Debug)]
pub struct WorldFile {
    pub style: Style,
    pub cases: Vec<Case>,
    /// How it was understood, where there was a choice.
    pub remarks: Vec<crate::words::Message>,
    /// For headerless rows: `framed` if they were read as `grid`, and the reverse.
    pub other_reading: Option<Format>,
    /// The file holds later boards too, which were not read.
    pub is_history: bool,
    /// It was a project file. The style then names the text format that the project came from.
    pub is_project: bool,
    pub setup: Setup,
    /// Of the cases that readers have added.
    pub usage: Usage,
}

impl WorldFile {
    pub fn new(format: Format, cases: Vec<Case>) -> Self {
        Self {
            style: Style::of(format),
            cases,
            remarks: Vec::new(),
            other_reading: None,
            is_history: false,
            is_project: false,
            setup: Setup::default(),
            usage: Usage::default(),
        }
    }

    /// The species of all cases, each with one colour and one weight.
    pub fn species(&self) -> SpeciesTable {
        let mut all = self.setup.species.clone();
        self.cases.iter().filter_map(|case| case.world.ecosystem()).for_each(|cells| all.absorb(cells.table()));
        if self.setup.species.list().is_empty() {
            all.colour_by_name();
        }
        all
    }

    /// Adds a case that was read, within the limits of a file.
    fn push(&mut self, case: Case) -> Result<()> {
        self.usage.add(self.cases.len() + 1, &case.world)?;
        reserve(&mut self.cases, 1).map(|()| self.cases.push(case))
    }

    /// Refuses cases that its format cannot hold.
    fn check_writable(&self) -> Result<()> {
        let (format, count) = (self.style.format, self.cases.len());
        if count > 1 && !format.holds_several_cases() {
            return Err(Error::Invalid(
                format!("a {format} file holds one world, not {count}; choose one with --case, or another format")
                    .into(),
            ));
        }
        self.cases.iter().try_for_each(|case| format.check_holds(&case.world))
    }

    /// Says what reading the written file would not give back.
    pub fn loses(&self) -> Option<Loss> {
        self.cases.iter().find_map(|case| self.style.format.loses(&case.world))
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        self.check_writable()?;
        if self.style.format == Format::Project {
            return write_project(out, self);
        }
        for (index, case) in self.cases.iter().enumerate() {
            if index > 0 {
                writeln!(out).written()?;
            }
            write_board(out, &case.world, case.symbols, &self.style, false)?;
        }
        if self.style.end_mark && self.style.format == Format::Grid {
            writeln!(out, "\n0 0").written()?;
        }
        Ok(())
    }

    pub fn to_text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// One board as its format writes it. `bare` leaves out the header of a `grid`.
pub fn write_board(out: &mut dyn Write, world: &World, symbols: Symbols, style: &Style, bare: bool) -> Result<()> {
    style.format.check_holds(world)?;
    match (world.model(), style.format) {
        (_, format) if !format.is_readable() => {
            Err(Error::Invalid(format!("a world cannot be saved as {format}, only exported").into()))
        }
        (Model::Ecosystem(cells), _) => ecosystem::write(out, cells),
        (Model::Life(life), Format::Framed) => framed::write(out, &life.to_board()?),
        (Model::Life(life), Format::Rle) => rle::write(out, life, world.turn(), &style.about),
        (Model::Life(life), Format::Cells) => cells::write(out, life, &style.about),
        (Model::Life(life), Format::Life106) => lif::write(out, life, &style.about),
        (Model::Life(life), Format::Macrocell) => macrocell::write(out, life, world.turn(), &style.about),
        (Model::Life(life), _) => grid::write(out, &life.to_board()?, symbols, !bare),
    }
}
