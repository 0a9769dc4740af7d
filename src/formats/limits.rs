//! How much one file may hold, so that opening it never exhausts the memory.

use crate::error::{Error, Result};
use crate::words::msg;
use crate::world::World;

pub const MAX_CASES: usize = 500_000;
/// Every case has its own table, so a species counts once for each case that it is in.
const MAX_SPECIES_IN_CASES: usize = 2_000_000;
const MAX_NAME_BYTES_IN_CASES: usize = 64 << 20;

/// What the cases so far have used of the limits.
#[derive(Clone, Debug, Default)]
pub struct Usage {
    species: usize,
    name_bytes: usize,
}

impl Usage {
    /// Counts `world` as case `number`, from 1.
    pub fn add(&mut self, number: usize, world: &World) -> Result<()> {
        let species = world.ecosystem().map_or(&[][..], |cells| cells.table().list());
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
