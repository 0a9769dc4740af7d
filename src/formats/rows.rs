//! Life boards spelled one character a cell: the parts that `framed`, `grid` and `cells` share.

use std::io::Write;

use super::limits::make_room;
use super::lines::{Lines, is_separator};
use crate::error::{OrWriteError, Result};
use crate::life::{Board, bits_at};
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// The characters that may stand for a live cell beside `.` for a dead cell.
pub const LIVE_LETTERS: &[u8] = b"BXO*#";

/// The characters of dead and live cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub dead: u8,
    pub live: u8,
}

impl Symbols {
    pub const DIGITS: Self = Self { dead: b'0', live: b'1' };
}

/// Whether the line is cells in one of the known spellings.
pub fn is_row(line: &str) -> bool {
    RowReader::default().parse(line).is_ok_and(|cells| cells > 0)
}

/// Describes a character that was found where it cannot be. Columns count from 1.
pub fn in_column(c: char, column: usize) -> Message {
    msg!("found-in-column", found = quoted(&c.to_string()), column = column.to_string())
}

/// Collects the rows of one board, and learns their spelling from the first cells.
#[derive(Default)]
pub struct RowReader {
    dead: Option<u8>,
    live: Option<u8>,
    width: Option<usize>,
    /// The cells, one bit each. Every row begins a new word.
    words: Vec<u64>,
    /// How many commas, semicolons or tabs come before the first cell.
    margin: Option<usize>,
}

impl RowReader {
    /// Makes a reader for rows of the `width` that a header gave, or else of the first row's width.
    pub fn new(width: Option<usize>) -> Self {
        Self { width, ..Self::default() }
    }

    /// Returns the symbols seen so far. A board of only dots is given `B` for live cells.
    pub fn symbols(&self) -> Symbols {
        Symbols { dead: self.dead.unwrap_or(b'0'), live: self.live.unwrap_or(b'B') }
    }

    pub fn width(&self) -> usize {
        self.width.unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.words.len() / self.width().div_ceil(64).max(1)
    }

    /// Adds the current line as a row.
    pub fn push(&mut self, lines: &Lines) -> Result<()> {
        make_room(&mut self.words, lines.text().len() / 64 + 1)?;
        let cells = self.parse(lines.text()).map_err(|problem| lines.error(problem))?;
        // A spreadsheet that leaves dead cells empty would otherwise slide its live cells to the
        // left.
        let indentation = lines.text().chars().take_while(|&c| is_separator(c));
        let margin = indentation.filter(|c| matches!(c, ',' | ';' | '\t')).count();
        if *self.margin.get_or_insert(margin) != margin && !lines.text().contains(['0', '.']) {
            return Err(lines.error(msg!("row-starts-empty")));
        }
        match *self.width.get_or_insert(cells) {
            width if width == cells => Ok(()),
            width => Err(lines.error(msg!("row-of-other-width", cells, width))),
        }
    }

    pub fn into_board(self) -> Board {
        Board::from_words(self.width().max(1), self.words)
    }

    /// Appends the cells of a line, and returns their number.
    fn parse(&mut self, line: &str) -> Result<usize, Message> {
        let line = line.trim_matches(is_separator);
        let mut done = 0;
        if self.dead != Some(b'.') {
            for word in line.as_bytes().as_chunks::<64>().0.iter().map_while(digits_as_word) {
                self.words.push(word);
                done += 64;
                self.dead = Some(b'0');
                self.live = Some(b'1');
            }
        }
        let mut cells = done;
        let mut commas = 0;
        for (index, c) in line[done..].char_indices() {
            if is_separator(c) {
                commas += usize::from(c == ',' || c == ';');
                if commas > 1 {
                    return Err(msg!("row-empty-field", cell = cells));
                }
                continue;
            }
            let Some(alive) = self.state_of(c) else {
                return Err(self.stray_message(c, line[..done + index].chars().count() + 1));
            };
            if cells.is_multiple_of(64) {
                self.words.push(0);
            }
            if let Some(word) = self.words.last_mut() {
                *word |= u64::from(alive) << (cells % 64);
            }
            cells += 1;
            commas = 0;
        }
        Ok(cells)
    }

    /// Words the refusal of a character that is not a cell. The message names the two symbols once
    /// both are known.
    fn stray_message(&self, c: char, column: usize) -> Message {
        let expected = match (self.dead, self.live) {
            (Some(dead), Some(live)) => {
                msg!("expected-symbols", dead = char::from(dead), live = char::from(live))
            }
            _ => msg!("expected-any-symbols"),
        };
        msg!("found-expected", found = in_column(c, column), expected)
    }

    /// Returns whether `c` is a live cell, or `None` if it is no cell in the spelling seen so far.
    fn state_of(&mut self, c: char) -> Option<bool> {
        let byte = u8::try_from(c).ok()?;
        let (dead, live) = match byte {
            b'0' | b'1' => (b'0', Some(b'1')),
            b'.' => (b'.', None),
            _ if LIVE_LETTERS.contains(&byte) => (b'.', Some(byte)),
            _ => return None,
        };
        let fits = *self.dead.get_or_insert(dead) == dead
            && live.is_none_or(|live| *self.live.get_or_insert(live) == live);
        fits.then_some(byte != dead)
    }
}

/// Packs 64 characters, eight at a time, if they are all `0` or `1`.
fn digits_as_word(digits: &[u8; 64]) -> Option<u64> {
    let mut word = 0;
    let mut stray = 0;
    for (index, eight) in digits.as_chunks::<8>().0.iter().enumerate() {
        let bits = u64::from_le_bytes(*eight) ^ 0x3030_3030_3030_3030;
        stray |= bits & 0xfefe_fefe_fefe_fefe;
        // The product gathers the lowest bit of every byte in its top byte.
        word |= (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
    }
    (stray == 0).then_some(word)
}

/// Writes the board inside `ring` rows and columns of dead cells.
pub fn write_rows(out: &mut dyn Write, board: &Board, symbols: Symbols, ring: i64) -> Result<()> {
    let width = (board.area().right + 2 * ring) as usize;
    let height = board.area().bottom;
    let dead = u64::from_le_bytes([symbols.dead; 8]);
    let flip = u64::from(symbols.dead ^ symbols.live);
    let mut line = vec![0; (width + 1).next_multiple_of(64)];
    for y in -ring..height + ring {
        let row = if (0..height).contains(&y) { board.row(y as usize) } else { &[] };
        for (index, characters) in line.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let bits = bits_at(row, index as i64 * 64 - ring).to_le_bytes();
            for (eight, bits) in characters.as_chunks_mut::<8>().0.iter_mut().zip(bits) {
                *eight = (dead ^ (ONE_BIT_A_BYTE[usize::from(bits)] * flip)).to_le_bytes();
            }
        }
        line[width] = b'\n';
        out.write_all(&line[..=width]).or_write_error()?;
    }
    Ok(())
}

/// For each byte, its eight bits spread over the eight bytes of a word.
static ONE_BIT_A_BYTE: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1usize;
    while bits < 256 {
        table[bits] = (table[bits >> 1] << 8) | (bits as u64 & 1);
        bits += 1;
    }
    table
};
