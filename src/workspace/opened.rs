//! A file that has been read, and where it may be saved back.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::export::stamp_of;
use crate::formats::{self, SaveTarget, Stamp, WorldFile};
use crate::support::progress::Progress;

pub struct Opened {
    pub file: WorldFile,
    pub home: Option<SaveTarget>,
    /// The file, or a flag beside it, says which rule is meant.
    pub states_rule: bool,
    /// Where it came from, even if it cannot be saved there.
    pub source: Option<PathBuf>,
    pub rule_folders: Vec<PathBuf>,
}

impl Opened {
    pub fn of(file: WorldFile) -> Self {
        let states_rule = file.is_project || file.style.format.keeps_rule();
        Self { states_rule, file, home: None, source: None, rule_folders: Vec::new() }
    }

    pub fn read(path: Option<&Path>, read: impl FnOnce() -> Result<WorldFile>) -> Result<Self> {
        // Taken first, so that a change during the reading counts as a change after it.
        let stamp = path.and_then(stamp_of);
        read().map(|file| Self::from_disk(file, path, stamp))
    }

    pub fn from_disk(file: WorldFile, path: Option<&Path>, stamp: Option<Stamp>) -> Self {
        let home = path.filter(|_| file.can_be_written_back() && stamp.is_some());
        let home =
            home.map(|path| SaveTarget { path: path.into(), is_project: file.is_project, stamp });
        Self { home, source: path.map(Path::to_owned), ..Self::of(file) }
    }

    pub fn read_path(path: &Path, progress: &Progress) -> Result<Self> {
        Self::read(Some(path), || formats::read_path(path, None, progress))
    }
}
