//! Reads the sessions and the copies of tabs that earlier windows left on disk.

use std::path::{Path, PathBuf};

use super::session::{Session, TabRecord};
use super::{COPY_EXTENSION, RecoveryFolders, SESSION_EXTENSION, release_0_1};
use crate::course::Gradebook;
use crate::error::{Error, Result};
use crate::export::stamp_of;
use crate::formats::{self, SaveTarget, WorldFile};
use crate::support::progress::Progress;
use crate::workspace::storage::{self, LockedFile};
use crate::workspace::tabs::{Opened, Practising, example_file};
use crate::world::ModelKind;

/// A longer session file was not written by Vivarium.
const MAX_SESSION_BYTES: u64 = 64 << 20;

pub enum TabContent {
    World(Box<WorldFile>),
    Class(Gradebook),
}

impl TabContent {
    /// Reads a tab's copy, which names the file that the tab is saved to.
    fn of_copy(path: &Path, progress: &Progress) -> Result<(Self, Option<SaveTarget>)> {
        if Gradebook::is_named(path) {
            let mut book = Gradebook::open(path, progress)?;
            let target = book.save_target.take();
            return Ok((Self::Class(book), target));
        }
        let mut file = if path.extension() == Some(release_0_1::EXTENSION.as_ref()) {
            release_0_1::read(path)?
        } else {
            formats::read_path(path, None, progress)?
        };
        let target = file.setup.save_target.take();
        Ok((Self::World(file.into()), target))
    }

    /// Reads one of the user's own files, which the tab is saved to if it can be.
    fn of_own_file(path: &Path, progress: &Progress) -> Result<(Self, Option<SaveTarget>)> {
        if Gradebook::is_at(path) {
            let (book, target) = Gradebook::open_own(path, progress)?;
            return Ok((Self::Class(book), Some(target)));
        }
        let opened = Opened::read(Some(path), || formats::read_path(path, None, progress))?;
        Ok((Self::World(opened.file.into()), opened.save_target))
    }

    fn model(&self) -> Option<ModelKind> {
        if let Self::World(file) = self { Some(file.cases[0].world.kind()) } else { None }
    }
}

/// All that is needed to bring one tab back.
pub struct RestoredTab {
    pub content: TabContent,
    pub save_target: Option<SaveTarget>,
    /// The copy that the tab was read from, if it was not read from its own file.
    pub copy: Option<LockedFile>,
    pub is_unsaved: bool,
    pub is_example: bool,
    pub was_shown: bool,
    pub practising: Option<Practising>,
}

impl RestoredTab {
    fn of(content: TabContent, save_target: Option<SaveTarget>) -> Self {
        Self {
            content,
            save_target,
            copy: None,
            is_unsaved: false,
            is_example: false,
            was_shown: false,
            practising: None,
        }
    }

    /// Whether both tabs are of the same file, or are the same example.
    fn has_same_origin(&self, other: &Self) -> bool {
        if let (Some(own), Some(other)) = (&self.save_target, &other.save_target) {
            return own.path == other.path;
        }
        self.is_example && other.is_example && self.content.model() == other.content.model()
    }
}

/// What the windows that no longer run have left.
#[derive(Default)]
pub struct Restored {
    pub tabs: Vec<RestoredTab>,
    /// The old session files, which can be deleted once this window has written its own.
    pub sessions: Vec<LockedFile>,
    /// The files of tabs that can no longer be opened.
    pub missing: Vec<PathBuf>,
    /// Why some copies cannot be read. Those copies stay on disk.
    pub failures: Vec<Error>,
}

impl Restored {
    /// Reads the tabs of each session in order, and then the copies that no session lists.
    pub fn read(folders: &RecoveryFolders, progress: &Progress) -> Result<Self> {
        let mut restored = Self::default();
        let sessions = LockedFile::orphans(&folders.tabs, SESSION_EXTENSION);
        let mut copies = LockedFile::orphans(&folders.tabs, COPY_EXTENSION);
        copies.extend(LockedFile::orphans(&folders.recovery, release_0_1::EXTENSION));
        copies.extend(LockedFile::orphans(&folders.recovery, COPY_EXTENSION));
        for folder in [&folders.tabs, &folders.recovery] {
            copies.extend(LockedFile::orphans(folder, Gradebook::EXTENSION));
        }
        for file in &sessions {
            let session: Session =
                storage::read_json(file.path(), MAX_SESSION_BYTES).unwrap_or_default();
            for (index, record) in session.tabs.iter().enumerate() {
                let copy = copies.extract_if(.., |copy| Some(copy.name()) == record.copy).next();
                if let Some(tab) = restored.read_tab(record, copy, folders, progress) {
                    restored.add(RestoredTab { was_shown: index == session.shown, ..tab });
                }
            }
        }
        for copy in copies {
            if let Some(tab) = restored.read_copy(copy, folders, progress) {
                restored.add(RestoredTab { was_shown: tab.is_unsaved, ..tab });
            }
        }
        progress.check()?;
        Ok(Self { sessions, ..restored })
    }

    /// Adds a tab. A file or an example that two windows had open comes back once, unless both
    /// windows had changed it.
    fn add(&mut self, tab: RestoredTab) {
        let duplicate = match self.tabs.iter_mut().find(|other| other.has_same_origin(&tab)) {
            Some(other) if !other.is_unsaved => std::mem::replace(other, tab),
            Some(_) if !tab.is_unsaved => tab,
            _ => return self.tabs.push(tab),
        };
        if let Some(copy) = duplicate.copy {
            copy.discard();
        }
    }

    /// Restores a tab from its copy, or else from its own file or as an example, with its recorded
    /// view. Returns `None` if there is nothing that can be read.
    fn read_tab(
        &mut self,
        record: &TabRecord,
        copy: Option<LockedFile>,
        folders: &RecoveryFolders,
        progress: &Progress,
    ) -> Option<RestoredTab> {
        let from_copy = copy.and_then(|copy| self.read_copy(copy, folders, progress));
        let mut tab = match (from_copy, &record.path) {
            (Some(tab), _) => tab,
            (None, Some(path)) => {
                let tab = self.read_own_file(path, progress)?;
                // The recorded turns mean nothing in a file that has changed since.
                if !record.describes(tab.save_target.as_ref()) {
                    return Some(tab);
                }
                tab
            }
            (None, None) => {
                let example = TabContent::World(example_file(record.example?).into());
                RestoredTab { is_example: true, ..RestoredTab::of(example, None) }
            }
        };
        if let TabContent::World(file) = &mut tab.content {
            record.restore_view(file);
        }
        match record.practising(progress) {
            Ok(practising) => tab.practising = practising,
            Err(error) => self.failures.push(error),
        }
        Some(tab)
    }

    /// Reads a tab from its copy. Returns `None` if the copy cannot be read, which is noted in
    /// `failures`, or if the copy is outdated, in which case it is deleted.
    fn read_copy(
        &mut self,
        copy: LockedFile,
        folders: &RecoveryFolders,
        progress: &Progress,
    ) -> Option<RestoredTab> {
        let is_unsaved = copy.path().starts_with(&folders.recovery);
        let read = TabContent::of_copy(copy.path(), progress);
        let (content, target) = read.map_err(|error| self.failures.push(error)).ok()?;
        // A copy without unsaved work is worthless once the file that it stood for has changed.
        let has_changed = |own: &SaveTarget| stamp_of(&own.path) != own.stamp;
        if storage::HAS_FOLDERS && !is_unsaved && target.as_ref().is_some_and(has_changed) {
            copy.discard();
            return None;
        }
        Some(RestoredTab { copy: Some(copy), is_unsaved, ..RestoredTab::of(content, target) })
    }

    /// Reads a tab from the user's file at `path`. A file that cannot be read is noted in
    /// `missing`.
    fn read_own_file(&mut self, path: &Path, progress: &Progress) -> Option<RestoredTab> {
        match TabContent::of_own_file(path, progress) {
            Ok((content, target)) => Some(RestoredTab::of(content, target)),
            Err(error) => {
                log::debug!("a tab is not reopened: {error}");
                self.missing.push(path.into());
                None
            }
        }
    }
}
