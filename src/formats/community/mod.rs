//! The Life community's formats, and what they share: comments, and rules that may name a bounded grid.

pub mod cells;
pub mod lif;
pub mod macrocell;
pub mod rle;
#[cfg(test)]
mod tests;

use std::io::Write;

use super::decode::Lines;
use super::{About, Case, Format, WorldFile};
use crate::error::{Error, Result, Written};
use crate::geometry::{Pos, Rect, Size, size};
use crate::life::plane::Plane;
use crate::life::{Board, Edges, Life, Rule};
use crate::text::{grouped, is_unprintable, quoted};
use crate::world::{MAX_TURN, World};

impl About {
    fn tidy(text: &str) -> String {
        text.strip_prefix(' ').unwrap_or(text).replace(is_unprintable, " ").trim_end().to_owned()
    }

    /// A line without its comment mark, in which `Name:` and `Author:` are understood.
    fn add_labelled(&mut self, text: &str) {
        match text.trim_start().split_once(':') {
            Some(("Name", name)) => self.add_tagged('N', name),
            Some(("Author", author)) => self.add_tagged('O', author),
            _ => self.add_tagged('C', text),
        }
    }

    /// The text of a line `#N`, `#O` or `#C`.
    fn add_tagged(&mut self, tag: char, text: &str) {
        let (text, place) = (Self::tidy(text), if tag == 'N' { &mut self.name } else { &mut self.author });
        match tag {
            'N' | 'O' if place.is_none() && !text.trim().is_empty() => *place = Some(text.trim().to_owned()),
            _ => self.comments.push(text),
        }
    }

    /// A line of RLE or macrocell after its `#`.
    fn add_hashed(&mut self, line: &str) {
        match line.split_at_checked(1) {
            Some((tag @ ("N" | "O" | "C" | "c" | "D"), text)) => self.add_tagged(char::from(tag.as_bytes()[0]), text),
            _ => self.add_tagged('C', line),
        }
    }

    /// `marks` begin the lines of the name, the author and the comments.
    fn write(&self, out: &mut dyn Write, marks: [&str; 3]) -> Result<()> {
        let lines =
            self.name.iter().map(|name| (marks[0], name)).chain(self.author.iter().map(|author| (marks[1], author)));
        let mut lines = lines.chain(self.comments.iter().map(|comment| (marks[2], comment)));
        lines.try_for_each(|(mark, text)| writeln!(out, "{}", format!("{mark} {text}").trim_end())).written()
    }
}

/// Everything in a pattern file but its cells.
#[derive(Default)]
struct Header {
    about: About,
    rule: Rule,
    bounds: Option<(Edges, Size)>,
    turn: u64,
}

impl Header {
    fn set_rule(&mut self, lines: &Lines, text: &str) -> Result<()> {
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
        let turn = text.trim().replace(',', "").parse().ok().filter(|&turn| turn <= MAX_TURN);
        turn.map(|turn| self.turn = turn)
            .ok_or_else(|| lines.unexpected(quoted(text.trim()), "a turn below the limit of 2^63"))
    }

    /// The cells of a bounded grid, as Golly numbers them.
    fn grid(&self) -> Option<Rect> {
        self.bounds.map(|(_, size)| Rect::new(-size.half(), size))
    }

    fn into_file(self, lines: &Lines, format: Format, cells: Plane) -> Result<WorldFile> {
        if let Some((grid, live)) = self.grid().zip(cells.bounds()).filter(|(grid, live)| !grid.covers(*live)) {
            let found = format!("live cells over {} that do not all lie in the rule's grid", live.size());
            return Err(lines.unexpected(found, format!("them within its {}", grid.size())));
        }
        let mut life = Life::open(cells);
        if let Some((edges, size)) = self.bounds {
            life.reshape(edges, size, size.half())?;
        }
        life.set_rule(self.rule)?;
        let mut world = World::of_life(life);
        world.set_turn(self.turn);
        let mut file = WorldFile::new(format, vec![Case::of(world)]);
        file.style.about = self.about;
        Ok(file)
    }
}

/// What follows the colon of a rule. `None` is the plane.
fn parse_topology(text: &str) -> Result<Option<(Edges, Size)>> {
    let refuse = |what: &str| {
        let supported = "only :Pw,h (dead edges) and :Tw,h (wrapping edges) are";
        Error::Invalid(
            format!("the topology {} is refused: {what} is not supported; {supported}", quoted(&format!(":{text}")))
                .into(),
        )
    };
    let (letter, sides) = text.trim().split_at_checked(1).unwrap_or_default();
    let edges = match letter {
        "P" | "p" => Edges::Dead,
        "T" | "t" if sides.contains(['+', '-']) => return Err(refuse("a shifted torus")),
        "T" | "t" => Edges::Wrap,
        "K" | "k" => return Err(refuse("a Klein bottle")),
        "C" | "c" => return Err(refuse("a cross-surface")),
        "S" | "s" => return Err(refuse("a sphere")),
        _ => return Err(refuse("it")),
    };
    match sides.replace(',', "x").parse::<Size>().or(Err(refuse("it")))? {
        none if none == size(0, 0) => Ok(None),
        strip if strip.cells() == 0 => Err(refuse("an endless strip or tube")),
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

/// Formats that spell out every live cell would take for ever on more, and give a file too large to open.
pub fn check_population(life: &Life, format: Format) -> Result<()> {
    const MOST: u128 = 1 << 28;
    match life.population() {
        ..=MOST => Ok(()),
        population => Err(Error::Limit(
            format!(
                "{} live cells are past the limit of {} for {format}; write the pattern as mc",
                grouped(population),
                grouped(MOST)
            )
            .into(),
        )),
    }
}
