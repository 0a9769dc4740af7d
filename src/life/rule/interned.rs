//! Large rules live for ever, once for each content, so that a [`Rule`](super::Rule) can be copied
//! freely.

use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// Equal only to itself, which is to say to whatever has its content.
pub struct Interned<T: 'static>(pub &'static T);

impl<T> Clone for Interned<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Interned<T> {}

impl<T> PartialEq for Interned<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Interned<T> {}

impl<T> Hash for Interned<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl<T> std::ops::Deref for Interned<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

/// By the text that each was made from.
pub struct Interner<T: 'static>(Mutex<FxHashMap<String, Interned<T>>>);

impl<T> Interner<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(FxHashMap::with_hasher(rustc_hash::FxBuildHasher)))
    }

    /// `make` runs without the lock, for it may be slow.
    pub fn get_or_make<E>(
        &self,
        content: String,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Interned<T>, E> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = lock().get(&content) {
            return Ok(known);
        }
        let made = make()?;
        Ok(*lock().entry(content).or_insert_with(|| Interned(Box::leak(Box::new(made)))))
    }
}
