//! Checks an ecosystem's output, which must equal the judge's character for character.

use super::CheckReport;
use super::difference::{Difference, DifferenceKind, FoundInstead, WrongCell};
use crate::ecosystem::{Ecosystem, SpeciesId};
use crate::error::Result;
use crate::formats::ecosystem_history::RowPrinter;
use crate::formats::{CASE_END, Lines};
use crate::geometry::pos;
use crate::support::text::{excerpt, quoted};
use crate::timeline::RunBoards;
use crate::words::{Message, msg};
use crate::world::{Model, World};

/// How many characters of two lines are shown on either side of their first difference.
const CONTEXT_CHARS: usize = 40;
/// How many characters of a wrong cell are quoted.
const MAX_CELL_CHARS: usize = 60;
/// How many empty lines or prompts are skipped in search of a board.
const MAX_STRAY_LINES: usize = 1000;
/// A line of this many asterisks is taken to end a case, although the judge prints more.
const MIN_ASTERISKS: usize = 10;

/// The species and the lives of one row of a right board.
type RightRow<'a> = (&'a [SpeciesId], &'a [u32]);
/// The species and the life of one cell, as the program printed them.
type PrintedCell<'a> = (&'a str, &'a str);

/// Whether `line` was meant to end a case, even if its asterisks are miscounted.
pub fn is_asterisks(line: &str) -> bool {
    line.trim().len() >= MIN_ASTERISKS && line.trim().bytes().all(|byte| byte == b'*')
}

/// Compares the lines ahead with the `boards` of one case, and with the line that ends the case.
pub fn check(lines: &mut Lines, mut boards: RunBoards, is_last: bool) -> Result<CheckReport> {
    let mut compared = 0;
    while let Some(world) = boards.next_board()? {
        if let Some(difference) = check_board(lines, world)? {
            compared += u64::from(difference.kind == DifferenceKind::Cell);
            return Ok(CheckReport::of_case(compared, Some(difference)));
        }
        compared += 1;
    }
    Ok(CheckReport::of_case(compared, check_case_end(lines, boards.last_board(), is_last)?))
}

fn cells_of(world: &World) -> &Ecosystem {
    match world.model() {
        Model::Ecosystem(cells) => cells,
        Model::Life(_) => unreachable!("Life has a checker of its own"),
    }
}

/// Checks that asterisks follow the `last` board, and that nothing follows the last case.
fn check_case_end(lines: &mut Lines, last: &World, is_last: bool) -> Result<Option<Difference>> {
    let has_ended = lines.peek(0)? == Some(CASE_END) && lines.advance()?;
    if has_ended && (!is_last || lines.peek(0)?.is_none()) {
        return Ok(None);
    }
    let line = lines.number() + 1;
    let next = lines.peek(0)?;
    if next.is_some_and(|text| begins_a_board(text, cells_of(last))) {
        let found_instead = if has_ended { None } else { read_extra_board(lines, last)? };
        return Ok(Some(Difference { found_instead, ..Difference::extra(last, line) }));
    }
    let wanted =
        if has_ended { msg!("check-wanted-nothing") } else { msg!("check-wanted-asterisks") };
    let mut difference = wrong_layout(last, line, next, wanted);
    if has_ended && next.is_some_and(has_words) {
        difference.found_instead = Some(FoundInstead::Prompt);
    }
    Ok(Some(difference))
}

/// Whether `line` has the species of the first row of `cells`, whatever its lives.
fn begins_a_board(line: &str, cells: &Ecosystem) -> bool {
    let Some((species, _)) = cells.rows().next() else { return false };
    let Some(printed) = split_row(line, cells, species) else { return false };
    printed.iter().zip(species).all(|(&(name, _), &id)| name == cells.table().name(id))
}

/// Reads a board that follows the run's `last` board, and tells what it holds.
fn read_extra_board(lines: &mut Lines, last: &World) -> Result<Option<FoundInstead>> {
    Ok(match check_board(lines, last)? {
        None if lines.peek(0)?.is_none_or(is_asterisks) => Some(FoundInstead::LastBoardAgain),
        Some(other) if other.kind == DifferenceKind::Cell => {
            other.printed_values().map(FoundInstead::Board)
        }
        _ => None,
    })
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Returns the row as C++ prints it, where `setw` counts the bytes of an accented name.
fn padded_by_bytes(cells: &Ecosystem, (species, lives): RightRow, width: usize) -> String {
    let texts =
        species.iter().zip(lives).map(|(&id, life)| format!("{} {life}", cells.table().name(id)));
    texts.map(|text| " ".repeat(width.saturating_sub(text.len())) + &text).collect()
}

/// Whether the board is not square, and the lines ahead are its columns.
fn is_transposed(lines: &mut Lines, cells: &Ecosystem) -> Result<bool> {
    let area = cells.area();
    for x in 0..area.right {
        let Some(line) = lines.peek(x as usize)? else { return Ok(false) };
        let column: String =
            (0..area.bottom).filter_map(|y| Some(cells.casella(pos(x, y))?.to_string())).collect();
        if line.replace(' ', "") != column.replace(' ', "") {
            return Ok(false);
        }
    }
    Ok(area.right != area.bottom)
}

/// Reads on, and tells whether words come first and then the right board. The last prompt may share
/// a line with the first row.
fn follows_a_prompt(lines: &mut Lines, cells: &Ecosystem, printer: &RowPrinter) -> Result<bool> {
    let mut buffer = Vec::new();
    let mut rows =
        cells.rows().map(|row| String::from_utf8_lossy(printer.row(row, &mut buffer)).into_owned());
    let Some(first_row) = rows.next() else { return Ok(false) };
    let mut has_prompt = false;
    // A program may prompt for every cell.
    for _ in 0..MAX_STRAY_LINES + cells.lives().len() {
        let Some(line) = lines.peek(0)?.filter(|line| !is_asterisks(line)) else { break };
        let board_begins = line.ends_with(&first_row);
        let prompt = line.strip_suffix(&first_row).unwrap_or(line);
        // A colour code ends in a letter, but is no prompt.
        has_prompt |= has_words(prompt) && !prompt.contains('\x1b');
        lines.advance()?;
        if board_begins {
            for row in rows {
                if lines.peek(0)? != Some(&row) {
                    return Ok(false);
                }
                lines.advance()?;
            }
            return Ok(has_prompt);
        }
    }
    Ok(false)
}

/// Makes the difference of a line that holds `found`, which is `None` at the end of the output.
fn wrong_layout(board: &World, line: u64, found: Option<&str>, expected: Message) -> Difference {
    let found = match found {
        None => msg!("check-found-end"),
        Some("") => msg!("check-found-empty-line"),
        Some(text) if text.trim().is_empty() => msg!("check-found-spaces"),
        Some(text) if text.bytes().all(|byte| byte == b'*') => {
            msg!("check-found-asterisks", count = text.len())
        }
        Some(text) => Message::verbatim(quoted(text)),
    };
    let problem = msg!("check-found-instead", found, expected);
    Difference::new(DifferenceKind::Layout, board, line, problem)
}

/// A line of the output that is not the row that was due.
struct RowMismatch<'a> {
    board: &'a World,
    line: u64,
    expected: &'a str,
    /// `None` at the end of the output.
    found: Option<&'a str>,
}

impl RowMismatch<'_> {
    /// Makes the difference of a line that cannot be split into the `cells` of row `y`.
    fn not_a_row(&self, y: i64, cells: usize) -> Difference {
        let wanted = msg!("check-wanted-ecosystem-row", row = (y + 1).to_string(), cells);
        self.difference(wanted.clone(), msg!("check-expected", expected = wanted))
    }

    /// Makes the difference of a line whose cells are right, but not in columns of `width`.
    fn misaligned(&self, width: usize) -> Difference {
        let advice = if self.found.map(str::trim_end) == Some(self.expected) {
            msg!("check-space-ends-row")
        } else {
            msg!("check-not-aligned", width)
        };
        let wanted = msg!("check-wanted-line", line = quoted(self.expected), advice = &advice);
        self.difference(wanted, advice)
    }

    /// Makes a difference that shows both lines, unless the found line is blank.
    fn difference(&self, wanted: Message, short_problem: Message) -> Difference {
        let mut difference = wrong_layout(self.board, self.line, self.found, wanted);
        if let Some(found) = self.found.filter(|text| !text.trim().is_empty()) {
            let pairs = self.expected.chars().zip(found.chars());
            let common_prefix = pairs.take_while(|(one, other)| one == other).count();
            let skipped = common_prefix.saturating_sub(CONTEXT_CHARS);
            difference.lines = Some([self.expected, found].map(|text| shown_part(text, skipped)));
            difference.short_problem = Some(short_problem);
        }
        difference
    }
}

/// Returns the part of `line` that follows its first `skipped` characters, safe to print.
fn shown_part(line: &str, skipped: usize) -> String {
    let part: String = line.chars().skip(skipped).take(2 * CONTEXT_CHARS + 1).collect();
    // Shown as a space, a tab could make the two lines look the same.
    let part = excerpt(&part.replace('\t', "\\t"), 2 * CONTEXT_CHARS);
    if skipped > 0 { format!("…{part}") } else { part }
}

/// Compares the lines ahead with one board and the empty line after it.
///
/// Wrong values are reported in preference to wrong layout, because they are harder to find.
fn check_board(lines: &mut Lines, board: &World) -> Result<Option<Difference>> {
    let cells = cells_of(board);
    let first_line = lines.number() + 1;
    let mut layout_difference = None;
    while let Some(blank) = lines.peek(0)?.filter(|text| text.trim().is_empty()) {
        let wanted = msg!("check-wanted-first-row");
        layout_difference.get_or_insert(wrong_layout(board, first_line, Some(blank), wanted));
        if lines.number() >= first_line + MAX_STRAY_LINES as u64 {
            return Ok(layout_difference);
        }
        lines.advance()?;
    }
    if lines.peek(0)?.is_none_or(is_asterisks) {
        let found_instead = lines.peek(0)?.and(Some(FoundInstead::EndOfCase));
        return Ok(Some(Difference { found_instead, ..Difference::missing(board, first_line) }));
    }

    let printer = RowPrinter::new(cells);
    let mut buffer = Vec::new();
    let mut wrong_cells = Vec::new();
    let mut first_wrong_line = None;
    for (row @ (species, _), y) in cells.rows().zip(0..) {
        let line = lines.number() + 1;
        let expected = printer.row(row, &mut buffer);
        let found = lines.peek(0)?;
        let is_right = found.is_some_and(|text| {
            text.as_bytes() == expected || text == padded_by_bytes(cells, row, printer.column())
        });
        if !is_right {
            let expected = &String::from_utf8_lossy(expected);
            let mismatch = RowMismatch { board, line, expected, found };
            let Some(printed) = found.and_then(|text| split_row(text, cells, species)) else {
                let first = layout_difference.get_or_insert(mismatch.not_a_row(y, species.len()));
                if y == 0 {
                    first.is_transposed = is_transposed(lines, cells)?;
                    if follows_a_prompt(lines, cells, &printer)? {
                        first.found_instead = Some(FoundInstead::Prompt);
                    }
                }
                break;
            };
            let wrong_in_row = wrong_cells_in_row(&printed, cells, row, y);
            if wrong_in_row.is_empty() {
                layout_difference.get_or_insert_with(|| mismatch.misaligned(printer.column()));
            } else {
                first_wrong_line.get_or_insert(line);
                wrong_cells.extend(wrong_in_row);
            }
        }
        lines.advance()?;
    }
    if let Some(line) = first_wrong_line {
        return Ok(Some(Difference::of_cells(board, line, wrong_cells)));
    }
    if layout_difference.is_some() {
        return Ok(layout_difference);
    }
    let line = lines.number() + 1;
    let next = lines.peek(0)?;
    if next != Some("") {
        return Ok(Some(wrong_layout(board, line, next, msg!("check-wanted-empty-line"))));
    }
    lines.advance()?;
    Ok(None)
}

/// Returns the printed cells of row `y` whose species or life is wrong. `printed` must be no longer
/// than the right row.
fn wrong_cells_in_row(
    printed: &[PrintedCell],
    cells: &Ecosystem,
    (species, lives): RightRow,
    y: i64,
) -> Vec<WrongCell> {
    let mut wrong = Vec::new();
    for (x, &(name, life)) in printed.iter().enumerate() {
        let found = match life.parse::<i64>() {
            Ok(life) if name == cells.table().name(species[x]) => Ok(life),
            _ => Err(excerpt(&format!("{name} {life}"), MAX_CELL_CHARS)),
        };
        if found != Ok(lives[x].into()) {
            wrong.push(WrongCell { at: pos(x as i64, y), found });
        }
    }
    wrong
}

/// Splits `line` into as many cells as there are `species`, however the cells are spaced.
///
/// A cell that fills its column touches the cell before it, as in `gos 5tortuga 12`. The expected
/// species show where to cut such a word.
fn split_row<'a>(
    line: &'a str,
    cells: &Ecosystem,
    species: &[SpeciesId],
) -> Option<Vec<PrintedCell<'a>>> {
    let mut cuts_left = (2 * species.len()).checked_sub(line.split_ascii_whitespace().count())?;
    let mut words = line.split_ascii_whitespace().peekable();
    let mut printed = Vec::new();
    let mut cut_off_name = None;
    for index in 0..species.len() {
        let name = cut_off_name.take().or_else(|| words.next())?;
        let mut life = words.next()?;
        if cuts_left > 0
            && let Some(next_name) = species.get(index + 1).map(|&id| cells.table().name(id))
            && words.peek() != Some(&next_name)
            && let Some(digits) = life.strip_suffix(next_name).filter(|digits| !digits.is_empty())
        {
            cut_off_name = Some(&life[digits.len()..]);
            life = digits;
            cuts_left -= 1;
        }
        // Words without a digit are a heading that happens to have the length of a row.
        if !life.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        printed.push((name, life));
    }
    words.next().is_none().then_some(printed)
}
