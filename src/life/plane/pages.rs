//! Zeroed memory in huge pages, where the system has them.
//!
//! HashLife reads all over a large table, and with small pages it waits for address translation as long as for data.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

pub struct Pages<T> {
    map: MmapMut,
    items: PhantomData<T>,
}

impl<T: Pod> Pages<T> {
    /// `None` if the system has no such memory to give.
    pub fn zeroed(count: usize) -> Option<Self> {
        let map = MmapMut::map_anon(count * size_of::<T>()).ok()?;
        // It is only advice: without it the memory is slower, and no less right.
        #[cfg(target_os = "linux")]
        drop(map.advise(memmap2::Advice::HugePage));
        Some(Self { map, items: PhantomData })
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.map)
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.map)
    }
}
