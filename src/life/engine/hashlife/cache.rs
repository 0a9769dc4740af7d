//! Grows and collects HashLife's [`NodeStore`], while no thread works in it.
//!
//! Collection is by mark and sweep from the roots that the caller names. It first tries to keep the
//! remembered futures of all that is alive, and keeps only those of the roots if that frees too
//! little.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::pages::{HugePages, prefetch};
use super::store::{
    FUTURE_WORDS, ID_BITS, ID_MASK, IS_LEAF, Id, IdSupply, Key, NodeStore, Slot, UNKNOWN, hash,
};
use crate::support::threads;
use crate::system;

/// The most squares in a store, which then has 768 MB of slots and 128 MiB of table.
pub const MAX_SLOTS: usize = system::limit(24_000_000, 6_000_000);
/// What so many slots come to at most, with their table and the work of collecting them.
pub const MAX_BYTES: u64 = system::limit(2 << 30, 512 << 20);
/// A collection cannot be cancelled, but a page may paint after every so many squares.
const SQUARES_PER_PAUSE: usize = 1 << 12;
const _: () = assert!(MAX_SLOTS < 1 << ID_BITS);
/// Room that is always kept, for more squares than a batch makes before it has got anywhere.
const SPARE_SLOTS: usize = 1 << 12;
/// The slots of the first arena. The next is as large as it may ever be, and so is never copied.
/// Only the pages in use take memory.
const SMALL_ARENA: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq)]
enum SlotKind {
    Free,
    Leaf,
    Branch,
}

/// The store, with what is needed to add squares to it between jumps and to keep it within bounds.
pub struct NodeCache {
    pub store: NodeStore,
    /// A supply for each thread that has worked. The first also serves between jumps.
    pub supplies: Vec<IdSupply>,
    /// Collection is due once this many slots are in use.
    limit: usize,
}

/// Returns how many squares a table may hold: five for every eight entries, or at the largest size
/// nearly six.
fn capacity_of(table: usize) -> usize {
    if table >= MAX_SLOTS { MAX_SLOTS } else { table / 8 * 5 }
}

impl NodeCache {
    /// Makes an empty cache, or returns `None` if there is no memory for it.
    pub fn new(limit: usize) -> Option<Self> {
        let slots = HugePages::zeroed(SMALL_ARENA)?;
        let table = HugePages::zeroed(SMALL_ARENA)?;
        let room = capacity_of(SMALL_ARENA).min(limit);
        let taken = AtomicUsize::new(0);
        let store = NodeStore { slots, table, free: Vec::new(), first_unused: 1, taken, room };
        Some(Self { store, supplies: vec![IdSupply::default()], limit })
    }

    fn used(&self) -> usize {
        self.store.first_unused + self.store.taken.load(Relaxed) - self.store.free.len()
    }

    /// Returns the number of a leaf. Room must have been made for it.
    pub fn leaf(&mut self, cells: Slot) -> Id {
        self.add::<4>(bytemuck::cast(cells))
    }

    /// Returns the number of a branch. Room must have been made for it.
    pub fn branch(&mut self, children: [Id; 4]) -> Id {
        self.add::<2>(bytemuck::cast(children))
    }

    fn add<const WORDS: usize>(&mut self, key: Key<WORDS>) -> Id {
        let id = self.store.find_or_add(&key, hash(&key), &mut self.supplies[0], false);
        id.expect("room has been made")
    }

    /// Makes sure that `more` squares can be added, and some besides, by growing or by collecting
    /// all but `roots`. Returns false if that cannot be done within the limit.
    pub fn make_room(&mut self, more: usize, roots: &[Id]) -> bool {
        let more = more + SPARE_SLOTS;
        if self.store.taken.load(Relaxed) + more <= self.store.room {
            return true;
        }
        let mut kinds = self.kinds();
        let mut used = self.used();
        let may_grow = used + more <= self.limit && self.fit_arena(used + more);
        if !may_grow {
            used = self.sweep(&mut kinds, roots);
            self.limit = self.limit.max(2 * (used + more)).min(MAX_SLOTS);
            // The system's memory may end before the limit does.
            if !self.fit_arena(((used + more) / 9 * 10).max(kinds.len())) {
                return false;
            }
        }
        let mut table = self.store.table.len();
        while capacity_of(table) < (used + more + used / 4).min(self.limit) {
            // Each growth enters every square again, which costs more than a small table's memory
            // is worth.
            table *= match table {
                SMALL_ARENA => 16,
                ..0x20_0000 => 4,
                _ => 2,
            };
        }
        self.rebuild(&kinds, table).is_some() && self.store.room >= more
    }

    /// Makes the arena hold at least so many slots, and returns false if there is no memory for
    /// that.
    fn fit_arena(&mut self, slots: usize) -> bool {
        if slots <= self.store.slots.len() {
            return true;
        }
        let Some(larger) = HugePages::<[AtomicU64; 4]>::with_room_to_grow(slots, MAX_SLOTS) else {
            return false;
        };
        for (new, old) in larger.as_flattened().iter().zip(self.store.slots.as_flattened()) {
            new.store(old.load(Relaxed), Relaxed);
        }
        self.store.slots = larger;
        true
    }

    /// Returns the kind of every slot that has ever been handed out.
    fn kinds(&self) -> Vec<SlotKind> {
        let mut kinds = vec![SlotKind::Free; self.used().max(self.store.first_unused)];
        for entry in self.store.table.iter().map(|entry| entry.load(Relaxed)) {
            kinds[(entry & ID_MASK) as usize] =
                if entry & IS_LEAF == 0 { SlotKind::Branch } else { SlotKind::Leaf };
        }
        kinds[0] = SlotKind::Free;
        kinds
    }

    fn futures_of(&self, id: Id) -> impl Iterator<Item = Id> {
        let slot = &self.store.slots[id as usize];
        let futures = FUTURE_WORDS.map(|word| slot[word].load(Relaxed) as Id);
        futures.into_iter().filter(|future| future & UNKNOWN == 0)
    }

    /// Returns the kinds of the slots that `roots` lead to, with all others free, and their count.
    fn mark(&self, kinds: &[SlotKind], roots: &[Id], with_futures: bool) -> (Vec<SlotKind>, usize) {
        let mut kept = vec![SlotKind::Free; kinds.len()];
        let mut alive = 0;
        let mut waiting = roots.to_vec();
        while let Some(id) = waiting.pop() {
            let kind = kinds[id as usize];
            if std::mem::replace(&mut kept[id as usize], kind) == kind {
                continue;
            }
            alive += 1;
            if alive % SQUARES_PER_PAUSE == 0 {
                threads::give_way();
            }
            if kind == SlotKind::Branch {
                let prefetch = |&link: &Id| self.store.prefetch(link);
                waiting.extend(self.store.children(id).into_iter().inspect(prefetch));
                if with_futures {
                    waiting.extend(self.futures_of(id).inspect(prefetch));
                }
            }
        }
        (kept, alive)
    }

    /// Frees what the roots do not lead to, and returns how many squares are left.
    fn sweep(&self, kinds: &mut Vec<SlotKind>, roots: &[Id]) -> usize {
        let branches = roots.iter().filter(|&&root| kinds[root as usize] == SlotKind::Branch);
        let roots: Vec<Id> =
            branches.flat_map(|&root| self.futures_of(root)).chain(roots.iter().copied()).collect();
        let (mut kept, mut alive) = self.mark(kinds, &roots, true);
        if alive > self.limit.min(self.store.slots.len()) / 2 {
            (kept, alive) = self.mark(kinds, &roots, false);
        }
        let slots = self.store.slots.iter().zip(&kept);
        for (slot, _) in slots.filter(|(_, kind)| **kind == SlotKind::Branch) {
            for word in FUTURE_WORDS.map(|word| &slot[word]) {
                let future = word.load(Relaxed) as Id;
                let is_freed = kept.get(future as usize).is_none_or(|&kind| kind == SlotKind::Free);
                if future != 0 && is_freed {
                    word.store(UNKNOWN.into(), Relaxed);
                }
            }
        }
        *kinds = kept;
        alive
    }

    /// Enters the squares in a new table. The old one goes first, so that both never take memory at
    /// once.
    fn rebuild(&mut self, kinds: &[SlotKind], table: usize) -> Option<()> {
        /// So many entries are prefetched before the first of them is written.
        const AHEAD: usize = 64;
        let store = &mut self.store;
        store.table = HugePages::zeroed(table)?;
        store.free =
            (1..kinds.len() as Id).filter(|&id| kinds[id as usize] == SlotKind::Free).collect();
        let mut entries = Vec::with_capacity(AHEAD);
        for (kinds, first) in kinds.chunks(AHEAD).zip((0..).step_by(AHEAD)) {
            if (first as usize).is_multiple_of(SQUARES_PER_PAUSE) {
                threads::give_way();
            }
            for (&kind, id) in
                kinds.iter().zip(first..).filter(|(kind, _)| **kind != SlotKind::Free)
            {
                let [of_leaf, of_branch] = [hash(&store.key::<4>(id)), hash(&store.key::<2>(id))];
                let hash =
                    std::hint::select_unpredictable(kind == SlotKind::Leaf, of_leaf, of_branch);
                prefetch(&store.table, store.home(hash));
                entries.push((store.home(hash), hash as u32 | id));
            }
            for (mut index, entry) in entries.drain(..) {
                while store.table[index].load(Relaxed) != 0 {
                    index = (index + 1) & (table - 1);
                }
                store.table[index].store(entry, Relaxed);
            }
        }
        let used = kinds.len() - store.free.len();
        store.first_unused = kinds.len();
        store.taken = AtomicUsize::new(0);
        store.room = capacity_of(table).min(store.slots.len()).min(self.limit).saturating_sub(used);
        self.supplies.fill_with(IdSupply::default);
        Some(())
    }
}
