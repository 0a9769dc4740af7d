//! `grid`: cases of `rows cols` and then the rows, without a frame.

use std::io::Write;

use super::decode::{Lines, fields};
use super::rows::{RowReader, Symbols, write_rows};
use super::{Case, Count, Format, WorldFile, parse_count};
use crate::error::{Result, Written};
use crate::geometry::size;
use crate::life::{Board, Life};
use crate::support::text::quoted;
use crate::words::msg;
use crate::world::World;

pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let mut file = WorldFile::new(Format::Grid, Vec::new());
    while lines.advance_to_content()? {
        let header: Vec<&str> = fields(lines.text()).take(3).collect();
        let (&[rows, cols], false) = (&header[..], file.style.end_mark) else {
            let expected = if file.style.end_mark {
                msg!("expected-nothing-more")
            } else {
                msg!("expected-header")
            };
            return Err(lines.unexpected(quoted(lines.text()), expected));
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
                return Err(
                    lines.unexpected(msg!("found-end-of-file"), msg!("expected-row", row, height))
                );
            }
            rows.push(lines)?;
        }
        let symbols = rows.symbols();
        file.push(Case::spelled(World::of_life(Life::bounded(rows.into_board())), symbols))?;
    }
    Ok(file)
}

pub fn write(out: &mut dyn Write, board: &Board, symbols: Symbols, header: bool) -> Result<()> {
    if header {
        writeln!(out, "{} {}", board.size().height, board.size().width).written()?;
    }
    write_rows(out, board, symbols, 0)
}
