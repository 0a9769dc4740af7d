//! Turns logged changes into records, and back.

use super::board;
use super::records::{self, Area, EditKind};
use super::rule_files::{ProjectRuleFiles, RuleFileNumbers};
use crate::ecosystem::{Casella, MAX_LIFE, SpeciesTable};
use crate::error::{Error, Result};
use crate::geometry::{Rect, pos, size};
use crate::life::{EVERYWHERE, out_of_reach};
use crate::words::msg;
use crate::world::{Clip, Ink, LogEntry, ModelKind, World, WorldChange};

/// Makes the record of a logged change. Any rule file that the change uses is added to
/// `rule_files`.
pub fn record(entry: &LogEntry, rule_files: &mut RuleFileNumbers) -> Result<records::Edit> {
    let mut record = records::Edit { turn: entry.turn, ..Default::default() };
    match &*entry.change {
        WorldChange::Paint { areas, ink } => {
            record.kind = EditKind::Paint;
            record.areas = Some(areas.iter().copied().map(area_of).collect());
            match ink {
                &Ink::State(state @ 0..=1) => record.alive = Some(state == 1),
                &Ink::State(state) => record.state = Some(state),
                Ink::Ecosystem(cell) => {
                    record.species = Some(cell.e.as_str().into());
                    record.life = Some(cell.v.unsigned_abs());
                }
                Ink::OnlySpecies(name) => record.species = Some(name.as_str().into()),
                &Ink::OnlyLife(life) => record.life = Some(life),
            }
        }
        WorldChange::Patch { at, cells } => {
            record.kind = EditKind::Patch;
            record.area = Some(Box::new(area_of(Rect::new(*at, cells.size()))));
            record.board = Some(board::record(&cells.storable_world()?, rule_files)?);
        }
        WorldChange::Rule(rule) => {
            record.kind = EditKind::Rule;
            record.rule = Some(rule.to_string().into());
            record.rule_file = rule_files.number_of(*rule);
        }
        WorldChange::Board(world) => {
            record.kind = EditKind::Board;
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

/// Makes a change of a record. `latest_board` has the model, the size and the edges of the world
/// that the change will meet.
pub fn change(
    record: records::Edit,
    latest_board: &World,
    rule_files: &ProjectRuleFiles,
) -> Result<WorldChange> {
    let board_of = |board: Option<Box<records::Board>>| {
        let world = board::world(*needed(board, "board")?, record.turn, rule_files)?;
        if world.kind() != latest_board.kind() {
            return Err(Error::Invalid(msg!("project-mixed-models")));
        }
        Ok(world)
    };
    match record.kind {
        EditKind::Paint => {
            let ink = match latest_board.kind() {
                ModelKind::Life => {
                    Ink::State(needed(record.state.or(record.alive.map(u8::from)), "alive")?)
                }
                ModelKind::Ecosystem => ecosystem_ink(&record)?,
            };
            let areas: Vec<Rect> =
                needed(record.areas, "areas")?.into_iter().map(rect_of).collect();
            let is_too_far =
                |area: &Rect| area.size().cell_count() > 0 && !EVERYWHERE.covers(*area);
            if latest_board.bounded_area().is_none() && areas.iter().any(is_too_far) {
                return Err(out_of_reach());
            }
            Ok(WorldChange::Paint { areas, ink })
        }
        EditKind::Patch => {
            let area = rect_of(*needed(record.area, "area")?);
            let cells = checked_clip(&board_of(record.board)?, area, latest_board)?;
            Ok(WorldChange::Patch { at: area.top_left(), cells })
        }
        EditKind::Rule => {
            let rule = rule_files.finder(record.rule_file)?.rule(&needed(record.rule, "rule")?)?;
            // Whether the cells' states suit the rule shows only when the run gets there.
            latest_board.check_rule_suits_edges(rule).map(|()| WorldChange::Rule(rule))
        }
        EditKind::Board => board_of(record.board).map(WorldChange::Board),
    }
}

/// Reads the species, the life or both that an edit paints with, and checks them.
fn ecosystem_ink(record: &records::Edit) -> Result<Ink> {
    if let Some(species) = &record.species {
        SpeciesTable::default().check_new_name(species)?;
    }
    if let Some(life) = record.life.filter(|&life| life > MAX_LIFE) {
        return Err(Error::Invalid(msg!("project-wrong-life", life, most = MAX_LIFE)));
    }
    Ok(match (record.species.as_deref(), record.life) {
        (Some(species), Some(life)) => {
            Ink::Ecosystem(Casella { e: species.into(), v: life as i32 })
        }
        (None, Some(life)) => Ink::OnlyLife(life),
        (species, None) => Ink::OnlySpecies(needed(species, "species")?.into()),
    })
}

/// Makes a clip that replaces all of `area` with `cells`. Fails if the area is empty or reaches
/// outside `latest_board`, or if the cells do not fit the area.
fn checked_clip(cells: &World, area: Rect, latest_board: &World) -> Result<Clip> {
    if area.size().cell_count() == 0
        || !latest_board.bounded_area().unwrap_or(EVERYWHERE).covers(area)
    {
        return Err(Error::Invalid(msg!("project-patch-outside")));
    }
    let frame = Rect::at_origin(area.size());
    if !cells
        .bounded_area()
        .map_or_else(|| frame.covers(cells.content_bounds()), |own| own == frame)
    {
        return Err(Error::Invalid(msg!("project-patch-misfit", size = area.size())));
    }
    cells.clip(frame).map(Clip::opaque)
}
