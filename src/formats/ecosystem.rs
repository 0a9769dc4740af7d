//! `ecosystem`: cases of `rows cols` and then that many pairs `species life`. Line breaks carry no
//! meaning.

use std::borrow::Cow;
use std::io::Write;

use super::decode::{Lines, is_blank, is_separator};
use super::limits::{MAX_LINE_BYTES, make_room};
use super::{Case, Count, Format, WorldFile, parse_count};
use crate::ecosystem::{Ecosystem, MAX_LIFE, SpeciesId, SpeciesTable};
use crate::error::{Result, Written};
use crate::geometry::{Size, size};
use crate::support::text::quoted;
use crate::words::msg;
use crate::world::World;

/// The cells read so far. They grow with the file, not with what its header promises.
#[derive(Default)]
pub struct Cells {
    table: SpeciesTable,
    species: Vec<SpeciesId>,
    lives: Vec<u32>,
}

impl Cells {
    pub fn push_species(&mut self, lines: &Lines, name: &str) -> Result<()> {
        make_room(&mut self.species, 1)?;
        self.table.intern(name).map(|id| self.species.push(id)).map_err(|error| lines.error(error))
    }

    pub fn push_life(&mut self, lines: &Lines, digits: &str) -> Result<()> {
        make_room(&mut self.lives, 1)?;
        let life = digits.parse().ok().filter(|&life| life <= MAX_LIFE);
        life.map(|life| self.lives.push(life))
            .ok_or_else(|| lines.unexpected(quoted(digits), msg!("expected-life", most = MAX_LIFE)))
    }

    pub fn into_case(mut self, width: usize) -> Case {
        self.species.shrink_to_fit();
        self.lives.shrink_to_fit();
        Case::of(World::of_ecosystem(Ecosystem::from_cells(
            width,
            self.table,
            self.species,
            self.lives,
        )))
    }
}

#[derive(Clone, Copy)]
enum Expecting {
    Rows,
    Columns { rows: u64 },
    Species(Size),
    Life(Size),
    Nothing,
}

pub fn read(lines: &mut Lines) -> Result<WorldFile> {
    // A species may hold commas, so they part fields only in a file whose header shows that they
    // do.
    let header = lines.peek(0)?.unwrap_or_default();
    let mut after_numbers =
        header.chars().filter(|c| !c.is_ascii_digit() && !matches!(c, ' ' | '"'));
    let separator = after_numbers.next().filter(|c| matches!(c, ',' | ';' | '\t'));
    let separator = separator.filter(|&c| {
        header.split(c).next().is_some_and(|first| first.split_whitespace().count() <= 2)
    });
    let separator = separator.filter(|&c| c != '\t' || header.contains('"'));

    let mut file = WorldFile::new(Format::Ecosystem, Vec::new());
    let (mut expecting, mut cells) = (Expecting::Rows, Cells::default());
    while lines.advance()? {
        let text = match separator {
            Some(_) if is_blank(lines.text()) => continue,
            Some(separator) => Cow::Owned(without_separators(lines.text(), separator)),
            None => Cow::Borrowed(lines.text()),
        };
        for word in text.split_ascii_whitespace() {
            expecting = match expecting {
                Expecting::Rows => {
                    Expecting::Columns { rows: parse_count(lines, word, Count::Rows)? }
                }
                Expecting::Columns { rows } => {
                    match size(parse_count(lines, word, Count::Columns)?, rows) {
                        Size { width: 0, height: 0 } if !file.cases.is_empty() => {
                            Expecting::Nothing
                        }
                        size => Ecosystem::check_size(size)
                            .map(|()| Expecting::Species(size))
                            .map_err(|limit| lines.error(limit))?,
                    }
                }
                Expecting::Species(size) => {
                    cells.push_species(lines, word).map(|()| Expecting::Life(size))?
                }
                Expecting::Life(size) => {
                    cells.push_life(lines, word)?;
                    if (cells.lives.len() as u128) < size.cells() {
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
        Expecting::Species(size) => msg!("expected-species-of-cell", cell, cells = size.cells()),
        Expecting::Life(size) => msg!("expected-life-of-cell", cell, cells = size.cells()),
    };
    Err(lines.unexpected(msg!("found-end-of-file"), missing))
}

/// A spreadsheet's row as plain words: fields parted by spaces, and without their quotes.
fn without_separators(line: &str, separator: char) -> String {
    let (mut words, mut in_quotes) = (String::with_capacity(line.len()), false);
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

/// One cell such as `1 0` under its header `1 1` would begin a file of Life rows just as well.
/// A sign before the life tells them apart, and any program that reads a number takes it.
pub fn told_from_rows(ecosystem: &Ecosystem) -> Option<String> {
    let (&[species], &[life @ (0 | 1)]) = (ecosystem.species(), ecosystem.lives()) else {
        return None;
    };
    let name = ecosystem.table().name(species);
    name.chars()
        .all(|c| matches!(c, '0' | '1') || is_separator(c))
        .then(|| format!("1 1\n{name} +{life}\n"))
}

pub fn write(out: &mut dyn Write, ecosystem: &Ecosystem) -> Result<()> {
    writeln!(out, "{} {}", ecosystem.size().height, ecosystem.size().width).written()?;
    let (mut line, mut digits) = (Vec::new(), itoa::Buffer::new());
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
    out.write_all(line).written()?;
    line.clear();
    Ok(())
}
