//! Random numbers that are the same in every release, so that a seed always gives the same inputs.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::world::draw_below;

/// The source of random choices for one input.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Makes the dice of the input at `index`. Each input has a stream of its own, so a higher
    /// count only adds inputs.
    pub fn for_input(seed: u64, index: usize) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(index as u64);
        Self(generator)
    }

    /// Returns a number in `range`.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start()
            + draw_below(self.0.next_u64(), (range.end() - range.start() + 1) as u64) as usize
    }

    /// Returns one of the `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.within(0..=choices.len() - 1)]
    }

    /// Returns true in `percent` out of a hundred throws.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.within(1..=100) <= percent
    }
}
