//! Reads files. A browser has no disk, so there the page stands in for one.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::*;
#[cfg(not(target_family = "wasm"))]
pub use native::*;

pub fn is_file(path: &std::path::Path) -> bool {
    length_of(path).is_some()
}
