//! What HashLife needs to know of its smallest squares, which is all that it knows of a rule.

use fearless_simd::Level;

use super::cache::NodeCache;
use super::store::{Id, NodeStore, Slot};
use crate::error::Result;
use crate::life::Pattern;

/// A rule, with its way of packing a square of cells into one slot. A slot of zeros is empty space.
pub trait Leaves: Send + Sync {
    /// A leaf is 2^`LEVEL` cells a side.
    const LEVEL: u32;

    /// Whether odd turns differ from even ones.
    fn alternates(&self) -> bool;

    /// Returns the middle of a square of four leaves.
    fn centre(four: [Slot; 4]) -> Slot;

    /// Fills `futures` with the middle of each square after `turns`, which are at most half as many
    /// as a leaf has columns.
    fn futures(
        &self,
        level: Level,
        squares: &[[Slot; 4]],
        turns: u32,
        is_odd: bool,
        futures: &mut [Slot],
    );

    /// Returns a number of slots that is enough for [`Self::import`].
    fn slots_for(cells: &Pattern) -> usize;

    /// Enters a pattern in the cache. Returns its root, which is centred on the origin, and the
    /// root's level.
    fn import(cells: &Pattern, cache: &mut NodeCache) -> (Id, u32);

    /// Returns the pattern under a centred root of that level.
    fn export(&self, store: &NodeStore, root: Id, level: u32) -> Result<Pattern>;
}
