//! What a project may come to in memory. The writer keeps the same accounts, so that what is saved
//! opens again.

use crate::error::{Error, Result};
use crate::formats::CaseUsage;
use crate::system;
use crate::words::{Message, msg};
use crate::world::{World, WorldChange};

const START_MEBIBYTES: usize = system::limit(512, 128);
const EDIT_MEBIBYTES: usize = system::limit(192, 48);
const REDRAWN_MEBIBYTES: usize = system::limit(2048, 512);

/// What a project has used so far. `starts`, `edits` and `redrawn` are in bytes.
#[derive(Default)]
pub struct ProjectBudget {
    cases: usize,
    usage: CaseUsage,
    starts: usize,
    edits: usize,
    redrawn: usize,
}

impl ProjectBudget {
    pub fn add_start(&mut self, start: &World) -> Result<()> {
        self.cases += 1;
        self.usage.add(self.cases, start)?;
        spend(&mut self.starts, start.bytes(), START_MEBIBYTES, |mebibytes| {
            msg!("project-starts-limit", mebibytes)
        })
    }

    pub fn add_edit(&mut self, change: &WorldChange) -> Result<()> {
        self.add_edit_bytes(change.bytes())
    }

    pub fn add_edit_bytes(&mut self, bytes: usize) -> Result<()> {
        spend(&mut self.edits, bytes, EDIT_MEBIBYTES, |mebibytes| {
            msg!("project-edits-limit", mebibytes)
        })
    }

    /// Counts one edit at the start. A few bytes of a file can ask for a whole start to be drawn
    /// on, and that is done while the file is opened.
    pub fn add_redrawing(&mut self, start: &World) -> Result<()> {
        let refusal = |mebibytes| msg!("project-redrawing-limit", mebibytes);
        spend(&mut self.redrawn, start.bytes(), REDRAWN_MEBIBYTES, refusal)
    }
}

/// Adds `bytes` to `spent`, and fails with `refusal` if the total then exceeds `mebibytes`.
fn spend(
    spent: &mut usize,
    bytes: usize,
    mebibytes: usize,
    refusal: fn(usize) -> Message,
) -> Result<()> {
    *spent = spent.saturating_add(bytes);
    if *spent > mebibytes << 20 { Err(Error::Limit(refusal(mebibytes))) } else { Ok(()) }
}
