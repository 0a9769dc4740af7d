//! Opens the window, or says plainly why it cannot be opened.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::App;
use super::settings::{LEAST_ROOM, Settings};
use super::storage::{Places, Storage};
use crate::error::{Error, Result};
use crate::formats::Launch;
use crate::words::{Language, msg};

const LIBRARIES: &str =
    "libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 libxkbcommon-x11-0 libgl1 libgl1-mesa-dri";
/// About what a title bar and a task bar take, in points.
const DESKTOP_BARS: f32 = 60.0;

pub fn launch(launch: Launch) -> Result<()> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos"))) && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
    {
        return Err(Error::Invalid(msg!("launch-no-display")));
    }
    let mut storage = Storage::open(Places::of_user());
    storage.settings.language = launch.language.or(storage.settings.language);
    let language = sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale)).unwrap_or_default();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/vivarium.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_title("Vivarium")
        .with_app_id("vivarium")
        .with_icon(icon)
        .with_inner_size(storage.settings.window)
        .with_min_inner_size(LEAST_ROOM);
    let options = eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    let mut started = false;
    let create: eframe::AppCreator = Box::new(|creation| {
        started = true;
        let mut app = App::new(&creation.egui_ctx, storage, language);
        launch.files.into_iter().for_each(|file| app.workspace.open_argument(file));
        Ok(Box::new(app))
    });
    // The keyboard library is loaded at run time, and its absence is a panic and not an error.
    let cause = match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Vivarium", options, create))) {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if started => std::panic::resume_unwind(panic),
        Err(_) => msg!("launch-no-library"),
        Ok(Err(eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_))) => msg!("launch-unreachable"),
        Ok(Err(error)) => msg!("launch-no-opengl", error = error.to_string()),
    };
    let remedy =
        if cfg!(target_os = "linux") { msg!("launch-install", packages = LIBRARIES) } else { msg!("launch-driver") };
    Err(Error::Invalid(msg!("launch-failed", cause, remedy)))
}

/// A window that opens too large for its screen is maximised. Any other has its size remembered.
pub(super) fn fit_to_screen(ctx: &egui::Context, settings: &mut Settings) {
    let (screen, fills_screen) = ctx.input(|input| {
        let viewport = input.viewport();
        (viewport.monitor_size, viewport.maximized == Some(true) || viewport.fullscreen == Some(true))
    });
    let size = ctx.content_rect().size();
    if ctx.cumulative_frame_nr() == 2
        && screen.is_some_and(|screen| size.x > screen.x || size.y + DESKTOP_BARS > screen.y)
    {
        ctx.send_viewport_cmd(egui::ViewportCommand::Maximized(true));
    } else if !fills_screen {
        settings.window = (size * ctx.zoom_factor()).round().into();
    }
}
