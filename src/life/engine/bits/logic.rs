//! A Life rule as bitwise logic, so that one instruction works on as many cells as a register has
//! bits.
//!
//! Numbers are bit-sliced: `ones` holds the low bit of every cell's number and `twos` the next.
//! Each row is summed once, sideways, and that sum serves three rows of results: the one above, its
//! own and the one below.

use fearless_simd::{prelude::*, u8x16};

use crate::geometry::pos;
use crate::life::{Counts, Patch, RuleTable};
use crate::support::simd::{gate, look_up};

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct TwoBits<V> {
    pub ones: V,
    pub twos: V,
}

#[inline(always)]
fn full_adder<S: Simd, V: SimdInt<S>>(a: V, b: V, c: V) -> TwoBits<V> {
    TwoBits { ones: gate!(|a, b, c| a ^ b ^ c), twos: gate!(|a, b, c| (a & b) | ((a ^ b) & c)) }
}

/// A stretch of one row with its sideways sums. What a logic leaves unread costs nothing.
#[derive(Clone, Copy)]
pub struct RowSums<V> {
    pub cells: V,
    /// Each cell's neighbours in the row.
    left: V,
    right: V,
    /// The sum of the left and right neighbours: what the row gives to its own cells.
    sides: TwoBits<V>,
    /// The sum with the cell too: what the row gives to the rows above and below.
    pub across: TwoBits<V>,
}

impl<V: Copy> RowSums<V> {
    #[inline(always)]
    pub fn new<S: Simd>(left: V, cells: V, right: V) -> Self
    where
        V: SimdInt<S>,
    {
        let sides = TwoBits { ones: left ^ right, twos: left & right };
        Self { cells, left, right, sides, across: full_adder(left, right, cells) }
    }

    /// Returns the sums of the rows that `shuffle` moves into place, with no new adding.
    #[inline(always)]
    pub fn shuffled(self, shuffle: impl Fn(V) -> V) -> Self {
        let Self { cells, left, right, sides, across } = self;
        Self {
            cells: shuffle(cells),
            left: shuffle(left),
            right: shuffle(right),
            sides: TwoBits { ones: shuffle(sides.ones), twos: shuffle(sides.twos) },
            across: TwoBits { ones: shuffle(across.ones), twos: shuffle(across.twos) },
        }
    }
}

/// The sum of three rows, before its last carry is added. It is `ones + 2 × twos + 2 × carry + 4 ×
/// fours`.
#[derive(Clone, Copy)]
pub struct Total<V> {
    pub ones: V,
    pub twos: V,
    pub carry: V,
    pub fours: V,
}

impl<V: Copy> Total<V> {
    /// Totals that begin with the same two rows share some of their instructions.
    #[inline(always)]
    pub fn of<S: Simd>(a: TwoBits<V>, b: TwoBits<V>, c: TwoBits<V>) -> Self
    where
        V: SimdInt<S>,
    {
        let low = full_adder(a.ones, b.ones, c.ones);
        let high = full_adder(a.twos, b.twos, c.twos);
        Self { ones: low.ones, twos: high.ones, carry: low.twos, fours: high.twos }
    }
}

/// A rule as bitwise operations. It is passed by value, so that the compiler keeps it in registers
/// while rows are being written.
pub trait Logic<S: Simd, V: SimdInt<S>>: Copy {
    /// Returns the cells of `row` at the next turn.
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V;

    /// Returns the middle two of four rows at the next turn.
    #[inline(always)]
    fn next_two(&self, [above, upper, lower, below]: [RowSums<V>; 4]) -> [V; 2] {
        [self.next(above, upper, lower), self.next(upper, lower, below)]
    }
}

/// B3/S23: the count holds exactly one two, and either it is odd or the cell is alive.
#[derive(Clone, Copy)]
pub struct Conway;

impl<S: Simd, V: SimdInt<S>> Logic<S, V> for Conway {
    #[inline(always)]
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V {
        let Total { ones, twos, carry, fours } = Total::of(above.across, row.sides, below.across);
        let has_one_two = gate!(|twos, carry, fours| (twos ^ carry) & !fours);
        let cells = row.cells;
        gate!(|has_one_two, ones, cells| has_one_two & (ones | cells))
    }
}

/// A rule of counts, as a polynomial over GF(2) in the bits of the count. Each coefficient is 0, 1,
/// the cell or its opposite. The bits of its index stand for the count's; eight excludes the lower
/// ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Polynomial(u32);

impl Polynomial {
    /// Takes the counts for birth, then those for survival.
    pub fn of([born, survive]: [Counts; 2]) -> Self {
        let births = born.iter().map(|count| 1 << (2 * count));
        let survivals = survive.iter().map(|count| 2 << (2 * count));
        Self::of_fates(births.chain(survivals).sum())
    }

    /// Reads a rule that is spelled with counts alone, such as `B36/S23`, at compile time.
    pub const fn spelled(rule: &str) -> Option<Self> {
        let [b'B', rest @ ..] = rule.as_bytes() else { return None };
        let mut rest = rest;
        let mut fates = 0;
        let mut is_alive = 0;
        loop {
            rest = match rest {
                [] => return Some(Self::of_fates(fates)),
                [digit @ b'0'..=b'8', rest @ ..] => {
                    fates |= 1 << (2 * (*digit - b'0') + is_alive);
                    rest
                }
                [b'/', b'S', rest @ ..] => {
                    is_alive = 1;
                    rest
                }
                _ => return None,
            };
        }
    }

    /// Takes two bits for each count: the fate of a dead cell, and of a live one. The Möbius
    /// transform turns them into coefficients.
    const fn of_fates(mut fates: u32) -> Self {
        let lower = [0x5555_5555, 0x3333_3333, 0x0f0f_0f0f, 0x00ff_00ff, 0xffff];
        let mut variable = 0;
        while variable < lower.len() {
            fates ^= (fates & lower[variable]) << (1 << variable);
            variable += 1;
        }
        Self(fates & ((1 << 18) - 1))
    }
}

/// The logic for a [`Polynomial`]. Horner's scheme takes two instructions a term and no branch, and
/// a coefficient is looked up and not worked out.
#[derive(Clone, Copy)]
pub struct ByCounts<V> {
    zero: V,
    coefficients: [u8; 9],
}

impl<V> ByCounts<V> {
    /// `zero` is a vector of dead cells.
    #[inline(always)]
    pub fn new(Polynomial(packed): Polynomial, zero: V) -> Self {
        let mut coefficients = [0; 9];
        for (index, coefficient) in coefficients.iter_mut().enumerate() {
            *coefficient = ((packed >> (2 * index)) & 3) as u8;
        }
        Self { zero, coefficients }
    }
}

#[inline(always)]
fn linear<S: Simd, V: SimdInt<S>>(constant: V, slope: V, variable: V) -> V {
    constant ^ (slope & variable)
}

impl<S: Simd, V: SimdInt<S>> Logic<S, V> for ByCounts<V> {
    #[inline(always)]
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V {
        let Total { ones, twos, carry, fours } = Total::of(above.across, row.sides, below.across);
        let [twos, fours, eights] = [twos ^ carry, fours ^ (twos & carry), fours & (twos & carry)];
        let choices = [self.zero, !self.zero, row.cells, !row.cells];
        let c = |index: usize| choices[usize::from(self.coefficients[index] & 3)];
        let under_four = linear(linear(c(0), c(1), ones), linear(c(2), c(3), ones), twos);
        let from_four = linear(linear(c(4), c(5), ones), linear(c(6), c(7), ones), twos);
        linear(linear(under_four, from_four, fours), c(8), eights)
    }
}

/// Any table at all, cut up for [`Lookup`]. The west and east neighbours choose one of four parts.
/// In that part, the row above and the cell itself choose a byte, and the row below a bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LookupTables(pub [[u8; 16]; 4]);

impl LookupTables {
    pub fn of(table: RuleTable) -> Self {
        let mut bytes = [[0; 16]; 4];
        for patch in Patch::all().filter(|&patch| table.next(patch)) {
            let bits = |steps: &[(i64, i64)]| {
                let cells = steps.iter().map(|&(x, y)| usize::from(patch.has(pos(x, y))));
                cells.rfold(0, |bits, cell| (bits << 1) | cell)
            };
            let part = bits(&[(-1, 0), (1, 0)]);
            let byte = bits(&[(-1, -1), (0, -1), (1, -1), (0, 0)]);
            bytes[part][byte] |= 1 << bits(&[(-1, 1), (0, 1), (1, 1)]);
        }
        Self(bytes)
    }
}

/// The logic for any table, by the instruction that looks up every byte of a vector in a table of
/// 16. Cells stay packed: a round takes the same bit of every byte, so eight rounds do a whole
/// vector. That is about 190 instructions whatever the rule, all in registers, where a boolean
/// program for an irregular rule is longer and has to be interpreted.
#[derive(Clone, Copy)]
pub struct Lookup<S, B> {
    simd: S,
    tables: [B; 4],
    /// The table that turns a bit's number into its mask.
    one_bit: B,
}

impl<S: Simd, B: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = B>> Lookup<S, B> {
    #[inline(always)]
    pub fn new(simd: S, LookupTables([a, b, c, d]): &LookupTables) -> Self {
        let tables = [
            Self::spread(simd, a),
            Self::spread(simd, b),
            Self::spread(simd, c),
            Self::spread(simd, d),
        ];
        let masks = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];
        Self { simd, tables, one_bit: Self::spread(simd, &masks) }
    }

    #[inline(always)]
    fn spread(simd: S, table: &[u8; 16]) -> B {
        B::block_splat(u8x16::from_slice(simd, table))
    }

    /// Returns the next state of bit `BIT` of every half byte. `above` and `below` have that cell's
    /// three neighbours in the low bits of its half byte.
    #[inline(always)]
    fn two_rounds<const BIT: u32, V: SimdInt<S, ByteVector = B>>(
        &self,
        above: V,
        row: RowSums<V>,
        below: V,
    ) -> B {
        let upper =
            V::from_bytes(above.to_bytes() & 0x77 | (row.cells << (3 - BIT)).to_bytes() & 0x88);
        let sides = [row.left.to_bytes(), row.right.to_bytes()];
        self.round(upper.to_bytes(), sides, below.to_bytes(), 1 << BIT)
            | self.round((upper >> 4).to_bytes(), sides, (below >> 4).to_bytes(), 16 << BIT)
    }

    /// Returns the next state of the cell at `bit` of every byte, in its place.
    #[inline(always)]
    fn round(&self, upper: B, [west, east]: [B; 2], below: B, bit: u8) -> B {
        let bit = B::splat(self.simd, bit);
        let upper = upper & 0x0f;
        let west = (west & bit).simd_eq(bit);
        let east = (east & bit).simd_eq(bit);
        let [neither, only_west, only_east, both] = self.tables;
        let fates = east.select(
            west.select(look_up(both, upper), look_up(only_east, upper)),
            west.select(look_up(only_west, upper), look_up(neither, upper)),
        );
        let wanted = look_up(self.one_bit, below & 0x0f);
        (fates & wanted).simd_eq(wanted).select(bit, B::splat(self.simd, 0))
    }
}

impl<S, B, V> Logic<S, V> for Lookup<S, B>
where
    S: Simd,
    B: SimdInt<S, Element = u8, Block = u8x16<S>, ByteVector = B>,
    V: SimdInt<S, ByteVector = B>,
{
    #[inline(always)]
    fn next(&self, above: RowSums<V>, row: RowSums<V>, below: RowSums<V>) -> V {
        V::from_bytes(
            self.two_rounds::<0, V>(above.left, row, below.left)
                | self.two_rounds::<1, V>(above.left >> 1, row, below.left >> 1)
                | self.two_rounds::<2, V>(above.right, row, below.right)
                | self.two_rounds::<3, V>(above.right >> 1, row, below.right >> 1),
        )
    }
}
