//! A real file system.

mod locked_file;
mod watch;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

pub use locked_file::LockedFile;
pub use watch::wait_for_change;

/// Tells one version of a file from the next, without reading the file.
#[derive(PartialEq)]
pub struct FileVersion {
    length: u64,
    modified: Option<SystemTime>,
}

/// Returns the version of the file at `path`, or nothing if there is no plain file.
pub fn version_of(path: &Path) -> Option<FileVersion> {
    let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
    Some(FileVersion { length: metadata.len(), modified: metadata.modified().ok() })
}

/// Resolves a relative path against the working folder. A path that cannot be resolved is kept.
pub fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Creates a folder and the folders above it, unless they exist.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}
