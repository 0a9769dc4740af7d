//! All access to threads, which are the system's on a desktop and take turns in a browser.
//!
//! The kernels also use rayon's parallel iterators, which run on the calling thread where there is
//! no pool. Work that checks its `Progress` must use [`map_in_parallel`] instead, because a
//! browser's threads change places at those checks, and rayon cannot be left half-way.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

pub use std::thread::scope;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;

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
