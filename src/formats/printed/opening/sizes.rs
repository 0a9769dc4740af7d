//! The numbers above a board: its size, and perhaps a number of turns or a rule.

use crate::formats::printed::layout::SizeHeading;
use crate::formats::printed::surroundings::{labels_columns, numbers_in};
use crate::formats::printed::{Page, Reading};
use crate::geometry::{Size, size};
use crate::life::Board;

pub const MOST_NUMBERS: usize = 6;

pub fn whole_numbers(text: &str) -> Option<Vec<u64>> {
    Some(numbers_in(text)?.into_iter().filter_map(|number| number.parse().ok()).collect())
}

/// Lists where cells may begin on a line that begins with the size, and perhaps a number of turns.
pub fn ends_of_leading_numbers(text: &str) -> impl Iterator<Item = usize> {
    let is_size = |numbers: Vec<u64>| numbers.len() > 1 && numbers[0] > 1;
    let ends = text.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at + 1).take(3);
    ends.filter(move |&end| whole_numbers(&text[..end]).is_some_and(is_size))
}

/// Lists the sizes that the numbers may give, the likeliest first.
pub fn declared_sizes(numbers: &[u64]) -> Vec<(Size, SizeHeading)> {
    let mut sizes = Vec::new();
    for pair in numbers.windows(2).take(2) {
        sizes.push((size(pair[1], pair[0]), SizeHeading::RowsFirst));
        sizes.push((size(pair[0], pair[1]), SizeHeading::WidthFirst));
    }
    sizes.extend(numbers.first().map(|&side| (size(side, side), SizeHeading::OneSide)));
    sizes.retain(|&(size, _)| size.cell_count() > 0 && Board::check_size(size).is_ok());
    if numbers.len() > MOST_NUMBERS { Vec::new() } else { sizes }
}

/// Returns the whole numbers above a reading. It stops once they are too many.
pub fn numbers_above(page: &mut Page, reading: &Reading) -> Vec<u64> {
    let Reading { layout, start, .. } = reading;
    let mut numbers = Vec::new();
    for index in 0..=start.line {
        if numbers.len() > MOST_NUMBERS {
            break;
        }
        let Some(line) = page.line(index) else { break };
        let text = if index < start.line { &line.text } else { &line.text[..start.offset] };
        let Some(more) = whole_numbers(text) else { continue };
        // Among blanks, a row of `1` also spells numbers.
        let is_row = layout.has_blank() && layout.cells_in(&line).is_some();
        if !is_row && !names_columns(text, reading) {
            numbers.extend(more);
        }
    }
    numbers
}

/// Whether the line names the columns of the reading. Two numbers are more likely its size.
pub fn names_columns(text: &str, reading: &Reading) -> bool {
    let may_be_size = reading.width <= 2 && reading.layout.labels.is_none();
    labels_columns(text, reading.width) && !(may_be_size && numbers_in(text).is_some())
}
