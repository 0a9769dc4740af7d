//! Every rule on every surface, against a cell-by-cell oracle.

use proptest::prelude::*;

use super::*;
use crate::geometry::{Axis, pos, size};
use crate::support::progress::Progress;
use crate::test_support::{any_edges, any_rule, naive_life_within, seeded, soup, world};
use crate::timeline::Outcome;

fn advanced(life: &Life, first: u64, turns: u64) -> Life {
    let mut later = life.clone();
    later
        .advance(&mut Engine::default(), first, turns, &Progress::default())
        .map(|()| later)
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(96))]
    #[test]
    fn bounded_surfaces_agree_with_the_oracle(
        width in prop_oneof![1..12u64, 61..66u64], height in 1..12u64, edges in any_edges(), rule in any_rule(), turns in 1..12u64, seed: u64,
    ) {
        let start = soup(size(width, if edges == Edges::Sphere { width } else { height }), seed);
        let mut life = Life::bounded(start.clone());
        life.reshape(edges, start.size(), Pos::default()).unwrap();
        life.set_rule(rule).unwrap();
        let expected = (0..turns).fold(start, |board, _| naive_life_within(&board, rule, life.edges()));
        prop_assert!(advanced(&life, 0, turns).to_board().unwrap() == expected);
    }

    /// The oracle is a torus too large for anything to go round, on which B0 is literal.
    #[test]
    fn endless_space_agrees_with_a_large_torus_also_under_b0(rule in any_rule(), steps in [0..40u64, 1..40u64], shape in 0..3usize, seed: u64) {
        let (cells, margin) = (soup(size(9, 7), seed), 84);
        let (edges, room) = [
            (Edges::Open, cells.area().grown(margin)),
            (Edges::tube(Axis::X, true), Rect { left: -margin, right: 9 + margin, ..cells.area() }),
            (Edges::tube(Axis::Y, true), Rect { top: -margin, bottom: 7 + margin, ..cells.area() }),
        ][shape];
        let mut life = Life::bounded(cells.clone());
        life.set_rule(rule).unwrap();
        let mut literal = life.clone();
        literal.reshape(Edges::Wrap, room.size(), -room.corner()).unwrap();
        life.reshape(edges, cells.size(), -cells.size().half()).unwrap();
        // With S8 as well, Golly takes space to be full from the start.
        let is_full = |turn: u64| rule.has_b0() && (turn % 2 == 1 || !rule.strobes());
        let invert = |life: &mut Life, turn| if let Space::Bounded(board) = &mut life.layers[0] && is_full(turn) {
            board.rewrite(board.area(), |_, _, old| !old);
        };
        invert(&mut literal, 0);
        let turns = steps[0] + steps[1];
        let mut expected = advanced(&literal, 0, turns);
        invert(&mut expected, turns);
        let later = advanced(&advanced(&life, 0, steps[0]), steps[0], steps[1]);
        prop_assert!(later.to_pattern(cells.size().half()).unwrap() == expected.to_pattern(room.corner()).unwrap());
    }
}

#[test]
fn a_long_tube_is_stepped_in_pieces_that_leave_no_seams() {
    for wraps in [false, true] {
        let cells = soup(size(5, 66_000), 3);
        let mut tube = Life::bounded(cells);
        let mut bounded = tube.clone();
        bounded
            .reshape(if wraps { Edges::Wrap } else { Edges::Dead }, size(5, 66_200), pos(0, 100))
            .unwrap();
        tube.reshape(Edges::tube(Axis::Y, wraps), size(5, 0), pos(-2, 100)).unwrap();
        assert!(
            advanced(&tube, 0, 70).to_pattern(pos(2, 0)).unwrap()
                == advanced(&bounded, 0, 70).to_pattern(pos(0, 0)).unwrap()
        );
    }
}

#[test]
fn outcomes_are_exact_in_tubes_and_under_b0() {
    let outcome = |text| {
        Outcome::identify(&world(text), 400, &Progress::default()).unwrap().unwrap().to_string()
    };
    assert!(
        outcome("x = 3, y = 3, rule = Life:T0,9\nbo$2bo$3o!")
            .starts_with("moves (9, 0) every 36 turns")
    );
    assert!(outcome("x = 3, y = 3, rule = Life:P0,9\nbo$2bo$3o!").starts_with("stable"));
    // It looks the same at every turn, but the space around it does not.
    assert_eq!(outcome("x = 1, y = 1, rule = B012345678/S\no!"), "period 2 from turn 0");
}

#[test]
fn a_ship_in_a_tube_leaps_and_edits_stay_inside() {
    let mut glider = world("x = 3, y = 3, rule = Life:T0,8\nbo$2bo$3o!");
    glider.advance(1 << 50).unwrap();
    assert_eq!((glider.population(), glider.extent().left), (Some(5), (1 << 48) - 1));
    let mut life = glider.life().unwrap().clone();
    life.fill(&[Rect::new(pos(0, -50), size(1, 100))], 1).unwrap();
    assert_eq!(life.population(), 5 + 8);
}
