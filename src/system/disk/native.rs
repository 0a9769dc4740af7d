//! The system's own files.

pub use std::fs::File;
use std::io;
use std::path::Path;

/// Whether the user's files lie in folders, so that a path can be typed, kept and opened again.
pub const HAS_FOLDERS: bool = true;

pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// Returns the length of a regular file. A folder, a pipe or a device has none.
pub fn length_of(path: &Path) -> Option<u64> {
    Some(path.metadata().ok().filter(|found| found.is_file())?.len())
}

/// Returns what messages call the file at `path`.
pub fn name_for_user(path: &Path) -> String {
    path.display().to_string()
}
