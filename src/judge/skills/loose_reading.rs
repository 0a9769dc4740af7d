//! Reads an ecosystem's cells from an output in any layout, so that a fault of layout hides no value.

use crate::formats::ecosystem_history::COLUMN;
use crate::formats::{CASE_END, decode_text};
use crate::judge::exercise::TestInput;

/// A line of at least this many asterisks is taken to end a case.
const MIN_ASTERISKS: usize = 3;

/// One cell, as the program printed it.
#[derive(Clone, Debug, PartialEq)]
pub struct LooseCell {
    /// It is empty if the program prints only lives.
    pub species: String,
    pub life: f64,
}

/// Returns `output` as text without colours.
pub fn plain_text(output: &[u8]) -> String {
    anstream::adapter::strip_str(&decode_text(output)).to_string()
}

/// Returns what stands before the first line of asterisks, if there is such a line.
pub fn first_case(text: &str) -> Option<&str> {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        if line.matches('*').count() >= MIN_ASTERISKS && !line.contains(char::is_alphanumeric) {
            return Some(&text[..length]);
        }
        length += line.len();
    }
    None
}

/// Splits a line into its words and its numbers, which may touch.
fn tokens(line: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let is_number = rest.starts_with(|c: char| c.is_ascii_digit());
        let belongs =
            |c: char| if is_number { c.is_ascii_digit() || c == '.' } else { c.is_alphabetic() };
        let length = rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let (token, after) = rest.split_at(rest.ceil_char_boundary(length.max(1)));
        tokens.push(token);
        rest = after;
    }
    tokens
}

fn number(token: &str) -> Option<f64> {
    // Words such as "inf" would parse too.
    if token.starts_with(|c: char| c.is_ascii_digit()) { token.parse().ok() } else { None }
}

/// Lists the cells in `text`, which is the output for `input`. Prompts and headings are passed over.
pub fn cells_in(text: &str, input: &TestInput) -> Vec<LooseCell> {
    let all_cells = input.draft.cases.iter().flat_map(|case| &case.cells);
    let names: std::collections::BTreeSet<&str> = all_cells.map(|cell| &*cell.species).collect();
    let lines: Vec<Vec<&str>> = text.lines().map(tokens).collect();
    let has_names = lines.iter().flatten().any(|token| names.contains(token));
    let cell = |species: &str, life| LooseCell { species: species.into(), life };
    let mut cells = Vec::new();
    for line in lines {
        let species: Vec<&str> = line.iter().copied().filter(|word| names.contains(word)).collect();
        let lives: Vec<f64> = line.iter().copied().filter_map(number).collect();
        if !has_names && lives.len() == line.len() {
            cells.extend(lives.into_iter().map(|life| cell("", life)));
        } else if species.len() == lives.len() {
            cells.extend(species.into_iter().zip(lives).map(|(name, life)| cell(name, life)));
        } else {
            let named = line.array_windows().filter(|[name, _]| names.contains(name));
            cells.extend(named.filter_map(|[name, life]| Some(cell(name, number(life)?))));
        }
    }
    cells
}

/// Prints `boards` of this `width` as the judge does, and ends the case if it `is_whole`.
pub fn as_the_judge_prints(
    boards: &[&[LooseCell]],
    width: usize,
    is_whole: bool,
    is_bare: bool,
) -> String {
    let mut text = String::new();
    for board in boards {
        for row in board.chunks(width) {
            for LooseCell { species, life } in row {
                text += &format!("{:>COLUMN$}", format!("{species} {life}"));
            }
            text.push('\n');
        }
        text.push('\n');
    }
    if is_bare {
        text.pop();
    } else if is_whole {
        text += &format!("{CASE_END}\n");
    }
    text
}
