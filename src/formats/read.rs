//! Reads a file in whichever format it turns out to be.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::community::{apgcode, cells, lif, macrocell, mcell, read_rule_file, rle};
use super::decode::{
    GZIP_MAGIC, Lines, MAX_FILE_BYTES, Metered, is_number, too_large, unzipped_length,
};
use super::detect::{Layout, detect};
use super::project::{begins_project, read_project};
use super::readings::{ReadOptions, Readings};
use super::rule_finder::RuleFinder;
use super::{
    Format, WorldFile, archive, ecosystem, ecosystem_history, ends_a_life_case, finding, framed,
    grid, picture,
};
use crate::error::{Error, Result};
use crate::life::RuleFile;
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::words::{Language, msg};

/// What the command line asks of the window.
#[derive(Default)]
pub struct Launch {
    pub files: Vec<FileArgument>,
    pub language: Option<Language>,
}

/// A file to open later, with the flags that were given.
pub struct FileArgument {
    /// Where Save may write it back. Standard input and a single case of a file have no such place.
    pub path: Option<PathBuf>,
    /// `--rule` was given.
    pub sets_rule: bool,
    /// Any flag was given that changes how it is read.
    pub has_flags: bool,
    pub rule_folders: Vec<PathBuf>,
    pub read: ReadLater,
}

type ReadLater = Box<dyn FnOnce(&Progress) -> Result<WorldFile> + Send>;

/// Deflate cannot shrink anything by more than this.
const GREATEST_GZIP_RATIO: u64 = 1032;

pub fn read_path(
    path: &Path,
    options: impl Into<ReadOptions>,
    progress: &Progress,
) -> Result<WorldFile> {
    readings_of_path(path, options, progress)?.into_one()
}

pub fn readings_of_path(
    path: &Path,
    options: impl Into<ReadOptions>,
    progress: &Progress,
) -> Result<Readings> {
    let name = path.display().to_string();
    let failed = |error| Error::reading(&name, error);
    let mut file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length > MAX_FILE_BYTES
        || length > MAX_FILE_BYTES / GREATEST_GZIP_RATIO
            && unzips_too_large(&mut file).map_err(failed)?
    {
        return Err(too_large(&name));
    }
    let options = options.into();
    let options = ReadOptions { rules: options.rules.beside(Some(path)), ..options };
    readings(&name, Metered::reporting(file, progress, length), options)
}

fn unzips_too_large(file: &mut File) -> io::Result<bool> {
    let mut magic = [0; 2];
    file.read_exact(&mut magic)?;
    file.rewind()?;
    let too_large = magic == GZIP_MAGIC && unzipped_length(&*file, MAX_FILE_BYTES) > MAX_FILE_BYTES;
    file.rewind().map(|()| too_large)
}

pub fn read_text(name: &str, text: &str) -> Result<WorldFile> {
    read(name, text.as_bytes(), None)
}

/// `name` is for messages.
pub fn read(name: &str, input: impl Read, options: impl Into<ReadOptions>) -> Result<WorldFile> {
    readings(name, input, options)?.into_one()
}

/// As [`read`], for a caller who can ask which of several readings is meant.
pub fn readings(
    name: &str,
    mut input: impl Read,
    options: impl Into<ReadOptions>,
) -> Result<Readings> {
    let options = options.into();
    let start = start_of(name, &mut input)?;
    let mut input = start.as_slice().chain(input);
    if !start.starts_with(archive::MAGIC) {
        return unzipped_readings(name, &start, &mut input, &options);
    }
    let read_member = |name: &str, input: &mut dyn Read, rules: &RuleFinder| {
        let start = start_of(name, input)?;
        let options = ReadOptions { rules: rules.clone(), ..options.clone() };
        unzipped_readings(name, &start, &mut start.as_slice().chain(input), &options)?.into_one()
    };
    archive::read(name, input, &options.rules, read_member).map(Readings::One)
}

/// Takes enough bytes to tell a zip or a picture by.
fn start_of(name: &str, input: &mut dyn Read) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    input
        .take(picture::MAGIC_BYTES)
        .read_to_end(&mut start)
        .map_err(|error| Error::reading(name, error))?;
    Ok(start)
}

/// `start` is a copy of the input's first bytes.
fn unzipped_readings(
    name: &str,
    start: &[u8],
    input: &mut dyn Read,
    options: &ReadOptions,
) -> Result<Readings> {
    let (from, rules) = (options.from, &options.rules);
    if picture::is_binary(start) && matches!(from, None | Some(Format::Png | Format::Grid)) {
        return picture::read_binary(name, io::BufReader::new(input)).map(Readings::One);
    }
    if let Some(format) = from.filter(|format| !format.is_readable()) {
        return Err(Error::Invalid(msg!("reading-only-written", format = format.name())));
    }
    let lines = &mut Lines::new(name, input, MAX_FILE_BYTES)?;
    let text = finding::text_to_search(lines, options)?;
    lines.skip_blank()?;
    // In an ecosystem's history a species may be called so, but then a life follows.
    if from.is_none()
        && lines.peek(0)?.and_then(RuleFile::name_in).is_some_and(|name| !is_number(name))
    {
        return read_rule_file(lines).map(Readings::One);
    }
    if from.is_none() && lines.peek(0)?.is_some_and(apgcode::is_code) {
        return apgcode::read(lines, rules.usual).map(Readings::One);
    }
    if matches!(from, None | Some(Format::Grid))
        && lines.peek(0)?.is_some_and(picture::begins_plain_pbm)
    {
        return picture::read_plain_pbm(lines).map(Readings::One);
    }
    let is_project = match from {
        Some(format) => format == Format::Project,
        // Other JSON, and C's braces, may hold a board. A project that is damaged must not be
        // searched for one.
        None => {
            let has_our_keys = |text: &String| {
                ["\"format\"", "\"cases\"", "\"version\""].iter().any(|key| text.contains(key))
            };
            lines.peek(0)?.is_some_and(begins_project)
                && text.as_ref().is_none_or(|text| has_our_keys(text) || !text.contains(['[', '}']))
        }
    };
    let strict = match (
        if is_project { read_project(lines) } else { read_boards(lines, from, rules) },
        &text,
    ) {
        (Err(refusal), Some(text)) if from.is_none() => life_or_ecosystem(name, text, refusal),
        (file, _) => file.map(Readings::One),
    };
    finding::reconsider(name, text.as_deref(), strict, options)
}

/// Both readings of a text that was refused because it has two.
fn life_or_ecosystem(name: &str, text: &str, refusal: Error) -> Result<Readings> {
    let read_as = |format| {
        read_boards(
            &mut Lines::new(name, text.as_bytes(), MAX_FILE_BYTES)?,
            Some(format),
            &RuleFinder::default(),
        )
    };
    match (read_as(Format::Grid), read_as(Format::Ecosystem)) {
        (Ok(life), Ok(ecosystem)) => {
            let choices = vec![
                (msg!("finding-choice-life"), life),
                (msg!("finding-choice-ecosystem"), ecosystem),
            ];
            Ok(Readings::Several { refusal, choices })
        }
        _ => Err(refusal),
    }
}

fn read_boards(lines: &mut Lines, from: Option<Format>, rules: &RuleFinder) -> Result<WorldFile> {
    let (mut file, in_history) = read_section(lines, from, rules)?;
    if in_history {
        file.is_history = true;
        while skip_to_next_case(lines)? {
            let case = read_section(lines, from, rules)?.0.cases.swap_remove(0);
            if !case.world.is_same_model(&file.cases[0].world) {
                return Err(lines.error(msg!("reading-history-mixed")));
            }
            file.push(case)?;
            file.other_reading = None;
        }
    }
    file.remarks.extend(file.is_history.then(|| msg!("reading-history-remark")));
    Ok(file)
}

fn skip_to_next_case(lines: &mut Lines) -> Result<bool> {
    lines.fence = Some(ends_a_life_case);
    while lines.advance()? {}
    lines.fence = None;
    lines.advance()?;
    lines.skip_blank()
}

/// Reads to the end, or, in a Life history, to the end of the first board; and tells which.
fn read_section(
    lines: &mut Lines,
    from: Option<Format>,
    rules: &RuleFinder,
) -> Result<(WorldFile, bool)> {
    let detected = detect(lines, from)?;
    let layout = match detected.layouts[..] {
        [only] => only,
        _ => choose(lines, &detected.layouts, from)?,
    };
    let title_lines = lines.number() as usize;
    let mut file = WorldFile { title_lines, ..read_layout(lines, layout, from, rules)? };
    if file.cases.is_empty() {
        return Err(lines.error(msg!("reading-empty-file")));
    }
    file.remarks.extend(
        detected.titles.first().map(|title| msg!("reading-title-remark", title = quoted(title))),
    );
    Ok((file, detected.in_history))
}

/// Tries each layout. Only a file of nothing but tiny numbers can be right in two.
fn choose(lines: &mut Lines, layouts: &[Layout], from: Option<Format>) -> Result<Layout> {
    let mut fitting = layouts.iter().filter_map(|&layout| {
        Some((layout, read_layout(&mut lines.fork(), layout, from, &RuleFinder::default()).ok()?))
    });
    let has_names =
        |file: &WorldFile| file.species().list().iter().any(|species| !is_number(&species.name));
    match (fitting.next(), fitting.next()) {
        // An ecosystem fits whatever its line breaks, so it gives way to a grid, whose every line
        // had to be right. Species that are all digits give way to any rows.
        (Some((one, _)), Some((other, file))) if one != Layout::Grid && has_names(&file) => {
            lines.advance()?;
            Err(lines.error(msg!(
                "reading-two-readings",
                one = one.format().name(),
                other = other.format().name()
            )))
        }
        (fits, _) => Ok(fits.map_or(layouts[0], |(layout, _)| layout)),
    }
}

fn read_layout(
    lines: &mut Lines,
    layout: Layout,
    from: Option<Format>,
    rules: &RuleFinder,
) -> Result<WorldFile> {
    match layout {
        Layout::Ecosystem => ecosystem::read(lines),
        Layout::EcosystemHistory => ecosystem_history::read(lines),
        Layout::Grid => grid::read(lines),
        Layout::Rows => framed::read(lines, from),
        Layout::Community(Format::Rle) => rle::read(lines, rules),
        Layout::Community(Format::MCell) => mcell::read(lines, rules),
        Layout::Community(Format::Cells) => cells::read(lines),
        Layout::Community(Format::Macrocell) => macrocell::read(lines, rules),
        Layout::Community(format) => lif::read(lines, format, rules),
    }
}
