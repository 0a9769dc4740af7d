//! What differs between Linux, macOS, Windows and a browser, in a module for each concern.
//!
//! Three concerns stay beside their one user: ending and confining a tested program in
//! `judge/sandbox/`, Cmd for Ctrl in `app/keys.rs`, and huge pages in
//! `life/engine/hashlife/pages/`.

mod access_list;
pub mod console;
#[cfg(feature = "window")]
pub mod desktop;
pub mod disk;
pub mod files;
#[cfg(all(feature = "window", target_os = "macos"))]
mod finder;
pub mod places;
#[cfg(feature = "window")]
pub mod signals;
pub mod tools;

use crate::error::{Error, Result};
use crate::words::msg;

/// A browser has no folders, runs no other programs, and has less memory.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// Refuses, in a browser, work on programs and classes. The compiler then leaves that work out of the
/// page, which is a tenth smaller for it.
#[inline(always)]
pub fn require_a_desktop() -> Result<()> {
    if IS_BROWSER { Err(Error::Invalid(msg!("browser-needs-desktop"))) } else { Ok(()) }
}

/// Chooses between a limit for a desktop and the lower one for a browser.
pub const fn limit<T: Copy>(on_a_desktop: T, in_a_browser: T) -> T {
    if IS_BROWSER { in_a_browser } else { on_a_desktop }
}
