//! `--rule`, `--edges` and `--size`, which hold for the whole of a run or are refused.

use std::sync::Arc;

use super::args::Physics;
use crate::error::{Error, Result};
use crate::formats::{Case, WorldFile};
use crate::geometry::{Pos, Size};
use crate::life::{Edges, Life, Rule};
use crate::words::msg;
use crate::world::{Change, Edit, World};

impl Physics {
    pub fn apply(&self, file: &mut WorldFile, size: Option<Size>) -> Result<()> {
        if self.rule.is_none() && self.edges.is_none() && size.is_none() {
            return Ok(());
        }
        file.remarks.extend(self.rule.and_then(|rule| rule.hint()));
        // A rectangle of dots keeps its empty margin.
        if let (Some(drawn), Some(edges @ (Edges::Dead | Edges::Wrap)), None) = (file.drawn_size, self.edges, size) {
            file.cases[0].world.apply(&Edit::Reshape { edges, size: drawn, offset: Pos::default() })?;
            file.drawn_size = None;
        }
        file.drawn_size.take_if(|_| size.is_some());
        file.cases.iter_mut().try_for_each(|case| self.apply_to_case(case, size))
    }

    fn apply_to_case(&self, case: &mut Case, size: Option<Size>) -> Result<()> {
        let before = case.world.clone();
        self.apply_to(&mut case.world, size)?;
        let has_moved = case.world.area() != before.area();
        if has_moved {
            case.course.seed = None;
        }
        let shaping_flag = size.map(|_| "--size").or(self.edges.map(|_| "--edges"));
        let shape = |world: &World| (world.area(), world.life().map(Life::edges));
        for entry in &mut case.course.edits {
            let (changes_rule, changes_shape) = match &*entry.change {
                Change::Rule(_) => (true, false),
                Change::Board(board) => (board.rule() != before.rule(), shape(board) != shape(&before)),
                Change::Paint { .. } | Change::Patch { .. } => (false, false),
            };
            let rule_clash = self.rule.filter(|_| changes_rule).map(|_| "--rule");
            if let Some(flag) = rule_clash.or(shaping_flag.filter(|_| has_moved || changes_shape)) {
                return Err(Error::Invalid(msg!("cli-flag-against-edit", flag, turn = entry.turn)));
            }
            if let Change::Board(board) = &*entry.change {
                let mut board = board.clone();
                self.apply_to(&mut board, size)?;
                entry.change = Arc::new(Change::Board(board));
            }
        }
        Ok(())
    }

    fn apply_to(&self, world: &mut World, size: Option<Size>) -> Result<()> {
        if world.ecosystem().is_some() {
            return Err(Error::Invalid(msg!("cli-physics-for-life")));
        }
        if self.edges == Some(Edges::Open) && size.is_some() {
            return Err(Error::Invalid(msg!("cli-plane-has-no-size")));
        }
        // The plane refuses B0, so neither the old rule nor the new one may be in force there on the way.
        let rule = self.rule.or(world.rule()).unwrap_or_default();
        world.apply(&Edit::Rule(Rule::CONWAY))?;
        let reshape = world.reshaping(self.edges, size)?;
        if let Some(live) = reshape.cuts {
            return Err(Error::Invalid(msg!("cli-size-cuts", size = reshape.size, live)));
        }
        world.apply(&reshape.edit())?;
        world.apply(&Edit::Rule(rule))
    }
}
