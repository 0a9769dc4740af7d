//! A file that belongs to one window while that window runs.
//!
//! Beside the file lies a lock file that the window keeps locked. The system releases the lock
//! however the process ends, so a file whose lock can be taken has been orphaned.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::create_folder;
use crate::error::{Error, Result};

const LOCK_EXTENSION: &str = "lock";

/// A path that no other window will use until this value is dropped.
pub struct LockedFile {
    path: PathBuf,
    lock: File,
    is_discarded: AtomicBool,
}

impl LockedFile {
    fn claim(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension(LOCK_EXTENSION))?;
        lock.try_lock()?;
        Ok(Self { path, lock, is_discarded: false.into() })
    }

    /// Claims a new name in `folder`. Nothing is written under that name yet.
    pub fn create(folder: &Path, extension: &str) -> Result<Self> {
        let path = folder.join(format!("{:016x}.{extension}", rand::random::<u64>()));
        let claimed = create_folder(folder).and_then(|()| Self::claim(path));
        claimed.map_err(|error| Error::writing(&folder.display().to_string(), error))
    }

    /// Claims the files that no running window holds, the newest last.
    pub fn orphans(folder: &Path, extension: &str) -> Vec<Self> {
        let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension() == Some(extension.as_ref()));
        paths.sort_by_cached_key(|path| path.metadata().and_then(|found| found.modified()).ok());
        let claimed = paths.into_iter().filter_map(|path| Self::claim(path).ok());
        // A file's owner may have deleted it just before releasing the lock.
        claimed.filter(|file| file.path.exists()).collect()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Has the file deleted when this value is dropped, which is after any write still under way.
    pub fn discard(&self) {
        self.is_discarded.store(true, Relaxed);
    }

    fn log_failure(&self, action: &str, result: io::Result<()>) {
        if let Err(error) = result {
            log::debug!("cannot {action} {}: {error}", self.path.display());
        }
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        if self.is_discarded.load(Relaxed) {
            // A file that cannot be deleted is only restored once more.
            self.log_failure("delete", fs::remove_file(&self.path));
        }
        if !self.path.exists() {
            let lock_path = self.path.with_extension(LOCK_EXTENSION);
            self.log_failure("delete the lock of", fs::remove_file(lock_path));
        }
        // Closing the lock file is not enough while a child process that is just being started
        // shares its descriptor.
        self.log_failure("unlock", self.lock.unlock());
    }
}
