//! The user's flows, through the real `App` without a display.

mod basics;
mod editing;
mod keeping;
mod looking;
mod monkey;
mod plane;

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::App;
use super::storage::{Places, Storage};
use crate::document::Activity;
use crate::geometry::{Rect, pos};
use crate::world::World;

struct User {
    window: Harness<'static, App>,
    folder: tempfile::TempDir,
}

impl User {
    fn new() -> Self {
        Self::at_home(None)
    }

    fn at_home(places: Option<Places>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut window = Harness::builder()
            .with_size([1200.0, 900.0])
            .build_eframe(|creation| App::new(&creation.egui_ctx, Storage::open(places)));
        window.state_mut().picker.has_no_dialog = true;
        let mut user = Self { window, folder };
        user.wait();
        user
    }

    fn with_file(text: &str) -> Self {
        let mut user = Self::new();
        user.open(text);
        user
    }

    fn app(&self) -> &App {
        self.window.state()
    }

    fn world(&self) -> &World {
        self.app().tab().document.world()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn until(&mut self, done: impl Fn(&App) -> bool) {
        for _ in 0..30_000 {
            self.window.step();
            if done(self.app()) {
                return self.window.run_steps(2);
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        panic!("the window never got there");
    }

    /// Until nothing is at work that ends by itself.
    fn wait(&mut self) {
        self.window.step();
        self.until(|app| {
            let activity = app.tab().document.activity();
            (app.jobs.is_empty() || app.dialog.is_some())
                && matches!(activity, Activity::Paused | Activity::Playing { until: None })
        });
    }

    fn click(&mut self, label: &str) {
        self.window.get_by_role_and_label(Role::Button, label).click();
        self.wait();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.window.key_press_modifiers(modifiers, key);
        self.wait();
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    fn ctrl(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    fn send(&mut self, event: Event) {
        self.window.event(event);
        self.wait();
    }

    /// Types over a field's text, and presses Enter.
    fn fill(&mut self, field: &str, text: &str) {
        self.window.get_by_role_and_label(Role::TextInput, field).click();
        self.wait();
        self.ctrl(Key::A);
        self.send(Event::Text(text.into()));
        self.key(Key::Enter);
    }

    fn choose_path(&mut self, path: &Path) {
        self.fill("Path", path.to_str().unwrap());
    }

    fn open(&mut self, text: &str) {
        std::fs::write(self.path("board.txt"), text).unwrap();
        self.ctrl(Key::O);
        self.choose_path(&self.path("board.txt"));
    }

    fn point(&self, (x, y): (i64, i64)) -> Pos2 {
        self.app().tab().canvas.camera.screen_rect(Rect::cell(pos(x, y))).center()
    }

    fn button(&mut self, button: PointerButton, cell: (i64, i64), pressed: bool) {
        let pos = self.point(cell);
        self.window.hover_at(pos);
        self.window.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.window.step();
    }

    fn drag(&mut self, from: (i64, i64), to: (i64, i64)) {
        self.button(PointerButton::Primary, from, true);
        self.button(PointerButton::Primary, to, false);
        self.wait();
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.window.query_all_by_label_contains(text).next().is_some(), "nothing in the window says {text:?}");
    }

    /// The board as it would be saved.
    fn board(&self) -> String {
        self.app().tab().document.current_to_file().to_text().unwrap()
    }

    fn copied(&mut self) -> String {
        self.window.event(Event::Copy);
        loop {
            self.window.step();
            for command in &self.window.output().platform_output.commands {
                if let egui::OutputCommand::CopyText(text) = command {
                    return text.clone();
                }
            }
            assert!(!self.app().jobs.is_empty(), "nothing was copied");
        }
    }
}
