//! Logged changes as records, and back.

use super::board;
use super::records::{self, Area, Kind};
use super::rule_files::{Carried, Gathered};
use crate::ecosystem::{Casella, MAX_LIFE, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Rect, pos, size};
use crate::life::{EVERYWHERE, out_of_reach};
use crate::words::msg;
use crate::world::{Change, Clip, Entry, Ink, World};

pub fn record(entry: &Entry, rule_files: &mut Gathered) -> Result<records::Edit> {
    let mut record = records::Edit { turn: entry.turn, ..Default::default() };
    match &*entry.change {
        Change::Paint { areas, ink } => {
            record.kind = Kind::Paint;
            record.areas = Some(areas.iter().copied().map(area_of).collect());
            match ink {
                &Ink::State(state @ 0..=1) => record.alive = Some(state == 1),
                &Ink::State(state) => record.state = Some(state),
                Ink::Ecosystem(cell) => {
                    record.species = Some(cell.e.as_str().into());
                    record.life = Some(cell.v.unsigned_abs());
                }
            }
        }
        Change::Patch { at, cells } => {
            record.kind = Kind::Patch;
            record.area = Some(Box::new(area_of(Rect::new(*at, cells.size()))));
            record.board = Some(board::record(&cells.storable()?, rule_files)?);
        }
        Change::Rule(rule) => {
            record.kind = Kind::Rule;
            record.rule = Some(rule.to_string().into());
            record.rule_file = rule_files.number_of(*rule);
        }
        Change::Board(world) => {
            record.kind = Kind::Board;
            record.board = Some(board::record(world, rule_files)?);
        }
    }
    Ok(record)
}

fn area_of(rect: Rect) -> Area {
    (rect.left, rect.top, rect.size().width, rect.size().height)
}

fn rect_of((left, top, width, height): Area) -> Rect {
    Rect::new(pos(left, top), size(width, height))
}

fn needed<T>(value: Option<T>, key: &str) -> Result<T> {
    value.ok_or_else(|| Error::Invalid(msg!("project-missing-key", key)))
}

/// `stage` has the model, the size and the edges of the world that the edit will meet.
pub fn change(record: records::Edit, stage: &World, rule_files: &Carried) -> Result<Change> {
    let board_of = |board: Option<Box<records::Board>>| {
        let world = board::world(*needed(board, "board")?, record.turn, rule_files)?;
        if !world.is_same_model(stage) {
            return Err(Error::Invalid(msg!("project-mixed-models")));
        }
        Ok(world)
    };
    match record.kind {
        Kind::Paint => {
            let ink = ink(&record, stage)?;
            let areas: Vec<Rect> =
                needed(record.areas, "areas")?.into_iter().map(rect_of).collect();
            let is_too_far = |area: &Rect| area.size().cells() > 0 && !EVERYWHERE.covers(*area);
            if stage.area().is_none() && areas.iter().any(is_too_far) {
                return Err(out_of_reach());
            }
            Ok(Change::Paint { areas, ink })
        }
        Kind::Patch => {
            let area = rect_of(*needed(record.area, "area")?);
            Ok(Change::Patch {
                at: area.corner(),
                cells: patch(&board_of(record.board)?, area, stage)?,
            })
        }
        Kind::Rule => {
            let rule = rule_files.finder(record.rule_file)?.rule(&needed(record.rule, "rule")?)?;
            // Whether the cells' states suit it shows only when the run gets there.
            stage.check_edges_suit(rule).map(|()| Change::Rule(rule))
        }
        Kind::Board => board_of(record.board).map(Change::Board),
    }
}

fn ink(record: &records::Edit, stage: &World) -> Result<Ink> {
    if stage.species().is_none() {
        return needed(record.state.or(record.alive.map(u8::from)), "alive").map(Ink::State);
    }
    let species = needed(record.species.as_deref(), "species")?;
    SpeciesTable::default().check_new_name(species)?;
    let life = needed(record.life, "life")?;
    let life = i32::try_from(life)
        .map_err(|_| Error::Invalid(msg!("project-wrong-life", life, most = MAX_LIFE)))?;
    Ok(Ink::Ecosystem(Casella { e: species.into(), v: life }))
}

fn patch(cells: &World, area: Rect, stage: &World) -> Result<Clip> {
    if area.size().cells() == 0 || !stage.area().unwrap_or(EVERYWHERE).covers(area) {
        return Err(Error::Invalid(msg!("project-patch-outside")));
    }
    let frame = Rect::at_origin(area.size());
    if !cells.area().map_or_else(|| frame.covers(cells.extent()), |own| own == frame) {
        return Err(Error::Invalid(msg!("project-patch-misfit", size = area.size())));
    }
    cells.clip(frame).map(Clip::opaque)
}
