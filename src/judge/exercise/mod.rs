//! What a program is asked to do: which inputs are legal, how they are written, and what the right
//! output is.
//!
//! An input begins as an [`InputDraft`], which `generation` makes and shrinking cuts down. A legal
//! draft becomes a [`TestInput`], written in the format of the exercise's sample.

mod dice;
mod draft;
mod ecosystem_boards;
mod generation;
mod input_format;
mod life_boards;
mod sample;
pub mod template;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use draft::{DraftBoard, DraftCell, InputDraft, letter};
use input_format::InputFormat;
use life_boards::{PRACTICAL_SIDES, Shapes};
use sample::{ExerciseSample, MAX_SAMPLE_WORK};
use template::{MenuTemplate, Placeholder};

use crate::check::{Expectation, Retelling, retell};
use crate::error::{Error, Result};
use crate::export::Export;
use crate::formats::ecosystem_history::COLUMN;
use crate::formats::{Format, WorldFile, decode_text};
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::{BoardSelection, PlannedRun, Replay};
use crate::words::{Message, msg};
use crate::world::{ModelKind, World};

/// How many inputs are generated, unless the user chooses.
pub const DEFAULT_COUNT: u64 = 100;
/// The most inputs that can be generated for one exercise.
pub const MAX_INPUTS: u64 = 10_000;
pub const DEFAULT_SEED: u64 = 1;
/// The most boards that a program has to work out for one generated case.
const MAX_BOARDS: u64 = 500;
/// The most cells, over all boards, of one generated input. Plain Python needs about a tenth of a
/// second for them.
const MAX_WORK: u64 = 25_000;
/// The turns of the sample, in an exercise that varies the turns.
const SAMPLE_TURNS: u64 = 3;
/// The shortest side of a Life board in an input of several cases. Nothing separates the cases in
/// the output, so any line of a tinier board could be read as its next board.
const MIN_SIDE_AMONG_CASES: usize = 3;

/// The sample from which an exercise takes its model and its format.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum SampleSource {
    /// No sample: the judge's ecosystem exercise.
    #[default]
    Ecosystem,
    /// The built-in sample of the Life practical, which has square worlds inside a dead ring.
    Practical,
    File(PathBuf),
}

/// An exercise as the user describes it. The fields follow the flags of `vivarium test`.
#[derive(Clone, Debug)]
pub struct ExerciseSpec {
    pub like: SampleSource,
    /// The length of every run. With `None`, the template's `{turns}` varies, or else a run ends
    /// before its first repeated board.
    pub turns: Option<u64>,
    /// Which boards of a run the program prints.
    pub boards: BoardSelection,
    /// Whether the right output is only rows, with an empty line between boards.
    pub bare: bool,
    /// The Life rule, in place of the sample's.
    pub rule: Option<Rule>,
    /// The edges of a Life world, in place of the sample's.
    pub edges: Option<Edges>,
    /// What to type into a program that has a menu.
    pub template: Option<MenuTemplate>,
    /// How many inputs to generate, besides the sample.
    pub count: u64,
    pub seed: u64,
}

impl Default for ExerciseSpec {
    fn default() -> Self {
        Self {
            like: SampleSource::default(),
            turns: None,
            boards: BoardSelection::All,
            bare: false,
            rule: None,
            edges: None,
            template: None,
            count: DEFAULT_COUNT,
            seed: DEFAULT_SEED,
        }
    }
}

/// What all the worlds of an exercise have in common.
#[derive(Clone, Copy, Debug)]
enum WorldSpec {
    Ecosystem,
    Life { edges: Edges, shapes: Shapes },
}

/// An [`ExerciseSpec`] that has been checked, and completed from its sample.
pub struct Exercise {
    world_spec: WorldSpec,
    input_format: InputFormat,
    /// Whether one input may hold several cases.
    has_several_cases: bool,
    sample: Option<TestInput>,
    template: Option<MenuTemplate>,
    rule: Rule,
    /// Whether each input has a rule of its own, which is typed into the program's menu.
    pub(super) varies_rule: bool,
    turns: Option<u64>,
    /// Whether each input has a number of turns of its own.
    pub(super) varies_turns: bool,
    boards: BoardSelection,
    pub(super) bare: bool,
    count: usize,
    seed: u64,
    /// How the rule and the sample were understood, where there was a choice.
    pub remarks: Vec<Message>,
}

/// One input for the program.
#[derive(Clone, Debug)]
pub struct TestInput {
    pub draft: InputDraft,
    /// The first board of each case.
    pub worlds: Vec<World>,
    /// The cases, written in the exercise's format.
    pub text: String,
    /// The filled-in template, if the program has a menu.
    pub typed: Option<String>,
    /// How many boards the program has to work out for the longest case.
    longest_run: u64,
    /// How many cells the program has to work out, over all boards of all cases.
    pub work: u64,
}

impl TestInput {
    /// Returns what the program reads on standard input.
    pub fn standard_input(&self) -> &str {
        self.typed.as_ref().unwrap_or(&self.text)
    }
}

impl Exercise {
    /// Reads the sample of `spec`, and refuses a `spec` that contradicts itself.
    pub fn new(spec: &ExerciseSpec, progress: &Progress) -> Result<Self> {
        let has = |placeholder| spec.template.as_ref().is_some_and(|menu| menu.has(placeholder));
        let mut exercise = Self {
            world_spec: WorldSpec::Ecosystem,
            input_format: InputFormat::Standard(Format::Ecosystem),
            has_several_cases: !Placeholder::SIZE.into_iter().any(has),
            sample: None,
            template: spec.template.clone(),
            rule: spec.rule.unwrap_or_default(),
            varies_rule: spec.rule.is_none() && Placeholder::RULE.into_iter().all(has),
            turns: spec.turns,
            varies_turns: spec.turns.is_none() && has(Placeholder::Turns),
            boards: spec.boards,
            bare: spec.bare,
            count: spec.count.min(MAX_INPUTS) as usize,
            seed: spec.seed,
            remarks: spec.rule.and_then(Rule::order_hint).into_iter().collect(),
        };
        match ExerciseSample::load(&spec.like, spec.edges, progress)? {
            Some(sample) => exercise.adopt_sample(sample, spec)?,
            None if spec.count == 0 => return Err(Error::Invalid(msg!("exercise-no-inputs"))),
            None => exercise.refuse_contradictions(spec)?,
        }
        Ok(exercise)
    }

    /// Takes the model and the format from `sample`, and makes the sample the first input.
    fn adopt_sample(&mut self, sample: ExerciseSample, spec: &ExerciseSpec) -> Result<()> {
        if let Some(blank) = self.first_placeholder(&Placeholder::SIZE)
            && sample.cases.len() > 1
        {
            return Err(Error::Invalid(msg!("template-size-of-several", blank)));
        }
        self.has_several_cases &= sample.allows_several_cases;
        self.world_spec = sample.world_spec;
        self.input_format = sample.input_format;
        self.rule = spec.rule.or(sample.rule).unwrap_or_default();
        self.remarks.extend(sample.remarks);
        self.refuse_contradictions(spec)?;
        let turns = if self.varies_turns { Some(SAMPLE_TURNS) } else { self.turns };
        let draft = InputDraft { cases: sample.cases, rule: self.rule, turns };
        let Some(input) = self.input_from(draft, MAX_SAMPLE_WORK)? else {
            return Err(Error::Limit(msg!("sample-too-much-work", limit = MAX_SAMPLE_WORK)));
        };
        // The program gets the sample's own text, and not our imitation of it.
        let typed = self.template.as_ref().map(|menu| menu.fill(&input.draft, &sample.text));
        self.sample = Some(TestInput { text: sample.text, typed, ..input });
        Ok(())
    }

    /// Fails if the rule, the edges, the turns or the template's placeholders do not suit the model
    /// or each other.
    fn refuse_contradictions(&self, spec: &ExerciseSpec) -> Result<()> {
        let rule_placeholder = self.first_placeholder(&Placeholder::RULE);
        let problem = match self.kind() {
            ModelKind::Ecosystem => match rule_placeholder {
                Some(blank) => msg!("template-needs-life", blank),
                None if spec.rule.is_some() || spec.edges.is_some() => msg!("exercise-needs-life"),
                None => return Ok(()),
            },
            ModelKind::Life => match rule_placeholder {
                _ if !self.rule.is_two_state_table() => {
                    msg!("check-needs-plain-rule", rule = self.rule.short_name())
                }
                Some(blank) if self.rule.as_xyz().is_none() => {
                    msg!("template-needs-xyz", blank, rule = self.rule.to_string())
                }
                _ if self.boards != BoardSelection::Cycle && self.turns >= Some(MAX_BOARDS) => {
                    msg!("exercise-too-many-turns", boards = MAX_BOARDS, turns = MAX_BOARDS - 1)
                }
                _ => return Ok(()),
            },
        };
        Err(Error::Invalid(problem))
    }

    /// Returns the name of the first of `placeholders` that the template has.
    fn first_placeholder(&self, placeholders: &[Placeholder]) -> Option<&'static str> {
        let template = self.template.as_ref()?;
        placeholders.iter().find(|&&placeholder| template.has(placeholder)).map(Into::into)
    }

    pub fn has_sample(&self) -> bool {
        self.sample.is_some()
    }

    /// Returns the model of the exercise's worlds.
    pub(crate) fn kind(&self) -> ModelKind {
        match self.world_spec {
            WorldSpec::Ecosystem => ModelKind::Ecosystem,
            WorldSpec::Life { .. } => ModelKind::Life,
        }
    }

    /// Whether only square boards are legal.
    pub fn has_square_worlds(&self) -> bool {
        match self.world_spec {
            WorldSpec::Ecosystem => false,
            WorldSpec::Life { shapes, .. } => shapes == Shapes::Squares,
        }
    }

    /// Whether the program finds the board in a file of its working folder.
    pub fn has_board_file(&self) -> bool {
        self.template.as_ref().is_some_and(|template| template.has(Placeholder::File))
    }

    /// Returns which boards the program is to print for `input`.
    pub fn expectation(&self, input: &TestInput) -> Expectation {
        Expectation { turns: input.draft.turns, boards: self.boards, any_length: false }
    }

    /// Makes an input from `draft`, if a judge could fairly give that input to a program.
    pub fn legal_input(&self, draft: InputDraft) -> Option<TestInput> {
        if !draft.cases.iter().all(|case| self.is_legal_case(case, draft.cases.len())) {
            return None;
        }
        // A draft that cannot be made into worlds is illegal too.
        let Ok(Some(input)) = self.input_from(draft, MAX_WORK) else { return None };
        if input.longest_run > MAX_BOARDS {
            return None;
        }
        let is_printable = match self.kind() {
            ModelKind::Life => true,
            ModelKind::Ecosystem => std::iter::zip(&input.draft.cases, &input.worlds)
                .all(|(case, start)| matches!(fits_columns(case, start), Ok(true))),
        };
        is_printable.then_some(input)
    }

    /// Whether a board may stand in an input of `case_count` cases. An ecosystem needs ASCII
    /// species, and a Life board needs a size that the exercise allows.
    fn is_legal_case(&self, case: &DraftBoard, case_count: usize) -> bool {
        match self.world_spec {
            WorldSpec::Ecosystem => case.cells.iter().all(|cell| cell.species.is_ascii()),
            WorldSpec::Life { shapes: Shapes::Squares, .. } => {
                case.width == case.height() && PRACTICAL_SIDES.contains(&case.width)
            }
            WorldSpec::Life { shapes: Shapes::Rectangles, .. } => {
                case_count == 1 || case.width.min(case.height()) >= MIN_SIDE_AMONG_CASES
            }
        }
    }

    /// Makes an input from `draft`, unless its runs have more than `max_work` cells in all.
    fn input_from(&self, draft: InputDraft, max_work: u64) -> Result<Option<TestInput>> {
        let worlds = draft.cases.iter().map(|case| match self.world_spec {
            WorldSpec::Ecosystem => case.to_ecosystem(),
            WorldSpec::Life { edges, .. } => case.to_life(draft.rule, edges),
        });
        let worlds = worlds.collect::<Result<Vec<_>>>()?;
        let mut longest_run = 0;
        let mut work = 0;
        for (case, world) in draft.cases.iter().zip(&worlds) {
            let cells = case.cells.len() as u64;
            let affordable = (max_work - work) / cells;
            let boards = self.run_length(world, draft.turns, affordable)?;
            if boards > affordable {
                return Ok(None);
            }
            longest_run = longest_run.max(boards);
            work += boards * cells;
        }
        let text = self.input_format.write(&draft.cases, &worlds)?;
        let typed = self.template.as_ref().map(|template| template.fill(&draft, &text));
        Ok(Some(TestInput { draft, worlds, text, typed, longest_run, work }))
    }

    /// Counts the boards that a program works out from `start`, whether it prints them or not. A
    /// count above `limit` only means that there are too many.
    fn run_length(&self, start: &World, turns: Option<u64>, limit: u64) -> Result<u64> {
        // When a cycle is asked for, `turns` only limits the search for it.
        let last_turn = if self.boards == BoardSelection::Cycle { None } else { turns };
        let until_last_turn = last_turn.map_or(u64::MAX, |turns| turns.saturating_add(1));
        let stops_at_a_repeat = match start.kind() {
            ModelKind::Life => last_turn.is_none(),
            // An ecosystem's run ends before its first repeated board, even with turns to spare.
            ModelKind::Ecosystem => true,
        };
        if !stops_at_a_repeat {
            return Ok(until_last_turn);
        }
        let horizon = turns.unwrap_or(limit).min(limit);
        let cycle = Replay::from(start.clone()).identify(horizon, &Progress::default())?;
        Ok(cycle.map_or(u64::MAX, |cycle| cycle.start + cycle.period).min(until_last_turn))
    }

    /// Returns what `vivarium run` prints for `input`.
    pub fn right_output(&self, input: &TestInput) -> Result<String> {
        self.output_of(&input.worlds, input.draft.turns)
    }

    /// Returns the right output for `input` and the program's `output`, to be shown side by side.
    /// Life may be printed in any layout, so the right output takes the program's, or else is only
    /// rows.
    pub fn beside(&self, input: &TestInput, output: &[u8]) -> Result<Retelling> {
        let expected = match self.kind() {
            ModelKind::Ecosystem => self.right_output(input)?,
            ModelKind::Life => match retell(output, &input.worlds, self.expectation(input)) {
                Ok(Some(retelling)) => return Ok(retelling),
                // An output that the checker refuses has no layout either.
                Ok(None) | Err(_) => self.printed(&input.worlds, input.draft.turns, true)?,
            },
        };
        Ok(Retelling { expected, found: decode_text(output).into() })
    }

    /// Returns the right output for the cases that begin with `worlds`.
    pub fn output_of(&self, worlds: &[World], turns: Option<u64>) -> Result<String> {
        self.printed(worlds, turns, self.bare)
    }

    fn printed(&self, worlds: &[World], turns: Option<u64>, bare: bool) -> Result<String> {
        let progress = Progress::default();
        let mut runs = Vec::new();
        for world in worlds {
            let run = PlannedRun::plan(world.clone(), turns, self.boards, &progress, &mut drop)?;
            runs.push((run, self.input_format.symbols()));
        }
        let export = Export::new(runs, self.input_format.style(), bare);
        let mut output = Vec::new();
        export.write(&mut output, &progress, &mut drop)?;
        Ok(String::from_utf8_lossy(&output).into_owned())
    }

    /// Returns the boards of `input` as a file that the window can open.
    pub fn file_of(&self, input: &TestInput) -> WorldFile {
        self.input_format.file_of(&input.worlds)
    }
}

/// Whether no cell of the ecosystem `start`, which was made from `case`, ever grows wider than the
/// judge's column.
fn fits_columns(case: &DraftBoard, start: &World) -> Result<bool> {
    // No life ever rises above the greatest life of the start.
    let greatest = case.cells.iter().map(|cell| cell.value).max().unwrap_or(0);
    if case.cells.iter().all(|cell| cell.width_with(greatest) <= COLUMN) {
        return Ok(true);
    }
    let progress = Progress::default();
    let turns = Some(MAX_BOARDS);
    let run = PlannedRun::plan(start.clone(), turns, BoardSelection::All, &progress, &mut drop)?;
    let mut boards = run.boards(&progress);
    while let Some(world) = boards.next_board()? {
        let mut cells = start.content_bounds().cells().zip(&case.cells);
        if cells.any(|(at, cell)| cell.width_with(world.cell_value(at)) > COLUMN) {
            return Ok(false);
        }
    }
    Ok(true)
}
