//! One piece of slow work on a thread of its own, such as a load or an export.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};

use crate::error::{Error, Result};
use crate::support::progress::Progress;
use crate::support::threads;
use crate::words::msg;

/// Tells the window that there is something new to show.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Runs `work` and turns a panic into an error, so that a fault in background work cannot lose the
/// user's world.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied());
        Err(Error::Invalid(msg!("internal-fault", cause = cause.unwrap_or("?"))))
    })
}

/// Work that runs on its own thread. Dropping the task cancels the work.
pub struct Task<T> {
    progress: Arc<Progress>,
    result: mpsc::Receiver<Result<T>>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and calls `wake` when its result is ready.
    pub fn spawn(wake: Waker, work: impl FnOnce(&Progress) -> Result<T> + Send + 'static) -> Self {
        let (sender, result) = mpsc::sync_channel(1);
        let progress = Arc::<Progress>::default();
        let shared = progress.clone();
        threads::spawn(move || {
            if sender.send(catch_panic(|| work(&shared))).is_ok() {
                wake();
            }
        });
        Self { progress, result }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Takes the result if the work has ended. It is given only once.
    pub fn take_result(&self) -> Option<Result<T>> {
        self.result.try_recv().ok()
    }

    /// Blocks until the work has ended and has let go of all that it held.
    pub fn wait(&self) -> Result<T> {
        self.result.recv().unwrap_or(Err(Error::Cancelled))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
