//! The project file.

use std::io::Write;

use super::WorldFile;
use crate::error::Result;

pub fn write_project(_: &mut dyn Write, _: &WorldFile) -> Result<()> {
    todo!()
}
