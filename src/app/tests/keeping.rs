//! What outlasts the window: settings and unsaved work.

use super::*;
use crate::app::settings::{Settings, Theme};

fn recovery_files(places: &Places) -> usize {
    let names = std::fs::read_dir(&places.recovery).into_iter().flatten().flatten();
    names.filter(|entry| entry.path().extension().is_some_and(|extension| extension == "recovery")).count()
}

#[test]
fn unsaved_work_is_offered_after_a_crash_and_forgotten_once_saved() {
    let home = tempfile::tempdir().unwrap();
    let places = Places { settings: home.path().join("settings.json"), recovery: home.path().join("recovery") };
    let mut user = User::at_home(Some(places.clone()));
    user.open("1 3\n000\n");
    user.drag((0, 0), (1, 0));
    user.click("View");
    user.window.get_by_label_contains("Light theme").click();
    user.until(|_| recovery_files(&places) == 1 && Settings::load(&places.settings).theme == Theme::Light);
    assert!(
        User::at_home(Some(places.clone())).app().dialog.is_none(),
        "a second window leaves the first one's work alone"
    );

    let User { window, folder } = user;
    drop(window);
    let mut user = std::iter::repeat_with(|| User::at_home(Some(places.clone())))
        .take(50)
        .find(|user| user.app().dialog.is_some())
        .unwrap();
    assert_eq!(user.app().settings.recent, [folder.path().join("board.txt")]);
    user.click("Recover");
    assert_eq!(user.board(), "1 3\n110\n");
    user.ctrl(Key::S);
    user.until(|_| recovery_files(&places) == 0);
    assert_eq!(std::fs::read_to_string(folder.path().join("board.txt")).unwrap(), "1 3\n110\n");
}

#[test]
fn a_save_that_fails_says_why_and_the_work_stays_unsaved() {
    let mut user = User::new();
    user.click("10 × 10");
    user.ctrl(Key::S);
    user.choose_path(&user.path("absent/board.txt"));
    user.sees("Cannot write");
    assert!(user.app().tab().document.has_unsaved_work());
}

#[test]
fn settings_and_recovery_files_of_release_0_1_still_open() {
    let (stored, home) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1"), tempfile::tempdir().unwrap());
    let places = Places { settings: home.path().join("settings.json"), recovery: home.path().into() };
    std::fs::copy(stored.join("settings.json"), &places.settings).unwrap();
    let expected = Settings {
        theme: Theme::Light,
        window: [1000.0, 700.0],
        scale: 1.1,
        recent: vec!["/lessons/glider.rle".into()],
        folder: Some("/lessons".into()),
        mark_changed: true,
        ..Settings::default()
    };
    assert_eq!(Settings::load(&places.settings), expected);

    for (name, board) in [("bounded", "bounded.rle"), ("plane", "plane.rle"), ("ecosystem", "ecosystem.txt")] {
        std::fs::copy(stored.join(format!("{name}.recovery")), home.path().join("lost.recovery")).unwrap();
        let mut user = User::at_home(Some(places.clone()));
        user.click("Recover");
        assert_eq!(
            user.app().tab().document.to_file().to_text().unwrap(),
            std::fs::read_to_string(stored.join(board)).unwrap()
        );
    }
}
