//! What outlasts the window: settings and unsaved work.

use eframe::App as _;
use egui::{RawInput, ViewportCommand, ViewportEvent, ViewportId};

use super::*;
use crate::app::settings::{Settings, Theme};

#[test]
fn settings_and_unsaved_work_come_back_without_a_question() {
    let home = tempfile::tempdir().unwrap();
    let places =
        Places { settings: home.path().join("settings.json"), data: home.path().join("data") };
    let start = || User::in_window(ROOMY, Language::English, Some(places.clone()));
    let mut first = start();
    first.open("1 3\n000\n");
    first.drag((0, 0), (1, 0));
    first.menu(&["View", "Theme", "Light"]);
    first.until(|_| Settings::load(&places.settings).theme == Theme::Light);
    // As when the user logs out.
    first.window.state_mut().on_exit(None);

    let mut second = start();
    assert_eq!(second.app().store.settings.recent, [first.path("board.txt")]);
    second.sees("Recovered, and not saved yet: board.txt");
    assert!(second.app().workspace.prompts.question().is_none());
    assert_eq!(first.read("board.txt"), "1 3\n000\n");
    second.ctrl(Key::S);
    assert_eq!(first.read("board.txt"), "1 3\n110\n");
}

#[test]
fn closing_a_minimised_window_asks_although_no_frame_is_drawn() {
    let mut user = User::with_file("1 3\n000\n");
    user.drag((0, 0), (1, 0));
    let mut input = RawInput::default();
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    viewport.minimized = Some(true);
    viewport.events.push(ViewportEvent::Close);
    let ctx = user.window.ctx.clone();
    let output = ctx.run_logic(&input, |ctx| {
        user.window.state_mut().logic(ctx, &mut eframe::Frame::_new_kittest())
    });
    let commands = &output.viewport_commands[&ViewportId::ROOT];
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    assert!(!user.app().is_closing);

    user.wait();
    user.sees("Save the changes to board.txt?");
    user.click("Save");
    assert_eq!(user.read("board.txt"), "1 3\n110\n");
    assert!(user.app().is_closing);
}

#[test]
fn a_save_that_fails_says_why_and_the_work_stays_unsaved() {
    let mut user = User::new();
    user.fill("Columns", "10");
    user.ctrl(Key::S);
    user.choose_path(&user.path("absent/board.txt"));
    user.sees("Cannot write");
    assert!(user.tab().has_unsaved_work());
}

#[test]
fn settings_of_release_0_1_still_open() {
    let expected = Settings {
        theme: Theme::Light,
        window: [1000.0, 700.0],
        scale: 1.1,
        recent: vec!["/lessons/glider.rle".into()],
        folder: Some("/lessons".into()),
        mark_changed: true,
        ..Settings::default()
    };
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1/settings.json");
    assert_eq!(Settings::load(&stored), expected);
}
