//! The lines that stand around a board: words, rules, numbers, labels and prompts.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::layout::Layout;
use super::symbol::{SymbolBias, normalised};
use crate::formats::lines::{fields, is_number};

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The marks with which people draw a line across.
const RULE_MARKS: &str = "*#-_=~+@█▓─━═";
/// The start of a long line is enough to tell what kind of line it is.
const TELLING_MARKS: usize = 400;

/// Whether `c` stands between or around cells far more often than it is a cell.
pub fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || BARS.contains(&c) || ",;[](){}\"'`".contains(c)
}

/// Whether it is a line across: `*****`, `- - -`, `+---+---+`, `|:--|`, `┌──┐`. It may also be a
/// row of one state, which the caller must weigh.
pub fn is_rule(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    let Some(first) = marks.next() else { return false };
    // The letters are the lines of DOS, as Windows-1252 shows their bytes.
    let is_level = |c: char| "-=_─━═ÄÍ".contains(c);
    let is_joint =
        |c: char| "+|: ÚÂ¿ÃÅ´ÀÁÙÉË»ÌÎ¹ÈÊ¼".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let line = text.trim();
    let is_one_mark =
        RULE_MARKS.contains(first) && marks.all(|c| c == first) && line.chars().nth(2).is_some();
    let is_ruled = line.contains(is_level)
        && !line.contains("  ")
        && line.chars().all(|c| is_level(c) || is_joint(c));
    is_one_mark || is_ruled
}

fn marks(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.graphemes(true).filter(|mark| !mark.starts_with(is_punctuation))
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

/// Whether the line could be a row in some layout: three or more marks, or words, of two kinds.
pub fn is_grid_like(text: &str) -> bool {
    let repeats = |items: &mut dyn Iterator<Item = &str>| {
        let items: Vec<&str> = items.take(TELLING_MARKS).collect();
        items.len() > 2 && items.iter().collect::<HashSet<_>>().len() <= 2
    };
    repeats(&mut marks(text)) || repeats(&mut words(text))
}

/// Whether the line is a row of this layout, `width` cells wide, that something has spoiled.
pub fn resembles_row(text: &str, layout: &Layout, width: usize) -> bool {
    let is_cell =
        |word: &&str| layout.known().any(|symbol| normalised(symbol.core()) == normalised(word));
    let are_mostly_cells = |hits: usize, count: usize| hits > 1 && 2 * hits >= width.max(count);
    let is_whole_row =
        |word: &str| marks(word).count() == width.max(3) && marks(word).all(|mark| is_cell(&mark));
    are_mostly_cells(marks(text).filter(is_cell).count(), marks(text).count())
        || are_mostly_cells(words(text).filter(is_cell).count(), words(text).count())
        || text.split_whitespace().any(is_whole_row)
}

/// Whether the line has a word. A row has two symbols, so three different letters make a word,
/// unless it is one such as `true` with no colon after it.
pub fn has_words(text: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().take(TELLING_MARKS).collect::<HashSet<_>>().len() > 2
            && word.contains(|c| !"xXoOB".contains(c))
            && SymbolBias::of(word) == SymbolBias::Unknown
    };
    let is_name =
        |(at, _)| text[..at].chars().rev().take_while(|c: &char| c.is_lowercase()).count() > 2;
    text.split(|c: char| !c.is_alphabetic()).any(is_word) || text.match_indices(':').any(is_name)
}

/// Returns the start of a line without the words that stand well to its right, if it has such.
pub fn without_note(text: &str) -> Option<&str> {
    let (at, _) = text.match_indices("  ").find(|&(at, _)| {
        let word = text[at..].strip_prefix("  ").map(|rest| rest.strip_prefix(' ').unwrap_or(rest));
        word.and_then(|rest| rest.split(' ').next()).is_some_and(has_words)
    })?;
    Some(text[..at].trim_end())
}

/// Returns the numbers of a line that has one to three and nothing else: `5`, `5x7`, `7,5,0.3`.
pub fn numbers_in(text: &str) -> Option<Vec<&str>> {
    let is_plain = |word: &str| {
        let (whole, decimals) = word.split_once('.').unwrap_or((word, "0"));
        let has_leading_zero = whole.len() > 1 && whole.starts_with('0');
        is_number(whole) && is_number(decimals) && !has_leading_zero && whole.len() < 8
    };
    let numbers: Vec<&str> = match text.split_once(['x', '×']) {
        Some((one, other)) if one.trim() != "0" => vec![one.trim(), other.trim()],
        _ => fields(text).take(4).collect(),
    };
    ((1..=3).contains(&numbers.len()) && numbers.iter().all(|word| is_plain(word)))
        .then_some(numbers)
}

/// Returns the place of a label in its sequence: 3 for `3`, `V3` and `D`.
pub fn label_value(label: &str) -> Option<usize> {
    let place = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a');
    match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(place(letter)),
        [one @ b'A'..=b'Z', two @ b'A'..=b'Z'] => Some((place(one) + 1) * 26 + place(two)),
        _ => label.trim_start_matches(char::is_alphabetic).parse().ok(),
    }
}

/// Splits a row into its label and the rest: `3 0110`, `"3",0,1`, `Row 3: 0110`, `| C | 0 |`.
/// Whether it really is a label shows only in how several rows count on.
pub fn split_label(text: &str) -> Option<(&str, &str)> {
    let start = text.trim_start_matches([' ', '\t', '|', '│', '[', '(', '"']);
    let after_word = start.trim_start_matches(char::is_alphabetic);
    let word = &start[..start.len() - after_word.len()];
    let number = after_word.trim_start_matches([' ', '#', '[']);
    let (label, rest) = if word.len() == 1 && !after_word.starts_with(|c: char| c.is_ascii_digit())
    {
        (word, after_word)
    } else {
        number.split_at(number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len()))
    };
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    let is_decimal =
        rest.strip_prefix('.').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_set_off = |c: char| !c.is_alphanumeric();
    let is_label = !label.is_empty() && rest.chars().next().is_none_or(is_set_off) && !is_decimal;
    is_label.then(|| (label, rest.strip_prefix([',', ';', '\t']).unwrap_or(rest)))
}

/// Whether `next` is as long as a labelled `row`, and begins like it with the next label.
pub fn is_next_labelled_row(row: &str, next: &str) -> bool {
    let parts = |text: &str| {
        let (label, rest) = split_label(text).filter(|(_, rest)| !has_words(rest))?;
        let name = text.strip_suffix(rest)?.replace(label, "");
        Some((label_value(label)?, name, rest.chars().count()))
    };
    let due = parts(row).map(|(label, name, length)| (label.saturating_add(1), name, length));
    due.is_some() && parts(next) == due
}

/// Returns the labels of a line that names columns: `0 1 2`, `,A,B,C`, `V1;V2`, `012345678901`. Its
/// corner may have a name too.
pub fn column_labels(text: &str) -> Option<Vec<&str>> {
    let count_on = |labels: &Vec<&str>| {
        let first = labels.first().and_then(|first| label_value(first)).filter(|&first| first < 2);
        let is_next = |(label, due): (&&str, usize)| {
            label_value(label).is_some_and(|value| value == due || value == due % 10)
        };
        first.is_some_and(|first| labels.iter().zip(first..).all(is_next))
    };
    let words: Vec<&str> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [run] if run.len() > 2 || run == "01" => {
            Some(run.split_inclusive(|_| true).collect()).filter(count_on)
        }
        _ if count_on(&words) => Some(words),
        [corner, _, _, ..] if !is_number(corner) => Some(words[1..].to_vec()).filter(count_on),
        _ => None,
    }
}

/// Whether the line names just so many columns.
pub fn labels_columns(text: &str, width: usize) -> bool {
    column_labels(text).is_some_and(|labels| labels.len() == width)
}

/// Lists the places at which a row may begin after a prompt. What was typed, and its line break,
/// are no part of a program's output.
pub fn prompt_ends(text: &str) -> Vec<usize> {
    let is_of_a_word = |c: char| c.is_alphabetic() && !"oOxX".contains(c);
    let asking = text.rmatch_indices([':', '?', '>']).take(2);
    let mut rows: Vec<&str> = asking.map(|(at, _)| &text[at + 1..]).collect();
    if let Some(at) =
        text.rfind(is_of_a_word).filter(|&at| at > 1 && !text[at..].contains([':', '?', '>']))
    {
        let rest = text[at..].trim_start_matches(|c| is_of_a_word(c) || c == 'o');
        rows.extend(
            [" . . .", "...", "…", ".", "!", ")", "]"]
                .iter()
                .filter_map(|stop| rest.strip_prefix(stop)),
        );
        // `After turn 10` is a heading, and `* LIFE *` a title.
        let is_count = rest.len() < 5 && is_number(rest.trim());
        rows.extend((rest.chars().count() > 3 && !is_count).then_some(rest));
    }
    let with_space = rows
        .into_iter()
        .flat_map(|row| [row.strip_prefix(' '), Some(row).filter(|row| !row.is_empty())]);
    with_space.flatten().map(|row| text.len() - row.len()).collect()
}

/// Lists the places at which a row may begin in a line of output: its start, and after any prompt.
pub fn row_starts(text: &str) -> impl Iterator<Item = usize> + use<> {
    [0].into_iter().chain(prompt_ends(text))
}
