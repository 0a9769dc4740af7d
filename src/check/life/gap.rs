//! What stands between boards. It is free, except for what reads as a row.

use std::ops::Range;
use std::rc::Rc;

use super::target::Target;
use crate::formats::CASE_END;
use crate::formats::printed::surroundings::{
    has_words, is_grid_like, is_rule, labels_columns, numbers_in, prompt_ends,
};
use crate::formats::printed::{Layout, Line, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Blank,
    Text,
    /// Words, and then from this byte on what reads as a row.
    Prompted(usize),
    /// Numbers or the labels of columns, which on a narrow board may read as a row.
    Number {
        is_row: bool,
    },
    /// A line across, or a line of spaces, that reads as a row of one state.
    Rule,
    /// It can only be part of a board.
    Row,
}

impl Role {
    /// Whether the line reads as a row, though it may have a reason to stand between boards.
    pub fn is_row(self) -> bool {
        matches!(self, Self::Number { is_row: true } | Self::Rule | Self::Row)
    }
}

/// Some lines between boards, each with its role.
pub type Stretch = [(Rc<Line>, Role)];

/// The lines from the end of one board, up to the first that can only be part of a board.
pub struct Gap {
    /// The index of the first line.
    pub start: usize,
    pub lines: Vec<(Rc<Line>, Role)>,
    /// The line that ends the gap, if one does.
    pub row: Option<Rc<Line>>,
}

impl Gap {
    /// Gives a role to each line among the `indexes`.
    pub fn scan(page: &mut Page, indexes: Range<usize>, layout: &Layout, target: &Target) -> Self {
        let start = indexes.start;
        let mut lines = Vec::new();
        for line in indexes.map_while(|index| page.line_of_text(index, start)) {
            match role(&line, layout, target) {
                Role::Row if is_side_of_banner(&line, &lines, layout) => {
                    lines.push((line, Role::Text))
                }
                Role::Row => return Self { start, lines, row: Some(line) },
                role => lines.push((line, role)),
            }
        }
        Self { start, lines, row: None }
    }

    pub fn end(&self) -> usize {
        self.start + self.lines.len()
    }

    /// Returns the index of the first line of asterisks that may end a case.
    pub fn case_end(&self) -> Option<usize> {
        let is_end = |(line, role): &(Rc<Line>, Role)| line.text == CASE_END && *role == Role::Text;
        self.lines.iter().position(is_end).map(|place| self.start + place)
    }
}

/// Whether `line` is only the two sides of a banner whose top is just `above`. A board's own border
/// is no banner.
fn is_side_of_banner(line: &Line, above: &Stretch, layout: &Layout) -> bool {
    let is_top = |top: &Line| {
        let is_alike = top.text.chars().next() == line.text.chars().next();
        is_alike && top.text.trim_end().len() == line.text.len() && is_rule(&top.text)
    };
    let has_top = above.iter().rev().take(8).any(|(top, _)| is_top(top));
    has_top && layout.left.is_empty() && line.text.split_whitespace().count() == 2
}

pub fn role(line: &Line, layout: &Layout, target: &Target) -> Role {
    let text = line.text.as_str();
    let width = target.size.width as usize + 2 * layout.ring_cells();
    let row = layout.row_in(line, text, width);
    let is_row = row.is_some();
    if line.is_blank() {
        return if is_row && !layout.is_stripped { Role::Rule } else { Role::Blank };
    }
    // Empty lines are no board where anything else looks like one.
    let is_only_paint = text.trim().is_empty();
    let is_a_rival = is_only_paint || layout.is_stripped && looks_like_cells(text);
    if text.contains('\0') || !layout.has_ink() && is_a_rival {
        return Role::Row;
    }
    if text == CASE_END && (!is_row || layout.is_stripped) {
        return Role::Text;
    }
    // A number that reads as a row must be one that the program has at hand.
    let is_at_hand = |number: &str| width == 1 || number.parse().is_ok_and(|n| target.suggests(n));
    let is_number =
        numbers_in(text).is_some_and(|all| !is_row || all.len() == 1 && is_at_hand(all[0]));
    if is_number || width > 1 && labels_columns(text, width) {
        return Role::Number { is_row };
    }
    if let Some(row) = row {
        let is_line = row.is_uniform() && is_rule(text) && !layout.differs_by_colour();
        return if is_line { Role::Rule } else { Role::Row };
    }
    // A row of another width counts too, unless it is only a few dots or dashes.
    let shows_both = layout.known().filter(|symbol| text.contains(&symbol.text)).count() == 2;
    let is_drawn = (shows_both || text.contains(['0', '1'])) && !is_rule(text);
    if is_drawn && layout.cells_in(line) > Some(1) {
        Role::Row
    } else {
        role_after_prompt(line, layout, width)
    }
}

fn looks_like_cells(text: &str) -> bool {
    text.chars().all(|c| "01 ".contains(c))
        || is_grid_like(text) && !is_rule(text) && !has_words(text) && numbers_in(text).is_none()
}

fn role_after_prompt(line: &Line, layout: &Layout, width: usize) -> Role {
    let text = &line.text;
    let is_row = |&at: &usize| layout.row_in(line, &text[at..], width).is_some();
    let Some(at) = prompt_ends(text).into_iter().find(is_row) else { return Role::Text };
    let (prompt, row) = text.split_at(at);
    let is_asking = prompt.trim_end().ends_with([':', '?', '>']);
    if is_rule(row) && !layout.differs_by_colour() && is_asking {
        Role::Rule
    } else if is_asking && width > 3 && numbers_in(row).is_none() && !row.trim().is_empty() {
        Role::Row
    } else {
        Role::Prompted(at)
    }
}
