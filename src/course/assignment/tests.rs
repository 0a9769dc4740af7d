use std::time::Duration;

use strum::VariantArray;

use super::*;
use crate::judge::{OutputPlace, Sides};
use crate::life::Edges;
use crate::words::Language;

fn with_every_key() -> Assignment {
    let spec = ExerciseSpec {
        like: SampleSource::Text("XOXOX\nXXOOX\nOXXOO\nXOOOX\n".into()),
        from: None,
        alive: Some("X".into()),
        turns: Some(4),
        boards: BoardSelection::Final,
        bare: true,
        rule: "B36/S23".parse().ok().map(crate::world::ModelRule::Life),
        edges: Some(Edges::Wrap),
        sides: Sides::parse("4..9").ok(),
        is_square: true,
        way: Way {
            typed: Template::parse(r#"it's "{turns}"\n\\"#).ok(),
            arguments: Template::parse("-f {file}").ok(),
            input_file: Some("món.txt".into()),
            output: OutputPlace::File("out.txt".into()),
            is_endless: true,
            ..Way::default()
        },
        count: 7,
        seed: u64::MAX,
    };
    let mut assignment = Assignment::of_parts(vec![Part { name: "# [1]\n".into(), spec }]);
    assignment.title = "Pràctica \"2\"".into();
    assignment.limits = Limits { time: Duration::from_millis(250), mebibytes: 64 };
    assignment.scheme.top_mark = 7.5;
    assignment.scheme.weights.insert(Skill::Edges, 0.0);
    assignment
}

#[test]
fn what_is_written_is_read_again_also_with_windows_line_ends() {
    for assignment in [Assignment::default(), Assignment::practical(), with_every_key()] {
        for &language in Language::VARIANTS {
            let text = assignment.to_toml(language).unwrap();
            for text in [text.replace('\n', "\r\n"), text] {
                assert_eq!(Assignment::of_toml("lab.toml", &text).unwrap(), assignment);
            }
        }
    }
}

#[test]
fn a_fault_is_refused_with_its_line() {
    let faults = [
        ("= 2\n[[part]]\nnew = 1", "line 1: this file has version 2"),
        ("= 1\n[[part]]\nturn = 3", "line 3: this cannot be read (unknown field `turn`"),
        ("= 1\n[[part]]\n\ncount = -1", "line 4"),
        ("= 1\n[[part]]\ninput = '{bord}'", "line 3: \"{bord}\""),
        ("= 1\n[[part]]\nsample = '''\n1 1", "line 4"),
        ("= 1\n[[part]]\n[[part]]\nrule = '3,2,3'", "line 3: B3/S23 is a rule for Life"),
        ("= 1\n[[part]]\n[[part]]\ninput = '{cells}'", "all be Life"),
        ("= 1\ntop_mark = nan\n[[part]]", "line 2: \"NaN\" is not a number"),
        ("= 1\n[weights]\nlayuot = 1\n[[part]]", "line 3"),
        ("= 1\n[weights]\nrandom = 0\n[[part]]\ninput = '{rows} {probability}'", "weight 0"),
        ("= 1", "from 1 to 8 parts"),
        (".x = 1", "line 1"),
        ("s = 1", "is not an exercise's file"),
    ];
    for (text, told) in faults {
        let text = format!("vivarium_exercise{text}");
        let refusal = Assignment::of_toml("lab.toml", &text).unwrap_err().to_string();
        assert!(refusal.contains("lab.toml") && refusal.contains(told), "{text}: {refusal}");
    }
}
