//! A zip of patterns, each of which becomes a case. Its rule files serve them, and its scripts are
//! never run.

use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use zip::ZipArchive;

use super::decode::{MAX_FILE_BYTES, unzipped_length};
use super::rule_finder::{CarriedRules, RuleFinder, RuleText};
use super::{Case, Format, Spelling, WorldFile};
use crate::error::{Error, Result};
use crate::support::text::excerpt;
use crate::words::{Message, Value, msg};

pub const MAGIC: &[u8] = b"PK\x03\x04";
const MAX_ZIP_MEBIBYTES: u64 = 256;
const MAX_MEMBERS: usize = 20_000;
const MAX_RULE_MEBIBYTES: usize = 64;
const MAX_WORLD_MEBIBYTES: usize = 512;
/// A fault in such a file is reported. Any other file that does not open is taken to be no board.
const PATTERN_EXTENSIONS: [&str; 6] = ["rle", "mc", "mcl", "cells", "lif", "life"];
/// How many members a remark names.
const MOST_NAMED: usize = 12;

/// `read_member` reads a file that is no zip.
pub fn read(
    name: &str,
    input: impl Read,
    rules: &RuleFinder,
    read_member: impl Fn(&str, &mut dyn Read, &RuleFinder) -> Result<WorldFile>,
) -> Result<WorldFile> {
    let mut archive = Archive::open(name, input)?;
    let members = members_of(&archive.zip);
    archive.check_unpacked_size(&members)?;
    let (rule_files, others): (Vec<_>, Vec<_>) =
        members.iter().partition(|member| member.extension == "rule");
    let rules = RuleFinder { carried: Arc::new(archive.rules(&rule_files)?), ..rules.clone() };

    let mut boards = Boards::default();
    let mut passed_over = Vec::new();
    for member in others {
        let path = format!("{name}/{}", member.path);
        match read_member(&path, &mut archive.unpack(member)?, &rules) {
            Ok(file) if boards.suits(&file) => boards.add(member, file)?,
            Err(error) if member.is_named_as_a_pattern() => return Err(error),
            _ => passed_over.push(member),
        }
    }
    let mut file = boards
        .into_file()
        .ok_or_else(|| Error::Invalid(msg!("zip-no-pattern", name = &archive.name)))?;
    file.remarks.extend(remark_on(&passed_over));
    Ok(file)
}

fn remark_on(passed_over: &[&Member]) -> Option<Message> {
    let names =
        Value::joined(passed_over.iter().take(MOST_NAMED).map(|member| member.shown()), ", ");
    match passed_over.len() {
        0 => None,
        1..=MOST_NAMED => Some(msg!("zip-passed-over", names)),
        count => Some(msg!("zip-passed-over-many", names, more = count - MOST_NAMED)),
    }
}

struct Archive {
    /// For messages.
    name: String,
    zip: ZipArchive<Cursor<Vec<u8>>>,
}

fn too_large(name: &str) -> Error {
    Error::Limit(msg!("zip-too-large", name, mebibytes = MAX_ZIP_MEBIBYTES, files = MAX_MEMBERS))
}

fn damaged(name: &str, problem: impl ToString) -> Error {
    Error::Invalid(msg!("zip-damaged", name, problem = problem.to_string()))
}

impl Archive {
    fn open(name: &str, input: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        let mut input = input.take((MAX_ZIP_MEBIBYTES << 20) + 1);
        input.read_to_end(&mut bytes).map_err(|error| Error::reading(name, error))?;
        let name = excerpt(name, 300);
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

    /// The sizes that a zip declares say nothing of members that are gzipped themselves.
    fn check_unpacked_size(&mut self, members: &[Member]) -> Result<()> {
        let mut room = MAX_FILE_BYTES;
        for member in members {
            let length = unzipped_length(self.unpack(member)?, room);
            room = room.checked_sub(length).ok_or_else(|| too_large(&self.name))?;
        }
        Ok(())
    }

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
struct Boards {
    /// The first member that opened, with the cases of all.
    file: Option<WorldFile>,
    /// The member that each case came from.
    names: Vec<String>,
    remarks: Vec<Message>,
    bytes: usize,
}

impl Boards {
    /// A document holds one model.
    fn suits(&self, file: &WorldFile) -> bool {
        let is_same_model =
            |all: &WorldFile| all.cases[0].world.is_same_model(&file.cases[0].world);
        !file.is_only_a_rule() && self.file.as_ref().is_none_or(is_same_model)
    }

    fn add(&mut self, member: &Member, mut file: WorldFile) -> Result<()> {
        let cases: Vec<Case> = std::mem::take(&mut file.cases);
        for remark in
            std::mem::take(&mut file.remarks).into_iter().take(MOST_NAMED - self.remarks.len())
        {
            self.remarks.push(msg!("zip-member-remark", name = member.shown(), remark));
        }
        let all = self.file.get_or_insert(WorldFile {
            is_foreign: true,
            usage: Default::default(),
            ..file
        });
        for case in cases {
            self.bytes += case.world.bytes();
            if self.bytes > MAX_WORLD_MEBIBYTES << 20 {
                return Err(Error::Limit(msg!(
                    "project-starts-limit",
                    mebibytes = MAX_WORLD_MEBIBYTES
                )));
            }
            all.push(case)?;
            self.names.push(member.shown());
        }
        Ok(())
    }

    fn into_file(self) -> Option<WorldFile> {
        let file = WorldFile { remarks: self.remarks, spelling: Spelling::Usual, ..self.file? };
        if self.names.iter().all(|name| *name == self.names[0]) {
            return Some(file);
        }
        // One member's notes and settings would be taken for those of all.
        let is_ecosystem = file.cases[0].world.species().is_some();
        let fits_a_grid = |case: &Case| Format::Grid.losses_of(&case.world).is_empty();
        let format = if is_ecosystem {
            Format::Ecosystem
        } else if file.cases.iter().all(fits_a_grid) {
            Format::Grid
        } else {
            Format::Rle
        };
        let mut all = WorldFile {
            is_foreign: true,
            remarks: file.remarks,
            ..WorldFile::new(format, file.cases)
        };
        all.style.about.comments =
            self.names.iter().zip(1..).map(|(name, case)| format!("{case}: {name}")).collect();
        Some(all)
    }
}

struct Member {
    index: usize,
    path: String,
    stem: String,
    /// In lower case.
    extension: String,
}

impl Member {
    fn is_named_as_a_pattern(&self) -> bool {
        let inner = self.stem.rsplit_once('.').filter(|_| self.extension == "gz");
        let extension = inner.map_or(self.extension.as_str(), |(_, extension)| extension);
        PATTERN_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    }

    fn shown(&self) -> String {
        excerpt(&self.path, 200)
    }
}

/// In order of name, without folders and what file managers hide in zips.
fn members_of(zip: &ZipArchive<Cursor<Vec<u8>>>) -> Vec<Member> {
    let member = |index: usize| {
        let path = zip.name_for_index(index)?.ok()?.replace('\\', "/");
        let part = |part: Option<&std::ffi::OsStr>| {
            part.unwrap_or_default().to_string_lossy().into_owned()
        };
        let (stem, extension) =
            (part(Path::new(&path).file_stem()), part(Path::new(&path).extension()).to_lowercase());
        let is_hidden =
            path.ends_with('/') || path.starts_with("__MACOSX/") || stem.starts_with('.');
        (!is_hidden).then_some(Member { index, path, stem, extension })
    };
    let mut members: Vec<_> = (0..zip.len()).filter_map(member).collect();
    members.sort_by(|one, other| one.path.cmp(&other.path));
    members
}
