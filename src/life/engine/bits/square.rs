//! Steps 32 × 32 cells, which fit four vector registers. What comes in at the rim spoils one more
//! ring each turn.

use fearless_simd::{prelude::*, u8x32, u32x8};

use super::compiled_rule::{LogicForm, RulePhase};
use super::logic::{ByCounts, Conway, Logic, Lookup, RowSums};

/// 32 rows of 32 cells. Lane `i` of vector `k` is row `4i + k`, so that the rows above and below
/// are in the same lane of another vector, except at two seams.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct BitSquare(pub(super) [[u32; 8]; 4]);

impl BitSquare {
    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        self.0[y % 4][y / 4]
    }

    #[inline(always)]
    pub fn set_row(&mut self, y: usize, cells: u32) {
        self.0[y % 4][y / 4] = cells;
    }

    /// Returns the square `turns` turns later. Only the cells at least `turns` cells in from the
    /// rim are right.
    #[inline(always)]
    pub fn after<S: Simd>(&self, simd: S, phase: RulePhase, turns: u32) -> Self {
        let [first, second] = [usize::from(phase.is_odd), usize::from(!phase.is_odd)];
        match &phase.rule.form {
            LogicForm::Conway => self.stepped(simd, [Conway; 2], turns),
            LogicForm::Counts(pair) => {
                let zero = u32x8::splat(simd, 0);
                let logics = [ByCounts::new(pair[first], zero), ByCounts::new(pair[second], zero)];
                self.stepped(simd, logics, turns)
            }
            LogicForm::Lookup(pairs) => {
                let logics = [
                    Lookup::<S, u8x32<S>>::new(simd, &pairs[0][first]),
                    Lookup::new(simd, &pairs[0][second]),
                ];
                self.stepped(simd, logics, turns)
            }
        }
    }

    /// Returns the square `turns` turns later, using the two logics by turns, the first one first.
    #[inline(always)]
    fn stepped<S: Simd>(&self, simd: S, logics: [impl Logic<u32x8<S>>; 2], turns: u32) -> Self {
        let [a, b, c, d] = &self.0;
        let mut rows = [
            u32x8::from_slice(simd, a),
            u32x8::from_slice(simd, b),
            u32x8::from_slice(simd, c),
            u32x8::from_slice(simd, d),
        ];
        for turn in 0..turns as usize {
            let logic = logics[turn % 2];
            let above = sums(rows[3].rotate_elements_right::<1>());
            let below = sums(rows[0].rotate_elements_left::<1>());
            let [a, b, c, d] = [sums(rows[0]), sums(rows[1]), sums(rows[2]), sums(rows[3])];
            rows = [
                logic.next(above, a, b),
                logic.next(a, b, c),
                logic.next(b, c, d),
                logic.next(c, d, below),
            ];
        }
        Self([rows[0].into(), rows[1].into(), rows[2].into(), rows[3].into()])
    }
}

#[inline(always)]
fn sums<S: Simd>(rows: u32x8<S>) -> RowSums<u32x8<S>> {
    RowSums::new(rows << 1, rows, rows >> 1)
}
