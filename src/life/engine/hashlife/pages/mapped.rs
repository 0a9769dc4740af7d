//! Memory that the system maps.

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

    /// Maps from `least` to `most` items. Pages that are not written cost nothing, so it takes as
    /// many as it can.
    pub fn with_room_to_grow(least: usize, most: usize) -> Option<Self> {
        let counts = std::iter::successors(Some(most), |count| Some(count / 2));
        let enough = counts.take_while(|&count| count >= least);
        // Where address space is short, as much again is left for the rest of the program.
        enough.filter(|count| Self::zeroed(2 * count).is_some()).find_map(Self::zeroed)
    }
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
