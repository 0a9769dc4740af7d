//! How much one file may hold, so that opening it never exhausts the memory.

use std::io::{self, Write};

use crate::error::{Error, Result, reserve};
use crate::words::msg;
use crate::world::World;

pub const MAX_CASES: usize = 500_000;
/// Every case has its own table, so a species counts once for each case that it is in.
const MAX_SPECIES_IN_CASES: usize = 2_000_000;
const MAX_NAME_BYTES_IN_CASES: usize = 64 << 20;

/// The largest framed board fits on one line.
pub const MAX_LINE_BYTES: usize = 288 << 20;
/// Decoding may make such a line three times as long.
pub const MAX_WINDOWS_LINE_BYTES: usize = 64 << 20;

/// What the cases so far have used of the limits.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    species: usize,
    name_bytes: usize,
}

impl Usage {
    /// Counts `world` as case `number`, from 1.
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

/// Lets `write` write no more than `most` bytes, which is as much as a reader takes.
pub fn write_at_most(
    out: &mut dyn Write,
    most: u64,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let mut counted = Counted { out, bytes: 0, most };
    let written = write(&mut counted);
    if counted.bytes > most { Err(Error::Limit(msg!("file-too-large-to-write"))) } else { written }
}

struct Counted<'a> {
    out: &'a mut dyn Write,
    bytes: u64,
    most: u64,
}

impl Write for Counted<'_> {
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
