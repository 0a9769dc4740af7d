//! A file that has been read, and where it may be saved back.

use std::path::{Path, PathBuf};

use super::disk::stamp_of;
use crate::error::Result;
use crate::formats::{self, Home, Stamp, WorldFile};
use crate::progress::Progress;

pub struct Opened {
    pub file: WorldFile,
    pub home: Option<Home>,
    /// The file, or a flag beside it, says which rule is meant.
    pub states_rule: bool,
    /// Where it came from, even if it cannot be saved there.
    pub source: Option<PathBuf>,
}

impl Opened {
    pub fn of(file: WorldFile) -> Self {
        Self { states_rule: file.is_project || file.style.format.keeps_rule(), file, home: None, source: None }
    }

    pub fn read(path: Option<&Path>, read: impl FnOnce() -> Result<WorldFile>) -> Result<Self> {
        // Taken first, so that a change during the reading counts as a change after it.
        let stamp = path.and_then(stamp_of);
        read().map(|file| Self::from_disk(file, path, stamp))
    }

    pub fn from_disk(file: WorldFile, path: Option<&Path>, stamp: Option<Stamp>) -> Self {
        // Saving over a history would replace all its boards with one, and some formats are only read.
        let is_only_read = file.is_history || file.is_foreign || file.style.format.for_writing() != file.style.format;
        let home = path.filter(|_| !is_only_read && stamp.is_some());
        let home = home.map(|path| Home { path: path.into(), is_project: file.is_project, stamp });
        Self { home, source: path.map(Path::to_owned), ..Self::of(file) }
    }

    pub fn read_path(path: &Path, progress: &Progress) -> Result<Self> {
        Self::read(Some(path), || formats::read_path(path, None, progress))
    }
}
