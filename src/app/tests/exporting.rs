//! The export dialog, and the shortest ways to a handout.

use super::*;

const BLINKER: &str = "5 5\n00000\n00000\n01110\n00000\n00000\n";

fn exporting_a_random_world() -> User {
    let mut user = User::new();
    user.sees("Click or drag to draw");
    user.click_on(Role::TextInput, "Columns");
    user.send(Event::Text("10".into()));
    user.click("Fill at random");
    assert_eq!(user.world().size(), (10, 10));
    assert!(user.document().seed().is_some());
    user.click("Export…");
    user
}

impl User {
    /// Confirms the export dialog, and returns the file.
    fn export_as(&mut self, name: &str) -> Vec<u8> {
        self.click("Export…");
        self.choose_path(&self.path(name));
        std::fs::read(self.path(name)).unwrap()
    }
}

#[test]
fn a_random_world_and_five_turns_are_a_pdf_in_at_most_six_actions() {
    let mut user = exporting_a_random_world();
    user.frames_until(|user| user.says("Preview: 6 boards"));
    user.click("Export…");
    assert!(user.actions <= 6);
    user.choose_path(&user.path("lesson"));
    assert!(std::fs::read(user.path("lesson.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_random_world_and_five_turns_are_a_history_in_at_most_six_actions() {
    let mut user = exporting_a_random_world();
    user.click("Text");
    user.click("Export…");
    assert!(user.actions <= 6);
    user.choose_path(&user.path("lesson"));
    let history = user.read("lesson.txt");
    assert_eq!(history.matches("Turn").count(), 6);
    user.ctrl(Key::Enter);
    assert!(history.ends_with(&format!("Turn 5\n{}\n", user.board())));
}

#[test]
fn a_gif_is_one_seamless_loop_once_the_period_is_known() {
    let frames_of = |gif: Vec<u8>| gif::Decoder::new(&gif[..]).unwrap().into_iter().count();
    let mut user = User::with_file(BLINKER);
    user.fill("Go to turn", "6");
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    assert_eq!(frames_of(user.export_as("loop.gif")), 2);
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::G);
    user.click_on(Role::CheckBox, "One seamless loop of 2 turns");
    assert_eq!(frames_of(user.export_as("run.gif")), 7);
}

#[test]
fn a_picture_is_cropped_to_the_selection_unless_that_is_turned_off() {
    let mut user = User::with_file(BLINKER);
    user.select((1, 1), (3, 2));
    for (name, size) in [("part.png", (30, 20)), ("whole.png", (50, 50))] {
        user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::P);
        user.click_on(Role::CheckBox, "With grid, caption and legend");
        user.fill("Pixels to a cell", "10");
        if name == "whole.png" {
            user.click_on(Role::CheckBox, "Only the selection, 3 × 2");
        }
        let picture =
            png::Decoder::new(std::io::Cursor::new(user.export_as(name))).read_info().unwrap();
        assert_eq!(picture.info().size(), size);
    }
}

#[test]
fn a_figure_is_copied_as_a_picture() {
    let mut user = User::with_file(BLINKER);
    user.click("Export…");
    user.click("Copy as a picture");
    user.sees("Copied as a picture");
    let Some(OutputCommand::CopyImage(picture)) = user.clipboard.pop() else {
        panic!("no picture was copied")
    };
    assert!(picture.pixels().iter().any(|&pixel| pixel != picture.pixels()[0]));
}
