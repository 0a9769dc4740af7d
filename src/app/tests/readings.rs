//! Texts that can be read in more than one way.

use super::*;

#[test]
fn a_file_with_two_readings_opens_as_the_one_that_is_clicked() {
    let mut user = User::new();
    user.open_as("noughts.txt", "XOX\nOXO\n");
    user.sees("Which board is it?");
    let readings = user.app().workspace.prompts.question().unwrap().readings();
    let (label, _) = readings.iter().find(|(_, file)| file.cases[0].world.is_alive(1, 0)).unwrap();
    let caption = format!("{label} · 3 × 2");
    user.click(&caption);
    assert_eq!(
        (user.board().as_str(), user.tab_names()),
        ("2 3\n010\n101\n", vec!["noughts.txt".to_owned()])
    );
    assert!(user.tab().save_target().is_none());
}

#[test]
fn a_pasted_text_with_two_readings_changes_nothing_if_cancelled() {
    let mut user = User::with_file("1 2\n10\n");
    user.send(Event::Paste("XOX\nOXO\n".into()));
    user.sees("Which board is it?");
    user.key(Key::Escape);
    assert_eq!(
        (user.board().as_str(), user.tab_names().len(), user.says("Which board")),
        ("1 2\n10\n", 1, false)
    );
}

#[test]
fn a_rectangle_of_dots_gets_its_margin_back_in_one_click() {
    let mut user = User::with_file(".*..\n....\n....\n");
    user.click("Make it a world of 4 × 3");
    assert_eq!(user.board(), ".O..\n....\n....\n");
}

#[test]
fn save_leaves_a_picture_alone_and_changes_only_the_cells_in_code() {
    let picture = "P1\n2 2\n10\n01\n";
    let mut user = User::with_file(picture);
    user.drag((1, 0), (1, 0));
    user.ctrl(Key::S);
    user.choose_path(&user.path("new.txt"));
    assert_eq!([user.read("board.txt"), user.read("new.txt")], [picture, "2 2\n11\n01\n"]);

    let mut user = User::with_file("board = [[1, 0],\n         [0, 1]]\nprint(board)\n");
    user.drag((1, 0), (1, 0));
    user.ctrl(Key::S);
    assert_eq!(user.read("board.txt"), "board = [[1, 1],\n         [0, 1]]\nprint(board)\n");
}
