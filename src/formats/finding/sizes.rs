//! The numbers above a board: its size, a number of turns, or both.

use crate::formats::lines::{fields, is_number};

pub const MOST_NUMBERS: usize = 3;

fn number(word: &str) -> Option<usize> {
    let is_plain = is_number(word) && (word == "0" || !word.starts_with('0')) && word.len() < 8;
    if is_plain { word.parse().ok() } else { None }
}

/// Of a line that holds nothing else: `5`, `5 7`, `5x7`, `7,5,100`.
pub fn numbers_in(line: &str) -> Option<Vec<usize>> {
    let words =
        fields(line).flat_map(|field| field.split(['x', '×'])).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.take(MOST_NUMBERS + 1).map(number).collect::<Option<_>>()?;
    let is_product =
        numbers.len() == 2 && !numbers.contains(&0) && line.matches(['x', '×']).count() == 1;
    ((1..=MOST_NUMBERS).contains(&numbers.len()) && (is_product || !line.contains(['x', '×'])))
        .then_some(numbers)
}

/// The first `count` numbers of a line in which they run into the cells, and those cells.
pub fn leading_numbers(line: &str, count: usize) -> Option<(Vec<usize>, &str)> {
    let mut rest = line;
    let mut numbers = Vec::new();
    for _ in 0..count {
        let word;
        (word, rest) = rest.trim_start().split_once([' ', '\t', ',', ';'])?;
        numbers.push(number(word)?);
    }
    fields(rest).next().map(|_| (numbers, rest))
}

#[derive(Clone, Copy)]
pub struct DeclaredSize {
    pub width: usize,
    pub height: usize,
    pub is_width_first: bool,
    pub turns: Option<usize>,
}

impl DeclaredSize {
    /// Makes a size that gives the rows first, and no number of turns.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, is_width_first: false, turns: None }
    }
}

/// What two or three numbers may mean, the likeliest first.
pub fn promises(numbers: &[usize]) -> Vec<DeclaredSize> {
    let sizes = match *numbers {
        [one, other] => vec![(one, other, None)],
        [first, second, third] => vec![(first, second, Some(third)), (second, third, Some(first))],
        _ => Vec::new(),
    };
    let both_ways = |(one, other, turns)| {
        let rows_first = DeclaredSize { width: other, height: one, is_width_first: false, turns };
        [rows_first, DeclaredSize { width: one, height: other, is_width_first: true, turns }]
    };
    let has_cells = |size: &DeclaredSize| size.width > 0 && size.height > 0;
    sizes.into_iter().flat_map(both_ways).filter(has_cells).collect()
}
