//! The logic for a rule `x,y,z`: birth at one count, and survival within one range of counts.
//!
//! Each of the two tests takes a few instructions if the compiler knows its numbers, and many if it
//! does not. So the numbers are constants of the type.
//!
//! A cell is counted with its neighbours here. Two rows then share the sum of both.

use fearless_simd::prelude::*;

use super::logic::{Logic, RowSums, Total};
use crate::life::Counts;
use crate::support::simd::gate;

/// The numbers of a rule `x,y,z`.
#[derive(Clone, Copy)]
pub struct Ranges {
    pub birth: u8,
    /// The tens are `y`, and the units are `z`.
    pub survival: u8,
}

impl Ranges {
    /// Takes the counts for birth, then those for survival.
    pub fn of([born, survive]: [Counts; 2]) -> Option<Self> {
        let (birth, _) = born.as_range().filter(|(low, high)| low == high)?;
        let (low, high) = survive.as_range()?;
        Some(Self { birth, survival: 10 * low + high })
    }
}

/// The logic for the [`Ranges`] with these numbers.
#[derive(Clone, Copy)]
pub struct ByRanges<const BIRTH: u8, const SURVIVAL: u8>;

impl<const BIRTH: u8, const SURVIVAL: u8> ByRanges<BIRTH, SURVIVAL> {
    #[inline(always)]
    fn fate<S: Simd, V: SimdInt<S>>(cells: V, total: Total<V>) -> V {
        let survives = is_within(total, SURVIVAL / 10 + 1, SURVIVAL % 10 + 1);
        choose(cells, survives, is_within(total, BIRTH, BIRTH))
    }
}

impl<S: Simd, V: SimdInt<S>, const BIRTH: u8, const SURVIVAL: u8> Logic<S, V>
    for ByRanges<BIRTH, SURVIVAL>
{
    #[inline(always)]
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V {
        Self::fate(row.cells, Total::of(above.across, row.across, below.across))
    }

    #[inline(always)]
    fn next_two(&self, [above, upper, lower, below]: [RowSums<V>; 4]) -> [V; 2] {
        [
            Self::fate(upper.cells, Total::of(upper.across, lower.across, above.across)),
            Self::fate(lower.cells, Total::of(upper.across, lower.across, below.across)),
        ]
    }
}

#[inline(always)]
fn choose<S: Simd, V: SimdInt<S>>(condition: V, if_set: V, if_clear: V) -> V {
    gate!(|condition, if_set, if_clear| (condition & if_set) | (!condition & if_clear))
}

/// Whether the total is from `low` to `high`.
#[inline(always)]
fn is_within<S: Simd, V: SimdInt<S>>(total: Total<V>, low: u8, high: u8) -> V {
    let ones = total.ones;
    let if_even = half_is_within(total, low.div_ceil(2), high / 2);
    if high == 0 {
        return if_even & !ones;
    }
    let if_odd = half_is_within(total, low / 2, (high - 1) / 2);
    // Where one of the two ranges holds the other, choosing between them takes less.
    match [low % 2 == 1, high % 2 == 1] {
        [false, true] => if_even,
        [true, true] => if_even | (if_odd & ones),
        [false, false] => if_odd | (if_even & !ones),
        [true, false] => choose(ones, if_odd, if_even),
    }
}

/// Whether half of the total, rounded down, is from `low` to `high`.
#[inline(always)]
fn half_is_within<S: Simd, V: SimdInt<S>>(total: Total<V>, low: u8, high: u8) -> V {
    let Total { twos: a, carry: b, fours, .. } = total;
    let none = V::splat(a.token(), Default::default());
    match (low, high) {
        (0, 0) => gate!(|a, b, fours| !(fours | (a | b))),
        (0, 1) => gate!(|a, b, fours| !(fours | (a & b))),
        (0, 2) => gate!(|a, b, fours| !(fours & (a | b))),
        (0, 3) => gate!(|a, b, fours| !(fours & (a & b))),
        (0, 4) => !none,
        (1, 1) => gate!(|a, b, fours| !fours & (a ^ b)),
        (1, 2) => gate!(|a, b, fours| fours ^ (a | b)),
        (1, 3) => gate!(|a, b, fours| (fours ^ a) | (a ^ b)),
        (1, 4) => gate!(|a, b, fours| fours | (a | b)),
        (2, 2) => gate!(|a, b, fours| (fours ^ a) & !(a ^ b)),
        (2, 3) => gate!(|a, b, fours| fours ^ (a & b)),
        (2, 4) => gate!(|a, b, fours| fours | (a & b)),
        (3, 3) => gate!(|a, b, fours| fours & (a ^ b)),
        (3, 4) => gate!(|a, b, fours| fours & (a | b)),
        (4, 4) => gate!(|a, b, fours| fours & (a & b)),
        _ => none,
    }
}
