//! Zeroed memory in huge pages, where the system has them.
//!
//! HashLife reads all over a large table, and with small pages it waits for address translation as
//! long as for data.

#![cfg_attr(
    not(target_family = "wasm"),
    expect(
        unsafe_code,
        reason = "huge pages and prefetching: with its batches they cut HashLife's time to a third"
    )
)]

#[cfg(target_family = "wasm")]
mod heap;
#[cfg(not(target_family = "wasm"))]
mod mapped;

#[cfg(target_family = "wasm")]
pub use heap::HugePages;
#[cfg(not(target_family = "wasm"))]
pub use mapped::HugePages;

/// Has an item brought into the processor's cache, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let item = items.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch cannot fault or change anything, and every x86-64 has the instruction.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(item.cast());
    }
    // SAFETY: the same holds for every 64-bit Arm.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!(
            "prfm pldl1keep, [{}]",
            in(reg) item,
            options(readonly, nostack, preserves_flags),
        );
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = item;
}
