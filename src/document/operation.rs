//! The ways to change a document. Each is a function from one content to the next, so a slow
//! operation can run on any thread.

use std::sync::Arc;

use super::content::{CaseContent, CaseId, DocumentContent};
use crate::ecosystem::{Species, SpeciesId};
use crate::error::{Error, Result};
use crate::formats::{About, Format, MAX_CASES};
use crate::life::Rule;
use crate::render::Rgb;
use crate::support::text::quoted;
use crate::timeline::EditLog;
use crate::words::msg;
use crate::world::{Edit, MAX_QUICK_CELLS, ModelRule, World};

/// Going through a case, however small, costs about as much as going through this many cells.
const CELLS_PER_CASE: u128 = 1000;

/// A change to a document's content. Each operation is one undo step.
#[derive(Clone, Debug)]
pub enum Operation {
    /// Edits the turn on show, and cuts off the turns after it.
    Edit(Edit),
    /// Makes the board on show the start, after the edit if there is one.
    Restart(Option<Edit>),
    /// Makes this world the start, at its own turn.
    StartFrom(World),
    /// Switches between the two readings of rows without a header, in which the outer ring is
    /// either cells or a frame. The edit is made at the first turn, whatever is on show.
    Reread(Edit, Format),
    /// Sets the rule of every case from its start, and cuts off later edits.
    RuleThroughout(ModelRule),
    /// Replaces a rule in every case and at every turn, as if it had been `new` all along.
    ReplaceRule { old: Rule, new: Rule },
    /// Adds a blank case after the case on show.
    AddCase,
    /// Adds a copy of the case on show after that case, with its edits and its seed.
    DuplicateCase,
    /// Deletes the case on show, unless it is the only case.
    DeleteCase,
    /// Moves the case on show to this index.
    MoveCase(usize),
    /// Adds a species to the document's table, without giving it any cells.
    AddSpecies(String),
    /// Sets a species' colour.
    Recolour(String, Rgb),
    /// Sets a species' weight in random fills.
    SetWeight(String, u32),
    /// Renames a species in every case and at every turn.
    RenameSpecies { old: String, new: String },
    /// Removes a species, and gives its cells to the first species that remains.
    RemoveSpecies(String),
    /// Sets the text format in which the document is saved and copied.
    SetFormat(Format),
    /// Replaces the document's name, author, comments and labels.
    SetAbout(About),
}

/// A document's content after an operation, and what to show of it.
pub struct RevisedContent {
    pub content: DocumentContent,
    /// The index of the case to show.
    pub case: usize,
    /// The world to show, if the operation has worked it out. The run then ends there.
    pub world: Option<World>,
}

impl Operation {
    /// Whether the operation may take longer than a frame.
    pub(super) fn is_slow(&self, content: &DocumentContent, shown: &World) -> bool {
        let cells = |world: &World| world.content_bounds().size().cell_count();
        match self {
            Self::Edit(edit) | Self::Restart(Some(edit)) | Self::Reread(edit, _) => {
                edit.is_slow(shown)
            }
            Self::AddCase => shown.bounded_area().is_some() && cells(shown) > MAX_QUICK_CELLS,
            Self::RenameSpecies { .. }
            | Self::RemoveSpecies(_)
            | Self::RuleThroughout(_)
            | Self::ReplaceRule { .. } => {
                let starts = content.cases.iter().map(|case| case.edit_log.origin());
                let work: u128 = starts.map(|start| CELLS_PER_CASE + cells(start)).sum();
                work + content.log_bytes as u128 > MAX_QUICK_CELLS
            }
            _ => false,
        }
    }

    /// Works out the next version of `content`. `case` and `shown` are the case and the world on
    /// show.
    pub(super) fn perform(
        self,
        content: DocumentContent,
        case: usize,
        shown: World,
    ) -> Result<RevisedContent> {
        let mut revised = RevisedContent { content, case, world: None };
        match self {
            Self::Edit(edit) => revised.edit(&edit, shown)?,
            Self::Restart(edit) => revised.restart(edit.as_ref(), shown)?,
            Self::StartFrom(world) => revised.start_from(world, None),
            Self::Reread(edit, format) => {
                revised.edit_start(&edit)?;
                revised.content.format = format;
            }
            Self::RuleThroughout(rule) => {
                // The case on show comes last, so that its world is the one to show.
                let others = (0..revised.content.cases.len()).filter(|&index| index != case);
                for index in others.chain([case]) {
                    revised.case = index;
                    revised.edit_start(&rule.into())?;
                }
            }
            Self::ReplaceRule { old, new } => {
                let cases = revised.content.cases_mut().iter_mut();
                for case in cases.filter(|case| case.edit_log.has_rule(old)) {
                    Arc::make_mut(case).edit_log = case.edit_log.with_rule_replaced(old, new)?;
                }
            }
            Self::AddCase => revised.insert_case(EditLog::new(shown.emptied()?, vec![]), None)?,
            Self::DuplicateCase => {
                let original = revised.content.cases[case].clone();
                revised.insert_case(original.edit_log.clone(), original.seed)?;
            }
            Self::DeleteCase => revised.delete_case()?,
            Self::MoveCase(index) => {
                let cases = revised.content.cases_mut();
                let moved = cases.remove(case);
                revised.case = index.min(cases.len());
                cases.insert(revised.case, moved);
            }
            Self::AddSpecies(name) => {
                revised.content.species.check_new_name(&name)?;
                revised.content.species_mut().intern(&name)?;
            }
            Self::Recolour(name, colour) => {
                revised.update_species(&name, |species| species.colour = colour)?;
                revised.content.has_chosen_colours = true;
            }
            Self::SetWeight(name, weight) => {
                revised.update_species(&name, |species| species.weight = weight)?;
                revised.content.has_chosen_colours = true;
            }
            Self::RenameSpecies { old, new } => {
                revised.update_species(&old, |species| species.name.clone_from(&new))?;
                revised.replace_species(&old, &new)?;
            }
            Self::RemoveSpecies(name) => {
                let id = revised.species_id(&name)?;
                revised.content.species_mut().remove(id)?;
                let heir = revised.content.species.name(0).to_owned();
                revised.replace_species(&name, &heir)?;
            }
            Self::SetFormat(format) => revised.content.format = format,
            Self::SetAbout(about) => {
                about.check()?;
                revised.content.about = Arc::new(about.cleaned());
            }
        }
        revised.content.finish_version();
        Ok(revised)
    }
}

impl RevisedContent {
    /// Applies an edit to `world`, a world of the current case, and logs it at that world's turn.
    fn edit(&mut self, edit: &Edit, mut world: World) -> Result<()> {
        let area = world.bounded_area();
        let change = world.apply_and_record(edit)?;
        let case = self.content.case_mut(self.case);
        // The seed no longer gives the start once its cells have been edited.
        let keeps_cells =
            matches!(edit, Edit::Rule(_) | Edit::EcosystemRule(_) | Edit::Reshape { .. })
                && world.bounded_area() == area;
        let is_at_start = world.turn() == case.edit_log.start();
        if is_at_start && !keeps_cells {
            case.seed = None;
        }
        case.edit_log.record(change, &world);
        // The labels go with the cells of the first case's start, with which they are saved.
        if let Edit::Reshape { offset, .. } = *edit
            && is_at_start
            && self.case == 0
            && !self.content.about.script.is_empty()
        {
            let script = &mut Arc::make_mut(&mut self.content.about).script;
            *script = script.moved(offset);
        }
        self.add_species_brought_by(edit, &world);
        self.world = Some(world);
        Ok(())
    }

    fn edit_start(&mut self, edit: &Edit) -> Result<()> {
        self.edit(edit, self.content.cases[self.case].edit_log.first_world()?)
    }

    /// Makes `world` the start of the current case, after `edit` if there is one.
    fn restart(&mut self, edit: Option<&Edit>, mut world: World) -> Result<()> {
        let start = self.content.cases[self.case].edit_log.start();
        if let Some(edit) = edit {
            world.apply(edit)?;
            world.set_turn(start);
            self.add_species_brought_by(edit, &world);
        } else {
            world.set_turn_keeping_future(start);
        }
        self.start_from(world, edit.and_then(seed_of));
        Ok(())
    }

    /// Replaces the run of the current case by one from `world`, which `seed` may give.
    fn start_from(&mut self, world: World, seed: Option<u64>) {
        let case = self.content.case_mut(self.case);
        case.edit_log = EditLog::new(world.clone(), Vec::new());
        case.seed = seed;
        self.world = Some(world);
    }

    /// Adds the species that the document does not know yet, which a paste or a typed cell may have
    /// brought into the `edited` world.
    fn add_species_brought_by(&mut self, edit: &Edit, edited: &World) {
        let is_known = |name: &str| self.content.species.find(name).is_some();
        if matches!(edit, Edit::Paint { ink, .. } if ink.species().is_none_or(is_known)) {
            return;
        }
        if let Some(present) = edited.species()
            && !present.list().iter().all(|species| is_known(&species.name))
        {
            self.content.species_mut().add_missing(present);
        }
    }

    /// Inserts a case after the current case, and makes it current.
    fn insert_case(&mut self, edit_log: EditLog, seed: Option<u64>) -> Result<()> {
        if self.content.cases.len() >= MAX_CASES {
            return Err(Error::Limit(msg!("document-case-limit", limit = MAX_CASES)));
        }
        let symbols = self.content.cases[self.case].symbols;
        self.case += 1;
        let case = CaseContent { id: CaseId::unused(), edit_log, symbols, seed };
        self.content.cases_mut().insert(self.case, Arc::new(case));
        // Framed rows hold only one case. A grid has the same rows, under a line with their size.
        if self.content.format == Format::Framed {
            self.content.format = Format::Grid;
        }
        Ok(())
    }

    /// Removes the current case and moves to the next, or to the previous if there is no next. The
    /// only case cannot be deleted.
    fn delete_case(&mut self) -> Result<()> {
        if self.content.cases.len() == 1 {
            return Err(Error::Invalid(msg!("document-last-case")));
        }
        self.content.cases_mut().remove(self.case);
        self.case = self.case.min(self.content.cases.len() - 1);
        Ok(())
    }

    fn species_id(&self, name: &str) -> Result<SpeciesId> {
        let missing = || Error::Invalid(msg!("document-no-such-species", name = quoted(name)));
        self.content.species.find(name).ok_or_else(missing)
    }

    fn update_species(&mut self, name: &str, change: impl FnOnce(&mut Species)) -> Result<()> {
        let id = self.species_id(name)?;
        self.content.species_mut().modify(id, change)
    }

    fn replace_species(&mut self, old: &str, new: &str) -> Result<()> {
        for case in self.content.cases_mut() {
            Arc::make_mut(case).edit_log = case.edit_log.with_species_replaced(old, new)?;
        }
        Ok(())
    }
}

/// The seed of the random fill that an edit ends with, if it ends with a random fill.
fn seed_of(edit: &Edit) -> Option<u64> {
    match edit {
        Edit::RandomFill { seed, .. } => Some(*seed),
        Edit::Several(edits) => edits.last().and_then(seed_of),
        _ => None,
    }
}
