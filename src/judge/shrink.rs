//! Cuts a failing input down while it still fails.
//!
//! Each pass offers simpler drafts, the boldest first, and starts over from one that fails. Passes
//! go from cases over rows and columns to values, and round again until none helps or the runs are
//! spent.

use std::collections::HashSet;

use super::exercise::{Cell, Draft, Exercise, Grid, Input};
use crate::error::Result;
use crate::life::Rule;

pub const MOST_RUNS: usize = 300;
/// After so many in vain, a pass lets the others have their turn before it goes on.
const RUNS_A_TURN: usize = 24;
/// Illegal drafts cost no run, but are not free either.
const MOST_DRAFTS: usize = 5000;
/// Single cells, rows and columns are tried only among so many.
const MOST_PIECES: usize = 64;

/// What became of one candidate.
pub enum Attempt {
    Passes,
    /// In the same way.
    Fails,
    /// No more may be run.
    GiveUp,
}

type Pass = fn(&Exercise, &Draft) -> Vec<Draft>;
const PASSES: [Pass; 6] =
    [fewer_cases, fewer_lines, simpler_run, plainer_names, smaller_values, fewer_species];

pub fn shrink(
    exercise: &Exercise,
    mut input: Input,
    mut attempt: impl FnMut(&Input) -> Result<Attempt>,
) -> Result<Input> {
    let mut tried = HashSet::new();
    let mut runs = 0;
    let mut fruitless = 0;
    let mut pass = 0;
    'passes: while fruitless < PASSES.len() {
        let runs_before = runs;
        fruitless += 1;
        for draft in PASSES[pass](exercise, &input.draft) {
            if runs - runs_before == RUNS_A_TURN {
                fruitless = 0;
                break;
            }
            if runs == MOST_RUNS || tried.len() == MOST_DRAFTS {
                break 'passes;
            }
            if draft.intricacy() >= input.draft.intricacy() || !tried.insert(fingerprint(&draft)) {
                continue;
            }
            let Some(candidate) = exercise.legal(draft) else { continue };
            runs += 1;
            match attempt(&candidate)? {
                Attempt::Passes => {}
                Attempt::GiveUp => break 'passes,
                Attempt::Fails => {
                    input = candidate;
                    fruitless = 0;
                    continue 'passes;
                }
            }
        }
        pass = (pass + 1) % PASSES.len();
    }
    Ok(input)
}

fn fingerprint(draft: &Draft) -> u64 {
    use std::hash::BuildHasher;
    rustc_hash::FxBuildHasher.hash_one(draft)
}

/// Halves of `0..length`, then quarters, and so on.
fn pieces(length: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    let of_size = move |size: usize| {
        (0..length).step_by(size).rev().map(move |start| start..(start + size).min(length))
    };
    sizes.flat_map(of_size).take(2 * MOST_PIECES)
}

/// Drafts in which one case has been replaced by one of its variants.
fn in_each_case(draft: &Draft, variants: impl Fn(&Grid) -> Vec<Grid>) -> Vec<Draft> {
    let with = |index: usize, case| {
        let mut changed = draft.clone();
        changed.cases[index] = case;
        changed
    };
    let of_case =
        |(index, case)| variants(case).into_iter().map(move |variant| with(index, variant));
    draft.cases.iter().enumerate().take(8).flat_map(of_case).collect()
}

fn changed(case: &Grid, change: impl Fn(usize, &mut Cell)) -> Grid {
    let mut case = case.clone();
    case.cells.iter_mut().enumerate().for_each(|(index, cell)| change(index, cell));
    case
}

fn fewer_cases(_: &Exercise, draft: &Draft) -> Vec<Draft> {
    let alone = draft.cases.iter().take(MOST_PIECES).map(|case| vec![case.clone()]);
    let without = pieces(draft.cases.len())
        .map(|piece| [&draft.cases[..piece.start], &draft.cases[piece.end..]].concat());
    alone
        .chain(without)
        .filter(|cases| !cases.is_empty())
        .map(|cases| Draft { cases, rule: draft.rule, turns: draft.turns })
        .collect()
}

fn fewer_lines(exercise: &Exercise, draft: &Draft) -> Vec<Draft> {
    in_each_case(draft, |case| {
        let (width, height) = (case.width, case.height());
        let cuts: Vec<_> = if exercise.has_square_worlds() {
            // A square loses as many columns as rows: in the same place, or at the opposite edge.
            let mirrored = |piece: &std::ops::Range<usize>| {
                width.saturating_sub(piece.end)..width.saturating_sub(piece.start)
            };
            pieces(height)
                .flat_map(|rows| [(rows.clone(), rows.clone()), (mirrored(&rows), rows)])
                .collect()
        } else {
            let mut cuts: Vec<_> = pieces(height)
                .map(|rows| (0..0, rows))
                .chain(pieces(width).map(|columns| (columns, 0..0)))
                .collect();
            cuts.sort_by_key(|(columns, rows)| (width - columns.len()) * (height - rows.len()));
            cuts
        };
        let possible = cuts.into_iter().filter(|(columns, rows)| {
            columns.len() < width && rows.len() < height && columns.end <= width
        });
        let past = |cut: &std::ops::Range<usize>, place: usize| {
            if place < cut.start { place } else { place + cut.len() }
        };
        let cut = |(columns, rows): (std::ops::Range<usize>, std::ops::Range<usize>)| {
            Grid::from_fn(width - columns.len(), height - rows.len(), |x, y| {
                case.at(past(&columns, x), past(&rows, y)).clone()
            })
        };
        possible.map(cut).collect()
    })
}

fn simpler_run(exercise: &Exercise, draft: &Draft) -> Vec<Draft> {
    let turns = draft.turns.filter(|&turns| exercise.varies_turns() && turns > 1);
    let shorter = turns.into_iter().flat_map(|turns| lesser(turns).filter(|&turns| turns > 0));
    let shorter = shorter.map(|turns| Draft { turns: Some(turns), ..draft.clone() });
    shorter
        .chain(exercise.varies_rule().then(|| Draft { rule: Rule::CONWAY, ..draft.clone() }))
        .collect()
}

/// Numbers below `number`, ever closer to it.
fn lesser(number: u64) -> impl Iterator<Item = u64> {
    let near = [number / 2, number - number / 4, number - number / 16, number.saturating_sub(1)];
    [0, 1, number / 100, number / 10].into_iter().chain(near).filter(move |&less| less < number)
}

fn species_of(case: &Grid) -> Vec<&str> {
    let mut seen = HashSet::new();
    case.cells
        .iter()
        .map(|cell| cell.species.as_str())
        .filter(|name| !name.is_empty() && seen.insert(*name))
        .collect()
}

fn plainer_names(_: &Exercise, draft: &Draft) -> Vec<Draft> {
    in_each_case(draft, |case| {
        let species = species_of(case);
        let letter = |number: usize| {
            char::from(b'a' + (number % 26) as u8).to_string().repeat(1 + number / 26)
        };
        let lettered = |cell: &mut Cell| {
            let number = species.iter().position(|name| *name == cell.species);
            cell.species = number.map(letter).unwrap_or_default();
        };
        let one = |name: &&str| {
            changed(case, |_, cell| {
                if cell.species == *name {
                    lettered(cell)
                }
            })
        };
        [changed(case, |_, cell| lettered(cell))]
            .into_iter()
            .chain(species.iter().take(8).map(one))
            .collect()
    })
}

fn smaller_values(_: &Exercise, draft: &Draft) -> Vec<Draft> {
    in_each_case(draft, |case| {
        let least = case.cells.iter().map(|cell| cell.value).min().unwrap_or(0);
        let mut variants = vec![changed(case, |_, cell| cell.value -= least)];
        variants
            .extend([1000, 10, 2].map(|divisor| changed(case, |_, cell| cell.value /= divisor)));
        let positive: Vec<usize> =
            (0..case.cells.len()).filter(|&index| case.cells[index].value > 0).collect();
        for piece in pieces(positive.len()) {
            let zeroed = positive[piece.start]..=positive[piece.end - 1];
            variants.push(changed(case, |index, cell| {
                if zeroed.contains(&index) {
                    cell.value = 0
                }
            }));
        }
        for &place in positive.iter().take(MOST_PIECES / 4) {
            let lowered = |value| {
                changed(case, |index, cell| {
                    if index == place {
                        cell.value = value as u32
                    }
                })
            };
            variants.extend(lesser(case.cells[place].value.into()).map(lowered));
        }
        variants
    })
}

fn fewer_species(_: &Exercise, draft: &Draft) -> Vec<Draft> {
    in_each_case(draft, |case| {
        let species = species_of(case);
        let merged = |name: &&str| {
            changed(case, |_, cell| {
                if cell.species == *name {
                    cell.species = species[0].into()
                }
            })
        };
        species.iter().skip(1).take(8).map(merged).collect()
    })
}
