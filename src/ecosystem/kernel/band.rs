//! A stretch of the board that one thread can step while others step the rest.

use std::ops::Range;

use rayon::prelude::*;

use super::lanes::Lanes;
use super::links::BLOCK;

/// Some blocks in a row. Each pair holds what belongs to even turns, and then to odd ones.
pub struct Band<'a, L: Lanes> {
    /// The index of the first block. Those of the margin count too.
    pub first: usize,
    pub lives: [&'a mut [L::Life]; 2],
    /// For each block, whether the turn that led to those lives changed it.
    pub changed: [&'a mut [bool]; 2],
    /// An entry for each place, or none if nobody watches.
    pub stamps: &'a mut [u8],
}

impl<'a, L: Lanes> Band<'a, L> {
    /// Returns the indices of the blocks.
    pub fn blocks(&self) -> Range<usize> {
        self.first..self.first + self.changed[0].len()
    }

    /// Takes away the blocks before the one with the index `end`, and returns them.
    fn split_off(&mut self, end: usize) -> Self {
        fn first_of<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
            items.split_off_mut(..count).unwrap_or_default()
        }
        let first = std::mem::replace(&mut self.first, end);
        Self {
            first,
            lives: self.lives.each_mut().map(|lives| first_of(lives, (end - first) * BLOCK)),
            changed: self.changed.each_mut().map(|flags| first_of(flags, end - first)),
            stamps: first_of(&mut self.stamps, (end - first) * BLOCK),
        }
    }

    /// Runs `step` on the parts with these blocks, which must come in order and not overlap. Returns
    /// the bits that any of them returns.
    pub fn step_parts(
        &mut self,
        ranges: impl Iterator<Item = Range<usize>>,
        step: impl Fn(&mut Band<L>) -> u32 + Send + Sync,
    ) -> u32 {
        let mut rest = Band::<L> {
            first: self.first,
            lives: self.lives.each_mut().map(|lives| &mut **lives),
            changed: self.changed.each_mut().map(|flags| &mut **flags),
            stamps: self.stamps,
        };
        let mut parts = Vec::from_iter(ranges.map(|blocks| {
            rest.split_off(blocks.start);
            rest.split_off(blocks.end)
        }));
        match &mut parts[..] {
            // A small board never starts the pool of threads.
            [] => 0,
            [only] => step(only),
            parts => parts.par_iter_mut().map(step).reduce(|| 0, |one, other| one | other),
        }
    }
}
