//! Memory from the heap, which is all that a browser has.

use std::ops::{Deref, DerefMut};

use bytemuck::Zeroable;

/// A slice of items that began as zeros.
pub struct HugePages<T>(Box<[T]>);

impl<T: Zeroable> HugePages<T> {
    /// Returns `None` if there is not so much memory.
    pub fn zeroed(count: usize) -> Option<Self> {
        bytemuck::try_zeroed_slice_box(count).ok().map(Self)
    }

    /// Takes from `least` to `most` items. Every item is written at once, so it takes only a few
    /// more than are needed.
    pub fn with_room_to_grow(least: usize, most: usize) -> Option<Self> {
        if least > most { None } else { Self::zeroed(most.min(2 * least)) }
    }
}

impl<T> Deref for HugePages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for HugePages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}
