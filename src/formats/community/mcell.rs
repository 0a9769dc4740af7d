//! MCell's format, which is only read: a keyword on each line, and runs of cells after `#L`.

use super::MAX_HEADER_BYTES;
use super::header::Header;
use super::runs::{MCELL_PREFIXES, Runs};
use crate::error::Result;
use crate::formats::decode::{Lines, Place};
use crate::formats::rule_finder::RuleFinder;
use crate::formats::{Format, WorldFile};
use crate::geometry::{Pos, Size};
use crate::support::text::quoted;
use crate::words::msg;

/// Those whose rules are spelled as ours are.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

pub fn read(lines: &mut Lines, rules: &RuleFinder) -> Result<WorldFile> {
    let mut header = Header::new(rules.usual);
    let mut runs = Runs::new(Pos::default(), MCELL_PREFIXES);
    let mut foreign_game: Option<(String, Place)> = None;
    let mut refusal = None;
    let mut has_golly_rule = false;
    let mut board: Option<Size> = None;
    let mut wraps = false;
    while lines.advance_to_content()? {
        let line = lines.text().trim();
        let (keyword, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(word, rest)| (word, rest.trim()));
        if keyword != "#L" {
            lines.check_length(MAX_HEADER_BYTES)?;
        }
        match keyword.to_ascii_uppercase().as_str() {
            "#L" => drop(runs.read(lines, rest, &mut header)?),
            "#D" => header.comments.add_plain(lines, rest)?,
            "#GAME" if !GAMES.iter().any(|game| game.eq_ignore_ascii_case(rest)) => {
                foreign_game = Some((quoted(rest), lines.place()))
            }
            "#GOLLY" => {
                header.set_rule(lines, rest, rules)?;
                has_golly_rule = true;
            }
            // A #GOLLY may still follow, and make it harmless.
            "#RULE" if !has_golly_rule && foreign_game.is_none() => {
                refusal = header.set_rule(lines, rest, rules).err()
            }
            "#BOARD" => board = Some(rest.parse().map_err(|error| lines.error(error))?),
            "#WRAP" if matches!(rest, "0" | "1") => wraps = rest == "1",
            "#WRAP" => return Err(lines.unexpected(quoted(rest), msg!("expected-mcell-wrap"))),
            other if other.starts_with('#') => {}
            _ => return Err(lines.unexpected(quoted(line), msg!("expected-mcell-line"))),
        }
    }
    let unknown_game = foreign_game.map(|(game, place)| place.error(msg!("mcell-game", game)));
    if let Some(refusal) = unknown_game.or(refusal).filter(|_| !has_golly_rule) {
        return Err(refusal);
    }
    let mut cells = runs.finish(lines)?;
    if let Some(Size { width, height }) = board {
        header.set_surface(lines, &format!("{}{width},{height}", if wraps { 'T' } else { 'P' }))?;
    }
    if let Some(live) = cells.bounds().filter(|_| header.surface.is_some()) {
        cells = cells.map(|layer| layer.moved(-live.centre()))?;
    }
    header.into_file(lines, Format::MCell, cells)
}
