//! Tests the built program from outside: its output, its notes and its exit status.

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

/// Runs the program on `input`, and returns its exit status, standard output and standard error.
fn call(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = program(arguments).spawn().unwrap();
    // A refused argument ends the program before it reads.
    drop(child.stdin.take().unwrap().write_all(input.as_bytes()));
    let done = child.wait_with_output().unwrap();
    let [output, errors] =
        [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), output, errors)
}

/// Asserts that the program exits with 2, prints nothing, and names `cause` on standard error.
fn assert_refused(arguments: &str, input: &str, cause: &str) {
    let (status, output, errors) = call(arguments, input);
    assert!(status == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
}

/// Returns the standard output of a run that must succeed.
fn out(arguments: &str, input: &str) -> String {
    let (status, output, errors) = call(arguments, input);
    assert_eq!(status, 0, "{errors}");
    output
}

/// Returns the first line that a run prints with `--json`.
fn json(arguments: &str, input: &str) -> serde_json::Value {
    serde_json::from_str(out(&format!("{arguments} --json"), input).lines().next().unwrap())
        .unwrap()
}

#[test]
fn the_judges_sample() {
    assert_eq!(call("run", JUDGE_INPUT), (0, JUDGE_OUTPUT.into(), String::new()));
}

#[test]
fn a_link_gives_its_world_back_and_an_exercises_link_says_what_it_is() {
    const SITE: &str = "--site https://school.example/";
    let link = out(&format!("link - {SITE}"), "1 3\n101\n");
    assert_eq!(out("convert - --to grid", &link), "1 3\n101\n");
    let frame = out(&format!("link - {SITE} --embed"), "1 3\n101\n");
    assert!(frame.starts_with("<iframe src=\"https://school.example/?embed#world.1."), "{frame}");
    assert_refused("info -", &link[..link.len() - 20], "cut short");
    assert_refused("info -", &out(&format!("exercise {SITE}"), ""), "holds an exercise");
    assert_refused("link - --site school.example", "1 3\n101\n", "not a web address");
}

#[test]
fn info_has_its_keys() {
    let life = serde_json::json!({ "format": "framed", "width": 3, "height": 3, "turn": 7,
        "model": "life", "rule": "B36/S23", "edges": "dead", "states": 2, "population": 3,
        "case": 1 });
    assert_eq!(json("info --turns 7 --rule 23/36", BLINKER), life);
    let ecosystem = json("info --case 2 --turns 100", JUDGE_INPUT);
    assert_eq!([&ecosystem["turn"], &ecosystem["total_life"], &ecosystem["case"]], [7, 72, 2]);
}

#[test]
fn an_omitted_seed_is_reported_and_gives_the_world_again() {
    let (_, world, note) = call("random life --size 30x7", "");
    let seed = note.strip_prefix("note: seed ").unwrap();
    assert_eq!(out(&format!("random life --size 30x7 --seed {seed}"), ""), world);
}

#[test]
fn an_exam_prints_its_boards_and_writes_two_different_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let exam = "exam --copies 2 --turns 2 --seed 1";
    let [quiz, key] = ["quiz.xml", "key.pdf"].map(path);
    let paper = json(&format!("{exam} -o {quiz} --key {key}"), "");
    assert_eq!(paper["copy"], 1);
    assert_eq!(json("info", paper["input"].as_str().unwrap())["width"], 4);
    assert_eq!(std::fs::read_to_string(quiz).unwrap().matches("\"cloze\"").count(), 2);
    assert!(std::fs::read(key).unwrap().starts_with(b"%PDF"));
    let twice = format!("{exam} -o {} --key {}", path("a.pdf"), path("./a.pdf"));
    assert_refused(&twice, "", "a file of its own");
    assert_refused(&format!("{exam} -o {}", path("exam.txt")), "", ".xml for a Moodle quiz");
}

#[test]
fn notes_say_what_a_format_loses_and_what_2_3_3_means() {
    let (_, _, notes) = call("convert --rule 2,3,3 --edges wrap --to grid", BLINKER);
    assert!(
        notes.contains("3,2,3")
            && notes.contains("do not keep the rule B2/S3 or the surface (wrapping edges)"),
        "{notes}"
    );
}

#[test]
fn a_rule_or_edges_that_were_asked_for_get_a_format_that_keeps_them() {
    assert!(
        out("random life --size 6 --seed 1 --rule B36/S23", "").contains("rule = B36/S23:P6,6")
    );
    assert!(out("random life --size 6 --seed 1 --edges wrap", "").contains("rule = B3/S23:T6,6"));
    assert!(out("convert --edges wrap", BLINKER).contains(":T3,3"));
    assert!(out("random life --size 6 --seed 1 --rule 3,2,3", "").starts_with("00000000\n"));
    let (_, _, notes) = call("convert --to grid --edges dead", "#N Blinker\nx = 3, y = 1\n3o!");
    assert!(notes.contains("name and comments"), "{notes}");
}

#[test]
fn a_report_that_cannot_be_written_is_refused_before_the_class_is_read() {
    let (_, _, refusal) = call("grade no-such-class -o absent/report.html", "");
    assert!(refusal.contains("absent") && !refusal.contains("no-such-class"), "{refusal}");
}

#[test]
fn a_class_file_takes_late_work_and_never_loses_the_teachers_marks() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let [class, late] = ["class.marks", "late"].map(path);
    std::fs::copy("tests/stored/0.4/ecosystem.marks", &class).unwrap();
    out(&format!("grade {class} --student 102 --mark 9,5 --comment Good"), "");
    for student in ["Renamed_102", "New_105"] {
        let work = format!("{late}/{student}_assignsubmission_file");
        std::fs::create_dir_all(&work).unwrap();
        std::fs::write(format!("{work}/main.rs"), include_str!("solutions/ecosystem.rs")).unwrap();
    }
    let (_, _, notes) = call(&format!("grade {late} --into {class} --unconfined"), "");
    assert!(notes.contains("earlier work: Renamed"), "{notes}");
    let rows = out(&format!("grade {class} --json"), "");
    let row = |line| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{} {} {}", row["id"], row["passed"], row["mark"])
    };
    let rows: Vec<_> = rows.lines().map(row).collect();
    assert_eq!(rows, ["104 0 0.0", "105 6 10.0", "103 0 5.5", "102 6 9.5", "101 6 10.0"]);

    let before = std::fs::read(&class).unwrap();
    assert_refused(&format!("grade {late} -o {class}"), "", "which would be lost");
    assert_refused(&format!("grade {class} --seed 8"), "", "keeps its own exercise");
    assert_refused(&format!("grade {class} --student 102 --mark 11"), "", "from 0 to 10");
    assert_refused(&format!("grade {class} --student 1 --mark 1"), "", "exactly one student");
    assert_eq!(std::fs::read(&class).unwrap(), before);
}

#[test]
fn an_exercises_file_gives_the_tests_of_the_flags_that_made_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let [sample, lab, direct, filed] = ["sample.txt", "lab.toml", "direct", "filed"].map(path);
    std::fs::write(&sample, BLINKER).unwrap();
    let flags = format!("--like {sample} --from grid --rule B36/S23 --turns 3 --count 9 --seed 4");
    out(&format!("exercise {flags} -o {lab}"), "");
    out(&format!("cases {flags} -o {direct}"), "");
    std::fs::remove_file(sample).unwrap();
    out(&format!("cases --exercise {lab} -o {filed}"), "");
    for name in ["sample.inp", "test-009.inp", "test-009.cor"] {
        let read = |folder: &str| std::fs::read(format!("{folder}/{name}")).unwrap();
        assert_eq!(read(&direct), read(&filed), "{name}");
    }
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
        assert_refused(arguments, BLINKER, cause);
    }
}

#[cfg(all(target_os = "linux", feature = "window"))]
#[test]
fn without_a_display_the_message_points_to_run() {
    assert_refused("", "", "vivarium run");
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
    let cycle = serde_json::json!({ "kind": "cycle", "start": 0, "period": 2,
        "dx": 0, "dy": 0, "mod": 1, "min_population": 3, "max_population": 3, "box": [3, 3],
        "heat": 4.0, "volatility": 0.8, "strict_volatility": 0.8, "min_rule": "B3i/S2i",
        "max_rule": "B2-a345678/S01c2345678", "apgcode": "xp2_7", "name": "blinker", "case": 1 });
    assert_eq!(json("identify", "3o!"), cycle);
    assert!(
        out("identify --post", "3o!")
            .ends_with("xp2_7\n[code]\nx = 3, y = 1, rule = B3/S23\n3o!\n[/code]\n")
    );
    assert_eq!(json("identify --turns 1", BLINKER)["kind"], "unknown");

    assert_eq!(out("check assets/judge/P34911.in -", JUDGE_OUTPUT), "correct\n");
    let wrong = JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10");
    let (status, lines, _) = call("check assets/judge/P34911.in - --json", &wrong);
    let cases: Vec<serde_json::Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        (status, cases.iter().map(|case| case["ok"] == true).collect()),
        (1, vec![true, false, true, true, true])
    );
    assert_eq!(
        ["case", "turn", "row", "column", "expected", "found"].map(|key| &cases[1][key]),
        [2, 1, 1, 2, 9, 10]
    );
    assert!(cases[1].get("mistake").is_some() && cases[1].get("mistakes").is_none());
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    assert!(out("--help", "").contains("vivarium run board.txt --turns 5"));
    assert!(out("completions bash", "").contains("--cell-size"));
}

#[test]
fn the_manual_page_has_a_section_for_every_subcommand() {
    let (page, help) = (out("manual", ""), out("--help", ""));
    let listed = help
        .lines()
        .skip_while(|&line| line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let names: Vec<_> =
        listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(
        names.contains(&"grade")
            && page.contains(".SH EXAMPLES\n.nf")
            && page.contains(r"\-\-cell\-size")
    );
    assert!(
        page.contains("vivarium random life [OPTIONS] --size <WxH>")
            && page.contains(".SH \"EXIT STATUS\"")
    );
    for name in names.into_iter().filter(|&name| name != "help") {
        assert!(page.contains(&format!(".SH \"VIVARIUM {}", name.to_uppercase())), "{name}");
    }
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
    let mut child =
        program("run --turns 1000000000000 -o history.txt").current_dir(&folder).spawn().unwrap();
    // A cell too wide for its column brings a note with the first board, which shows that writing
    // has begun. The one empty cell then drains the chain for longer than any test runs.
    let chain = format!("1 2001\nc 0 {}", "a 2000000000 b 2000000000 ".repeat(1000));
    child.stdin.take().unwrap().write_all(chain.as_bytes()).unwrap();
    std::io::Read::read_exact(child.stderr.as_mut().unwrap(), &mut [0]).unwrap();
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(std::fs::read_to_string(folder.path().join("history.txt")).unwrap(), "precious");
}

#[test]
fn global_flags_may_come_first_and_others_are_told_their_place() {
    assert_eq!(out("--threads 2 --language ca run --turns 0 --bare", BLINKER), BLINKER);
    assert_refused("--rule B36/S23 run", BLINKER, "--rule goes after the subcommand");
}

#[test]
fn the_language_changes_words_and_nothing_else() {
    assert!(call("run --case 2 --language es", BLINKER).2.contains("no hay caso 2"));
    assert!(
        call("run --turns x --language=ca", BLINKER).2.contains("valor no vàlid per a --turns")
    );
    assert!(call("random life --size 2 --language ca", "").2.starts_with("nota: llavor "));
    assert!(out("info --turns 1000 --language es", BLINKER).contains("turno 1.000"));
    for arguments in
        ["run", "run --to csv", "convert --to project", "info --json", "identify --json"]
    {
        assert_eq!(out(&format!("{arguments} --language es"), BLINKER), out(arguments, BLINKER));
    }
    let verdict = call(
        "check assets/judge/P34911.in - --json --language ca",
        &JUDGE_OUTPUT.replacen('1', "7", 1),
    )
    .1;
    assert!(verdict.contains("\"ok\":false") && verdict.contains("torn"), "{verdict}");
}

#[test]
fn a_population_past_64_bits_is_exact() {
    let levels: String =
        (4..=40).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let full = format!("[M2]\n{}\n{levels}", "********$".repeat(8));
    assert!(out("info --json", &full).contains(&format!("\"population\":{},", 1u128 << 80)));
}

#[test]
fn figure_flags_are_refused_by_name_where_they_mean_nothing() {
    for (arguments, cause) in [
        ("run --every 2", "--every is for figures"),
        ("convert --to csv --figure", "--figure is for figures"),
        ("run --to png --grey", "--grey needs --figure"),
        ("run --to gif --figure --columns 2", "--columns is not for gif"),
        ("random life --size 2 --seed 1 --blank-after 0", "--blank-after is for figures"),
    ] {
        assert_refused(arguments, BLINKER, cause);
    }
    assert!(out("random life --size 2 --seed 271828 --to svg", "").contains("271828"));
}

#[test]
fn a_history_file_says_that_it_loses_the_rule() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("b.txt"), BLINKER).unwrap();
    let done = program("run b.txt --rule B36/S23 -o h.txt").current_dir(&folder).output().unwrap();
    assert!(done.status.success() && String::from_utf8_lossy(&done.stderr).contains("B36/S23"));
}

/// A lone cell that dies at once, and a block that is drawn at turn 3.
const EDITED: &str = r#"{"format": "vivarium", "version": 1, "text_format": "grid", "cases": [{
    "start": {"format": "grid", "lines": ["2 2", "10", "00"]},
    "edits": [{"turn": 3, "kind": "paint", "areas": [[0, 0, 2, 2]], "alive": true}]}]}"#;

#[test]
fn a_project_runs_through_its_edits() {
    assert_eq!(out("run --bare", EDITED), "10\n00\n\n00\n00\n\n00\n00\n\n11\n11\n");
    assert_eq!(out("run --cycle", EDITED), "Turn 3\n2 2\n11\n11\n\n");
    assert_eq!(
        [2, 3].map(|turns| json(&format!("info --turns {turns}"), EDITED)["population"].clone()),
        [0, 4]
    );
    assert_eq!(json("info", EDITED)["format"], "project");
    assert_eq!(json("identify", EDITED)["start"], 3);
    let last = out("run --turns 9 --final --to project", EDITED);
    assert_eq!(out("run", &last), "Turn 9\n2 2\n11\n11\n\n");
    assert_eq!(out("run", &out("convert --to project", EDITED)), out("run", EDITED));
    assert_eq!(json("info --turns 4 --edges wrap", EDITED)["population"], 0);
}

#[test]
fn what_would_lose_a_projects_edits_is_noted_or_refused() {
    let (_, start, notes) = call("convert", EDITED);
    assert!(start == "2 2\n10\n00\n" && notes.contains("edits at later turns"), "{notes}");
    assert!(call("convert tests/stored/0.2/ecosystem.vivarium", "").2.contains("colours"));
    assert_eq!(call("convert", &out("convert --to project", JUDGE_INPUT)).2, "");

    let life = "tests/stored/0.2/life.vivarium";
    assert_eq!(
        out(&format!("check {life} - --turns 1"), &out(&format!("run {life} --turns 1"), "")),
        "correct\n"
    );
    for (arguments, cause) in [
        ("run --size 4x4".into(), "--size cannot hold"),
        ("run --edges open".into(), "--edges cannot hold"),
        ("run --to project".into(), "--final"),
        (format!("run {life} --rule B2/S"), "--rule cannot hold"),
        (format!("check {life} - --turns 2"), "edited at turn 2"),
    ] {
        assert_refused(&arguments, EDITED, cause);
    }
}

#[test]
fn a_species_has_one_colour_whichever_case_is_picked() {
    let colour = |case: u8, text: &str| {
        let mut child =
            program(&format!("convert --case {case} --to png --cell-size 1")).spawn().unwrap();
        child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let png = std::io::Cursor::new(child.wait_with_output().unwrap().stdout);
        png::Decoder::new(png).read_info().unwrap().next_row().unwrap().unwrap().data()[..3]
            .to_vec()
    };
    let cases = "1 2\ngos 5 gat 5\n1 1\ngos 5\n1 1\ngat 5\n";
    assert_eq!(colour(1, cases), colour(2, cases));
    assert_ne!(colour(2, cases), colour(3, cases));
}

/// Only root can stage another user's file, so for anyone else this checks only the folder that is
/// closed to them.
#[cfg(target_os = "linux")]
#[test]
fn saving_in_a_shared_folder_keeps_the_group_or_says_what_to_do() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    const CLASS: u32 = 61_000;
    const PUPIL: u32 = 61_001;
    let top = tempfile::tempdir().unwrap();
    let set_mode = |path: &std::path::Path, mode| {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap()
    };
    set_mode(top.path(), 0o755);
    let folder = top.path().join("class");
    let board = folder.join("board.txt");
    fs::create_dir(&folder).unwrap();
    fs::write(&board, "precious").unwrap();
    set_mode(&board, 0o664);
    let is_root = chown(&board, Some(PUPIL + 1), Some(CLASS)).is_ok();
    let save = |folder_mode| {
        // The way to the built program may be closed to others, but not the way through an open
        // file.
        let mut command = Command::new("/proc/self/fd/0");
        command.stdin(fs::File::open(env!("CARGO_BIN_EXE_vivarium")).unwrap());
        command.args("random life --size 1 --seed 1 -o".split(' ')).arg(&board);
        if is_root {
            command.uid(PUPIL).gid(CLASS);
        }
        set_mode(&folder, folder_mode);
        let errors = String::from_utf8(command.output().unwrap().stderr).unwrap();
        set_mode(&folder, 0o755);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        errors
    };
    assert!(save(0o555).contains("another name or folder"));
    if is_root {
        assert!(save(0o1777).contains("another name or folder"));
        assert_eq!(fs::read_to_string(&board).unwrap(), "precious");
        // A new file in this folder gets the folder's group, and not the pupil's.
        assert_eq!(save(0o2777), "");
        let saved = fs::metadata(&board).unwrap();
        assert_eq!((saved.uid(), saved.gid(), saved.mode() & 0o777), (PUPIL, CLASS, 0o664));
    }
}

#[test]
fn a_census_has_its_keys_for_a_pattern_and_for_soups() {
    let expected = serde_json::json!({ "lifespan": 9, "period": null, "growth": null, "case": 1,
        "objects": [{ "apgcode": "xp2_7", "name": "blinker", "count": 4 }] });
    assert_eq!(json("census", "bo$3o!"), expected);
    assert!(out("census --language ca", "xq4_153").contains("planador"));

    let report = json("census --soups 12 --seed 3 --symmetry d4 --rule HighLife", "");
    assert_eq!([&report["soups"], &report["seed"]], [12, 3]);
    let rarest = report["objects"].as_array().unwrap().last().unwrap();
    assert!(
        out("census", rarest["soup"].as_str().unwrap())
            .contains(rarest["apgcode"].as_str().unwrap())
    );
    for arguments in
        ["census --soups 9 --rule /2/3", "census --soups 9 --edges wrap", "census - --seed 1"]
    {
        assert_eq!(call(arguments, BLINKER).0, 2, "{arguments}");
    }
}

#[test]
fn a_row_of_a_sweep_can_be_run_again_and_its_seed_stays_the_same() {
    let table = out(
        "sweep life --size 8x6 --probability 0.4 --edges wrap --runs 2 --turns 90 --seed 0",
        "",
    );
    let row: Vec<_> = table.lines().nth(2).unwrap().split(',').collect();
    assert!(
        table
            .starts_with("width,height,probability,rule,edges,seed,kind,start,period,population\n")
    );
    assert_eq!(row[..6], ["8", "6", "0.4", "B3/S23", "wrap", "184964832153008"]);
    let world = out(&format!("random life --size 8x6 --probability 0.4 --seed {}", row[5]), "");
    assert_eq!(json("identify --edges wrap --turns 90", &world)["kind"], row[6]);
    assert_eq!(json("info --edges wrap --turns 90", &world)["population"].to_string(), row[9]);

    let summary = out("sweep ecosystem --size 1 --lives 7 --runs 3 --seed 1 --summary", "");
    assert!(
        summary.ends_with(
            "ci95_total_life\n1,1,\"gos,gat,mona\",7..7,3,0.0000,0.0000,7.0000,0.0000\n"
        )
    );
}

#[test]
fn the_rule_flag_finds_a_carried_rule_first() {
    for name in ["Maze", "Mine"] {
        let table = "@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n";
        let pattern = format!("x = 2, y = 1, rule = {name}\nAB!\n@RULE {name}\n{table}");
        assert_eq!(out(&format!("convert --rule {name}"), &pattern), out("convert", &pattern));
    }
    assert!(call("convert --rule Mine", BLINKER).2.contains("Mine.rule"));
}

#[test]
fn a_lost_turn_is_noted_unless_it_was_asked_for() {
    let pattern = "#CXRLE Gen=40\nx = 3, y = 1, rule = B3/S23\n3o!";
    assert!(call("convert --to cells", pattern).2.contains("the starting turn (40)"));
    assert_eq!(call("run --turns 2 --final --to cells", pattern).2, "");
}

#[test]
fn a_sheet_is_not_replaced_by_its_own_figures() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("sheet.csv");
    std::fs::write(&sheet, "1;0\n0;1\n").unwrap();
    let run = |arguments| program(arguments).current_dir(&folder).output().unwrap();
    assert!(!run("convert sheet.csv -o ./sheet.csv").status.success());
    assert!(!run("run sheet.csv --turns 1 -o sheet.csv").status.success());
    assert_eq!(std::fs::read_to_string(&sheet).unwrap(), "1;0\n0;1\n");
    assert!(
        String::from_utf8(run("convert sheet.csv -o other.csv").stderr)
            .unwrap()
            .contains("no cells")
    );
}

#[test]
fn a_search_prints_its_find_as_a_board_or_within_json() {
    let parent = out("search before", BLINKER);
    assert_eq!(out("run --turns 1 --final", &parent), BLINKER);
    let record = json("search before", BLINKER);
    assert_eq!([&record["result"], &record["board"]], ["found", &parent]);
    let ship = json("identify", &out("search spaceship --size 4x3 --period 4 --moves -1,1", ""));
    assert_eq!([&ship["period"], &ship["dx"], &ship["dy"]], [4, -1, 1]);
    // A format without the plane gets edges that leave room.
    let framed = out("search before --to framed", "3o!");
    assert_eq!(json("info --turns 1", &framed)["population"], 3);
    let framed = out("search oscillator --size 3x3 --period 2 --to framed", "");
    assert_eq!(json("identify", &framed)["period"], 2);
    let still = out("search still --size 4x4 --with -", "x = 2, y = 1, rule = B36/S23\n2o!");
    assert_eq!(json("info", &still)["rule"], "B36/S23");
}

#[test]
fn a_search_without_a_find_says_how_much_it_has_proved() {
    let result = |arguments: &str, input| {
        let (status, output, _) = call(&format!("search {arguments} --json"), input);
        let record: serde_json::Value = serde_json::from_str(&output).unwrap();
        assert!(status == 1 && record["board"].is_null());
        format!("{} {} {}", record["result"], record["proof"], record["cells"]).replace('"', "")
    };
    assert_eq!(result("before --margin 0", "3o!"), "none margin null");
    assert_eq!(result("before --rule B/S", "o!"), "none garden_of_eden [[0,0,1]]");
    assert_eq!(result("oscillator --size 2x2 --period 2", ""), "none size null");
    assert_eq!(
        result("oscillator --size 20x20 --period 19 --time-limit 0,05", ""),
        "unknown null null"
    );
    assert!(call("search before --rule B/S", "o!").1.ends_with("y = 0:\nO\n"));

    assert_refused("search before --margin 2", BLINKER, "only for the plane");
    assert_refused("search before", JUDGE_INPUT, "ecosystem");
    assert_refused("search before --json --to png", BLINKER, "text");
    assert_refused("search spaceship --size 5x5 --period 4 --moves 0,0", "", "must move");
    assert_refused("search still --size 0x0", "", "no cells");
    assert_refused("search still --size 2x2 --with -", "3o!", "does not fit");
    assert_refused("search still --size 4x5 --symmetry D8", "", "square");
}
