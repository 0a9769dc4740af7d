//! What the conformance test is too small to show: threads, long runs, large patterns and B0.

use proptest::prelude::*;

use super::bits::{CompiledRule, GrowingBox};
use super::bytes::taps::SumPlan;
use super::conformance_tests::{larger_rule, soup_within};
use super::hashlife::HashLife;
use super::*;
use crate::geometry::{Axis, Rect, pos, size};
use crate::life::{Edges, Family, Surface};
use crate::test_support::{any_rule, seeded, soup, world};
use crate::timeline::Outcome;

/// Runs `life` on the engine that is selected for it.
fn advanced(life: &Life, first: u64, turns: u64) -> Life {
    let mut later = life.clone();
    EngineCache::default().advance(&mut later, first..first + turns, &Progress::default()).unwrap();
    later
}

fn advanced_by(mut engine: impl Engine, life: &Life, turns: Turns) -> Life {
    let mut later = life.clone();
    engine.advance(&mut later, turns, &Progress::default()).unwrap();
    later
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

/// Returns a square soup on the plane, and its rule compiled.
fn open_soup(rule: &str, side: u64) -> (Life, CompiledRule) {
    let mut life = Life::bounded(soup(size(side, side), 2));
    life.set_rule(rule.parse().unwrap()).unwrap();
    life.reshape(Edges::Open, size(0, 0), pos(-9, 4)).unwrap();
    let rule = CompiledRule::of(life.tables());
    (life, rule)
}

proptest! {
    #![proptest_config(seeded(96))]
    /// The oracle is a torus too large for anything to go round, on which B0 is literal.
    #[test]
    fn endless_space_agrees_with_a_large_torus_also_under_b0(
        rule in any_rule(), steps in [0..40u64, 1..40u64], shape in 0..3usize, seed: u64,
    ) {
        let cells = soup(size(9, 7), seed);
        let wide = cells.area().grown(84);
        let (edges, room) = [
            (Edges::Open, wide),
            (Edges::tube(Axis::X, true), Rect { top: 0, bottom: 7, ..wide }),
            (Edges::tube(Axis::Y, true), Rect { left: 0, right: 9, ..wide }),
        ][shape];
        let mut life = Life::bounded(cells.clone());
        life.set_rule(rule).unwrap();
        let mut literal = life.clone();
        literal.reshape(Edges::Wrap, room.size(), -room.top_left()).unwrap();
        life.reshape(edges, cells.size(), -cells.size().half()).unwrap();
        // With S8 as well, Golly takes space to be full from the start.
        let is_full = |turn: u64| rule.has_b0() && (turn % 2 == 1 || !rule.strobes());
        let invert = |life: &mut Life, turn| if is_full(turn) {
            life.board_mut().rewrite(Rect::at_origin(room.size()), |_, _, old| !old);
        };
        invert(&mut literal, 0);
        let turns = steps[0] + steps[1];
        let mut expected = advanced(&literal, 0, turns);
        invert(&mut expected, turns);
        let later = advanced(&advanced(&life, 0, steps[0]), steps[0], steps[1]);
        let found = later.to_pattern(cells.size().half()).unwrap();
        prop_assert!(found == expected.to_pattern(room.top_left()).unwrap());
    }
}

#[test]
fn dense_chaos_is_taken_from_hashlife_and_comes_out_right() {
    let (life, rule) = open_soup("Life", 300);
    let mut hashlife = HashLife::new(rule, Level::new());
    assert!(!hashlife.try_advance(&mut life.clone(), 0..1100, 2000, &Progress::default()).unwrap());
    assert!(advanced(&life, 0, 1100) == advanced_by(hashlife, &life, 0..1100));
}

#[test]
fn threads_and_collections_change_nothing_on_the_plane() {
    for (name, turns) in [("Life", 700), ("tlife", 90)] {
        let (life, rule) = open_soup(name, 400);
        let boxed = advanced_by(GrowingBox::new(rule.clone(), Level::new()), &life, 0..turns);
        for (threads, slots) in [(1, 40), (2, 1 << 22), (5, 40), (5, 30_000)] {
            let hashlife = HashLife::with_slot_limit(rule.clone(), Level::new(), slots);
            let hashed = on_threads(threads, || advanced_by(hashlife, &life, 0..turns));
            assert!(hashed == boxed, "{name}, {threads} threads, {slots} slots");
        }
        let tiles = ActiveTiles::new(life.tables());
        assert!(on_threads(3, || advanced_by(tiles, &life, 0..turns)) == boxed, "{name}");
    }
}

#[test]
fn changing_between_the_box_and_its_tiles_changes_nothing() {
    // Under 34 Life a soup begins small enough for tiles, and then outgrows them.
    let rules = ["Life", "tlife", "B2/S34H", "B2/S", "34 Life", "B017/S01", "B013568/S01"];
    for (name, first) in rules.into_iter().zip([0, 1].into_iter().cycle()) {
        let (life, rule) = open_soup(name, 80);
        let turns = first..first + 527;
        let area = life.bounds().unwrap().grown(530);
        let mut board = life.planes().layer(0).to_board(area).unwrap();
        let mut kernel = bits::BitKernel::new(rule.clone(), Level::new());
        kernel.advance_board(&mut board, false, turns.clone(), &Progress::default()).unwrap();
        let boxed = advanced_by(GrowingBox::new(rule, Level::new()), &life, turns);
        assert!(boxed.boards_of(area).unwrap() == [board], "{name}");
    }
}

#[test]
fn threads_and_resting_tiles_change_nothing_on_a_grid() {
    for rule in ["LifeHistory", "345/2/4", "Bosco"].map(|name| Rule::read(name).unwrap()) {
        let life = soup_within(rule, Edges::Wrap, size(530, 270), 3);
        let singly =
            on_threads(1, || (0..24).fold(life.clone(), |life, turn| advanced(&life, turn, 1)));
        assert!(on_threads(3, || advanced(&life, 0, 24)) == singly, "{rule}");
    }
}

#[test]
fn distant_bugs_are_stepped_apart() {
    let with_far_twin = |life: &Life| {
        let pair =
            life.planes().disjoint_union(&life.to_pattern(pos(1 << 40, -(1 << 33))).unwrap());
        Life::on_surface(life.rule(), Surface::PLANE, &pair).unwrap()
    };
    let bug = world(include_str!("../../../assets/library/bosco-bug.rle"));
    let bug = bug.life().unwrap();
    assert!(advanced(&with_far_twin(bug), 0, 120) == with_far_twin(&advanced(bug, 0, 120)));
}

#[test]
fn the_common_neighbourhoods_need_few_taps_at_any_range() {
    for shape in ["M", "N", "H", "+", "X", "B", "G"] {
        let Family::Larger(larger) = larger_rule(shape, 40, 2).family() else { panic!() };
        assert!(SumPlan::of(larger.neighbours(false)).taps.len() <= 40, "{shape}");
    }
}

#[test]
fn birth_from_nothing_is_inverted_on_the_plane_as_it_is_for_a_table() {
    for (larger, plain) in [("R1,C0,S2-3,B0,3", "B03/S23"), ("R1,C0,S2,8,B0,3", "B03/S28")] {
        let after = |rule: &str| {
            let start = world(&format!("x = 3, y = 3, rule = {rule}\nb2o$2o$bo!"));
            advanced(&advanced(start.life().unwrap(), 0, 5), 5, 2).planes()
        };
        assert!(after(larger) == after(plain) && after(plain).bounds().is_some());
    }
}

#[test]
fn a_long_tube_is_stepped_in_pieces_that_leave_no_seams() {
    for wraps in [false, true] {
        let cells = soup(size(5, 66_000), 3);
        let mut tube = Life::bounded(cells);
        let mut bounded = tube.clone();
        let edges = if wraps { Edges::Wrap } else { Edges::Dead };
        bounded.reshape(edges, size(5, 66_200), pos(0, 100)).unwrap();
        tube.reshape(Edges::tube(Axis::Y, wraps), size(5, 0), pos(-2, 100)).unwrap();
        let in_tube = advanced(&tube, 0, 70).to_pattern(pos(2, 0)).unwrap();
        assert!(in_tube == advanced(&bounded, 0, 70).to_pattern(pos(0, 0)).unwrap());
    }
}

#[test]
fn outcomes_are_exact_in_tubes_and_under_b0() {
    let outcome = |text| {
        Outcome::identify(&world(text), 400, &Progress::default()).unwrap().unwrap().to_string()
    };
    let in_tube = outcome("x = 3, y = 3, rule = Life:T0,9\nbo$2bo$3o!");
    assert!(in_tube.starts_with("moves (9, 0) every 36 turns"));
    assert!(outcome("x = 3, y = 3, rule = Life:P0,9\nbo$2bo$3o!").starts_with("stable"));
    // It looks the same at every turn, but the space around it does not.
    assert_eq!(outcome("x = 1, y = 1, rule = B012345678/S\no!"), "period 2 from turn 0");
}

#[test]
fn a_ship_in_a_tube_leaps_and_edits_stay_inside() {
    let mut glider = world("x = 3, y = 3, rule = Life:T0,8\nbo$2bo$3o!");
    glider.advance(1 << 50).unwrap();
    assert_eq!((glider.population(), glider.content_bounds().left), (Some(5), (1 << 48) - 1));
    let mut life = glider.life().unwrap().clone();
    life.fill(&[Rect::new(pos(0, -50), size(1, 100))], 1).unwrap();
    assert_eq!(life.population(), 5 + 8);
}
