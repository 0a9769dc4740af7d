//! The right output beside the program's, both cut to the part around their first difference.

use unicode_width::UnicodeWidthStr;

use crate::check::Difference;
use crate::support::text::excerpt;

/// How many lines are shown above the difference. A whole board of the practical fits in them.
const LINES_ABOVE: usize = 26;
const MAX_LINES: usize = 60;
const MAX_LINE_CHARS: usize = 200;
const ELLIPSIS: &str = "…";

/// Extracts of the right output and the program's, whose marked lines stand level.
#[derive(Debug)]
pub struct Comparison {
    pub expected: Extract,
    pub found: Extract,
}

/// Some lines of a text, safe to print.
///
/// The names of the fields are keys of the class's file.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Extract {
    /// Whether lines were left out above.
    is_cut_above: bool,
    lines: Vec<String>,
    /// The index in `lines` of the first line that differs.
    marked: Option<usize>,
    /// Whether the text goes on after `lines`.
    is_cut: bool,
}

impl Extract {
    /// Takes the lines around the `marked` line, which counts from 0 and may lie beyond the end of
    /// `text`.
    fn around(text: &str, marked: Option<usize>) -> Self {
        let start = marked.unwrap_or(0).saturating_sub(LINES_ABOVE);
        let mut rest = text.lines().skip(start);
        let mut lines: Vec<String> = rest.by_ref().take(MAX_LINES).map(printable).collect();
        let marked = marked.map(|marked| marked - start);
        if let Some(marked) = marked.filter(|&marked| marked >= lines.len()) {
            lines.resize(marked + 1, String::new());
        }
        Self { is_cut_above: start > 0, lines, marked, is_cut: rest.next().is_some() }
    }

    /// Takes the first lines of `text`, and marks none.
    pub fn of(text: &str) -> Self {
        Self::around(text, None)
    }

    /// Returns the lines to show, as one text.
    pub fn text(&self) -> String {
        self.shown().map(|(line, _)| line).collect::<Vec<_>>().join("\n")
    }

    /// Returns how many columns of a terminal the longest line takes.
    pub fn width(&self) -> usize {
        self.lines.iter().map(|line| line.width()).max().unwrap_or(0)
    }

    /// Lists the lines to show, each with whether it is the marked line. An ellipsis stands for
    /// what is left out at either end.
    pub fn shown(&self) -> impl Iterator<Item = (&str, bool)> {
        let top = self.is_cut_above.then_some((ELLIPSIS, false));
        let numbered = self.lines.iter().enumerate();
        let lines = numbered.map(|(index, line)| (line.as_str(), Some(index) == self.marked));
        let bottom = self.is_cut.then_some((ELLIPSIS, false));
        top.into_iter().chain(lines).chain(bottom)
    }
}

/// Removes colour codes from `line`, and cuts it to a length that can be shown.
fn printable(line: &str) -> String {
    excerpt(&anstream::adapter::strip_str(line).to_string(), MAX_LINE_CHARS)
}

impl Comparison {
    /// Cuts both outputs around the line of `difference`, or takes their first lines if there is
    /// none. Each line of the right output must stand for the same line of the program's.
    pub fn of(expected: &str, found: &str, difference: Option<&Difference>) -> Self {
        let marked = difference.map(|difference| {
            let same = expected.lines().zip(found.lines()).take_while(|(one, other)| one == other);
            // Text may follow where a board is missing, so the outputs may part before that line.
            same.count().min((difference.line as usize).saturating_sub(1))
        });
        Self { expected: Extract::around(expected, marked), found: Extract::around(found, marked) }
    }
}
