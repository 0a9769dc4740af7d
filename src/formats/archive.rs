//! Reads a zip of patterns, each of which becomes a case. The patterns may use the zip's rule
//! files. Scripts in the zip are never run.

use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;

use super::decode::{read_at_most, unzipped_length};
use super::limits::MAX_FILE_BYTES;
use super::limits::SHOWN_NAME_LENGTH;
use super::rule_finder::{CarriedRules, RuleFinder, RuleText};
use super::{Case, CellSpelling, Format, WorldFile};
use crate::error::{Error, Result};
use crate::support::text::binary_size;
use crate::support::text::excerpt;
use crate::system;
use crate::words::{Message, Value, msg};
use crate::world::ModelKind;

pub const MAGIC: &[u8] = b"PK\x03\x04";
const MAX_ZIP_MEBIBYTES: u64 = system::limit(256, 64);
const MAX_MEMBERS: usize = 20_000;
const MAX_RULE_MEBIBYTES: usize = 64;
const MAX_WORLD_MEBIBYTES: usize = system::limit(512, 128);
/// A fault in a member with such an extension is reported. Any other member that does not open is
/// taken to be no board.
const PATTERN_EXTENSIONS: [&str; 6] = ["rle", "mc", "mcl", "cells", "lif", "life"];
/// How many members a remark names.
const MOST_NAMED: usize = 12;

/// Reads every board in a zip. `read_member` reads one file that is no zip.
pub fn read(
    name: &str,
    input: impl Read,
    rules: &RuleFinder,
    read_member: impl Fn(&str, &mut dyn Read, &RuleFinder) -> Result<WorldFile>,
) -> Result<WorldFile> {
    let mut archive = PatternZip::open(name, input)?;
    let members = members_of(&archive.zip);
    archive.check_unpacked_size(&members)?;
    let (rule_files, others): (Vec<_>, Vec<_>) =
        members.iter().partition(|member| member.extension == "rule");
    let rules = RuleFinder { carried: Arc::new(archive.rules(&rule_files)?), ..rules.clone() };

    let mut boards = FoundBoards::default();
    let mut passed_over = Vec::new();
    for member in others {
        let path = format!("{name}/{}", member.path);
        match read_member(&path, &mut archive.unpack(member)?, &rules) {
            Ok(file) if boards.suits(&file) => boards.add(member, file)?,
            Err(error) if member.is_named_as_a_pattern() => return Err(error),
            _ => passed_over.push(member),
        }
    }
    let no_pattern = || Error::Invalid(msg!("zip-no-pattern", name = &archive.name));
    let mut file = boards.into_file().ok_or_else(no_pattern)?;
    file.remarks.extend(remark_on(&passed_over));
    Ok(file)
}

/// Returns a remark that names the first few members that were passed over, if there are any.
fn remark_on(passed_over: &[&Member]) -> Option<Message> {
    let names =
        Value::joined(passed_over.iter().take(MOST_NAMED).map(|member| member.shown()), ", ");
    match passed_over.len() {
        0 => None,
        1..=MOST_NAMED => Some(msg!("zip-passed-over", names)),
        count => Some(msg!("zip-passed-over-many", names, more = count - MOST_NAMED)),
    }
}

struct PatternZip {
    /// What messages call the zip.
    name: String,
    zip: ZipArchive<Cursor<Vec<u8>>>,
}

fn too_large(name: &str) -> Error {
    Error::Limit(msg!(
        "zip-too-large",
        name,
        mebibytes = MAX_ZIP_MEBIBYTES,
        files = MAX_MEMBERS,
        size = binary_size(MAX_FILE_BYTES)
    ))
}

fn damaged(name: &str, problem: impl ToString) -> Error {
    Error::Invalid(msg!("zip-damaged", name, problem = problem.to_string()))
}

impl PatternZip {
    /// Reads the whole zip into memory, and refuses one with too many bytes or members.
    fn open(name: &str, input: impl Read) -> Result<Self> {
        let bytes = read_at_most(name, input, (MAX_ZIP_MEBIBYTES << 20) + 1)?;
        let name = excerpt(name, SHOWN_NAME_LENGTH);
        if bytes.len() as u64 > MAX_ZIP_MEBIBYTES << 20 {
            return Err(too_large(&name));
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|problem| damaged(&name, problem))?;
        if zip.len() > MAX_MEMBERS
            || zip.decompressed_size().is_some_and(|size| size > MAX_FILE_BYTES.into())
        {
            return Err(too_large(&name));
        }
        Ok(Self { name, zip })
    }

    fn unpack(&mut self, member: &Member) -> Result<impl Read> {
        self.zip.by_index(member.index).map_err(|problem| damaged(&self.name, problem))
    }

    /// Refuses a zip whose members come to more than a file may. The sizes that a zip declares say
    /// nothing of members that are gzipped themselves.
    fn check_unpacked_size(&mut self, members: &[Member]) -> Result<()> {
        let mut room = MAX_FILE_BYTES;
        for member in members {
            let length = unzipped_length(self.unpack(member)?, room);
            room = room.checked_sub(length).ok_or_else(|| too_large(&self.name))?;
        }
        Ok(())
    }

    /// Reads the text of each of `members` as a rule file, without compiling it.
    fn rules(&mut self, members: &[&Member]) -> Result<CarriedRules> {
        let mut rules = CarriedRules::default();
        let mut bytes = 0;
        for member in members {
            let source = format!("{}/{}", self.name, member.path);
            let text = RuleText::read(&member.stem, &source, self.unpack(member)?)?;
            bytes += text.text.len();
            if bytes > MAX_RULE_MEBIBYTES << 20 {
                return Err(too_large(&self.name));
            }
            rules.add(text);
        }
        Ok(rules)
    }
}

/// The boards that have been found so far.
#[derive(Default)]
struct FoundBoards {
    /// The first member that opened, with the cases of all.
    file: Option<WorldFile>,
    /// The member that each case came from.
    names: Vec<String>,
    remarks: Vec<Message>,
    /// The memory that the worlds take.
    bytes: usize,
}

impl FoundBoards {
    /// Whether the file has boards, of the same model as those found so far.
    fn suits(&self, file: &WorldFile) -> bool {
        let kind = file.cases[0].world.kind();
        !file.is_only_a_rule()
            && self.file.as_ref().is_none_or(|all| all.cases[0].world.kind() == kind)
    }

    /// Adds a member's cases, and its remarks while there is room. Fails if the cases pass a limit,
    /// such as that on the worlds' memory.
    fn add(&mut self, member: &Member, mut file: WorldFile) -> Result<()> {
        let cases: Vec<Case> = std::mem::take(&mut file.cases);
        for remark in file.remarks.drain(..).take(MOST_NAMED - self.remarks.len()) {
            self.remarks.push(msg!("zip-member-remark", name = member.shown(), remark));
        }
        file.is_foreign = true;
        file.usage = Default::default();
        let all = self.file.get_or_insert(file);
        for case in cases {
            self.bytes += case.world.bytes();
            if self.bytes > MAX_WORLD_MEBIBYTES << 20 {
                let mebibytes = MAX_WORLD_MEBIBYTES;
                return Err(Error::Limit(msg!("project-starts-limit", mebibytes)));
            }
            all.push(case)?;
            self.names.push(member.shown());
        }
        Ok(())
    }

    /// Returns all the boards as one file, or `None` if none was found. If they came from several
    /// members, the file's comments say which member each case came from.
    fn into_file(self) -> Option<WorldFile> {
        let file = WorldFile {
            remarks: self.remarks,
            spelling: CellSpelling::Usual,
            is_unsized: false,
            ..self.file?
        };
        if self.names.iter().all(|name| *name == self.names[0]) {
            return Some(file);
        }
        // The file is made anew, so that one member's notes and settings do not pass for all's.
        let fits_a_grid = |case: &Case| Format::Grid.losses_of(&case.world).is_empty();
        let format = match file.cases[0].world.kind() {
            ModelKind::Ecosystem => Format::Ecosystem,
            ModelKind::Life if file.cases.iter().all(fits_a_grid) => Format::Grid,
            ModelKind::Life => Format::Rle,
        };
        let mut all = WorldFile::new(format, file.cases);
        all.is_foreign = true;
        all.remarks = file.remarks;
        all.style.about.comments =
            self.names.iter().zip(1..).map(|(name, case)| format!("{case}: {name}")).collect();
        Some(all)
    }
}

/// A file in a zip.
struct Member {
    index: usize,
    path: String,
    stem: String,
    /// The extension, in lower case.
    extension: String,
}

impl Member {
    fn is_named_as_a_pattern(&self) -> bool {
        let extension = match self.stem.rsplit_once('.') {
            Some((_, inner)) if self.extension == "gz" => inner,
            _ => &self.extension,
        };
        PATTERN_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    }

    fn shown(&self) -> String {
        excerpt(&self.path, 200)
    }
}

/// Lists the members in order of name, without folders and what file managers hide in zips.
fn members_of(zip: &ZipArchive<Cursor<Vec<u8>>>) -> Vec<Member> {
    let mut members = Vec::new();
    for index in 0..zip.len() {
        let Some(Ok(name)) = zip.name_for_index(index) else { continue };
        let path = name.replace('\\', "/");
        let stem = Path::new(&path).file_stem().unwrap_or_default().display().to_string();
        let extension = Path::new(&path).extension().unwrap_or_default().display().to_string();
        if !path.ends_with('/') && !path.starts_with("__MACOSX/") && !stem.starts_with('.') {
            members.push(Member { index, path, stem, extension: extension.to_lowercase() });
        }
    }
    members.sort_by(|one, other| one.path.cmp(&other.path));
    members
}
