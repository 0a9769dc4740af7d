//! The thread pool, as the kernels use it.

/// From inside the pool, sharing out a piece of work does not put the calling thread to sleep and
/// wake it again. Small boards stay outside, and never start the pool at all.
pub fn within_pool_if<R: Send>(parallel: bool, work: impl FnOnce() -> R + Send) -> R {
    if parallel { rayon::scope(|_| work()) } else { work() }
}
