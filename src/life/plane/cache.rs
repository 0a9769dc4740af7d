//! Looks after HashLife's [`Store`] while no thread works in it: it grows it, and collects it.
//!
//! Collection is by mark and sweep from the roots that the caller names. It first tries to keep the
//! remembered futures of all that is alive, and keeps only those of the roots if that frees too
//! little.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::pages::{Pages, prefetch};
use super::store::{
    FUTURES, ID_BITS, ID_MASK, IS_LEAF, Id, Key, Slot, Store, Supply, UNKNOWN, hash,
};

/// 768 MB of slots and 128 MiB of table.
pub const MAX_SLOTS: usize = 24_000_000;
const _: () = assert!(MAX_SLOTS < 1 << ID_BITS);
/// More squares than a batch makes before it has got anywhere.
const SLACK: usize = 1 << 12;
/// The next arena is as large as it may ever be, and so is never copied. Only the pages in use take
/// memory.
const SMALL_ARENA: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Free,
    Leaf,
    Branch,
}

pub struct Cache {
    pub store: Store,
    /// One for each thread that has worked. The first also serves between jumps.
    pub supplies: Vec<Supply>,
    /// Collection is due once this many slots are in use.
    limit: usize,
}

/// So that at most five entries in eight are in use, or at the largest size nearly six.
fn capacity_of(table: usize) -> usize {
    if table >= MAX_SLOTS { MAX_SLOTS } else { table / 8 * 5 }
}

impl Cache {
    /// `None` if there is no memory for it.
    pub fn new(limit: usize) -> Option<Self> {
        let (slots, table) = (Pages::zeroed(SMALL_ARENA)?, Pages::zeroed(SMALL_ARENA)?);
        let room = capacity_of(SMALL_ARENA).min(limit);
        let store =
            Store { slots, table, free: Vec::new(), fresh: 1, taken: AtomicUsize::new(0), room };
        Some(Self { store, supplies: vec![Supply::default()], limit })
    }

    fn used(&self) -> usize {
        self.store.fresh + self.store.taken.load(Relaxed) - self.store.free.len()
    }

    pub fn leaf(&mut self, cells: Slot) -> Id {
        self.add::<4>(bytemuck::cast(cells))
    }

    pub fn branch(&mut self, children: [Id; 4]) -> Id {
        self.add::<2>(bytemuck::cast(children))
    }

    fn add<const WORDS: usize>(&mut self, key: Key<WORDS>) -> Id {
        self.store
            .find_or_add(&key, hash(&key), &mut self.supplies[0], false)
            .ok()
            .expect("room has been made")
    }

    /// Makes sure that `more` squares can be added, and some besides, by growing or by collecting
    /// all but `roots`. Returns false if that cannot be done within the limit.
    pub fn make_room(&mut self, more: usize, roots: &[Id]) -> bool {
        let more = more + SLACK;
        if self.store.taken.load(Relaxed) + more <= self.store.room {
            return true;
        }
        let (mut kinds, mut used) = (self.kinds(), self.used());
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
            table *= if table < 1 << 21 { 8 } else { 2 };
        }
        self.rebuild(&kinds, table).is_some() && self.store.room >= more
    }

    fn fit_arena(&mut self, slots: usize) -> bool {
        if slots <= self.store.slots.len() {
            return true;
        }
        let sizes = std::iter::successors(Some(MAX_SLOTS), |size| Some(size / 2))
            .take_while(|&size| size >= slots);
        // Where address space is short, as much again is left for the rest of the program.
        let mut modest = sizes.filter(|size| Pages::<Slot>::zeroed(2 * size).is_some());
        let Some(larger) = modest.find_map(Pages::<[AtomicU64; 4]>::zeroed) else { return false };
        for (new, old) in larger.as_flattened().iter().zip(self.store.slots.as_flattened()) {
            new.store(old.load(Relaxed), Relaxed);
        }
        self.store.slots = larger;
        true
    }

    /// Of every slot that has ever been handed out.
    fn kinds(&self) -> Vec<Kind> {
        let mut kinds = vec![Kind::Free; self.used().max(self.store.fresh)];
        for entry in self.store.table.iter().map(|entry| entry.load(Relaxed)) {
            kinds[(entry & ID_MASK) as usize] =
                if entry & IS_LEAF == 0 { Kind::Branch } else { Kind::Leaf };
        }
        kinds[0] = Kind::Free;
        kinds
    }

    fn futures_of(&self, id: Id) -> impl Iterator<Item = Id> {
        FUTURES
            .map(|word| self.store.slots[id as usize][word].load(Relaxed) as Id)
            .into_iter()
            .filter(|future| future & UNKNOWN == 0)
    }

    /// Frees what the roots do not lead to, and tells how many squares are left.
    fn sweep(&self, kinds: &mut Vec<Kind>, roots: &[Id]) -> usize {
        let (mut kept, mut alive) = (Vec::new(), 0);
        let branches = roots.iter().filter(|&&root| kinds[root as usize] == Kind::Branch);
        let roots: Vec<Id> =
            branches.flat_map(|&root| self.futures_of(root)).chain(roots.iter().copied()).collect();
        for with_futures in [true, false] {
            (kept, alive) = (vec![Kind::Free; kinds.len()], 0);
            let mut waiting = roots.clone();
            while let Some(id) = waiting.pop() {
                if std::mem::replace(&mut kept[id as usize], kinds[id as usize])
                    == kinds[id as usize]
                {
                    continue;
                }
                alive += 1;
                if kinds[id as usize] == Kind::Branch {
                    let links = self
                        .store
                        .children(id)
                        .into_iter()
                        .chain(self.futures_of(id).filter(|_| with_futures));
                    waiting.extend(links.inspect(|&link| self.store.prefetch(link)));
                }
            }
            if alive <= self.limit.min(self.store.slots.len()) / 2 {
                break;
            }
        }
        for (slot, _) in
            self.store.slots.iter().zip(&kept).filter(|(_, kind)| **kind == Kind::Branch)
        {
            for word in FUTURES.map(|word| &slot[word]) {
                let future = word.load(Relaxed) as Id;
                if future != 0 && kept.get(future as usize).is_none_or(|&kind| kind == Kind::Free) {
                    word.store(UNKNOWN.into(), Relaxed);
                }
            }
        }
        *kinds = kept;
        alive
    }

    /// Enters the squares in a new table. The old one goes first, so that both never take memory at
    /// once.
    fn rebuild(&mut self, kinds: &[Kind], table: usize) -> Option<()> {
        const AHEAD: usize = 64;
        let store = &mut self.store;
        store.table = Pages::zeroed(table)?;
        store.free =
            (1..kinds.len() as Id).filter(|&id| kinds[id as usize] == Kind::Free).collect();
        let mut entries = Vec::with_capacity(AHEAD);
        for (kinds, first) in kinds.chunks(AHEAD).zip((0..).step_by(AHEAD)) {
            for (&kind, id) in kinds.iter().zip(first..).filter(|(kind, _)| **kind != Kind::Free) {
                let [of_leaf, of_branch] = [hash(&store.key::<4>(id)), hash(&store.key::<2>(id))];
                let hash = std::hint::select_unpredictable(kind == Kind::Leaf, of_leaf, of_branch);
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
        (store.fresh, store.taken) = (kinds.len(), AtomicUsize::new(0));
        store.room = capacity_of(table).min(store.slots.len()).min(self.limit).saturating_sub(used);
        self.supplies.fill_with(Supply::default);
        Some(())
    }
}
