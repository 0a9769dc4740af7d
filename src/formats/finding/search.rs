//! Tries each way to peel and cut the rows, and keeps the first that gives a board.

use super::drawing::{BLANK, CHARACTERS, Drawing, cuttings, is_letter, is_named};
use super::page::Line;
use super::peeling::{Rows, headings, layers};
use super::sizes::{DeclaredSize, promises};
use crate::formats::printed::{Cutting, SymbolBias, leaning};
use crate::support::text::quoted;
use crate::words::{Message, msg};

/// With fewer cells than this to show it, columns may pair up by chance.
const DETAIL_BEYOND_CHANCE: usize = 8;

#[derive(Clone)]
pub struct Found<'a> {
    pub drawing: Drawing<'a>,
    pub notes: Vec<Message>,
    pub ring: Option<char>,
    /// Another way to take the same lines, which is as plausible.
    pub rival: Option<(Doubt, Drawing<'a>)>,
}

#[derive(Clone)]
pub enum Doubt {
    /// In the rival, the border is live cells.
    Border,
    /// In the rival, a live cell is spelled thus, in several characters.
    WideCells(String),
}

/// Every way to peel the rows. The least peeled come first, but for a border, which is too regular
/// to be chance.
fn peelings(rows: Rows) -> Vec<Rows> {
    let mut all = vec![rows];
    for layer in layers() {
        all.extend(all.iter().filter_map(layer).collect::<Vec<_>>());
    }
    all.retain(|rows| !rows.has_walls());
    all.sort_by_key(|rows| rows.ring.is_none());
    all
}

pub fn search<'a>(body: &[Line<'a>], alive: Option<&str>) -> Option<Found<'a>> {
    // Cutting at spaces finds one symbol where the other is the space, so such a board is the last
    // resort.
    let mut uniform = None;
    for heading in headings(body) {
        let mut bordered: Option<Found> = None;
        for rows in peelings(heading) {
            let mut all = cuttings()
                .filter_map(|cutting| fitted(&rows, Drawing::cut(&rows, cutting, alive)?, alive));
            let Some(found) = all.find(|found| {
                is_conclusive(&rows, &found.drawing) || {
                    uniform.get_or_insert_with(|| found.clone());
                    false
                }
            }) else {
                continue;
            };
            let Some(mark) = found.ring else {
                let Some(inside) = bordered else { return Some(found) };
                if rows.numbers.len() > 1 || rows.is_decorated() {
                    return Some(inside);
                }
                let shortest_side = inside.drawing.width.min(inside.drawing.height());
                if inside.ring == Some('#') && shortest_side > 1 {
                    return Some(Found { rival: Some((Doubt::Border, found.drawing)), ..inside });
                }
                return Some(found);
            };
            let is_other_mark =
                |symbol: &&str| !symbol.starts_with(mark) && leaning(symbol) > SymbolBias::Blank;
            if found.drawing.symbols.iter().any(is_other_mark) {
                return Some(found);
            }
            bordered.get_or_insert(found);
        }
        if bordered.is_some() {
            return bordered;
        }
    }
    uniform
}

fn is_conclusive(rows: &Rows, drawing: &Drawing) -> bool {
    let has_long_words =
        || rows.filled().iter().any(|line| line.text.split_whitespace().any(|word| word.len() > 1));
    let is_plain_words = drawing.cutting == Cutting::Words && !rows.is_decorated();
    drawing.symbols.len() == 2
        || matches!(drawing.cutting, Cutting::Fields { .. })
        || rows.ring.is_some() && leaning(drawing.symbols[0]) == SymbolBias::Blank
        || is_plain_words && rows.lines[0].text.contains('.') && has_long_words()
}

/// Whether anybody would draw a board so. A species beside its life is no pair of cells, and a
/// short word is no row.
fn is_plausible(rows: &Rows, drawing: &Drawing, alive: Option<&str>) -> bool {
    let has_odd_letter =
        drawing.symbols.iter().any(|symbol| is_letter(symbol) && !"xXoO".contains(symbol));
    let has_digit = drawing.symbols.iter().any(|symbol| ["0", "1"].contains(symbol));
    let is_vouched_for =
        alive.is_some_and(|alive| drawing.symbols.iter().any(|symbol| is_named(symbol, alive)));
    let is_odd =
        has_odd_letter && (has_digit || drawing.height() == 1 || drawing.symbols.len() == 1);
    let is_scrap = drawing.height() == 1 && drawing.symbols.len() == 1 && !has_digit;
    let is_width = |count| count == drawing.width && (count > 2 || rows.has_row_labels);
    let has_labelled_cells = !rows.has_row_labels || drawing.width > 1;
    let labels_fit = has_labelled_cells && rows.named_columns.is_none_or(is_width);
    labels_fit && (is_vouched_for || !is_odd && !is_scrap)
}

/// Holds a drawing to the numbers and the labels above it.
fn fitted<'a>(rows: &Rows<'a>, drawing: Drawing<'a>, alive: Option<&str>) -> Option<Found<'a>> {
    let mut found = Found { drawing, notes: Vec::new(), ring: rows.ring, rival: None };
    let narrowed = found.drawing.narrowed();
    let mut promised = promises(&rows.numbers);
    if let Some(width) = rows.named_columns
        && rows.numbers.len() < 2
    {
        promised.push(DeclaredSize::new(width, found.drawing.height()));
    }
    if rows.numbers.len() > 1 || !promised.is_empty() {
        let drawings = [Some(&found.drawing), narrowed.as_ref().map(|(drawing, _)| drawing)];
        let fit = |how: fn(&Drawing<'a>, DeclaredSize) -> Option<Drawing<'a>>| {
            let fit = |promise| drawings.iter().flatten().find_map(|drawing| how(drawing, promise));
            promised.iter().find_map(|&promise| Some((promise, fit(promise)?)))
        };
        let (promise, drawing) = fit(Drawing::exactly).or_else(|| fit(Drawing::widened))?;
        found.notes.extend(promise.is_width_first.then(|| msg!("finding-width-first")));
        if let Some(number) = promise.turns {
            found.notes.push(msg!("finding-turns", number = number.to_string()));
        }
        found.drawing = drawing;
    } else if let Some((narrow, spelling)) = narrowed {
        let is_spaced = spelling.ends_with(BLANK) && found.drawing.cutting == CHARACTERS;
        let is_wide = is_spaced || !spelling.starts_with(char::is_alphanumeric);
        if narrow.detail() >= DETAIL_BEYOND_CHANCE && is_wide || alive == Some(&spelling) {
            found.drawing = narrow;
            found.notes.push(msg!("finding-wide-cells", cell = quoted(&spelling)));
        } else if alive.is_none() && (is_spaced || !spelling.is_ascii()) {
            found.rival = Some((Doubt::WideCells(spelling), narrow));
        }
    }
    if let [number] = rows.numbers[..] {
        let square = DeclaredSize::new(number, number);
        let has_digits = found.drawing.symbols.iter().any(|symbol| ["0", "1"].contains(symbol));
        if let Some(drawing) = found.drawing.exactly(square) {
            found.drawing = drawing;
            found.rival = None;
        } else if has_digits && number > 9 && 2 * number.to_string().len() > found.drawing.width {
            return None;
        } else if number != found.drawing.height() {
            found.notes.push(msg!("finding-turns", number = number.to_string()));
        }
    }
    found.notes.extend(rows.is_decorated().then(|| msg!("finding-decoration")));
    is_plausible(rows, &found.drawing, alive).then_some(found)
}
