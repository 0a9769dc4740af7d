//! Takes off what may stand around the cells, layer by layer. Each layer may also be cells, so both
//! ways are kept.

use std::collections::HashSet;

use super::labels::{column_labels, without_row_labels};
use super::page::{Line, is_between, trimmed};
use super::sizes::{MOST_NUMBERS, leading_numbers, numbers_in};
use crate::formats::lines::{is_blank, is_separator};
use crate::formats::printed::{SymbolBias, is_ruled, leaning, normalised};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Lines that may be nothing but cells, and what was taken off them.
#[derive(Clone, Default)]
pub struct Rows<'a> {
    pub lines: Vec<Line<'a>>,
    pub numbers: Vec<usize>,
    pub named_columns: Option<usize>,
    pub has_row_labels: bool,
    pub has_rules: bool,
    /// The mark of a border on all four sides.
    pub ring: Option<char>,
    /// Something marked the end of every row, so none can have lost trailing spaces.
    pub is_closed: bool,
}

/// The layers inside the numbers, from the outside in.
pub fn layers<'a>() -> [fn(&Rows<'a>) -> Option<Rows<'a>>; 6] {
    [
        Rows::without_rules,
        Rows::without_column_labels,
        Rows::without_row_labels,
        Rows::without_ring,
        Rows::without_sides,
        Rows::without_row_labels,
    ]
}

/// The body with and without numbers above it. A size has to fit, which is better evidence than any
/// other.
pub fn headings<'a>(body: &[Line<'a>]) -> Vec<Rows<'a>> {
    let rows = |numbers: &[usize], lines: &[Line<'a>]| {
        let numbers = numbers.to_vec();
        Rows { numbers, lines: lines.to_vec(), ..Rows::default() }
    };
    let mut all = vec![rows(&[], body)];
    let mut numbers = Vec::new();
    for (index, line) in body.iter().enumerate().filter(|(_, line)| !is_blank(line.text)) {
        if numbers.is_empty() {
            let splits = [2, 3].into_iter().filter_map(|count| leading_numbers(line.text, count));
            for (numbers, text) in splits {
                all.push(rows(&numbers, &[&[Line { text, ..*line }], &body[index + 1..]].concat()));
            }
        }
        let is_within_limit = |more: &Vec<usize>| numbers.len() + more.len() <= MOST_NUMBERS;
        let Some(more) = numbers_in(line.text).filter(is_within_limit) else { break };
        numbers.extend(more);
        all.push(rows(&numbers, &body[index + 1..]));
    }
    all.sort_by_key(|rows| [2, 3, 0, 1].iter().position(|&count| count == rows.numbers.len()));
    all.into_iter().map(Rows::unfolded).collect()
}

impl<'a> Rows<'a> {
    /// Without the empty lines above and below.
    pub fn filled(&self) -> &[Line<'a>] {
        let is_filled = |line: &Line| !line.text.trim_matches(' ').is_empty();
        trimmed(&self.lines, is_filled).unwrap_or_default()
    }

    pub fn is_decorated(&self) -> bool {
        self.named_columns.is_some() || self.has_row_labels || self.has_rules || self.is_closed
    }

    fn with(&self, lines: Vec<Line<'a>>) -> Self {
        Self { lines, numbers: self.numbers.clone(), ..*self }
    }

    fn with_texts(&self, lines: &[Line<'a>], texts: Vec<&'a str>) -> Self {
        self.with(lines.iter().zip(texts).map(|(line, text)| Line { text, ..*line }).collect())
    }

    /// Several rows on one line: `[0 1; 1 0]`, `["010", "111"]`, `.x./xxx`.
    fn unfolded(self) -> Self {
        let &[line] = self.filled() else { return self };
        let inner = line.text.trim().trim_matches(['[', ']', '{', '}', ';']);
        let pieces: Vec<&str> = if line.text.contains('[') && inner.contains(';') {
            inner.split(';').collect()
        } else if inner.contains('"') {
            inner.split('"').skip(1).step_by(2).collect()
        } else if inner.contains('\'') {
            inner.split('\'').skip(1).step_by(2).collect()
        } else {
            inner.split([' ', ',', ';', '/', '|']).filter(|piece| !piece.is_empty()).collect()
        };
        let is_row = |piece: &&str| {
            piece.chars().nth(1).is_some() && leaning(normalised(piece)) == SymbolBias::Mark
        };
        if pieces.len() < 2 || !pieces.iter().all(is_row) {
            return self;
        }
        let lines = pieces.into_iter().map(|text| Line { text, ..line }).collect();
        Self { is_closed: true, ..self.with(lines) }
    }

    /// A line of dashes is a rule only if the rows of cells show that it is not one of them.
    fn without_rules(&self) -> Option<Self> {
        let lines = self.filled();
        let texts = || lines.iter().map(|line| line.text.trim());
        let others = || texts().filter(|text| !is_ruled(text) && !text.is_empty());
        let shared: HashSet<char> = others().flat_map(str::chars).collect();
        let are_spaced = others().all(|text| text.contains(' '));
        let are_barred = others().all(|text| text.ends_with(BARS));
        let have_dashes = others().any(|text| text.contains("--"));
        let is_rule = |line: &Line| {
            let text = line.text.trim();
            let has_own_mark = text.chars().any(|c| c != ' ' && !shared.contains(&c));
            let is_solid = text.contains("--") && (!text.contains(' ') || text.contains("- | -"));
            let lacks_bar = are_barred && !text.ends_with(BARS);
            is_ruled(text) && (has_own_mark || are_spaced && !have_dashes && is_solid || lacks_bar)
        };
        let mut kept: Vec<Line> = lines.iter().copied().filter(|line| !is_rule(line)).collect();
        // A Markdown table must have a heading, which may be left empty.
        let has_one_rule = kept.len() + 1 == lines.len() && lines.get(1).is_some_and(is_rule);
        if has_one_rule && lines[0].text.chars().all(|c| c == '|' || c == ' ') {
            kept.remove(0);
        }
        (kept.len() < lines.len()).then(|| Self { has_rules: true, ..self.with(kept) })
    }

    fn without_column_labels(&self) -> Option<Self> {
        let (first, rest) = self.filled().split_first()?;
        Some(Self { named_columns: Some(column_labels(first.text)?), ..self.with(rest.to_vec()) })
    }

    fn without_row_labels(&self) -> Option<Self> {
        if self.has_row_labels {
            return None;
        }
        let lines = self.filled();
        let texts = without_row_labels(&lines.iter().map(|line| line.text).collect::<Vec<_>>())?;
        Some(Self { has_row_labels: true, ..self.with_texts(lines, texts) })
    }

    fn without_ring(&self) -> Option<Self> {
        let [top, inner @ .., bottom] = self.filled() else { return None };
        let mark = top.text.trim().chars().next()?;
        let is_edge = |line: &Line| line.text.chars().all(|c| c == mark || c.is_whitespace());
        let is_live_mark = leaning(&mark.to_string()) >= SymbolBias::Mark;
        let is_drawn = !mark.is_alphanumeric() && is_live_mark && !BARS.contains(&mark);
        let has_edges = is_edge(top) && is_edge(bottom);
        // A sheet's empty margin is a ring of separators.
        if inner.is_empty() || is_separator(mark) || !is_drawn || !has_edges {
            return None;
        }
        let inside = |line: &Line<'a>| line.text.trim().strip_prefix(mark)?.strip_suffix(mark);
        let texts = inner.iter().map(inside).collect::<Option<_>>()?;
        Some(Self { ring: Some(mark), is_closed: true, ..self.with_texts(inner, texts) })
    }

    /// Takes off the punctuation with which every row begins or ends.
    fn without_sides(&self) -> Option<Self> {
        let lines = self.filled();
        let texts: Vec<&str> = lines.iter().map(|line| line.text).collect();
        let are_walled = texts.iter().all(|text| is_between(text, '#'));
        let is_side =
            |c: char| BARS.contains(&c) || "\"'[]{}()>/:".contains(c) || c == '#' && are_walled;
        let opening = texts.first()?.trim_start().chars().next().filter(|&c| is_side(c));
        let unpadded = |text: &'a str| text.trim_end_matches([' ', ',', ';']);
        let closing = unpadded(texts[0]).chars().next_back().filter(|&c| is_side(c));
        let open = |c| texts.iter().map(|text| text.trim_start().strip_prefix(c)).collect();
        let opened: Option<Vec<&str>> = opening.and_then(open);
        let texts = opened.as_ref().unwrap_or(&texts);
        let close = |c| texts.iter().map(|text| unpadded(text).strip_suffix(c)).collect();
        let closed: Option<Vec<&str>> = closing.and_then(close);
        let is_closed = self.is_closed || closed.is_some();
        Some(Self { is_closed, ..self.with_texts(lines, closed.or(opened)?) })
    }

    /// Walls of `#` between ruled lines are a border, even where live cells are `#` too.
    pub fn has_walls(&self) -> bool {
        let is_walled = |line: &Line| is_between(line.text, '#');
        self.has_rules && !self.is_closed && self.filled().iter().all(is_walled)
    }
}
