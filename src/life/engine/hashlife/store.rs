//! HashLife's squares: every distinct one is stored once, under a number, with what is known of its
//! future.
//!
//! Leaves and branches share one arena of 32-byte slots. A table with open addressing finds them;
//! each entry holds a few bits of the hash beside the number, so that a probe seldom touches a
//! wrong slot. Any number of threads may add squares at once: each writes a slot of its own, and
//! then claims an entry with one compare-and-swap.

use std::ops::Range;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize};

use super::pages::{HugePages, prefetch};

/// The number of a square. 0 is the empty square of any level.
pub type Id = u32;
pub const ID_BITS: u32 = 25;
pub const ID_MASK: u32 = (1 << ID_BITS) - 1;
/// The lowest bit of an entry's hash, which tells leaves from branches so that the two are never
/// compared.
pub const IS_LEAF: u32 = 1 << ID_BITS;
/// This bit marks a future that has not been worked out. The other bits are then free for a note.
pub const UNKNOWN: u32 = 1 << 31;

/// A leaf's cells.
pub type Slot = [u32; 8];
/// What a slot is found by: the four words of a leaf, or a branch's first two, which are its
/// children.
pub type Key<const WORDS: usize> = [u64; WORDS];
/// The two words of a branch that hold its centre: after the longest step that its level allows,
/// and after the shorter step that was last wanted. The second has that step in its upper half.
pub const FUTURE_WORDS: [usize; 2] = [2, 3];

/// So many lookups are begun together, and their waits for memory overlap.
const LOOKUPS_AT_ONCE: usize = 64;
/// Nearly every square lies within this many entries of its place in the table.
const PROBE_WINDOW: usize = 4;
/// A thread takes this many numbers at a time.
const IDS_PER_SUPPLY: usize = 128;

/// The squares, as the threads of a jump share them.
pub struct NodeStore {
    /// The arena, with a slot for each number.
    pub slots: HugePages<[AtomicU64; 4]>,
    /// The hash table, whose empty entries are 0. Its length is a power of two.
    pub table: HugePages<AtomicU32>,
    /// Numbers are handed out from this list, and then from `first_unused` on.
    pub free: Vec<Id>,
    pub first_unused: usize,
    /// How many numbers have been handed out since the table was last built.
    pub taken: AtomicUsize,
    /// How many numbers may be handed out before the store must grow or be collected.
    pub room: usize,
}

/// One thread's numbers for new squares, as places in the order in which they are handed out.
#[derive(Default)]
pub struct IdSupply(Range<usize>);

/// The error when no number is left for a new square.
#[derive(Debug)]
pub struct StoreFull;

#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x243f_6a88_85a3_08d3) * u128::from(b ^ 0x9e37_79b9_7f4a_7c15);
    product as u64 ^ (product >> 64) as u64
}

/// Hashes a key. The upper half chooses a place in the table, and the lower half is an entry
/// without its number.
#[inline(always)]
pub fn hash<const WORDS: usize>(key: &Key<WORDS>) -> u64 {
    let mixed =
        mix(mix(key[0], key[1]), if WORDS == 4 { mix(key[WORDS - 2], key[WORDS - 1]) } else { 0 });
    mixed & !u64::from(ID_MASK | IS_LEAF) | if WORDS == 4 { IS_LEAF.into() } else { 0 }
}

#[inline(always)]
fn holds<const WORDS: usize>(slot: &[AtomicU64; 4], key: &Key<WORDS>) -> bool {
    key.iter().zip(slot).fold(0, |any, (wanted, own)| any | wanted ^ own.load(Relaxed)) == 0
}

impl NodeStore {
    #[inline(always)]
    pub fn key<const WORDS: usize>(&self, id: Id) -> Key<WORDS> {
        let slot = &self.slots[id as usize];
        std::array::from_fn(|word| slot[word].load(Relaxed))
    }

    #[inline(always)]
    pub fn children(&self, id: Id) -> [Id; 4] {
        bytemuck::cast(self.key::<2>(id))
    }

    #[inline(always)]
    pub fn cells(&self, id: Id) -> Slot {
        bytemuck::cast(self.key::<4>(id))
    }

    #[inline(always)]
    pub fn prefetch(&self, id: Id) {
        prefetch(&self.slots, id as usize);
    }

    /// Returns a branch's remembered future, which may be [`UNKNOWN`]. `step` is `None` for the
    /// longest.
    #[inline(always)]
    pub fn future(&self, id: Id, step: Option<u32>) -> Id {
        let word = self.slots[id as usize][FUTURE_WORDS[usize::from(step.is_some())]].load(Acquire);
        if (word >> 32) as u32 == step.unwrap_or(0) || id == 0 { word as Id } else { UNKNOWN }
    }

    /// Records what [`Self::future`] is to return.
    #[inline(always)]
    pub fn remember(&self, id: Id, step: Option<u32>, future: Id) {
        let word = (u64::from(step.unwrap_or(0)) << 32) | u64::from(future);
        self.slots[id as usize][FUTURE_WORDS[usize::from(step.is_some())]].store(word, Release);
    }

    /// Returns the place in the table at which the search for a hash begins.
    #[inline(always)]
    pub fn home(&self, hash: u64) -> usize {
        (hash >> 32) as usize & (self.table.len() - 1)
    }

    /// Fills `ids` with the number of each square. Without `is_shared`, no other thread may be
    /// adding squares.
    #[inline]
    pub fn intern<const WORDS: usize>(
        &self,
        keys: &[Key<WORDS>],
        ids: &mut Vec<Id>,
        supply: &mut IdSupply,
        is_shared: bool,
    ) -> Result<(), StoreFull> {
        // The compiler will not keep anything that is read through `self` in a register across an
        // atomic access.
        let table = &*self.table;
        let slots = &*self.slots;
        let mask = self.table.len() - 1;
        let mut hashes = [0; LOOKUPS_AT_ONCE];
        let mut missed = [0u8; LOOKUPS_AT_ONCE];
        ids.resize(keys.len(), 0);
        for (keys, ids) in keys.chunks(LOOKUPS_AT_ONCE).zip(ids.chunks_mut(LOOKUPS_AT_ONCE)) {
            for (key, known) in keys.iter().zip(&mut hashes) {
                *known = hash(key);
                prefetch(table, (*known >> 32) as usize & mask);
            }
            for (&hash, likely) in hashes.iter().zip(&mut *ids) {
                // An entry with the same bits of the hash leaves only its number here.
                let mut fitting = u32::MAX;
                for entry in &table
                    [((hash >> 32) as usize & mask).min(table.len() - PROBE_WINDOW)..]
                    [..PROBE_WINDOW]
                {
                    fitting = fitting.min(entry.load(Acquire) ^ hash as u32);
                }
                *likely = if fitting <= ID_MASK { fitting } else { 0 };
                prefetch(slots, *likely as usize);
            }
            // A key of zeros fits slot 0, and that is the likely one where no entry fits.
            // The others are listed without a branch, which could not be predicted.
            let mut count = 0;
            for ((key, &id), place) in keys.iter().zip(&*ids).zip(0..) {
                missed[count % LOOKUPS_AT_ONCE] = place;
                count += usize::from(!holds(&slots[id as usize], key));
            }
            for place in missed[..count].iter().map(|&place| usize::from(place)) {
                ids[place] = self.find_or_add(&keys[place], hashes[place], supply, is_shared)?;
            }
        }
        Ok(())
    }

    /// Returns the number of one square, which is added if it is new.
    #[inline(always)]
    pub fn find_or_add<const WORDS: usize>(
        &self,
        key: &Key<WORDS>,
        hash: u64,
        supply: &mut IdSupply,
        is_shared: bool,
    ) -> Result<Id, StoreFull> {
        if key.iter().all(|&word| word == 0) {
            return Ok(0);
        }
        let mut index = self.home(hash);
        loop {
            let entry = self.table[index].load(Acquire);
            if entry == 0 {
                let id = self.next_id(supply)?;
                for (word, own) in self.slots[id as usize].iter().enumerate() {
                    own.store(key.get(word).copied().unwrap_or(UNKNOWN.into()), Relaxed);
                }
                if !is_shared {
                    self.table[index].store(hash as u32 | id, Relaxed);
                } else if self.table[index]
                    .compare_exchange(0, hash as u32 | id, AcqRel, Relaxed)
                    .is_err()
                {
                    continue;
                }
                supply.0.start += 1;
                return Ok(id);
            }
            let id = entry ^ hash as u32;
            if id <= ID_MASK && holds(&self.slots[id as usize], key) {
                return Ok(id);
            }
            index = (index + 1) & (self.table.len() - 1);
        }
    }

    /// Returns the number that is handed out at that place in the order.
    #[inline(always)]
    fn id_at(&self, place: usize) -> Id {
        match self.free.get(place) {
            Some(&id) => id,
            None => (self.first_unused + place - self.free.len()) as Id,
        }
    }

    #[inline(always)]
    fn next_id(&self, supply: &mut IdSupply) -> Result<Id, StoreFull> {
        if supply.0.is_empty() {
            self.restock(supply)?;
        }
        self.prefetch(self.id_at(supply.0.start + 8));
        Ok(self.id_at(supply.0.start))
    }

    #[cold]
    fn restock(&self, supply: &mut IdSupply) -> Result<(), StoreFull> {
        let more = |taken| Some(taken + IDS_PER_SUPPLY).filter(|&end| end <= self.room);
        let start = self.taken.try_update(Relaxed, Relaxed, more).or(Err(StoreFull))?;
        supply.0 = start..start + IDS_PER_SUPPLY;
        Ok(())
    }
}
