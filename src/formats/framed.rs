//! Headerless rows of `0` and `1`: `framed` inside a dead ring, and otherwise a `grid` that keeps
//! every cell.

use std::io::Write;

use super::lines::{Lines, is_blank};
use super::rows::{RowReader, Symbols, write_rows};
use super::{Case, Format, ReadOptions, WorldFile, lone_line};
use crate::error::Result;
use crate::geometry::{Rect, pos, size};
use crate::life::{Board, Life};
use crate::words::{Message, msg};
use crate::world::World;

/// Reads the first board. Unless `from` says otherwise, a dead outer ring is taken for a frame.
pub fn read(lines: &mut Lines, options: &ReadOptions) -> Result<WorldFile> {
    let from = options.from;
    let first_line = lines.number() + 1;
    let mut remarks = Vec::new();
    let (rows, is_history) = read_first_board(lines, &mut remarks)?;
    let symbols = rows.symbols();
    let mut board = lone_line::folded(rows.into_board(), options.size);

    let outer = board.size();
    let inner = size(outer.width.saturating_sub(2), outer.height.saturating_sub(2));
    let ring_is_dead = board.bounds().is_none_or(|live| Rect::new(pos(1, 1), inner).covers(live));
    let can_be_framed = inner.cell_count() > 0 && ring_is_dead;
    if from == Some(Format::Framed) && !can_be_framed {
        let found = match inner.cell_count() {
            0 => msg!("framed-too-small", size = outer.to_string()),
            _ => msg!("framed-live-ring"),
        };
        return Err(lines.error_at(first_line, msg!("framed-without-ring", found)));
    }
    let format =
        if can_be_framed && from != Some(Format::Grid) { Format::Framed } else { Format::Grid };
    if format == Format::Framed {
        board = board.placed(inner, pos(-1, -1))?;
    }
    Board::check_size(board.size())?;
    let world = World::from_life(Life::bounded(board));
    let mut file = WorldFile::new(format, vec![Case::with_symbols(world, symbols)]);
    if from.is_none() {
        remarks.push(match format {
            Format::Framed => msg!("remark-read-as-framed", size = inner.to_string()),
            _ => msg!("remark-read-as-grid", size = outer.to_string()),
        });
        if inner.cell_count() > 0 {
            file.other_reading = Some(if can_be_framed { Format::Grid } else { Format::Framed });
        }
    }
    Ok(WorldFile { remarks, is_history, is_unsized: true, ..file })
}

/// Returns the rows of the first board, and whether more boards followed. Blank lines may stand
/// between the boards of a history, or between every two rows. Anywhere else they are refused.
fn read_first_board(lines: &mut Lines, remarks: &mut Vec<Message>) -> Result<(RowReader, bool)> {
    let mut first = RowReader::new(None);
    read_block(lines, &mut first)?;
    let width = first.width();
    let height = first.height();
    let is_double_spaced = height == 1;
    let mut blocks = 1;
    while lines.skip_blank()? {
        let mut later = RowReader::new(None);
        let target = if is_double_spaced { &mut first } else { &mut later };
        let rows = read_block(lines, target)?;
        if target.width() == width && rows != height {
            return Err(lines.error(msg!("rows-after-empty-line", rows, height)));
        }
        blocks += 1;
    }
    if blocks > 1 && is_double_spaced {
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
        if rows.height() > 1 {
            let without_ring = |side: usize| side.saturating_sub(2).max(1) as u64;
            let inner = size(without_ring(rows.width()), without_ring(rows.height()));
            Board::check_size(inner).map_err(|limit| lines.error(limit))?;
        }
    }
    Ok(rows.height() - before)
}

/// Writes the board inside a ring of dead cells.
pub fn write(out: &mut dyn Write, board: &Board) -> Result<()> {
    write_rows(out, board, Symbols::DIGITS, 1)
}
