//! Turns a large neighbourhood into a few lookups and running sums.
//!
//! The counts of two cells side by side differ only by the left and right rims of their
//! neighbourhoods. So it is enough to add up those rims, and keep a running sum along the row. The
//! rims can be treated likewise in another direction, and so on: of a square only the four corners
//! are left, and of a diamond or a hexagon only a few cells, whatever their size. Which directions
//! pay off is found by trying them, so that one kernel serves every shape.

use crate::geometry::{Pos, pos};

/// A cell of a neighbourhood with its weight.
pub type Tap = (Pos, i32);

/// The steps along which a running sum may be kept.
const DIRECTIONS: [Pos; 6] = [pos(0, 1), pos(1, 1), pos(-1, 1), pos(0, 2), pos(1, 0), pos(2, 0)];
pub const MAX_SUMS: usize = 5;
/// So many plans are followed further at each stage of the search.
const BEAM: usize = 6;
/// A sum along a row cannot use vectors, and takes as long as this many taps.
const COST_OF_A_ROW_SUM: usize = 6;

/// A way to count a neighbourhood.
#[derive(Clone)]
pub struct SumPlan {
    /// The cells that are added up, in reading order.
    pub taps: Vec<Tap>,
    /// What the taps give is summed along each of these in turn: a cell adds the result of the one
    /// a step back.
    pub sums: Vec<Pos>,
}

impl SumPlan {
    /// Searches for the cheapest plan for a neighbourhood, whose `taps` are in reading order.
    pub fn of(taps: Vec<Tap>) -> Self {
        let mut best = Self { taps, sums: Vec::new() };
        let mut ways = vec![best.clone()];
        for _ in 0..MAX_SUMS {
            let mut further: Vec<Self> = Vec::new();
            for (way, direction) in
                ways.iter().flat_map(|way| DIRECTIONS.map(|direction| (way, direction)))
            {
                let next = way.with_sum(direction);
                // The order of the sums makes no difference, so one way may be found twice.
                if next.taps.len() <= 2 * way.taps.len()
                    && further.iter().all(|other| other.taps != next.taps)
                {
                    further.push(next);
                }
            }
            further.sort_by_key(Self::cost);
            let least = further.first().map_or(0, Self::cost);
            further.truncate(BEAM);
            further.retain(|way| way.cost() <= 16 * least);
            if let Some(cheapest) = further.first()
                && least < best.cost()
            {
                best = cheapest.clone();
            }
            ways = further;
        }
        best
    }

    fn cost(&self) -> usize {
        let cost_of = |sum: &Pos| if sum.y == 0 { COST_OF_A_ROW_SUM } else { 1 };
        self.taps.len() + self.sums.iter().map(cost_of).sum::<usize>()
    }

    /// Returns the plan with one more sum. Its taps give a count less that of the cell a step back.
    fn with_sum(&self, direction: Pos) -> Self {
        let mut both = self.taps.clone();
        both.extend(self.taps.iter().map(|&(at, weight)| (at - direction, -weight)));
        // These are two sorted runs, which this sort merges in one pass.
        both.sort_by_key(|(at, _)| (at.y, at.x));
        let merged = both
            .chunk_by(|one, next| one.0 == next.0)
            .map(|same| (same[0].0, same.iter().map(|tap| tap.1).sum()));
        let taps = merged.filter(|&(_, weight)| weight != 0).collect();
        Self { taps, sums: [&self.sums[..], &[direction]].concat() }
    }
}
