//! The exercise that programs are tested on, as its form holds it and the settings keep it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::course::{Assignment, MAX_PARTS, MarkScheme, TypedWay, parse_mark, read_unless_blank};
use crate::ecosystem::EcosystemRule;
use crate::error::{Error, Result};
use crate::formats::Format;
use crate::judge::{ExerciseSpec, Limits, PRACTICAL_MENU, Part, SampleSource, Sides, Skill};
use crate::life::{Edges, Rule};
use crate::support::text::excerpt;
use crate::timeline::BoardSelection;
use crate::words::{Message, msg};
use crate::workspace::file_name;
use crate::world::{Model, ModelKind, ModelRule, World};

const MAX_TITLE_CHARS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExerciseKind {
    Ecosystem,
    Practical,
    Sample,
}

/// Who an exercise is set for. A student tests only the practical's loaded world unless they ask for
/// more, since their program may not be finished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    OneProgram,
    AClass,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PartSettings {
    pub name: String,
    pub kind: ExerciseKind,
    pub sample: Option<PathBuf>,
    /// The sample of an exercise's file. It counts while no other is chosen.
    pub sample_text: Option<String>,
    /// The name of the sample's format, and its live symbols. Each is detected if it is empty.
    pub sample_format: String,
    pub alive: String,
    pub boards: BoardSelection,
    pub turns: Option<u64>,
    pub is_bare: bool,
    #[serde(flatten)]
    pub way: TypedWay,
    /// The sides of the boards, as they were typed.
    pub sides: String,
    pub is_square: bool,
    /// The rule as it was typed. Empty means the sample's rule.
    pub rule: String,
    /// Whether opposite edges are joined. `None` means the sample's edges.
    pub wraps: Option<bool>,
    /// The number of tests.
    pub count: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExerciseSettings {
    /// Whether the user has confirmed an exercise. Until then, the tab on show proposes one.
    pub is_chosen: bool,
    pub title: String,
    #[serde(flatten)]
    pub first_part: PartSettings,
    pub later_parts: Vec<PartSettings>,
    pub seed: u64,
    /// The limit of time for each test.
    pub seconds: f64,
    /// The limit of memory for each test.
    pub mebibytes: u64,
    pub top_mark: f64,
    pub weights: BTreeMap<Skill, f64>,
}

impl Default for PartSettings {
    fn default() -> Self {
        Self::of(&Part::default())
    }
}

impl Default for ExerciseSettings {
    fn default() -> Self {
        Self::of(&Assignment::default())
    }
}

impl PartSettings {
    fn of(Part { name, spec }: &Part) -> Self {
        let (kind, sample, sample_text) = match spec.like.clone() {
            SampleSource::Ecosystem => (ExerciseKind::Ecosystem, None, None),
            SampleSource::Practical => (ExerciseKind::Practical, None, None),
            SampleSource::File(path) => (ExerciseKind::Sample, Some(path), None),
            SampleSource::Text(text) => (ExerciseKind::Sample, None, Some(text)),
        };
        Self {
            name: name.clone(),
            kind,
            sample,
            sample_text,
            sample_format: spec.from.map_or("", Format::name).into(),
            alive: spec.alive.clone().unwrap_or_default(),
            boards: spec.boards,
            turns: spec.turns,
            is_bare: spec.bare,
            way: TypedWay::of(&spec.way),
            sides: spec.sides.map(|sides| sides.to_string()).unwrap_or_default(),
            is_square: spec.is_square,
            rule: spec.rule.map(|rule| rule.to_string()).unwrap_or_default(),
            wraps: spec.edges.map(|edges| edges == Edges::Wrap),
            count: spec.count,
        }
    }

    /// Changes the kind, and drops the settings that only suited the previous one.
    fn set_kind(&mut self, kind: ExerciseKind) {
        // Each model has rules of its own.
        if (kind == ExerciseKind::Ecosystem) != (self.kind == ExerciseKind::Ecosystem) {
            self.rule.clear();
            self.wraps = None;
        }
        self.kind = kind;
        let menu = &mut self.way.menu;
        match kind {
            ExerciseKind::Practical if menu.is_empty() => *menu = PRACTICAL_MENU.into(),
            ExerciseKind::Ecosystem | ExerciseKind::Sample if menu == PRACTICAL_MENU => {
                menu.clear()
            }
            _ => {}
        }
        if kind == ExerciseKind::Ecosystem {
            self.way.is_endless = false;
        }
    }

    /// Whether the rule or the edges have been chosen.
    pub fn has_own_rule(&self) -> bool {
        !self.rule.is_empty() || self.wraps.is_some()
    }

    /// Reads a rule that was typed for this part.
    pub fn read_rule(&self, typed: &str) -> Result<ModelRule> {
        let expected = match self.kind {
            ExerciseKind::Ecosystem => ModelKind::Ecosystem,
            ExerciseKind::Practical | ExerciseKind::Sample => ModelKind::Life,
        };
        ModelRule::read(typed, expected, Rule::read)
    }

    pub fn to_part(&self, seed: u64) -> Result<Part> {
        let like = match (self.kind, &self.sample, &self.sample_text) {
            (ExerciseKind::Ecosystem, ..) => SampleSource::Ecosystem,
            (ExerciseKind::Practical, ..) => SampleSource::Practical,
            (ExerciseKind::Sample, Some(path), _) => SampleSource::File(path.clone()),
            (ExerciseKind::Sample, None, Some(text)) => SampleSource::Text(text.clone()),
            (ExerciseKind::Sample, None, None) => {
                return Err(Error::Invalid(msg!("exercise-no-sample")));
            }
        };
        let has_sample = like.is_own();
        let spec = ExerciseSpec {
            like,
            from: read_unless_blank(&self.sample_format, Format::named)?.filter(|_| has_sample),
            alive: (has_sample && !self.alive.is_empty()).then(|| self.alive.clone()),
            turns: self.turns,
            boards: self.boards,
            bare: self.is_bare,
            rule: read_unless_blank(&self.rule, |typed| self.read_rule(typed))?,
            edges: self.wraps.map(|wraps| if wraps { Edges::Wrap } else { Edges::Dead }),
            sides: read_unless_blank(&self.sides, Sides::parse)?,
            is_square: self.is_square,
            way: self.way.to_way()?,
            count: self.count,
            seed,
        };
        spec.check_way()?;
        Ok(Part { name: self.name.clone(), spec })
    }
}

impl ExerciseSettings {
    pub fn of(assignment: &Assignment) -> Self {
        Self {
            is_chosen: false,
            title: assignment.title.clone(),
            first_part: PartSettings::of(&assignment.parts[0]),
            later_parts: assignment.parts[1..].iter().map(PartSettings::of).collect(),
            seed: assignment.seed(),
            seconds: assignment.limits.time.as_secs_f64(),
            mebibytes: assignment.limits.mebibytes,
            top_mark: assignment.scheme.top_mark,
            weights: assignment.scheme.weights.clone(),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &PartSettings> {
        std::iter::once(&self.first_part).chain(&self.later_parts)
    }

    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut PartSettings> {
        std::iter::once(&mut self.first_part).chain(&mut self.later_parts)
    }

    /// Chooses the kind of every part. The practical's other parts come and go with it.
    pub fn set_kind(&mut self, kind: ExerciseKind, audience: Audience) {
        let of_practical = Self::of(&Assignment::practical()).later_parts;
        self.later_parts.retain(|part| !of_practical.contains(part));
        for part in self.parts_mut() {
            part.set_kind(kind);
        }
        if kind == ExerciseKind::Practical
            && audience == Audience::AClass
            && self.later_parts.is_empty()
        {
            self.later_parts = of_practical;
        }
    }

    /// Takes the built-in exercise for `world`, unless the user has set an exercise. An ecosystem
    /// lends it its rule and its edges.
    pub fn propose(&mut self, world: &World, audience: Audience) {
        let proposal = |kind, audience| {
            let mut settings = Self::default();
            settings.set_kind(kind, audience);
            settings
        };
        let practical = |audience| proposal(ExerciseKind::Practical, audience);
        let proposals =
            [Self::default(), practical(Audience::OneProgram), practical(Audience::AClass)];
        let mut plain = self.clone();
        if !self.is_chosen && self.first_part.kind == ExerciseKind::Ecosystem {
            plain.first_part.rule.clear();
            plain.first_part.wraps = None;
        }
        if !proposals.contains(&plain) {
            return;
        }
        match world.model() {
            Model::Ecosystem(cells) => {
                *self = Self::default();
                if cells.rule() != EcosystemRule::JUDGE {
                    self.first_part.rule = cells.rule().to_string();
                }
                self.first_part.wraps = cells.wraps().then_some(true);
            }
            Model::Life(_) => *self = practical(audience),
        }
    }

    pub fn name(&self) -> Message {
        match (self.first_part.kind, &self.first_part.sample) {
            _ if !self.title.is_empty() => Message::verbatim(excerpt(&self.title, MAX_TITLE_CHARS)),
            (ExerciseKind::Sample, Some(sample)) => msg!("exercise-like", name = file_name(sample)),
            (ExerciseKind::Ecosystem, _) if self.first_part.has_own_rule() => {
                let PartSettings { rule, wraps, .. } = &self.first_part;
                let rule = EcosystemRule::read(rule).unwrap_or_default().message();
                let edges = if *wraps == Some(true) { Edges::Wrap } else { Edges::Dead };
                msg!("exercise-variant", rule, edges = edges.message())
            }
            (kind, _) => kind.label(),
        }
    }

    /// Checks the settings, as far as that needs no file, and gives the exercise.
    pub fn to_assignment(&self) -> Result<Assignment> {
        let parts = self.parts().take(MAX_PARTS).map(|part| part.to_part(self.seed));
        let mut assignment = Assignment::of_parts(parts.collect::<Result<_>>()?);
        assignment.title.clone_from(&self.title);
        assignment.limits = Limits {
            time: Limits::parse_time(&self.seconds.to_string())?,
            mebibytes: self.mebibytes.clamp(*Limits::MEBIBYTES.start(), *Limits::MEBIBYTES.end()),
        };
        let scheme = &mut assignment.scheme;
        scheme.top_mark = parse_mark(&self.top_mark.to_string(), MarkScheme::TOP_MARKS)?;
        for (&skill, weight) in &self.weights {
            scheme.weights.insert(skill, parse_mark(&weight.to_string(), MarkScheme::WEIGHTS)?);
        }
        Ok(assignment)
    }
}

impl ExerciseKind {
    pub fn label(self) -> Message {
        match self {
            Self::Ecosystem => msg!("exercise-ecosystem"),
            Self::Practical => msg!("exercise-practical"),
            Self::Sample => msg!("exercise-sample"),
        }
    }
}
