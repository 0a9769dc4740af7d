//! Run-time choice of the instruction set.

use fearless_simd::{Level, dispatch};

/// Runs `work` compiled for the best instruction set here. Mark the closure `#[inline(always)]`.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(Level::new(), _simd => work())
}

/// Every instruction set that this machine can run, so that tests try them all.
#[cfg(test)]
pub fn all_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    lesser.into_iter().flatten().chain([Level::baseline(), best]).collect()
}
