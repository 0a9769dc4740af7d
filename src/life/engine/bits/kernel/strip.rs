//! The bounded kernel's inner loop, in a version for each form of rule.
//!
//! Logic that is read from a polynomial takes 42 instructions where Conway's takes 25. Where the
//! compiler knows the rule, it leaves most of the difference out. So every rule `x,y,z`, and each
//! other named rule of counts, has a loop of its own. One loop that branches to each rule's code
//! runs out of registers on AVX2, and is a quarter slower.

use fearless_simd::prelude::*;

use crate::life::Named;
use crate::life::engine::bits::compiled_rule::{CountingRule, LogicForm, RulePhase};
use crate::life::engine::bits::logic::{ByCounts, Conway, Logic, Lookup, Polynomial, RowSums};
use crate::life::engine::bits::ranges::{ByRanges, Ranges};

/// A function that does what [`step_pairs`] does, under one rule.
type OwnLoop<S> = fn(S, &[u64], &mut [u64], usize);

/// Takes some rows of a window one turn on. `now` has a row more than `next` above and below.
#[inline(always)]
pub fn step<S: Simd>(
    simd: S,
    phase: RulePhase,
    is_upside_down: bool,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    let parity = usize::from(phase.is_odd);
    match &phase.rule.form {
        LogicForm::Conway => {
            // A browser's compiler keeps the caller's values in registers that the loop needs.
            if const { S::u64s::LEN <= 2 } {
                step_pairs_apart(simd, Conway, now, next, pitch);
            } else {
                step_pairs(simd, Conway, now, next, pitch);
            }
            step_odd_row(simd, Conway, now, next, pitch);
        }
        LogicForm::Counts(pair) => {
            let logic = ByCounts::new(pair[parity].polynomial, S::u64s::splat(simd, 0));
            match own_loop(pair[parity]) {
                Some(step_pairs) => step_pairs(simd, now, next, pitch),
                None => step_pairs_apart(simd, logic, now, next, pitch),
            }
            step_odd_row(simd, logic, now, next, pitch);
        }
        LogicForm::Lookup(pairs) => {
            let logic = Lookup::<S, S::u8s>::new(simd, &pairs[usize::from(is_upside_down)][parity]);
            step_pairs(simd, logic, now, next, pitch);
            step_odd_row(simd, logic, now, next, pitch);
        }
    }
}

/// Returns the loop that was compiled for a rule, if there is one.
fn own_loop<S: Simd>(rule: CountingRule) -> Option<OwnLoop<S>> {
    // The loops are not worth their compile time for x86 from before AVX2.
    if const { S::u64s::LEN <= 2 && cfg!(target_arch = "x86_64") } {
        return None;
    }
    macro_rules! by_birth {
        ($ranges:ident: $($birth:literal)*) => {
            match $ranges.birth {
                $($birth => loop_for_ranges::<S, $birth>($ranges),)*
                _ => None,
            }
        };
    }
    match rule.ranges {
        Some(ranges) => by_birth!(ranges: 0 1 2 3 4 5 6 7 8),
        None => loop_for_named(rule.polynomial),
    }
}

fn loop_for_ranges<S: Simd, const BIRTH: u8>(ranges: Ranges) -> Option<OwnLoop<S>> {
    macro_rules! by_survival {
        ($($survival:literal)*) => {
            match ranges.survival {
                $($survival => Some(|simd, now, next, pitch| {
                    step_pairs_apart(simd, ByRanges::<BIRTH, $survival>, now, next, pitch)
                }),)*
                _ => None,
            }
        };
    }
    by_survival!(
        0 1 2 3 4 5 6 7 8 11 12 13 14 15 16 17 18 22 23 24 25 26 27 28
        33 34 35 36 37 38 44 45 46 47 48 55 56 57 58 66 67 68 77 78 88
    )
}

fn loop_for_named<S: Simd>(rule: Polynomial) -> Option<OwnLoop<S>> {
    // This is a loop over the named rules that is unrolled at compile time.
    macro_rules! try_named_rules {
        ($($n:literal)*) => {
            const { assert!(named_polynomial([$($n),*].len()).is_none(), "add more numbers") };
            $({
                const NAMED: Option<Polynomial> = named_polynomial($n);
                if const { NAMED.is_some() } && NAMED == Some(rule) {
                    return Some(|simd: S, now, next, pitch| {
                        simd.vectorize(#[inline(always)] move || {
                            let logic = ByCounts::new(NAMED.unwrap(), S::u64s::splat(simd, 0));
                            step_pairs(simd, logic, now, next, pitch);
                        })
                    });
                }
            })*
        };
    }
    try_named_rules!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27);
    None
}

/// Returns the `n`th of the named rules that are spelled with counts alone. Conway's, which is the
/// first named rule, is left out, because it has a logic of its own.
const fn named_polynomial(mut n: usize) -> Option<Polynomial> {
    let mut row = 1;
    while let Some(spelling) = Named::two_state_spelling(row) {
        match Polynomial::spelled(spelling) {
            Some(polynomial) if n == 0 => return Some(polynomial),
            Some(_) => n -= 1,
            None => {}
        }
        row += 1;
    }
    None
}

/// Runs [`step_pairs`] in a function of its own, which has the registers to itself.
#[inline(never)]
fn step_pairs_apart<S: Simd>(
    simd: S,
    logic: impl Logic<S, S::u64s>,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    simd.vectorize(
        #[inline(always)]
        move || step_pairs(simd, logic, now, next, pitch),
    );
}

/// Fills every pair of rows in `next`. Two rows at a time save moving the sums.
#[inline(always)]
fn step_pairs<S: Simd>(
    simd: S,
    logic: impl Logic<S, S::u64s>,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    let lanes = S::u64s::LEN;
    let first = &now[..pitch];
    let second = &now[pitch..][..pitch];
    for x in (lanes..pitch - lanes).step_by(lanes) {
        let mut above = sums_at(simd, first, x);
        let mut row = sums_at(simd, second, x);
        let mut sources = &now[2 * pitch..];
        let mut targets = &mut *next;
        while let Some((source, rest)) = sources.split_at_checked(2 * pitch)
            && targets.len() >= 2 * pitch
        {
            let (target, later) = targets.split_at_mut(2 * pitch);
            let below = sums_at(simd, source, x);
            let beyond = sums_at(simd, source, pitch + x);
            let [upper, lower] = logic.next_two([above, row, below, beyond]);
            upper.store_slice(&mut target[x..][..lanes]);
            lower.store_slice(&mut target[pitch + x..][..lanes]);
            (above, row, sources, targets) = (below, beyond, rest, later);
        }
    }
}

/// Fills the last row of `next`, if it is in no pair.
#[inline(always)]
fn step_odd_row<S: Simd>(
    simd: S,
    logic: impl Logic<S, S::u64s>,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    if next.len().is_multiple_of(2 * pitch) {
        return;
    }
    let lanes = S::u64s::LEN;
    let last = next.len() - pitch;
    for x in (last + lanes..next.len() - lanes).step_by(lanes) {
        let [above, row] = [sums_at(simd, now, x), sums_at(simd, now, pitch + x)];
        let below = sums_at(simd, now, 2 * pitch + x);
        logic.next(above, row, below).store_slice(&mut next[x..][..lanes]);
    }
}

/// Returns the sideways sums of the vector that begins at word `x` of a row.
#[inline(always)]
fn sums_at<S: Simd>(simd: S, row: &[u64], x: usize) -> RowSums<S::u64s> {
    let lanes = S::u64s::LEN;
    let words = &row[x - 1..][..lanes + 2];
    let before = S::u64s::from_slice(simd, &words[..lanes]);
    let after = S::u64s::from_slice(simd, &words[2..]);
    let cells = S::u64s::from_slice(simd, &words[1..=lanes]);
    RowSums::new((cells << 1) | (before >> 63), cells, (cells >> 1) | (after << 63))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::{NAMED, Rule};

    #[test]
    fn the_named_rules_of_counts_have_loops_of_their_own() {
        let others = NAMED.iter().map(|named| named.rule).filter(|&rule| rule != Rule::CONWAY);
        let expected: Vec<_> =
            others.filter_map(Rule::life_like_counts).map(Polynomial::of).collect();
        assert_eq!((0..).map_while(named_polynomial).collect::<Vec<_>>(), expected);
    }
}
