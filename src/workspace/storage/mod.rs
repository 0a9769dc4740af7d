//! The window's only door to the file system, so that a system without one replaces this folder.
//!
//! Documents are the exception: they are read by `formats::read_path`, and every file is written
//! through an `export::Destination`.

mod locked_file;
mod watch;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use locked_file::LockedFile;
use serde::de::DeserializeOwned;
pub use watch::wait_for_change;

use crate::error::{Error, Result};
use crate::support::text::excerpt;

/// The most characters of a name that a message or a tab shows.
pub(super) const MAX_NAME_LENGTH: usize = 80;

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

/// Returns the last part of a path, shortened for a message.
pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), MAX_NAME_LENGTH)
}

/// Resolves a relative path against the working folder. A path that cannot be resolved is kept.
pub fn absolute(path: PathBuf) -> PathBuf {
    std::path::absolute(&path).unwrap_or(path)
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Creates a folder and the folders above it, unless they exist.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Opens a file for reading. The error names the file.
pub fn open(path: &Path) -> Result<impl BufRead + use<>> {
    let file = File::open(path).map_err(|error| Error::reading(&path.display().to_string(), error));
    file.map(BufReader::new)
}

/// Reads one of the program's own JSON files. A file that is missing, damaged or longer than
/// `max_bytes` gives nothing, and the reason is logged.
pub fn read_json<T: DeserializeOwned>(path: &Path, max_bytes: u64) -> Option<T> {
    let input = open(path).inspect_err(|error| log::debug!("{error}")).ok()?;
    let value = serde_json::from_reader(input.take(max_bytes));
    value.inspect_err(|error| log::warn!("{} is damaged: {error}", path.display())).ok()
}
