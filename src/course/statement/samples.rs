//! The samples of a statement. They have dice of their own, so they reveal nothing of the tests.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::course::pages::Pages;
use crate::course::small_boards::small_board;
use crate::error::Result;
use crate::judge::{Dice, Exercise, InputDraft, OutputPlace, TestInput, shown_path};
use crate::support::progress::Progress;
use crate::words::{Message, msg};
use crate::world::ModelKind;

const SEED: u64 = 0;
/// The samples' streams of dice begin far beyond those of any test.
const FIRST_STREAM: usize = 1 << 30;
/// A sample is the best of as many drafts as have this many cells in all.
const DRAFTED_CELLS: usize = 4000;
/// A run of this many boards shows how it goes on and how it ends, and is still short.
const IDEAL_BOARDS: u64 = 3;
/// The probability of a random world, in tenths. It is near the density of the small boards.
const TENTHS_ALIVE: u8 = 4;
/// A longer text is cut short, and the statement says so.
const MAX_LINES: usize = 70;
const TAB_STOP: usize = 8;

/// Writes `count` samples, each with all that the program is given and a right output. The first is
/// the exercise's own, if that is short.
pub fn write(
    pages: &mut Pages,
    exercise: &Exercise,
    count: usize,
    progress: &Progress,
) -> Result<()> {
    let own = exercise.sample().map(|sample| listings(exercise, sample)).transpose()?;
    let mut own =
        own.filter(|texts| texts.iter().all(|(_, text)| text.lines().count() <= MAX_LINES));
    for index in 0..count {
        let listings = match own.take() {
            Some(listings) => listings,
            None => match sample_input(exercise, index, progress)? {
                Some(input) => listings(exercise, &input)?,
                None => continue,
            },
        };
        pages.keep_listings_together(&Vec::from_iter(
            listings.iter().map(|(_, text)| text.as_str()),
        ));
        pages.subheading(match count {
            1 => msg!("statement-only-sample"),
            _ => msg!("statement-sample", number = index + 1),
        });
        for (caption, text) in listings {
            write_listing(pages, caption, &text);
        }
    }
    Ok(())
}

/// Returns the texts that a program is given for `input`, with their captions.
pub fn given_texts(exercise: &Exercise, input: &TestInput) -> Result<Vec<(Message, String)>> {
    let feed = exercise.feed(input, &exercise.way)?;
    let mut listings = Vec::new();
    if !feed.arguments.is_empty() {
        listings.push((msg!("statement-arguments"), feed.arguments.join(" ")));
    }
    for file in &feed.files {
        listings.push((msg!("statement-file", name = shown_path(file)), feed.text.clone()));
    }
    if !feed.standard_input().is_empty() {
        listings.push((msg!("statement-typed"), feed.standard_input().into()));
    }
    Ok(listings)
}

/// Returns the texts of one sample, with their captions.
pub fn listings(exercise: &Exercise, input: &TestInput) -> Result<Vec<(Message, String)>> {
    let mut listings = given_texts(exercise, input)?;
    let caption = match (&exercise.way.output, exercise.kind()) {
        (OutputPlace::File(file), _) => msg!("statement-written-file", name = shown_path(file)),
        (_, ModelKind::Life) => msg!("statement-possible-output"),
        (_, ModelKind::Ecosystem) => msg!("statement-output"),
    };
    listings.push((caption, exercise.shown_output(input)?));
    Ok(listings)
}

fn write_listing(pages: &mut Pages, caption: Message, text: &str) {
    let shown: String =
        text.lines().take(MAX_LINES).map(|line| without_tabs(line) + "\n").collect();
    pages.listing(caption, &shown);
    let left_out = text.lines().count().saturating_sub(MAX_LINES);
    if left_out > 0 {
        pages.paragraph([msg!("statement-lines-left-out", count = left_out)]);
    }
}

/// Replaces each tab with spaces, as a terminal shows it.
fn without_tabs(line: &str) -> String {
    let mut shown = String::new();
    for (index, field) in line.split('\t').enumerate() {
        if index > 0 {
            shown += &" ".repeat(TAB_STOP - shown.chars().count() % TAB_STOP);
        }
        shown += field;
    }
    shown
}

/// Chooses sample number `index`, unless every draft is more work than a test may be.
pub fn sample_input(
    exercise: &Exercise,
    index: usize,
    progress: &Progress,
) -> Result<Option<TestInput>> {
    let mut dice = Dice::for_input(SEED, FIRST_STREAM + index);
    let sizes = case_sizes(exercise, index);
    let cells: usize = sizes.iter().map(|(width, height)| width * height).sum();
    let mut inputs = Vec::new();
    for _ in 0..DRAFTED_CELLS.div_ceil(cells) {
        progress.check()?;
        let cases = sizes.iter().map(|&sides| small_board(exercise.kind(), sides, &mut dice));
        let varied_turns = exercise.has_varying_turns().then_some(IDEAL_BOARDS - 1);
        inputs.extend(exercise.shown_input(InputDraft {
            cases: cases.collect(),
            rule: exercise.rule(),
            turns: varied_turns.or(exercise.fixed_turns()),
            tenths_alive: exercise.way.asks_for_a_random_world().then_some(TENTHS_ALIVE),
        })?);
    }
    let ideal_work = IDEAL_BOARDS * cells as u64;
    let flaws = |input: &TestInput| (Reverse(species_in(input)), input.work.abs_diff(ideal_work));
    Ok(inputs.into_iter().min_by_key(flaws))
}

/// Counts the species of the first case. With few of them, a short run would show little.
fn species_in(input: &TestInput) -> usize {
    FxHashSet::from_iter(input.draft.cases[0].cells.iter().map(|cell| &cell.species)).len()
}

/// Returns the size of each case of a sample. The second sample has two cases, if an input may.
fn case_sizes(exercise: &Exercise, index: usize) -> Vec<(usize, usize)> {
    let has_several_cases = exercise.input_bounds().has_several_cases;
    let sizes: &[_] = match (exercise.kind(), index) {
        (ModelKind::Ecosystem, 0) => &[(3, 2)],
        (ModelKind::Ecosystem, _) => &[(4, 1), (2, 2)],
        (ModelKind::Life, 0) => &[(5, 4)],
        (ModelKind::Life, _) => &[(4, 3), (3, 4)],
    };
    let cases = if has_several_cases { sizes.len() } else { 1 };
    sizes[..cases].iter().map(|&sides| exercise.nearest_sides(sides)).collect()
}
