//! Reads a file in whichever format it turns out to be.

use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::community::{apgcode, cells, lif, macrocell, mcell, read_rule_file, rle};
use super::decode::{CountingReader, GZIP_MAGIC, read_at_most, unzipped_length};
use super::detect::{TextLayout, detect};
use super::limits::{MAX_FILE_BYTES, file_too_large};
use super::lines::{Lines, is_number};
use super::link::{Link, LinkKind};
use super::post::{self, Post};
use super::printed::opening;
use super::project::{begins_project, read_project};
use super::readings::{ReadOptions, Readings};
use super::rule_finder::RuleFinder;
use super::{
    CellSpelling, Format, WorldFile, archive, ecosystem, ecosystem_history, ends_a_life_case,
    framed, grid, lone_line, picture,
};
use crate::error::{Error, Result};
use crate::life::RuleFile;
use crate::support::progress::Progress;
use crate::support::text::quoted;
use crate::system::disk;
use crate::words::{Language, msg};
use crate::world::ModelKind;

/// What the command line asks of the window.
#[derive(Default)]
pub struct Launch {
    pub files: Vec<FileArgument>,
    pub language: Option<Language>,
}

/// A file to open later, with the flags that were given.
pub struct FileArgument {
    /// Where Save may write the file back. It is `None` for standard input, and for one case of a
    /// file.
    pub path: Option<PathBuf>,
    /// `--rule` was given.
    pub sets_rule: bool,
    /// Some flag was given that changes how the file is read.
    pub has_flags: bool,
    /// The folders in which to look for rule files.
    pub rule_folders: Vec<PathBuf>,
    /// Reads the file as the flags say.
    pub read: ReadLater,
}

type ReadLater = Box<dyn FnOnce(&Progress) -> Result<WorldFile> + Send>;

/// Deflate cannot shrink anything by more than this.
const GREATEST_GZIP_RATIO: u64 = 1032;

/// Reads the file at `path`. Rule files are also looked for beside it.
pub fn read_path(
    path: &Path,
    options: impl Into<ReadOptions>,
    progress: &Progress,
) -> Result<WorldFile> {
    readings_of_path(path, options, progress)?.into_one()
}

/// Reads like [`read_path`], for a caller who can ask which of several readings is meant.
pub fn readings_of_path(
    path: &Path,
    options: impl Into<ReadOptions>,
    progress: &Progress,
) -> Result<Readings> {
    let name = disk::name_for_user(path);
    let failed = |error| Error::reading(&name, error);
    let length = disk::length_of(path).unwrap_or(0);
    if length > MAX_FILE_BYTES {
        return Err(file_too_large(&name));
    }
    let mut file = disk::open(path).map_err(failed)?;
    let may_unzip_too_large = length > MAX_FILE_BYTES / GREATEST_GZIP_RATIO;
    if may_unzip_too_large && unzips_too_large(&mut file).map_err(failed)? {
        return Err(file_too_large(&name));
    }
    let options = options.into();
    let options = ReadOptions { rules: options.rules.beside(Some(path)), ..options };
    readings(&name, CountingReader::reporting(file, progress, length), options)
}

fn unzips_too_large(file: &mut disk::File) -> io::Result<bool> {
    let mut magic = [0; 2];
    file.read_exact(&mut magic)?;
    file.rewind()?;
    let too_large =
        magic == GZIP_MAGIC && unzipped_length(&mut *file, MAX_FILE_BYTES) > MAX_FILE_BYTES;
    file.rewind().map(|()| too_large)
}

/// Reads text that is already in memory, such as pasted text.
pub fn read_text(name: &str, text: &str) -> Result<WorldFile> {
    read(name, text.as_bytes(), None)
}

/// Reads the project that `link` holds.
pub fn read_link(link: &Link) -> Result<WorldFile> {
    match link.kind {
        LinkKind::World => read("#world", link.unpack()?.as_slice(), Some(Format::Project)),
        LinkKind::Exercise => Err(Error::Invalid(msg!("link-is-an-exercise"))),
    }
}

/// Reads a file from any stream. Messages call it `name`.
pub fn read(name: &str, input: impl Read, options: impl Into<ReadOptions>) -> Result<WorldFile> {
    readings(name, input, options)?.into_one()
}

/// Reads like [`read`], for a caller who can ask which of several readings is meant.
pub fn readings(
    name: &str,
    mut input: impl Read,
    options: impl Into<ReadOptions>,
) -> Result<Readings> {
    let options = options.into();
    let start = read_at_most(name, &mut input, picture::MAGIC_BYTES)?;
    let mut input = start.as_slice().chain(input);
    if !start.starts_with(archive::MAGIC) {
        return readings_of_one_file(name, &start, &mut input, &options);
    }
    let read_member = |name: &str, input: &mut dyn Read, rules: &RuleFinder| {
        let start = read_at_most(name, &mut *input, picture::MAGIC_BYTES)?;
        let options = ReadOptions { rules: rules.clone(), ..options.clone() };
        readings_of_one_file(name, &start, &mut start.as_slice().chain(input), &options)?.into_one()
    };
    archive::read(name, input, &options.rules, read_member).map(Readings::One)
}

/// Reads a file that is no zip. `start` is a copy of the input's first bytes.
fn readings_of_one_file(
    name: &str,
    start: &[u8],
    input: &mut dyn Read,
    options: &ReadOptions,
) -> Result<Readings> {
    let from = options.from;
    if picture::is_binary(start) && matches!(from, None | Some(Format::Png | Format::Grid)) {
        return picture::read_binary(name, io::BufReader::new(input)).map(Readings::One);
    }
    if let Some(format) = from.filter(|format| format.is_export()) {
        return Err(Error::Invalid(msg!("reading-only-written", format = format.name())));
    }
    let lines = &mut Lines::new(name, input, MAX_FILE_BYTES)?;
    match text_readings(name, lines, options) {
        Ok(Readings::One(file)) => {
            if !has_only_ascii_cells(&file) {
                lines.check_decoded()?;
            }
            Ok(Readings::One(WorldFile { encoding: lines.encoding(), ..file }))
        }
        // A byte that could not be decoded is the likeliest cause of a refusal or a doubt.
        other @ (Ok(Readings::Several { .. }) | Err(Error::Syntax { .. } | Error::Invalid(_))) => {
            lines.check_decoded().and(other)
        }
        Err(error) => Err(error),
    }
}

/// Whether the file's reader takes only ASCII for cells. A byte that could not be decoded then
/// stood in a title or a comment, where it does no harm.
fn has_only_ascii_cells(file: &WorldFile) -> bool {
    match file.cases[0].world.kind() {
        ModelKind::Life => !file.is_foreign && !file.is_project,
        ModelKind::Ecosystem => false,
    }
}

/// Reads a text as a link, a post, a rule file, an apgcode, a plain PBM, a project or boards, unless
/// `options` names the format. An ambiguous text gives several readings.
fn text_readings(name: &str, lines: &mut Lines, options: &ReadOptions) -> Result<Readings> {
    let ReadOptions { from, ref rules, .. } = *options;
    let text = opening::text_to_search(lines, options)?;
    lines.skip_blank()?;
    if from.is_none() && lines.peek(0)?.is_some_and(Link::is_in) {
        return read_link(&Link::read(lines)?).map(Readings::One);
    }
    if matches!(from, None | Some(Format::Rle)) && !lines.peek(0)?.is_some_and(begins_project) {
        match post::read(lines, rules)? {
            Some(Post::Read(file)) => return Ok(Readings::One(*file)),
            Some(Post::Other(text)) => {
                let lines = &mut Lines::new(name, text.as_bytes(), MAX_FILE_BYTES)?;
                let text = opening::text_to_search(lines, options)?;
                let text = text.as_deref().map(String::as_str);
                let file = readings_without_post(name, lines, text, options)?.into_one()?;
                return Ok(Readings::One(WorldFile {
                    is_foreign: true,
                    spelling: CellSpelling::Usual,
                    ..file
                }));
            }
            None => {}
        }
    }
    readings_without_post(name, lines, text.as_deref().map(String::as_str), options)
}

/// Does the rest of [`text_readings`]. `text` is all of `lines`, if that may be searched for a board.
fn readings_without_post(
    name: &str,
    lines: &mut Lines,
    text: Option<&str>,
    options: &ReadOptions,
) -> Result<Readings> {
    let ReadOptions { from, ref rules, .. } = *options;
    lines.skip_blank()?;
    // An ecosystem's history may begin with a species called `@RULE`, but then a life follows.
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
        None => lines.peek(0)?.is_some_and(begins_project) && text.is_none_or(may_be_project),
    };
    let file = if is_project { read_project(lines) } else { read_boards(lines, options) };
    let strict = match (file, text) {
        (Err(refusal), Some(text)) if from.is_none() => life_or_ecosystem(name, text, refusal),
        (file, _) => file.map(Readings::One),
    };
    match opening::reconsider(name, text, strict, options)? {
        Readings::One(file) => lone_line::ask_for_size(name, file, options),
        several @ Readings::Several { .. } => Ok(several),
    }
}

/// Tells a project, even a damaged one, from other JSON and C's braces, which may hold a board.
fn may_be_project(text: &str) -> bool {
    let keys = ["\"format\"", "\"cases\"", "\"version\""];
    keys.iter().any(|key| text.contains(key)) || !text.contains(['[', '}'])
}

/// Returns both readings of a refused text if it is both a grid and an ecosystem.
fn life_or_ecosystem(name: &str, text: &str, refusal: Error) -> Result<Readings> {
    let read_as = |format| {
        let lines = &mut Lines::new(name, text.as_bytes(), MAX_FILE_BYTES)?;
        read_boards(lines, &Some(format).into())
    };
    match (read_as(Format::Grid), read_as(Format::Ecosystem)) {
        (Ok(life), Ok(ecosystem)) => {
            let life = (msg!("finding-choice-life"), life);
            let ecosystem = (msg!("finding-choice-ecosystem"), ecosystem);
            Ok(Readings::Several { refusal, choices: vec![life, ecosystem] })
        }
        _ => Err(refusal),
    }
}

/// Reads a text of boards. Of a history, it takes the first board of each case.
fn read_boards(lines: &mut Lines, options: &ReadOptions) -> Result<WorldFile> {
    let (mut file, in_history) = read_section(lines, options)?;
    if in_history {
        file.is_history = true;
        while skip_to_next_case(lines)? {
            let case = read_section(lines, options)?.0.cases.swap_remove(0);
            if case.world.kind() != file.cases[0].world.kind() {
                return Err(lines.error(msg!("reading-history-mixed")));
            }
            file.push(case)?;
            file.other_reading = None;
        }
    }
    if file.is_history {
        file.remarks.push(msg!("reading-history-remark"));
    }
    Ok(file)
}

/// Skips the rest of a case in a Life history, and tells whether another case follows.
fn skip_to_next_case(lines: &mut Lines) -> Result<bool> {
    lines.fence = Some(ends_a_life_case);
    while lines.advance()? {}
    lines.fence = None;
    lines.advance()?;
    lines.skip_blank()
}

/// Reads to the end of the input or, in a Life history, of the first board. Also returns whether
/// the input is such a history.
fn read_section(lines: &mut Lines, options: &ReadOptions) -> Result<(WorldFile, bool)> {
    let from = options.from;
    let detected = detect(lines, from)?;
    let layout = match detected.layouts[..] {
        [only] => only,
        _ => choose_layout(lines, &detected.layouts, from)?,
    };
    let title_lines = lines.number() as usize;
    let mut file = WorldFile { title_lines, ..read_layout(lines, layout, options)? };
    if file.cases.is_empty() {
        return Err(lines.error(msg!("reading-empty-file")));
    }
    if let Some(title) = detected.titles.first() {
        file.remarks.push(msg!("reading-title-remark", title = quoted(title)));
    }
    Ok((file, detected.in_history))
}

/// Tries each layout, and returns the one that fits. Only a file of tiny numbers can fit two.
fn choose_layout(
    lines: &mut Lines,
    layouts: &[TextLayout],
    from: Option<Format>,
) -> Result<TextLayout> {
    let mut fitting = layouts.iter().filter_map(|&layout| {
        Some((layout, read_layout(&mut lines.fork(), layout, &from.into()).ok()?))
    });
    let has_names =
        |file: &WorldFile| file.species().list().iter().any(|species| !is_number(&species.name));
    match (fitting.next(), fitting.next()) {
        // An ecosystem fits whatever its line breaks, so it gives way to a grid, whose every line
        // had to be right. Species that are all digits give way to any rows.
        (Some((one, _)), Some((other, file))) if one != TextLayout::Grid && has_names(&file) => {
            lines.advance()?;
            let [one, other] = [one, other].map(|layout| layout.format().name());
            Err(lines.error(msg!("reading-two-readings", one, other)))
        }
        (fits, _) => Ok(fits.map_or(layouts[0], |(layout, _)| layout)),
    }
}

fn read_layout(lines: &mut Lines, layout: TextLayout, options: &ReadOptions) -> Result<WorldFile> {
    let rules = &options.rules;
    match layout {
        TextLayout::Ecosystem => ecosystem::read(lines),
        TextLayout::EcosystemHistory => ecosystem_history::read(lines),
        TextLayout::Grid => grid::read(lines),
        TextLayout::Rows => framed::read(lines, options),
        TextLayout::Rle => rle::read(lines, rules),
        TextLayout::MCell => mcell::read(lines, rules),
        TextLayout::Cells => cells::read(lines),
        TextLayout::Macrocell => macrocell::read(lines, rules),
        TextLayout::Life105 | TextLayout::Life106 => lif::read(lines, layout.format(), rules),
    }
}
