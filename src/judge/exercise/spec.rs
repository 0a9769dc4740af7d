//! An exercise as the user describes it.

use std::path::PathBuf;

use super::shapes::Sides;
use super::way::Way;
use crate::formats::Format;
use crate::life::Edges;
use crate::support::text::excerpt;
use crate::timeline::BoardSelection;
use crate::words::{Message, msg};
use crate::world::{ModelKind, ModelRule};

/// How many inputs are generated, unless the user chooses.
pub const DEFAULT_COUNT: u64 = 100;
/// The most inputs that can be generated for one exercise.
pub const MAX_INPUTS: u64 = 10_000;
pub const DEFAULT_SEED: u64 = 1;
const MAX_TITLE_CHARS: usize = 80;

/// The sample from which an exercise takes its model and its format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SampleSource {
    /// No sample: the judge's ecosystem exercise, or Life if a template names live cells.
    #[default]
    Ecosystem,
    /// The built-in sample of the Life practical, which has square worlds inside a dead ring.
    Practical,
    File(PathBuf),
    /// A sample that an exercise's file holds.
    Text(String),
}

impl SampleSource {
    /// The model to expect before the sample is read, which decides how a wrong rule is refused.
    pub(crate) fn likely_model(&self) -> ModelKind {
        if *self == Self::Ecosystem { ModelKind::Ecosystem } else { ModelKind::Life }
    }

    /// Whether the user has given the sample.
    pub fn is_own(&self) -> bool {
        matches!(self, Self::File(_) | Self::Text(_))
    }
}

/// One of the things that an exercise asks of a program, with tests of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// The teacher's name for it, which may be empty.
    pub name: String,
    pub spec: ExerciseSpec,
}

impl Part {
    /// Returns its name, or else says what it asks for.
    pub fn title(&self) -> Message {
        match self.spec.boards {
            _ if !self.name.is_empty() => Message::verbatim(excerpt(&self.name, MAX_TITLE_CHARS)),
            _ if self.spec.way.asks_for_a_random_world() => msg!("part-random"),
            BoardSelection::All => msg!("part-every-turn"),
            BoardSelection::Final => msg!("part-result"),
            BoardSelection::Cycle => msg!("part-cycle"),
        }
    }
}

/// The fields follow the flags of `vivarium test`.
#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseSpec {
    pub like: SampleSource,
    /// The format in which the sample is read, in place of the detected format.
    pub from: Option<Format>,
    /// The symbols of the sample's live cells.
    pub alive: Option<String>,
    /// The length of every run. With `None`, the template's `{turns}` varies, or else a run ends
    /// before its first repeated board.
    pub turns: Option<u64>,
    /// Which boards of a run the program prints.
    pub boards: BoardSelection,
    /// Whether the right output is only rows, with an empty line between boards.
    pub bare: bool,
    /// The rule, in place of the sample's.
    pub rule: Option<ModelRule>,
    /// The edges, in place of the sample's.
    pub edges: Option<Edges>,
    /// The sides that a board may have, in place of those that the sample implies.
    pub sides: Option<Sides>,
    pub is_square: bool,
    pub way: Way,
    /// How many inputs to generate, besides the sample.
    pub count: u64,
    pub seed: u64,
}

impl Default for ExerciseSpec {
    fn default() -> Self {
        Self {
            like: SampleSource::default(),
            from: None,
            alive: None,
            turns: None,
            boards: BoardSelection::All,
            bare: false,
            rule: None,
            edges: None,
            sides: None,
            is_square: false,
            way: Way::default(),
            count: DEFAULT_COUNT,
            seed: DEFAULT_SEED,
        }
    }
}
