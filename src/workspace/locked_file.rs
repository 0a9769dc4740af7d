//! A file that belongs to one window while that runs.
//!
//! Beside it lies a lock file that its window keeps locked. The system lets go of that lock however
//! the process ends, so a file whose lock can be taken has been orphaned.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::error::{Error, Result};

pub struct LockedFile {
    path: PathBuf,
    lock: File,
    discarded: AtomicBool,
}

impl LockedFile {
    fn claim(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, lock, discarded: false.into() })
    }

    /// Takes a new name in `folder`. Nothing is written under it yet.
    pub fn create(folder: &Path, extension: &str) -> Result<Self> {
        let path = folder.join(format!("{:016x}.{extension}", rand::random::<u64>()));
        let claimed = fs::create_dir_all(folder).and_then(|()| Self::claim(path));
        claimed.map_err(|error| Error::writing(&folder.display().to_string(), error))
    }

    /// The files that no running window holds, the newest last.
    pub fn orphans(folder: &Path, extension: &str) -> Vec<Self> {
        let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<PathBuf> =
            paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
        paths.sort_by_cached_key(|path| path.metadata().and_then(|found| found.modified()).ok());
        paths
            .into_iter()
            .filter_map(|path| Self::claim(path).ok())
            .filter(|file| file.path.exists())
            .collect()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The file goes when this is dropped, and so only after any write that is still under way.
    pub fn discard(&self) {
        self.discarded.store(true, Relaxed);
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        if self.discarded.load(Relaxed) {
            // A file that stays is only opened once more.
            drop(fs::remove_file(&self.path));
        }
        if !self.path.exists() {
            drop(fs::remove_file(self.path.with_extension("lock")));
        }
        // Closing is not enough while a child process that is just being started shares the
        // descriptor.
        drop(self.lock.unlock());
    }
}
