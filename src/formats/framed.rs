//! Headerless rows of `0` and `1`: `framed` inside a dead ring, and otherwise a `grid` that keeps
//! every cell.

use std::io::Write;

use super::decode::{Lines, is_blank};
use super::rows::{RowReader, Symbols, write_rows};
use super::{Case, Format, Spelling, WorldFile};
use crate::error::{Error, Result};
use crate::geometry::{Rect, pos, size};
use crate::life::{Board, Life, bits_at};
use crate::words::{Message, msg};
use crate::world::World;

pub fn read(lines: &mut Lines, from: Option<Format>) -> Result<WorldFile> {
    let (first_line, mut remarks) = (lines.number() + 1, Vec::new());
    let (rows, is_history) = read_first_board(lines, &mut remarks)?;
    let (symbols, mut board) = (rows.symbols(), rows.into_board());
    let (width, side) = (board.size().width, board.size().width.isqrt());
    if board.size().height == 1 && side > 1 && side * side == width {
        let line = board.row(0);
        let mut square =
            Board::from_words(side as usize, vec![0; (side.div_ceil(64) * side) as usize]);
        square.rewrite(square.area(), |at, _, _| bits_at(line, at.y * side as i64 + at.x));
        board = square;
    }

    let outer = board.size();
    let inner = size(outer.width.saturating_sub(2), outer.height.saturating_sub(2));
    let ring_is_dead = board.bounds().is_none_or(|live| Rect::new(pos(1, 1), inner).covers(live));
    let can_be_framed = inner.cells() > 0 && ring_is_dead;
    if from == Some(Format::Framed) && !can_be_framed {
        let found = match inner.cells() {
            0 => msg!("framed-too-small", size = outer.to_string()),
            _ => msg!("framed-live-ring"),
        };
        let problem = msg!("framed-without-ring", found);
        return Err(Error::Syntax {
            file: lines.name().into(),
            line: first_line,
            problem,
            text: String::new(),
        });
    }
    let format =
        if can_be_framed && from != Some(Format::Grid) { Format::Framed } else { Format::Grid };
    if format == Format::Framed {
        board = board.placed(inner, pos(-1, -1))?;
    }
    Board::check_size(board.size())?;
    let mut file =
        WorldFile::new(format, vec![Case::spelled(World::of_life(Life::bounded(board)), symbols)]);
    if from.is_none() {
        remarks.push(match format {
            Format::Framed => msg!("remark-read-as-framed", size = inner.to_string()),
            _ => msg!("remark-read-as-grid", size = outer.to_string()),
        });
        file.other_reading = (inner.cells() > 0).then_some(if can_be_framed {
            Format::Grid
        } else {
            Format::Framed
        });
    }
    Ok(WorldFile { remarks, is_history, spelling: Spelling::Headerless, ..file })
}

/// Blank lines may part the boards of a bare history, or every two rows. Anywhere else they are
/// refused. Also tells whether more boards followed.
fn read_first_board(lines: &mut Lines, remarks: &mut Vec<Message>) -> Result<(RowReader, bool)> {
    let mut first = RowReader::new(None);
    read_block(lines, &mut first)?;
    let (width, height) = (first.width(), first.height());
    let mut blocks = 1;
    while lines.skip_blank()? {
        let mut later = RowReader::new((height == 1).then_some(width));
        let target = if height == 1 { &mut first } else { &mut later };
        let rows = read_block(lines, target)?;
        if target.width() == width && rows != height {
            return Err(lines.error(msg!("rows-after-empty-line", rows, height)));
        }
        blocks += 1;
    }
    if blocks > 1 && height == 1 {
        remarks.push(msg!("remark-empty-lines"));
    }
    Ok((first, blocks > 1 && height > 1))
}

/// Reads rows up to a blank line, and returns how many.
fn read_block(lines: &mut Lines, rows: &mut RowReader) -> Result<usize> {
    let before = rows.height();
    while lines.peek(0)?.is_some_and(|line| !is_blank(line)) {
        lines.advance()?;
        rows.push(lines)?;
        let inner = size(
            rows.width().saturating_sub(2).max(1) as u64,
            rows.height().saturating_sub(2).max(1) as u64,
        );
        if rows.height() > 1 {
            Board::check_size(inner).map_err(|limit| lines.error(limit))?;
        }
    }
    Ok(rows.height() - before)
}

pub fn write(out: &mut dyn Write, board: &Board) -> Result<()> {
    write_rows(out, board, Symbols::DIGITS, 1)
}
