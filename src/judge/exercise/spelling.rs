//! Writes boards as the exercise's sample does, since a student's program reads that layout and no
//! other.

use super::grid::Grid;
use crate::error::Result;
use crate::formats::{Case, Format, Style, Symbols, WorldFile};
use crate::world::World;

#[derive(Clone, Debug)]
pub enum Spelling {
    /// As Vivarium writes that format.
    Format(Format),
    Rows(Rows),
}

/// Life as a symbol for each cell.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    pub symbols: Symbols,
    pub has_ring: bool,
    /// `rows columns` heads each case.
    has_header: bool,
    has_end_mark: bool,
    between_cells: &'static str,
    between_rows: &'static str,
}

impl Rows {
    /// The layout that gives the sample's text back, empty lines and spaces at the ends of lines
    /// aside.
    pub fn of_sample(text: &str, file: &WorldFile, cases: &[Grid]) -> Option<Self> {
        let lines = |text: &str| -> Vec<String> {
            text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
        };
        let wanted = lines(text);
        let letter = b"BXO*#".iter().find(|&&letter| text.as_bytes().contains(&letter));
        let spellings = [
            Symbols::DIGITS,
            Symbols { dead: b'.', live: *letter.unwrap_or(&file.cases[0].symbols.live) },
        ];
        let mut candidates = Vec::new();
        for between_cells in ["", " ", ",", ", ", ";", "\t", "  "] {
            for (has_header, between_rows) in [(true, "\n"), (false, "\n"), (false, between_cells)]
            {
                candidates.extend(spellings.map(|symbols| Self {
                    symbols,
                    has_ring: file.style.format == Format::Framed,
                    has_header,
                    has_end_mark: file.style.end_mark,
                    between_cells,
                    between_rows,
                }));
            }
        }
        candidates.into_iter().find(|rows| lines(&rows.write(cases)) == wanted)
    }

    /// On one line, only a square can be told from a row.
    pub fn needs_squares(self) -> bool {
        self.between_rows != "\n"
    }

    fn write(self, cases: &[Grid]) -> String {
        let mut parts: Vec<String> = cases.iter().map(|case| self.write_case(case)).collect();
        parts.extend(self.has_end_mark.then(|| "0 0\n".into()));
        parts.join("\n")
    }

    fn write_case(self, case: &Grid) -> String {
        let ring = usize::from(self.has_ring);
        let symbol = |x: usize, y: usize| {
            let inside = x
                .checked_sub(ring)
                .filter(|&x| x < case.width)
                .zip(y.checked_sub(ring).filter(|&y| y < case.height()));
            let is_alive = inside.is_some_and(|(x, y)| case.at(x, y).value > 0);
            char::from(if is_alive { self.symbols.live } else { self.symbols.dead }).to_string()
        };
        let row = |y| {
            (0..case.width + 2 * ring)
                .map(|x| symbol(x, y))
                .collect::<Vec<_>>()
                .join(self.between_cells)
        };
        let rows =
            (0..case.height() + 2 * ring).map(row).collect::<Vec<_>>().join(self.between_rows);
        if self.has_header {
            format!("{} {}\n{rows}\n", case.height(), case.width)
        } else {
            rows + "\n"
        }
    }
}

impl Spelling {
    pub fn write(&self, cases: &[Grid], worlds: &[World]) -> Result<String> {
        match self {
            Self::Rows(rows) => Ok(rows.write(cases)),
            Self::Format(_) => self.file_of(worlds).to_text(),
        }
    }

    pub fn file_of(&self, worlds: &[World]) -> WorldFile {
        let cases =
            worlds.iter().map(|world| Case::spelled(world.clone(), self.symbols())).collect();
        WorldFile::new(self.style().format, cases)
    }

    /// In which the right output is shown.
    pub fn style(&self) -> Style {
        Style::of(match self {
            Self::Format(format) => *format,
            Self::Rows(rows) if rows.has_ring => Format::Framed,
            Self::Rows(_) => Format::Grid,
        })
    }

    pub fn symbols(&self) -> Symbols {
        match self {
            Self::Format(_) => Symbols::DIGITS,
            Self::Rows(rows) => rows.symbols,
        }
    }
}
