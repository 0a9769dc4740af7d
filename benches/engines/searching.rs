//! Searches, against CaDiCaL on the plain encoding and against rlifesrc.

use std::fmt::Write;
use std::process::Stdio;

use crate::{Bench, PROGRAM, timed};

/// A peer is stopped after this many seconds, and its time then counts as that.
const PATIENCE: &str = "60";
/// The times of one size vary a hundredfold, on both sides.
const BOARDS_PER_SIZE: u64 = 16;

pub fn compare(bench: &Bench) {
    backwards(bench);
    objects(bench);
}

fn backwards(bench: &Bench) {
    let mut logarithms = Vec::new();
    for (side, turns) in [(25, 1), (40, 1), (11, 2)] {
        let mut totals = [0.0; 2];
        for seed in 0..BOARDS_PER_SIZE {
            let board = aged_soup(bench, side, seed);
            std::fs::write(bench.path("plain.cnf"), plain_encoding(&board, turns)).unwrap();
            let mut peer = bench.command("cadical", &format!("-q -t {PATIENCE} plain.cnf"));
            let (theirs, Ok(status)) = timed(|| peer.stdout(Stdio::null()).status()) else {
                return println!("  cadical is not installed");
            };
            assert!(matches!(status.code(), Some(0 | 10)));
            let ours = go_back(bench, &board, turns, PATIENCE).unwrap();
            totals = [totals[0] + ours.ln(), totals[1] + theirs.ln()];
            logarithms.push((theirs / ours).ln());
        }
        let [ours, theirs] = totals.map(|total| (total / BOARDS_PER_SIZE as f64).exp());
        println!(
            "  {side} x {side}, {turns} back: {ours:.3} s, CaDiCaL {theirs:.3} s, {:.1}x",
            theirs / ours
        );
    }
    let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    println!("  geometric mean: {mean:.1}x");
    let times = (0..10).filter_map(|seed| go_back(bench, &aged_soup(bench, 25, seed), 2, "10"));
    println!(
        "  25 x 25, 2 back, those of 10 boards found within 10 s: {:.1?}",
        times.collect::<Vec<_>>()
    );
}

/// Writes a torus that has run for six turns to `board.txt`, and returns its framed rows.
fn aged_soup(bench: &Bench, side: u64, seed: u64) -> String {
    bench.call(&format!("random life --size {side} --probability 0.5 --seed {seed} -o soup.txt"));
    let board = bench.call("run soup.txt --edges wrap --turns 6 --final --to framed");
    std::fs::write(bench.path("board.txt"), &board).unwrap();
    board
}

/// Times the search before `board.txt`, and runs its find. Returns nothing if the time ran out.
fn go_back(bench: &Bench, board: &str, turns: usize, seconds: &str) -> Option<f64> {
    let flags = format!("--edges wrap --turns {turns} --to framed");
    let arguments = format!("search before board.txt {flags} --time-limit {seconds} -o found.txt");
    let (ours, status) =
        timed(|| bench.command(PROGRAM, &arguments).stdout(Stdio::null()).status());
    status.unwrap().success().then(|| {
        assert_eq!(bench.call(&format!("run found.txt {flags} --final")), board);
        ours
    })
}

/// States Conway's rule on a torus in 190 clauses for each cell, in the DIMACS format.
fn plain_encoding(framed: &str, turns: usize) -> String {
    let rows: Vec<&[u8]> = framed.lines().map(str::as_bytes).collect();
    let side = rows.len() - 2;
    let variable =
        |turn: usize, x: usize, y: usize| (1 + (turn * side + y % side) * side + x % side) as i64;
    let mut clauses: Vec<Vec<i64>> = Vec::new();
    for (x, y) in (0..side * side).map(|index| (index % side, index / side)) {
        clauses.push(vec![variable(turns, x, y) * if rows[y + 1][x + 1] == b'1' { 1 } else { -1 }]);
        for turn in 0..turns {
            let near = [0, 1, 2, 3, 5, 6, 7, 8]
                .map(|place| variable(turn, x + side + place % 3 - 1, y + side + place / 3 - 1));
            let (cell, next) = (variable(turn, x, y), variable(turn + 1, x, y));
            for subset in 0..256_u32 {
                let signed = |inside: i64, outside: i64| {
                    let sign = move |index: usize| {
                        if (subset >> index) & 1 == 1 { inside } else { outside }
                    };
                    (0..8)
                        .map(move |index| near[index] * sign(index))
                        .filter(|&literal| literal != 0)
                };
                clauses.push(match subset.count_ones() {
                    2 => signed(-1, 1).chain([-cell, next]).collect(),
                    3 => signed(-1, 1).chain([next]).collect(),
                    4 => signed(-1, 0).chain([-next]).collect(),
                    6 => signed(1, 0).chain([cell, -next]).collect(),
                    7 => signed(1, 0).chain([-next]).collect(),
                    _ => continue,
                });
            }
        }
    }
    let mut text = format!("p cnf {} {}\n", (turns + 1) * side * side, clauses.len());
    for clause in clauses {
        for literal in clause {
            write!(text, "{literal} ").unwrap();
        }
        text.push_str("0\n");
    }
    text
}

fn objects(bench: &Bench) {
    for (width, height, period, down) in
        [(9, 9, 3, 0), (10, 10, 4, 0), (13, 13, 5, 0), (16, 6, 3, 1), (20, 8, 4, 2), (19, 12, 4, 1)]
    {
        let arguments = format!("{PATIENCE} rlifesrc {width} {height} {period} 0 {down}");
        let (theirs, done) = timed(|| bench.command("timeout", &arguments).output().unwrap());
        let has_finished = match done.status.code() {
            Some(0) => done.stdout.contains(&b'!'),
            Some(124) => false,
            _ => return println!("  rlifesrc is not installed, or has found nothing"),
        };
        let kind =
            if down == 0 { "oscillator".into() } else { format!("spaceship --moves 0,{down}") };
        let search = format!("search {kind} --size {width}x{height} --period {period}");
        let arguments = format!("{search} --time-limit {PATIENCE} -o found.rle");
        let (ours, status) =
            timed(|| bench.command(PROGRAM, &arguments).stdout(Stdio::null()).status());
        let is_found = status.unwrap().success();
        if is_found {
            let facts: serde_json::Value =
                serde_json::from_str(&bench.call("identify found.rle --json")).unwrap();
            assert_eq!(
                (facts["period"].as_u64(), facts["dy"].as_u64()),
                (Some(period), Some(down))
            );
        }
        let [we, they] =
            [is_found, has_finished].map(|has_ended| if has_ended { "" } else { " and stopped" });
        println!(
            "  {search}: {ours:.2} s{we}, rlifesrc {theirs:.2} s{they}, {:.2}x",
            theirs / ours
        );
    }
}
