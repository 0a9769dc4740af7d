//! Starts the app, in a window of its own or on a page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod native;

#[cfg(not(target_family = "wasm"))]
pub use native::launch;

use super::settings::Settings;
use crate::words::Language;

/// About what a title bar and a task bar take, in points.
const DESKTOP_BARS: f32 = 60.0;

/// The first of the user's languages that Vivarium speaks.
fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default()
}

/// Maximises a window that opens too large for its screen, and otherwise remembers its size.
pub(super) fn fit_to_screen(ctx: &egui::Context, settings: &mut Settings) {
    let viewport = ctx.input(|input| input.viewport().clone());
    let fills_screen = viewport.maximized == Some(true) || viewport.fullscreen == Some(true);
    let size = ctx.content_rect().size();
    let is_too_large = viewport
        .monitor_size
        .is_some_and(|screen| size.x > screen.x || size.y + DESKTOP_BARS > screen.y);
    // The first frames do not have the real size yet.
    if ctx.cumulative_frame_nr() == 2 && is_too_large {
        ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
    } else if !fills_screen {
        settings.window = (size * ctx.zoom_factor()).round().into();
    }
}
