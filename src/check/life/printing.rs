//! How a student's program prints Life boards. Nothing fixes that, so it is learned from the first board: every way of
//! cutting lines into cells is tried, and the one that comes closest to the right board is taken.

use crate::world::World;

/// Symbols that stand for a dead cell wherever they are used.
const USUALLY_DEAD: [&str; 10] = ["0", ".", " ", "-", "_", "·", "□", "false", "False", "⬜"];
const USUALLY_LIVE: [&str; 10] = ["1", "*", "#", "X", "O", "@", "█", "■", "true", "True"];

#[derive(Clone, Copy, PartialEq)]
enum Cutting {
    Characters,
    Words,
    /// For boards whose dead cells are spaces: a cell every `pitch` characters. `stripped` lines end at their last live cell.
    Columns {
        margin: usize,
        pitch: usize,
        stripped: bool,
    },
}

#[derive(Clone)]
pub struct Printing {
    cutting: Cutting,
    width: usize,
    /// Each row begins with its number.
    numbered: bool,
    /// Each row has a cell of the frame at both ends.
    framed_sides: bool,
    /// The frame's top and bottom look like rows. Otherwise they pass as headings.
    pub framed_ends: bool,
    /// The frame is made of dead cells, so a live one in it is a fault.
    frame_is_dead: bool,
    /// Lines between two rows.
    pub gap: usize,
    /// A ruled line that would pass for a row, directly above each board and directly below it.
    pub rules: [Option<String>; 2],
    /// Dead, then live. A board of one colour leaves the other to be learned later.
    symbols: [Option<String>; 2],
}

/// What follows a prompt on its line: typed answers and their line breaks are not part of a program's output.
pub fn after_prompt(line: &str) -> Option<&str> {
    line.rsplit_once([':', '?', '>']).map(|(_, rest)| rest)
}

impl Printing {
    /// The cells, with those of the frame, of a line that has the length of a row.
    fn cut_whole<'a>(&self, mut line: &'a str) -> Option<Vec<&'a str>> {
        if self.numbered {
            let rest = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
            line = rest.strip_prefix([' ', '\t', ':', '|', ')']).filter(|_| rest.len() < line.trim_start().len())?;
        }
        let count = self.width + 2 * usize::from(self.framed_sides);
        let characters = line.char_indices().map(|(index, c)| &line[index..index + c.len_utf8()]);
        let cells: Vec<&str> = match self.cutting {
            Cutting::Characters => characters.filter(|c| !" \t,;|[]()\"'".contains(c)).take(count + 1).collect(),
            Cutting::Words => {
                line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty()).take(count + 1).collect()
            }
            Cutting::Columns { margin, pitch, stripped } if line.chars().count() <= 2 * margin + count * pitch => {
                let between_cells = |(index, c): &(usize, char)| {
                    *c != ' ' && index.checked_sub(margin).is_none_or(|index| index % pitch > 0)
                };
                if stripped && line.chars().enumerate().any(|entry| between_cells(&entry)) {
                    return None;
                }
                characters
                    .skip(margin)
                    .step_by(pitch)
                    .chain(std::iter::repeat_n(" ", if stripped { count } else { 0 }))
                    .take(count)
                    .collect()
            }
            Cutting::Columns { .. } => return None,
        };
        (cells.len() == count).then_some(cells)
    }

    /// The playable cells only.
    fn cut<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        Some(self.cut_whole(line)?.drain(usize::from(self.framed_sides)..).take(self.width).collect())
    }

    /// Empty lines pass for rows, so only a heading can show where the next board begins.
    pub fn needs_headings(&self) -> bool {
        matches!(self.cutting, Cutting::Columns { stripped: true, .. })
    }

    /// `is_end` says that the whole line is frame.
    pub fn has_life_in_frame(&self, line: &str, is_end: bool) -> bool {
        let cells = self.cut_whole(line).filter(|_| self.frame_is_dead).unwrap_or_default();
        let in_frame = |index: usize| is_end || index == 0 || index + 1 == cells.len();
        cells.iter().enumerate().any(|(index, &cell)| in_frame(index) && Some(cell) == self.symbols[1].as_deref())
    }

    /// Which cells of the line are alive, if it is a row. `inside` says that a board is under way.
    pub fn row(&mut self, line: &str, inside: bool) -> Option<Vec<bool>> {
        let cells = self.cut(line)?;
        let state = |symbols: &[Option<String>; 2], cell: &str| {
            symbols.iter().position(|symbol| symbol.as_deref() == Some(cell))
        };
        let mut symbols = self.symbols.clone();
        if let Some(new) = cells.iter().find(|cell| state(&symbols, cell).is_none()) {
            // A line of one unknown symbol is more likely a rule under a heading.
            let believable = inside || ["0", "1", ".", " "].contains(new) || cells.iter().any(|cell| cell != new);
            *symbols.iter_mut().find(|symbol| symbol.is_none() && believable)? = Some((*new).to_owned());
        }
        let row = cells.iter().map(|cell| state(&symbols, cell).map(|state| state == 1)).collect::<Option<_>>()?;
        self.symbols = symbols;
        Some(row)
    }

    /// `sample` is the start of the output, and `board` should be the first in it.
    pub fn learn(sample: &[&str], board: &World) -> Option<Self> {
        let width = board.extent().size().width as usize;
        let columns = |stripped| {
            (1..=3).flat_map(move |pitch| (0..=4).map(move |margin| Cutting::Columns { margin, pitch, stripped }))
        };
        let cuttings = [Cutting::Characters, Cutting::Words].into_iter().chain(columns(false)).chain(columns(true));
        let mut closest: Option<((usize, usize), Self)> = None;
        for (cutting, variant) in cuttings.flat_map(|cutting| (0..8).map(move |variant| (cutting, variant))) {
            // The odd ways are many, and slow on a large board.
            if matches!(cutting, Cutting::Columns { .. })
                && closest.as_ref().is_some_and(|((oddness, _), _)| *oddness == 0)
            {
                break;
            }
            let (framed_sides, gap, numbered) = (variant & 1 == 1, variant >> 1 & 1, variant & 4 == 4);
            let (rules, symbols) = Default::default();
            let untried = Self {
                cutting,
                width,
                numbered,
                framed_sides,
                framed_ends: false,
                frame_is_dead: false,
                gap,
                rules,
                symbols,
            };
            let Some((wrong, printing)) = untried.first_board(sample, board) else { continue };
            if wrong == 0 {
                return Some(printing);
            }
            // Odd ways of cutting can come closer by chance, so they count only where the plain ones find no board.
            let oddness =
                usize::from(matches!(cutting, Cutting::Columns { .. })) + usize::from(printing.needs_headings());
            closest = closest.into_iter().chain([((oddness, wrong), printing)]).min_by_key(|(rank, _)| *rank);
        }
        closest.map(|(_, printing)| printing)
    }

    /// With its number of wrong cells. A board begins a run of rows, or comes just after its frame or a ruled line.
    fn first_board(&self, sample: &[&str], board: &World) -> Option<(usize, Self)> {
        let earliest = (0..sample.len()).find(|&first| self.attempt(sample, first, board).is_some())?;
        let reach = if self.needs_headings() { board.extent().bottom as usize } else { 2 * (self.gap + 1) };
        let near = (earliest..=earliest + reach).filter_map(|first| self.attempt(sample, first, board));
        near.min_by_key(|(wrong, printing)| (*wrong, !printing.framed_ends))
    }

    fn attempt(&self, sample: &[&str], first: usize, board: &World) -> Option<(usize, Self)> {
        let (area, step) = (board.extent(), self.gap + 1);
        // For each symbol, how often it stands for a dead cell and how often for a live one.
        let mut tally: Vec<(&str, [usize; 2])> = Vec::new();
        for y in 0..area.bottom {
            let index = first + y as usize * step;
            let cells =
                self.cut(sample.get(index)?).or_else(|| self.cut(after_prompt(sample[index]).filter(|_| y == 0)?))?;
            if self.gap > 0
                && y > 0
                && self.cut(sample[index - 1]).is_some_and(|between| between.iter().any(|cell| cells.contains(cell)))
            {
                return None;
            }
            for (cell, x) in cells.into_iter().zip(0..) {
                if !tally.iter().any(|(symbol, _)| *symbol == cell) {
                    (tally.len() < 2).then(|| tally.push((cell, [0, 0])))?;
                }
                tally.iter_mut().find(|(symbol, _)| *symbol == cell)?.1[usize::from(board.is_alive(x, y))] += 1;
            }
        }
        let blank = |(symbol, _): &(&str, _)| *symbol == " ";
        if matches!(self.cutting, Cutting::Columns { .. }) && !tally.iter().any(blank)
            || self.needs_headings() && tally.len() < 2
        {
            return None;
        }
        let (one, other) = (tally[0], tally.get(1).copied().unwrap_or(("", [0, 0])));
        let wrong_if = |dead: (&str, [usize; 2]), live: (&str, [usize; 2])| dead.1[1] + live.1[0];
        // Beside another letter, X may as well be the dead one.
        let is_live = |symbol| symbol == "1" || tally.len() == 1 && USUALLY_LIVE.contains(&symbol);
        let deadness = |symbol| i32::from(USUALLY_DEAD.contains(&symbol)) - i32::from(is_live(symbol));
        let one_is_dead =
            deadness(one.0).cmp(&deadness(other.0)).then(wrong_if(other, one).cmp(&wrong_if(one, other))).is_ge();
        let (dead, live) = if one_is_dead { (one, other) } else { (other, one) };
        let symbols = [dead.0, live.0].map(|symbol| (!symbol.is_empty()).then(|| symbol.to_owned()));
        let mut printing = Self { symbols, ..self.clone() };
        printing.learn_surroundings(sample, first, area.bottom as usize);
        Some((wrong_if(dead, live), printing))
    }

    /// Looks at the lines above and below the board of `height` rows that begins at `first`.
    fn learn_surroundings(&mut self, sample: &[&str], first: usize, height: usize) {
        let row_at = |index: usize| sample.get(index).filter(|line| self.clone().row(line, false).is_some()).copied();
        let below = row_at(first + height * (self.gap + 1));
        if self.framed_sides {
            let all_dead = |line| {
                self.cut_whole(line)
                    .is_some_and(|cells| cells.iter().all(|&cell| Some(cell) == self.symbols[0].as_deref()))
            };
            (self.framed_ends, self.frame_is_dead) = (below.is_some(), below.is_some_and(all_dead));
        } else if self.gap == 0 {
            let ruled = |line: &&str| self.cut(line).is_some_and(|cells| cells.iter().all(|cell| *cell == cells[0]));
            let above = first.checked_sub(1).and_then(row_at).filter(ruled);
            // The line below may instead be the next board's rule or first row. How the rows go on tells which.
            let run = (first..).take_while(|&index| row_at(index).is_some()).count();
            let period = height + 1 + usize::from(above.is_some());
            let recurs =
                |rule: &&str| (first + height..first + run).step_by(period).all(|index| sample[index] == *rule);
            let fits = first + run == sample.len() && run > 4 * period
                || [height, (height + 1) % period].contains(&(run % period));
            let below = below.filter(ruled).filter(recurs).filter(|_| fits && !self.needs_headings());
            self.rules = [above, below].map(|rule| rule.map(String::from));
        }
    }
}
