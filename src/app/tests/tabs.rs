//! Tabs, and the cases of one.

use std::time::Duration;

use super::*;

impl User {
    fn with_ten_tabs() -> Self {
        let mut user = Self::new();
        for width in 1..=10 {
            user.open_as(&format!("{width}.txt"), &format!("1 {width}\n{}\n", "1".repeat(width)));
        }
        assert_eq!(user.tab_names().len(), 10);
        user
    }

    /// The first life of each case, once they are saved.
    fn saved_cases(&mut self) -> Vec<i32> {
        self.ctrl(Key::S);
        let cases = crate::read(self.read("board.txt").as_bytes(), None).unwrap();
        cases.iter().map(|case| case.casella(0, 0).unwrap().v).collect()
    }
}

#[test]
fn tabs_are_opened_switched_and_closed_by_key() {
    let mut user = User::with_file("1 2\n11\n");
    user.open_as("other.txt", "1 3\n101\n");
    user.ctrl(Key::T);
    assert_eq!(user.tab_names(), ["board.txt", "other.txt", "Untitled"]);
    assert_eq!(user.board(), "1 3\n000\n");
    user.press(Modifiers::CTRL, Key::Tab);
    assert_eq!(user.board(), "1 2\n11\n");
    user.press(Modifiers::CTRL | Modifiers::SHIFT, Key::Tab);
    user.ctrl(Key::W);
    assert_eq!(user.tab_names(), ["board.txt", "other.txt"]);
    assert_eq!(user.app().title, "other.txt – Vivarium");
    user.key(Key::Space);
    assert_eq!(user.world().turn(), 1, "the keys still go to the board");
    user.click_on(Role::Tab, "board.txt");
    user.click("Close other.txt");
    assert_eq!(user.tab_names(), ["board.txt"]);
}

#[test]
fn the_case_list_adds_duplicates_reorders_and_deletes() {
    let mut user = User::with_file("1 1\na 1\n1 1\na 2\n");
    user.click("Case 2");
    user.click("Duplicate the case");
    assert_eq!(user.saved_cases(), [1, 2, 2]);
    user.click("Add a case");
    assert_eq!(user.saved_cases(), [1, 2, 2, 0]);
    user.click("Move the case earlier");
    assert_eq!(user.saved_cases(), [1, 2, 0, 2]);
    let [first, last] =
        ["Case 1", "Case 4"].map(|name| user.control(Role::Button, name).rect().center());
    user.drag_between(first, last);
    assert_eq!(user.saved_cases(), [2, 0, 2, 1]);
    user.click("Case 2");
    user.click("Delete the case");
    assert_eq!(user.saved_cases(), [2, 2, 1]);
    user.ctrl(Key::Z);
    assert_eq!(user.saved_cases(), [2, 0, 2, 1]);
}

#[test]
fn an_idle_window_with_ten_tabs_asks_for_no_frame() {
    let mut user = User::with_ten_tabs();
    // A tab that is left while it runs stops.
    user.key(Key::Enter);
    user.press(Modifiers::CTRL, Key::Tab);
    assert!(user.app().workspace.tabs.all().iter().all(|tab| !tab.document.is_playing()));
    let mut quiet_frames = 0;
    user.frames_until(|user| {
        let delay = user.window.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
        quiet_frames = if delay == Duration::MAX { quiet_frames + 1 } else { 0 };
        quiet_frames == 50
    });
}

#[test]
fn another_tab_shows_in_the_frame_after_the_key() {
    let mut user = User::with_ten_tabs();
    for width in 1..=10 {
        let key = Event::Key {
            key: Key::Tab,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::CTRL,
        };
        user.window.input_mut().events.push(key);
        user.frame();
        assert!(user.window.ctx.has_requested_repaint());
        user.frame();
        assert_eq!(user.control(Role::TextInput, "Columns").value(), Some(width.to_string()));
        user.sees(&format!("{width} alive"));
        assert!(user.canvas().camera.visible().covers(user.world().content_bounds()));
    }
}
