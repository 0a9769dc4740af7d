use proptest::prelude::*;

use crate::formats::{Format, ReadOptions, Readings, read, read_text, readings};
use crate::test_support::{seeded, world};
use crate::world::World;

fn grid(rows: &str) -> World {
    let rows: Vec<&str> = rows.split('/').collect();
    world(&format!("{} {}\n{}\n", rows.len(), rows[0].len(), rows.join("\n")))
}

fn every_reading(text: &str) -> Vec<World> {
    match readings("f", text.as_bytes(), None) {
        Ok(Readings::One(mut file)) => vec![file.cases.remove(0).world],
        Ok(Readings::Several { choices, .. }) => {
            choices.into_iter().map(|(_, mut file)| file.cases.remove(0).world).collect()
        }
        Err(error) => panic!("{error} in\n{text}"),
    }
}

#[test]
fn boards_open_as_their_clean_twins() {
    for (text, rows) in [
        ("[[0,1],[1,0]]", "01/10"),
        ("int a[2][3] = {\n  {0, 1, 1},\n  {1, 0, 0}\n};\n", "011/100"),
        ("{{0,1},{1,1}}", "01/11"),
        ("array([[ True, False],\n       [False, False]])", "10/00"),
        ("[[0. 0.]\n [0. 0.]]", "00/00"),
        ("[\"010\", \"111\"]", "010/111"),
        ("[0 1 1; 1 0 0]", "011/100"),
        ("1,0;0,0\n", "10"),
        (",1,\n,1,\n,,\n", "010/010/000"),
        ("1,1,\n,1,1\n", "110/011"),
        (",,,\n,1,,\n,1,1,\n,,,\n", "0000/0100/0110/0000"),
        (",A,B,C\n1,x,,\n2,,x,x\n", "100/011"),
        ("   0  1  2\n0  0  1  0\n1  1  1  0\n", "010/110"),
        ("Row 0: .*.\nRow 1: **.\n", "010/110"),
        ("---\nXXX\n---\n", "000/111/000"),
        ("+---+\n| * |\n| * |\n+---+\n", "010/010"),
        ("#####\n#.*.#\n#**.#\n#####\n", "010/110"),
        ("|   |   |\n|---|---|\n| x |   |\n|   | x |\n", "10/01"),
        (" O\n  O\nOOO", "010/001/111"),
        ("4 5\n\n **\n*\n\n", "00000/01100/10000/00000"),
        ("[ ][X]\n[X][X]\n", "01/11"),
        ("2 3 0 1 1 1 0 0", "011/100"),
        ("12\n□■□\n■■□\nIt soon dies out.\n", "010/110"),
        ("1 1\n1 0\n", "11/10"),
        ("1 010\n2 110\n", "010/110"),
        ("{\"board\": [[0, 1], [1, 1]]}", "01/11"),
    ] {
        assert!(every_reading(text) == [grid(rows)], "{text}");
        assert_eq!(read_text("f", text).unwrap().style.format, Format::Grid, "{text}");
    }
}

#[test]
fn a_flag_decides_between_plausible_readings() {
    let alive = |alive: &str| ReadOptions { alive: Some(alive.into()), ..ReadOptions::default() };
    for (text, flag, options, rows) in [
        ("XOX\nOXO\n", "--alive", alive("O"), "010/101"),
        ("⬛⬜\n⬜⬜\n", "--alive", alive("⬛"), "10/00"),
        ("     \n 000 \n     \n", "--alive", alive("0"), "00000/01110/00000"),
        ("*   *\n  * *\n", "--alive", alive("* "), "101/011"),
        ("####\n#.##\n#..#\n####\n", "--from framed", Some(Format::Framed).into(), "01/00"),
    ] {
        assert!(read_text("f", text).unwrap_err().to_string().contains(flag), "{text}");
        assert!(every_reading(text).contains(&grid(rows)), "{text}");
        assert!(
            read("f", text.as_bytes(), options).unwrap().cases[0].world == grid(rows),
            "{text}"
        );
    }
    assert!(read("f", &b"a.b\n.ab\n"[..], alive("ab")).unwrap().cases[0].world == grid("101/011"));
    assert!(read("f", &b"011\n110\n"[..], alive("0")).unwrap().cases[0].world == grid("100/001"));
    assert!(
        read("f", &b"XO\nOO\n"[..], alive("*")).is_err()
            && read("f", &b"1 1 a 5"[..], alive("a")).is_err()
    );
}

#[test]
fn refusals_speak_of_what_the_text_looks_like() {
    for (text, expected) in [
        ("3\n4\n.*..\n.*.\n....\n", "line 4: found a row of 3 cells, expected 4"),
        ("XOX\nOX\nXXO\n", "line 2: found a row of 2 cells"),
        ("[[0,1,1],\n [1,0],\n [1,1,1]]", "line 2: found a row of 2 cells"),
        ("-x--\n-?x-\nxx--\n", "line 2: found \"?\""),
        ("5 5\n-x-\nxx-\n", "a board of 3"),
        ("-x--x-\nxx----\n-xoops--x\n", "line 3"),
        ("-x-\nxx-\nand then\n--x\n", "line 4"),
        (",NaN,1,\n1,,,1\n,1,,\n", "line 1"),
        ("(0, 4)\n(1, 4)\n", "--from life106"),
    ] {
        let message = read_text("f", text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text:?} gave {message}");
    }
    let remark = read_text("f", "1 2\n2 2\n3 2\n").unwrap().remarks[0].to_string();
    assert!(remark.contains("--from life106"));
}

const SYMBOLS: [[&str; 2]; 11] = [
    ["0", "1"],
    ["-", "X"],
    ["_", "#"],
    [" ", "*"],
    [".", "o"],
    ["□", "■"],
    ["X", "O"],
    ["⬜", "⬛"],
    [" ", "0"],
    ["False", "True"],
    ["0.0", "1.0"],
];

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn a_printed_board_is_never_read_as_another(
        width in 4..13usize,
        height in 3..13usize,
        random in prop::collection::vec(any::<bool>(), 144),
        symbols in prop::sample::select(&SYMBOLS[..]),
        between in prop::sample::select(&["", " ", ",", ", ", ";", "\t", " | "][..]),
        decoration in 0..7,
        heading in 0..6,
        has_title: bool,
        has_remark: bool,
    ) {
        // Both symbols show in the first row, and a live cell in a corner keeps it from looking
        // framed.
        let cell = |x: usize, y: usize| {
            if y == 0 && x < 4 { x != 2 } else { x != 1 && random[y * width + x] }
        };
        let are_words = symbols[0].len() > 1 && symbols[0].is_ascii();
        let between = if between.is_empty() && are_words { " " } else { between };
        let spelled = |y: usize, symbols: [&str; 2], between| {
            (0..width).map(|x| symbols[usize::from(cell(x, y))]).collect::<Vec<_>>().join(between)
        };
        let length = spelled(0, symbols, between).chars().count();
        let edge = match decoration {
            3 => format!("+{}+\n", "-".repeat(length)),
            4 => format!("{}\n", "@".repeat(length + 2)),
            5 => "```\n".into(),
            _ => String::new(),
        };
        let rows: String = (0..height).map(|y| {
            let row = spelled(y, symbols, between);
            match decoration {
                1 => format!("[{row}]\n"),
                2 => format!("{y:2}: {row}\n"),
                3 => format!("|{row}|\n"),
                4 => format!("@{row}@\n"),
                _ => format!("{row}\n"),
            }
        }).collect();
        let heading = match heading {
            0 => format!("{height} {width}\n"),
            1 => format!("{height}\n{width}\n"),
            2 => format!("{width} {height} 25\n"),
            3 => "7\n".into(),
            _ => String::new(),
        };
        let title = if has_title { "My first colony\n" } else { "" };
        let remark = if has_remark { "\nIt settles after a while\n" } else { "" };
        let text = format!("{title}{heading}{edge}{rows}{edge}{remark}");

        let clean: Vec<String> = (0..height).map(|y| spelled(y, ["0", "1"], "")).collect();
        let expected = grid(&clean.join("/"));
        let is_right = |found: &World| {
            *found == expected
                || symbols[0] == "."
                    && found.population() == expected.population()
                    && found.size().0 <= width as _
                    && read_text("f", &text).unwrap().style.format == Format::Cells
        };
        prop_assert!(every_reading(&text).iter().any(is_right), "\n{}", text);
    }
}
