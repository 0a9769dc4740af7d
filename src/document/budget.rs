//! How much memory a document may spend on its past.

use super::Document;
use crate::system;

/// Amounts of memory, in bytes.
#[derive(Clone, Copy, Debug)]
pub struct MemoryBudget {
    /// The edit logs, undo and the checkpoints together. The checkpoints get what the others leave.
    pub total: usize,
    /// The edit logs of all cases.
    pub logs: usize,
    /// The undo history. The nearest step is kept even if it alone takes more.
    pub undo: usize,
}

impl Default for MemoryBudget {
    /// A project file's reader has the same limit on logs, and two undo steps of the largest
    /// ecosystem fit.
    fn default() -> Self {
        system::limit(
            Self { total: 512 << 20, logs: 192 << 20, undo: 224 << 20 },
            Self { total: 128 << 20, logs: 48 << 20, undo: 56 << 20 },
        )
    }
}

impl Document {
    /// The bytes that are left for checkpoints.
    pub(super) fn checkpoint_budget(&self) -> usize {
        self.budget.total.saturating_sub(self.content.log_bytes + self.undo.bytes())
    }

    /// Trims the undo history and the checkpoints, after the logs or the history have grown.
    pub(super) fn keep_within_budget(&mut self) {
        self.undo.trim(self.budget.undo);
        self.worker.lock().timeline.set_budget(self.checkpoint_budget(), self.target_turn());
    }

    /// Divides every part of the budget, so that small boards reach it.
    #[cfg(test)]
    pub fn shrink_budget(&mut self, divisor: usize) -> MemoryBudget {
        let MemoryBudget { total, logs, undo } = self.budget;
        self.budget =
            MemoryBudget { total: total / divisor, logs: logs / divisor, undo: undo / divisor };
        self.keep_within_budget();
        self.budget
    }

    /// The memory that each part takes at present.
    #[cfg(test)]
    pub fn memory_used(&self) -> MemoryBudget {
        let logs = self.content.log_bytes;
        let undo = self.undo.bytes();
        let checkpoints = self.timeline(|timeline| timeline.checkpoint_bytes());
        MemoryBudget { total: logs + undo + checkpoints, logs, undo }
    }
}
