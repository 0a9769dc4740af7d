//! Tables and trees against a plain scan, and the errors of faulty rule files.

use proptest::prelude::*;

use super::*;
use crate::geometry::pos;
use crate::life::Rule;
use crate::test_support::seeded;

fn table(neighbourhood: &str, symmetry: &str, body: &str) -> Result<RuleFile> {
    let settings = format!("n_states:3\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}");
    read(&format!("@RULE T\n@TABLE\n{settings}\n{body}"))
}

fn read(text: &str) -> Result<RuleFile> {
    RuleFile::read("T", text, "T.rule", 1)
}

/// The next state and the line that decides it. `cells` are in the order of a line.
fn next(file: &RuleFile, cells: &[u8]) -> (u8, Option<u64>) {
    let state_at = |step| cells[file.tree.order.iter().position(|&place| place == step).unwrap()];
    (file.tree.next(state_at), file.line_for(state_at).map(|line| line.number))
}

/// Every order in which a symmetry lets four neighbours stand.
fn images(symmetry: &str) -> Vec<[usize; 4]> {
    let all = (0..256).map(|code: usize| [0, 1, 2, 3].map(|place| (code >> (2 * place)) & 3));
    let goes_round = |image: &[usize; 4], by: usize| {
        (0..3).all(|place| image[place + 1] == (image[place] + by) % 4)
    };
    all.filter(|image| match symmetry {
        "none" => *image == [0, 1, 2, 3],
        "reflect_horizontal" => *image == [0, 1, 2, 3] || *image == [0, 3, 2, 1],
        "rotate4" => goes_round(image, 1),
        "rotate4reflect" => goes_round(image, 1) || goes_round(image, 3),
        _ => (0..4).all(|place| image.contains(&place)),
    })
    .collect()
}

/// Whether a line's inputs, one character each, match the cells with the neighbours in that order.
fn matches(inputs: &str, cells: [u8; 5], image: [usize; 4]) -> bool {
    let states = [cells[0]].into_iter().chain(image.map(|place| cells[place + 1]));
    let pairs: Vec<_> = inputs.bytes().zip(states).collect();
    pairs.iter().all(|&(word, state)| {
        let is_in = match word {
            b'a' => state != 0,
            b'b' => state != 1,
            b'x' | b'y' => true,
            digit => digit - b'0' == state,
        };
        is_in && pairs.iter().all(|&(other, its)| other != word || its == state)
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_tree_gives_what_a_scan_of_the_table_would(
        lines in prop::collection::vec(("[012abxy]{5}", 0..3u8), 1..8),
        symmetry in "none|reflect_horizontal|rotate4|rotate4reflect|permute",
    ) {
        let mut body = String::from("var a={1,2}\nvar b={0,2}\nvar x={0,a}\nvar y={x}\n");
        for (inputs, next) in &lines {
            body.extend(inputs.chars().flat_map(|c| [c, ',']));
            body += &format!("{next}\n");
        }
        let file = table("vonNeumann", &symmetry, &body).unwrap();
        for code in 0..243u32 {
            let cells = [0, 1, 2, 3, 4].map(|place| (code / 3u32.pow(place) % 3) as u8);
            let first = lines.iter().zip(10..).find(|((inputs, _), _)| {
                images(&symmetry).into_iter().any(|image| matches(inputs, cells, image))
            });
            let expected = first.map_or((cells[0], None), |(line, number)| (line.1, Some(number)));
            prop_assert_eq!(next(&file, &cells), expected);
        }
    }
}

#[test]
fn each_neighbourhood_has_its_order_and_turns() {
    for (symmetry, expected) in [("rotate8", (1, Some(6))), ("rotate4", (0, None))] {
        let moore = table("Moore", symmetry, "0120000001").unwrap();
        assert_eq!(next(&moore, &[0, 0, 1, 2, 0, 0, 0, 0, 0]), expected);
    }
    let row = table("oneDimensional", "reflect", "var a={1,2}\n0,a,0,a").unwrap();
    assert_eq!(next(&row, &[0, 0, 2]), (2, Some(7)));
    let hexagonal = table("hexagonal", "rotate3", "0,1,0,0,0,0,0,2").unwrap();
    assert_eq!([pos(1, 1), pos(1, 0)].map(|live| next_beside(&hexagonal, live)), [2, 0]);
}

/// The next state of a cell when only the cell at offset `live` is in state 1.
fn next_beside(file: &RuleFile, live: Pos) -> u8 {
    file.tree.next(|step| u8::from(step == live))
}

#[test]
fn a_tree_asks_north_first_and_the_cell_last() {
    let nodes = "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7";
    let styles = "@COLORS\n1 9 8 7 red\n5 1 1 1\n@NAMES\n1 a drop";
    let text =
        format!("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n{nodes}\n{styles}");
    let file = read(&text).unwrap();
    assert_eq!([pos(0, -1), pos(0, 0)].map(|live| next_beside(&file, live)), [1, 0]);
    assert_eq!([file.colour(0), file.colour(1)], [None, Some([9, 8, 7])]);
    assert_eq!(file.state_name(1), Some("a drop"));
    for (right, wrong, line) in [
        ("5 6 7", "5 6 8", 14),
        ("5 6 7", "4 4 5", 14),
        ("1 1 1\n2", "1 1 2\n2", 7),
        ("nodes=9", "nodes=8", 2),
        ("9 8 7", "9 8 700", 16),
    ] {
        let error = read(&text.replace(right, wrong)).err().unwrap().to_string();
        assert!(error.starts_with(&format!("T.rule, line {line}:")), "{error}");
    }
}

#[test]
fn faults_name_their_line_and_cause() {
    for (symmetry, body, expected) in [
        ("spin", "", "line 5: found \"spin\", expected none, rotate4"),
        ("none", "0,1,2,3,0,1", "line 6: found \"3\", expected a number from 0 to 2"),
        ("none", "\n0,1,z,0,0,1", "line 7: \"z\" is neither a state nor a variable"),
        ("none", "0,1,0,0,1", "line 6: a transition needs 6"),
        ("none", "var a={1,2}\n0,1,0,0,1,a", "line 7: the next state is the variable \"a\""),
    ] {
        let error = table("vonNeumann", symmetry, body).err().unwrap().to_string();
        assert!(error.contains(expected), "{error}");
    }
    let all = (0..256).map(|state| state.to_string()).collect::<Vec<_>>().join(",");
    let body = format!("var a={{{all}}}\nvar b={{a}}\nvar c={{a}}\n1,a,a,b,b,c,c,0,0,0");
    let huge = read(&format!("@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n{body}"));
    assert!(huge.err().unwrap().to_string().contains("line 8: with its repeated variables"));
}

#[test]
fn one_content_is_kept_once() {
    let settings = "@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none";
    let read = |body: &str| Rule::of_file("Same", &format!("{settings}\n{body}"), "a", 1).unwrap();
    assert!(read("") == read("") && read("") != read("1000000000"));
}

#[test]
fn wireworld_conducts_for_one_head_or_two() {
    let file = Rule::read("wireworld").unwrap().file().unwrap();
    let after = |own: u8, heads: usize| {
        next(file, &[vec![own], vec![1; heads], vec![3; 8 - heads]].concat()).0
    };
    assert_eq!([0, 1, 2, 3].map(|heads| after(3, heads)), [3, 1, 1, 3]);
    assert_eq!([0, 1, 2].map(|own| after(own, 1)), [0, 2, 3]);
}
