//! Labels and rules, rewritten for a board of another size.

use crate::formats::printed::surroundings::{column_labels, label_value, split_label};
use crate::formats::printed::terminal::place_in;

/// Writes `value` as a label of the same kind as `example`.
fn label_like(example: &str, value: usize) -> String {
    let word = example.trim_end_matches(|c: char| c.is_ascii_digit());
    if word.len() < example.len() {
        return format!("{word}{value}");
    }
    let first = if example.starts_with(char::is_lowercase) { b'a' } else { b'A' };
    let letter = |place: usize| char::from(first + (place % 26) as u8);
    (value >= 26).then(|| letter(value / 26 - 1)).into_iter().chain([letter(value)]).collect()
}

/// Returns the `start` of a row with another label. A longer label takes its room from the padding.
pub fn with_row_label(start: &str, value: usize, is_left_aligned: bool) -> Option<String> {
    let (old, _) = split_label(start)?;
    let new = label_like(old, value);
    let mut before = &start[..place_in(start, old)];
    let mut after = &start[before.len() + old.len()..];
    if new.len() > old.len() && is_left_aligned {
        after = after.strip_prefix(' ').unwrap_or(after);
    } else if new.len() > old.len() {
        // The one space after a word, as in `Row 9`, is no padding.
        before = before
            .strip_suffix(' ')
            .filter(|rest| !rest.ends_with(char::is_alphabetic))
            .unwrap_or(before);
    }
    Some([before, &new, after].concat())
}

/// Rewrites a line of column labels for so many columns.
pub fn with_column_labels(line: &str, columns: usize) -> Option<String> {
    let labels = column_labels(line)?;
    let ([first, second, ..], [.., last]) = (&labels[..], &labels[..]) else { return None };
    let between = &line[place_in(line, first) + first.len()..place_in(line, second)];
    let narrower = between.strip_suffix(' ').filter(|gap| !gap.is_empty()).unwrap_or(between);
    let is_one_number = between.is_empty() && first.parse::<u8>().is_ok();
    let wraps = is_one_number || label_value(last)? + 1 < labels.len();
    let mut text = line[..place_in(line, first) + first.len()].to_owned();
    for value in (label_value(first)? + 1..).take(columns - 1) {
        let label = label_like(first, if wraps { value % 10 } else { value });
        text.extend([if label.len() > first.len() { narrower } else { between }, &label]);
    }
    Some(text + &line[place_in(line, last) + last.len()..])
}

/// Fits a rule over `old` cells of so many characters to `new` cells. A rule repeats itself with
/// the cells, so it grows and shrinks just inside its end.
pub fn stretched(rule: &str, pitch: usize, old: usize, new: usize) -> String {
    let mut body: Vec<char> = rule.chars().collect();
    let end = body.pop();
    let length = (body.len() + pitch * new).saturating_sub(pitch * old);
    let more = body[body.len().saturating_sub(pitch)..].iter().cycle();
    body.iter().chain(more).take(length).chain(&end).collect()
}
