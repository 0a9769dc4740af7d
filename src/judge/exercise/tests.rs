use std::collections::HashSet;

use super::template::Template;
use super::*;
use crate::formats::read_text;
use crate::judge::sandbox::ScratchFolder;
use crate::judge::tests::with_count;

fn like(sample: impl AsRef<[u8]>, spec: ExerciseSpec) -> Result<Exercise> {
    let folder = ScratchFolder::new()?;
    folder.put("sample.txt".as_ref(), sample.as_ref())?;
    let like = SampleSource::File(folder.path().join("sample.txt"));
    Exercise::new(&ExerciseSpec { like, ..spec }, &Progress::default())
}

fn exercise(spec: ExerciseSpec) -> Exercise {
    Exercise::new(&spec, &Progress::default()).unwrap()
}

fn inputs(exercise: &Exercise) -> Vec<TestInput> {
    exercise.inputs(&Progress::default()).unwrap()
}

fn texts(sample: impl AsRef<[u8]>) -> Vec<String> {
    let exercise = like(sample, ExerciseSpec { turns: Some(2), ..with_count(20) }).unwrap();
    inputs(&exercise).into_iter().map(|input| input.text).collect()
}

fn with_menu(typed: &str) -> ExerciseSpec {
    let way = Way { typed: Some(Template::parse(typed).unwrap()), ..Way::default() };
    ExerciseSpec { way, ..ExerciseSpec::default() }
}

#[test]
fn ecosystems_are_legal_and_reach_every_corner() {
    for seed in 0..3 {
        let exercise = exercise(ExerciseSpec { seed, ..ExerciseSpec::default() });
        let inputs = inputs(&exercise);
        let mut shapes = HashSet::new();
        let mut longest = 0;
        let mut touches = false;
        for input in &inputs {
            let cases = read_text("input", &input.text).unwrap().cases;
            assert!(input.text.is_ascii() && !input.text.contains(" \n"));
            assert_eq!(cases.len(), input.worlds.len());
            for world in cases.into_iter().map(|case| case.world) {
                let (width, height) = world.size();
                shapes.insert((width == 1, height == 1));
                let output = exercise.output_of(&[world], None).unwrap();
                let rows: Vec<_> = output
                    .lines()
                    .filter(|line| !line.is_empty() && !line.starts_with('*'))
                    .collect();
                assert!(rows.iter().all(|row| row.len() == 10 * width as usize), "{}", input.text);
                touches |= rows.iter().any(|row| row.len() > 10 && row.as_bytes()[10] != b' ');
                longest = longest.max(rows.len() as u64 / height);
            }
        }
        assert!(
            (300..=500).contains(&longest) && touches && shapes.len() == 4,
            "seed {seed}: {longest}"
        );
        assert!(inputs.len() == 100 && inputs.iter().any(|input| input.worlds.len() > 2));
    }
}

#[test]
fn a_seed_gives_the_same_inputs_in_every_release_whatever_the_count() {
    let all = |spec| inputs(&exercise(spec));
    let checksum = |spec| {
        let mut sum = flate2::Crc::new();
        let exercise = exercise(spec);
        for input in inputs(&exercise) {
            let feed = exercise.feed(&input, &exercise.way).unwrap();
            sum.update((input.text + feed.standard_input()).as_bytes());
        }
        sum.sum()
    };
    let practical =
        ExerciseSpec { like: SampleSource::Practical, ..with_menu(template::PRACTICAL_MENU) };
    assert_eq!(checksum(ExerciseSpec::default()), 3_694_550_812);
    assert_eq!(checksum(practical), 1_177_964_872);
    assert_eq!(all(with_count(8))[7].text, all(with_count(9))[7].text);
}

#[test]
fn the_practical_has_square_worlds_and_varies_only_what_it_is_asked_for() {
    let varies_rule_and_turns = |spec| {
        let inputs = inputs(&exercise(ExerciseSpec { like: SampleSource::Practical, ..spec }));
        let sides: HashSet<_> = inputs.iter().map(|input| input.worlds[0].size()).collect();
        assert!(sides.iter().all(|(width, height)| width == height && (4..=20).contains(width)));
        assert!(sides.contains(&(4, 4)) && inputs.iter().all(|input| input.longest_run <= 500));
        let rules: HashSet<_> = inputs.iter().map(|input| input.worlds[0].rule()).collect();
        let turns: HashSet<_> = inputs.iter().map(|input| input.draft.turns).collect();
        (rules.len() > 1, turns.len() > 1)
    };
    let practical = with_menu(template::PRACTICAL_MENU);
    assert_eq!(varies_rule_and_turns(practical.clone()), (true, true));
    let fixed = ExerciseSpec {
        turns: Some(499),
        rule: Some(crate::world::ModelRule::Life(Rule::CONWAY)),
        count: 40,
        ..practical
    };
    assert_eq!(varies_rule_and_turns(fixed), (false, false));
    let one_number = ExerciseSpec { count: 20, ..with_menu("{file} {x}") };
    assert_eq!(varies_rule_and_turns(one_number), (false, false));
}

#[test]
fn inputs_are_spelled_as_the_sample_is() {
    let samples = [
        ("2 2\nB.\n.B\n0 0\n", "1 1\nB\n\n0 0\n"),
        ("2 3\n0 1 0\n1 1 0\n", "1 1\n1\n"),
        ("110\n011\n", "1\n"),
        ("*..\n.*.\n", "*\n"),
        ("0,0,0,0\n0,1,1,0\n0,0,0,0\n", "0,0,0\n0,1,0\n0,0,0\n"),
        ("x = 2, y = 1, rule = B36/S23:T4,3\n2o!\n", "rule = B36/S23:T1,1"),
    ];
    for (sample, single_cell) in samples {
        let texts = texts(sample);
        assert!(texts[0] == sample && texts[1].contains(single_cell), "{:?}", &texts[..2]);
    }
    assert!(texts("2 3\n0 1 0\n1 1 0\n")[2].contains("\n1 1 1"));
    let has_several =
        |sample| texts(sample).iter().any(|text| read_text("", text).unwrap().cases.len() > 1);
    assert_eq!(
        ["1 2\na 1 b 2\n", "1 1\na 1\n1 1\na 1\n", "1 2\n.B\n0 0\n"].map(has_several),
        [false, true, true]
    );
}

#[test]
fn a_sample_may_be_in_any_layout_that_opens() {
    // Each sample comes with its imitation of a full board of 4 rows and 4 columns.
    let four = |row: &str| row.repeat(4);
    let samples = [
        ("Colony\n2\n3\n-X-\nXX-\n20\n", format!("Colony\n4\n4\n{}20\n", four("XXXX\n"))),
        ("3 2\n0 1 0\n1 1 0\n0 0 1\n", format!("4 2\n{}", four("1 1 1 1\n"))),
        ("+---+\n| # |\n|## |\n+---+\n", format!("+----+\n{}+----+\n", four("|####|\n"))),
        ("[[0,1,0],[1,1,0]]\n", format!("[{}[1,1,1,1]]\n", "[1,1,1,1],".repeat(3))),
        (",1,\n1,1,\n", four("1,1,1,1\n")),
        ("2 3 0 1 0 1 1 0\n", format!("4 4{}\n", " 1".repeat(16))),
        ("P1\n3 2\n010\n110\n", format!("P1\n4 4\n{}", four("1111\n"))),
        ("Mundo\n00000\n01100\n00000\n", format!("Mundo\n000000\n{}000000\n", four("011110\n"))),
        (
            ",A,B,C\n1,x,,\n2,,x,x\n",
            ",A,B,C,D\n1,x,x,x,x\n2,x,x,x,x\n3,x,x,x,x\n4,x,x,x,x\n".into(),
        ),
    ];
    for (sample, full) in samples {
        let exercise = like(sample, ExerciseSpec { turns: Some(2), ..with_count(20) }).unwrap();
        let cases = vec![DraftBoard::from_fn(4, 4, |_, _| DraftCell::of_life(true))];
        let draft = InputDraft { cases, rule: Rule::CONWAY, turns: Some(2), tenths_alive: None };
        assert_eq!(exercise.legal_input(draft).unwrap().text, full);
        // One side can only tell the size of a square.
        assert_eq!(exercise.has_square_worlds(), sample.starts_with("3 2"), "{sample}");
    }
    let wide = texts("3 2 9\n-X-\nXX-\n")
        .into_iter()
        .find(|text| text.lines().count() == 2 && text.len() > 10)
        .unwrap();
    assert!(wide.contains(" 1 9\n"), "{wide}");
}

#[test]
fn a_sample_saved_on_windows_gives_the_same_inputs() {
    let utf16: Vec<u8> =
        "\u{feff}2 2\r\nB.\r\n.B".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(texts(utf16), texts("2 2\nB.\n.B\n"));
}

#[test]
fn wishes_that_cannot_be_met_are_refused_by_name() {
    let endless = ExerciseSpec { edges: Some(Edges::Open), ..ExerciseSpec::default() };
    let high_life = ExerciseSpec {
        rule: "B36/S23".parse().ok().map(crate::world::ModelRule::Life),
        ..with_menu("{file}{x}")
    };
    let long = ExerciseSpec { turns: Some(500), ..ExerciseSpec::default() };
    let refusals = [
        ("1 1\na 1\n", with_menu("{board}{y}"), "{y} is part of Life"),
        ("1 1\na 1\n", with_menu("1"), "never gives the program its board"),
        ("1 1\n1\n", with_menu("{rows}{file}{probability}"), "cannot also be given a board"),
        ("1 1\n1\n", with_menu("{probability}"), "never told the size"),
        ("1 1\na 1\n", endless, "dead or wrap"),
        ("1 1\na 1\n1 1\na 1\n", with_menu("{rows}{board}"), "{rows} is of one board"),
        ("1 1\n1\n", high_life, "B36/S23 is not an x,y,z rule"),
        ("1 1\n1\n", long, "499 turns at most"),
        ("x = 1, y = 1\no!\n", ExerciseSpec::default(), "--edges"),
        ("+--+\n|##|\n|##|\n+--+\n", ExerciseSpec::default(), "cannot be written the way"),
        (&"1".repeat(2 << 20), ExerciseSpec::default(), "1 MiB"),
    ];
    for (sample, spec, cause) in refusals {
        let refusal = like(sample, spec).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(refusal.contains(cause), "{refusal:?} should name {cause:?}");
    }
}

#[test]
fn every_board_has_the_sides_that_are_allowed_and_a_sample_outside_them_is_no_test() {
    let sides_of = |sample: &str, spec: ExerciseSpec| {
        let exercise = like(sample, ExerciseSpec { turns: Some(2), count: 40, ..spec }).unwrap();
        let inputs = inputs(&exercise);
        let cases = inputs.iter().flat_map(|input| &input.draft.cases);
        (inputs.len(), cases.map(DraftBoard::sides).collect::<HashSet<_>>())
    };
    let between =
        |sides| ExerciseSpec { sides: Sides::parse(sides).ok(), ..ExerciseSpec::default() };
    for sample in ["2 3\n010\n110\n", "1 2\na 1 b 2\n"] {
        let (count, sides) = sides_of(sample, between("3..9"));
        let all = Vec::from_iter(sides.iter().flat_map(|&(width, height)| [width, height]));
        assert_eq!((count, all.iter().min(), all.iter().max()), (40, Some(&3), Some(&9)));
        let square = ExerciseSpec { is_square: true, ..ExerciseSpec::default() };
        for spec in [square, with_menu("{columns} {board}")] {
            assert!(sides_of(sample, spec).1.iter().all(|(width, height)| width == height));
        }
    }
    assert_eq!(sides_of("2 3\n010\n110\n", between("100")).1, [(100, 100)].into());
    assert!(
        ["", "0..3", "4..3", "3..", "a", "300..400"]
            .iter()
            .all(|typed| Sides::parse(typed).is_err())
    );
}

#[test]
fn a_sample_is_read_as_the_flags_say() {
    let alive =
        |alive: &str| ExerciseSpec { alive: Some(alive.into()), turns: Some(1), ..with_count(1) };
    for (symbol, single_cell) in [("X", "X\n"), ("O", "O\n")] {
        assert_eq!(inputs(&like("XOO\nOXO\n", alive(symbol)).unwrap())[1].text, single_cell);
    }
    let grid = ExerciseSpec { from: Some(Format::Grid), ..with_count(1) };
    assert_eq!(inputs(&like("000\n010\n000\n", grid).unwrap())[0].worlds[0].size(), (3, 3));
}

#[test]
fn a_right_random_world_is_refused_less_than_once_in_a_million_testings() {
    use statrs::distribution::{Binomial, Discrete};
    for count in [5, 100, MAX_INPUTS] {
        let exercise = exercise(ExerciseSpec { count, ..with_menu(r"{rows}\n{probability}") });
        let mut chances = std::collections::HashMap::new();
        let mut all = 0.0;
        for input in inputs(&exercise) {
            let cells = input.draft.cell_count() as u64;
            let probability = input.draft.probability().unwrap();
            all += *chances.entry((cells, input.draft.tenths_alive)).or_insert_with(|| {
                let worlds = Binomial::new(probability, cells).unwrap();
                let refused = (0..=cells)
                    .filter(|&alive| !exercise.is_likely_density(alive, cells, probability));
                refused.map(|alive| worlds.pmf(alive)).sum::<f64>()
            });
        }
        assert!(all > 0.0 && all < 1e-7, "{all}");
        assert!(
            !exercise.is_likely_density(200, 400, 0.3) && !exercise.is_likely_density(1, 400, 0.0)
        );
    }
}
