//! Zeroed memory in huge pages, where the system has them.
//!
//! HashLife reads all over a large table, and with small pages it waits for address translation as
//! long as for data.

#![expect(
    unsafe_code,
    reason = "huge pages and prefetching: with its batches they cut HashLife's time to a third"
)]

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Zeroable;
use memmap2::{MmapMut, MmapRaw};

/// A slice of items that began as zeros, in memory of its own.
pub struct HugePages<T> {
    map: MmapRaw,
    count: usize,
    items: PhantomData<T>,
}

impl<T: Zeroable> HugePages<T> {
    /// Maps `count` items, or returns `None` if the system has no such memory to give. A page is
    /// taken only once it is written.
    pub fn zeroed(count: usize) -> Option<Self> {
        const { assert!(align_of::<T>() <= 4096) };
        let map = MmapMut::map_anon(count.checked_mul(size_of::<T>())?).ok()?;
        // It is only advice: without it the memory is slower, and no less right.
        #[cfg(target_os = "linux")]
        if let Err(error) = map.advise(memmap2::Advice::HugePage) {
            log::debug!("no huge pages: {error}");
        }
        Some(Self { map: map.into(), count, items: PhantomData })
    }
}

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

impl<T> Deref for HugePages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the map is this value's own, begins at a page, and has room for `count` items.
        // They began as zeros, which are valid, and while they are shared they change only through
        // their own shared mutability.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.count) }
    }
}

impl<T> DerefMut for HugePages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and the borrow of `self` keeps out every other access.
        unsafe { std::slice::from_raw_parts_mut(self.map.as_mut_ptr().cast(), self.count) }
    }
}
