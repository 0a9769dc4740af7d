//! Boards kept along a run, within a budget of bytes, so that any turn is a short replay away.

use crate::world::World;

/// The most checkpoints that are kept. More would only slow the choice of which to drop.
const MAX_COUNT: usize = 1024;

/// All that a run needs to go on from one turn.
pub trait Checkpoint {
    fn turn(&self) -> u64;
    /// Roughly how much memory keeping it takes.
    fn bytes(&self) -> usize;
}

impl Checkpoint for World {
    fn turn(&self) -> u64 {
        self.turn()
    }

    fn bytes(&self) -> usize {
        self.bytes()
    }
}

/// A cache of boards. Any board can be worked out again from the start and the edits.
pub struct Checkpoints<T> {
    /// The boards in order of turn, each with its size in bytes.
    boards: Vec<(T, usize)>,
    bytes: usize,
}

impl<T> Default for Checkpoints<T> {
    fn default() -> Self {
        Self { boards: Vec::new(), bytes: 0 }
    }
}

impl<T: Checkpoint> Checkpoints<T> {
    fn count_before(&self, turn: u64) -> usize {
        self.boards.partition_point(|(world, _)| world.turn() < turn)
    }

    /// The latest board that is not after `turn`.
    pub fn at_or_before(&self, turn: u64) -> Option<&T> {
        self.boards[..self.count_before(turn + 1)].last().map(|(world, _)| world)
    }

    /// Keeps `world`, whose turn is taken to be where the user is, and then trims to `budget`.
    pub fn insert(&mut self, world: T, budget: usize) {
        let cursor = world.turn();
        let bytes = world.bytes();
        let replaced = self.count_before(cursor)..self.count_before(cursor + 1);
        self.bytes += bytes;
        self.bytes -=
            self.boards.splice(replaced, [(world, bytes)]).map(|(_, bytes)| bytes).sum::<usize>();
        self.trim(budget, cursor);
    }

    /// Drops the least useful boards until the others fit in `budget`. The user is at turn
    /// `cursor`.
    pub fn trim(&mut self, budget: usize, cursor: u64) {
        while (self.bytes > budget || self.boards.len() > MAX_COUNT)
            && let Some(index) = self.least_useful(cursor)
        {
            self.bytes -= self.boards.remove(index).1;
        }
    }

    /// The index of the board whose loss leaves the smallest gap. Behind the cursor a gap weighs
    /// more the nearer it is, which leaves boards at about −1, −2, −4… there and an even spread
    /// elsewhere. The first board and the board at the cursor are never chosen.
    fn least_useful(&self, cursor: u64) -> Option<usize> {
        let turn = |index: usize| self.boards[index.min(self.boards.len() - 1)].0.turn();
        let even_gap = (turn(usize::MAX) - turn(0)) as f64 / self.boards.len() as f64;
        let loss = |index: usize| {
            let behind =
                cursor.checked_sub(turn(index)).map_or(f64::MAX, |distance| distance as f64);
            (turn(index + 1) - turn(index - 1)) as f64 / behind.min(2.0 * even_gap)
        };
        let candidates = (1..self.boards.len()).filter(|&index| turn(index) != cursor);
        let losses = candidates.map(|index| (loss(index), index));
        losses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    }

    /// Drops the boards of `turn` and later.
    pub fn forget_from(&mut self, turn: u64) {
        let kept = self.count_before(turn);
        self.bytes -= self.boards.drain(kept..).map(|(_, bytes)| bytes).sum::<usize>();
    }

    /// The boards of `turn` and later.
    pub fn since(&self, turn: u64) -> impl Iterator<Item = &T> {
        self.boards[self.count_before(turn)..].iter().map(|(world, _)| world)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_stays_within_budget_spread_out_and_dense_behind_the_cursor() {
        let mut world = crate::test_support::world("11\n11\n");
        let mut checkpoints = Checkpoints::default();
        let budget = 64 * world.bytes();
        for turn in 0..=20_000 {
            world.set_turn(turn);
            checkpoints.insert(world.clone(), budget);
            assert!(checkpoints.bytes <= budget);
        }
        let replayed = |turn| turn - checkpoints.at_or_before(turn).unwrap().turn();
        assert!((0..20_000).all(|turn| replayed(turn) < 1000));
        assert!((1..100).all(|back| replayed(20_000 - back) <= 2 * back));
    }
}
