//! What a program is asked to do: which inputs are legal, how they are written, and what the right
//! output is.
//!
//! An input begins as an [`InputDraft`], which `generation` makes and shrinking cuts down. A legal
//! draft becomes a [`TestInput`], written in the format of the exercise's sample.

mod dice;
mod draft;
mod ecosystem_boards;
mod generation;
mod handouts;
mod input_format;
mod isolating;
mod life_boards;
mod probes;
mod random_worlds;
mod sample;
mod setup;
mod shapes;
mod spec;
pub mod template;
#[cfg(test)]
mod tests;
pub mod way;

pub use dice::Dice;
pub use draft::{DraftBoard, DraftCell, InputDraft, letter};
use input_format::InputFormat;
pub use isolating::Focus;
pub use probes::Spread;
use sample::MAX_SAMPLE_WORK;
pub use sample::PRACTICAL_SAMPLE;
use shapes::Shapes;
pub use shapes::Sides;
pub use spec::{DEFAULT_COUNT, DEFAULT_SEED, ExerciseSpec, MAX_INPUTS, Part, SampleSource};
use template::Placeholder;
use way::{Feed, Way};

use crate::check::{DueRun, Expectation};
use crate::ecosystem::EcosystemRule;
use crate::error::Result;
use crate::export::Export;
use crate::formats::ecosystem_history::COLUMN;
use crate::formats::{Format, WorldFile};
use crate::life::{Board, Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::{BoardSelection, PlannedRun, Replay};
use crate::words::Message;
use crate::world::{ModelKind, World};

/// The most boards that a program has to work out for one generated case.
pub const MAX_BOARDS: u64 = 500;
/// The most cells, over all boards, of one generated input. Plain Python needs about a tenth of a
/// second for them.
const MAX_WORK: u64 = 25_000;
/// Where the sides are chosen, the smallest board may always run for this many turns.
const LEAST_AFFORDED_TURNS: u64 = 12;
/// A program may print its board again for each live cell that is typed, up to this many cells in all.
const MAX_ECHOED_CELLS: usize = 250_000;
/// The turns of the sample, in an exercise that varies the turns.
const SAMPLE_TURNS: u64 = 3;
/// The shortest side of a Life board in an input of several cases. Nothing separates the cases in
/// the output, so any line of a tinier board could be read as its next board.
const MIN_SIDE_AMONG_CASES: usize = 3;

/// What all the worlds of an exercise have in common.
#[derive(Clone, Copy, Debug)]
enum WorldSpec {
    Ecosystem { rule: EcosystemRule, wraps: bool },
    Life { edges: Edges },
}

/// An [`ExerciseSpec`] that has been checked, and completed from its sample.
#[derive(Clone)]
pub struct Exercise {
    world_spec: WorldSpec,
    input_format: InputFormat,
    shapes: Shapes,
    /// Whether the user or the sample has said which sides a board may have.
    has_chosen_sides: bool,
    /// Whether one input may hold several cases.
    pub(super) has_several_cases: bool,
    has_chosen_edges: bool,
    /// Whether a Life board must have a live cell.
    needs_a_live_cell: bool,
    sample: Option<TestInput>,
    /// The same exercise with the sample's dead ring taken for part of its world, if that may be meant.
    pub unframed: Option<Box<Self>>,
    /// How the user says that a program is driven.
    pub way: Way,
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
    /// How many boards the program has to work out for the longest case.
    longest_run: u64,
    /// How many cells the program has to work out, over all boards of all cases.
    pub work: u64,
}

impl Exercise {
    pub fn sample(&self) -> Option<&TestInput> {
        self.sample.as_ref()
    }

    /// Returns the model of the exercise's worlds.
    pub(crate) fn kind(&self) -> ModelKind {
        match self.world_spec {
            WorldSpec::Ecosystem { .. } => ModelKind::Ecosystem,
            WorldSpec::Life { .. } => ModelKind::Life,
        }
    }

    /// Returns the rule of a Life exercise.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Returns the rule, if the exercise's worlds are ecosystems.
    pub fn ecosystem_rule(&self) -> Option<EcosystemRule> {
        match self.world_spec {
            WorldSpec::Ecosystem { rule, .. } => Some(rule),
            WorldSpec::Life { .. } => None,
        }
    }

    /// Whether an ecosystem's run may end in two boards that follow each other for ever.
    pub fn can_end_in_cycle(&self) -> bool {
        self.ecosystem_rule().is_some_and(EcosystemRule::can_cycle)
    }

    /// Whether each board is written inside a ring of dead cells.
    pub fn is_framed(&self) -> bool {
        self.input_format.style().format == Format::Framed
    }

    /// Whether the user, or the ring around the sample, has said what lies beyond a board.
    pub fn states_edges(&self) -> bool {
        self.has_chosen_edges || self.is_framed()
    }

    /// Whether only square boards are legal.
    pub fn has_square_worlds(&self) -> bool {
        self.shapes.is_square
    }

    /// Whether a program can be told how many turns to run.
    pub fn knows_turns(&self) -> bool {
        self.varies_turns || self.turns.is_some()
    }

    /// Returns what a program that is driven in this `way` is given for `input`.
    pub fn feed(&self, input: &TestInput, way: &Way) -> Result<Feed> {
        let TestInput { draft, worlds, longest_run, .. } = input;
        let is_oblong = draft.cases.iter().any(|case| case.width != case.height());
        let text = if way.asks_for_a_random_world() {
            String::new()
        } else if way.conventions.is_width_first && is_oblong {
            self.input_format.write(&draft.cases, worlds, true)?
        } else {
            input.text.clone()
        };
        Ok(way.feed(draft, text, *longest_run))
    }

    /// Returns the runs that a Life program is to print for `input`.
    pub fn due_runs(&self, input: &TestInput) -> Result<Vec<DueRun>> {
        input.worlds.iter().map(|start| DueRun::new(start, self.expectation(input))).collect()
    }

    /// Returns `input` with the `start` that a program has made up for it.
    pub fn with_start(&self, input: &TestInput, start: &Board) -> Result<TestInput> {
        let draft = InputDraft { cases: vec![DraftBoard::of_board(start)], ..input.draft };
        let worlds = self.worlds_of(&draft)?;
        let text = self.input_format.write(&draft.cases, &worlds, false)?;
        Ok(TestInput { draft, worlds, text, ..*input })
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
        let Ok(Some(input)) = self.input_from(draft, self.max_work()) else { return None };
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

    /// Returns the most cells, over all boards, of a generated input.
    fn max_work(&self) -> u64 {
        if !self.has_chosen_sides || self.shapes == Shapes::new(Sides::PRACTICAL, true) {
            return MAX_WORK;
        }
        let least_cells = (self.shapes.widths.least * self.shapes.heights.least) as u64;
        let boards = self.turns.unwrap_or(0).clamp(LEAST_AFFORDED_TURNS, MAX_BOARDS) + 1;
        (least_cells * boards).clamp(MAX_WORK, MAX_SAMPLE_WORK)
    }

    /// Whether a board may stand in an input of `case_count` cases. It needs a size that the
    /// exercise allows, and an ecosystem needs ASCII species.
    fn is_legal_case(&self, case: &DraftBoard, case_count: usize) -> bool {
        let suits_model = match self.kind() {
            ModelKind::Ecosystem => case.cells.iter().all(|cell| cell.species.is_ascii()),
            ModelKind::Life => {
                let live = case.population();
                let is_long_to_type =
                    self.way.has(Placeholder::Cells) && live * case.cells.len() > MAX_ECHOED_CELLS;
                (live > 0 || !self.needs_a_live_cell)
                    && !is_long_to_type
                    && (case_count == 1 || case.width.min(case.height()) >= MIN_SIDE_AMONG_CASES)
            }
        };
        suits_model && self.shapes.allows(case.sides())
    }

    fn worlds_of(&self, draft: &InputDraft) -> Result<Vec<World>> {
        let worlds = draft.cases.iter().map(|case| match self.world_spec {
            WorldSpec::Ecosystem { rule, wraps } => case.to_ecosystem(rule, wraps),
            WorldSpec::Life { edges } => case.to_life(draft.rule, edges),
        });
        worlds.collect()
    }

    /// Makes an input from `draft`, unless its runs have more than `max_work` cells in all.
    fn input_from(&self, draft: InputDraft, max_work: u64) -> Result<Option<TestInput>> {
        let worlds = self.worlds_of(&draft)?;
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
        let text = self.input_format.write(&draft.cases, &worlds, false)?;
        Ok(Some(TestInput { draft, worlds, text, longest_run, work }))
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

    /// Returns the boards that are due for `input`, as nothing but rows.
    pub fn bare_output(&self, input: &TestInput) -> Result<String> {
        self.printed(&input.worlds, input.draft.turns, true)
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
