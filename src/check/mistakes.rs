//! The classic mistakes. Each is really run from the starting board, and is named only if it gives the student's wrong
//! board in every cell, and the right boards that the student printed before it.

use super::Difference;
use crate::ecosystem::mean;
use crate::error::Result;
use crate::geometry::{Pos, Rect, pos};
use crate::life::Edges;
use crate::progress::Progress;
use crate::timeline::Boards;
use crate::words::{Message, msg};
use crate::world::{Model, Stepper, World};

/// Cell updates that each mistake may take. Past that it is left unnamed.
const EFFORT: u128 = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    SkippedBoard,
    NotUpdating,
    OnlyLastBoard,
    InPlace,
    Nearest,
    SameSpecies,
    Diagonals,
    WithoutItself,
    Wrapping,
    WrappingBackwards,
    NotWrapping,
    OwnNeighbour,
}

impl Mistake {
    /// Those that change how a cell is worked out.
    fn possible_in(world: &World) -> &'static [Self] {
        match world.life().map(|life| life.edges()) {
            None => &[
                Self::InPlace,
                Self::Nearest,
                Self::SameSpecies,
                Self::Diagonals,
                Self::WithoutItself,
                Self::Wrapping,
                Self::WrappingBackwards,
            ],
            Some(Edges::Wrap) => &[Self::InPlace, Self::NotWrapping, Self::OwnNeighbour],
            Some(_) => &[Self::InPlace, Self::Wrapping, Self::WrappingBackwards, Self::OwnNeighbour],
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::SkippedBoard => msg!("check-mistake-skipped-board"),
            Self::NotUpdating => msg!("check-mistake-not-updating"),
            Self::OnlyLastBoard => msg!("check-mistake-only-last-board"),
            Self::InPlace => msg!("check-mistake-in-place"),
            Self::Nearest => msg!("check-mistake-nearest"),
            Self::SameSpecies => msg!("check-mistake-same-species"),
            Self::Diagonals => msg!("check-mistake-diagonals"),
            Self::WithoutItself => msg!("check-mistake-without-itself"),
            Self::Wrapping => msg!("check-mistake-wrapping"),
            Self::WrappingBackwards => msg!("check-mistake-wrapping-backwards"),
            Self::NotWrapping => msg!("check-mistake-not-wrapping"),
            Self::OwnNeighbour => msg!("check-mistake-own-neighbour"),
        }
    }

    /// As JSON gives it. Scripts compare these, so they stay as they are when a message is reworded.
    pub fn name(self) -> &'static str {
        match self {
            Self::SkippedBoard => "leaving out a board (this is the next turn's)",
            Self::NotUpdating => "not updating the board (this is the turn before)",
            Self::OnlyLastBoard => "printing only the last board (check it as such: --final)",
            Self::InPlace => "updating in place (new values must go to a second board)",
            Self::Nearest => "rounding to nearest (the mean is rounded down)",
            Self::SameSpecies => "counting the same species (only other species count)",
            Self::Diagonals => "counting diagonals (only the four side neighbours count)",
            Self::WithoutItself => "leaving the cell out of its mean (its own life counts too)",
            Self::Wrapping => "wrapping at the edges (nothing lies beyond them)",
            Self::WrappingBackwards => "wrapping at the top and left edges (in Python, index -1 is the last)",
            Self::NotWrapping => "not wrapping at the edges (opposite edges are joined)",
            Self::OwnNeighbour => "counting the cell as its own neighbour (there are only eight)",
        }
    }

    /// `start` gives the rule and the species, and `values` the cells as they are now.
    fn next_value(self, start: &World, values: &[u32], at: Pos) -> u32 {
        let area = start.extent();
        let value = |at: Pos| values[(at.y * area.right + at.x) as usize];
        let wraps = self == Self::Wrapping
            || self != Self::NotWrapping && start.life().is_some_and(|life| life.edges() == Edges::Wrap);
        let backwards = |near: Pos| self == Self::WrappingBackwards && near.x < area.right && near.y < area.bottom;
        let diagonals = start.life().is_some() || self == Self::Diagonals;
        let steps = Rect::AROUND.cells().filter(|step| *step != pos(0, 0) && (diagonals || step.x * step.y == 0));
        let around = steps
            .map(|step| at + step)
            .map(|near| if wraps || backwards(near) { area.wrapped(near) } else { near })
            .filter(|&near| area.contains(near));
        match start.model() {
            Model::Life(life) => {
                let count = around.map(value).sum::<u32>() + if self == Self::OwnNeighbour { value(at) } else { 0 };
                life.rule().next(value(at) == 1, count as u8).into()
            }
            Model::Ecosystem(cells) => {
                let counts = |near: &Pos| {
                    self == Self::SameSpecies
                        || cells.get(at).zip(cells.get(*near)).is_some_and(|(own, other)| own.competes_with(other))
                };
                let mut lives: Vec<u32> = around.filter(counts).map(value).collect();
                if self != Self::WithoutItself || lives.is_empty() {
                    lives.push(value(at));
                }
                let remainder = lives.iter().map(|&life| u64::from(life)).sum::<u64>() % lives.len() as u64;
                mean(&lives) + u32::from(self == Self::Nearest && 2 * remainder >= lives.len() as u64)
            }
        }
    }

    fn step(self, start: &World, before: &[u32]) -> Vec<u32> {
        let mut after = before.to_vec();
        for (index, at) in start.extent().cells().enumerate() {
            after[index] = self.next_value(start, if self == Self::InPlace { &after } else { before }, at);
        }
        after
    }
}

fn values_of(world: &World) -> Vec<u32> {
    world.extent().cells().map(|at| world.value(at)).collect()
}

/// `last` is the turn at which the run was to end.
pub fn reproducing(
    start: &World,
    difference: &Difference,
    boards: Boards,
    last: u64,
    progress: &Progress,
) -> Result<Vec<Mistake>> {
    let area = start.extent();
    let affordable = (EFFORT / area.size().cells()) as u64;
    if affordable == 0 {
        return Ok(Vec::new());
    }
    let mut found = values_of(&difference.board);
    for cell in &difference.cells {
        let Some(value) = cell.found.as_ref().ok().and_then(|&value| u32::try_from(value).ok()) else {
            return Ok(Vec::new());
        };
        found[(cell.at.y * area.right + cell.at.x) as usize] = value;
    }
    // A program that prints only its result runs until its own board is stable, which is not when the right one is.
    let turns =
        if boards != Boards::All && start.ecosystem().is_some() { last } else { difference.turn } - start.turn();

    let (mut named, mut stepper) = (Vec::new(), Stepper::default());
    if boards == Boards::All && values_of(&stepper.peek(&difference.board, 1, progress)?) == found {
        named.push(Mistake::SkippedBoard);
    }
    if difference.before.as_ref().is_some_and(|before| boards == Boards::All && values_of(before) == found) {
        named.push(Mistake::NotUpdating);
    }
    if named.is_empty()
        && boards == Boards::All
        && difference.turn == start.turn()
        && (last - start.turn() <= affordable || start.ecosystem().is_some())
    {
        let mut result = start.clone();
        stepper.leap(&mut result, last - start.turn(), progress)?;
        named.extend((values_of(&result) == found).then_some(Mistake::OnlyLastBoard));
    }
    'mistakes: for &mistake in Mistake::possible_in(start) {
        let (mut values, mut right, mut earlier) = (values_of(start), start.clone(), Vec::new());
        for turn in 1..=turns {
            let next = mistake.step(start, &values);
            if next == values {
                break;
            }
            // Rounding up can cycle for ever, and a program that does so prints no result at all.
            if next == earlier && turns > affordable {
                continue 'mistakes;
            } else if turn.is_power_of_two() {
                earlier.clone_from(&next);
            }
            values = next;
            let printed_right = boards == Boards::All && turn < turns;
            stepper.advance(&mut right, printed_right.into(), progress)?;
            if printed_right && values != values_of(&right) || turn > affordable {
                continue 'mistakes;
            }
            progress.check()?;
        }
        if values == found && (boards != Boards::All || right.turn() + 1 == difference.turn) {
            named.push(mistake);
        }
    }
    Ok(named)
}
