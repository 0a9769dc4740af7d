//! Writes boards as the exercise's sample does, since a student's program reads that layout and no
//! other.

use super::draft::DraftBoard;
use crate::error::Result;
use crate::formats::printed::Imitation;
use crate::formats::{Case, FileStyle, Format, Symbols, WorldFile};
use crate::life::Board;
use crate::words::{Message, msg};
use crate::world::World;

/// How the inputs of an exercise are written.
#[derive(Clone, Debug)]
pub enum InputFormat {
    /// One of Vivarium's formats, as Vivarium writes it.
    Standard(Format),
    Rows(RowLayout),
    /// Any other layout of one Life board, with whether a ring of dead cells surrounds the board.
    Printed {
        imitation: Box<Imitation>,
        has_ring: bool,
    },
}

/// A way to write Life boards with a symbol for each cell.
#[derive(Clone, Copy, Debug)]
pub struct RowLayout {
    symbols: Symbols,
    /// Whether a ring of dead cells surrounds the board.
    has_ring: bool,
    /// Whether a line `rows columns` heads each case.
    has_header: bool,
    /// Whether a line `0 0` follows the last case.
    has_end_mark: bool,
    between_cells: &'static str,
    between_rows: &'static str,
}

impl RowLayout {
    /// Rows of 0 and 1, and nothing else.
    pub const PLAIN: Self = Self {
        symbols: Symbols::DIGITS,
        has_ring: false,
        has_header: false,
        has_end_mark: false,
        between_cells: "",
        between_rows: "\n",
    };

    /// Finds the layout that turns `cases` back into the sample's `text`, apart from empty lines
    /// and spaces at the ends of lines.
    pub fn of_sample(text: &str, file: &WorldFile, cases: &[DraftBoard]) -> Option<Self> {
        let letter = b"BXO*#".iter().find(|&&letter| text.as_bytes().contains(&letter));
        let live = *letter.unwrap_or(&file.cases[0].symbols.live);
        let symbol_pairs = [Symbols::DIGITS, Symbols { dead: b'.', live }];
        let mut candidates = Vec::new();
        for between_cells in ["", " ", ",", ", ", ";", "\t", "  "] {
            for (has_header, between_rows) in [(true, "\n"), (false, "\n"), (false, between_cells)]
            {
                candidates.extend(symbol_pairs.map(|symbols| Self {
                    symbols,
                    has_ring: file.style.format == Format::Framed,
                    has_header,
                    has_end_mark: file.style.end_mark,
                    between_cells,
                    between_rows,
                }));
            }
        }
        candidates
            .into_iter()
            .find(|layout| bare_lines(&layout.write(cases, false)).eq(bare_lines(text)))
    }

    fn in_words(self) -> Vec<Message> {
        let [dead, live] = [self.symbols.dead, self.symbols.live].map(char::from);
        let mut sentences = Vec::new();
        if self.has_header {
            sentences.push(msg!("input-has-header"));
        }
        sentences.push(match self.between_rows {
            "\n" => msg!("input-row-on-each-line", dead, live),
            _ => msg!("input-rows-on-one-line", dead, live),
        });
        match self.between_cells {
            "" => sentences.push(msg!("input-cells-touch")),
            "\t" => sentences.push(msg!("input-tab-between-cells")),
            " " => sentences.push(msg!("input-space-between-cells")),
            separator => sentences.push(msg!("input-between-cells", separator)),
        }
        if self.has_end_mark {
            sentences.push(msg!("input-has-end-mark"));
        }
        sentences
    }

    fn write(self, cases: &[DraftBoard], is_width_first: bool) -> String {
        let mut parts: Vec<String> =
            cases.iter().map(|case| self.write_case(case, is_width_first)).collect();
        if self.has_end_mark {
            parts.push("0 0\n".into());
        }
        parts.join("\n")
    }

    fn write_case(self, case: &DraftBoard, is_width_first: bool) -> String {
        let [dead, live] =
            [self.symbols.dead, self.symbols.live].map(|c| char::from(c).to_string());
        let ring = usize::from(self.has_ring);
        let mut rows = vec![vec![dead.as_str(); case.width + 2 * ring]; case.height() + 2 * ring];
        for (index, cell) in case.cells.iter().enumerate() {
            if cell.value > 0 {
                rows[ring + index / case.width][ring + index % case.width] = &live;
            }
        }
        let rows: Vec<String> = rows.iter().map(|row| row.join(self.between_cells)).collect();
        let body = rows.join(self.between_rows) + "\n";
        let (width, height) = case.sides();
        match (self.has_header, is_width_first) {
            (false, _) => body,
            (true, false) => format!("{height} {width}\n{body}"),
            (true, true) => format!("{width} {height}\n{body}"),
        }
    }
}

fn bare_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

impl InputFormat {
    /// Copies the layout in which `text` prints `board`, if that layout can print any other.
    pub fn printed_like(text: &str, board: &Board, has_ring: bool) -> Option<Self> {
        let board = if has_ring { board.with_ring().ok()? } else { board.clone() };
        let imitation = Box::new(Imitation::of_sample(text, &board)?);
        Some(Self::Printed { imitation, has_ring })
    }

    /// Whether the layout gives only one side or none, so that only a square can be read back.
    pub fn needs_squares(&self) -> bool {
        match self {
            Self::Standard(_) => false,
            Self::Rows(layout) => layout.between_rows != "\n",
            Self::Printed { imitation, .. } => imitation.needs_squares(),
        }
    }

    /// Whether an input says what size its board has.
    pub fn states_size(&self) -> bool {
        match self {
            Self::Standard(format) => *format != Format::Cells,
            Self::Rows(layout) => layout.has_header,
            Self::Printed { imitation, .. } => imitation.states_size(),
        }
    }

    /// Tells a student how a board is written.
    pub fn in_words(&self) -> Vec<Message> {
        let mut sentences = match self {
            Self::Standard(Format::Ecosystem) => vec![msg!("input-of-ecosystem")],
            Self::Standard(format) => vec![msg!("input-in-format", format = *format)],
            Self::Rows(layout) => layout.in_words(),
            Self::Printed { .. } => vec![msg!("input-as-in-sample")],
        };
        if self.style().format == Format::Framed {
            sentences.push(msg!("input-has-ring"));
        }
        sentences
    }

    /// Writes one input. `cases` and `worlds` are the same boards. With `swaps_sides`, the two
    /// numbers above a board come in the other order than the sample's.
    pub fn write(
        &self,
        cases: &[DraftBoard],
        worlds: &[World],
        swaps_sides: bool,
    ) -> Result<String> {
        match self {
            Self::Rows(layout) => Ok(layout.write(cases, swaps_sides)),
            Self::Printed { imitation, has_ring } => {
                let boards = cases.iter().map(|case| {
                    let board = case.to_board()?;
                    let board = if *has_ring { board.with_ring()? } else { board };
                    let heading =
                        if swaps_sides { board.area().transposed() } else { board.area() };
                    Ok(imitation.print_under(heading.size(), &board))
                });
                boards.collect()
            }
            Self::Standard(_) => self.file_of(worlds).to_text(),
        }
    }

    /// Returns a file of `worlds`, in the nearest of Vivarium's formats.
    pub fn file_of(&self, worlds: &[World]) -> WorldFile {
        let cases =
            worlds.iter().map(|world| Case::with_symbols(world.clone(), self.symbols())).collect();
        WorldFile::new(self.style().format, cases)
    }

    /// Returns the style in which the right output is written.
    pub fn style(&self) -> FileStyle {
        FileStyle::of(match self {
            Self::Standard(format) => *format,
            Self::Rows(layout) if layout.has_ring => Format::Framed,
            Self::Printed { has_ring: true, .. } => Format::Framed,
            Self::Rows(_) | Self::Printed { .. } => Format::Grid,
        })
    }

    pub fn symbols(&self) -> Symbols {
        match self {
            Self::Standard(_) | Self::Printed { .. } => Symbols::DIGITS,
            Self::Rows(layout) => layout.symbols,
        }
    }
}
