//! How the cells of a row are spelled and padded, as learned from a printed board.

use crate::formats::printed::terminal::place_in;
use crate::formats::printed::{Cutting, Layout};

#[derive(Clone, Debug, Default)]
pub struct Spelling {
    /// A dead and a live cell, with their padding.
    cells: [String; 2],
    pub between: String,
    /// For the start and the end of a row: the padding that its cell lacks, and what it has more.
    ends: [[String; 2]; 2],
    is_stripped: bool,
}

impl Spelling {
    /// Learns from `rows`, each of which is the text of its cells and their states.
    pub fn of<'a>(layout: &Layout, rows: impl Iterator<Item = (&'a str, &'a [bool])>) -> Self {
        if layout.differs_by_colour() {
            return Self { cells: [".".into(), "#".into()], ..Self::default() };
        }
        let mut cutting = layout.cutting;
        if let Cutting::Columns { margin, .. } = &mut cutting {
            *margin = 0;
        }
        let mut spelling = Self { is_stripped: layout.is_stripped, ..Self::default() };
        // Each example says whether it is an inner cell, since the ends may be padded otherwise.
        let mut examples: [Option<(bool, &str)>; 2] = [None; 2];
        let mut ends = None;
        for (text, states) in rows {
            let cells: Vec<_> = cutting.cut(text).into_iter().flatten().zip(states).collect();
            for (x, &(cell, &state)) in cells.iter().enumerate() {
                let example = &mut examples[usize::from(state)];
                *example = Some((x > 0 && x + 1 < cells.len(), cell)).max(*example);
            }
            if let [(first, _), (second, _), ..] = cells[..] {
                spelling.between = text[first.len()..place_in(text, second)].into();
            }
            ends = ends.or(cells.first().copied().zip(cells.last().copied()));
        }
        spelling.cells = [0, 1].map(|state| cell_like(layout, state, examples));
        if !layout.is_stripped
            && let Some((first, last)) = ends
        {
            let usual = |state: &bool| &spelling.cells[usize::from(*state)];
            let start =
                [usual(first.1).strip_suffix(first.0), first.0.strip_suffix(usual(first.1))];
            let end = [usual(last.1).strip_prefix(last.0), last.0.strip_prefix(usual(last.1))];
            spelling.ends = [start, end].map(|pads| pads.map(|pad| pad.unwrap_or_default().into()));
        }
        spelling
    }

    /// Returns how many characters a row grows with each cell.
    pub fn pitch(&self) -> usize {
        self.cells[1].chars().count() + self.between.chars().count()
    }

    /// Prints the cells of one row.
    pub fn row(&self, cells: impl Iterator<Item = bool>) -> String {
        let cells: Vec<&str> = cells.map(|alive| self.cells[usize::from(alive)].as_str()).collect();
        let row = cells.join(&self.between);
        let [[less_before, before], [less_after, after]] = &self.ends;
        let row = row.strip_prefix(less_before).unwrap_or(&row);
        let row = if self.is_stripped { row.trim_end_matches(' ') } else { row };
        [before, row.strip_suffix(less_after).unwrap_or(row), after].concat()
    }
}

/// Spells the cell of one `state` as the best of the `examples` is spelled.
fn cell_like(layout: &Layout, state: usize, examples: [Option<(bool, &str)>; 2]) -> String {
    let (_, model) = examples.into_iter().flatten().max().unwrap_or_default();
    let symbol = layout.cutting.symbol_in(model);
    // A state that was never printed needs a stand-in.
    let stand_ins = match symbol {
        "0" | "1" => ["0", "1"],
        "." => ["-", "*"],
        _ => [".", if symbol == "#" { "*" } else { "#" }],
    };
    let text = layout.symbols[state].as_ref().map_or(stand_ins[state], |symbol| &symbol.text);
    match (examples[state], layout.cutting) {
        (_, Cutting::Columns { pitch, by_width: false, .. }) => format!("{text:pitch$}"),
        (Some((true, cell)), _) | (Some((_, cell)), Cutting::Columns { .. }) => cell.into(),
        (Some((_, "")), _) => String::new(),
        _ if symbol.is_empty() => {
            let blank = layout.cutting.unquoted(model);
            let (before, rest) = model.split_at(place_in(model, blank));
            format!("{before}{text:^0$}{1}", blank.len(), &rest[blank.len()..])
        }
        _ if text.is_empty() => model.replacen(symbol, &" ".repeat(symbol.chars().count()), 1),
        _ => model.replacen(symbol, text, 1),
    }
}
