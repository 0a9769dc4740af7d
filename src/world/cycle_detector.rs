//! Notices that a run may be repeating itself, in bounded memory.

use rustc_hash::FxHashMap;

/// The most fingerprints that are kept.
const CAPACITY: usize = 1 << 15;

/// Fingerprints of the boards visited. Not every turn need be visited: any two visits a whole
/// number of periods apart match. Every visit is looked up, but once the table is full only every
/// 2nd, 4th, 8th… is kept.
#[derive(Clone, Debug, Default)]
pub struct CycleDetector {
    /// By fingerprint: the turn of the visit, and the visit's number.
    seen: FxHashMap<u64, (u64, u64)>,
    visits: u64,
    /// How many times the table has been halved.
    halvings: u32,
}

impl CycleDetector {
    /// Records a board, and returns the distance in turns to an earlier visit with the same
    /// fingerprint. A match may be chance, so the caller must confirm it on the boards.
    pub fn visit(&mut self, turn: u64, fingerprint: u64) -> Option<u64> {
        if let Some((seen_at, _)) = self.seen.get_mut(&fingerprint) {
            // The later turn is kept, so that a chance match cannot hide a true one after it.
            let distance = std::mem::replace(seen_at, turn).abs_diff(turn);
            return (distance > 0).then_some(distance);
        }
        if self.seen.len() == CAPACITY {
            self.halvings += 1;
            let spacing = self.spacing();
            self.seen.retain(|_, (_, visit)| visit.is_multiple_of(spacing));
        }
        if self.visits.is_multiple_of(self.spacing()) {
            self.seen.insert(fingerprint, (turn, self.visits));
        }
        self.visits += 1;
        None
    }

    /// The number of visits from one kept fingerprint to the next. A repeat is noticed fewer than
    /// this many visits late.
    pub fn spacing(&self) -> u64 {
        1 << self.halvings
    }
}
