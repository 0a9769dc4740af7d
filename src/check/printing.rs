//! How a student's program prints Life boards. Nothing fixes that, so it is learned from the first board: every way of
//! cutting lines into cells is tried, and the one that comes closest to the right board is taken.

use crate::world::World;

/// Symbols that stand for a dead cell wherever they are used.
const USUALLY_DEAD: [&str; 10] = ["0", ".", " ", "-", "_", "·", "□", "false", "False", "⬜"];

#[derive(Clone, Copy)]
enum Cutting {
    Characters,
    Words,
    /// For boards whose dead cells are spaces: a cell every `pitch` characters.
    Columns {
        margin: usize,
        pitch: usize,
    },
}

#[derive(Clone)]
pub struct Printing {
    cutting: Cutting,
    width: usize,
    /// Each row has a cell of the frame at both ends.
    framed_sides: bool,
    /// The frame's top and bottom look like rows. Otherwise they pass as headings.
    pub framed_ends: bool,
    /// Lines between two rows.
    pub gap: usize,
    /// Dead, then live. A board of one colour leaves the other to be learned later.
    symbols: [Option<String>; 2],
}

/// What follows a prompt on its line: typed answers and their line breaks are not part of a program's output.
pub fn after_prompt(line: &str) -> Option<&str> {
    line.rsplit_once([':', '?', '>']).map(|(_, rest)| rest)
}

impl Printing {
    /// The playable cells of a line that has the length of a row.
    fn cut<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let count = self.width + 2 * usize::from(self.framed_sides);
        let characters = line.char_indices().map(|(index, c)| &line[index..index + c.len_utf8()]);
        let mut cells: Vec<&str> = match self.cutting {
            Cutting::Characters => characters.filter(|c| !" \t,;|[]()\"'".contains(c)).take(count + 1).collect(),
            Cutting::Words => {
                line.split([' ', '\t', ',', ';', '|']).filter(|word| !word.is_empty()).take(count + 1).collect()
            }
            Cutting::Columns { margin, pitch } if line.chars().count() <= 2 * margin + count * pitch => {
                characters.skip(margin).step_by(pitch).take(count).collect()
            }
            Cutting::Columns { .. } => return None,
        };
        (cells.len() == count).then(|| cells.drain(usize::from(self.framed_sides)..).take(self.width).collect())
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
        let size = board.extent().size();
        let columns = (1..=3).flat_map(|pitch| (0..=4).map(move |margin| Cutting::Columns { margin, pitch }));
        let mut best: Option<(usize, Self)> = None;
        for cutting in [Cutting::Characters, Cutting::Words].into_iter().chain(columns) {
            for (framed_sides, gap) in [(false, 0), (true, 0), (false, 1), (true, 1)] {
                let printing = Self {
                    cutting,
                    width: size.width as usize,
                    framed_sides,
                    framed_ends: false,
                    gap,
                    symbols: [None, None],
                };
                let closest = printing.closest(sample, board);
                best = best.into_iter().chain(closest).min_by_key(|(wrong, _)| *wrong);
                if best.as_ref().is_some_and(|(wrong, _)| *wrong == 0) {
                    return best.map(|(_, printing)| printing);
                }
            }
        }
        best.map(|(_, printing)| printing)
    }

    /// Of the places where a board may begin, the one with the fewest wrong cells; with that number.
    fn closest(&self, sample: &[&str], board: &World) -> Option<(usize, Self)> {
        let step = self.gap + 1;
        let is_row = |index: Option<usize>| index.and_then(|index| self.cut(sample.get(index)?)).is_some();
        // A board begins a run of rows, or comes just after its frame or a heading of the same length.
        let begins = |&first: &usize| !(1..=3).all(|back| is_row(first.checked_sub(back * step)));
        let attempts = (0..sample.len()).filter(begins).filter_map(|first| self.attempt(&sample[first..], board));
        attempts.take(16).min_by_key(|(wrong, printing)| (*wrong, !printing.framed_ends))
    }

    fn attempt(&self, lines: &[&str], board: &World) -> Option<(usize, Self)> {
        let (area, mut lines) = (board.extent(), lines.iter().step_by(self.gap + 1));
        // For each symbol, how often it stands for a dead cell and how often for a live one.
        let mut tally: Vec<(&str, [usize; 2])> = Vec::new();
        for y in 0..area.bottom {
            let line = lines.next()?;
            let cells = self.cut(line).or_else(|| self.cut(after_prompt(line).filter(|_| y == 0)?))?;
            for (cell, x) in cells.into_iter().zip(0..) {
                if !tally.iter().any(|(symbol, _)| *symbol == cell) {
                    (tally.len() < 2).then(|| tally.push((cell, [0, 0])))?;
                }
                tally.iter_mut().find(|(symbol, _)| *symbol == cell)?.1[usize::from(board.is_alive(x, y))] += 1;
            }
        }
        if matches!(self.cutting, Cutting::Columns { .. }) && !tally.iter().any(|(symbol, _)| *symbol == " ") {
            return None;
        }
        let (first, second) = (tally[0], tally.get(1).copied().unwrap_or(("", [0, 0])));
        let wrong_if = |dead: (&str, [usize; 2]), live: (&str, [usize; 2])| dead.1[1] + live.1[0];
        let deadness = |symbol| if symbol == "1" { -1 } else { i32::from(USUALLY_DEAD.contains(&symbol)) };
        let by_custom = deadness(first.0).cmp(&deadness(second.0));
        let first_is_dead = by_custom.then(wrong_if(second, first).cmp(&wrong_if(first, second))).is_ge();
        let (dead, live) = if first_is_dead { (first, second) } else { (second, first) };
        let symbols = [dead.0, live.0].map(|symbol| (!symbol.is_empty()).then(|| symbol.to_owned()));
        let mut printing = Self { symbols, ..self.clone() };
        printing.framed_ends =
            self.framed_sides && lines.next().is_some_and(|line| printing.clone().row(line, false).is_some());
        Some((wrong_if(dead, live), printing))
    }
}
