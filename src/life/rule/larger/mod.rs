//! Larger than Life: birth and survival by a count over a neighbourhood of any size and shape.

mod region;
mod spelling;

use region::Region;

use super::interned::{Interned, Interner};
use crate::geometry::{Lattice, Pos, Rect};
use crate::words::{Message, Value, msg};

/// A set of neighbour counts, as inclusive ranges that are sorted and do not touch.
pub type CountRanges = Vec<(i32, i32)>;

/// A Larger than Life rule. A cell's count is the sum over its neighbours of the weight of the
/// neighbour's place times the weight of its state.
pub struct LargerThanLife {
    /// How many rows the neighbourhood extends above and below the cell.
    range: u16,
    states: u16,
    /// The counts for birth and for survival. They include the cell itself only if the region gives
    /// the middle a weight.
    counts: [CountRanges; 2],
    region: Region,
    /// The weight of each state. If the list is empty, state 1 weighs 1 and the others nothing.
    state_weights: Vec<u8>,
    /// The weights of all the neighbours' places together.
    total_weight: i32,
    /// The rule as it is written back, in the notation that it was given in.
    pub(super) spelling: String,
}

impl LargerThanLife {
    /// Reads `text`, which is in lower case and has no spaces. Returns `None` for a rule of another
    /// family.
    pub(super) fn read(text: &str) -> Option<Result<Interned<Self>, Message>> {
        static KNOWN: Interner<LargerThanLife> = Interner::new();
        let read = spelling::read(text)?;
        Some(read.and_then(|rule| KNOWN.get_or_make(rule.spelling.clone(), || Ok(rule))))
    }

    /// Whether two rules do the same, whatever their notations.
    pub(super) fn behaves_like(&self, other: &Self) -> bool {
        (self.range, self.states, &self.counts, &self.state_weights)
            == (other.range, other.states, &other.counts, &other.state_weights)
            && self.neighbours(false) == other.neighbours(false)
    }

    pub fn range(&self) -> u16 {
        self.range
    }

    /// The greatest distance to a neighbour, which for triangles lies along the row.
    pub fn reach(&self) -> usize {
        usize::from(self.range) * if self.region.is_twice_as_wide() { 2 } else { 1 }
    }

    pub fn states(&self) -> u16 {
        self.states
    }

    pub fn lattice(&self) -> Lattice {
        self.region.lattice()
    }

    /// Whether every other cell, as on a chessboard, has its neighbourhood upside down.
    pub fn is_triangular(&self) -> bool {
        self.region.is_triangular()
    }

    /// The offset and the weight of each neighbour, in reading order. `is_flipped` turns the
    /// neighbourhood upside down.
    pub fn neighbours(&self, is_flipped: bool) -> Vec<(Pos, i32)> {
        let reach = self.reach() as i64;
        let range = i64::from(self.range);
        let sign = if is_flipped { -1 } else { 1 };
        let area = Rect { left: -reach, top: -range, right: reach + 1, bottom: range + 1 };
        let weighted = |step: Pos| (step, self.region.weight(step.x, sign * step.y, range));
        area.cells().map(weighted).filter(|&(_, weight)| weight != 0).collect()
    }

    pub fn has_state_weights(&self) -> bool {
        !self.state_weights.is_empty()
    }

    /// What a neighbour in that state adds to the count, before the weight of its place.
    pub fn weight_of(&self, state: u8) -> i32 {
        let weight = self.state_weights.get(usize::from(state));
        weight.map_or(i32::from(state == 1), |&weight| weight.into())
    }

    /// The count of a cell when every cell is in that state.
    pub fn uniform_count(&self, state: u8) -> i32 {
        self.total_weight * self.weight_of(state)
    }

    /// Whether a cell with that count is in state 1 at the next turn. It is now in state 1 if
    /// `is_alive`, and otherwise in state 0.
    pub fn lives(&self, is_alive: bool, count: i32) -> bool {
        let ranges = &self.counts[usize::from(is_alive)];
        ranges.iter().any(|&(first, last)| (first..=last).contains(&count))
    }

    /// Whether empty space comes alive.
    pub fn has_b0(&self) -> bool {
        self.lives(false, self.uniform_count(0))
    }

    /// Whether space that is full stays so.
    pub fn stays_full(&self) -> bool {
        self.lives(true, self.uniform_count(1))
    }

    /// The counts for birth and for survival. In endless space, pass the turn: a rule with B0 is
    /// then inverted as in [`RuleTable::in_endless_space`](super::RuleTable::in_endless_space).
    pub fn count_ranges(&self, endless_turn: Option<u64>) -> [CountRanges; 2] {
        let [born, survive] = &self.counts;
        let of_inverted_cells = [self.as_dead_counts(survive), self.as_dead_counts(born)];
        match endless_turn {
            None => self.counts.clone(),
            Some(_) if !self.has_b0() => self.counts.clone(),
            Some(_) if self.stays_full() => of_inverted_cells.each_ref().map(complement),
            Some(turn) if turn.is_multiple_of(2) => self.counts.each_ref().map(complement),
            Some(_) => of_inverted_cells,
        }
    }

    /// Turns counts of live neighbours into the matching counts of dead neighbours.
    fn as_dead_counts(&self, counts: &CountRanges) -> CountRanges {
        let total = self.total_weight;
        counts.iter().rev().map(|&(first, last)| (total - last, total - first)).collect()
    }

    /// The counts for survival (if `is_alive`) or birth in words, such as `34 to 45`. Returns
    /// `None` if there are no such counts.
    pub fn counts_in_words(&self, is_alive: bool) -> Option<Message> {
        const MOST_SHOWN: usize = 8;
        let counts = &self.counts[usize::from(is_alive)];
        let mut parts: Vec<_> = counts.iter().take(MOST_SHOWN).map(range_in_words).collect();
        if counts.len() > MOST_SHOWN {
            parts.push("…".into());
        }
        (!parts.is_empty()).then(|| Message::verbatim(Value::any_of(parts)))
    }
}

fn range_in_words(&(low, high): &(i32, i32)) -> Value {
    if low == high { low.into() } else { msg!("life-counts-range", low, high).into() }
}

/// All the counts that are not in `counts`.
fn complement(counts: &CountRanges) -> CountRanges {
    let firsts = [i32::MIN].into_iter().chain(counts.iter().map(|&(_, last)| last + 1));
    let lasts = counts.iter().map(|&(first, _)| first - 1).chain([i32::MAX]);
    firsts.zip(lasts).collect()
}
