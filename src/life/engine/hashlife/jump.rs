//! Works out the futures of many squares of one level together.
//!
//! Taken one at a time, each lookup of HashLife waits for memory before the next can begin. But the
//! nine squares inside one do not depend on each other, nor on those inside its neighbours. So the
//! recursion passes down whole batches: all their lookups are prefetched together, and half of a
//! batch can be given to a thread that is idle.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Mutex, MutexGuard, PoisonError};

use fearless_simd::Level;

use super::leaves::Leaves;
use super::store::{Id, IdSupply, Key, NodeStore, Slot, StoreFull, UNKNOWN};
use crate::support::progress::Progress;

/// The most squares that are worked out together. What they touch stays in the processor's cache.
const BATCH: usize = 128;
/// A batch is shared if it has this many squares. The halves of a smaller one have most of their
/// work in common.
const MIN_SHARED_SQUARES: usize = 40;
/// It must also have this many, counting each twice for every level above the lowest.
const MIN_SHARED_WEIGHT: usize = 128;
/// Futures that a worker counts up before it takes them off the shared budget.
const FUTURES_PER_CHECK: u64 = 256;
/// What the store calls the single turn that follows an odd one. No step is so long.
const ODD_STEP: u32 = u64::BITS;

/// Why a jump was given up. What it had finished is remembered, so it can be begun again at little
/// cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Halt {
    StoreFull,
    OverBudget,
    Cancelled,
}

impl From<StoreFull> for Halt {
    fn from(_: StoreFull) -> Self {
        Self::StoreFull
    }
}

/// The buffers of one level of the recursion.
#[derive(Default)]
struct LevelBuffers {
    /// The places in a batch whose futures are not known.
    missing: Vec<u32>,
    /// The squares without a known future, each once.
    unknown: Vec<Id>,
    /// The futures of those squares.
    worked_out: Vec<Id>,
    /// Each place in the batch that waits for a future, with the place of its square in `unknown`.
    waiting: Vec<(u32, u32)>,
    /// For each square, the nine overlapping ones a level down.
    nine: Vec<Id>,
    /// For each square, the four that are put together from the futures of the nine.
    four: Vec<Id>,
    /// The futures of the nine, and later those of the four.
    halfway: Vec<Id>,
}

/// The buffers of one thread.
#[derive(Default)]
pub struct JumpWorker {
    pub supply: IdSupply,
    /// After a halt, the squares that were being worked on: the roots of a collection.
    pub roots_in_use: Vec<Id>,
    /// Futures that have not yet been taken off the budget.
    spent: u64,
    /// Whether another thread may be working in the store.
    is_shared: bool,
    #[expect(clippy::vec_box, reason = "one is taken and put back for every batch")]
    level_buffers: Vec<Box<LevelBuffers>>,
    /// Branches that are about to be looked up in the store.
    branches: Vec<Key<2>>,
    /// Leaves that are about to be looked up in the store.
    leaves: Vec<Key<4>>,
    /// The squares of four leaves that are about to be stepped.
    squares: Vec<[Slot; 4]>,
    /// The numbers that the last lookup gave.
    ids: Vec<Id>,
}

/// One step of a power of two, as all its threads see it.
pub struct Jump<'a, L> {
    pub store: &'a NodeStore,
    pub leaves: &'a L,
    pub simd_level: Level,
    /// The jump goes 2^`step` turns on.
    pub step: u32,
    /// Whether it begins at an odd turn, under a rule that alternates.
    pub is_odd: bool,
    pub progress: &'a Progress,
    /// Futures that may still be worked out.
    pub budget: AtomicU64,
    pub idle_threads: AtomicUsize,
    pub spare_workers: Mutex<Vec<JumpWorker>>,
}

#[inline(always)]
fn key_of(children: [Id; 4]) -> Key<2> {
    bytemuck::cast(children)
}

impl<L: Leaves> Jump<'_, L> {
    /// Returns the square's centre after the step, which its level must allow.
    pub fn future(&self, id: Id, level: u32) -> Result<Id, Halt> {
        let mut worker = self.spare().pop().unwrap_or_default();
        let mut futures = Vec::new();
        worker.is_shared = false;
        let ended = self.futures(&mut worker, &[id], level, &mut futures);
        self.spare().push(worker);
        ended.map(|()| futures[0])
    }

    fn spare(&self) -> MutexGuard<'_, Vec<JumpWorker>> {
        self.spare_workers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the step as the store names it, if a square of that level could take a longer one.
    #[inline(always)]
    fn shorter_step(&self, level: u32) -> Option<u32> {
        (self.step < level - 2).then_some(if self.is_odd { ODD_STEP } else { self.step })
    }

    /// Fills `futures` with each square's centre after the step, or after the longest step that its
    /// level allows.
    fn futures(
        &self,
        worker: &mut JumpWorker,
        ids: &[Id],
        level: u32,
        futures: &mut Vec<Id>,
    ) -> Result<(), Halt> {
        let step = self.shorter_step(level);
        futures.clear();
        futures.extend(ids.iter().map(|&id| self.store.future(id, step)));
        if futures.iter().fold(0, |any, future| any | future) & UNKNOWN == 0 {
            return Ok(());
        }
        let mut buffers = worker.level_buffers.pop().unwrap_or_default();
        // This list is made without a branch, which could not be predicted.
        buffers.missing.resize(ids.len(), 0);
        let mut count = 0;
        for (place, future) in (0..).zip(&*futures) {
            buffers.missing[count] = place;
            count += (future / UNKNOWN) as usize;
        }
        buffers.missing.truncate(count);
        // What another thread has begun is left until last, and by then it has usually finished.
        let mut ended = self.fill_in(worker, &mut buffers, ids, level, futures, worker.is_shared);
        if ended.is_ok() && !buffers.missing.is_empty() {
            ended = self.fill_in(worker, &mut buffers, ids, level, futures, false);
        }
        worker.level_buffers.push(buffers);
        ended.inspect_err(|_| worker.roots_in_use.extend(ids))
    }

    /// Works out the missing futures. With `skip_claimed`, those that another thread has noted stay
    /// missing.
    #[inline(always)]
    fn fill_in(
        &self,
        worker: &mut JumpWorker,
        buffers: &mut LevelBuffers,
        ids: &[Id],
        level: u32,
        futures: &mut [Id],
        skip_claimed: bool,
    ) -> Result<(), Halt> {
        let LevelBuffers { missing, unknown, worked_out, waiting, .. } = buffers;
        let step = self.shorter_step(level);
        unknown.resize(missing.len(), 0);
        waiting.clear();
        let mut count = 0;
        let mut skipped = 0;
        for index in 0..missing.len() {
            let place = missing[index];
            let id = ids[place as usize];
            let future = self.store.future(id, step);
            if future < UNKNOWN {
                futures[place as usize] = future;
                continue;
            }
            // A square's slot notes its place among the unknown, from 1. A stale note, or another
            // thread's, does not fit. Whether it fits could not be predicted.
            let noted = (future ^ UNKNOWN).wrapping_sub(1);
            let is_listed = (noted < count) & (unknown[noted.min(count) as usize] == id);
            if skip_claimed && !is_listed && future != UNKNOWN {
                missing[skipped] = place;
                skipped += 1;
                continue;
            }
            let listed = std::hint::select_unpredictable(is_listed, noted, count);
            unknown[count as usize] = id;
            count += u32::from(!is_listed);
            waiting.push((place, listed));
            self.store.remember(id, step, UNKNOWN | (listed + 1));
        }
        missing.truncate(skipped);
        unknown.truncate(count as usize);
        worked_out.resize(unknown.len(), 0);
        if !unknown.is_empty() {
            self.share(worker, unknown, level, worked_out)?;
        }
        for &(place, note) in &*waiting {
            futures[place as usize] = worked_out[note as usize];
        }
        Ok(())
    }

    /// Works out futures in batches, on two threads if there is one to spare.
    fn share(
        &self,
        worker: &mut JumpWorker,
        ids: &[Id],
        level: u32,
        futures: &mut [Id],
    ) -> Result<(), Halt> {
        let weight = ids.len() << (level - L::LEVEL - 1).min(16);
        let take_a_thread =
            || self.idle_threads.try_update(Relaxed, Relaxed, |idle| idle.checked_sub(1)).is_ok();
        if ids.len() < MIN_SHARED_SQUARES || weight < MIN_SHARED_WEIGHT || !take_a_thread() {
            let count = ids.len().min(BATCH);
            self.work_out(worker, &ids[..count], level, &mut futures[..count])?;
            return if count < ids.len() {
                self.share(worker, &ids[count..], level, &mut futures[count..])
            } else {
                Ok(())
            };
        }
        let (own, others) = ids.split_at(ids.len() / 2);
        let (own_futures, other_futures) = futures.split_at_mut(ids.len() / 2);
        let mut helper = self.spare().pop().unwrap_or_default();
        let was_shared = worker.is_shared;
        let has_one_ended = AtomicBool::new(false);
        let half = |worker: &mut JumpWorker, ids, futures| {
            worker.is_shared = true;
            let ended = self.share(worker, ids, level, futures);
            if !has_one_ended.swap(true, Relaxed) {
                self.idle_threads.fetch_add(1, Relaxed);
            }
            ended
        };
        let (first, second) = rayon::join(
            || half(worker, own, own_futures),
            || half(&mut helper, others, other_futures),
        );
        worker.is_shared = was_shared;
        self.spare().push(helper);
        first.err().max(second.err()).map_or(Ok(()), Err)
    }

    /// Works out and remembers the futures of one batch of distinct squares.
    fn work_out(
        &self,
        worker: &mut JumpWorker,
        ids: &[Id],
        level: u32,
        futures: &mut [Id],
    ) -> Result<(), Halt> {
        self.spend(worker, ids.len() as u64)?;
        for &id in ids {
            self.prefetch_children(id);
        }
        if level == L::LEVEL + 1 {
            worker.squares.clear();
            worker.squares.extend(ids.iter().map(|&id| self.leaves_of(self.store.children(id))));
            worker.leaves.resize(ids.len(), [0; 4]);
            let turns = 1 << self.step.min(L::LEVEL - 1);
            let futures = bytemuck::cast_slice_mut(&mut worker.leaves);
            self.leaves.futures(self.simd_level, &worker.squares, turns, self.is_odd, futures);
            self.intern_leaves(worker)?;
        } else {
            let mut buffers = worker.level_buffers.pop().unwrap_or_default();
            let ended = self.work_out_branches(worker, &mut buffers, ids, level);
            if ended.is_err() {
                worker.roots_in_use.extend(&buffers.nine);
            }
            worker.level_buffers.push(buffers);
            ended?;
        }
        futures.copy_from_slice(&worker.ids);
        let step = self.shorter_step(level);
        for (&id, future) in ids.iter().zip(futures) {
            self.store.remember(id, step, *future);
        }
        Ok(())
    }

    #[inline(always)]
    fn prefetch_children(&self, id: Id) {
        for child in self.store.children(id) {
            self.store.prefetch(child);
        }
    }

    /// Counts futures against the budget, and now and then looks for a reason to halt.
    #[inline(always)]
    fn spend(&self, worker: &mut JumpWorker, futures: u64) -> Result<(), Halt> {
        worker.spent += futures;
        if worker.spent >= FUTURES_PER_CHECK {
            let spent = std::mem::take(&mut worker.spent);
            self.progress.check().or(Err(Halt::Cancelled))?;
            self.budget
                .try_update(Relaxed, Relaxed, |left| left.checked_sub(spent))
                .or(Err(Halt::OverBudget))?;
        }
        Ok(())
    }

    #[inline(always)]
    fn leaves_of(&self, [nw, ne, sw, se]: [Id; 4]) -> [Slot; 4] {
        [self.store.cells(nw), self.store.cells(ne), self.store.cells(sw), self.store.cells(se)]
    }

    /// Puts the numbers of the worker's `leaves` in its `ids`.
    fn intern_leaves(&self, worker: &mut JumpWorker) -> Result<(), StoreFull> {
        self.store.intern(&worker.leaves, &mut worker.ids, &mut worker.supply, worker.is_shared)
    }

    /// Puts the numbers of the worker's `branches` in its `ids`, and empties `branches`.
    fn intern_branches(&self, worker: &mut JumpWorker) -> Result<(), StoreFull> {
        let JumpWorker { branches, ids, supply, is_shared, .. } = worker;
        let interned = self.store.intern(branches, ids, supply, *is_shared);
        branches.clear();
        interned
    }

    /// Returns the children of the nine overlapping squares that are half as wide, in reading
    /// order.
    #[inline(always)]
    fn nine_within(&self, [nw, ne, sw, se]: [Id; 4]) -> [[Id; 4]; 9] {
        let nw = self.store.children(nw);
        let ne = self.store.children(ne);
        let sw = self.store.children(sw);
        let se = self.store.children(se);
        [
            nw,
            [nw[1], ne[0], nw[3], ne[2]],
            ne,
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            sw,
            [sw[1], se[0], sw[3], se[2]],
            se,
        ]
    }

    /// Puts the futures of squares above the lowest level in the worker's `ids`.
    #[inline]
    fn work_out_branches(
        &self,
        worker: &mut JumpWorker,
        buffers: &mut LevelBuffers,
        ids: &[Id],
        level: u32,
    ) -> Result<(), Halt> {
        let LevelBuffers { nine, four, halfway, .. } = buffers;
        nine.clear();
        if self.shorter_step(level).is_some() {
            self.intern_centres(worker, ids, level)?;
            std::mem::swap(halfway, &mut worker.ids);
        } else {
            for &id in ids {
                let [_, n, _, w, c, e, _, s, _] = self.nine_within(self.store.children(id));
                worker.branches.extend([key_of(n), key_of(w), key_of(c), key_of(e), key_of(s)]);
            }
            self.intern_branches(worker)?;
            for (&id, &[n, w, c, e, s]) in ids.iter().zip(worker.ids.as_chunks().0) {
                let [nw, ne, sw, se] = self.store.children(id);
                nine.extend([nw, n, ne, w, c, e, sw, s, se]);
            }
            self.futures(worker, nine, level - 1, halfway)?;
        }
        for &[nw, n, ne, w, c, e, sw, s, se] in halfway.as_chunks().0 {
            worker.branches.extend([
                key_of([nw, n, w, c]),
                key_of([n, ne, c, e]),
                key_of([w, c, sw, s]),
                key_of([c, e, s, se]),
            ]);
        }
        self.intern_branches(worker)?;
        std::mem::swap(four, &mut worker.ids);
        self.futures(worker, four, level - 1, halfway)?;
        worker.branches.extend(halfway.as_chunks().0.iter().map(|&parts| key_of(parts)));
        self.intern_branches(worker).map_err(|full| {
            worker.roots_in_use.extend(&*four);
            full.into()
        })
    }

    /// Puts in the worker's `ids` the present centres of the nine squares within each of `ids`.
    fn intern_centres(
        &self,
        worker: &mut JumpWorker,
        ids: &[Id],
        level: u32,
    ) -> Result<(), StoreFull> {
        let squares = || ids.iter().flat_map(|&id| self.nine_within(self.store.children(id)));
        for &id in ids {
            for child in self.store.children(id) {
                self.prefetch_children(child);
            }
        }
        if level == L::LEVEL + 2 {
            worker.leaves.clear();
            squares().for_each(|four| {
                worker.leaves.push(bytemuck::cast(L::centre(self.leaves_of(four))))
            });
            return self.intern_leaves(worker);
        }
        let inner = |four: [Id; 4]| {
            std::array::from_fn(|quadrant| self.store.children(four[quadrant])[3 - quadrant])
        };
        squares().for_each(|four| worker.branches.push(key_of(inner(four))));
        self.intern_branches(worker)
    }
}
