//! Steps an ecosystem.
//!
//! Species never change, so which neighbours count is worked out once, as a byte of *links* for
//! each cell. Links never cross an edge, which lets the board be one flat array: a turn is a single
//! loop without branches that adds four masked neighbours and divides, and the compiler vectorises
//! it for each instruction set.
//!
//! A mean never leaves the range of the lives that went into it, and subtracting the least life
//! from all of them changes nothing else. So only the *spread* of the lives decides how wide the
//! lanes must be. It shrinks as a run goes on, and the lanes are chosen again after every batch of
//! turns:
//!
//! | Spread | Lanes | Division |
//! |---|---|---|
//! | up to 3,276 | 16 bits | the high half of a product with the reciprocal |
//! | up to 3,355,443 | 32 bits | single precision, in which the sums are still exact |
//! | any | 32 bits | double precision |
//!
//! The array is stepped in blocks, and a block is skipped while neither it nor a block that it
//! touches changed in the turn before. Late in a run that is most of them.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use super::{Ecosystem, SpeciesId};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::threads;

/// The cells in a block, which is the unit that is stepped or skipped.
const BLOCK: usize = 512;
/// Turns between two choices of the lanes.
const BATCH_TURNS: u64 = 128;
/// Below this many cells, waking another thread for every turn costs more than it saves.
const PARALLEL_CELLS: usize = 1 << 17;
/// The most blocks that a thread takes at a time.
const MAX_BLOCKS_PER_TASK: usize = 1024;
/// The greatest spread at which a sum of five lives is divided exactly by [`Narrow`].
const NARROW_SPREAD: u32 = 16_383 / 5;
/// The greatest spread at which a sum of five lives is exact in single precision.
const SINGLE_SPREAD: u32 = (1 << 24) / 5;

/// The bits of a cell's links that say which neighbours count.
const ABOVE: u8 = 1;
const LEFT: u8 = 2;
const RIGHT: u8 = 4;
const BELOW: u8 = 8;
/// From this bit on, the links hold the number of cells in the mean, the cell itself included.
const COUNT_SHIFT: u8 = 4;
const ONE_CELL: u8 = 1 << COUNT_SHIFT;
/// By number of cells in the mean: 2^15 over that number, rounded up.
const RECIPROCALS: [u16; 6] = [0, 32_768, 16_384, 10_923, 8_192, 6_554];

/// Steps ecosystems, and keeps its tables and buffers from one call to the next.
#[derive(Default)]
pub struct EcosystemKernel {
    /// The species and the width of the board that `links` was made for.
    linked_species: Arc<Vec<SpeciesId>>,
    linked_width: usize,
    /// For each cell, which neighbours count and how many cells are in its mean.
    links: Vec<u8>,
    /// For each cell, its entry of [`RECIPROCALS`].
    reciprocals: Vec<u16>,
    /// Two boards of lives, in whichever lanes are in use.
    buffers: [Vec<u32>; 2],
}

/// A width of lanes with its way of dividing: one row of the table at the top of this file.
trait Lanes {
    /// A life less the least life of the board.
    type Life: bytemuck::Pod + Send + Sync + Into<u32>;
    fn to_lane(life: u32) -> Self::Life;
    /// The next life of a cell. `around` holds the lives above, left, right and below.
    fn mean(own: Self::Life, around: [Self::Life; 4], links: u8, reciprocal: u16) -> Self::Life;
}

struct Narrow;
struct Single;
struct Double;

impl Lanes for Narrow {
    type Life = u16;

    #[inline(always)]
    fn to_lane(life: u32) -> u16 {
        life as u16
    }

    #[inline(always)]
    fn mean(own: u16, around: [u16; 4], links: u8, reciprocal: u16) -> u16 {
        let linked =
            |side: usize| around[side] & (((u16::from(links) << (15 - side)) as i16) >> 15) as u16;
        let sum = own
            .wrapping_add(linked(0))
            .wrapping_add(linked(1))
            .wrapping_add(linked(2))
            .wrapping_add(linked(3));
        ((u32::from(sum << 1) * u32::from(reciprocal)) >> 16) as u16
    }
}

/// The life of the neighbour on `side` if that neighbour counts, and otherwise 0. The shifts spread
/// the side's bit of `links` into a mask.
#[inline(always)]
fn linked(around: [u32; 4], links: u8, side: usize) -> u32 {
    around[side] & (((u32::from(links) << (31 - side)) as i32) >> 31) as u32
}

impl Lanes for Single {
    type Life = u32;

    #[inline(always)]
    fn to_lane(life: u32) -> u32 {
        life
    }

    #[inline(always)]
    fn mean(own: u32, around: [u32; 4], links: u8, _: u16) -> u32 {
        let sum = (0..4).fold(own, |sum, side| sum.wrapping_add(linked(around, links, side)));
        let mean = (sum as i32 as f32 / f32::from(links >> COUNT_SHIFT)).floor();
        // Positive floats from 2^23 on hold a whole number in their low bits; unlike a cast,
        // reading it vectorises.
        (mean + 8_388_608.0).to_bits().wrapping_sub(8_388_608f32.to_bits())
    }
}

impl Lanes for Double {
    type Life = u32;

    #[inline(always)]
    fn to_lane(life: u32) -> u32 {
        life
    }

    #[inline(always)]
    fn mean(own: u32, around: [u32; 4], links: u8, _: u16) -> u32 {
        let sum = (0..4).fold(f64::from(own as i32), |sum, side| {
            sum + f64::from(linked(around, links, side) as i32)
        });
        // Adding 2^52 puts the whole number in the low bits, as 2^23 does in single precision.
        ((sum / f64::from(links >> COUNT_SHIFT)).floor() + (1u64 << 52) as f64).to_bits() as u32
    }
}

impl EcosystemKernel {
    /// Takes up to `turns` turns, and returns how many. They are fewer if the board became stable.
    pub fn advance(
        &mut self,
        ecosystem: &mut Ecosystem,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        let parallel = ecosystem.lives.len() >= PARALLEL_CELLS;
        threads::within_pool_if(parallel, || {
            self.advance_at(Level::new(), ecosystem, turns, progress)
        })
    }

    /// Does the work of [`Self::advance`] with the instruction set `level`.
    fn advance_at(
        &mut self,
        level: Level,
        ecosystem: &mut Ecosystem,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        self.update_links(ecosystem);
        let mut taken = 0;
        while taken < turns {
            let batch = BATCH_TURNS.min(turns - taken);
            let (least, greatest) = ecosystem.life_range();
            let spread = greatest - least;
            let done = if spread <= NARROW_SPREAD {
                self.run_batch::<Narrow>(level, ecosystem, least, batch, progress)?
            } else if spread <= SINGLE_SPREAD {
                self.run_batch::<Single>(level, ecosystem, least, batch, progress)?
            } else {
                self.run_batch::<Double>(level, ecosystem, least, batch, progress)?
            };
            taken += done;
            if done < batch {
                break;
            }
        }
        Ok(taken)
    }

    /// Works out the links and the reciprocals, unless they were made for these species already.
    fn update_links(&mut self, ecosystem: &Ecosystem) {
        let Ecosystem { ref species, width, .. } = *ecosystem;
        if Arc::ptr_eq(&self.linked_species, species) && self.linked_width == width {
            return;
        }
        self.linked_species = species.clone();
        self.linked_width = width;
        self.links.clear();
        self.links.resize(species.len(), ONE_CELL);
        link_pairs(&mut self.links, species, width, [ABOVE, BELOW]);
        for (links, species) in self.links.chunks_mut(width).zip(species.chunks(width)) {
            link_pairs(links, species, 1, [LEFT, RIGHT]);
        }
        let reciprocal = |links: &u8| RECIPROCALS[usize::from(links >> COUNT_SHIFT)];
        self.reciprocals.clear();
        self.reciprocals.extend(self.links.iter().map(reciprocal));
    }

    /// Takes up to `turns` turns in the lanes `L`, and returns how many. `least` is the least life.
    fn run_batch<L: Lanes>(
        &mut self,
        level: Level,
        ecosystem: &mut Ecosystem,
        least: u32,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        let Self { links, reciprocals, buffers, .. } = self;
        let width = ecosystem.width;
        let cells = links.len();
        // A row of margin at each end lets the first and last rows load neighbours, which their
        // links then mask.
        let words = ((cells + 2 * width) * size_of::<L::Life>()).div_ceil(4);
        let [mut now, mut next] = buffers.each_mut().map(|buffer| {
            buffer.resize(words, 0);
            bytemuck::cast_slice_mut::<u32, L::Life>(buffer)
        });
        let load = |(lane, life): (&mut L::Life, &u32)| *lane = L::to_lane(life - least);
        dispatch!(level, _simd => now[width..].iter_mut().zip(ecosystem.lives()).for_each(load));

        // For each block, whether the previous turn changed it, and whether this turn does.
        let mut changed = vec![true; cells.div_ceil(BLOCK)];
        let mut changing = changed.clone();
        let mut taken = 0;
        while taken < turns {
            progress.check()?;
            let turn = TurnInput::<L> { now, width, links, reciprocals, changed: &changed };
            let out = &mut next[width..][..cells];
            if cells < PARALLEL_CELLS {
                dispatch!(level, _simd => turn.step_blocks(0, out, &mut changing));
            } else {
                let per_thread = changing.len().div_ceil(rayon::current_num_threads());
                let blocks = per_thread.min(MAX_BLOCKS_PER_TASK);
                let tasks = out.par_chunks_mut(blocks * BLOCK).zip(changing.par_chunks_mut(blocks));
                tasks.enumerate().for_each(|(task, (out, changing))| {
                    dispatch!(level, _simd => turn.step_blocks(task * blocks, out, changing));
                });
            }
            if !changing.contains(&true) {
                break;
            }
            std::mem::swap(&mut now, &mut next);
            std::mem::swap(&mut changed, &mut changing);
            taken += 1;
        }
        if taken > 0 {
            let lives = now[width..][..cells].iter().map(|&lane| lane.into() + least);
            match Arc::get_mut(&mut ecosystem.lives) {
                Some(unshared) => {
                    unshared.iter_mut().zip(lives).for_each(|(life, new)| *life = new)
                }
                None => ecosystem.lives = Arc::new(lives.collect()),
            }
        }
        Ok(taken)
    }
}

/// Links every two cells that lie `distance` apart and differ in species. `back` is the side on
/// which the later cell has the earlier, and `forward` is the opposite side.
#[inline(always)]
fn link_pairs(links: &mut [u8], species: &[SpeciesId], distance: usize, [back, forward]: [u8; 2]) {
    for (first, side) in [(0, forward), (distance, back)] {
        let differ = species.iter().zip(&species[distance..]).map(|(a, b)| u8::from(a != b));
        for (links, differ) in links[first..].iter_mut().zip(differ) {
            *links += differ * (side + ONE_CELL);
        }
    }
}

/// Everything that one turn reads.
struct TurnInput<'a, L: Lanes> {
    /// The lives, with a row of margin before and after them.
    now: &'a [L::Life],
    width: usize,
    links: &'a [u8],
    reciprocals: &'a [u16],
    /// For each block, whether the turn before changed it.
    changed: &'a [bool],
}

impl<L: Lanes> TurnInput<'_, L> {
    /// Steps the blocks from `first` on into `out`, and notes in `changing` which of them change. A
    /// skipped block needs no copying: it did not change in the turn before, so both buffers hold
    /// it already.
    #[inline(always)]
    fn step_blocks(&self, first: usize, out: &mut [L::Life], changing: &mut [bool]) {
        // How many blocks away a cell's neighbours can lie, in its own row and in the next.
        let distances = [0, 1, self.width / BLOCK, self.width.div_ceil(BLOCK)];
        for (index, (out, changing)) in out.chunks_mut(BLOCK).zip(changing).enumerate() {
            let block = first + index;
            let changed = |block: usize| self.changed.get(block) == Some(&true);
            let is_awake = distances
                .iter()
                .any(|&apart| changed(block + apart) || changed(block.wrapping_sub(apart)));
            *changing = is_awake && self.step_cells(block * BLOCK, out);
        }
    }

    /// Steps the cells from `start` on into `out`, and returns whether any of them changed.
    #[inline(always)]
    fn step_cells(&self, start: usize, out: &mut [L::Life]) -> bool {
        let count = out.len();
        let from = |offset: usize| &self.now[start + offset..][..count];
        let above = from(0);
        let left = from(self.width - 1);
        let own = from(self.width);
        let right = from(self.width + 1);
        let below = from(2 * self.width);
        let links = &self.links[start..][..count];
        let reciprocals = &self.reciprocals[start..][..count];
        for i in 0..count {
            out[i] =
                L::mean(own[i], [above[i], left[i], right[i], below[i]], links[i], reciprocals[i]);
        }
        bytemuck::cast_slice::<_, u8>(out) != bytemuck::cast_slice::<_, u8>(own)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ecosystem::MAX_LIFE;
    use crate::geometry::{Pos, size};
    use crate::support::simd::all_levels;
    use crate::test_support::{mixed_ecosystem, naive_ecosystem, seeded};

    fn stepped(level: Level, start: &Ecosystem, turns: u64) -> (Ecosystem, u64) {
        let mut ecosystem = start.clone();
        let mut kernel = EcosystemKernel::default();
        let taken = kernel.advance_at(level, &mut ecosystem, turns, &Progress::default());
        (ecosystem, taken.unwrap())
    }

    /// Each life that counts for the cell `at`, the cell's own first.
    fn lives_in_mean(board: &Ecosystem, at: Pos) -> Vec<u32> {
        let own = board.get(at).unwrap();
        let others = board.neighbours(at).filter(|(_, other)| other.species != own.species);
        [own.life].into_iter().chain(others.map(|(_, other)| other.life)).collect()
    }

    /// The sum of all lives, each times the number of cells in its mean.
    fn weighted_life(board: &Ecosystem) -> u64 {
        let means = board.area().cells().map(|at| lives_in_mean(board, at));
        means.map(|lives| u64::from(lives[0]) * lives.len() as u64).sum()
    }

    #[test]
    fn divisions_are_exact_over_the_whole_spread_of_their_lanes() {
        for level in all_levels() {
            dispatch!(level, _simd => for count in 1..=5 {
                let links = count as u8 * ONE_CELL;
                for sum in 0..=NARROW_SPREAD * count {
                    let mean = Narrow::mean(sum as u16, [0; 4], links, RECIPROCALS[count as usize]);
                    assert_eq!(u32::from(mean), sum / count);
                }
                for sum in 0..=SINGLE_SPREAD * count {
                    assert_eq!(Single::mean(sum, [0; 4], links, 0), sum / count);
                }
                assert_eq!(Double::mean(MAX_LIFE - 1, [MAX_LIFE; 4], 0x5f, 0), MAX_LIFE - 1);
            });
        }
    }

    const SPREADS: &[u32] =
        &[1, 9, NARROW_SPREAD, NARROW_SPREAD + 1, SINGLE_SPREAD, 1 << 25, MAX_LIFE];

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn every_instruction_set_agrees_with_the_oracle(
            (width, height) in
                prop_oneof![(1..9u64, 1..9u64), (1..70u64, 1..70u64), (500..1100u64, 1..5u64)],
            spread in prop::sample::select(SPREADS), high: bool, turns in 1..200u64, seed: u64,
        ) {
            let least = if high { MAX_LIFE - spread } else { 0 };
            let start = mixed_ecosystem(size(width, height), least..=least + spread, seed);
            let step = |now: &Ecosystem| Some(naive_ecosystem(now)).filter(|next| next != now);
            let run = std::iter::successors(Some(start.clone()), step);
            let (expected, taken) = run.zip(0..=turns).last().unwrap();
            for level in all_levels() {
                prop_assert_eq!(stepped(level, &start, turns), (expected.clone(), taken));
            }
        }

        #[test]
        fn weighted_life_never_rises_and_rivals_end_equal(
            width in 1..12u64, height in 1..12u64, seed: u64,
        ) {
            for level in all_levels() {
                let mut now = mixed_ecosystem(size(width, height), 0..=500, seed);
                while let (next, 1) = stepped(level, &now, 1) {
                    prop_assert!(weighted_life(&next) <= weighted_life(&now));
                    now = next;
                }
                for lives in now.area().cells().map(|at| lives_in_mean(&now, at)) {
                    prop_assert!(lives.iter().all(|&life| life == lives[0]));
                }
            }
        }
    }

    #[test]
    fn threads_leave_no_seams() {
        let start = mixed_ecosystem(size(700, 300), 0..=5000, 3);
        let expected = naive_ecosystem(&naive_ecosystem(&start));
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            for level in all_levels() {
                assert!(pool.install(|| stepped(level, &start, 2)).0 == expected);
            }
        }
    }
}
