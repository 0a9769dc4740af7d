//! A file that has been read, and where it may be saved back.

use std::path::Path;

use super::disk::stamp_of;
use crate::error::Result;
use crate::formats::{self, Home, WorldFile};
use crate::progress::Progress;

pub struct Opened {
    pub file: WorldFile,
    pub home: Option<Home>,
    /// The file, or a flag beside it, says which rule is meant.
    pub states_rule: bool,
}

impl Opened {
    pub fn of(file: WorldFile) -> Self {
        Self { states_rule: file.is_project || file.style.format.keeps_rule(), file, home: None }
    }

    pub fn read(path: Option<&Path>, read: impl FnOnce() -> Result<WorldFile>) -> Result<Self> {
        // Taken first, so that a change during the reading counts as a change after it.
        let stamp = path.and_then(stamp_of);
        let file = read()?;
        // Saving over a history would replace all its boards with one, and some formats are only read.
        let can_be_saved_back = !file.is_history && file.style.format.for_writing() == file.style.format;
        let home = path.filter(|_| can_be_saved_back && stamp.is_some());
        let home = home.map(|path| Home { path: path.into(), is_project: file.is_project, stamp });
        Ok(Self { home, ..Self::of(file) })
    }

    pub fn read_path(path: &Path, progress: &Progress) -> Result<Self> {
        Self::read(Some(path), || formats::read_path(path, None, progress))
    }
}
