//! Every engine against the rules stated naively, a cell at a time.

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::*;
use crate::geometry::{Axis, Size, pos, size};
use crate::life::{Life, Patch, Surface};
use crate::test_support::{any_edges, seeded, soup_of_states};
use crate::world::World;

const NEAR: [&str; 9] = [
    "/2/3",
    "345/2/4",
    "2-a3/2c3ai/256",
    "34/2/5H",
    "12/1/3V",
    "LifeHistory",
    "B2/S34HHistory",
    "WireWorld",
    "Langtons-Ant",
];

/// With a band of counts to be filled in.
const FAR: [&str; 20] = [
    "M",
    "N",
    "C",
    "2",
    "B",
    "D",
    "+",
    "X",
    "*",
    "#",
    "H",
    "A",
    "3",
    "L",
    "G",
    "@89ab13",
    "@e00731L",
    "@e00731H",
    "W1203905122300a11111732001",
    "W1203105122300111111732001,0213",
];

fn far_rule(neighbourhood: &str, range: u16, states: u16) -> Rule {
    let is_drawn = neighbourhood.len() > 1;
    let (range, states) =
        (if is_drawn { 2 } else { range }, if neighbourhood.contains(',') { 4 } else { states });
    let widest = Rule::read(&format!("R{range},C{states},S,B,N{neighbourhood}")).unwrap();
    let Family::Larger(larger) = widest.family() else { panic!() };
    let most: i32 = larger.neighbours(false).iter().map(|(_, weight)| weight).sum();
    let (low, high) = (most / 5 + 1, most / 2 + 1);
    Rule::read(&format!(
        "R{range},C{states},S0,{low}-{high},B{low}-{},{most},N{neighbourhood}",
        low.max(high - 1)
    ))
    .unwrap()
}

fn any_rule() -> impl Strategy<Value = Rule> {
    let far = (proptest::sample::select(&FAR[..]), 1..6u16, 2..5u16)
        .prop_map(|(shape, range, states)| far_rule(shape, range, states));
    prop_oneof![proptest::sample::select(&NEAR[..]).prop_map(|name| Rule::read(name).unwrap()), far]
}

fn naive_state(life: &Life, at: Pos, cells: &FxHashMap<Pos, u8>) -> u8 {
    let rule = life.rule();
    let state = |step: Pos| {
        life.neighbour(at, step).and_then(|near| cells.get(&near).copied()).unwrap_or(0)
    };
    let own = state(pos(0, 0));
    let lives = match rule.family() {
        Family::File(file) => return file.tree().next(state),
        Family::History => {
            let is_blocked =
                own % 2 == 1 && rule.neighbourhood().steps().any(|step| state(step) == 6);
            let lives =
                !is_blocked && rule.table().next(Patch::from_fn(|step| state(step) % 2 == 1));
            return if lives { [1, 1, 1, 3, 3, 5, 6] } else { [0, 2, 2, 4, 4, 4, 6] }
                [usize::from(own)];
        }
        Family::Larger(larger) => {
            let place = at - life.origin();
            let neighbours =
                larger.neighbours(larger.is_triangular() && (place.x + place.y) % 2 != 0);
            larger.lives(
                own == 1,
                neighbours
                    .iter()
                    .map(|&(step, weight)| weight * larger.weight_of(state(step)))
                    .sum(),
            )
        }
        _ => rule.table().next(Patch::from_fn(|step| state(step) == 1)),
    };
    match own {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((u16::from(own) + 1) % rule.states()) as u8,
    }
}

fn cells_of(life: &Life) -> FxHashMap<Pos, u8> {
    let area = life.bounds().unwrap_or_default();
    area.cells().map(|at| (at, life.state(at))).filter(|&(_, state)| state > 0).collect()
}

fn naive_after(life: &Life, turns: u64) -> FxHashMap<Pos, u8> {
    let mut cells = cells_of(life);
    for _ in 0..turns {
        let live = cells.keys().map(|&at| Rect::cell(at)).reduce(Rect::union).unwrap_or_default();
        let grown = live.grown(life.rule().reach() as i64);
        let along_tube = life
            .tube()
            .map(|tube| tube.part(grown.span(tube.endless).start, grown.span(tube.endless).end));
        let area = life.area().or(along_tube).unwrap_or(grown);
        cells = area
            .cells()
            .map(|at| (at, naive_state(life, at, &cells)))
            .filter(|&(_, state)| state > 0)
            .collect();
    }
    cells
}

fn soup(rule: Rule, size: Size, edges: Edges, seed: u64) -> Option<Life> {
    let mut life = soup_of_states(rule, size, seed).life()?.clone();
    life.reshape(edges, size, if edges.is_endless() { -size.half() } else { pos(0, 0) })
        .ok()
        .map(|()| life)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn within_edges_on_every_instruction_set(rule in any_rule(), edges in any_edges(), (width, height) in (1..70u64, 1..20u64), turns in 1..7u64, seed: u64) {
        let life = soup(rule, size(width, height), edges, seed).or_else(|| soup(rule, size(width, height), Edges::Wrap, seed)).unwrap();
        let expected = naive_after(&life, turns);
        for simd in crate::support::simd::all_levels() {
            let mut engine = StateEngine { simd, ..StateEngine::new(rule) };
            let later = engine.advance_within(&life.boards(), life.edges(), turns, &Progress::default()).unwrap();
            prop_assert_eq!(&cells_of(&life.with_cells(&Pattern::from_boards(&later, pos(0, 0)).unwrap())), &expected);
        }
    }

    #[test]
    fn in_endless_space_and_in_the_explanation(rule in any_rule(), kind in 0..3usize, turns in 1..5u64, seed: u64) {
        let edges = [Edges::Open, Edges::tube(Axis::X, true), Edges::tube(Axis::Y, false)][kind];
        let life = soup(rule, size(9, 7), edges, seed).or_else(|| soup(rule, size(9, 7), Edges::Open, seed)).unwrap();
        let mut world = World::of_life(life.clone());
        let next = naive_after(&life, 1);
        for at in world.extent().cells() {
            prop_assert_eq!(world.why(at).unwrap().next, u32::from(next.get(&at).copied().unwrap_or(0)));
        }
        world.advance(turns).unwrap();
        prop_assert_eq!(cells_of(world.life().unwrap()), naive_after(&life, turns));
    }
}

#[test]
fn hashlife_and_the_grid_agree_over_long_runs() {
    for (rule, seed) in NEAR.map(|name| Rule::read(name).unwrap()).into_iter().zip(0..) {
        let cells = soup(rule, size(20, 20), Edges::Open, seed).unwrap().planes();
        let on_grid =
            StateEngine::new(rule).step_pieces(&cells, None, 0..75, &Progress::default()).unwrap();
        for simd in crate::support::simd::all_levels() {
            let mut hashlife = HashLife::with_limit(3000);
            hashlife.simd = simd;
            let hashed = hashlife
                .advance(&cells, &Stencil::of(rule), false, 75, u64::MAX, &Progress::default())
                .unwrap();
            assert!(hashed.as_ref() == Some(&on_grid), "{rule}");
        }
    }
}

#[test]
fn threads_and_resting_tiles_change_nothing() {
    for rule in ["LifeHistory", "345/2/4", "Bosco"].map(|name| Rule::read(name).unwrap()) {
        let life = soup(rule, size(530, 270), Edges::Wrap, 3).unwrap();
        let after = |threads: usize, stride: u64| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            let mut engine = StateEngine::new(rule);
            let step = |boards: Vec<Board>, _| {
                engine.advance_within(&boards, Edges::Wrap, stride, &Progress::default()).unwrap()
            };
            pool.install(|| (0..24 / stride).fold(life.boards(), step))
        };
        assert!(after(3, 24) == after(1, 1), "{rule}");
    }
}

#[test]
fn distant_bugs_are_stepped_apart() {
    let bug = crate::test_support::world(include_str!("../../../assets/library/bosco-bug.rle"));
    let (life, far) = (bug.life().unwrap(), pos(1 << 40, -(1 << 33)));
    let pair = life.planes().beside(&life.to_pattern(far).unwrap());
    let mut both = World::of_life(Life::on_surface(life.rule(), Surface::PLANE, &pair).unwrap());
    let mut alone = bug.clone();
    both.advance(120).and_then(|()| alone.advance(120)).unwrap();
    let alone = alone.life().unwrap();
    assert!(
        both.life().unwrap().planes() == alone.planes().beside(&alone.to_pattern(far).unwrap())
    );
}

#[test]
fn the_common_neighbourhoods_need_few_taps_at_any_range() {
    for shape in ["M", "N", "H", "+", "X", "B", "G"] {
        let Family::Larger(larger) = far_rule(shape, 40, 2).family() else { panic!() };
        assert!(taps::Plan::of(larger.neighbours(false)).taps.len() <= 40, "{shape}");
    }
}

#[test]
fn birth_from_nothing_is_inverted_on_the_plane_as_it_is_for_a_table() {
    for (larger, plain) in [("R1,C0,S2-3,B0,3", "B03/S23"), ("R1,C0,S2,8,B0,3", "B03/S28")] {
        let after = |rule: &str| {
            let mut world =
                crate::test_support::world(&format!("x = 3, y = 3, rule = {rule}\nb2o$2o$bo!"));
            world.advance(5).and_then(|()| world.advance(2)).unwrap();
            world.life().unwrap().planes()
        };
        assert!(after(larger) == after(plain) && after(plain).bounds().is_some());
    }
}
