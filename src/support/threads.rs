//! All access to threads, so that a system without them changes only this file.
//!
//! The kernels also use rayon's parallel iterators, which run on the calling thread where there is
//! no pool.

pub use std::thread::{scope, sleep, spawn};

use crate::error::{Error, Result};
use crate::words::msg;

/// How many threads this machine can run at once.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Sets how many threads the kernels share. It must come before the first use of the pool.
pub fn set_pool_size(threads: usize) -> Result<()> {
    let built = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
    built.map_err(|error| Error::Invalid(msg!("cli-no-threads", reason = error.to_string())))
}

/// Runs `work` on a thread of the pool if `parallel`, and otherwise on this thread.
///
/// A thread of the pool can share out work without going to sleep and being woken again. Small
/// boards stay outside, so that they never start the pool at all.
pub fn within_pool_if<R: Send>(parallel: bool, work: impl FnOnce() -> R + Send) -> R {
    if parallel { rayon::scope(|_| work()) } else { work() }
}
