//! Life 1.05, blocks of rows that are only read, and Life 1.06, a live cell's coordinates on each
//! line.

use std::io::Write;

use super::coordinates::{Pairs, parse_position};
use super::{Header, cells, centred_cells, check_runs_come_back, comments, follows_an_empty_line};
use crate::error::{Result, Written};
use crate::formats::decode::{Lines, is_blank};
use crate::formats::rule_finder::RuleFinder;
use crate::formats::{About, Format, WorldFile};
use crate::geometry::{Pos, pos};
use crate::life::Life;
use crate::life::PlaneBuilder;

const MAGIC: &str = "#Life 1.06";

pub fn read(lines: &mut Lines, format: Format, rules: &RuleFinder) -> Result<WorldFile> {
    let (mut header, mut live, mut row) =
        (Header::new(rules.usual), PlaneBuilder::default(), Pos::default());
    let mut pairs = Pairs::default();
    let mut last_content = None;
    let mut is_history = false;
    while lines.advance()? {
        let line = lines.text().trim();
        if is_blank(line) {
            continue;
        }
        if last_content
            .replace(lines.number())
            .is_some_and(|last| line == MAGIC && follows_an_empty_line(lines, last))
        {
            is_history = true;
            break;
        }
        match line
            .strip_prefix('#')
            .map(|rest| (rest, rest.split_at_checked(1).unwrap_or_default()))
        {
            Some((rest, _)) if rest.starts_with("Life") => {}
            Some((_, ("N", ""))) => header.set_rule(lines, "Life", rules)?,
            Some((_, ("R", rule))) => header.set_rule(lines, rule, rules)?,
            Some((_, ("P", ""))) => row = Pos::default(),
            Some((_, ("P", corner))) => row = parse_position(lines, corner)?,
            Some((_, ("D" | "C", text))) => header.comments.add_labelled(lines, text)?,
            Some((rest, _)) => header.comments.add_hashed(lines, rest)?,
            None if format == Format::Life106 => {
                pairs.read_line(lines, |at| live.add_run(at, 1))?
            }
            None => {
                cells::read_row(lines, &mut live, row)?;
                row = row + pos(0, 1);
            }
        }
    }
    pairs.finish(lines)?;
    Ok(WorldFile { is_history, ..header.into_file(lines, format, live.finish()?.into())? })
}

pub fn write(out: &mut dyn Write, life: &Life, about: &About) -> Result<()> {
    let cells = centred_cells(life)?;
    check_runs_come_back(&cells, |builder, start, length, state| {
        (start.x..)
            .take(length as usize)
            .try_for_each(|x| builder.add_run(pos(x, start.y), 1, state))
    })?;
    writeln!(out, "{MAGIC}").written()?;
    comments::write(out, about, ["#D Name:", "#D Author:", "#D"])?;
    cells.for_each_run(&mut |start, length, _| {
        (start.x..)
            .take(length as usize)
            .try_for_each(|x| writeln!(out, "{x} {}", start.y))
            .written()
    })
}
