//! Where the window keeps things on disk. Settings are written there a moment after they change, off its thread.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::App;
use super::settings::{Settings, Theme};
use crate::document::Task;

const DELAY: f64 = 1.0;

#[derive(Clone)]
pub struct Places {
    pub settings: PathBuf,
    pub recovery: PathBuf,
}

impl Places {
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "vivarium")?;
        Some(Self {
            settings: folders.config_dir().join("settings.json"),
            recovery: folders.data_local_dir().join("recovery"),
        })
    }
}

pub struct Storage {
    /// Without them nothing is kept.
    places: Option<Places>,
    stored: Settings,
    due: Option<f64>,
    writing: Option<Task<()>>,
}

impl Storage {
    pub fn open(places: Option<Places>) -> Self {
        let stored = places.as_ref().map(|places| Settings::load(&places.settings)).unwrap_or_default();
        Self { places, stored, due: None, writing: None }
    }

    pub fn recovery_folder(&self) -> Option<&Path> {
        self.places.as_ref().map(|places| places.recovery.as_path())
    }

    pub fn settings(&self) -> &Settings {
        &self.stored
    }
}

impl App {
    pub(super) fn apply_settings(&self) {
        self.ctx.set_theme(match self.settings.theme {
            Theme::System => egui::ThemePreference::System,
            Theme::Light => egui::ThemePreference::Light,
            Theme::Dark => egui::ThemePreference::Dark,
        });
        self.ctx.set_zoom_factor(self.settings.scale);
    }

    /// Preferences that cannot be written are not worth a message: the defaults come back, and no work is lost.
    pub(super) fn keep_settings(&mut self) {
        let (now, fills_screen) = self.ctx.input(|input| (input.time, input.viewport().maximized == Some(true)));
        if !fills_screen {
            self.settings.window = (self.ctx.content_rect().size() * self.ctx.zoom_factor()).round().into();
        }
        let storage = &mut self.storage;
        storage.writing.take_if(|task| task.finished().is_some());
        let Some(places) = storage.places.clone().filter(|_| self.settings != storage.stored) else { return };
        if now < *storage.due.get_or_insert(now + DELAY) || storage.writing.is_some() {
            return self.ctx.request_repaint_after(Duration::from_secs_f64(DELAY));
        }
        let settings = self.settings.clone();
        (storage.stored, storage.due) = (settings.clone(), None);
        storage.writing = Some(Task::spawn(std::sync::Arc::new(|| ()), move |_| settings.store(&places.settings)));
    }

    pub(super) fn store_on_exit(&mut self) {
        if let Some(places) = &self.storage.places {
            drop(self.settings.store(&places.settings));
        }
    }
}
