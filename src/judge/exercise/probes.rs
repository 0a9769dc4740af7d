//! The telling boards on which a Life program is tried before it is tested. They are the same for
//! every seed.

use super::dice::Dice;
use super::draft::{DraftBoard, DraftCell, InputDraft};
use super::shapes::{Shapes, Sides};
use super::template::Placeholder;
use super::way::Way;
use super::{Exercise, MAX_BOARDS, TestInput};
use crate::check::DueRun;
use crate::error::Result;

/// A smaller board could be matched by chance.
const LEAST_TELLING_SIDE: usize = 4;
const USUAL_SIZE: (usize, usize) = (7, 7);
/// Where the turns vary, a telling board has a number that is seldom a key of a menu too.
const PROBE_TURNS: u64 = 6;
/// How many of the boards that are due decide whether a soup is telling.
const WEIGHED_BOARDS: usize = 4;
const MAX_ATTEMPTS: usize = 60;
/// After this many soups, the next fill half as much of each side, and so die out sooner.
const ATTEMPTS_PER_SIZE: usize = 20;
/// A soup is good enough if the rarer state has this many cells on each of its first boards.
const AMPLE_CELLS: u64 = 7;
/// Cells that are typed one by one fill a square of this side, since a program may take only a few.
const LISTED_SIDE: usize = 8;
const PERCENT_ALIVE: usize = 40;

/// Where the live cells of a telling board lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spread {
    Everywhere,
    /// Away from the edges, for a program that crashes there.
    Inland,
}

impl Exercise {
    /// Returns the width and the height of the first telling board. A program is likeliest to cope
    /// with the sample's.
    pub fn probe_size(&self) -> (usize, usize) {
        // Nobody can choose a random world, and a small one often dies out. Luck would then decide
        // which way of driving the program does best.
        if self.way.asks_for_a_random_world() {
            return self.shapes.nearest((Sides::PRACTICAL.most, Sides::PRACTICAL.most));
        }
        let of_sample = self.sample.as_ref().map(|sample| sample.draft.cases[0].sides());
        let is_telling = |&(width, height): &_| LEAST_TELLING_SIDE <= usize::min(width, height);
        of_sample.filter(is_telling).unwrap_or(self.shapes.nearest(USUAL_SIZE))
    }

    /// Returns the size of a square with this `side`, if that is allowed.
    pub fn square_of(&self, side: usize) -> Option<(usize, usize)> {
        Some((side, side)).filter(|&size| self.shapes.allows(size))
    }

    /// Lists other allowed sizes than `size`: one that is no square, and then a square.
    pub fn other_probe_sizes(&self, size: (usize, usize)) -> Vec<(usize, usize)> {
        let Sides { least, most } = self.shapes.heights;
        let least = least.max(5).min(most.saturating_sub(1).max(least));
        let oblongs = [(least + 2, least), (least + 1, least), (least, least + 1)];
        let squares = [(least + 1, least + 1), (least, least)];
        let first_new = |sizes: &[(usize, usize)]| {
            sizes.iter().copied().find(|&other| other != size && self.shapes.allows(other))
        };
        first_new(&oblongs).into_iter().chain(first_new(&squares)).collect()
    }

    /// Makes a board of this size on which both states show in every board that is due, if it can.
    pub fn probe(
        &self,
        (width, height): (usize, usize),
        spread: Spread,
    ) -> Result<Option<TestInput>> {
        let mut dice = Dice::for_input(0, usize::MAX);
        let mut best: Option<(u64, TestInput)> = None;
        for attempt in 0..MAX_ATTEMPTS {
            let inside = |side: usize| {
                let most = if self.way.has(Placeholder::Cells) { LISTED_SIDE } else { side };
                let filled =
                    (most >> (attempt / ATTEMPTS_PER_SIZE * 2)).max(LEAST_TELLING_SIDE + 2);
                let margin =
                    (side.saturating_sub(filled) / 2).max((spread == Spread::Inland).into());
                margin..side.saturating_sub(margin)
            };
            let board = DraftBoard::from_fn(width, height, |x, y| {
                let is_inside = inside(width).contains(&x) && inside(height).contains(&y);
                DraftCell::of_life(is_inside && dice.chance(PERCENT_ALIVE))
            });
            let Some(input) = self.probe_of(board)? else { continue };
            let merit = self.rarest_state(&input)?;
            if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                best = Some((merit, input));
            }
            if merit >= AMPLE_CELLS {
                break;
            }
        }
        Ok(best.map(|(_, input)| input))
    }

    fn probe_of(&self, board: DraftBoard) -> Result<Option<TestInput>> {
        let turns = if self.varies_turns { Some(PROBE_TURNS) } else { self.turns };
        let tenths_alive = self.way.asks_for_a_random_world().then_some(PERCENT_ALIVE as u8 / 10);
        let draft = InputDraft { cases: vec![board], rule: self.rule, turns, tenths_alive };
        self.probe_from(draft)
    }

    fn probe_from(&self, draft: InputDraft) -> Result<Option<TestInput>> {
        let max_work = self.max_work().max(self.sample.as_ref().map_or(0, |sample| sample.work));
        Ok(self.input_from(draft, max_work)?.filter(|input| input.longest_run <= MAX_BOARDS))
    }

    /// Counts the cells of the rarer state, on that of the first boards which has the fewest. A
    /// board that repeats an earlier one tells nothing, and has none.
    fn rarest_state(&self, input: &TestInput) -> Result<u64> {
        let run = DueRun::new(&input.worlds[0], self.expectation(input))?;
        let computed = run.computed.iter().take(WEIGHED_BOARDS);
        let boards: Vec<_> =
            std::iter::once(&run.start).chain(computed).map(|due| &due.cells).collect();
        let counts = boards.iter().enumerate().map(|(index, board)| {
            let dead = board.size().cell_count() as u64 - board.population();
            if boards[..index].contains(board) { 0 } else { board.population().min(dead) }
        });
        Ok(counts.min().unwrap_or(0))
    }

    /// Returns `probe` turned upside down. It has the same size, population and length of run.
    pub fn turned_round(&self, probe: &TestInput) -> Result<Option<TestInput>> {
        let mut draft = probe.draft.clone();
        draft.cases[0].cells.reverse();
        self.probe_from(draft)
    }

    /// Returns `probe` with no live cell.
    pub fn emptied(&self, probe: &TestInput) -> Result<Option<TestInput>> {
        let mut draft = probe.draft.clone();
        draft.cases[0].cells.fill(DraftCell::of_life(false));
        draft.tenths_alive = draft.tenths_alive.and(Some(0));
        self.probe_from(draft)
    }

    /// Whether a program may fairly take its boards to have one size. It may if neither the exercise
    /// nor any input says what sizes there are.
    pub fn allows_a_fixed_size(&self) -> bool {
        !self.has_chosen_sides && !self.states_size_in(&self.way)
    }

    /// Whether a program that is driven in this `way` is told the size of its board.
    pub fn states_size_in(&self, way: &Way) -> bool {
        let is_in_the_text = way.gives_text() && self.input_format.states_size();
        is_in_the_text || way.first_of(&Placeholder::SIZE).is_some()
    }

    /// Returns this exercise without its empty boards.
    pub fn without_empty_boards(&self) -> Self {
        Self { needs_a_live_cell: true, ..self.clone() }
    }

    /// Returns this exercise with boards of only one size.
    pub fn with_fixed_size(&self, (width, height): (usize, usize)) -> Self {
        let shapes =
            Shapes { widths: Sides::only(width), heights: Sides::only(height), is_square: false };
        let fits =
            |sample: &TestInput| sample.draft.cases.iter().all(|case| shapes.allows(case.sides()));
        let sample = self.sample.clone().filter(fits);
        // Another input takes the sample's place, so that every student has as many tests.
        let count = self.count + usize::from(self.sample.is_some() && sample.is_none());
        Self { shapes, has_chosen_sides: true, sample, count, ..self.clone() }
    }
}
