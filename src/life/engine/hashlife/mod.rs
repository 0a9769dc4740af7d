//! Gosper's HashLife.
//!
//! Nothing travels faster than a cell a turn, so a square of side 2^n settles its own centre, of
//! side 2^(n−1), for the next 2^(n−2) turns. That future is put together from the futures of nine
//! and then four overlapping squares half the size, and remembered. A pattern that repeats itself
//! in space or time meets the same squares again and again, and so jumps ahead exponentially. The
//! rule, and how many states it has, show only in the [`Leaves`].

mod cache;
mod jump;
mod leaves;
pub mod pages;
mod store;

use std::sync::{Mutex, PoisonError};

pub use cache::NodeCache;
use fearless_simd::Level;
use jump::{Halt, Jump, JumpWorker};
pub use leaves::Leaves;
pub use store::{Id, NodeStore, Slot};

use super::{Engine, Turns};
use crate::error::{Error, Result};
use crate::life::board::plane::{MAX_LEVEL, MIN_LEVEL, out_of_reach};
use crate::life::{Life, Pattern};
use crate::support::progress::Progress;
use crate::support::text::binary_size;
use crate::support::threads;
use crate::words::msg;

/// So many futures are worked out before other threads are woken.
const FUTURES_BEFORE_SHARING: u64 = 4000;

fn cache_is_full() -> Error {
    Error::Limit(msg!("plane-cache-full", size = binary_size(cache::MAX_BYTES)))
}

/// The engine for patterns on the plane that are sparse or repeat themselves.
pub struct HashLife<L> {
    leaves: L,
    simd_level: Level,
    /// The cache is made when it is first needed.
    cache: Option<NodeCache>,
    /// The number of slots at which a new cache is first collected.
    slot_limit: usize,
    workers: Vec<JumpWorker>,
}

impl<L: Leaves> HashLife<L> {
    pub fn new(leaves: L, simd_level: Level) -> Self {
        Self::with_slot_limit(leaves, simd_level, cache::MAX_SLOTS)
    }

    pub fn with_slot_limit(leaves: L, simd_level: Level, slot_limit: usize) -> Self {
        Self { leaves, simd_level, cache: None, slot_limit, workers: Vec::new() }
    }

    /// Advances `life` and returns true, unless more than about `budget` futures would have to be
    /// worked out. Then it returns false, and leaves `life` as it was.
    pub fn try_advance(
        &mut self,
        life: &mut Life,
        turns: Turns,
        budget: u64,
        progress: &Progress,
    ) -> Result<bool> {
        let cache = self.cache.take().or_else(|| NodeCache::new(self.slot_limit));
        let mut cache = cache.ok_or_else(cache_is_full)?;
        let mut run = HashLifeRun {
            cache: &mut cache,
            workers: &mut self.workers,
            leaves: &self.leaves,
            simd_level: self.simd_level,
            budget,
            futures_before_sharing: FUTURES_BEFORE_SHARING,
            progress,
        };
        let later = run.advance(&life.planes(), turns);
        // A cache that could not be made to fit may have been left half collected.
        if !matches!(later, Err(Error::Limit(_))) {
            self.cache = Some(cache);
        }
        let Some(later) = later? else { return Ok(false) };
        life.set_planes(&later);
        Ok(true)
    }
}

impl<L: Leaves> Engine for HashLife<L> {
    fn advance(&mut self, life: &mut Life, turns: Turns, progress: &Progress) -> Result<()> {
        self.try_advance(life, turns, u64::MAX, progress).map(drop)
    }
}

/// Cuts `turns` into jumps, and returns the exponent of each with whether it begins at an odd turn.
/// Where the rule alternates, only a single turn ever does, so that all longer futures hold for
/// even turns.
fn jumps(turns: Turns, alternates: bool) -> impl Iterator<Item = (u32, bool)> {
    let begins_odd = alternates && turns.start % 2 == 1 && !turns.is_empty();
    let rest = turns.end - turns.start - u64::from(begins_odd);
    // Under such a rule the single turn of an odd rest comes last.
    let exponents = (0..u64::BITS).map(move |step| (step + u32::from(alternates)) % u64::BITS);
    let even = exponents.filter(move |step| (rest >> step) & 1 == 1).map(|step| (step, false));
    std::iter::repeat_n((0, true), begins_odd.into()).chain(even)
}

/// One call of [`HashLife::try_advance`].
struct HashLifeRun<'a, L> {
    cache: &'a mut NodeCache,
    workers: &'a mut Vec<JumpWorker>,
    leaves: &'a L,
    simd_level: Level,
    /// How many more futures may be worked out.
    budget: u64,
    /// How many more futures are worked out on one thread alone.
    futures_before_sharing: u64,
    progress: &'a Progress,
}

impl<L: Leaves> HashLifeRun<'_, L> {
    /// Returns the cells after these turns, or `None` if the budget runs out.
    fn advance(&mut self, cells: &Pattern, turns: Turns) -> Result<Option<Pattern>> {
        self.make_room(L::slots_for(cells), &[])?;
        let (mut root, mut level) = L::import(cells, self.cache);
        for (step, is_odd) in jumps(turns, self.leaves.alternates()) {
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
        if self.cache.make_room(more, roots) { Ok(()) } else { Err(cache_is_full()) }
    }

    /// Returns the same cells in the middle of a square twice the side.
    fn padded(&mut self, id: Id) -> Id {
        let [nw, ne, sw, se] = self.cache.store.children(id);
        let around = [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]]
            .map(|ids| self.cache.branch(ids));
        self.cache.branch(around)
    }

    /// Returns the middle of a square, half the side.
    fn centre(&mut self, id: Id) -> Id {
        let store = &self.cache.store;
        let inner = std::array::from_fn(|quadrant| {
            store.children(store.children(id)[quadrant])[3 - quadrant]
        });
        self.cache.branch(inner)
    }

    /// Returns the centre of `root` after 2^`step` turns, or `None` if the budget runs out. It
    /// begins again whenever the store has had to grow, or more threads have become worth waking.
    fn jump(&mut self, root: Id, level: u32, step: u32, is_odd: bool) -> Result<Option<Id>> {
        loop {
            let is_parallel = self.futures_before_sharing == 0;
            let allowed = if is_parallel {
                self.budget
            } else {
                self.budget.min(self.futures_before_sharing)
            };
            self.workers.resize_with(self.cache.supplies.len(), JumpWorker::default);
            for (worker, supply) in self.workers.iter_mut().zip(self.cache.supplies.drain(..)) {
                worker.supply = supply;
            }
            let jump = Jump {
                store: &self.cache.store,
                leaves: self.leaves,
                simd_level: self.simd_level,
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
            self.budget -= spent;
            self.futures_before_sharing = self.futures_before_sharing.saturating_sub(spent);
            *self.workers = jump.spare_workers.into_inner().unwrap_or_else(PoisonError::into_inner);
            let mut roots_in_use = Vec::new();
            for worker in self.workers.iter_mut() {
                self.cache.supplies.push(std::mem::take(&mut worker.supply));
                roots_in_use.append(&mut worker.roots_in_use);
            }
            match future {
                Ok(future) => return Ok(Some(future)),
                Err(Halt::Cancelled) => return Err(Error::Cancelled),
                Err(Halt::OverBudget) if self.budget == 0 => return Ok(None),
                Err(Halt::OverBudget) => {}
                Err(Halt::StoreFull) => self.make_room(0, &roots_in_use)?,
            }
        }
    }
}
