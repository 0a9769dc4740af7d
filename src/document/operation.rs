//! The ways to change a document. Each is a function from one content to the next, so a slow one
//! can run on any thread.

use std::sync::Arc;

use super::content::{CaseContent, CaseId, Content};
use crate::ecosystem::{Species, SpeciesTable};
use crate::error::{Error, Result};
use crate::formats::{About, Format, MAX_CASES};
use crate::life::Rule;
use crate::render::Rgb;
use crate::timeline::Script;
use crate::words::msg;
use crate::world::{Edit, Ink, World};

/// Going through more cells than this may take longer than a frame.
const QUICK_CELLS: u128 = 1 << 19;

#[derive(Clone, Debug)]
pub enum Operation {
    /// At the turn on show. The turns after it are cut off.
    Edit(Edit),
    /// The board on show becomes the start, after the edit if there is one.
    Restart(Option<Edit>),
    /// Takes the outer ring of headerless rows as cells, or as a frame. It is made at the start,
    /// whatever is on show.
    Reread(Edit, Format),
    /// For every case, from its start.
    RuleThroughout(Rule),
    /// Wherever the old rule stands, in every case and at every turn, as if it had been the new one
    /// all along.
    ReplaceRule {
        old: Rule,
        new: Rule,
    },
    AddCase,
    DuplicateCase,
    DeleteCase,
    /// The case on show goes to this index.
    MoveCase(usize),
    AddSpecies(String),
    Recolour(String, Rgb),
    Reweigh(String, u32),
    RenameSpecies {
        old: String,
        new: String,
    },
    /// Its cells go to the first species that remains.
    RemoveSpecies(String),
    SetFormat(Format),
    SetAbout(About),
}

/// A document after an operation.
pub struct Revised {
    pub content: Content,
    /// The index of the case to show.
    pub case: usize,
    /// The world to show, if the operation has worked it out. The run then ends there.
    pub world: Option<World>,
}

impl Operation {
    pub(super) fn is_slow(&self, content: &Content, shown: &World) -> bool {
        let cells = |world: &World| world.extent().size().cells();
        match self {
            Self::Edit(edit) | Self::Restart(Some(edit)) | Self::Reread(edit, _) => {
                edit.is_slow(shown)
            }
            Self::AddCase => shown.area().is_some() && cells(shown) > QUICK_CELLS,
            Self::RenameSpecies { .. }
            | Self::RemoveSpecies(_)
            | Self::RuleThroughout(_)
            | Self::ReplaceRule { .. } => {
                let work = |case: &Arc<CaseContent>| 1000 + cells(case.script.origin());
                content.cases.iter().map(work).sum::<u128>() + content.log_bytes as u128
                    > QUICK_CELLS
            }
            _ => false,
        }
    }

    pub(super) fn perform(self, content: Content, case: usize, shown: World) -> Result<Revised> {
        let mut revised = Revised { content, case, world: None };
        match self {
            Self::Edit(edit) => revised.edit(&edit, shown)?,
            Self::Restart(edit) => revised.restart(edit.as_ref(), shown)?,
            Self::Reread(edit, format) => {
                revised.edit_start(&edit)?;
                revised.content.format = format;
            }
            Self::RuleThroughout(rule) => {
                // The case on show comes last, so that its world is the one to show.
                for index in
                    (0..revised.content.cases.len()).filter(|&index| index != case).chain([case])
                {
                    revised.case = index;
                    revised.edit_start(&Edit::Rule(rule))?;
                }
            }
            Self::ReplaceRule { old, new } => {
                for case in
                    revised.content.cases_mut().iter_mut().filter(|case| case.script.has_rule(old))
                {
                    let script = case.script.with_rule_replaced(old, new)?;
                    Arc::make_mut(case).script = script;
                }
            }
            Self::AddCase => {
                revised.insert_case(Script::new(shown.emptied()?, Vec::new()), None)?
            }
            Self::DuplicateCase => {
                let original = revised.content.cases[case].clone();
                revised.insert_case(original.script.clone(), original.seed)?;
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
            Self::Reweigh(name, weight) => {
                revised.update_species(&name, |species| species.weight = weight)?;
                revised.content.has_chosen_colours = true;
            }
            Self::RenameSpecies { old, new } => {
                revised.update_species(&old, |species| species.name.clone_from(&new))?;
                revised.replace_species(&old, &new)?;
            }
            Self::RemoveSpecies(name) => {
                let id = id_of(&revised.content.species, &name)?;
                revised.content.species_mut().remove(id)?;
                let heir = revised.content.species.name(0).to_owned();
                revised.replace_species(&name, &heir)?;
            }
            Self::SetFormat(format) => revised.content.format = format,
            Self::SetAbout(about) => {
                revised.content.about = Arc::new(about.check().map(|()| about.cleaned())?)
            }
        }
        revised.content.seal();
        Ok(revised)
    }
}

fn id_of(species: &SpeciesTable, name: &str) -> Result<u16> {
    species.find(name).ok_or_else(|| {
        Error::Invalid(msg!("document-no-such-species", name = crate::support::text::quoted(name)))
    })
}

impl Revised {
    fn edit(&mut self, edit: &Edit, mut world: World) -> Result<()> {
        let area = world.area();
        let change = world.make(edit)?;
        let case = self.content.case_mut(self.case);
        let keeps_cells =
            matches!(edit, Edit::Rule(_) | Edit::Reshape { .. }) && world.area() == area;
        if world.turn() == case.script.start() && !keeps_cells {
            case.seed = None;
        }
        case.script.record(change, &world);
        self.arrive_at(edit, world);
        Ok(())
    }

    fn edit_start(&mut self, edit: &Edit) -> Result<()> {
        self.edit(edit, self.content.cases[self.case].script.first_world()?)
    }

    fn restart(&mut self, edit: Option<&Edit>, mut world: World) -> Result<()> {
        edit.map_or(Ok(()), |edit| world.apply(edit))?;
        let case = self.content.case_mut(self.case);
        match edit {
            Some(_) => world.set_turn(case.script.start()),
            None => world.renumber(case.script.start()),
        }
        case.script = Script::new(world.clone(), Vec::new());
        case.seed = edit.and_then(seed_of);
        match edit {
            Some(edit) => self.arrive_at(edit, world),
            None => self.world = Some(world),
        }
        Ok(())
    }

    /// A paste or a typed cell may bring species that the document does not know yet.
    fn arrive_at(&mut self, edit: &Edit, world: World) {
        let known = |name: &str| self.content.species.find(name).is_some();
        let brings_none =
            matches!(edit, Edit::Paint { ink: Ink::Ecosystem(cell), .. } if known(&cell.e));
        if let Some(present) = world.species().filter(|_| !brings_none)
            && !present.list().iter().all(|species| known(&species.name))
        {
            self.content.species_mut().absorb(present);
        }
        self.world = Some(world);
    }

    fn insert_case(&mut self, script: Script, seed: Option<u64>) -> Result<()> {
        if self.content.cases.len() >= MAX_CASES {
            return Err(Error::Limit(msg!("document-case-limit", limit = MAX_CASES)));
        }
        let symbols = self.content.cases[self.case].symbols;
        self.case += 1;
        self.content.cases_mut().insert(
            self.case,
            Arc::new(CaseContent { id: CaseId::unused(), script, symbols, seed }),
        );
        // The same rows under a line with their size, which is how a file of several cases has
        // them.
        if self.content.format == Format::Framed {
            self.content.format = Format::Grid;
        }
        Ok(())
    }

    fn delete_case(&mut self) -> Result<()> {
        if self.content.cases.len() == 1 {
            return Err(Error::Invalid(msg!("document-last-case")));
        }
        self.content.cases_mut().remove(self.case);
        self.case = self.case.min(self.content.cases.len() - 1);
        Ok(())
    }

    fn update_species(&mut self, name: &str, change: impl FnOnce(&mut Species)) -> Result<()> {
        let id = id_of(&self.content.species, name)?;
        let mut species = self.content.species.list()[usize::from(id)].clone();
        change(&mut species);
        self.content.species_mut().update(id, species)
    }

    fn replace_species(&mut self, old: &str, new: &str) -> Result<()> {
        for case in self.content.cases_mut() {
            let script = case.script.with_species_replaced(old, new)?;
            Arc::make_mut(case).script = script;
        }
        Ok(())
    }
}

fn seed_of(edit: &Edit) -> Option<u64> {
    match edit {
        Edit::Scatter { seed, .. } => Some(*seed),
        Edit::Several(edits) => edits.last().and_then(seed_of),
        _ => None,
    }
}
