//! The soup search beside python-lifelib, and the time and memory of a sweep.

use crate::Bench;

/// What a user of lifelib would write. It waits for the population to repeat, and separates no
/// close objects.
const LIFELIB: &str = r#"
import collections, lifelib, sys, time
tree = lifelib.load_rules("b3s23").lifetree(memory=1000, n_layers=1)
start, found = time.perf_counter(), collections.Counter()
for number in range(int(sys.argv[1])):
    soup, calm = tree.hashsoup("b3s23", "C1", str(number)), 0
    for _ in range(1000):
        later = soup[120]
        soup, calm = later, calm + 1 if later.population == soup.population else 0
        if calm == 2:
            break
    trail = soup + soup[1] + soup[2] + soup[3]
    for part in trail.components():
        found[(part & soup).apgcode if (part & soup)[4].population == (part & soup).population else None] += 1
print(time.perf_counter() - start, found["xs4_33"] / sum(found.values()))
"#;

fn share_of_blocks(report: &str) -> f64 {
    let report: serde_json::Value = serde_json::from_str(report).unwrap();
    let objects = report["objects"].as_array().unwrap();
    let count = |object: &serde_json::Value| object["count"].as_f64().unwrap();
    objects.iter().filter(|object| object["apgcode"] == "xs4_33").map(count).sum::<f64>()
        / objects.iter().map(count).sum::<f64>()
}

pub fn all(bench: &Bench) {
    let search = "census --soups 5000 --seed 1 --json";
    assert!((share_of_blocks(&bench.call(search)) - 0.31).abs() < 0.02);
    let [one, every] =
        [format!("{search} --threads 1"), search.into()].map(|line| 5000.0 / bench.seconds(&line));
    println!("  soups a second: {one:.0} on one thread, {every:.0} on all");
    match bench.lifelib(LIFELIB, "500") {
        None => println!("  lifelib is not installed (pip: python-lifelib)"),
        Some((seconds, share)) => {
            assert!((share.parse::<f64>().unwrap() - 0.31).abs() < 0.03);
            println!(
                "  lifelib: {:.0} a second; one thread of Vivarium is {:.1}× that",
                500.0 / seconds,
                one * seconds / 500.0
            );
        }
    }

    let sweep = |runs: u64| {
        format!("sweep life --size 20x20 --probability 0.35 --runs {runs} --turns 1000 --seed 1")
    };
    println!("  100,000 runs of 20 × 20: {:.0} ms", 1e3 * bench.seconds(&sweep(100_000)));
    let [few, many] =
        [100_000, 1_000_000].map(|runs| bench.peak_mebibytes(&sweep(runs)).unwrap_or(f64::NAN));
    println!("  peak memory: {few:.0} MiB, and {many:.0} MiB for ten times the runs");
}
