//! Keeps the settings from one start to the next. They are written a moment after they change, off
//! the window's thread.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::settings::Settings;
use crate::support::clock::Instant;
use crate::support::task::Task;
use crate::workspace::RecoveryFolders;

/// The wait between a change and its writing, so that dragging a slider writes once.
const DELAY: Duration = Duration::from_secs(1);

/// Where this user's settings and recovery files are kept.
#[derive(Clone)]
pub struct Places {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Places {
    pub fn of_user() -> Option<Self> {
        let folders = crate::system::places::own_folders()?;
        let settings = folders.settings.join("settings.json");
        Some(Self { settings, data: folders.data })
    }

    pub fn folders(&self) -> RecoveryFolders {
        RecoveryFolders::within(&self.data)
    }
}

/// The settings, with what is needed to keep their file up to date.
///
/// A failure to write is only logged: the defaults come back, and no work is lost.
pub struct SettingsStore {
    pub settings: Settings,
    /// `None` keeps nothing on disk.
    places: Option<Places>,
    /// The settings as they were last written.
    stored: Settings,
    /// When the changed settings are to be written.
    due: Option<Instant>,
    writing: Option<Task<()>>,
}

impl SettingsStore {
    pub fn open(places: Option<Places>) -> Self {
        let stored =
            places.as_ref().map(|places| Settings::load(&places.settings)).unwrap_or_default();
        Self { settings: stored.clone(), places, stored, due: None, writing: None }
    }

    pub fn places(&self) -> Option<&Places> {
        self.places.as_ref()
    }

    /// Starts a write that is due. Returns how soon to call again, if a change is waiting.
    pub fn poll(&mut self) -> Option<Duration> {
        self.writing.take_if(|task| task.take_result().is_some());
        if self.settings == self.stored {
            return None;
        }
        let path = self.places.as_ref()?.settings.clone();
        let due = *self.due.get_or_insert(Instant::now() + DELAY);
        if Instant::now() < due || self.writing.is_some() {
            return Some(DELAY);
        }
        self.stored = self.settings.clone();
        self.due = None;
        let settings = self.settings.clone();
        self.writing = Some(Task::spawn(Arc::new(|| ()), move |_| {
            settings.store(&path);
            Ok(())
        }));
        None
    }

    /// Writes the settings on this thread, after any write that is under way.
    pub fn store_now(&mut self) {
        if let Some(Err(error)) = self.writing.take().map(|task| task.wait()) {
            log::warn!("cannot write the settings: {error}");
        }
        if let Some(places) = &self.places {
            self.settings.store(&places.settings);
        }
    }
}
