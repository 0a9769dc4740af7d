//! What a program is asked to do: which inputs are legal, how they are spelled, and what the right
//! output is.

mod dice;
mod ecosystems;
mod grid;
mod lives;
mod sample;
mod series;
mod spelling;
pub mod template;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub use grid::{Cell, Draft, Grid};
use lives::{PRACTICAL_SIDES, Shapes};
use sample::Sample;
use spelling::Spelling;
use template::{Blank, Template};

use crate::check::Expectation;
use crate::error::{Error, Result};
use crate::export::Export;
use crate::formats::ecosystem_history::COLUMN;
use crate::formats::{Format, WorldFile};
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::{Boards, Run};
use crate::words::{Message, msg};
use crate::world::World;

pub const DEFAULT_COUNT: u64 = 100;
pub const MOST_INPUTS: u64 = 10_000;
pub const DEFAULT_SEED: u64 = 1;
pub const MOST_BOARDS: u64 = 500;
/// Cells times boards of one input. Plain Python needs about a tenth of a second for it.
const MOST_WORK: u64 = 25_000;

/// Where the model and the format come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Like {
    #[default]
    Ecosystem,
    /// Square worlds inside a dead ring.
    Practical,
    File(PathBuf),
}

/// An exercise as the user describes it.
#[derive(Clone, Debug)]
pub struct ExerciseSpec {
    pub like: Like,
    pub turns: Option<u64>,
    pub boards: Boards,
    pub bare: bool,
    pub rule: Option<Rule>,
    pub edges: Option<Edges>,
    pub template: Option<Template>,
    pub count: u64,
    pub seed: u64,
}

impl Default for ExerciseSpec {
    fn default() -> Self {
        Self {
            like: Like::default(),
            turns: None,
            boards: Boards::All,
            bare: false,
            rule: None,
            edges: None,
            template: None,
            count: DEFAULT_COUNT,
            seed: DEFAULT_SEED,
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Model {
    Ecosystem,
    Life { edges: Edges, shapes: Shapes },
}

pub struct Exercise {
    model: Model,
    spelling: Spelling,
    has_several_cases: bool,
    sample: Option<Input>,
    template: Option<Template>,
    rule: Rule,
    varies_rule: bool,
    turns: Option<u64>,
    varies_turns: bool,
    boards: Boards,
    bare: bool,
    count: usize,
    seed: u64,
    /// How the sample was understood, where there was a choice.
    pub remarks: Vec<Message>,
}

/// One input for the program.
#[derive(Clone, Debug)]
pub struct Input {
    pub draft: Draft,
    pub worlds: Vec<World>,
    /// The board file.
    pub text: String,
    /// What goes to a program with a menu instead.
    pub typed: Option<String>,
    /// How many the longest case has to compute.
    boards: u64,
    /// Cells times boards.
    pub work: u64,
}

impl Input {
    pub fn standard_input(&self) -> &str {
        self.typed.as_ref().unwrap_or(&self.text)
    }
}

impl Exercise {
    pub fn new(brief: &ExerciseSpec, progress: &Progress) -> Result<Self> {
        let has = |blank| brief.template.as_ref().is_some_and(|template| template.has(blank));
        let mut exercise = Self {
            model: Model::Ecosystem,
            spelling: Spelling::Format(Format::Ecosystem),
            has_several_cases: !has(Blank::Rows) && !has(Blank::Columns),
            sample: None,
            template: brief.template.clone(),
            rule: brief.rule.unwrap_or_default(),
            varies_rule: brief.rule.is_none()
                && [Blank::X, Blank::Y, Blank::Z].into_iter().all(has),
            turns: brief.turns,
            varies_turns: brief.turns.is_none() && has(Blank::Turns),
            boards: brief.boards,
            bare: brief.bare,
            count: brief.count.min(MOST_INPUTS) as usize,
            seed: brief.seed,
            remarks: brief.rule.and_then(Rule::hint).into_iter().collect(),
        };
        if let Some(sample) = Sample::of(&brief.like, brief.edges, progress)? {
            exercise.follow(sample, brief)?;
        }
        exercise.check(brief).map(|()| exercise)
    }

    fn follow(&mut self, sample: Sample, brief: &ExerciseSpec) -> Result<()> {
        let sizes = self
            .template
            .as_ref()
            .and_then(|template| template.first_of(&[Blank::Rows, Blank::Columns]));
        if let Some(blank) = sizes.filter(|_| sample.cases.len() > 1) {
            return Err(Error::Invalid(msg!("template-size-of-several", blank)));
        }
        self.has_several_cases &= sample.holds_several;
        self.model = sample.model;
        self.spelling = sample.spelling;
        self.rule = brief.rule.or(sample.rule).unwrap_or_default();
        self.remarks.extend(sample.remarks);
        self.check(brief)?;
        let turns = if self.varies_turns { Some(3) } else { self.turns };
        let input = self
            .made_from(Draft { cases: sample.cases, rule: self.rule, turns }, sample::MOST_WORK)?;
        let input = input
            .ok_or_else(|| Error::Limit(msg!("sample-too-much-work", limit = sample::MOST_WORK)))?;
        let typed =
            self.template.as_ref().map(|template| template.fill(&input.draft, &sample.text));
        self.sample = Some(Input { text: sample.text, typed, ..input });
        Ok(())
    }

    /// Refuses wishes that contradict one another.
    fn check(&self, brief: &ExerciseSpec) -> Result<()> {
        let numbers = self
            .template
            .as_ref()
            .and_then(|template| template.first_of(&[Blank::X, Blank::Y, Blank::Z]));
        let problem = match (self.model, numbers) {
            _ if self.count == 0 && brief.like == Like::Ecosystem => msg!("exercise-no-inputs"),
            (Model::Ecosystem, Some(blank)) => msg!("template-needs-life", blank),
            (Model::Ecosystem, _) if brief.rule.is_some() || brief.edges.is_some() => {
                msg!("exercise-needs-life")
            }
            _ if !self.rule.is_plain() => {
                msg!("check-needs-plain-rule", rule = self.rule.short_name())
            }
            (_, Some(blank)) if self.rule.as_xyz().is_none() => {
                msg!("template-needs-xyz", blank, rule = self.rule.to_string())
            }
            (Model::Life { .. }, _)
                if self.boards != Boards::Cycle && self.turns >= Some(MOST_BOARDS) =>
            {
                msg!("exercise-too-many-turns", boards = MOST_BOARDS, turns = MOST_BOARDS - 1)
            }
            _ => return Ok(()),
        };
        Err(Error::Invalid(problem))
    }

    pub fn has_sample(&self) -> bool {
        self.sample.is_some()
    }

    pub fn is_ecosystem(&self) -> bool {
        matches!(self.model, Model::Ecosystem)
    }

    pub fn has_square_worlds(&self) -> bool {
        matches!(self.model, Model::Life { shapes: Shapes::Squares, .. })
    }

    pub fn varies_rule(&self) -> bool {
        self.varies_rule
    }

    pub fn varies_turns(&self) -> bool {
        self.varies_turns
    }

    /// Only rows are wanted, with an empty line between boards.
    pub fn is_bare(&self) -> bool {
        self.bare
    }

    /// Whether the program finds the board in a file of its working folder.
    pub fn hands_over_a_file(&self) -> bool {
        self.template.as_ref().is_some_and(|template| template.has(Blank::File))
    }

    pub fn expectation(&self, input: &Input) -> Expectation {
        Expectation { turns: input.draft.turns, boards: self.boards, any_length: false }
    }

    /// The input, if a judge could give it to a program.
    pub fn legal(&self, draft: Draft) -> Option<Input> {
        let is_legal = |case: &Grid| match self.model {
            Model::Ecosystem => case.cells.iter().all(|cell| cell.species.is_ascii()),
            Model::Life { shapes: Shapes::Squares, .. } => {
                case.width == case.height() && PRACTICAL_SIDES.contains(&case.width)
            }
            // Where nothing parts the cases, any line of a tiny board's output could be read as its
            // next board.
            Model::Life { .. } => draft.cases.len() == 1 || case.width.min(case.height()) >= 3,
        };
        if !draft.cases.iter().all(is_legal) {
            return None;
        }
        let input = self
            .made_from(draft, MOST_WORK)
            .ok()
            .flatten()
            .filter(|input| input.boards <= MOST_BOARDS)?;
        input
            .draft
            .cases
            .iter()
            .zip(&input.worlds)
            .all(|(case, world)| fits_columns(case, world))
            .then_some(input)
    }

    /// Nothing, if it is more work than `most_work`.
    fn made_from(&self, draft: Draft, most_work: u64) -> Result<Option<Input>> {
        let world_of = |case: &Grid| match self.model {
            Model::Ecosystem => case.to_ecosystem(),
            Model::Life { edges, .. } => case.to_life(draft.rule, edges),
        };
        let worlds = draft.cases.iter().map(world_of).collect::<Result<Vec<_>>>()?;
        let mut longest = 0;
        let mut work = 0;
        for (case, world) in draft.cases.iter().zip(&worlds) {
            let cells = case.cells.len() as u64;
            let Some(boards) =
                self.boards_computed(world, draft.turns, (most_work - work) / cells)?
            else {
                return Ok(None);
            };
            longest = longest.max(boards);
            work += boards * cells;
        }
        let text = self.spelling.write(&draft.cases, &worlds)?;
        let typed = self.template.as_ref().map(|template| template.fill(&draft, &text));
        Ok(Some(Input { draft, worlds, text, typed, boards: longest, work }))
    }

    /// Printed or not. Nothing, if they are more than `most`.
    fn boards_computed(&self, world: &World, turns: Option<u64>, most: u64) -> Result<Option<u64>> {
        let progress = Progress::default();
        let boards = match turns.filter(|_| self.boards != Boards::Cycle) {
            Some(turns) if !world.settles() => Some(turns + 1),
            _ => {
                let horizon = turns.unwrap_or(most).min(most);
                let outcome =
                    crate::timeline::Replay::from(world.clone()).identify(horizon, &progress)?;
                let cut_short = turns
                    .filter(|_| self.boards != Boards::Cycle)
                    .map(|turns| turns.saturating_add(1));
                outcome
                    .map(|outcome| outcome.start + outcome.period)
                    .into_iter()
                    .chain(cut_short)
                    .min()
            }
        };
        Ok(boards.filter(|&boards| boards <= most))
    }

    /// What `vivarium run` prints for it.
    pub fn right_output(&self, input: &Input) -> Result<String> {
        self.output_of(&input.worlds, input.draft.turns)
    }

    pub fn output_of(&self, worlds: &[World], turns: Option<u64>) -> Result<String> {
        let progress = Progress::default();
        let run_of = |world: &World| {
            Ok((
                Run::plan(world.clone(), turns, self.boards, &progress, &mut drop)?,
                self.spelling.symbols(),
            ))
        };
        let runs = worlds.iter().map(run_of).collect::<Result<_>>()?;
        let mut output = Vec::new();
        Export::new(runs, self.spelling.style(), self.bare).write(
            &mut output,
            &progress,
            &mut drop,
        )?;
        Ok(String::from_utf8_lossy(&output).into_owned())
    }

    pub fn file_of(&self, input: &Input) -> WorldFile {
        self.spelling.file_of(&input.worlds)
    }
}

/// Whether no cell of an ecosystem is ever wider than the judge's column.
fn fits_columns(case: &Grid, start: &World) -> bool {
    // No life ever rises above the greatest of the start.
    let greatest = case.cells.iter().map(|cell| cell.value).max().unwrap_or(0);
    if case.cells.iter().all(|cell| cell.width_with(greatest) <= COLUMN) {
        return true;
    }
    let fits = |world: &World| {
        start
            .extent()
            .cells()
            .zip(&case.cells)
            .all(|(at, cell)| cell.width_with(world.value(at)) <= COLUMN)
    };
    let progress = Progress::default();
    let every_board_fits = || -> Result<bool> {
        let mut boards =
            Run::plan(start.clone(), Some(MOST_BOARDS), Boards::All, &progress, &mut drop)?
                .boards(&progress);
        while let Some(world) = boards.next_board()? {
            if !fits(world) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    every_board_fits().unwrap_or(false)
}
