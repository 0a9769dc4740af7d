//! Finds the columns of a grading worksheet without reading its headings.
//!
//! Moodle puts the identifier first, the maximum grade right after the grade, and the feedback
//! comments, if they are on, after the date of the last grade, which is otherwise the last column.

use crate::words::{Message, msg};

/// A date has no more characters than this, in any language.
const MAX_DATE_CHARS: usize = 80;

/// The indices of the columns that matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub grade: usize,
    pub maximum: usize,
    pub comments: Option<usize>,
}

/// Returns the number in an identifier such as `Participant 101`, which has a word and one number.
pub fn participant_in(cell: &str) -> Option<u64> {
    let mut numbers = cell.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    match (numbers.next(), numbers.next()) {
        (Some(digits), None) if cell.contains(char::is_alphabetic) => digits.parse().ok(),
        _ => None,
    }
}

/// Reads a grade, whose decimal mark is that of the sheet's language.
pub fn number_in(cell: &str) -> Option<f64> {
    let plain = cell.trim().replace([',', '٫'], ".");
    if plain.chars().all(|c| c.is_ascii_digit() || c == '.') { plain.parse().ok() } else { None }
}

/// Whether a cell may be one of Moodle's dates, which has a day, a year and a time, or is a dash.
fn is_date(cell: &str) -> bool {
    let numbers = cell.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    let has_year = numbers.clone().any(|digits| digits.chars().count() == 4);
    cell.trim() == "-" || has_year && numbers.count() >= 4 && cell.chars().count() <= MAX_DATE_CHARS
}

impl Columns {
    /// Finds the columns in `rows` of one width, or says what makes them no grading worksheet.
    pub fn find(rows: &[Vec<String>]) -> Result<Self, Message> {
        let Some(first) = rows.first() else { return Err(msg!("worksheet-no-rows")) };
        let all =
            |column: usize, test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(&row[column]));
        let last = first.len() - 1;
        let last_date = (0..=last).rev().find(|&column| all(column, &is_date));
        let last_date = last_date.ok_or(msg!("worksheet-no-date"))?;
        let is_maximum = |&column: &usize| {
            let top = number_in(&first[column]).filter(|&top| top > 0.0 && top.is_finite());
            let is_grade = |cell: &str| cell.trim().is_empty() || number_in(cell).is_some();
            top.is_some()
                && all(column, &|cell| number_in(cell) == top)
                && all(column - 1, &is_grade)
        };
        // A column before the grade, such as the number of a group, may be the same in every row too.
        let maximum = (2..last_date).rev().find(is_maximum).ok_or(msg!("worksheet-no-maximum"))?;
        let comments = (last_date + 1 == last).then_some(last);
        Ok(Self { grade: maximum - 1, maximum, comments })
    }
}
