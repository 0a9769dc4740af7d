//! Files' names, and whether a file still holds what it held.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use flate2::CrcWriter;

use crate::formats::Stamp;
use crate::text::excerpt;

/// No larger file is ever opened, so its length alone tells it from one that was.
const LONGEST_READ: u64 = 1 << 30;

/// Only a regular file has one: reading a pipe would use it up.
pub fn stamp_of(path: &Path) -> Option<Stamp> {
    let length = path.metadata().ok().filter(|found| found.is_file())?.len();
    let mut sum = CrcWriter::new(io::sink());
    if length <= LONGEST_READ {
        io::copy(&mut io::BufReader::with_capacity(1 << 18, File::open(path).ok()?), &mut sum).ok()?;
        sum.flush().ok()?;
    }
    Some(Stamp { length, crc: sum.crc().sum() })
}
pub fn file_name(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}

/// A dialog has asked about replacing only the name that was typed, so a longer one must be free.
pub(super) fn with_extension(path: PathBuf, extension: &str) -> PathBuf {
    let longer = path.with_extension(extension);
    if path.extension().is_some() || path.exists() || longer.exists() { path } else { longer }
}
