//! One account of the output so far: its layout, and how far it has been read.

use std::rc::Rc;

use super::evidence::{Evidence, Sighting, is_whole};
use super::gap::{Gap, Role, Stretch};
use super::habits::Habits;
use super::target::Target;
use crate::formats::CASE_END;
use crate::formats::printed::surroundings::{is_next_labelled_row, row_starts};
use crate::formats::printed::{
    Extent, Layout, Line, Page, Place, Reading, Symbol, empty_starts, parse,
};

#[derive(Clone, Debug, Default)]
pub struct Follower {
    /// The last board that it has read, in the layout that it has learned.
    pub last: Option<Rc<Reading>>,
    /// The index of the first line that is unread.
    pub cursor: usize,
    /// How many copies of the start it has read in this case.
    pub starts: u8,
    /// How many it read in the case before, which was right. A program does the same in each.
    pub usual_starts: Option<u8>,
    pub habits: Habits,
    /// The best evidence of any board that it has read.
    pub evidence: Evidence,
    /// The places, among the sightings of this case, of the boards that it has left unread.
    pub skipped: Vec<usize>,
    /// Whether any board that it has read was in colour.
    pub has_seen_colours: bool,
    /// Whether a line of asterisks has stood inside a case, so that such lines do not end cases.
    pub has_passed_asterisks: bool,
}

impl Follower {
    /// Returns the follower of a new case, which begins no earlier than the line `from`.
    pub fn for_next_case(self, from: usize) -> Self {
        let cursor = self.cursor.max(from);
        Self { cursor, starts: 0, habits: Habits::default(), skipped: Vec::new(), ..self }
    }

    /// Returns the index of the line on which its last board began.
    pub fn last_start(&self) -> usize {
        self.last.as_ref().map_or(self.cursor, |last| last.start.line)
    }

    /// Whether the two would read on alike. Blanks may yet be cut otherwise, and so may a symbol
    /// that is still unknown.
    pub fn is_like(&self, other: &Self) -> bool {
        let (Some(one), Some(two)) = (&self.last, &other.last) else { return false };
        let is_settled = one.layout.has_two_marks() && one.layout.symbols == two.layout.symbols;
        one.lines() == two.lines()
            && self.usual_starts == other.usual_starts
            && (is_settled || one.layout == two.layout)
    }

    /// Returns the lines from the cursor on, in the layout that has been learned.
    pub fn gap(&self, page: &mut Page, target: &Target) -> Option<Gap> {
        Some(Gap::scan(page, self.cursor..usize::MAX, &self.last.as_ref()?.layout, target))
    }

    /// Lists the ways to read the next board in the layout that has been learned.
    pub fn next_readings(&self, page: &mut Page, target: &Target) -> Vec<Reading> {
        let (Some(last), Some(gap)) = (&self.last, self.gap(page, target)) else {
            return Vec::new();
        };
        let extent = Extent::Exactly(target.size);
        let most_empty = if last.layout.is_stripped { empty_starts(extent) } else { 0 };
        let mut readings = Vec::new();
        let mut empty_lines = 0;
        let lines = gap.lines.iter().map(|(line, _)| line).chain(&gap.row);
        for (line, index) in lines.zip(self.cursor..) {
            empty_lines = if line.text.is_empty() { empty_lines + 1 } else { 0 };
            if empty_lines > most_empty {
                continue;
            }
            for offset in row_starts(&line.text) {
                readings.extend(parse(page, Place { line: index, offset }, &last.layout, extent));
            }
        }
        readings.retain(|reading| is_whole(reading, target.size));
        readings
    }

    /// Whether it has learned visible symbols, in which the next board has the size of `target`.
    pub fn shows_layout_for(&self, page: &mut Page, target: &Target) -> bool {
        let has_ink = self.last.as_ref().is_some_and(|last| last.layout.has_ink());
        let has_cells = |reading: &Reading| reading.rows.iter().any(|row| !row.cells.is_empty());
        has_ink && self.next_readings(page, target).iter().any(has_cells)
    }

    /// Lists the ways to read the next board. The first of a case may be any that was `seen`.
    pub fn readings(&self, page: &mut Page, target: &Target, seen: &[Sighting]) -> Vec<Reading> {
        let mut readings = self.next_readings(page, target);
        if self.habits.boards == 0 {
            let ahead = seen.iter().filter(|seen| seen.reading.start.line >= self.cursor);
            readings.extend(ahead.filter_map(|seen| self.oriented(seen.reading.clone(), target)));
        }
        readings
    }

    /// Gives the symbols of a first reading their meanings. The `target` decides which is alive,
    /// unless an earlier case has. Other symbols than an earlier case's are no board.
    fn oriented(&self, mut reading: Reading, target: &Target) -> Option<Reading> {
        target.orient(&mut reading);
        let Some(Reading { layout: earlier, .. }) = self.last.as_deref() else {
            return Some(reading);
        };
        let mut crosswise = reading.layout.symbols.iter().zip(earlier.symbols.iter().rev());
        if crosswise.any(|(symbol, other)| symbol.is_some() && symbol == other) {
            reading.invert();
        }
        for (symbol, known) in reading.layout.symbols.iter_mut().zip(&earlier.symbols) {
            if let Some(known) = known
                && symbol.get_or_insert(known.clone()) != known
            {
                return None;
            }
        }
        Some(reading)
    }

    /// Returns the follower after a board, unless the lines before it speak against that reading.
    pub fn after(
        &self,
        page: &mut Page,
        reading: Reading,
        target: &Target,
        seen: &[Sighting],
    ) -> Option<Self> {
        let gap = Gap::scan(page, self.cursor..reading.start.line, &reading.layout, target);
        if gap.end() != reading.start.line {
            return None;
        }
        let first = page.line(reading.start.line)?;
        // The letters of a whole row are no prompt.
        if reading.start.offset > 0 && reading.layout.cells_in(&first).is_some() {
            return None;
        }
        // A row too many shows by its label, even if this layout cannot read its cells.
        let end = reading.lines().end;
        if reading.layout.labels.is_some()
            && reading.rows.len() > 1
            && let (Some(last), Some(below)) = (page.line(end - 1), page.line(end))
            && is_next_labelled_row(&last.text, &below.text)
        {
            return None;
        }
        let mut next = self.clone();
        next.habits.before_board(&gap.lines, &first.text[..reading.start.offset], &reading)?;
        next.has_passed_asterisks |= gap.lines.iter().any(|(line, _)| line.text == CASE_END);
        if next.evidence < Evidence::Plain {
            next.evidence = next.evidence.max(Evidence::of(page, &reading));
        }
        let allows_echo = self.habits.boards == 0 && next.evidence == Evidence::Plain;
        next.note_skipped(&gap.lines, seen, allows_echo);
        let mut lines = reading.lines().filter_map(|index| page.line(index));
        next.has_seen_colours |= lines.any(|line| line.has_colours());
        next.cursor = end;
        next.last = Some(Rc::new(reading));
        Some(next)
    }

    fn note_skipped(&mut self, lines: &Stretch, seen: &[Sighting], allows_echo: bool) {
        // A program may echo the start as it was given, before any board in its own symbols.
        let echo = seen.iter().find(|other| allows_echo && other.is_start);
        for (place, Sighting { reading, evidence, .. }) in seen.iter().enumerate() {
            if echo.is_some_and(|echo| echo.reading.lines().contains(&reading.start.line)) {
                continue;
            }
            // Empty lines may belong to two readings at once.
            let rows = reading.rows.iter().filter(|row| !row.cells.is_empty());
            let roles = rows.map(|row| Some(lines.get(row.line.checked_sub(self.cursor)?)?.1));
            let roles: Vec<Role> = roles.collect::<Option<_>>().unwrap_or_default();
            if *evidence >= Evidence::Weak && roles.iter().any(|role| !role.is_row()) {
                self.skipped.push(place);
            }
        }
    }

    /// Returns the first line of a board that it has left unread, if that board has its symbols or
    /// is more evident than its own. A start in both symbols outweighs any other pattern.
    pub fn rival<'a>(&self, seen: &'a [Sighting]) -> Option<&'a Rc<Line>> {
        let layout = &self.last.as_ref()?.layout;
        let is_rival = |other: &&Sighting| {
            let theirs = &other.reading.layout;
            let is_own = |symbol: &Symbol| layout.known().any(|own| own == symbol);
            let is_alike = theirs.has_ink()
                && !theirs.is_stripped
                && theirs.is_framed_like(layout)
                && theirs.known().all(is_own);
            let is_proven = layout.has_both_symbols() && self.starts > 0;
            is_alike
                || shows_other_symbol(&other.reading, layout)
                || other.evidence > self.evidence
                || other.is_pattern && !is_proven
        };
        self.skipped
            .iter()
            .filter_map(|&place| seen.get(place))
            .find(is_rival)
            .map(|rival| &rival.line)
    }

    /// Whether its one mark may be two symbols in two colours.
    fn is_colour_blind(&self) -> bool {
        let is_blind =
            |last: &Rc<Reading>| !last.layout.by_colour && !last.layout.has_both_symbols();
        self.has_seen_colours && self.last.as_ref().is_some_and(is_blind)
    }

    /// Whether nothing so far speaks against its boards being the output's.
    pub fn is_credible(&self, seen: &[Sighting]) -> bool {
        self.rival(seen).is_none() && !self.is_colour_blind()
    }

    /// Returns a line that keeps the case from ending with the `closing` lines, if there is one.
    pub fn objection(
        mut self,
        page: &mut Page,
        closing: &Stretch,
        seen: &[Sighting],
    ) -> Option<Rc<Line>> {
        self.note_skipped(closing, seen, false);
        let last = self.last.clone()?;
        let layout = &last.layout;
        // One board alone does not tell an indent from a shift, or a wide cell from a whole row.
        let has_loose_ends =
            layout.is_stripped || last.rows[0].is_padded && layout.right.is_empty();
        let is_shifted = has_loose_ends && layout.has_ink() && layout.is_indented();
        let is_a_row =
            |symbol: &Symbol| last.width > 1 && symbol.text.chars().count() == last.width;
        let is_unproven = self.habits.boards < 2
            && (is_shifted || layout.is_stripped && layout.known().any(is_a_row));
        let is_doubtful = is_unproven || self.is_colour_blind();
        let doubt = if is_doubtful { page.line(last.start.line) } else { None };
        self.rival(seen).cloned().or(doubt).or(self.habits.after_last_board(closing, &last).err())
    }
}

/// Whether a `skipped` board may have the symbol that `layout` lacks. One symbol fits any board of
/// one state, and so proves little.
fn shows_other_symbol(skipped: &Reading, layout: &Layout) -> bool {
    let theirs = &skipped.layout;
    if layout.has_both_symbols() || theirs.is_stripped || !theirs.is_framed_like(layout) {
        false
    } else if theirs.has_both_symbols() {
        layout.has_ink() && layout.known().all(|own| theirs.known().any(|other| other == own))
    } else {
        layout.labels.is_some() || skipped.size().height > 1 && theirs.cutting == layout.cutting
    }
}
