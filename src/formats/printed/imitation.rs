//! Prints other boards just as one board was printed, with the text around it.

use std::ops::Range;

use super::cutting::Cutting;
use super::layout::{Layout, RowLabels, SizeHeading};
use super::opening::find_known_board;
use super::page::Page;
use super::parse::Reading;
use super::surroundings::{column_labels, is_rule, label_value, numbers_in, split_label};
use super::terminal::{Colours, place_in};
use crate::geometry::{Size, pos};
use crate::life::Board;

/// A printed board with its cells taken out.
#[derive(Clone, Debug)]
pub struct Imitation {
    layout: Layout,
    /// The size of the example, with any ring.
    size: Size,
    /// The text before the first cell, between two rows, and after the last cell.
    head: String,
    joint: String,
    tail: String,
    /// A dead and a live cell with their padding, and what stands between two cells.
    cells: [String; 2],
    between: String,
    /// For the start and the end of a row: the padding that its cell lacks, and what it has more.
    ends: [(String, String); 2],
}

impl Imitation {
    /// Takes apart a whole `text` that prints `board`. Colours cannot be copied, and a symbol that
    /// the text lacks can be told only if the other is a digit or a dot.
    pub fn of_sample(text: &str, board: &Board) -> Option<Self> {
        let (mut page, reading) = find_known_board(text, board)?;
        let layout = &reading.layout;
        let tells_the_other = layout.known().all(|symbol| ["0", "1", "."].contains(&&*symbol.text));
        (layout.known().all(|symbol| symbol.colours == Colours::default())
            && (layout.has_both_symbols() || tells_the_other))
            .then(|| Self::of(&mut page, 0..usize::MAX, &reading, board.size()))
    }

    /// Takes apart the `lines` of a page, among which `reading` has a board of `size`.
    pub fn of(page: &mut Page, lines: Range<usize>, reading: &Reading, size: Size) -> Self {
        let layout = reading.layout.clone();
        let mut text = String::new();
        let mut starts = Vec::new();
        for line in lines.clone().map_while(|index| page.line(index)) {
            starts.push(text.len());
            text.extend([line.text.as_str(), line.ending]);
        }
        let span_of = |y: usize| {
            let row = &reading.rows[y];
            let start = starts[row.line - lines.start];
            start + row.span.start..start + row.span.end
        };
        let last = reading.rows.len() - 1;
        let head = text[..span_of(0).start].to_owned();
        let tail = text[span_of(last).end.max(span_of(last.saturating_sub(1)).end)..].to_owned();
        let joint = match text.get(span_of(0).end..span_of(last.min(1)).start) {
            Some(joint) if last > 0 => joint.into(),
            _ => format!("{}\n{}", tail.lines().next().unwrap_or_default(), last_line(&head)),
        };
        let cutting = match layout.cutting {
            Cutting::Columns { pitch, by_width, .. } => {
                Cutting::Columns { margin: 0, pitch, by_width }
            }
            other => other,
        };
        let mut imitation = Self {
            layout,
            size,
            head,
            joint,
            tail,
            // Marks stand in for cells that only colours tell apart.
            cells: [".".into(), "#".into()],
            between: String::new(),
            ends: Default::default(),
        };
        let rows = (0..=last).map(|y| (&text[span_of(y)], &reading.rows[y].cells[..]));
        if !imitation.layout.differs_by_colour() {
            imitation.learn_cells(rows.collect(), cutting);
        }
        // The rows of a board that flows along one line, or down one column, have no ends.
        if reading.width == 1 && size.width > 1 {
            imitation.between = imitation.joint.clone();
        } else if reading.rows.len() == 1 && size.height > 1 {
            imitation.joint = imitation.between.clone();
        }
        imitation
    }

    /// Learns how cells are spelled and padded from the `rows` of the example, with their states.
    fn learn_cells(&mut self, rows: Vec<(&str, &[bool])>, cutting: Cutting) {
        // The cells at the ends of a row may be padded otherwise, so inner ones are better examples.
        let mut examples: [Option<(bool, &str)>; 2] = [None; 2];
        let mut ends = None;
        for (text, states) in rows {
            let cells: Vec<_> =
                cutting.cut(text).into_iter().flatten().zip(states.iter().copied()).collect();
            for (x, &(cell, state)) in cells.iter().enumerate() {
                let example = &mut examples[usize::from(state)];
                *example = Some((x > 0 && x + 1 < cells.len(), cell)).max(*example);
            }
            if let [(first, _), (second, _), ..] = cells[..] {
                self.between = text[first.len()..place_in(text, second)].into();
            }
            ends = ends.or(cells.first().copied().zip(cells.last().copied()));
        }
        let (_, model) = examples.into_iter().flatten().max().unwrap_or_default();
        let symbol = cutting.symbol_in(model);
        // A state that was never printed needs a stand-in.
        let stand_ins = match symbol {
            "0" | "1" => ["0", "1"],
            "." if self.layout.symbols[0].is_none() => ["-", "."],
            _ => [".", if symbol == "#" { "*" } else { "#" }],
        };
        for state in [0, 1] {
            let text =
                self.layout.symbols[state].as_ref().map_or(stand_ins[state], |symbol| &symbol.text);
            self.cells[state] = match (examples[state], cutting) {
                (_, Cutting::Columns { pitch, by_width: false, .. }) => format!("{text:pitch$}"),
                (Some((true, cell)), _) | (Some((_, cell)), Cutting::Columns { .. }) => cell.into(),
                _ if symbol.is_empty() => format!("{text:^0$}", model.len()),
                _ => model.replacen(
                    symbol,
                    &format!("{text:0$}", if text.is_empty() { symbol.chars().count() } else { 0 }),
                    1,
                ),
            };
        }
        if let Some(((first, first_state), (last, last_state))) =
            ends.filter(|_| !self.layout.is_stripped)
        {
            let [usual_first, usual_last] =
                [first_state, last_state].map(|state| &self.cells[usize::from(state)]);
            let start = [usual_first.strip_suffix(first), first.strip_suffix(usual_first)];
            let end = [usual_last.strip_prefix(last), last.strip_prefix(usual_last)];
            self.ends = [start, end].map(|[less, more]| {
                (less.unwrap_or_default().into(), more.unwrap_or_default().into())
            });
        }
    }

    /// Whether what is printed tells its reader the size, or has rows that end.
    pub fn shows_any_shape(&self) -> bool {
        match self.layout.heading {
            Some(heading) => heading != SizeHeading::OneSide,
            None => self.joint != self.between,
        }
    }

    /// Prints the cells of one row.
    pub fn row(&self, cells: impl Iterator<Item = bool>) -> String {
        let cells: Vec<&str> = cells.map(|alive| self.cells[usize::from(alive)].as_str()).collect();
        let row = cells.join(&self.between);
        let [(less_before, before), (less_after, after)] = &self.ends;
        let row = row.strip_prefix(less_before).unwrap_or(&row);
        let row = if self.layout.is_stripped { row.trim_end_matches(' ') } else { row };
        [before, row.strip_suffix(less_after).unwrap_or(row), after].concat()
    }

    /// Prints a board of any size, which includes any ring.
    pub fn print(&self, board: &Board) -> String {
        let Size { width, height } = board.size();
        let mut text = self.fitted(&self.with_size(board.size()), board.size(), Some(0));
        for y in 0..height {
            text += &self.row((0..width as i64).map(|x| board.get(pos(x, y as i64))));
            let (around, next) =
                if y + 1 < height { (&self.joint, Some(y + 1)) } else { (&self.tail, None) };
            text += &self.fitted(around, board.size(), next);
        }
        text
    }

    /// Returns the head with the numbers that gave the example's size changed to `size`.
    fn with_size(&self, size: Size) -> String {
        let mut sides = vec![(self.size.height, size.height), (self.size.width, size.width)];
        if self.layout.heading == Some(SizeHeading::WidthFirst) || self.head.starts_with("P1") {
            sides.reverse();
        }
        sides.truncate(if self.layout.heading == Some(SizeHeading::OneSide) { 1 } else { 2 });
        let mut head = String::new();
        for line in self.head.split_inclusive('\n') {
            // A size in words, as in `rows: 5`, counts where no line of numbers gives one.
            let is_label =
                self.layout.labels.is_some() && !line.ends_with('\n') || self.names_columns(line);
            let may_hold_size =
                !is_label && (self.layout.heading.is_none() || numbers_in(line.trim()).is_some());
            let chars: Vec<char> = line.chars().collect();
            for run in chars.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
                let run: String = run.iter().collect();
                match sides.iter().position(|(old, _)| may_hold_size && old.to_string() == run) {
                    Some(index) => head += &sides.remove(index).1.to_string(),
                    None => head += &run,
                }
            }
        }
        head
    }

    fn names_columns(&self, line: &str) -> bool {
        let is_size = self.size.width < 3 && self.layout.labels.is_none();
        !is_size && column_labels(line).is_some_and(|labels| labels.len() as u64 == self.size.width)
    }

    /// Fits the rules and labels of `text` to a board of `size`. Its last line begins `next_row`.
    fn fitted(&self, text: &str, size: Size, next_row: Option<u64>) -> String {
        let pitch = self.cells[1].chars().count() + self.between.chars().count();
        let lines: Vec<&str> = text.split('\n').collect();
        let fit = |(index, &line): (usize, &&str)| {
            let length = line.chars().count();
            if let Some(y) = next_row.filter(|_| index + 1 == lines.len()) {
                self.relabelled(line, y, size.height)
            } else if size.width == self.size.width {
                line.into()
            } else if self.names_columns(line) {
                with_column_labels(line, size.width as usize)
            } else if is_rule(line)
                && length.abs_diff(pitch * self.size.width as usize)
                    <= last_line(&self.head).len() + 3
            {
                // A rule repeats itself with the cells, so it grows and shrinks just inside its end.
                let chars: Vec<char> = line.chars().collect();
                let (body, end) = chars.split_at(length - 1);
                let new_length = (body.len() + pitch * size.width as usize)
                    .saturating_sub(pitch * self.size.width as usize);
                let more = body[body.len().saturating_sub(pitch)..].iter().cycle();
                body.iter().chain(more).take(new_length).chain(end).collect()
            } else {
                line.into()
            }
        };
        lines.iter().enumerate().map(fit).collect::<Vec<String>>().join("\n")
    }

    /// Returns the start of a row with the label of row `y`.
    fn relabelled(&self, start: &str, y: u64, height: u64) -> String {
        let label_of = |text| Some(split_label(text)?.0).filter(|_| self.layout.labels.is_some());
        let Some((label, first)) =
            label_of(start).zip(label_of(last_line(&self.head)).and_then(label_value))
        else {
            return start.into();
        };
        let value = match self.layout.labels {
            Some(RowLabels::Down) => {
                (first + (height - y) as usize).saturating_sub(self.size.height as usize)
            }
            _ => first + y as usize,
        };
        let new = label_like(label, value);
        let (before, after) = start.split_at(place_in(start, label));
        let padded = |text: &str| {
            text.len() - text.trim_end_matches(' ').len()
                >= usize::from(text.contains(char::is_alphabetic)) + 1
        };
        let before = if new.len() > label.len() && padded(before) {
            &before[..before.len() - 1]
        } else {
            before
        };
        let after = &after[label.len()..];
        let is_left_aligned = self.layout.labels == Some(RowLabels::UpLeftAligned) && new.len() > 1;
        format!(
            "{before}{new}{}",
            after.strip_prefix(' ').filter(|_| is_left_aligned).unwrap_or(after)
        )
    }
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap_or(text)
}

/// Writes `value` as a label of the same kind as `example`.
fn label_like(example: &str, value: usize) -> String {
    let word = example.trim_end_matches(|c: char| c.is_ascii_digit());
    if word.len() < example.len() {
        return format!("{word}{value}");
    }
    let first = if example.starts_with(char::is_lowercase) { b'a' } else { b'A' };
    let letter = |place: usize| char::from(first + (place % 26) as u8);
    (value >= 26).then(|| letter(value / 26 - 1)).into_iter().chain([letter(value)]).collect()
}

/// Rewrites a line of column labels for so many columns.
fn with_column_labels(line: &str, columns: usize) -> String {
    let labels = column_labels(line).unwrap_or_default();
    let [first, second, ..] = labels[..] else { return line.into() };
    let start_of = |label: &str| place_in(line, label);
    let between = &line[start_of(first) + first.len()..start_of(second)];
    let last = labels[labels.len() - 1];
    let wraps = label_value(last) < Some(labels.len() - 1)
        || between.is_empty() && first.parse::<u8>().is_ok();
    let values = (label_value(first).unwrap_or(0)..).take(columns);
    let mut text = line[..start_of(first)].to_owned();
    for (index, value) in values.enumerate() {
        let label = label_like(first, if wraps { value % 10 } else { value });
        let gap = if label.len() > first.len() {
            between.strip_suffix(' ').filter(|gap| !gap.is_empty())
        } else {
            None
        };
        text.extend([if index == 0 { "" } else { gap.unwrap_or(between) }, &label]);
    }
    text + &line[start_of(last) + last.len()..]
}
