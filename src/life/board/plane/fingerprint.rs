//! A hash of a pattern that is the same wherever the pattern lies.
//!
//! It is the sum of a^x · b^y over the live cells, modulo a prime. Moving a square multiplies its
//! sum by a power, so each distinct node is summed once. At the end the whole is moved so that the
//! pattern's corner always has the same x and y.

use std::sync::LazyLock;

use super::Plane;
use super::tree::{Fold, Leaf};

const PRIME: u64 = (1 << 61) - 1;
/// The numbers a and b.
const BASES: [u64; 2] = [0x0b50_4f33_3f9d_e649, 0x1bb6_7ae8_584c_aa73];

/// For each axis, its base to the powers 1, 2, 4, 8…
static DOUBLINGS: LazyLock<[[u64; 64]; 2]> =
    LazyLock::new(|| BASES.map(|base| series(base, |power| times(power, power))));
/// For each axis, its base to the powers 0 to 15.
static IN_LEAF: LazyLock<[[u64; 16]; 2]> =
    LazyLock::new(|| BASES.map(|base| series(1, |power| times(power, base))));

impl Plane {
    /// Returns a hash that is the same for a pattern wherever it lies.
    pub fn fingerprint(&self) -> u64 {
        let Some(root) = &self.root else { return 0 };
        let mut sum = Fold::new(0, &mut of_leaf, &mut of_branch).of(&self.root, self.level);
        for (doublings, corner) in DOUBLINGS.iter().zip(root.span[0]) {
            let distance = u64::MAX - corner;
            for bit in (0..64).filter(|bit| (distance >> bit) & 1 == 1) {
                sum = times(sum, doublings[bit]);
            }
        }
        sum
    }
}

/// Returns the sum over one leaf's live cells, with `x` and `y` counted from the leaf's corner.
fn of_leaf(rows: &Leaf) -> u64 {
    let [across, down] = &*IN_LEAF;
    let mut sum = 0;
    for (&row, &power) in rows.iter().zip(down).filter(|(row, _)| **row != 0) {
        let mut row_sum = 0;
        let mut rest = row;
        while rest != 0 {
            row_sum = (row_sum + across[rest.trailing_zeros() as usize]) % PRIME;
            rest &= rest - 1;
        }
        sum = (sum + times(row_sum, power)) % PRIME;
    }
    sum
}

fn of_branch([nw, ne, sw, se]: [u64; 4], level: u32) -> u64 {
    let [across, down] = DOUBLINGS.each_ref().map(|powers| powers[level as usize - 1]);
    let join = |first: u64, second: u64, power: u64| (first + times(second, power)) % PRIME;
    join(join(nw, ne, across), join(sw, se, across), down)
}

fn times(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    ((product as u64 & PRIME) + (product >> 61) as u64) % PRIME
}

fn series<const N: usize>(first: u64, next: impl Fn(u64) -> u64) -> [u64; N] {
    let mut terms = [first; N];
    for index in 1..N {
        terms[index] = next(terms[index - 1]);
    }
    terms
}
