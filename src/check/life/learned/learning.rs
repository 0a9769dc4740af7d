//! Learns how a program prints, from its output for a telling board.

use std::collections::HashSet;
use std::ops::Range;

use super::due::DueRun;
use super::scanner::{Scanner, board_in, page_of};
use super::{Finding, OutputStyle, wording};
use crate::check::life::evidence::{Evidence, is_whole};
use crate::error::Result;
use crate::formats::printed::surroundings::row_starts;
use crate::formats::printed::{
    Clues, Extent, Layout, Page, Place, Reading, Symbol, infer_at, is_second_alive,
};
use crate::geometry::Size;
use crate::life::Board;
use crate::timeline::BoardSelection;

/// Layouts are looked for on this many of the first lines.
const MAX_LINES: usize = 20_000;
/// Of those, this many different lines are tried as the first row of a board.
const MAX_FIRST_ROWS: usize = 400;
const MAX_LAYOUTS: usize = 60;
/// How many boards are read in each layout, counting those that overlap.
const MAX_READINGS: usize = 600;
/// How many layouts that do equally well are kept.
const MAX_KEPT_LAYOUTS: usize = 6;
/// A program that prints 1 for a live cell may go on to print its age.
const AGES: &str = "123456789";
/// The common still lifes and oscillators have up to this many cells.
const MOST_CELLS_OF_ASH: u64 = 12;
/// An unknown start is one of this many first readings, which differ by the empty lines above them.
const MAX_STARTS: usize = 4;

/// What one output has taught.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub style: OutputStyle,
    /// How many of the boards after the start it has, in their order.
    pub right_boards: usize,
    /// Whether it has the start, in any layout.
    pub has_start: bool,
    /// Whether a right board, or else custom, tells which symbol is alive.
    pub is_oriented: bool,
    /// Whether every row shows its whole width. Otherwise scattered marks may pass for a board.
    pub has_whole_rows: bool,
}

/// A board that was read.
struct Sighting {
    lines: Range<usize>,
    follows_a_prompt: bool,
    cells: Board,
    /// Whether it has cells of both states, and cannot be mere text.
    is_plain: bool,
    has_extra_row: bool,
}

/// One layout, with all that it reads.
struct Candidate {
    layout: Layout,
    sightings: Vec<Sighting>,
    /// The indexes of the sightings that are the start, and of those that are later right boards.
    starts: Vec<usize>,
    right: Vec<usize>,
}

impl Lesson {
    /// Learns from the `output` for the start of `run`.
    pub fn of(output: &[u8], run: &DueRun) -> Result<Option<Self>> {
        let mut candidates = candidates(output, run.size())?;
        for candidate in &mut candidates {
            let sightings = candidate.sightings.iter().enumerate();
            let starts = sightings.filter(|(_, sighting)| sighting.cells == run.start.cells);
            candidate.starts = starts.map(|(index, _)| index).collect();
            candidate.right = candidate.later_boards_of(run);
        }
        // The start settles what its symbols mean, whatever the later boards may suggest.
        let with_start = candidates.iter().filter(|candidate| !candidate.starts.is_empty());
        let meanings: Vec<_> =
            with_start.map(|candidate| candidate.layout.symbols.clone()).collect();
        candidates.retain(|candidate| {
            let [dead, live] = candidate.layout.symbols.clone();
            !candidate.starts.is_empty() || !meanings.contains(&[live, dead])
        });
        let Some(mut lesson) = Self::of_best(output, candidates)? else { return Ok(None) };
        let boards = lesson.style.boards_in(output, run.size())?;
        let empty_boards = boards.iter().position(|board| board.population() > 0).unwrap_or(0);
        lesson.style.empty_boards = empty_boards;
        let has_one_more = boards.len() - empty_boards > run.computed.len();
        if !lesson.is_proof() {
            // A board more than the turns call for is the start, even if that is printed wrongly.
            lesson.style.shows_start = has_one_more;
        } else if run.expectation.boards == BoardSelection::Final && !has_one_more {
            // A start that is followed by nothing is the result of a program that never updates it.
            let finding = lesson.style.judge(output, std::slice::from_ref(run), true)?;
            lesson.style.shows_start &= !matches!(finding, Finding::Wrong { .. });
        }
        Ok(Some(lesson))
    }

    /// Whether the output has a right board, so that the program must have read its input.
    pub fn is_proof(&self) -> bool {
        self.has_start || self.right_boards > 0
    }

    /// Learns from an `output` whose first board, of this `size`, the program has made up. `run_from`
    /// gives the run that is due after such a board.
    pub fn of_own_start(
        output: &[u8],
        size: Size,
        run_from: impl Fn(&Board) -> Result<DueRun>,
    ) -> Result<Option<Self>> {
        let mut candidates = candidates(output, size)?;
        for candidate in &mut candidates {
            let plain = candidate.sightings.iter().filter(|sighting| sighting.is_plain);
            for start in plain.take(MAX_STARTS).map(|start| &start.cells).collect::<Vec<_>>() {
                let right = candidate.later_boards_of(&run_from(start)?);
                if right.len() > candidate.right.len() {
                    candidate.right = right;
                }
            }
        }
        Ok(Self::of_best(output, candidates)?.map(|lesson| Self {
            style: OutputStyle { shows_start: true, ..lesson.style },
            ..lesson
        }))
    }

    fn of_best(output: &[u8], candidates: Vec<Candidate>) -> Result<Option<Self>> {
        let has_start = candidates.iter().any(|candidate| !candidate.starts.is_empty());
        let matched: Vec<Range<usize>> = candidates
            .iter()
            .flat_map(Candidate::matched)
            .map(|sighting| sighting.lines.clone())
            .collect();
        let rank = |candidate: &Candidate| {
            // A start that is only echoed as it was given says nothing of the later boards.
            let is_other = |sighting: &&Sighting| {
                let overlaps = |lines: &Range<usize>| {
                    lines.start < sighting.lines.end && sighting.lines.start < lines.end
                };
                sighting.is_plain && !matched.iter().any(overlaps)
            };
            let others = candidate.sightings.iter().filter(is_other).count();
            let is_believed = !candidate.starts.is_empty() || !candidate.layout.is_stripped;
            let has_others = others > 0 && (is_believed || !has_start);
            let is_matched = candidate.matched().next().is_some();
            let reasons = [
                has_others && candidate.right.is_empty(),
                !candidate.starts.is_empty(),
                is_matched || !candidate.layout.is_stripped,
                is_matched || candidate.is_customary() != Some(false),
            ];
            (is_matched || others > 0).then_some((candidate.right.len(), reasons))
        };
        let best = candidates.iter().filter_map(rank).max();
        let mut kept =
            candidates.iter().filter(|candidate| best.is_some() && rank(candidate) == best);
        let Some(first) = kept.next() else { return Ok(None) };
        let alike = kept.filter(|other| other.layout.symbols == first.layout.symbols);
        let layouts = std::iter::once(first).chain(alike).map(|candidate| candidate.layout.clone());
        let style = OutputStyle {
            layouts: layouts.take(MAX_KEPT_LAYOUTS).collect(),
            shows_start: first.shows_start(),
            empty_boards: 0,
            extra_row_at: first.extra_row_at(),
            follows_prompts: first.sightings.iter().any(|sighting| sighting.follows_a_prompt),
            wordings: first.wordings(output)?,
        };
        Ok(Some(Self {
            style,
            right_boards: first.right.len(),
            has_start,
            is_oriented: first.matched().next().is_some() || first.is_customary().is_some(),
            has_whole_rows: !first.layout.is_stripped,
        }))
    }
}

impl Candidate {
    /// Returns the indexes of the sightings that are the boards after the start of `run`. A board
    /// that any bug could give, since it is the start again or has one state, does not count. Nor do
    /// late boards of only a little ash, which a program's own random world may leave as well.
    fn later_boards_of(&self, run: &DueRun) -> Vec<usize> {
        let mut found = Vec::new();
        let mut cursor = 0;
        for due in run.computed.iter().map(|due| &due.cells) {
            let is_due =
                |sighting: &Sighting| sighting.lines.start >= cursor && sighting.cells == *due;
            if due.is_mixed()
                && *due != run.start.cells
                && let Some(index) = self.sightings.iter().position(is_due)
            {
                cursor = self.sightings[index].lines.end;
                found.push(index);
            }
        }
        let is_proof = |&index: &usize| {
            let cells = &self.sightings[index].cells;
            let dead = cells.size().cell_count() as u64 - cells.population();
            *cells == run.computed[0].cells || cells.population().min(dead) > MOST_CELLS_OF_ASH
        };
        if found.iter().any(is_proof) { found } else { Vec::new() }
    }

    fn matched(&self) -> impl Iterator<Item = &Sighting> {
        self.starts.iter().chain(&self.right).map(|&index| &self.sightings[index])
    }

    /// Returns the width of the right boards, if each has a row too many.
    fn extra_row_at(&self) -> Option<u64> {
        let width = self.matched().next()?.cells.size().width;
        self.matched().all(|sighting| sighting.has_extra_row).then_some(width)
    }

    /// Whether the start comes before the other right boards. It may also be printed last.
    fn shows_start(&self) -> bool {
        self.starts
            .first()
            .is_some_and(|start| self.right.first().is_none_or(|first| start < first))
    }

    /// Whether its live symbol is the one that people usually mean so, if there is a custom.
    fn is_customary(&self) -> Option<bool> {
        match &self.layout.symbols {
            _ if self.layout.is_stripped => Some(true),
            [Some(dead), Some(live)] => is_second_alive(dead, live),
            _ => None,
        }
    }

    /// Returns the wordings of the lines before its last board that are in none of its boards. Unless
    /// it has read a later board rightly, a line that may be a row is left out.
    fn wordings(&self, output: &[u8]) -> Result<HashSet<String>> {
        let mut scanner = Scanner::new(output, &self.layout, false)?;
        let Some(last) = self.sightings.last() else { return Ok(HashSet::new()) };
        let rows: HashSet<usize> =
            self.sightings.iter().flat_map(|sighting| sighting.lines.clone()).collect();
        let mut wordings = HashSet::new();
        for index in (0..last.lines.start).filter(|index| !rows.contains(index)) {
            let Some(line) = scanner.page.line(index) else { break };
            if self.right.len() > 1 || !scanner.may_be_unread_row(&line, last.cells.size().width) {
                wordings.insert(wording(&line.text));
            }
        }
        // A row that is drawn in colours has no text either.
        wordings.remove("");
        Ok(wordings)
    }
}

/// Reads `output` in each layout in which it has a board of this `size`, both ways round.
fn candidates(output: &[u8], size: Size) -> Result<Vec<Candidate>> {
    let mut layouts: Vec<Layout> = Vec::new();
    each_reading(&mut page_of(output)?, Extent::Exactly(size), |_, reading| {
        if is_whole(&reading, size) && reading.layout.has_both_symbols() {
            let mut inverse = reading.layout.clone();
            inverse.symbols.reverse();
            let is_one =
                |symbol: &Option<Symbol>| symbol.as_ref().is_some_and(|one| one.text == "1");
            let ways = [Some(reading.layout), (!inverse.is_stripped).then_some(inverse)];
            let aged = ways.iter().flatten().find(|layout| is_one(&layout.symbols[1]));
            let aged = aged.map(|layout| Layout { synonyms: AGES.into(), ..layout.clone() });
            for layout in ways.into_iter().flatten().chain(aged) {
                if layouts.len() < MAX_LAYOUTS && !layouts.contains(&layout) {
                    layouts.push(layout);
                }
            }
        }
        0
    });
    let mut candidates = Vec::new();
    for layout in layouts {
        let sightings = sightings(output, &layout, size)?;
        candidates.push(Candidate { layout, sightings, starts: Vec::new(), right: Vec::new() });
    }
    Ok(candidates)
}

fn sightings(output: &[u8], layout: &Layout, size: Size) -> Result<Vec<Sighting>> {
    let mut scanner = Scanner::new(output, layout, true)?;
    let mut sightings = Vec::new();
    for index in 0..MAX_LINES {
        if sightings.len() == MAX_READINGS || scanner.page.line(index).is_none() {
            break;
        }
        let Some(reading) = scanner.at(index, size) else { continue };
        let cells = board_in(&reading)?;
        if layout.is_stripped && cells.population() == 0 {
            continue;
        }
        let is_plain =
            cells.is_mixed() && Evidence::of(&mut scanner.page, &reading) == Evidence::Plain;
        let has_extra_row = scanner.with_extra_row(&reading).is_some();
        let follows_a_prompt = reading.start.offset > 0;
        sightings.push(Sighting {
            lines: reading.lines(),
            follows_a_prompt,
            cells,
            is_plain,
            has_extra_row,
        });
    }
    Ok(sightings)
}

/// Gives `take` every reading, in any layout, that begins on one of the first lines of `page`.
/// `take` returns the index of a line before which no other reading is wanted.
pub(super) fn each_reading(
    page: &mut Page,
    extent: Extent,
    mut take: impl FnMut(&mut Page, Reading) -> usize,
) {
    let clues = Clues { extent, synonyms: "", is_output: true };
    let mut tried = HashSet::new();
    let mut next = 0;
    for index in 0..MAX_LINES {
        if index < next {
            continue;
        }
        let Some(line) = page.line(index).filter(|_| tried.len() < MAX_FIRST_ROWS) else { break };
        let [above, below] = [index.wrapping_sub(1).min(index), index + 1]
            .map(|index| page.line(index).map(|line| line.text.clone()).unwrap_or_default());
        let mut offsets: Vec<usize> = row_starts(&line.text).collect();
        // After any other prompt, the first row is as long as the second.
        let as_long = line.text.char_indices().rev().take(below.chars().count()).last();
        offsets
            .extend(as_long.map(|(offset, _)| offset).filter(|offset| !offsets.contains(offset)));
        // Cells in colour all have the same text.
        if tried.insert((above, line.text.clone(), below, line.has_colours().then_some(index))) {
            for offset in offsets {
                for reading in infer_at(page, Place { line: index, offset }, clues) {
                    next = next.max(take(page, reading));
                }
            }
        }
    }
}
