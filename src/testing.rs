//! What the tests share: both rules stated naively, and seeded worlds.

use std::ops::RangeInclusive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::ecosystem::{Ecosystem, Individual};
use crate::geometry::{Rect, Size, pos};
use crate::life::{Board, Rule};
use crate::world::World;

/// The judge's example for problem P34911 (Salvador Roura, Jutge.org).
pub const JUDGE_INPUT: &str = include_str!("../assets/judge/P34911.in");
pub const JUDGE_OUTPUT: &str = include_str!("../assets/judge/P34911.out");

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2009), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_rule() -> impl Strategy<Value = Rule> {
    let digits = |set: u16| (0..9).filter(|n| set >> n & 1 == 1).map(|n| n.to_string()).collect::<String>();
    let any = (0..512u16, 0..512u16).prop_map(move |(b, s)| format!("B{}/S{}", digits(b), digits(s)).parse().unwrap());
    prop_oneof![Just(Rule::CONWAY), any]
}

pub fn soup(size: Size, seed: u64) -> Board {
    World::seeded_life(size, 0.4, seed).unwrap().life().unwrap().to_board().unwrap()
}

pub fn mixed_ecosystem(size: Size, lives: RangeInclusive<u32>, seed: u64) -> Ecosystem {
    let species = crate::world::parse_species("a,gos,lleó").unwrap();
    World::seeded_ecosystem(size, species, lives, seed).unwrap().ecosystem().unwrap().clone()
}

/// The first case of a file.
pub fn world(text: &str) -> World {
    crate::formats::read_text("test", text).unwrap().cases.remove(0).world
}

pub fn naive_life(board: &Board, rule: Rule, wrap: bool) -> Board {
    let (width, height) = (board.area().right, board.area().bottom);
    let alive =
        |x: i64, y: i64| board.get(if wrap { pos(x.rem_euclid(width), y.rem_euclid(height)) } else { pos(x, y) });
    let mut next = Board::new(board.size()).unwrap();
    for at in board.area().cells() {
        let block = (0..9).filter(|index| alive(at.x + index % 3 - 1, at.y + index / 3 - 1)).count() as u8;
        if rule.next(board.get(at), block - u8::from(board.get(at))) {
            next.fill(Rect::cell(at), true);
        }
    }
    next
}

pub fn naive_ecosystem(now: &Ecosystem) -> Ecosystem {
    let mut next = now.clone();
    next.rewrite(now.area(), |at| {
        let own = now.get(at).unwrap();
        let (mut sum, mut count) = (u64::from(own.life), 1);
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if let Some(other) = now.get(at + pos(dx, dy)).filter(|other| other.species != own.species) {
                (sum, count) = (sum + u64::from(other.life), count + 1);
            }
        }
        Individual { species: own.species, life: (sum / count) as u32 }
    });
    next
}

/// A right solution of the ecosystem in Rust, the one language that every machine with these tests has.
pub const RIGHT_PROGRAM: &str = include_str!("../tests/solutions/ecosystem.rs");

/// The same with the mistake `same_species`.
pub fn wrong_program() -> String {
    RIGHT_PROGRAM.replace(" && species[near] != species[at]", "")
}
