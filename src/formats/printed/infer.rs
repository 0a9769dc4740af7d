//! Proposes every layout that could have given the lines at a place, and keeps those that parse.

use unicode_width::UnicodeWidthChar;

use super::cutting::{Cutting, SHEET_SEPARATORS};
use super::layout::{Layout, RowLabels};
use super::page::{CLOSING, OPENING, Page};
use super::parse::{Extent, Place, Reading, parse};
use super::surroundings::{
    column_labels, has_words, is_punctuation, is_rule, numbers_in, row_starts, split_label,
    without_note,
};
use super::symbol::{Symbol, WIDEST_CELL, normalised};

const WIDEST_MARKS: usize = 3;
const WIDEST_MARGIN: usize = 40;
/// How many marks may stand on either side of a row, unless they are all alike.
const WIDEST_SIDE: usize = 3;
/// A board may begin so many lines into a block, below numbers and rules that pass for its rows.
const DEEPEST_START: usize = 5;
/// The search ends after this many blocks of rows. A banner and an echo of the input may be two.
const MOST_BLOCKS: usize = 3;
/// A block with fewer cells may be a menu or a heading, and is not counted.
const CELLS_BEYOND_CHANCE: usize = 16;
/// How many cells of a row are enough to rule a cutting out.
const TESTED_CELLS: usize = 64;
const LONG_BLOCK: usize = 5000;
/// Among such blocks, the search ends after this many readings that show anything.
const MOST_READINGS: usize = 400;

/// What is known of a board before it is found.
#[derive(Clone, Copy)]
pub struct Clues<'a> {
    pub extent: Extent,
    /// Marks that all stand for one state.
    pub synonyms: &'a str,
    /// Whether a program printed it, perhaps inside a ring of cells and after a prompt.
    pub is_output: bool,
}

/// Returns how many of the empty lines in a run are tried as the first row of a board.
pub fn empty_starts(extent: Extent) -> usize {
    match extent {
        Extent::Exactly(size) => (100_000 / size.cell_count().max(1)).clamp(4, 100) as usize,
        Extent::UpTo(_) => 0,
    }
}

/// Finds the readings of the first few blocks of rows from the line `from` on. They are in the
/// order of their places, and the plainest layout comes first.
pub fn infer(page: &mut Page, from: usize, clues: Clues) -> Vec<Reading> {
    let mut readings = Vec::new();
    let mut inked = 0;
    let mut blocks = 0;
    let mut block = from..from;
    let mut empty_lines = 0;
    let mut index = from;
    while inked < MOST_READINGS
        && readings.len() < 10 * MOST_READINGS
        && (blocks < MOST_BLOCKS || index < block.end)
        && let Some(line) = page.line_of_text(index, from)
    {
        empty_lines = if line.text.is_empty() { empty_lines + 1 } else { 0 };
        let first_new = readings.len();
        if empty_lines <= empty_starts(clues.extent) {
            for offset in row_starts(&line.text).filter(|&offset| offset == 0 || clues.is_output) {
                readings.extend(infer_at(page, Place { line: index, offset }, clues));
            }
        }
        inked += readings[first_new..].iter().filter(|new| new.layout.has_ink()).count();
        // Each row of a board also begins a shorter board, and trying them all would be quadratic.
        let large = readings[first_new..]
            .iter()
            .filter(|new| new.rows.len() * new.width >= CELLS_BEYOND_CHANCE);
        if !line.text.is_empty()
            && let Some(end) = large.map(|new| new.lines().end).max()
        {
            if index >= block.end {
                block.start = index;
                blocks += 1;
            }
            block.end = block.end.max(end);
        }
        let may_head_a_board = line.is_blank() || is_rule(&line.text) || is_heading(&line.text);
        let goes_deeper = may_head_a_board && index < block.start + DEEPEST_START;
        index = if goes_deeper { index + 1 } else { block.end.max(index + 1) };
    }
    readings
}

fn is_heading(text: &str) -> bool {
    numbers_in(text).is_some()
        || has_words(text)
        || column_labels(text).is_some_and(|labels| labels.len() > 1)
}

/// Finds the readings whose first row begins at `start`.
pub fn infer_at(page: &mut Page, start: Place, clues: Clues) -> Vec<Reading> {
    let Clues { extent, synonyms, is_output } = clues;
    let Some(first) = page.line(start.line) else { return Vec::new() };
    // Blank rows do not show a layout, so the first line that has anything is an example too.
    let reach = if let Extent::Exactly(size) = extent { size.height as usize + 1 } else { 0 };
    let text = &first.text[start.offset..];
    let mut later = (1..=reach).map_while(|distance| page.line(start.line + distance));
    let example = if text.trim().is_empty() { later.find(|line| !line.is_blank()) } else { None };
    // A board of one state may show no colours until the next board.
    page.line(start.line + 4 * reach + DEEPEST_START);
    let basis =
        &Layout { synonyms: synonyms.into(), by_colour: page.has_colours, ..Layout::default() };

    let mut layouts = row_layouts(text, basis, extent);
    let mut more =
        example.as_ref().map_or(Vec::new(), |line| row_layouts(&line.text, basis, extent));
    more.retain(|layout| !layouts.contains(layout));
    layouts.extend(more);
    // A note may stand beside any row.
    let mut rows =
        (1..reach.saturating_sub(1)).map_while(|distance| page.line(start.line + distance));
    if is_output
        && (without_note(text).is_some() || rows.any(|row| without_note(&row.text).is_some()))
    {
        let basis = &Layout { has_notes: true, ..basis.clone() };
        for text in std::iter::once(text).chain(example.as_ref().map(|line| line.text.as_str())) {
            layouts.extend(row_layouts(without_note(text).unwrap_or(text), basis, extent));
        }
    }
    // A program puts a board on one line only as a list. A plain row of wide cells would pass too.
    if !is_output || text.contains(['[', '{']) {
        layouts.extend(folded_layouts(text, basis, extent));
    }
    let mut readings: Vec<Reading> = Vec::new();
    for layout in layouts {
        // Columns of two marks would only be the same cells again.
        let is_read = |read: &Reading| {
            read.rows.len() > 2
                && read.layout.has_two_marks()
                && read.layout.is_framed_like(&layout)
        };
        if matches!(layout.cutting, Cutting::Columns { .. }) && readings.iter().any(is_read) {
            continue;
        }
        for mut layout in variants(layout, is_output) {
            if repeats(page, &readings, &layout, extent) {
                continue;
            }
            let Some(reading) = parse(page, start, &layout, extent) else { continue };
            // A line between the rows stops the plain reading at once, or passes for a blank row.
            layout.is_spaced =
                (reading.rows.len() == 1 || layout.is_stripped) && layout.row_separator.is_none();
            readings.push(reading);
            if layout.is_spaced {
                readings.extend(
                    parse(page, start, &layout, extent).filter(|spaced| spaced.rows.len() > 1),
                );
            }
        }
    }
    readings
}

/// Whether `layout` begins just as one of the `readings`, which goes on to the end of a long block.
/// A narrow board fits many layouts alike, and each would cost the time and room of the whole text.
fn repeats(page: &mut Page, readings: &[Reading], layout: &Layout, extent: Extent) -> bool {
    let is_long = |read: &&Reading| {
        read.rows.len() > LONG_BLOCK && read.layout.is_stripped == layout.is_stripped
    };
    let Some(start) = readings.iter().find(is_long).map(|read| read.start) else { return false };
    let Some(probe) = parse(page, start, layout, Extent::UpTo(LONG_BLOCK)) else { return false };
    let is_same = |read: &Reading| {
        probe
            .rows
            .iter()
            .zip(&read.rows)
            .all(|(one, other)| (one.line, &one.cells) == (other.line, &other.cells))
    };
    let mut same = readings.iter().filter(is_long).filter(|read| is_same(read));
    matches!(extent, Extent::UpTo(_)) && same.any(|read| page.line(read.lines().end + 1).is_none())
}

/// Lists a layout with and without any colours, each as it is, stripped and inside a ring.
fn variants(layout: Layout, allows_ring: bool) -> Vec<Layout> {
    let can_be_stripped = matches!(layout.cutting, Cutting::Columns { .. } | Cutting::Fields(_))
        && layout.right.is_empty();
    let mut variants = Vec::new();
    for by_colour in [false, true].into_iter().take(1 + usize::from(layout.by_colour)) {
        let plain = Layout { by_colour, ..layout.clone() };
        let symbols = [Some(Symbol::default()), None];
        variants.push(plain.clone());
        variants.extend(can_be_stripped.then(|| Layout {
            is_stripped: true,
            symbols,
            ..plain.clone()
        }));
        variants.extend(allows_ring.then_some(Layout { has_ring: true, ..plain }));
    }
    variants
}

/// Proposes the layouts in which all the rows stand in `text`, which is one line.
fn folded_layouts(text: &str, basis: &Layout, extent: Extent) -> Vec<Layout> {
    let inner = text.split_once(['[', '{']).map_or(text, |(_, inner)| inner).trim_start();
    let mut layouts = Vec::new();
    for separator in ['\n', ';', ',', '/', '|', ' '] {
        let Some((first, _)) = inner.split_once(separator) else { continue };
        // A decimal number, such as `1,0`, is one cell and no row.
        if normalised(first.trim().trim_end_matches(',')).chars().nth(1).is_some() {
            let basis = Layout { row_separator: Some(separator), ..basis.clone() };
            layouts.extend(row_layouts(first, &basis, extent));
        }
    }
    layouts.retain(|layout| layout.labels.is_none());
    layouts
}

/// Proposes the labels, sides and cuttings that `text` may have as a row.
fn row_layouts(text: &str, basis: &Layout, extent: Extent) -> Vec<Layout> {
    let mut labellings = vec![(None, text)];
    if let Some((label, rest)) = split_label(text) {
        let counts = [RowLabels::Up, RowLabels::UpLeftAligned, RowLabels::Down];
        labellings.extend(counts.map(|labels| (Some(labels), rest)));
        let between_labels = rest.trim_end().strip_suffix(label);
        labellings.extend(between_labels.map(|rest| (Some(RowLabels::UpOnBothSides), rest)));
    }
    let mut layouts = Vec::new();
    for (labels, rest) in labellings {
        for (left, right) in sides(rest, labels.is_some()) {
            let frame = Layout { labels, left, right, ..basis.clone() };
            let Some((_, inside)) = frame.inside(text) else { continue };
            let cuttings = cuttings(inside, extent).into_iter();
            for cutting in cuttings.filter(|&cutting| may_fit(cutting, inside, basis, extent)) {
                let shows_alignment = matches!(cutting, Cutting::Columns { .. });
                if labels != Some(RowLabels::UpLeftAligned) || shows_alignment {
                    layouts.push(Layout { cutting, ..frame.clone() });
                }
            }
        }
    }
    layouts
}

/// Whether the first cells of a row have few enough symbols. This quick test spares most lines of
/// text the parser.
fn may_fit(cutting: Cutting, inside: &str, basis: &Layout, extent: Extent) -> bool {
    let Some(cells) = cutting.cut(inside) else { return false };
    let mut symbols: Vec<&str> = Vec::new();
    let mut count = 0;
    for cell in cells.take(TESTED_CELLS).map(|cell| normalised(cutting.symbol_in(cell))) {
        count += 1;
        if !cell.is_empty() && !symbols.contains(&cell) && !basis.synonyms.contains(cell) {
            let symbol = Symbol { text: cell.into(), ..Symbol::default() };
            if symbols.len() == 2 || !symbol.can_be_cell(cutting.is_separated()) {
                return false;
            }
            symbols.push(cell);
        }
    }
    // A ring and padding add two cells each.
    !matches!(extent, Extent::Exactly(size) if count > size.width + 4)
}

/// Proposes the marks on the left and on the right of a row: punctuation, or one mark on both.
fn sides(text: &str, follows_label: bool) -> Vec<(String, String)> {
    let marks = || text.chars().filter(|c| !c.is_whitespace());
    let is_side = |c: &char| is_punctuation(*c) || ":<>/\\!".contains(*c);
    let opens = |c: &char| {
        if follows_label {
            is_side(c) || *c == '.' && text.starts_with('.')
        } else {
            is_side(c) && !CLOSING.contains(c)
        }
    };
    let closes = |c: &char| is_side(c) && !OPENING.contains(c);
    let left: Vec<char> = marks().take(TESTED_CELLS).take_while(opens).collect();
    let right: Vec<char> = marks()
        .rev()
        .skip_while(|c| ",;".contains(*c))
        .take(WIDEST_SIDE)
        .take_while(closes)
        .collect();
    let mut lefts: Vec<String> =
        (0..=left.len().min(WIDEST_SIDE)).map(|count| left[..count].iter().collect()).collect();
    lefts.extend((left.len() > WIDEST_SIDE).then(|| left.iter().collect()));
    let mut rights: Vec<String> =
        (0..=right.len()).map(|count| right[..count].iter().rev().collect()).collect();
    rights.extend(marks().next_back().filter(|c| ",;".contains(*c)).map(String::from));

    let mut pairs = Vec::new();
    for left in &lefts {
        pairs.extend(rights.iter().map(|right| (left.clone(), right.clone())));
    }
    if let Some(mark) =
        marks().next().filter(|mark| !mark.is_ascii_alphanumeric() && !is_side(mark))
    {
        pairs.extend(
            [1, 2].map(|count| mark.to_string().repeat(count)).map(|side| (side.clone(), side)),
        );
    }
    pairs
}

/// Proposes the cuttings of the inside of a row, the plainest first.
fn cuttings(inside: &str, extent: Extent) -> Vec<Cutting> {
    let mut cuttings = vec![Cutting::Words];
    cuttings.extend((1..=WIDEST_MARKS).map(Cutting::Marks));
    // A separator is among the first marks of a row, since no cell is long.
    let may_separate = |c: &char| !c.is_ascii_alphanumeric() && !" \n.\"'[]{}()".contains(*c);
    let mut separators: Vec<char> = inside.chars().take(40).filter(may_separate).collect();
    separators.sort_unstable_by_key(|mark| (!SHEET_SEPARATORS.contains(mark), *mark));
    separators.dedup();
    cuttings.extend(separators.into_iter().take(4).map(Cutting::Fields));

    let indent = inside.chars().take_while(|c| c.is_whitespace()).count();
    let has_wide_marks = inside.chars().any(|c| c.width() == Some(2) || c == '\u{fe0f}');
    for pitch in 1..=WIDEST_CELL {
        let widest = if let Extent::Exactly(_) = extent { WIDEST_MARGIN } else { pitch };
        for margin in 0..=indent.min(widest) {
            cuttings.push(Cutting::Columns { margin, pitch, by_width: false });
            cuttings.extend(has_wide_marks.then_some(Cutting::Columns {
                margin,
                pitch,
                by_width: true,
            }));
        }
    }
    cuttings
}
