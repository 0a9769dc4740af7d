//! Life output, in which only the boards count: headings, prompts, spacing and symbols are free.

mod printing;
#[cfg(test)]
mod tests;

use self::printing::{Printing, after_prompt};
use super::{Difference, Kind, WrongCell};
use crate::error::Result;
use crate::formats::{CASE_END, Lines};
use crate::geometry::pos;
use crate::life::Edges;
use crate::progress::Progress;
use crate::text::quoted;
use crate::timeline::{Boards, RunBoards};
use crate::words::{Message, msg};
use crate::world::World;

/// How many lines of menus and prompts may come before the first board.
const PREAMBLE: usize = 500;

/// What was learned of the program's printing, kept from one case to the next.
#[derive(Default)]
pub struct Style {
    is_known: bool,
}

#[expect(clippy::too_many_arguments)]
pub fn check(
    lines: &mut Lines,
    mut boards: RunBoards,
    start: &World,
    wanted: Boards,
    is_last: bool,
    style: &mut Style,
    compared: &mut u64,
    progress: &Progress,
) -> Result<Option<Difference>> {
    progress.check()?;
    let echoed = (wanted != Boards::All && is_last).then_some(start);
    let mut reader = echoed.map(|start| Reader::past_an_echo(lines, start)).transpose()?.flatten();
    while let Some(world) = boards.next_board()? {
        if reader.is_none() {
            reader = Reader::learn(lines, world)?;
        }
        let Some(reader) = &mut reader else {
            let problem = msg!("check-no-board", size = world.extent().size());
            let is_empty = !lines.skip_blank()?;
            let line = lines.number() + 1;
            return Ok(Some(if is_empty {
                Difference::missing(world, line)
            } else {
                Difference::new(Kind::Layout, world, line, problem)
            }));
        };
        style.is_known |= true;
        *compared += 1;
        if let Some(difference) = reader.check_board(lines, world, is_last)? {
            return Ok(Some(difference));
        }
    }
    // Where no asterisks part the cases, a further board can only be taken for the next case's.
    if let Some(reader) = &mut reader
        && (is_last
            || peek_many(lines, 4 * reader.rows + PREAMBLE)
                .map(|count| lines.peeked(count).any(|line| line == CASE_END))?)
    {
        while reader.find_board(lines, is_last)? {
            if reader.rows_ahead(lines, 1)? + 1 >= reader.rows {
                return Ok(Some(Difference::extra(boards.last_board(), lines.number() + 1)));
            }
            lines.advance()?;
        }
        lines.advance()?;
    }
    Ok(None)
}

fn peek_many(lines: &mut Lines, wanted: usize) -> Result<usize> {
    let mut count = 0;
    while count < wanted && lines.peek(count)?.is_some() {
        count += 1;
    }
    Ok(count)
}

struct Reader {
    printing: Printing,
    /// With those of the frame.
    rows: usize,
    /// The header of a `grid` file, which can look like a row.
    header: String,
}

impl Reader {
    fn learn(lines: &mut Lines, first: &World) -> Result<Option<Self>> {
        let size = first.extent().size();
        let count = peek_many(lines, 2 * size.height as usize + PREAMBLE)?;
        let header = format!("{} {}", size.height, size.width);
        let sample: Vec<&str> =
            lines.peeked(count).map(|line| if size.width > 2 && line == header { "" } else { line }).collect();
        let printing = Printing::learn(&sample, first);
        Ok(printing.map(|printing| Self {
            rows: size.height as usize + 2 * usize::from(printing.framed_ends),
            printing,
            header,
        }))
    }

    /// Moves past `start`, if the output begins with it and another board follows.
    fn past_an_echo(lines: &mut Lines, start: &World) -> Result<Option<Self>> {
        let Some(mut reader) = Self::learn(lines, start)? else { return Ok(None) };
        let trial = &mut lines.fork();
        if reader.check_board(trial, start, true)?.is_some() || !reader.find_board(trial, true)? {
            return Ok(None);
        }
        reader.check_board(lines, start, true).map(|_| Some(reader))
    }

    /// How many rows follow one another from the row `from` of a board on, up to a whole board's.
    fn rows_ahead(&self, lines: &mut Lines, from: usize) -> Result<usize> {
        let (mut printing, mut count) = (self.printing.clone(), 0);
        while count < self.rows
            && lines.peek((from + count) * (printing.gap + 1))?.is_some_and(|line| printing.row(line, true).is_some())
        {
            count += 1;
        }
        Ok(count)
    }

    /// Stops before the first row of a board, or else at the end of the case.
    fn find_board(&mut self, lines: &mut Lines, is_last: bool) -> Result<bool> {
        while let Some(line) = lines.peek(0)? {
            if line == CASE_END && !is_last {
                break;
            }
            if self.printing.rules[0].as_deref() == Some(line) {
                lines.advance()?;
                if lines.peek(0)?.is_some_and(|line| self.printing.row(line, false).is_some()) {
                    return Ok(true);
                }
                continue;
            }
            let is_row = self.printing.row(line, false).is_some();
            // "Turn: 100" and "10 10" can look like a first row. They are one only if the board would lack it.
            let doubtful = if is_row {
                line == self.header
            } else {
                after_prompt(line).is_some_and(|rest| self.printing.clone().row(rest, false).is_some())
            };
            if if doubtful { self.rows_ahead(lines, 1)? + 1 == self.rows } else { is_row } {
                return Ok(true);
            }
            lines.advance()?;
        }
        Ok(false)
    }

    fn check_board(&mut self, lines: &mut Lines, world: &World, is_last: bool) -> Result<Option<Difference>> {
        if !self.find_board(lines, is_last)? {
            return Ok(Some(Difference::missing(world, lines.number() + 1)));
        }
        let (mut wrong, mut first_wrong_line, mut living_frame, area) = (Vec::new(), None, None, world.extent());
        for index in 0..self.rows {
            for _ in 0..self.printing.gap.min(index) {
                lines.advance()?;
            }
            let (number, line) = (lines.number() + 1, lines.peek(0)?);
            let row = line.and_then(|line| {
                self.printing.row(line, true).or_else(|| self.printing.row(after_prompt(line)?, true))
            });
            let Some(row) = row else {
                let found = line.map_or(msg!("check-found-end"), |line| Message::verbatim(quoted(line)));
                let row = (index + 1).to_string();
                let expected = msg!("check-wanted-life-row", row, rows = self.rows, cells = area.right);
                let problem = msg!("check-found-instead", found, expected);
                return Ok(Some(Difference::new(Kind::Layout, world, number, problem)));
            };
            lines.advance()?;
            let y = index as i64 - i64::from(self.printing.framed_ends);
            if world.life().is_some_and(|life| life.edges() == Edges::Dead)
                && self.printing.has_life_in_frame(lines.text(), !area.contains(pos(0, y)))
            {
                let problem = msg!("check-living-frame");
                living_frame.get_or_insert(Difference::new(Kind::Layout, world, number, problem));
            }
            for (alive, x) in row.into_iter().zip(0..).filter(|_| area.contains(pos(0, y))) {
                if alive != world.is_alive(x, y) {
                    wrong.push(WrongCell { at: pos(x, y), found: Ok(alive.into()) });
                    first_wrong_line.get_or_insert(number);
                }
            }
        }
        if self.printing.rules[1].is_some() && lines.peek(0)? == self.printing.rules[1].as_deref() {
            lines.advance()?;
        }
        while self.printing.needs_headings() && lines.peek(0)?.is_some_and(|line| line.trim().is_empty()) {
            lines.advance()?;
        }
        Ok(first_wrong_line.map(|line| Difference::of_cells(world, line, wrong)).or(living_frame))
    }
}
