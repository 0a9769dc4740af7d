//! The user's preferences, kept as JSON. Missing or damaged ones fall back to their defaults, one
//! by one.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::exercise::ExerciseSettings;
use crate::error::OrWriteError;
use crate::export::Destination;
use crate::formats::Site;
use crate::render::Colouring;
use crate::support::progress::Progress;
use crate::words::{Language, Message, msg};
use crate::workspace::{PathRequest, storage};

/// A longer file was not written by Vivarium. The settings may hold the samples of an exercise.
const MAX_BYTES: u64 = 64 << 20;
const RECENT_FILES: usize = 8;
/// The smallest window in which every control fits, in points.
pub const MIN_WINDOW_SIZE: [f32; 2] = [500.0, 280.0];
/// How far text and controls can be shrunk and enlarged.
pub const SCALES: std::ops::RangeInclusive<f32> = 0.7..=3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
    HighContrast,
}

/// The colours of dead and live cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum BoardPalette {
    /// The colours that go with the window's theme.
    Theme,
    Ink,
    Chalkboard,
    Ocean,
    Ember,
}

impl BoardPalette {
    pub fn label(self) -> Message {
        match self {
            Self::Theme => msg!("palette-theme"),
            Self::Ink => msg!("palette-ink"),
            Self::Chalkboard => msg!("palette-chalkboard"),
            Self::Ocean => msg!("palette-ocean"),
            Self::Ember => msg!("palette-ember"),
        }
    }
}

/// The names of the fields are the keys in the stored file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub palette: BoardPalette,
    /// `None` means the system's language.
    pub language: Option<Language>,
    /// The window's width and height, in points.
    pub window: [f32; 2],
    /// The size of text and controls, where 1 is normal.
    pub scale: f32,
    /// Recently used files, the latest first.
    pub recent: Vec<PathBuf>,
    /// The folder in which the file dialogs start.
    pub folder: Option<PathBuf>,
    /// The user's own folders of patterns.
    pub library: Vec<PathBuf>,
    /// Explain the cell under the pointer.
    pub explain: bool,
    /// Mark the cells that changed in the last turn.
    pub mark_changed: bool,
    /// Mark the cells that will change in the next turn.
    pub mark_coming: bool,
    /// Colour live cells by their age.
    pub ages: bool,
    /// Show a pattern's labels.
    pub labels: bool,
    /// What the colours of an ecosystem tell.
    pub colouring: Colouring,
    /// Mark the cells that differ between the boards of a comparison.
    pub mark_differences: bool,
    /// Plot an ecosystem's least and greatest life.
    pub plot_extremes: bool,
    /// Show the histogram of an ecosystem's lives beside the plot.
    pub plot_histogram: bool,
    /// Ask for paths in a field, and never with the system's dialog.
    pub type_paths: bool,
    /// Unfold the plot once there is a run.
    pub plot: bool,
    pub side_panel: bool,
    /// Move the camera with the pattern.
    pub follow: bool,
    /// Pause a run once it dies out, stands still or repeats.
    pub pause_at_outcome: bool,
    pub exercise: ExerciseSettings,
    /// The site that copied links lead to.
    pub site: Option<Site>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            palette: BoardPalette::Theme,
            language: None,
            ages: false,
            labels: true,
            colouring: Colouring::Species,
            mark_differences: true,
            plot_extremes: false,
            plot_histogram: false,
            type_paths: false,
            window: [1200.0, 800.0],
            scale: 1.0,
            recent: Vec::new(),
            folder: None,
            library: Vec::new(),
            explain: true,
            mark_changed: false,
            mark_coming: false,
            plot: true,
            side_panel: true,
            follow: false,
            pause_at_outcome: false,
            exercise: ExerciseSettings::default(),
            site: None,
        }
    }
}

impl Settings {
    /// Takes each stored key that has a valid value, and the default for any other.
    pub fn load(path: &Path) -> Self {
        let stored: Option<serde_json::Map<String, Value>> = storage::read_json(path, MAX_BYTES);
        let mut settings = Self::default();
        for (key, value) in stored.unwrap_or_default() {
            let mut trial = serde_json::to_value(&settings).unwrap_or_default();
            trial[key] = value;
            settings = serde_json::from_value(trial).unwrap_or(settings);
        }
        settings.window =
            [0, 1].map(|axis| settings.window[axis].clamp(MIN_WINDOW_SIZE[axis], 8192.0));
        settings.scale = settings.scale.clamp(*SCALES.start(), *SCALES.end());
        settings.recent.truncate(RECENT_FILES);
        if settings.exercise.to_assignment().is_err() {
            settings.exercise = ExerciseSettings::default();
        }
        settings
    }

    /// Writes the settings to `path`, and creates its folder if need be. A failure is only logged.
    pub fn store(&self, path: &Path) {
        let written =
            path.parent().map_or(Ok(()), storage::create_folder).or_write_error().and_then(|()| {
                Destination::agreed(path).write(&Progress::default(), |out| {
                    serde_json::to_writer_pretty(out, self).map_err(Into::into).or_write_error()
                })
            });
        if let Err(error) = written {
            log::warn!("cannot write the settings: {error}");
        }
    }

    /// Puts a file first among the recent ones. JSON cannot hold a path that is not Unicode, so
    /// such a file is left out.
    pub fn remember_file(&mut self, path: &Path) {
        if path.to_str().is_some() {
            self.remember_folder_of(path);
            self.recent.retain(|known| known != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(RECENT_FILES);
        }
    }

    pub fn add_to_library(&mut self, folder: PathBuf) {
        if folder.to_str().is_some() && !self.library.contains(&folder) {
            self.library.push(folder);
        }
    }

    pub fn remember_folder_of(&mut self, path: &Path) {
        if path.to_str().is_some() {
            self.folder = path.parent().map(Path::to_owned);
        }
    }

    /// The folder in which the dialog for `request` starts.
    pub fn folder_for(&self, request: &PathRequest) -> PathBuf {
        let known = request.folder.clone().or(self.folder.clone());
        known.or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn damaged_settings_fall_back_to_defaults() {
        let folder = tempfile::tempdir().unwrap();
        let load = |text: &str| {
            std::fs::write(folder.path().join("settings"), text).unwrap();
            Settings::load(&folder.path().join("settings"))
        };
        for broken in ["", "{\"theme\": \"da", "[1]", "\0\0"] {
            assert_eq!(load(broken), Settings::default());
        }
        let partly = load(
            r#"{"theme": "dark", "plot": 7, "window": [-4, 1e30], "scale": 0, "unheard_of": true}"#,
        );
        let window = [500.0, 8192.0];
        let expected = Settings { theme: Theme::Dark, window, scale: 0.7, ..Settings::default() };
        assert_eq!(partly, expected);
    }
}
