//! What the tests share: both rules stated naively, and seeded worlds.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};

use crate::ecosystem::{Ecosystem, EcosystemRule, Individual, Rounding};
use crate::geometry::{Axis, Pos, Rect, Size, pos};
use crate::life::{
    Board, Counts, Edges, Life, MAX_COORDINATE, NeighbourShape, Neighbourhood, Patch, Rule,
};
use crate::world::{Model, World};

/// The judge's example for problem P34911 (Salvador Roura, Jutge.org).
pub const JUDGE_INPUT: &str = include_str!("../assets/judge/P34911.in");
pub const JUDGE_OUTPUT: &str = include_str!("../assets/judge/P34911.out");

/// Returns the settings for a property test that tries the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2009),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Gives two-state rules of every kind over the nearest cells.
pub fn any_rule() -> impl Strategy<Value = Rule> {
    use Neighbourhood::{Hexagonal, Moore, VonNeumann};
    let neighbourhood = proptest::sample::select(&[Moore, Moore, Hexagonal, VonNeumann][..]);
    let totalistic = (any::<[u16; 2]>(), neighbourhood).prop_map(|(sets, neighbourhood)| {
        let counts = sets.map(|set| Counts::from_fn(|count| (set >> count) & 1 == 1));
        Rule::of_counts(counts, neighbourhood)
    });
    let isotropic = any::<[u64; 8]>().prop_map(|bits| {
        let lives = |patch: Patch| {
            let number = NeighbourShape::of(patch).example.with_middle(patch.is_alive()).index();
            (bits[number / 64] >> (number % 64)) & 1 == 1
        };
        Rule::CONWAY.with_next_state(|_| true, false).with_next_state(lives, true)
    });
    let map = prop_oneof!["MAP[A-Za-z0-9+/]{86}", "MAP[A-Za-z0-9+/]{22}", "MAP[A-Za-z0-9+/]{6}"];
    let map = map.prop_map(|typed| typed.parse().unwrap());
    prop_oneof![1 => Just(Rule::CONWAY), 3 => totalistic, 1 => isotropic, 1 => map]
}

/// Gives places on the plane: near the origin, anywhere, and near the limit of its reach.
pub fn any_corner() -> impl Strategy<Value = Pos> {
    let coordinate = || {
        prop_oneof![
            -70..70i64,
            1000 - MAX_COORDINATE..MAX_COORDINATE - 1000,
            Just(MAX_COORDINATE - 500),
            Just(400 - MAX_COORDINATE)
        ]
    };
    (coordinate(), coordinate()).prop_map(|(x, y)| pos(x, y))
}

/// Returns a random board on which two cells in five are alive.
pub fn soup(size: Size, seed: u64) -> Board {
    World::seeded_life(size, 0.4, seed).unwrap().life().unwrap().to_board().unwrap()
}

/// Returns a random ecosystem of three species.
pub fn mixed_ecosystem(size: Size, lives: RangeInclusive<u32>, seed: u64) -> Ecosystem {
    let species = crate::world::parse_species("a,gos,lleó").unwrap();
    World::seeded_ecosystem(size, species, lives, seed).unwrap().ecosystem().unwrap().clone()
}

/// Reads the first case of a file.
pub fn world(text: &str) -> World {
    crate::formats::read_text("test", text).unwrap().cases.remove(0).world
}

/// Returns the next turn of a board with dead or wrapped edges, worked out a cell at a time.
pub fn naive_life(board: &Board, rule: Rule, wraps: bool) -> Board {
    let edges = if wraps { Edges::Wrap } else { Edges::Dead };
    let mut next = Board::new(board.size()).unwrap();
    for at in board.area().cells() {
        let is_alive =
            |step| edges.cell_at(board.area(), at + step).is_some_and(|near| board.get(near));
        if rule.table().next(Patch::from_fn(is_alive)) {
            next.fill(Rect::cell(at), true);
        }
    }
    next
}

pub fn any_ecosystem_rule() -> impl Strategy<Value = EcosystemRule> {
    prop::sample::select(Vec::from_iter(EcosystemRule::all()))
}

/// Returns the boards of a run of up to `turns` turns, before the first that has come before.
pub fn naive_run(start: &Ecosystem, turns: u64) -> Vec<Ecosystem> {
    let mut run = vec![start.clone()];
    while run.len() as u64 <= turns {
        let next = naive_ecosystem(&run[run.len() - 1]);
        if run.contains(&next) {
            break;
        }
        run.push(next);
    }
    run
}

/// Returns the next turn of an ecosystem, worked out a cell at a time.
pub fn naive_ecosystem(now: &Ecosystem) -> Ecosystem {
    let EcosystemRule { diagonals, same_species, rounding } = now.rule();
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let mut next = now.clone();
    next.rewrite(now.area(), |at, own| {
        let mut sum = f64::from(own.life);
        let mut count = 1.0;
        for &(dx, dy) in &steps[..if diagonals { 8 } else { 4 }] {
            let near = at + pos(dx, dy);
            let neighbour = now.get(if now.wraps() { now.area().wrapped(near) } else { near });
            if let Some(other) = neighbour.filter(|it| same_species || it.species != own.species) {
                sum += f64::from(other.life);
                count += 1.0;
            }
        }
        let life = match rounding {
            Rounding::Down => (sum / count).floor(),
            Rounding::Nearest => (sum / count).round(),
            Rounding::Up => (sum / count).ceil(),
        };
        Individual { life: life as u32, ..own }
    });
    next
}

/// A right solution of the ecosystem in Rust, the one language that every machine with these tests
/// has.
pub const RIGHT_PROGRAM: &str = include_str!("../tests/solutions/ecosystem.rs");

/// Returns [`RIGHT_PROGRAM`] with the mistake `same_species`.
pub fn wrong_program() -> String {
    RIGHT_PROGRAM.replace(" && species[near] != species[at]", "")
}

/// Gives the edges of bounded worlds.
pub fn any_edges() -> impl Strategy<Value = Edges> {
    let axis = || prop_oneof![Just(Axis::X), Just(Axis::Y)];
    prop_oneof![
        Just(Edges::Dead),
        Just(Edges::Wrap),
        Just(Edges::Cross),
        Just(Edges::Sphere),
        (axis(), -9..9i64).prop_map(|(along, by)| Edges::Shifted { along, by }),
        (axis(), any::<bool>())
            .prop_map(|(twisted, is_shifted)| Edges::Klein { twisted, is_shifted }),
    ]
}

/// Returns a random world within dead edges. Two cells in three are in state 0 or 1, and the others
/// in any state.
pub fn soup_of_states(rule: Rule, size: Size, seed: u64) -> World {
    let mut draws = rand::rngs::ChaCha8Rng::seed_from_u64(seed);
    let mut world = World::seeded_life(size, 0.0, 0).unwrap();
    world.set_rule(rule).unwrap();
    for at in Rect::at_origin(size).cells() {
        let states = if draws.next_u32().is_multiple_of(3) { rule.states().into() } else { 2 };
        world.set_state(at.x, at.y, (draws.next_u32() % states) as u8).unwrap();
    }
    world
}

/// Shortcuts for tests that know which model they made.
impl World {
    pub(crate) fn life(&self) -> Option<&Life> {
        if let Model::Life(life) = self.model() { Some(life) } else { None }
    }

    pub(crate) fn ecosystem(&self) -> Option<&Ecosystem> {
        if let Model::Ecosystem(cells) = self.model() { Some(cells) } else { None }
    }
}
