//! How much one file may hold, so that opening it never exhausts the memory.

use std::io::{self, Write};

use crate::error::{Error, Result, reserve};
use crate::support::text::{binary_size, excerpt};
use crate::system;
use crate::words::{Message, msg};
use crate::world::World;

/// A message shows this many characters of a file's name.
pub const SHOWN_NAME_LENGTH: usize = 300;

/// The size of a file, after unzipping.
pub const MAX_FILE_BYTES: u64 = system::limit(1 << 30, 128 << 20);
pub const MAX_CASES: usize = 500_000;
/// Every case has its own table, so a species counts once for each case that it is in.
const MAX_SPECIES_IN_CASES: usize = 2_000_000;
const MAX_NAME_BYTES_IN_CASES: usize = 64 << 20;

/// The length of a line in UTF-8. The largest framed board fits on one line.
pub const MAX_LINE_BYTES: usize = 288 << 20;

pub fn file_too_large(name: &str) -> Error {
    Error::Limit(msg!(
        "file-too-large",
        name = excerpt(name, SHOWN_NAME_LENGTH),
        size = binary_size(MAX_FILE_BYTES)
    ))
}

/// How much of the limits on species a file's cases have used so far.
#[derive(Clone, Debug, Default)]
pub struct CaseUsage {
    species: usize,
    name_bytes: usize,
}

impl CaseUsage {
    /// Counts `world` as case `number`, from 1, and refuses it if a limit is passed.
    pub fn add(&mut self, number: usize, world: &World) -> Result<()> {
        let species = world.species().map_or(&[][..], |species| species.list());
        self.species += species.len();
        self.name_bytes += species.iter().map(|species| species.name.len()).sum::<usize>();
        let passed = if number > MAX_CASES {
            msg!("file-too-many-cases", limit = MAX_CASES)
        } else if self.species > MAX_SPECIES_IN_CASES {
            msg!("file-too-many-species", limit = MAX_SPECIES_IN_CASES)
        } else if self.name_bytes > MAX_NAME_BYTES_IN_CASES {
            msg!("file-names-too-long", mebibytes = MAX_NAME_BYTES_IN_CASES >> 20)
        } else {
            return Ok(());
        };
        Err(Error::Limit(passed))
    }
}

/// Makes room for more of what a file holds. The memory may end before any stated limit does.
pub fn make_room<T>(buffer: &mut Vec<T>, more: usize) -> Result<()> {
    if buffer.capacity() - buffer.len() >= more {
        return Ok(());
    }
    reserve(buffer, more).map_err(|problem| Error::Limit(msg!("file-past-memory", problem)))
}

/// Runs `write`, and fails with `refusal` once it has written more than `most` bytes.
pub fn write_at_most(
    out: &mut dyn Write,
    most: u64,
    refusal: Message,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut limited = LimitedWriter { out, bytes: 0, most };
    let written = write(&mut limited);
    if limited.bytes > most { Err(Error::Limit(refusal)) } else { written }
}

struct LimitedWriter<'a> {
    out: &'a mut dyn Write,
    bytes: u64,
    most: u64,
}

impl Write for LimitedWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes += bytes.len() as u64;
        if self.bytes > self.most {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
