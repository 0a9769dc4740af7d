//! The arithmetic of one mean, in lanes of three widths.
//!
//! A mean never leaves the range of the lives that went into it, and subtracting the least life
//! from all of them changes nothing else. So only the *spread* of the lives decides how wide the
//! lanes must be:
//!
//! | Spread | Lanes | Division |
//! |---|---|---|
//! | up to 3,276 | 16 bits | the high half of a product with the reciprocal |
//! | up to 2^24 over the most cells in a mean | 32 bits | single precision, where sums are exact |
//! | any | 32 bits | double precision |

use std::ops::{BitOr, BitXor};

/// The greatest spread for [`Narrow`].
pub const NARROW_SPREAD: u32 = 16_383 / 5;
/// By number of cells in the mean: 2^15 over that number, rounded up. Four bits can index it.
pub const RECIPROCALS: [u16; 16] =
    [0, 32_768, 16_384, 10_923, 8_192, 6_554, 5_462, 4_682, 4_096, 3_641, 0, 0, 0, 0, 0, 0];

/// Returns the greatest spread for [`Single`]. There is room to add half the count to a sum.
pub const fn single_spread(has_diagonals: bool) -> u32 {
    ((1 << 24) - 4) / if has_diagonals { 9 } else { 5 }
}

/// A width of lanes with its way of dividing: one row of the table at the top of this file.
pub trait Lanes {
    /// A life, as its distance from the least or the greatest life of the board.
    type Life: bytemuck::Pod
        + Send
        + Sync
        + Into<u32>
        + Eq
        + BitOr<Output = Self::Life>
        + BitXor<Output = Self::Life>;
    type Sum: Copy;

    fn to_lane(life: u32) -> Self::Life;

    /// Begins a sum with a cell's own life and a `lift`, which makes the division round otherwise.
    fn begin(own: Self::Life, lift: u8) -> Self::Sum;

    /// Adds each of four lives whose bit is set in `links`.
    fn add(sum: Self::Sum, lives: [Self::Life; 4], links: u8) -> Self::Sum;

    /// Divides by `count`, rounding down. `count` is above 5 only if `DIAGONALS` is set.
    fn divide<const DIAGONALS: bool>(sum: Self::Sum, count: u8, reciprocal: u16) -> Self::Life;
}

pub struct Narrow;
pub struct Single;
pub struct Double;

impl Lanes for Narrow {
    type Life = u16;
    type Sum = u16;

    #[inline(always)]
    fn to_lane(life: u32) -> u16 {
        life as u16
    }

    #[inline(always)]
    fn begin(own: u16, lift: u8) -> u16 {
        own.wrapping_add(lift.into())
    }

    #[inline(always)]
    fn add(sum: u16, lives: [u16; 4], links: u8) -> u16 {
        let linked =
            |side: usize| lives[side] & (((u16::from(links) << (15 - side)) as i16) >> 15) as u16;
        sum.wrapping_add(linked(0))
            .wrapping_add(linked(1))
            .wrapping_add(linked(2))
            .wrapping_add(linked(3))
    }

    #[inline(always)]
    fn divide<const DIAGONALS: bool>(sum: u16, count: u8, reciprocal: u16) -> u16 {
        let mean = ((u32::from(sum << 1) * u32::from(reciprocal)) >> 16) as u16;
        // The reciprocals of 6 and 7 are coarse enough to give one too many.
        let is_over = DIAGONALS && mean.wrapping_mul(count.into()) as i16 > sum as i16;
        mean.wrapping_sub(is_over.into())
    }
}

/// The life on `side` if that neighbour counts, and otherwise 0. The shifts spread the side's bit
/// of `links` into a mask.
#[inline(always)]
fn linked(lives: [u32; 4], links: u8, side: usize) -> u32 {
    lives[side] & (((u32::from(links) << (31 - side)) as i32) >> 31) as u32
}

impl Lanes for Single {
    type Life = u32;
    type Sum = u32;

    #[inline(always)]
    fn to_lane(life: u32) -> u32 {
        life
    }

    #[inline(always)]
    fn begin(own: u32, lift: u8) -> u32 {
        own.wrapping_add(lift.into())
    }

    #[inline(always)]
    fn add(sum: u32, lives: [u32; 4], links: u8) -> u32 {
        (0..4).fold(sum, |sum, side| sum.wrapping_add(linked(lives, links, side)))
    }

    #[inline(always)]
    fn divide<const DIAGONALS: bool>(sum: u32, count: u8, _: u16) -> u32 {
        let mean = (sum as i32 as f32 / f32::from(count)).floor();
        // Positive floats from 2^23 on hold a whole number in their low bits; unlike a cast,
        // reading it vectorises.
        (mean + 8_388_608.0).to_bits().wrapping_sub(8_388_608f32.to_bits())
    }
}

impl Lanes for Double {
    type Life = u32;
    type Sum = f64;

    #[inline(always)]
    fn to_lane(life: u32) -> u32 {
        life
    }

    #[inline(always)]
    fn begin(own: u32, lift: u8) -> f64 {
        // An added zero would cost the rules without a lift an instruction.
        let own = f64::from(own as i32);
        if lift == 0 { own } else { own + f64::from(lift) }
    }

    #[inline(always)]
    fn add(sum: f64, lives: [u32; 4], links: u8) -> f64 {
        (0..4).fold(sum, |sum, side| sum + f64::from(linked(lives, links, side) as i32))
    }

    #[inline(always)]
    fn divide<const DIAGONALS: bool>(sum: f64, count: u8, _: u16) -> u32 {
        // Adding 2^52 puts the whole number in the low bits, as 2^23 does in single precision.
        ((sum / f64::from(count)).floor() + (1u64 << 52) as f64).to_bits() as u32
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::ecosystem::MAX_LIFE;
    use crate::support::simd::all_levels;

    #[inline(always)]
    fn check_divisions<const DIAGONALS: bool>(most_cells: u8) {
        for count in 1..=most_cells {
            let cells = u32::from(count);
            let reciprocal = RECIPROCALS[usize::from(count)];
            for sum in 0..=NARROW_SPREAD * cells + cells / 2 {
                let mean = Narrow::divide::<DIAGONALS>(sum as u16, count, reciprocal);
                assert_eq!(u32::from(mean), sum / cells);
            }
            for sum in 0..=single_spread(DIAGONALS) * cells + cells / 2 {
                assert_eq!(Single::divide::<DIAGONALS>(sum, count, 0), sum / cells);
            }
            let just_short = f64::from(MAX_LIFE) * f64::from(count) - 1.0;
            assert_eq!(Double::divide::<DIAGONALS>(just_short, count, 0), MAX_LIFE - 1);
        }
    }

    #[test]
    fn divisions_are_exact_over_the_whole_spread_of_their_lanes() {
        for level in all_levels() {
            dispatch!(level, _simd => {
                check_divisions::<false>(5);
                check_divisions::<true>(9);
            });
        }
    }
}
