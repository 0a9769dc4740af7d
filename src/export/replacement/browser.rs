//! Gathers a file in memory, and hands it to the page once it is whole.

use std::io::{self, Write};
use std::path::Path;

use crate::error::Result;
use crate::formats::{MAX_FILE_BYTES, write_at_most};
use crate::support::text::binary_size;
use crate::system::disk;
use crate::words::msg;

pub fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut bytes = Vec::new();
    let refusal = msg!("browser-download-too-large", size = binary_size(MAX_FILE_BYTES));
    write_at_most(&mut bytes, MAX_FILE_BYTES, refusal, fill)?;
    disk::write(path, &bytes)
}

/// Any name will do for a download.
pub fn check(_: &Path) -> io::Result<()> {
    Ok(())
}

/// A page's files have no owners or rights that could stand in the way.
pub fn is_irreplaceable(_: &io::Error) -> bool {
    false
}
