//! Tests that write pictures and figures, and read them back.

use std::io::Cursor;

use super::*;
use crate::formats::read_text;
use crate::geometry::{Rect, pos, size};
use crate::render::{Palette, Rgb};
use crate::test_support::{JUDGE_INPUT, world};
use crate::timeline::{BoardSelection, Replay, RunEnd};
use crate::words::Language;
use crate::world::{LogEntry, World, WorldChange};

const GLIDER: &str = "bo$2bo$3o!";
/// Its lives are 9000 and 70, then 4535 and 4535.
const PAIR: &str = "1 2\nlleó 9000 gos 70";

fn of_worlds(worlds: Vec<World>, turns: u64, format: Format, options: PictureOptions) -> Export {
    let plan = |world| {
        PlannedRun::plan(world, Some(turns), BoardSelection::All, &Progress::default(), &mut drop)
            .unwrap()
    };
    let runs = worlds.into_iter().map(|world| (plan(world), Symbols::DIGITS)).collect();
    Export { options, ..Export::new(runs, FileStyle::of(format), false) }
}

fn export(text: &str, turns: u64, format: Format, options: PictureOptions) -> Export {
    let cases = read_text("test", text).unwrap().cases;
    of_worlds(cases.into_iter().map(|case| case.world).collect(), turns, format, options)
}

fn bytes(export: Export) -> Result<Vec<u8>> {
    let mut out = Vec::new();
    let written = export.write(&mut out, &Progress::default(), &mut drop);
    assert!(written.is_ok() || out.is_empty(), "a refusal comes before the first byte");
    written.map(|()| out)
}

fn svg_text(export: Export) -> String {
    String::from_utf8(bytes(export).unwrap()).unwrap()
}

fn svg(text: &str, turns: u64, options: PictureOptions) -> String {
    svg_text(export(text, turns, Format::Svg, options))
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| Some(line.strip_suffix("</text>")?.split_once('>')?.1)).collect()
}

fn labels(svg: &str) -> Vec<&str> {
    texts(svg).into_iter().filter_map(|text| text.strip_prefix("Turn ")).collect()
}

fn preview(export: Export, longest_side: usize) -> Preview {
    export.preview(longest_side, &Progress::default()).unwrap()
}

fn colours(image: &Image) -> impl Iterator<Item = Rgb> {
    image.rgba.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]])
}

fn png_pixels(file: Vec<u8>) -> ((u32, u32), Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    ((info.width, info.height), pixels)
}

fn gif_frames(export: Export) -> Vec<gif::Frame<'static>> {
    let decoder = gif::Decoder::new(Cursor::new(bytes(export).unwrap())).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    decoder.into_iter().map(|frame| frame.unwrap()).collect()
}

fn cells_of(side: u64) -> PictureOptions {
    PictureOptions { cell_size: Some(side), ..PictureOptions::default() }
}

#[test]
fn a_plain_png_has_the_canvas_colours() {
    let board = world("1 2\na 0 b 9");
    let view = crate::geometry::Viewport::covering(board.content_bounds(), 0);
    let [a, b] = Palette::LIGHT.render(&board, view, |colour| colour)[..] else { panic!() };
    assert_ne!(a, b);
    let file = bytes(of_worlds(vec![board], 0, Format::Png, cells_of(2))).unwrap();
    assert_eq!(png_pixels(file), ((4, 2), [a, a, b, b, a, a, b, b].concat()));
}

#[test]
fn a_life_is_written_in_the_middle_of_a_large_cell_only() {
    let inked = |side: usize| {
        let image = preview(export("1 1\na 8", 0, Format::Png, cells_of(side as u64)), 100).image;
        let ground = colours(&image).next();
        let marked = colours(&image).enumerate().filter(|&(_, colour)| Some(colour) != ground);
        marked
            .map(|(index, _)| Rect::cell(pos((index % side) as i64, (index / side) as i64)))
            .reduce(Rect::union)
    };
    assert_eq!(inked(23), None);
    let ink = inked(48).unwrap();
    assert!(
        ink.left.abs_diff(48 - ink.right) <= 1 && ink.top.abs_diff(48 - ink.bottom) <= 2,
        "{ink:?}"
    );
}

#[test]
fn a_plain_gif_on_the_plane_covers_the_whole_run() {
    let frames = gif_frames(export(GLIDER, 8, Format::Gif, cells_of(3)));
    let live = |frame: &gif::Frame| frame.buffer.iter().filter(|&&index| index == 1).count();
    let found: Vec<_> =
        frames.iter().map(|frame| (frame.width, frame.height, live(frame))).collect();
    assert_eq!(found, [(15, 15, 5 * 9); 9]);
}

#[test]
fn an_ecosystem_counts_the_turns_that_it_has() {
    for figure in [false, true] {
        let options = PictureOptions { figure, ..PictureOptions::default() };
        assert_eq!(gif_frames(export(PAIR, 30_000, Format::Gif, options)).len(), 2);
    }
    assert_eq!(labels(&svg(PAIR, 30_000, PictureOptions::default())), ["0", "1"]);
}

#[test]
fn writing_and_previewing_refuse_the_same() {
    let figure = PictureOptions { figure: true, ..PictureOptions::default() };
    let outside = PictureOptions { crop: Some(Rect::cell(pos(9, 9))), ..PictureOptions::default() };
    let refused = [
        ("3o!", 1 << 40, Format::Gif, cells_of(1), "limit of 20,000 frames"),
        ("o99999bo!", 1, Format::Gif, cells_of(1), "65,535 on a side"),
        ("o4095$4095bo!", 0, Format::Png, cells_of(8), "limit of 268,435,456 pixels"),
        ("o1999$1999bo!", 0, Format::Svg, figure, "limit of 1,048,576 cells"),
        ("o99$99bo!", 200, Format::Gif, figure, "limit of 1,048,576 cells"),
        ("3o!", 1 << 40, Format::Pdf, figure, "limit of 2,000 panels"),
        (JUDGE_INPUT, 1, Format::Png, figure, "shows one world"),
        (PAIR, 1, Format::Svg, outside, "outside the board"),
    ];
    for (text, turns, format, options, reason) in refused {
        let said = bytes(export(text, turns, format, options)).unwrap_err().to_string();
        assert!(said.contains(reason), "{said}");
        let previewed = export(text, turns, format, options).preview(100, &Progress::default());
        assert_eq!(previewed.err().map(|error| error.to_string()), Some(said));
    }
}

#[test]
fn every_thins_figures_and_gifs_however_long_the_run() {
    let options = PictureOptions { every: 500_000_000, ..PictureOptions::default() };
    assert_eq!(labels(&svg("3o!", 1_200_000_000, options)), ["0", "500,000,000", "1,000,000,000"]);
    assert_eq!(gif_frames(export("3o!", 1_200_000_000, Format::Gif, options)).len(), 3);
}

#[test]
fn a_crop_holds_for_plain_pictures_and_figures() {
    let options = PictureOptions { crop: Some(Rect::new(pos(1, -3), size(9, 9))), ..cells_of(40) };
    assert_eq!(png_pixels(bytes(export(PAIR, 0, Format::Png, options)).unwrap()).0, (40, 40));
    let figure = svg(PAIR, 0, options);
    assert!(texts(&figure).contains(&"70") && !figure.contains("lleó"));
}

#[test]
fn names_and_lives_stay_text_whatever_they_hold() {
    let board = "1 3\n<b>&x 2147483647 猫\u{ffff} 5 Tyrannosaurus_rex 0";
    let figure = svg(board, 0, PictureOptions::default());
    for text in ["&lt;b&gt;&amp;x", "猫\u{fffd}", "Tyrannosaurus_rex"] {
        let count = texts(&figure).iter().filter(|found| **found == text).count();
        assert_eq!(count, 2, "a cell and the legend: {text}");
    }
    assert!(texts(&figure).contains(&"2147483647"));
}

#[test]
fn letters_that_would_all_be_one_box_are_refused() {
    let options = PictureOptions { figure: true, ..PictureOptions::default() };
    for format in [Format::Pdf, Format::Png, Format::Gif] {
        let refusal = bytes(export("1 2\n猫 5 犬 7", 0, format, options)).unwrap_err().to_string();
        assert!(refusal.contains(['猫', '犬']) && refusal.contains("SVG"), "{refusal}");
        assert!(bytes(export("1 2\nγάτα 5 собака 7", 0, format, options)).is_ok());
    }
    let is_flawed = |board| preview(export(board, 0, Format::Svg, options), 100).flaw.is_some();
    assert!(is_flawed("1 2\n猫 5 犬 7") && !is_flawed("1 2\ngat 5 gos 7"));
}

#[test]
fn more_columns_than_a_page_holds_are_refused() {
    let with = |columns, format| {
        let options = PictureOptions { columns: Some(columns), ..PictureOptions::default() };
        bytes(export("o!", 30, format, options))
    };
    assert!(with(25, Format::Pdf).unwrap_err().to_string().contains("24"));
    assert!(with(24, Format::Pdf).is_ok() && with(30, Format::Svg).is_ok());
}

#[test]
fn a_caption_gives_the_facts_in_the_language() {
    let options = PictureOptions {
        seed: Some(123_456),
        language: Language::Spanish,
        ..PictureOptions::default()
    };
    let words = texts(&svg("3 4\n....\nBBB.\n....\n", 1, options)).join(" ");
    for part in
        ["Juego de la vida", "4 × 3 células", "regla B3/S23 (3,2,3)", "semilla 123456", "Turno 1"]
    {
        assert!(words.contains(part), "{part} in {words}");
    }
}

#[test]
fn blank_panels_are_the_same_whatever_the_answer() {
    let options = PictureOptions { blank_after: Some(0), ..PictureOptions::default() };
    let figure = svg(PAIR, 1, options);
    assert_eq!(labels(&figure), ["0", "1"]);
    assert!(texts(&figure).contains(&"9000") && !texts(&figure).contains(&"4535"));

    // Gliders that go different ways from the same box differ only in the live cells of the first
    // panel.
    let [one, other] = [GLIDER, "3o$o$bo!"].map(|glider| svg(glider, 8, options));
    assert_eq!(one.lines().count(), other.lines().count());
    assert_eq!(one.lines().zip(other.lines()).filter(|(one, other)| one != other).count(), 1);
}

#[test]
fn grey_has_no_colour_and_hatches_species() {
    let options =
        PictureOptions { grey: true, palette: Palette::DARK, ..PictureOptions::default() };
    for text in [PAIR, GLIDER] {
        let image = preview(export(text, 1, Format::Svg, options), 300).image;
        assert!(colours(&image).all(|[red, green, blue]| red == green && green == blue));
    }
    let strokes = |options| svg(PAIR, 0, options).matches('L').count();
    assert!(strokes(options) > strokes(PictureOptions::default()) + 10);
}

#[test]
fn a_chosen_cell_size_is_exact_in_a_figure() {
    let row = format!("1 40\n{}\n", ".".repeat(40));
    let width = |side| {
        let options = PictureOptions { figure: true, ..cells_of(side) };
        let ((width, _), _) = png_pixels(bytes(export(&row, 0, Format::Png, options)).unwrap());
        width
    };
    assert_eq!(width(13) - width(10), 40 * 3);
}

#[test]
fn a_long_run_takes_several_a4_pages() {
    let soup = World::seeded_life(size(20, 20), 0.3, 1).unwrap();
    let sheet = |turns, columns| {
        let options = PictureOptions { columns, ..PictureOptions::default() };
        of_worlds(vec![soup.clone()], turns, Format::Pdf, options)
    };
    let long = preview(sheet(59, Some(2)), 297);
    assert_eq!((long.image.width, long.image.height, long.boards), (210, 297, 60));
    let file = String::from_utf8_lossy(&bytes(sheet(59, Some(2))).unwrap()).into_owned();
    assert!(long.pages > 3);
    assert!(file.contains(&format!("/Count {}", long.pages)) && file.contains("/FontFile2"));
    assert_eq!(preview(sheet(5, None), 100).pages, 1);
}

#[test]
fn edits_that_change_the_rule_or_the_size_reach_the_caption() {
    let mut wider = world("1 5\nBBBBB\n");
    wider.set_turn(2);
    let edits =
        [(1, WorldChange::Rule("B36/S23".parse().unwrap())), (2, WorldChange::Board(wider))];
    let edits = edits.map(|(turn, change)| LogEntry { turn, change: change.into() });
    let replay = Replay::new(world("2 2\nBB\nBB\n"), &edits);
    let run = PlannedRun { replay, first: 0, last: RunEnd::At(2) };
    let of =
        |format| Export::new(vec![(run.clone(), Symbols::DIGITS)], FileStyle::of(format), false);
    let words = texts(&svg_text(of(Format::Svg))).join(" ");
    for part in
        ["2 × 2 cells", "from turn 1: rule B36/S23", "from turn 2: 5 × 1 cells, rule B3/S23"]
    {
        assert!(words.contains(part), "{part} in {words}");
    }
    let frames = gif_frames(of(Format::Gif));
    assert!(frames.iter().all(|frame| (frame.width, frame.height) == (5 * 48, 2 * 48)));
}

#[test]
fn each_case_has_a_heading() {
    let figure = svg("1 1\na 1\n1 2\nb 2 c 4\n", 5, PictureOptions::default());
    assert!(texts(&figure).contains(&"Ecosystem, case 1"));
    assert!(texts(&figure).contains(&"Ecosystem, case 2"));
    assert_eq!(labels(&figure), ["0", "0", "1"]);
}

#[test]
fn small_cells_are_merged_into_runs() {
    let full = World::seeded_life(size(1000, 1000), 1.0, 1).unwrap();
    assert!(
        bytes(of_worlds(vec![full], 0, Format::Svg, PictureOptions::default())).unwrap().len()
            < 50_000
    );
}

#[test]
fn a_preview_of_a_large_plain_picture_is_small() {
    let image =
        preview(export("o2999$2999bo!", 0, Format::Png, PictureOptions::default()), 200).image;
    assert_eq!((image.width, image.height, image.rgba.len()), (188, 188, 188 * 188 * 4));
}

#[test]
fn ticks_are_round() {
    assert_eq!(ticks(0.0, 103.0, 5), [0.0, 20.0, 40.0, 60.0, 80.0, 100.0]);
    assert_eq!(ticks(-0.12, 0.3, 4), [-0.1, 0.0, 0.1, 0.2, 0.3]);
    assert_eq!(ticks(7.0, 7.0, 5), [7.0]);
    assert!(ticks(1.0, 0.0, 5).is_empty() && ticks(0.0, f64::NAN, 5).is_empty());
}

#[test]
fn a_chart_has_axes_and_a_legend_whatever_its_points() {
    let written = |points: &[(u64, f64)], format| {
        let points = points.to_vec();
        let line = ChartLine { name: "a<b".into(), colour: [200, 0, 0], points, margins: vec![] };
        let chart =
            Chart { title: Message::verbatim("life"), x_axis: XAxis::Turns, lines: vec![line] };
        let mut out = Vec::new();
        chart.write(&mut out, format, Language::Catalan).map(|()| out)
    };
    let figure =
        String::from_utf8(written(&[(0, 10.0), (2, 4800.0)], Format::Svg).unwrap()).unwrap();
    let expected = "Life a&lt;b 0 1.000 2.000 3.000 4.000 5.000 0 1 2 Torn";
    assert_eq!(texts(&figure).join(" "), expected);
    for points in [&[][..], &[(5, 0.0)], &[(0, f64::NAN), (u64::MAX - 1, 1e38), (u64::MAX, 0.5)]] {
        assert!(!String::from_utf8(written(points, Format::Svg).unwrap()).unwrap().contains("NaN"));
    }
    assert_eq!(png_pixels(written(&[(5, 0.0)], Format::Png).unwrap()).0.0, 1440);
    assert!(written(&[], Format::Gif).is_err());
}

#[test]
fn hexagonal_worlds_are_exported_as_hexagons() {
    let board = "x = 3, y = 3, rule = B2/S34H:P3,3\no$$2bo!";
    let written = |format| {
        let mut file = read_text("f", board).unwrap();
        file.style.format = format;
        let mut bytes = Vec::new();
        write_boards(&mut bytes, &file, cells_of(20), &Progress::default()).unwrap();
        bytes
    };
    let (size, pixels) = png_pixels(written(Format::Png));
    assert_eq!(size, (80, 58));
    let is_live = |x: usize, y: usize| pixels[3 * (y * 80 + x)..][..3] == Palette::LIGHT.live;
    // The first row stands a whole cell to the right of the last, and a hexagon has no corners
    // where a square has.
    assert!(is_live(30, 11) && is_live(30, 1) && is_live(50, 46));
    assert!(!is_live(21, 1) && !is_live(10, 11));
    let live = (0..80 * 58).filter(|index| is_live(index % 80, index / 80)).count();
    assert!((680..706).contains(&live), "two hexagons of width 20 have 693 pixels, not {live}");

    let svg = String::from_utf8(written(Format::Svg)).unwrap();
    let outlines = svg
        .split(['M', 'z'])
        .filter(|part| part.split(' ').filter(|word| word.parse::<f32>().is_ok()).count() == 12);
    assert_eq!(outlines.count(), 9 + 9 + 2);
}
