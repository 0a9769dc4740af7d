//! `ecosystem`: cases of `rows cols` and then that many pairs `species life`. Line breaks carry no
//! meaning.

use std::borrow::Cow;
use std::io::Write;

use fearless_simd::{Level, dispatch};

use super::limits::{MAX_LINE_BYTES, make_room};
use super::lines::{Lines, is_blank, is_separator};
use super::plain_pairs::{PlainPair, ShortNames};
use super::{Case, Count, Format, WorldFile, parse_count};
use crate::ecosystem::{Ecosystem, MAX_LIFE, SpeciesId, SpeciesTable};
use crate::error::{OrWriteError, Result};
use crate::geometry::{Size, size};
use crate::support::text::quoted;
use crate::words::msg;
use crate::world::{Model, World};

/// Room is made for so many cells before they are read.
const PAIRS_AT_ONCE: usize = 1 << 12;

/// The cells read so far. They grow with the file, not with what its header promises.
#[derive(Default)]
pub struct CellCollector {
    table: SpeciesTable,
    species: Vec<SpeciesId>,
    lives: Vec<u32>,
    short_names: ShortNames,
}

impl CellCollector {
    pub fn push_species(&mut self, lines: &Lines, name: &str) -> Result<()> {
        make_room(&mut self.species, 1)?;
        self.species.push(self.table.intern(name).map_err(|error| lines.error(error))?);
        Ok(())
    }

    pub fn push_life(&mut self, lines: &Lines, digits: &str) -> Result<()> {
        make_room(&mut self.lives, 1)?;
        let life = digits.parse().ok().filter(|&life| life <= MAX_LIFE);
        let no_life = || lines.unexpected(quoted(digits), msg!("expected-life", most = MAX_LIFE));
        self.lives.push(life.ok_or_else(no_life)?);
        Ok(())
    }

    /// Takes [`PlainPair`]s of known species from the start of `text`, until there are `most` cells.
    /// Returns the rest of the text.
    fn push_plain_pairs<'a>(&mut self, text: &'a str, most: usize) -> Result<&'a str> {
        let room =
            most.saturating_sub(self.lives.len()).min(text.len() / "a 1 ".len()).min(PAIRS_AT_ONCE);
        make_room(&mut self.species, room)?;
        make_room(&mut self.lives, room)?;
        let mut used = 0;
        dispatch!(Level::new(), simd => for _ in 0..room {
            let Some(pair) = PlainPair::first_of(simd, &text.as_bytes()[used..]) else { break };
            let Some(species) = self.short_names.find(pair.name, &self.table) else { break };
            self.species.push(species);
            self.lives.push(pair.life);
            used += pair.length;
        });
        Ok(&text[used..])
    }

    pub fn into_case(mut self, width: usize) -> Case {
        self.species.shrink_to_fit();
        self.lives.shrink_to_fit();
        let ecosystem = Ecosystem::from_cells(width, self.table, self.species, self.lives);
        Case::of(World::from_ecosystem(ecosystem))
    }
}

/// What the next word of the file must be.
#[derive(Clone, Copy)]
enum Expecting {
    Rows,
    Columns { rows: u64 },
    Species(Size),
    Life(Size),
    Nothing,
}

/// Returns the character that parts a spreadsheet's fields. A species may hold commas, so they part
/// fields only in a file whose header shows that they do.
fn separator_in(header: &str) -> Option<char> {
    let separator = header.chars().find(|c| !c.is_ascii_digit() && !matches!(c, ' ' | '"'))?;
    let parts_fields = matches!(separator, ',' | ';') || separator == '\t' && header.contains('"');
    let first_field = header.split(separator).next()?;
    (parts_fields && first_field.split_whitespace().count() <= 2).then_some(separator)
}

/// Reads every case, up to the end of the input or the end mark `0 0`.
pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    let separator = lines.peek(0)?.and_then(separator_in);
    let mut file = WorldFile::new(Format::Ecosystem, Vec::new());
    let mut expecting = Expecting::Rows;
    let mut cells = CellCollector::default();
    while lines.advance()? {
        let text = match separator {
            Some(_) if is_blank(lines.text()) => continue,
            Some(separator) => Cow::Owned(without_separators(lines.text(), separator)),
            None => Cow::Borrowed(lines.text()),
        };
        let mut rest = text.trim_ascii();
        while !rest.is_empty() {
            if let Expecting::Species(size) = expecting {
                // The last cell is left to the steps below, which end the case.
                rest = cells
                    .push_plain_pairs(rest, size.cell_count() as usize - 1)?
                    .trim_ascii_start();
            }
            let word = rest.split_ascii_whitespace().next().unwrap_or_default();
            rest = rest[word.len()..].trim_ascii_start();
            expecting = match expecting {
                Expecting::Rows => {
                    Expecting::Columns { rows: parse_count(lines, word, Count::Rows)? }
                }
                Expecting::Columns { rows } => {
                    let size = size(parse_count(lines, word, Count::Columns)?, rows);
                    if size.width == 0 && size.height == 0 && !file.cases.is_empty() {
                        Expecting::Nothing
                    } else {
                        Ecosystem::check_size(size).map_err(|limit| lines.error(limit))?;
                        Expecting::Species(size)
                    }
                }
                Expecting::Species(size) => {
                    cells.push_species(lines, word)?;
                    Expecting::Life(size)
                }
                Expecting::Life(size) => {
                    cells.push_life(lines, word)?;
                    if (cells.lives.len() as u128) < size.cell_count() {
                        Expecting::Species(size)
                    } else {
                        file.push(std::mem::take(&mut cells).into_case(size.width as usize))?;
                        Expecting::Rows
                    }
                }
                Expecting::Nothing => {
                    return Err(lines.unexpected(quoted(word), msg!("expected-nothing-more")));
                }
            };
        }
    }
    let cell = cells.lives.len() + 1;
    let missing = match expecting {
        Expecting::Rows | Expecting::Nothing => return Ok(file),
        Expecting::Columns { .. } => msg!("expected-columns"),
        Expecting::Species(size) => {
            msg!("expected-species-of-cell", cell, cells = size.cell_count())
        }
        Expecting::Life(size) => msg!("expected-life-of-cell", cell, cells = size.cell_count()),
    };
    Err(lines.unexpected(msg!("found-end-of-file"), missing))
}

/// Turns a spreadsheet's row into plain words: fields parted by spaces, without their quotes.
fn without_separators(line: &str, separator: char) -> String {
    let mut words = String::with_capacity(line.len());
    let mut in_quotes = false;
    let mut characters = line.chars().peekable();
    while let Some(c) = characters.next() {
        match c {
            '"' if in_quotes && characters.next_if_eq(&'"').is_some() => words.push('"'),
            '"' if in_quotes || words.is_empty() || words.ends_with(' ') => in_quotes = !in_quotes,
            _ if c == separator && !in_quotes => words.push(' '),
            _ => words.push(c),
        }
    }
    words
}

/// Returns a special text for an ecosystem whose usual text would also be rows of a Life board, as
/// the cell `1 0` under the header `1 1` is, or eight rows of such cells under `8 4`. A sign before
/// the last life tells the two apart, and any program that reads a number takes the sign.
pub fn text_if_ambiguous(world: &World) -> Option<String> {
    let ecosystem = match world.model() {
        Model::Ecosystem(ecosystem) => ecosystem,
        Model::Life(_) => return None,
    };
    let Size { width, height } = ecosystem.size();
    let is_like_cells = |&species: &SpeciesId| {
        ecosystem.table().name(species).chars().all(|c| matches!(c, '0' | '1') || is_separator(c))
    };
    let fits_a_grid = (width, height) == (1, 1) || width > 1 && height == 2 * width;
    if !fits_a_grid
        || ecosystem.lives().iter().any(|&life| life > 1)
        || !ecosystem.species_ids().iter().all(is_like_cells)
    {
        return None;
    }
    let mut text = Vec::new();
    write(&mut text, ecosystem).ok()?;
    let sign = text.len() - "0\n".len();
    text.insert(sign, b'+');
    String::from_utf8(text).ok()
}

/// Writes the size, and then a line for each row. A row that is too long to read back is broken.
pub fn write(out: &mut dyn Write, ecosystem: &Ecosystem) -> Result<()> {
    writeln!(out, "{} {}", ecosystem.size().height, ecosystem.size().width).or_write_error()?;
    let mut line = Vec::new();
    let mut digits = itoa::Buffer::new();
    for (species, lives) in ecosystem.rows() {
        for (&species, &life) in species.iter().zip(lives) {
            if line.len() > MAX_LINE_BYTES / 2 {
                end_line(out, &mut line)?;
            }
            line.extend_from_slice(ecosystem.table().name(species).as_bytes());
            line.push(b' ');
            line.extend_from_slice(digits.format(life).as_bytes());
            line.push(b' ');
        }
        end_line(out, &mut line)?;
    }
    Ok(())
}

fn end_line(out: &mut dyn Write, line: &mut Vec<u8>) -> Result<()> {
    line.pop();
    line.push(b'\n');
    out.write_all(line).or_write_error()?;
    line.clear();
    Ok(())
}
