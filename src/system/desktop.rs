//! What a window needs of the desktop, and the files that the desktop hands to it.

#[cfg(target_os = "macos")]
pub use super::finder::{listen_for_files, listen_for_quit, take_handed_files, take_wish_to_quit};
use crate::words::{Message, msg};

pub const PASTE_KEYS: &str = if cfg!(target_os = "macos") { "Cmd+V" } else { "Ctrl+V" };

const LIBRARIES: &str = "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 libxkbcommon-x11-0 libgl1 libgl1-mesa-dri";
const WAYLAND_LIBRARIES: &str =
    "libwayland-client0 libwayland-egl1 libxkbcommon0 libegl1 libgl1-mesa-dri";

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

pub fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || is_wayland() || is_set("DISPLAY")
}

/// What to try when the window cannot be opened.
pub fn remedy() -> Message {
    if cfg!(target_os = "linux") {
        msg!("launch-install", packages = if is_wayland() { WAYLAND_LIBRARIES } else { LIBRARIES })
    } else {
        msg!("launch-driver")
    }
}

/// Here a double-clicked file comes as an argument, so there is nothing to listen for.
#[cfg(not(target_os = "macos"))]
pub fn listen_for_files() {}

#[cfg(not(target_os = "macos"))]
pub fn take_handed_files(_: &crate::support::task::Waker) -> Vec<std::path::PathBuf> {
    Vec::new()
}

/// Here the keys that quit come to the window like any others.
#[cfg(not(target_os = "macos"))]
pub fn listen_for_quit() {}

#[cfg(not(target_os = "macos"))]
pub fn take_wish_to_quit() -> bool {
    false
}
