//! Keeps on disk, a moment after each change, all that the next start needs to bring the tabs back.
//!
//! Unsaved work goes to a project file in `recovery/`. A tab that is saved but that its file alone
//! would not give back (it has none, or text lost its colours or its rule) has such a copy in
//! `tabs/`, beside the list of the window's tabs.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::folders::{COPY_EXTENSION, Folders, SESSION_EXTENSION};
use super::locked_file::LockedFile;
use super::session::{Session, TabRecord};
use super::tab::{Tab, TabId, TabSnapshot};
use crate::error::{Error, Result, Written};
use crate::export::Destination;
use crate::formats::{SaveTarget, write_project};
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};

/// Logging out may take the display away, and the program with it, before any signal comes. So an
/// edit is written this soon, unless writing would then take more than a tenth of the time.
const LEAST_DELAY: Duration = Duration::from_millis(100);

/// What decides the copy that a tab needs.
#[derive(Clone, PartialEq)]
struct Condition {
    version: u64,
    is_unsaved: bool,
    home: Option<SaveTarget>,
}

impl Condition {
    fn of(tab: &Tab) -> Self {
        Self {
            version: tab.document.version(),
            is_unsaved: tab.saved != Some(tab.document.version()),
            home: tab.home.clone(),
        }
    }
}

struct Kept {
    /// Without one, the copy must be written again.
    condition: Option<Condition>,
    copy: Option<Arc<LockedFile>>,
}

/// One round of writing. What it replaces goes only after all of it is on disk.
#[derive(Default)]
struct Batch {
    copies: Vec<(Arc<LockedFile>, TabSnapshot, Option<SaveTarget>)>,
    session: Option<(Arc<LockedFile>, Session)>,
    replaced: Vec<Arc<LockedFile>>,
    /// Why some copy is missing.
    failure: Option<Error>,
}

fn write_copy(
    path: &Path,
    snapshot: &TabSnapshot,
    home: Option<SaveTarget>,
    progress: &Progress,
) -> Result<()> {
    let mut file = snapshot.to_file()?;
    file.setup.home = home.filter(|home| home.path.to_str().is_some());
    Destination::agreed(path).write(progress, |out| write_project(out, &file))
}

impl Batch {
    /// One file that cannot be written does not keep the others from it.
    fn write(self, progress: &Progress) -> Result<()> {
        let mut outcome = self.failure.map_or(Ok(()), Err);
        for (copy, snapshot, home) in self.copies {
            outcome = outcome.and(write_copy(copy.path(), &snapshot, home, progress));
        }
        if let Some((file, session)) = &self.session {
            let write = |out: &mut dyn Write| {
                serde_json::to_writer(out, session).map_err(Into::into).written()
            };
            outcome = outcome.and(Destination::agreed(file.path()).write(progress, write));
        }
        outcome?;
        self.replaced.iter().for_each(|file| file.discard());
        Ok(())
    }
}

pub struct Autosave {
    folders: Folders,
    kept: FxHashMap<TabId, Kept>,
    session_file: Option<Arc<LockedFile>>,
    session: Session,
    /// Files that the next batch makes needless.
    replaced: Vec<Arc<LockedFile>>,
    due: Option<Instant>,
    /// It gives the time that it took.
    writing: Option<Task<Duration>>,
    /// From an edit to its writing, if that is less than the usual delay.
    edit_delay: Duration,
    /// Some copy may not be as `kept` says.
    has_failed: bool,
}

impl Autosave {
    pub fn new(folders: Folders) -> Self {
        let (kept, session, replaced) = Default::default();
        Self {
            folders,
            kept,
            session_file: None,
            session,
            replaced,
            due: None,
            writing: None,
            edit_delay: LEAST_DELAY,
            has_failed: false,
        }
    }

    /// The tab came from this copy, which stays until the tab changes.
    pub fn adopt(&mut self, tab: &Tab, copy: LockedFile) {
        self.kept.insert(
            tab.id,
            Kept { condition: Some(Condition::of(tab)), copy: Some(Arc::new(copy)) },
        );
    }

    pub fn supersede(&mut self, sessions: Vec<LockedFile>) {
        self.replaced.extend(sessions.into_iter().map(Arc::new));
    }

    /// Whether everything is on disk.
    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.due.is_none() && self.writing.is_none()
    }

    fn session_of(&self, tabs: &[Tab], shown: usize) -> Session {
        let copy_of = |tab: &Tab| {
            self.kept.get(&tab.id).and_then(|kept| kept.copy.as_ref()).map(|copy| copy.name())
        };
        Session { tabs: tabs.iter().map(|tab| TabRecord::of(tab, copy_of(tab))).collect(), shown }
    }

    fn is_outdated(&self, tab: &Tab) -> bool {
        self.kept.get(&tab.id).is_none_or(|kept| kept.condition != Some(Condition::of(tab)))
    }

    fn distrust_copies_after_failure(&mut self) {
        if std::mem::take(&mut self.has_failed) {
            self.kept.values_mut().for_each(|kept| kept.condition = None);
        }
    }

    /// Returns how long it is until there is something to write. A write that fails is tried again
    /// at the next change.
    pub fn poll(&mut self, tabs: &[Tab], shown: usize, wake: &Waker) -> Result<Option<Duration>> {
        if let Some(writing) = &self.writing {
            let Some(result) = writing.finished() else { return Ok(None) };
            self.writing = None;
            self.has_failed |= result.is_err();
            self.edit_delay = (10 * result?).max(LEAST_DELAY);
        }
        let has_edits = tabs.iter().any(|tab| self.is_outdated(tab));
        if self.due.is_none()
            && self.replaced.is_empty()
            && !has_edits
            && self.session == self.session_of(tabs, shown)
        {
            return Ok(None);
        }
        let now = Instant::now();
        let delay =
            if has_edits { self.edit_delay.min(self.folders.delay) } else { self.folders.delay };
        let due = self.due.map_or(now + delay, |due| due.min(now + delay));
        self.due = Some(due);
        if now < due {
            return Ok(Some(due - now));
        }
        self.due = None;
        if has_edits {
            self.distrust_copies_after_failure();
        }
        let batch = self.batch(tabs, shown);
        self.writing = Some(Task::spawn(wake.clone(), move |progress| {
            batch.write(progress).map(|()| now.elapsed())
        }));
        Ok(None)
    }

    fn folder_for(&self, tab: &Tab) -> Option<&Path> {
        let is_whole_in = |home: &SaveTarget| {
            home.is_project
                || tab.document.snapshot().losses(tab.document.format()).is_empty()
                    && tab.document.species().is_as_in_text()
        };
        if Condition::of(tab).is_unsaved {
            Some(&self.folders.recovery)
        } else if tab.is_untouched_example() || tab.home().is_some_and(is_whole_in) {
            None
        } else {
            Some(&self.folders.tabs)
        }
    }

    fn batch(&mut self, tabs: &[Tab], shown: usize) -> Batch {
        let mut batch = Batch { replaced: std::mem::take(&mut self.replaced), ..Batch::default() };
        let closed = self.kept.extract_if(|id, _| tabs.iter().all(|tab| tab.id != *id));
        batch.replaced.extend(closed.filter_map(|(_, kept)| kept.copy));

        for tab in tabs {
            if !self.is_outdated(tab) {
                continue;
            }
            let mut copy = self.kept.remove(&tab.id).and_then(|kept| kept.copy);
            let folder = self.folder_for(tab);
            let suits = |path: &Path| {
                path.parent() == folder && path.extension() == Some(COPY_EXTENSION.as_ref())
            };
            batch.replaced.extend(copy.take_if(|copy| !suits(copy.path())));
            if let Some(folder) = folder.filter(|_| copy.is_none()) {
                match LockedFile::create(folder, COPY_EXTENSION) {
                    Ok(file) => copy = Some(Arc::new(file)),
                    Err(error) => batch.failure = Some(error),
                }
            }
            batch.copies.extend(copy.clone().map(|copy| (copy, tab.snapshot(), tab.home.clone())));
            self.kept.insert(tab.id, Kept { condition: Some(Condition::of(tab)), copy });
        }
        self.session = self.session_of(tabs, shown);
        // Without the list, unsaved work still comes back, so its loss is not worth a message.
        if self.session_file.is_none() {
            self.session_file =
                LockedFile::create(&self.folders.tabs, SESSION_EXTENSION).ok().map(Arc::new);
        }
        batch.session = self.session_file.clone().map(|file| (file, self.session.clone()));
        batch
    }

    fn finish_writing(&mut self) {
        self.has_failed |= self.writing.take().is_some_and(|writing| writing.wait().is_err());
    }

    fn last_batch(&mut self, tabs: &[Tab], shown: usize) -> Batch {
        self.finish_writing();
        self.distrust_copies_after_failure();
        self.batch(tabs, shown)
    }

    /// On an orderly exit, when all unsaved work has been given up.
    pub fn close(mut self, tabs: &[Tab], shown: usize) {
        let mut batch = Batch { failure: None, ..self.last_batch(tabs, shown) };
        let is_recovery = |copy: &Arc<LockedFile>| copy.path().starts_with(&self.folders.recovery);
        batch.copies.retain(|(copy, ..)| !is_recovery(copy));
        let given_up = self
            .kept
            .values()
            .filter_map(|kept| kept.copy.as_ref())
            .filter(|copy| is_recovery(copy));
        given_up.for_each(|copy| copy.discard());
        if let Some((_, session)) = &mut batch.session {
            for (record, _) in
                session.tabs.iter_mut().zip(tabs).filter(|(_, tab)| tab.has_unsaved_work())
            {
                *record = std::mem::take(record).without_changes();
            }
        }
        // There is no window left to tell, and nothing in this batch is unsaved.
        drop(batch.write(&Progress::default()));
    }

    /// Writes everything at once, for an exit at which nothing was given up.
    pub fn abandon(mut self, tabs: &[Tab], shown: usize) {
        drop(self.last_batch(tabs, shown).write(&Progress::default()));
    }
}

impl Drop for Autosave {
    /// The writer holds locks, which would hide its files from the next start.
    fn drop(&mut self) {
        self.finish_writing();
    }
}
