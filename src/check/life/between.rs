//! What stands between boards. It is free, except for what looks like a row: that needs a reason to
//! be there.

use std::rc::Rc;

use super::printing::{Printing, Sides, Target, prompt_ends, rule_mark};
use super::symbols::{Symbols, is_usual};
use crate::formats::printed::{Cutting, after_label, is_ruled};

/// Numbers above a board, which on a narrow one look like a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caption {
    Turn,
    TurnFromOne,
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Blank,
    Text,
    Caption {
        caption: Caption,
        is_like_a_row: bool,
    },
    /// A line of a banner that would also pass for a row of one colour.
    Rule,
    Row,
}

/// The text of a line of output, with its role.
pub type Line = (Rc<str>, Role);

/// Whether the line holds cells and nothing else, however many.
pub fn has_usual_cells(line: &str, symbols: &Symbols) -> bool {
    let is_cell = |cell: &&str| symbols.state(cell).is_some() || is_usual(cell);
    // The start of a long line is enough to tell.
    let start = line.trim_start();
    let start = &start[..start.char_indices().nth(400).map_or(start.len(), |(at, _)| at)];
    let has_only_cells = |cutting: &Cutting| {
        let cells = cutting.cut(start, usize::MAX).unwrap_or_default();
        !cells.is_empty() && cells.iter().all(is_cell)
    };
    [Cutting::Marks { repeat: 1 }, Cutting::Words].iter().any(has_only_cells)
}

/// A heading or a prompt without its numbers.
pub fn wording(line: &str) -> Rc<str> {
    line.replace(|c: char| c.is_ascii_digit() || c == ' ', "").into()
}

/// What the lines before the last board were like.
#[derive(Clone, Default)]
pub struct Habits {
    pub boards: u64,
    pub population: usize,
    /// The wording of what stood before the first row on its line.
    pub prompt: Option<Rc<str>>,
    /// The wording of the last line of text.
    pub heading: Option<Rc<str>>,
    /// Empty lines directly above the board.
    pub lead: usize,
    /// Lines of text and empty lines, if a board came before them.
    pub spacing: Option<[usize; 2]>,
    /// Each with whether it looked like a row.
    pub captions: Vec<(Caption, bool)>,
    /// The most lines of banners that were seen at once.
    pub rules: usize,
}

fn caption(line: &str, target: &Target, habits: &Habits) -> Option<Caption> {
    let turn = target.world.turn();
    let numbers: Vec<&str> =
        line.split([' ', '\t', ',', '|']).filter(|word| !word.is_empty()).collect();
    let counts_from = |first: usize| {
        let labels = (first..first + target.width).map(|label| label.to_string());
        labels.clone().eq(numbers.iter().copied())
            || target.width < 3 && labels.collect::<String>() == line.trim()
    };
    let fitting = [
        (Caption::Turn, line.trim() == turn.to_string()),
        (Caption::TurnFromOne, line.trim() == (turn + 1).to_string()),
        (Caption::Columns, counts_from(0) || counts_from(1)),
    ];
    let fitting = fitting.into_iter().filter(|(_, fits)| *fits).map(|(caption, _)| caption);
    let is_habit = |caption: Caption| habits.captions.iter().any(|(known, _)| *known == caption);
    // Only a column's label is indented.
    let is_indented = line.starts_with(' ');
    fitting.min_by_key(|&caption| (!is_habit(caption), is_indented && caption != Caption::Columns))
}

pub fn role(line: &str, printing: &Printing, target: &Target, habits: &Habits) -> Role {
    let symbols = &printing.symbols;
    if line.trim().is_empty() {
        let is_dead_row = !line.is_empty()
            && (symbols.dead_is_blank() || symbols.0[0].is_none())
            && (printing.is_stripped || printing.is_row(line, target.width));
        return if is_dead_row { Role::Row } else { Role::Blank };
    }
    if line.contains('\0') {
        return Role::Row;
    }
    let is_row = printing.is_row(line, target.width);
    if let Some(mark) = rule_mark(line) {
        let has_a_rows_length = line.matches(mark).count() == target.width;
        if is_row && (symbols.has_mark(mark) || has_a_rows_length) {
            let has_dead_cells = line.trim().contains("  ") && symbols.dead_is_blank();
            return if has_dead_cells { Role::Row } else { Role::Rule };
        }
        let may_be_live = symbols.are_invisible() && "*#@█".contains(mark);
        return if has_a_rows_length && may_be_live { Role::Rule } else { Role::Text };
    }
    if line.trim_start_matches([' ', '\t', ',', '|']).starts_with(|c: char| c.is_ascii_digit()) {
        let may_be_cells = symbols.are_digits() || symbols.are_invisible();
        if let Some(caption) = caption(line, target, habits) {
            return Role::Caption { caption, is_like_a_row: is_row && may_be_cells };
        }
        let is_short_number = line.trim().len() < 3 && line.trim().parse::<u8>().is_ok();
        let is_count = is_known_count(line, target, habits) && !(is_row && symbols.are_digits());
        if is_count || !may_be_cells && is_short_number {
            return Role::Text;
        }
    }
    let has_known_mark = line.chars().any(|c| c != ' ' && symbols.has_mark(c));
    let is_ornament =
        is_ruled(line) && (line.contains('+') || !has_known_mark && !symbols.are_invisible());
    let is_ellipsis = line.trim() == "..." && !is_row && !symbols.are_invisible();
    if is_ornament || is_ellipsis {
        return Role::Text;
    }
    // Any short word is a row of symbols that are yet to be learned.
    let is_distinctive = has_known_mark
        || target.width > 2 && !printing.is_stripped
        || printing.sides != Sides::Open
        || matches!(printing.cutting, Cutting::Fields { .. })
        || printing.first_label.is_some() && line.trim().parse::<u64>().is_err()
        || symbols.0.iter().flatten().any(|symbol| symbol.len() > 1 && line.contains(&**symbol));
    let is_labelled_row = || {
        let labelled = printing.first_label.and_then(|_| after_label(line));
        labelled.is_some_and(|(_, rest)| {
            rest.trim().is_empty() && !rest.is_empty() || has_usual_cells(rest, symbols)
        })
    };
    let looks_like_a_row = is_row && is_distinctive
        || has_usual_cells(line, symbols)
        || is_labelled_row()
        || has_row_after_prompt(line, printing, target.width, habits);
    if looks_like_a_row { Role::Row } else { Role::Text }
}

/// "Alive: 10" has none, unless boards have begun after those very words.
fn has_row_after_prompt(line: &str, printing: &Printing, width: usize, habits: &Habits) -> bool {
    let symbols = &printing.symbols;
    prompt_ends(line).into_iter().any(|end| {
        let (prompt, rest) = line.split_at(end);
        if !rest.is_empty() && habits.prompt.as_ref().is_some_and(|habit| *habit == wording(prompt))
        {
            return printing.is_row(rest, width) || has_usual_cells(rest, symbols);
        }
        let is_row = if symbols.are_invisible() {
            let marks = Cutting::Marks { repeat: 1 };
            prompt.contains(':') && marks.cut(rest, width).is_some_and(|row| row.len() == width)
        } else {
            width > 2 && rest.trim().parse::<u64>().is_err() && printing.is_row(rest, width)
        };
        is_row && has_usual_cells(rest, symbols)
    })
}

/// The size of the board, a number of live cells, or an answer that was echoed before the first
/// board.
fn is_known_count(line: &str, target: &Target, habits: &Habits) -> bool {
    let height = target.rows.len();
    let line = line.trim();
    let counts = [target.population, habits.population].map(|count| count.to_string());
    line == format!("{height} {}", target.width)
        || line == format!("{} {height}", target.width) && line.len() > target.width
        || counts.iter().any(|count| count == line)
        || habits.boards == 0 && line.parse::<u8>().is_ok_and(|number| number.to_string() == line)
}

/// What follows the lines that are judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Next {
    Board,
    End,
}

/// The habits after these lines, or else the index of one that has no reason to be there.
pub fn judge(lines: &[Line], next: Next, height: usize, habits: &Habits) -> Result<Habits, usize> {
    let mut captions: Vec<(Caption, bool)> = Vec::new();
    for (index, (_, role)) in lines.iter().enumerate() {
        match *role {
            Role::Row => return Err(index),
            Role::Caption { caption, is_like_a_row } => {
                let is_habit = habits.boards == 0
                    || habits.captions.iter().any(|(known, _)| *known == caption);
                let is_repeated = captions.iter().any(|(seen, _)| *seen == caption);
                let needs_a_reason = is_like_a_row || next == Next::End && index == 0;
                if needs_a_reason && (!is_habit || is_repeated || next == Next::End) {
                    return Err(index);
                }
                if !is_repeated {
                    captions.push((caption, is_like_a_row));
                }
            }
            _ => {}
        }
    }
    let is_dropped = |(caption, was_like_a_row): &(Caption, bool)| {
        *was_like_a_row && captions.iter().all(|(seen, _)| seen != caption)
    };
    if next == Next::Board && habits.captions.iter().any(is_dropped) {
        return Err(lines.len());
    }
    let rules = judge_rules(lines, next, height, habits)?;
    let blanks = lines.iter().filter(|(_, role)| *role == Role::Blank).count();
    let last_text = lines.iter().rfind(|(_, role)| *role != Role::Blank);
    Ok(Habits {
        heading: last_text.map(|(line, _)| wording(line)),
        lead: lines.iter().rev().take_while(|(_, role)| *role == Role::Blank).count(),
        spacing: (habits.boards > 0).then_some([lines.len() - blanks, blanks]),
        captions,
        rules: rules.max(habits.rules),
        ..habits.clone()
    })
}

/// Rules pass in pairs around a title, or apart from any board. Gives their number.
fn judge_rules(lines: &[Line], next: Next, height: usize, habits: &Habits) -> Result<usize, usize> {
    let rules: Vec<usize> =
        (0..lines.len()).filter(|&index| lines[index].1 == Role::Rule).collect();
    let has_new_rule = rules.len() > habits.rules;
    // Where one row is a whole board, a rule is believed only if the output began with one.
    if height == 1 && habits.boards > 0 && has_new_rule {
        return Err(rules[0]);
    }
    let mut rest = &rules[..];
    while let [rule, others @ ..] = rest {
        let encloses_text =
            |other: &usize| lines[rule + 1..*other].iter().any(|(_, role)| *role != Role::Blank);
        if others.first().is_some_and(encloses_text) {
            rest = &others[1..];
            continue;
        }
        let touches_board =
            *rule == 0 && habits.boards > 0 || rule + 1 == lines.len() && next == Next::Board;
        let is_new_at_end = next == Next::End && has_new_rule;
        if touches_board || is_new_at_end || others.first() == Some(&(rule + 1)) {
            return Err(*rule);
        }
        rest = others;
    }
    Ok(rules.len())
}
