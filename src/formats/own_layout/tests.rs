use super::*;
use crate::ecosystem::Casella;
use crate::formats::read_text;
use crate::geometry::{Rect, pos, size};
use crate::life::Edges;
use crate::world::{Edit, Ink};

fn dot(x: i64, y: i64) -> Edit {
    Edit::Paint { areas: vec![Rect::cell(pos(x, y))], ink: Ink::State(1) }
}

fn resize(width: u64, height: u64) -> Edit {
    Edit::Reshape { edges: Edges::Dead, size: size(width, height), offset: pos(0, 0) }
}

fn saved_bytes(bytes: &[u8], edit: &Edit) -> Result<Vec<u8>, LayoutMisfit> {
    let old = read("old", bytes, None).unwrap();
    let mut new = old.clone();
    new.cases[0].world.apply(edit).unwrap();
    in_own_layout(bytes, &old, &new)
}

fn saved(text: &str, edit: &Edit) -> Result<String, LayoutMisfit> {
    saved_bytes(text.as_bytes(), edit).map(|bytes| String::from_utf8(bytes).unwrap())
}

/// In each text, `?` stands for the cell that is clicked, which is given as it is before and after.
#[test]
fn only_the_clicked_cell_changes() {
    for (text, before, after) in [
        ("Practice 1, group 10\r\n0;1;0\r\n0;?;1\r\n1;1;1\r\n", "0", "1"),
        ("\u{feff}3,3,\n\"0\",\"1\",\"0\"\n\"0\",\"?\",\"1\"\n\"1\",\"1\",\"1\"", "0", "1"),
        ("My board\n\n 0 0 0 0\n 0 1 0 0\n 0 0 ? 0\n 0 0 0 0\n", "0", "1"),
        ("2 2\nX .\n. ?\n\n\n1 1\nX\n0 0\n", ".", "X"),
        ("!Name: Dots\n....\n.?*.\n....\n", ".", "*"),
        ("Board of 3 x 2\n  0 1 2\n0 - # -\n1 # ? -\nThat is all.\n", "-", "#"),
        ("[[0. 1. 0.]\n [1. ? 0.]]\n", "0.", "1."),
        ("0,0;1,0;0,0\n1,0;?;0,0\n", "0,0", "1,0"),
        ("FALSE,TRUE,FALSE\nTRUE,?,FALSE\n", "FALSE", "TRUE"),
        ("board = [[0, 1, 0], [1, ?, 0]]\n", "0", "1"),
        ("+-----+\n|_ x _|\n|x ? _|\n+-----+\n", "_", "x"),
    ] {
        let written = saved(&text.replace('?', before), &dot(1, 1));
        assert_eq!(written, Ok(text.replace('?', after)), "{text}");
    }
}

#[test]
fn new_rows_and_columns_are_spaced_as_the_old_ones() {
    assert_eq!(saved("Title\n1;0\n0;1\n", &resize(3, 3)).unwrap(), "Title\n1;0;0\n0;1;0\n0;0;0\n");
    assert_eq!(saved("2  3\n\n1 0 1\n0 1 1\n", &resize(2, 1)).unwrap(), "1  2\n\n1 0\n");
    assert_eq!(saved("!c\n.*\n*.\n", &dot(-1, 2)).unwrap(), "!c\n..*\n.*.\n*..\n");
    assert_eq!(saved("..*\n*\n", &dot(1, 3)).unwrap(), "..*\n*\n.\n.*\n");
}

#[test]
fn an_ecosystem_keeps_its_encoding_and_its_end_mark() {
    let lion = Ink::Ecosystem(Casella { e: "lleó".into(), v: 12 });
    let edit = Edit::Paint { areas: vec![Rect::cell(pos(1, 0))], ink: lion };
    let sheet = saved_bytes(b"1;2\r\nlle\xf3;5;gat;7\r\n0;0\r\n", &edit);
    assert_eq!(sheet.unwrap(), b"1;2\r\nlle\xf3;5;lle\xf3;12\r\n0;0\r\n");
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    assert_eq!(
        saved_bytes(&wide("\u{feff}1 2\na\t5\tb\t7"), &edit).unwrap(),
        wide("\u{feff}1 2\na\t5\tlleó\t12")
    );
}

#[test]
fn a_title_keeps_its_very_bytes() {
    for title in
        [&b"Poblaci\xf3n del \xf1u"[..], b"\xc6\xe8\xe7\xed\xfc", "\u{feff}生命 one".as_bytes()]
    {
        let sheet = |rows: &[u8]| [title, b"\r\n", rows].concat();
        assert_eq!(
            saved_bytes(&sheet(b"1;0\r\n0;1\r\n"), &dot(1, 0)),
            Ok(sheet(b"1;1\r\n0;1\r\n"))
        );
    }
    assert_eq!(
        saved_bytes(b"\xef\xbb\xbfPoblaci\xf3n\n1;0\n0;1\n", &dot(1, 0)),
        Err(LayoutMisfit::NoWay)
    );
}

#[test]
fn an_rle_keeps_the_lines_around_its_cells() {
    let text = "Found on Tuesday\n#P 4 4\n#c odd  spacing\nx = 2, y = 1, rule = Life\n\
                2o! the end\nMore words.\n";
    assert_eq!(
        saved(text, &dot(2, 0)).unwrap(),
        text.replace("2, y", "3, y").replace("Life\n2o", "B3/S23\n3o")
    );
}

#[test]
fn a_forum_post_keeps_its_tags_and_its_other_patterns() {
    for post in [
        "[code]x = ?, y = 1, rule = B3/S23\n?o![/code]\nsecond:\n\
         [code]x = 1, y = 1, rule = B3/S23\no![/code]\n",
        "Look at this!\n[CODE]\n#N Pair\nx = ?, y = 1, rule = B3/S23\n?o!\n[/CODE]\nCheers\n",
    ] {
        assert_eq!(saved(&post.replace('?', "2"), &dot(2, 0)), Ok(post.replace('?', "3")));
    }
    let moved = saved("[code]x = 1, y = 1, rule = B3/S23\no![/code]", &dot(-1, 0));
    assert_eq!(moved.unwrap(), "[code]#CXRLE Pos=-1,0\nx = 2, y = 1, rule = B3/S23\n2o![/code]");
}

#[test]
fn what_would_be_lost_or_misread_is_not_written() {
    let carrier = "x = 1, y = 1, rule = Own\no!\n@RULE Own\n\
                   @TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n";
    let lone_corner = Edit::Paint { areas: vec![Rect::cell(pos(0, 0))], ink: Ink::State(0) };
    for (text, edit, misfit) in [
        (carrier, Edit::Rule(crate::life::Rule::CONWAY), LayoutMisfit::DropsRule),
        ("x = 1, y = 1, h = 4\no!", dot(1, 0), LayoutMisfit::NoWay),
        ("+-----+\n|_ x _|\n|x _ _|\n+-----+\n", resize(4, 4), LayoutMisfit::NoWay),
        // Its outer ring would become a frame.
        ("1;0;0\n0;1;0\n0;0;0\n", lone_corner, LayoutMisfit::Misread),
    ] {
        assert_eq!(saved(text, &edit), Err(misfit), "{text}");
    }
    let sheet = read_text("old", "1;0\n0;1\n").unwrap();
    assert_eq!(
        in_own_layout(b"1;0\n0;1\n", &sheet, &WorldFile::new(Format::Rle, sheet.cases.clone())),
        Err(LayoutMisfit::NoWay)
    );
}
