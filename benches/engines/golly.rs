//! The open plane, and comparisons with Golly and lifelib where they are installed.

use std::path::PathBuf;
use std::process::Command;

use crate::{Bench, best};

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/// It compiles itself on first use, so only its loading and running are timed.
const LIFELIB: &str = r#"
import lifelib, sys, time
tree = lifelib.load_rules("b3s23").lifetree(memory=2000, n_layers=1)
start = time.perf_counter()
population = tree.load(sys.argv[1])[int(sys.argv[2])].population
print(time.perf_counter() - start, population)
"#;

/// The answers are published results, or those of the bounded engine.
pub fn plane(bench: &Bench) {
    let workloads =
        [("acorn", "bo$3bo$2o2b3o!", 1u64 << 30, 633), ("gun", GUN, 30 << 40, 36 + (5 << 40))];
    for (name, pattern, turns, population) in workloads {
        std::fs::write(bench.path(name), pattern).unwrap();
        let (seconds, found) = best(|| bench.population(&format!("{name} --turns {turns}")));
        assert_eq!(found, population);
        println!("  {name} for {turns} turns: {:.0} ms", seconds * 1e3);
    }
    let soup = bench.soup(2048);
    let (open, found) = best(|| bench.population(&format!("{soup} --edges open --turns 1000")));
    let (bounded, population) =
        best(|| bench.population(&format!("{soup} --size 4096 --turns 1000")));
    assert_eq!(found, population);
    println!(
        "  2048² soup for 1000 turns: {:.0} ms, {:.1}× the speed of a board that is wide enough",
        open * 1e3,
        bounded / open
    );
}

/// The `bgolly` that `BGOLLY` names, or else the one on the `PATH`, with the patterns and rules of
/// the latter.
pub struct Golly<'a> {
    bench: &'a Bench,
    program: PathBuf,
    share: PathBuf,
}

impl<'a> Golly<'a> {
    pub fn find(bench: &'a Bench) -> Option<Self> {
        let Ok(installed) = which::which("bgolly") else {
            println!("  bgolly is not installed (Debian: golly)");
            return None;
        };
        let share = installed.canonicalize().ok()?.parent()?.parent()?.join("share/golly");
        Some(Self {
            bench,
            program: std::env::var_os("BGOLLY").map_or(installed, PathBuf::from),
            share,
        })
    }

    fn command(&self, arguments: &str) -> Command {
        self.bench.command(&self.program.to_string_lossy(), arguments)
    }

    /// Golly 4 gave History rules an engine of their own.
    pub fn engine_for_history(&self) -> &'static str {
        std::fs::write(self.bench.path("cell.rle"), "x = 1, y = 1, rule = LifeHistory\nA!\n")
            .unwrap();
        if self.command("-a Super -m 1 cell.rle").output().unwrap().status.success() {
            "Super"
        } else {
            "RuleLoader"
        }
    }

    /// Whole processes, which must agree on the population. Returns how many times as fast Vivarium
    /// is.
    pub fn race(&self, file: &str, turns: u64, engine: &str) -> f64 {
        self.race_with(file, turns, engine, None)
    }

    /// Under Conway's rule on the plane, against lifelib too where that is installed and is the
    /// faster.
    fn race_both(&self, file: &str, turns: u64, engine: &str) -> f64 {
        self.bench.call(&format!("convert {file} -o peer.mc"));
        let rounds =
            (0..3).filter_map(|_| self.bench.lifelib(LIFELIB, &format!("peer.mc {turns}")));
        self.race_with(file, turns, engine, rounds.min_by(|one, other| one.0.total_cmp(&other.0)))
    }

    fn race_with(
        &self,
        file: &str,
        turns: u64,
        engine: &str,
        lifelib: Option<(f64, String)>,
    ) -> f64 {
        let flags = format!("-s {}/Rules/ -M 2000 -m {turns} -i {turns}", self.share.display());
        let (theirs, printed) =
            best(|| self.command(&flags).args(["-a", engine, file]).output().unwrap().stdout);
        let (ours, population) = best(|| self.bench.population(&format!("{file} --turns {turns}")));
        let printed = String::from_utf8(printed).unwrap();
        assert_eq!(
            printed.split_whitespace().last().unwrap().replace(',', ""),
            population.to_string()
        );
        assert!(lifelib.as_ref().is_none_or(|(_, found)| *found == population.to_string()));
        let (theirs, engine) = lifelib
            .filter(|(seconds, _)| *seconds < theirs)
            .map_or((theirs, engine), |(seconds, _)| (seconds, "lifelib"));
        println!("  {file}, {turns} turns: {:.0} ms, {:.1}× {engine}", ours * 1e3, theirs / ours);
        theirs / ours
    }
}

/// Against the best peer for each workload.
pub fn compare(bench: &Bench) {
    let Some(golly) = Golly::find(bench) else { return };
    let patterns = golly.share.join("Patterns");
    let race = |file: &str, turns: u64, engine: &str| golly.race(file, turns, engine);
    bench.call(&format!("convert {} --edges wrap -o torus4096.rle", bench.soup(4096)));
    race("torus4096.rle", 200, "QuickLife");

    for (name, flags) in [
        ("isotropic", "--rule B3-jknr4ity5ijk6i8/S23-a4city6c7c --edges open"),
        ("just-friends", "--rule B2-a/S12 --edges open"),
        ("tlife", "--rule tlife --edges open"),
        ("explosive", "--rule B2-a3/S12-e3 --edges open"),
        ("hexagonal", "--rule B2/S34H --edges open"),
        ("isotropic-torus", "--rule tlife --edges wrap"),
        ("klein", "--edges klein"),
        ("tube", "--edges tube"),
    ] {
        bench.call(&format!("convert {} {flags} -o {name}1024.rle", bench.soup(1024)));
        race(&format!("{name}1024.rle"), 1000, "QuickLife");
    }

    bench.call(&format!("convert {} --edges open -o soup2048.rle", bench.soup(2048)));
    let mut ratios = vec![golly.race_both("soup2048.rle", 1000, "QuickLife")];
    for (path, turns, engine) in [
        ("Life/Methuselahs/lidka-predecessor.rle", 30_000, "QuickLife"),
        ("Life/Puffers/line-puffer-unstable.rle", 1 << 14, "QuickLife"),
        ("Life/Methuselahs/ark1.rle", 1 << 20, "HashLife"),
        ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 1 << 24, "HashLife"),
        ("Life/Miscellaneous/twinprimes.rle", 1 << 18, "HashLife"),
        ("HashLife/metapixel-galaxy.mc.gz", 1 << 20, "HashLife"),
    ] {
        let name = path.rsplit('/').next().unwrap();
        match std::fs::copy(patterns.join(path), bench.path(name)) {
            Ok(_) => ratios.push(golly.race_both(name, turns, engine)),
            Err(_) => println!("  {name} is not among this Golly's patterns"),
        }
    }
    println!(
        "  geometric mean on the plane: {:.1}×",
        ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
    );

    for (path, turns) in
        [("HashLife/totalperiodic.mc", 1 << 21), ("Life/Methuselahs/ark2.rle", 1 << 21)]
    {
        let line = format!("info {} --turns {turns} --threads", patterns.join(path).display());
        let [one, two] = [1, 2].map(|threads| best(|| bench.call(&format!("{line} {threads}"))));
        assert_eq!(one.1, two.1);
        println!(
            "  {path}, {turns} turns: {:.0} ms, and two threads are {:.1}× as fast",
            one.0 * 1e3,
            one.0 / two.0
        );
    }
}
