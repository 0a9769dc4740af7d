//! Opens the window, or says plainly why it cannot be opened.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::system_language;
use crate::app::App;
use crate::app::settings::MIN_WINDOW_SIZE;
use crate::app::settings_store::{Places, SettingsStore};
use crate::error::{Error, Result};
use crate::formats::Launch;
use crate::system::{console, desktop, signals};
use crate::words::msg;

/// What is logged unless `RUST_LOG` says otherwise. The crates that are named warn in ordinary
/// use, of things that no user can mend.
const LOG_FILTER: &str = "warn,arboard=error,winit=error,egui_system_font_provider=error";

/// Opens the window, and returns once it has closed.
pub fn launch(launch: Launch) -> Result<()> {
    // The toolkit and the file dialogs report their troubles only through the log.
    let filter = env_logger::Env::default().default_filter_or(LOG_FILTER);
    if let Err(error) = env_logger::try_init_from_env(filter) {
        log::debug!("the program that embeds Vivarium has its own logger: {error}");
    }
    if !desktop::has_display() {
        return Err(Error::Invalid(msg!("launch-no-display")));
    }
    let mut store = SettingsStore::open(Places::of_user());
    store.settings.language = launch.language.or(store.settings.language);
    let language = system_language();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/vivarium.png"))
        .unwrap_or_default();
    let viewport = egui::ViewportBuilder::default()
        .with_title("Vivarium")
        .with_app_id("vivarium")
        .with_icon(icon)
        .with_inner_size(store.settings.window)
        .with_min_inner_size(MIN_WINDOW_SIZE);
    let options =
        eframe::NativeOptions { viewport, renderer: eframe::Renderer::Glow, ..Default::default() };
    let spoken = store.settings.language.unwrap_or(language);
    desktop::listen_for_files();
    let mut started = false;
    let create: eframe::AppCreator = Box::new(|creation| {
        started = true;
        let mut app = App::new(&creation.egui_ctx, store, language);
        signals::listen(app.wake.clone());
        desktop::listen_for_quit();
        for file in launch.files {
            app.workspace.files.open_argument(file);
        }
        Ok(Box::new(app))
    });
    // The keyboard library is loaded at run time, and its absence is a panic and not an error.
    let run = AssertUnwindSafe(|| eframe::run_native("Vivarium", options, create));
    let cause = match catch_unwind(run) {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if started => std::panic::resume_unwind(panic),
        Err(_) => msg!("launch-no-library"),
        Ok(Err(eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_))) => {
            msg!("launch-unreachable")
        }
        Ok(Err(error)) => msg!("launch-no-opengl", error = error.to_string()),
    };
    let problem = msg!("launch-failed", cause, remedy = desktop::launch_advice());
    if console::is_absent() {
        let dialog =
            rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Vivarium");
        dialog.set_description(spoken.say(msg!("cli-error", problem = &problem))).show();
    }
    Err(Error::Invalid(problem))
}
