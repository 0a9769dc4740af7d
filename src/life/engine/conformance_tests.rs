//! Holds every engine, on every instruction set, to the rules stated naively a cell at a time.
//!
//! [`worlds_for`] and [`inner_engines`] match every [`EngineKind`], so a new engine does not
//! compile until it is tested here.

use fearless_simd::Level;
use proptest::prelude::*;
use proptest::sample::select as one_of;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use strum::VariantArray;

use super::bits::{ActiveTiles, CompiledRule, GrowingBox};
use super::bytes::{Pieces, Stencil};
use super::hashlife::HashLife;
use super::select::{EngineKind, select};
use super::{Engine, RunResult};
use crate::geometry::{Axis, Pos, Size, pos, size};
use crate::life::layers::state_of;
use crate::life::{
    Edges, Family, Life, NAMED, Patch, PatternBuilder, Rule, RuleTable, StateSet, Surroundings,
};
use crate::support::progress::Progress;
use crate::support::simd::all_levels;
use crate::test_support::*;
use crate::world::World;

const STENCIL_RULES: &[&str] = &[
    "/2/3",
    "345/2/4",
    "2-a3/2c3ai/256",
    "34/2/5H",
    "12/1/3V",
    "LifeHistory",
    "B2/S34HHistory",
    "LifeSuper",
    "B12/S3VSuper",
    "B0123478/S01234678Super",
    "B3/S2-i34qInvestigator",
    "B2/S34HInvestigator",
    "WireWorld",
    "Langtons-Ant",
];

/// The neighbourhoods of Larger than Life. Those of more than a letter are drawn for range 2.
const NEIGHBOURHOODS: &str = "M N C 2 B D + X * # H A 3 L G @89ab13 @e00731L @e00731H \
    W1203905122300a11111732001 W1203105122300111111732001,0213";

/// Makes a Larger than Life rule whose counts suit the neighbourhood.
pub fn larger_rule(neighbourhood: &str, range: u16, states: u16) -> Rule {
    let range = if neighbourhood.len() > 1 { 2 } else { range };
    let states = if neighbourhood.contains(',') { 4 } else { states };
    let with = |counts: String| {
        Rule::read(&format!("R{range},C{states},{counts},N{neighbourhood}")).unwrap()
    };
    let Family::Larger(larger) = with("S,B".into()).family() else { panic!() };
    let most: i32 = larger.neighbours(false).iter().map(|(_, weight)| weight).sum();
    let [low, high] = [most / 5 + 1, most / 2 + 1];
    with(format!("S0,{low}-{high},B{low}-{},{most}", low.max(high - 1)))
}

/// Returns soups for which an engine is selected, and the most turns that the oracle can afford.
fn worlds_for(kind: EngineKind) -> (BoxedStrategy<Life>, u64) {
    let stencil = one_of(STENCIL_RULES).prop_map(|name| Rule::read(name).unwrap());
    let larger = (one_of(Vec::from_iter(NEIGHBOURHOODS.split(' '))), 1..6u16, 2..5u16)
        .prop_map(|(neighbourhood, range, states)| larger_rule(neighbourhood, range, states));
    let plain = one_of(&[Edges::Dead, Edges::Wrap][..]);
    let tubes = (one_of(&[Axis::X, Axis::Y][..]), any::<bool>())
        .prop_map(|(endless, wraps)| Edges::tube(endless, wraps));
    let open = Just(Edges::Open);
    let narrow = (prop_oneof![1..9u64, 60..63u64], 1..12u64);
    let large_width = prop_oneof![63..70u64, one_of(&[64, 128, 255, 256, 257, 512][..])];
    let wide = (large_width, prop_oneof![1..6u64, 6..150u64]);
    let medium = (prop_oneof![1..12u64, 1..70u64, 61..66u64], 1..20u64);
    let small = (1..38u64, 1..22u64);
    match kind {
        EngineKind::SmallWorlds => (soups(any_rule(), plain, narrow), 100),
        EngineKind::BitKernel => (soups(any_rule(), plain, wide), 40),
        EngineKind::TwistedEdges => (soups(any_rule(), any_edges(), medium), 12),
        EngineKind::BitTube => (soups(any_rule(), tubes, small), 80),
        EngineKind::BitPlane => (soups(any_rule(), open, small), 100),
        EngineKind::StencilGrid => (soups(stencil, any_edges(), medium), 12),
        EngineKind::StencilTube => (soups(stencil, tubes, small), 70),
        EngineKind::StencilPlane => (soups(stencil, open, small), 70),
        EngineKind::LargerGrid => (soups(larger, plain, medium), 4),
        EngineKind::LargerPlane => (soups(larger, open, small), 3),
    }
}

/// Returns the engines that an engine turns to only at times, so that each is also tried alone.
fn inner_engines(kind: EngineKind, rule: Rule, level: Level) -> Vec<Box<dyn Engine>> {
    // With so few slots, HashLife collects its store again and again.
    const FEW_SLOTS: usize = 40;
    match kind {
        EngineKind::BitPlane => {
            let rule = CompiledRule::of(rule.tables_in_endless_space());
            vec![
                Box::new(HashLife::with_slot_limit(rule.clone(), level, FEW_SLOTS)),
                Box::new(GrowingBox::new(rule.clone(), level)),
                Box::new(ActiveTiles::at_level(rule, level)),
            ]
        }
        EngineKind::StencilPlane => vec![
            Box::new(HashLife::with_slot_limit(Stencil::of(rule), level, FEW_SLOTS)),
            Box::new(Pieces::new(Stencil::of(rule), level)),
        ],
        EngineKind::SmallWorlds
        | EngineKind::BitKernel
        | EngineKind::TwistedEdges
        | EngineKind::BitTube
        | EngineKind::StencilGrid
        | EngineKind::StencilTube
        | EngineKind::LargerGrid
        | EngineKind::LargerPlane => Vec::new(),
    }
}

fn soups(
    rules: impl Strategy<Value = Rule> + 'static,
    edges: impl Strategy<Value = Edges> + 'static,
    sides: impl Strategy<Value = (u64, u64)> + 'static,
) -> BoxedStrategy<Life> {
    let parts = (rules, edges, sides, any_corner(), any::<u64>());
    let make = |(rule, edges, (width, height), corner, seed): (Rule, Edges, _, Pos, u64)| {
        let size = size(width, if edges == Edges::Sphere { width } else { height });
        let mut life = soup_within(rule, edges, size, seed);
        if edges == Edges::Open {
            life.reshape(edges, size, corner).unwrap();
        }
        life
    };
    parts.prop_map(make).boxed()
}

pub fn soup_within(rule: Rule, edges: Edges, size: Size, seed: u64) -> Life {
    let mut life = soup_of_states(rule, size, seed).life().unwrap().clone();
    life.reshape(edges, size, if edges.is_endless() { -size.half() } else { pos(0, 0) }).unwrap();
    life
}

/// Returns the next state of the cell `at`, given the `state` of the cell at each step from it.
fn naive_state(life: &Life, at: Pos, table: &RuleTable, state: impl Fn(Pos) -> u8) -> u8 {
    let rule = life.rule();
    let own = state(pos(0, 0));
    let lives = match rule.family() {
        Family::File(file) => return file.tree().next(state),
        Family::Extended(extension) => {
            let steps = rule.neighbourhood().steps();
            let neighbours = Vec::from_iter(steps.map(|step| (step, state(step))));
            // With B0 the cells stand for their opposites.
            let is_swapped = table.next(Patch::EMPTY);
            let lives = |alive: StateSet| {
                table.next(Patch::from_fn(|step| alive.has(state(step)) != is_swapped))
                    != is_swapped
            };
            return extension.next(&Surroundings { own, neighbours: &neighbours, lives: &lives }).0;
        }
        Family::Larger(larger) => {
            let place = at - life.origin();
            let neighbours =
                larger.neighbours(larger.is_triangular() && (place.x ^ place.y) & 1 == 1);
            let weights =
                neighbours.iter().map(|&(step, weight)| weight * larger.weight_of(state(step)));
            larger.lives(own == 1, weights.sum())
        }
        Family::TwoState | Family::Generations(_) => {
            table.next(Patch::from_fn(|step| state(step) == 1))
        }
    };
    match own {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((u16::from(own) + 1) % rule.states()) as u8,
    }
}

/// Returns the world a turn after `turn`.
fn naive_next(life: &Life, turn: u64) -> Life {
    let Some(live) = life.area().or(life.bounds()) else { return life.clone() };
    let room = life.allowed_area();
    let mut area = life.area().unwrap_or(live.grown(life.rule().reach() as i64));
    if let Some(tube) = life.tube() {
        area = tube.part(area.span(tube.endless).start, area.span(tube.endless).end);
    }
    let boards = life.boards_of(area).unwrap();
    let state_on_boards = |at: Pos| state_of(boards.iter().map(|board| board.get(at)));
    let states: Vec<u8> = boards[0].area().cells().map(state_on_boards).collect();
    let state_at = |at: Pos| match life.edges().cell_at(room, at) {
        Some(at) if area.contains(at) => {
            states[((at.y - area.top) * (area.right - area.left) + (at.x - area.left)) as usize]
        }
        _ => 0,
    };
    let table = life.tables()[turn as usize % 2];
    let mut next = PatternBuilder::default();
    for at in area.cells() {
        let state = naive_state(life, at, &table, |step| state_at(at + step));
        next.add_run(at - life.origin(), 1, state).unwrap();
    }
    Life::on_surface(life.rule(), life.surface(), &next.finish().unwrap()).unwrap()
}

/// Returns how a run ends, given its worlds up to one turn after its last.
fn naive_end(history: &[Life]) -> RunResult {
    let cycle = (1..history.len()).find_map(|turn| {
        let start = history[..turn].iter().position(|earlier| *earlier == history[turn])?;
        Some((start as u64, (turn - start) as u64))
    });
    RunResult { cycle, population: history[history.len() - 2].population() as u64 }
}

/// Runs `start` from turn `first` on its engine and those inside it, stopping after each of
/// `stops`.
fn check(start: &Life, first: u64, stops: [u64; 2]) {
    let kind = select(start.rule(), start.surface());
    let mut history = vec![start.clone()];
    for turn in 0..=stops[1] {
        history.push(naive_next(&history[turn as usize], first + turn));
    }
    for level in all_levels() {
        let mut engines = vec![kind.build(start.rule(), level)];
        engines.extend(inner_engines(kind, start.rule(), level));
        for (index, engine) in engines.iter_mut().enumerate() {
            let name = format!("engine {index} of {kind:?} on {level:?} under {}", start.rule());
            let mut life = start.clone();
            for [from, to] in [[0, stops[0]], stops] {
                engine.advance(&mut life, first + from..first + to, &Progress::default()).unwrap();
                assert!(life == history[to as usize], "{name}, after {to} turns");
            }
            match engine.run_to_end(start, stops[1]) {
                Some(end) => assert_eq!(end, naive_end(&history), "{name}"),
                None => assert_ne!(kind, EngineKind::SmallWorlds),
            }
        }
        if kind == EngineKind::BitPlane {
            check_counted_rounds(&history, first, level);
        }
    }
}

fn check_counted_rounds(history: &[Life], first: u64, level: Level) {
    let start = &history[0];
    let area = start.bounds().unwrap_or_default();
    let mut tiles = ActiveTiles::at_level(CompiledRule::of(start.tables()), level);
    tiles.load_cells(&Vec::from_iter(area.cells().filter(|&at| start.get(at))), first);
    for (number, round) in history[1..].as_chunks::<4>().0.iter().enumerate() {
        let expected = round.each_ref().map(|life| life.population() as u64);
        if number % 8 < 3 {
            assert_eq!(tiles.take_counted_round(false)[3], expected[3], "{level:?}");
            continue;
        }
        if number % 8 == 3 {
            tiles.wake_all();
        }
        assert_eq!(tiles.take_counted_round(true), expected, "{level:?}");
    }
}

#[test]
fn every_engine_agrees_with_the_oracle_on_every_instruction_set() {
    for &kind in EngineKind::VARIANTS {
        let (worlds, turns) = worlds_for(kind);
        let is_selected = move |life: &Life| select(life.rule(), life.surface()) == kind;
        let runs =
            (worlds.prop_filter("another engine's", is_selected), 0..2u64, 1..4u64, 1..=turns);
        let mut runner = TestRunner::new(seeded(40));
        for _ in 0..runner.config().cases {
            let (life, first, pause, more) = runs.new_tree(&mut runner).unwrap().current();
            check(&life, first, [pause, pause + more]);
        }
    }
}

#[test]
fn the_loop_of_each_named_rule_agrees_with_the_oracle() {
    let thin = soup(size(200, 12), 1);
    let thick = naive_life(&thin, "B0123/S01234".parse().unwrap(), false);
    let rules = NAMED.iter().map(|named| named.rule);
    for rule in rules.filter(|rule| rule.life_like_counts().is_some()) {
        // The two boards together have every count of neighbours.
        for board in [&thin, &thick] {
            let mut life = Life::bounded(board.clone());
            life.set_rule(rule).unwrap();
            check(&life, 0, [1, 2]);
        }
    }
}

#[test]
fn the_explanation_of_a_cell_agrees_with_the_oracle() {
    let mut runner = TestRunner::new(seeded(40));
    for kind in [EngineKind::StencilTube, EngineKind::StencilPlane, EngineKind::LargerPlane] {
        for _ in 0..runner.config().cases {
            let life = worlds_for(kind).0.new_tree(&mut runner).unwrap().current();
            let next = naive_next(&life, 0);
            let world = World::from_life(life);
            for at in world.content_bounds().cells() {
                assert_eq!(world.why(at).unwrap().next, u32::from(next.state(at)));
            }
        }
    }
}
