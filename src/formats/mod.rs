//! Worlds as text: one decoding layer, detection, and a file for each format.

mod about;
mod archive;
mod columns;
mod community;
mod decode;
#[cfg(test)]
mod decode_tests;
mod detect;
mod ecosystem;
pub mod ecosystem_history;
mod format;
mod framed;
mod grid;
mod limits;
mod lines;
mod link;
mod lone_line;
mod loss;
mod own_layout;
mod picture;
mod picture_note;
mod plain_pairs;
mod post;
pub mod printed;
mod project;
mod read;
mod readings;
#[cfg(test)]
mod round_trips;
mod rows;
mod rule_finder;
mod setup;
mod shades;
#[cfg(test)]
mod state_tests;
#[cfg(test)]
mod tests;
mod viewer;

use std::io::Write;

use encoding_rs::{Encoding, UTF_8};

pub use about::{About, MAX_COMMENT_LINES};
pub use community::apgcode;
use community::{carried, cells, lif, macrocell, rle};
pub use decode::{decode_text, unzipped};
pub use format::Format;
pub use lines::Lines;

pub use limits::{CaseUsage, MAX_CASES};
#[cfg(target_family = "wasm")]
pub use limits::{MAX_FILE_BYTES, write_at_most};
pub use link::{Link, LinkKind, Site};
pub use loss::{DocumentContents, Loss};
pub use own_layout::{LayoutMisfit, MAX_LAID_OUT_BYTES, in_own_layout};
pub use picture_note::PictureNote;
pub use project::write_project;
pub use read::{
    FileArgument, Launch, read, read_link, read_path, read_text, readings, readings_of_path,
};
pub use readings::{ReadOptions, Readings};
pub use rows::Symbols;
pub use rule_finder::RuleFinder;
pub use setup::{
    CameraPlace, CaseLog, RandomSettings, SaveTarget, Setup, SpelledVariation, Stamp, View,
};
pub use viewer::{Label, LabelStyle, MAX_LABELS, ViewerScript};

use crate::ecosystem::SpeciesTable;
use crate::error::{Error, OrWriteError, Result};
use crate::geometry::Size;
use crate::support::text::binary_size;
use crate::support::text::quoted;
use crate::words::{Message, msg};
use crate::world::{Model, World};

/// Ends each case of a history.
pub const CASE_END: &str = "****************************************";

fn is_case_end(line: &str) -> bool {
    line.trim_matches(lines::is_separator) == CASE_END
}

/// Whether `line` ends a case of a Life history. The asterisks must follow an empty line, which
/// tells them from a row of 40 live cells.
fn ends_a_life_case(previous: &str, line: &str) -> bool {
    lines::is_blank(previous) && is_case_end(line)
}

/// One of the two numbers that head a case.
#[derive(Clone, Copy)]
enum Count {
    Rows,
    Columns,
}

/// Reads a header's number of rows or of columns. `count` only chooses the words of the error.
fn parse_count(lines: &Lines, digits: &str, count: Count) -> Result<u64> {
    digits.parse().map_err(|_| {
        let found = quoted(digits);
        let is_too_large = lines::is_number(digits);
        match count {
            Count::Rows if is_too_large => lines.error(msg!("header-too-many-rows", found)),
            Count::Columns if is_too_large => lines.error(msg!("header-too-many-columns", found)),
            Count::Rows => lines.unexpected(found, msg!("expected-rows-of-case")),
            Count::Columns => lines.unexpected(found, msg!("expected-columns-of-case")),
        }
    })
}

/// One world of a file.
#[derive(Clone, Debug)]
pub struct Case {
    pub world: World,
    /// The characters of dead and live cells, where the format is `grid`.
    pub symbols: Symbols,
    /// The case's later edits and turns, which only a project keeps.
    pub log: CaseLog,
}

impl Case {
    pub fn of(world: World) -> Self {
        Self::with_symbols(world, Symbols::DIGITS)
    }

    /// Makes a case whose cells are written with these symbols.
    pub fn with_symbols(world: World, symbols: Symbols) -> Self {
        Self { world, symbols, log: CaseLog::default() }
    }
}

/// How a file is written, apart from its cells.
#[derive(Clone, Debug)]
pub struct FileStyle {
    pub format: Format,
    /// A `grid` file ends with `0 0`.
    pub end_mark: bool,
    pub about: About,
}

impl FileStyle {
    pub fn of(format: Format) -> Self {
        Self { format, end_mark: false, about: About::default() }
    }
}

/// How the cells of a file were spelled, where its format does not tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CellSpelling {
    Usual,
    /// Rows that were found among other text, with these visible symbols.
    Found {
        dead: String,
        live: String,
    },
}

/// What a file held. There is at least one case, and all are of one model.
#[derive(Clone, Debug)]
pub struct WorldFile {
    pub style: FileStyle,
    pub cases: Vec<Case>,
    /// Notes for the user on how the file was understood, where there was a choice.
    pub remarks: Vec<Message>,
    /// The other way to read headerless rows: `framed` if they were read as `grid`, and the
    /// reverse.
    pub other_reading: Option<Format>,
    /// The size of a `cells` file whose rows make a rectangle, with its empty margin. The
    /// rectangle's corner is at the origin.
    pub drawn_size: Option<Size>,
    /// The file holds later boards too, which were not read.
    pub is_history: bool,
    /// The board was found in a picture, in a zip, or in text that is in none of the formats.
    pub is_foreign: bool,
    /// The rows had no size above them.
    pub is_unsized: bool,
    /// How many lines stood above the board as its title.
    pub title_lines: usize,
    pub spelling: CellSpelling,
    /// The file was a project. `style` then names the text format that the project came from.
    pub is_project: bool,
    pub setup: Setup,
    /// How much of the limits the cases that readers added have used.
    pub usage: CaseUsage,
    /// The encoding in which the text was read.
    pub encoding: &'static Encoding,
}

impl WorldFile {
    pub fn new(format: Format, cases: Vec<Case>) -> Self {
        Self {
            style: FileStyle::of(format),
            cases,
            remarks: Vec::new(),
            other_reading: None,
            drawn_size: None,
            is_history: false,
            is_foreign: false,
            is_unsized: false,
            title_lines: 0,
            spelling: CellSpelling::Usual,
            is_project: false,
            setup: Setup::default(),
            usage: CaseUsage::default(),
            encoding: UTF_8,
        }
    }

    /// Returns the species of all cases, each with one colour and one weight.
    pub fn species(&self) -> SpeciesTable {
        let mut all = self.setup.species.clone();
        for species in self.cases.iter().filter_map(|case| case.world.species()) {
            all.add_missing(species);
        }
        if self.setup.species.list().is_empty() {
            all.colour_by_name();
        }
        all
    }

    /// Whether Save may try to write the file back. A history would lose its boards, and some
    /// formats are only read.
    pub fn can_be_written_back(&self) -> bool {
        let is_writable = !self.is_foreign || matches!(self.spelling, CellSpelling::Found { .. });
        is_writable && !self.is_history && self.style.format.for_writing() == self.style.format
    }

    /// Whether the file was a rule file, which has no cells.
    pub fn is_only_a_rule(&self) -> bool {
        let has_rule_file = |world: &World| world.rule().is_some_and(|rule| rule.file().is_some());
        let is_bare = |world: &World| world.population_or_life() == 0 && has_rule_file(world);
        self.is_foreign && self.cases.iter().all(|case| is_bare(&case.world))
    }

    /// Adds a case that was read, within the limits of a file.
    fn push(&mut self, case: Case) -> Result<()> {
        self.usage.add(self.cases.len() + 1, &case.world)?;
        limits::make_room(&mut self.cases, 1)?;
        self.cases.push(case);
        Ok(())
    }

    /// Refuses cases that the file's format cannot hold, or that would not open again.
    fn check_writable(&self) -> Result<()> {
        let format = self.style.format;
        let count = self.cases.len();
        if count > 1 && !format.holds_several_cases() {
            return Err(Error::Invalid(msg!("format-holds-one-world", format, count)));
        }
        let mut usage = CaseUsage::default();
        for (index, case) in self.cases.iter().enumerate() {
            usage.add(index + 1, &case.world)?;
            format.check_holds(&case.world)?;
        }
        self.style.about.check()
    }

    /// Says what reading the written file would not give back.
    pub fn losses(&self) -> Vec<Loss> {
        let holdings = DocumentContents {
            starts: self.cases.iter().map(|case| &case.world),
            about: &self.style.about,
            has_chosen_colours: self.has_chosen_colours(),
            has_later_edits: self.cases.iter().any(|case| !case.log.edits.is_empty()),
        };
        holdings.lost_in(self.style.format)
    }

    /// Whether the species have colours or weights that a text file would not give back.
    pub fn has_chosen_colours(&self) -> bool {
        self.is_project && !self.setup.species.has_default_styles()
    }

    /// Writes all cases in the format of `style`, laid out in Vivarium's own way.
    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        self.check_writable()?;
        if self.style.format == Format::Project {
            return write_project(out, self);
        }
        let refusal = msg!("file-too-large-to-write", size = binary_size(limits::MAX_FILE_BYTES));
        limits::write_at_most(out, limits::MAX_FILE_BYTES, refusal, |out| self.write_cases(out))
    }

    /// Writes every case with an empty line between them, and then a grid's end mark `0 0` if the
    /// style has one.
    fn write_cases(&self, out: &mut dyn Write) -> Result<()> {
        for (index, case) in self.cases.iter().enumerate() {
            if index > 0 {
                writeln!(out).or_write_error()?;
            } else if self.style.format == Format::Ecosystem
                && let Some(text) = ecosystem::text_if_ambiguous(&case.world)
            {
                out.write_all(text.as_bytes()).or_write_error()?;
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
            writeln!(out, "\n0 0").or_write_error()?;
        }
        Ok(())
    }

    pub fn to_text(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Writes one board in the format of `style`. `bare` leaves out the header of a `grid`.
pub fn write_board(
    out: &mut dyn Write,
    world: &World,
    symbols: Symbols,
    style: &FileStyle,
    bare: bool,
) -> Result<()> {
    let FileStyle { format, about, .. } = style;
    format.check_holds(world)?;
    match (*format, world.model()) {
        (Format::Project, _) => Err(Error::Invalid(msg!("format-project-is-whole"))),
        (Format::Png | Format::Gif | Format::Csv | Format::Svg | Format::Pdf, _) => {
            Err(Error::Invalid(msg!("format-only-exported", format = *format)))
        }
        (_, Model::Ecosystem(cells)) => ecosystem::write(out, cells),
        (Format::Framed, Model::Life(life)) => framed::write(out, &life.to_board()?),
        (Format::Grid, Model::Life(life)) => grid::write(out, &life.to_board()?, symbols, !bare),
        (Format::Rle, Model::Life(life)) => rle::write(out, life, world.turn(), about),
        (Format::Cells, Model::Life(life)) => cells::write(out, life, about),
        (Format::Life106, Model::Life(life)) => lif::write(out, life, about),
        (Format::Macrocell, Model::Life(life)) => macrocell::write(out, life, world.turn(), about),
        (Format::Ecosystem | Format::Life105 | Format::MCell, Model::Life(_)) => {
            unreachable!("`check_holds` refuses a Life world in these formats")
        }
    }
}

/// Writes the world's rule file as comments, if the rule has a file and the format names rules.
pub fn write_rule_as_comments(out: &mut dyn Write, world: &World, format: Format) -> Result<()> {
    match world.rule() {
        Some(rule) if format.keeps_rule() => carried::write_as_comments(out, rule),
        _ => Ok(()),
    }
}
