//! The output as a person sees it: without a terminal's codes, and with each row of a list on a
//! line of its own.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::error::{Error, Result};
use crate::formats::Lines;
use crate::formats::printed::{plain, rows_of_list};
use crate::geometry::Size;
use crate::words::msg;

/// How many lines of menus, prompts and headings may come in a row.
pub const MAX_TEXT_LINES: usize = 10_000;
/// How long a line may be, and how much is held at once, beyond what the cells of the board call
/// for.
const SPARE_BYTES: usize = 16 << 20;
const BYTES_FOR_A_CELL: usize = 64;
const BYTES_FOR_A_LINE: usize = 64;
const CLEARING_CODES: [&str; 3] = ["\x1b[2J", "\x1b[H", "\x1bc"];

/// Lines by their index from the start of the case. They are only peeked at until they are
/// released, so that whoever reads on after this case finds the rest.
pub struct Page<'a, 'b> {
    lines: &'a mut Lines<'b>,
    size: Size,
    /// Each with the number of the output's line on which it ends.
    held: VecDeque<(Rc<str>, u64)>,
    first: usize,
    held_bytes: usize,
    limit: usize,
    last_number: u64,
    /// Why the output seems to end early. A difference before that place is still worth reporting.
    failure: Option<Error>,
}

impl<'a, 'b> Page<'a, 'b> {
    pub fn new(lines: &'a mut Lines<'b>, size: Size) -> Self {
        let cells = (size.width as usize + 2).saturating_mul(size.height as usize + 2);
        let limit = cells.saturating_mul(BYTES_FOR_A_CELL).saturating_add(SPARE_BYTES);
        lines.limit_lines_to(limit);
        let last_number = lines.number();
        let held = VecDeque::new();
        Self { lines, size, held, first: 0, held_bytes: 0, limit, last_number, failure: None }
    }

    pub fn line(&mut self, index: usize) -> Option<Rc<str>> {
        while self.first + self.held.len() <= index {
            self.read_more()?;
        }
        Some(self.held.get(index.checked_sub(self.first)?)?.0.clone())
    }

    /// The line's number in the output.
    pub fn number(&self, index: usize) -> u64 {
        let line = self.held.get(index.saturating_sub(self.first));
        line.map_or(self.last_number + 1, |(_, number)| *number)
    }

    /// As `line`, for a search that began at `from` and must not go on for ever.
    pub fn line_of_text(&mut self, index: usize, from: usize) -> Option<Rc<str>> {
        let line = self.line(index)?;
        if index - from > MAX_TEXT_LINES + 2 * self.size.height as usize {
            let line = self.number(from);
            let problem = msg!("printing-endless-text", line, limit = MAX_TEXT_LINES);
            self.failure.get_or_insert(Error::Limit(problem));
            return None;
        }
        Some(line)
    }

    /// Lets go of the lines before `index`.
    pub fn release(&mut self, index: usize) -> Result<()> {
        while self.first < index
            && let Some((text, number)) = self.held.pop_front()
        {
            self.first += 1;
            self.held_bytes -= text.len() + BYTES_FOR_A_LINE;
            while self.lines.number() < number && self.lines.advance()? {}
        }
        Ok(())
    }

    /// Fails if the output was not read to its end.
    pub fn confirm_end(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    /// The output's line `distance` after the last one that was taken.
    fn peek(&mut self, distance: usize) -> Option<String> {
        if self.failure.is_some() {
            return None;
        }
        if self.lines.peeked_bytes().max(self.held_bytes) / 4 > self.limit {
            let mebibytes = self.limit >> 18;
            self.failure = Some(Error::Limit(msg!("printing-too-much-text", mebibytes)));
            return None;
        }
        match self.lines.peek((self.last_number - self.lines.number()) as usize + distance) {
            Ok(line) => line.map(String::from),
            Err(error) => {
                self.failure = Some(error);
                None
            }
        }
    }

    fn read_more(&mut self) -> Option<()> {
        let mut text = self.peek(0)?;
        self.last_number += 1;
        if text.contains('\x1b') && !text.contains('\0') {
            // What stood on the line before the screen was cleared is no part of what follows.
            while let Some((at, code)) =
                CLEARING_CODES.iter().filter_map(|code| Some((text.find(code)?, code))).min()
            {
                let before = plain(&text[..at]).into_owned();
                let after = text.split_off(at + code.len());
                if !before.is_empty() {
                    self.hold_rows(&before);
                }
                text = after;
                if text.len() > 1 << 16 {
                    break;
                }
            }
            text = plain(&text).into_owned();
        }
        self.complete_row(&mut text);
        self.hold_rows(&text);
        Some(())
    }

    /// Joins a row that opens a bracket here and closes it on a later line.
    fn complete_row(&mut self, text: &mut String) {
        let Some(opening) = text.rfind(['[', '{']).filter(|&at| !text[at..].contains([']', '}']))
        else {
            return;
        };
        let mut rest = String::new();
        for distance in 0..=self.size.width as usize {
            let Some(line) = self.peek(distance).filter(|line| !line.contains(['[', '{'])) else {
                return;
            };
            rest.push(' ');
            rest.push_str(line.trim());
            if line.contains([']', '}']) {
                // Between the brackets of a list of strings, each line is a whole row.
                let is_row =
                    |line: &str| line.trim_matches([' ', ',', '"', '\'']).chars().count() > 1;
                let items = format!("{}{rest}", &text[opening + 1..]);
                if !items.contains(['"', '\'']) || !items.split(',').next().is_some_and(is_row) {
                    text.push_str(&rest);
                    self.last_number += distance as u64 + 1;
                }
                return;
            }
        }
    }

    fn hold_rows(&mut self, mut text: &str) {
        if !text.contains(['[', '{', '(']) {
            return self.hold(text);
        }
        while let Some((rows, span)) = rows_of_list(text) {
            self.hold_unless_blank(&text[..span.start]);
            for row in rows {
                self.hold(row);
            }
            text = &text[span.end..];
        }
        let strings =
            text.find("['").or_else(|| text.find("[\"")).map(|at| (at, text[at..].split(", ")));
        let strings = strings.filter(|(_, rows)| {
            let has_a_rows_length = |row: &str| {
                row.trim_matches(['[', ']', '"', '\'']).chars().count() == self.size.width as usize
            };
            (self.size.width > 1 || self.size.height > 1) && rows.clone().all(has_a_rows_length)
        });
        if let Some((at, rows)) = strings {
            self.hold_unless_blank(&text[..at]);
            rows.for_each(|row| self.hold(row));
        } else if let Some(at) = text.find("[[").or_else(|| text.find("{{")) {
            self.hold_unless_blank(&text[..at]);
            self.hold(&text[at..]);
        } else if let Some(at) = text.find("]]") {
            self.hold(&text[..at + 2]);
            self.hold_unless_blank(&text[at + 2..]);
        } else {
            self.hold_unless_blank(text);
        }
    }

    fn hold_unless_blank(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.hold(text);
        }
    }

    fn hold(&mut self, text: &str) {
        self.held_bytes += text.len() + BYTES_FOR_A_LINE;
        self.held.push_back((text.into(), self.last_number));
    }
}
