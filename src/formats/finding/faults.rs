//! What is wrong with a text that looks like a board and is not one.

use std::collections::BTreeMap;

use super::drawing::{BLANK, Drawing, MARKS, can_be_cell, is_letter};
use super::page::{Line, Page};
use super::peeling::{Rows, headings, layers};
use super::sizes::promises;
use crate::formats::lines::is_blank;
use crate::formats::printed::{Cutting, SymbolBias, leaning};
use crate::geometry::size;
use crate::support::text::quoted;
use crate::words::{Message, msg};

pub struct Fault<'a> {
    pub line: Line<'a>,
    pub problem: Message,
    /// It has two symbols, so only its shape is wrong.
    pub is_of_shape: bool,
}

/// A line beside the board that may be one of its rows, which must not be dropped as a title or a
/// remark.
pub fn unread_row<'a>(page: &Page<'a>, drawing: &Drawing) -> Option<Fault<'a>> {
    let is_cell = |cell: &str| cell != BLANK && drawing.symbols.contains(&cell);
    let resembles = |text: &str, cutting: Cutting| {
        let cells = cutting.cut(text, usize::MAX).unwrap_or_default();
        let hits = cells.iter().filter(|cell| is_cell(cell)).count();
        let fills_a_row =
            matches!(cutting, Cutting::Fields { .. }) && cells.len() == drawing.width && hits > 0;
        fills_a_row || hits > 1 && 2 * hits >= drawing.width.max(cells.len())
    };
    let holds_a_row = |word: &str| {
        let cells = MARKS.cut(word, drawing.width).unwrap_or_default();
        cells.len() == drawing.width.max(3) && cells.into_iter().all(is_cell)
    };
    let is_spoiled = |line: &&Line| {
        let words: Vec<&str> = line.text.split_whitespace().collect();
        let is_banner = matches!(words[..], [first, _, .., last]
            if first == last && first.len() > 1 && leaning(first) == SymbolBias::Mark);
        let cuttings = [drawing.cutting, Cutting::Words, MARKS];
        let is_row = cuttings.iter().any(|&cutting| resembles(line.text, cutting));
        !is_banner && (is_row || words.into_iter().any(holds_a_row))
    };
    let spoiled = page.above.iter().chain(&page.below).find(is_spoiled).copied();
    let line = spoiled.or(page.unread)?;
    let found = quoted(line.text.trim());
    let problem = match spoiled {
        Some(_) => msg!("finding-spoiled-row", found),
        None => msg!("finding-more-rows", found),
    };
    Some(Fault { line, problem, is_of_shape: false })
}

/// The first thing that keeps lines of mostly two symbols from being a board.
pub fn diagnose<'a>(body: &[Line<'a>]) -> Option<Fault<'a>> {
    let is_size =
        |rows: &Rows| rows.numbers.iter().any(|number| number.to_string().contains(|c| c > '1'));
    let content = |rows: &Rows| rows.filled().len();
    let all = headings(body);
    let sized = all.iter().filter(|rows| is_size(rows) && content(rows) > 0);
    let sized = sized.min_by_key(|rows| content(rows));
    let rows = sized.or_else(|| all.iter().find(|rows| rows.numbers.is_empty()))?.clone();
    let rows = layers().into_iter().fold(rows, |rows, layer| layer(&rows).unwrap_or(rows));
    [Cutting::Words, MARKS].into_iter().find_map(|cutting| fault_in(&rows, cutting))
}

fn fault_in<'a>(rows: &Rows<'a>, cutting: Cutting) -> Option<Fault<'a>> {
    let lines = || rows.lines.iter().copied().filter(|line| !is_blank(line.text));
    let cells = |line: Line<'a>| cutting.cut(line.text, usize::MAX).unwrap_or_default();
    let by_frequency = frequencies(lines().flat_map(cells));
    let total: usize = by_frequency.iter().map(|&(_, count)| count).sum();
    let (symbols, counts): (Vec<&str>, Vec<usize>) = by_frequency.iter().copied().take(2).unzip();
    let is_species = |symbol: &str| is_letter(symbol) && !"xXoOB".contains(symbol);
    let is_drawn = symbols.iter().all(|symbol| can_be_cell(symbol) && !is_species(symbol));
    if !is_drawn || lines().count() < 2 || 4 * counts.iter().sum::<usize>() < 3 * total {
        return None;
    }
    for line in lines() {
        if let Some(stray) = cells(line).into_iter().find(|cell| !symbols.contains(cell)) {
            let [found, one, other] = [stray, symbols[0], symbols[1]].map(quoted);
            let problem = msg!("finding-stray", found, one, other);
            return Some(Fault { line, problem, is_of_shape: false });
        }
    }

    let widths = frequencies(lines().map(|line| cells(line).len()));
    let promised =
        widths.iter().find(|(width, _)| rows.numbers.len() > 1 && rows.numbers.contains(width));
    let width = promised.or(widths.first())?.0;
    let fault = |line, problem| Fault { line, problem, is_of_shape: true };
    if let Some(line) = lines().find(|&line| cells(line).len() != width) {
        return Some(fault(line, msg!("row-of-other-width", cells = cells(line).len(), width)));
    }
    let height = lines().count();
    let promises = promises(&rows.numbers);
    let fits = promises.iter().any(|promise| (promise.width, promise.height) == (width, height));
    if !promises.is_empty() && !fits {
        let size = size(width as u64, height as u64).to_string();
        return Some(fault(lines().next_back()?, msg!("finding-other-size", size)));
    }
    let gap = rows.filled().iter().find(|line| is_blank(line.text))?;
    Some(Fault { line: *gap, problem: msg!("finding-empty-line"), is_of_shape: false })
}

/// The commonest first, and of those that tie, the greatest.
fn frequencies<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(item, count)| std::cmp::Reverse((count, item)));
    counts
}

/// Whether the text is pairs of whole numbers, perhaps below their count, which cannot all be
/// cells.
pub fn is_coordinates(text: &str) -> bool {
    let is_parting = |c: char| c.is_whitespace() || ",;()[]{}\"".contains(c);
    let mut lines = text.lines().filter(|line| !is_blank(line)).peekable();
    lines.next_if(|line| line.trim().parse::<u32>().is_ok() || line.contains(char::is_alphabetic));
    let mut numbers = Vec::new();
    for pair in lines.flat_map(|line| line.split([')', ']', '}'])) {
        let words = pair.split(is_parting).filter(|word| !word.is_empty()).take(3);
        let number = |word: &str| {
            if word == "0" || !word.starts_with('0') { word.parse().ok() } else { None }
        };
        match words.map(number).collect::<Option<Vec<i64>>>() {
            Some(pair) if pair.len() == 2 || pair.is_empty() => numbers.extend(pair),
            _ => return false,
        }
    }
    numbers.iter().skip(2).any(|number| !(0..=1).contains(number))
}
