//! `--rule`, `--edges` and `--size`, which hold for the whole of a run or are refused.

use std::path::Path;
use std::sync::Arc;

use super::args::Physics;
use crate::error::{Error, Result};
use crate::formats::{Case, RuleFinder, WorldFile};
use crate::geometry::{Pos, Size};
use crate::life::{Edges, EdgesWish, Rule};
use crate::support::text::excerpt;
use crate::words::msg;
use crate::world::{Change, Edit, World};

/// The flags, once their rule has been found.
pub struct Laws {
    pub rule: Option<Rule>,
    edges: Option<EdgesWish>,
    pub finder: RuleFinder,
}

impl Physics {
    /// For when there is no file.
    pub fn laws(&self) -> Result<Laws> {
        self.laws_among(self.finder(None)?)
    }

    /// Rule files are also looked for beside `file` or, without one, in the current folder.
    pub fn finder(&self, file: Option<&Path>) -> Result<RuleFinder> {
        if let Some(folder) = self.rule_path.iter().find(|folder| !folder.is_dir()) {
            return Err(Error::Invalid(msg!(
                "cli-no-rule-folder",
                folder = excerpt(&folder.to_string_lossy(), 300)
            )));
        }
        let finder = RuleFinder { folders: self.rule_path.clone(), ..RuleFinder::default() };
        Ok(finder.beside(Some(file.unwrap_or(Path::new("-")))))
    }

    pub fn laws_among(&self, finder: RuleFinder) -> Result<Laws> {
        let rule = self.rule.as_deref().map(|typed| finder.rule(typed)).transpose()?;
        // It lends its states to a pattern that names no rule. Its edges may be yet to come.
        let usual = rule.filter(|rule| rule.states() > 2 && !rule.has_b0()).unwrap_or_default();
        Ok(Laws { rule, edges: self.edges, finder: RuleFinder { usual, ..finder } })
    }
}

impl Laws {
    pub fn apply(&self, file: &mut WorldFile, size: Option<Size>) -> Result<()> {
        if self.rule.is_none() && self.edges.is_none() && size.is_none() {
            return Ok(());
        }
        let size = match (self.edges.and_then(|wish| wish.size), size) {
            (Some(own), Some(other)) if own != other => {
                return Err(Error::Invalid(msg!("cli-two-sizes")));
            }
            (own, other) => own.or(other),
        };
        file.remarks.extend(self.rule.and_then(|rule| rule.hint()));
        // A rectangle of dots keeps its empty margin.
        if let (Some(drawn), None) = (file.drawn_size, size)
            && self.edges.is_some_and(|wish| wish.edges != Edges::Open)
        {
            let edges = Edges::Dead;
            file.cases[0].world.apply(&Edit::Reshape {
                edges,
                size: drawn,
                offset: Pos::default(),
            })?;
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
        let shape = |world: &World| (world.area(), world.edges());
        for entry in &mut case.course.edits {
            let (changes_rule, changes_shape) = match &*entry.change {
                Change::Rule(_) => (true, false),
                Change::Board(board) => {
                    (board.rule() != before.rule(), shape(board) != shape(&before))
                }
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
        world.impose(self.rule, self.edges.map(|wish| wish.edges), size)
    }
}
