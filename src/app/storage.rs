//! Where the window keeps things on disk. Settings are written there a moment after they change,
//! off its thread.

use std::path::PathBuf;
use std::time::Duration;

use super::settings::Settings;
use crate::support::clock::Instant;
use crate::support::task::Task;
use crate::workspace::Folders;

const DELAY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Places {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Places {
    pub fn of_user() -> Option<Self> {
        let folders = crate::system::places::own_folders()?;
        Some(Self {
            settings: folders.config_dir().join("settings.json"),
            data: folders.data_local_dir().into(),
        })
    }

    pub fn folders(&self) -> Folders {
        Folders::within(&self.data)
    }
}

/// Preferences that cannot be written are not worth a message: the defaults come back, and no work
/// is lost.
pub struct Storage {
    pub settings: Settings,
    /// Without them nothing is kept.
    places: Option<Places>,
    stored: Settings,
    due: Option<Instant>,
    writing: Option<Task<()>>,
}

impl Storage {
    pub fn open(places: Option<Places>) -> Self {
        let stored =
            places.as_ref().map(|places| Settings::load(&places.settings)).unwrap_or_default();
        Self { settings: stored.clone(), places, stored, due: None, writing: None }
    }

    pub fn places(&self) -> Option<&Places> {
        self.places.as_ref()
    }

    /// Returns how long it is until there is something to write.
    pub fn poll(&mut self) -> Option<Duration> {
        self.writing.take_if(|task| task.finished().is_some());
        let path = self.places.as_ref().filter(|_| self.settings != self.stored)?.settings.clone();
        if Instant::now() < *self.due.get_or_insert(Instant::now() + DELAY)
            || self.writing.is_some()
        {
            return Some(DELAY);
        }
        self.stored = self.settings.clone();
        self.due = None;
        let settings = self.settings.clone();
        self.writing =
            Some(Task::spawn(std::sync::Arc::new(|| ()), move |_| settings.store(&path)));
        None
    }

    pub fn store_now(&mut self) {
        self.writing.take().into_iter().for_each(|task| drop(task.wait()));
        if let Some(places) = &self.places {
            drop(self.settings.store(&places.settings));
        }
    }
}
