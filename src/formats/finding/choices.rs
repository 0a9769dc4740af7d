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
        return match (symbols.iter().position(|symbol| is_named(symbol, alive)), symbols) {
            (None, [one, other]) => Err(msg!(
                "finding-alive-absent",
                alive = quoted(alive),
                one = shown(one),
                other = shown(other)
            )),
            (index, _) => Ok(vec![index]),
        };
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
            CellSpelling::Found {
                dead: drawing.symbols[1 - index].into(),
                live: drawing.symbols[index].into(),
            }
        }
        _ => CellSpelling::Usual,
    };
    Ok(WorldFile {
        spelling,
        remarks: [&[how], notes].concat(),
        is_foreign: true,
        ..WorldFile::new(Format::Grid, vec![Case::of(world)])
    })
}

pub fn readings(
    name: &str,
    page: &Page,
    mut found: Found,
    options: &ReadOptions,
) -> Result<Readings> {
    let refusal = |problem| Error::Invalid(msg!("finding-in-file", file = name, problem));
    let mut notes = found.notes;
    notes.extend(
        page.above
            .first()
            .map(|line| msg!("reading-title-remark", title = quoted(line.text.trim()))),
    );
    notes.extend(
        page.below.first().map(|line| msg!("finding-remark", remark = quoted(line.text.trim()))),
    );
    if options.from.is_some()
        && let Some((_, whole)) = found.rival.take_if(|(doubt, _)| matches!(doubt, Doubt::Border))
        && options.from != Some(Format::Framed)
    {
        found.drawing = whole;
    }

    let rival = found.rival.as_ref().map(|(_, drawing)| drawing);
    let mut choices = Vec::new();
    let mut is_alive_open = false;
    for drawing in [Some(&found.drawing), rival].into_iter().flatten() {
        let lives = live_symbols(&drawing.symbols, options.alive.as_deref()).map_err(refusal)?;
        is_alive_open |= lives.len() > 1;
        for &live in &lives {
            let label = match live.filter(|_| lives.len() > 1) {
                Some(index) => msg!("finding-choice-alive", live = shown(drawing.symbols[index])),
                None => msg!("finding-choice-size", size = drawing.size().to_string()),
            };
            choices.push((label, world_file(drawing, live, &notes)?));
        }
    }
    let flag = |symbol: &str| format!("--alive \"{}\"", excerpt(symbol, 20));
    let problem = match (&found.rival, &found.drawing.symbols[..]) {
        (_, &[one, other]) if is_alive_open => {
            msg!(
                "finding-which-alive",
                one = shown(one),
                other = shown(other),
                first = flag(one),
                second = flag(other)
            )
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
