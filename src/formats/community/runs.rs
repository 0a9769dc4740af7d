//! The cells of RLE and MCell: counts, states and ends of rows.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use super::header::PatternHeader;
use crate::error::{Error, Result};
use crate::formats::lines::Lines;
use crate::formats::rows::in_column;
use crate::geometry::{Pos, pos};
use crate::life::{MAX_COORDINATE, Pattern, PatternBuilder, out_of_reach};
use crate::words::msg;

/// `A` to `X` are states 1 to 24. A prefix before such a letter adds 24 for the first of the
/// prefixes, 48 for the second, and so on.
const LETTERS: u8 = 24;
pub const RLE_PREFIXES: RangeInclusive<u8> = b'p'..=b'y';
pub const MCELL_PREFIXES: RangeInclusive<u8> = b'a'..=b'j';

/// Returns the tag of a state in an RLE of more than two states.
pub fn tag_of(state: u8) -> Vec<u8> {
    let Some(index) = state.checked_sub(1) else { return vec![b'.'] };
    let letter = b'A' + index % LETTERS;
    match index / LETTERS {
        0 => vec![letter],
        prefix => vec![RLE_PREFIXES.start() + prefix - 1, letter],
    }
}

/// Reads runs of cells, one line at a time.
pub struct RunReader {
    cells: PatternBuilder,
    prefixes: RangeInclusive<u8>,
    /// The column at which each row begins.
    left: i64,
    /// The place of the next cell.
    at: Pos,
    /// Digits read so far. A line may end between them and their cell.
    count: Option<u64>,
    /// The number of the line with the `!`.
    pub end: Option<u64>,
}

impl RunReader {
    pub fn new(corner: Pos, prefixes: RangeInclusive<u8>) -> Self {
        let cells = PatternBuilder::default();
        Self { cells, prefixes, left: corner.x, at: corner, count: None, end: None }
    }

    /// Reads the runs in `line`, a part of the current line. Returns what follows the `!`.
    pub fn read<'a>(
        &mut self,
        lines: &Lines,
        line: &'a str,
        header: &mut PatternHeader,
    ) -> Result<&'a str> {
        let bytes = line.as_bytes();
        let mut next = 0;
        while let Some(&byte) = bytes.get(next) {
            if self.count.is_none()
                && self.prefixes == RLE_PREFIXES
                && self.at.x < MAX_COORDINATE - 64
            {
                let (used, cells, length) = short_runs(&bytes[next..]);
                if used > 0 {
                    self.cells.add_word(self.at, cells).map_err(|error| lines.error(error))?;
                    self.at.x += length;
                    next += used;
                    continue;
                }
            }
            let index = next;
            next += 1;
            if byte.is_ascii_digit() {
                let tens = self.count.unwrap_or(0).checked_mul(10);
                let count = tens.and_then(|tens| tens.checked_add((byte - b'0').into()));
                self.count = Some(count.ok_or_else(|| lines.error(out_of_reach()))?);
                continue;
            } else if byte.is_ascii_whitespace() {
                continue;
            }
            let count = self.count.take().unwrap_or(1);

            let state = match byte {
                _ if count == 0 => return Err(lines.error(msg!("rle-run-of-zero"))),
                _ if self.prefixes.contains(&byte)
                    && let Some(letter @ b'A'..=b'X') = bytes.get(next) =>
                {
                    next += 1;
                    let state = u16::from(byte - self.prefixes.start() + 1) * u16::from(LETTERS)
                        + u16::from(letter - b'A' + 1);
                    u8::try_from(state).map_err(|_| stray(lines, line, index))?
                }
                b'b' | b'.' => 0,
                // Old files mark some live cells with x and y.
                b'o' | b'x' | b'y' => 1,
                b'A'..=b'X' => byte - b'A' + 1,
                b'$' => {
                    self.at = pos(self.left, self.at.y.saturating_add_unsigned(count));
                    continue;
                }
                b'!' => {
                    self.end = Some(lines.number());
                    return Ok(&line[index + 1..]);
                }
                _ => return Err(stray(lines, line, index)),
            };
            if state > 0 {
                header.note_state(lines, state);
                self.cells.add_run(self.at, count, state).map_err(|error| lines.error(error))?;
            }
            self.at.x = self.at.x.saturating_add_unsigned(count);
        }
        Ok("")
    }

    /// Returns the cells, and refuses a count that has no cell after it.
    pub fn finish(self, lines: &Lines) -> Result<Pattern> {
        let Some(count) = self.count else { return self.cells.finish() };
        let expected = msg!("expected-rle-tag-after", count = count.to_string());
        Err(lines.unexpected(msg!("found-end-of-file"), expected))
    }
}

/// Reads leading runs that are shorter than ten cells and in state 0 or 1, as far as they fit a
/// word. Returns the bytes used, the cells as bits, and the number of cells. No branch depends on a
/// run, because in a soup it could not be predicted.
fn short_runs(bytes: &[u8]) -> (usize, u64, i64) {
    /// After more cells than this, a run of nine would reach the end of the word.
    const FULL: u8 = 54;
    let mut used = 0;
    let mut cells = 0;
    let mut length = 0;
    let mut count = 0;
    for (byte, end) in bytes.iter().zip(1..) {
        let is_digit = byte.wrapping_sub(b'1') < 9;
        let is_alive = (*byte == b'o') | (*byte == b'A');
        let is_known = is_digit & (count == 0) | is_alive | (*byte == b'b') | (*byte == b'.');
        if u8::from(!is_known) + u8::from(length > FULL) > 0 {
            break;
        }
        let run = select_unpredictable(is_digit, 0, count.max(1));
        cells |= ((u64::from(is_alive) << run) - u64::from(is_alive)) << length;
        length += run;
        count = select_unpredictable(is_digit, byte.wrapping_sub(b'0'), 0);
        used = select_unpredictable(is_digit, used, end);
    }
    (used, cells, length.into())
}

#[cold]
fn stray(lines: &Lines, line: &str, index: usize) -> Error {
    let found = line[index..].chars().next().unwrap_or_default();
    lines.unexpected(in_column(found, index + 1), msg!("expected-rle-tag"))
}
