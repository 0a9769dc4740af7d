//! The bounded kernel's inner loop, in a version for each form of rule.
//!
//! Logic that is read from a polynomial takes 42 instructions where Conway's takes 25. Where the
//! compiler knows the polynomial, it leaves most of the difference out.

use fearless_simd::prelude::*;

use super::law::{Form, Turn};
use super::logic::{ByCounts, Conway, Logic, Lookup, Polynomial, RowSums};

/// Takes some rows of a window one turn on.
#[inline(always)]
pub fn step<S: Simd>(
    simd: S,
    turn: Turn,
    is_upside_down: bool,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    let parity = usize::from(turn.is_odd);
    match &turn.law.form {
        Form::Conway => step_strip(simd, Conway, now, next, pitch),
        Form::Counts(pair) => step_by_counts(simd, pair[parity], now, next, pitch),
        Form::Lookup(pairs) => {
            let tables = &pairs[usize::from(is_upside_down)][parity];
            step_strip(simd, Lookup::<S, S::u8s>::new(simd, tables), now, next, pitch);
        }
    }
}

#[inline(always)]
fn step_by_counts<S: Simd>(simd: S, rule: Polynomial, now: &[u64], next: &mut [u64], pitch: usize) {
    macro_rules! known {
        ($($born:literal / $survive:literal)*) => {$({
            const KNOWN: Polynomial = Polynomial::spelled([$born.as_bytes(), $survive.as_bytes()]);
            if rule == KNOWN {
                return step_apart(simd, #[inline(always)] || KNOWN, now, next, pitch);
            }
        })*};
    }
    // The rules that have a name. They are not worth their compile time for x86 from before AVX2.
    if const { S::u64s::LEN > 2 || !cfg!(target_arch = "x86_64") } {
        known! {
            "36"/"23" "37"/"23" "38"/"23" "34"/"34" "36"/"125" "2"/"" "234"/"" "1"/"1" "3"/"1234" "3"/"12345" "3"/"45678"
            "3"/"012345678" "345"/"5" "357"/"1358" "368"/"245" "1357"/"1357" "3678"/"34678" "35678"/"5678" "4678"/"35678"
            "45678"/"2345"
        }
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

/// Each loop is a function of its own, which compiles faster and has the registers to itself.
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

/// `now` has a row more than `next` above and below. Two rows are done at a time, which saves
/// moving the sums.
#[inline(always)]
fn step_strip<S: Simd>(
    simd: S,
    logic: impl Logic<S::u64s>,
    now: &[u64],
    next: &mut [u64],
    pitch: usize,
) {
    let lanes = S::u64s::LEN;
    let (first, second) = (&now[..pitch], &now[pitch..][..pitch]);
    for x in (lanes..pitch - lanes).step_by(lanes) {
        let (mut above, mut row) = (sums_at(simd, first, x), sums_at(simd, second, x));
        let (mut sources, mut targets) = (&now[2 * pitch..], &mut *next);
        while let (Some((source, rest)), true) =
            (sources.split_at_checked(2 * pitch), targets.len() >= 2 * pitch)
        {
            let (target, later) = targets.split_at_mut(2 * pitch);
            let (below, beyond) = (sums_at(simd, source, x), sums_at(simd, source, pitch + x));
            logic.next(above, row, below).store_slice(&mut target[x..][..lanes]);
            logic.next(row, below, beyond).store_slice(&mut target[pitch + x..][..lanes]);
            (above, row, sources, targets) = (below, beyond, rest, later);
        }
        if !targets.is_empty() {
            logic
                .next(above, row, sums_at(simd, sources, x))
                .store_slice(&mut targets[x..][..lanes]);
        }
    }
}

#[inline(always)]
fn sums_at<S: Simd>(simd: S, row: &[u64], x: usize) -> RowSums<S::u64s> {
    let lanes = S::u64s::LEN;
    let words = &row[x - 1..][..lanes + 2];
    let (before, after) =
        (S::u64s::from_slice(simd, &words[..lanes]), S::u64s::from_slice(simd, &words[2..]));
    let cells = S::u64s::from_slice(simd, &words[1..=lanes]);
    RowSums::new((cells << 1) | (before >> 63), cells, (cells >> 1) | (after << 63))
}

#[cfg(test)]
mod tests {
    use crate::geometry::size;
    use crate::life::{Life, NAMED};
    use crate::test_support::{naive_life, soup};
    use crate::world::World;

    #[test]
    fn every_version_follows_its_rule() {
        let unnamed = "B25/S478".parse();
        for rule in NAMED
            .iter()
            .map(|named| named.rule)
            .chain(unnamed)
            .filter(|rule| rule.life_like_counts().is_some())
        {
            // Both together have every count of neighbours.
            for board in [
                soup(size(200, 30), 1),
                naive_life(&soup(size(200, 30), 2), "B0123/S01234".parse().unwrap(), false),
            ] {
                let mut world = World::of_life(Life::bounded(board.clone()));
                world.set_rule(rule).and_then(|()| world.advance(1)).unwrap();
                assert!(
                    world.life().unwrap().to_board().unwrap() == naive_life(&board, rule, false),
                    "{rule}"
                );
            }
        }
    }
}
