//! Keeps the tabs and all unsaved work on disk, and brings them back at the next start.

mod autosave;
mod release_0_1;
mod restore;
mod session;

use std::path::{Path, PathBuf};
use std::time::Duration;

use autosave::Autosave;
use restore::{Restored, TabContent};

use super::jobs::{JobKind, Jobs};
use super::prompts::{Notice, Prompts};
use super::storage::file_name;
use super::tabs::{Tab, Tabs};
use crate::error::Error;
use crate::support::task::Waker;
use crate::words::{Value, msg};

/// The extension of a world's copy, which is a project file.
const COPY_EXTENSION: &str = "vivarium";
/// The extension of a window's list of tabs.
const SESSION_EXTENSION: &str = "json";

/// Where tabs and unsaved work are kept between two starts.
#[derive(Clone)]
pub struct RecoveryFolders {
    /// Holds the copies of tabs with unsaved work.
    pub recovery: PathBuf,
    /// Holds the lists of tabs, and the copies of saved tabs that their files would not give back.
    pub tabs: PathBuf,
    /// The longest time from a change to its writing. Changes made meanwhile are written with it.
    pub delay: Duration,
}

impl RecoveryFolders {
    pub fn within(folder: &Path) -> Self {
        let delay = Duration::from_secs(1);
        Self { recovery: folder.join("recovery"), tabs: folder.join("tabs"), delay }
    }
}

/// Restores the tabs of earlier windows once, and from then on autosaves this window's tabs.
pub struct Recovery {
    /// Holds the one job that reads what earlier windows left, until it has ended.
    jobs: Jobs<Restored>,
    /// Without an autosave, nothing outlasts the window.
    autosave: Option<Autosave>,
    wake: Waker,
}

impl Recovery {
    /// Begins to restore whatever was left in `folders`.
    pub fn new(folders: Option<RecoveryFolders>, wake: &Waker) -> Self {
        let mut jobs = Jobs::new(wake);
        if let Some(folders) = folders.clone() {
            jobs.start(JobKind::Restore, move |progress| Restored::read(&folders, progress));
        }
        Self { jobs, autosave: folders.map(Autosave::new), wake: wake.clone() }
    }

    pub fn jobs(&self) -> &Jobs<Restored> {
        &self.jobs
    }

    pub fn is_restoring(&self) -> bool {
        self.jobs.has(JobKind::Restore)
    }

    /// Whether everything is on disk.
    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.autosave.as_ref().is_none_or(Autosave::is_idle)
    }

    /// Whether the tab's latest version is in storage.
    #[cfg(target_family = "wasm")]
    pub fn has_kept(&self, tab: &Tab) -> bool {
        self.autosave.as_ref().is_some_and(|autosave| autosave.has_kept(tab))
    }

    /// Adds the restored tabs once they have been read. Returns the errors of those that could not
    /// be read.
    pub fn finish_restoring(&mut self, tabs: &mut Tabs, prompts: &mut Prompts) -> Vec<Error> {
        let restored = match self.jobs.take_finished(None) {
            Ok(Some(restored)) => restored,
            Ok(None) => return Vec::new(),
            Err(failure) => return vec![failure.error],
        };
        let mut new_tabs = Vec::new();
        let mut recovered_names = Vec::new();
        let mut shown = None;
        for found in restored.tabs {
            let mut tab = match found.content {
                TabContent::World(file) => Tab::new(*file, found.save_target, &self.wake),
                TabContent::Class(book) => Tab::of_class(book, found.save_target, &self.wake),
            };
            tab.set_is_example(found.is_example);
            tab.practising = found.practising;
            if found.is_unsaved {
                tab.mark_unsaved();
                recovered_names.push(tab.name());
            }
            if found.was_shown || shown.is_none() {
                shown = Some(tab.id);
            }
            if let (Some(autosave), Some(copy)) = (&mut self.autosave, found.copy) {
                autosave.adopt(&tab, copy);
            }
            tab.document.suspend();
            new_tabs.push(tab);
        }
        tabs.add_restored(new_tabs, shown);
        if let Some(autosave) = &mut self.autosave {
            autosave.delete_after_next_write(restored.sessions);
        }
        if !recovered_names.is_empty() {
            let names = Value::all_of(recovered_names);
            prompts.tell(Notice::success(msg!("notice-recovered", names)));
        } else if !restored.missing.is_empty() {
            let names = Value::all_of(restored.missing.iter().map(|path| file_name(path)));
            prompts.tell(Notice::news(msg!("notice-not-reopened", names)));
        }
        restored.failures
    }

    /// Autosaves what is due, and returns the time until there is more to write.
    pub fn poll(&mut self, tabs: &Tabs, prompts: &mut Prompts) -> Option<Duration> {
        // Until the old tabs are back, a session written now would not know of them.
        if self.is_restoring() {
            return None;
        }
        self.autosave.as_mut()?.poll(tabs, &self.wake).unwrap_or_else(|error| {
            prompts.tell(Notice::problem(msg!("notice-no-recovery", error)));
            Some(Duration::ZERO)
        })
    }

    /// Ends the autosave at an orderly exit, at which the user has discarded all unsaved work.
    pub fn close(&mut self, tabs: &Tabs) {
        // Tabs that have not been restored yet stay on disk as they are, for the next start.
        if let Some(autosave) = self.autosave.take()
            && !self.is_restoring()
        {
            autosave.close(tabs);
        }
    }

    /// Ends the autosave at a forced exit, after writing all unsaved work.
    pub fn write_everything(&mut self, tabs: &Tabs) {
        if let Some(autosave) = self.autosave.take() {
            autosave.write_everything(tabs);
        }
    }
}
