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
use super::store::{Full, Id, Key, Slot, Store, Supply, UNKNOWN};
use crate::support::progress::Progress;

/// The most squares that are worked out together. What they touch stays in the processor's cache.
const BATCH: usize = 128;
/// A batch is shared if it has this many squares. The halves of a smaller one have most of their
/// work in common.
const LEAST_SHARED: usize = 40;
/// And this many, counting each twice for every level above the lowest.
const WORTH_SHARING: usize = 128;
/// What the store calls the single turn that follows an odd one. No step is so long.
const ODD_STEP: u32 = u64::BITS;

/// Why a jump was given up. What it had finished is remembered, so it can be begun again at little
/// cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Halt {
    Full,
    OverBudget,
    Cancelled,
}

impl From<Full> for Halt {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

/// The buffers of one level of the recursion.
#[derive(Default)]
struct Frame {
    /// The places in a batch whose futures are not known.
    missing: Vec<u32>,
    /// The squares without a known future, each once, and then their futures.
    unknown: Vec<Id>,
    worked_out: Vec<Id>,
    /// Each place in the batch that waits for one of those.
    waiting: Vec<(u32, u32)>,
    /// Nine for each square, a level down, and then four.
    nine: Vec<Id>,
    four: Vec<Id>,
    halfway: Vec<Id>,
}

/// What one thread needs.
#[derive(Default)]
pub struct Worker {
    pub supply: Supply,
    /// After a halt, the squares that were being worked on: the roots of a collection.
    pub held: Vec<Id>,
    /// Futures that have not yet been taken off the budget.
    spent: u64,
    is_shared: bool,
    #[expect(clippy::vec_box, reason = "one is taken and put back for every batch")]
    frames: Vec<Box<Frame>>,
    branches: Vec<Key<2>>,
    leaves: Vec<Key<4>>,
    squares: Vec<[Slot; 4]>,
    ids: Vec<Id>,
}

pub struct Jump<'a, L> {
    pub store: &'a Store,
    pub leaves: &'a L,
    pub simd: Level,
    /// It goes 2^`step` turns on.
    pub step: u32,
    pub is_odd: bool,
    pub progress: &'a Progress,
    /// Futures that may still be worked out.
    pub budget: AtomicU64,
    pub idle_threads: AtomicUsize,
    pub spare_workers: Mutex<Vec<Worker>>,
}

#[inline(always)]
fn key_of(children: [Id; 4]) -> Key<2> {
    bytemuck::cast(children)
}

impl<L: Leaves> Jump<'_, L> {
    /// The square's centre after the step, which its level must allow.
    pub fn future(&self, id: Id, level: u32) -> Result<Id, Halt> {
        let (mut worker, mut futures) = (self.spare().pop().unwrap_or_default(), Vec::new());
        worker.is_shared = false;
        let ended = self.futures(&mut worker, &[id], level, &mut futures);
        self.spare().push(worker);
        ended.map(|()| futures[0])
    }

    fn spare(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.spare_workers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The step, if a square of that level could take a longer one.
    #[inline(always)]
    fn shorter_step(&self, level: u32) -> Option<u32> {
        (self.step < level - 2).then_some(if self.is_odd { ODD_STEP } else { self.step })
    }

    /// Each square's centre after the step, or after the most that its level allows.
    fn futures(
        &self,
        worker: &mut Worker,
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
        let mut frame = worker.frames.pop().unwrap_or_default();
        frame.missing.resize(ids.len(), 0);
        let mut count = 0;
        for (place, future) in (0..).zip(&*futures) {
            frame.missing[count] = place;
            count += (future / UNKNOWN) as usize;
        }
        frame.missing.truncate(count);
        // What another thread has begun is left until last, and by then it has usually finished.
        let mut ended = self.fill_in(worker, &mut frame, ids, level, futures, worker.is_shared);
        if ended.is_ok() && !frame.missing.is_empty() {
            ended = self.fill_in(worker, &mut frame, ids, level, futures, false);
        }
        worker.frames.push(frame);
        ended.inspect_err(|_| worker.held.extend(ids))
    }

    /// Works out the frame's missing futures. If `is_patient`, those that another thread has noted
    /// stay missing.
    #[inline(always)]
    fn fill_in(
        &self,
        worker: &mut Worker,
        frame: &mut Frame,
        ids: &[Id],
        level: u32,
        futures: &mut [Id],
        is_patient: bool,
    ) -> Result<(), Halt> {
        let (Frame { missing, unknown, worked_out, waiting, .. }, step) =
            (frame, self.shorter_step(level));
        unknown.clear();
        waiting.clear();
        // A square's slot notes its place among the unknown, from 1. A stale note, or another
        // thread's, does not fit.
        missing.retain(|&place| {
            let id = ids[place as usize];
            let future = self.store.future(id, step);
            let note = future ^ UNKNOWN;
            if future < UNKNOWN {
                futures[place as usize] = future;
            } else if unknown.get(note.wrapping_sub(1) as usize) == Some(&id) {
                waiting.push((place, note - 1));
            } else if note > 0 && is_patient {
                return true;
            } else {
                waiting.push((place, unknown.len() as u32));
                unknown.push(id);
                self.store.remember(id, step, UNKNOWN | unknown.len() as u32);
            }
            false
        });
        worked_out.resize(unknown.len(), 0);
        if !unknown.is_empty() {
            self.share(worker, unknown, level, worked_out)?;
        }
        waiting
            .iter()
            .for_each(|&(place, note)| futures[place as usize] = worked_out[note as usize]);
        Ok(())
    }

    /// Works out futures in batches, on two threads if there is one to spare.
    fn share(
        &self,
        worker: &mut Worker,
        ids: &[Id],
        level: u32,
        futures: &mut [Id],
    ) -> Result<(), Halt> {
        let weight = ids.len() << (level - L::LEVEL - 1).min(16);
        let take_a_thread =
            || self.idle_threads.try_update(Relaxed, Relaxed, |idle| idle.checked_sub(1)).is_ok();
        if ids.len() < LEAST_SHARED || weight < WORTH_SHARING || !take_a_thread() {
            let count = ids.len().min(BATCH);
            self.work_out(worker, &ids[..count], level, &mut futures[..count])?;
            return if count < ids.len() {
                self.share(worker, &ids[count..], level, &mut futures[count..])
            } else {
                Ok(())
            };
        }
        let ((own, others), (own_futures, other_futures)) =
            (ids.split_at(ids.len() / 2), futures.split_at_mut(ids.len() / 2));
        let (mut helper, was_shared) = (self.spare().pop().unwrap_or_default(), worker.is_shared);
        let has_one_ended = AtomicBool::new(false);
        let half = |worker: &mut Worker, ids, futures| {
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

    fn work_out(
        &self,
        worker: &mut Worker,
        ids: &[Id],
        level: u32,
        futures: &mut [Id],
    ) -> Result<(), Halt> {
        self.spend(worker, ids.len() as u64)?;
        ids.iter()
            .flat_map(|&id| self.store.children(id))
            .for_each(|child| self.store.prefetch(child));
        if level == L::LEVEL + 1 {
            worker.squares.clear();
            worker.squares.extend(ids.iter().map(|&id| self.leaves_of(self.store.children(id))));
            worker.leaves.resize(ids.len(), [0; 4]);
            let turns = 1 << self.step.min(L::LEVEL - 1);
            self.leaves.futures(
                self.simd,
                &worker.squares,
                turns,
                self.is_odd,
                bytemuck::cast_slice_mut(&mut worker.leaves),
            );
            self.intern_leaves(worker)?;
        } else {
            let mut frame = worker.frames.pop().unwrap_or_default();
            let ended = self.work_out_branches(worker, &mut frame, ids, level);
            if ended.is_err() {
                worker.held.extend(&frame.nine);
            }
            worker.frames.push(frame);
            ended?;
        }
        futures.copy_from_slice(&worker.ids);
        let step = self.shorter_step(level);
        ids.iter().zip(futures).for_each(|(&id, future)| self.store.remember(id, step, *future));
        Ok(())
    }

    #[inline(always)]
    fn spend(&self, worker: &mut Worker, futures: u64) -> Result<(), Halt> {
        worker.spent += futures;
        if worker.spent >= 256 {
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

    /// These two leave the numbers of the worker's keys in its `ids`.
    fn intern_leaves(&self, worker: &mut Worker) -> Result<(), Full> {
        self.store.intern(&worker.leaves, &mut worker.ids, &mut worker.supply, worker.is_shared)
    }

    fn intern_branches(&self, worker: &mut Worker) -> Result<(), Full> {
        let interned = self.store.intern(
            &worker.branches,
            &mut worker.ids,
            &mut worker.supply,
            worker.is_shared,
        );
        worker.branches.clear();
        interned
    }

    /// The children of the nine squares that are half as wide, in reading order.
    #[inline(always)]
    fn nine_within(&self, [nw, ne, sw, se]: [Id; 4]) -> [[Id; 4]; 9] {
        let (nw, ne, sw, se) = (
            self.store.children(nw),
            self.store.children(ne),
            self.store.children(sw),
            self.store.children(se),
        );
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

    /// Leaves their futures in the worker's `ids`.
    #[inline]
    fn work_out_branches(
        &self,
        worker: &mut Worker,
        frame: &mut Frame,
        ids: &[Id],
        level: u32,
    ) -> Result<(), Halt> {
        let Frame { nine, four, halfway, .. } = frame;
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
            worker.held.extend(&*four);
            full.into()
        })
    }

    /// Those of the nine squares within each of these, as they are now.
    fn intern_centres(&self, worker: &mut Worker, ids: &[Id], level: u32) -> Result<(), Full> {
        let squares = || ids.iter().flat_map(|&id| self.nine_within(self.store.children(id)));
        let grandchildren = ids
            .iter()
            .flat_map(|&id| self.store.children(id))
            .flat_map(|child| self.store.children(child));
        grandchildren.for_each(|id| self.store.prefetch(id));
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
