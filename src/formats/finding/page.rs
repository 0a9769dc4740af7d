//! Parts a text into the words above a board, the board with its decoration, and the words below
//! it.

use super::labels::{are_neighbours, column_labels};
use super::sizes::numbers_in;
use crate::formats::lines::is_blank;
use crate::formats::printed::{SymbolBias, leaning, rows_of_list};

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

#[derive(Default)]
pub struct Page<'a> {
    pub above: Vec<Line<'a>>,
    pub body: Vec<Line<'a>>,
    pub below: Vec<Line<'a>>,
    /// The first line below the board that is not words, and so may be more of it.
    pub unread: Option<Line<'a>>,
}

fn lines_from(first: u64, text: &str) -> Vec<Line<'_>> {
    text.lines().zip(first..).map(|(text, number)| Line { number, text }).collect()
}

/// Whether the text begins and ends with `mark`, spaces aside.
pub fn is_between(text: &str, mark: char) -> bool {
    text.trim().starts_with(mark) && text.trim().ends_with(mark)
}

/// Returns the items from the first to the last for which `is_kept` holds, if there is any.
pub fn trimmed<T>(items: &[T], is_kept: impl Fn(&T) -> bool + Copy) -> Option<&[T]> {
    Some(&items[items.iter().position(is_kept)?..=items.iter().rposition(is_kept)?])
}

/// A Markdown fence, or brackets on a line of their own.
fn is_fence(text: &str) -> bool {
    let text = text.trim();
    let is_bracket = text.trim_end_matches([';', ',']).len() == 1
        && text.starts_with(['[', ']', '{', '}', '(', ')']);
    is_bracket || text.starts_with("```") || text == "\"\"\"" || text == "])"
}

/// Rows have two symbols, so three different letters make a word, unless it is one such as `true`.
fn has_words(text: &str, alive: Option<&str>) -> bool {
    let is_word = |word: &str| {
        let mut letters = word.chars().filter(|&c| !alive.is_some_and(|alive| alive.contains(c)));
        let first = letters.next();
        let second = letters.find(|&c| Some(c) != first);
        letters.any(|c| Some(c) != first && Some(c) != second)
            && word.contains(|c| !"xXoOB".contains(c))
            && leaning(word) == SymbolBias::Mark
    };
    let is_assignment = text.trim_start().starts_with(char::is_alphabetic) && text.contains(" = ");
    let mut words = text.split(|c: char| !c.is_alphabetic());
    is_assignment || words.any(|word| is_word(word) || word.eq_ignore_ascii_case("nan"))
}

fn is_prose(lines: &[Line], index: usize, alive: Option<&str>) -> bool {
    let text = lines[index].text;
    let follows_label = index > 0 && are_neighbours(lines[index - 1].text, text);
    let leads_label = lines.get(index + 1).is_some_and(|next| are_neighbours(text, next.text));
    let names_columns = || column_labels(text).is_some_and(|count| count >= 3);
    has_words(text, alive) && !follows_label && !leads_label && !names_columns()
}

/// Whether a line is one mark over and over that sets off a title: under it, or both over and
/// under.
fn is_banner(lines: &[Line], prose: &[bool], index: usize) -> bool {
    let text = lines[index].text.trim();
    let is_same = |other: usize| lines.get(other).is_some_and(|other| other.text.trim() == text);
    let is_over = prose.get(index + 1) == Some(&true) && is_same(index + 2);
    let is_under = index > 1 && prose[index - 1] && is_same(index - 2);
    let is_one_mark = || "*=-#~".chars().any(|mark| text.chars().all(|c| c == mark));
    (is_over || is_under) && text.len() > 2 && is_one_mark()
}

/// A number of turns, which cannot be taken for a row that was cut short.
fn is_closing_number(line: &str, previous: &str) -> bool {
    let digits = line.trim();
    let is_unlike_cells = digits.contains(|c| !"01".contains(c)) || !previous.contains(['0', '1']);
    let is_label = are_neighbours(previous, line);
    let is_short = 2 * digits.len() <= previous.trim().len();
    digits.parse::<u32>().is_ok() && is_unlike_cells && !is_label && is_short
}

impl<'a> Page<'a> {
    pub fn of(text: &'a str, alive: Option<&str>) -> Self {
        Self::around_list(text, alive)
            .unwrap_or_else(|| Self::of_lines(&lines_from(1, text), alive))
    }

    /// The line breaks of a list of lists mean nothing, so each inner list is taken for a line.
    fn around_list(text: &'a str, alive: Option<&str>) -> Option<Self> {
        let (rows, span) = rows_of_list(text)?;
        let before = &text[..text[..span.start].rfind('\n').map_or(0, |end| end + 1)];
        let (closing, after) = text[span.end..].split_once('\n').unwrap_or((&text[span.end..], ""));
        if closing.contains(['[', '{']) {
            return None;
        }
        let mut lines = lines_from(1, before);
        let mut number = lines.len() as u64 + 1;
        let mut done = span.start;
        for row in rows {
            let start = done + text[done..].find(row)?;
            if text[done..start].contains(|c: char| c.is_alphanumeric() || c == '.') {
                return None;
            }
            number += text[done..start].matches('\n').count() as u64;
            lines.push(Line { number, text: row });
            number += row.matches('\n').count() as u64;
            done = start + row.len();
        }
        let rest = &text[done..span.end];
        lines.extend(lines_from(number + rest.matches('\n').count() as u64 + 1, after));
        (!rest.contains(char::is_alphanumeric)).then(|| Self::of_lines(&lines, alive))
    }

    fn of_lines(lines: &[Line<'a>], alive: Option<&str>) -> Self {
        let prose: Vec<bool> =
            (0..lines.len()).map(|index| is_prose(lines, index, alive)).collect();
        let is_frame =
            |index: usize| is_fence(lines[index].text) || is_banner(lines, &prose, index);
        let is_content =
            |index: usize| !prose[index] && !is_frame(index) && !is_blank(lines[index].text);
        let mut page = Self::default();
        let Some(last) = (0..lines.len()).rfind(|&index| is_content(index)) else { return page };
        let mut has_begun = false;
        let mut has_ended = false;
        for (index, &line) in lines.iter().enumerate() {
            if prose[index] || is_frame(index) {
                has_ended = has_begun || index > last;
                if !has_ended {
                    while page.body.pop_if(|line| is_blank(line.text)).is_some() {}
                }
                let words = if has_ended { &mut page.below } else { &mut page.above };
                words.extend((!is_frame(index)).then_some(line));
            } else if !has_ended {
                has_begun |=
                    is_content(index) && (page.body.len() > 8 || numbers_in(line.text).is_none());
                page.body.push(line);
            } else if is_content(index)
                && !is_closing_number(line.text, page.body[page.body.len() - 1].text)
            {
                page.unread.get_or_insert(line);
            }
        }
        let mut content =
            (0..page.body.len()).rev().filter(|&index| !is_blank(page.body[index].text));
        if let (Some(last), Some(previous), Some(_)) =
            (content.next(), content.next(), content.next())
            && is_closing_number(page.body[last].text, page.body[previous].text)
        {
            page.below.insert(0, page.body[last]);
            page.body.truncate(last);
        }
        page
    }
}
