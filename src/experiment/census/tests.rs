use proptest::prelude::*;

use super::*;
use crate::experiment::{Search, SoupTotals};
use crate::geometry::pos;
use crate::test_support::{seeded, world};
use crate::world::Symmetry;

const GUN: &str = include_str!("../../../assets/library/gosper-glider-gun.rle");

fn fate_of(world: &World) -> Fate {
    census(world, DEFAULT_TURNS, Effort::FULL, &Progress::default()).unwrap()
}

#[track_caller]
fn remains_of(world: &World) -> Remains {
    match fate_of(world) {
        Fate::Settles(remains) => remains,
        other => panic!("{}", other.message()),
    }
}

/// The lifespan, and then each count with its code.
#[track_caller]
fn summed_up(text: &str) -> String {
    let remains = remains_of(&world(text));
    let kinds: String =
        remains.kinds().iter().map(|(kind, count)| format!(" {count}×{}", kind.apgcode)).collect();
    format!("{}{kinds}", remains.lifespan)
}

#[test]
fn published_lifespans_and_ashes() {
    for (text, expected) in [
        ("b2o$2o$bo!", "1103 8×xs4_33 6×xq4_153 4×xp2_7 4×xs6_696 1×xs5_253 1×xs6_356 1×xs7_2596"),
        ("6bo$2o$bo3b3o!", "130"),
        ("2ob2o$2ob2o!", "0 2×xs4_33"),
        ("bo$3o!", "9 4×xp2_7"),
        ("10o!", "2 1×xp15_4r4z4r4"),
        ("o2bo$4o2$4o$o2bo!", "0 1×xs12_raar"),
        ("#CXRLE Gen=7\nx = 0, y = 0\n2o$o!", "8 1×xs4_33"),
    ] {
        assert_eq!(summed_up(text), expected);
    }
}

#[test]
fn gliders_have_not_settled_while_they_are_yet_to_meet() {
    assert!(remains_of(&world("bo$2bo$3o400$404b3o$404bo$405bo!")).lifespan > 700);
    assert!(matches!(
        fate_of(&world("bo$2bo$3o4000000$4000004b3o$4000004bo$4000005bo!")),
        Fate::Unsettled(_)
    ));
    assert_eq!(summed_up("bo$2bo$3o4000000$4000024b3o$4000024bo$4000025bo!"), "0 2×xq4_153");
}

#[test]
fn a_lifespan_lasts_until_the_last_spark_has_died() {
    // Blom, by Dean Hickerson. Its population repeats before only its final objects are left.
    let blom = world("o10bo$b4o6bo$2b2o7bo$10bo$8bobo!");
    assert_eq!(remains_of(&blom).lifespan, 23_314);
    // These six cells are a beehive one turn later.
    for surface in ["", ":P9,9"] {
        assert_eq!(
            remains_of(&world(&format!("x = 3, y = 2, rule = B3/S23{surface}\n3o$3o!"))).lifespan,
            1
        );
    }
}

#[test]
fn the_horizon_is_the_last_lifespan_that_counts() {
    let within =
        |turns| census(&world("b2o$2o$bo!"), turns, Effort::FULL, &Progress::default()).unwrap();
    assert!(
        matches!(within(1103), Fate::Settles(_)) && matches!(within(1102), Fate::Unsettled(1102))
    );
}

#[test]
fn guns_and_puffers_have_their_true_period() {
    let simkin = include_str!("../../../assets/library/simkin-glider-gun.rle");
    // The second leaves two blocks and other still lifes behind it: the block-laying switch engine.
    let switch_engine = "6bo$4bob2o$4bobo$4bo$2bo$obo!";
    for (text, period, cells) in [(GUN, 30, 5), (simkin, 120, 5), (switch_engine, 288, 32)] {
        let fate = fate_of(&world(text));
        assert!(
            matches!(fate, Fate::Grows(growth) if growth == Growth { period, cells }),
            "{}",
            fate.message()
        );
    }
}

#[test]
fn a_gun_whose_stream_will_be_eaten_is_no_gun() {
    let mut eaten = world(GUN);
    let corner = eaten.extent().corner() + pos(23 + 500, 9 + 500);
    let eater = crate::world::Clip::of(&world("2o$obo$2bo$2b2o!")).unwrap();
    eaten.apply(&crate::world::Edit::Paste { clip: eater, at: corner }).unwrap();
    let remains = remains_of(&eaten);
    let cycle = Outcome::identify(&eaten, 3000, &Progress::default()).unwrap().unwrap();
    assert!(cycle.period == 30 && (cycle.start - 30..=cycle.start).contains(&remains.lifespan));
}

#[test]
fn objects_are_whole_across_seams_and_nameless_where_they_lean_on_an_edge() {
    assert_eq!(
        summed_up("x = 9, y = 9, rule = B3/S23:T9,9\no7bo4$3b3o4$o7bo!"),
        "0 1×xp2_7 1×xs4_33"
    );
    for surface in ["T12,12", "K12*,12", "T0,12"] {
        assert_eq!(
            summed_up(&format!("x = 3, y = 3, rule = B3/S23:{surface}\nbo$2bo$3o!")),
            "0 1×xq4_153"
        );
    }
    let ring = remains_of(&world("x = 4, y = 5, rule = B3/S23:T4,4\n4o2$4o!"));
    assert!(
        ring.objects.iter().all(|object| object.kind.name.is_none()) && !ring.objects.is_empty()
    );
}

#[test]
fn every_name_belongs_to_one_object_with_that_code() {
    for (code, _) in names::NAMES {
        assert_eq!(summed_up(code), format!("0 1×{code}"));
    }
    assert!(remains_of(&world("x = 3, y = 1, rule = B36/S23\n3o!")).objects[0].kind.name.is_some());
}

#[test]
fn what_cannot_be_counted_is_refused_by_name() {
    for (rule, cause) in [
        ("/2/3", "two states"),
        ("W110", "turned"),
        ("Bosco", "two states"),
        ("B03/S23:P5,5", "B0"),
    ] {
        let refusal = census(
            &world(&format!("x = 1, y = 1, rule = {rule}\no!")),
            9,
            Effort::FULL,
            &Progress::default(),
        );
        assert!(refusal.err().unwrap().to_string().contains(cause), "{rule}");
    }
    assert!(census(&world("1 1\ngos 1"), 9, Effort::FULL, &Progress::default()).is_err());
}

fn search(rule: &str, seed: u64, soups: u64) -> Search {
    Search {
        rule: rule.parse().unwrap(),
        symmetry: Symmetry::C1,
        seed,
        soups,
        turns: DEFAULT_TURNS,
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn the_objects_are_where_the_engine_has_its_cells_long_after(
        rule in prop::sample::select(vec!["Life", "HighLife", "tlife", "B2/S34H", "B3/S13V", "B0123478/S01234678", "B017/S1"]),
        surface in prop::sample::select(vec![Edges::Open, Edges::Open, Edges::Dead, Edges::Wrap]), seed: u64, later in 0..5000u64,
    ) {
        let mut soup = search(rule, seed, 1).soup(0).unwrap();
        if surface != Edges::Open && !soup.rule().unwrap().has_b0() {
            soup.impose(None, Some(surface), Some(size(31, 24))).unwrap();
        }
        let Fate::Settles(remains) = census(&soup, 3000, Effort::SOUP, &Progress::default()).unwrap() else { return Ok(()) };
        soup.advance(remains.turn + later).unwrap();
        let cells = |object: &Object| object.kind.motion.phases[(later % object.kind.motion.period()) as usize].len() as u128;
        prop_assert_eq!(remains.objects.iter().map(cells).sum::<u128>(), soup.tally());
        let places: Vec<_> = remains.objects.iter().map(|object| remains.place(object, soup.turn()).unwrap()).collect();
        for cell in live_cells(&soup).unwrap() {
            prop_assert!(places.iter().any(|place| place.cells().any(|at| remains.ground.inside(at) == Some(cell))));
        }
    }
}

#[test]
fn a_search_is_the_same_on_any_threads_and_gives_a_soup_for_each_find() {
    let haul = |search: Search, threads| {
        let (mut haul, pool) = (
            SoupTotals::default(),
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(),
        );
        pool.install(|| search.run(&Progress::default(), |batch| haul.add(batch))).unwrap();
        haul
    };
    let listed = |haul: &SoupTotals| {
        Vec::from_iter(
            haul.finds().iter().map(|find| (find.kind.apgcode.clone(), find.count, find.soup)),
        )
    };
    let life = search("Life", 5, 60);
    let found = listed(&haul(life, 1));
    assert_eq!(found, listed(&haul(life, 3)));
    let (rarest, _, soup) = &found[found.len() - 1];
    assert!(
        remains_of(&life.soup(*soup).unwrap())
            .objects
            .iter()
            .any(|object| object.kind.apgcode == *rarest)
    );

    let exploding = haul(search("B2/S", 5, 3), 2);
    assert_eq!((exploding.soups, exploding.unsettled), (3, 3));
}
