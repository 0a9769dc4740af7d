use proptest::prelude::*;

use super::*;
use crate::geometry::size;
use crate::life::Life;
use crate::test_support::{JUDGE_INPUT, JUDGE_OUTPUT, mixed_ecosystem, seeded, soup, world};

fn worlds(file: WorldFile) -> Vec<World> {
    file.cases.into_iter().map(|case| case.world).collect()
}

fn refusal(text: &str) -> String {
    read_text("f.txt", text).map(worlds).unwrap_err().to_string()
}

proptest! {
    #![proptest_config(seeded(96))]
    #[test]
    fn life_boards_come_back(
        width in 1..140u64, height in 1..12u64, seed: u64, letters: bool, framed: bool,
    ) {
        let world = World::from_life(Life::bounded(soup(size(width, height), seed)));
        let symbols = if letters { Symbols { dead: b'.', live: b'#' } } else { Symbols::DIGITS };
        let format = if framed { Format::Framed } else { Format::Grid };
        let cases = vec![Case::with_symbols(world.clone(), symbols)];
        let text = WorldFile::new(format, cases).to_text().unwrap();
        let file = read_text("test", &text).unwrap();
        prop_assert_eq!(file.to_text().unwrap(), text);
        prop_assert_eq!(worlds(file), [world]);
    }

    #[test]
    fn ecosystems_come_back_from_files_and_histories(
        width in 1..30u64, height in 1..9u64, digits in 0..10u32, seed: u64,
    ) {
        let cells = mixed_ecosystem(size(width, height), 0..=2 * 10u32.pow(digits), seed);
        let mut history = Vec::new();
        ecosystem_history::RowPrinter::new(&cells).write(&mut history).unwrap();
        let history = format!("{}\n{CASE_END}\n", String::from_utf8(history).unwrap());
        let original = World::from_ecosystem(cells);
        let file = WorldFile::new(Format::Ecosystem, vec![Case::of(original.clone())]);
        prop_assert_eq!(&world(&file.to_text().unwrap()), &original);
        prop_assert_eq!(&world(&history), &original);
    }
}

#[test]
fn an_ecosystem_with_a_typing_mistake_is_not_opened_as_life() {
    let rows = "gos 1 gat 2 gos 1 gat 2 gos 1 gat 2 gos 1 gat 2 gos 7\n".repeat(5);
    for (text, line) in [
        ("2 2\ngos 1 gat 2\ngos 3 gat 12,\n\n1 1\ngos 9\n", "line 3"),
        (&format!("5 9\n{rows}1 2\ngos 12, gat 4\n1 1\ngos 9\n"), "line 8"),
        ("1 3\nmona 0 a 0 gat -500\n1 1\ngos 0\n", "line 2"),
        ("2 2\ngos 12 gat 5 a 9 gos 2\n1 3\ngos 0.5 gos 0 a 2\n1 1\ngat 2\n", "line 4"),
        ("1 2\na 2 gat -1\n1 1\nmona 500\n1 1\na 1\n", "line 2"),
        ("1 2\ngat 12 a -1\n,", "line 2"),
    ] {
        let refusal = refusal(text);
        assert!(refusal.contains(line) && refusal.contains("expected a life"), "{refusal}");
    }
    assert_eq!(world("2 2\nAlive 3\n.#\n##\n"), world("2 2\n01\n11\n"));
}

#[test]
fn a_history_opens_as_the_first_board_of_each_case() {
    let cases = |text| worlds(read_text("test", text).unwrap());
    assert_eq!(cases(JUDGE_OUTPUT), cases(JUDGE_INPUT));
    assert_eq!(world("Turn 0\n000\n010\n000\n\nTurn 1\n000\n000\n000\n\n"), world("1 1\n1\n"));
    assert_eq!(world("Turn 0\n1 2\n.B\n\nTurn 1\n1 2\n..\n\n"), world("1 2\n01\n"));
    assert_eq!(world("110\n011\n\n111\n111\n"), world("2 3\n110\n011\n"));
    assert_eq!(
        world(&format!("7 123456787 12345679\n\n{CASE_END}\n")),
        world("1 2\n7 12345678 7 12345679")
    );
    assert_eq!(world(&format!("       1 1\n\n{CASE_END}\n")).casella(0, 0).unwrap().e, "1");
}

#[test]
fn headerless_rows_are_framed_only_inside_a_dead_ring() {
    let shape = |text, from| {
        read("test", str::as_bytes(text), from)
            .map(|file| (file.style.format, file.cases[0].world.size()))
    };
    assert_eq!(shape("0000\n0110\n0000\n", None).unwrap(), (Format::Framed, (2, 1)));
    assert_eq!(shape("0000\n0110\n0000\n", Some(Format::Grid)).unwrap(), (Format::Grid, (4, 3)));
    assert_eq!(shape("0000\n0111\n0000\n", None).unwrap(), (Format::Grid, (4, 3)));
    assert_eq!(shape("0 1\n1 0\n1 1\n", None).unwrap(), (Format::Grid, (2, 3)));
    assert_eq!(shape("000010000", None).unwrap(), (Format::Framed, (1, 1)));
    let refusal = shape("0000\n0111\n0000\n", Some(Format::Framed)).unwrap_err();
    assert!(refusal.to_string().contains("outer ring"));
}

#[test]
fn a_grid_is_written_back_as_it_was_read() {
    let text = "2 3\nX.X\n.X.\n\n1 2\n01\n\n0 0\n";
    assert_eq!(read_text("test", text).unwrap().to_text().unwrap(), text);
}

#[test]
fn refusals_give_the_line_what_was_found_and_what_was_expected() {
    let refusals = [
        ("", "line 1: found an empty file"),
        (
            "2 2\na 1 b 2\nc 3\n",
            "line 3: found the end of the file, expected the species of cell 4 of 4",
        ),
        ("2 2 a 1 b 2 c 3", "line 1: found the end of the file"),
        ("1 2\na 1 b -4\n", "line 2: found \"-4\", expected a life"),
        ("1 2\na 1 b 2147483648\n", "line 2: found \"2147483648\""),
        ("1 1\na 1 b 2\n", "line 2: found \"b\", expected the number of rows"),
        ("900000 900000\na 1\n", "past the limit of 16,777,216 cells"),
        ("0000\n0110\n010\n0000\n", "line 3: found a row of 3 cells, expected 4"),
        ("0000\n0120\n0110\n0000\n", "line 2: found \"2\" in column 3, expected 0 or 1"),
        ("00O0\n0100\n0110\n0000\n", "line 1: found \"O\" in column 3"),
        ("0,,1\n0,1\n", "line 1: found an empty field"),
        ("#VALUE!,0,0\n0,1,0\n0,0,0\n", "line 1: found \"#VALUE!"),
        ("error00000000\n0010000000\n0000000000\n", "line 1"),
        ("two words 7 gos 10\nmona 6 gat 9\n", "line 1"),
        ("0000\n0110\n\n0110\n0100\n0000\n", "3 rows after an empty line"),
        ("2 2\nB.\n.X\n", "line 3: found \"X\" in column 2, expected . or B"),
        ("3 2\nB.\n.B\n", "expected row 3 of 3"),
        ("1 1 0,1 1\n", "--from ecosystem"),
        ("Dear diary\nnothing here\n", "line 1: found \"Dear diary\""),
        ("1 1\na\x1b[2J 4\n", "line 2: found \"a\\u{1b}[2J\""),
    ];
    for (text, expected) in refusals {
        let message = refusal(text);
        assert!(
            message.starts_with("f.txt") && message.contains(expected),
            "{text:?} gave {message}"
        );
    }
}

/// Every way in which people save a file, as a change to its clean text.
fn as_people_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(text.replace('\n', "\r\n").as_bytes()).unwrap();
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("BOM", format!("\u{feff}{text}").into()),
        ("UTF-16 LE", utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&text.replace(' ', "\u{a0}")).0.into()),
        ("gzip", zipped.finish().unwrap()),
        ("no final newline", text.trim_end().into()),
        ("trailing spaces", text.replace('\n', "  \n").into()),
        ("tabs", text.replace(' ', "\t").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("indented", format!("\u{a0} {}", text.replace('\n', "\n\u{a0} ")).into()),
        ("empty lines around", format!("\n \n{text}\n\n").into()),
        ("a title", format!("Mundo inicial\n{text}").into()),
        ("a numbered title", format!("Práctica 1\n\n{text}").into()),
        ("a title with sizes", format!("Tablero de 10 x 10, curso 2009\n{text}").into()),
    ]
}

#[test]
fn every_reader_takes_files_as_people_save_them() {
    let clean = [
        "2 2\nlleó 10 niño 3\ngat 0 lleó 7\n",
        JUDGE_INPUT,
        JUDGE_OUTPUT,
        "00000\n01100\n00010\n00000\n",
        "0 0 0 0\n0 1 1 0\n0 0 0 0\n",
        "000010000\n",
        "Turn 0\n0000\n0110\n0000\n\nTurn 1\n0000\n0000\n0000\n\n",
        "2 3\nB.B\n.B.\n\n1 2\nBB\n\n0 0\n",
        "#CXRLE Pos=-4,7 Gen=9\n#N Año\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n",
        "#r 23/36\nbo$2bo$3o!\n",
        "!Name: Año\n.O\n\nOOO\n",
        ".O.\n..O\nOOO\n",
        "#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n***\n",
        "#Life 1.06\n0 -1\n1 0\n",
        "[M2] (golly 2.0)\n#R B36/S23\n#G 5\n.*$..*$***$\n4 0 0 0 1\n",
    ];
    for text in clean {
        let expected = worlds(read_text("clean", text).unwrap());
        for (way, bytes) in as_people_save(text) {
            let found = read("saved", &bytes[..], None).map(worlds);
            assert!(
                found.as_ref().is_ok_and(|found| *found == expected),
                "{way}: {text:.60?} gave {:?}",
                found.err()
            );
        }
    }
}

#[test]
fn spreadsheets() {
    let ecosystem = world("1 2\na,b 1 c 2");
    for text in [
        "1;2;;\na,b;1;c;2\n;;;\n",
        "1,2,,\n\"a,b\",1,c,2\n",
        "\"1\"\t\"2\"\n\"a,b\"\t\"1\"\t\"c\"\t\"2\"\n",
        "sep=;\n1;2\na,b 1;c 2\n",
    ] {
        assert_eq!(world(text), ecosystem, "{text}");
    }
    for text in [
        "0;1;1;\n1;0;0;\n;;;\n",
        "\"0\",\"1\",\"1\"\n\"1\",\"0\",\"0\"\n",
        "2,3,\n0,1,1\n1,0,0\n",
        "Board;;\n0; 1; 1\n1; 0; 0",
    ] {
        assert_eq!(world(text), world("011\n100"), "{text}");
    }
}

#[test]
fn a_stream_is_stopped_at_the_limit_after_unzipping() {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    zipped.write_all(&[b'0'; 1 << 20]).unwrap();
    let zipped = zipped.finish().unwrap();
    let outcome = Lines::new("bomb", &zipped[..], 1 << 18).and_then(|mut lines| lines.advance());
    assert!(zipped.len() < 1 << 12 && outcome.unwrap_err().to_string().contains("limit of 1 GiB"));
}

#[test]
fn a_life_history_of_several_cases_opens_as_those_cases() {
    let wide = format!("1 40\n{CASE_END}\n");
    let history =
        format!("Turn 0\n{wide}\nTurn 1\n{wide}\n{CASE_END}\nTurn 12345\n1 2\n01\n\n{CASE_END}\n");
    assert_eq!(worlds(read_text("test", &history).unwrap()), [world(&wide), world("1 2\n01")]);
}

#[test]
fn floods_of_comments_are_refused_by_their_limit() {
    let long = "a".repeat(about::MAX_COMMENT_BYTES + 1);
    for head in ["3o!\n#C ", "3o!\n", "O\n!", "#Life 1.06\n#D ", "#Life 1.05\n#", "[M2]\n#C "] {
        // Detection would take longer over the line than the reader does.
        let padded = head.replacen('\n', &"\n".repeat(1 << 16), 1);
        assert!(
            refusal(&format!("{padded}{long}")).contains("comments are past the limit of 32 MiB"),
            "{head}"
        );
    }
    let message = refusal(&format!("3o!\n{}", "a\n".repeat(MAX_COMMENT_LINES + 1)));
    assert!(
        message.contains("line 1000002: the comments are past the limit of 1,000,000 lines"),
        "{message}"
    );
}

#[test]
fn endless_input_is_refused_by_a_limit() {
    let message = read("endless", std::io::repeat(b'0'), None).map(worlds).unwrap_err().to_string();
    assert!(message.contains("line 1: the line is past the limit of 288 MiB"), "{message}");
    assert!(refusal(&"1 1 a 1\n".repeat(MAX_CASES + 1)).contains("limit of 500,000 cases"));
}

#[test]
fn species_count_across_cases() {
    let cases_within_limits = |names: Vec<String>| {
        let world = world(&format!("1 {}\n{} 0", names.len(), names.join(" 0 ")));
        let mut usage = CaseUsage::default();
        (1..).take_while(|&number| usage.add(number, &world).is_ok()).count()
    };
    assert_eq!(cases_within_limits((0..1000).map(|index| format!("s{index}")).collect()), 2000);
    assert_eq!(cases_within_limits(vec!["s".repeat(512)]), 1 << 17);
}

#[test]
fn a_title_or_an_indented_header_is_no_row_of_a_history() {
    assert_eq!(world(&format!("Práctica 1\n\n{JUDGE_OUTPUT}")), world(JUDGE_INPUT));
    assert_eq!(world("            1 1\n            a 5\n"), world("1 1 a 5"));
}

#[test]
fn a_loss_names_the_rule_and_the_edges() {
    let torus = world("x = 1, y = 1, rule = B36/S23:T4,4\no!");
    let loss = Loss::note(&Format::Grid.losses_of(&torus), Format::Grid).unwrap().to_string();
    assert_eq!(
        loss,
        "grid files do not keep the rule B36/S23 or the surface (wrapping edges); rle files do"
    );
    assert_eq!(Format::Project.losses_of(&torus), []);
}
