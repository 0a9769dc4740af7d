//! What a page has in place of a file system. `system::disk` says where its files are.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::system::disk;
pub use crate::system::disk::is_file as exists;

/// A page has a copy of each opened file, which never changes.
#[derive(PartialEq)]
pub struct FileVersion;

pub fn version_of(path: &Path) -> Option<FileVersion> {
    exists(path).then_some(FileVersion)
}

/// Gives up at once, since no change can come.
pub fn wait_for_change<T>(_: &[PathBuf], _: &Progress, _: impl Fn() -> Option<T>) -> Result<T> {
    Err(Error::Cancelled)
}

/// Puts a bare name in a folder of its own, since two downloads of one name are two files.
pub fn absolute(path: PathBuf) -> PathBuf {
    if exists(&path) {
        return path;
    }
    Path::new(&format!("/{:016x}", rand::random::<u64>()))
        .join(path.file_name().unwrap_or_default())
}

pub fn is_folder(_: &Path) -> bool {
    false
}

/// Does nothing, since a folder is only a part of its files' paths.
pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

/// A file that belongs to this page. A page sees no recovery file of another page that is open.
pub struct LockedFile {
    path: PathBuf,
    is_discarded: AtomicBool,
}

impl LockedFile {
    fn claim(path: PathBuf) -> Self {
        Self { path, is_discarded: false.into() }
    }

    /// Claims a new name in `folder`. Nothing is written under that name yet.
    pub fn create(folder: &Path, extension: &str) -> Result<Self> {
        Ok(Self::claim(folder.join(format!("{:016x}.{extension}", rand::random::<u64>()))))
    }

    /// Claims the files that closed pages have left, the newest last.
    pub fn orphans(folder: &Path, extension: &str) -> Vec<Self> {
        let mut paths = disk::files_in(folder);
        paths.retain(|path| path.extension() == Some(extension.as_ref()));
        paths.into_iter().map(Self::claim).collect()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        super::file_name(&self.path)
    }

    /// Has the file deleted when this value is dropped, which is after any write still under way.
    pub fn discard(&self) {
        self.is_discarded.store(true, Relaxed);
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        if self.is_discarded.load(Relaxed) {
            disk::delete(&self.path);
        }
    }
}
