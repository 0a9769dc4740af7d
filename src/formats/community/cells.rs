//! Plaintext: `!` comments, then ragged rows of `.` and `O`.

use std::io::Write;

use super::{Header, check_runs_come_back, comments};
use crate::error::Result;
use crate::formats::decode::{Lines, is_separator};
use crate::formats::rows::{LIVE_LETTERS, Symbols, in_column, write_rows};
use crate::formats::{About, Format, WorldFile};
use crate::geometry::{Pos, Size, pos, size};
use crate::life::{Life, MAX_SIDE, Rule};
use crate::life::{PatternBuilder, Plane, PlaneBuilder};
use crate::words::msg;

pub fn is_live(c: char) -> bool {
    c == 'o' || u8::try_from(c).is_ok_and(|byte| LIVE_LETTERS.contains(&byte))
}

pub fn is_row(line: &str) -> bool {
    line.chars().all(|c| c == '.' || is_live(c) || is_separator(c))
}

/// Adds the current line's cells from `start` on.
pub(super) fn read_row(lines: &Lines, cells: &mut PlaneBuilder, start: Pos) -> Result<()> {
    let (mut x, mut run) = (0, 0);
    for (column, c) in
        lines.text().chars().chain(['.']).enumerate().filter(|(_, c)| !is_separator(*c))
    {
        if is_live(c) {
            run += 1;
        } else if c != '.' {
            return Err(lines.unexpected(in_column(c, column + 1), msg!("expected-plaintext-cell")));
        } else if run > 0 {
            cells
                .add_run(start + pos(x - run, 0), std::mem::take(&mut run) as u64)
                .map_err(|error| lines.error(error))?;
        }
        x += 1;
    }
    Ok(())
}

pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let (mut header, mut cells, mut y) = (Header::new(Rule::CONWAY), PlaneBuilder::default(), 0);
    let (mut has_dots, mut indent, mut gap) = (false, None, None);
    // The width of the first row and the number of rows, while they make a rectangle.
    let mut rectangle = Some(size(0, 0));
    while lines.advance()? {
        let (text, row) = (lines.text(), lines.text().trim_matches(is_separator));
        if let Some(comment) = row.starts_with('!').then(|| text.split_once('!')).flatten() {
            header.comments.add_labelled(lines, comment.1)?;
            continue;
        }
        if !row.is_empty() {
            let margin = text.len() - text.trim_start_matches(is_separator).len();
            has_dots |= row.contains('.');
            let width = row.bytes().filter(|&byte| !is_separator(byte.into())).count() as u64;
            let goes_on =
                |drawn: &Size| drawn.height == y as u64 && (y == 0 || drawn.width == width);
            rectangle = rectangle.filter(goes_on).map(|drawn| size(width, drawn.height + 1));
            if gap.is_none()
                && (row.contains(is_separator) || *indent.get_or_insert(margin) != margin)
            {
                gap = Some(lines.error(msg!("plaintext-gaps")));
            }
        }
        read_row(lines, &mut cells, pos(0, y))?;
        y += i64::from(y > 0 || !row.is_empty());
    }
    match gap.filter(|_| !has_dots) {
        _ if y == 0 => Err(lines.error(msg!("plaintext-only-comments"))),
        // The gaps may be dead cells or only spacing, and the two give different patterns.
        Some(ambiguous) => Err(ambiguous),
        None => Ok(WorldFile {
            drawn_size: rectangle,
            ..header.into_file(lines, Format::Cells, cells.finish()?.into())?
        }),
    }
}

pub fn write(out: &mut dyn Write, life: &Life, about: &About) -> Result<()> {
    let board = life.to_board()?;
    if board.size().width.max(board.size().height) > MAX_SIDE {
        check_runs_come_back(
            &Plane::from_board(&board, Pos::default())?.into(),
            PatternBuilder::add_run,
        )?;
    }
    comments::write(out, about, ["!Name:", "!Author:", "!"])?;
    write_rows(out, &board, Symbols { dead: b'.', live: b'O' }, 0)
}
