//! Steps 32 × 32 cells, which fit in vector registers. What comes in at the rim spoils one more
//! ring each turn.

use fearless_simd::{Level, dispatch, prelude::*, u8x64, u32x16, u64x8};

use super::compiled_rule::{LogicForm, RulePhase};
use super::logic::{ByCounts, Conway, Logic, Lookup, RowSums};

/// The middle 24 cells of a row.
pub const MIDDLE_COLUMNS: u32 = 0x0fff_fff0;

/// 32 rows of 32 cells: the even rows, and then the odd ones. So a row's neighbours are in the
/// other vector, in the same lane or the next.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub struct BitSquare(pub [[u32; 16]; 2]);

/// A [`BitSquare`] in registers.
pub type SquareVectors<S> = [u32x16<S>; 2];

impl BitSquare {
    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        self.0[y % 2][y / 2]
    }

    #[inline(always)]
    pub fn set_row(&mut self, y: usize, cells: u32) {
        self.0[y % 2][y / 2] = cells;
    }

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> SquareVectors<S> {
        [u32x16::from_slice(simd, &self.0[0]), u32x16::from_slice(simd, &self.0[1])]
    }

    #[inline(always)]
    pub fn of<S: Simd>([even, odd]: SquareVectors<S>) -> Self {
        Self([even.into(), odd.into()])
    }
}

/// A count for each of four turns, in 16 bits each, with the last in the highest.
#[derive(Clone, Copy, Default)]
pub struct FourCounts(pub u64);

impl FourCounts {
    #[inline(always)]
    pub fn after(self, turn: usize) -> u16 {
        (self.0 >> (16 * turn)) as u16
    }

    pub fn set_last(&mut self, count: u16) {
        self.0 = (self.0 & (u64::MAX >> 16)) | (u64::from(count) << 48);
    }
}

/// How many cells were alive in the middle 24 × 24 of a square after each of its last four turns.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Tally([u64; 8]);

impl Tally {
    /// Each turn has 16 bits of every lane, and the newest has the highest.
    #[inline(always)]
    fn add<S: Simd>(&mut self, square: SquareVectors<S>) {
        let [even, odd] = middle(square);
        let count =
            even.bitcast::<u64x8<S>>().count_ones() + odd.bitcast::<u64x8<S>>().count_ones();
        self.0 = ((u64x8::from_slice(even.token(), &self.0) >> 16) | (count << 48)).into();
    }

    /// Returns the counts, and begins again from none.
    #[inline(always)]
    pub fn take<S: Simd>(&mut self, simd: S) -> FourCounts {
        FourCounts(u64x8::from_slice(simd, &std::mem::take(self).0).reduce_sum())
    }
}

/// Returns the cells in which two squares differ.
#[inline(always)]
pub fn differences<S: Simd>([even, odd]: SquareVectors<S>, other: &BitSquare) -> SquareVectors<S> {
    let other = other.load(even.token());
    [even ^ other[0], odd ^ other[1]]
}

/// Returns the middle 24 × 24 cells of a square, which four turns leave right.
#[inline(always)]
pub fn middle<S: Simd>([even, odd]: SquareVectors<S>) -> SquareVectors<S> {
    let mut mask = [0; 16];
    mask[2..14].fill(MIDDLE_COLUMNS);
    let mask = u32x16::from_slice(even.token(), &mask);
    [even & mask, odd & mask]
}

/// Takes squares `turns` turns on. Only the cells at least `turns` cells in from the rim are then
/// right. There is either a tally for each square, or none.
///
/// One square's turn is a long chain of instructions that wait for each other. So all squares take
/// a turn before any takes the next, and the processor works on several at once.
pub fn step_all(
    level: Level,
    phase: RulePhase,
    turns: u64,
    squares: &mut [BitSquare],
    tallies: &mut [Tally],
) {
    dispatch!(level, simd => for turn in 0..turns {
        step_once(simd, phase.after(turn), squares, tallies);
    });
}

#[inline(always)]
fn step_once<S: Simd>(simd: S, phase: RulePhase, squares: &mut [BitSquare], tallies: &mut [Tally]) {
    let parity = usize::from(phase.is_odd);
    match &phase.rule.form {
        LogicForm::Conway => step_with(simd, Conway, squares, tallies),
        LogicForm::Counts(pair) => {
            let logic = ByCounts::new(pair[parity].polynomial, u32x16::splat(simd, 0));
            step_with(simd, logic, squares, tallies);
        }
        LogicForm::Lookup(pairs) => {
            step_with(simd, Lookup::<S, u8x64<S>>::new(simd, &pairs[0][parity]), squares, tallies);
        }
    }
}

#[inline(always)]
fn step_with<S: Simd>(
    simd: S,
    logic: impl Logic<S, u32x16<S>>,
    squares: &mut [BitSquare],
    tallies: &mut [Tally],
) {
    for (index, square) in squares.iter_mut().enumerate() {
        let [even, odd] = square.load(simd);
        let [even, odd] = [sums(even), sums(odd)];
        let above = odd.shuffled(
            #[inline(always)]
            |rows| rows.rotate_elements_right::<1>(),
        );
        let below = even.shuffled(
            #[inline(always)]
            |rows| rows.rotate_elements_left::<1>(),
        );
        let next = logic.next_two([above, even, odd, below]);
        *square = BitSquare::of(next);
        if let Some(tally) = tallies.get_mut(index) {
            tally.add(next);
        }
    }
}

#[inline(always)]
fn sums<S: Simd>(rows: u32x16<S>) -> RowSums<u32x16<S>> {
    RowSums::new(rows << 1, rows, rows >> 1)
}
