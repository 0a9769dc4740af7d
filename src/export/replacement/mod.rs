//! The last step of writing a file, in which it takes its place on a disk or leaves a page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(target_family = "wasm")]
pub use browser::{check, is_irreplaceable, replace};
#[cfg(not(target_family = "wasm"))]
pub use native::{check, is_irreplaceable, replace};
