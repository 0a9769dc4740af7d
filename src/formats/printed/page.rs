//! A text as its reader sees it, with each row of a list on a line of its own.

use std::collections::VecDeque;
use std::rc::Rc;

use super::terminal::{Colours, Line, Terminal};
use crate::error::{Error, Result};
use crate::formats::Lines;
use crate::geometry::Size;
use crate::words::msg;

/// How many lines of menus, prompts and headings may come in a row.
const MAX_TEXT_LINES: usize = 10_000;
/// How long a line may be, and how much is held at once, beyond what a board's cells call for.
const SPARE_BYTES: usize = 16 << 20;
const BYTES_FOR_A_CELL: usize = 64;
const BYTES_FOR_A_LINE: usize = 64;
pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

/// Lines by their index. They are read when they are first asked for, and held until released.
pub struct Page<'a> {
    pub input: Lines<'a>,
    terminal: Terminal,
    /// Whether any line that has been read had colours.
    pub has_colours: bool,
    held: VecDeque<Rc<Line>>,
    /// The index of the first line that is held.
    first: usize,
    held_bytes: usize,
    max_held_bytes: usize,
    max_text_lines: usize,
    /// Why the text seems to end early. A difference before that place is still worth reporting.
    failure: Option<Error>,
}

impl<'a> Page<'a> {
    /// Opens a text. Any amount of it is held, until [`Self::limit_to_boards_of`] is called.
    pub fn new(input: Lines<'a>) -> Self {
        Self {
            input,
            terminal: Terminal::default(),
            has_colours: false,
            held: VecDeque::new(),
            first: 0,
            held_bytes: 0,
            max_held_bytes: usize::MAX,
            max_text_lines: MAX_TEXT_LINES,
            failure: None,
        }
    }

    pub fn of_text(text: &'a str) -> Result<Self> {
        Ok(Self::new(Lines::of_output("", text.as_bytes())?))
    }

    /// Stops reading wherever the text holds far more than boards of this size call for.
    pub fn limit_to_boards_of(&mut self, size: Size) {
        let cells = (size.width as usize + 2).saturating_mul(size.height as usize + 2);
        let limit = cells.saturating_mul(BYTES_FOR_A_CELL).saturating_add(SPARE_BYTES);
        self.input.limit_lines_to(limit);
        self.max_held_bytes = limit.saturating_mul(4);
        self.max_text_lines = MAX_TEXT_LINES + 2 * size.height as usize;
    }

    pub fn line(&mut self, index: usize) -> Option<Rc<Line>> {
        while self.first + self.held.len() <= index && self.failure.is_none() {
            match self.read_more() {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => self.failure = Some(error),
            }
        }
        self.held.get(index.checked_sub(self.first)?).cloned()
    }

    /// As [`Self::line`], for a search that began at `from` and must not go on for ever.
    pub fn line_of_text(&mut self, index: usize, from: usize) -> Option<Rc<Line>> {
        let line = self.line(index)?;
        if index - from > self.max_text_lines {
            let line = self.number(from);
            let problem = msg!("printing-endless-text", line, limit = MAX_TEXT_LINES);
            self.failure.get_or_insert(Error::Limit(problem));
            return None;
        }
        Some(line)
    }

    /// Returns the number that the line has in the input.
    pub fn number(&self, index: usize) -> u64 {
        let line = self.held.get(index.saturating_sub(self.first));
        line.map_or(self.input.number() + 1, |line| line.number)
    }

    /// Returns the index of the first line that has not been released.
    pub fn first(&self) -> usize {
        self.first
    }

    /// Releases the next line, and returns its text. No codes are carried out in a line that had
    /// not been asked for.
    pub fn skip_line(&mut self) -> Result<Option<String>> {
        let Some(line) = self.held.front().cloned() else {
            self.confirm_end()?;
            return Ok(self.input.advance()?.then(|| self.input.text().into()));
        };
        self.release(self.first + 1);
        Ok(Some(line.text.clone()))
    }

    /// Lets go of the lines before `index`.
    pub fn release(&mut self, index: usize) {
        while self.first < index
            && let Some(line) = self.held.pop_front()
        {
            self.first += 1;
            self.held_bytes -= line.text.len() + BYTES_FOR_A_LINE;
        }
    }

    /// Fails if the text could not be read to its end.
    pub fn confirm_end(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    fn read_more(&mut self) -> Result<bool> {
        if self.held_bytes > self.max_held_bytes {
            let mebibytes = self.max_held_bytes >> 20;
            return Err(Error::Limit(msg!("printing-too-much-text", mebibytes)));
        }
        let mut lines = self.next_lines()?;
        let Some(mut last) = lines.pop() else { return Ok(false) };
        for _ in 0..self.lines_to_closing_bracket(&last.text)? {
            last.push("\n", Colours::default());
            for part in self.next_lines()? {
                last.push_part(&part, 0..part.text.len());
            }
        }
        for line in lines.into_iter().chain([last]).flat_map(split_lists) {
            self.held_bytes += line.text.len() + BYTES_FOR_A_LINE;
            self.has_colours |= line.has_colours();
            self.held.push_back(Rc::new(line));
        }
        Ok(true)
    }

    /// Returns what the input's next line shows, which is nothing only at the end of the input.
    fn next_lines(&mut self) -> Result<Vec<Line>> {
        if !self.input.advance()? {
            return Ok(Vec::new());
        }
        Ok(self.terminal.show(self.input.text(), self.input.number()))
    }

    /// Counts the lines that complete an innermost list which `text` leaves open.
    fn lines_to_closing_bracket(&mut self, text: &str) -> Result<usize> {
        if text.rfind(['[', '{']).is_none_or(|at| text[at..].contains([']', '}'])) {
            return Ok(0);
        }
        let mut distance = 0;
        while distance < self.max_text_lines
            && self.input.peeked_bytes() < self.max_held_bytes
            && let Some(line) = self.input.peek(distance)?
        {
            let line = anstream::adapter::strip_str(line).to_string();
            distance += 1;
            if line.contains(['[', '{']) {
                break;
            } else if line.contains([']', '}']) {
                return Ok(distance);
            }
        }
        Ok(0)
    }
}

/// Splits a line so that each innermost list of a list of lists stands alone.
fn split_lists(line: Line) -> Vec<Line> {
    let text = &line.text;
    let brackets: Vec<usize> =
        text.match_indices(['[', '{', '(', ']', '}', ')']).map(|(at, _)| at).collect();
    let opens = |at: usize| text[at..].starts_with(OPENING);
    let is_filler = |gap: &str| gap.chars().all(|c| c == ',' || c.is_whitespace());
    let mut cuts = vec![0];
    for (index, pair) in brackets.windows(2).enumerate() {
        let &[start, end] = pair else { continue };
        if !opens(start) || opens(end) || end == start + 1 {
            continue;
        }
        if let Some(&before) = brackets[..index].last() {
            let gap = &text[before + 1..start];
            if is_filler(gap) && (opens(before) || gap.contains(',') || cuts.len() > 1) {
                cuts.push(start);
            }
        }
        let after = brackets.get(index + 2).filter(|&&after| !opens(after));
        cuts.extend(after.filter(|&&after| is_filler(&text[end + 1..after])));
    }
    if cuts.len() == 1 {
        return vec![line];
    }
    cuts.push(text.len());
    let mut number = line.number;
    let mut parts = Vec::new();
    for ends in cuts.windows(2) {
        let mut part = Line::default();
        part.push_part(&line, ends[0]..ends[1]);
        part.number = number;
        part.ending = if ends[1] == text.len() { line.ending } else { "" };
        number += part.text.matches('\n').count() as u64;
        parts.push(part);
    }
    parts
}
