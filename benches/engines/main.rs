//! Speed and memory, as ratios taken in one run. Every workload checks its own answer.
//!
//! `cargo bench` runs all groups; `cargo bench -- NAME…` only those named. Those that only race a
//! peer run only when named.

mod ecosystem_rules;
mod experiments;
mod families;
mod golly;
#[cfg(all(feature = "internals", feature = "window"))]
mod interactive;
mod judging;
mod kernels;
mod papers;
mod plain;
mod searching;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Instant;

const PROGRAM: &str = env!("CARGO_BIN_EXE_vivarium");

type Group = (&'static str, fn(&Bench));

const RACES: [Group; 3] =
    [("golly", golly::compare), ("families", families::compare), ("search", searching::compare)];

const GROUPS: &[Group] = &[
    ("soups", experiments::soups),
    ("sweeps", experiments::sweeps),
    ("life", kernels::life),
    ("xyz", kernels::rules_of_three_numbers),
    ("ecosystem", kernels::ecosystem),
    ("rules", ecosystem_rules::rules),
    ("regions", ecosystem_rules::regions),
    ("memory", kernels::memory),
    ("growth", kernels::growth),
    #[cfg(all(feature = "internals", feature = "window"))]
    ("timeline", interactive::timeline),
    #[cfg(all(feature = "internals", feature = "window"))]
    ("window", interactive::window),
    ("judging", judging::all),
    ("course", judging::course),
    ("papers", papers::exams),
    ("plane", golly::plane),
];

struct Bench {
    folder: tempfile::TempDir,
}

impl Bench {
    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path())
            .stderr(Stdio::null());
        command
    }

    /// Runs the program in the scratch folder, and returns what it printed.
    fn call(&self, arguments: &str) -> String {
        let done = self.command(PROGRAM, arguments).output().unwrap();
        assert!(done.status.success(), "vivarium {arguments} failed");
        String::from_utf8(done.stdout).unwrap()
    }

    /// Runs a Python script that prints its own seconds and then its answer, if lifelib is
    /// installed.
    fn lifelib(&self, script: &str, arguments: &str) -> Option<(f64, String)> {
        std::fs::write(self.path("peer.py"), script).unwrap();
        let done = self
            .command("python3", &format!("peer.py {arguments}"))
            .output()
            .ok()
            .filter(|done| done.status.success())?;
        let printed = String::from_utf8(done.stdout).unwrap();
        let (seconds, answer) = printed.lines().last()?.split_once(' ')?;
        Some((seconds.parse().unwrap(), answer.into()))
    }

    /// The best time of the whole process, with its output thrown away.
    fn seconds(&self, arguments: &str) -> f64 {
        best(|| {
            assert!(
                self.command(PROGRAM, arguments).stdout(Stdio::null()).status().unwrap().success()
            )
        })
        .0
    }

    fn population(&self, arguments: &str) -> u128 {
        let json: serde_json::Value =
            serde_json::from_str(&self.call(&format!("info {arguments} --json"))).unwrap();
        json["population"].to_string().parse().unwrap()
    }

    fn soup(&self, side: u64) -> String {
        let name = format!("soup{side}.txt");
        if !self.path(&name).exists() {
            self.call(&format!("random life --size {side} --probability 0.5 --seed 1 -o {name}"));
        }
        name
    }

    fn peak_mebibytes(&self, arguments: &str) -> Option<f64> {
        let (peak, status) =
            peak_until_exit(self.command(PROGRAM, arguments).stdout(Stdio::null()));
        assert!(status.success(), "vivarium {arguments} failed");
        peak
    }
}

/// Polls the system's own record of the peak, so a process must last some milliseconds.
fn peak_until_exit(command: &mut Command) -> (Option<f64>, ExitStatus) {
    let (mut child, mut peak) = (command.spawn().unwrap(), None);
    loop {
        peak = peak_of(&child.id().to_string()).or(peak);
        if let Some(status) = child.try_wait().unwrap() {
            return (peak, status);
        }
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

/// In MiB. Only Linux tells.
fn peak_of(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(Path::new("/proc").join(process).join("status")).ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let began = Instant::now();
    let result = work();
    (began.elapsed().as_secs_f64(), result)
}

/// The fastest of three rounds.
fn best<T>(mut work: impl FnMut() -> T) -> (f64, T) {
    (0..3).map(|_| timed(&mut work)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let bench = Bench { folder: tempfile::tempdir().unwrap() };
    let races = RACES.into_iter().filter(|_| !wanted.is_empty());
    for (name, group) in GROUPS.iter().copied().chain(races) {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            group(&bench);
        }
    }
}
