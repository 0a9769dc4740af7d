//! Files of many states, and the rule files that they name.

use std::io::Write;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::geometry::{Pos, Rect, pos, size};
use crate::life::{Edges, Rule};
use crate::support::progress::Progress;
use crate::test_support::{seeded, soup_of_states, world};
use crate::world::{Edit, Ink, LogEntry, WorldChange};

/// Under it, every cell in state 1 goes to `next`.
fn rule_text(next: u8) -> String {
    format!(
        "@RULE Made\n@TABLE\nn_states:5\nneighborhood:oneDimensional\nsymmetries:none\n\
         1,0,0,{next}\n"
    )
}

const PATTERN: &str = "x = 1, y = 1, rule = Made\nA!\n";

fn next_state(file: Result<WorldFile>) -> Option<u8> {
    let mut world = file.unwrap().cases.remove(0).world;
    world.advance(1).unwrap();
    world.state(0, 0)
}

fn refusal(text: &str) -> String {
    read_text("test", text).unwrap_err().to_string()
}

fn zip_of(members: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn states_come_back_from_every_format_that_holds_them(
        rule in select(&["/2/3", "23/3/256", "LifeHistory", "R2,C30,S3,B4,NL", "R3,C0,S3,B4"][..]),
        format in select(&[Format::Rle, Format::Macrocell, Format::Project][..]),
        width in 1..50u64, height in 1..40u64, is_open: bool, offset in -70..70i64, seed: u64,
    ) {
        let mut world = soup_of_states(rule.parse().unwrap(), size(width, height), seed);
        if is_open {
            let offset = pos(offset, -offset);
            world.apply(&Edit::Reshape { edges: Edges::Open, size: size(0, 0), offset }).unwrap();
        }
        let text = WorldFile::new(format, vec![Case::of(world.clone())]).to_text().unwrap();
        prop_assert!(read_text("saved", &text).unwrap().cases[0].world == world);
    }
}

#[test]
fn states_are_spelled_as_golly_spells_them() {
    let rle = "x = 8, y = 1, rule = //256\nA.X2pAqXyOA!\n";
    let states = [0, 1, 2, 4, 5, 6].map(|x| world(rle).state(x, 0).unwrap());
    assert_eq!(states, [1, 0, 24, 25, 72, 255]);
    assert_eq!(read_text("test", rle).unwrap().to_text().unwrap(), rle);
    let fine = world("[M2]\n#R /2/3\n1 0 1 2 0\n2 0 0 0 1");
    assert_eq!([fine.state(1, 1), fine.state(0, 2)], [Some(1), Some(2)]);
    assert_eq!(fine.population(), Some(2));
}

#[test]
fn a_state_beyond_the_rule_is_refused_where_it_stands() {
    let in_rle = refusal("x = 1, y = 3, rule = /2/3\nB$\nC$\nD!");
    assert!(in_rle.starts_with("test, line 3: a cell is in state 3"));
    let in_macrocell = refusal("[M2]\n#R /2/3\n1 0 1 2 0\n1 0 3 0 0");
    assert!(in_macrocell.starts_with("test, line 4: a cell is in state 3"));
    assert!(refusal("x = 1, y = 1, rule = //256\nyP!").contains("line 2"));
    let mut brain = world("x = 2, y = 1, rule = /2/3\nAB!");
    assert!(brain.set_rule(Rule::CONWAY).is_err());
    assert!(brain.set_state(0, 0, 3).is_err());
    assert_eq!(brain.state(1, 0), Some(2));
    let cells = WorldFile::new(Format::Cells, vec![Case::of(brain)]).to_text();
    assert!(cells.unwrap_err().to_string().contains("write rle"));
}

#[test]
fn rule_files_are_looked_for_in_order_and_only_there() {
    let root = tempfile::tempdir().unwrap();
    let put = |path: &str, text: &str| {
        let path = root.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, text).unwrap();
        path
    };
    let open = |path: &Path, folder: Option<&str>| {
        let folders = Vec::from_iter(folder.map(|folder| root.path().join(folder)));
        let rules = RuleFinder { folders, ..RuleFinder::default() };
        read_path(path, ReadOptions { rules, ..ReadOptions::default() }, &Progress::default())
    };
    let pattern = put("here/p.rle", PATTERN);
    let missing = open(&pattern, Some("flag")).unwrap_err().to_string();
    let parts = ["\"Made.rule\"", "flag", "here"];
    assert!(parts.iter().all(|part| missing.contains(part)), "{missing}");
    put("here/Made.rule", &rule_text(2).replace('\n', "\r\n"));
    put("flag/Made.rule", &rule_text(3));
    assert_eq!(next_state(open(&pattern, None)), Some(2));
    assert_eq!(next_state(open(&pattern, Some("flag"))), Some(3));
    let carrying = put("here/own.rle", &format!("{PATTERN}\n{}", rule_text(4)));
    assert_eq!(next_state(open(&carrying, Some("flag"))), Some(4));
    for name in ["../flag/Made", &root.path().join("flag/Made").to_string_lossy()] {
        assert!(open(&put("here/out.rle", &PATTERN.replace("Made", name)), None).is_err());
    }
    put("here/HighLife.rule", &rule_text(2));
    assert_eq!(
        next_state(open(&put("here/named.rle", &PATTERN.replace("Made", "HighLife")), None)),
        Some(2)
    );
    put("here/b3s23.rule", &rule_text(2));
    assert_eq!(
        next_state(open(&put("here/spelled.rle", &PATTERN.replace("Made", "b3s23")), None)),
        Some(0)
    );
    put("here/Made.rule", &rule_text(7));
    assert!(open(&pattern, None).unwrap_err().to_string().contains("Made.rule, line 6"));
}

#[test]
fn a_carried_rule_wins_over_a_well_known_name_and_travels_on() {
    for name in ["Made", "Maze", "WireWorld", "b3s23"] {
        let [pattern, rule] = [PATTERN, &rule_text(4)].map(|text| text.replace("Made", name));
        let unheaded = rule.replacen("@RULE", "# It was called", 1);
        let zip = zip_of(&[("p.rle", &pattern), (&format!("{name}.rule"), &unheaded)]);
        for source in [format!("{pattern}{rule}").into_bytes(), zip] {
            let mut file = read("source", &source[..], None).unwrap();
            for format in [Format::Rle, Format::Macrocell, Format::Project, Format::Rle] {
                file.style.format = format;
                file = read_text("saved", &file.to_text().unwrap()).unwrap();
                assert_eq!(next_state(Ok(file.clone())), Some(4), "{name} in {format}");
                assert_eq!(file.style.about, About::default());
            }
        }
    }
}

#[test]
fn a_built_in_rule_is_not_carried_and_colours_alone_stay_comments() {
    let wire = "x = 1, y = 1, rule = WireWorld\nA!\n";
    assert_eq!(read_text("test", wire).unwrap().to_text().unwrap(), wire);
    let coloured =
        read_text("test", "x = 1, y = 1, rule = Life\no!\n@RULE Life\n@COLORS\n1 9 9 9").unwrap();
    assert_eq!(
        (coloured.cases[0].world.rule(), coloured.style.about.comments.len()),
        (Some(Rule::CONWAY), 3)
    );
}

#[test]
fn a_zips_boards_open_whatever_their_extension() {
    let members = [
        ("a.rle", "3o!"),
        ("b.txt", "000\n010\n000"),
        ("c.in", "1 1\ngat 5"),
        ("notes.txt", "Hello there"),
    ];
    let file = read("z.zip", &zip_of(&members)[..], None).unwrap();
    assert_eq!(file.style.about.comments, ["1: a.rle", "2: b.txt"]);
    assert!(file.remarks.last().unwrap().to_string().ends_with("c.in, notes.txt"));
    let ecosystems =
        read("z.zip", &zip_of(&[("a.in", "1 1\nau 2"), ("b.in", "1 1\ngat 5")])[..], None).unwrap();
    assert_eq!(ecosystems.to_text().unwrap(), "1 1\nau 2\n\n1 1\ngat 5\n");
}

#[test]
fn gzipped_members_count_as_what_they_unpack_to() {
    let mut mebibyte = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    mebibyte.write_all(&[b'\n'; 1 << 20]).unwrap();
    let member = mebibyte.finish().unwrap().repeat(600);
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["a.rle.gz", "b.rle.gz"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&member).unwrap();
    }
    let refusal = read("z.zip", &zip.finish().unwrap().into_inner()[..], None).unwrap_err();
    assert!(refusal.to_string().contains("1 GiB"));
}

#[test]
fn a_project_carries_two_rules_of_one_name() {
    let [first, second] = [2, 3].map(|next| world(&format!("{PATTERN}{}", rule_text(next))));
    let mut case = Case::of(first.clone());
    let paint = WorldChange::Paint { areas: vec![Rect::cell(Pos::default())], ink: Ink::State(4) };
    case.log.edits = [WorldChange::Rule(second.rule().unwrap()), paint]
        .map(|change| LogEntry { turn: 1, change: change.into() })
        .into();
    let text =
        WorldFile::new(Format::Project, vec![case, Case::of(second.clone())]).to_text().unwrap();
    let cases = read_text("saved", &text).unwrap().cases;
    assert!(cases[0].world == first && cases[1].world == second && first != second);
    let mut edited = first;
    cases[0].log.edits.iter().for_each(|entry| edited.apply_change(&entry.change).unwrap());
    assert_eq!((edited.rule(), edited.state(0, 0)), (second.rule(), Some(4)));
}

#[test]
fn a_table_that_fills_empty_space_needs_edges() {
    let rule = rule_text(2) + "0,0,0,1\n";
    assert!(
        refusal(&format!("{PATTERN}{rule}"))
            .starts_with("test, line 1: under rule Made empty space comes alive")
    );
    let mut bounded = world(&format!("{}{rule}", PATTERN.replace("Made", "Made:P100,30")));
    bounded.advance(1).unwrap();
    assert_eq!(bounded.population(), Some(2998));
    assert_eq!(world(&rule).rule(), bounded.rule());
}

#[test]
fn a_zip_opens_as_its_patterns() {
    let rule = rule_text(3);
    let members = [
        ("a/p.rle", PATTERN),
        ("Made.rule", &rule),
        ("b", "x = 1, y = 1\n3o!"),
        ("run.lua", "x = 1"),
        ("__MACOSX/._p.rle", "\0"),
        ("notes", "hello"),
    ];
    let file = read("z.zip", &zip_of(&members)[..], None).unwrap();
    assert!(file.is_foreign && file.style.about.comments == ["1: a/p.rle", "2: b"]);
    assert_eq!(next_state(Ok(file)), Some(3));
    let error = |members: &[(&str, &str)]| {
        read("z.zip", &zip_of(members)[..], None).unwrap_err().to_string()
    };
    assert!(error(&[("run.lua", "x = 1")]).contains("no pattern"));
    assert!(error(&[("p.rle", "x = 1, y = 1\n3o?!")]).starts_with("z.zip/p.rle, line 2"));
}

#[test]
fn mcell_files_open() {
    let text = |ruling: &str| format!("#MCell 4.20\n{ruling}\n#D a remark\n#L .2A$\n#L CaB\n");
    let torus = world(&text("#GAME Generations\n#RULE 345/2/30\n#BOARD 12x10\n#WRAP 1"));
    assert_eq!(
        (torus.edges(), torus.size(), torus.life().unwrap().highest_state()),
        (Edges::Wrap, (12, 10), 26)
    );
    assert_eq!(
        world(&text("#GAME Rules table\n#RULE 1,0,0\n#GOLLY //27")).rule().unwrap().states(),
        27
    );
    assert!(
        refusal(&text("#GAME Rules table\n#RULE 1,0,0"))
            .starts_with("test, line 2: MCell's game \"Rules table\"")
    );
}
