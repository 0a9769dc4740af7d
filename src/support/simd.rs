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

/// Works out a bitwise formula of three vectors, which is written as a closure over their names.
///
/// AVX-512 has one instruction for any such formula. The compiler finds it for some formulas, but
/// not for those that share a part with another.
macro_rules! gate {
    (|$a:ident, $b:ident, $c:ident| $formula:expr) => {{
        const TRUTH_TABLE: i32 = {
            let ($a, $b, $c) = (0xf0, 0xcc, 0xaa);
            $formula & 0xff
        };
        $crate::support::simd::by_truth_table::<TRUTH_TABLE, _, _>([$a, $b, $c], $formula)
    }};
}
pub(crate) use gate;

/// Returns `result`, or the same bits from the truth table where one instruction gives them.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn by_truth_table<const TABLE: i32, S: Simd, V: SimdInt<S>>(inputs: [V; 3], result: V) -> V {
    #[cfg(target_arch = "x86_64")]
    if const { size_of::<V>() == 64 && S::u8s::LEN == 64 }
        && let Some(avx512) = result.token().level().as_avx512()
    {
        use fearless_simd::u8x64;
        fearless_simd::kernel!(
            #[inline]
            fn ternary<const TABLE: i32>(avx512: Avx512, a: &[u8], b: &[u8], c: &[u8]) -> [u8; 64] {
                let bits = std::arch::x86_64::_mm512_ternarylogic_epi64::<TABLE>(
                    u8x64::from_slice(avx512, a).into(),
                    u8x64::from_slice(avx512, b).into(),
                    u8x64::from_slice(avx512, c).into(),
                );
                u8x64::simd_from(avx512, bits).into()
            }
        );
        let [a, b, c] = [inputs[0].to_bytes(), inputs[1].to_bytes(), inputs[2].to_bytes()];
        let bytes = ternary::<TABLE>(avx512, a.as_slice(), b.as_slice(), c.as_slice());
        return V::from_bytes(V::ByteVector::from_slice(result.token(), &bytes));
    }
    result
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
