//! HashLife's memory: every distinct square is stored once, under a number, with what is known of its future.
//!
//! Leaves and branches share one arena of 32-byte slots. A table with open addressing finds them; each entry holds the
//! upper half of the hash beside the number, so that a probe seldom touches the arena and growing never does.
//!
//! Collection is by mark and sweep from the roots that the caller names. It first tries to keep the remembered
//! futures of what is alive, and lets them go only if that frees too little.

use super::pages::Pages;

/// 0 is the empty square of any level.
pub type Id = u32;
/// A future that has not been worked out.
pub const UNKNOWN: Id = Id::MAX;

/// 768 MB of slots and 256 MiB of table. With the copies made in growing, that stays under 2 GiB.
pub const MAX_SLOTS: usize = 24_000_000;

/// More squares than are ever made between two calls of [`Cache::make_room`]: a few for each level of the recursion.
const SLACK: usize = 1 << 11;

/// A leaf's cells, or a branch: four children, then the fields below.
pub type Slot = [u32; 8];

/// The centre after the longest step that the level allows.
const FULL: usize = 4;
/// The centre after the most recently wanted shorter step, and that step's exponent.
const PARTIAL: usize = 5;
const PARTIAL_STEP: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Free,
    Leaf,
    Branch,
}

pub struct Cache {
    slots: Pages<Slot>,
    /// Slots from here on have never been used.
    fresh: usize,
    free: Vec<Id>,
    /// Hash above, number below; 0 where empty. Its length is a power of two.
    table: Pages<u64>,
    /// Collection is due once this many slots are in use.
    limit: usize,
    leaf_level: u32,
}

fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x9e37_79b9_7f4a_7c15);
    product as u64 ^ (product >> 64) as u64
}

/// The lowest bit tells leaves from branches, so that the two are never compared.
fn hash(slot: &Slot, is_leaf: bool) -> u32 {
    let [a, b, c, d]: [u64; 4] = bytemuck::cast(*slot);
    let mixed = if is_leaf { mix(mix(a, b), mix(c, d)) } else { mix(mix(a, b), 0) };
    (mixed >> 32) as u32 & !1 | u32::from(is_leaf)
}

impl Cache {
    /// `None` if there is no memory for it.
    pub fn new(limit: usize, leaf_level: u32) -> Option<Self> {
        Some(Self {
            slots: Pages::zeroed(2 * SLACK)?,
            fresh: 1,
            free: Vec::new(),
            table: Pages::zeroed(4 * SLACK)?,
            limit,
            leaf_level,
        })
    }

    pub fn used(&self) -> usize {
        self.fresh - self.free.len()
    }

    /// Makes sure that `more` squares can be added, and a few besides, by growing or by collecting all but `roots`.
    /// Returns false if that cannot be done within the limit.
    #[inline]
    pub fn make_room(&mut self, more: usize, roots: &[(Id, u32)]) -> bool {
        self.used() + more <= self.limit.min(self.slots.len() - SLACK) || self.grow_or_collect(more, roots)
    }

    #[cold]
    fn grow_or_collect(&mut self, more: usize, roots: &[(Id, u32)]) -> bool {
        if self.used() + more > self.limit {
            self.collect(roots, more);
            if self.used() + more > MAX_SLOTS / 10 * 9 {
                return false;
            }
        }
        while self.used() + more + SLACK > self.slots.len() {
            if self.grow().is_none() {
                // The system's memory ends before the limit does, so make do with what there is.
                self.limit = self.slots.len() - SLACK;
                self.collect(roots, more);
                self.limit = self.slots.len() - SLACK;
                return self.used() + more < self.limit / 10 * 9;
            }
        }
        true
    }

    pub fn children(&self, id: Id) -> [Id; 4] {
        let [nw, ne, sw, se, ..] = self.slots[id as usize];
        [nw, ne, sw, se]
    }

    pub fn cells(&self, id: Id) -> Slot {
        self.slots[id as usize]
    }

    #[inline]
    pub fn leaf(&mut self, cells: Slot) -> Id {
        if cells == [0; 8] { 0 } else { self.intern::<8>(cells) }
    }

    #[inline]
    pub fn branch(&mut self, [nw, ne, sw, se]: [Id; 4]) -> Id {
        if nw | ne | sw | se == 0 { 0 } else { self.intern::<4>([nw, ne, sw, se, UNKNOWN, UNKNOWN, 0, 0]) }
    }

    /// `step` is `None` for the longest.
    #[inline]
    pub fn future(&self, id: Id, step: Option<u32>) -> Id {
        let slot = &self.slots[id as usize];
        match step {
            None => slot[FULL],
            Some(step) if slot[PARTIAL_STEP] == step || id == 0 => slot[PARTIAL],
            Some(_) => UNKNOWN,
        }
    }

    pub fn remember(&mut self, id: Id, step: Option<u32>, future: Id) {
        let slot = &mut self.slots[id as usize];
        match step {
            None => slot[FULL] = future,
            Some(step) => (slot[PARTIAL], slot[PARTIAL_STEP]) = (future, step),
        }
    }

    fn home(&self, hash: u32) -> usize {
        ((u64::from(hash) * self.table.len() as u64) >> 32) as usize
    }

    /// The first `KEY` words of a slot say what it is.
    #[inline]
    fn intern<const KEY: usize>(&mut self, slot: Slot) -> Id {
        let hash = hash(&slot, KEY == 8);
        let mut index = self.home(hash);
        while let entry @ 1.. = self.table[index] {
            if (entry >> 32) as u32 == hash && self.slots[entry as Id as usize][..KEY] == slot[..KEY] {
                return entry as Id;
            }
            index = (index + 1) & (self.table.len() - 1);
        }
        let id = self.free.pop().unwrap_or_else(|| {
            self.fresh += 1;
            self.fresh as Id - 1
        });
        (self.slots[id as usize], self.table[index]) = (slot, u64::from(hash) << 32 | u64::from(id));
        id
    }

    /// The table stays half empty, and at the largest size still more than a quarter.
    fn grow(&mut self) -> Option<()> {
        let mut slots = Pages::zeroed((2 * self.slots.len()).min(MAX_SLOTS + SLACK))?;
        let table = Pages::zeroed((2 * self.table.len()).min(MAX_SLOTS.next_power_of_two()))?;
        slots[..self.fresh].copy_from_slice(&self.slots[..self.fresh]);
        self.slots = slots;
        std::mem::replace(&mut self.table, table)
            .iter()
            .filter(|&&entry| entry != 0)
            .for_each(|&entry| self.enter(entry));
        Some(())
    }

    fn enter(&mut self, entry: u64) {
        let mut index = self.home((entry >> 32) as u32);
        while self.table[index] != 0 {
            index = (index + 1) & (self.table.len() - 1);
        }
        self.table[index] = entry;
    }

    fn mark(&self, marks: &mut [Mark], id: Id, level: u32, with_futures: bool) -> usize {
        if id == 0 || id == UNKNOWN || marks[id as usize] != Mark::Free {
            return 0;
        }
        marks[id as usize] = if level == self.leaf_level { Mark::Leaf } else { Mark::Branch };
        let links = if level == self.leaf_level {
            0
        } else if with_futures {
            PARTIAL + 1
        } else {
            FULL
        };
        1 + self.slots[id as usize][..links]
            .iter()
            .map(|&link| self.mark(marks, link, level - 1, with_futures))
            .sum::<usize>()
    }

    /// `roots` are squares with their levels. The limit rises if they and `more` would leave no room to work in.
    fn collect(&mut self, roots: &[(Id, u32)], more: usize) {
        let (mut marks, mut alive) = (vec![Mark::Free; self.fresh], 0);
        for with_futures in [true, false] {
            marks.fill(Mark::Free);
            alive = roots.iter().map(|&(id, level)| self.mark(&mut marks, id, level, with_futures)).sum();
            if alive <= self.limit / 2 {
                break;
            }
        }
        self.table.fill(0);
        self.free.clear();
        for id in (1..self.fresh).rev() {
            if marks[id] == Mark::Free {
                self.free.push(id as Id);
                continue;
            }
            for future in self.slots[id][FULL..=PARTIAL].iter_mut().filter(|_| marks[id] == Mark::Branch) {
                if *future != 0 && marks.get(*future as usize) == Some(&Mark::Free) {
                    *future = UNKNOWN;
                }
            }
            self.enter(u64::from(hash(&self.slots[id], marks[id] == Mark::Leaf)) << 32 | id as u64);
        }
        self.limit = self.limit.max(2 * (alive + more)).min(MAX_SLOTS);
    }
}
