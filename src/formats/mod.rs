//! Worlds as text: one decoding layer, detection, and a file for each format.

mod about;
mod archive;
mod columns;
mod community;
mod decode;
mod detect;
mod ecosystem;
pub mod ecosystem_history;
mod finding;
mod format;
mod framed;
mod grid;
mod limits;
mod loss;
mod own_layout;
mod picture;
mod picture_note;
pub mod printed;
mod project;
mod read;
mod readings;
#[cfg(test)]
mod round_trips;
mod rows;
mod rule_finder;
mod setup;
#[cfg(test)]
mod state_tests;
#[cfg(test)]
mod tests;

use std::io::Write;

pub use about::{About, MAX_COMMENT_LINES};
pub use community::apgcode;
use community::{carried, cells, lif, macrocell, rle};
pub use decode::{Lines, unzipped};
pub use format::Format;
use format::{BoardFormat, Role};
pub use limits::{MAX_CASES, Usage};
pub use loss::{Holdings, Loss};
pub use own_layout::{MAX_LAID_OUT_BYTES, Misfit, in_own_layout};
pub use picture_note::PictureNote;
pub use project::write_project;
pub use read::{FileArgument, Launch, read, read_path, read_text, readings, readings_of_path};
pub use readings::{ReadOptions, Readings};
pub use rows::Symbols;
pub use rule_finder::RuleFinder;
pub use setup::{CameraPlace, Course, RandomSettings, SaveTarget, Setup, Stamp, View};

use crate::ecosystem::SpeciesTable;
use crate::error::{Error, Result, Written};
use crate::geometry::Size;
use crate::support::text::quoted;
use crate::words::{Message, msg};
use crate::world::{Model, World};

/// Ends each case of a history.
pub const CASE_END: &str = "****************************************";

fn is_case_end(line: &str) -> bool {
    line.trim_matches(decode::is_separator) == CASE_END
}

/// In a Life history the asterisks follow an empty line, which tells them from a row of 40 live
/// cells.
fn ends_a_life_case(previous: &str, line: &str) -> bool {
    decode::is_blank(previous) && is_case_end(line)
}

/// One of the two numbers that head a case.
#[derive(Clone, Copy)]
enum Count {
    Rows,
    Columns,
}

fn parse_count(lines: &decode::Lines, digits: &str, count: Count) -> Result<u64> {
    digits.parse().map_err(|_| match (count, decode::is_number(digits)) {
        (Count::Rows, true) => lines.error(msg!("header-too-many-rows", found = quoted(digits))),
        (Count::Columns, true) => {
            lines.error(msg!("header-too-many-columns", found = quoted(digits)))
        }
        (Count::Rows, false) => lines.unexpected(quoted(digits), msg!("expected-rows-of-case")),
        (Count::Columns, false) => {
            lines.unexpected(quoted(digits), msg!("expected-columns-of-case"))
        }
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

/// How the cells of a file were spelled, where its format does not tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    Usual,
    /// Rows without their size above them.
    Headerless,
    /// Rows that were found among other text, with these visible symbols.
    Found {
        dead: String,
        live: String,
    },
}

/// What a file held. There is at least one case, and all are of one model.
#[derive(Clone, Debug)]
pub struct WorldFile {
    pub style: Style,
    pub cases: Vec<Case>,
    /// How it was understood, where there was a choice.
    pub remarks: Vec<Message>,
    /// For headerless rows: `framed` if they were read as `grid`, and the reverse.
    pub other_reading: Option<Format>,
    /// Of a rectangle of dots on the plane, with its empty margin. Its corner is at the origin.
    pub drawn_size: Option<Size>,
    /// The file holds later boards too, which were not read.
    pub is_history: bool,
    /// The board was found in a picture or in text of another kind.
    pub is_foreign: bool,
    /// How many lines stood above the board as its title.
    pub title_lines: usize,
    pub spelling: Spelling,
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
            drawn_size: None,
            is_history: false,
            is_foreign: false,
            title_lines: 0,
            spelling: Spelling::Usual,
            is_project: false,
            setup: Setup::default(),
            usage: Usage::default(),
        }
    }

    /// The species of all cases, each with one colour and one weight.
    pub fn species(&self) -> SpeciesTable {
        let mut all = self.setup.species.clone();
        self.cases
            .iter()
            .filter_map(|case| case.world.species())
            .for_each(|species| all.absorb(species));
        if self.setup.species.list().is_empty() {
            all.colour_by_name();
        }
        all
    }

    /// Whether Save may try to write it back. A history would lose its boards, and some formats are
    /// only read.
    pub fn can_be_written_back(&self) -> bool {
        let is_writable = !self.is_foreign || matches!(self.spelling, Spelling::Found { .. });
        is_writable && !self.is_history && self.style.format.for_writing() == self.style.format
    }

    /// Whether it was a rule file, which has no cells.
    pub fn is_only_a_rule(&self) -> bool {
        let is_bare = |world: &World| {
            world.tally() == 0 && world.rule().is_some_and(|rule| rule.file().is_some())
        };
        self.is_foreign && self.cases.iter().all(|case| is_bare(&case.world))
    }

    /// Adds a case that was read, within the limits of a file.
    fn push(&mut self, case: Case) -> Result<()> {
        self.usage.add(self.cases.len() + 1, &case.world)?;
        limits::make_room(&mut self.cases, 1).map(|()| self.cases.push(case))
    }

    /// Refuses cases that its format cannot hold, or that would not open again.
    fn check_writable(&self) -> Result<()> {
        let format = self.style.format;
        if self.cases.len() > 1 && !format.holds_several_cases() {
            return Err(Error::Invalid(msg!(
                "format-holds-one-world",
                format,
                count = self.cases.len()
            )));
        }
        let mut usage = Usage::default();
        for (index, case) in self.cases.iter().enumerate() {
            usage.add(index + 1, &case.world)?;
            format.check_holds(&case.world)?;
        }
        self.style.about.check()
    }

    /// Says what reading the written file would not give back.
    pub fn losses(&self) -> Vec<Loss> {
        let holdings = Holdings {
            starts: self.cases.iter().map(|case| &case.world),
            about: &self.style.about,
            has_chosen_colours: self.has_chosen_colours(),
            has_later_edits: self.cases.iter().any(|case| !case.course.edits.is_empty()),
        };
        holdings.lost_in(self.style.format)
    }

    pub fn has_chosen_colours(&self) -> bool {
        self.is_project && !self.setup.species.is_as_in_text()
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        self.check_writable()?;
        limits::write_at_most(out, decode::MAX_FILE_BYTES, |out| match self.style.format.role() {
            Role::Project => write_project(out, self),
            Role::Boards(_) | Role::Export => self.write_cases(out),
        })
    }

    fn write_cases(&self, out: &mut dyn Write) -> Result<()> {
        for (index, case) in self.cases.iter().enumerate() {
            if index > 0 {
                writeln!(out).written()?;
            } else if self.style.format == Format::Ecosystem
                && let Some(text) = case.world.ecosystem().and_then(ecosystem::told_from_rows)
            {
                out.write_all(text.as_bytes()).written()?;
                continue;
            }
            write_board(out, &case.world, case.symbols, &self.style, false)?;
            match case.world.rule() {
                Some(rule) if self.style.format == Format::Rle => {
                    carried::write_plainly(out, rule)?
                }
                _ => write_rule_as_comments(out, &case.world, self.style.format)?,
            }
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
pub fn write_board(
    out: &mut dyn Write,
    world: &World,
    symbols: Symbols,
    style: &Style,
    bare: bool,
) -> Result<()> {
    let Style { format, about, .. } = style;
    let board_format = match format.role() {
        Role::Boards(board_format) => board_format,
        Role::Project => return Err(Error::Invalid(msg!("format-project-is-whole"))),
        Role::Export => return Err(Error::Invalid(msg!("format-only-exported", format = *format))),
    };
    format.check_holds(world)?;
    let life = match world.model() {
        Model::Ecosystem(cells) => return ecosystem::write(out, cells),
        Model::Life(life) => life,
    };
    match board_format {
        BoardFormat::Framed => framed::write(out, &life.to_board()?),
        BoardFormat::Grid => grid::write(out, &life.to_board()?, symbols, !bare),
        BoardFormat::Rle => rle::write(out, life, world.turn(), about),
        BoardFormat::Cells => cells::write(out, life, about),
        BoardFormat::Life106 => lif::write(out, life, about),
        BoardFormat::Macrocell => macrocell::write(out, life, world.turn(), about),
        BoardFormat::Ecosystem | BoardFormat::Life105 | BoardFormat::MCell => {
            unreachable!("no Life world passes their check")
        }
    }
}

/// Follows a board with its rule file, if it needs one and the format names rules.
pub fn write_rule_as_comments(out: &mut dyn Write, world: &World, format: Format) -> Result<()> {
    match world.rule() {
        Some(rule) if format.keeps_rule() => carried::write_as_comments(out, rule),
        _ => Ok(()),
    }
}
