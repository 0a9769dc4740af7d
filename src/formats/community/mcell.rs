//! MCell's format, which is only read: a keyword on each line, and runs of cells after `#L`.

use super::MAX_HEADER_BYTES;
use super::header::PatternHeader;
use super::runs::{MCELL_PREFIXES, RunReader};
use crate::error::Result;
use crate::formats::lines::Lines;
use crate::formats::rule_finder::RuleFinder;
use crate::formats::{Format, WorldFile};
use crate::geometry::{Pos, Size};
use crate::support::text::quoted;
use crate::words::msg;

/// MCell's families of rules that are spelled as Vivarium spells them.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

/// Reads an MCell file. A `#GOLLY` line overrides both `#GAME` and `#RULE`.
pub fn read(lines: &mut Lines, rules: &RuleFinder) -> Result<WorldFile> {
    let mut header = PatternHeader::new(rules.usual);
    let mut runs = RunReader::new(Pos::default(), MCELL_PREFIXES);
    let mut unknown_game = None;
    let mut refusal = None;
    let mut has_golly_rule = false;
    let mut board: Option<Size> = None;
    let mut wraps = false;
    while lines.advance_to_content()? {
        let line = lines.text().trim();
        let (keyword, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim();
        if keyword != "#L" {
            lines.check_length(MAX_HEADER_BYTES)?;
        }
        match keyword.to_ascii_uppercase().as_str() {
            "#L" => drop(runs.read(lines, rest, &mut header)?),
            "#D" => header.comments.add_plain(lines, rest)?,
            "#GAME" if !GAMES.iter().any(|game| game.eq_ignore_ascii_case(rest)) => {
                unknown_game = Some(lines.error(msg!("mcell-game", game = quoted(rest))))
            }
            "#GOLLY" => {
                header.set_rule(lines, rest, rules)?;
                has_golly_rule = true;
            }
            // The refusal waits, because a #GOLLY may still follow.
            "#RULE" if !has_golly_rule && unknown_game.is_none() => {
                refusal = header.set_rule(lines, rest, rules).err()
            }
            "#BOARD" => board = Some(rest.parse().map_err(|error| lines.error(error))?),
            "#WRAP" if matches!(rest, "0" | "1") => wraps = rest == "1",
            "#WRAP" => return Err(lines.unexpected(quoted(rest), msg!("expected-mcell-wrap"))),
            other if other.starts_with('#') => {}
            _ => return Err(lines.unexpected(quoted(line), msg!("expected-mcell-line"))),
        }
    }
    if !has_golly_rule && let Some(refusal) = unknown_game.or(refusal) {
        return Err(refusal);
    }
    let mut cells = runs.finish(lines)?;
    if let Some(Size { width, height }) = board {
        header.set_surface(lines, &format!("{}{width},{height}", if wraps { 'T' } else { 'P' }))?;
    }
    if header.surface.is_some()
        && let Some(live) = cells.bounds()
    {
        cells = cells.map(|layer| layer.moved(-live.centre()))?;
    }
    header.into_file(lines, Format::MCell, cells)
}
