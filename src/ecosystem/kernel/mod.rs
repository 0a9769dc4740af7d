//! Steps an ecosystem, under any rule.
//!
//! The board is one flat array, and `links` says which neighbours count for each cell. So a `turn`
//! is a single loop without branches that adds masked neighbours and divides, and the compiler
//! vectorises it for each instruction set. The spread of the lives decides how wide the `lanes`
//! must be. It shrinks as a run goes on, and the lanes are chosen again after every batch of turns.
//! Threads share the board in `legs` of several turns.
//!
//! Rounding up needs no loop of its own: lives are then counted downwards from the greatest.

mod band;
mod lanes;
mod legs;
mod links;
#[cfg(test)]
mod tests;
mod turn;

use std::sync::Arc;

use band::Band;
use fearless_simd::{Level, dispatch};
use lanes::{Double, Lanes, NARROW_SPREAD, Narrow, Single, single_spread};
use legs::{Legs, PARALLEL_CELLS};
use links::{BLOCK, Links};

use super::{Ecosystem, Rounding, range_of};
use crate::error::Result;
use crate::support::progress::Progress;
use crate::support::simd::vectorized;
use crate::support::threads;

/// Turns between two choices of the lanes. A turn's number within its batch fits a byte.
const BATCH_TURNS: u64 = 128;
const CACHE_LINE: usize = 64;

/// Steps ecosystems, and keeps its tables and buffers from one call to the next.
#[derive(Default)]
pub struct EcosystemKernel {
    links: Links,
    /// Two boards of lives, in whichever lanes are in use.
    buffers: [Vec<u32>; 2],
    /// For each place of a buffer, the last turn of the batch that changed it. It is empty unless watched.
    stamps: Vec<u8>,
}

/// What is asked of one batch of turns.
#[derive(Clone, Copy)]
struct Batch<'a> {
    level: Level,
    turns: u64,
    scale: LaneScale,
    progress: &'a Progress,
}

/// Turns lives into the values in the lanes, and back.
#[derive(Clone, Copy)]
struct LaneScale {
    /// All ones if lives are counted downwards, and otherwise 0.
    flip: u32,
    /// The least life, after flipping.
    zero: u32,
}

impl LaneScale {
    fn new(rounding: Rounding, least: u32, greatest: u32) -> Self {
        match rounding {
            Rounding::Down | Rounding::Nearest => Self { flip: 0, zero: least },
            Rounding::Up => Self { flip: u32::MAX, zero: !greatest },
        }
    }

    /// Puts `lives` into the `lanes` of all places.
    #[inline(always)]
    fn load<L: Lanes>(self, links: &Links, lives: &[u32], lanes: &mut [L::Life]) {
        for (cells, place) in links.stretches() {
            for (lane, life) in lanes[place..].iter_mut().zip(&lives[cells]) {
                *lane = L::to_lane((life ^ self.flip) - self.zero);
            }
        }
        for &(ghost, source) in &links.ghosts {
            lanes[ghost as usize] = lanes[source as usize];
        }
    }

    /// Takes `lives` from the `lanes`, in place unless another board shares them.
    fn store<L: Lanes>(self, links: &Links, lanes: &[L::Life], lives: &mut Arc<Vec<u32>>) {
        let count = lives.len();
        if Arc::get_mut(lives).is_none() {
            *lives = Arc::new(Vec::with_capacity(count));
        }
        let lives = Arc::make_mut(lives);
        lives.clear();
        for (cells, place) in links.stretches() {
            let stretch = lanes[place..][..cells.len()].iter();
            vectorized(
                #[inline(always)]
                || lives.extend(stretch.map(move |&lane| (lane.into() + self.zero) ^ self.flip)),
            );
        }
    }
}

impl EcosystemKernel {
    /// Takes up to `turns` turns, and returns how many. They are fewer if a board would come again.
    pub fn advance(
        &mut self,
        ecosystem: &mut Ecosystem,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        self.stamps = Vec::new();
        threads::within_pool_if(ecosystem.lives.len() >= PARALLEL_CELLS, || {
            self.advance_at(Level::new(), ecosystem, turns, progress)
        })
    }

    /// Like [`Self::advance`], but it tells `changed` of cells, by their index, and of turns. Unless
    /// a cell goes on changing, the latest turn that is told of it is that of its last change.
    pub fn advance_watching(
        &mut self,
        ecosystem: &mut Ecosystem,
        turns: u64,
        progress: &Progress,
        mut changed: impl FnMut(usize, u64) + Send,
    ) -> Result<u64> {
        self.links.update(ecosystem);
        self.stamps = vec![0; self.links.buffer_length()];
        // Under a rule that can cycle, a stamp tells of a difference from two turns before.
        let delay = u64::from(ecosystem.rule.can_cycle());
        threads::within_pool_if(ecosystem.lives.len() >= PARALLEL_CELLS, || {
            let mut taken = 0;
            while taken < turns {
                let batch = BATCH_TURNS.min(turns - taken);
                let done = self.advance_at(Level::new(), ecosystem, batch, progress)?;
                self.take_stamps(|cell, stamp| changed(cell, taken + u64::from(stamp) - delay));
                taken += done;
                progress.report(taken, 0);
                if done < batch {
                    break;
                }
            }
            let before = ecosystem.lives_before.iter().flat_map(|before| before.iter());
            for (cell, (before, now)) in before.zip(ecosystem.lives()).enumerate() {
                if before != now {
                    changed(cell, taken);
                }
            }
            Ok(taken)
        })
    }

    /// Passes each stamp that is set to `take`, with the index of its cell, and clears it.
    fn take_stamps(&mut self, mut take: impl FnMut(usize, u8)) {
        const GROUP: usize = 64;
        for (cells, place) in self.links.stretches() {
            let groups =
                self.stamps[self.links.margin() + place..][..cells.len()].chunks_mut(GROUP);
            for (first, stamps) in cells.step_by(GROUP).zip(groups) {
                // Late in a run few stamps are set, and this test of a whole group vectorises.
                if stamps.iter().fold(0, |any, stamp| any | stamp) == 0 {
                    continue;
                }
                for (cell, stamp) in (first..).zip(stamps).filter(|(_, stamp)| **stamp > 0) {
                    take(cell, std::mem::take(stamp));
                }
            }
        }
    }

    /// Does the work of [`Self::advance`] with the instruction set `level`.
    fn advance_at(
        &mut self,
        level: Level,
        ecosystem: &mut Ecosystem,
        turns: u64,
        progress: &Progress,
    ) -> Result<u64> {
        self.links.update(ecosystem);
        let rule = ecosystem.rule;
        let mut taken = 0;
        while taken < turns {
            // The turn before has the range of this turn, or a wider one.
            let (least, greatest) =
                range_of(ecosystem.lives_before.as_ref().unwrap_or(&ecosystem.lives));
            let scale = LaneScale::new(rule.rounding, least, greatest);
            let batch = Batch { level, turns: BATCH_TURNS.min(turns - taken), scale, progress };
            let spread = greatest - least;
            let done = if spread <= NARROW_SPREAD {
                self.run_batch_in::<Narrow>(ecosystem, batch)?
            } else if spread <= single_spread(rule.diagonals) {
                self.run_batch_in::<Single>(ecosystem, batch)?
            } else {
                self.run_batch_in::<Double>(ecosystem, batch)?
            };
            taken += done;
            if done < batch.turns {
                break;
            }
        }
        Ok(taken)
    }

    /// Chooses the loop that was compiled for the rule.
    fn run_batch_in<L: Lanes>(&mut self, ecosystem: &mut Ecosystem, batch: Batch) -> Result<u64> {
        match (ecosystem.rule.diagonals, ecosystem.rule.can_cycle()) {
            (false, false) => self.run_batch::<L, false, false>(ecosystem, batch),
            (false, true) => self.run_batch::<L, false, true>(ecosystem, batch),
            (true, false) => self.run_batch::<L, true, false>(ecosystem, batch),
            (true, true) => self.run_batch::<L, true, true>(ecosystem, batch),
        }
    }

    /// Takes the turns of one batch in the lanes `L`, and returns how many.
    fn run_batch<L: Lanes, const DIAGONALS: bool, const NEAREST: bool>(
        &mut self,
        ecosystem: &mut Ecosystem,
        Batch { level, turns, scale, progress }: Batch,
    ) -> Result<u64> {
        let Self { ref links, ref mut buffers, ref mut stamps } = *self;
        let (margin, length) = (links.margin(), links.buffer_length());
        let words = (length * size_of::<L::Life>() + CACHE_LINE) / size_of::<u32>();
        let [now, next] = buffers.each_mut().map(|buffer| {
            buffer.resize(words, 0);
            let lanes = bytemuck::cast_slice_mut::<u32, L::Life>(buffer);
            // Blocks that begin at a cache line are stored faster.
            let skipped = lanes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
            &mut lanes[skipped / size_of::<L::Life>()..][..length]
        });
        load::<L>(level, scale, links, ecosystem.lives(), &mut now[margin..]);
        if NEAREST {
            let before = ecosystem.lives_before.as_ref().unwrap_or(&ecosystem.lives);
            load::<L>(level, scale, links, before, &mut next[margin..]);
        }

        let mut changed = [(); 2].map(|()| vec![false; length / BLOCK]);
        changed[0][margin / BLOCK..(length - margin) / BLOCK].fill(true);
        let changed = changed.each_mut().map(Vec::as_mut_slice);
        let whole = Band { first: 0, lives: [now, next], changed, stamps };
        let mut legs = Legs::<L, DIAGONALS, NEAREST> { whole, links, level };
        let mut taken = 0;
        while taken < turns {
            progress.check()?;
            let [tried, changing] = legs.take(taken as usize..turns as usize);
            taken += changing as u64;
            if changing < tried {
                break;
            }
        }
        let mut lives = legs.whole.lives;
        lives.rotate_left(taken as usize % 2);
        let [now, next] = lives;
        if taken == 0 {
            return Ok(0);
        }
        scale.store::<L>(links, &now[margin..], &mut ecosystem.lives);
        if NEAREST {
            let before = ecosystem.lives_before.get_or_insert_with(|| ecosystem.lives.clone());
            scale.store::<L>(links, &next[margin..], before);
            // A stable board differs once more from the board of two turns before.
            taken -= u64::from(*before == ecosystem.lives);
        }
        Ok(taken)
    }
}

/// Runs [`LaneScale::load`], compiled for the instruction set `level`.
fn load<L: Lanes>(
    level: Level,
    scale: LaneScale,
    links: &Links,
    lives: &[u32],
    lanes: &mut [L::Life],
) {
    dispatch!(level, _simd => scale.load::<L>(links, lives, lanes));
}
