//! The window. Only this module names egui or rfd.

mod actions;
mod canvas;
mod commands;
mod dialogs;
mod export_form;
mod files;
mod form;
mod intent;
mod jobs;
mod launch;
mod library;
mod menu;
mod picker;
mod recovery;
mod review;
mod scrubber;
mod selection;
mod settings;
mod side;
mod status;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod toolbar;
mod transport;

use std::sync::Arc;
use std::time::Duration;

use canvas::{Canvas, Tool};
use commands::Command;
use dialogs::Dialog;
use egui::{CentralPanel, Event, Frame, Margin, Panel, Ui, ViewportCommand};
use intent::Intent;
use jobs::Job;
pub use launch::launch;
use picker::Picker;
use recovery::Safeguard;
use review::CheckForm;
use settings::Settings;
use side::PanelSettings;
use storage::Storage;
use transport::Throttle;

use crate::check::Difference;
use crate::document::{Activity, Document, Options, Waker};
use crate::formats::{Format, WorldFile, read_text};
use crate::text::counted;
use crate::world::World;

const EXAMPLES: [&str; 2] =
    [include_str!("../../assets/examples/life.txt"), include_str!("../../assets/examples/ecosystem.txt")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ModelKind {
    Life,
    Ecosystem,
}

impl ModelKind {
    const BOTH: [Self; 2] = [Self::Life, Self::Ecosystem];

    fn of(world: &World) -> Self {
        if world.life().is_some() { Self::Life } else { Self::Ecosystem }
    }
}

/// One model's open document. Both stay open, so that switching loses nothing.
struct Tab {
    document: Document,
    canvas: Canvas,
    /// Headerless rows can still be read the other way.
    other_reading: Option<Format>,
    /// While set, the canvas shows this difference in place of the document.
    review: Option<Box<Difference>>,
    check_form: CheckForm,
    safeguard: Safeguard,
}

impl Tab {
    fn new(mut file: WorldFile, path: Option<std::path::PathBuf>, wake: &Waker) -> Self {
        file.style.format = file.style.format.for_writing();
        Self {
            other_reading: file.other_reading,
            document: Document::new(file, path, wake.clone()),
            canvas: Canvas::default(),
            review: None,
            check_form: CheckForm::default(),
            safeguard: Safeguard::default(),
        }
    }

    fn set_review(&mut self, review: Option<Box<Difference>>) {
        self.review = review;
        self.canvas.forget_picture();
    }

    /// What the canvas shows.
    fn shown_world(&self) -> &World {
        self.review.as_ref().map_or(self.document.world(), |difference| &difference.board)
    }

    fn name(&self) -> String {
        let name = self.document.path.as_deref().and_then(|path| path.file_name());
        let name =
            name.map(|name| name.to_string_lossy().into_owned()).or_else(|| self.document.style.about.name.clone());
        name.map_or("Untitled".into(), |name| crate::text::excerpt(&name, 80))
    }
}

/// The line above the board.
struct Notice {
    text: String,
    is_problem: bool,
}

impl Notice {
    fn info(text: impl ToString) -> Self {
        Self { text: capitalised(&text.to_string()), is_problem: false }
    }

    fn problem(text: impl ToString) -> Self {
        Self { is_problem: true, ..Self::info(text) }
    }
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

fn pasted_text(ctx: &egui::Context) -> Option<String> {
    ctx.input(|input| {
        input.events.iter().find_map(|event| if let Event::Paste(text) = event { Some(text.clone()) } else { None })
    })
}

fn dropped_file(ctx: &egui::Context) -> Option<std::path::PathBuf> {
    ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
}

pub struct App {
    ctx: egui::Context,
    wake: Waker,
    /// Indexed by [`ModelKind`].
    tabs: [Tab; 2],
    model: ModelKind,
    panel: PanelSettings,
    settings: Settings,
    storage: Storage,
    tool: Tool,
    brush_size: u64,
    /// Whether anything has been copied from this window, which shows that a paste is meant for it.
    has_copied: bool,
    throttle: Throttle,
    go_to_wants_focus: bool,
    picker: Picker,
    picking_for: ModelKind,
    dialog: Option<Dialog>,
    jobs: Vec<Job>,
    notice: Option<Notice>,
    /// Commands from this frame's keys, menus and buttons. They run after the panels, whose typed values they may use.
    queued: Vec<Command>,
    title: String,
    quitting: bool,
}

impl App {
    fn new(ctx: &egui::Context, storage: Storage) -> Self {
        theme::install(ctx);
        // These are commands here: quitting must ask about unsaved work, and the scale is remembered.
        ctx.options_mut(|options| (options.quit_shortcuts, options.zoom_with_keyboard) = (Vec::new(), false));
        let repainter = ctx.clone();
        // Without a delay egui paints twice, and under software OpenGL each frame takes time from the run.
        let wake: Waker = Arc::new(move || repainter.request_repaint_after(Duration::from_micros(1)));
        let example =
            |text| WorldFile { other_reading: None, ..read_text("example", text).expect("the examples are tested") };
        let mut app = Self {
            ctx: ctx.clone(),
            tabs: EXAMPLES.map(|text| Tab::new(example(text), None, &wake)),
            wake,
            model: ModelKind::Life,
            panel: PanelSettings::default(),
            settings: storage.settings().clone(),
            storage,
            tool: Tool::Draw,
            brush_size: 1,
            has_copied: false,
            throttle: Throttle::default(),
            go_to_wants_focus: false,
            picker: Picker::default(),
            picking_for: ModelKind::Life,
            dialog: None,
            jobs: Vec::new(),
            notice: None,
            queued: Vec::new(),
            title: String::new(),
            quitting: false,
        };
        app.apply_settings();
        app.look_for_lost_work();
        app
    }

    /// A window on `document`, for measuring frames.
    #[cfg(feature = "internals")]
    pub fn showing(ctx: &egui::Context, document: Document) -> Self {
        let mut app = Self::new(ctx, Storage::open(None));
        app.model = ModelKind::of(document.world());
        app.tab_mut().document = document;
        app
    }

    fn tab(&self) -> &Tab {
        &self.tabs[self.model as usize]
    }

    fn tab_mut(&mut self) -> &mut Tab {
        &mut self.tabs[self.model as usize]
    }

    fn show_model(&mut self, model: ModelKind) {
        if model != self.model {
            self.tab_mut().document.pause();
            self.throttle.leave_long_steps();
            (self.model, self.notice) = (model, None);
        }
    }

    fn report(&mut self, result: crate::error::Result<()>) {
        if let Err(error) = result {
            self.notice = Some(Notice::problem(error));
        }
    }

    fn poll_documents(&mut self) {
        self.throttle.on_the_plane = self.tab().document.world().area().is_none();
        for tab in &mut self.tabs {
            match tab.document.poll().inspect(|_| self.ctx.request_repaint()) {
                Some(Err(error)) => self.notice = Some(Notice::problem(error)),
                Some(Ok(Activity::Playing { .. } | Activity::Seeking { .. }))
                    if tab.document.world().ecosystem().is_some() =>
                {
                    let turn = tab.document.world().turn();
                    let stable =
                        tab.document.timeline(|timeline| timeline.outcome()).is_some_and(|end| end.start == turn);
                    self.notice = stable.then(|| Notice::info(format!("stable after {}", counted(turn, "turn"))));
                }
                _ => {}
            }
            let marks = self.settings.mark_changed || self.settings.mark_coming;
            tab.document
                .configure(self.throttle.speed(), Options { marks, pause_at_outcome: self.settings.pause_at_outcome });
        }
    }

    fn take_input(&mut self, ctx: &egui::Context) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.quitting {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.guard(Intent::Quit);
        }
        if self.dialog.is_some() || egui::Popup::is_any_open(ctx) {
            return;
        }
        let focused = ctx.memory(|memory| memory.focused());
        self.queued.extend(Command::take_pressed(ctx, focused.is_some_and(|id| id != canvas::id())));
        if let Some(text) = pasted_text(ctx).filter(|_| !ctx.text_edit_focused()) {
            self.paste(text);
        }
        if let Some(path) = dropped_file(ctx) {
            self.open(path);
        }
    }

    fn update_title(&mut self) {
        let title = format!(
            "{}{} – Vivarium",
            if self.tab().document.has_unsaved_work() { "*" } else { "" },
            self.tab().name()
        );
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.poll_documents();
        self.poll_jobs();
        self.take_input(&ctx);
        let (blocked, revision) =
            (self.dialog.is_some() || egui::Popup::is_any_open(&ctx), self.tab().document.revision());

        let verdict = self.tab().review.as_ref().map(|difference| difference.to_string());
        let padded = |x, y| Frame::side_top_panel(&ctx.global_style()).inner_margin(Margin::symmetric(x, y));
        Panel::top("menu").frame(padded(6, 2)).show(ui, |ui| self.menu_bar(ui));
        Panel::bottom("status").frame(padded(12, 2)).show(ui, |ui| self.status_bar(ui));
        if verdict.is_none() && self.settings.side_panel {
            Panel::left("side")
                .frame(padded(0, 0))
                .resizable(false)
                .exact_size(side::WIDTH)
                .show(ui, |ui| self.side_panel(ui));
        }
        Panel::top("notice").frame(padded(12, 4)).show(ui, |ui| match &verdict {
            Some(verdict) => self.review_bar(ui, verdict),
            None => self.toolbar(ui),
        });
        if verdict.is_none() {
            Panel::bottom("transport").frame(padded(12, 6)).show(ui, |ui| {
                ui.scope(|ui| self.timeline(ui));
                self.transport(ui);
            });
        }
        CentralPanel::no_frame().show(ui, |ui| self.canvas(ui, blocked));
        self.show_dialog(&ctx);

        // What was changed in this frame has been painted only in part.
        if !self.queued.is_empty() || revision != self.tab().document.revision() {
            ctx.request_repaint();
        }
        for command in std::mem::take(&mut self.queued) {
            self.execute(command);
        }
        self.update_title();
        self.keep_settings();
        self.keep_recovery_files();
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.store_on_exit();
        if self.quitting {
            self.discard_recovery_files();
        }
    }
}
