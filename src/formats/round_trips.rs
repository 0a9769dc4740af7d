//! Whatever Vivarium writes opens as the same world.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::ecosystem::Ecosystem;
use crate::export::Export;
use crate::geometry::{Pos, pos, size};
use crate::life::{Board, Life};
use crate::life::{MAX_COORDINATE, PlaneBuilder};
use crate::support::progress::Progress;
use crate::test_support::{seeded, soup};
use crate::timeline::{BoardSelection, PlannedRun};

const AWKWARD_NAMES: &str = concat!(
    "o! ! #Life [M2] x x= # #C #MCell #CXRLE #P Turn 0 1 01 40 1234567 12345678 * *** . B .O 3o$ ",
    r#"b { {"ab {"format" " "" "1" , ; 1, 0,1 a,b sep=; -1 lleó 生命"#
);

fn any_name() -> impl Strategy<Value = String> {
    let known =
        select(AWKWARD_NAMES.split(' ').chain([CASE_END]).map(String::from).collect::<Vec<_>>());
    prop_oneof![4 => known, 1 => "[!-~]{1,12}", 1 => "[0-9]{1,12}", 1 => "[01,;\"]{1,3}"]
}

fn any_ecosystem() -> impl Strategy<Value = World> {
    let greatest = select(vec![1, 9, 99_999, 99_999_999, i32::MAX as u32]);
    let side = || prop_oneof![Just(1usize), 1..5usize];
    (vec(any_name(), 1..3), side(), side(), greatest).prop_flat_map(
        |(names, width, height, most)| {
            vec((select(names), 0..=most), width * height).prop_map(move |cells| {
                let mut table = SpeciesTable::default();
                let (species, lives) =
                    cells.iter().map(|(name, life)| (table.intern(name).unwrap(), *life)).unzip();
                World::from_ecosystem(Ecosystem::from_cells(width, table, species, lives))
            })
        },
    )
}

fn any_board() -> impl Strategy<Value = Board> {
    (select(vec![1, 1, 2, 3, 10, 11, 40]), select(vec![1, 1, 2, 3, 10]), any::<u64>()).prop_map(
        |(width, height, seed)| {
            let mut board = soup(size(width, height), seed);
            if seed % 3 == 0 {
                board.fill(board.area(), seed % 2 == 0);
            }
            board
        },
    )
}

fn any_symbols() -> impl Strategy<Value = Symbols> {
    prop_oneof![
        Just(Symbols::DIGITS),
        select(rows::LIVE_LETTERS).prop_map(|live| Symbols { dead: b'.', live })
    ]
}

fn plane_of(runs: impl IntoIterator<Item = (Pos, u64)>) -> World {
    let mut builder = PlaneBuilder::default();
    for (start, length) in runs {
        builder.add_run(start, length).unwrap();
    }
    World::from_life(Life::open(builder.finish().unwrap()))
}

/// `margin` cells are left free at the ends of the plane.
fn any_far_flung(margin: i64) -> impl Strategy<Value = World> {
    let far = MAX_COORDINATE - margin;
    let along = move || prop_oneof![-40..40i64, -far..far, Just(-far), Just(far)];
    let run = (along(), along(), 1..20i64).prop_map(move |(x, y, length)| {
        (pos(x, y), length.min((MAX_COORDINATE - margin).saturating_sub(x).max(1)) as u64)
    });
    vec(run, 0..8).prop_map(plane_of)
}

fn cases_of(worlds: &[World], symbols: Symbols) -> Vec<Case> {
    worlds.iter().map(|world| Case::with_symbols(world.clone(), symbols)).collect()
}

fn file_of(worlds: &[World], format: Format) -> String {
    WorldFile::new(format, cases_of(worlds, Symbols::DIGITS)).to_text().unwrap()
}

#[derive(Clone, Copy, PartialEq)]
enum Headings {
    Written,
    Bare,
}

fn history_of(cases: Vec<Case>, format: Format, turns: u64, headings: Headings) -> String {
    let progress = Progress::default();
    let plan =
        |world| PlannedRun::plan(world, Some(turns), BoardSelection::All, &progress, &mut drop);
    let runs = cases.into_iter().map(|case| (plan(case.world).unwrap(), case.symbols)).collect();
    let export = Export::new(runs, FileStyle::of(format), headings == Headings::Bare);
    let mut out = Vec::new();
    export.write(&mut out, &progress, &mut drop).unwrap();
    String::from_utf8(out).unwrap()
}

#[track_caller]
fn assert_opens_as(text: &str, worlds: &[World]) {
    match read_text("test", text) {
        Ok(file) => assert!(
            file.cases.iter().map(|case| &case.world).eq(worlds),
            "other worlds from\n{text:.600}"
        ),
        Err(error) => panic!("{error}, from\n{text:.600}"),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn ecosystems_and_their_histories(worlds in vec(any_ecosystem(), 1..4), turns in 0..3u64) {
        let history = |worlds, headings| {
            history_of(cases_of(worlds, Symbols::DIGITS), Format::Ecosystem, turns, headings)
        };
        assert_opens_as(&file_of(&worlds, Format::Ecosystem), &worlds);
        assert_opens_as(&history(&worlds, Headings::Written), &worlds);
        assert_opens_as(&history(&worlds[..1], Headings::Bare), &worlds[..1]);
    }

    #[test]
    fn grids_and_framed_boards(
        boards in vec(any_board(), 1..5), symbols in any_symbols(), end_mark: bool,
    ) {
        let worlds: Vec<_> = boards.into_iter().map(Life::bounded).map(World::from_life).collect();
        let mut file = WorldFile::new(Format::Grid, cases_of(&worlds, symbols));
        file.style.end_mark = end_mark;
        assert_opens_as(&file.to_text().unwrap(), &worlds);
        assert_opens_as(&file_of(&worlds[..1], Format::Framed), &worlds[..1]);
        for format in [Format::Grid, Format::Framed] {
            assert_opens_as(&history_of(file.cases.clone(), format, 1, Headings::Written), &worlds);
        }
        let bare = history_of(cases_of(&worlds[..1], symbols), Format::Framed, 1, Headings::Bare);
        assert_opens_as(&bare, &worlds[..1]);
    }
}

proptest! {
    #![proptest_config(seeded(48))]
    #[test]
    fn far_flung_patterns_up_to_the_ends_of_the_plane(world in any_far_flung(0)) {
        let worlds = [world];
        for format in [Format::Rle, Format::Life106, Format::Macrocell] {
            assert_opens_as(&file_of(&worlds, format), &worlds);
        }
    }

    #[test]
    fn histories_of_far_flung_patterns(worlds in vec(any_far_flung(4), 1..3)) {
        for format in [Format::Rle, Format::Life106, Format::Macrocell] {
            let cases = cases_of(&worlds, Symbols::DIGITS);
            let bare = history_of(cases[..1].to_vec(), format, 1, Headings::Bare);
            assert_opens_as(&history_of(cases, format, 1, Headings::Written), &worlds);
            assert_opens_as(&bare, &worlds[..1]);
            prop_assert!(read_text("test", &bare).unwrap().is_history);
        }
    }

    #[test]
    fn plaintext_and_comments_of_any_kind(
        board in any_board(), name in any_name(), comment in ".{0,20}(\n[!-~]{1,9})?",
    ) {
        let about = About { name: Some(name), author: None, comments: vec![comment], ..About::default() };
        let cells = Life::bounded(board).to_pattern(Pos::default()).unwrap();
        let worlds = [World::from_life(Life::open(cells.layer(0)))];
        for format in [Format::Rle, Format::Life106, Format::Macrocell, Format::Cells] {
            let mut file = WorldFile::new(format, cases_of(&worlds, Symbols::DIGITS));
            file.style.about = about.clone();
            let history = history_of(file.cases.clone(), format, 1, Headings::Written);
            for text in [file.to_text().unwrap(), history] {
                let back = read_text("test", &text).unwrap().cases.remove(0).world;
                // Plaintext has no position.
                let moved = back.life().unwrap().repeats(worlds[0].life().unwrap());
                let is_in_place = |by: Pos| by == Pos::default() || format == Format::Cells;
                prop_assert!(moved.is_some_and(is_in_place), "{}", text);
            }
        }
    }
}

#[test]
fn files_that_are_longer_than_what_detection_looks_at() {
    let cell = |text| {
        read("test", str::as_bytes(text), Some(Format::Ecosystem)).unwrap().cases.remove(0).world
    };
    for world in
        [cell("1 1 1 0"), cell("1 1 o! 1"), cell("1 1\n, 1"), crate::test_support::world("1 1\n1")]
    {
        let format = if world.life().is_some() { Format::Grid } else { Format::Ecosystem };
        let worlds = vec![world; 10_000];
        assert_opens_as(&file_of(&worlds, format), &worlds);
    }
}

#[test]
fn a_heading_that_fills_a_column_of_the_judge_is_still_a_heading() {
    let mut world = crate::test_support::world("2 1\n1\n1");
    let worlds = [world.clone(), world.clone()];
    world.set_turn(12_345);
    for format in [Format::Grid, Format::Framed] {
        let cases = vec![Case::of(world.clone()); 2];
        assert_opens_as(&history_of(cases, format, 0, Headings::Written), &worlds);
    }
}

/// Their tree has a million nodes, and three times as many empty squares border on those.
#[test]
fn many_blinkers_far_apart_as_macrocell() {
    let place = |index: u64| {
        let scrambled = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        pos((scrambled >> 5) as i64, (((scrambled % 1999) as i64 - 999) << 50) + 1)
    };
    let worlds =
        [plane_of((1..17_000).map(place).flat_map(|at| [-1, 0, 1].map(|y| (at + pos(0, y), 1))))];
    assert_opens_as(&file_of(&worlds, Format::Macrocell), &worlds);
}

#[test]
fn what_would_not_open_again_is_not_written() {
    let refusal = |file: WorldFile| file.to_text().unwrap_err().to_string();
    assert!(
        SpeciesTable::default().intern("a\u{200b}b").is_err(),
        "reading would drop that character"
    );

    let case = Case::of(crate::test_support::world("1 1\n1"));
    assert!(
        refusal(WorldFile::new(Format::Grid, vec![case.clone(); MAX_CASES + 1]))
            .contains("limit of 500,000 cases")
    );
    let mut file = WorldFile::new(Format::Rle, vec![case]);
    file.style.about.comments = vec![String::new(); MAX_COMMENT_LINES + 1];
    assert!(refusal(file).contains("limit of 1,000,000 lines"));

    let four = |out: &mut dyn Write| out.write_all(b"four").or_write_error();
    let at_most = |most| {
        limits::write_at_most(
            &mut Vec::new(),
            most,
            msg!("file-too-large-to-write", size = "1 GiB"),
            four,
        )
    };
    assert!(at_most(4).is_ok());
    assert!(at_most(3).unwrap_err().to_string().contains("would not open again"));
}
