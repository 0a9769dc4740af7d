use super::*;
use crate::testing::{JUDGE_INPUT, JUDGE_OUTPUT};

#[test]
fn a_teacher_makes_runs_and_exports_a_world_in_four_actions() {
    let mut user = User::new();
    user.sees("Click or drag to draw");
    user.click("10 × 10");
    user.click("Fill at random");
    user.click("Run the panel's turns");
    user.ctrl(Key::E);
    user.choose_path(&user.path("lesson"));
    let history = user.read("lesson.txt");
    assert_eq!((history.matches("Turn").count(), user.world().size()), (6, (10, 10)));
    assert!(history.ends_with(&format!("Turn 5\n{}\n", user.board())));
}

#[test]
fn the_judges_second_case_plays_until_stable_and_exports_as_the_judge_prints() {
    let mut user = User::with_file(JUDGE_INPUT);
    user.click("Case 2");
    (0..9).for_each(|_| user.key(Key::Plus));
    user.key(Key::Enter);
    user.until(|app| !app.tab().document.is_playing());
    user.sees("table after 7 turns");

    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    user.window.get_by_label("All 5 cases").click();
    user.click("Export…");
    user.choose_path(&user.path("all.txt"));
    assert_eq!(user.read("all.txt"), JUDGE_OUTPUT);

    user.ctrl(Key::S);
    assert_eq!(crate::read(user.read("board.txt").as_bytes(), None).unwrap().len(), 5);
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
    user.fill("B/S rule", "B/S012345678");
    (0..9).for_each(|_| user.key(Key::Plus));
    user.key(Key::Enter);
    user.drag((0, 0), (2, 0));
    let drawn_at = user.world().turn();
    user.until(|app| app.tab().document.world().turn() > drawn_at);
    assert_eq!(user.board(), "1 4\n1110\n");
}

#[test]
fn typed_values_are_checked_in_place() {
    let mut user = User::new();
    user.fill("x", "9");
    user.sees("x: found \"9\", expected a whole number from 0 to 8");
    user.fill("Probability", "1.5");
    user.sees("expected a probability from 0 to 1");
    user.fill("B/S rule", "2,3,3");
    user.sees("Conway's Life is 3,2,3");
    assert_eq!(user.world().rule().unwrap().to_string(), "B2/S3");
}

#[test]
fn species_are_added_renamed_painted_and_removed() {
    let mut user = User::with_file("1 3\na 1 b 2 b 3");
    user.click("Add species");
    user.fill("Name of species 3", "gos");
    user.fill("Brush life", "77");
    user.drag((2, 0), (2, 0));
    user.button(PointerButton::Secondary, (0, 0), true);
    user.button(PointerButton::Secondary, (0, 0), false);
    user.wait();
    user.fill("Life of the cell", "2147483647");
    user.click("Remove b");
    assert_eq!(user.board(), "1 3\na 2147483647 a 2 gos 77\n");
}

#[test]
fn a_bad_file_shows_its_line_and_unsaved_work_is_asked_about() {
    let mut user = User::with_file("1 2\n00\n");
    user.drag((0, 0), (0, 0));
    user.open("0000\n0120\n0000\n");
    user.sees("2 | 0120");
    user.click("Close");
    user.open("1 1\n1\n");
    user.click("Cancel");
    assert_eq!(user.board(), "1 2\n10\n");
    user.ctrl(Key::N);
    user.click("Save");
    assert_eq!((user.read("board.txt").as_str(), user.board().as_str()), ("1 2\n10\n", "1 2\n00\n"));
}

#[test]
fn a_board_goes_through_the_clipboard_and_its_ring_can_be_kept() {
    let mut user = User::with_file("000\n010\n000\n");
    assert_eq!(user.copied(), "000\n010\n000\n");
    user.click("Keep the ring as cells");
    assert_eq!(user.board(), "3 3\n000\n010\n000\n");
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
    user.click("Wrap");
    user.ctrl(Key::N);
    user.click("Save");
    user.sees("do not keep the wrap edges");
    assert_eq!([user.read("sheet.csv"), user.board()], ["3 2\n11\n01\n10\n"; 2]);
}
