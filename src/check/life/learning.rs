//! The printings that could have given the lines at some place. Nothing fixes one, so all are
//! tried, the plainest first.

use super::between::has_usual_cells;
use super::page::Page;
use super::printing::{Printing, Sides, Target, border_mark, prompt_ends, rule_mark};
use super::symbols::Symbols;
use crate::formats::printed::{Cutting, after_label, is_ruled};

/// Sizes, turn numbers and answers to prompts look like rows, and so many may come before the first
/// board.
const MOST_LOOKALIKES: usize = 8;

/// Where the search for the first board ends.
pub fn last_place(page: &mut Page, from: usize, target: &Target) -> usize {
    let mut lookalikes = 0;
    let mut index = from;
    while let Some(line) = page.line_of_text(index, from) {
        if rule_mark(&line).is_some() {
            // One mark among spaces is a row, or else the side of a banner.
            lookalikes += usize::from(line.trim().contains("  "));
        } else if has_usual_cells(&line, &Symbols::default()) {
            let is_number =
                line.split_whitespace().all(|word| word.len() < 4 && word.parse::<u16>().is_ok());
            let is_edge_of_a_box = is_ruled(&line) && line.contains('+');
            let is_weak_sign = is_number && line.len() < 8 || is_edge_of_a_box;
            lookalikes += if is_weak_sign { 1 } else { MOST_LOOKALIKES / 2 };
        }
        // The rows of this board are enough to go by, and what follows them may never end.
        if lookalikes >= MOST_LOOKALIKES || index - from > 200 && is_labelled_row(&line, target) {
            break;
        }
        index += 1;
    }
    index
}

fn is_labelled_row(line: &str, target: &Target) -> bool {
    target.width > 3
        && after_label(line).is_some_and(|(_, rest)| has_usual_cells(rest, &Symbols::default()))
}

/// For a board that begins at `at`, with its rim if it has one.
pub fn printings_at(page: &mut Page, at: usize, target: &Target) -> Vec<Printing> {
    let mut printings = Vec::new();
    let Some(top) = page.line(at) else { return printings };
    let mut texts = vec![&*top];
    texts.extend(prompt_ends(&top).into_iter().map(|end| &top[end..]));
    for text in &texts {
        add_printings(page, at, text, false, target, &mut printings);
    }
    let is_rim = |text: &&str| {
        let unlabelled = after_label(text).map_or(*text, |(_, rest)| rest);
        rule_mark(text).is_some() || !text.is_empty() && has_few_marks(unlabelled)
    };
    if texts.iter().any(is_rim)
        && let Some(first) = page.line(at + 1)
    {
        add_printings(page, at + 1, &first, true, target, &mut printings);
    }
    printings
}

/// Whether it has so few different characters that it may be a row of single marks.
fn has_few_marks(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphanumeric());
    let first = letters.next();
    let second = letters.find(|&c| Some(c) != first);
    letters.all(|c| Some(c) == first || Some(c) == second)
}

fn add_printings(
    page: &mut Page,
    at: usize,
    row: &str,
    has_rim: bool,
    target: &Target,
    all: &mut Vec<Printing>,
) {
    let height = target.rows.len();
    let labelled =
        after_label(row).filter(|(label, _)| *label <= 1).map(|(label, rest)| (Some(label), rest));
    let may_be_spaced =
        height > 1 && page.line(at + 1).is_some_and(|line| line.is_empty() || is_ruled(&line));
    for (first_label, text) in [(None, row)].into_iter().chain(labelled) {
        let is_wordy = !has_few_marks(text);
        let border = border_mark(text).map(Sides::Border);
        for sides in [Sides::Open, Sides::Frame].into_iter().chain(border) {
            for (cutting, is_stripped) in cuttings(sides, target) {
                if is_wordy && !matches!(cutting, Cutting::Words | Cutting::Fields { .. }) {
                    continue;
                }
                let mut symbols = Symbols::default();
                if is_stripped {
                    symbols.learn(" ", false);
                }
                let rims = [has_rim, false];
                let plain = Printing {
                    cutting,
                    is_stripped,
                    first_label,
                    sides,
                    rims,
                    is_spaced: false,
                    symbols,
                };
                if plain.cut(row, target.width).is_none() {
                    continue;
                }
                let spacings: &[bool] =
                    if may_be_spaced && !is_stripped { &[false, true] } else { &[false] };
                for &is_spaced in spacings {
                    let below = at + (height - 1) * (1 + usize::from(is_spaced)) + 1;
                    let is_ruled_below =
                        page.line(below).is_some_and(|line| rule_mark(&line).is_some());
                    let lower_rims: &[bool] = match sides {
                        Sides::Frame => &[has_rim],
                        _ if is_ruled_below => &[false, true],
                        _ => &[false],
                    };
                    for &lower in lower_rims {
                        let printing =
                            Printing { rims: [has_rim, lower], is_spaced, ..plain.clone() };
                        if !all.contains(&printing) {
                            all.push(printing);
                        }
                    }
                }
            }
        }
    }
}

/// Each with whether lines are stripped.
fn cuttings(sides: Sides, target: &Target) -> impl Iterator<Item = (Cutting, bool)> {
    // Margin and pitch make no difference to empty lines.
    let shows_pitch = target.population > 0;
    let can_be_stripped = move |cutting: &Cutting| match *cutting {
        Cutting::Columns { margin, pitch } => {
            sides == Sides::Open && (shows_pitch || margin == 0 && pitch == 1)
        }
        _ => false,
    };
    let whole = Cutting::all().map(|cutting| (cutting, false));
    whole.chain(Cutting::all().filter(can_be_stripped).map(|cutting| (cutting, true)))
}
