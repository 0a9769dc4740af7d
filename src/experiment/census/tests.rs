//! The census against published results and against the engines, and the soup search.

use proptest::prelude::*;

use super::*;
use crate::experiment::{SoupSearch, SoupTotals};
use crate::geometry::pos;
use crate::life::ActiveTiles;
use crate::test_support::{seeded, world};
use crate::world::Symmetry;

const GUN: &str = include_str!("../../../assets/library/gosper-glider-gun.rle");

fn fate_within(world: &World, turns: u64) -> Result<Fate> {
    census(world, turns, Effort::FULL, &Progress::default())
}

fn fate_of(world: &World) -> Fate {
    fate_within(world, DEFAULT_TURNS).unwrap()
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
    let far_apart = world("bo$2bo$3o4000000$4000004b3o$4000004bo$4000005bo!");
    assert!(matches!(fate_of(&far_apart), Fate::Unsettled(_)));
    assert_eq!(summed_up("bo$2bo$3o4000000$4000024b3o$4000024bo$4000025bo!"), "0 2×xq4_153");
}

#[test]
fn a_lifespan_lasts_until_the_last_spark_has_died() {
    // Blom, by Dean Hickerson. Its population repeats before only its final objects are left.
    let blom = world("o10bo$b4o6bo$2b2o7bo$10bo$8bobo!");
    assert_eq!(remains_of(&blom).lifespan, 23_314);
    // These six cells are a beehive one turn later.
    for surface in ["", ":P9,9"] {
        let six = world(&format!("x = 3, y = 2, rule = B3/S23{surface}\n3o$3o!"));
        assert_eq!(remains_of(&six).lifespan, 1);
    }
}

#[test]
fn the_horizon_is_the_last_lifespan_that_counts() {
    let pentomino = world("b2o$2o$bo!");
    assert!(matches!(fate_within(&pentomino, 1103), Ok(Fate::Settles(_))));
    assert!(matches!(fate_within(&pentomino, 1102), Ok(Fate::Unsettled(1102))));
}

#[test]
fn guns_and_puffers_have_their_true_period() {
    let simkin = include_str!("../../../assets/library/simkin-glider-gun.rle");
    // The second leaves two blocks and other still lifes behind it: the block-laying switch engine.
    let switch_engine = "6bo$4bob2o$4bobo$4bo$2bo$obo!";
    for (text, period, cells) in [(GUN, 30, 5), (simkin, 120, 5), (switch_engine, 288, 32)] {
        let fate = fate_of(&world(text));
        let Fate::Grows(growth) = fate else { panic!("{}", fate.message()) };
        assert_eq!((growth.period, growth.cells), (period, cells));
        let shift = growth.shift.map(|shift| [shift.x.abs(), shift.y.abs()]);
        assert_eq!(shift, Some([if period == 288 { 24 } else { 0 }; 2]));
    }
}

#[test]
fn products_that_swell_in_step_do_not_hide_the_growth() {
    // Under tlife this soup ends in a puffer whose gain depends on the phase.
    let search = SoupSearch { symmetry: Symmetry::D2AlongRow, ..search("tlife", 1, 1) };
    let fate = fate_within(&search.soup(373).unwrap(), 3000).unwrap();
    let Fate::Grows(growth) = fate else { panic!("{}", fate.message()) };
    assert_eq!((growth.period, growth.cells), (160, 8));
}

#[test]
fn objects_are_rewound_even_just_before_they_collide() {
    let pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!";
    let closing_in = "bo$2bo$3o4$7b3o$7bo$8bo!";
    let marked = "x = 3, y = 3, rule = LifeSuper\n.OD$2.O$3O!";
    for (text, turns) in
        [(pentadecathlon, 15), (closing_in, 3), ("bo2bo$o$o3bo$4o!", 4), (marked, 0)]
    {
        let mut now = world(text);
        for _ in 0..=turns {
            let mut earlier = rewound(&now).unwrap();
            earlier.advance(1).unwrap();
            let [one, other] =
                [&earlier, &now].map(|it| live_cells(&it.without_marks().unwrap()).unwrap());
            assert_eq!(one, other, "{text}");
            now.advance(1).unwrap();
        }
    }
    // Among the phases of the twin bees are some with sparks that touch nothing.
    let mut bees = world("17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!");
    bees.advance(46).unwrap();
    for turn in 0..46 {
        assert!(rewound(&bees).is_ok(), "{turn}");
        bees.advance(1).unwrap();
    }
    let earlier = rewound(&world(marked)).unwrap();
    assert_eq!(earlier.life().unwrap().highest_state(), 15);
    for text in ["b2o$2o$bo!", GUN] {
        assert!(rewound(&world(text)).unwrap_err().to_string().contains("not known"));
    }
}

#[test]
fn a_gun_whose_stream_will_be_eaten_is_no_gun() {
    let mut eaten = world(GUN);
    let corner = eaten.content_bounds().top_left() + pos(23 + 500, 9 + 500);
    let eater = crate::world::Clip::of(&world("2o$obo$2bo$2b2o!")).unwrap();
    eaten.apply(&crate::world::Edit::Paste { clip: eater, at: corner }).unwrap();
    let remains = remains_of(&eaten);
    let cycle = Outcome::identify(&eaten, 3000, &Progress::default()).unwrap().unwrap();
    assert!(cycle.period == 30 && (cycle.start - 30..=cycle.start).contains(&remains.lifespan));
}

#[test]
fn objects_are_whole_across_seams_and_nameless_where_they_lean_on_an_edge() {
    let split_block = "x = 9, y = 9, rule = B3/S23:T9,9\no7bo4$3b3o4$o7bo!";
    assert_eq!(summed_up(split_block), "0 1×xp2_7 1×xs4_33");
    for surface in ["T12,12", "K12*,12", "T0,12"] {
        let glider = format!("x = 3, y = 3, rule = B3/S23:{surface}\nbo$2bo$3o!");
        assert_eq!(summed_up(&glider), "0 1×xq4_153");
    }
    let rings = remains_of(&world("x = 4, y = 5, rule = B3/S23:T4,4\n4o2$4o!")).objects;
    assert!(rings.iter().all(|object| object.kind.name.is_none()) && !rings.is_empty());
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
        let refusal = fate_within(&world(&format!("x = 1, y = 1, rule = {rule}\no!")), 9);
        assert!(refusal.err().unwrap().to_string().contains(cause), "{rule}");
    }
    assert!(fate_within(&world("1 1\ngos 1"), 9).is_err());
}

fn search(rule: &str, seed: u64, soups: u64) -> SoupSearch {
    let rule = rule.parse().unwrap();
    SoupSearch { rule, symmetry: Symmetry::C1, seed, soups, turns: DEFAULT_TURNS }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn the_objects_are_where_the_engine_has_its_cells_long_after(
        rule in prop::sample::select(vec![
            "Life", "HighLife", "tlife", "B2/S34H", "B3/S13V", "B0123478/S01234678", "B017/S1",
        ]),
        surface in prop::sample::select(vec![Edges::Open, Edges::Open, Edges::Dead, Edges::Wrap]),
        seed: u64,
        later in 0..5000u64,
    ) {
        let mut soup = search(rule, seed, 1).soup(0).unwrap();
        if surface != Edges::Open && !soup.rule().unwrap().has_b0() {
            soup.set_rule_and_surface(None, Some(surface), Some(size(31, 24))).unwrap();
        }
        let fate = census(&soup, 3000, Effort::SOUP, &Progress::default()).unwrap();
        let Fate::Settles(remains) = fate else { return Ok(()) };
        soup.advance(remains.turn + later).unwrap();
        let objects = remains.objects.iter();
        let cells = objects.clone().flat_map(|object| object.kind.motion.cells_after(later as i64));
        prop_assert_eq!(cells.count() as u128, soup.population_or_life());
        let boxes = objects.map(|object| remains.bounds_at(object, soup.turn()).unwrap());
        let boxes = boxes.flat_map(|area| area.cells());
        let covered: Vec<_> = boxes.filter_map(|at| remains.universe.inside(at)).collect();
        prop_assert!(live_cells(&soup).unwrap().iter().all(|cell| covered.contains(cell)));
    }
}

fn totals_of(search: SoupSearch, threads: usize) -> SoupTotals {
    let mut totals = SoupTotals::default();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    pool.install(|| search.run(&Progress::default(), |batch| totals.add(batch))).unwrap();
    totals
}

/// Returns the codes of the objects, in order.
fn codes_of(objects: &[Object]) -> Vec<&str> {
    let mut codes = Vec::from_iter(objects.iter().map(|object| &*object.kind.apgcode));
    codes.sort_unstable();
    codes
}

/// Runs a settler to its end. Returns the objects, if the cells settle by the turn `last`.
fn objects_from(settler: &mut Settler, cells: &[Pos], last: u64) -> Option<Vec<Object>> {
    settler.begin(cells, 0);
    loop {
        match settler.run(last, Effort::SOUP, &Progress::default()).unwrap() {
            SettlingStatus::Settled { objects, .. } => return Some(objects),
            SettlingStatus::Gaining { .. } if settler.turn() < last => {}
            _ => return None,
        }
    }
}

/// Checks the population at every turn of a run against tiles from which no ship is taken.
#[track_caller]
fn check_populations(rule: Rule, cells: &[Pos], last: u64) {
    let mut settler = Settler::new(rule);
    objects_from(&mut settler, cells, last);
    let mut tiles = ActiveTiles::new(rule.tables_in_endless_space());
    tiles.load_cells(cells, 0);
    for (round, counts) in settler.populations[1..].chunks(4).enumerate() {
        assert_eq!(counts, tiles.take_counted_round(true), "round {round}");
    }
}

#[test]
fn a_ship_that_has_flown_clear_still_meets_what_lies_in_its_way() {
    // The R-pentomino keeps the run from settling while the ships fly.
    let pentomino = live_cells(&world("#CXRLE Pos=-3000,900\nx = 3, y = 3\nb2o$2o$bo!")).unwrap();
    let glider = live_cells(&world("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!")).unwrap();
    for target in ["2o$2o!", "3o$o$bo!", "bo2bo$o$o3bo$4o!", "b2o$2o$bo!"] {
        for across in (80..330).step_by(7) {
            let target = world(&format!("#CXRLE Pos={across},110\nx = 5, y = 4\n{target}"));
            let cells = [&pentomino[..], &glider, &live_cells(&target).unwrap()].concat();
            check_populations(Rule::CONWAY, &cells, 800);
        }
    }
}

/// Otherwise the last turn would begin a long proof, which cannot succeed.
#[test]
fn a_search_sees_at_its_last_turn_that_a_soup_keeps_growing() {
    let grower = live_cells(&world("x = 8, y = 6\n6bo$4bob2o$4bobo$4bo$2bo$obo!")).unwrap();
    for last in 4000..4004 {
        let mut settler = Settler::for_objects_only(Rule::CONWAY, last);
        settler.begin(&grower, 0);
        let mut status = SettlingStatus::StillGoing;
        while settler.turn() < last {
            status = settler.run(last, Effort::SOUP, &Progress::default()).unwrap();
        }
        assert!(matches!(status, SettlingStatus::Gaining { .. }), "at turn {last}");
    }
}

proptest! {
    #![proptest_config(seeded(120))]
    #[test]
    fn the_short_cuts_of_a_search_change_no_count(
        rule in prop::sample::select(vec!["Life", "Life", "HighLife", "tlife", "B2-a/S12", "B017/S1"]),
        last in prop_oneof![0..40u64, 40..600u64, Just(3000)],
        seed: u64,
    ) {
        let search = search(rule, seed, 1);
        let cells = live_cells(&search.soup(0).unwrap()).unwrap();
        check_populations(search.rule, &cells, last);
        let full = objects_from(&mut Settler::new(search.rule), &cells, last);
        let quick = objects_from(&mut Settler::for_objects_only(search.rule, last), &cells, last);
        prop_assert_eq!(quick.as_deref().map(codes_of), full.as_deref().map(codes_of));
        let mut totals = SoupTotals::default();
        SoupSearch { turns: last, ..search }.run(&Progress::default(), |batch| totals.add(batch)).unwrap();
        let found: u64 = totals.finds().iter().map(|find| find.count).sum();
        prop_assert_eq!((totals.unsettled == 0).then_some(found as usize), full.map(|all| all.len()));
    }

    #[test]
    fn distant_groups_part_no_cells_that_affect_each_other(
        rule in prop::sample::select(vec!["Life", "tlife", "B2/S34H", "B017/S1"]),
        turns in 0..200u64,
        seed: u64,
    ) {
        let mut soup = search(rule, seed, 1).soup(0).unwrap();
        soup.advance(2 * turns).unwrap();
        let cells = live_cells(&soup).unwrap();
        let universe = Settler::new(rule.parse().unwrap()).catalogue.universe;
        let mut tiles = ActiveTiles::new(universe.tables);
        tiles.load_cells(&cells, 0);
        let distant = parts::distant_groups(&cells, &tiles.next_births()).unwrap();
        prop_assert_eq!(distant.concat().len(), cells.len());
        let groups = parts::groups(&universe, &cells, [0, 4], &Progress::default()).unwrap();
        for group in groups.unwrap() {
            prop_assert!(distant.iter().any(|wider| group.iter().all(|cell| wider.contains(cell))));
        }
    }
}

#[test]
fn a_search_is_the_same_on_any_threads_and_gives_a_soup_for_each_find() {
    let life = search("Life", 5, 60);
    let [alone, shared] = [1, 3].map(|threads| {
        let finds = totals_of(life, threads).finds().into_iter();
        Vec::from_iter(finds.map(|find| (find.kind.apgcode.clone(), find.count, find.first_soup)))
    });
    assert_eq!(alone, shared);
    let (rarest, _, soup) = alone.last().unwrap();
    let objects = remains_of(&life.soup(*soup).unwrap()).objects;
    assert!(objects.iter().any(|object| object.kind.apgcode == *rarest));

    let exploding = totals_of(search("B2/S", 5, 3), 2);
    assert_eq!((exploding.soups, exploding.unsettled), (3, 3));
}

#[test]
fn catagolue_soups_have_their_size_and_those_that_do_not_settle_are_listed() {
    let search =
        SoupSearch { symmetry: Symmetry::C2AboutCell, turns: 200, ..search("B3/S23", 1, 12) };
    let soup = search.soup(0).unwrap();
    let corner = soup.content_bounds().top_left();
    assert_eq!(soup.size(), (31, 31));
    assert!(Rect::new(corner, size(15, 15)).cells().all(|at| soup.cell_value(at) == 0));
    let totals = totals_of(search, 2);
    assert!(totals.unsettled > 0 && totals.unsettled == totals.unsettled_soups.len() as u64);
    for number in 0..12 {
        let fate = fate_within(&search.soup(number).unwrap(), 200).unwrap();
        assert_eq!(fate.remains().is_none(), totals.unsettled_soups.contains(&number));
    }
}
