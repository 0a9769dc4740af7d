//! Holds every search against trying all boards.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::error::Error;
use crate::geometry::{Pos, Rect, Size, pos, size};
use crate::life::{Board, Edges, Life, Patch, Plane, Rule};
use crate::test_support::{any_edges, any_rule, seeded, soup, world};
use crate::world::{Stepper, Symmetry, World};

/// Live cells, each as its x and y.
type Cells = BTreeSet<(i64, i64)>;

const GARDEN: &str = include_str!("../../assets/library/garden-of-eden.rle");

fn search(goal: Goal, seed: u64) -> Search {
    Search { goal, seed, time_limit: MAX_TIME_LIMIT }
}

fn run(goal: Goal) -> Result<SearchResult> {
    search(goal, 0).run(&Progress::default())
}

fn back(world: &World, turns: u64) -> Goal {
    Goal::Ancestor(AncestorSearch { turns, ..AncestorSearch::parent_of(world.clone()) })
}

fn object(size: Size, period: u64, shift: Pos) -> ObjectSearch {
    let motion = Motion { period, shift };
    ObjectSearch { rule: Rule::CONWAY, size, motion, symmetry: Symmetry::C1, pins: Vec::new() }
}

#[track_caller]
fn found(result: Result<SearchResult>) -> World {
    match result.unwrap() {
        SearchResult::Found(world) => world,
        other => panic!("{other:?}"),
    }
}

fn cells_of(world: &World) -> Cells {
    let live = world.live_bounds().unwrap_or_default().cells();
    live.map(|at| (at.x, at.y)).filter(|&(x, y)| world.is_alive(x, y)).collect()
}

/// Lists every set of cells in `area`.
fn all_boards(area: Rect) -> impl Iterator<Item = Cells> {
    (0..1_u32 << area.size().cell_count()).map(move |bits| {
        let live = area.cells().enumerate().filter(|(index, _)| (bits >> index) & 1 == 1);
        live.map(|(_, at)| (at.x, at.y)).collect()
    })
}

/// Steps `cells` from `turn` under the rule and the edges of `life`, and looks only within `area`.
fn step(cells: &Cells, turn: u64, life: &Life, area: Rect) -> Cells {
    let table = life.tables()[turn as usize % 2];
    let is_alive =
        |at, step| life.neighbour(at, step).is_some_and(|at| cells.contains(&(at.x, at.y)));
    let next = area.cells().filter(|&at| table.next(Patch::from_fn(|step| is_alive(at, step))));
    next.map(|at| (at.x, at.y)).collect()
}

fn on_plane(rule: Rule, cells: &Cells) -> Life {
    let cells: Vec<Pos> = cells.iter().map(|&(x, y)| pos(x, y)).collect();
    let mut life = Life::open(Plane::of_cells(&cells).unwrap());
    life.set_rule(rule).unwrap();
    life
}

/// A soup that has had some turns, as most boards that people go back from have.
fn aged_soup(side: u64, seed: u64) -> World {
    let mut life = Life::bounded(soup(size(side, side), seed));
    life.reshape(Edges::Wrap, size(side, side), Pos::default()).unwrap();
    Stepper::default().peek(&World::from_life(life), 6, &Progress::default()).unwrap()
}

/// Whether `start` is what `search` asks for, by the definition.
fn is_wanted(search: &ObjectSearch, start: &Cells) -> bool {
    let area = Rect::at_origin(search.size);
    let life = on_plane(search.rule, &Cells::new());
    let has = |cells: &Cells, at: Pos| cells.contains(&(at.x, at.y));
    if start.is_empty() || search.pins.iter().any(|&(at, state)| has(start, at) != state) {
        return false;
    }
    let mut phase = start.clone();
    for turn in 0..search.motion.period {
        let is_symmetric =
            |at| has(&phase, at) == has(&phase, search.symmetry.original_of(at, search.size));
        if !phase.iter().all(|&(x, y)| area.contains(pos(x, y))) || !area.cells().all(is_symmetric)
        {
            return false;
        }
        phase = step(&phase, turn, &life, area.grown(1));
        let (Some(now), Some(then)) = (phase.first(), start.first()) else { return false };
        let shift = pos(now.0 - then.0, now.1 - then.1);
        let is_in_step = turn % 2 == 1 || !search.rule.strobes();
        if is_in_step && phase == start.iter().map(|(x, y)| (x + shift.x, y + shift.y)).collect() {
            return search.motion == Motion { period: turn + 1, shift };
        }
    }
    false
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn within_edges_an_ancestor_is_found_just_when_some_board_is_one(
        rule in any_rule(), edges in any_edges(), width in 1..=3_u64, height in 1..=3_u64,
        turns in 1..=3_u64, seed: u64,
    ) {
        let size = if edges == Edges::Sphere { size(width, width) } else { size(width, height) };
        let mut life = Life::bounded(soup(size, seed));
        life.reshape(edges, size, Pos::default()).unwrap();
        life.set_rule(rule).unwrap();
        let area = Rect::at_origin(size);
        let after = |cells: &Cells, turns| (0..turns).fold(cells.clone(), |cells, _| step(&cells, 0, &life, area));
        let target = World::from_life(life.clone());
        let wanted = cells_of(&target);
        let mut left: BTreeSet<Cells> = all_boards(area).filter(|cells| after(cells, turns) == wanted).collect();
        let mut goal = AncestorSearch { turns, ..AncestorSearch::parent_of(target) };
        while goal.known.len() < 4 {
            match search(Goal::Ancestor(goal.clone()), seed).run(&Progress::default()).unwrap() {
                SearchResult::Found(earlier) => {
                    prop_assert!(left.remove(&cells_of(&earlier)));
                    goal.known.push(earlier);
                }
                SearchResult::None(Proof::Cells(impossible)) => {
                    prop_assert!(left.is_empty() && goal.known.is_empty());
                    let has_parent = all_boards(area).any(|cells| after(&cells, 1) == wanted);
                    prop_assert_eq!(impossible.turns, if has_parent { turns } else { 1 });
                    let reached: Vec<Cells> = all_boards(area).map(|cells| after(&cells, impossible.turns)).collect();
                    let is_possible_without = |spared: Option<Pos>| reached.iter().any(|cells| {
                        let fits = |&(at, state): &(Pos, bool)| Some(at) == spared || cells.contains(&(at.x, at.y)) == state;
                        impossible.cells.iter().all(fits)
                    });
                    prop_assert!(!is_possible_without(None));
                    prop_assert!(impossible.cells.iter().all(|&(at, _)| is_possible_without(Some(at))));
                    break;
                }
                other => {
                    prop_assert!(matches!(other, SearchResult::None(Proof::Exhausted)));
                    prop_assert!(left.is_empty() && !goal.known.is_empty());
                    break;
                }
            }
        }
    }

    #[test]
    fn an_object_is_found_just_when_the_box_holds_one(
        rule in any_rule(), period in 1..=4_u64, x in -1..=1_i64, y in 0..=1_i64,
        symmetry in proptest::sample::select(&Symmetry::FOR_ANY_BOX[..]), is_plain: bool,
        pins in proptest::collection::vec((0..3_i64, 0..3_i64, any::<bool>()), 0..2),
    ) {
        let period = if rule.strobes() { period.next_multiple_of(2) } else { period };
        // A rule with B1 has next to no objects, so it would try only one of the answers.
        let has_one_cell = |patch: Patch| patch.index().count_ones() == 1;
        let rule = if rule.has_b0() { rule } else { rule.with_next_state(has_one_cell, false) };
        let pins = pins.into_iter().map(|(x, y, state)| (pos(x, y), state)).collect();
        let symmetry = if is_plain { Symmetry::C1 } else { symmetry };
        for shift in [pos(0, 0), pos(x, y)] {
            let goal = ObjectSearch { rule, symmetry, pins: Vec::clone(&pins), ..object(size(3, 3), period, shift) };
            match run(Goal::Object(goal.clone())).unwrap() {
                SearchResult::Found(world) => prop_assert!(is_wanted(&goal, &cells_of(&world))),
                other => {
                    prop_assert!(matches!(other, SearchResult::None(Proof::Exhausted)));
                    prop_assert!(!all_boards(Rect::at_origin(goal.size)).any(|cells| is_wanted(&goal, &cells)));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn on_the_plane_a_parent_is_found_just_when_the_margin_holds_one(rule in any_rule(), turn in 0..2_u64, seed: u64) {
        let area = Rect::at_origin(size(3, 3));
        let life = on_plane(rule, &Cells::new());
        let next = |cells: &Cells| step(cells, turn + 1, &life, area.grown(1));
        let corners = Cells::from([(0, 0), (2, 2)]);
        let fills_area = |cells: &Cells| on_plane(rule, cells).bounds() == Some(area);
        let reached: Vec<Cells> = all_boards(area).map(|cells| next(&cells)).filter(fills_area).collect();
        let drawn = &cells_of(&World::from_life(Life::bounded(soup(area.size(), seed)))) | &corners;
        for wanted in reached.first().into_iter().chain([&drawn]) {
            let mut target = World::from_life(on_plane(rule, wanted));
            target.set_turn(turn);
            let goal = Goal::Ancestor(AncestorSearch { margin: Some(0), ..AncestorSearch::parent_of(target) });
            match run(goal).unwrap() {
                SearchResult::Found(parent) => {
                    prop_assert_eq!(&next(&cells_of(&parent)), wanted);
                    prop_assert!(area.covers(parent.live_bounds().unwrap()));
                }
                other => prop_assert!(matches!(other, SearchResult::None(_)) && !reached.contains(wanted)),
            }
        }
    }
}

#[test]
fn only_a_board_with_no_parent_at_all_is_a_garden_of_eden() {
    let blinker = AncestorSearch::parent_of(world("3o!"));
    let narrow = search(Goal::Ancestor(AncestorSearch { margin: Some(0), ..blinker }), 0);
    let result = narrow.run(&Progress::default()).unwrap();
    assert!(matches!(result, SearchResult::None(Proof::Margin(0))));
    assert!(!narrow.describe(&result).to_string().contains("Eden"));

    let garden = search(back(&world(GARDEN), 2), 0);
    let result = garden.run(&Progress::default()).unwrap();
    assert!(garden.describe(&result).to_string().contains("Garden of Eden"));
    let SearchResult::None(Proof::Cells(impossible)) = result else { panic!("{result:?}") };
    assert!((56..=100).contains(&impossible.cells.len()), "{:#?}", impossible.rows());
}

#[test]
fn a_parent_has_few_live_cells() {
    for (pattern, fewest) in
        [("x = 1, y = 1\nb!", 0), ("o!", 3), ("2o$2o!", 3), ("3o!", 3), ("bo$2bo$3o!", 5)]
    {
        assert_eq!(found(run(back(&world(pattern), 1))).population(), Some(fewest), "{pattern}");
    }
}

#[test]
fn a_small_drawing_has_a_parent_on_a_board_too_large_to_search() {
    let is_alive = |at: Pos| at.y == 0 && (700..705).contains(&at.x);
    let drawing = Life::bounded(Board::from_fn(size(1500, 1500), is_alive).unwrap());
    assert!(found(run(back(&World::from_life(drawing), 1))).population() < Some(12));
}

#[test]
fn a_small_garden_is_proved_on_a_board_too_large_to_search() {
    let mut lone = Life::bounded(Board::from_fn(size(1500, 1500), |at| at == pos(700, 9)).unwrap());
    lone.set_rule("B/S".parse().unwrap()).unwrap();
    let result = run(back(&World::from_life(lone), 1)).unwrap();
    assert!(
        matches!(result, SearchResult::None(Proof::Cells(few)) if few.cells == [(pos(700, 9), true)])
    );
}

#[test]
fn one_seed_gives_one_answer_on_any_number_of_threads() {
    let answer = |world: &World, seed, threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        found(pool.install(|| search(back(world, 1), seed).run(&Progress::default())))
    };
    for soup in 0..4 {
        let world = aged_soup(20, soup);
        assert_eq!(answer(&world, 7, 1), answer(&world, 7, 3));
        assert_ne!(answer(&world, 7, 2), answer(&world, 8, 2));
    }
}

#[test]
fn known_objects_are_found_and_impossible_ones_are_not() {
    let glider = found(run(Goal::Object(object(size(4, 4), 4, pos(-1, 1)))));
    assert_eq!(glider.population(), Some(5));
    // A glider would pass for a ship of period 8, and a blinker for an oscillator of period 4.
    for goal in [
        object(size(5, 5), 8, pos(2, 2)),
        object(size(4, 4), 4, pos(0, 0)),
        object(size(5, 5), 1, pos(900, 0)),
    ] {
        assert!(matches!(run(Goal::Object(goal)), Ok(SearchResult::None(Proof::Exhausted))));
    }
    for seed in 0..4 {
        let roomy = search(Goal::Object(object(size(12, 12), 1, pos(0, 0))), seed);
        assert!(found(roomy.run(&Progress::default())).population() < Some(9));
    }
    let mut around_a_line = object(size(11, 9), 1, pos(0, 0));
    around_a_line.pin_in_middle(world("5o!").life().unwrap()).unwrap();
    let still = found(run(Goal::Object(around_a_line)));
    assert!((3..8).all(|x| still.is_alive(x, 4)));
}

#[test]
fn a_rule_over_the_nearest_cells_is_searched_however_it_is_spelled() {
    let table = "@RULE Spread\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n1,0,0,0,0,0\n";
    let of_file = Rule::of_file("Spread", table, "test", 1).unwrap();
    let spelled = ["R1,C0,M0,S2..3,B3..3,NM", "R1,C0,M0,S1..2,B0..2,NM", "W30"]
        .map(|typed| typed.parse().unwrap());
    for rule in spelled.into_iter().chain([of_file]) {
        let start =
            World::from_life(on_plane(rule, &Cells::from([(0, 0), (1, 0), (2, 0), (2, 1)])));
        let later = Stepper::default().peek(&start, 2, &Progress::default()).unwrap();
        assert_eq!(found(run(back(&later, 1))).turn(), 1, "{rule}");
    }
}

#[test]
fn other_worlds_and_huge_searches_are_refused_by_name() {
    let refusal = |goal| run(goal).unwrap_err().to_string();
    for (text, cause) in [
        ("1 1\ngos 5\n", "ecosystem"),
        ("x = 1, y = 1, rule = 345/2/4\nA!", "has 4"),
        ("x = 1, y = 1, rule = R2,C2,S6-9,B7-8\no!", "nearest"),
        ("x = 1, y = 1, rule = B3/S23:T0,5\no!", "tube"),
        ("x = 9999, y = 9999\no9998$9998bo!", "2 GiB"),
    ] {
        assert!(refusal(back(&world(text), 1)).contains(cause), "{text}");
    }
    assert!(refusal(back(&world("o!"), MAX_NUMBER)).contains("2 GiB"));
    assert!(
        refusal(Goal::Object(object(size(u64::MAX, u64::MAX), MAX_NUMBER, pos(0, 0))))
            .contains("2 GiB")
    );
    let flashing =
        ObjectSearch { rule: "B03/S23".parse().unwrap(), ..object(size(4, 4), 3, pos(0, 0)) };
    assert!(refusal(Goal::Object(flashing)).contains("even"));
}

#[test]
fn running_out_of_time_or_being_stopped_proves_nothing() {
    let hard = search(back(&aged_soup(40, 1), 5), 0);
    let hurried = Search { time_limit: Duration::from_millis(50), ..hard.clone() };
    assert!(matches!(hurried.run(&Progress::default()), Ok(SearchResult::Unknown)));
    let stopped = Progress::default();
    stopped.cancel();
    assert!(matches!(hard.run(&stopped), Err(Error::Cancelled)));
}
