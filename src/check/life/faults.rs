//! What to say when a reader cannot go on.

use super::page::Page;
use super::printing::{Match, Printing, Reading, Sides, Target};
use super::reader::Reader;
use crate::check::{Difference, DifferenceKind, WrongCell};
use crate::formats::CASE_END;
use crate::formats::printed::Cutting;
use crate::support::text::quoted;
use crate::words::{Message, msg};

pub struct Fault {
    pub difference: Difference,
    /// How much it takes to believe this account: the least is reported.
    pub cost: usize,
    /// Where the search for the next case begins.
    pub cursor: usize,
}

const COST_OF_LAYOUT: usize = usize::MAX / 4;

/// Odd ways of cutting can come closer to a wrong board by chance, so they count only where plain
/// ones find none.
fn oddness(printing: &Printing) -> usize {
    usize::from(matches!(printing.cutting, Cutting::Columns { .. }))
        + usize::from(printing.is_stripped)
}

/// Why the next board is not `target`.
pub fn in_board(reader: &Reader, page: &mut Page, target: &Target) -> Fault {
    let mut readings = reader.readings(page, target, Match::Loose);
    if reader.printing.is_none() {
        readings.extend(reader.readings(page, target, Match::Inverted));
    }
    readings.retain(|(next, reading)| {
        let is_unseen = reader.printing.is_none() && reading.symbols.are_invisible();
        let is_faulty = !reading.wrong.is_empty() || reading.living_frame.is_some();
        is_faulty
            && !(is_unseen && next.printing.as_ref().is_some_and(|printing| printing.is_stripped))
    });
    let rank = |(next, reading): &(Reader, Reading)| {
        let printing = next.printing.as_ref();
        let unframed = printing.is_some_and(|style| style.sides != Sides::Frame || !style.rims[0]);
        (printing.map(oddness), reading.wrong.len(), unframed)
    };
    if let Some((next, reading)) = readings.into_iter().min_by_key(rank) {
        let cost = reading.wrong.len();
        return Fault { difference: of_reading(page, reading, target), cost, cursor: next.cursor };
    }
    let Some(printing) = &reader.printing else { return no_board(reader, page, target) };
    let (stray, end) = reader.leftover(page, target);
    let Some(stray) = stray else {
        let difference = Difference::missing(target.world, page.number(end));
        return Fault { difference, cost: 0, cursor: end };
    };
    let mut difference = match printing.read(page, stray, target, Match::Loose) {
        Err(broken) if broken.row != 1 || stray > reader.cursor => {
            let found = quoted_line(page, broken.line);
            let row = (broken.row + 1).to_string();
            let expected =
                msg!("check-wanted-life-row", row, rows = target.rows.len(), cells = target.width);
            let problem = msg!("check-found-instead", found, expected);
            Difference::new(DifferenceKind::Layout, target.world, page.number(broken.line), problem)
        }
        _ => stray_row(page, stray, target),
    };
    difference.is_transposed = target.width != target.rows.len()
        && !reader.readings(page, &target.transposed(), Match::Exact).is_empty();
    let cost = if difference.is_transposed { 0 } else { COST_OF_LAYOUT };
    Fault { difference, cost, cursor: stray }
}

fn of_reading(page: &Page, reading: Reading, target: &Target) -> Difference {
    let Some(&(line, ..)) = reading.wrong.first() else {
        let line = page.number(reading.living_frame.unwrap_or_default());
        let problem = msg!("check-living-frame");
        return Difference::new(DifferenceKind::Layout, target.world, line, problem);
    };
    let cells =
        reading.wrong.into_iter().map(|(_, at, alive)| WrongCell { at, found: Ok(alive.into()) });
    Difference::of_cells(target.world, page.number(line), cells.collect())
}

fn no_board(reader: &Reader, page: &mut Page, target: &Target) -> Fault {
    let mut cursor = reader.cursor;
    while page.line_of_text(cursor, reader.cursor).is_some_and(|line| line.trim().is_empty()) {
        cursor += 1;
    }
    let difference =
        if page.line(cursor).is_none_or(|line| *line == *CASE_END && reader.ends_at_asterisks) {
            Difference::missing(target.world, page.number(cursor))
        } else {
            let problem = msg!("check-no-board", size = target.world.content_bounds().size());
            Difference::new(DifferenceKind::Layout, target.world, page.number(cursor), problem)
        };
    Fault { difference, cost: COST_OF_LAYOUT, cursor }
}

/// Quotes the line at `index`, or says that the output has ended.
fn quoted_line(page: &mut Page, index: usize) -> Message {
    page.line(index).map_or(msg!("check-found-end"), |line| Message::verbatim(quoted(&line)))
}

fn stray_row(page: &mut Page, index: usize, target: &Target) -> Difference {
    let found = quoted_line(page, index);
    let problem = msg!("printing-stray-row", found, size = target.world.content_bounds().size());
    Difference::new(DifferenceKind::Layout, target.world, page.number(index), problem)
}

/// What is wrong with the line at `stray`, after the `last` board.
pub fn after_last(reader: &Reader, page: &mut Page, stray: usize, last: &Target) -> Fault {
    let is_board = reader.printing.as_ref().is_some_and(|printing| {
        let is_row = page.line(stray).is_some_and(|line| printing.is_row(&line, last.width));
        is_row && stray > reader.cursor || !reader.readings(page, last, Match::Loose).is_empty()
    });
    if is_board {
        let difference = Difference::extra(last.world, page.number(stray));
        Fault { difference, cost: 0, cursor: stray }
    } else {
        Fault { difference: stray_row(page, stray, last), cost: COST_OF_LAYOUT, cursor: stray }
    }
}
