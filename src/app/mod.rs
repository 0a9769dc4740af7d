//! The window. Only this module names egui or rfd.
//!
//! A panel reads a [`scene::Scene`], keeps its own state, and asks for every change with an
//! [`action::Action`]. The dispatcher carries those out after the frame, mostly by handing them to
//! the workspace.

mod action;
mod buttons;
mod canvas;
mod chart;
mod commands;
mod controls;
mod dialogs;
mod dispatch;
mod execute;
mod exercise;
mod identify;
mod keys;
mod launch;
mod panels;
mod picker;
mod rule_sentence;
mod scene;
mod settings;
mod settings_store;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::sync::Arc;
use std::time::Duration;

use action::{Action, Actions};
use canvas::Canvas;
use commands::{Command, EditCommand, RunCommand};
use controls::Controls;
use dialogs::Dialogs;
use egui::{CentralPanel, Ui, ViewportCommand};
#[cfg(not(target_family = "wasm"))]
pub use launch::launch;
use panels::Panels;
use picker::Picker;
use rustc_hash::FxHashMap;
use scene::{Scene, WindowShape};
use settings_store::{Places, SettingsStore};

use crate::document::PlaybackOptions;
use crate::render::Colouring;
use crate::support::task::Waker;
use crate::system::{desktop, signals};
use crate::words::Language;
use crate::workspace::{Event, TabId, Workspace, storage};

/// The whole window.
pub struct App {
    ctx: egui::Context,
    workspace: Workspace,
    store: SettingsStore,
    controls: Controls,
    panels: Panels,
    /// A canvas for each tab that has been on show.
    canvases: FxHashMap<TabId, Canvas>,
    dialogs: Dialogs,
    picker: Picker,
    wake: Waker,
    title: String,
    /// The workspace has agreed to close, so a request to close is no longer held back.
    is_closing: bool,
}

impl App {
    /// `language` is spoken until the user chooses one.
    fn new(ctx: &egui::Context, store: SettingsStore, language: Language) -> Self {
        let repainter = ctx.clone();
        // Without a delay egui paints twice, and under software OpenGL each frame takes time from
        // the run.
        let wake = move || repainter.request_repaint_after(Duration::from_micros(1));
        Self::with_waker(ctx, store, language, Arc::new(wake))
    }

    /// Background work calls `wake` when it has something new to show.
    fn with_waker(
        ctx: &egui::Context,
        store: SettingsStore,
        language: Language,
        wake: Waker,
    ) -> Self {
        theme::install_fonts(ctx);
        // Our own commands replace egui's keys, since quitting must ask about unsaved work, and the
        // scale is remembered.
        ctx.options_mut(|options| {
            options.quit_shortcuts.clear();
            options.zoom_with_keyboard = false;
        });
        let app = Self {
            ctx: ctx.clone(),
            workspace: Workspace::new(store.places().map(Places::folders), wake.clone()),
            controls: Controls::new(language),
            store,
            panels: Panels::default(),
            canvases: FxHashMap::default(),
            dialogs: Dialogs::default(),
            picker: Picker::new(wake.clone()),
            wake,
            title: String::new(),
            is_closing: false,
        };
        app.apply_settings();
        app
    }

    /// A window with a tab for each file, for measuring frames.
    #[cfg(feature = "internals")]
    pub fn showing(ctx: &egui::Context, files: Vec<crate::formats::WorldFile>) -> Self {
        let mut app = Self::new(ctx, SettingsStore::open(None), Language::English);
        for file in files {
            app.workspace.tabs.open_world(file, &mut app.workspace.prompts);
        }
        app
    }

    fn language(&self) -> Language {
        self.store.settings.language.unwrap_or(self.controls.system_language)
    }

    fn apply_settings(&self) {
        theme::apply(&self.ctx, self.store.settings.theme, self.store.settings.palette);
        self.ctx.set_zoom_factor(self.store.settings.scale);
        widgets::set_language(&self.ctx, self.language());
    }

    /// The layout that fits beside the panel of a test or an experiment.
    fn shape(&self) -> WindowShape {
        let size = self.ctx.content_rect().size();
        let whole = WindowShape::of(size);
        if whole.is_slim {
            return whole;
        }
        let beside = size - egui::vec2(panels::right_width(&self.workspace, size.x), 0.0);
        WindowShape { is_slim: false, ..WindowShape::of(beside) }
    }

    /// The canvas of the tab on show.
    fn canvas(&mut self) -> &mut Canvas {
        let tab = self.workspace.tabs.current();
        self.canvases.entry(tab.id).or_insert_with(|| Canvas::new(tab.camera))
    }

    /// Acts on the events that the workspace has queued since the last call.
    fn take_events(&mut self) {
        for event in self.workspace.take_events() {
            match event {
                Event::CopyText(text) => self.ctx.copy_text(text),
                Event::CopyPicture(image) => self.ctx.copy_image(widgets::colour_image(&image)),
                Event::Pasted(tab, pasted) => {
                    self.workspace.tabs.show(tab, &mut self.workspace.prompts);
                    self.canvas().float_clip(pasted.clip, Some(pasted.file));
                }
                Event::UsedWorld(_) | Event::Exported(_) if !storage::HAS_FOLDERS => {}
                Event::UsedWorld(path) => self.store.settings.remember_file(&path),
                Event::Exported(path) => self.store.settings.remember_folder_of(&path),
                Event::ChoseSample(path) => self.dialogs.take_sample(path),
                Event::OpenedExercise(assignment) => {
                    self.dialogs.take_exercise(&assignment, &self.ctx)
                }
                Event::ChoseFolder(folder) => self.store.settings.add_to_library(folder),
                Event::MayClose => self.close(),
            }
        }
    }

    fn close(&mut self) {
        self.is_closing = true;
        self.ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Writes the settings and the recovery files, so that the next start brings back unsaved work.
    fn save_for_next_start(&mut self) {
        self.workspace.prepare_for_forced_exit();
        self.store.store_now();
    }

    /// Names the window after the tab on show, with a star if that tab has unsaved work.
    fn update_title(&mut self) {
        let tab = self.workspace.tabs.current();
        let star = if tab.has_unsaved_work() { "*" } else { "" };
        let title = format!("{star}{} – Vivarium", self.language().say(tab.name()));
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// The actions that this frame's keys, pastes and dropped files ask for.
    fn take_input(&self) -> Actions {
        let focused = self.ctx.memory(|memory| memory.focused());
        let widget_has_focus = focused.is_some_and(|id| id != canvas::id());
        let mut commands = Command::take_pressed(&self.ctx, widget_has_focus);
        commands.retain(|command| !self.controls.is_embedded || command.suits_a_frame());
        // While a pattern floats, Enter places it and does not run.
        let canvas = self.canvases.get(&self.workspace.tabs.current().id);
        if canvas.is_some_and(|canvas| canvas.tools.floating.is_some())
            && let Some(enter) = commands.iter_mut().find(|it| **it == RunCommand::PlayPause.into())
        {
            *enter = EditCommand::Place.into();
        }
        let mut actions: Actions = commands.into_iter().map(Action::Command).collect();
        // A frame has no tabs, so it would have no way back from another world.
        if self.controls.is_embedded && self.workspace.tabs.current().practising.is_none() {
            return actions;
        }
        if let Some(text) = widgets::pasted_text(&self.ctx)
            && !self.ctx.text_edit_focused()
        {
            actions.push(Action::Paste(text));
        }
        actions.extend(widgets::dropped_files(&self.ctx).into_iter().map(Action::Drop));
        actions
    }
}

impl eframe::App for App {
    /// Does the work that must go on while the window is minimised.
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().close_requested()) && !self.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.workspace.quit();
        }
        if desktop::take_quit_request() {
            self.workspace.quit();
        }
        if signals::take_stop_request() {
            self.save_for_next_start();
            self.close();
        }
        for path in desktop::take_handed_files(&self.wake) {
            self.workspace.files.open(path);
        }
        let language = self.language();
        self.picker.poll(&mut self.workspace, &self.store.settings, language);
        let settings = &self.store.settings;
        let pace = self.controls.pace(self.workspace.tabs.current());
        let document = &mut self.workspace.tabs.current_mut().document;
        let has_lives = document.world().life_scale().is_some();
        let options = PlaybackOptions {
            changes: has_lives && settings.colouring == Colouring::Change,
            histogram: has_lives && settings.plot_histogram,
            marks: settings.mark_changed || settings.mark_coming,
            ages: settings.ages,
            pause_at_outcome: settings.pause_at_outcome,
        };
        document.configure(pace.speed(document.world()), options);
        for wait in [self.workspace.poll(), self.store.poll()].into_iter().flatten() {
            ctx.request_repaint_after(wait);
        }
        self.take_events();
        self.workspace.tabs.translate_examples(language);
        if self.workspace.prompts.question().is_some()
            && ctx.input(|input| input.viewport().minimized == Some(true))
        {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
        }
        self.update_title();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        widgets::shorten_huge_pastes(&ctx);
        let mut actions = Actions::new();
        let is_blocked = self.dialogs.is_open(&self.workspace) || egui::Popup::is_any_open(&ctx);
        let mut keys = if is_blocked { Actions::new() } else { self.take_input() };
        self.canvases.retain(|id, _| self.workspace.tabs.all().iter().any(|tab| tab.id == *id));
        let board = self.canvas().facts();
        let shape = self.shape();
        let workspace = &self.workspace;
        let settings = &self.store.settings;
        let wants_plot = settings.plot && shape.is_tall;
        let shows_plot = self.panels.plot.is_unfolded(workspace.tabs.current(), wants_plot);
        let scene =
            Scene { workspace, settings, controls: &self.controls, board, shape, shows_plot };
        self.panels.ui(ui, &scene, &mut actions);
        if let (Some(canvas), None) = (self.canvases.get_mut(&scene.tab().id), &scene.tab().class) {
            CentralPanel::no_frame().show(ui, |ui| canvas.ui(ui, &scene, is_blocked, &mut actions));
        }
        self.dialogs.ui(&ctx, &scene, &mut actions);
        // Keys come last, so that they use the values that this frame's fields have given.
        actions.append(&mut keys);
        if !actions.is_empty() || self.canvas().facts() != board {
            ctx.request_repaint();
        }
        if self.workspace.tabs.current().review.is_none() {
            self.workspace.tabs.current_mut().camera = self.canvas().camera.place();
        }
        for action in actions {
            self.dispatch(action);
        }
        launch::fit_to_screen(&ctx, &mut self.store.settings);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_for_next_start();
    }
}
