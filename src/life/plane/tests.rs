use proptest::prelude::*;

use super::hashlife::HashLife;
use super::*;
use crate::geometry::{Viewport, size};
use crate::life::Rule;
use crate::life::kernel::Kernel;
use crate::life::law::CompiledRule;
use crate::support::progress::Progress;
use crate::test_support::{any_rule, seeded, soup, world};

fn any_corner() -> impl Strategy<Value = Pos> {
    let coordinate = || {
        prop_oneof![-70..70i64, 1000 - REACH..REACH - 1000, Just(REACH - 500), Just(400 - REACH)]
    };
    (coordinate(), coordinate()).prop_map(|(x, y)| pos(x, y))
}

proptest! {
    #![proptest_config(seeded(64))]
    #[test]
    fn both_engines_agree_with_a_large_enough_board(
        rule in any_rule(), steps in prop::collection::vec(1..70u64, 1..4),
        corner in any_corner(), seed: u64, slots in prop_oneof![Just(40), Just(1 << 20)], level in 0..3usize,
    ) {
        let (cells, progress, mut kernel) = (soup(size(37, 21), seed), Progress::default(), Kernel::default());
        let mut board = cells.placed(size(460, 450), pos(210, 210)).unwrap();
        let (mut plane, mut hashlife) = (Plane::from_board(&cells, corner).unwrap(), HashLife::with_limit(slots));
        hashlife.simd = *crate::support::simd::all_levels().iter().cycle().nth(level).unwrap();
        let law = CompiledRule::of(rule.tables_in_endless_space());
        let mut turn = law.at_turn(seed);
        for turns in steps {
            kernel.advance(&mut board, turn, false, turns, &progress).unwrap();
            let area = plane.bounds().unwrap_or(Rect::cell(corner));
            let boxed = engine::step_in_a_box(&mut kernel, &plane, area, turn, turns, &progress).unwrap();
            plane = hashlife.advance(&plane, &law, turn.is_odd, turns, u64::MAX, &progress).unwrap().unwrap();
            turn = turn.after(turns);
            prop_assert!(plane.to_board(board.area().moved(corner - pos(210, 210))).unwrap() == board);
            prop_assert_eq!(plane.population(), u128::from(board.population()));
            prop_assert!(plane == boxed);
        }
    }

    #[test]
    fn moving_masking_and_scanning_keep_every_cell(from in any_corner(), to in any_corner(), seed: u64, shift in 0..7u32) {
        let cells = soup(size(45, 35), seed);
        let plane = Plane::from_board(&cells, from).unwrap();
        let moved = plane.moved(to - from).unwrap();
        prop_assert!(cells.area().grown(1).cells().all(|at| moved.get(at + to) == cells.get(at)));
        prop_assert_eq!(moved.fingerprint(), plane.fingerprint());

        let hole = Rect::new(to + pos(9, 3), size(20, 18));
        let (inside, outside) = (moved.masked(SetOperation::Intersection, hole), moved.masked(SetOperation::Without, hole));
        prop_assert!(hole.covers(inside.bounds().unwrap()) && outside.fingerprint() != moved.fingerprint());
        prop_assert_eq!(inside.population() + outside.population(), moved.population());
        prop_assert!(inside.combine(SetOperation::Union, &outside) == moved && inside != moved);

        let mut builder = PlaneBuilder::default();
        moved.for_each_run(&mut |start, length| builder.add_run(start, length)).unwrap();
        prop_assert!(builder.finish().unwrap() == moved);

        let view = Viewport::over(cells.area().moved(to), shift);
        let (mut density, mut occupied) = (vec![0; view.columns() * view.rows()], vec![false; view.columns() * view.rows()]);
        moved.sample(view, &mut density);
        for at in cells.area().cells().filter(|&at| cells.get(at)).map(|at| at + to) {
            occupied[view.index(pos(at.x >> shift, at.y >> shift))] = true;
        }
        prop_assert_eq!(density.iter().map(|&density| density > 0).collect::<Vec<_>>(), occupied);
    }
}

#[test]
fn dense_chaos_goes_through_the_box_and_comes_out_right() {
    let (cells, progress) = (soup(size(300, 300), 1), Progress::default());
    let plane = Plane::from_board(&cells, pos(0, 0)).unwrap();
    let law = CompiledRule::of([Rule::CONWAY.table(); 2]);
    let chosen = PlaneEngine::default()
        .advance(&mut Kernel::default(), &plane, law.at_turn(0), 1100, &progress)
        .unwrap();
    assert!(
        HashLife::default().advance(&plane, &law, false, 1100, 2000, &progress).unwrap().is_none()
    );
    assert!(
        chosen
            == HashLife::default()
                .advance(&plane, &law, false, 1100, u64::MAX, &progress)
                .unwrap()
                .unwrap()
    );
}

#[test]
fn threads_and_collections_change_nothing() {
    let (cells, progress) = (soup(size(420, 380), 2), Progress::default());
    let (plane, law) = (
        Plane::from_board(&cells, pos(-9, 4)).unwrap(),
        CompiledRule::of([Rule::CONWAY.table(); 2]),
    );
    let area = plane.bounds().unwrap();
    let boxed =
        engine::step_in_a_box(&mut Kernel::default(), &plane, area, law.at_turn(0), 700, &progress)
            .unwrap();
    for (threads, slots) in [(1, 40), (2, 1 << 22), (5, 40), (5, 30_000)] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let hashed = pool.install(|| {
            HashLife::with_limit(slots).advance(&plane, &law, false, 700, u64::MAX, &progress)
        });
        assert!(hashed.unwrap().unwrap() == boxed, "{threads} threads, {slots} slots");
    }
}

#[test]
fn limits_are_messages_and_populations_are_exact() {
    let mut glider = world("#CXRLE Pos=4611686018427387800,0\nbo$2bo$3o!");
    assert!(glider.clone().advance(1000).unwrap_err().to_string().contains("2^62"));
    glider = world("bo$2bo$3o!");
    glider.advance(i64::MAX as u64).unwrap();
    assert_eq!((glider.population(), glider.extent().left >> 60), (Some(5), 2));
    assert!(glider.advance(1).unwrap_err().to_string().contains("2^63"));
    assert_eq!(Plane::solid(EVERYWHERE).unwrap().population(), ((1 << 63) + 1) * ((1 << 63) + 1));
}

#[test]
fn stepping_only_the_embers_changes_nothing() {
    let (cells, progress, mut kernel) =
        (soup(size(90, 70), 5), Progress::default(), Kernel::default());
    for (rule, first) in [
        ("Life", 0),
        ("tlife", 0),
        ("B2/S34H", 0),
        ("B2/S", 0),
        ("B017/S01", 1),
        ("B013568/S01", 0),
    ] {
        let law = CompiledRule::of(rule.parse::<Rule>().unwrap().tables_in_endless_space());
        let plane = Plane::from_board(&cells, pos(-7, 3)).unwrap();
        let boxed = engine::step_in_a_box(
            &mut kernel,
            &plane,
            plane.bounds().unwrap(),
            law.at_turn(first),
            327,
            &progress,
        );
        let mut board = cells.placed(size(750, 730), pos(330, 330)).unwrap();
        kernel.advance(&mut board, law.at_turn(first), false, 327, &progress).unwrap();
        assert!(boxed.unwrap() == Plane::from_board(&board, pos(-337, -327)).unwrap(), "{rule}");
    }
}
