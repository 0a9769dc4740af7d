//! Ecosystem boards as the judge prints them: every cell right-aligned in 10 characters.

use std::io::Write;

use super::decode::{Lines, is_number};
use super::ecosystem::Cells;
use super::{Format, WorldFile, is_case_end};
use crate::ecosystem::{Ecosystem, SpeciesId};
use crate::error::{Result, Written};
use crate::geometry::size;
use crate::text::{counted, quoted};

pub const COLUMN: usize = 10;

/// The species and the life of each cell of a printed row.
pub fn split_row(line: &str) -> Option<Vec<(&str, &str)>> {
    split_columns(line).or_else(|| {
        let mut words = line.split_ascii_whitespace();
        let pairs = std::iter::from_fn(|| Some((words.next()?, words.next().unwrap_or_default())));
        pairs
            .map(|pair| is_number(pair.1).then_some(pair))
            .collect::<Option<Vec<_>>>()
            .filter(|cells| !cells.is_empty())
    })
}

/// Full columns touch, so they are cut by position: from the right, because indentation may have changed.
fn split_columns(line: &str) -> Option<Vec<(&str, &str)>> {
    let (mut rest, mut cells) = (line.trim(), Vec::new());
    while !rest.is_empty() {
        let (before, column) = rest.split_at(rest.char_indices().nth_back(COLUMN - 1).map_or(0, |(index, _)| index));
        let (species, life) = column.trim_start().split_once([' ', '\t'])?;
        if !is_number(life) {
            return None;
        }
        cells.push((species, life));
        rest = before;
    }
    cells.reverse();
    (!cells.is_empty()).then_some(cells)
}

/// Whether the line is a row in exactly the judge's columns.
pub fn is_aligned(line: &str) -> bool {
    split_columns(line).is_some_and(|cells| cells.len() * COLUMN == line.chars().count())
}

/// Reads the first board of each case.
pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let mut file = WorldFile::new(Format::Ecosystem, Vec::new());
    while lines.advance_to_content()? {
        let (mut cells, mut width, mut height) = (Cells::default(), None, 0);
        loop {
            let not_a_row = || lines.unexpected(quoted(lines.text().trim()), "pairs of a species and a life");
            let row = split_row(lines.text()).ok_or_else(not_a_row)?;
            let width = *width.get_or_insert(row.len());
            if row.len() != width {
                return Err(lines.unexpected(format!("a row of {}", counted(row.len(), "cell")), width));
            }
            height += 1;
            Ecosystem::check_size(size(width as u64, height)).map_err(|limit| lines.error(limit))?;
            for (species, life) in row {
                cells.push_species(lines, species)?;
                cells.push_life(lines, life)?;
            }
            if lines.peek(0)?.is_none_or(|next| next.trim().is_empty() || is_case_end(next)) {
                file.push(cells.into_case(width))?;
                break;
            }
            lines.advance()?;
        }
        while lines.advance_to_content()? && !is_case_end(lines.text()) {
            file.is_history = true;
        }
    }

    Ok(file)
}

fn cell_width(name_length: usize, life: u32) -> usize {
    name_length + 2 + life.checked_ilog10().unwrap_or(0) as usize
}

/// Prints the rows of one board.
pub struct RowPrinter<'a> {
    ecosystem: &'a Ecosystem,
    /// In characters, for each species.
    name_lengths: Vec<usize>,
    column: usize,
    /// Where few different cells occur, each one ready to copy, by life above `least` and then by species.
    templates: Vec<Template>,
    least: u32,
}

/// The text, and in the last byte its length.
type Template = [u8; 16];

impl<'a> RowPrinter<'a> {
    pub fn new(ecosystem: &'a Ecosystem) -> Self {
        let (names, lives) = (ecosystem.table().list(), ecosystem.lives());
        let name_lengths: Vec<usize> = names.iter().map(|species| species.name.chars().count()).collect();
        let (least, greatest) = ecosystem.life_range();
        let mut column = COLUMN;
        if name_lengths.iter().any(|&length| cell_width(length, greatest) > COLUMN) {
            let widths = ecosystem
                .species()
                .iter()
                .zip(lives)
                .map(|(&id, &life)| cell_width(name_lengths[usize::from(id)], life));
            column = widths.max().filter(|&widest| widest > COLUMN).map_or(COLUMN, |widest| widest + 1);
        }
        let mut printer = Self { ecosystem, name_lengths, column, templates: Vec::new(), least };
        if ((greatest - least) as usize + 1).saturating_mul(names.len()) < lives.len() / 2 {
            let mut text = Vec::new();
            let cells = (least..=greatest).flat_map(|life| (0..names.len()).map(move |id| (id as SpeciesId, life)));
            let templates = cells.map(|(species, life)| {
                text.clear();
                printer.print_cell(&mut text, species, life);
                let mut template = [text.len() as u8; 16];
                template[..15].get_mut(..text.len())?.copy_from_slice(&text);
                Some(template)
            });
            printer.templates = templates.collect::<Option<_>>().unwrap_or_default();
        }
        printer
    }

    /// Whether a cell is wider than the judge's columns, so that all are one wider than the widest cell.
    pub fn is_widened(&self) -> bool {
        self.column > COLUMN
    }

    pub fn column(&self) -> usize {
        self.column
    }

    fn print_cell(&self, text: &mut Vec<u8>, species: SpeciesId, life: u32) {
        let padding = self.column.saturating_sub(cell_width(self.name_lengths[usize::from(species)], life));
        text.resize(text.len() + padding, b' ');
        text.extend_from_slice(self.ecosystem.table().name(species).as_bytes());
        text.push(b' ');
        text.extend_from_slice(itoa::Buffer::new().format(life).as_bytes());
    }

    /// The row's text without a line ending. `buffer` is only lent room.
    pub fn row<'b>(&self, (species, lives): (&[SpeciesId], &[u32]), buffer: &'b mut Vec<u8>) -> &'b [u8] {
        if self.templates.is_empty() {
            buffer.clear();
            species.iter().zip(lives).for_each(|(&species, &life)| self.print_cell(buffer, species, life));
            return buffer;
        }
        buffer.resize(lives.len() * size_of::<Template>(), 0);
        let mut length = 0;
        for (&species, &life) in species.iter().zip(lives) {
            let template =
                &self.templates[(life - self.least) as usize * self.name_lengths.len() + usize::from(species)];
            buffer[length..][..template.len()].copy_from_slice(template);
            length += usize::from(template[15]);
        }
        &buffer[..length]
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let mut buffer = Vec::new();
        self.ecosystem
            .rows()
            .try_for_each(|row| out.write_all(self.row(row, &mut buffer)).and_then(|()| out.write_all(b"\n")))
            .written()
    }
}
