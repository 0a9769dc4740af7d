//! Notices that a run may be repeating itself, in bounded memory.

use rustc_hash::FxHashMap;

const CAPACITY: usize = 1 << 15;

/// Fingerprints of the boards visited. Not every turn need be visited: any two visits a whole
/// number of periods apart match. Every visit is looked up, but once the table is full only every
/// 2nd, 4th, 8th… is kept.
#[derive(Clone, Debug, Default)]
pub struct CycleDetector {
    /// The turn and the number of the visit.
    seen: FxHashMap<u64, (u64, u64)>,
    visits: u64,
    thinned: u32,
}

impl CycleDetector {
    /// The distance in turns to a visit with the same fingerprint. It is a suspicion, to be
    /// confirmed on the boards.
    pub fn visit(&mut self, turn: u64, fingerprint: u64) -> Option<u64> {
        if let Some((seen_at, _)) = self.seen.get_mut(&fingerprint) {
            // The later turn is kept, so that a chance match cannot hide a true one after it.
            return Some(std::mem::replace(seen_at, turn).abs_diff(turn))
                .filter(|&distance| distance > 0);
        }
        if self.seen.len() == CAPACITY {
            self.thinned += 1;
            let spacing = self.spacing();
            self.seen.retain(|_, (_, visit)| visit.is_multiple_of(spacing));
        }
        if self.visits.is_multiple_of(self.spacing()) {
            self.seen.insert(fingerprint, (turn, self.visits));
        }
        self.visits += 1;
        None
    }

    /// A repeat is noticed fewer than this many visits late.
    pub fn spacing(&self) -> u64 {
        1 << self.thinned
    }
}
