//! The window's only door to the file system, or to what a browser has in its place.
//!
//! Documents are the exception: they are read by `formats::read_path`, and every file is written
//! through an `export::Destination`.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::support::text::excerpt;
use crate::system::disk;
pub use crate::system::disk::{HAS_FOLDERS, is_file};

/// The most characters of a name that a message or a tab shows.
pub(super) const MAX_NAME_LENGTH: usize = 80;

/// Returns the last part of a path, shortened for a message.
pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), MAX_NAME_LENGTH)
}

/// Opens a file for reading. The error names the file.
pub fn open(path: &Path) -> Result<impl BufRead + use<>> {
    let file = disk::open(path).map_err(|error| Error::reading(&disk::name_for_user(path), error));
    file.map(BufReader::new)
}

/// Reads one of the program's own JSON files. A file that is missing, damaged or longer than
/// `max_bytes` gives nothing, and the reason is logged.
pub fn read_json<T: DeserializeOwned>(path: &Path, max_bytes: u64) -> Option<T> {
    let input = open(path).inspect_err(|error| log::debug!("{error}")).ok()?;
    let value = serde_json::from_reader(input.take(max_bytes));
    value.inspect_err(|error| log::warn!("{} is damaged: {error}", path.display())).ok()
}
