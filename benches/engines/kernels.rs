//! The bounded engines, the readers and the writers, through the command line.

use std::fs::File;

use vivarium::World;

use crate::{Bench, plain, timed};

fn read(bench: &Bench, name: &str) -> World {
    vivarium::read(File::open(bench.path(name)).unwrap(), None).unwrap().remove(0)
}

pub fn life(bench: &Bench) {
    let workloads = [
        (4096, 2000, ["3", "23"], "dead", 1),
        (4096, 2000, ["3", "23"], "wrap", 1),
        (4096, 2000, ["36", "23"], "dead", 1),
        (4096, 2000, ["357", "1358"], "dead", 1),
        (4096, 2000, ["3", "234"], "dead", 1),
        (4096, 2000, ["37", "238"], "dead", 1),
        (4096, 2000, ["3", "23"], "dead", 2),
        (16_384, 150, ["3", "23"], "dead", 1),
    ];
    for (side, turns, rule, edges, threads) in workloads {
        let (file, checked) = (bench.soup(side), if side > 4096 { 2 } else { 33 });
        let flags = format!("--rule B{}/S{} --edges {edges} --threads {threads}", rule[0], rule[1]);
        let start = read(bench, &file);
        let (slow, population) = timed(|| plain::life(&start, rule, edges == "wrap", checked));
        assert_eq!(bench.population(&format!("{file} {flags} --turns {checked}")), population);
        let stepping = bench.seconds(&format!("info {file} {flags} --turns {turns}"))
            - bench.seconds(&format!("info {file} {flags}"));
        let ratio = (slow / checked as f64) / (stepping / turns as f64);
        println!(
            "  {side}² {flags}: {:.0} G cells/s, {ratio:.0}× plain",
            (side * side * turns) as f64 / stepping / 1e9
        );
    }
}

/// Every rule `x,y,z` without birth from nothing that keeps a soup going, against Conway's.
pub fn rules_of_three_numbers(bench: &Bench) {
    const TURNS: u64 = 1000;
    let stepping = |start: &World, rule: &str| {
        let mut world = start.clone();
        world.set_rule(rule.parse().unwrap()).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        (timed(|| pool.install(|| world.advance(TURNS)).unwrap()).0, world)
    };
    let [small, large] = [200, 4096].map(|side| read(bench, &bench.soup(side)));
    let mut ratios = Vec::new();
    let ranges = (0..=8).flat_map(|y| (y..=8).map(move |z| (y, z)));
    for (x, (y, z)) in ranges.flat_map(|range| (1..=8).map(move |x| (x, range))) {
        let rule = format!("{x},{y},{z}");
        let survivals: String = (y..=z).map(|count| count.to_string()).collect();
        let population = plain::life(&small, [&x.to_string(), &survivals], false, TURNS);
        assert_eq!(stepping(&small, &rule).1.population(), Some(population));
        // Empty strips are skipped, which would flatter the rule.
        if population >= 400 {
            let mut pairs =
                [(); 3].map(|()| stepping(&large, "3,2,3").0 / stepping(&large, &rule).0);
            pairs.sort_by(f64::total_cmp);
            ratios.push((pairs[1], rule));
        }
    }
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [(least, slowest), (median, _)] = [&ratios[0], &ratios[ratios.len() / 2]];
    let count = ratios.len();
    println!(
        "  {count} rules on 4096²: the median is {median:.2}× Conway's, and {slowest} is the slowest at {least:.2}×"
    );
}

pub fn ecosystem(bench: &Bench) {
    let workloads = [
        ("500² to stability", 500, 1000, u64::MAX >> 1, true),
        ("500², lives to 999,999, 600 turns", 500, 999_999, 600, true),
        ("200², whole history", 200, 100, u64::MAX >> 1, false),
    ];
    for (name, side, greatest, turns, only_last) in workloads {
        bench.call(&format!(
            "random ecosystem --size {side} --species a,gos,gat,zz --lives 0..{greatest} --seed 1 -o eco.txt"
        ));
        let (arguments, mut expected) = (
            format!("run eco.txt --turns {turns} {}", if only_last { "--final" } else { "" }),
            Vec::new(),
        );
        let slow =
            timed(|| plain::ecosystem(&read(bench, "eco.txt"), turns, only_last, &mut expected)).0;
        assert!(bench.call(&arguments).as_bytes() == expected);
        let fast = bench.seconds(&arguments);
        println!(
            "  {name}, {} MB printed: {:.0} ms, {:.0}× plain",
            expected.len() / 1_000_000,
            fast * 1e3,
            slow / fast
        );
    }
}

pub fn memory(bench: &Bench) {
    crate::families::memory(bench);
    bench.call("random ecosystem --size 4096 --lives 0..9999999 --seed 1 -o large.txt");
    bench.call("random ecosystem --size 200 --lives 0..100 --seed 1 -o small.txt");
    bench.call("run small.txt --turns 20 -o short.txt");
    bench.call("run small.txt -o long.txt");
    let life = format!("run {} --turns 300 --final", bench.soup(16_384));
    for arguments in [
        &life,
        "run large.txt --turns 3",
        "run small.txt",
        "check small.txt short.txt --turns 20",
        "check small.txt long.txt",
    ] {
        println!(
            "  {arguments}: {}",
            bench
                .peak_mebibytes(arguments)
                .map_or("not measurable here".into(), |peak| format!("{peak:.0} MiB"))
        );
    }
}

/// Ten times the input should take about ten times as long, and at most ten times the memory.
pub fn growth(bench: &Bench) {
    for (model, sizes) in [
        ("life", ["4096x1600", "4096x16000"]),
        ("ecosystem", ["1000x200", "1000x2000"]),
        ("Life cases", ["10000", "100000"]),
        ("ecosystem cases", ["10000", "100000"]),
    ] {
        for (index, size) in sizes.into_iter().enumerate() {
            match size.parse() {
                Ok(count) => std::fs::write(
                    bench.path(&format!("in{index}")),
                    if model == "Life cases" {
                        "2 3\nB.B\n.B.\n"
                    } else {
                        "2 2\na 70 b 1\nb 9 c 30\n"
                    }
                    .repeat(count),
                )
                .unwrap(),
                Err(_) => {
                    drop(bench.call(&format!("random {model} --size {size} --seed 1 -o in{index}")))
                }
            }
            bench.call(&format!("run in{index} --turns 3 -o out{index}"));
        }
        let jobs = [
            ("read", "info in#"),
            ("reopen", "info out#"),
            ("run", "info in# --turns 200"),
            ("export", "run in# --turns 3"),
            ("check", "check in# out# --turns 3"),
        ];
        let growths = jobs.map(|(name, arguments)| {
            let [small, large] = ["0", "1"].map(|index| arguments.replace('#', index));
            let memory = bench
                .peak_mebibytes(&large)
                .zip(bench.peak_mebibytes(&small))
                .map_or(f64::NAN, |(large, small)| large / small);
            format!(
                "{name} {:.1}× time, {memory:.1}× memory",
                bench.seconds(&large) / bench.seconds(&small)
            )
        });
        println!("  {model} {} to {}: {}", sizes[0], sizes[1], growths.join("; "));
    }
}
