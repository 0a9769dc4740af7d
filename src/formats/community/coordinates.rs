//! Live cells as pairs of x and y, however a program or a spreadsheet lists them.

use super::MAX_HEADER_BYTES;
use crate::error::{Error, Result};
use crate::formats::decode::{Lines, fields};
use crate::geometry::{Pos, pos};
use crate::life::EVERYWHERE;
use crate::support::text::quoted;
use crate::words::msg;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

fn not_a_position(lines: &Lines, text: &str) -> Error {
    lines.unexpected(quoted(text.trim()), msg!("expected-position"))
}

fn number(field: &str) -> Option<i64> {
    field.parse().or_else(|_| field.replace('\u{2212}', "-").parse()).ok()
}

pub fn parse_position(lines: &Lines, text: &str) -> Result<Pos> {
    lines.check_length(MAX_HEADER_BYTES)?;
    let mut numbers = fields(text).map(number);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Some(x)), Some(Some(y)), None) if EVERYWHERE.contains(pos(x, y)) => Ok(pos(x, y)),
        _ => Err(not_a_position(lines, text)),
    }
}

/// Without brackets a line holds one pair. With them, line breaks mean nothing.
#[derive(Default)]
pub struct Pairs {
    /// What a lone number above the pairs has promised.
    promised: Option<u64>,
    found: u64,
    /// The text since the last opening bracket, while that is not closed.
    open: Option<String>,
}

impl Pairs {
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
            let first_fields: Vec<&str> = fields(line).take(if is_first { 3 } else { 0 }).collect();
            return match first_fields[..] {
                [count] if count.parse::<u64>().is_ok() => {
                    self.promised = count.parse().ok();
                    Ok(())
                }
                ["x" | "X", "y" | "Y"] => Ok(()),
                _ => add(&mut self.found, line),
            };
        }
        for piece in line.split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
            let text = piece.trim_end_matches(OPENING).trim_end_matches(CLOSING);
            let held = self.open.take().map(|held| held + " " + text);
            let is_stray = fields(held.as_deref().unwrap_or(text)).next().is_some();
            match held {
                Some(pair) if piece.ends_with(CLOSING) && is_stray => add(&mut self.found, &pair)?,
                Some(part)
                    if !piece.ends_with(OPENING)
                        && !piece.ends_with(CLOSING)
                        && part.len() < 200 =>
                {
                    self.open = Some(part)
                }
                // A name before the list is harmless, but a number outside any pair would be
                // dropped.
                held if is_stray
                    && (self.found > 0 || held.is_some() || !text.trim_end().ends_with('=')) =>
                {
                    return Err(not_a_position(lines, held.as_deref().unwrap_or(text)));
                }
                _ => self.open = piece.ends_with(OPENING).then(String::new),
            }
        }
        Ok(())
    }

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
