//! The right output in the program's own layout: its text, with each board put right.

use std::cmp::Reverse;
use std::ops::Range;

use super::Reader;
use super::follower::Follower;
use super::gap::{Role, role};
use super::target::Target;
use crate::error::Result;
use crate::formats::printed::surroundings::prompt_ends;
use crate::formats::printed::{Imitation, Page, Reading, Row};
use crate::geometry::pos;
use crate::world::World;

/// The right output and the program's, without a terminal's codes. Cells that only colours told
/// apart are drawn with two marks in both.
pub struct Retelling {
    pub expected: String,
    pub found: String,
}

impl Reader {
    /// Retells the output that this reader has checked, which `page` holds afresh. Each of the
    /// `cases` is a start and the boards that follow it. An output with no board has no retelling.
    pub fn retell(
        &self,
        page: &mut Page,
        cases: &[(World, Vec<World>)],
    ) -> Result<Option<Retelling>> {
        let Some((example, starts)) = &self.example else { return Ok(None) };
        let layout = &example.layout;
        let imitate = |page: &mut Page, reading: &Reading| {
            Imitation::of(page, reading.lines(), reading, reading.drawn_size())
        };
        let style = imitate(page, example);
        let copy = |page: &mut Page, lines: Range<usize>| shown(page, lines, example, &style);
        let mut expected = String::new();
        let mut follower = Follower { last: Some(example.clone()), ..Follower::default() };
        let mut last = None;
        for (start, boards) in cases {
            for world in std::iter::repeat_n(start, (*starts).into()).chain(boards) {
                let target = Target::new(world)?;
                let board =
                    if layout.has_ring { target.board.with_ring()? } else { target.board.clone() };
                let from = follower.cursor;
                follower.cursor = match next_board(page, &follower, &target, example)? {
                    Some(reading) => {
                        expected += &copy(page, from..reading.start.line);
                        expected += &if reading.size() == target.size {
                            let right = |y: usize| {
                                (0..reading.width)
                                    .map(|x| board.get(pos(x as i64, y as i64)))
                                    .collect()
                            };
                            corrected(page, &reading, &style, right)
                        } else {
                            imitate(page, &reading).print(&board)
                        };
                        reading.lines().end
                    }
                    None => {
                        // Spoiled rows give way to the board. With none left, it follows the last.
                        let row = follower
                            .gap(page, &target)
                            .filter(|gap| gap.row.is_some())
                            .map(|gap| gap.end());
                        expected += &row.map_or("\n".into(), |row| copy(page, from..row));
                        expected += &style.print(&board);
                        let mut is_row = |index| {
                            page.line(index).is_some_and(|line| {
                                !matches!(role(&line, layout, &target), Role::Blank | Role::Text)
                            })
                        };
                        row.and_then(|row| (row..).find(|&index| !is_row(index))).unwrap_or(from)
                    }
                };
                last = Some(target);
            }
        }
        // The text after the last board is kept, unless it leads to a board too many.
        if let Some(gap) =
            last.and_then(|last| follower.gap(page, &last)).filter(|gap| gap.row.is_none())
        {
            expected += &copy(page, gap.start..gap.end());
        }
        Ok(Some(Retelling { expected, found: copy(page, 0..usize::MAX) }))
    }
}

/// Reads the next board at the right size or at that of the `example`, as close to right as may be.
fn next_board(
    page: &mut Page,
    follower: &Follower,
    target: &Target,
    example: &Reading,
) -> Result<Option<Reading>> {
    let misshapen = target.emptied(example.size())?;
    let mut readings = follower.next_readings(page, &misshapen);
    readings.retain(|reading| {
        page.line(reading.lines().end)
            .is_none_or(|next| role(&next, &reading.layout, target) != Role::Row)
    });
    readings.extend(follower.next_readings(page, target));
    Ok(readings.into_iter().min_by_key(|reading| {
        let wrong =
            (reading.size() == target.size).then(|| target.wrong_cells(reading, false).count());
        (Reverse(reading.rows.len()), wrong)
    }))
}

/// Returns the lines of a board, with each row as the `right` cells say.
fn corrected(
    page: &mut Page,
    reading: &Reading,
    style: &Imitation,
    right: impl Fn(usize) -> Vec<bool>,
) -> String {
    let mut text = String::new();
    let mut rows = reading.rows.iter().enumerate().peekable();
    for index in reading.lines() {
        let Some(line) = page.line(index) else { break };
        let mut done = 0;
        while let Some((y, row)) = rows.next_if(|(_, row)| row.line == index) {
            let cells = right(y);
            let is_right = cells.iter().enumerate().all(|(x, &cell)| reading.cell(x, y) == cell);
            if (reading.layout.differs_by_colour() || !is_right) && row.span.start >= done {
                text.extend([&line.text[done..row.span.start], &style.row(cells.into_iter())]);
                done = row.span.end;
            }
        }
        text.extend([&line.text[done..], line.ending]);
    }
    text
}

/// Returns the text of some lines, with marks for the cells of any row that has only colours.
fn shown(page: &mut Page, lines: Range<usize>, example: &Reading, style: &Imitation) -> String {
    let mut text = String::new();
    for line in lines.map_while(|index| page.line(index)) {
        let mut part = line.text.clone();
        let mut starts = [0]
            .into_iter()
            .chain(prompt_ends(&line.text))
            .filter(|_| example.layout.differs_by_colour());
        if let Some(Row { span, cells, .. }) =
            starts.find_map(|at| example.layout.row_in(&line, &line.text[at..], example.width))
        {
            part.replace_range(span, &style.row(cells.into_iter()));
        }
        text.extend([part.as_str(), line.ending]);
    }
    text
}
