//! The built program, from outside: output, notes and exit status.

use std::io::Write;
use std::process::{Command, Stdio};

const JUDGE_INPUT: &str = include_str!("../assets/judge/P34911.in");
const JUDGE_OUTPUT: &str = include_str!("../assets/judge/P34911.out");
const BLINKER: &str = "00000\n00000\n01110\n00000\n00000\n";

fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivarium"));
    command.args(arguments.split_whitespace()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn call(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = program(arguments).spawn().unwrap();
    // A refused argument ends the program before it reads.
    drop(child.stdin.take().unwrap().write_all(input.as_bytes()));
    let done = child.wait_with_output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

fn out(arguments: &str, input: &str) -> String {
    let (status, output, errors) = call(arguments, input);
    assert_eq!(status, 0, "{errors}");
    output
}

fn json(arguments: &str, input: &str) -> serde_json::Value {
    serde_json::from_str(out(&format!("{arguments} --json"), input).lines().next().unwrap()).unwrap()
}

#[test]
fn the_judges_sample() {
    assert_eq!(call("run", JUDGE_INPUT), (0, JUDGE_OUTPUT.into(), String::new()));
}

#[test]
fn info_has_its_keys() {
    let life = serde_json::json!({ "format": "framed", "width": 3, "height": 3, "turn": 7, "model": "life",
        "rule": "B36/S23", "edges": "dead", "population": 3, "case": 1 });
    assert_eq!(json("info --turns 7 --rule 23/36", BLINKER), life);
    let ecosystem = json("info --case 2 --turns 100", JUDGE_INPUT);
    assert_eq!([&ecosystem["turn"], &ecosystem["total_life"], &ecosystem["case"]], [7, 72, 2]);
}

#[test]
fn an_omitted_seed_is_reported_and_gives_the_world_again() {
    let (_, world, note) = call("random life --size 30x7", "");
    assert_eq!(
        out(&format!("random life --size 30x7 --seed {}", note.strip_prefix("note: seed ").unwrap()), ""),
        world
    );
}

#[test]
fn notes_say_what_a_format_loses_and_what_2_3_3_means() {
    let (_, _, notes) = call("convert --rule 2,3,3 --edges wrap", BLINKER);
    assert!(notes.contains("3,2,3") && notes.contains("do not keep the rule B2/S3 or the wrap edges"), "{notes}");
}

#[test]
fn refusals_exit_with_2_and_print_nothing() {
    for (arguments, cause) in [
        ("run --case 2", "no case 2"),
        ("run --size 2x2", "cut live cells"),
        ("run --to ecosystem", "cannot be written"),
        ("run absent.txt", "absent.txt"),
        ("random life --size 20000x20000", "limit of 268,435,456"),
        ("random ecosystem --size 2x2 --species a:0", "weight 0"),
    ] {
        let (status, output, errors) = call(arguments, BLINKER);
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_message_points_to_run() {
    let (status, _, errors) = call("", "");
    assert!(status == 2 && errors.contains("vivarium run"), "{errors}");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = program("run --turns 100000000").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 1\n1\n").unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr.len()), (Some(0), 0));
}

#[test]
fn identify_and_check_have_their_keys_and_exit_statuses() {
    let cycle = serde_json::json!({ "kind": "cycle", "start": 0, "period": 2, "dx": 0, "dy": 0, "case": 1 });
    assert_eq!(json("identify", BLINKER), cycle);
    assert_eq!(json("identify --turns 1", BLINKER)["kind"], "unknown");

    assert_eq!(out("check assets/judge/P34911.in -", JUDGE_OUTPUT), "correct\n");
    let wrong = JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10");
    let (status, lines, _) = call("check assets/judge/P34911.in - --json", &wrong);
    let cases: Vec<serde_json::Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (status, cases.iter().map(|case| case["ok"] == true).collect()),
        (1, vec![true, false, true, true, true])
    );
    assert_eq!(["case", "turn", "row", "column", "expected", "found"].map(|key| &cases[1][key]), [2, 1, 1, 2, 9, 10]);
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    assert!(out("--help", "").contains("vivarium run board.txt --turns 5"));
    assert!(out("completions bash", "").contains("--cell-size"));
}

#[cfg(unix)]
#[test]
fn devices_are_written_to_and_a_full_one_is_reported() {
    assert_eq!(out("convert -o /dev/stdout", BLINKER), BLINKER);
    if cfg!(target_os = "linux") {
        let (status, _, errors) = call("convert -o /dev/full", BLINKER);
        assert!(status == 2 && errors.contains("/dev/full: No space left"), "{errors}");
    }
}

#[test]
fn a_kill_during_an_export_leaves_the_earlier_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("history.txt"), "precious").unwrap();
    let mut child = program("run --turns 1000000000000 -o history.txt").current_dir(&folder).spawn().unwrap();
    // A cell too wide for its column brings a note with the first board, which shows that writing has begun.
    // The one empty cell then drains the chain for longer than any test runs.
    let chain = format!("1 2001\nc 0 {}", "a 2000000000 b 2000000000 ".repeat(1000));
    child.stdin.take().unwrap().write_all(chain.as_bytes()).unwrap();
    std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0]).unwrap();
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(std::fs::read_to_string(folder.path().join("history.txt")).unwrap(), "precious");
}
