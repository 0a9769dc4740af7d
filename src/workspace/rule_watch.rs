//! Looks for the file of a rule, and reads it again whenever it changes.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::error::Result;
use crate::formats::RuleFinder;
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::support::threads;

const WATCH_INTERVAL: Duration = Duration::from_millis(200);

/// Where the file of a rule may be.
#[derive(Clone, PartialEq)]
pub struct Search {
    pub name: &'static str,
    pub folders: Vec<PathBuf>,
    /// The rule file that the tab was opened from, which may have any name.
    pub opened: Option<PathBuf>,
}

/// Each file that the search finds, with its length and the time of its last change.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

struct Sighting {
    listing: Listing,
    found: Result<Option<(PathBuf, Rule)>>,
}

pub struct RuleWatch {
    pub search: Search,
    task: Task<Sighting>,
    /// The version of the rule that was last on show.
    pub used: Rule,
    /// Every version that the file has held.
    versions: Vec<Rule>,
    /// What it holds now.
    pub found: Option<(PathBuf, Rule)>,
    pub has_looked: bool,
}

impl Search {
    fn finder(&self) -> RuleFinder {
        RuleFinder { folders: self.folders.clone(), ..RuleFinder::default() }
    }

    fn listing(&self) -> Listing {
        let paths = self.opened.iter().cloned().chain(self.finder().files_called(self.name));
        let entry = |path: PathBuf| {
            let facts = path.metadata().ok().filter(|facts| facts.is_file())?;
            Some((path, facts.len(), facts.modified().ok()))
        };
        paths.filter_map(entry).collect()
    }

    /// Without a `known` listing it looks at once. Editors save in steps, so a change counts once
    /// it has been seen twice.
    fn next_sighting(&self, known: Option<Listing>, progress: &Progress) -> Result<Sighting> {
        let mut listing = self.listing();
        while let Some(known) = &known {
            threads::sleep(WATCH_INTERVAL);
            progress.check()?;
            let before = std::mem::replace(&mut listing, self.listing());
            if listing != *known && listing == before {
                break;
            }
        }
        let paths: Vec<PathBuf> = listing.iter().map(|(path, ..)| path.clone()).collect();
        Ok(Sighting { listing, found: self.finder().first_rule_in(self.name, &paths) })
    }

    fn start(&self, known: Option<Listing>, wake: &Waker) -> Task<Sighting> {
        let search = self.clone();
        Task::spawn(wake.clone(), move |progress| search.next_sighting(known, progress))
    }
}

impl RuleWatch {
    pub fn new(search: Search, used: Rule, wake: &Waker) -> Self {
        let task = search.start(None, wake);
        Self { search, task, used, versions: Vec::new(), found: None, has_looked: false }
    }

    /// Returns the file and its rule, if the file that was in use has changed.
    pub fn poll(&mut self, wake: &Waker) -> Result<Option<(PathBuf, Rule)>> {
        let Some(Ok(Sighting { listing, found })) = self.task.finished() else { return Ok(None) };
        self.task = self.search.start(Some(listing), wake);
        self.has_looked = true;
        self.found = None;
        let is_in_use = self.versions.iter().any(|version| version.is_like(self.used));
        self.found = if is_in_use { found? } else { found.unwrap_or_default() };
        self.versions.extend(self.found.as_ref().map(|&(_, rule)| rule));
        Ok(self.found.clone().filter(|(_, rule)| is_in_use && !rule.is_like(self.used)))
    }
}
