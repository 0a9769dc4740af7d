//! Everything that the user made. Copies share their parts, so undo, saves and slow edits each
//! simply keep one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use crate::ecosystem::SpeciesTable;
use crate::formats::{About, Format, Symbols, WorldFile};
use crate::timeline::Script;

/// A number that this process has not used before.
pub fn unused_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Relaxed)
}

/// It stays with a case wherever that is moved in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CaseId(u64);

impl CaseId {
    pub fn unused() -> Self {
        Self(unused_number())
    }
}

#[derive(Clone)]
pub struct CaseContent {
    pub id: CaseId,
    pub script: Script,
    pub symbols: Symbols,
    pub seed: Option<u64>,
}

#[derive(Clone)]
pub struct Content {
    pub version: u64,
    /// At least one, all of one model.
    pub cases: Arc<Vec<Arc<CaseContent>>>,
    /// What the cases' logs take together.
    pub log_bytes: usize,
    pub format: Format,
    pub end_mark: bool,
    pub about: Arc<About>,
    pub species: Arc<SpeciesTable>,
    /// Someone picked a colour or a weight. Those that species get by themselves are nobody's work.
    pub has_chosen_colours: bool,
}

impl Content {
    pub fn of(file: WorldFile) -> Self {
        let species = Arc::new(file.species());
        let has_chosen_colours = file.has_chosen_colours();
        let cases = file.cases.into_iter().map(|case| CaseContent {
            id: CaseId::unused(),
            script: Script::new(case.world, case.course.edits),
            symbols: case.symbols,
            seed: case.course.seed,
        });
        let cases: Vec<_> = cases.map(Arc::new).collect();
        Self {
            version: unused_number(),
            log_bytes: log_bytes_of(&cases),
            cases: Arc::new(cases),
            format: file.style.format.for_writing(),
            end_mark: file.style.end_mark,
            about: Arc::new(file.style.about),
            species,
            has_chosen_colours,
        }
    }

    pub fn cases_mut(&mut self) -> &mut Vec<Arc<CaseContent>> {
        Arc::make_mut(&mut self.cases)
    }

    pub fn case_mut(&mut self, index: usize) -> &mut CaseContent {
        Arc::make_mut(&mut self.cases_mut()[index])
    }

    pub fn species_mut(&mut self) -> &mut SpeciesTable {
        Arc::make_mut(&mut self.species)
    }

    pub fn index_of(&self, id: CaseId) -> Option<usize> {
        self.cases.iter().position(|case| case.id == id)
    }

    /// Makes it a version of its own, once it has been changed.
    pub fn seal(&mut self) {
        self.version = unused_number();
        self.log_bytes = log_bytes_of(&self.cases);
    }

    /// The cases that `other` does not hold as they are here, each with its counterpart there.
    pub fn cases_changed_in<'a>(
        &'a self,
        other: &'a Self,
    ) -> Vec<(&'a CaseContent, Option<&'a CaseContent>)> {
        // Most operations touch one case, so only what lies between the equal ends needs looking
        // up.
        let same =
            |(ours, theirs): &(&Arc<CaseContent>, &Arc<CaseContent>)| Arc::ptr_eq(ours, theirs);
        let head = self.cases.iter().zip(other.cases.iter()).take_while(same).count();
        let (ours, theirs) = (&self.cases[head..], &other.cases[head..]);
        let tail = ours.iter().rev().zip(theirs.iter().rev()).take_while(same).count();
        let by_id: FxHashMap<_, _> =
            theirs[..theirs.len() - tail].iter().map(|case| (case.id, &**case)).collect();
        let paired =
            ours[..ours.len() - tail].iter().map(|case| (&**case, by_id.get(&case.id).copied()));
        paired
            .filter(|&(ours, theirs)| theirs.is_none_or(|theirs| !std::ptr::eq(ours, theirs)))
            .collect()
    }

    /// The memory that keeping this version takes, when `other` is kept anyway.
    pub fn bytes_beside(&self, other: &Self) -> usize {
        let changed = self.cases_changed_in(other).into_iter();
        let cases: usize = changed
            .map(|(ours, theirs)| ours.script.bytes_beside(theirs.map(|case| &case.script)))
            .sum();
        let species = if Arc::ptr_eq(&self.species, &other.species) {
            0
        } else {
            self.species.list().len() * 128
        };
        let notes = match Arc::ptr_eq(&self.about, &other.about) {
            true => 0,
            false => self.about.comments.iter().map(|line| size_of::<String>() + line.len()).sum(),
        };
        size_of_val(self.cases.as_slice()) + cases + species + notes
    }
}

fn log_bytes_of(cases: &[Arc<CaseContent>]) -> usize {
    cases.iter().map(|case| case.script.log_bytes()).sum()
}
