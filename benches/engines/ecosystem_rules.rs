//! The ecosystem's other rules against the judge's, and its census against a plain run.

use vivarium::World;

use crate::Bench;

/// Lives so far apart that every block still changes at the last turn, with their lanes.
const SPREADS: [(&str, u64); 3] =
    [("16-bit", 3000), ("single", 999_999), ("double", 2_000_000_000)];
const SIDE: u64 = 1000;
/// Few enough turns for one batch, which keeps its lanes.
const TURNS: u64 = 128;
const ROUNDS: usize = 11;

pub fn rules(bench: &Bench) {
    for (lanes, greatest) in SPREADS {
        bench.call(&format!(
            "random ecosystem --size {SIDE} --species a,gos,gat,zz --lives 0..{greatest} --seed 1 -o eco.txt"
        ));
        let judges = start(bench, "judge", "dead");
        let rate = (SIDE * SIDE * TURNS) as f64 / median(|| seconds_of_turns(&judges)) / 1e9;
        println!("  {SIDE}², {lanes} lanes: the judge's rule {rate:.1} G cells/s");
        for edges in ["dead", "wrap"] {
            let mut ratios = Vec::from_iter(rules_to_try().map(|rule| {
                let own = start(bench, &rule, edges);
                // The machine's speed wanders, so the two sides of a ratio are timed together.
                (median(|| seconds_of_turns(&judges) / seconds_of_turns(&own)), rule)
            }));
            ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
            let [(least, slowest), .., (most, _)] = &ratios[..] else { unreachable!() };
            println!("    {edges}: {least:.2}× ({slowest}) to {most:.2}× the judge's");
        }
    }
}

fn median(measure: impl FnMut() -> f64) -> f64 {
    let mut figures = Vec::from_iter(std::iter::repeat_with(measure).take(ROUNDS));
    figures.sort_by(f64::total_cmp);
    figures[ROUNDS / 2]
}

fn rules_to_try() -> impl Iterator<Item = String> {
    let neighbours = ["", "diagonals,", "same_species,", "diagonals,same_species,"];
    let rules = neighbours.into_iter().flat_map(|counted| {
        ["", "nearest", "up"]
            .map(|rounding| format!("{counted}{rounding}").trim_end_matches(',').to_owned())
    });
    rules.map(|rule| if rule.is_empty() { "judge".into() } else { rule })
}

fn start(bench: &Bench, rule: &str, edges: &str) -> World {
    bench.call(&format!("convert eco.txt --rule {rule} --edges {edges} -o eco.vivarium"));
    let file = std::fs::File::open(bench.path("eco.vivarium")).unwrap();
    vivarium::read(file, None).unwrap().remove(0)
}

/// Times the turns alone, in this process, and checks that the board was still changing.
fn seconds_of_turns(start: &World) -> f64 {
    let mut world = start.clone();
    let (seconds, ()) = crate::timed(|| world.advance(TURNS).unwrap());
    assert_eq!(world.turn(), TURNS);
    seconds
}

pub fn regions(bench: &Bench) {
    for (species, greatest) in [("gos,gat,mona", 99), ("gos:4,gat", 99), ("a,gos,gat,zz", 1000)] {
        bench.call(&format!(
            "random ecosystem --size 4096 --species {species} --lives 0..{greatest} --seed 1 -o large.txt"
        ));
        let json = |arguments| serde_json::from_str::<serde_json::Value>(&bench.call(arguments));
        let end = json("identify large.txt --turns 9999999 --json").unwrap()["start"].as_u64();
        let census = json("census large.txt --json").unwrap();
        let regions = census["regions"].as_array().unwrap();
        assert_eq!(regions.iter().map(|region| region["settled"].as_u64()).max(), Some(end));
        let running = bench.seconds("identify large.txt --turns 9999999");
        let ratio = bench.seconds("census large.txt --json") / running;
        println!(
            "  4096² of {species}, lives to {greatest}: {} regions in {ratio:.2}× the run's {running:.1} s",
            regions.len()
        );
    }
}
