//! Writes to disk, a moment after each change, all that the next start needs to restore the tabs.
//!
//! Unsaved work goes to a project file or a class's file in `recovery/`. A tab that is saved but that
//! its file alone would not give back (it has no file, or text lost its colours or its rule) has such a copy in
//! `tabs/`, beside the session file that lists the window's tabs.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::session::{Session, TabRecord};
use super::{COPY_EXTENSION, RecoveryFolders, SESSION_EXTENSION};
use crate::course::Gradebook;
use crate::error::{Error, OrWriteError, Result};
use crate::export::Destination;
use crate::formats::{SaveTarget, write_project};
use crate::support::clock::Instant;
use crate::support::progress::Progress;
use crate::support::task::{Task, Waker};
use crate::workspace::storage::{self, LockedFile};
use crate::workspace::tabs::{Tab, TabId, TabSnapshot, Tabs};

/// The least time from an edit to its writing. It is short because logging out may take the display
/// away, and the program with it, before any signal comes.
const LEAST_DELAY: Duration = Duration::from_millis(100);
/// The delay is at least this many times as long as the last write took.
const DELAY_PER_WRITE_TIME: u32 = 10;

/// The facts about a tab that decide which copy it needs.
#[derive(PartialEq)]
struct TabState {
    version: u64,
    is_unsaved: bool,
    save_target: Option<SaveTarget>,
}

impl TabState {
    fn of(tab: &Tab) -> Self {
        let version = tab.version();
        let is_unsaved = tab.saved_version() != Some(version);
        Self { version, is_unsaved, save_target: tab.save_target().cloned() }
    }
}

/// What the disk holds for one tab.
struct StoredTab {
    /// The state that the copy was made for. Without a state, the copy must be written again.
    state: Option<TabState>,
    copy: Option<Arc<LockedFile>>,
}

/// One round of writing. The files that it replaces are deleted only after all of it is on disk.
#[derive(Default)]
struct WriteBatch {
    copies: Vec<(Arc<LockedFile>, TabCopy, Option<SaveTarget>)>,
    session: Option<(Arc<LockedFile>, Session)>,
    replaced: Vec<Arc<LockedFile>>,
    /// Why the file for some copy could not be created.
    failure: Option<Error>,
}

/// What a tab holds at one moment.
enum TabCopy {
    World(TabSnapshot),
    Class(Gradebook),
}

impl TabCopy {
    fn of(tab: &Tab) -> Self {
        match &tab.class {
            Some(class) => Self::Class(class.book.clone()),
            None => Self::World(tab.snapshot()),
        }
    }

    /// Writes it as a project or a class's file, which also records the file that the tab is saved to.
    fn write(
        self,
        path: &Path,
        save_target: Option<SaveTarget>,
        progress: &Progress,
    ) -> Result<()> {
        // JSON cannot hold a path that is not Unicode.
        let save_target = save_target.filter(|target| target.path.to_str().is_some());
        Destination::agreed(path).write(progress, |out| match self {
            Self::Class(book) => Gradebook { save_target, ..book }.write(out),
            Self::World(snapshot) => {
                let mut file = snapshot.to_file()?;
                file.setup.save_target = save_target;
                write_project(out, &file)
            }
        })
    }
}

impl WriteBatch {
    /// Writes every file, even after one has failed, and returns the first error.
    fn write(self, progress: &Progress) -> Result<()> {
        let mut outcome = self.failure.map_or(Ok(()), Err);
        for (copy, snapshot, save_target) in self.copies {
            outcome = outcome.and(snapshot.write(copy.path(), save_target, progress));
        }
        if let Some((file, session)) = &self.session {
            outcome = outcome.and(Destination::agreed(file.path()).write(progress, |out| {
                serde_json::to_writer(out, session).map_err(Into::into).or_write_error()
            }));
        }
        outcome?;
        for file in &self.replaced {
            file.discard();
        }
        Ok(())
    }

    /// Writes on this thread, when there is no window left to report a failure in.
    fn write_at_exit(self) {
        if let Err(error) = self.write(&Progress::default()) {
            log::warn!("the last autosave failed: {error}");
        }
    }
}

/// Knows what is on disk for each tab, and writes what has changed.
pub struct Autosave {
    folders: RecoveryFolders,
    stored: FxHashMap<TabId, StoredTab>,
    session_file: Option<Arc<LockedFile>>,
    /// The session as it was last written.
    session: Session,
    /// Files that the next batch makes needless.
    replaced: Vec<Arc<LockedFile>>,
    /// When the next batch is to be written.
    due: Option<Instant>,
    /// The batch that is being written. The task returns the time that it took.
    writing: Option<Task<Duration>>,
    /// The time from an edit to its writing, unless the folders' delay is shorter.
    edit_delay: Duration,
    /// A write has failed, so some copy may not be as `stored` says.
    has_failed: bool,
}

impl Autosave {
    pub fn new(folders: RecoveryFolders) -> Self {
        Self {
            folders,
            stored: FxHashMap::default(),
            session_file: None,
            session: Session::default(),
            replaced: Vec::new(),
            due: None,
            writing: None,
            edit_delay: LEAST_DELAY,
            has_failed: false,
        }
    }

    /// Takes over the copy that `tab` was restored from. The copy stays until the tab changes.
    pub fn adopt(&mut self, tab: &Tab, copy: LockedFile) {
        let copy = Some(Arc::new(copy));
        self.stored.insert(tab.id, StoredTab { state: Some(TabState::of(tab)), copy });
    }

    pub fn delete_after_next_write(&mut self, files: Vec<LockedFile>) {
        self.replaced.extend(files.into_iter().map(Arc::new));
    }

    /// Whether everything is on disk.
    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.due.is_none() && self.writing.is_none()
    }

    /// Whether the tab's latest version is in storage.
    #[cfg(target_family = "wasm")]
    pub fn has_kept(&self, tab: &Tab) -> bool {
        !self.has_failed && self.writing.is_none() && !tab.is_editing() && !self.is_outdated(tab)
    }

    fn copy_name(&self, tab: &Tab) -> Option<String> {
        Some(self.stored.get(&tab.id)?.copy.as_ref()?.name())
    }

    fn session_of(&self, tabs: &Tabs) -> Session {
        let records = tabs.all().iter().map(|tab| TabRecord::of(tab, self.copy_name(tab)));
        Session { tabs: records.collect(), shown: tabs.current_index() }
    }

    fn is_outdated(&self, tab: &Tab) -> bool {
        self.stored.get(&tab.id).is_none_or(|stored| stored.state != Some(TabState::of(tab)))
    }

    fn distrust_copies_after_failure(&mut self) {
        if std::mem::take(&mut self.has_failed) {
            for stored in self.stored.values_mut() {
                stored.state = None;
            }
        }
    }

    /// Starts a write if one is due, or else returns the time until then. A write that fails is
    /// tried again at the next change.
    pub fn poll(&mut self, tabs: &Tabs, wake: &Waker) -> Result<Option<Duration>> {
        if let Some(writing) = &self.writing {
            let Some(time_taken) = writing.take_result() else { return Ok(None) };
            self.writing = None;
            self.has_failed |= time_taken.is_err();
            self.edit_delay = (DELAY_PER_WRITE_TIME * time_taken?).max(LEAST_DELAY);
        }
        let has_edits = tabs.all().iter().any(|tab| self.is_outdated(tab));
        let is_pending = has_edits || self.due.is_some() || !self.replaced.is_empty();
        if !is_pending && self.session == self.session_of(tabs) {
            return Ok(None);
        }
        let now = Instant::now();
        let delay =
            if has_edits { self.edit_delay.min(self.folders.delay) } else { self.folders.delay };
        let due = self.due.map_or(now + delay, |due| due.min(now + delay));
        if now < due {
            self.due = Some(due);
            return Ok(Some(due - now));
        }
        self.due = None;
        if has_edits {
            self.distrust_copies_after_failure();
        }
        let batch = self.begin_batch(tabs);
        self.writing = Some(Task::spawn(wake.clone(), move |progress| {
            batch.write(progress).map(|()| now.elapsed())
        }));
        Ok(None)
    }

    /// Returns the folder in which `tab` needs a copy, if it needs one.
    fn folder_for(&self, tab: &Tab) -> Option<&Path> {
        if TabState::of(tab).is_unsaved {
            Some(&self.folders.recovery)
        } else if tab.is_untouched_example() || storage::HAS_FOLDERS && is_whole_in_own_file(tab) {
            None
        } else {
            Some(&self.folders.tabs)
        }
    }

    /// Collects the session, the copies that are outdated and the files to delete. It creates and
    /// locks any new files, and from then on counts the batch as stored, though the caller has yet
    /// to write it.
    fn begin_batch(&mut self, tabs: &Tabs) -> WriteBatch {
        let mut batch = WriteBatch::default();
        let closed = self.stored.extract_if(|&id, _| tabs.find(id).is_none());
        batch.replaced.extend(closed.filter_map(|(_, stored)| stored.copy));
        batch.replaced.append(&mut self.replaced);
        for tab in tabs.all() {
            if self.is_outdated(tab) {
                self.add_copy(tab, &mut batch);
            }
        }
        self.session = self.session_of(tabs);
        if self.session_file.is_none() {
            match LockedFile::create(&self.folders.tabs, SESSION_EXTENSION) {
                Ok(file) => self.session_file = Some(Arc::new(file)),
                // Unsaved work comes back without a session too, so this is not worth a notice.
                Err(error) => log::debug!("the list of tabs is not kept: {error}"),
            }
        }
        batch.session = self.session_file.clone().map(|file| (file, self.session.clone()));
        batch
    }

    /// Adds to `batch` the copy that `tab` needs. The tab's old copy is written over if it is of
    /// the right kind and in the right folder, and is deleted otherwise.
    fn add_copy(&mut self, tab: &Tab, batch: &mut WriteBatch) {
        let mut copy = self.stored.remove(&tab.id).and_then(|stored| stored.copy);
        let folder = self.folder_for(tab);
        let extension = if tab.class.is_some() { Gradebook::EXTENSION } else { COPY_EXTENSION };
        batch.replaced.extend(copy.take_if(|old| {
            old.path().parent() != folder || old.path().extension() != Some(extension.as_ref())
        }));
        if let (None, Some(folder)) = (&copy, folder) {
            match LockedFile::create(folder, extension) {
                Ok(file) => copy = Some(Arc::new(file)),
                Err(error) => batch.failure = Some(error),
            }
        }
        if let Some(copy) = &copy {
            batch.copies.push((copy.clone(), TabCopy::of(tab), tab.save_target().cloned()));
        }
        self.stored.insert(tab.id, StoredTab { state: Some(TabState::of(tab)), copy });
    }

    fn finish_writing(&mut self) {
        if let Some(Err(error)) = self.writing.take().map(|writing| writing.wait()) {
            log::warn!("an autosave failed: {error}");
            self.has_failed = true;
        }
    }

    fn last_batch(&mut self, tabs: &Tabs) -> WriteBatch {
        self.finish_writing();
        self.distrust_copies_after_failure();
        self.begin_batch(tabs)
    }

    /// Writes the last batch without the unsaved work, and deletes this window's recovery files.
    pub fn close(mut self, tabs: &Tabs) {
        let mut batch = WriteBatch { failure: None, ..self.last_batch(tabs) };
        let is_recovery = |copy: &LockedFile| copy.path().starts_with(&self.folders.recovery);
        batch.copies.retain(|(copy, ..)| !is_recovery(copy));
        let copies = self.stored.values().filter_map(|stored| stored.copy.as_ref());
        for copy in copies.filter(|copy| is_recovery(copy)) {
            copy.discard();
        }
        if let Some((_, session)) = &mut batch.session {
            for (record, tab) in session.tabs.iter_mut().zip(tabs.all()) {
                if tab.has_unsaved_work() {
                    record.forget_changes();
                }
            }
        }
        batch.write_at_exit();
    }

    /// Writes the last batch with all unsaved work.
    pub fn write_everything(mut self, tabs: &Tabs) {
        self.last_batch(tabs).write_at_exit();
    }
}

/// Whether the tab has a file whose format holds the whole document.
fn is_whole_in_own_file(tab: &Tab) -> bool {
    let Some(target) = tab.save_target() else { return false };
    let document = &tab.document;
    target.is_project
        || tab.class.is_some()
        || document.snapshot().losses(document.format()).is_empty()
            && document.species().has_default_styles()
}

impl Drop for Autosave {
    /// Waits for the writing thread, whose locks would hide its files from the next start.
    fn drop(&mut self) {
        self.finish_writing();
    }
}
