//! From the cells that were found to a world, or to the worlds that they may equally be.

use super::drawing::{BLANK, Drawing, is_named};
use super::page::Page;
use super::search::{Doubt, Found};
use crate::error::{Error, Result};
use crate::formats::printed::{SymbolBias, leaning, which_is_alive};
use crate::formats::{Case, CellSpelling, Format, ReadOptions, Readings, WorldFile};
use crate::life::Life;
use crate::support::text::{excerpt, quoted};
use crate::words::{Message, msg};
use crate::world::World;

fn shown(symbol: &str) -> Message {
    if symbol == BLANK { msg!("finding-blank") } else { Message::verbatim(quoted(symbol)) }
}

/// The index of each symbol that may be the live one. None is, on an empty board.
fn live_symbols(symbols: &[&str], alive: Option<&str>) -> Result<Vec<Option<usize>>, Message> {
    if let Some(alive) = alive {
        let index = symbols.iter().position(|symbol| is_named(symbol, alive));
        if let (None, &[one, other]) = (index, symbols) {
            let [one, other] = [one, other].map(shown);
            return Err(msg!("finding-alive-absent", alive = quoted(alive), one, other));
        }
        return Ok(vec![index]);
    }
    Ok(match *symbols {
        [one, other] => which_is_alive([one, other]).map_or_else(
            || if one == BLANK { vec![Some(1), Some(0)] } else { vec![Some(0), Some(1)] },
            |index| vec![Some(index)],
        ),
        _ => vec![symbols.iter().position(|symbol| leaning(symbol) >= SymbolBias::Mark)],
    })
}

fn world_file(drawing: &Drawing, live: Option<usize>, notes: &[Message]) -> Result<WorldFile> {
    let world = World::from_life(Life::bounded(drawing.board(live)?));
    let size = drawing.size().to_string();
    let how = match live {
        Some(index) => msg!("finding-read", size, live = shown(drawing.symbols[index])),
        None => msg!("finding-read-empty", size),
    };
    let spelling = match live {
        Some(index) if drawing.symbols.len() == 2 && !drawing.symbols.contains(&BLANK) => {
            let dead = drawing.symbols[1 - index].into();
            CellSpelling::Found { dead, live: drawing.symbols[index].into() }
        }
        _ => CellSpelling::Usual,
    };
    let file = WorldFile::new(Format::Grid, vec![Case::of(world)]);
    Ok(WorldFile { spelling, remarks: [&[how], notes].concat(), is_foreign: true, ..file })
}

/// Returns the world that was found, or each world that it may be if the text is ambiguous.
pub fn readings(name: &str, page: &Page, found: Found, options: &ReadOptions) -> Result<Readings> {
    let refusal = |problem| Error::Invalid(msg!("finding-in-file", file = name, problem));
    let Found { mut drawing, mut notes, mut rival, .. } = found;
    if let Some(line) = page.above.first() {
        notes.push(msg!("reading-title-remark", title = quoted(line.text.trim())));
    }
    if let Some(line) = page.below.first() {
        notes.push(msg!("finding-remark", remark = quoted(line.text.trim())));
    }
    if options.from.is_some()
        && let Some((_, whole)) = rival.take_if(|(doubt, _)| matches!(doubt, Doubt::Border))
        && options.from != Some(Format::Framed)
    {
        drawing = whole;
    }

    let rival_drawing = rival.as_ref().map(|(_, drawing)| drawing);
    let mut choices = Vec::new();
    let mut is_alive_open = false;
    for drawing in [Some(&drawing), rival_drawing].into_iter().flatten() {
        let lives = live_symbols(&drawing.symbols, options.alive.as_deref()).map_err(refusal)?;
        is_alive_open |= lives.len() > 1;
        for &live in &lives {
            let label = match live {
                Some(index) if lives.len() > 1 => {
                    msg!("finding-choice-alive", live = shown(drawing.symbols[index]))
                }
                _ => msg!("finding-choice-size", size = drawing.size().to_string()),
            };
            choices.push((label, world_file(drawing, live, &notes)?));
        }
    }
    let flag = |symbol: &str| format!("--alive \"{}\"", excerpt(symbol, 20));
    let problem = match (&rival, &drawing.symbols[..]) {
        (_, &[one, other]) if is_alive_open => {
            let [first, second] = [one, other].map(flag);
            msg!("finding-which-alive", one = shown(one), other = shown(other), first, second)
        }
        (Some((Doubt::Border, _)), _) => msg!("finding-border-or-cells"),
        (Some((Doubt::WideCells(spelling), _)), symbols) => {
            let mark =
                symbols.iter().find(|symbol| spelling.starts_with(**symbol)).unwrap_or(&symbols[0]);
            msg!("finding-wide-or-narrow", narrow = flag(mark), wide = flag(spelling))
        }
        (None, _) => return Ok(Readings::One(choices.swap_remove(0).1)),
    };
    Ok(Readings::Several { refusal: refusal(problem), choices })
}
