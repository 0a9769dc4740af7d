use super::*;
use crate::test_support::{JUDGE_INPUT, JUDGE_OUTPUT};

#[test]
fn the_judges_second_case_plays_until_stable_and_exports_as_the_judge_prints() {
    let mut user = User::with_file(JUDGE_INPUT);
    user.click("Case 2");
    (0..9).for_each(|_| user.key(Key::Plus));
    user.key(Key::Enter);
    user.until(|app| !app.workspace.tabs.current().document.is_playing());
    assert_eq!(user.world().turn(), 7);
    user.sees("stable from turn 7");

    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    user.click("Text");
    user.sees("All 5 cases");
    user.click("Export…");
    user.choose_path(&user.path("all.txt"));
    assert_eq!(user.read("all.txt"), JUDGE_OUTPUT);
}

#[test]
fn save_writes_the_edited_start_of_every_case_whatever_turn_is_on_show() {
    let mut user = User::with_file("1 2\na 9 b 1\n1 2\na 2 b 8\n");
    user.key(Key::Space);
    user.click("Case 2");
    user.drag((0, 0), (0, 0));
    user.key(Key::Space);
    assert_eq!(user.board(), "1 2\na 29 b 29\n");
    assert_eq!(user.app().title, "*board.txt – Vivarium");
    user.ctrl(Key::S);
    assert_eq!(user.read("board.txt"), "1 2\na 9 b 1\n1 2\na 50 b 8\n");
    assert_eq!(user.app().title, "board.txt – Vivarium");
}

#[test]
fn a_stroke_has_no_gaps_erases_from_a_live_cell_and_is_one_undo_step() {
    let mut user = User::with_file("2 6\n000000\n000000\n");
    user.drag((0, 0), (5, 0));
    user.drag((4, 0), (2, 0));
    assert_eq!(user.board(), "2 6\n110001\n000000\n");
    user.ctrl(Key::Z);
    assert_eq!(user.board(), "2 6\n111111\n000000\n");
    user.ctrl(Key::Z);
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(user.board(), "2 6\n111111\n000000\n");
}

#[test]
fn drawing_works_during_a_run() {
    let mut user = User::with_file("1 4\n0000\n");
    user.click("More");
    user.fill("Rule text", "B/S012345678");
    (0..9).for_each(|_| user.key(Key::Plus));
    user.key(Key::Enter);
    user.drag((0, 0), (2, 0));
    let drawn_at = user.world().turn();
    user.until(|app| app.workspace.tabs.current().document.world().turn() > drawn_at);
    assert_eq!(user.board(), "1 4\n1110\n");
}

#[test]
fn species_are_added_renamed_painted_and_removed() {
    let mut user = User::with_file("1 3\na 1 b 2 b 3");
    user.click("Add a species");
    user.fill("Name of the new species", "gat");
    user.click("Colour, weight and name of gat");
    user.fill("Name", "gos");
    user.key(Key::Escape);
    user.fill("Life to paint", "77");
    user.drag((2, 0), (2, 0));
    user.right_click((0, 0));
    user.send(Event::Text("2147483647".into()));
    user.key(Key::Enter);
    user.click("Colour, weight and name of b");
    user.click("Remove this species");
    assert_eq!(user.board(), "1 3\na 2147483647 a 2 gos 77\n");
}

#[test]
fn a_bad_file_shows_its_line_and_unsaved_work_is_asked_about() {
    let mut user = User::with_file("1 2\n00\n");
    user.drag((0, 0), (0, 0));
    user.open("0000\n0120\n0000\n");
    user.sees("2 | 0120");
    user.click("Close");
    user.ctrl(Key::W);
    user.click("Cancel");
    assert_eq!(user.board(), "1 2\n10\n");
    user.ctrl(Key::W);
    user.click("Save");
    user.sees("The file board.txt has changed on disk");
    user.click("Overwrite");
    assert_eq!(user.read("board.txt"), "1 2\n10\n");
    assert_eq!(user.tab_names(), ["Life example"]);
}

#[test]
fn a_board_goes_through_the_clipboard_and_its_ring_can_be_kept() {
    let mut user = User::with_file("000\n010\n000\n");
    assert_eq!(user.world().size(), (1, 1));
    user.click("Keep the ring as cells");
    assert_eq!(user.copied(), "3 3\n000\n010\n000\n");
    user.send(Event::Paste("1 1\ngat 4".into()));
    assert_eq!(user.board(), "1 1\ngat 4\n");
}

#[test]
fn a_dropped_spreadsheet_is_saved_in_its_own_format_and_a_loss_is_told_before_leaving() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }
        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut user = User::new();
    let path = user.path("sheet.csv");
    std::fs::write(&path, "1,1\n0,1\n1,0\n").unwrap();
    user.window.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path)));
    user.wait();
    user.click("More");
    user.click("Joined");
    user.ctrl(Key::W);
    user.click("Save");
    user.sees("A text file would not keep everything");
    user.sees("edges");
    user.click("Save the board only");
    assert_eq!(user.read("sheet.csv"), "1,1\n0,1\n1,0\n");
}
