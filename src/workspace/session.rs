//! The list of a window's tabs as it is kept on disk, and bringing back what earlier windows left.

use std::io::Read;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folders::{COPY_EXTENSION, Folders, SESSION_EXTENSION};
use super::locked_file::LockedFile;
use super::old_recovery;
use super::opened::Opened;
use super::tab::{Tab, example_file};
use crate::error::{Error, Result};
use crate::export::stamp_of;
use crate::formats::{self, CameraPlace, SaveTarget, WorldFile};
use crate::geometry::pos;
use crate::support::progress::Progress;
use crate::world::ModelKind;

/// A list that is longer was not written by Vivarium.
const MAX_SESSION_BYTES: u64 = 64 << 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub tabs: Vec<TabRecord>,
    pub shown: usize,
}

/// A tab comes back from its copy if it has one, and otherwise from its file or as an example.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabRecord {
    copy: Option<String>,
    path: Option<PathBuf>,
    example: Option<ModelKind>,
    /// The length and the CRC of the file to which the turns below apply.
    stamp: Option<(u64, u32)>,
    case: usize,
    /// For each case that has been run: its index, the turn on show and the furthest turn.
    turns: Vec<(usize, u64, u64)>,
    /// The middle cell, the fraction of it, and the zoom.
    camera: Option<([i64; 2], [f64; 2], f64)>,
}

impl TabRecord {
    pub fn of(tab: &Tab, copy: Option<String>) -> Self {
        Self {
            copy,
            // JSON cannot hold a path that is not Unicode.
            path: tab.home().map(|home| home.path.clone()).filter(|path| path.to_str().is_some()),
            example: tab.is_untouched_example().then(|| tab.model()),
            stamp: tab.home().and_then(|home| home.stamp).map(|stamp| (stamp.length, stamp.crc)),
            case: tab.document.current_case(),
            turns: tab.document.places(),
            camera: tab
                .camera
                .map(|place| ([place.centre.x, place.centre.y], place.fraction, place.zoom)),
        }
    }

    /// For a tab whose changes were given up: its file comes back, but at its own turns.
    pub fn without_changes(self) -> Self {
        Self { path: self.path, ..Self::default() }
    }

    fn put_view_into(&self, file: &mut WorldFile) {
        file.setup.view.case = self.case;
        let camera = self.camera.filter(|(.., zoom)| zoom.is_normal() && *zoom > 0.0);
        file.setup.view.camera = camera.map(|([x, y], fraction, zoom)| CameraPlace {
            centre: pos(x, y),
            fraction,
            zoom,
        });
        for &(index, shown, furthest) in &self.turns {
            if let Some(case) =
                file.cases.get_mut(index).filter(|_| furthest.max(shown) <= crate::world::MAX_TURN)
            {
                case.course.shown = shown;
                case.course.furthest = furthest;
            }
        }
    }
}

pub struct RestoredTab {
    pub file: WorldFile,
    pub home: Option<SaveTarget>,
    pub copy: Option<LockedFile>,
    pub is_unsaved: bool,
    pub is_example: bool,
    pub was_shown: bool,
}

impl RestoredTab {
    fn of(file: WorldFile, home: Option<SaveTarget>) -> Self {
        Self { file, home, copy: None, is_unsaved: false, is_example: false, was_shown: false }
    }
}

#[derive(Default)]
pub struct Restored {
    pub tabs: Vec<RestoredTab>,
    /// They can go once this window has written its own.
    pub sessions: Vec<LockedFile>,
    pub missing: Vec<PathBuf>,
    /// Recovery files that cannot be read. They stay on disk.
    pub failures: Vec<Error>,
}

pub fn restore(folders: &Folders, progress: &Progress) -> Result<Restored> {
    let mut restored = Restored {
        sessions: LockedFile::orphans(&folders.tabs, SESSION_EXTENSION),
        ..Restored::default()
    };
    let mut copies = LockedFile::orphans(&folders.tabs, COPY_EXTENSION);
    copies.extend(LockedFile::orphans(&folders.recovery, old_recovery::EXTENSION));
    copies.extend(LockedFile::orphans(&folders.recovery, COPY_EXTENSION));
    let sessions: Vec<Session> = restored.sessions.iter().filter_map(read_session).collect();
    for session in sessions {
        for (index, record) in session.tabs.iter().enumerate() {
            let copy = copies
                .iter()
                .position(|copy| Some(copy.name()) == record.copy)
                .map(|found| copies.remove(found));
            let from_copy = copy.and_then(|copy| restored.read_copy(copy, folders, progress));
            let found = from_copy
                .map(|tab| (tab, true))
                .or_else(|| restored.read_original(record, progress));
            if let Some((mut tab, is_as_left)) = found {
                if is_as_left {
                    record.put_view_into(&mut tab.file);
                }
                restored.add(RestoredTab { was_shown: index == session.shown, ..tab });
            }
        }
    }
    for copy in copies {
        let tab = restored.read_copy(copy, folders, progress);
        tab.into_iter()
            .for_each(|tab| restored.add(RestoredTab { was_shown: tab.is_unsaved, ..tab }));
    }
    progress.check().map(|()| restored)
}

fn read_session(file: &LockedFile) -> Option<Session> {
    let input = std::io::BufReader::new(std::fs::File::open(file.path()).ok()?);
    serde_json::from_reader(input.take(MAX_SESSION_BYTES)).ok()
}

impl Restored {
    /// Two windows may have had one file or example open. It comes back once, unless each had
    /// changed it.
    fn add(&mut self, tab: RestoredTab) {
        let path = |tab: &RestoredTab| tab.home.as_ref().map(|home| home.path.clone());
        let example = |tab: &RestoredTab| tab.is_example.then(|| tab.file.cases[0].world.kind());
        let is_twin = |other: &RestoredTab| {
            tab.home.is_some() && path(other) == path(&tab)
                || tab.is_example && example(other) == example(&tab)
        };
        let twin = self.tabs.iter().position(is_twin);
        let dropped = match twin {
            Some(index) if !self.tabs[index].is_unsaved => {
                Some(std::mem::replace(&mut self.tabs[index], tab))
            }
            Some(_) if !tab.is_unsaved => Some(tab),
            _ => {
                self.tabs.push(tab);
                None
            }
        };
        dropped.and_then(|tab| tab.copy).inspect(LockedFile::discard);
    }

    fn read_copy(
        &mut self,
        copy: LockedFile,
        folders: &Folders,
        progress: &Progress,
    ) -> Option<RestoredTab> {
        let is_unsaved = copy.path().starts_with(&folders.recovery);
        let read = match copy
            .path()
            .extension()
            .is_some_and(|extension| extension == old_recovery::EXTENSION)
        {
            true => old_recovery::read(copy.path()),
            false => formats::read_path(copy.path(), None, progress),
        };
        let mut file = read.map_err(|error| self.failures.push(error)).ok()?;
        let home = file.setup.home.take();
        // Nothing in it is unsaved, and the file that it stood for has moved on.
        if !is_unsaved && home.as_ref().is_some_and(|home| stamp_of(&home.path) != home.stamp) {
            copy.discard();
            return None;
        }
        Some(RestoredTab { copy: Some(copy), is_unsaved, ..RestoredTab::of(file, home) })
    }

    /// Also tells whether the world is still the one that the record was made of.
    fn read_original(
        &mut self,
        record: &TabRecord,
        progress: &Progress,
    ) -> Option<(RestoredTab, bool)> {
        let Some(path) = &record.path else {
            return Some((
                RestoredTab {
                    is_example: true,
                    ..RestoredTab::of(example_file(record.example?), None)
                },
                true,
            ));
        };
        let opened =
            Opened::read_path(path, progress).map_err(|_| self.missing.push(path.clone())).ok()?;
        let stamp =
            opened.home.as_ref().and_then(|home| home.stamp).map(|stamp| (stamp.length, stamp.crc));
        Some((RestoredTab::of(opened.file, opened.home), stamp == record.stamp))
    }
}
