//! The numbers of rows and columns, which show in how they count on.

use crate::formats::lines::is_number;
use crate::formats::printed::after_label;

/// Also of a row of dead cells whose trailing spaces were cut.
fn label(line: &str) -> Option<(u64, &str)> {
    after_label(line).or_else(|| line.trim().parse().ok().map(|number| (number, "")))
}

/// Whether two lines are labelled alike and in sequence, as `Row 1: …` and `Row 2: …` are.
pub fn are_neighbours(line: &str, next: &str) -> bool {
    let word = |line| str::trim_start(line).split(|c: char| !c.is_alphabetic()).next();
    label(line).zip(label(next)).is_some_and(|(one, other)| one.0.abs_diff(other.0) == 1)
        && word(line) == word(next)
}

/// What follows the label of each row, if they count up from 0 or 1, or down to it.
pub fn without_row_labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let (numbers, rests): (Vec<u64>, Vec<&str>) =
        rows.iter().map(|row| label(row)).collect::<Option<_>>()?;
    let steps = |step: fn(u64, u64) -> bool| numbers.windows(2).all(|pair| step(pair[0], pair[1]));
    let counts = steps(|one, next| next.checked_sub(1) == Some(one))
        || steps(|one, next| one.checked_sub(1) == Some(next));
    if !counts || numbers.len() < 2 || numbers.iter().all(|&number| number > 1) {
        return None;
    }
    // Short labels may be padded on their right, and the padding is not dead cells.
    let starts = || rows.iter().zip(&rests).map(|(row, rest)| row.len() - rest.len());
    let latest = starts().max()?;
    let is_even = rests.iter().all(|rest| rest.chars().count() == rests[0].chars().count());
    let unpadded = starts().zip(&rests).map(|(start, rest)| {
        let (padding, cells) = rest.split_at_checked((latest - start).min(rest.len()))?;
        padding.trim_matches(' ').is_empty().then_some(cells)
    });
    let unpadded: Option<Vec<&str>> = unpadded.collect();
    Some(if is_even { rests } else { unpadded.unwrap_or(rests) })
}

/// How many columns the line names: `0 1 2`, `,A,B,C`, `V1;V2`, `012345678901`. A corner may have a
/// name too.
pub fn column_labels(line: &str) -> Option<usize> {
    let words = || line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let count = |labels: &mut dyn Iterator<Item = &str>| {
        let mut labels = labels.map(|label| match label.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a'))
            }
            [one, two] if one.is_ascii_uppercase() && two.is_ascii_uppercase() => {
                Some(usize::from(one - b'A' + 1) * 26 + usize::from(two - b'A'))
            }
            _ => label.trim_start_matches(char::is_alphabetic).parse().ok(),
        });
        let first = labels.next()?.filter(|&first| first < 2)?;
        let is_next =
            |number: usize, count: usize| number == first + count || number == (first + count) % 10;
        labels
            .try_fold(1, |count, number| is_next(number?, count).then_some(count + 1))
            .filter(|&count| count > 1)
    };
    let run = line.trim_matches([' ', '|', '+']);
    if is_number(run) {
        return count(&mut (0..run.len()).map(|index| &run[index..=index]));
    }
    let corner = words().next().filter(|word| word.chars().all(char::is_alphabetic));
    count(&mut words()).or_else(|| corner.and_then(|_| count(&mut words().skip(1))))
}
