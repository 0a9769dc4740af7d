//! An ecosystem's output, which must be the judge's to the character.

use super::difference::{Difference, Instead, Kind, WrongCell};
use crate::ecosystem::{Ecosystem, SpeciesId};
use crate::error::Result;
use crate::formats::ecosystem_history::RowPrinter;
use crate::formats::{CASE_END, Lines};
use crate::geometry::pos;
use crate::support::text::{excerpt, quoted};
use crate::timeline::RunBoards;
use crate::words::{Message, msg};
use crate::world::World;

/// How many characters of two lines are shown on either side of the place where they part.
const CONTEXT: usize = 40;

/// How many empty lines or prompts are passed in search of a board.
const STRAY_LINES: usize = 1000;

pub fn is_asterisks(line: &str) -> bool {
    line.trim().len() >= 10 && line.trim().bytes().all(|byte| byte == b'*')
}

pub fn check(
    lines: &mut Lines,
    mut boards: RunBoards,
    is_last: bool,
    compared: &mut u64,
) -> Result<Option<Difference>> {
    while let Some(world) = boards.next_board()? {
        let difference = check_board(lines, world)?;
        *compared +=
            u64::from(difference.as_ref().is_none_or(|difference| difference.kind == Kind::Cell));
        if difference.is_some() {
            return Ok(difference);
        }
    }
    let last = boards.last_board();
    let ended = lines.peek(0)? == Some(CASE_END) && lines.advance()?;
    if ended && (!is_last || lines.peek(0)?.is_none()) {
        return Ok(None);
    }
    let (line, next) = (lines.number() + 1, lines.peek(0)?);
    let first_row = last.ecosystem().and_then(|cells| Some((cells, cells.rows().next()?.0)));
    let is_a_board = next.zip(first_row).is_some_and(|(next, (cells, species))| {
        split_row(next, cells, species).is_some_and(|row| {
            row.iter().zip(species).all(|(cell, &id)| cell.0 == cells.table().name(id))
        })
    });
    if is_a_board {
        let instead = if ended { None } else { extra_board(lines, last)? };
        return Ok(Some(Difference { instead, ..Difference::extra(last, line) }));
    }
    let wanted = if ended { msg!("check-wanted-nothing") } else { msg!("check-wanted-asterisks") };
    let instead = (ended && next.is_some_and(has_words)).then_some(Instead::Prompt);
    Ok(Some(Difference { instead, ..layout(last, line, next, wanted) }))
}

fn extra_board(lines: &mut Lines, last: &World) -> Result<Option<Instead>> {
    Ok(match check_board(lines, last)? {
        None => lines.peek(0)?.is_none_or(is_asterisks).then_some(Instead::LastBoardAgain),
        Some(other) if other.kind == Kind::Cell => other.printed_values().map(Instead::Board),
        Some(_) => None,
    })
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The row as C++ prints it, where `setw` counts the bytes of an accented name.
fn padded_by_bytes(
    cells: &Ecosystem,
    (species, lives): (&[SpeciesId], &[u32]),
    column: usize,
) -> String {
    let texts =
        species.iter().zip(lives).map(|(&id, life)| format!("{} {life}", cells.table().name(id)));
    texts.map(|text| " ".repeat(column.saturating_sub(text.len())) + &text).collect()
}

/// Whether the lines ahead are the board's columns.
fn is_transposed(lines: &mut Lines, cells: &Ecosystem) -> Result<bool> {
    let area = cells.area();
    for x in 0..area.right {
        let Some(line) = lines.peek(x as usize)? else { return Ok(false) };
        let column: String =
            (0..area.bottom).filter_map(|y| Some(cells.casella(pos(x, y))?.to_string())).collect();
        if !line.chars().filter(|&c| c != ' ').eq(column.chars().filter(|&c| c != ' ')) {
            return Ok(false);
        }
    }
    Ok(area.right != area.bottom)
}

/// Whether words, and then the right board, lie ahead. The last prompt may share the first row's
/// line.
fn follows_a_prompt(lines: &mut Lines, cells: &Ecosystem, printer: &RowPrinter) -> Result<bool> {
    let mut buffer = Vec::new();
    let mut rows =
        cells.rows().map(|row| String::from_utf8_lossy(printer.row(row, &mut buffer)).into_owned());
    let Some(first) = rows.next() else { return Ok(false) };
    let mut prompted = false;
    for _ in 0..STRAY_LINES + cells.lives().len() {
        let Some(line) = lines.peek(0)?.filter(|line| !is_asterisks(line)) else { break };
        let prompt = line.strip_suffix(&first);
        // A colour code ends in a letter, but asks nothing.
        prompted |=
            prompt.or(Some(line)).is_some_and(|text| has_words(text) && !text.contains('\x1b'));
        let has_begun = prompt.is_some();
        lines.advance()?;
        if has_begun {
            for row in rows {
                if lines.peek(0)? != Some(&row) {
                    return Ok(false);
                }
                lines.advance()?;
            }
            return Ok(prompted);
        }
    }
    Ok(false)
}

fn layout(board: &World, line: u64, found: Option<&str>, expected: Message) -> Difference {
    let found = match found {
        None => msg!("check-found-end"),
        Some("") => msg!("check-found-empty-line"),
        Some(text) if text.trim().is_empty() => msg!("check-found-spaces"),
        Some(text) if text.bytes().all(|byte| byte == b'*') => {
            msg!("check-found-asterisks", count = text.len())
        }
        Some(text) => Message::verbatim(quoted(text)),
    };
    Difference::new(Kind::Layout, board, line, msg!("check-found-instead", found, expected))
}

/// Adds the right row and the line in its place, unless that is blank and so shows nothing.
fn with_lines(
    difference: Difference,
    expected: &str,
    found: Option<&str>,
    gist: Message,
) -> Difference {
    let Some(found) = found.filter(|text| !text.trim().is_empty()) else { return difference };
    let alike = expected.chars().zip(found.chars()).take_while(|(one, other)| one == other).count();
    let skipped = alike.saturating_sub(CONTEXT);
    let shown = |line: &str| {
        let part: String = line.chars().skip(skipped).take(2 * CONTEXT + 1).collect();
        // Shown as a space, a tab could make the two lines look the same.
        let part = excerpt(&part.replace('\t', "\\t"), 2 * CONTEXT);
        if skipped > 0 { format!("…{part}") } else { part }
    };
    Difference { lines: Some([expected, found].map(shown)), gist: Some(gist), ..difference }
}

/// Wrong values come before wrong layout on the same board, because they are the harder fault to
/// find.
fn check_board(lines: &mut Lines, world: &World) -> Result<Option<Difference>> {
    let Some(cells) = world.ecosystem() else { return Ok(None) };
    let (printer, first_line, mut buffer) =
        (RowPrinter::new(cells), lines.number() + 1, Vec::new());
    let mut misprint = None;
    while lines.peek(0)?.is_some_and(|line| line.trim().is_empty()) {
        misprint.get_or_insert(layout(
            world,
            first_line,
            lines.peek(0)?,
            msg!("check-wanted-first-row"),
        ));
        if lines.number() >= first_line + STRAY_LINES as u64 {
            return Ok(misprint);
        }
        lines.advance()?;
    }
    if lines.peek(0)?.is_none_or(is_asterisks) {
        let instead = lines.peek(0)?.map(|_| Instead::EndOfCase);
        return Ok(Some(Difference { instead, ..Difference::missing(world, first_line) }));
    }

    let (mut wrong, mut first_wrong_line) = (Vec::new(), None);
    for (row, y) in cells.rows().zip(0..) {
        let (line, expected) = (lines.number() + 1, printer.row(row, &mut buffer));
        let found = lines.peek(0)?;
        if !found.is_some_and(|text| {
            text.as_bytes() == expected || text == padded_by_bytes(cells, row, printer.column())
        }) {
            let Some(pairs) = found.and_then(|text| split_row(text, cells, row.0)) else {
                let shape = msg!(
                    "check-wanted-ecosystem-row",
                    row = (y + 1).to_string(),
                    cells = row.0.len()
                );
                let gist = msg!("check-expected", expected = &shape);
                let difference = layout(world, line, found, shape);
                let difference =
                    with_lines(difference, &String::from_utf8_lossy(expected), found, gist);
                let misprint = misprint.get_or_insert(difference);
                if y == 0 {
                    misprint.transposed = is_transposed(lines, cells)?;
                    misprint.instead =
                        follows_a_prompt(lines, cells, &printer)?.then_some(Instead::Prompt);
                }
                break;
            };
            let already = wrong.len();
            for (x, (species, life)) in pairs.into_iter().enumerate() {
                let number =
                    life.parse::<i64>().ok().filter(|_| species == cells.table().name(row.0[x]));
                if number != Some(row.1[x].into()) {
                    wrong.push(WrongCell {
                        at: pos(x as i64, y),
                        found: number.ok_or_else(|| excerpt(&format!("{species} {life}"), 60)),
                    });
                    first_wrong_line.get_or_insert(line);
                }
            }
            if wrong.len() == already && misprint.is_none() {
                let advice = if found.is_some_and(|text| text.trim_end().as_bytes() == expected) {
                    msg!("check-space-ends-row")
                } else {
                    msg!("check-not-aligned", width = printer.column())
                };
                let expected = String::from_utf8_lossy(expected);
                let wanted = msg!("check-wanted-line", line = quoted(&expected), advice = &advice);
                misprint =
                    Some(with_lines(layout(world, line, found, wanted), &expected, found, advice));
            }
        }
        lines.advance()?;
    }
    if let Some(line) = first_wrong_line {
        return Ok(Some(Difference::of_cells(world, line, wrong)));
    }
    if misprint.is_none() && lines.peek(0)? != Some("") {
        misprint = Some(layout(
            world,
            lines.number() + 1,
            lines.peek(0)?,
            msg!("check-wanted-empty-line"),
        ));
    } else if misprint.is_none() {
        lines.advance()?;
    }
    Ok(misprint)
}

/// Species and life of each cell, however they are spaced. The species expected show where touching
/// cells part.
fn split_row<'a>(
    line: &'a str,
    cells: &Ecosystem,
    species: &[SpeciesId],
) -> Option<Vec<(&'a str, &'a str)>> {
    let mut touching = (2 * species.len()).checked_sub(line.split_ascii_whitespace().count())?;
    let (mut words, mut pairs, mut carried) =
        (line.split_ascii_whitespace().peekable(), Vec::new(), None);
    for index in 0..species.len() {
        let (name, mut life) = (carried.take().or_else(|| words.next())?, words.next()?);
        let next_name = species.get(index + 1).map(|&id| cells.table().name(id));
        let next_name = next_name.filter(|next| touching > 0 && words.peek() != Some(next));
        if let Some(digits) =
            next_name.and_then(|next| life.strip_suffix(next)).filter(|digits| !digits.is_empty())
        {
            (carried, life, touching) = (Some(&life[digits.len()..]), digits, touching - 1);
        }
        // Words without a digit are a heading that happens to have the length of a row.
        life.contains(|c: char| c.is_ascii_digit()).then(|| pairs.push((name, life)))?;
    }
    words.next().is_none().then_some(pairs)
}
