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

const BLOCK: usize = 512;
/// Turns between two choices of the lanes.
const BATCH: u64 = 128;
/// Below this many cells, waking another thread for every turn costs more than it saves.
const PARALLEL_CELLS: usize = 1 << 17;
const NARROW_SPREAD: u32 = 16_383 / 5;
const SINGLE_SPREAD: u32 = (1 << 24) / 5;

/// What stepping keeps between calls.
#[derive(Default)]
pub struct Kernel {
    /// The species and the width that `links` was made for.
    linked: (Arc<Vec<SpeciesId>>, usize),
    /// Bits 0 to 3: the neighbour above, left, right, below counts. From bit 4: the cells in the
    /// mean.
    links: Vec<u8>,
    /// 2^15 over the cells in the mean, rounded up.
    reciprocals: Vec<u16>,
    /// Two boards of lives, in whichever lanes are in use.
    buffers: [Vec<u32>; 2],
}

trait Lanes {
    type Life: bytemuck::Pod + Send + Sync + Into<u32>;
    fn narrow(life: u32) -> Self::Life;
    fn mean(own: Self::Life, around: [Self::Life; 4], links: u8, reciprocal: u16) -> Self::Life;
}

struct Narrow;
struct Single;
struct Double;

impl Lanes for Narrow {
    type Life = u16;

    #[inline(always)]
    fn narrow(life: u32) -> u16 {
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

#[inline(always)]
fn linked(around: [u32; 4], links: u8, side: usize) -> u32 {
    around[side] & (((u32::from(links) << (31 - side)) as i32) >> 31) as u32
}

impl Lanes for Single {
    type Life = u32;

    #[inline(always)]
    fn narrow(life: u32) -> u32 {
        life
    }

    #[inline(always)]
    fn mean(own: u32, around: [u32; 4], links: u8, _: u16) -> u32 {
        let sum = (0..4).fold(own, |sum, side| sum.wrapping_add(linked(around, links, side)));
        let mean = (sum as i32 as f32 / f32::from(links >> 4)).floor();
        // Positive floats from 2^23 on hold a whole number in their low bits; unlike a cast,
        // reading it vectorises.
        (mean + 8_388_608.0).to_bits().wrapping_sub(8_388_608f32.to_bits())
    }
}

impl Lanes for Double {
    type Life = u32;

    #[inline(always)]
    fn narrow(life: u32) -> u32 {
        life
    }

    #[inline(always)]
    fn mean(own: u32, around: [u32; 4], links: u8, _: u16) -> u32 {
        let sum = (0..4).fold(f64::from(own as i32), |sum, side| {
            sum + f64::from(linked(around, links, side) as i32)
        });
        ((sum / f64::from(links >> 4)).floor() + (1u64 << 52) as f64).to_bits() as u32
    }
}

impl Kernel {
    /// Returns the turns taken, which are fewer than `turns` if the board became stable.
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

    fn advance_at(
        &mut self,
        level: Level,
        ecosystem: &mut Ecosystem,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        self.link(ecosystem);
        let mut taken = 0;
        while taken < turns {
            let batch = BATCH.min(turns - taken);
            let (least, greatest) = ecosystem.life_range();
            let done = match greatest - least {
                spread if spread <= NARROW_SPREAD => {
                    self.batch::<Narrow>(level, ecosystem, least, batch, progress)
                }
                spread if spread <= SINGLE_SPREAD => {
                    self.batch::<Single>(level, ecosystem, least, batch, progress)
                }
                _ => self.batch::<Double>(level, ecosystem, least, batch, progress),
            }?;
            taken += done;
            if done < batch {
                break;
            }
        }
        Ok(taken)
    }

    fn link(&mut self, ecosystem: &Ecosystem) {
        let (species, width) = (&ecosystem.species, ecosystem.width);
        if Arc::ptr_eq(&self.linked.0, species) && self.linked.1 == width {
            return;
        }
        self.linked = (species.clone(), width);
        self.links.clear();
        self.links.resize(species.len(), 1 << 4);
        for (distance, [earlier_side, later_side]) in [(width, [1, 8]), (1, [2, 4])] {
            let stretch = if later_side == 4 { width } else { species.len() };
            for (links, species) in self.links.chunks_mut(stretch).zip(species.chunks(stretch)) {
                let differ = || {
                    species
                        .iter()
                        .zip(&species[distance..])
                        .map(|(one, other)| u8::from(one != other))
                };
                links
                    .iter_mut()
                    .zip(differ())
                    .for_each(|(links, differ)| *links += differ * (later_side + 16));
                links[distance..]
                    .iter_mut()
                    .zip(differ())
                    .for_each(|(links, differ)| *links += differ * (earlier_side + 16));
            }
        }
        let reciprocal = [0, 32_768, 16_384, 10_923, 8_192, 6_554];
        self.reciprocals.clear();
        self.reciprocals.extend(self.links.iter().map(|links| reciprocal[usize::from(links >> 4)]));
    }

    fn batch<L: Lanes>(
        &mut self,
        level: Level,
        ecosystem: &mut Ecosystem,
        least: u32,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        let (width, cells) = (ecosystem.width, self.links.len());
        // A row of margin at each end lets the first and last rows load neighbours, which their
        // links then mask.
        let words = ((cells + 2 * width) * size_of::<L::Life>()).div_ceil(4);
        let [mut now, mut next] = self.buffers.each_mut().map(|buffer| {
            buffer.resize(words, 0);
            bytemuck::cast_slice_mut::<u32, L::Life>(buffer)
        });
        let load = |(lane, life): (&mut L::Life, &u32)| *lane = L::narrow(life - least);
        dispatch!(level, _simd => now[width..].iter_mut().zip(ecosystem.lives()).for_each(load));

        let (mut changed, mut changing) =
            (vec![true; cells.div_ceil(BLOCK)], vec![true; cells.div_ceil(BLOCK)]);
        let mut taken = 0;
        while taken < turns {
            progress.check()?;
            let turn = Turn::<L> {
                now,
                width,
                links: &self.links,
                reciprocals: &self.reciprocals,
                changed: &changed,
            };
            let out = &mut next[width..][..cells];
            if cells < PARALLEL_CELLS {
                dispatch!(level, _simd => turn.step_blocks(0, out, &mut changing));
            } else {
                let share = changing.len().div_ceil(rayon::current_num_threads()).min(1024);
                out.par_chunks_mut(share * BLOCK).zip(changing.par_chunks_mut(share)).enumerate().for_each(
                    |(part, (out, changing))| dispatch!(level, _simd => turn.step_blocks(part * share, out, changing)),
                );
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

struct Turn<'a, L: Lanes> {
    now: &'a [L::Life],
    width: usize,
    links: &'a [u8],
    reciprocals: &'a [u16],
    /// For each block, whether the turn before changed it.
    changed: &'a [bool],
}

impl<L: Lanes> Turn<'_, L> {
    /// A skipped block needs no copying: it did not change in the turn before, so both buffers hold
    /// it already.
    #[inline(always)]
    fn step_blocks(&self, first: usize, out: &mut [L::Life], changing: &mut [bool]) {
        let rows_apart = [0, 1, self.width / BLOCK, self.width.div_ceil(BLOCK)];
        for (index, (out, changing)) in out.chunks_mut(BLOCK).zip(changing).enumerate() {
            let block = first + index;
            let changed = |block: usize| self.changed.get(block) == Some(&true);
            let stirred = rows_apart
                .iter()
                .any(|&apart| changed(block + apart) || changed(block.wrapping_sub(apart)));
            *changing = stirred && self.step_cells(block * BLOCK, out);
        }
    }

    #[inline(always)]
    fn step_cells(&self, start: usize, out: &mut [L::Life]) -> bool {
        let count = out.len();
        let from = |offset: usize| &self.now[start + offset..][..count];
        let (above, left, own) = (from(0), from(self.width - 1), from(self.width));
        let (right, below) = (from(self.width + 1), from(2 * self.width));
        let (links, reciprocals) =
            (&self.links[start..][..count], &self.reciprocals[start..][..count]);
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
    use crate::geometry::size;
    use crate::test_support::{mixed_ecosystem, naive_ecosystem, seeded};

    fn stepped(level: Level, start: &Ecosystem, turns: u64) -> (Ecosystem, u64) {
        let mut ecosystem = start.clone();
        let taken = Kernel::default()
            .advance_at(level, &mut ecosystem, turns, &Progress::default())
            .unwrap();
        (ecosystem, taken)
    }

    #[test]
    fn divisions_are_exact_over_the_whole_spread_of_their_lanes() {
        for (count, reciprocal) in [(1, 32_768), (2, 16_384), (3, 10_923), (4, 8_192), (5, 6_554)] {
            let links = (count << 4) as u8;
            for sum in 0..=NARROW_SPREAD * count {
                assert_eq!(
                    u32::from(Narrow::mean(sum as u16, [0; 4], links, reciprocal)),
                    sum / count
                );
            }
            for sum in 0..=SINGLE_SPREAD * count {
                assert_eq!(Single::mean(sum, [0; 4], links, 0), sum / count);
            }
        }
        assert_eq!(Double::mean(MAX_LIFE - 1, [MAX_LIFE; 4], 0x5f, 0), MAX_LIFE - 1);
    }

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn every_instruction_set_agrees_with_the_oracle(
            (width, height) in prop_oneof![(1..9u64, 1..9u64), (1..70u64, 1..70u64), (500..1100u64, 1..5u64)],
            spread in prop::sample::select(vec![1, 9, NARROW_SPREAD, NARROW_SPREAD + 1, SINGLE_SPREAD, 1 << 25, MAX_LIFE]),
            high: bool, turns in 1..200u64, seed: u64,
        ) {
            let least = if high { MAX_LIFE - spread } else { 0 };
            let start = mixed_ecosystem(size(width, height), least..=least + spread, seed);
            let run = std::iter::successors(Some(start.clone()), |now| Some(naive_ecosystem(now)).filter(|next| next != now));
            let (expected, taken) = run.zip(0..=turns).last().unwrap();
            for level in crate::support::simd::all_levels() {
                prop_assert_eq!(stepped(level, &start, turns), (expected.clone(), taken));
            }
        }

        #[test]
        fn weighted_life_never_rises_and_rivals_end_equal(width in 1..12u64, height in 1..12u64, seed: u64) {
            let mut now = mixed_ecosystem(size(width, height), 0..=500, seed);
            let rivals = |board: &Ecosystem, at| {
                let own = board.get(at).unwrap();
                let others = board.neighbours(at).filter(|(_, other)| other.species != own.species);
                (u64::from(own.life), others.map(|(_, other)| u64::from(other.life)).collect::<Vec<_>>())
            };
            let weighted = |board: &Ecosystem| -> u64 {
                board.area().cells().map(|at| rivals(board, at)).map(|(life, others)| life * (others.len() as u64 + 1)).sum()
            };
            while let (next, 1) = stepped(Level::new(), &now, 1) {
                prop_assert!(weighted(&next) <= weighted(&now));
                now = next;
            }
            for (life, others) in now.area().cells().map(|at| rivals(&now, at)) {
                prop_assert!(others.iter().all(|&other| other == life));
            }
        }
    }

    #[test]
    fn threads_leave_no_seams() {
        let start = mixed_ecosystem(size(700, 300), 0..=5000, 3);
        let expected = naive_ecosystem(&naive_ecosystem(&start));
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            assert!(pool.install(|| stepped(Level::new(), &start, 2)).0 == expected);
        }
    }
}
