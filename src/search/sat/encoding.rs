//! A rule's table as a few short clauses.
//!
//! The plain encoding of Conway's rule has 190 clauses over a cell's nine inputs. Here the inputs
//! are first counted in *groups*, which are the patch's three rows. A row's count is shared by the
//! three patches that hold the row, and the rule then needs about 40 clauses over counts. The
//! solver also learns about counts, so that one lesson covers many arrangements of cells.
//!
//! A table that tells apart two rows with the same count has nine groups of one cell.

use std::ops::RangeInclusive;

use crate::life::{Patch, RuleTable};

/// Places in a patch, numbered in reading order.
type Group = Vec<usize>;

const MIDDLE: usize = 4;

/// Which lines of a patch are counted.
#[derive(Clone, Copy)]
pub enum Lines {
    Rows,
    Columns,
}

/// Says that the patches in which each group's count lies in its range all lead to one state.
#[derive(Clone)]
pub struct Implication {
    pub counts: Vec<RangeInclusive<usize>>,
    pub lives: bool,
}

/// A table, as implications that together cover every patch.
#[derive(Clone)]
pub struct Encoding {
    pub groups: Vec<Group>,
    pub implications: Vec<Implication>,
}

impl Encoding {
    /// No link takes more clauses: one for each patch, and those that count a line.
    pub const MOST_CLAUSES: usize = 512 + 14;

    pub fn of(table: &RuleTable, lines: Lines) -> Self {
        let outcomes: Vec<bool> = Patch::all().map(|patch| table.next(patch)).collect();
        let matters = |&place: &usize| {
            (0..outcomes.len()).any(|patch| outcomes[patch] != outcomes[patch ^ bit(place)])
        };
        let line = |index: usize| match lines {
            Lines::Rows => [3 * index, 3 * index + 1, 3 * index + 2],
            Lines::Columns => [index, index + 3, index + 6],
        };
        let by_lines = (0..3).map(|index| line(index).into_iter().filter(matters).collect());
        let by_cells = (0..9).filter(matters).map(|place| vec![place]);
        Self::over(by_lines.chain([vec![MIDDLE]]).collect(), &outcomes)
            .or_else(|| Self::over(by_cells.collect(), &outcomes))
            .expect("the cells that matter decide the outcome")
    }

    /// Covers the patches one by one, each with the widest implication around it. Returns nothing
    /// if the counts of these `groups` do not decide the outcome.
    fn over(groups: Vec<Group>, outcomes: &[bool]) -> Option<Self> {
        let count = |patch: usize, group: &Group| {
            group.iter().filter(|&&place| patch & bit(place) != 0).count()
        };
        let counts: Vec<Vec<usize>> = (0..outcomes.len())
            .map(|patch| groups.iter().map(|group| count(patch, group)).collect())
            .collect();
        let is_true = |claim: &Implication| {
            (counts.iter().zip(outcomes))
                .all(|(counts, &lives)| lives == claim.lives || !claim.covers(counts))
        };
        let mut implications: Vec<Implication> = Vec::new();
        for (own, &lives) in counts.iter().zip(outcomes) {
            if implications.iter().any(|known| known.covers(own)) {
                continue;
            }
            let mut claim = Implication { counts: own.iter().map(|&n| n..=n).collect(), lives };
            if !is_true(&claim) {
                return None;
            }
            for (index, group) in groups.iter().enumerate().rev() {
                claim.widen(index, group.len(), is_true);
            }
            implications.push(claim);
        }
        Some(Self { groups, implications })
    }

    /// The number of clauses for one link, with those that count one line.
    pub fn clauses_per_link(&self) -> usize {
        let counting = self.groups.iter().map(|group| (2 << group.len()) - 2).max();
        self.implications.len() + counting.unwrap_or(0)
    }
}

impl Implication {
    fn covers(&self, counts: &[usize]) -> bool {
        self.counts.iter().zip(counts).all(|(range, count)| range.contains(count))
    }

    /// Widens the range of one group of `size` cells, both ways, for as long as it `is_true`.
    fn widen(&mut self, group: usize, size: usize, is_true: impl Fn(&Self) -> bool) {
        for (down, up) in [(1, 0), (0, 1)] {
            loop {
                let narrow = self.counts[group].clone();
                self.counts[group] =
                    narrow.start().saturating_sub(down)..=(narrow.end() + up).min(size);
                if self.counts[group] == narrow || !is_true(self) {
                    self.counts[group] = narrow;
                    break;
                }
            }
        }
    }
}

/// The bit of a patch's index that holds a place.
fn bit(place: usize) -> usize {
    1 << (8 - place)
}
