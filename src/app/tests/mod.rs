//! The user's flows, through the real `App` without a display.

mod basics;
mod building;
mod comparing;
mod ecosystems;
mod editing;
mod experiments;
mod exporting;
mod keeping;
mod layout;
mod links;
mod looking;
mod marking;
mod monkey;
mod plane;
mod posts;
mod readings;
mod rules;
mod searching;
mod states;
mod tabs;
mod teaching;
mod touching;
mod typing;

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::App;
use super::canvas::Canvas;
use super::settings_store::{Places, SettingsStore};
use crate::document::{Activity, Document};
use crate::geometry::{Rect, pos};
use crate::life::Rule;
use crate::words::Language;
use crate::workspace::Tab;
use crate::world::World;

const ROOMY: [f32; 2] = [1200.0, 900.0];
const PROBABILITY: &str = "Probability of being alive";

struct User {
    window: Harness<'static, App>,
    folder: tempfile::TempDir,
    /// The clicks, keys and typed values so far.
    actions: usize,
    /// All that the window has put on the clipboard.
    clipboard: Vec<OutputCommand>,
}

fn key_event(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

impl User {
    fn new() -> Self {
        Self::in_window(ROOMY, Language::English, None)
    }

    fn in_window(size: [f32; 2], language: Language, places: Option<Places>) -> Self {
        let mut store = SettingsStore::open(places);
        store.settings.type_paths = true;
        let window = Harness::builder()
            .with_size(size)
            .build_eframe(|creation| App::new(&creation.egui_ctx, store, language));
        let folder = tempfile::tempdir().unwrap();
        let mut user = Self { window, folder, actions: 0, clipboard: Vec::new() };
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

    fn tab(&self) -> &Tab {
        self.app().workspace.tabs.current()
    }

    fn document(&self) -> &Document {
        &self.tab().document
    }

    fn world(&self) -> &World {
        self.document().world()
    }

    fn canvas(&self) -> &Canvas {
        &self.app().canvases[&self.tab().id]
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn frame(&mut self) {
        self.window.step();
        self.clipboard.extend_from_slice(&self.window.output().platform_output.commands);
    }

    /// Shows frames while other threads work.
    #[track_caller]
    fn frames_until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        for _ in 0..10_000 {
            self.frame();
            if done(self) {
                return;
            }
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        panic!("the window never got there, and says {:#?}", self.words());
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&App) -> bool) {
        self.frames_until(|user| done(user.app()));
        (0..2).for_each(|_| self.frame());
    }

    /// Until nothing is at work that ends by itself.
    fn wait(&mut self) {
        self.frame();
        self.until(|app| {
            let tab = app.workspace.tabs.current();
            let activity = tab.document.activity();
            let is_steady =
                matches!(activity, Activity::Paused | Activity::Playing { until: None });
            // The line that names a rule's file moves the controls below it when it arrives.
            let has_rule_file = tab.document.world().rule().and_then(Rule::file).is_some();
            let is_searching = has_rule_file && tab.rule_source().is_none();
            is_steady && !is_searching && tab.is_settled() && app.workspace.waiting_for().is_none()
        });
    }

    fn act(&mut self) {
        self.actions += 1;
        self.wait();
    }

    /// Of two with one name, the one in a dialog or a menu, which is drawn later.
    #[track_caller]
    fn control<'a>(&'a self, role: Role, name: &'a str) -> Node<'a> {
        match self.window.query_all_by_role_and_label(role, name).last() {
            Some(control) => control,
            None => panic!("there is no {role:?} called {name:?} among {:?}", self.words()),
        }
    }

    #[track_caller]
    fn click_on(&mut self, role: Role, name: &str) {
        self.control(role, name).click();
        self.act();
    }

    #[track_caller]
    fn click(&mut self, button: &str) {
        self.click_on(Role::Button, button);
    }

    #[track_caller]
    fn menu(&mut self, entries: &[&str]) {
        for entry in entries {
            self.click(entry);
        }
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.window.key_press_modifiers(modifiers, key);
        self.act();
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    fn ctrl(&mut self, key: Key) {
        self.press(Modifiers::COMMAND, key);
    }

    fn send(&mut self, event: Event) {
        self.window.event(event);
        self.act();
    }

    /// Types over a field's text, and presses Enter.
    #[track_caller]
    fn fill(&mut self, field: &str, text: &str) {
        self.click_on(Role::TextInput, field);
        self.ctrl(Key::A);
        self.send(Event::Text(text.into()));
        self.key(Key::Enter);
    }

    #[track_caller]
    fn choose_path(&mut self, path: &Path) {
        self.fill("Path", path.to_str().unwrap());
    }

    fn open(&mut self, text: &str) {
        self.open_as("board.txt", text);
    }

    fn open_as(&mut self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
        self.ctrl(Key::O);
        self.send(Event::Text(self.path(name).to_str().unwrap().into()));
        self.key(Key::Enter);
    }

    fn point(&self, (x, y): (i64, i64)) -> Pos2 {
        self.canvas().camera.screen_rect(Rect::cell(pos(x, y))).center()
    }

    fn button(&mut self, button: PointerButton, pos: Pos2, pressed: bool) {
        self.window.hover_at(pos);
        let modifiers = Modifiers::NONE;
        self.window.event(Event::PointerButton { pos, button, pressed, modifiers });
        self.frame();
    }

    fn drag(&mut self, from: (i64, i64), to: (i64, i64)) {
        self.drag_between(self.point(from), self.point(to));
    }

    fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.button(PointerButton::Primary, from, true);
        self.button(PointerButton::Primary, to, false);
        self.act();
    }

    fn right_click(&mut self, cell: (i64, i64)) {
        self.button(PointerButton::Secondary, self.point(cell), true);
        self.button(PointerButton::Secondary, self.point(cell), false);
        self.act();
    }

    fn select(&mut self, from: (i64, i64), to: (i64, i64)) {
        self.key(Key::F4);
        self.drag(from, to);
    }

    /// Every text and every control's name.
    fn words(&self) -> Vec<String> {
        let words_of = |node: Node| match node.accesskit_node().role() {
            Role::Label => node.value(),
            _ => node.accesskit_node().label(),
        };
        self.window.root().children_recursive().filter_map(words_of).collect()
    }

    fn says(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    #[track_caller]
    fn sees(&self, text: &str) {
        assert!(self.says(text), "{text:?} is not among {:?}", self.words());
    }

    fn tab_names(&self) -> Vec<String> {
        let tabs = self.window.query_all_by_role(Role::Tab);
        tabs.filter_map(|tab| tab.accesskit_node().label()).collect()
    }

    /// The board on show, as text.
    fn board(&self) -> String {
        self.document().shown_as_file().to_text().unwrap()
    }

    fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
    }

    fn copied(&mut self) -> String {
        self.send(Event::Copy);
        self.clipboard_text()
    }

    #[track_caller]
    fn clipboard_text(&mut self) -> String {
        let Some(OutputCommand::CopyText(text)) = self.clipboard.pop() else {
            panic!("no text was copied")
        };
        text
    }
}
