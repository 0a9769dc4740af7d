//! Life 1.05, blocks of rows that are only read, and Life 1.06, a live cell's coordinates on each line.

use std::io::Write;

use super::{About, Header, cells, centred_cells};
use crate::error::{Result, Written};
use crate::formats::decode::{Lines, fields, is_blank};
use crate::formats::{Format, WorldFile};
use crate::geometry::{Pos, pos};
use crate::life::Life;
use crate::life::plane::{Builder, EVERYWHERE};
use crate::text::quoted;

fn parse_position(lines: &Lines, text: &str) -> Result<Pos> {
    let mut numbers = fields(text).map(|field| field.replace('\u{2212}', "-").parse());
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(x)), Some(Ok(y)), None) if EVERYWHERE.contains(pos(x, y)) => Ok(pos(x, y)),
        _ => Err(lines.unexpected(quoted(text.trim()), "a position \"x y\" within the limit of ±2^62")),
    }
}

pub fn read(lines: &mut Lines, format: Format) -> Result<WorldFile> {
    let (mut header, mut live, mut row) = (Header::default(), Builder::default(), Pos::default());
    while lines.advance()? {
        let line = lines.text().trim();
        match line.strip_prefix('#').map(|rest| (rest, rest.split_at_checked(1).unwrap_or_default())) {
            Some((rest, _)) if rest.starts_with("Life") => {}
            Some((_, ("N", ""))) => header.set_rule(lines, "Life")?,
            Some((_, ("R", rule))) => header.set_rule(lines, rule)?,
            Some((_, ("P", ""))) => row = Pos::default(),
            Some((_, ("P", corner))) => row = parse_position(lines, corner)?,
            Some((_, ("D" | "C", text))) => header.about.add_labelled(text),
            Some((rest, _)) => header.about.add_hashed(rest),
            None if is_blank(line) => {}
            None if format == Format::Life106 => {
                live.add_run(parse_position(lines, line)?, 1).map_err(|error| lines.error(error))?
            }
            None => {
                cells::read_row(lines, &mut live, row)?;
                row = row + pos(0, 1);
            }
        }
    }
    header.into_file(lines, format, live.finish()?)
}

pub fn write(out: &mut dyn Write, life: &Life, about: &About) -> Result<()> {
    writeln!(out, "#Life 1.06").written()?;
    about.write(out, ["#D Name:", "#D Author:", "#D"])?;
    centred_cells(life)?.for_each_run(&mut |start, length| {
        (start.x..).take(length as usize).try_for_each(|x| writeln!(out, "{x} {}", start.y)).written()
    })
}
