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
use crate::geometry::{Pos, Rect};
use crate::life::plane::{Builder, Plane};
use crate::life::{Edges, Life, Rule, Surface};
use crate::text::quoted;
use crate::words::msg;
use crate::world::{MAX_TURN, World};

/// For a line that gives a rule, a size, a turn or a position.
const MAX_HEADER_BYTES: usize = MAX_COMMENT_BYTES;

/// Everything in a pattern file but its cells.
#[derive(Default)]
struct Header {
    comments: Comments,
    rule: Rule,
    /// None on the plane.
    surface: Option<Surface>,
    turn: u64,
}

impl Header {
    fn set_rule(&mut self, lines: &Lines, text: &str) -> Result<()> {
        lines.check_length(MAX_HEADER_BYTES)?;
        let (rule, topology) = text.trim().split_once(':').unwrap_or((text.trim(), ""));
        self.rule =
            if rule.is_empty() { Rule::CONWAY } else { Rule::read(rule).map_err(|error| lines.error(error))? };
        let surface = Surface::read(topology).map_err(|error| lines.error(error))?;
        self.surface = Some(surface).filter(|surface| surface.edges != Edges::Open);
        Ok(())
    }

    fn set_turn(&mut self, lines: &Lines, text: &str) -> Result<()> {
        lines.check_length(MAX_HEADER_BYTES)?;
        let turn = text.trim().replace(',', "").parse().ok().filter(|&turn| turn <= MAX_TURN);
        turn.map(|turn| self.turn = turn).ok_or_else(|| lines.unexpected(quoted(text.trim()), msg!("expected-turn")))
    }

    /// The cells of a bounded grid or a tube, as Golly numbers them.
    fn grid(&self) -> Option<Rect> {
        self.surface.map(|Surface { edges, size }| match edges {
            Edges::Tube(tube) => tube.whole(),
            _ => Rect::new(-size.half(), size),
        })
    }

    fn into_file(self, lines: &Lines, format: Format, cells: Plane) -> Result<WorldFile> {
        if let Some((grid, live)) = self.grid().zip(cells.bounds()).filter(|(grid, live)| !grid.covers(*live)) {
            let grid = self.surface.map_or(grid.size(), |surface| surface.size).to_string();
            let problem = msg!("pattern-outside-grid", live = live.size().to_string(), grid);
            return Err(lines.error(problem));
        }
        let mut life = Life::open(cells);
        if let Some(Surface { edges, size }) = self.surface {
            life.reshape(edges, size, if edges.is_endless() { Pos::default() } else { size.half() })?;
        }
        life.set_rule(self.rule);
        let is_unlike_golly = self.rule.has_b0() && life.area().is_some();
        let mut world = World::of_life(life);
        world.set_turn(self.turn);
        let mut file = WorldFile::new(format, vec![Case::of(world)]);
        file.style.about = self.comments.about;
        file.remarks.extend(is_unlike_golly.then(|| msg!("remark-literal-b0")));
        Ok(file)
    }
}

fn rule_with_topology(life: &Life) -> String {
    match life.edges() {
        Edges::Open => life.rule().to_string(),
        _ => format!("{}:{}", life.rule(), life.surface()),
    }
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
