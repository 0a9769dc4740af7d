//! Opens the window, or says plainly why it cannot be opened.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::App;
use super::settings::LEAST_WINDOW;
use super::storage::{Places, Storage};
use crate::error::{Error, Result};
use crate::formats::FileArgument;

const WITHOUT_A_WINDOW: &str = "`vivarium run FILE` works without a window; see `vivarium --help`.";
const LIBRARIES: &str = if cfg!(target_os = "linux") {
    "On Debian or Ubuntu, install: libx11-6 libx11-xcb1 libxcursor1 libxi6 libxrender1 libxkbcommon0 \
     libxkbcommon-x11-0 libgl1 libgl1-mesa-dri"
} else {
    "Vivarium needs a graphics driver with OpenGL 2 or later."
};

pub fn launch(file: Option<FileArgument>) -> Result<()> {
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos"))) && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].iter().any(is_set)
    {
        return Err(Error::Invalid(format!("there is no display to open a window on.\n{WITHOUT_A_WINDOW}")));
    }
    let storage = Storage::open(Places::of_user());
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/vivarium.png")).unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_title("Vivarium")
        .with_app_id("vivarium")
        .with_icon(icon)
        .with_inner_size(storage.settings().window)
        .with_min_inner_size(LEAST_WINDOW);
    let options = eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    let mut started = false;
    let create: eframe::AppCreator = Box::new(|creation| {
        started = true;
        let mut app = App::new(&creation.egui_ctx, storage);
        if let Some((path, read)) = file {
            app.load(path, read);
        }
        Ok(Box::new(app))
    });
    // The keyboard library is loaded at run time, and its absence is a panic and not an error.
    let cause = match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Vivarium", options, create))) {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if started => std::panic::resume_unwind(panic),
        Err(_) => "a system library is missing".to_owned(),
        Ok(Err(eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_))) => {
            "the display cannot be reached, or its libraries are missing".into()
        }
        Ok(Err(error)) => format!("OpenGL is not available ({error})"),
    };
    Err(Error::Invalid(format!("the window cannot be opened: {cause}.\n{LIBRARIES}\n{WITHOUT_A_WINDOW}")))
}
