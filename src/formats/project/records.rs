//! The records as they stand in the file. A key may be added if it can be left out, and if a
//! program that ignores it would not misread the worlds. Anything else needs a new version.

use std::ffi::OsString;
use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::formats::SpelledVariation;

pub const FORMAT: &str = "vivarium";
/// The version of a project that needs nothing newer, so that older releases open it too.
pub const FIRST_VERSION: u64 = 1;
/// Version 2 adds an ecosystem's rule and edges, and strokes that set only a species or a life.
pub const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
pub struct Project {
    pub format: String,
    pub version: u64,
    pub text_format: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub end_mark: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    #[serde(default, skip_serializing_if = "JoinedLines::is_empty")]
    pub comments: JoinedLines,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub species: Vec<Species>,
    pub random: Option<Random>,
    pub view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<SaveTarget>,
    pub cases: Vec<Case>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rule_files: Vec<RuleFile>,
}

#[derive(Serialize, Deserialize)]
pub struct RuleFile {
    pub name: String,
    pub lines: JoinedLines,
}

#[derive(Serialize, Deserialize)]
pub struct Species {
    pub name: String,
    pub colour: String,
    pub weight: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Random {
    pub probability: f64,
    #[serde(serialize_with = "on_one_line")]
    pub lives: [u32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct View {
    /// The number of the case on show, from 1.
    pub case: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub camera: Option<Camera>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compare: Option<SpelledVariation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<f64>,
}

#[derive(Serialize, Deserialize)]
pub struct Camera {
    #[serde(serialize_with = "on_one_line")]
    pub centre: [i64; 2],
    #[serde(serialize_with = "on_one_line")]
    pub fraction: [f64; 2],
    pub zoom: f64,
}

#[derive(Serialize, Deserialize)]
pub struct SaveTarget {
    pub path: String,
    /// The path, if `path` would not survive as text.
    #[cfg_attr(target_family = "wasm", serde(skip))]
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "on_one_line")]
    pub exact_path: Option<OsString>,
    pub is_project: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
}

#[derive(Serialize, Deserialize)]
pub struct Stamp {
    pub length: u64,
    pub crc: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Case {
    #[serde(default)]
    pub turn: u64,
    #[serde(default)]
    pub shown: u64,
    #[serde(default)]
    pub furthest: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The dead cell's character, then the live cell's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbols: Option<String>,
    pub start: Box<Board>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<Edit>,
}

impl Case {
    /// The earliest version that has everything in this case.
    pub fn version(&self) -> u64 {
        let boards = self.edits.iter().filter_map(|edit| edit.board.as_ref()).chain([&self.start]);
        let mut ecosystems = boards.filter(|board| board.format == BoardFormat::Ecosystem);
        let is_newer = ecosystems.any(|board| board.rule.is_some() || board.edges.is_some())
            || self.edits.iter().any(|edit| edit.species.is_some() != edit.life.is_some());
        if is_newer { VERSION } else { FIRST_VERSION }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Board {
    pub format: BoardFormat,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edges: Option<String>,
    #[serde(
        default,
        skip_serializing_if = "JoinedLines::is_empty",
        serialize_with = "on_one_line"
    )]
    pub species: JoinedLines,
    /// The number of one of the project's rule files, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_file: Option<usize>,
    pub lines: JoinedLines,
}

/// The text format of a board's lines.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardFormat {
    Ecosystem,
    Grid,
    Rle,
    Mc,
}

/// Left, top, width and height.
pub type Area = (i64, i64, u64, u64);

/// One edit, whose kind tells which keys it needs. Serde would buffer a tagged enum, and lose the
/// place of a fault.
#[derive(Default, Serialize, Deserialize)]
pub struct Edit {
    pub turn: u64,
    pub kind: EditKind,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "on_one_line")]
    pub areas: Option<Vec<Area>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub alive: Option<bool>,
    /// A state above 1, in place of `alive`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub life: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Box<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule_file: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "on_one_line")]
    pub area: Option<Box<Area>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Box<Board>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EditKind {
    #[default]
    Paint,
    Patch,
    Rule,
    Board,
}

fn on_one_line<S: Serializer>(value: &impl Serialize, out: S) -> Result<S::Ok, S::Error> {
    serde_json::value::to_raw_value(value).map_err(ser::Error::custom)?.serialize(out)
}

/// An array of strings in the file, kept as one string with a line feed after each, so that short
/// lines cost no more than their text.
#[derive(Default)]
pub struct JoinedLines(pub String);

impl JoinedLines {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a String>) -> Self {
        Self(lines.into_iter().flat_map(|line| [line, "\n"]).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for JoinedLines {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.lines())
    }
}

impl<'de> Deserialize<'de> for JoinedLines {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for JoinedLines {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut lines: A) -> Result<Self, A::Error> {
        while let Some(line) = lines.next_element::<String>()? {
            self.0.try_reserve(line.len() + 1).map_err(de::Error::custom)?;
            self.0.push_str(&line);
            self.0.push('\n');
        }
        Ok(self)
    }
}
