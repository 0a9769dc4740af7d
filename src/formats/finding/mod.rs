//! Finds a Life board in text that is in none of the formats, as people and their programs print
//! one.
//!
//! The words above and below are set aside (`page`), whatever surrounds the cells is taken off
//! (`peeling`), and the rest is cut in each of a few ways (`drawing`) until two symbols fill a
//! rectangle that agrees with the numbers above it (`search`). There is a fixed number of ways, so
//! the time grows with the text.

mod choices;
mod drawing;
mod faults;
mod labels;
mod page;
mod peeling;
mod search;
mod sizes;
#[cfg(test)]
mod tests;

use drawing::{BLANK, have_telling_gaps, is_named};
use faults::{Fault, diagnose, is_coordinates, unread_row};
use page::{Page, is_between};
use search::{Found, search};

use super::columns::is_aligned;
use super::detect::{TextLayout, declares_format, detect};
use super::limits::MAX_FILE_BYTES;
use super::lines::{Lines, SHOWN_LINE_LENGTH, fields, is_blank, is_number, is_separator};
use super::printed::{Cutting, after_label, plain};
use super::rows::LIVE_LETTERS;
use super::{Format, ReadOptions, Readings, WorldFile};
use crate::error::{Error, Result};
use crate::support::text::excerpt;
use crate::words::msg;

const MAX_BYTES: usize = 8 << 20;
const MAX_LINES: usize = 1 << 20;

/// All that is left of the input, which stays unread, unless it is past the limit or says what its
/// format is.
pub fn text_to_search(lines: &mut Lines, options: &ReadOptions) -> Result<Option<String>> {
    let may_be_drawn = matches!(options.from, None | Some(Format::Grid | Format::Framed));
    if !may_be_drawn && options.alive.is_none() {
        return Ok(None);
    }
    let mut count = 0;
    let mut bytes = 0;
    while let Some(line) = lines.peek(count)? {
        count += 1;
        bytes += line.len() + 1;
        if bytes > MAX_BYTES || count > MAX_LINES || declares_format(line) {
            return Ok(None);
        }
    }
    let mut text = String::with_capacity(bytes);
    for line in lines.peeked(count) {
        text.extend([&plain(line), "\n"]);
    }
    Ok(Some(text))
}

/// Weighs what the formats' own readers made of a text against the board that can be found in it.
pub fn reconsider(
    name: &str,
    text: Option<&str>,
    strict: Result<Readings>,
    options: &ReadOptions,
) -> Result<Readings> {
    let alive = options.alive.as_deref();
    let is_obeyed = |file: &WorldFile| alive.is_none_or(|alive| has_alive(file, text, alive));
    let not_drawn =
        || Error::Invalid(msg!("finding-alive-unused", file = name, mebibytes = MAX_BYTES >> 20));
    match (strict, text) {
        (Ok(Readings::One(mut file)), Some(text)) => {
            let doubt = doubt_about(&file, text, options);
            if doubt.is_some() || !is_obeyed(&file) {
                let page = Page::of(text, alive);
                let is_better = |found: &Found| {
                    let has_blanks = found.drawing.symbols.contains(&BLANK);
                    doubt != Some(Doubt::Gaps) || has_blanks || !is_obeyed(&file)
                };
                if let Some(found) = search(&page.body, alive).filter(is_better) {
                    return conclude(name, &page, found, options);
                }
                match diagnose(&page.body).filter(|fault| fault.is_of_shape) {
                    Some(fault) if doubt == Some(Doubt::Letters) => {
                        return Err(refusal(name, fault));
                    }
                    _ if !is_obeyed(&file) => return Err(not_drawn()),
                    _ => {}
                }
            }
            if file.style.format == Format::Ecosystem && is_coordinates(text) {
                file.remarks.push(msg!("finding-also-coordinates"));
            }
            Ok(Readings::One(file))
        }
        (Ok(Readings::One(file)), None) if !is_obeyed(&file) => Err(not_drawn()),
        (Err(error @ Error::Syntax { .. }), Some(text))
            if !is_plaintext(text) || alive.is_some() =>
        {
            instead_of(error, name, text, options)
        }
        (strict, _) => strict,
    }
}

fn instead_of(error: Error, name: &str, text: &str, options: &ReadOptions) -> Result<Readings> {
    let alive = options.alive.as_deref();
    let page = Page::of(text, alive);
    match search(&page.body, alive) {
        Some(found) if options.from == Some(Format::Framed) && found.ring.is_none() => Err(error),
        Some(found) => conclude(name, &page, found, options),
        None if options.from.is_none() && is_coordinates(text) => {
            let problem = msg!("finding-coordinates");
            Err(Error::Invalid(msg!("finding-in-file", file = name, problem)))
        }
        None => {
            // The readers of plain rows know the column too, and the cases after the first.
            let detected = detect(&mut Lines::new(name, text.as_bytes(), MAX_FILE_BYTES)?, None);
            let layout = detected.map(|detected| detected.layouts[0]);
            let is_plain = matches!(layout, Ok(TextLayout::Grid | TextLayout::Rows));
            let is_clearer = |fault: &Fault| {
                fault.is_of_shape && page.unread.is_none() && is_ragged_below(fault, &error)
            };
            let fault = diagnose(&page.body).filter(|fault| !is_plain || is_clearer(fault));
            Err(fault.map_or(error, |fault| refusal(name, fault)))
        }
    }
}

/// A reader that takes the size for a row, or the wrong way round, stumbles on a sound row above
/// the faulty one.
fn is_ragged_below(fault: &Fault, error: &Error) -> bool {
    matches!(error, Error::Syntax { line, .. } if *line < fault.line.number)
}

fn conclude(name: &str, page: &Page, found: Found, options: &ReadOptions) -> Result<Readings> {
    match unread_row(page, &found.drawing) {
        Some(fault) => Err(refusal(name, fault)),
        None => choices::readings(name, page, found, options),
    }
}

fn refusal(name: &str, Fault { line, problem, .. }: Fault) -> Error {
    let text = excerpt(line.text, SHOWN_LINE_LENGTH);
    Error::Syntax { file: name.into(), line: line.number, problem, text }
}

fn is_plaintext(text: &str) -> bool {
    text.trim_start().starts_with('!')
}

/// The letters that a `cells` file's rows have for live cells.
fn live_letters(text: &str) -> Vec<char> {
    let is_cell =
        |c: char| c == 'o' || u8::try_from(c).is_ok_and(|byte| LIVE_LETTERS.contains(&byte));
    let rows =
        text.lines().filter(|line| line.chars().all(|c| c == '.' || is_cell(c) || is_separator(c)));
    let mut letters = Vec::new();
    for c in rows.flat_map(str::chars).filter(|&c| is_cell(c)) {
        if !letters.contains(&c) {
            letters.push(c);
        }
    }
    letters
}

/// Whether the file was read with just the live cells that `--alive` names.
fn has_alive(file: &WorldFile, text: Option<&str>, alive: &str) -> bool {
    let names = |c: char| is_named(&c.to_string(), alive);
    match file.style.format {
        Format::Grid | Format::Framed => file.cases.iter().all(|case| {
            !names(case.symbols.dead.into())
                && (names(case.symbols.live.into()) || case.world.population() == Some(0))
        }),
        Format::Cells => {
            !names('.') && text.is_some_and(|text| live_letters(text).into_iter().all(names))
        }
        _ => false,
    }
}

/// What the formats' readers overlook.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    /// Only one symbol is drawn, so the dead cells may be the spaces or the empty fields.
    Gaps,
    /// Two letters were both taken for live cells, or a border was.
    Letters,
    DecimalCommas,
    /// The labels of rows were taken for species.
    Labels,
}

fn doubt_about(file: &WorldFile, text: &str, options: &ReadOptions) -> Option<Doubt> {
    let rows =
        || text.lines().filter(|line| !line.contains(|c: char| c.is_lowercase() && c != 'o'));
    let has_empty_end =
        |row: &str| row.starts_with([',', ';']) || row.ends_with([',', ';']) && row.contains('1');
    let has_gaps = || have_telling_gaps(rows()) || rows().any(has_empty_end);
    let has_decimals = |separator: char| {
        let cut = |row| Cutting::Fields { separator }.cut(row, usize::MAX);
        let are_digits = |cells: Vec<&str>| cells.iter().all(|cell| cell.len() == 1);
        let mut with_commas = rows().filter(|row| row.contains(','));
        let may_have_decimals = text.contains(separator) && text.contains(",0");
        may_have_decimals && with_commas.all(|row| cut(row).is_some_and(are_digits))
    };
    let is_label = |name: &str| name.strip_suffix(':').is_some_and(is_number);
    let has_label_names = || file.species().list().iter().any(|species| is_label(&species.name));
    let has_labels = || has_label_names() || are_numbered_rows(text);
    match file.style.format {
        Format::Ecosystem if options.from.is_none() && !file.is_project && has_labels() => {
            Some(Doubt::Labels)
        }
        _ if file.is_history || file.is_project || is_plaintext(text) => None,
        Format::Cells if options.from.is_none() => {
            let is_wall = |row: &str| row.trim().is_empty() || is_between(row, '#');
            let is_walled = text.contains('.') && rows().all(is_wall) && is_bordered(text);
            if live_letters(text).len() > 1 || is_walled {
                Some(Doubt::Letters)
            } else {
                (!text.contains('.') && has_gaps()).then_some(Doubt::Gaps)
            }
        }
        Format::Grid | Format::Framed if has_decimals(';') || has_decimals('\t') => {
            Some(Doubt::DecimalCommas)
        }
        Format::Grid | Format::Framed => {
            let has = |digit: char| rows().any(|row| row.contains(digit));
            let (width, height) = file.cases[0].world.size();
            let is_header = |line: &str| {
                let trimmed = line.trim_end_matches(is_separator);
                let has_empty_field = trimmed.contains(",,") || trimmed.contains(";;");
                fields(line).eq([height.to_string(), width.to_string()]) && !has_empty_field
            };
            let has_header = text.lines().take(16).any(is_header)
                && rows().filter(|row| !is_blank(row)).count() > height as usize;
            let lacks_a_digit = !has('0') || !has('1');
            (lacks_a_digit && !has_header && file.cases.len() == 1 && has_gaps())
                .then_some(Doubt::Gaps)
        }
        Format::Ecosystem => {
            let has_only_numbers =
                file.species().list().iter().all(|species| is_number(&species.name));
            (has_only_numbers && text.contains([',', ';', '\t'])).then_some(Doubt::Gaps)
        }
        _ => None,
    }
}

/// No life is written with a zero in front, and the judge's columns are all ten wide.
fn are_numbered_rows(text: &str) -> bool {
    let lines = || text.lines().filter(|line| !is_blank(line));
    let is_cells = |cells: &str| cells.len() > 1 && cells.chars().all(|c| matches!(c, '0' | '1'));
    let is_no_life = |line: &str| {
        let life = line.split_whitespace().nth(1);
        !is_aligned(line) || life.is_some_and(|life| life.starts_with('0'))
    };
    lines().count() > 1
        && lines().all(|line| after_label(line).is_some_and(|(_, cells)| is_cells(cells.trim())))
        && lines().any(is_no_life)
}

fn is_bordered(text: &str) -> bool {
    search(&Page::of(text, None).body, None).is_some_and(|found| found.ring.is_some())
}
