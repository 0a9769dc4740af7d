//! Runs the app on a page, and carries between the two what eframe leaves out.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Event, FullOutput, OutputCommand, RawInput, ViewportCommand};
use wasm_bindgen::prelude::*;

use super::system_language;
use crate::app::App;
use crate::app::settings_store::{Places, SettingsStore};
use crate::formats::Site;
use crate::words::msg;
use crate::workspace::Notice;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn canvas() -> web_sys::HtmlCanvasElement;
    fn is_embedded() -> bool;
    /// The page's own address, without its query and its fragment.
    fn site_address() -> String;
    /// Has `wake` called whenever one of the `take` functions has something new.
    fn on_news(wake: &js_sys::Function);
    fn take_link() -> Option<String>;
    fn take_dropped_paths() -> Vec<String>;
    fn take_pasted_text() -> Option<String>;
    /// Returns `copy` for the clipboard, and `full` or `blocked` for the storage.
    fn take_refusal() -> Option<String>;
    fn copy_text(text: &str);
    /// Tells of a refusal if the page has no clipboard that a picture could go to.
    fn check_clipboard();
    fn request_paste();
    fn set_title(title: &str);
    fn set_fullscreen(is_on: bool);
    /// While work is at risk, the browser asks before it leaves the page.
    fn set_work_at_risk(is_at_risk: bool);
    /// An idle page gets no frames until one of these two asks for them.
    fn wake_frames();
    fn frame_done(next_after_milliseconds: f64);
    fn report_no_webgl();
    fn report_fault(cause: &str);
    fn set_language(code: &str);
}

/// Starts the app on the page's canvas, and returns at once.
#[wasm_bindgen]
pub fn start_app() {
    std::panic::set_hook(Box::new(|panic| report_fault(&panic.to_string())));
    let create: eframe::AppCreator =
        Box::new(|creation| Ok(Box::new(Page::new(&creation.egui_ctx))));
    wasm_bindgen_futures::spawn_local(async {
        let options = eframe::WebOptions { dithering: false, ..Default::default() };
        if eframe::WebRunner::new().start(canvas(), options, create).await.is_err() {
            report_no_webgl();
        }
    });
}

/// The app, as a page shows it.
struct Page {
    app: App,
    _wake: Closure<dyn Fn()>,
}

impl Page {
    fn new(ctx: &Context) -> Self {
        // A frame in someone's lesson keeps nothing.
        let places = if is_embedded() { None } else { Places::of_user() };
        let mut store = SettingsStore::open(places);
        store.settings.site = Site::parse(&site_address()).ok();
        let repainter = ctx.clone();
        let wake = move || {
            repainter.request_repaint_after(Duration::from_micros(1));
            wake_frames();
        };
        let mut app = App::with_waker(ctx, store, system_language(), Arc::new(wake.clone()));
        app.controls.is_embedded = is_embedded();
        let wake = Closure::<dyn Fn()>::new(wake);
        on_news(wake.as_ref().unchecked_ref());
        Self { app, _wake: wake }
    }

    fn tell_of_refusal(&mut self, refusal: &str) {
        let problem = match refusal {
            "copy" => msg!("browser-no-copy"),
            "full" => msg!("notice-no-recovery", error = msg!("browser-storage-full")),
            _ => msg!("notice-no-recovery", error = msg!("browser-storage-blocked")),
        };
        self.app.workspace.prompts.tell(Notice::problem(problem));
    }
}

impl eframe::App for Page {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        drop_repeated_presses(ctx, &mut input.events);
        input.events.extend(take_pasted_text().map(Event::Paste));
        for path in take_dropped_paths() {
            input.dropped_files.push(Arc::new(DroppedFile(path.into())));
        }
    }

    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        if let Some(link) = take_link() {
            self.app.workspace.files.open_link(link);
        }
        self.app.logic(ctx, frame);
        if let Some(refusal) = take_refusal() {
            self.tell_of_refusal(&refusal);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
        set_language(self.app.language().code());
        set_work_at_risk(!is_embedded() && self.app.workspace.has_work_at_risk());
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        // eframe would only log a refusal, after the app has said that the text is copied.
        for command in &output.platform_output.commands {
            match command {
                OutputCommand::CopyText(text) => copy_text(text),
                OutputCommand::CopyImage(_) => check_clipboard(),
                _ => {}
            }
        }
        output.platform_output.commands.retain(|it| !matches!(it, OutputCommand::CopyText(_)));
        for viewport in output.viewport_output.values_mut() {
            frame_done(viewport.repaint_delay.as_secs_f64() * 1000.0);
            for command in viewport.commands.drain(..) {
                match command {
                    ViewportCommand::Title(title) => set_title(&title),
                    ViewportCommand::RequestPaste => request_paste(),
                    ViewportCommand::Fullscreen(is_on) => set_fullscreen(is_on),
                    _ => {}
                }
            }
        }
    }
}

/// eframe reports each finger as a press and a release of the mouse's button, and then once more as a
/// touch. Only the first of each counts, or one tap would draw a cell and erase it again.
fn drop_repeated_presses(ctx: &Context, events: &mut Vec<Event>) {
    let mut is_down = ctx.input(|input| input.pointer.primary_down());
    events.retain(|event| match *event {
        Event::PointerButton { button: egui::PointerButton::Primary, pressed, .. } => {
            std::mem::replace(&mut is_down, pressed) != pressed
        }
        _ => true,
    });
}

/// A dropped file that the page has read already, so that its path is all that the app needs.
#[derive(Debug)]
struct DroppedFile(PathBuf);

impl egui::DroppedFile for DroppedFile {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes_async(&self) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, String>> + '_>> {
        let file = crate::system::disk::open(&self.0).map_err(|error| error.to_string());
        Box::pin(std::future::ready(file.map(std::io::Cursor::into_inner)))
    }
}
