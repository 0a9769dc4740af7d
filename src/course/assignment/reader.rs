//! Reads an exercise's file. Whatever is wrong in it is refused with its line.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::{Assignment, MAX_PARTS, VERSION};
use crate::course::scheme::{MarkScheme, parse_mark};
use crate::error::{Error, Result};
use crate::formats::{Format, decode_text};
use crate::judge::{
    DEFAULT_COUNT, DEFAULT_SEED, Exercise, ExerciseSpec, Limits, MAX_INPUTS, OutputPlace,
    PRACTICAL_SAMPLE, Part, SampleSource, Sides, Skill, Template, Way, parse_file_name, read_file,
    shown_path,
};
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::support::text::excerpt;
use crate::support::typed_numbers::parse_whole;
use crate::timeline::BoardSelection;
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, ModelRule};

/// This leaves room for the largest sample in every part.
const MAX_BYTES: u64 = 16 << 20;
/// How many characters of a line, or of the parser's complaint, a refusal quotes.
const MAX_QUOTED_CHARS: usize = 300;

/// A value that is read as the command line reads it, so that quotes around it make no difference.
type Typed = Spanned<toml::Value>;

/// What is read first, since a newer file may have keys that this release does not know.
#[derive(Deserialize)]
struct VersionRecord {
    vivarium_exercise: Option<Typed>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AssignmentRecord {
    vivarium_exercise: Typed,
    #[serde(default)]
    title: String,
    seed: Option<Typed>,
    time_limit: Option<Typed>,
    memory_limit: Option<Typed>,
    top_mark: Option<Typed>,
    #[serde(default)]
    weights: BTreeMap<Skill, Typed>,
    #[serde(default)]
    part: Vec<Spanned<PartRecord>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct PartRecord {
    name: String,
    sample: Option<String>,
    from: Option<Typed>,
    alive: Option<String>,
    sides: Option<Typed>,
    square: bool,
    turns: Option<Typed>,
    boards: BoardSelection,
    bare: bool,
    rule: Option<Typed>,
    edges: Option<EdgesRecord>,
    count: Option<Typed>,
    input: Option<Typed>,
    args: Option<Typed>,
    input_file: Option<Typed>,
    output_file: Option<Typed>,
    endless: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum EdgesRecord {
    Dead,
    Wrap,
}

struct Reader<'a> {
    name: &'a str,
    text: &'a str,
}

impl Reader<'_> {
    /// Makes the error for a `problem` on the line at which `span` begins.
    fn error(&self, span: Range<usize>, problem: Message) -> Error {
        let before = &self.text.as_bytes()[..span.start.min(self.text.len())];
        let index = memchr::memchr_iter(b'\n', before).count();
        let text = excerpt(self.text.lines().nth(index).unwrap_or(""), MAX_QUOTED_CHARS);
        Error::Syntax { file: self.name.into(), line: index as u64 + 1, problem, text }
    }

    fn record<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.text).map_err(|error| {
            let reason = excerpt(error.message(), MAX_QUOTED_CHARS);
            self.error(error.span().unwrap_or(0..0), msg!("assignment-damaged", reason))
        })
    }

    fn value<T>(&self, typed: &Typed, parse: impl Fn(&str) -> Result<T>) -> Result<T> {
        let text = match typed.get_ref() {
            toml::Value::String(text) => text.clone(),
            toml::Value::Integer(number) => number.to_string(),
            toml::Value::Float(number) => number.to_string(),
            other => {
                let problem = msg!("assignment-damaged", reason = other.type_str());
                return Err(self.error(typed.span(), problem));
            }
        };
        parse(&text).map_err(|error| self.error(typed.span(), error.message()))
    }

    fn optional<T>(
        &self,
        typed: &Option<Typed>,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        typed.as_ref().map(|typed| self.value(typed, parse)).transpose()
    }

    fn whole(&self, typed: &Option<Typed>, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        self.optional(typed, |typed| parse_whole(typed, range.clone()))
    }

    fn check_version(&self) -> Result<()> {
        let VersionRecord { vivarium_exercise: Some(version) } = self.record()? else {
            return Err(Error::Invalid(msg!("assignment-not-ours", name = self.name)));
        };
        self.value(&version, |typed| match parse_whole(typed, 1..=u64::MAX)? {
            ..=VERSION => Ok(()),
            found => Err(Error::Invalid(msg!("assignment-newer", found, known = VERSION))),
        })
    }

    fn assignment(&self) -> Result<Assignment> {
        self.check_version()?;
        let record: AssignmentRecord = self.record()?;
        let at_the_top = |problem| self.error(record.vivarium_exercise.span(), problem);
        if !(1..=MAX_PARTS).contains(&record.part.len()) {
            return Err(at_the_top(msg!("assignment-parts", limit = MAX_PARTS)));
        }
        let seed = self.whole(&record.seed, 0..=u64::MAX)?.unwrap_or(DEFAULT_SEED);
        let mut parts = Vec::new();
        let mut exercises = Vec::new();
        for part in &record.part {
            let spec = self.spec(part.get_ref(), seed)?;
            let exercise = Exercise::new(&spec, &Progress::default());
            exercises.push(exercise.map_err(|error| self.error(part.span(), error.message()))?);
            parts.push(Part { name: part.get_ref().name.clone(), spec });
        }
        let usual = Limits::default();
        let limits = Limits {
            time: self.optional(&record.time_limit, Limits::parse_time)?.unwrap_or(usual.time),
            mebibytes: self
                .whole(&record.memory_limit, Limits::MEBIBYTES)?
                .unwrap_or(usual.mebibytes),
        };
        let scheme = self.scheme(&record)?;
        let assignment = Assignment { title: record.title.clone(), parts, limits, scheme };
        assignment.check_together(&exercises).map_err(|error| at_the_top(error.message()))?;
        Ok(assignment)
    }

    fn scheme(&self, record: &AssignmentRecord) -> Result<MarkScheme> {
        let mut scheme = MarkScheme::default();
        if let Some(top_mark) = &record.top_mark {
            scheme.top_mark =
                self.value(top_mark, |typed| parse_mark(typed, MarkScheme::TOP_MARKS))?;
        }
        for (&skill, weight) in &record.weights {
            let weight = self.value(weight, |typed| parse_mark(typed, MarkScheme::WEIGHTS))?;
            scheme.weights.insert(skill, weight);
        }
        Ok(scheme)
    }

    fn spec(&self, part: &PartRecord, seed: u64) -> Result<ExerciseSpec> {
        let from = self.optional(&part.from, Format::named)?;
        let (like, from) = match (&part.sample, from, &part.alive) {
            (None, ..) => (SampleSource::Ecosystem, from),
            (Some(text), Some(Format::Framed), None) if text == PRACTICAL_SAMPLE => {
                (SampleSource::Practical, None)
            }
            (Some(text), ..) => (SampleSource::Text(text.clone()), from),
        };
        let output_file = self.optional(&part.output_file, parse_file_name)?;
        let expected = like.likely_model();
        Ok(ExerciseSpec {
            like,
            from,
            alive: part.alive.clone(),
            turns: self.whole(&part.turns, 0..=MAX_TURN)?,
            boards: part.boards,
            bare: part.bare,
            rule: self
                .optional(&part.rule, |typed| ModelRule::read(typed, expected, Rule::read))?,
            edges: part.edges.map(|edges| match edges {
                EdgesRecord::Dead => Edges::Dead,
                EdgesRecord::Wrap => Edges::Wrap,
            }),
            sides: self.optional(&part.sides, Sides::parse)?,
            is_square: part.square,
            way: Way {
                typed: self.optional(&part.input, Template::parse)?,
                arguments: self.optional(&part.args, Template::parse)?,
                input_file: self.optional(&part.input_file, parse_file_name)?,
                output: output_file.map_or(OutputPlace::Standard, OutputPlace::File),
                is_endless: part.endless,
                ..Way::default()
            },
            count: self.whole(&part.count, 0..=MAX_INPUTS)?.unwrap_or(DEFAULT_COUNT),
            seed,
        })
    }
}

impl Assignment {
    /// Reads the exercise's file at `path`.
    pub fn open(path: &Path) -> Result<Self> {
        Self::of_toml(&shown_path(path), &decode_text(&read_file(path, MAX_BYTES)?))
    }

    /// Reads the `text` of an exercise's file, which messages call `name`.
    pub fn of_toml(name: &str, text: &str) -> Result<Self> {
        Reader { name, text: &text.replace("\r\n", "\n") }.assignment()
    }
}
