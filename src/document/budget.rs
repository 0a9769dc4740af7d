//! How much memory a document may spend on its past.

use super::Document;

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// For the edit logs, undo and the checkpoints together. The checkpoints get what the others
    /// leave.
    pub total: usize,
    pub logs: usize,
    /// The nearest step is kept even if it alone takes more.
    pub undo: usize,
}

impl Default for Budget {
    /// A project file's reader has the same limit on logs, and two undo steps of the largest
    /// ecosystem fit.
    fn default() -> Self {
        Self { total: 512 << 20, logs: 192 << 20, undo: 224 << 20 }
    }
}

impl Document {
    pub(super) fn checkpoint_budget(&self) -> usize {
        self.budget.total.saturating_sub(self.content.log_bytes + self.undo.bytes())
    }

    /// After the logs or undo have grown.
    pub(super) fn keep_within_budget(&mut self) {
        self.undo.trim(self.budget.undo);
        self.worker.lock().timeline.set_budget(self.checkpoint_budget(), self.cursor());
    }

    /// Divides every part of the budget, so that small boards reach it.
    #[cfg(test)]
    pub fn shrink_budget(&mut self, divisor: usize) -> Budget {
        let Budget { total, logs, undo } = self.budget;
        self.budget = Budget { total: total / divisor, logs: logs / divisor, undo: undo / divisor };
        self.keep_within_budget();
        self.budget
    }

    #[cfg(test)]
    pub fn spent(&self) -> Budget {
        let logs = self.content.log_bytes;
        let undo = self.undo.bytes();
        Budget {
            total: logs + undo + self.timeline(|timeline| timeline.checkpoint_bytes()),
            logs,
            undo,
        }
    }
}
