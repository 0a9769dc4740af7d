//! Fingers on a phone: one draws, and two move the view.

use egui::{TouchDeviceId, TouchId, TouchPhase, vec2};

use super::*;

const EMPTY: &str = "3 5\n00000\n00000\n00000\n";

impl User {
    fn on_a_phone() -> Self {
        let mut user = Self::in_window([390.0, 844.0], Language::English, None);
        user.open(EMPTY);
        user
    }

    /// Sends what a system sends for a finger. The first finger also stands for the mouse.
    fn finger(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let events = &mut self.window.input_mut().events;
        let device_id = TouchDeviceId(0);
        events.push(Event::Touch { device_id, id: TouchId(finger), phase, pos, force: None });
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        match (finger, phase) {
            (0, TouchPhase::Start) => events.push(button(true)),
            (0, TouchPhase::Move) => events.push(Event::PointerMoved(pos)),
            (0, _) => events.extend([button(false), Event::PointerGone]),
            _ => {}
        }
        self.frame();
    }
}

#[test]
fn a_tap_draws_one_cell_which_stays_explained() {
    let mut user = User::on_a_phone();
    let at = user.point((1, 1));
    user.finger(0, TouchPhase::Start, at);
    user.finger(0, TouchPhase::End, at);
    user.wait();
    assert_eq!(user.board(), "3 5\n00000\n01000\n00000\n");
    assert_eq!(user.canvas().facts().pointed, Some(pos(1, 1)));
}

#[test]
fn a_stroke_begins_where_the_finger_landed() {
    let mut user = User::on_a_phone();
    user.finger(0, TouchPhase::Start, user.point((0, 0)));
    user.finger(0, TouchPhase::Move, user.point((3, 0)));
    user.finger(0, TouchPhase::End, user.point((3, 0)));
    user.wait();
    assert_eq!(user.board(), "3 5\n11110\n00000\n00000\n");
}

#[test]
fn a_pinch_zooms_and_draws_nothing() {
    let mut user = User::on_a_phone();
    let middle = user.point((2, 1));
    let zoom = user.canvas().camera.zoom;
    user.finger(0, TouchPhase::Start, middle - vec2(100.0, 0.0));
    user.finger(1, TouchPhase::Start, middle + vec2(100.0, 0.0));
    for reach in [95.0, 75.0, 50.0] {
        user.finger(0, TouchPhase::Move, middle - vec2(reach, 0.0));
        user.finger(1, TouchPhase::Move, middle + vec2(reach, 0.0));
    }
    user.finger(1, TouchPhase::End, middle + vec2(50.0, 0.0));
    user.finger(0, TouchPhase::Move, middle);
    user.finger(0, TouchPhase::End, middle);
    user.wait();
    assert!((user.canvas().camera.zoom / zoom - 0.5).abs() < 0.05);
    assert_eq!(user.board(), EMPTY);
    assert!(!user.tab().has_unsaved_work());
}

#[test]
fn a_submenu_unfolds_within_its_menu_and_a_command_closes_both() {
    let mut user = User::on_a_phone();
    user.menu(&["View", "Theme"]);
    user.sees("Zoom in");
    user.click("Dark");
    assert_eq!(user.app().store.settings.theme, crate::app::settings::Theme::Dark);
    assert!(!user.says("Zoom in"));
}
