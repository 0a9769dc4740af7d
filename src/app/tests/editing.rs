use super::*;
use crate::document::{UndoDirection, UndoStepName};

const EMPTY: &str = "4 5\n00000\n00000\n00000\n00000\n";
const HOOK: &str = "4 5\n11000\n10000\n10000\n00000\n";

impl User {
    fn rows(&self) -> String {
        self.board().lines().skip(1).collect::<Vec<_>>().join("/")
    }

    /// Checks the board, and that one undo step of that name leads back to `before`.
    #[track_caller]
    fn did(&mut self, name: &str, rows: &str, before: &str) {
        assert_eq!(self.rows(), rows);
        let step = self.document().next_step_name(UndoDirection::Undo).map(UndoStepName::message);
        assert_eq!(step.map(|step| step.to_string()).as_deref(), Some(name));
        self.ctrl(Key::Z);
        assert_eq!(self.board(), before);
    }
}

#[test]
fn lines_rectangles_fills_and_brushes() {
    let mut user = User::with_file(EMPTY);
    user.click("Line");
    user.drag((0, 0), (3, 3));
    user.did("line", "10000/01000/00100/00010", EMPTY);
    user.click("Rectangle");
    user.drag((4, 3), (1, 1));
    user.did("rectangle", "00000/01111/01001/01111", EMPTY);
    user.click("Fill an area");
    user.drag((2, 2), (2, 2));
    user.did("fill", "11111/11111/11111/11111", EMPTY);
    user.key(Key::F2);
    user.key(Key::B);
    user.drag((0, 0), (1, 0));
    user.did("drawing", "11100/11100/00000/00000", EMPTY);
}

#[test]
fn a_selection_moves_turns_flips_clears_and_fills() {
    let mut user = User::with_file(HOOK);
    user.select((0, 0), (1, 2));
    user.drag((0, 0), (4, 1));
    user.did("move", "00000/00011/00010/00010", HOOK);
    for (key, name, rows) in [
        (Key::Period, "rotation", "11100/00100/00000/00000"),
        (Key::H, "flip", "11000/01000/01000/00000"),
        (Key::V, "flip", "10000/10000/11000/00000"),
        (Key::Delete, "clear", "00000/00000/00000/00000"),
    ] {
        user.select((0, 0), (1, 2));
        user.key(key);
        user.did(name, rows, HOOK);
    }
    user.select((3, 2), (4, 3));
    user.fill(PROBABILITY, "100%");
    user.click("Fill at random");
    user.did("random fill", "11000/10000/10011/00011", HOOK);
}

#[test]
fn a_life_selection_copies_as_rle_and_floats_until_it_is_placed() {
    let mut user = User::with_file(HOOK);
    user.select((0, 0), (1, 2));
    let text = user.copied();
    assert_eq!(text, "x = 2, y = 3, rule = B3/S23\n2o$o$o!\n");
    user.send(Event::Cut);
    user.did("cut", "00000/00000/00000/00000", HOOK);

    user.send(Event::Paste(text.clone()));
    user.key(Key::Escape);
    user.send(Event::Paste(text));
    user.key(Key::Comma);
    assert_eq!(user.board(), HOOK);
    user.drag((3, 3), (3, 3));
    user.did("paste", "11000/10000/10100/00111", HOOK);

    user.key(Key::F3);
    user.drag((0, 1), (0, 1));
    user.drag((4, 1), (4, 1));
    user.did("paste", "11011/10010/10010/00000", HOOK);
}

#[test]
fn a_pattern_pasted_into_a_fresh_window_opens_on_the_plane() {
    let mut user = User::new();
    user.send(Event::Paste("bo$2bo$3o!".into()));
    assert_eq!((user.world().bounded_area(), user.world().population()), (None, Some(5)));
}

#[test]
fn an_ecosystem_is_picked_from_filled_copied_and_pasted_into() {
    let start = "2 3\na 1 a 2 b 3\nb 4 a 5 b 6\n";
    let mut user = User::with_file(start);
    user.key(Key::F3);
    user.drag((2, 1), (2, 1));
    user.click("Fill an area");
    user.drag((0, 0), (0, 0));
    user.did("fill", "b 6 b 6 b 3/b 4 b 6 b 6", start);
    user.select((1, 0), (2, 0));
    assert_eq!(user.copied(), "1 2\na 2 b 3\n");
    user.send(Event::Paste("1 2 new 7 b 8".into()));
    user.drag((0, 1), (0, 1));
    user.did("paste", "a 1 a 2 b 3/new 7 b 8 b 6", start);
}

#[test]
fn the_keyboard_alone_draws() {
    let mut user = User::with_file(EMPTY);
    user.window.remove_cursor();
    user.wait();
    let line = [Key::K, Key::L, Key::X, Key::ArrowUp, Key::ArrowUp, Key::ArrowUp, Key::X];
    let dot = [Key::F2, Key::ArrowLeft, Key::X];
    for key in line.into_iter().chain(dot) {
        user.key(key);
    }
    assert_eq!(user.rows(), "01100/00100/00100/00000");
}

#[test]
fn a_library_entry_stamps_or_opens_and_exports_as_pictures_and_a_table() {
    let mut user = User::with_file(EMPTY);
    user.ctrl(Key::L);
    user.send(Event::Text("guy".into()));
    user.click("Stamp Glider");
    user.drag((1, 1), (1, 1));
    user.did("paste", "01000/00100/11100/00000", EMPTY);

    user.ctrl(Key::L);
    user.fill("Search", "pulsar");
    user.fill("Go to turn", "3");
    user.sees("period 3 from turn 0");
    for (entry, name, start) in [
        ("PNG", "out.png", "\u{fffd}PNG"),
        ("GIF", "out.gif", "GIF89a"),
        ("CSV", "out.csv", "turn,population,births,deaths\n0,48,0,0\n1,56,"),
    ] {
        user.click("Export…");
        user.click(entry);
        user.click("Export…");
        user.choose_path(&user.path("out"));
        assert!(
            String::from_utf8_lossy(&std::fs::read(user.path(name)).unwrap()).starts_with(start)
        );
    }
}

#[test]
fn every_menu_and_the_shortcut_sheet_open_and_close_with_escape() {
    let mut user = User::new();
    for (menu, entry) in
        [("File", "Save as"), ("Edit", "Select all"), ("Run", "Faster"), ("View", "Board colours")]
    {
        user.click(menu);
        user.sees(entry);
        user.key(Key::Escape);
        assert!(user.window.query_by_label_contains(entry).is_none());
    }
    user.key(Key::F1);
    user.sees("Use the tool at the cursor");
}
