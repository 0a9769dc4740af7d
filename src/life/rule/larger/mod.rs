//! Larger than Life: birth and survival by a count over a neighbourhood of any size and shape.

mod region;
mod spelling;

use region::Region;

use super::interned::{Interned, Interner};
use crate::geometry::{Lattice, Pos, Rect};
use crate::words::{Message, Value, msg};

/// Counts, as the first and the last of each stretch, in order and apart.
pub type Stretches = Vec<(i32, i32)>;

pub struct Larger {
    range: u16,
    states: u16,
    /// Birth, then survival. A cell counts for itself only where its region gives it a weight.
    counts: [Stretches; 2],
    region: Region,
    /// Without them, state 1 weighs 1 and the others nothing.
    state_weights: Vec<u8>,
    /// The weights of all neighbours together.
    total: i32,
    /// In the notation that it was given in.
    spelled: String,
}

impl Larger {
    /// `text` is in lower case and has no spaces. It is `None` for a rule of another family.
    pub(super) fn read(text: &str) -> Option<Result<Interned<Self>, Message>> {
        static KNOWN: Interner<Larger> = Interner::new();
        let read = spelling::read(text)?;
        Some(read.and_then(|rule| KNOWN.get_or_make(rule.spelled.clone(), || Ok(rule))))
    }

    /// Whether it does the same, in whichever notation.
    pub fn is_like(&self, other: &Self) -> bool {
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

    pub fn spelled(&self) -> &str {
        &self.spelled
    }

    pub fn lattice(&self) -> Lattice {
        self.region.lattice()
    }

    /// Whether every other cell, as on a chessboard, has its neighbourhood upside down.
    pub fn is_triangular(&self) -> bool {
        self.region.is_triangular()
    }

    /// From a cell to each neighbour, with its weight, in reading order.
    pub fn neighbours(&self, is_flipped: bool) -> Vec<(Pos, i32)> {
        let (across, down) = (self.reach() as i64, i64::from(self.range));
        let steps = Rect { left: -across, top: -down, right: across + 1, bottom: down + 1 }.cells();
        let weight =
            |step: Pos| self.region.weight(step.x, if is_flipped { -step.y } else { step.y }, down);
        steps.map(|step| (step, weight(step))).filter(|&(_, weight)| weight != 0).collect()
    }

    pub fn has_state_weights(&self) -> bool {
        !self.state_weights.is_empty()
    }

    pub fn weight_of(&self, state: u8) -> i32 {
        self.state_weights
            .get(usize::from(state))
            .map_or(i32::from(state == 1), |&weight| weight.into())
    }

    /// Where every cell is in that state.
    pub fn uniform_count(&self, state: u8) -> i32 {
        self.total * self.weight_of(state)
    }

    /// Whether a cell in state 0, or in state 1, is in state 1 next.
    pub fn lives(&self, is_alive: bool, count: i32) -> bool {
        self.counts[usize::from(is_alive)]
            .iter()
            .any(|&(first, last)| (first..=last).contains(&count))
    }

    pub fn has_b0(&self) -> bool {
        self.lives(false, self.uniform_count(0))
    }

    /// Whether space that is full stays so.
    pub fn stays_full(&self) -> bool {
        self.lives(true, self.uniform_count(1))
    }

    /// Birth, then survival. Given a turn in endless space, B0 is inverted as it is for a two-state
    /// table.
    pub fn fates(&self, endless_turn: Option<u64>) -> [Stretches; 2] {
        let [born, survive] = &self.counts;
        let mirrored = |counts: &Stretches| {
            counts
                .iter()
                .rev()
                .map(|&(first, last)| (self.total - last, self.total - first))
                .collect()
        };
        let of_opposites = [mirrored(survive), mirrored(born)];
        match endless_turn.filter(|_| self.has_b0()) {
            None => self.counts.clone(),
            Some(_) if self.stays_full() => of_opposites.each_ref().map(all_but),
            Some(turn) if turn.is_multiple_of(2) => self.counts.each_ref().map(all_but),
            Some(_) => of_opposites,
        }
    }

    /// `34 to 45`; nothing if there is no such count.
    pub fn counts_in_words(&self, is_alive: bool) -> Option<Message> {
        const MOST: usize = 8;
        let counts = &self.counts[usize::from(is_alive)];
        let stretch = |&(low, high): &(i32, i32)| {
            if low == high { Value::from(low) } else { msg!("life-counts-range", low, high).into() }
        };
        let parts =
            counts.iter().take(MOST).map(stretch).chain((counts.len() > MOST).then(|| "…".into()));
        (!counts.is_empty()).then(|| Message::verbatim(Value::any_of(parts)))
    }
}

fn all_but(counts: &Stretches) -> Stretches {
    let firsts = [i32::MIN].into_iter().chain(counts.iter().map(|&(_, last)| last + 1));
    let lasts = counts.iter().map(|&(first, _)| first - 1).chain([i32::MAX]);
    firsts.zip(lasts).collect()
}
