//! Looks for the `.rule` file of a rule, and reads it again whenever it changes.
//!
//! A rule that a document carries may differ from the file of its name. Edits to that file then
//! change nothing, and the file is only offered.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::formats::RuleFinder;
use crate::life::Rule;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::workspace::storage::{self, FileVersion};

/// Where the table of the rule on show comes from.
#[derive(Debug, PartialEq)]
pub enum RuleSource<'a> {
    BuiltIn,
    File(&'a Path),
    /// The table came with the document, or its file has since changed or gone.
    Document,
}

/// Where the file of a rule may be.
#[derive(Clone, PartialEq)]
pub struct RuleFileSearch {
    pub name: &'static str,
    pub folders: Vec<PathBuf>,
    /// The rule file that the tab was opened from, which may have any name.
    pub opened: Option<PathBuf>,
}

/// The files that a search finds, in the order in which they count.
type Listing = Vec<(PathBuf, FileVersion)>;

struct SearchResult {
    listing: Listing,
    /// The first file that has a table, and its rule.
    found: Result<Option<(PathBuf, Rule)>>,
}

impl RuleFileSearch {
    fn finder(&self) -> RuleFinder {
        RuleFinder { folders: self.folders.clone(), ..RuleFinder::default() }
    }

    /// Lists every path at which the finder may come to see the rule's file.
    fn possible_paths(&self) -> Vec<PathBuf> {
        self.finder().paths_for(self.name).into_iter().chain(self.opened.clone()).collect()
    }

    fn listing(&self) -> Listing {
        let paths = self.opened.iter().cloned().chain(self.finder().files_called(self.name));
        paths.filter_map(|path| storage::version_of(&path).map(|version| (path, version))).collect()
    }

    /// Reads the rule once its files differ from the `known` listing, or at once without one.
    fn run(&self, known: Option<Listing>, progress: &Progress) -> Result<SearchResult> {
        let listing = match known {
            None => self.listing(),
            Some(known) => storage::wait_for_change(&self.possible_paths(), progress, || {
                Some(self.listing()).filter(|listing| *listing != known)
            })?,
        };
        let paths: Vec<PathBuf> = listing.iter().map(|(path, _)| path.clone()).collect();
        Ok(SearchResult { listing, found: self.finder().first_rule_in(self.name, &paths) })
    }

    fn start(&self, known: Option<Listing>, wake: &Waker) -> Task<SearchResult> {
        let search = self.clone();
        Task::spawn(wake.clone(), move |progress| search.run(known, progress))
    }
}

/// Follows the file of one rule in the background.
pub struct RuleWatch {
    /// The version of the rule that was last on show.
    pub rule: Rule,
    pub search: RuleFileSearch,
    task: Task<SearchResult>,
    /// Every version of the rule that the file has held.
    versions: Vec<Rule>,
    /// The file that was last found, and its rule.
    found: Option<(PathBuf, Rule)>,
    has_searched: bool,
}

impl RuleWatch {
    pub fn new(search: RuleFileSearch, rule: Rule, wake: &Waker) -> Self {
        let task = search.start(None, wake);
        Self { rule, search, task, versions: Vec::new(), found: None, has_searched: false }
    }

    pub fn has_searched(&self) -> bool {
        self.has_searched
    }

    /// Returns where the rule's table comes from. The file that was found counts only while it
    /// holds the same table.
    pub fn source(&self) -> RuleSource<'_> {
        match &self.found {
            Some((path, found)) if found.equals_ignoring_header(self.rule) => {
                RuleSource::File(path)
            }
            _ if self.rule.file_to_carry().is_none() => RuleSource::BuiltIn,
            _ => RuleSource::Document,
        }
    }

    /// Returns the file and its rule, if its table is not the one on show.
    pub fn differing_file(&self) -> Option<(&Path, Rule)> {
        let (path, found) = self.found.as_ref()?;
        (!found.equals_ignoring_header(self.rule)).then_some((path, *found))
    }

    /// Returns the file and its new rule, if the file that was in use has just changed. A fault in
    /// the file is an error only if the file was in use.
    pub fn poll(&mut self, wake: &Waker) -> Result<Option<(PathBuf, Rule)>> {
        let Some(Ok(SearchResult { listing, found })) = self.task.take_result() else {
            return Ok(None);
        };
        self.task = self.search.start(Some(listing), wake);
        self.has_searched = true;
        self.found = None;
        let is_in_use =
            self.versions.iter().any(|version| version.equals_ignoring_header(self.rule));
        match found {
            Ok(found) => self.found = found,
            Err(error) if is_in_use => return Err(error),
            Err(error) => log::debug!("an unused rule file is faulty: {error}"),
        }
        if let Some((_, rule)) = self.found {
            self.versions.push(rule);
        }
        let has_new_version = is_in_use && self.differing_file().is_some();
        Ok(if has_new_version { self.found.clone() } else { None })
    }
}
