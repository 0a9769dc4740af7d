//! Files that released versions wrote, and the worlds that their seeds gave.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use vivarium::{Casella, World};

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1").join(name)
}

fn open(name: &str) -> World {
    vivarium::read(std::fs::File::open(stored(name)).unwrap(), None).unwrap().remove(0)
}

fn vivarium(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
    command.args(arguments.split(' ')).current_dir(stored(""));
    command
}

fn output_of(command: &mut Command) -> Vec<u8> {
    let done = command.output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    done.stdout
}

fn printed(arguments: &str) -> Vec<u8> {
    output_of(&mut vivarium(arguments))
}

fn printed_for(file: &Path, arguments: &str) -> Vec<u8> {
    output_of(vivarium(arguments).arg(file))
}

#[test]
fn seeds_and_runs_give_the_same_bytes() {
    for (arguments, name) in [
        ("random life --size 70x6 --probability 0.3 --seed 2009", "framed.txt"),
        (
            "random ecosystem --size 4x3 --species gos,lleó:2 --lives 5..99 --seed 2009",
            "ecosystem.txt",
        ),
        ("run framed.txt --turns 2", "life-history.txt"),
        ("run framed.txt --turns 2 --to csv", "run.csv"),
        ("run ecosystem.txt --turns 2", "ecosystem-history.txt"),
        ("run framed.txt --rule B36/S23 --edges wrap --turns 3 --final --to rle", "bounded.rle"),
    ] {
        assert!(printed(arguments) == std::fs::read(stored(name)).unwrap(), "{name}");
    }
}

#[test]
fn every_format_still_opens_whole() {
    let soup = open("framed.txt");
    assert_eq!([open("grid.txt"), open("life-history.txt")], [soup.clone(), soup.clone()]);
    let cells = |world: &World, left: i64, top: i64| {
        (0..420).map(|n| world.is_alive(left + n % 70, top + n / 70)).collect::<Vec<_>>()
    };
    assert_eq!(
        [cells(&open("plane.cells"), 0, 0), cells(&open("plane.lif"), -35, -3)],
        [cells(&soup, 0, 0), cells(&soup, 0, 0)]
    );

    let torus = open("bounded.rle");
    assert_eq!((torus.size(), torus.turn(), torus.rule()), ((70, 6), 3, "B36/S23".parse().ok()));
    assert_eq!(open("bounded.mc"), torus);

    let glider = open("plane.rle");
    assert!(
        glider.turn() == 4_000_000_000_000 && glider.is_alive(1_000_000_000_001, 1_000_000_000_000)
    );
    assert_eq!(open("plane.mc.gz"), glider);

    assert_eq!(open("ecosystem-history.txt"), open("ecosystem.txt"));
    assert_eq!(open("ecosystem.txt").casella(0, 0), Some(Casella { e: "lleó".into(), v: 76 }));
}

#[test]
fn pictures_keep_their_size() {
    let png = png::Decoder::new(std::io::Cursor::new(std::fs::read(stored("run.png")).unwrap()))
        .read_info()
        .unwrap();
    let now = png::Decoder::new(std::io::Cursor::new(printed(
        "run framed.txt --turns 2 --cell-size 2 --to png",
    )))
    .read_info()
    .unwrap();
    assert_eq!(now.info().size(), png.info().size());
    let header = |gif: &[u8]| gif[..10].to_vec();
    assert_eq!(
        header(&printed("run framed.txt --turns 2 --cell-size 2 --to gif")),
        header(&std::fs::read(stored("run.gif")).unwrap())
    );
}

#[test]
fn projects_still_open_whole() {
    let text = |arguments: &str| String::from_utf8(printed(arguments)).unwrap();
    let life_at =
        |turns: u8| text(&format!("run ../0.2/life.vivarium --turns {turns} --final --bare"));
    assert_eq!(life_at(0), ".....\n.XXX.\n.....\n.....\n");
    assert_eq!(life_at(2), ".....\n.XXX.\n.....\nXX..X\n");
    assert_eq!(life_at(3), "..X..\n..X..\nX..X.\n.X...\n");
    assert_eq!(life_at(6), "XX.\n..X\n");
    assert!(text("info ../0.2/life.vivarium --turns 4").contains("B36/S23, dead edges"));
    assert!(text("info ../0.2/life.vivarium --turns 6").contains("name: Every kind of edit"));

    assert_eq!(
        text("convert ../0.2/ecosystem.vivarium"),
        "1 2\ngos 10 gat 5\n\n2 1\nlleó 90\ngos 0\n\n1 1\ngat 3\n"
    );
    assert_eq!(
        text("run ../0.2/ecosystem.vivarium --case 1 --final --bare")
            .split_whitespace()
            .collect::<Vec<_>>(),
        ["gos", "53", "mona", "53"]
    );

    assert_eq!(open("../0.2/plane.vivarium"), open("plane.rle"));
    assert!(text("info ../0.2/plane.vivarium --turns 4 --json").contains("\"population\":9,"));
}

/// The values in a project, wherever they stand, except its version and the lines of its boards.
fn values_in(json: &Value) -> Vec<&Value> {
    match json {
        Value::Array(items) => items.iter().flat_map(values_in).collect(),
        Value::Object(keys) => {
            let kept = keys.iter().filter(|(key, _)| !["version", "lines"].contains(&key.as_str()));
            kept.flat_map(|(_, value)| values_in(value)).collect()
        }
        value => vec![value],
    }
}

/// A later version of the format may spell a project differently, so the bytes are not compared.
#[test]
fn a_stored_project_is_the_same_document_once_it_is_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("saved.vivarium");
    let names = [
        "0.2/life",
        "0.2/ecosystem",
        "0.2/plane",
        "0.3/states",
        "0.3/rule-file",
        "0.5/rule",
        "0.6/labels",
    ];
    for name in names {
        let original = stored(&format!("../{name}.vivarium"));
        std::fs::write(&saved, printed_for(&original, "convert --to project")).unwrap();
        // The command line shows no colours, camera or random settings, so look for them directly.
        let [old, new] = [&original, &saved]
            .map(|path| serde_json::from_slice::<Value>(&std::fs::read(path).unwrap()).unwrap());
        let kept = values_in(&new);
        for value in values_in(&old) {
            assert!(kept.contains(&value), "{name} has lost {value}");
        }
        for question in
            ["convert --to project", "info --turns 8 --json", "run --turns 8 --case 1 --to csv"]
        {
            assert!(printed_for(&saved, question) == printed_for(&original, question), "{name}");
        }
    }
}

#[test]
fn states_and_embedded_rule_files_still_open_whole() {
    for name in ["states.rle", "states.mc", "states.vivarium"] {
        let rle = printed(&format!("convert ../0.3/{name} --to rle"));
        assert!(rle.ends_with(b"rule = 345/2/200\nABpA$.uXCA!\n"), "{name}");
    }
    let mut embers = open("../0.3/rule-file.vivarium");
    embers.advance(1).unwrap();
    assert_eq!([1, 2, 3].map(|x| embers.state(x, 2)), [Some(1), Some(2), Some(1)]);
}

#[test]
fn carried_rules_and_our_own_pictures_still_open_whole() {
    for name in ["carried.rle", "carried.mc", "carried-history.txt"] {
        assert_eq!(open(&format!("../0.4/{name}")), open("../0.3/rule-file.vivarium"), "{name}");
    }
    assert_eq!(printed("convert ../0.4/board.png"), b"4 4\n1100\n1100\n0011\n0011\n");
}

#[test]
fn exercises_still_open_whole() {
    let keys = |text: &[u8]| -> Vec<String> {
        let lines = str::from_utf8(text).unwrap().lines();
        lines.map(|line| line.split('#').next().unwrap().trim().to_owned()).collect()
    };
    for name in ["../0.4/practical.toml", "../0.4/every-key.toml", "../0.5/rule.toml"] {
        let kept = keys(&printed(&format!("exercise --exercise {name}")));
        for line in keys(&std::fs::read(stored(name)).unwrap()) {
            assert!(kept.contains(&line) || line == "vivarium_exercise = 1", "{name}: {line}");
        }
    }
}

#[test]
fn labels_and_the_speed_still_open() {
    let info: Value =
        serde_json::from_slice(&printed("info ../0.6/labels.vivarium --json")).unwrap();
    assert_eq!([&info["labels"], &info["rule"]], [&json!(["a \"glider\""]), &json!("LifeSuper")]);
    let rle = String::from_utf8(printed("convert ../0.6/labels.vivarium --to rle")).unwrap();
    assert!(
        rle.contains("[[ THEME Book COLOR LABEL Red LABEL 1 -3 16 \"a \\\"glider\\\"\" ]]"),
        "{rle}"
    );
}

#[test]
fn a_link_still_opens_whole() {
    let project = |name| printed(&format!("convert ../{name} --to project"));
    assert_eq!(project("0.9/world-link.txt"), project("0.6/labels.vivarium"));
}

#[test]
fn a_class_still_opens_whole() {
    let lines = |bytes: &[u8]| -> Vec<Value> {
        serde_json::Deserializer::from_slice(bytes).into_iter().map(Result::unwrap).collect()
    };
    let rows = lines(&printed("grade ../0.4/ecosystem.marks --json --language ca"));
    let column = |key: &str| Value::from_iter(rows.iter().map(|row| row[key].clone()));
    assert_eq!(column("id"), json!([104, 103, 102, 101]));
    assert_eq!(column("mark"), json!([0.0, 5.5, 8.42, 10.0]));
    assert_eq!(column("verdict"), json!(["build_error", "not_judged", "wrong", "accepted"]));
    assert_eq!(rows[1]["comment"], "Shown in the lab: <b>=1+1</b>");
    assert!(rows[0]["message"].as_str().unwrap().starts_with("No compila"));

    // No report shows the sources or the seed, so look for them in a copy.
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.marks");
    printed_for(&copy, "grade ../0.4/ecosystem.marks -o");
    let [old, new] =
        [stored("../0.4/ecosystem.marks"), copy].map(|path| lines(&std::fs::read(path).unwrap()));
    assert!(new[0]["exercise"].as_str().unwrap().contains("seed = 7\n"));
    assert_eq!(new[0]["date"], old[0]["date"]);
    for (old, new) in old.iter().zip(&new).skip(1) {
        let kept = values_in(new);
        assert!(values_in(old).iter().all(|value| kept.contains(value)), "{}", old["submission"]);
    }
}

#[test]
fn an_ecosystems_rule_and_partial_strokes_still_open_whole() {
    let info: Value =
        serde_json::from_slice(&printed("info ../0.5/rule.vivarium --turns 0 --json")).unwrap();
    assert_eq!([&info["rule"], &info["edges"]], ["diagonals,up", "wrap"]);
    let cells_at = |turns: u8| {
        let text = printed(&format!("run ../0.5/rule.vivarium --turns {turns} --final --bare"));
        Vec::from_iter(str::from_utf8(&text).unwrap().split_whitespace()).join(" ")
    };
    // Each neighbour on a joined row is found in three directions: ceil((3 × 10 + 3 × 21) / 7) = 14.
    assert_eq!(cells_at(1), "a 14 b 70 b 6");
    assert_eq!(cells_at(2), "a 35 c 28 b 12");
    assert_eq!(cells_at(4), "a 7 a 7");
}
