//! Tells whether a file still holds what it held.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use flate2::CrcWriter;

use crate::error::{Result, Written};
use crate::formats::Stamp;

/// No larger file is ever opened, so its length alone tells it from one that was.
pub const LONGEST_READ: u64 = 1 << 30;

/// Only a regular file has one: reading a pipe would use it up.
pub fn stamp_of(path: &Path) -> Option<Stamp> {
    let length = path.metadata().ok().filter(|found| found.is_file())?.len();
    if length > LONGEST_READ {
        return Some(Stamp { length, crc: 0 });
    }
    let mut file = io::BufReader::with_capacity(1 << 18, File::open(path).ok()?);
    let stamp = stamp_of_written(|out| io::copy(&mut file, out).map(drop).written()).ok()?;
    Some(Stamp { length, ..stamp })
}

/// The stamp of a file that held what `write` writes, which is less than 4 GiB.
pub fn stamp_of_written(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<Stamp> {
    let mut sum = CrcWriter::new(io::sink());
    write(&mut sum)?;
    Ok(Stamp { length: sum.crc().amount().into(), crc: sum.crc().sum() })
}
