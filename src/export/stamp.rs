//! Takes a file's stamp: its length and checksum, which show later whether the file has changed.

use std::io::{self, Write};
use std::path::Path;

use flate2::CrcWriter;

use crate::error::{OrWriteError, Result};
use crate::formats::Stamp;
use crate::system::disk;

/// No larger file is ever opened, so its length alone tells it from any file that was.
pub const MAX_READ_BYTES: u64 = 1 << 30;

/// Returns the stamp of a regular file that can be read. A pipe has none: reading would use it up.
pub fn stamp_of(path: &Path) -> Option<Stamp> {
    let length = disk::length_of(path)?;
    if length > MAX_READ_BYTES {
        return Some(Stamp { length, crc: 0 });
    }
    let mut file = io::BufReader::with_capacity(1 << 18, disk::open(path).ok()?);
    let stamp = stamp_of_written(|out| io::copy(&mut file, out).map(drop).or_write_error()).ok()?;
    Some(Stamp { length, ..stamp })
}

/// Returns the stamp of the bytes that `write` writes, which must be less than 4 GiB.
pub fn stamp_of_written(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Stamp> {
    let mut sum = CrcWriter::new(io::sink());
    write(&mut sum)?;
    Ok(Stamp { length: sum.crc().amount().into(), crc: sum.crc().sum() })
}
