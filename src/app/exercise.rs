//! The exercise that programs are tested on, as the settings keep it from one start to the next.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::judge::{
    DEFAULT_COUNT, DEFAULT_SEED, ExerciseSpec, Limits, MenuTemplate, PRACTICAL_MENU, SampleSource,
};
use crate::life::{Edges, Rule};
use crate::timeline::BoardSelection;
use crate::words::{Message, msg};
use crate::workspace::{JudgeConfig, file_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExerciseKind {
    Ecosystem,
    Practical,
    Sample,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExerciseSettings {
    pub kind: ExerciseKind,
    pub sample: Option<PathBuf>,
    pub boards: BoardSelection,
    pub turns: Option<u64>,
    /// The answers to the program's menu, as they were typed. Empty means that it has no menu.
    pub menu: String,
    /// The rule as it was typed. Empty means the sample's rule.
    pub rule: String,
    /// Whether opposite edges are joined. `None` means the sample's edges.
    pub wraps: Option<bool>,
    /// The number of tests.
    pub count: u64,
    pub seed: u64,
    /// The limit of time for each test.
    pub seconds: f64,
    /// The limit of memory for each test.
    pub mebibytes: u64,
}

impl Default for ExerciseSettings {
    fn default() -> Self {
        Self {
            kind: ExerciseKind::Ecosystem,
            sample: None,
            boards: BoardSelection::All,
            turns: None,
            menu: String::new(),
            rule: String::new(),
            wraps: None,
            count: DEFAULT_COUNT,
            seed: DEFAULT_SEED,
            seconds: Limits::default().time.as_secs_f64(),
            mebibytes: Limits::default().mebibytes,
        }
    }
}

/// Reads what was typed in a field that may be left blank.
pub fn read_unless_blank<T>(typed: &str, read: fn(&str) -> Result<T>) -> Result<Option<T>> {
    if typed.trim().is_empty() { Ok(None) } else { read(typed).map(Some) }
}

impl ExerciseSettings {
    /// Chooses the exercise, and drops the settings that only suited the previous choice.
    pub fn set_kind(&mut self, kind: ExerciseKind) {
        self.kind = kind;
        match kind {
            ExerciseKind::Practical if self.menu.is_empty() => self.menu = PRACTICAL_MENU.into(),
            ExerciseKind::Ecosystem | ExerciseKind::Sample if self.menu == PRACTICAL_MENU => {
                self.menu.clear()
            }
            _ => {}
        }
        if kind == ExerciseKind::Ecosystem {
            self.rule.clear();
            self.wraps = None;
        }
    }

    pub fn name(&self) -> Message {
        match (self.kind, &self.sample) {
            (ExerciseKind::Sample, Some(sample)) => msg!("exercise-like", name = file_name(sample)),
            _ => self.kind.label(),
        }
    }

    /// Checks the settings, and gives them in the form that the judge takes.
    pub fn judge_config(&self) -> Result<JudgeConfig> {
        let like = match self.kind {
            ExerciseKind::Ecosystem => SampleSource::Ecosystem,
            ExerciseKind::Practical => SampleSource::Practical,
            ExerciseKind::Sample => SampleSource::File(
                self.sample.clone().ok_or_else(|| Error::Invalid(msg!("exercise-no-sample")))?,
            ),
        };
        let spec = ExerciseSpec {
            like,
            turns: self.turns,
            boards: self.boards,
            bare: false,
            rule: read_unless_blank(&self.rule, Rule::read)?,
            edges: self.wraps.map(|wraps| if wraps { Edges::Wrap } else { Edges::Dead }),
            template: read_unless_blank(&self.menu, MenuTemplate::parse)?,
            count: self.count,
            seed: self.seed,
        };
        let mebibytes = self.mebibytes.clamp(*Limits::MEBIBYTES.start(), *Limits::MEBIBYTES.end());
        let time = Limits::parse_time(&self.seconds.to_string())?;
        Ok(JudgeConfig { exercise: spec, limits: Limits { time, mebibytes } })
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
