//! A hobbyist's tools: paste modes, work on a selection, the library's folders and the command
//! palette.

use super::*;
use crate::geometry::size;

const BLINKER: &str = "x = 3, y = 1, rule = B3/S23:P9,7\n3o!";

impl User {
    fn command(&mut self, typed: &str) {
        self.key(Key::Slash);
        self.send(Event::Text(typed.into()));
        self.key(Key::Enter);
    }

    fn live(&self) -> Vec<(i64, i64)> {
        let cells = self.world().content_bounds().cells().map(|at| (at.x, at.y));
        cells.filter(|&(x, y)| self.world().is_alive(x, y)).collect()
    }
}

#[test]
fn each_paste_mode_does_what_its_name_says() {
    for (mode, expected) in
        [("or", &[3, 4, 5, 6][..]), ("copy", &[3, 4, 6]), ("xor", &[3, 5, 6]), ("and", &[3, 4])]
    {
        let mut user = User::with_file(BLINKER);
        user.send(Event::Paste("obo!".into()));
        user.command(&format!("paste: {mode} "));
        user.sees(&format!("Paste: {mode}"));
        user.drag((5, 3), (5, 3));
        assert_eq!(user.live().iter().map(|&(x, _)| x).collect::<Vec<_>>(), expected, "{mode}");
    }
}

#[test]
fn a_selection_shrinks_is_nudged_and_advances_alone() {
    let mut user = User::with_file("x = 9, y = 7, rule = B3/S23:P9,7\no3$3b3o!");
    user.select((2, 1), (7, 5));
    user.key(Key::S);
    user.sees("selection 3 × 1 at row 4, column 4");
    user.key(Key::ArrowRight);
    user.ctrl(Key::Space);
    assert_eq!((user.live(), user.world().turn()), (vec![(0, 0), (5, 2), (5, 3), (5, 4)], 0));
    assert_eq!(user.canvas().facts().selection, Some(Rect::new(pos(4, 2), size(3, 3))));
    user.ctrl(Key::Z);
    assert_eq!(user.live(), [(0, 0), (4, 3), (5, 3), (6, 3)]);
}

#[test]
fn a_typed_apgcode_floats_and_is_advanced_and_nudged_before_it_is_placed() {
    let mut user = User::with_file("x = 0, y = 0, rule = B3/S23:P9,7\n!");
    user.ctrl(Key::L);
    user.send(Event::Text("xp2_7".into()));
    user.click("Stamp xp2_7");
    user.ctrl(Key::Space);
    user.key(Key::ArrowUp);
    user.drag((4, 3), (4, 3));
    assert_eq!(user.live(), [(3, 2), (4, 2), (5, 2)]);
}

#[test]
fn a_folder_of_ones_own_is_searched_in_the_library() {
    let mut user = User::new();
    std::fs::create_dir_all(user.path("mine/naus")).unwrap();
    std::fs::write(user.path("mine/naus/Àliga.rle"), "#N Eagle\nx = 3, y = 3\nbo$2bo$3o!").unwrap();
    user.ctrl(Key::L);
    user.click("Add a folder…");
    user.choose_path(&user.path("mine"));
    user.click_on(Role::TextInput, "Search");
    user.send(Event::Text("naus aliga".into()));
    user.comes_to_see("3 × 3 · B3/S23 · Eagle");
    user.click("Open Àliga.rle");
    assert_eq!(user.world().population(), Some(5));
    assert_eq!(user.app().store.settings.library, [user.path("mine")]);
}

#[test]
fn the_palette_gives_the_chosen_command_and_none_that_is_unavailable() {
    let mut user = User::new();
    user.command("undo");
    user.sees("Find a command");
    user.key(Key::Escape);
    user.key(Key::Slash);
    user.send(Event::Text("one turn".into()));
    user.key(Key::Enter);
    assert_eq!(user.world().turn(), 1);
    user.key(Key::Slash);
    user.send(Event::Text("one turn".into()));
    user.key(Key::ArrowDown);
    user.key(Key::Enter);
    assert_eq!(user.world().turn(), 0);
}

#[test]
fn from_a_gun_to_a_gif_of_its_eaten_stream_takes_ten_actions() {
    let mut user = User::new();
    user.open_from_library("gosper");
    let lane = user.world().content_bounds().top_left() + pos(25, 11);
    user.ctrl(Key::L);
    user.click("Stamp Eater");
    user.drag((lane.x, lane.y), (lane.x, lane.y));

    user.key(Key::Enter);
    user.comes_to_see("eriod 30");
    user.key(Key::Home);
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::L);
    // Choosing a file is one action, however it is typed.
    assert_eq!(user.actions + 1, 10);
    user.choose_path(&user.path("loop.gif"));
    let mut gif = gif::Decoder::new(std::fs::File::open(user.path("loop.gif")).unwrap()).unwrap();
    assert_eq!(std::iter::from_fn(|| gif.read_next_frame().unwrap().map(drop)).count(), 30);
}
