//! The Life community's formats, and what they share: comments, and rules that may name a bounded grid.

pub mod cells;
mod comments;
mod coordinates;
pub mod lif;
pub mod macrocell;
pub mod rle;
#[cfg(test)]
mod tests;

use comments::Comments;

use super::about::MAX_COMMENT_BYTES;
use super::decode::Lines;
use super::{Case, Format, WorldFile};
use crate::error::{Error, Result};
use crate::geometry::{Pos, Rect, Size, size};
use crate::life::plane::{Builder, Plane};
use crate::life::{Board, Edges, Life, Rule};
use crate::text::quoted;
use crate::words::{Message, msg};
use crate::world::{MAX_TURN, World};

/// For a line that gives a rule, a size, a turn or a position.
const MAX_HEADER_BYTES: usize = MAX_COMMENT_BYTES;

/// Everything in a pattern file but its cells.
#[derive(Default)]
struct Header {
    comments: Comments,
    rule: Rule,
    bounds: Option<(Edges, Size)>,
    turn: u64,
}

impl Header {
    fn set_rule(&mut self, lines: &Lines, text: &str) -> Result<()> {
        lines.check_length(MAX_HEADER_BYTES)?;
        let (rule, topology) = text.trim().split_once(':').unwrap_or((text.trim(), "P0,0"));
        self.rule =
            if rule.is_empty() { Rule::CONWAY } else { Rule::read(rule).map_err(|error| lines.error(error))? };
        self.bounds = parse_topology(topology).map_err(|error| lines.error(error))?;
        if self.bounds.is_none() {
            Life::open(Plane::default()).set_rule(self.rule).map_err(|error| lines.error(error))?;
        }
        Ok(())
    }

    fn set_turn(&mut self, lines: &Lines, text: &str) -> Result<()> {
        lines.check_length(MAX_HEADER_BYTES)?;
        let turn = text.trim().replace(',', "").parse().ok().filter(|&turn| turn <= MAX_TURN);
        turn.map(|turn| self.turn = turn).ok_or_else(|| lines.unexpected(quoted(text.trim()), msg!("expected-turn")))
    }

    /// The cells of a bounded grid, as Golly numbers them.
    fn grid(&self) -> Option<Rect> {
        self.bounds.map(|(_, size)| Rect::new(-size.half(), size))
    }

    fn into_file(self, lines: &Lines, format: Format, cells: Plane) -> Result<WorldFile> {
        if let Some((grid, live)) = self.grid().zip(cells.bounds()).filter(|(grid, live)| !grid.covers(*live)) {
            let problem = msg!("pattern-outside-grid", live = live.size().to_string(), grid = grid.size().to_string());
            return Err(lines.error(problem));
        }
        let mut life = Life::open(cells);
        if let Some((edges, size)) = self.bounds {
            life.reshape(edges, size, size.half())?;
        }
        life.set_rule(self.rule)?;
        let mut world = World::of_life(life);
        world.set_turn(self.turn);
        let mut file = WorldFile::new(format, vec![Case::of(world)]);
        file.style.about = self.comments.about;
        Ok(file)
    }
}

/// What follows the colon of a rule. `None` is the plane.
fn parse_topology(text: &str) -> Result<Option<(Edges, Size)>> {
    let refuse =
        |reason: Message| Error::Invalid(msg!("topology-refused", topology = quoted(&format!(":{text}")), reason));
    let (letter, sides) = text.trim().split_at_checked(1).unwrap_or_default();
    let edges = match letter {
        "P" | "p" => Edges::Dead,
        "T" | "t" if sides.contains(['+', '-']) => return Err(refuse(msg!("topology-shifted-torus"))),
        "T" | "t" => Edges::Wrap,
        "K" | "k" => return Err(refuse(msg!("topology-klein-bottle"))),
        "C" | "c" => return Err(refuse(msg!("topology-cross-surface"))),
        "S" | "s" => return Err(refuse(msg!("topology-sphere"))),
        _ => return Err(refuse(msg!("topology-unknown"))),
    };
    match sides.replace(',', "x").parse::<Size>().map_err(|_| refuse(msg!("topology-unknown")))? {
        none if none == size(0, 0) => Ok(None),
        strip if strip.cells() == 0 => Err(refuse(msg!("topology-strip"))),
        size => Board::check_size(size).map(|()| Some((edges, size))),
    }
}

fn rule_with_topology(life: &Life) -> String {
    let letter = if life.edges() == Edges::Wrap { 'T' } else { 'P' };
    life.area()
        .map_or(life.rule().to_string(), |area| format!("{}:{letter}{},{}", life.rule(), area.right, area.bottom))
}

/// The live cells as Golly numbers them.
fn centred_cells(life: &Life) -> Result<Plane> {
    life.to_plane(life.area().map_or(Pos::default(), |area| -area.size().half()))
}

/// Refuses cells that their reader would find too intricate. `add` hands a builder one run, as that reader does.
fn check_runs_come_back(cells: &Plane, add: impl Fn(&mut Builder, Pos, u64) -> Result<()>) -> Result<()> {
    if cells.is_far_within_limit() {
        return Ok(());
    }
    let mut builder = Builder::default();
    let rebuilt = cells.for_each_run(&mut |start, length| add(&mut builder, start, length));
    rebuilt.and_then(|()| builder.finish()).map(drop).map_err(would_not_open)
}

fn would_not_open(limit: Error) -> Error {
    Error::Limit(msg!("pattern-would-not-open", limit))
}

/// The boards of a history without headings follow each other with an empty line between them.
fn follows_an_empty_line(lines: &Lines, last_content: u64) -> bool {
    lines.number() == last_content + 2
}
