//! Live cells as pairs of x and y, however a program or a spreadsheet lists them.

use super::MAX_HEADER_BYTES;
use crate::error::{Error, Result};
use crate::formats::lines::{Lines, fields};
use crate::geometry::{Pos, pos};
use crate::life::EVERYWHERE;
use crate::support::text::quoted;
use crate::words::msg;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// An open bracket with more text than this holds no pair.
const MAX_PAIR_BYTES: usize = 200;

fn not_a_position(lines: &Lines, text: &str) -> Error {
    lines.unexpected(quoted(text.trim()), msg!("expected-position"))
}

/// Parses a number, which may have a typographic minus sign.
fn number(field: &str) -> Option<i64> {
    field.parse().or_else(|_| field.replace('\u{2212}', "-").parse()).ok()
}

/// Parses `text`, a part of the current line, as exactly two numbers.
pub fn parse_position(lines: &Lines, text: &str) -> Result<Pos> {
    lines.check_length(MAX_HEADER_BYTES)?;
    let mut numbers = fields(text).map(number);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Some(x)), Some(Some(y)), None) if EVERYWHERE.contains(pos(x, y)) => Ok(pos(x, y)),
        _ => Err(not_a_position(lines, text)),
    }
}

/// Reads a list of coordinates. Without brackets a line holds one pair. With brackets, line breaks
/// mean nothing.
#[derive(Default)]
pub struct PairReader {
    /// The number of pairs, if a lone number above them gave it.
    promised: Option<u64>,
    found: u64,
    /// The text since the last opening bracket, while that is not closed.
    open: Option<String>,
}

impl PairReader {
    /// Hands each pair on the current line to `add`.
    pub fn read_line(
        &mut self,
        lines: &Lines,
        mut add: impl FnMut(Pos) -> Result<()>,
    ) -> Result<()> {
        lines.check_length(MAX_HEADER_BYTES)?;
        let line = lines.text();
        let mut add = |found: &mut u64, text: &str| {
            *found += 1;
            add(parse_position(lines, text)?).map_err(|error| lines.error(error))
        };
        if self.open.is_none() && !line.contains(OPENING) && !line.contains(CLOSING) {
            let is_first = self.found == 0 && self.promised.is_none();
            if is_first {
                match fields(line).take(3).collect::<Vec<_>>()[..] {
                    [count] if let Ok(count) = count.parse() => {
                        self.promised = Some(count);
                        return Ok(());
                    }
                    ["x" | "X", "y" | "Y"] => return Ok(()),
                    _ => {}
                }
            }
            return add(&mut self.found, line);
        }
        for piece in line.split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
            let text = piece.trim_end_matches(OPENING).trim_end_matches(CLOSING);
            let held = self.open.take().map(|held| held + " " + text);
            let has_fields = fields(held.as_deref().unwrap_or(text)).next().is_some();
            let opens = piece.ends_with(OPENING);
            let closes = piece.ends_with(CLOSING);
            // A name before the list is harmless, but a number outside any pair would be dropped.
            let is_name = self.found == 0 && held.is_none() && text.trim_end().ends_with('=');
            match held {
                Some(pair) if closes && has_fields => add(&mut self.found, &pair)?,
                Some(part) if !opens && !closes && part.len() < MAX_PAIR_BYTES => {
                    self.open = Some(part)
                }
                held if has_fields && !is_name => {
                    return Err(not_a_position(lines, held.as_deref().unwrap_or(text)));
                }
                _ => self.open = opens.then(String::new),
            }
        }
        Ok(())
    }

    /// Refuses a list with an open bracket, or with another number of pairs than it promised.
    pub fn finish(self, lines: &Lines) -> Result<()> {
        match (self.open, self.promised) {
            (Some(part), _) => Err(not_a_position(lines, &part)),
            (_, Some(promised)) if promised != self.found => {
                Err(lines.error(msg!("coordinates-miscounted", found = self.found, promised)))
            }
            _ => Ok(()),
        }
    }
}
