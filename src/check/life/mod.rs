//! Life output, in which only the boards count: headings, prompts, spacing and symbols are free.
//!
//! A small board can be read in many ways, so every reading that fits is followed, board by board.
//! The output is right if one of them reaches its end and leaves nothing unread that looks like a
//! row.

mod between;
mod faults;
mod learning;
mod page;
mod printing;
#[cfg(test)]
mod properties;
mod reader;
mod symbols;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::between::has_usual_cells;
use self::faults::Fault;
use self::page::Page;
use self::printing::{Match, Target, rule_mark};
use self::reader::Reader;
use self::symbols::Symbols;
use super::{CheckReport, DifferenceKind};
use crate::error::Result;
use crate::formats::{CASE_END, Lines};
use crate::support::progress::Progress;
use crate::timeline::{BoardSelection, RunBoards};
use crate::world::World;

const MOST_READERS: usize = 48;
/// How far, beyond a few boards, the asterisks that end a case are looked for.
const LINES_TO_ASTERISKS: usize = 100;

/// What was learned of the program's printing, kept from one case to the next.
#[derive(Default)]
pub struct Style {
    symbols: Symbols,
    /// How often the start was printed, when a case last left no doubt of it.
    starts: Option<u64>,
}

/// The readers that take the start to be printed so many times.
struct StartHypothesis {
    starts: u64,
    readers: Vec<Reader>,
    /// Boards that were right, with the start counted once.
    matched: u64,
}

struct Trial<'a, 'b> {
    page: Page<'a, 'b>,
    /// The likeliest first.
    hypotheses: Vec<StartHypothesis>,
    wanted: BoardSelection,
    /// The best account of why the output is wrong, with its rank and the number of boards that it
    /// compared.
    fault: Option<(Rank, Fault, u64)>,
}

/// The lowest ranks first.
type Rank = (Reverse<u64>, usize, usize);

/// Compares the lines ahead with the `boards` of the case that begins at `start`.
pub fn check(
    lines: &mut Lines,
    mut boards: RunBoards,
    start: &World,
    wanted: BoardSelection,
    is_last: bool,
    style: &mut Style,
    progress: &Progress,
) -> Result<CheckReport> {
    let counts = if wanted == BoardSelection::All { [1, 2, 0] } else { [0, 1, 2] };
    let hypotheses = counts
        .map(|starts| StartHypothesis { starts, readers: vec![Reader::new(is_last)], matched: 0 })
        .into();
    let page = Page::new(lines, start.content_bounds().size());
    let mut trial = Trial { page, hypotheses, wanted, fault: None };
    trial.read_starts(&Target::new(start, &style.symbols));
    let mut has_computed = false;
    while trial.is_open()
        && let Some(world) = boards.next_board()?
    {
        if wanted != BoardSelection::All || world.turn() > start.turn() {
            has_computed = true;
            trial.read(&Target::new(world, &style.symbols))?;
        }
    }
    progress.check()?;
    if !has_computed {
        trial.hypotheses.retain(|hypothesis| hypothesis.starts > 0);
    }
    let last = Target::new(boards.last_board(), &style.symbols);
    let mut endings = trial.endings(&last, is_last);
    // Without asterisks between cases, one more board can only be taken for the next case's.
    endings.sort_by_key(|ending| {
        let reach = if wanted == BoardSelection::All { 0 } else { ending.reader.cursor };
        (!ending.is_closed, Some(ending.starts) != style.starts, Reverse(reach))
    });
    if let Some(ending) = endings.first() {
        if is_last {
            trial.page.confirm_end()?;
        }
        trial.page.release(ending.end)?;
        if endings.iter().all(|other| other.starts == ending.starts) {
            style.starts = Some(ending.starts);
        }
        let symbols = ending.reader.printing.as_ref().map(|printing| &printing.symbols);
        if let Some(symbols) = symbols.filter(|symbols| symbols.are_complete()) {
            style.symbols = symbols.clone();
        }
        return Ok(CheckReport::of_case(ending.compared, None));
    }
    let Some((_, fault, count)) = trial.fault else {
        unreachable!("the last hypothesis to fail leaves a fault")
    };
    if fault.difference.kind == DifferenceKind::Missing || count == 0 {
        trial.page.confirm_end()?;
    }
    trial.page.release(fault.cursor)?;
    Ok(CheckReport::of_case(count, Some(fault.difference)))
}

/// A reading of the whole case.
struct CaseReading {
    reader: Reader,
    starts: u64,
    compared: u64,
    end: usize,
    /// Nothing but text follows, up to the end of the case.
    is_closed: bool,
}

fn advanced(readers: &[Reader], page: &mut Page, target: &Target) -> Vec<Reader> {
    let readings = readers.iter().flat_map(|reader| reader.readings(page, target, Match::Exact));
    readings.map(|(next, _)| next).take(MOST_READERS).collect()
}

impl StartHypothesis {
    /// Starts that were only echoed are not among the boards that were asked for.
    fn compared(&self, wanted: BoardSelection) -> u64 {
        self.matched - u64::from(wanted != BoardSelection::All && self.starts > 0)
    }
}

impl Trial<'_, '_> {
    fn is_open(&self) -> bool {
        self.hypotheses.iter().any(|hypothesis| !hypothesis.readers.is_empty())
    }

    fn read_starts(&mut self, start: &Target) {
        let unread = self.hypotheses[0].readers.clone();
        let once = advanced(&unread, &mut self.page, start);
        let twice = advanced(&once, &mut self.page, start);
        if once.is_empty() && self.wanted == BoardSelection::All {
            let fault = faults::in_board(&unread[0], &mut self.page, start);
            self.note(0, fault);
        }
        for (starts, readers) in [(1, once), (2, twice)] {
            let found = self.hypotheses.iter_mut().find(|hypothesis| hypothesis.starts == starts);
            if let Some(hypothesis) = found {
                hypothesis.readers = readers;
                hypothesis.matched = 1;
            }
        }
    }

    fn read(&mut self, target: &Target) -> Result<()> {
        let mut failed = Vec::new();
        for (index, hypothesis) in self.hypotheses.iter_mut().enumerate() {
            if hypothesis.readers.is_empty() {
                continue;
            }
            let next = advanced(&hypothesis.readers, &mut self.page, target);
            let before = std::mem::replace(&mut hypothesis.readers, next);
            if hypothesis.readers.is_empty() {
                failed.push((index, before));
            } else {
                hypothesis.matched += 1;
            }
        }
        let living = || self.hypotheses.iter().filter(|hypothesis| !hypothesis.readers.is_empty());
        let furthest = living().map(|hypothesis| hypothesis.matched).max().unwrap_or(0);
        let earliest =
            living().flat_map(|hypothesis| &hypothesis.readers).map(|reader| reader.cursor).min();
        failed.retain(|(index, _)| self.hypotheses[*index].matched >= furthest);
        for (index, readers) in failed {
            for reader in readers.iter().take(8) {
                let fault = faults::in_board(reader, &mut self.page, target);
                self.note(index, fault);
            }
        }
        earliest.map_or(Ok(()), |cursor| self.page.release(cursor))
    }

    /// Keeps the fault of the hypothesis at `index` if it is the best account so far.
    fn note(&mut self, index: usize, fault: Fault) {
        let hypothesis = &self.hypotheses[index];
        let kind = fault.difference.kind;
        // A start that is followed by nothing is better seen as a board that was not updated.
        let is_only_an_echo = kind == DifferenceKind::Missing
            && hypothesis.matched == 1
            && hypothesis.starts > 0
            && index > 0;
        let matched = if is_only_an_echo { 0 } else { hypothesis.matched };
        // A still life's start also passes for its next turn, which would make a wrong board after
        // it one too many.
        let cost = if kind == DifferenceKind::Extra && hypothesis.starts == 0 {
            usize::MAX / 16
        } else if is_only_an_echo {
            usize::MAX / 8
        } else {
            fault.cost * if index == 0 { 1 } else { 2 }
        };
        let rank = (Reverse(matched), cost, index);
        if self.fault.as_ref().is_none_or(|(best, ..)| rank < *best) {
            let compared =
                hypothesis.compared(self.wanted) + u64::from(kind == DifferenceKind::Cell);
            self.fault = Some((rank, fault, compared));
        }
    }

    fn endings(&mut self, last: &Target, is_last: bool) -> Vec<CaseReading> {
        let mut endings = Vec::new();
        for index in 0..self.hypotheses.len() {
            for reader in std::mem::take(&mut self.hypotheses[index].readers) {
                let (stray, end) = reader.leftover(&mut self.page, last);
                let unexplained = stray
                    .filter(|&stray| is_last || self.is_before_asterisks(&reader, stray, last));
                let doubtful = (!reader.is_borne_out()).then(|| reader.cursor.saturating_sub(1));
                if let Some(line) = unexplained.or(doubtful) {
                    let mut fault = faults::after_last(&reader, &mut self.page, line, last);
                    fault.cost += usize::from(doubtful.is_some());
                    self.note(index, fault);
                    continue;
                }
                let is_closed = stray.is_none() && (is_last || self.page.line(end).is_some());
                let end = if is_closed { end + usize::from(!is_last) } else { reader.cursor };
                let starts = self.hypotheses[index].starts;
                let compared = self.hypotheses[index].compared(self.wanted);
                endings.push(CaseReading { reader, starts, compared, end, is_closed });
            }
        }
        endings
    }

    /// Whether asterisks come soon after the line at `from`, and then another case.
    fn is_before_asterisks(&mut self, reader: &Reader, from: usize, last: &Target) -> bool {
        let reach = 4 * last.rows.len() + LINES_TO_ASTERISKS;
        let mut ahead = (from..from + reach).map_while(|index| self.page.line(index));
        reader.ends_at_asterisks
            && last.width != CASE_END.len()
            && ahead.any(|line| *line == *CASE_END)
            && ahead.any(|line| {
                rule_mark(&line).is_none() && has_usual_cells(&line, &Symbols::default())
            })
    }
}
