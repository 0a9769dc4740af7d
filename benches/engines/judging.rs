//! Testing a program and marking a class, with the C++ compiler on the `PATH`.

use std::fs;
use std::process::Stdio;

use crate::{Bench, PROGRAM, best, timed};

const RIGHT: &str = include_str!("../../tests/solutions/ecosystem.cc");
const LIFE: &str = include_str!("../../tests/solutions/life.cc");

pub fn all(bench: &Bench) {
    fs::write(bench.path("right.cc"), RIGHT).unwrap();
    if !bench
        .command("g++", "-std=c++17 -O2 right.cc -o right")
        .status()
        .is_ok_and(|status| status.success())
    {
        return println!("  needs g++");
    }
    against_a_shell_loop(bench);
    calibration(bench);
    marking(bench);
}

fn against_a_shell_loop(bench: &Bench) {
    bench.call("cases -o cases");
    let shell = |script: &str| {
        best(|| assert!(bench.command("bash", "-c").arg(script).status().unwrap().success())).0
    };
    let plain = shell("for input in cases/*.inp; do ./right <$input >output; done");
    let built = shell("g++ -std=c++17 -O2 right.cc -o right");
    let (ours, from_source) = (bench.seconds("test right"), bench.seconds("test right.cc"));
    println!(
        "  100 tests of an executable: {:.0} ms, {:.2}x a shell loop",
        ours * 1e3,
        ours / plain
    );
    println!(
        "  the same from its source: {:.0} ms, {:.2}x the compiler and the loop",
        from_source * 1e3,
        from_source / (built + plain)
    );
}

/// Counts the runs that calibration adds, and times the report on programs that never end.
fn calibration(bench: &Bench) {
    fs::write(bench.path("sample.txt"), "4 5\n.X..X\n..XX.\nXXX..\n...X.\n").unwrap();
    let file = r#"ifstream file("world");"#;
    let as_told = LIFE.replace(file, "istream& file = cin;");
    let programs = [
        ("works as told", as_told.clone()),
        ("works as told, and is wrong", as_told.replace("near == 4", "near == 5")),
        ("reads a file named in its source", LIFE.into()),
        ("reads and prints no board", as_told.replace("show(board);", "")),
        ("prints boards for ever", as_told.replace("turn <= 3", "true")),
        ("hangs after its start", as_told.replace("show(board);", "show(board); for (;;);")),
        ("hangs before any board", as_told.replace("show(board);", "for (;;);")),
    ];
    for (name, source) in programs {
        fs::write(bench.path("life.cc"), source).unwrap();
        let mut test = bench.command(PROGRAM, "test life.cc --like sample.txt --turns 3 --json");
        let (seconds, output) = timed(|| test.output().unwrap());
        let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let [runs, verdict] = ["calibration_runs", "verdict"].map(|key| &report[key]);
        println!(
            "  a Life program that {name}: {runs} runs to calibrate, {verdict} in {seconds:.1} s"
        );
    }
}

/// Fills the folder `name` with so many submissions, of which two in five are right.
fn write_class(bench: &Bench, name: &str, size: usize) {
    let edits = [
        ("", ""),
        ("sum += old", "sum += board"),
        ("", ""),
        ("string(40", "string(39"),
        ("j < 0 || ", ""),
    ];
    fs::create_dir(bench.path(name)).unwrap();
    for (student, (old, new)) in (0..size).zip(edits.into_iter().cycle()) {
        let source = RIGHT.replacen(old, new, 1);
        fs::write(bench.path(&format!("{name}/{student}.cc")), source).unwrap();
    }
}

/// Runs `grade`, checks its table of so many students, and returns its seconds and its peak in MiB.
fn grade(bench: &Bench, arguments: &str, size: usize) -> (f64, f64) {
    let mut command = bench.command(PROGRAM, &format!("grade {arguments} -o marks.csv"));
    let (seconds, peak) = timed(|| crate::peak_until_exit(command.stdout(Stdio::null())).0);
    let table = fs::read_to_string(bench.path("marks.csv")).unwrap();
    assert_eq!(table.matches(",accepted,").count(), size * 2 / 5);
    (seconds, peak.unwrap_or(f64::NAN))
}

fn marking(bench: &Bench) {
    write_class(bench, "class10", 10);
    write_class(bench, "class60", 60);
    let (alone, _) = grade(bench, "class60 --jobs 1", 60);
    let (together, large) = grade(bench, "class60 --jobs 2", 60);
    let (_, small) = grade(bench, "class10 --jobs 2", 10);
    println!(
        "  60 submissions: {together:.0} s with two jobs, {:.2}x the time with one",
        together / alone
    );
    println!("  peak memory: {small:.0} MiB for 10 submissions, {large:.0} MiB for 60");
}

/// The cost of the skills, and the time to open a large class again.
pub fn course(bench: &Bench) {
    write_class(bench, "class", 20);
    let (with_skills, _) = grade(bench, "class --jobs 2", 20);
    // `test` does all that `grade` does for a program, but tries no skill.
    let mut tests = bench.command("bash", "-c");
    tests.arg(format!("ls class/*.cc | xargs -P2 -n1 '{PROGRAM}' test"));
    let (without, output) = timed(|| tests.output().unwrap());
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches("Accepted").count(), 8);
    println!(
        "  20 submissions, marked with skills: {:.2}x their tests alone",
        with_skills / without
    );

    bench.command(PROGRAM, "grade class -o twenty.marks").output().unwrap();
    let twenty = fs::read_to_string(bench.path("twenty.marks")).unwrap();
    let (class, students) = twenty.split_once('\n').unwrap();
    let mut large = class.replace(r#""students":20"#, r#""students":300"#) + "\n";
    for group in 0..15 {
        large += &students.replace(r#"{"submission":""#, &format!(r#"{{"submission":"{group}-"#));
    }
    fs::write(bench.path("large.marks"), &large).unwrap();
    let (seconds, peak) = grade(bench, "large.marks", 300);
    println!(
        "  a class of 300, of {:.1} MB, opened and reported: {seconds:.2} s, {peak:.0} MiB",
        large.len() as f64 / 1e6
    );
}
