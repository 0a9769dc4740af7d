//! The readings of a text that could be its board, ranked by stated reasons.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::sizes::{
    MOST_NUMBERS, declared_sizes, ends_of_leading_numbers, names_columns, whole_numbers,
};
use super::unread::first_fault;
use crate::error::Result;
use crate::formats::printed::infer::infer_at;
use crate::formats::printed::{Clues, Cutting, Extent, Page, Place, Reading, Row, infer};
use crate::life::Board;

/// Only so many of the best readings are held against the rest of the text.
const MOST_EXAMINED: usize = 60;

/// The reasons to prefer a reading, the weightiest first. The least value is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// A size that fits is too unlikely to be chance.
    lacks_heading: bool,
    /// What can be a row is one.
    lines_taken: Reverse<usize>,
    /// Spaces that part the cells are not passed over, as if `0. 1.` were four cells.
    passes_over_spaces: bool,
    lacks_second_symbol: bool,
    /// Marks in two colours are cells, even where they are spaced out.
    ignores_colours: bool,
    /// Labels above the board say how many columns it has.
    lacks_column_labels: bool,
    /// Rows that are just as long as the size says outweigh rows that are shorter or longer.
    is_inexact: (bool, bool),
    /// The number of rows comes first, unless only another meaning fits.
    meaning_of_numbers: Option<usize>,
    /// What can be a cell is one.
    marks_set_aside: usize,
    /// The space after a label is no cell.
    keeps_space_of_label: bool,
    /// The finest reading stands, until `rivals` finds a coarser one beyond chance.
    cells: Reverse<(u64, u64)>,
    start: Place,
}

impl Rank {
    fn of(page: &mut Page, Candidate { reading, size, numbers, .. }: &Candidate) -> Self {
        let Reading { layout, rows, start, .. } = reading;
        let mut lines: Vec<_> = rows.iter().filter_map(|row| page.line(row.line)).collect();
        let has_spaces = lines[0].text[rows[0].span.clone()].contains(' ');
        lines.dedup_by(|one, other| std::rc::Rc::ptr_eq(one, other));
        // Empty lines tell nothing, and nor do the spaces that a size calls for.
        lines
            .retain(|line| !line.text.is_empty() && (layout.heading.is_none() || !line.is_blank()));
        let is_labelled = layout.labels.is_some();
        let has_no_margin = matches!(layout.cutting, Cutting::Columns { margin: 0, .. });
        // A rule may stand between the labels and the rows.
        let mut above = (start.line.saturating_sub(2)..start.line).filter_map(|at| page.line(at));
        Self {
            lacks_column_labels: !above.any(|line| names_columns(&line.text, reading)),
            lacks_heading: layout.heading.is_none(),
            lines_taken: Reverse(lines.len()),
            passes_over_spaces: matches!(layout.cutting, Cutting::Marks(_)) && has_spaces,
            lacks_second_symbol: !layout.has_both_symbols(),
            ignores_colours: !layout.differs_by_colour(),
            meaning_of_numbers: declared_sizes(numbers).iter().position(|(one, _)| one == size),
            is_inexact: (layout.is_stripped, rows[0].is_padded),
            marks_set_aside: layout.left.len() + layout.right.len() + usize::from(is_labelled),
            keeps_space_of_label: is_labelled && has_no_margin && layout.right.is_empty(),
            cells: Reverse((size.height, size.width)),
            start: *start,
        }
    }
}

/// The readings of one text.
pub struct Search<'a> {
    pub page: Page<'a>,
    /// The best comes first.
    pub candidates: Vec<Candidate>,
}

impl<'a> Search<'a> {
    /// Finds the readings that anybody would write. If some have the symbol that `alive` names, the
    /// others are dropped.
    pub fn of(text: &'a str, alive: Option<&str>) -> Result<Self> {
        let mut search = Self::all(text, alive.unwrap_or_default())?;
        search.candidates.retain(|candidate| candidate.is_plausible(alive));
        if search.candidates.iter().any(|candidate| candidate.is_vouched_for(alive)) {
            search.candidates.retain(|candidate| candidate.is_vouched_for(alive));
        }
        Ok(search)
    }

    fn all(text: &'a str, synonyms: &str) -> Result<Self> {
        let mut page = Page::of_text(text)?;
        page.line(usize::MAX);
        page.confirm_end()?;
        let clues = Clues { extent: Extent::UpTo(usize::MAX), synonyms, is_output: false };
        let mut readings = infer(&mut page, 0, clues);
        readings.retain_mut(|reading| trim_empty_lines(&mut page, reading));
        let last_start = readings.last().map_or(0, |reading| reading.start.line);
        let mut numbers = Vec::new();
        for index in 0..last_start + MOST_NUMBERS {
            if numbers.len() >= MOST_NUMBERS {
                break;
            }
            let Some(line) = page.line(index) else { break };
            let Some(more) = whole_numbers(&line.text) else {
                if index < MOST_NUMBERS {
                    for offset in ends_of_leading_numbers(&line.text) {
                        readings.extend(infer_at(&mut page, Place { line: index, offset }, clues));
                    }
                }
                continue;
            };
            // Only a size tells how many blank rows and columns a board has.
            numbers.extend(more);
            for (size, _) in declared_sizes(&numbers) {
                let mut sized =
                    infer(&mut page, index + 1, Clues { extent: Extent::Exactly(size), ..clues });
                sized.retain(|reading| reading.size() == size && reading.layout.has_blank());
                readings.extend(sized);
            }
        }
        let mut candidates: Vec<_> =
            readings.into_iter().map(|reading| Candidate::of(&mut page, reading)).collect();
        candidates.sort_by_cached_key(|candidate| Rank::of(&mut page, candidate));
        Ok(Self { page, candidates })
    }

    /// Returns the best reading that nothing speaks against, or else the best with its fault.
    pub fn best(&mut self) -> Option<Candidate> {
        let examined = self.candidates.len().min(MOST_EXAMINED);
        let sound = (0..examined).find(|&index| self.is_sound(index));
        self.candidates.get(sound.unwrap_or(0)).cloned()
    }

    pub fn is_sound(&mut self, index: usize) -> bool {
        let candidate = &mut self.candidates[index];
        candidate.fault = first_fault(&mut self.page, candidate);
        candidate.fault.is_none()
    }
}

/// Finds where `text` prints `board`. Returns the page, and a reading whose second symbol is alive.
pub fn find_known_board<'a>(text: &'a str, board: &Board) -> Option<(Page<'a>, Reading)> {
    let Search { page, candidates } = Search::all(text, "").ok()?;
    for mut candidate in candidates {
        if candidate.size.height == 1 && candidate.size.cell_count() == board.size().cell_count() {
            candidate.size = board.size();
        }
        let is_read = |is_second_alive| {
            candidate.board(Some(is_second_alive)).is_ok_and(|read| read == *board)
        };
        match (is_read(true), is_read(false)) {
            (true, _) => {}
            (false, true) => candidate.reading.invert(),
            (false, false) => continue,
        }
        return Some((page, candidate.reading));
    }
    None
}

/// Drops the empty lines below a board of unknown size. Returns false if it begins with one.
fn trim_empty_lines(page: &mut Page, reading: &mut Reading) -> bool {
    let width = reading.width;
    let mut is_empty = |row: &Row| {
        row.cells.len() < width && page.line(row.line).is_some_and(|line| line.is_blank())
    };
    while reading.rows.pop_if(|row| is_empty(row)).is_some() {}
    reading.rows.first().is_some_and(|row| !is_empty(row))
}
