//! Ecosystem boards as the judge prints them: every cell right-aligned in 10 characters.

use std::io::Write;

pub use super::columns::COLUMN;
use super::columns::{HistoryRow, is_aligned};
use super::ecosystem::CellCollector;
use super::lines::Lines;
use super::{Format, WorldFile, is_case_end};
use crate::ecosystem::{Ecosystem, SpeciesId};
use crate::error::{OrWriteError, Result};
use crate::geometry::size;
use crate::support::text::quoted;
use crate::words::msg;

/// Reads the first board of each case.
pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let mut file = WorldFile::new(Format::Ecosystem, Vec::new());
    while lines.advance_to_content()? {
        let mut cells = CellCollector::default();
        let mut width = None;
        let mut height = 0;
        loop {
            let not_a_row =
                || lines.unexpected(quoted(lines.text().trim()), msg!("expected-pairs"));
            let row = HistoryRow::parse(lines.text()).ok_or_else(not_a_row)?;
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

/// Returns the number of characters in a name, a space and a life.
fn cell_width(name_length: usize, life: u32) -> usize {
    name_length + 2 + life.checked_ilog10().unwrap_or(0) as usize
}

/// Prints the rows of one board.
pub struct RowPrinter<'a> {
    ecosystem: &'a Ecosystem,
    /// The length of each species' name, in characters.
    name_lengths: Vec<usize>,
    /// The width of a column, in characters.
    column: usize,
    /// The text of every possible cell, by life above `least` and then by species. It is empty
    /// unless few different cells occur.
    cell_texts: Vec<CellText>,
    /// The least life on the board.
    least: u32,
    /// Whether every cell takes [`COLUMN`] bytes, so that none waits for the length of another.
    has_judges_bytes: bool,
}

/// A cell's text, ready to copy, with its length in the last byte.
type CellText = [u8; 16];

impl<'a> RowPrinter<'a> {
    /// Chooses the width of the columns, which is the judge's unless some cell needs more.
    pub fn new(ecosystem: &'a Ecosystem) -> Self {
        let names = ecosystem.table().list();
        let lives = ecosystem.lives();
        let name_lengths: Vec<usize> =
            names.iter().map(|species| species.name.chars().count()).collect();
        let (least, greatest) = ecosystem.life_range();
        let mut column = COLUMN;
        if name_lengths.iter().any(|&length| cell_width(length, greatest) > COLUMN) {
            let cells = ecosystem.species_ids().iter().zip(lives);
            let widths = cells.map(|(&id, &life)| cell_width(name_lengths[usize::from(id)], life));
            if let Some(widest) = widths.max()
                && widest > COLUMN
            {
                column = widest + 1;
            }
        }
        let has_judges_bytes =
            column == COLUMN && names.iter().all(|species| species.name.is_ascii());
        let mut printer = Self {
            ecosystem,
            name_lengths,
            column,
            cell_texts: Vec::new(),
            least,
            has_judges_bytes,
        };
        while printer.is_widened() && printer.could_be_misread() {
            printer.column += 1;
        }
        if ((greatest - least) as usize + 1).saturating_mul(names.len()) < lives.len() / 2 {
            printer.cell_texts = printer.cell_texts_up_to(greatest).unwrap_or_default();
        }
        printer
    }

    /// Prints every possible cell. Returns `None` if one is too long for a [`CellText`].
    fn cell_texts_up_to(&self, greatest: u32) -> Option<Vec<CellText>> {
        let mut all = Vec::new();
        let mut text = Vec::new();
        for life in self.least..=greatest {
            for species in 0..self.name_lengths.len() {
                text.clear();
                self.print_cell(&mut text, species as SpeciesId, life);
                let mut cell_text = [text.len() as u8; 16];
                cell_text[..15].get_mut(..text.len())?.copy_from_slice(&text);
                all.push(cell_text);
            }
        }
        Some(all)
    }

    /// Whether the columns are wider than the judge's, because some cell does not fit those.
    pub fn is_widened(&self) -> bool {
        self.column > COLUMN
    }

    /// Whether a widened row could be misread as a row in the judge's columns. Cut at every tenth
    /// character, species that are numbers may happen to give other pairs.
    fn could_be_misread(&self) -> bool {
        let mut buffer = Vec::new();
        let species = self.ecosystem.table().list();
        let mut rows = self.ecosystem.rows();
        species.iter().any(|species| species.name.starts_with(|c: char| c.is_ascii_digit()))
            && rows.any(|row| str::from_utf8(self.row(row, &mut buffer)).is_ok_and(is_aligned))
    }

    /// Returns the width of a column, in characters.
    pub fn column(&self) -> usize {
        self.column
    }

    /// Appends the species' name and the life to `text`, right-aligned in one column.
    fn print_cell(&self, text: &mut Vec<u8>, species: SpeciesId, life: u32) {
        let padding =
            self.column.saturating_sub(cell_width(self.name_lengths[usize::from(species)], life));
        text.resize(text.len() + padding, b' ');
        text.extend_from_slice(self.ecosystem.table().name(species).as_bytes());
        text.push(b' ');
        text.extend_from_slice(itoa::Buffer::new().format(life).as_bytes());
    }

    /// Returns the row's text without a line ending. The text is built in `buffer`.
    pub fn row<'b>(
        &self,
        (species, lives): (&[SpeciesId], &[u32]),
        buffer: &'b mut Vec<u8>,
    ) -> &'b [u8] {
        if self.cell_texts.is_empty() {
            buffer.clear();
            for (&species, &life) in species.iter().zip(lives) {
                self.print_cell(buffer, species, life);
            }
            return buffer;
        }
        buffer.resize(lives.len() * size_of::<CellText>(), 0);
        let buffer = &mut buffer[..];
        let (all_texts, least, kinds) = (&self.cell_texts[..], self.least, self.name_lengths.len());
        let text_of = |(&species, &life): (&SpeciesId, &u32)| {
            &all_texts[(life - least) as usize * kinds + usize::from(species)]
        };
        let mut length = 0;
        let mut done = 0;
        if self.has_judges_bytes {
            // The places of a group's cells are known at compile time.
            const GROUP: usize = 8;
            let groups = species.as_chunks::<GROUP>().0.iter().zip(lives.as_chunks::<GROUP>().0);
            for (species, lives) in groups {
                let out = &mut buffer[length..][..GROUP * size_of::<CellText>()];
                for (place, text) in species.iter().zip(lives).map(text_of).enumerate() {
                    out[place * COLUMN..][..text.len()].copy_from_slice(text);
                }
                length += GROUP * COLUMN;
                done += GROUP;
            }
        }
        let texts = species[done..].iter().zip(&lives[done..]).map(text_of);
        for text in texts {
            buffer[length..][..text.len()].copy_from_slice(text);
            length += usize::from(text[15]);
        }
        &buffer[..length]
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<()> {
        let mut buffer = Vec::new();
        for row in self.ecosystem.rows() {
            out.write_all(self.row(row, &mut buffer)).or_write_error()?;
            out.write_all(b"\n").or_write_error()?;
        }
        Ok(())
    }
}
