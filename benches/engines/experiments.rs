//! The soup search beside apgsearch, and the time and memory of a sweep.

use crate::{Bench, timed};

const SOUPS: u32 = 50_000;

fn share_of_blocks(report: &str) -> f64 {
    let report: serde_json::Value = serde_json::from_str(report).unwrap();
    let objects = report["objects"].as_array().unwrap();
    let count = |object: &serde_json::Value| object["count"].as_f64().unwrap();
    objects.iter().filter(|object| object["apgcode"] == "xs4_33").map(count).sum::<f64>()
        / objects.iter().map(count).sum::<f64>()
}

/// Returns the time of the apgsearch that `APGLUXE` names, which must be built for b3s23 and C1.
///
/// It reports to its server unless it is given both `-t 1` and `-v 0`. So it also gets no network.
fn apgsearch_seconds(bench: &Bench) -> Option<f64> {
    let program = std::env::var_os("APGLUXE")?;
    let mut command = bench.command("unshare", "--map-root-user --net");
    command.arg(program).args(format!("-n {SOUPS} -t 1 -v 0 -i 1 -L 0 -s 1").split(' '));
    let (seconds, done) = timed(|| command.output().unwrap());
    let printed = String::from_utf8_lossy(&done.stdout);
    assert!(done.status.success() && printed.contains(&format!("{SOUPS} soups completed")));
    Some(seconds)
}

pub fn soups(bench: &Bench) {
    let search = format!("census --soups {SOUPS} --seed 1 --json");
    let mut rates = [0.0f64; 3];
    // The three take turns, so that a slow spell of the machine hits them alike.
    for _ in 0..5 {
        let (one, alone) = timed(|| bench.call(&format!("{search} --threads 1")));
        let (two, shared) = timed(|| bench.call(&format!("{search} --threads 2")));
        assert!(alone == shared && (share_of_blocks(&alone) - 0.31).abs() < 0.01);
        let peer = apgsearch_seconds(bench).unwrap_or(f64::INFINITY);
        for (rate, seconds) in rates.iter_mut().zip([one, two, peer]) {
            *rate = rate.max(f64::from(SOUPS) / seconds);
        }
    }
    let [one, two, peer] = rates;
    println!("  soups a second: {one:.0} on one thread, and {two:.0} on two, {:.2}×", two / one);
    if peer > 0.0 {
        println!(
            "  apgsearch: {peer:.0} a second; one thread of Vivarium is {:.2}× that",
            one / peer
        );
    } else {
        println!("  to compare with apgsearch, set APGLUXE to a build for b3s23 and C1");
    }
}

pub fn sweeps(bench: &Bench) {
    let sweep = |runs: u64| {
        format!("sweep life --size 20x20 --probability 0.35 --runs {runs} --turns 1000 --seed 1")
    };
    println!("  100,000 runs of 20 × 20: {:.0} ms", 1e3 * bench.seconds(&sweep(100_000)));
    let [few, many] =
        [100_000, 1_000_000].map(|runs| bench.peak_mebibytes(&sweep(runs)).unwrap_or(f64::NAN));
    println!("  peak memory: {few:.0} MiB, and {many:.0} MiB for ten times the runs");
}
