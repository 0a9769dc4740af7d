//! Run-time choice of the instruction set.

use fearless_simd::{Level, dispatch, prelude::*};

/// Runs `work` compiled for the best instruction set here. Mark the closure `#[inline(always)]`.
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    dispatch!(Level::new(), _simd => work())
}

/// Returns, for each of `places`, the byte at that place of its block of `table`.
#[inline(always)]
pub fn look_up<S: Simd, B: SimdBase<S, ByteVector = B>>(table: B, places: B) -> B {
    // SSE2 has no such instruction. Its stand-in, inlined in every kernel, would be most of their
    // code.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if table.token().level().as_sse4_2().is_none() {
        #[inline(never)]
        fn apart<S: Simd, B: SimdBase<S, ByteVector = B>>(table: B, places: B) -> B {
            table.swizzle_dyn_within_blocks(places)
        }
        return apart(table, places);
    }
    table.swizzle_dyn_within_blocks(places)
}

/// Returns every instruction set that this machine can run, so that tests try them all.
#[cfg(test)]
pub fn all_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    lesser.into_iter().flatten().chain([Level::baseline(), best]).collect()
}

#[cfg(all(test, target_arch = "aarch64"))]
mod tests {
    #[test]
    fn the_kernels_run_on_neon() {
        assert!(super::all_levels().iter().all(|level| level.as_neon().is_some()));
    }
}
