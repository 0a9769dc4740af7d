//! What stands around and between the cells.

use std::borrow::Cow;

/// The line without a terminal's codes for colours and for clearing the screen.
pub fn plain(line: &str) -> Cow<'_, str> {
    if line.contains('\x1b') {
        anstream::adapter::strip_str(line).to_string().into()
    } else {
        line.into()
    }
}

/// Whether it is a line of dashes, perhaps with corners and crossings: `+---+---+`, `|:--|`, `═══`.
/// Dashes alone may as well be a row of dead cells, which the caller must weigh.
pub fn is_ruled(line: &str) -> bool {
    let is_level = |c: char| "-=_─━═".contains(c);
    let is_joint = |c: char| "+|: ".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.contains(is_level) && line.chars().all(|c| is_level(c) || is_joint(c))
}

/// A row's number and what follows it and one separator: `3 0110`, `3,0,1`, `Row 3: 0110`, `| 3 | 0
/// | 1 |`. Whether it really is a label shows only in how the numbers of several rows go on.
pub fn after_label(line: &str) -> Option<(u64, &str)> {
    let text = line.trim_start_matches([' ', '|', '[', '(', '"']);
    let text = text.trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '#', '[']);
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
    let rest = rest.strip_prefix([']', '"']).unwrap_or(rest);
    let before_bar = rest.trim_start_matches(' ');
    let cells = match before_bar.strip_prefix([':', ')']) {
        Some(after) => after.strip_prefix(' ').unwrap_or(after),
        None if before_bar.starts_with(['|', '│']) => before_bar,
        None => rest.strip_prefix(". ").or_else(|| rest.strip_prefix([' ', '\t', ',', ';']))?,
    };
    Some((digits.parse().ok()?, cells))
}

/// The innermost lists of a list of lists, each with its brackets, whatever the line breaks:
/// `[[0,1],[1,0]]`, C's braces. Also gives where the outer list begins and ends in `text`. Nothing
/// comes of a list that is not closed.
pub fn rows_of_list(text: &str) -> Option<(Vec<&str>, std::ops::Range<usize>)> {
    const OPENING: [char; 3] = ['[', '{', '('];
    let opens_twice = |&(index, _): &(usize, &str)| {
        let inner = text[index + 1..].trim_start();
        inner.starts_with(OPENING) && !inner[1..].trim_start().starts_with(OPENING)
    };
    let (start, _) = text.match_indices(OPENING).find(opens_twice)?;
    let (mut rows, mut row_start) = (Vec::new(), None);
    for (offset, bracket) in text[start + 1..].match_indices(['[', '{', '(', ']', '}', ')']) {
        let index = start + 1 + offset;
        match (bracket.starts_with(OPENING), row_start.take()) {
            (true, None) => row_start = Some(index),
            (true, Some(_)) => return None,
            (false, Some(first)) => rows.push(&text[first..=index]),
            (false, None) => return Some((rows, start..index + 1)),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_labels_rules_and_lists() {
        assert_eq!(plain("\x1b[H\x1b[2J\x1b[1;32m#\x1b[0m\t."), "#\t.");
        let rows = [("3 0110", "0110"), ("3,0,1", "0,1"), ("Row 3:  * ", " * ")];
        let bracketed = [("| 3 | 0 |", "| 0 |"), ("[3] .*", ".*")];
        for (line, rest) in rows.into_iter().chain(bracketed) {
            assert_eq!(after_label(line), Some((3, rest)), "{line}");
        }
        assert_eq!([after_label("0110"), after_label(".*.")], [None, None]);
        assert_eq!(["+---+---+", "|:--|--|", "┌──┐"].map(is_ruled), [true; 3]);
        assert_eq!(["|  |", "-X-"].map(is_ruled), [false; 2]);
        let code = "int a[2][2] = {{0, 1},\n  {1, 0}};";
        assert_eq!(rows_of_list(code), Some((vec!["{0, 1}", "{1, 0}"], 14..code.len() - 1)));
        assert_eq!(rows_of_list("array([[0], [1]])").unwrap().0, ["[0]", "[1]"]);
        assert_eq!(rows_of_list("[[0], [1]"), None);
    }
}
