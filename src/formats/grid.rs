//! `grid`: cases of `rows cols` and then the rows, without a frame.

use std::io::Write;

use super::lines::{Lines, fields};
use super::rows::{RowReader, Symbols, write_rows};
use super::{Case, Count, Format, WorldFile, parse_count};
use crate::error::{OrWriteError, Result};
use crate::geometry::size;
use crate::life::{Board, Life};
use crate::support::text::quoted;
use crate::words::msg;
use crate::world::World;

/// Reads every case, up to the end of the input or the end mark `0 0`.
pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let mut file = WorldFile::new(Format::Grid, Vec::new());
    while lines.advance_to_content()? {
        if file.style.end_mark {
            return Err(lines.unexpected(quoted(lines.text()), msg!("expected-nothing-more")));
        }
        let header: Vec<&str> = fields(lines.text()).take(3).collect();
        let [rows, cols] = header[..] else {
            return Err(lines.unexpected(quoted(lines.text()), msg!("expected-header")));
        };
        let height = parse_count(lines, rows, Count::Rows)?;
        let width = parse_count(lines, cols, Count::Columns)?;
        if (height, width) == (0, 0) && !file.cases.is_empty() {
            file.style.end_mark = true;
            continue;
        }
        Board::check_size(size(width, height)).map_err(|limit| lines.error(limit))?;
        let mut rows = RowReader::new(Some(width as usize));
        for row in 1..=height {
            if !lines.advance_to_content()? {
                let expected = msg!("expected-row", row, height);
                return Err(lines.unexpected(msg!("found-end-of-file"), expected));
            }
            rows.push(lines)?;
        }
        let symbols = rows.symbols();
        file.push(Case::with_symbols(World::from_life(Life::bounded(rows.into_board())), symbols))?;
    }
    Ok(file)
}

/// Writes the board's rows, below their size if `header` is set.
pub fn write(out: &mut dyn Write, board: &Board, symbols: Symbols, header: bool) -> Result<()> {
    if header {
        writeln!(out, "{} {}", board.size().height, board.size().width).or_write_error()?;
    }
    write_rows(out, board, symbols, 0)
}
