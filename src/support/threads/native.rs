//! The system's own threads.

pub use std::thread::sleep;
use std::time::Duration;

use rayon::prelude::*;

/// A handle through which a thread is woken.
pub struct Thread(std::thread::Thread);

impl Thread {
    /// Ends the thread's present or next [`park`].
    pub fn unpark(&self) {
        self.0.unpark();
    }
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> Thread {
    Thread(std::thread::spawn(work).thread().clone())
}

/// Sleeps until this thread is unparked, or for `time` at most. It may also end for no reason.
pub fn park(time: Option<Duration>) {
    match time {
        Some(time) => std::thread::park_timeout(time),
        None => std::thread::park(),
    }
}

/// Does nothing, since the system itself shares out the time.
#[inline(always)]
pub fn give_way() {}

/// Runs `work` on a thread of the pool if `parallel`, and otherwise on this thread.
///
/// A thread of the pool can share out work without going to sleep and being woken again. Small
/// boards stay outside, so that they never start the pool at all.
pub fn within_pool_if<R: Send>(parallel: bool, work: impl FnOnce() -> R + Send) -> R {
    if parallel { rayon::scope(|_| work()) } else { work() }
}

/// Returns what `work` makes of each item, in order. Any thread of the pool may take any item.
pub fn map_in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Send + Sync,
) -> Vec<R> {
    Vec::from_iter(items).into_par_iter().with_max_len(1).map(work).collect()
}
