//! The user's preferences, kept as JSON. Missing or damaged ones fall back to their defaults, one by one.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::commands::Command;
use crate::error::{Result, Written};
use crate::export::write_file;
use crate::progress::Progress;

const RECENT_FILES: usize = 8;
pub const LEAST_WINDOW: [f32; 2] = [900.0, 600.0];
pub const SCALES: std::ops::RangeInclusive<f32> = 0.7..=3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

impl Theme {
    pub fn of(command: Command) -> Option<Self> {
        match command {
            Command::SystemTheme => Some(Self::System),
            Command::LightTheme => Some(Self::Light),
            Command::DarkTheme => Some(Self::Dark),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub window: [f32; 2],
    pub scale: f32,
    /// The latest first.
    pub recent: Vec<PathBuf>,
    pub folder: Option<PathBuf>,
    pub explain: bool,
    pub mark_changed: bool,
    pub mark_coming: bool,
    pub plot: bool,
    pub side_panel: bool,
    pub follow: bool,
    pub pause_at_outcome: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            window: [1200.0, 800.0],
            scale: 1.0,
            recent: Vec::new(),
            folder: None,
            explain: true,
            mark_changed: false,
            mark_coming: false,
            plot: true,
            side_panel: true,
            follow: false,
            pause_at_outcome: false,
        }
    }
}

impl Settings {
    pub fn load(path: &Path) -> Self {
        let stored: Option<serde_json::Map<String, Value>> =
            std::fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut settings = Self::default();
        for (key, value) in stored.unwrap_or_default() {
            let mut trial = serde_json::to_value(&settings).unwrap_or_default();
            trial[key] = value;
            settings = serde_json::from_value(trial).unwrap_or(settings);
        }
        settings.window = [0, 1].map(|axis| settings.window[axis].clamp(LEAST_WINDOW[axis], 8192.0));
        settings.scale = settings.scale.clamp(*SCALES.start(), *SCALES.end());
        settings.recent.truncate(RECENT_FILES);
        settings
    }

    pub fn store(&self, path: &Path) -> Result<()> {
        path.parent().map_or(Ok(()), std::fs::create_dir_all).written()?;
        write_file(path, &Progress::default(), |out| {
            serde_json::to_writer_pretty(out, self).map_err(Into::into).written()
        })
    }

    /// JSON cannot hold a path that is not Unicode, so such a file is not remembered.
    pub fn remember(&mut self, path: &Path, is_world: bool) {
        if path.to_str().is_some() {
            self.folder = path.parent().map(Path::to_owned);
            if is_world {
                self.recent.retain(|known| known != path);
                self.recent.insert(0, path.to_owned());
                self.recent.truncate(RECENT_FILES);
            }
        }
    }

    /// The option that a command turns on and off.
    pub fn switch(&mut self, command: Command) -> Option<&mut bool> {
        match command {
            Command::Explain => Some(&mut self.explain),
            Command::MarkChanged => Some(&mut self.mark_changed),
            Command::MarkComing => Some(&mut self.mark_coming),
            Command::Follow => Some(&mut self.follow),
            Command::ShowPlot => Some(&mut self.plot),
            Command::ShowPanel => Some(&mut self.side_panel),
            Command::PauseAtOutcome => Some(&mut self.pause_at_outcome),
            _ => None,
        }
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
        let partly = load(r#"{"theme": "dark", "plot": 7, "window": [-4, 1e30], "scale": 0, "unheard_of": true}"#);
        assert_eq!(partly, Settings { theme: Theme::Dark, window: [900.0, 8192.0], scale: 0.7, ..Settings::default() });
    }
}
