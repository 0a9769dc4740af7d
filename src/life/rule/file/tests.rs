use proptest::prelude::*;

use super::*;
use crate::geometry::pos;
use crate::life::Rule;
use crate::test_support::seeded;

fn table(neighbourhood: &str, symmetry: &str, body: &str) -> Result<RuleFile> {
    let text = format!(
        "@RULE T\n@TABLE\nn_states:3\nneighborhood:{neighbourhood}\nsymmetries:{symmetry}\n{body}"
    );
    RuleFile::read("T", &text, "T.rule", 1)
}

/// `cells` are in the order of a line.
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

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_tree_gives_what_a_scan_of_the_table_would(
        lines in prop::collection::vec(("[012abxy]{5}", 0..3u8), 1..8),
        symmetry in prop::sample::select(&["none", "reflect_horizontal", "rotate4", "rotate4reflect", "permute"][..]),
    ) {
        let spelled = |(inputs, next): &(String, u8)| format!("{}{next}\n", inputs.chars().flat_map(|c| [c, ',']).collect::<String>());
        let variables = "var a={1,2}\nvar b={0,2}\nvar x={0,a}\nvar y={x}\n";
        let file = table("vonNeumann", symmetry, &(variables.to_owned() + &lines.iter().map(spelled).collect::<String>())).unwrap();
        for code in 0..243u32 {
            let cells = [0, 1, 2, 3, 4].map(|place| (code / 3u32.pow(place) % 3) as u8);
            let fits = |inputs: &str, image: [usize; 4]| {
                let pairs: Vec<_> = inputs.bytes().zip([cells[0]].into_iter().chain(image.map(|place| cells[place + 1]))).collect();
                pairs.iter().all(|&(word, state)| {
                    let is_in = match word { b'a' => state != 0, b'b' => state != 1, b'x' | b'y' => true, digit => digit - b'0' == state };
                    is_in && pairs.iter().all(|&(other, its)| other != word || its == state)
                })
            };
            let first = lines.iter().position(|(inputs, _)| images(symmetry).into_iter().any(|image| fits(inputs, image)));
            prop_assert_eq!(next(&file, &cells), (first.map_or(cells[0], |line| lines[line].1), first.map(|line| line as u64 + 10)));
        }
    }
}

#[test]
fn each_neighbourhood_has_its_order_and_turns() {
    assert_eq!(
        next(&table("Moore", "rotate8", "0120000001").unwrap(), &[0, 0, 1, 2, 0, 0, 0, 0, 0]),
        (1, Some(6))
    );
    assert_eq!(
        next(&table("Moore", "rotate4", "0120000001").unwrap(), &[0, 0, 1, 2, 0, 0, 0, 0, 0]),
        (0, None)
    );
    assert_eq!(
        next(&table("oneDimensional", "reflect", "var a={1,2}\n0,a,0,a").unwrap(), &[0, 0, 2]),
        (2, Some(7))
    );
    let hexagonal = table("hexagonal", "rotate3", "0,1,0,0,0,0,0,2").unwrap();
    assert_eq!(
        [pos(1, 1), pos(1, 0)].map(|live| hexagonal.tree.next(|step| u8::from(step == live))),
        [2, 0]
    );
}

#[test]
fn a_tree_asks_north_first_and_the_cell_last() {
    let nodes = "1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7";
    let text = format!(
        "@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n{nodes}\n@COLORS\n1 9 8 7 red\n5 1 1 1\n@NAMES\n1 a drop"
    );
    let file = RuleFile::read("Fall", &text, "Fall.rule", 1).unwrap();
    assert_eq!(
        [pos(0, -1), pos(0, 0)].map(|live| file.tree.next(|step| u8::from(step == live))),
        [1, 0]
    );
    assert_eq!(
        (file.colour(1), file.state_name(1), file.colour(0)),
        (Some([9, 8, 7]), Some("a drop"), None)
    );
    for (right, wrong, line) in [
        ("5 6 7", "5 6 8", 14),
        ("5 6 7", "4 4 5", 14),
        ("1 1 1\n2", "1 1 2\n2", 7),
        ("nodes=9", "nodes=8", 2),
        ("9 8 7", "9 8 700", 16),
    ] {
        let error = RuleFile::read("Fall", &text.replace(right, wrong), "Fall.rule", 1)
            .err()
            .unwrap()
            .to_string();
        assert!(error.starts_with(&format!("Fall.rule, line {line}:")), "{error}");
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
    let all: Vec<_> = (0..256).map(|state| state.to_string()).collect();
    let huge = format!(
        "@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\nvar a={{{}}}\nvar b={{a}}\nvar c={{a}}\n1,a,a,b,b,c,c,0,0,0",
        all.join(",")
    );
    assert!(
        RuleFile::read("T", &huge, "T.rule", 1)
            .err()
            .unwrap()
            .to_string()
            .contains("line 8: with its repeated variables")
    );
}

#[test]
fn one_content_is_kept_once() {
    let read = |text: &str| {
        Rule::of_file(
            "Same",
            &format!("@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n{text}"),
            "a",
            1,
        )
        .unwrap()
    };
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
