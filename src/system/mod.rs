//! What differs between Linux, macOS and Windows, in a module for each concern.
//!
//! Three concerns stay beside their one user: ending and confining a tested program in
//! `judge/sandbox/`, Cmd for Ctrl in `app/keys.rs`, and huge pages in
//! `life/engine/hashlife/pages.rs`.

mod access_list;
pub mod console;
#[cfg(feature = "window")]
pub mod desktop;
pub mod files;
#[cfg(all(feature = "window", target_os = "macos"))]
mod finder;
pub mod places;
#[cfg(feature = "window")]
pub mod signals;
pub mod tools;
