//! What a statement or an exam needs to know of an exercise. Nothing here depends on the seed, so
//! no handout can reveal a test.

use super::draft::{DraftBoard, InputDraft};
use super::input_format::{InputFormat, RowLayout};
use super::shapes::Sides;
use super::{Exercise, MAX_BOARDS, TestInput, WorldSpec, fits_columns};
use crate::error::Result;
use crate::life::Edges;
use crate::timeline::BoardSelection;
use crate::words::Message;
use crate::world::{ModelKind, World};

/// What holds for every input of an exercise, its sample included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputBounds {
    pub sides: Sides,
    pub is_square: bool,
    pub has_several_cases: bool,
    /// The most cells, over all the boards that are worked out for one input.
    pub max_work: u64,
    /// The most turns, where each input has a number of its own.
    pub max_turns: u64,
    /// Whether an ecosystem's names are ASCII, and its cells always fit their columns.
    pub has_plain_cells: bool,
}

impl Exercise {
    /// Returns what lies beyond a board.
    pub fn edges(&self) -> Edges {
        match self.world_spec {
            WorldSpec::Ecosystem { wraps: true, .. } => Edges::Wrap,
            WorldSpec::Ecosystem { wraps: false, .. } => Edges::Dead,
            WorldSpec::Life { edges } => edges,
        }
    }

    /// Returns the turns of every run, unless they vary or the run ends by itself.
    pub fn fixed_turns(&self) -> Option<u64> {
        self.turns
    }

    pub fn has_varying_turns(&self) -> bool {
        self.varies_turns
    }

    pub fn has_varying_rule(&self) -> bool {
        self.varies_rule
    }

    pub fn printed_boards(&self) -> BoardSelection {
        self.boards
    }

    /// Whether the right output is only rows, with an empty line between boards.
    pub fn has_bare_output(&self) -> bool {
        self.bare
    }

    /// Returns the width and the height nearest to `sides` that a generated board may have.
    pub fn nearest_sides(&self, sides: (usize, usize)) -> (usize, usize) {
        self.shapes.nearest(sides)
    }

    pub fn input_bounds(&self) -> InputBounds {
        let mut bounds = InputBounds {
            sides: self.shapes.widths,
            is_square: self.shapes.is_square,
            has_several_cases: self.has_several_cases && !self.way.asks_for_a_random_world(),
            max_work: self.max_work(),
            max_turns: MAX_BOARDS - 1,
            has_plain_cells: self.kind() == ModelKind::Ecosystem,
        };
        // The sample is a test too, and need not keep to the bounds of the generated inputs.
        let Some(sample) = &self.sample else { return bounds };
        bounds.max_work = bounds.max_work.max(sample.work);
        for (case, start) in std::iter::zip(&sample.draft.cases, &sample.worlds) {
            let (width, height) = case.sides();
            bounds.sides.least = bounds.sides.least.min(width).min(height);
            bounds.sides.most = bounds.sides.most.max(width).max(height);
            bounds.is_square &= width == height;
            bounds.has_plain_cells = bounds.has_plain_cells
                && case.cells.iter().all(|cell| cell.species.is_ascii())
                && matches!(fits_columns(case, start), Ok(true));
        }
        bounds
    }

    /// Tells a student how a board is written in the input.
    pub fn input_format_in_words(&self) -> Vec<Message> {
        self.input_format.in_words()
    }

    /// Makes a world of `board`, with the exercise's rule and edges.
    pub fn world_of(&self, board: &DraftBoard) -> Result<World> {
        match self.world_spec {
            WorldSpec::Ecosystem { rule, wraps } => board.to_ecosystem(rule, wraps),
            WorldSpec::Life { edges } => board.to_life(self.rule, edges),
        }
    }

    /// Writes one board as an input, or as plain rows if the exercise's format cannot hold it.
    pub fn text_of(&self, board: &DraftBoard) -> Result<String> {
        let plain = InputFormat::Rows(RowLayout::PLAIN);
        let is_misfit = self.input_format.needs_squares() && board.width != board.height();
        let format = if is_misfit { &plain } else { &self.input_format };
        format.write(std::slice::from_ref(board), &[self.world_of(board)?], false)
    }

    /// Makes an input to show in a statement, unless it is more work than any test may be.
    pub fn shown_input(&self, draft: InputDraft) -> Result<Option<TestInput>> {
        self.input_from(draft, self.max_work())
    }

    /// Returns a right output to show in a statement. Life's boards are plain rows, since their
    /// layout is the student's choice.
    pub fn shown_output(&self, input: &TestInput) -> Result<String> {
        if self.kind() == ModelKind::Ecosystem {
            return self.right_output(input);
        }
        let mut plain = Self { input_format: InputFormat::Rows(RowLayout::PLAIN), ..self.clone() };
        if matches!(self.input_format, InputFormat::Rows(_)) && !self.is_framed() {
            plain.input_format = self.input_format.clone();
        }
        let boards = plain.bare_output(input)?;
        if !self.way.asks_for_a_random_world() || self.boards == BoardSelection::All {
            return Ok(boards);
        }
        // Only the program knows its random world, so that is printed whatever else is due.
        plain.boards = BoardSelection::All;
        Ok(plain.printed(&input.worlds, Some(0), true)? + "\n" + &boards)
    }
}
