//! Makes a failing input smaller, for as long as it still fails.
//!
//! Each pass offers simpler drafts, the boldest first, and starts over from the first that fails.
//! The passes go from cases, through rows and columns, to values. They are repeated until none
//! helps or the runs are spent.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::iter::successors;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::exercise::{DraftBoard, DraftCell, Exercise, InputDraft, TestInput, letter};
use crate::error::Result;
use crate::life::Rule;

/// How many times the program may be run to shrink one input.
pub const MAX_RUNS: usize = 300;
/// After this many runs in vain, a pass waits until the other passes have been tried.
const RUNS_PER_PASS: usize = 24;
/// Illegal drafts cost no run, but they take time too.
const MAX_DRAFTS: usize = 5000;
/// Single cases, rows, columns and cells are taken out only where there are about this few.
const MAX_PIECES: usize = 64;
/// Only this many cases are changed one at a time, and only this many species.
const MAX_SINGLE_CHANGES: usize = 8;

/// The result of running the program on a smaller input.
pub enum Attempt {
    /// The input passes, or fails in another way.
    Passes,
    /// The input fails as the larger input did.
    Fails,
    /// The input was not run, and shrinking is to stop.
    GiveUp,
}

/// Lists drafts that are simpler than the given draft, in one respect.
type ShrinkPass = fn(&Exercise, &InputDraft) -> Vec<InputDraft>;
const PASSES: [ShrinkPass; 6] =
    [fewer_cases, fewer_rows_or_columns, simpler_run, plainer_names, smaller_values, fewer_species];

/// Returns the simplest legal variant of `input` that `attempt` was found to fail on.
pub fn shrink(
    exercise: &Exercise,
    mut input: TestInput,
    mut attempt: impl FnMut(&TestInput) -> Result<Attempt>,
) -> Result<TestInput> {
    let mut tried_hashes = HashSet::new();
    let mut runs = 0;
    let mut fruitless_passes = 0;
    let mut pass = 0;
    'passes: while fruitless_passes < PASSES.len() {
        let runs_before = runs;
        fruitless_passes += 1;
        for draft in PASSES[pass](exercise, &input.draft) {
            if runs - runs_before == RUNS_PER_PASS {
                fruitless_passes = 0;
                break;
            }
            if runs == MAX_RUNS || tried_hashes.len() == MAX_DRAFTS {
                break 'passes;
            }
            let is_simpler = draft.complexity() < input.draft.complexity();
            if !is_simpler || !tried_hashes.insert(FxBuildHasher.hash_one(&draft)) {
                continue;
            }
            let Some(candidate) = exercise.legal_input(draft) else { continue };
            runs += 1;
            match attempt(&candidate)? {
                Attempt::Passes => {}
                Attempt::GiveUp => break 'passes,
                Attempt::Fails => {
                    input = candidate;
                    fruitless_passes = 0;
                    continue 'passes;
                }
            }
        }
        pass = (pass + 1) % PASSES.len();
    }
    Ok(input)
}

/// Lists the halves of `0..length`, then its quarters, and so on.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let half = length.div_ceil(2).max(1);
    let sizes = successors(Some(half), |&size| (size > 1).then(|| size.div_ceil(2)));
    let all = sizes.flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..(start + size).min(length))
    });
    all.take(2 * MAX_PIECES)
}

/// Lists the drafts in which one case has been replaced by one of its `variants`.
fn in_each_case(
    draft: &InputDraft,
    variants: impl Fn(&DraftBoard) -> Vec<DraftBoard>,
) -> Vec<InputDraft> {
    let mut drafts = Vec::new();
    for (index, case) in draft.cases.iter().enumerate().take(MAX_SINGLE_CHANGES) {
        for variant in variants(case) {
            let mut changed = draft.clone();
            changed.cases[index] = variant;
            drafts.push(changed);
        }
    }
    drafts
}

/// Returns a copy of `case` with `change` applied to every cell.
fn changed(case: &DraftBoard, change: impl FnMut(&mut DraftCell)) -> DraftBoard {
    let mut case = case.clone();
    case.cells.iter_mut().for_each(change);
    case
}

/// Returns a copy of `case` in which the cells at `indices` have `value`.
fn with_value(case: &DraftBoard, indices: &[usize], value: u32) -> DraftBoard {
    let mut case = case.clone();
    for &index in indices {
        case.cells[index].value = value;
    }
    case
}

/// Returns a copy of `case` in which the species `old` is called `new`.
fn renamed(case: &DraftBoard, old: &str, new: &str) -> DraftBoard {
    changed(case, |cell| {
        if cell.species == old {
            cell.species = new.into();
        }
    })
}

fn fewer_cases(_: &Exercise, draft: &InputDraft) -> Vec<InputDraft> {
    let alone = draft.cases.iter().take(MAX_PIECES).map(|case| vec![case.clone()]);
    let without = pieces(draft.cases.len())
        .map(|piece| [&draft.cases[..piece.start], &draft.cases[piece.end..]].concat());
    let selections = alone.chain(without).filter(|cases| !cases.is_empty());
    selections.map(|cases| InputDraft { cases, ..*draft }).collect()
}

/// Offers drafts in which one case has lost a run of rows or of columns. In an exercise of square
/// worlds, the case loses as many of each.
fn fewer_rows_or_columns(exercise: &Exercise, draft: &InputDraft) -> Vec<InputDraft> {
    in_each_case(draft, |case| {
        let width = case.width;
        let height = case.height();
        // Each cut is the columns and the rows to take out.
        let mut cuts = Vec::new();
        if exercise.has_square_worlds() {
            // A square loses as many columns as rows: in the same place, or at the opposite edge.
            for rows in pieces(height) {
                let mirrored = width.saturating_sub(rows.end)..width.saturating_sub(rows.start);
                cuts.extend([(rows.clone(), rows.clone()), (mirrored, rows)]);
            }
        } else {
            cuts.extend(pieces(height).map(|rows| (0..0, rows)));
            cuts.extend(pieces(width).map(|columns| (columns, 0..0)));
            cuts.sort_by_key(|(columns, rows)| (width - columns.len()) * (height - rows.len()));
        }
        cuts.retain(|(columns, rows)| {
            columns.len() < width && rows.len() < height && columns.end <= width
        });
        cuts.iter().map(|(columns, rows)| case.without(columns, rows)).collect()
    })
}

/// Offers fewer turns and Conway's rule, where the exercise varies them.
fn simpler_run(exercise: &Exercise, draft: &InputDraft) -> Vec<InputDraft> {
    let mut drafts = Vec::new();
    if exercise.varies_turns {
        for turns in numbers_below(draft.turns.unwrap_or(0)).filter(|&turns| turns > 0) {
            drafts.push(InputDraft { turns: Some(turns), ..draft.clone() });
        }
    }
    if exercise.varies_rule {
        drafts.push(InputDraft { rule: Rule::CONWAY, ..draft.clone() });
    }
    drafts
}

/// Lists some numbers below `number`, ever closer to it.
fn numbers_below(number: u64) -> impl Iterator<Item = u64> {
    let near = [number / 2, number - number / 4, number - number / 16, number.saturating_sub(1)];
    [0, 1, number / 100, number / 10].into_iter().chain(near).filter(move |&less| less < number)
}

/// Lists the species of `case` in the order in which they first appear.
fn species_of(case: &DraftBoard) -> Vec<&str> {
    let mut seen = HashSet::new();
    let names = case.cells.iter().map(|cell| cell.species.as_str());
    names.filter(|name| !name.is_empty() && seen.insert(*name)).collect()
}

/// Returns `a` to `z` for the first numbers, then `aa` to `zz`, and so on.
fn plain_name(number: usize) -> String {
    letter(number).to_string().repeat(1 + number / 26)
}

/// Offers plain names for all the species at once, and then for one species at a time.
fn plainer_names(_: &Exercise, draft: &InputDraft) -> Vec<InputDraft> {
    in_each_case(draft, |case| {
        let species = species_of(case);
        let mut variants = vec![changed(case, |cell| {
            let number = species.iter().position(|name| *name == cell.species);
            cell.species = number.map(plain_name).unwrap_or_default();
        })];
        for (number, name) in species.iter().enumerate().take(MAX_SINGLE_CHANGES) {
            variants.push(renamed(case, name, &plain_name(number)));
        }
        variants
    })
}

/// Lowers all the values together, then sets stretches of them to 0, and then lowers single values.
fn smaller_values(_: &Exercise, draft: &InputDraft) -> Vec<InputDraft> {
    in_each_case(draft, |case| {
        let least = case.cells.iter().map(|cell| cell.value).min().unwrap_or(0);
        let mut variants = vec![changed(case, |cell| cell.value -= least)];
        variants.extend([1000, 10, 2].map(|divisor| changed(case, |cell| cell.value /= divisor)));
        let positive: Vec<usize> =
            (0..case.cells.len()).filter(|&index| case.cells[index].value > 0).collect();
        variants.extend(pieces(positive.len()).map(|piece| with_value(case, &positive[piece], 0)));
        for &index in positive.iter().take(MAX_PIECES / 4) {
            let lower = numbers_below(case.cells[index].value.into());
            variants.extend(lower.map(|value| with_value(case, &[index], value as u32)));
        }
        variants
    })
}

/// Merges one species at a time into the first.
fn fewer_species(_: &Exercise, draft: &InputDraft) -> Vec<InputDraft> {
    in_each_case(draft, |case| {
        let species = species_of(case);
        let others = species.iter().skip(1).take(MAX_SINGLE_CHANGES);
        others.map(|name| renamed(case, name, species[0])).collect()
    })
}
