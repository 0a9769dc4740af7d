//! The run of a program with one classic mistake, which can be stopped and taken up again.

use std::sync::Arc;

use crate::check::{FaultyProgram, Mistake};
use crate::error::Result;
use crate::geometry::Pos;
use crate::support::progress::Progress;
use crate::timeline::Termination;
use crate::world::{Explanation, World};

/// The values of a board, as a [`FaultyProgram`] holds them.
type Values = Arc<Vec<f64>>;

#[derive(Clone)]
pub struct FaultyRun {
    start: World,
    mistake: Mistake,
    /// The turns since the start.
    turns: u64,
    before: Values,
    now: Values,
    /// The next board is worked out early, because explaining a cell needs it.
    next: Values,
    /// The board at the latest power of two, by which a cycle is found, and its turns.
    saved: (u64, Values),
}

impl FaultyRun {
    pub fn new(start: &World, mistake: Mistake) -> Self {
        let program = FaultyProgram::commonest(mistake, start);
        let now = Arc::new(program.first_values());
        let next = Arc::new(program.step(&now));
        let saved = (0, now.clone());
        Self { start: start.clone(), mistake, turns: 0, before: now.clone(), now, next, saved }
    }

    /// Takes up to `turns` turns, and returns how many. An ecosystem's run ends before a board that
    /// is seen to come again, although the real program might go on for ever.
    pub fn advance(&mut self, turns: u64, progress: &Progress) -> Result<u64> {
        let start = self.start.clone();
        let program = FaultyProgram::commonest(self.mistake, &start);
        let first = self.turns;
        let last = first.saturating_add(turns);
        while self.turns < last {
            progress.check()?;
            match (Termination::of(&start), self.period_at_end()) {
                (_, None) => {}
                (Termination::StopsBeforeRepeat, Some(_)) => break,
                (Termination::Endless, Some(period)) => {
                    let skipped = (last - self.turns - 1) / period * period;
                    self.turns += skipped;
                    self.saved.0 += skipped;
                }
            }
            self.step(&program);
        }
        Ok(self.turns - first)
    }

    /// Lets `turns` turns pass after the end of the run.
    pub fn wait(&mut self, turns: u64, progress: &Progress) -> Result<()> {
        let start = self.start.clone();
        let program = FaultyProgram::commonest(self.mistake, &start);
        let last = self.turns + turns;
        for _ in 0..turns % self.period_at_end().unwrap_or(1) {
            progress.check()?;
            self.step(&program);
        }
        self.turns = last;
        Ok(())
    }

    /// The period of the run, if the next board is seen to have come before.
    pub fn period_at_end(&self) -> Option<u64> {
        let (saved_turns, saved) = &self.saved;
        let earlier = [(1, &self.now), (2, &self.before), (self.turns + 1 - saved_turns, saved)];
        earlier.into_iter().find(|(_, board)| **board == self.next).map(|(period, _)| period)
    }

    fn step(&mut self, program: &FaultyProgram) {
        self.before = std::mem::replace(&mut self.now, self.next.clone());
        if self.mistake != Mistake::FromStart {
            self.next = Arc::new(program.step(&self.now));
        }
        self.turns += 1;
        if self.now == self.saved.1 || self.turns.is_power_of_two() {
            self.saved = (self.turns, self.now.clone());
        }
    }

    /// Returns the board as the program prints it.
    pub fn world(&self) -> Result<World> {
        let program = FaultyProgram::commonest(self.mistake, &self.start);
        let mut world = self.start.with_values(|index| program.printed_value(self.now[index]))?;
        world.set_turn(self.start.turn() + self.turns);
        Ok(world)
    }

    pub fn why(&self, at: Pos) -> Explanation {
        FaultyProgram::commonest(self.mistake, &self.start).why(&self.now, &self.next, at)
    }

    pub fn bytes(&self) -> usize {
        4 * size_of_val(self.now.as_slice())
    }
}
