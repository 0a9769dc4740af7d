//! Gosper's HashLife.
//!
//! Nothing travels faster than a cell a turn, so a square of side 2^n settles its own centre, of side 2^(n−1), for the
//! next 2^(n−2) turns. That future is put together from the futures of nine and then four overlapping squares half
//! the size, and remembered. A pattern that repeats itself in space or time meets the same squares again and again,
//! and so jumps ahead exponentially. The rule, and how many states it has, show only in the [`Leaves`].

use fearless_simd::Level;

use super::cache::{Cache, Id, MAX_SLOTS, UNKNOWN};
use super::leaves::Leaves;
use super::{MAX_LEVEL, MIN_LEVEL, out_of_reach};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::words::msg;

/// Why a jump was given up.
enum Halt {
    Cancelled,
    OverBudget,
    Full,
}

fn cache_is_full() -> Error {
    Error::Limit(msg!("plane-cache-full"))
}

pub struct HashLife<L> {
    /// With the rule that its futures follow.
    cache: Option<(Cache, L)>,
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
        Self { cache: None, limit: slots, simd: Level::new() }
    }

    /// Gives up, with `None`, once more than `budget` futures have had to be worked out.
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
        let fresh = || Some((Cache::new(self.limit, L::LEVEL)?, leaves.clone()));
        let (cache, _) = self.cache.insert(kept.or_else(fresh).ok_or_else(cache_is_full)?);
        if !cache.make_room(L::slots_for(cells), &[]) {
            return Err(cache_is_full());
        }
        let (mut root, mut level) = L::import(cells, cache);
        let mut jump = Jump { cache, leaves, is_odd, simd: self.simd, held: Vec::new(), budget, progress };
        for (step, is_odd) in steps(turns, is_odd, leaves.alternates()) {
            jump.is_odd = is_odd;
            if !jump.cache.make_room(0, &[(root, level)]) {
                return Err(cache_is_full());
            }
            // The pattern must lie in the middle quarter of the side, to be still in the middle half after the step.
            let roomy = (level + 2).max(step + 3);
            (root, level) = ((level..roomy).fold(root, |root, _| jump.padded(root)), roomy);
            root = match jump.future(root, level, step) {
                Ok(future) => future,
                Err(Halt::OverBudget) => return Ok(None),
                Err(Halt::Cancelled) => return Err(Error::Cancelled),
                Err(Halt::Full) => return Err(cache_is_full()),
            };
            level -= 1;
            while level > MIN_LEVEL
                && let centre = jump.centre(jump.cache.children(root), level)
                && jump.padded(centre) == root
            {
                (root, level) = (centre, level - 1);
            }
            if level > MAX_LEVEL {
                return Err(out_of_reach());
            }
        }
        leaves.export(jump.cache, root, level).map(Some)
    }
}

/// The exponents of steps that add up to `turns`, each with whether it begins at an odd turn. Where the law alternates,
/// only a single turn ever does, so that all longer futures hold for even turns.
fn steps(turns: u64, is_odd: bool, alternates: bool) -> impl Iterator<Item = (u32, bool)> {
    let begins_odd = is_odd && turns > 0;
    let rest = turns - u64::from(begins_odd);
    let exponents = (0..u64::BITS).map(move |step| (step + u32::from(alternates)) % u64::BITS);
    let even = exponents.filter(move |step| rest >> step & 1 == 1).map(|step| (step, false));
    begins_odd.then_some((0, true)).into_iter().chain(even)
}

/// What the cache calls the single turn that follows an odd one. No step is so long.
const ODD_STEP: u32 = u64::BITS;

struct Jump<'a, L> {
    cache: &'a mut Cache,
    leaves: &'a L,
    is_odd: bool,
    simd: Level,
    /// The squares that the recursion still needs, with their levels: the roots of a collection.
    held: Vec<(Id, u32)>,
    budget: u64,
    progress: &'a Progress,
}

impl<L: Leaves> Jump<'_, L> {
    /// The same cells in a square twice the side.
    fn padded(&mut self, id: Id) -> Id {
        let [nw, ne, sw, se] = self.cache.children(id);
        let around = [[0, 0, 0, nw], [0, 0, ne, 0], [0, sw, 0, 0], [se, 0, 0, 0]].map(|ids| self.cache.branch(ids));
        self.cache.branch(around)
    }

    /// The middle of the square of `level` that has these children.
    fn centre(&mut self, four: [Id; 4], level: u32) -> Id {
        if level == L::LEVEL + 1 {
            return self.cache.leaf(L::centre(four.map(|id| self.cache.cells(id))));
        }
        let inner = std::array::from_fn(|quadrant| self.cache.children(four[quadrant])[3 - quadrant]);
        self.cache.branch(inner)
    }

    /// The square's centre after 2^`step` turns, or after the most that its level allows.
    #[inline]
    fn future(&mut self, id: Id, level: u32, step: u32) -> Result<Id, Halt> {
        let shorter = (step < level - 2).then_some(if self.is_odd { ODD_STEP } else { step });
        match self.cache.future(id, shorter) {
            UNKNOWN => self.work_out(id, level, step).inspect(|&future| self.cache.remember(id, shorter, future)),
            known => Ok(known),
        }
    }

    fn work_out(&mut self, id: Id, level: u32, step: u32) -> Result<Id, Halt> {
        self.budget = self.budget.checked_sub(1).ok_or(Halt::OverBudget)?;
        let four = self.cache.children(id);
        if level == L::LEVEL + 1 {
            let turns = 1 << step.min(L::LEVEL - 1);
            let later = self.leaves.future(self.simd, four.map(|id| self.cache.cells(id)), turns, self.is_odd);
            return Ok(self.cache.leaf(later));
        }
        self.progress.check().or(Err(Halt::Cancelled))?;
        let depth = self.held.len();
        self.held.push((id, level));
        if !self.cache.make_room(0, &self.held) {
            return Err(Halt::Full);
        }

        let [nw, ne, sw, se] = four.map(|id| self.cache.children(id));
        let nine = [
            nw,
            [nw[1], ne[0], nw[3], ne[2]],
            ne,
            [nw[2], nw[3], sw[0], sw[1]],
            [nw[3], ne[2], sw[1], se[0]],
            [ne[2], ne[3], se[0], se[1]],
            sw,
            [sw[1], se[0], sw[3], se[2]],
            se,
        ];
        let mut halfway = [0; 9];
        if step < level - 2 {
            halfway = nine.map(|square| self.centre(square, level - 1));
        } else {
            // Looking all of them up before working any out lets their cache misses overlap.
            let [n, w, c, e, s] = [1, 3, 4, 5, 7].map(|index| self.cache.branch(nine[index]));
            self.held.extend([n, w, c, e, s].map(|id| (id, level - 1)));
            for (future, square) in halfway.iter_mut().zip([four[0], n, four[1], w, c, e, four[2], s, four[3]]) {
                *future = self.future(square, level - 1, step)?;
                self.held.push((*future, level - 2));
            }
        }
        let mut parts = [0, 1, 3, 4].map(|first| self.cache.branch([0, 1, 3, 4].map(|offset| halfway[first + offset])));
        self.held.extend(parts.map(|id| (id, level - 1)));
        for part in &mut parts {
            *part = self.future(*part, level - 1, step)?;
            self.held.push((*part, level - 2));
        }
        self.held.truncate(depth);
        Ok(self.cache.branch(parts))
    }
}
