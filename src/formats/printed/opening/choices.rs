//! From the best reading to a world, or to the worlds that the text may equally be.

use super::candidate::Candidate;
use super::in_file;
use super::rivals::{Rivalry, settle, spelled};
use super::search::Search;
use super::sizes::names_columns;
use super::unread::says_nothing;
use crate::error::{Error, Result};
use crate::formats::printed::layout::SizeHeading;
use crate::formats::printed::surroundings::{is_rule, numbers_in};
use crate::formats::printed::{
    Layout, Line, Page, Symbol, SymbolBias, is_second_alive, normalised,
};
use crate::formats::{
    Case, CellSpelling, Format, ReadOptions, Readings, WorldFile, lone_line, read,
};
use crate::life::Life;
use crate::support::text::{excerpt, quoted};
use crate::words::{Message, Value, msg};
use crate::world::World;

/// Returns the world that was found, or each world that it may be if the text is ambiguous.
pub fn readings(
    name: &str,
    search: &mut Search,
    best: Candidate,
    options: &ReadOptions,
) -> Result<Readings> {
    let (shapes, rivalry) = settle(search, best, options);
    let mut question = rivalry.map(|rivalry| which_shape(rivalry, &shapes));
    let mut choices = Vec::new();
    for shape in &shapes {
        let layout = &shape.reading.layout;
        let lives =
            live_symbols(layout, options.alive.as_deref()).map_err(|why| in_file(name, why))?;
        for &live in &lives {
            let label = match &layout.symbols[usize::from(live == Some(true))] {
                Some(symbol) if lives.len() > 1 => {
                    msg!("finding-choice-alive", live = symbol.message())
                }
                _ => msg!("finding-choice-size", size = shape.size.to_string()),
            };
            choices.push((label, world_file(&mut search.page, shape, live, options)?));
        }
        if let ([Some(one), Some(other)], 2) = (&layout.symbols, lives.len()) {
            let [first, second] =
                [one, other].map(|symbol| alive_flag(&symbol.name(layout.differs_by_colour())));
            let [one, other] = [one, other].map(Symbol::message);
            question = Some(msg!("finding-which-alive", one, other, first, second));
        }
    }
    Ok(match question {
        Some(question) => Readings::Several { refusal: in_file(name, question), choices },
        None => Readings::One(choices.swap_remove(0).1),
    })
}

/// Names the flags that choose among the `shapes`.
fn which_shape(rivalry: Rivalry, shapes: &[Candidate]) -> Message {
    let layouts = || shapes.iter().map(|shape| &shape.reading.layout);
    let is_spelled = layouts().all(|layout| !layout.is_spaced && !layout.differs_by_colour());
    match rivalry {
        Rivalry::Border => {
            msg!("finding-border-or-cells", mark = quoted(&shapes[1].reading.layout.left))
        }
        Rivalry::Coarser if is_spelled => {
            let flags = Value::any_of(layouts().map(|layout| alive_flag(&spelled(layout))));
            msg!("finding-wide-or-narrow", flags)
        }
        Rivalry::Coarser | Rivalry::Indent => {
            let flag =
                |shape: &Candidate| format!("--size {}x{}", shape.size.width, shape.size.height);
            msg!("finding-which-size", flags = Value::any_of(shapes.iter().map(flag)))
        }
    }
}

fn alive_flag(symbol: &str) -> String {
    format!("--alive \"{}\"", excerpt(symbol, 40))
}

/// Lists whether the second symbol or the first may be the live one. Neither is, on an empty board.
fn live_symbols(layout: &Layout, alive: Option<&str>) -> Result<Vec<Option<bool>>, Message> {
    let named = alive.and_then(|alive| layout.named_symbol(alive));
    let is_marked = layout.known().any(|symbol| symbol.bias() > SymbolBias::Hollow);
    Ok(match (&layout.symbols, alive) {
        ([Some(one), Some(other)], Some(alive)) if named.is_none() => {
            let [one, other] = [one, other].map(Symbol::message);
            return Err(msg!("finding-alive-absent", alive = quoted(alive), one, other));
        }
        (_, Some(_)) => vec![named.map(|index| index == 1)],
        ([Some(one), Some(other)], None) => match is_second_alive(one, other) {
            Some(second) => vec![Some(second)],
            None => vec![Some(one.is_blank()), Some(!one.is_blank())],
        },
        (_, None) => vec![is_marked.then_some(false)],
    })
}

/// Makes the file of a reading, with notes on how it was read.
fn world_file(
    page: &mut Page,
    found: &Candidate,
    is_second_alive: Option<bool>,
    options: &ReadOptions,
) -> Result<WorldFile> {
    let mut layout = found.reading.layout.clone();
    if is_second_alive == Some(false) {
        layout.symbols.reverse();
    }
    let board = found.board(is_second_alive)?;
    let is_unsized = layout.heading.is_none();
    let board = if is_unsized { lone_line::folded(board, options.size) } else { board };
    let size = board.size().to_string();
    let mut remarks = vec![msg!("finding-read", size, layout = layout.describe())];
    remarks.extend(set_aside(page, found));
    let spelling =
        match layout.symbols.each_ref().map(|symbol| Some(normalised(&symbol.as_ref()?.text))) {
            [Some(dead), Some(live)] if layout.has_two_marks() && dead != live => {
                CellSpelling::Found { dead: dead.into(), live: live.into() }
            }
            _ => CellSpelling::Usual,
        };
    let file = WorldFile::new(Format::Grid, vec![Case::of(World::from_life(Life::bounded(board)))]);
    Ok(WorldFile { spelling, remarks, is_foreign: true, is_unsized, ..file })
}

/// Names the first number that is no size, the title and the first remark.
fn set_aside(
    page: &mut Page,
    Candidate { reading, size, numbers, .. }: &Candidate,
) -> Vec<Message> {
    let has_two_sides =
        reading.layout.heading.is_some_and(|heading| heading != SizeHeading::OneSide);
    let mut unused = numbers.clone();
    for side in [size.height].into_iter().chain(has_two_sides.then_some(size.width)) {
        if let Some(index) = unused.iter().position(|&number| number == side) {
            unused.remove(index);
        }
    }
    let is_text =
        |line: &Line| !says_nothing(line) && !is_rule(&line.text) && !line.ending.is_empty();
    let is_heading = |text: &str| numbers_in(text).is_some() || names_columns(text, reading);
    let lines = reading.lines();
    let title = (0..lines.start)
        .filter_map(|index| page.line(index))
        .find(|line| is_text(line) && !is_heading(&line.text));
    let remark = (lines.end..).map_while(|index| page.line(index)).find(|line| is_text(line));
    let notes = [
        unused.first().map(|number| msg!("finding-turns", number = number.to_string())),
        title.map(|line| msg!("reading-title-remark", title = quoted(line.text.trim()))),
        remark.map(|line| msg!("finding-remark", remark = quoted(line.text.trim()))),
    ];
    notes.into_iter().flatten().collect()
}

/// Refuses a list of coordinates, which the window may then offer to open as such.
pub fn coordinates(name: &str, text: &str) -> Result<Readings> {
    let crowded = |error: Error| {
        in_file(name, msg!("finding-crowded-coordinates", problem = error.message()))
    };
    let file = read(name, text.as_bytes(), Some(Format::Life106)).map_err(crowded)?;
    let choices = vec![(msg!("finding-choice-coordinates"), file)];
    Ok(Readings::Several { refusal: in_file(name, msg!("finding-coordinates")), choices })
}

/// Offers the ecosystem `file` beside the board that was `found`, if the text is just what Vivarium
/// wrote for that ecosystem before it added a sign. Nothing then tells which was meant.
pub fn beside_stored(name: &str, text: &str, file: WorldFile, found: Readings) -> Readings {
    let is_stored = file.style.format == Format::Ecosystem
        && file.to_text().is_ok_and(|written| written.replace('+', "") == text);
    match found {
        Readings::One(life) if is_stored => {
            let [one, other] = [Format::Grid, Format::Ecosystem].map(Format::name);
            Readings::Several {
                refusal: in_file(name, msg!("reading-two-readings", one, other)),
                choices: vec![
                    (msg!("finding-choice-life"), life),
                    (msg!("finding-choice-ecosystem"), file),
                ],
            }
        }
        found => found,
    }
}
