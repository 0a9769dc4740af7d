//! One way in which a program may print a board, and the reading of a board printed that way.

use std::rc::Rc;

use super::page::Page;
use super::symbols::{Symbols, is_believable};
use crate::formats::printed::{Cutting, after_label, is_ruled};
use crate::geometry::{Pos, pos};
use crate::life::Edges;
use crate::world::World;

const RULE_MARKS: &str = "*#-_=~+@█▓─━═";
const BORDER_MARKS: &str = "|│┃║#*+@!:█▓[";

/// The board that should come next.
pub struct Target<'a> {
    pub world: &'a World,
    pub width: usize,
    /// Each up to its last live cell.
    pub rows: Vec<Vec<bool>>,
    pub population: usize,
    /// Those of the case before.
    pub earlier_symbols: &'a Symbols,
}

impl<'a> Target<'a> {
    pub fn new(world: &'a World, earlier_symbols: &'a Symbols) -> Self {
        let area = world.content_bounds();
        Self::of(world, earlier_symbols, [area.right, area.bottom], |x, y| world.is_alive(x, y))
    }

    pub fn transposed(&self) -> Self {
        let Self { world, earlier_symbols, .. } = *self;
        let area = world.content_bounds();
        Self::of(world, earlier_symbols, [area.bottom, area.right], |x, y| world.is_alive(y, x))
    }

    fn of(
        world: &'a World,
        earlier: &'a Symbols,
        [width, height]: [i64; 2],
        alive: impl Fn(i64, i64) -> bool,
    ) -> Self {
        let row = |y| {
            let mut row: Vec<bool> = (0..width).map(|x| alive(x, y)).collect();
            row.truncate(row.iter().rposition(|&alive| alive).map_or(0, |last| last + 1));
            row
        };
        let rows: Vec<_> = (0..height).map(row).collect();
        let population = rows.iter().flatten().filter(|&&alive| alive).count();
        Self { world, width: width as usize, rows, population, earlier_symbols: earlier }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sides {
    Open,
    /// A mark at both ends of each row.
    Border(char),
    /// A cell at both ends of each row, which stays dead.
    Frame,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Match {
    Exact,
    /// Wrong cells are listed.
    Loose,
    /// The same, with the first symbol taken for the opposite of its cell.
    Inverted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Printing {
    pub cutting: Cutting,
    /// Dead cells are spaces, and a line ends at its last live cell.
    pub is_stripped: bool,
    /// The number of the first row, if rows are numbered.
    pub first_label: Option<u64>,
    pub sides: Sides,
    /// Whether a line that would pass for a row stands directly above each board, and directly
    /// below.
    pub rims: [bool; 2],
    /// A ruled or empty line parts each row from the next.
    pub is_spaced: bool,
    pub symbols: Symbols,
}

#[derive(Default)]
pub struct Reading {
    pub symbols: Symbols,
    /// The line after the board.
    pub end: usize,
    /// What stands before the first row on its line.
    pub prompt: Option<Rc<str>>,
    pub lacks_lower_rim: bool,
    /// Each with its line and what was found.
    pub wrong: Vec<(usize, Pos, bool)>,
    /// The first line with a live cell in the frame.
    pub living_frame: Option<usize>,
}

/// Where a board stops being one.
pub struct Break {
    pub line: usize,
    pub row: usize,
}

/// The mark that the line repeats, if it is one that banners are made of.
pub fn rule_mark(line: &str) -> Option<char> {
    let line = line.trim();
    let mark = line.chars().next().filter(|&mark| RULE_MARKS.contains(mark))?;
    (line.chars().nth(2).is_some() && line.chars().all(|c| c == mark || c == ' ')).then_some(mark)
}

pub fn border_mark(line: &str) -> Option<char> {
    let mark = line.trim().chars().next().filter(|&mark| BORDER_MARKS.contains(mark))?;
    within_border(line, mark).map(|_| mark)
}

fn within_border(line: &str, mark: char) -> Option<&str> {
    line.trim().strip_prefix(mark)?.strip_suffix(if mark == '[' { ']' } else { mark })
}

/// The places where a row may begin after a prompt: typed answers and their line breaks are no part
/// of the output.
pub fn prompt_ends(line: &str) -> Vec<usize> {
    let mut ends: Vec<usize> =
        line.rmatch_indices([':', '?', '>']).take(2).map(|(at, _)| at + 1).collect();
    let is_of_a_word = |c: char| c.is_alphabetic() && !"oOxX".contains(c);
    if let Some(at) = line.rfind(is_of_a_word).filter(|&at| line[..at].contains(' ')) {
        let rest = line[at..].trim_start_matches(char::is_alphabetic);
        let stops = [" . . .", "...", "…", ".", "!", ")", "]", ""];
        let rests = stops.into_iter().filter_map(|stop| rest.strip_prefix(stop));
        // "After turn 10" is a heading, and "* LIFE *" a title.
        let is_count = rest.len() < 5 && rest.trim().parse::<u64>().is_ok();
        let is_row = |after: &&str| {
            !after.is_empty() && (after.len() < rest.len() || after.trim().len() > 2)
        };
        let rows = rests.filter(|after| !is_count && is_row(after));
        ends.extend(rows.map(|row| line.len() - row.len()));
    }
    let with_space = |end: usize| [line[end..].starts_with(' ').then_some(end + 1), Some(end)];
    let places = ends.into_iter().flat_map(with_space).flatten();
    places.filter(|&end| end < line.len() || line.ends_with(' ')).collect()
}

impl Printing {
    /// The line's label and its cells, with those of a frame. A stripped line may give too few.
    pub fn cut<'a>(&self, mut line: &'a str, width: usize) -> Option<(Option<u64>, Vec<&'a str>)> {
        let mut label = None;
        if self.first_label.is_some() {
            let (number, rest) =
                after_label(line).or_else(|| Some((line.trim().parse().ok()?, "")))?;
            label = Some(number);
            line = rest;
        }
        if let Sides::Border(mark) = self.sides {
            line = within_border(line, mark)?;
            if let Cutting::Columns { margin, .. } = self.cutting {
                line = line.strip_suffix(&"    "[..margin]).unwrap_or(line);
            }
        }
        if self.is_stripped && line.ends_with(' ') {
            return None;
        }
        let count = width + 2 * usize::from(self.sides == Sides::Frame);
        let cells = self.cutting.cut(line, count)?;
        (cells.len() == count || self.is_stripped).then_some((label, cells))
    }

    /// Whether the line is a row in the symbols that are known, and those that may yet be learned.
    pub fn is_row(&self, line: &str, width: usize) -> bool {
        let Some((_, cells)) = self.cut(line, width) else { return false };
        let mut symbols = self.symbols.clone();
        cells.iter().all(|cell| {
            symbols.state(cell).is_some()
                || is_believable(cell, 0) && symbols.learn(cell, false).is_some()
        })
    }

    /// Reads the board whose first line, or rim, is at `at`.
    pub fn read(
        &self,
        page: &mut Page,
        at: usize,
        target: &Target,
        mode: Match,
    ) -> Result<Reading, Break> {
        let mut reading = Reading { symbols: self.symbols.clone(), end: at, ..Reading::default() };
        let first = at + usize::from(self.rims[0]);
        let step = 1 + usize::from(self.is_spaced);
        let height = target.rows.len();
        // Empty lines match from many places, so the row that can tell goes first.
        if self.is_stripped
            && mode == Match::Exact
            && let Some(row) = target.rows.iter().position(|row| !row.is_empty())
            && page.line(first + row).is_none_or(|line| line.is_empty())
        {
            return Err(Break { line: first + row, row });
        }
        for row in 0..height {
            let index = first + row * step;
            let is_parted = |line: Rc<str>| {
                line.is_empty() || is_ruled(&line) && !self.is_row(&line, target.width)
            };
            if self.is_spaced && row > 0 && !page.line(index - 1).is_some_and(is_parted) {
                return Err(Break { line: index - 1, row });
            }
            let line = page.line(index).ok_or(Break { line: index, row })?;
            let mut attempt = |from: usize| {
                self.read_row(&line[from..], [index, row], target, mode, &mut reading)
            };
            if attempt(0).is_none() {
                let ends = if index == at { prompt_ends(&line) } else { Vec::new() };
                let fitting = ends.into_iter().find(|&end| attempt(end).is_some());
                let end = fitting.ok_or(Break { line: index, row })?;
                reading.prompt = Some(line[..end].into());
            }
        }
        reading.end = first + (height - 1) * step + 1;
        if self.rims[0] {
            self.read_rim(page, at, target, &mut reading).ok_or(Break { line: at, row: 0 })?;
        }
        if self.rims[1] {
            reading.lacks_lower_rim =
                self.read_rim(page, reading.end, target, &mut reading).is_none();
            if reading.lacks_lower_rim && self.rims[0] {
                return Err(Break { line: reading.end, row: height - 1 });
            }
            reading.end += usize::from(!reading.lacks_lower_rim);
        }
        let is_plausible = reading.symbols == self.symbols
            || reading.symbols.are_plausible(target.earlier_symbols);
        // Without its top and bottom, a border of the live symbol is live cells beside the board.
        let is_beside = matches!(self.sides, Sides::Border(mark)
            if self.rims != [true; 2] && reading.symbols.has_mark(mark));
        if !is_plausible || is_beside || mode == Match::Exact && reading.living_frame.is_some() {
            return Err(Break { line: first, row: 0 });
        }
        Ok(reading)
    }

    /// Changes `reading` only if the text is such a row.
    fn read_row(
        &self,
        text: &str,
        [line, y]: [usize; 2],
        target: &Target,
        mode: Match,
        reading: &mut Reading,
    ) -> Option<()> {
        let (label, cells) = self.cut(text, target.width)?;
        if label != self.first_label.map(|first| first + y as u64) {
            return None;
        }
        let frame = usize::from(self.sides == Sides::Frame);
        let right = &target.rows[y];
        let mut symbols = reading.symbols.clone();
        let mut wrong = Vec::new();
        let mut frame_lives = false;
        let padded =
            cells.iter().copied().chain(std::iter::repeat(" ")).take(cells.len().max(right.len()));
        for (index, cell) in padded.enumerate() {
            let x = index.checked_sub(frame).filter(|&x| x < target.width);
            let expected = x.is_some_and(|x| right.get(x) == Some(&true));
            let alive = symbols.state(cell).or_else(|| {
                is_believable(cell, target.width * target.rows.len()).then_some(())?;
                symbols.learn(cell, expected != (mode == Match::Inverted))
            })?;
            match x {
                Some(_) if alive != expected && mode == Match::Exact => return None,
                Some(x) if alive != expected => wrong.push((line, pos(x as i64, y as i64), alive)),
                Some(_) => {}
                None => frame_lives |= alive,
            }
        }
        reading.symbols = symbols;
        reading.wrong.append(&mut wrong);
        if frame_lives && has_dead_edges(target.world) {
            reading.living_frame.get_or_insert(line);
        }
        Some(())
    }

    fn read_rim(
        &self,
        page: &mut Page,
        index: usize,
        target: &Target,
        reading: &mut Reading,
    ) -> Option<()> {
        let line = page.line(index)?;
        let mut texts = [0].into_iter().chain(prompt_ends(&line)).map(|from| &line[from..]);
        if self.sides != Sides::Frame {
            return texts.any(|text| rule_mark(text).is_some()).then_some(());
        }
        let state = |cell| reading.symbols.state(cell).or(is_believable(cell, 0).then_some(true));
        let (text, states) = texts.find_map(|text| {
            let (_, cells) = self.cut(text, target.width)?;
            Some((text, cells.into_iter().map(state).collect::<Option<Vec<bool>>>()?))
        })?;
        if text.len() < line.len() {
            reading.prompt = Some(line[..line.len() - text.len()].into());
        }
        if states.contains(&true) && has_dead_edges(target.world) {
            reading.living_frame.get_or_insert(index);
        }
        Some(())
    }
}

/// On a torus, a frame may hold copies of the far side.
fn has_dead_edges(world: &World) -> bool {
    world.edges() == Some(Edges::Dead)
}
