//! A zip of patterns, each of which becomes a case. Its rule files serve them, and its scripts are never run.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;

use zip::ZipArchive;

use super::decode::{Lines, MAX_FILE_BYTES};
use super::detect::declares_format;
use super::rule_finder::{RuleFinder, RuleText};
use super::{Format, WorldFile};
use crate::error::{Error, Result};
use crate::life::RuleFile;
use crate::text::excerpt;
use crate::words::msg;

pub const MAGIC: &[u8] = b"PK\x03\x04";
const MAX_ZIP_MEBIBYTES: u64 = 256;
const MAX_MEMBERS: usize = 20_000;
const MAX_RULE_MEBIBYTES: usize = 64;
const MAX_WORLD_MEBIBYTES: usize = 512;
const PATTERN_EXTENSIONS: [&str; 7] = ["rle", "mc", "mcl", "cells", "lif", "life", "gz"];
/// How far into a file with no such extension a format's own first line is looked for.
const GLANCE: usize = 1 << 14;

/// `read_member` reads a file that is no zip.
pub fn read(
    name: &str,
    input: impl Read,
    rules: &RuleFinder,
    read_member: impl Fn(&str, &mut dyn Read, &RuleFinder) -> Result<WorldFile>,
) -> Result<WorldFile> {
    let shown = excerpt(name, 300);
    let too_large =
        || Error::Limit(msg!("zip-too-large", name = &shown, mebibytes = MAX_ZIP_MEBIBYTES, files = MAX_MEMBERS));
    let damaged = |problem: zip::result::ZipError| {
        Error::Invalid(msg!("zip-damaged", name = &shown, problem = problem.to_string()))
    };
    let mut bytes = Vec::new();
    input.take((MAX_ZIP_MEBIBYTES << 20) + 1).read_to_end(&mut bytes).map_err(|error| Error::reading(name, error))?;
    if bytes.len() as u64 > MAX_ZIP_MEBIBYTES << 20 {
        return Err(too_large());
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > MAX_MEMBERS || zip.decompressed_size().is_some_and(|size| size > MAX_FILE_BYTES.into()) {
        return Err(too_large());
    }
    let members = members_of(&zip);
    let mut rules = rules.clone();
    for member in members.iter().filter(|member| member.extension == "rule") {
        let input = zip.by_index(member.index).map_err(damaged)?;
        let mut lines = Lines::new(&format!("{name}/{}", member.path), input, MAX_FILE_BYTES)?;
        lines.limit_lines_to(RuleFile::MAX_BYTES);
        rules.carried.push(RuleText::read(&member.stem, &mut lines)?);
        if rules.carried.iter().map(|rule| rule.text.len()).sum::<usize>() > MAX_RULE_MEBIBYTES << 20 {
            return Err(too_large());
        }
    }
    let mut all: Option<WorldFile> = None;
    let mut names = Vec::new();
    let mut held = 0;
    for member in members.iter().filter(|member| member.may_be_a_pattern()) {
        let path = format!("{name}/{}", member.path);
        let mut input = BufReader::with_capacity(GLANCE, zip.by_index(member.index).map_err(damaged)?);
        let start = input.fill_buf().map_err(|error| Error::reading(&path, error))?;
        if !member.is_named_as_a_pattern() && !String::from_utf8_lossy(start).lines().any(declares_format) {
            continue;
        }
        let mut file = read_member(&path, &mut input, &rules)?;
        let cases = std::mem::take(&mut file.cases);
        let all = all.get_or_insert(WorldFile { is_foreign: true, usage: Default::default(), ..file });
        for case in cases {
            held += case.world.bytes();
            if held > MAX_WORLD_MEBIBYTES << 20 {
                return Err(Error::Limit(msg!("project-starts-limit", mebibytes = MAX_WORLD_MEBIBYTES)));
            } else if all.cases.first().is_some_and(|first| !first.world.is_same_model(&case.world)) {
                return Err(Error::Invalid(msg!("project-mixed-models")));
            }
            all.push(case)?;
            names.push(excerpt(&member.path, 200));
        }
    }
    let mut all = all.ok_or_else(|| Error::Invalid(msg!("zip-no-pattern", name = &shown)))?;
    if names.len() > 1 {
        // One pattern's notes would be taken for those of all.
        all.style.format = Format::Rle;
        all.style.about = Default::default();
        all.style.about.comments = names.iter().zip(1..).map(|(name, case)| format!("{case}: {name}")).collect();
        (all.drawn_size, all.other_reading) = (None, None);
    }
    Ok(all)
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
        PATTERN_EXTENSIONS.contains(&self.extension.as_str())
    }

    fn may_be_a_pattern(&self) -> bool {
        self.is_named_as_a_pattern() || self.extension.is_empty() && !self.stem.to_lowercase().contains("readme")
    }
}

/// In order of name, without folders and what file managers hide in zips.
fn members_of(zip: &ZipArchive<Cursor<Vec<u8>>>) -> Vec<Member> {
    let member = |index: usize| {
        let path = zip.name_for_index(index)?.ok()?.replace('\\', "/");
        let part = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
        let (stem, extension) = (part(Path::new(&path).file_stem()), part(Path::new(&path).extension()).to_lowercase());
        let is_hidden = path.ends_with('/') || path.starts_with("__MACOSX/") || stem.starts_with('.');
        (!is_hidden).then_some(Member { index, path, stem, extension })
    };
    let mut members: Vec<_> = (0..zip.len()).filter_map(member).collect();
    members.sort_by(|one, other| one.path.cmp(&other.path));
    members
}
