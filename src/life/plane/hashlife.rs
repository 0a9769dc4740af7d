//! Gosper's HashLife.
//!
//! Nothing travels faster than a cell a turn, so a square of side 2^n settles its own centre, of
//! side 2^(n−1), for the next 2^(n−2) turns. That future is put together from the futures of nine
//! and then four overlapping squares half the size, and remembered. A pattern that repeats itself
//! in space or time meets the same squares again and again, and so jumps ahead exponentially. The
//! rule, and how many states it has, show only in the [`Leaves`].

use std::sync::{Mutex, PoisonError};

use fearless_simd::Level;

use super::cache::{Cache, MAX_SLOTS};
use super::jump::{Halt, Jump, Worker};
use super::leaves::Leaves;
use super::store::Id;
use super::{MAX_LEVEL, MIN_LEVEL, out_of_reach};
use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::threads;
use crate::words::msg;

/// So many futures are worked out before other threads are woken.
const ALONE: u64 = 4000;

fn cache_is_full() -> Error {
    Error::Limit(msg!("plane-cache-full"))
}

pub struct HashLife<L> {
    /// With the rule that its futures follow.
    cache: Option<(Cache, L)>,
    workers: Vec<Worker>,
    limit: usize,
    pub simd: Level,
}

impl<L: Leaves> Default for HashLife<L> {
    fn default() -> Self {
        Self::with_limit(MAX_SLOTS)
    }
}

impl<L: Leaves> HashLife<L> {
    pub fn with_limit(slots: usize) -> Self {
        Self { cache: None, workers: Vec::new(), limit: slots, simd: Level::new() }
    }

    /// Gives up, with `None`, once more than about `budget` futures have had to be worked out.
    pub fn advance(
        &mut self,
        cells: &L::Cells,
        leaves: &L,
        is_odd: bool,
        turns: u64,
        budget: u64,
        progress: &Progress,
    ) -> Result<Option<L::Cells>> {
        let kept = self.cache.take().filter(|(_, known)| known == leaves);
        let fresh = || Some((Cache::new(self.limit)?, leaves.clone()));
        let (mut cache, law) = kept.or_else(fresh).ok_or_else(cache_is_full)?;
        let mut run = Run {
            cache: &mut cache,
            workers: &mut self.workers,
            leaves,
            simd: self.simd,
            budget,
            alone: ALONE,
            progress,
        };
        let later = run.advance(cells, is_odd, turns);
        // One that could not be made to fit may have been left half collected.
        self.cache = (!matches!(later, Err(Error::Limit(_)))).then_some((cache, law));
        later
    }
}

/// The exponents of steps that add up to `turns`, each with whether it begins at an odd turn. Where
/// the law alternates, only a single turn ever does, so that all longer futures hold for even
/// turns.
fn steps(turns: u64, is_odd: bool, alternates: bool) -> impl Iterator<Item = (u32, bool)> {
    let begins_odd = is_odd && turns > 0;
    let rest = turns - u64::from(begins_odd);
    let exponents = (0..u64::BITS).map(move |step| (step + u32::from(alternates)) % u64::BITS);
    let even = exponents.filter(move |step| (rest >> step) & 1 == 1).map(|step| (step, false));
    begins_odd.then_some((0, true)).into_iter().chain(even)
}

struct Run<'a, L> {
    cache: &'a mut Cache,
    workers: &'a mut Vec<Worker>,
    leaves: &'a L,
    simd: Level,
    budget: u64,
    /// The part of it that is left for one thread.
    alone: u64,
    progress: &'a Progress,
}

impl<L: Leaves> Run<'_, L> {
    fn advance(&mut self, cells: &L::Cells, is_odd: bool, turns: u64) -> Result<Option<L::Cells>> {
        self.make_room(L::slots_for(cells), &[])?;
        let (mut root, mut level) = L::import(cells, self.cache);
        for (step, is_odd) in steps(turns, is_odd, self.leaves.alternates()) {
            self.make_room(0, &[root])?;
            // The pattern must lie in the middle quarter of the side, to be still in the middle
            // half after the step.
            let roomy = (level + 2).max(step + 3);
            root = (level..roomy).fold(root, |root, _| self.padded(root));
            let Some(future) = self.jump(root, roomy, step, is_odd)? else { return Ok(None) };
            (root, level) = (future, roomy - 1);
            self.make_room(0, &[root])?;
            while level > MIN_LEVEL
                && let centre = self.centre(root)
                && self.padded(centre) == root
            {
                (root, level) = (centre, level - 1);
            }
            if level > MAX_LEVEL {
                return Err(out_of_reach());
            }
        }
        self.leaves.export(&self.cache.store, root, level).map(Some)
    }

    fn make_room(&mut self, more: usize, roots: &[Id]) -> Result<()> {
        self.cache.make_room(more, roots).then_some(()).ok_or_else(cache_is_full)
    }

    /// The same cells in a square twice the side.
    fn padded(&mut self, id: Id) -> Id {
        let [nw, ne, sw, se] = self.cache.store.children(id);
        let around = [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]]
            .map(|ids| self.cache.branch(ids));
        self.cache.branch(around)
    }

    fn centre(&mut self, id: Id) -> Id {
        let store = &self.cache.store;
        let inner = std::array::from_fn(|quadrant| {
            store.children(store.children(id)[quadrant])[3 - quadrant]
        });
        self.cache.branch(inner)
    }

    /// Begins again whenever the store has had to grow, or more threads have become worth waking.
    fn jump(&mut self, root: Id, level: u32, step: u32, is_odd: bool) -> Result<Option<Id>> {
        loop {
            let is_parallel = self.alone == 0;
            let allowed = if is_parallel { self.budget } else { self.budget.min(self.alone) };
            self.workers.resize_with(self.cache.supplies.len(), Worker::default);
            self.workers
                .iter_mut()
                .zip(self.cache.supplies.drain(..))
                .for_each(|(worker, supply)| worker.supply = supply);
            let jump = Jump {
                store: &self.cache.store,
                leaves: self.leaves,
                simd: self.simd,
                step,
                is_odd,
                progress: self.progress,
                budget: allowed.into(),
                idle_threads: if is_parallel { rayon::current_num_threads() - 1 } else { 0 }.into(),
                spare_workers: Mutex::new(std::mem::take(self.workers)),
            };
            let future = threads::within_pool_if(is_parallel, || jump.future(root, level));
            let spent = if future == Err(Halt::OverBudget) {
                allowed
            } else {
                allowed - jump.budget.into_inner()
            };
            (self.budget, self.alone) = (self.budget - spent, self.alone.saturating_sub(spent));
            *self.workers = jump.spare_workers.into_inner().unwrap_or_else(PoisonError::into_inner);
            self.cache
                .supplies
                .extend(self.workers.iter_mut().map(|worker| std::mem::take(&mut worker.supply)));
            let held: Vec<Id> =
                self.workers.iter_mut().flat_map(|worker| worker.held.drain(..)).collect();
            match future {
                Ok(future) => return Ok(Some(future)),
                Err(Halt::Cancelled) => return Err(Error::Cancelled),
                Err(Halt::OverBudget) if self.budget == 0 => return Ok(None),
                Err(Halt::OverBudget) => {}
                Err(Halt::Full) => self.make_room(0, &held)?,
            }
        }
    }
}
