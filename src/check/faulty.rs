//! Programs with one mistake each, written as plainly as a student would.

use super::mistakes::Mistake;
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::{Counts, Edges, Rule};
use crate::support::progress::Progress;
use crate::timeline::Boards;
use crate::world::{MAX_TURN, Model, Stepper, World};

/// Cell updates that each mistake may take.
const EFFORT: u128 = 20_000_000;

pub fn affordable_turns(start: &World) -> u64 {
    (EFFORT / start.extent().size().cells()) as u64
}

pub fn values_of(world: &World) -> Vec<u32> {
    world.extent().cells().map(|at| world.value(at)).collect()
}

/// What a program has to show after some turns.
#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Board(Vec<u32>),
    /// It printed a wrong board earlier, or never ends.
    RuledOut,
    TooCostly,
}

pub struct Program<'a> {
    mistake: Mistake,
    /// Gives the rule and the species.
    start: &'a World,
    area: Rect,
    steps: Vec<Pos>,
    wraps: bool,
    /// Of Life: birth, then survival.
    counts: [Counts; 2],
}

impl<'a> Program<'a> {
    pub fn new(mistake: Mistake, start: &'a World) -> Self {
        let diagonals = mistake == Mistake::Diagonals
            || start.life().is_some() && mistake != Mistake::FourNeighbours;
        let steps = Rect::AROUND
            .cells()
            .filter(|step| *step != pos(0, 0) && (diagonals || step.x * step.y == 0));
        let wraps =
            mistake == Mistake::Wrapping || mistake != Mistake::NotWrapping && is_torus(start);
        let rule = if let Mistake::OtherRule(rule) = mistake { Some(rule) } else { start.rule() };
        let counts = rule.and_then(Rule::life_like_counts).unwrap_or_default();
        Self { mistake, start, area: start.extent(), steps: steps.collect(), wraps, counts }
    }

    /// One for each mistake that changes how the cells of this world are worked out, other rules
    /// apart.
    pub fn all_for(start: &'a World) -> impl Iterator<Item = Self> {
        use Mistake::*;
        let (ecosystem, life): (&[_], &[_]) = match start.model() {
            Model::Ecosystem(_) => {
                (&[Nearest, FractionKept, SameSpecies, Diagonals, WithoutItself], &[])
            }
            Model::Life(_) => (&[], &[OwnNeighbour, FourNeighbours]),
        };
        let edges: &[_] =
            if is_torus(start) { &[NotWrapping] } else { &[Wrapping, WrappingBackwards, RowSpill] };
        let all = [
            &[InPlace, NotUpdating],
            ecosystem,
            edges,
            life,
            &[BorderSkipped, LastRow, LastColumn],
        ]
        .concat();
        let is_classic = is_classic(start);
        all.into_iter().filter(move |_| is_classic).map(move |mistake| Self::new(mistake, start))
    }

    pub fn mistake(&self) -> Mistake {
        self.mistake
    }

    fn index(&self, at: Pos) -> usize {
        (at.y * self.area.right + at.x) as usize
    }

    fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> {
        let Rect { right, bottom, .. } = self.area;
        let placed = self.steps.iter().map(move |&step| match (self.mistake, at + step) {
            (Mistake::RowSpill, near) => {
                pos(near.x.rem_euclid(right), near.y + near.x.div_euclid(right))
            }
            (Mistake::WrappingBackwards, near) if near.x < right && near.y < bottom => {
                self.area.wrapped(near)
            }
            (_, near) if self.wraps => self.area.wrapped(near),
            (_, near) => near,
        });
        placed.filter(|&near| self.area.contains(near))
    }

    pub fn live_neighbours(&self, values: &[f64], at: Pos) -> u8 {
        self.neighbours(at).filter(|&near| values[self.index(near)] > 0.0).count() as u8
    }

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

    fn next_value(&self, values: &[f64], at: Pos) -> f64 {
        let own = values[self.index(at)];
        match self.start.model() {
            _ if self.skips(at) => own,
            Model::Life(_) => {
                let alive = own > 0.0;
                let count = self.live_neighbours(values, at)
                    + u8::from(alive && self.mistake == Mistake::OwnNeighbour);
                u8::from(self.counts[usize::from(alive)].contains(count)).into()
            }
            Model::Ecosystem(cells) => {
                let counts = |near: &Pos| {
                    self.mistake == Mistake::SameSpecies
                        || cells
                            .get(at)
                            .zip(cells.get(*near))
                            .is_some_and(|(own, other)| own.competes_with(other))
                };
                let itself =
                    if self.mistake == Mistake::WithoutItself { (0.0, 0.0) } else { (own, 1.0) };
                let lives = self.neighbours(at).filter(counts).map(|near| values[self.index(near)]);
                let (sum, count) =
                    lives.fold(itself, |(sum, count), life| (sum + life, count + 1.0));
                match self.mistake {
                    _ if count == 0.0 => own,
                    Mistake::FractionKept => sum / count,
                    Mistake::Nearest => (sum / count).round(),
                    _ => (sum / count).floor(),
                }
            }
        }
    }

    /// Values are floating, for the program that keeps fractions. Lives and their sums are exact in
    /// them.
    pub fn first_values(&self) -> Vec<f64> {
        values_of(self.start).into_iter().map(f64::from).collect()
    }

    pub fn step(&self, before: &[f64]) -> Vec<f64> {
        let mut after = before.to_vec();
        for (index, at) in self.area.cells().enumerate() {
            after[index] =
                self.next_value(if self.mistake == Mistake::InPlace { &after } else { before }, at);
        }
        after
    }

    /// A program that prints all its boards must print the right ones before the last.
    pub fn run(&self, turns: u64, boards: Boards, progress: &Progress) -> Result<Ending> {
        let printed = |values: &[f64]| values.iter().map(|&value| value as u32).collect::<Vec<_>>();
        let affordable = affordable_turns(self.start);
        let mut values = self.first_values();
        let mut right = self.start.clone();
        let mut stepper = Stepper::default();
        let mut landmark = (0, values.clone());
        let mut turn = 0;
        let mut last = turns;
        while turn < last {
            progress.check()?;
            if turn >= affordable {
                return Ok(Ending::TooCostly);
            }
            let next = self.step(&values);
            let is_stable = next == values;
            values = next;
            turn += 1;
            if boards == Boards::All {
                stepper.advance(&mut right, 1, progress)?;
                if turn < last && printed(&values) != values_of(&right) {
                    return Ok(Ending::RuledOut);
                }
            } else if is_stable {
                break;
            } else if values == landmark.1 {
                // A program that waits for a stable board prints nothing once it cycles.
                if self.start.settles() && turns == MAX_TURN - self.start.turn() {
                    return Ok(Ending::RuledOut);
                }
                last = turn + (last - turn) % (turn - landmark.0);
            } else if turn.is_power_of_two() {
                landmark = (turn, values.clone());
            }
        }
        Ok(Ending::Board(printed(&values)))
    }
}

/// Whether the classic mistakes mean anything there. They are about counting neighbours, within
/// plain edges.
pub fn is_classic(world: &World) -> bool {
    world.life().is_none_or(|life| {
        life.rule().life_like_counts().is_some()
            && matches!(life.edges(), Edges::Dead | Edges::Wrap)
    })
}

fn is_torus(world: &World) -> bool {
    world.life().is_some_and(|life| life.edges() == Edges::Wrap)
}
