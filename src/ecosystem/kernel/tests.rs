//! The kernel against the naive oracle, under every rule and on every instruction set.

use proptest::prelude::*;

use super::*;
use crate::ecosystem::{EcosystemRule, MAX_LIFE};
use crate::geometry::{Pos, size};
use crate::support::simd::all_levels;
use crate::test_support::{any_ecosystem_rule, mixed_ecosystem, naive_run, seeded};

fn stepped(level: Level, start: &Ecosystem, turns: u64) -> (Ecosystem, u64) {
    let mut ecosystem = start.clone();
    let mut kernel = EcosystemKernel::default();
    let taken = kernel.advance_at(level, &mut ecosystem, turns, &Progress::default());
    (ecosystem, taken.unwrap())
}

/// Each life that counts for the cell `at`, the cell's own first.
fn lives_in_mean(board: &Ecosystem, at: Pos) -> Vec<u32> {
    let own = board.get(at).unwrap();
    let others = board.neighbours(at).filter(|(_, other)| other.species != own.species);
    [own.life].into_iter().chain(others.map(|(_, other)| other.life)).collect()
}

/// The sum of all lives, each times the number of cells in its mean.
fn weighted_life(board: &Ecosystem) -> u64 {
    let means = board.area().cells().map(|at| lives_in_mean(board, at));
    means.map(|lives| u64::from(lives[0]) * lives.len() as u64).sum()
}

const SPREADS: &[u32] = &[
    1,
    9,
    NARROW_SPREAD,
    NARROW_SPREAD + 1,
    single_spread(true),
    single_spread(false),
    1 << 25,
    MAX_LIFE,
];

proptest! {
    #![proptest_config(seeded(192))]
    #[test]
    fn every_instruction_set_agrees_with_the_oracle(
        (width, height) in
            prop_oneof![(1..9u64, 1..9u64), (1..50u64, 1..50u64), (508..516u64, 1..7u64)],
        rule in any_ecosystem_rule(), wraps: bool,
        spread in prop::sample::select(SPREADS), high: bool, turns in 1..200u64, seed: u64,
    ) {
        let least = if high { MAX_LIFE - spread } else { 0 };
        let lives = least..=least + spread;
        let start = mixed_ecosystem(size(width, height), lives, seed).under(rule, wraps);
        let run = naive_run(&start, turns);
        let expected = (run[run.len() - 1].clone(), run.len() as u64 - 1);
        for level in all_levels() {
            prop_assert_eq!(&stepped(level, &start, turns), &expected);
        }
    }

    #[test]
    fn a_run_ends_at_the_same_board_in_steps_of_any_length(
        width in 1..7u64, height in 1..7u64, rule in any_ecosystem_rule(), wraps: bool,
        greatest in 1..4u32, step in 1..4u64, seed: u64,
    ) {
        let start = mixed_ecosystem(size(width, height), 0..=greatest, seed).under(rule, wraps);
        let run = naive_run(&start, u64::MAX);
        let mut now = start;
        let mut turn = 0;
        while let (next, taken @ 1..) = stepped(Level::new(), &now, step) {
            now = next;
            turn += taken as usize;
            prop_assert_eq!(Some(&now), run.get(turn));
        }
        prop_assert_eq!(turn + 1, run.len());
    }

    #[test]
    fn weighted_life_never_rises_and_rivals_end_equal(
        width in 1..12u64, height in 1..12u64, seed: u64,
    ) {
        let mut now = mixed_ecosystem(size(width, height), 0..=500, seed);
        while let (next, 1) = stepped(Level::new(), &now, 1) {
            prop_assert!(weighted_life(&next) <= weighted_life(&now));
            now = next;
        }
        for lives in now.area().cells().map(|at| lives_in_mean(&now, at)) {
            prop_assert!(lives.iter().all(|&life| life == lives[0]));
        }
    }
}

#[test]
fn threads_leave_no_seams() {
    let unusual = EcosystemRule::read("diagonals,nearest").unwrap();
    for (rule, wraps) in [(EcosystemRule::JUDGE, false), (unusual, true)] {
        let start = mixed_ecosystem(size(700, 300), 0..=5000, 3).under(rule, wraps);
        let expected = &naive_run(&start, 2)[2];
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            for level in all_levels() {
                assert!(pool.install(|| stepped(level, &start, 2)).0 == *expected);
            }
        }
    }
}

#[test]
fn bands_change_neither_the_boards_nor_the_turns_at_which_cells_settle() {
    let rules = ["judge", "diagonals,nearest", "up"].map(|rule| EcosystemRule::read(rule).unwrap());
    let shapes =
        [size(450, 300), size(1023, 130), size(1, 140_000), size(20_000, 7), size(140_000, 1)];
    for (rule, size) in rules.into_iter().flat_map(|rule| shapes.map(|size| (rule, size))) {
        let start = mixed_ecosystem(size, 0..=12, 3).under(rule, false);
        // One thread steps a board of this size as one band.
        let [alone, on_two, on_five] = [1, 2, 5].map(|threads| {
            let mut board = start.clone();
            let mut settled = vec![0; start.lives().len()];
            let note = |cell: usize, turn| settled[cell] = turn;
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let taken = pool.install(|| {
                EcosystemKernel::default().advance_watching(
                    &mut board,
                    141,
                    &Progress::default(),
                    note,
                )
            });
            (taken.unwrap(), board, settled)
        });
        assert!(alone.0 > 1 && alone == on_two && alone == on_five, "{rule} {size:?}");
    }
}

#[test]
fn a_change_wakes_the_blocks_across_an_edge_and_a_corner() {
    for rule in EcosystemRule::all() {
        for width in [510, 511, 512, 513, 1023] {
            let mut start = mixed_ecosystem(size(width, 9), 0..=0, width).under(rule, true);
            let corner = crate::geometry::Rect::cell(Pos::default());
            start.rewrite(corner, |_, cell| crate::ecosystem::Individual { life: 3000, ..cell });
            let run = naive_run(&start, 6);
            assert!(stepped(Level::new(), &start, 6).0 == run[run.len() - 1], "{rule} {width}");
        }
    }
}
