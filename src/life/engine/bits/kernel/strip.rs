//! The bounded kernel's inner loop, in a version for each form of rule.
//!
//! Logic that is read from a polynomial takes 42 instructions where Conway's takes 25. Where the
//! compiler knows the polynomial, it leaves most of the difference out. So each named rule of
//! counts has a loop of its own.

use fearless_simd::prelude::*;

use crate::life::Named;
use crate::life::engine::bits::compiled_rule::{LogicForm, RulePhase};
use crate::life::engine::bits::logic::{ByCounts, Conway, Logic, Lookup, Polynomial, RowSums};

/// Takes some rows of a window one turn on.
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
        LogicForm::Conway => step_strip(simd, Conway, now, next, pitch),
        LogicForm::Counts(pair) => step_by_counts(simd, pair[parity], now, next, pitch),
        LogicForm::Lookup(pairs) => {
            let tables = &pairs[usize::from(is_upside_down)][parity];
            step_strip(simd, Lookup::<S, S::u8s>::new(simd, tables), now, next, pitch);
        }
    }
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

/// Takes the rows one turn on under a rule of counts, with the rule's own loop if one was compiled.
#[inline(always)]
fn step_by_counts<S: Simd>(simd: S, rule: Polynomial, now: &[u64], next: &mut [u64], pitch: usize) {
    // This is a loop over the named rules that is unrolled at compile time.
    macro_rules! try_named_rules {
        ($($n:literal)*) => {
            const { assert!(named_polynomial([$($n),*].len()).is_none(), "add more numbers") };
            $({
                const NAMED: Option<Polynomial> = named_polynomial($n);
                if const { NAMED.is_some() } && NAMED == Some(rule) {
                    return step_apart(simd, #[inline(always)] || NAMED.unwrap(), now, next, pitch);
                }
            })*
        };
    }
    // The loops are not worth their compile time for x86 from before AVX2.
    if const { S::u64s::LEN > 2 || !cfg!(target_arch = "x86_64") } {
        try_named_rules!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27);
    }

    step_apart(
        simd,
        #[inline(always)]
        || rule,
        now,
        next,
        pitch,
    );
}

/// Steps a strip in a function of its own for each `rule`, which compiles faster and has the
/// registers to itself.
#[inline(never)]
fn step_apart<S: Simd>(
    simd: S,
    rule: impl Fn() -> Polynomial,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    simd.vectorize(
        #[inline(always)]
        move || step_strip(simd, ByCounts::new(rule(), S::u64s::splat(simd, 0)), now, next, pitch),
    );
}

/// Fills `next` from `now`, which has a row more above and below. Two rows are done at a time,
/// which saves moving the sums.
#[inline(always)]
fn step_strip<S: Simd>(
    simd: S,
    logic: impl Logic<S::u64s>,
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
            logic.next(above, row, below).store_slice(&mut target[x..][..lanes]);
            logic.next(row, below, beyond).store_slice(&mut target[pitch + x..][..lanes]);
            (above, row, sources, targets) = (below, beyond, rest, later);
        }
        if !targets.is_empty() {
            let below = sums_at(simd, sources, x);
            logic.next(above, row, below).store_slice(&mut targets[x..][..lanes]);
        }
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
