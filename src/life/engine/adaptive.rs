//! Switches between HashLife and a dense engine on the plane, so that the user never has to.
//!
//! HashLife wins wherever a pattern is sparse or repeats itself. In dense chaos it remembers much
//! and reuses nothing, and an engine that simply steps the pattern's whole area is over ten times
//! faster. Density is plain to see but repetition is not, so a dense pattern is first given to
//! HashLife with an eighth of the time that the dense engine would take.

use super::hashlife::{HashLife, Leaves};
use super::{Engine, Turns};
use crate::error::Result;
use crate::geometry::Rect;
use crate::life::{Life, Plane};
use crate::support::progress::Progress;

/// A pattern is dense if its area has fewer cells than this for each of its distinct nodes.
const CELLS_PER_NODE: u128 = 6000;
/// HashLife's trial gets one part in this many of the dense engine's time.
const TRIAL_SHARE: u128 = 8;

/// An engine whose cost follows the area of a pattern, with what it takes to compare it to
/// HashLife.
pub(super) trait DenseEngine: Engine {
    /// The engine steps this many cells in the time that HashLife takes to work out one future.
    const CELLS_PER_FUTURE: u128;
    /// HashLife is not tried unless it can have this many futures for each node of the pattern,
    /// which it needs just to get going.
    const FUTURES_PER_NODE: u64;
    /// The same number after the first step, when HashLife may remember much of the pattern.
    const LATER_FUTURES_PER_NODE: u64;

    /// Returns the area that the engine would step for a pattern of so many distinct `nodes` whose
    /// cells lie in `live`, or `None` if the pattern is too large or too simple for the engine.
    fn area_for(live: Rect, nodes: usize) -> Option<Rect>;

    /// Returns how many turns the engine takes before the pattern's density is looked at again.
    fn turns_between_looks(live: Rect) -> u64;
}

/// HashLife and a dense engine for the same rule.
pub struct Adaptive<L, D> {
    hashlife: HashLife<L>,
    dense: D,
    futures_per_node: u64,
}

impl<L: Leaves, D> Adaptive<L, D> {
    pub(super) fn new(hashlife: HashLife<L>, dense: D) -> Self
    where
        D: DenseEngine,
    {
        Self { hashlife, dense, futures_per_node: D::FUTURES_PER_NODE }
    }
}

impl<L: Leaves, D: DenseEngine> Engine for Adaptive<L, D> {
    fn advance(&mut self, life: &mut Life, mut turns: Turns, progress: &Progress) -> Result<()> {
        let futures_per_node =
            std::mem::replace(&mut self.futures_per_node, D::LATER_FUTURES_PER_NODE);
        let mut has_had_trial = false;
        while !turns.is_empty()
            && let Some(live) = life.bounds()
        {
            let nodes = life.planes().layers().iter().map(Plane::node_count).max().unwrap_or(0);
            let is_dense = |area: &Rect| area.size().cell_count() < nodes as u128 * CELLS_PER_NODE;
            let Some(area) = D::area_for(live, nodes).filter(is_dense) else {
                return self.hashlife.advance(life, turns, progress);
            };
            let turns_left = turns.end - turns.start;
            if !has_had_trial {
                has_had_trial = true;
                let budget = trial_budget::<D>(area, turns_left);
                if budget >= futures_per_node * nodes as u64
                    && self.hashlife.try_advance(life, turns.clone(), budget, progress)?
                {
                    return Ok(());
                }
            }
            let next_look = turns.start + turns_left.min(D::turns_between_looks(live));
            self.dense.advance(life, turns.start..next_look, progress)?;
            turns.start = next_look;
        }
        Ok(())
    }
}

/// Returns how many futures HashLife may work out in its trial.
fn trial_budget<D: DenseEngine>(area: Rect, turns: u64) -> u64 {
    // Most patterns that last send something out at c/4 or faster, so this is the area halfway.
    let cells = area.grown((turns / 8) as i64).size().cell_count();
    let futures = cells.saturating_mul(turns.into()) / D::CELLS_PER_FUTURE;
    (futures / TRIAL_SHARE).try_into().unwrap_or(u64::MAX)
}
