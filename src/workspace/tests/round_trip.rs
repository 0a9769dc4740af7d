//! Files in every layout and rule family are opened, edited and saved. None may lose anything
//! unasked.

use std::fs;
use std::io::Write;

use proptest::prelude::*;
use proptest::sample::select;

use super::harness::{WorkspaceUser, dot, individual};
use crate::document::{Operation, UndoStepName};
use crate::formats::{Format, WorldFile, read, read_text};
use crate::geometry::size;
use crate::life::Edges;
use crate::test_support::seeded;
use crate::workspace::{Answer, Request, Travel};
use crate::world::ModelKind;

const TITLE: &str = "Práctica de Núria";
const OWN_RULE: &str =
    "@RULE Own\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:permute\n1,0,0,0,0,0,0,0,0,2\n";

const RULES: [&str; 14] = [
    "B3/S23",
    "B36/S23:T20,20",
    "B2-a/S12:K20*+1,20",
    "B2/S34H:P20,20",
    "B13/S012V",
    "B03/S23",
    "MAPAAD//w",
    "W30",
    "345/2/4",
    "LifeHistory",
    "R2,C2,S6-9,B7-8:T20,20",
    "WireWorld",
    "Own",
    "Own:T20,20",
];

/// Rows as `(dead, live, between cells, before a row, after a row)`, under a heading and above a
/// foot.
type RowLayout = ([&'static str; 5], &'static str, &'static str);

/// In a heading, `?` is the title and `@` the size.
const ROWS: [RowLayout; 14] = [
    (["0", "1", "", "", ""], "", ""),
    (["0", "1", ";", "", ""], "?\n", ""),
    (["0", "1", " ", "  ", " "], "?\n\n", "\n"),
    (["\"0\"", "\"1\"", ",", "", ""], "", ""),
    (["0", "1", "\t", "", ""], "@\n", ""),
    ([".", "X", "", "", ""], "?\n@\n", "0 0\n"),
    ([".", "O", "", "", ""], "!Name: ?\n!A remark\n", ""),
    (["-", "#", " ", "| ", " |"], "?\n", "That is all.\n"),
    (["0", "1", ", ", "    [", "],"], "# ?\nboard = [\n", "]\n"),
    (["False", "True", ", ", "[", "],"], "", ""),
    (["□", "■", "", "", ""], "?\n", ""),
    ([" ", "*", "", "|", "|"], "?\n", ""),
    (["gos 5", "gat 12", "   ", "", ""], "@\n", ""),
    (["gos;5", "lleó;12", ";", "", ""], "?\n4;5\n", ""),
];

/// Layouts that are only read.
const FIXED: [&str; 5] = [
    "#Life 1.05\n#D ?\n#R 23/36\n#P 0 0\n.*\n**\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D ?\n#L 3A\n",
    "P1\n# ?\n2 2\n10\n01\n",
    "xq4_153\n",
    "Turn 0\n2 2\n11\n10\n\nTurn 1\n2 2\n11\n11\n\n",
];

#[derive(Clone, Debug)]
struct SampleFile {
    text: String,
    /// A click inside the board must be written back with no question.
    is_writable: bool,
}

fn rows(([dead, live, between, before, after], heading, foot): RowLayout, bits: u64) -> SampleFile {
    // With these corners, the outer ring is neither a frame nor all of one kind.
    let bits = (bits | 1) & !(1 << 19);
    let row = |y: u64| {
        let cells: Vec<_> =
            (0..5).map(|x| if (bits >> (5 * y + x)) & 1 == 1 { live } else { dead }).collect();
        format!("{before}{}{after}\n", cells.join(between))
    };
    let body: String = (0..4).map(row).collect();
    SampleFile {
        text: format!("{}{body}{foot}", heading.replace('?', TITLE).replace('@', "4 5")),
        is_writable: dead != " ",
    }
}

fn pattern(rule: &str, format: Format, carries_its_rule: bool) -> SampleFile {
    let own = if rule.starts_with("Own") { OWN_RULE } else { "" };
    let rle = format!("#N {TITLE}\n#C A remark\nx = 3, y = 3, rule = {rule}\nbo$2bo$3o!\n");
    let mut file = read_text("sample", &format!("{rle}{own}")).unwrap();
    file.style.format = format;
    let text = match format {
        Format::Rle if carries_its_rule => rle + own,
        Format::Rle => rle,
        _ => file.to_text().unwrap(),
    };
    SampleFile { text, is_writable: true }
}

fn any_sample() -> impl Strategy<Value = SampleFile> {
    let formats = select(&[Format::Rle, Format::Rle, Format::Macrocell, Format::Project][..]);
    prop_oneof![
        8 => (select(&ROWS[..]), any::<u64>()).prop_map(|(layout, bits)| rows(layout, bits)),
        6 => (select(&RULES[..]), formats, any::<bool>())
            .prop_map(|(rule, format, own)| pattern(rule, format, own)),
        1 => select(&[Format::Life106, Format::Cells][..])
            .prop_map(|format| pattern("B3/S23", format, false)),
        1 => Just(format!("{TITLE}\n00000\n01100\n01010\n00000\n"))
            .prop_map(|text| SampleFile { text, is_writable: true }),
        1 => select(&FIXED[..])
            .prop_map(|text| SampleFile { text: text.replace('?', TITLE), is_writable: false }),
    ]
}

/// Returns a file's name and bytes: as it is, from Windows, in UTF-16, or gzipped.
fn stored(text: &str, encoding: u8) -> (&'static str, Vec<u8>) {
    match encoding {
        0 => ("board.txt", text.into()),
        1 => ("board.txt", format!("\u{feff}{}", text.replace('\n', "\r\n")).into()),
        2 => (
            "board.txt",
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ),
        _ => {
            let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
            zipped.write_all(text.as_bytes()).unwrap();
            ("board.txt.gz", zipped.finish().unwrap())
        }
    }
}

fn decoded(bytes: &[u8]) -> String {
    let mut lines = crate::formats::Lines::new("saved", bytes, u64::MAX).unwrap();
    std::iter::from_fn(|| lines.advance().unwrap().then(|| format!("{}\n", lines.text()))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum UserChange {
    Click,
    Resize(u64, u64),
    Rule,
    Edges,
    NewCase,
    LaterEdit,
    Notes,
}

const OTHER_CHANGES: &[UserChange] = &[
    UserChange::Rule,
    UserChange::Edges,
    UserChange::NewCase,
    UserChange::LaterEdit,
    UserChange::Notes,
];

fn carry_out(user: &mut WorkspaceUser, change: UserChange) {
    let click = match user.tab().model_kind() {
        ModelKind::Life => dot(1, 1),
        ModelKind::Ecosystem => individual(1, "gat", 7),
    };
    match change {
        UserChange::Click => user.edit(click),
        UserChange::Resize(width, height) => {
            user.act(Request::Reshape { edges: None, size: Some(size(width, height)) })
        }
        UserChange::Rule => user.act(Request::Rule("3,2,4".parse().unwrap())),
        UserChange::Edges => user.act(Request::Reshape { edges: Some(Edges::Wrap), size: None }),
        UserChange::NewCase => user.operate(UndoStepName::NewCase, Operation::DuplicateCase),
        UserChange::LaterEdit => {
            user.act(Request::Travel(Travel::By(1)));
            user.edit(click);
        }
        UserChange::Notes => {
            let mut about = user.document().about().clone();
            about.comments.push("One more line".into());
            user.operate(UndoStepName::Notes, Operation::SetAbout(about));
        }
    }
    // Cutting a pattern asks first.
    user.prompts.withdraw_questions(|_| true);
}

/// All that a user made, whatever the format. Some formats do not say where on the plane a pattern
/// lies.
fn content_of(file: &WorldFile) -> String {
    let mut text = format!("{:?}\n", file.style.about);
    for case in &file.cases {
        let world = &case.world;
        let rule = world
            .rule()
            .map(|rule| (rule.to_string(), rule.file().map(|file| file.text_with_header())));
        let cells = world.clip(world.content_bounds()).unwrap().world().clone();
        let format = match world.kind() {
            ModelKind::Life => Format::Rle,
            ModelKind::Ecosystem => Format::Ecosystem,
        };
        let cells =
            WorldFile::new(format, vec![crate::formats::Case::of(cells)]).to_text().unwrap();
        text += &format!(
            "{rule:?} {:?} {:?} {}\n{cells}",
            world.edges(),
            world.bounded_area(),
            case.log.edits.len()
        );
    }
    text
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_save_gives_the_same_document_in_an_empty_folder_or_asks_first(
        sample in any_sample(),
        encoding in 0..4u8,
        changes in prop::collection::vec(prop_oneof![
            6 => Just(UserChange::Click),
            3 => (1..8u64, 1..8u64).prop_map(|(width, height)| UserChange::Resize(width, height)),
            5 => select(OTHER_CHANGES),
        ], 1..3),
    ) {
        let mut user = WorkspaceUser::new();
        let (name, before) = stored(&sample.text, encoding);
        fs::write(user.path("Own.rule"), OWN_RULE).unwrap();
        fs::write(user.path(name), &before).unwrap();
        user.open_file(name);
        if !user.answers().is_empty() {
            user.reply(Answer::Reading(0));
        }
        for &change in &changes {
            carry_out(&mut user, change);
        }
        user.save();

        let after = fs::read(user.path(name)).unwrap();
        if user.prompts.question().is_some() || user.prompts.path_request().is_some() {
            prop_assert_eq!(after, before);
            let only_clicked = changes.iter().all(|&change| change == UserChange::Click);
            prop_assert!(!(sample.is_writable && only_clicked));
        } else {
            let reopened = read("alone", &after[..], None).unwrap();
            let in_window = user.document().snapshot().to_file().unwrap();
            prop_assert_eq!(content_of(&reopened), content_of(&in_window));
            prop_assert_eq!(decoded(&after).contains(TITLE), sample.text.contains(TITLE));
            prop_assert!(!user.is_marked());
        }
    }
}
