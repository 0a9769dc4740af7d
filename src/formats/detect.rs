//! Tells from its first lines how a file is laid out.

use super::columns::{Row, Shape, is_aligned};
use super::community::{cells, rle};
use super::decode::{Lines, fields, is_blank, is_number, is_separator};
use super::{Format, ends_a_life_case, is_case_end, rows};
use crate::error::Result;
use crate::support::text::quoted;
use crate::words::msg;

const SAMPLE_BYTES: usize = 1 << 16;
/// From here on a sample does without its three lines, each of which could be as long.
const MAX_SAMPLE_BYTES: usize = 32 << 20;
const MAX_TITLES: usize = 8;
/// More than a remark shows.
const TITLE_CHARACTERS: usize = 100;

/// Each has one reader. A format may have two: with and without a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Ecosystem,
    EcosystemHistory,
    Grid,
    /// Headerless rows, which are `framed` or `grid` according to their outer ring.
    Rows,
    Community(Format),
}

impl Layout {
    pub fn format(self) -> Format {
        match self {
            Self::Ecosystem | Self::EcosystemHistory => Format::Ecosystem,
            Self::Grid | Self::Rows => Format::Grid,
            Self::Community(format) => format,
        }
    }

    /// The layouts of `format`, the usual one first.
    fn all_of(format: Format) -> Vec<Self> {
        match format {
            Format::Ecosystem => vec![Self::Ecosystem, Self::EcosystemHistory],
            Format::Grid => vec![Self::Grid, Self::Rows],
            Format::Framed => vec![Self::Rows],
            _ => vec![Self::Community(format)],
        }
    }
}

pub struct Detected {
    /// The likeliest first. There are several only when the rest of the input was peeked at, so
    /// that each can be tried.
    pub layouts: Vec<Layout>,
    pub titles: Vec<String>,
    /// The board came after a line `Turn N`. The lines are then fenced to that one board.
    pub in_history: bool,
}

pub fn is_turn_heading(line: &str) -> bool {
    line.trim().strip_prefix("Turn").is_some_and(|rest| {
        rest.starts_with(is_separator) && is_number(rest.trim_matches(is_separator))
    })
}

/// Whether the line says what format its file is in, so that a fault there is a fault in that
/// format.
pub fn declares_format(line: &str) -> bool {
    let line = line.trim_start();
    let begins_with =
        |mark: &str| line.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark));
    ["[M2]", "#Life", "#MCell", "[code]", "@RULE "].into_iter().any(begins_with)
        || rle::is_header(line) && !line.contains(['[', '{'])
        || line.contains('"') && line.contains("\"vivarium")
}

/// Skips what stands above the board, and stops before its first line.
pub fn detect(lines: &mut Lines, from: Option<Format>) -> Result<Detected> {
    let mut detected = Detected { layouts: Vec::new(), titles: Vec::new(), in_history: false };
    let mut first_title = None;
    loop {
        lines.skip_blank()?;
        // A species may be spelled like the start of any other format, and like the heading of a
        // turn.
        if !detected.in_history
            && from.is_none_or(|format| format == Format::Ecosystem)
            && is_printed_history(lines)?
        {
            return Ok(Detected { layouts: vec![Layout::EcosystemHistory], ..detected });
        }
        if lines.peek(0)?.is_some_and(|line| is_turn_heading(line) && !is_aligned(line)) {
            enter_history(lines, &mut detected)?;
            continue;
        }
        let (count, complete) = peek_sample(lines)?;
        let sample: Vec<&str> = lines.peeked(count).filter(|line| !is_blank(line)).collect();
        let Some(&first) = sample.first() else {
            return Err(first_title.unwrap_or_else(|| lines.error(msg!("found-empty-file"))));
        };
        let mut layouts = match community_format(&sample) {
            None if from == Some(Format::Life106) && !first.contains(char::is_alphabetic) => {
                vec![Layout::Community(Format::Life106)]
            }
            // Rows of . and a letter can be taken as a bounded grid on request.
            Some(Format::Cells) if matches!(from, Some(Format::Grid | Format::Framed)) => {
                vec![Layout::Rows]
            }
            Some(format) => vec![Layout::Community(format)],
            None => layouts_of(&sample),
        };
        if layouts.is_empty() && is_turn_heading(first) {
            enter_history(lines, &mut detected)?;
            continue;
        } else if !layouts.is_empty() || !is_title(first) {
            if let Some(allowed) = from.map(Layout::all_of) {
                layouts.retain(|layout| allowed.contains(layout));
                layouts.extend(allowed.first().filter(|_| layouts.is_empty()));
            }
            if !complete {
                keep_likeliest(&mut layouts, &sample);
            }
            if !layouts.is_empty() {
                return Ok(Detected { layouts, ..detected });
            }
        }
        let title = is_title(first) && !sample.get(1).is_some_and(|next| resembles(first, next));
        lines.advance()?;
        let unknown = lines.unexpected(quoted(lines.text()), msg!("expected-start-of-board"));
        if !title {
            return Err(unknown);
        } else if detected.titles.len() == MAX_TITLES {
            return Err(first_title.unwrap_or(unknown));
        } else {
            detected.titles.push(
                lines.text().trim_matches(is_separator).chars().take(TITLE_CHARACTERS).collect(),
            );
        }
        first_title.get_or_insert(unknown);
    }
}

/// Whether all that comes next is boards of an ecosystem, spaced exactly as they are printed.
fn is_printed_history(lines: &mut Lines) -> Result<bool> {
    let Some(shape) = lines.peek(0)?.and_then(Shape::of) else { return Ok(false) };
    let (count, _) = peek_sample(lines)?;
    let sample: Vec<&str> = lines.peeked(count).collect();
    let mut boards = sample.split(|line| is_blank(line)).filter(|board| !board.is_empty());
    let Some(first) = boards.next() else { return Ok(false) };
    let is_printed = first.iter().all(|row| Shape::of(row) == Some(shape))
        && sample[first.len()..]
            .iter()
            .all(|line| is_blank(line) || is_case_end(line) || Shape::of(line).is_some());

    // A board one cell wide may also be an indented header and its rows, or a title above a larger
    // board.
    let is_indented =
        fields(first[0]).all(is_number) && !first.iter().any(|row| shape.is_filled_by(row));
    let is_larger = |next: &[&str]| {
        !is_case_end(next[0])
            && (next.len() > 1 || Shape::of(next[0]).is_some_and(|other| other.cells > 1))
    };
    let is_titled = first.len() == 1 && is_title(first[0]) && boards.next().is_some_and(is_larger);
    Ok(is_printed && !(shape.cells == 1 && (is_indented || is_titled)))
}

/// For a file that is too long to be tried in each layout.
fn keep_likeliest(layouts: &mut Vec<Layout>, sample: &[&str]) {
    let cells = |line: &str| line.chars().filter(|&c| !is_separator(c)).count();
    // The header "1 1" is also a row of two cells, unless the next line has another length.
    if sample.len() > 1
        && layouts.starts_with(&[Layout::Rows, Layout::Grid])
        && cells(sample[0]) != cells(sample[1])
    {
        layouts.remove(0);
    }
    layouts.truncate(1);
}

fn enter_history(lines: &mut Lines, detected: &mut Detected) -> Result<()> {
    lines.advance()?;
    lines.fence = Some(|previous, line| is_turn_heading(line) || ends_a_life_case(previous, line));
    detected.in_history = true;
    Ok(())
}

/// How many lines were peeked at, and whether they are all that is left.
fn peek_sample(lines: &mut Lines) -> Result<(usize, bool)> {
    let (mut count, mut bytes) = (0, 0);
    while bytes < SAMPLE_BYTES || count < 3 && bytes < MAX_SAMPLE_BYTES {
        let Some(line) = lines.peek(count)? else { return Ok((count, true)) };
        (count, bytes) = (count + 1, bytes + line.len() + 1);
    }
    Ok((count, false))
}

/// Words, and not a row with a slip in it: taking that for a title would drop the row.
fn is_title(line: &str) -> bool {
    let cell_like = line.chars().filter(|&c| c.is_ascii_digit() || ".$*".contains(c)).count();
    let has_word = line
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() > 2 && word.contains(|c| !"boBOX".contains(c)));
    line.trim_start().starts_with("# ")
        || has_word && cell_like * 3 < line.chars().filter(|&c| !is_separator(c)).count() * 2
}

/// Whether a line is the row `next` with a cell or two spoiled, such as by a spreadsheet's
/// `#VALUE!`.
fn resembles(line: &str, next: &str) -> bool {
    let is_cell =
        |field: &&str| is_number(field) && (matches!(*field, "0" | "1") || !is_binary_row(next));
    let numbers = |line| fields(line).take(256).filter(is_cell).count();
    let (count, next_count) = (fields(line).take(256).count(), fields(next).take(256).count());
    let longest_run = line.split(|c| !"01.*".contains(c)).map(str::len).max().unwrap_or(0);
    match next_count {
        1 => longest_run >= 4 && 2 * longest_run >= next.trim().len(),
        _ => {
            next_count > 2
                && (next_count - 1..=next_count + numbers(next)).contains(&count)
                && numbers(next) > 1
                && numbers(line) + 1 + next_count / 16 >= numbers(next)
                && !rle::is_header(next)
        }
    }
}

/// Mostly digits 0 and 1, so that a stray character in the first row is reported by the rows'
/// reader.
fn is_binary_row(line: &str) -> bool {
    let start = || line.chars().filter(|&c| !is_separator(c)).take(4096);
    let binary = start().filter(|c| matches!(c, '0' | '1')).count();
    let unspaced = fields(line).nth(1).is_none();
    binary == start().count() && fields(line).take(64).all(|field| unspaced || field.len() == 1)
        || unspaced && binary * 3 > start().count() * 2
}

fn community_format(sample: &[&str]) -> Option<Format> {
    let first = sample[0].trim_start();
    let uncommented =
        sample.iter().map(|line| line.trim_start()).find(|line| !line.starts_with('#'));
    // Without a header, a count or a row's end tells RLE from rows of `o`, and a leading number
    // from a one-line ecosystem.
    let is_rle = |line: &str| {
        let encoded = || {
            sample
                .iter()
                .any(|line| line.contains(|c: char| c.is_ascii_digit() || "b$!".contains(c)))
        };
        rle::is_header(line)
            || rle::is_body(line)
                && encoded()
                && (line.contains(['$', '!']) || fields(line).nth(1).is_none())
                && !fields(line).take(2).all(is_number)
    };
    let magic = [
        ("[M2]", Format::Macrocell),
        ("#Life 1.06", Format::Life106),
        ("#Life", Format::Life105),
        ("#MCell", Format::MCell),
        ("!", Format::Cells),
    ];
    let spaced: String = first.chars().take(12).map(|c| if c == '\t' { ' ' } else { c }).collect();
    match uncommented {
        _ if let Some((_, format)) = magic.iter().find(|(mark, _)| spaced.starts_with(mark)) => {
            Some(*format)
        }
        _ if rle::after_opening_tag(first).is_some() => Some(Format::Rle),
        Some(line) if is_rle(line) => Some(Format::Rle),
        _ if cells::is_row(first) => Some(Format::Cells),
        Some(line)
            if first.starts_with('#')
                && cells::is_row(line)
                && sample.iter().any(|line| line.starts_with("#P")) =>
        {
            Some(Format::Life105)
        }
        None => Some(Format::Rle),
        Some(_) => None,
    }
}

/// `sample` holds the first lines that are not blank.
fn layouts_of(sample: &[&str]) -> Vec<Layout> {
    let (first, second) = (sample[0], sample.get(1).copied());
    // In a grid 40 cells wide, 40 asterisks are a row.
    let heads_40_columns = |line: &&str| fields(line).nth(1) == Some("40") && !is_aligned(line);
    let ends_a_case = sample.iter().any(|line| is_case_end(line))
        && !(second.is_some_and(rows::is_row) && sample.iter().any(heads_40_columns));
    let numbers = |line| fields(line).take(2).filter(|field| is_number(field)).count() == 2;
    let columns = |line: &str| Row::parse(line).map(|row| row.cells());
    let mut layouts = Vec::new();
    let header_alone = numbers(first) && fields(first).nth(2).is_none();
    if is_binary_row(first)
        && !is_aligned(first)
        && (!header_alone || second.is_none_or(is_binary_row))
    {
        layouts.push(Layout::Rows);
    }
    if numbers(first) {
        let aligned = is_aligned(first) && second.is_none_or(is_aligned);
        if columns(first).is_some()
            && (ends_a_case || aligned && columns(first) == columns(second.unwrap_or(first)))
        {
            return vec![Layout::EcosystemHistory];
        }
        let width = fields(first).nth(1).and_then(|cols| cols.parse::<usize>().ok()).unwrap_or(0);
        // Pairs of one-letter species and one-digit lives can pass for a row, but for one twice too
        // long.
        let pairs = |row: &str| {
            fields(row).count() == width.saturating_mul(2) || columns(row) == Some(width)
        };
        if header_alone && second.is_some_and(|row| rows::is_row(row) && !pairs(row)) {
            layouts.push(Layout::Grid);
        }
        layouts.push(Layout::Ecosystem);
        if layouts[0] != Layout::Rows
            && sample
                .iter()
                .all(|line| line.chars().all(|c| matches!(c, '0' | '1') || is_separator(c)))
            && !header_alone
        {
            layouts.insert(0, Layout::Rows);
        }
    } else if layouts.is_empty()
        && let Some(count) = columns(first)
    {
        // "Case 1" and "Turn 0" look like a board one cell wide, so such a board must have the
        // judge's layout.
        let is_padded =
            |line: &str| columns(line) == Some(1) && (is_aligned(line) || line.starts_with(' '));
        let is_history = match second {
            None => count > 1 || is_padded(first),
            Some(next) if is_case_end(next) => true,
            Some(next) if is_turn_heading(next) && !is_padded(next) => false,
            Some(next) if count == 1 => {
                columns(next) == Some(1)
                    && if ends_a_case {
                        !is_turn_heading(first)
                    } else {
                        is_padded(first) && is_padded(next) && !numbers(next)
                    }
            }
            Some(next) => {
                columns(next) == Some(count)
                    || !(numbers(next)
                        || rows::is_row(next)
                        || community_format(&sample[1..]).is_some())
            }
        };
        layouts.extend(is_history.then_some(Layout::EcosystemHistory));
    }
    layouts
}
