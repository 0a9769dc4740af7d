//! One account of the output so far: how it is printed, and how far it has been read.

use super::between::{Caption, Habits, Line, Next, Role, has_usual_cells, judge, role, wording};
use super::learning::{last_place, printings_at};
use super::page::Page;
use super::printing::{Match, Printing, Reading, Target};
use crate::formats::CASE_END;
use crate::formats::printed::{Cutting, after_label};

/// How many readings of one board are followed up. Only boards of spaces have more than a few.
const MOST_READINGS: usize = 40;
/// How many cells are read, at most, in search of the closest reading of a wrong board.
const MOST_CELLS_TRIED: usize = 4_000_000;

#[derive(Clone, Default)]
pub struct Reader {
    /// None before the first board.
    pub printing: Option<Printing>,
    pub cursor: usize,
    pub habits: Habits,
    /// Whether a line of asterisks ends the case. It does not in the last one, or in a program that
    /// has it as a banner.
    pub ends_at_asterisks: bool,
    /// A rule that parts boards is missing after the last one, so no other may follow.
    lacks_lower_rim: bool,
}

/// The lines up to the first that must be read as a row, or to the end of the case.
struct Stretch {
    lines: Vec<Line>,
    ends_at_row: bool,
}

impl Reader {
    pub fn new(is_last: bool) -> Self {
        Self { ends_at_asterisks: !is_last, ..Self::default() }
    }

    /// Gives a role to each line from the cursor on, stopping before the index `until`.
    fn scan(&self, page: &mut Page, printing: &Printing, target: &Target, until: usize) -> Stretch {
        let mut lines = Vec::new();
        while self.cursor + lines.len() < until
            && let Some(line) = page.line_of_text(self.cursor + lines.len(), self.cursor)
        {
            let role = role(&line, printing, target, &self.habits);
            let case_may_end = self.ends_at_asterisks && self.habits.boards > 0;
            if case_may_end && *line == *CASE_END && role == Role::Text {
                break;
            }
            if role == Role::Row {
                return Stretch { lines, ends_at_row: true };
            }
            lines.push((line, role));
        }
        Stretch { lines, ends_at_row: false }
    }

    /// Each way to read the next board as `target`, with the reader after it.
    pub fn readings(&self, page: &mut Page, target: &Target, mode: Match) -> Vec<(Self, Reading)> {
        let mut found: Vec<(Self, Reading)> = Vec::new();
        let cells = target.width * target.rows.len();
        let mut tries =
            if mode == Match::Exact { 256 } else { (MOST_CELLS_TRIED / cells).clamp(4, 256) };
        let learned = self.printing.as_ref();
        let known = learned.map(|printing| self.scan(page, printing, target, usize::MAX).lines);
        let last = match &known {
            Some(lines) => self.cursor + lines.len(),
            None => last_place(page, self.cursor, target),
        };
        if self.lacks_lower_rim {
            return found;
        }
        for at in self.cursor..=last {
            let printings = match learned {
                Some(printing) => vec![printing.clone()],
                None => printings_at(page, at, target),
            };
            for printing in printings {
                if tries == 0 || mode == Match::Exact && found.len() >= MOST_READINGS {
                    return found;
                }
                let Ok(reading) = printing.read(page, at, target, mode) else { continue };
                let printing = Printing { symbols: reading.symbols.clone(), ..printing };
                if self.printing.is_none()
                    && found.iter().any(|(other, _)| other.is_as_good_as(&printing, reading.end))
                {
                    continue;
                }
                tries -= 1;
                let stretch;
                let before = match &known {
                    Some(lines) => &lines[..at - self.cursor],
                    None => {
                        stretch = self.scan(page, &printing, target, at);
                        &stretch.lines[..]
                    }
                };
                if before.len() == at - self.cursor
                    && let Some(next) = self.after(page, before, printing, &reading, target)
                {
                    found.push((next, reading));
                }
            }
        }
        found
    }

    /// Whether another cutting of the same lines gave the same. Only dead cells of spaces need the
    /// odd ones.
    fn is_as_good_as(&self, other: &Printing, end: usize) -> bool {
        self.printing.as_ref().is_some_and(|printing| {
            self.cursor == end
                && other.symbols.0[0].is_some()
                && !other.symbols.dead_is_blank()
                && *printing == Printing { cutting: printing.cutting, ..other.clone() }
        })
    }

    /// The reader after a board, unless the lines `before` it speak against that reading.
    fn after(
        &self,
        page: &mut Page,
        before: &[Line],
        printing: Printing,
        reading: &Reading,
        target: &Target,
    ) -> Option<Self> {
        let old = &self.habits;
        let mut habits = judge(before, Next::Board, target.rows.len(), old).ok()?;
        habits.prompt = reading.prompt.as_deref().map(wording);
        habits.population = target.population;
        habits.boards += 1;
        let keeps_heading = habits.heading == old.heading;
        // The number in "Turn: 1" is no row.
        let is_heading = habits.prompt.is_some() && habits.prompt == old.heading && !keeps_heading;
        if is_heading && (printing.symbols.are_digits() || printing.is_stripped) {
            return None;
        }
        // Where empty lines are rows, only regular spacing shows a row too many or too few.
        if printing.is_stripped && old.boards > 0 && keeps_heading {
            let spacings = old.spacing.zip(habits.spacing);
            let is_respaced = spacings.is_some_and(|(old, new)| old[0] == new[0] && old != new);
            if is_respaced || habits.heading.is_some() && habits.lead != old.lead {
                return None;
            }
        }
        if printing.is_stripped && has_two_headings(before) {
            return None;
        }
        // Zeros are live only among spaces.
        let is_full = target.population == target.width * target.rows.len();
        let has_zeros = printing.symbols.state("0").is_some();
        if printing.is_stripped && old.boards == 0 && is_full && has_zeros {
            return None;
        }
        // Bare labels of one or two rows may as well be a column of cells.
        let first_row = page.line(self.cursor + before.len() + usize::from(printing.rims[0]))?;
        if printing.first_label.is_some()
            && target.rows.len() < 3
            && printing.symbols.are_digits()
            && has_usual_cells(&first_row.replace('|', ":"), &printing.symbols)
            && habits.captions.iter().all(|(caption, _)| *caption != Caption::Columns)
        {
            return None;
        }
        // Numbered rows of spaces would be read as text by a printing that has no labels.
        let is_only_spaces = printing.symbols.are_invisible() && printing.first_label.is_none();
        if is_only_spaces && reading.prompt.is_some() && after_label(&first_row).is_some() {
            return None;
        }
        habits.prompt = habits.prompt.or_else(|| old.prompt.clone());
        let is_banner = |(line, _): &Line| **line == *CASE_END;
        Some(Self {
            printing: Some(printing),
            cursor: reading.end,
            habits,
            ends_at_asterisks: self.ends_at_asterisks && !before.iter().any(is_banner),
            lacks_lower_rim: reading.lacks_lower_rim,
        })
    }

    /// Whether enough boards were seen to tell a rule on one side from a row, and a margin from a
    /// shift.
    pub fn is_borne_out(&self) -> bool {
        self.printing.as_ref().is_some_and(|printing| {
            let has_margin = matches!(printing.cutting, Cutting::Columns { margin: 1.., pitch: 1 });
            let is_doubtful =
                printing.rims[0] != printing.rims[1] || printing.is_stripped && has_margin;
            !is_doubtful || self.habits.boards >= 2 + u64::from(self.lacks_lower_rim)
        })
    }

    /// The index of the first line after the last board that looks like a row, if any, and where
    /// the case ends.
    pub fn leftover(&self, page: &mut Page, target: &Target) -> (Option<usize>, usize) {
        let Some(printing) = &self.printing else { return (None, self.cursor) };
        let Stretch { lines, ends_at_row } = self.scan(page, printing, target, usize::MAX);
        let height = target.rows.len();
        let stray = match judge(&lines, Next::End, height, &self.habits) {
            Err(index) => Some(index),
            Ok(_) if ends_at_row => Some(lines.len()),
            Ok(_) if printing.is_stripped => self.dead_board_among(&lines, height),
            Ok(_) => None,
        };
        (stray.map(|index| self.cursor + index), self.cursor + lines.len())
    }

    /// Where the empty lines are enough for one more board.
    fn dead_board_among(&self, lines: &[Line], height: usize) -> Option<usize> {
        let first = match &self.habits.heading {
            Some(heading) => lines.iter().position(|(line, _)| wording(line) == *heading)? + 1,
            None => 0,
        };
        let blanks = lines[first..].iter().take_while(|(_, role)| *role == Role::Blank).count();
        let is_spacing_known = self.habits.heading.is_some() || self.habits.spacing.is_some();
        (is_spacing_known && blanks >= self.habits.lead + height).then_some(first)
    }
}

/// Whether a board with another number was passed over, as one of empty lines can be.
fn has_two_headings(lines: &[Line]) -> bool {
    let mut texts =
        lines.iter().rev().filter(|(_, role)| *role != Role::Blank).map(|(line, _)| line);
    let Some(last) = texts.next() else { return false };
    texts.any(|line| line != last && wording(line) == wording(last))
}
