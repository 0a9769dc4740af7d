//! Stores each large rule once and never frees it, so that a [`Rule`](super::Rule) can be `Copy`.

use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// A reference to a stored value. Equal contents are stored once, so addresses are compared.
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

/// The stored values, by the text that each was made from.
pub struct Interner<T: 'static>(Mutex<FxHashMap<String, Interned<T>>>);

impl<T> Interner<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(FxHashMap::with_hasher(rustc_hash::FxBuildHasher)))
    }

    /// Returns the value stored for `content`, and makes it first if there is none. `make` may be
    /// slow, so it runs without the lock.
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
