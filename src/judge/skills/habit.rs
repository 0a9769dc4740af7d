//! How a program works out a cell inside the board, rightly or wrongly.
//!
//! A program that updates in place gets its edges and its last board wrong too, and no input can
//! prevent that. So its habit is learned first, and its other skills are held to what a program with
//! just that habit would print.

use crate::ecosystem::{self, EcosystemRule};
use crate::geometry::{Pos, Rect, pos};
use crate::judge::exercise::TestInput;
use crate::life::{Edges, Patch, Rule};
use crate::world::Model;

/// Fewer cells could be right by chance.
const LEAST_TELLING_CELLS: usize = 4;
const LEAST_COUNTED_CELLS: usize = 3;

/// The value of each cell of a board, row by row.
pub type Values = Vec<i64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rounding {
    Down,
    HalfUp,
    HalfToEven,
    Up,
}

impl Rounding {
    fn of(rule: EcosystemRule) -> Self {
        match rule.rounding {
            ecosystem::Rounding::Down => Self::Down,
            ecosystem::Rounding::Nearest => Self::HalfUp,
            ecosystem::Rounding::Up => Self::Up,
        }
    }
}

/// Which neighbours count towards the mean of an ecosystem's cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum CountedSpecies {
    #[default]
    Due,
    /// Any species where only others are due, and the reverse.
    Mistaken,
    Own,
}

/// A way to work a board out. The default is the right one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habit {
    /// The cells around, and the cell itself, that it counts and should not, or omits and should not.
    miscounted: Option<Patch>,
    /// The neighbour that it counts twice.
    doubled: Option<Pos>,
    is_in_place: bool,
    /// Whether it stores each new cell of a square with its row and column swapped.
    transposes: bool,
    /// How it rounds a mean, if not as is due.
    rounding: Option<Rounding>,
    species: CountedSpecies,
    /// The Life rule that it runs, whichever is asked for.
    own_rule: Option<Rule>,
    /// How many turns too many it runs before it prints a result.
    pub extra_turns: i64,
}

impl Habit {
    /// Lists the habits to try, with the likeliest first. Unless the program `shows_every_turn`, a
    /// wrong number of turns looks like a wrong turn. `rule` is `None` for Life, here and below.
    pub fn candidates(rule: Option<EcosystemRule>, shows_every_turn: bool) -> Vec<Self> {
        use Rounding::*;
        let corners = Patch::from_fn(|step| step.x * step.y != 0);
        let miscounts = [corners].into_iter().chain(Rect::AROUND_ORIGIN.cells().map(Patch::only));
        let mut roundings = vec![None];
        if let Some(due) = rule.map(Rounding::of) {
            let wrong = [Down, HalfUp, HalfToEven, Up].into_iter().filter(|&other| other != due);
            roundings.extend(wrong.map(Some));
        }
        let mut habits = Vec::new();
        for miscounted in [None].into_iter().chain(miscounts.map(Some)) {
            for is_in_place in [false, true] {
                let habit = Self { miscounted, is_in_place, ..Self::default() };
                habits.extend(roundings.iter().map(|&rounding| Self { rounding, ..habit }));
            }
        }
        habits.push(Self { transposes: true, ..Self::default() });
        let counted = [CountedSpecies::Mistaken, CountedSpecies::Own];
        habits.extend(counted.map(|species| Self { species, ..Self::default() }));
        if !shows_every_turn {
            habits.extend([1, -1].map(|extra_turns| Self { extra_turns, ..Self::default() }));
        }
        habits
    }

    /// Lists every other slip in naming the neighbours: any set of the cells around, or one
    /// neighbour twice. To count hardly any is no slip.
    pub fn slips(rule: Option<EcosystemRule>) -> impl Iterator<Item = Self> {
        let around = || Rect::AROUND_ORIGIN.cells();
        let sets = Patch::all().map(|set| Self { miscounted: Some(set), ..Self::default() });
        let doublings = around().flat_map(move |doubled| {
            let omitted = around().map(|step| Some(Patch::only(step))).chain([None]);
            omitted.map(move |miscounted| Self {
                miscounted,
                doubled: Some(doubled),
                ..Self::default()
            })
        });
        sets.chain(doublings).filter(move |habit| {
            let counted = around().filter(|&step| habit.times_counted(rule, step) > 0);
            counted.count() >= LEAST_COUNTED_CELLS
        })
    }

    pub fn of_rule(rule: Rule) -> Self {
        Self { own_rule: Some(rule), ..Self::default() }
    }

    pub fn mistaking_species(self) -> Self {
        Self { species: CountedSpecies::Mistaken, ..self }
    }

    /// Whether it gathers and combines a cell's neighbours as it should.
    pub fn has_right_turn(self) -> bool {
        let Self { species, own_rule, extra_turns, .. } = self;
        self == Self { species, own_rule, extra_turns, ..Self::default() }
    }

    /// Whether it heeds the species, or the numbers of Life's rule.
    pub fn has_right_rule(self) -> bool {
        self.species == CountedSpecies::Due && self.own_rule.is_none()
    }

    /// Returns the board that follows `before`, in the first case of `input`.
    pub fn step(self, input: &TestInput, before: &[i64]) -> Values {
        let grid = Grid::of(input);
        let mut after = before.to_vec();
        for at in grid.area.cells() {
            let source = if self.is_in_place { &after } else { before };
            let value = match input.worlds[0].model() {
                Model::Life(_) => self.next_state(&grid, source, at).into(),
                Model::Ecosystem(cells) => self.next_life(cells.rule(), &grid, source, at),
            };
            let is_swapped = self.transposes && grid.area.right == grid.area.bottom;
            after[grid.index(if is_swapped { pos(at.y, at.x) } else { at })] = value;
        }
        after
    }

    /// Returns the board that it prints for the one that is due so many `turns` after `before`.
    pub fn after(self, input: &TestInput, before: &[i64], turns: u64) -> Values {
        let mut values = before.to_vec();
        let mut earlier = Values::new();
        for _ in 0..turns.saturating_add_signed(self.extra_turns) {
            let next = self.step(input, &values);
            if next == values || next == earlier && input.worlds[0].can_end_in_cycle() {
                break;
            }
            earlier = std::mem::replace(&mut values, next);
        }
        values
    }

    /// Returns how often it counts the cell that is one `step` away.
    fn times_counted(self, rule: Option<EcosystemRule>, step: Pos) -> u8 {
        let is_due = match rule {
            None => step != pos(0, 0),
            Some(rule) => rule.diagonals || step.x * step.y == 0,
        };
        let is_counted = is_due != self.miscounted.is_some_and(|patch| patch.has(step));
        u8::from(is_counted) + u8::from(self.doubled == Some(step))
    }

    fn next_state(self, grid: &Grid, values: &[i64], at: Pos) -> bool {
        let rule = self.own_rule.unwrap_or(grid.input.draft.rule);
        let patch = grid.patch(values, at);
        let Some(counts) = rule.life_like_counts() else { return rule.table().next(patch) };
        let alive = Rect::AROUND_ORIGIN.cells().filter(|&step| patch.has(step));
        let count = alive.map(|step| self.times_counted(None, step)).sum();
        counts[usize::from(patch.is_alive())].contains(count)
    }

    fn next_life(self, rule: EcosystemRule, grid: &Grid, values: &[i64], at: Pos) -> i64 {
        let cells = &grid.input.draft.cases[0].cells;
        let own = grid.index(at);
        let mut sum = 0.0;
        let mut count = 0.0;
        for step in Rect::AROUND_ORIGIN.cells() {
            let Some(near) = grid.neighbour(at, step) else { continue };
            let is_kin = cells[near].species == cells[own].species;
            let is_counted = match self.species {
                CountedSpecies::Due => !is_kin || rule.same_species,
                CountedSpecies::Mistaken => !is_kin || !rule.same_species,
                CountedSpecies::Own => is_kin,
            };
            if is_counted || step == pos(0, 0) {
                let times = f64::from(self.times_counted(Some(rule), step));
                sum += times * values[near] as f64;
                count += times;
            }
        }
        let mean: f64 = if count > 0.0 { sum / count } else { values[own] as f64 };
        (match self.rounding.unwrap_or(Rounding::of(rule)) {
            Rounding::Down => mean.floor(),
            Rounding::HalfUp => mean.round(),
            Rounding::HalfToEven => mean.round_ties_even(),
            Rounding::Up => mean.ceil(),
        }) as i64
    }
}

/// The places of the cells in the first case of an input.
pub struct Grid<'a> {
    input: &'a TestInput,
    area: Rect,
    wraps: bool,
}

impl<'a> Grid<'a> {
    pub fn of(input: &'a TestInput) -> Self {
        let area = Rect::at_origin(input.draft.cases[0].size());
        Self { input, area, wraps: input.worlds[0].edges() == Edges::Wrap }
    }

    pub fn start(&self) -> Values {
        self.input.draft.cases[0].cells.iter().map(|cell| cell.value.into()).collect()
    }

    pub fn index(&self, at: Pos) -> usize {
        (at.y * self.area.right + at.x) as usize
    }

    fn neighbour(&self, at: Pos, step: Pos) -> Option<usize> {
        let near = if self.wraps { self.area.wrapped(at + step) } else { at + step };
        self.area.contains(near).then(|| self.index(near))
    }

    /// Returns a Life cell with its eight neighbours.
    pub fn patch(&self, values: &[i64], at: Pos) -> Patch {
        Patch::from_fn(|step| self.neighbour(at, step).is_some_and(|near| values[near] > 0))
    }

    pub fn cells(&self) -> Vec<Pos> {
        self.area.cells().collect()
    }

    /// Lists the cells that a fault at the edges cannot reach in so many `turns`. Such a fault may
    /// begin a cell further in, by leaving out a neighbour on the edge. A board that is too small
    /// cannot keep the edges out, and then gives the cells that it has.
    pub fn inside(&self, turns: u64) -> Vec<Pos> {
        let Rect { right, bottom, .. } = self.area;
        let depth = |at: &Pos| at.x.min(right - 1 - at.x).min(at.y).min(bottom - 1 - at.y) as u64;
        let at_least = |least| Vec::from_iter(self.area.cells().filter(|at| depth(at) >= least));
        let mut choices = [turns + 1, turns].into_iter().map(at_least);
        choices.find(|cells| cells.len() >= LEAST_TELLING_CELLS).unwrap_or_else(|| self.cells())
    }
}
