//! What a window needs of the desktop, and the files that the desktop hands to it.

#[cfg(target_os = "macos")]
pub use super::finder::{listen_for_files, listen_for_quit, take_handed_files, take_quit_request};
use crate::words::{Message, msg};

/// The keys that paste, as messages name them.
pub const PASTE_KEYS: &str = if cfg!(target_os = "macos") { "Cmd+V" } else { "Ctrl+V" };

/// The Debian packages that a window needs, under X11 and under Wayland.
const X11_LIBRARIES: &str = "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 \
    libxkbcommon-x11-0 libgl1 libgl1-mesa-dri";
const WAYLAND_LIBRARIES: &str =
    "libwayland-client0 libwayland-egl1 libxkbcommon0 libegl1 libgl1-mesa-dri";

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_wayland() -> bool {
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// Whether there is a desktop on which a window could open.
pub fn has_display() -> bool {
    cfg!(any(windows, target_os = "macos")) || is_wayland() || is_set("DISPLAY")
}

/// Advice for when the window cannot be opened.
pub fn launch_advice() -> Message {
    if cfg!(target_os = "linux") {
        let packages = if is_wayland() { WAYLAND_LIBRARIES } else { X11_LIBRARIES };
        msg!("launch-install", packages)
    } else {
        msg!("launch-driver")
    }
}

/// Does nothing: except on macOS, a double-clicked file comes as an argument.
#[cfg(not(target_os = "macos"))]
pub fn listen_for_files() {}

#[cfg(not(target_os = "macos"))]
pub fn take_handed_files(_: &crate::support::task::Waker) -> Vec<std::path::PathBuf> {
    Vec::new()
}

/// Does nothing: except on macOS, the keys that quit reach the window like any other keys.
#[cfg(not(target_os = "macos"))]
pub fn listen_for_quit() {}

#[cfg(not(target_os = "macos"))]
pub fn take_quit_request() -> bool {
    false
}
