//! Simulates programs that have one classic mistake each, written as plainly as a student would.

mod explanation;

use super::mistake::Mistake;
use crate::ecosystem::{Ecosystem, EcosystemRule, Rounding};
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::{Counts, Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::BoardSelection;
use crate::world::{MAX_TURN, Model, ModelKind, Stepper, World};

/// The most cell updates that are spent on simulating one mistake.
const MAX_CELL_UPDATES: u128 = 20_000_000;

/// Returns for how many turns a mistake may be simulated on a board of this size.
pub fn affordable_turns(start: &World) -> u64 {
    (MAX_CELL_UPDATES / start.content_bounds().size().cell_count()) as u64
}

/// Returns the value of every cell, row by row.
pub fn values_of(world: &World) -> Vec<u32> {
    world.content_bounds().cells().map(|at| world.cell_value(at)).collect()
}

/// Whether a program is to stop as soon as a board would come again, and so finds the end of the
/// run by itself. The callers also rely on the right run reaching such a board.
pub fn stops_when_stable(world: &World) -> bool {
    match world.kind() {
        ModelKind::Life => false,
        ModelKind::Ecosystem => true,
    }
}

/// Whether the classic mistakes apply to `world`. They assume a rule that counts neighbours, and
/// dead or wrapping edges.
pub fn has_classic_mistakes(world: &World) -> bool {
    match world.model() {
        Model::Life(life) => {
            life.rule().life_like_counts().is_some()
                && matches!(life.edges(), Edges::Dead | Edges::Wrap)
        }
        Model::Ecosystem(_) => true,
    }
}

fn is_torus(world: &World) -> bool {
    world.edges() == Edges::Wrap
}

/// What a faulty program prints after some turns.
#[derive(Debug, PartialEq, Eq)]
pub enum Prediction {
    /// The values of the board, row by row.
    Board(Vec<u32>),
    /// The program has printed a wrong board earlier, or never ends.
    RuledOut,
    /// Finding out would take more than the affordable turns.
    TooCostly,
}

/// What sets apart the programs that make the same mistake.
#[derive(Clone, Copy, Debug, Default)]
struct Manner {
    /// Whether a half is rounded to the even number, as Python's `round` does, and not up.
    rounds_to_even: bool,
    /// What the board that is read holds, if its rows are all one list.
    first_rows: Option<SharedRow>,
    /// The same for each board that is worked out.
    later_rows: Option<SharedRow>,
}

/// What the one list holds that stands for every row of a board.
#[derive(Clone, Copy, Debug)]
enum SharedRow {
    /// Every cell is stored, so the last row stays.
    Last,
    /// Only live cells are stored, so those of all the rows add up.
    AllLiveCells,
}

/// A program with one mistake, and the board that it starts from.
///
/// Its boards are floating-point values, row by row, for the mistake that keeps fractions. Whole
/// lives and their sums are exact in them.
pub struct FaultyProgram<'a> {
    mistake: Mistake,
    manner: Manner,
    start: &'a World,
    pub area: Rect,
    /// Where the program looks for a cell's neighbours.
    offsets: Vec<Pos>,
    wraps: bool,
    /// In Life, the numbers of neighbours that give birth, and then those that give survival.
    counts: [Counts; 2],
}

impl<'a> FaultyProgram<'a> {
    pub fn new(mistake: Mistake, start: &'a World) -> Self {
        let has_diagonals = match (mistake, start.model()) {
            (Mistake::FourNeighbours | Mistake::JudgesRule, _) => false,
            (Mistake::Diagonals, _) | (_, Model::Life(_)) => true,
            (_, Model::Ecosystem(cells)) => cells.rule().diagonals,
        };
        let is_neighbour = |at: &Pos| *at != pos(0, 0) && (has_diagonals || at.x * at.y == 0);
        let offsets = Rect::AROUND_ORIGIN.cells().filter(is_neighbour).collect();
        let wraps = match mistake {
            Mistake::Wrapping => true,
            Mistake::NotWrapping | Mistake::JudgesRule => false,
            _ => is_torus(start),
        };
        let rule = if let Mistake::OtherRule(rule) = mistake { Some(rule) } else { start.rule() };
        let counts = rule.and_then(Rule::life_like_counts).unwrap_or_default();
        let area = start.content_bounds();
        Self { mistake, manner: Manner::default(), start, area, offsets, wraps, counts }
    }

    /// Returns a program for each manner in which `mistake` is made.
    pub fn all_with(mistake: Mistake, start: &'a World) -> Vec<Self> {
        let mut manners = vec![Manner::default()];
        if matches!(mistake, Mistake::Nearest(_)) {
            manners.push(Manner { rounds_to_even: true, ..Manner::default() });
        } else if mistake == Mistake::SharedRows {
            let rows: &[_] = match start.kind() {
                ModelKind::Life => &[None, Some(SharedRow::Last), Some(SharedRow::AllLiveCells)],
                ModelKind::Ecosystem => &[None, Some(SharedRow::Last)],
            };
            let pairs =
                rows.iter().flat_map(|&first| rows.iter().map(move |&later| (first, later)));
            // The first pair shares nothing.
            manners = Vec::from_iter(pairs.skip(1).map(|(first_rows, later_rows)| Manner {
                first_rows,
                later_rows,
                ..Manner::default()
            }));
        }
        manners.into_iter().map(|manner| Self { manner, ..Self::new(mistake, start) }).collect()
    }

    /// Returns the program that makes `mistake` in its commonest manner.
    pub fn commonest(mistake: Mistake, start: &'a World) -> Self {
        Self::all_with(mistake, start).swap_remove(0)
    }

    /// Returns this program for another `start` of the same size, rule and edges. That is far
    /// quicker than working out the rule's counts again.
    pub fn restarted<'b>(&self, start: &'b World) -> FaultyProgram<'b> {
        let Self { mistake, manner, area, wraps, counts, .. } = *self;
        FaultyProgram { mistake, manner, start, area, offsets: self.offsets.clone(), wraps, counts }
    }

    /// Returns every mistake that changes how the cells of `start` are worked out, except
    /// `OtherRule`.
    pub fn mistakes_for(start: &World) -> Vec<Mistake> {
        use Mistake::*;
        if !has_classic_mistakes(start) {
            return Vec::new();
        }
        let of_model = match start.model() {
            Model::Life(_) => vec![OwnNeighbour, FourNeighbours],
            Model::Ecosystem(cells) => mistakes_in_mean(cells),
        };
        let of_edges: &[_] =
            if is_torus(start) { &[NotWrapping] } else { &[Wrapping, WrappingBackwards, RowSpill] };
        let of_any =
            [InPlace, NotUpdating, FromStart, SharedRows, BorderSkipped, LastRow, LastColumn];
        [&of_any, of_model.as_slice(), of_edges].concat()
    }

    fn index(&self, at: Pos) -> usize {
        (at.y * self.area.right + at.x) as usize
    }

    /// Lists the cells of the board that the program takes for the neighbours of `at`. On a narrow
    /// board, wrapping may list a cell twice.
    fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let Rect { right, bottom, .. } = self.area;
        let places = self.offsets.iter().map(move |&offset| match (self.mistake, at + offset) {
            (Mistake::RowSpill, near) => {
                pos(near.x.rem_euclid(right), near.y + near.x.div_euclid(right))
            }
            (Mistake::WrappingBackwards, near) if near.x < right && near.y < bottom => {
                self.area.wrapped(near)
            }
            (_, near) if self.wraps => self.area.wrapped(near),
            (_, near) => near,
        });
        places.filter(|&near| self.area.contains(near))
    }

    /// Counts the live cells that this program takes for neighbours of `at`.
    pub fn live_neighbours(&self, values: &[f64], at: Pos) -> u8 {
        self.neighbours(at).filter(|&near| values[self.index(near)] > 0.0).count() as u8
    }

    /// Whether the program never updates the cell at `at`.
    fn skips(&self, at: Pos) -> bool {
        let in_last_row = at.y + 1 == self.area.bottom;
        let in_last_column = at.x + 1 == self.area.right;
        match self.mistake {
            Mistake::NotUpdating => true,
            Mistake::BorderSkipped => at.x == 0 || at.y == 0 || in_last_row || in_last_column,
            Mistake::LastRow => in_last_row,
            Mistake::LastColumn => in_last_column,
            _ => false,
        }
    }

    fn next_life_value(&self, values: &[f64], at: Pos) -> f64 {
        let is_alive = values[self.index(at)] > 0.0;
        let counts_itself = is_alive && self.mistake == Mistake::OwnNeighbour;
        let count = self.live_neighbours(values, at) + u8::from(counts_itself);
        self.counts[usize::from(is_alive)].contains(count).into()
    }

    /// Returns the rule of `cells` as the program has understood it.
    fn own_rule(&self, cells: &Ecosystem) -> EcosystemRule {
        let mut rule = cells.rule();
        match self.mistake {
            Mistake::JudgesRule => rule = EcosystemRule::JUDGE,
            Mistake::SameSpecies => rule.same_species = true,
            Mistake::OtherSpeciesOnly => rule.same_species = false,
            Mistake::Nearest(_) => rule.rounding = Rounding::Nearest,
            Mistake::RoundsDown(_) => rule.rounding = Rounding::Down,
            Mistake::RoundsUp(_) => rule.rounding = Rounding::Up,
            _ => {}
        }
        rule
    }

    /// Whether the program takes the life of `near` into the mean of `at`.
    fn counts_for(&self, cells: &Ecosystem, at: Pos, near: Pos) -> bool {
        let pair = cells.get(at).zip(cells.get(near));
        pair.is_some_and(|(cell, other)| self.own_rule(cells).counts(cell, other))
    }

    /// Returns the life that the program gives the cell `at` next. Lives come from `values`, and
    /// `cells` only tells which neighbours count.
    fn next_ecosystem_value(&self, cells: &Ecosystem, values: &[f64], at: Pos) -> f64 {
        let own = values[self.index(at)];
        let mut count = if self.mistake == Mistake::WithoutItself { 0.0 } else { 1.0 };
        let mut sum = own * count;
        for near in self.neighbours(at) {
            if self.counts_for(cells, at, near) {
                sum += values[self.index(near)];
                count += 1.0;
            }
        }
        let mean = sum / count;
        match (self.mistake, self.own_rule(cells).rounding) {
            _ if count == 0.0 => own,
            (Mistake::FractionKept(_), _) => mean,
            (Mistake::HalfToEven, _) => mean.round_ties_even(),
            (_, Rounding::Nearest) if self.manner.rounds_to_even => mean.round_ties_even(),
            (_, Rounding::Nearest) => mean.round(),
            (_, Rounding::Down) => mean.floor(),
            (_, Rounding::Up) => mean.ceil(),
        }
    }

    /// Returns the starting board.
    pub fn first_values(&self) -> Vec<f64> {
        let values = values_of(self.start).into_iter().map(f64::from).collect();
        self.with_shared_rows(values, self.manner.first_rows)
    }

    fn with_shared_rows(&self, values: Vec<f64>, shared: Option<SharedRow>) -> Vec<f64> {
        let Some(shared) = shared else { return values };
        let mut row = vec![0.0; self.area.right as usize];
        for stored in values.chunks(row.len()) {
            for (cell, &value) in row.iter_mut().zip(stored) {
                *cell = match shared {
                    SharedRow::Last => value,
                    SharedRow::AllLiveCells => value.max(*cell),
                };
            }
        }
        row.repeat(self.area.bottom as usize)
    }

    /// Returns the board that the program works out from `before`.
    pub fn step(&self, before: &[f64]) -> Vec<f64> {
        let mut after = before.to_vec();
        for at in self.area.cells().filter(|&at| !self.skips(at)) {
            let source = if self.mistake == Mistake::InPlace { &after } else { before };
            after[self.index(at)] = match self.start.model() {
                Model::Life(_) => self.next_life_value(source, at),
                Model::Ecosystem(cells) => self.next_ecosystem_value(cells, source, at),
            };
        }
        self.with_shared_rows(after, self.manner.later_rows)
    }

    /// Predicts the board that the program prints after `turns`. A program that prints all its
    /// `boards` is ruled out if an earlier board is already wrong.
    pub fn run(
        &self,
        turns: u64,
        boards: BoardSelection,
        progress: &Progress,
    ) -> Result<Prediction> {
        let affordable = affordable_turns(self.start);
        let is_open_ended = stops_when_stable(self.start) && turns == MAX_TURN - self.start.turn();
        let mut values = self.first_values();
        let mut right = self.start.clone();
        let mut stepper = Stepper::default();
        // Cycles are found by Brent's method: a board is saved at each power of two.
        let mut saved_turn = 0;
        let mut saved_values = values.clone();
        let mut before = Vec::new();
        let mut turn = 0;
        let mut last_turn = turns;
        while turn < last_turn {
            progress.check()?;
            if turn >= affordable {
                return Ok(Prediction::TooCostly);
            }
            let mut next = match self.mistake {
                Mistake::FromStart if turn > 0 => values.clone(),
                _ => self.step(&values),
            };
            if next == before && self.start.can_end_in_cycle() {
                next.clone_from(&values);
            }
            let is_stable = next == values;
            if !is_stable {
                before = std::mem::replace(&mut values, next);
            }
            turn += 1;
            if boards == BoardSelection::All {
                stepper.advance(&mut right, 1, progress)?;
                if turn < last_turn && self.printed(&values) != values_of(&right) {
                    return Ok(Prediction::RuledOut);
                }
            } else if is_stable {
                break;
            } else if values == saved_values {
                // A program that waits for a stable board prints nothing once it cycles.
                if is_open_ended {
                    return Ok(Prediction::RuledOut);
                }
                last_turn = turn + (last_turn - turn) % (turn - saved_turn);
            } else if turn.is_power_of_two() {
                saved_turn = turn;
                saved_values = values.clone();
            }
        }
        Ok(Prediction::Board(self.printed(&values)))
    }

    /// Returns what the program prints for a cell's `value`. One that keeps fractions rounds them
    /// rightly as it prints, or it could not be told from one that rounds wrongly.
    pub fn printed_value(&self, value: f64) -> u32 {
        match self.mistake {
            Mistake::FractionKept(Rounding::Nearest) => value.round() as u32,
            Mistake::FractionKept(Rounding::Up) => value.ceil() as u32,
            _ => value as u32,
        }
    }

    fn printed(&self, values: &[f64]) -> Vec<u32> {
        values.iter().map(|&value| self.printed_value(value)).collect()
    }
}

/// Lists the ways to get the mean of an ecosystem's cell wrong under the rule of `cells`.
fn mistakes_in_mean(cells: &Ecosystem) -> Vec<Mistake> {
    use Mistake::*;
    let rule = cells.rule();
    let due = rule.rounding;
    let mut mistakes = match due {
        Rounding::Down => vec![Nearest(due)],
        Rounding::Nearest => vec![RoundsDown(due), RoundsUp(due), HalfToEven],
        Rounding::Up => vec![RoundsDown(due), Nearest(due)],
    };
    mistakes.extend([
        FractionKept(due),
        if rule.same_species { OtherSpeciesOnly } else { SameSpecies },
        if rule.diagonals { FourNeighbours } else { Diagonals },
        WithoutItself,
    ]);
    // With one change only, the judge's rule is one of the mistakes above.
    let changes = [rule.diagonals, rule.same_species, due != Rounding::Down, cells.wraps()];
    if changes.into_iter().filter(|&is_changed| is_changed).count() > 1 {
        mistakes.push(JudgesRule);
    }
    mistakes
}
