//! Lets slow work report its progress, and learn that it has been cancelled.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::error::{Error, Result};
use crate::support::threads;

/// The progress of one piece of work, shared by the thread that works and the thread that watches.
#[derive(Debug, Default)]
pub struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: Arc<AtomicBool>,
}

impl Progress {
    /// Records how much of the work is done. A `total` of zero means that the end is not known.
    pub fn report(&self, done: u64, total: u64) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }

    /// The share that is done, from 0 to 1, if the end is known.
    pub fn fraction(&self) -> Option<f32> {
        let total = self.total.load(Relaxed);
        (total > 0).then(|| (self.done.load(Relaxed) as f32 / total as f32).min(1.0))
    }

    /// A `Progress` for one step of the work. It is cancelled with the whole, but its reports go
    /// nowhere.
    pub fn unreported(&self) -> Self {
        Self { cancelled: self.cancelled.clone(), ..Self::default() }
    }

    /// Asks the work to stop at its next [`Self::check`].
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Fails with [`Error::Cancelled`] once the work has been cancelled.
    ///
    /// In a browser other threads and the window may run meanwhile, so no shared lock may be held.
    pub fn check(&self) -> Result<()> {
        threads::give_way();
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}
