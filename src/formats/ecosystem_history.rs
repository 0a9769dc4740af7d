//! Ecosystem boards as the judge prints them: every cell right-aligned in 10 characters.

use std::io::Write;

pub use super::columns::COLUMN;
use super::columns::{Row, is_aligned};
use super::decode::Lines;
use super::ecosystem::Cells;
use super::{Format, WorldFile, is_case_end};
use crate::ecosystem::{Ecosystem, SpeciesId};
use crate::error::{Result, Written};
use crate::geometry::size;
use crate::support::text::quoted;
use crate::words::msg;

/// Reads the first board of each case.
pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let mut file = WorldFile::new(Format::Ecosystem, Vec::new());
    while lines.advance_to_content()? {
        let (mut cells, mut width, mut height) = (Cells::default(), None, 0);
        loop {
            let not_a_row =
                || lines.unexpected(quoted(lines.text().trim()), msg!("expected-pairs"));
            let row = Row::parse(lines.text()).ok_or_else(not_a_row)?;
            let width = *width.get_or_insert(row.cells());
            if row.cells() != width {
                return Err(lines.error(msg!("row-of-other-width", cells = row.cells(), width)));
            }
            height += 1;
            Ecosystem::check_size(size(width as u64, height))
                .map_err(|limit| lines.error(limit))?;
            for (species, life) in row.pairs() {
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
    /// Where few different cells occur, each one ready to copy, by life above `least` and then by
    /// species.
    templates: Vec<Template>,
    least: u32,
}

/// The text, and in the last byte its length.
type Template = [u8; 16];

impl<'a> RowPrinter<'a> {
    pub fn new(ecosystem: &'a Ecosystem) -> Self {
        let (names, lives) = (ecosystem.table().list(), ecosystem.lives());
        let name_lengths: Vec<usize> =
            names.iter().map(|species| species.name.chars().count()).collect();
        let (least, greatest) = ecosystem.life_range();
        let mut column = COLUMN;
        if name_lengths.iter().any(|&length| cell_width(length, greatest) > COLUMN) {
            let widths = ecosystem
                .species()
                .iter()
                .zip(lives)
                .map(|(&id, &life)| cell_width(name_lengths[usize::from(id)], life));
            column =
                widths.max().filter(|&widest| widest > COLUMN).map_or(COLUMN, |widest| widest + 1);
        }
        let mut printer = Self { ecosystem, name_lengths, column, templates: Vec::new(), least };
        while printer.is_widened() && printer.passes_for_the_judges() {
            printer.column += 1;
        }
        if ((greatest - least) as usize + 1).saturating_mul(names.len()) < lives.len() / 2 {
            let mut text = Vec::new();
            let cells = (least..=greatest)
                .flat_map(|life| (0..names.len()).map(move |id| (id as SpeciesId, life)));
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

    /// Whether a cell is wider than the judge's columns, so that all are wider than the widest
    /// cell.
    pub fn is_widened(&self) -> bool {
        self.column > COLUMN
    }

    /// Cut at every tenth character, a row of species that are numbers may happen to give other
    /// pairs.
    fn passes_for_the_judges(&self) -> bool {
        let mut buffer = Vec::new();
        self.ecosystem
            .table()
            .list()
            .iter()
            .any(|species| species.name.starts_with(|c: char| c.is_ascii_digit()))
            && self
                .ecosystem
                .rows()
                .any(|row| str::from_utf8(self.row(row, &mut buffer)).is_ok_and(is_aligned))
    }

    pub fn column(&self) -> usize {
        self.column
    }

    fn print_cell(&self, text: &mut Vec<u8>, species: SpeciesId, life: u32) {
        let padding =
            self.column.saturating_sub(cell_width(self.name_lengths[usize::from(species)], life));
        text.resize(text.len() + padding, b' ');
        text.extend_from_slice(self.ecosystem.table().name(species).as_bytes());
        text.push(b' ');
        text.extend_from_slice(itoa::Buffer::new().format(life).as_bytes());
    }

    /// The row's text without a line ending. `buffer` is only lent room.
    pub fn row<'b>(
        &self,
        (species, lives): (&[SpeciesId], &[u32]),
        buffer: &'b mut Vec<u8>,
    ) -> &'b [u8] {
        if self.templates.is_empty() {
            buffer.clear();
            species
                .iter()
                .zip(lives)
                .for_each(|(&species, &life)| self.print_cell(buffer, species, life));
            return buffer;
        }
        buffer.resize(lives.len() * size_of::<Template>(), 0);
        let mut length = 0;
        for (&species, &life) in species.iter().zip(lives) {
            let template = &self.templates
                [(life - self.least) as usize * self.name_lengths.len() + usize::from(species)];
            buffer[length..][..template.len()].copy_from_slice(template);
            length += usize::from(template[15]);
        }
        &buffer[..length]
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let mut buffer = Vec::new();
        self.ecosystem
            .rows()
            .try_for_each(|row| {
                out.write_all(self.row(row, &mut buffer)).and_then(|()| out.write_all(b"\n"))
            })
            .written()
    }
}
