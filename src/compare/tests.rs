use proptest::prelude::*;

use super::*;
use crate::check::{FaultyProgram, Mistake, Prediction, values_of};
use crate::ecosystem::EcosystemRule;
use crate::geometry::{pos, size};
use crate::test_support::{any_ecosystem_rule, mixed_ecosystem, seeded, world};
use crate::timeline::BoardSelection;
use crate::world::ModelRule;

fn first_difference(text: &str, variation: Variation) -> FirstDifference {
    let comparison = Comparison { edit_log: EditLog::new(world(text), vec![]), variation };
    comparison.first_difference(500, &Progress::default()).unwrap()
}

fn life_rule(typed: &str) -> Variation {
    Variation::Rule(ModelRule::Life(typed.parse().unwrap()))
}

fn ecosystem_rule(typed: &str) -> Variation {
    Variation::Rule(ModelRule::Ecosystem(EcosystemRule::read(typed).unwrap()))
}

#[test]
fn the_first_difference_is_exact_or_is_not_claimed() {
    use FirstDifference::*;
    // The middle cell has six neighbours, which give birth only in HighLife.
    assert_eq!(
        first_difference("3 3\n111\n000\n111", life_rule("B36/S23")),
        At { turn: 1, cells: 1 }
    );
    assert_eq!(first_difference("bo$2bo$3o!", life_rule("B36/S23")), Never);
    assert_eq!(first_difference("b2o$2o$bo!", life_rule("B3/S23")), NotUpTo(500));
    let flipped = Variation::Cell { at: pos(-7, 9), life: None };
    assert_eq!(first_difference("2o$2o!", flipped), At { turn: 0, cells: 1 });
    assert_eq!(first_difference("1 2\na 4 b 8", ecosystem_rule("up")), Never);
    // The judge's run has ended at once, and the other goes on.
    assert_eq!(
        first_difference("1 2\na 4 a 8", ecosystem_rule("same_species")),
        At { turn: 1, cells: 2 }
    );
    let in_place = Variation::Mistake(Mistake::InPlace);
    assert_eq!(first_difference("1 2\na 0 b 8", in_place), At { turn: 1, cells: 1 });
}

#[test]
fn boards_that_alternate_go_on_after_their_run_has_ended() {
    let progress = Progress::default();
    let mut start = world("2 2\na 0 b 1\nb 1 a 0");
    start.apply(&ModelRule::Ecosystem(EcosystemRule::read("nearest").unwrap()).into()).unwrap();
    let compared =
        |variation| Comparison { edit_log: EditLog::new(start.clone(), vec![]), variation };
    // Both runs end at turn 1, on one board. Only the faulty program stays there.
    let stuck = compared(Variation::Mistake(Mistake::FromStart));
    let found = stuck.first_difference(500, &progress).unwrap();
    assert_eq!(found, FirstDifference::At { turn: 2, cells: 4 });
    let mut twin = stuck.twin().unwrap();
    let mut own = Replay::from(start.clone());
    for _ in 0..2 {
        own.go_to(9, &mut Stepper::default(), &progress).unwrap();
        twin.go_to(9, &mut Stepper::default(), &progress).unwrap();
        twin.keep_company(&mut own, 9);
        assert_eq!((own.world().turn(), values_of(own.world())), (2, vec![0, 1, 1, 0]));
    }
    for alike in [ecosystem_rule("nearest"), Variation::Mistake(Mistake::OtherSpeciesOnly)] {
        let mut start = start.clone();
        if matches!(alike, Variation::Mistake(_)) {
            start = ecosystem_rule("same_species,nearest").applied_to(&start).unwrap();
        }
        let alike = Comparison { edit_log: EditLog::new(start, vec![]), variation: alike };
        assert_eq!(alike.first_difference(500, &progress).unwrap(), FirstDifference::Never);
        let mut twin = alike.twin().unwrap();
        twin.go_to(1001, &mut Stepper::default(), &progress).unwrap();
        let at = |turn| values_of(twin.shown_at(turn, &progress).unwrap().world());
        assert_eq!([at(1000), at(1001)], [[0, 1, 1, 0], [1, 0, 0, 1]]);
    }
}

#[test]
fn a_variation_that_does_not_suit_the_start_is_refused() {
    for (text, variation, cause) in [
        ("3o!", Variation::Mistake(Mistake::InPlace), "edges"),
        ("2 2\n11\n11", Variation::Mistake(Mistake::Diagonals), "four_neighbours"),
        ("2 2\n11\n11", life_rule("B2/S34H"), "hexagon"),
        ("2 2\n11\n11", ecosystem_rule("up"), "ecosystem"),
        ("1 2\na 4 b 8", Variation::Cell { at: pos(2, 0), life: Some(1) }, "outside"),
    ] {
        let refusal = variation.applied_to(&world(text)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_mistake_is_explained_by_what_the_program_reads() {
    let twin = Twin::new(&world("1 2\na 0 b 8"), &Variation::Mistake(Mistake::InPlace)).unwrap();
    let reasons = [0, 1].map(|x| twin.why(pos(x, 0)).unwrap().reason().to_string());
    assert_eq!(reasons, ["floor((0 + 8) / 2) = 4", "with new values: floor((8 + 4) / 2) = 6"]);
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn a_faulty_twin_is_the_checkers_program_and_explains_itself(
        width in 1..7u64, height in 1..7u64, rule in any_ecosystem_rule(), wraps: bool, seed: u64,
    ) {
        let progress = Progress::default();
        let life = World::seeded_life(size(width, height), 0.5, seed).unwrap();
        let cells = mixed_ecosystem(size(width, height), 0..=9999, seed).under(rule, wraps);
        for start in [life, World::from_ecosystem(cells)] {
            for mistake in mistakes_to_compare(&start).unwrap() {
                let first = Twin::new(&start, &Variation::Mistake(mistake)).unwrap();
                let mut twin = first.clone();
                for turn in 1..40 {
                    let whys = Vec::from_iter(start.content_bounds().cells().map(|at| twin.why(at)));
                    twin.go_to(turn, &mut Stepper::default(), &progress).unwrap();
                    if twin.world().turn() == turn {
                        let promised = Vec::from_iter(whys.into_iter().map(|why| why.unwrap().next));
                        prop_assert_eq!(promised, values_of(twin.world()), "{:?}", mistake);
                    }
                }
                let mut leaping = first;
                leaping.go_to(39, &mut Stepper::default(), &progress).unwrap();
                prop_assert_eq!(leaping.world(), twin.world());
                let program = FaultyProgram::commonest(mistake, &start);
                let due = program.run(twin.world().turn(), BoardSelection::Final, &progress);
                prop_assert_eq!(due.unwrap(), Prediction::Board(values_of(twin.world())));
            }
        }
    }
}

#[test]
fn a_faulty_life_leaps_over_its_cycle() {
    let blinker = world("5 5\n00000\n00000\n01110\n00000\n00000");
    let mut twin = Twin::new(&blinker, &Variation::Mistake(Mistake::LastRow)).unwrap();
    twin.go_to(1 << 50, &mut Stepper::default(), &Progress::default()).unwrap();
    assert_eq!((twin.world().turn(), values_of(twin.world())), (1 << 50, values_of(&blinker)));
}
