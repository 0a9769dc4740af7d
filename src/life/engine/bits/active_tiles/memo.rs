//! Windows that were met lately, each with what a round makes of it. What still goes on in ash
//! mostly repeats itself, so a slow logic is seldom needed.

use fearless_simd::{prelude::*, u32x16};

use super::ROUND;
use crate::life::engine::bits::compiled_rule::RulePhase;
use crate::life::engine::bits::square::{self, BitSquare, SquareVectors, differences};
use crate::life::engine::hashlife::pages::{HugePages, prefetch};

/// The entries take 4 MiB.
const ENTRIES: usize = 1 << 14;

pub struct Memo {
    /// Each has the rows of a window, and the same a round later.
    entries: HugePages<[[[u32; 16]; 2]; 2]>,
    /// For each window of a batch, the place of its entry.
    places: Vec<usize>,
    /// The windows of a batch that were not found, and their indices in the batch.
    unknown: Vec<BitSquare>,
    indices: Vec<usize>,
}

impl Memo {
    /// Returns `None` if there is no memory for the entries.
    pub fn new() -> Option<Self> {
        let entries = HugePages::zeroed(ENTRIES)?;
        Some(Self { entries, places: Vec::new(), unknown: Vec::new(), indices: Vec::new() })
    }

    /// Takes a batch of windows a round on. All rounds must begin in the same `phase`.
    #[inline(always)]
    pub fn take_round<S: Simd>(&mut self, simd: S, phase: RulePhase, windows: &mut [BitSquare]) {
        let Self { entries, places, unknown, indices } = self;
        let entries = &mut entries[..];
        // All entries are asked for before any is read, so that the waits for memory overlap.
        for window in &*windows {
            let place = (hash(window.load(simd)) >> (u32::BITS - ENTRIES.ilog2())) as usize;
            for square in &entries[place] {
                prefetch(square, 0);
                prefetch(square, 1);
            }
            places.push(place);
        }
        for (index, (window, &place)) in windows.iter_mut().zip(&*places).enumerate() {
            let [known, later] = &entries[place];
            let [even, odd] = differences(window.load(simd), &BitSquare(*known));
            if (even | odd).simd_eq(0).all_true() {
                window.0 = *later;
            } else {
                unknown.push(*window);
                indices.push(index);
            }
        }
        square::step_all(simd.level(), phase, ROUND, unknown, &mut []);
        for (later, index) in unknown.drain(..).zip(indices.drain(..)) {
            entries[places[index]] = [std::mem::replace(&mut windows[index], later).0, later.0];
        }
        places.clear();
    }
}

/// Multiplies each row by its own power of an odd number, and sums them.
#[inline(always)]
fn hash<S: Simd>([even, odd]: SquareVectors<S>) -> u32 {
    const FACTORS: [u32; 32] = {
        let mut factors = [0x9e37_79b9u32; 32];
        let mut row = 1;
        while row < factors.len() {
            factors[row] = factors[row - 1].wrapping_mul(factors[0]);
            row += 1;
        }
        factors
    };
    // A product would lose most of what the high bits say, unless the low bits had it too.
    let even = (even ^ (even >> 16)) * u32x16::from_slice(even.token(), &FACTORS[..16]);
    let odd = (odd ^ (odd >> 16)) * u32x16::from_slice(odd.token(), &FACTORS[16..]);
    (even + odd).reduce_sum()
}
