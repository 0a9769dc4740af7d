//! A Life rule as bitwise logic, so that one instruction works on as many cells as a register has bits.
//!
//! Numbers are bit-sliced: `ones` holds the low bit of every cell's number and `twos` the next. Each row is summed
//! once, sideways, and that sum serves three rows of results: the one above, its own and the one below.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::Rule;

/// A word or a vector of cells.
pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V> + Not<Output = V>> Bits for V {}

#[derive(Clone, Copy)]
struct TwoBits<V> {
    ones: V,
    twos: V,
}

#[inline(always)]
fn half_adder<V: Bits>(a: V, b: V) -> TwoBits<V> {
    TwoBits { ones: a ^ b, twos: a & b }
}

#[inline(always)]
fn full_adder<V: Bits>(a: V, b: V, c: V) -> TwoBits<V> {
    let first = half_adder(a, b);
    TwoBits { ones: first.ones ^ c, twos: first.twos | (first.ones & c) }
}

/// A stretch of one row with its sideways sums.
#[derive(Clone, Copy)]
pub struct RowSums<V> {
    cells: V,
    /// Left and right neighbour: what the row gives to its own cells.
    sides: TwoBits<V>,
    /// With the cell too: what it gives to the rows above and below.
    across: TwoBits<V>,
}

impl<V: Bits> RowSums<V> {
    #[inline(always)]
    pub fn new(left: V, cells: V, right: V) -> Self {
        Self { cells, sides: half_adder(left, right), across: full_adder(left, right, cells) }
    }
}

/// The neighbour count's low bit, and two partial sums that together count its twos.
#[inline(always)]
fn count<V: Bits>(above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> (V, TwoBits<V>, TwoBits<V>) {
    let low = full_adder(above.across.ones, row.sides.ones, below.across.ones);
    (low.ones, half_adder(above.across.twos, row.sides.twos), half_adder(below.across.twos, low.twos))
}

pub trait Logic<V> {
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V;
}

/// B3/S23: the count holds exactly one two, and either it is odd or the cell is alive.
pub struct Conway;

impl<V: Bits> Logic<V> for Conway {
    #[inline(always)]
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V {
        let (ones, upper, lower) = count(above, row, below);
        (upper.ones ^ lower.ones) & !(upper.twos | lower.twos) & (ones | row.cells)
    }
}

/// Any rule, as a polynomial over GF(2) in the bits of the count. Horner's scheme takes two instructions a term and
/// no branch. Each coefficient is 0, 1, the cell or its opposite, so it is looked up and not worked out.
pub struct AnyRule<V> {
    zero: V,
    /// Which of those four each is. The bits of the index stand for the count's; eight excludes the lower ones.
    coefficients: [u8; 9],
}

impl<V: Bits> AnyRule<V> {
    /// `zero` is a vector of dead cells.
    #[inline(always)]
    pub fn new(rule: Rule, zero: V) -> Self {
        let mut table =
            (0..18).fold(0u32, |table, index| table | u32::from(rule.next(index % 2 == 1, index / 2)) << index);
        // The Möbius transform turns a truth table into coefficients.
        for (step, lower) in [(1, 0x5555_5555), (2, 0x3333_3333), (4, 0x0f0f_0f0f), (8, 0x00ff_00ff), (16, 0xffff)] {
            table ^= (table & lower) << step;
        }
        Self { zero, coefficients: std::array::from_fn(|index| (table >> (2 * index) & 3) as u8) }
    }
}

#[inline(always)]
fn linear<V: Bits>(constant: V, slope: V, variable: V) -> V {
    constant ^ (slope & variable)
}

impl<V: Bits> Logic<V> for AnyRule<V> {
    #[inline(always)]
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V {
        let (ones, upper, lower) = count(above, row, below);
        let twos = upper.ones ^ lower.ones;
        let fours = (upper.twos ^ lower.twos) | (upper.ones & lower.ones);
        let eights = upper.twos & lower.twos;
        let choices = [self.zero, !self.zero, row.cells, !row.cells];
        let c = |index: usize| choices[usize::from(self.coefficients[index] & 3)];
        let under_four = linear(linear(c(0), c(1), ones), linear(c(2), c(3), ones), twos);
        let from_four = linear(linear(c(4), c(5), ones), linear(c(6), c(7), ones), twos);
        linear(linear(under_four, from_four, fours), c(8), eights)
    }
}
