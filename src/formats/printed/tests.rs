use crate::formats::{Case, Format, ReadOptions, Readings, WorldFile, read, read_text, readings};
use crate::geometry::size;
use crate::test_support::world;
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
        (",1,1\n,,\n,,\n1,,\n", "011/000/000/100"),
        ("1,1,\n1,,\n", "110/100"),
        ("-----\n-----\n-XXX-\n-----\n", "00000/00000/01110/00000"),
        ("+-----+\n|     |\n| *** |\n+-----+\n", "00000/01110"),
        ("*  \n***\n  *\n", "100/111/001"),
        ("10\n3 3\n  #  \n    #\n# # #\n", "010/001/111"),
        ("2 2\n1 1\n1 1\n2\n", "11/11"),
        ("   0 1 2\n 0|..##..|\n 1|......|\n", "010/000"),
        ("FALSO;VERDADERO\nverdadero;Falso\n", "01/10"),
        ("[[1, 1, 1]]\n", "111"),
        ("1 1 2\n*\n", "1"),
        ("2 3\n   \n   \n", "000/000"),
        (
            "1,,,,1,,\n1,,,1,1,,\n1,1,,1,1,,\n1,1,1,,1,1,\nTotal,14,,,,,\n",
            "1000100/1001100/1101100/1110110",
        ),
        ("010\n010\n010\nAlive: 10\n", "010/010/010"),
        ("■\t\t■\n\t■\t\n", "101/010"),
        ("\"1,0\",\"0,0\"\n\"0,0\",\"0,0\"\n", "10/00"),
        ("2\n3\nFALSO,VERDADERO,FALSO\nVERDADERO,VERDADERO,FALSO\n", "010/110"),
        ("3 2\n0 1 0\n0 1 1\n1 0 0\n", "010/011/100"),
        ("4 2\n0 1 0 0 \n0 1 1 0 \n1 0 0 0 \n0 0 0 1 \n", "0100/0110/1000/0001"),
        ("2 3\n0 1 0\n1 1 0\n20\n1\n", "010/110"),
        ("0 1 0\n1 1 0\n0 0 1\n10\n", "010/110/001"),
        ("Colony\n3\n4\n X\nXX\n\n", "0100/1100/0000"),
        ("X| |X|\n |X| |\n", "101/010"),
        ("  1 2 3\nA - x -\nB x x -\n", "010/110"),
        ("Row 0: 0110\nRow 1: 1100\n", "0110/1100"),
        ("$ $$\n$$  \n", "1011/1100"),
        ("+---+---+\n| - | + |\n+---+---+\n| - | - |\n+---+---+\n", "01/00"),
        ("*****\nVIDA\n*****\n-*--*\n**---\n", "01001/11000"),
        ("\x1b[42m \x1b[0m  \n \x1b[42m  \x1b[0m\n", "100/011"),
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
        ("\x1b[31m#\x1b[32m##\n\x1b[31m###\n", "--alive \"green\"", alive("green"), "011/000"),
        ("  ⬛⬛⬛⬛\n⬛⬛    \n", "--alive", alive("⬛⬛"), "011/100"),
        ("bob\noob\n", "--alive", alive("o"), "010/110"),
        ("agua,tierra,agua\ntierra,tierra,agua\n", "--alive", alive("tierra"), "010/110"),
        ("####\n#.##\n#..#\n####\n", "--from framed", Some(Format::Framed).into(), "01/00"),
    ] {
        assert!(read_text("f", text).unwrap_err().to_string().contains(flag), "{text}");
        assert!(every_reading(text).contains(&grid(rows)), "{text}");
        assert!(
            read("f", text.as_bytes(), options).unwrap().cases[0].world == grid(rows),
            "{text}"
        );
    }
    assert!(read("f", &b"--##\n----\n"[..], alive("##")).unwrap().cases[0].world == grid("01/00"));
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
        ("# three cells\n# one pair a line\n0 1\n1 2\n2 0\n", "--from life106"),
        ("Row\n#N row\n#R B36/S23\n0 0\n1 0\n2 0\n", "--from life106"),
        ("4 5\n3\n1 1\n1 2\n1 3\n\n0\n", "--from life106"),
        ("0110\n0100\n1100\n10\n", "line 4"),
        ("-x--\nxx--\n---\n", "line 3"),
        ("$ $ $\n2 2 $\n$ $ $\n", "looks like a row"),
    ] {
        let message = read_text("f", text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text:?} gave {message}");
    }
    let remark = read_text("f", "1 2\n2 2\n3 2\n").unwrap().remarks[0].to_string();
    assert!(remark.contains("--from life106"));
}

#[test]
fn a_size_is_not_taken_for_the_board_beside_rows_that_cannot_be_read() {
    let rows = "uno,dos,tres,uno,dos,tres,uno,dos,tres,uno\n".repeat(7);
    let words = "frío,calor,frío,frío,calor,frío,frío,frío,frío,frío\n".repeat(7);
    for text in [format!("7\n10\n{rows}"), format!("7\n10\n{words}"), format!("{words}10\n")] {
        assert!(read_text("f", &text).is_err(), "{text}");
    }
}

#[test]
fn a_digit_among_blanks_is_no_size_of_an_empty_board() {
    assert!(read_text("f", "      2\n       \n       \n  2 2  \n").is_err());
}

#[test]
fn a_long_lone_line_needs_its_size() {
    let board = World::seeded_life(size(80, 25), 0.4, 1).unwrap();
    let rows = WorldFile::new(Format::Grid, vec![Case::of(board.clone())]).to_text().unwrap();
    let digits: String = rows.lines().skip(1).collect();
    let sized =
        |width, height| ReadOptions { size: Some(size(width, height)), ..Default::default() };
    for [dead, live] in [["0", "1"], ["-", "x"], [".", "*"], ["0,", "1,"]] {
        let line = digits.replace('0', dead).replace('1', live);
        assert!(read_text("f", &line).unwrap_err().to_string().contains("--size"));
        assert!(every_reading(&line).contains(&board));
        assert!(read("f", line.as_bytes(), sized(80, 25)).unwrap().cases[0].world == board);
    }
    let size_of =
        |line: &str, options| read("f", line.as_bytes(), options).unwrap().cases[0].world.size();
    assert_eq!(size_of(&digits, Some(Format::Grid).into()), (2000, 1));
    assert_eq!(size_of(&digits[..200], ReadOptions::default()), (200, 1));
    assert_eq!(size_of(&digits[..400], ReadOptions::default()), (20, 20));
    assert_eq!(size_of(&digits[..400], sized(40, 10)), (40, 10));
    // Vivarium writes a pattern of one row so.
    assert_eq!(size_of(&"O".repeat(300), ReadOptions::default()), (300, 1));
}

#[test]
fn a_long_row_that_vivarium_wrote_opens_again() {
    for width in [201, 225, 2000] {
        let row = World::seeded_life(size(width, 1), 0.4, 1).unwrap();
        for format in [Format::Framed, Format::Grid] {
            let text = WorldFile::new(format, vec![Case::of(row.clone())]).to_text().unwrap();
            assert!(world(&text) == row, "{format} {width}");
        }
    }
}

#[test]
fn an_ecosystem_that_spells_a_side_and_its_rows_is_written_with_a_sign() {
    let text = "4 2\n0 1 0 0\n0 1 1 0\n1 0 0 0\n0 0 0 1\n";
    let file = read("f", text.as_bytes(), Some(Format::Ecosystem)).unwrap();
    assert_eq!(file.to_text().unwrap(), text.replace("0 0 0 1", "0 0 0 +1"));
    assert!(world(&file.to_text().unwrap()) == file.cases[0].world);

    // Without the sign, as earlier releases wrote it, it is never taken for the other world.
    let life = grid("0100/0110/1000/0001");
    assert!(every_reading(text) == [life.clone(), file.cases[0].world.clone()]);
    assert!(read_text("f", text).unwrap_err().to_string().contains("--from"));
    assert!(read("f", text.as_bytes(), Some(Format::Grid)).unwrap().cases[0].world == life);
}

#[test]
fn a_note_gives_the_layout_in_one_sentence() {
    let file = read_text("f", "Glider\n3 2 50\n0: [x, -, -]\n1: [-, x, x]\n").unwrap();
    let notes: Vec<String> = file.remarks.iter().map(ToString::to_string).collect();
    let layout = "read as a grid of 3 × 2, with \"x\" for a live cell and \"-\" for a dead one, \
        \",\" between the cells, a label before each row, each row between \":[\" and \"]\", \
        the width and then the height above";
    assert_eq!(notes[..2], [layout, "50 is taken for a number of turns, and is not used"]);
    assert!(notes[2].contains("Glider"));
}
