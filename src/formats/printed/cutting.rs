//! The ways to cut the inside of a row into cells.

use std::iter::from_fn;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The separators of spreadsheets, between which a cell may be nothing at all.
pub const SHEET_SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cutting {
    /// Spaces stand between the cells: `0 1 0`, `true false`.
    #[default]
    Words,
    /// A cell is so many characters, and spaces mean nothing: `.*.`, `██░░`.
    Marks(usize),
    /// A cell is what stands between two separators: `,1,`, `  | * |  `, `' ', 'o'`.
    Fields(char),
    /// After a margin, a cell is `pitch` characters, which may be spaces. With `by_width`, a
    /// character that a terminal shows twice as wide counts twice.
    Columns { margin: usize, pitch: usize, by_width: bool },
}

/// Takes from `rest` what a reader sees as `count` characters, or all of it if there are fewer.
fn take<'a>(rest: &mut &'a str, count: usize, by_width: bool) -> Option<&'a str> {
    let mut length = 0;
    let mut taken = 0;
    while taken < count && length < rest.len() {
        let mark = match rest.as_bytes()[length..] {
            [0..0x80] | [0..0x80, 0..0x80, ..] => &rest[length..=length],
            _ => rest[length..].graphemes(true).next()?,
        };
        length += mark.len();
        taken += if by_width { mark.width().max(1) } else { 1 };
    }
    let cell;
    (cell, *rest) = rest.split_at(length);
    (length > 0).then_some(cell)
}

impl Cutting {
    pub fn is_separated(self) -> bool {
        matches!(self, Self::Words | Self::Fields(_))
    }

    /// Lists the cells with their padding, unless `text` cannot be cut in this way.
    pub fn cut<'a>(self, mut text: &'a str) -> Option<Box<dyn Iterator<Item = &'a str> + 'a>> {
        Some(match self {
            Self::Words => Box::new(text.split_whitespace()),
            Self::Marks(count) => Box::new(from_fn(move || {
                text = text.trim_start();
                take(&mut text, count, false)
            })),
            Self::Fields(separator) if SHEET_SEPARATORS.contains(&separator) => {
                let mut is_quoted = false;
                Box::new(text.split(move |c| {
                    is_quoted ^= c == '"';
                    c == separator && !is_quoted
                }))
            }
            // A bar at the start is the side of a table, and a bar at the end closes the last cell.
            Self::Fields(separator) if text.split_terminator(separator).any(str::is_empty) => {
                return None;
            }
            Self::Fields(separator) => Box::new(text.split_terminator(separator)),
            Self::Columns { margin, pitch, by_width } => {
                let indent = take(&mut text, margin, false).unwrap_or_default();
                if !indent.trim().is_empty() || text.contains(['\t', '\n']) {
                    return None;
                }
                Box::new(from_fn(move || take(&mut text, pitch, by_width)))
            }
        })
    }

    /// Returns what a cell has inside its quotes, if it has any.
    pub fn unquoted(self, cell: &str) -> &str {
        if !self.is_separated() {
            return cell;
        }
        let within = |quote| cell.trim().strip_prefix(quote)?.strip_suffix(quote);
        within('"').or(within('\'')).unwrap_or(cell)
    }

    /// Returns a cell without its quotes and its padding.
    pub fn symbol_in(self, cell: &str) -> &str {
        if self.is_separated() { self.unquoted(cell).trim() } else { cell.trim_end() }
    }
}
