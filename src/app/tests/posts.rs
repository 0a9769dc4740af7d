//! A hobbyist's flows: from a forum post to a reply, with labels, pasted rules and building.

use super::*;
use crate::app::controls::Pace;

const GLIDER: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

impl User {
    fn pace(&self) -> Pace {
        self.app().controls.pace(self.tab())
    }

    fn labels(&self) -> Vec<(String, crate::geometry::Pos)> {
        let labels = self.document().about().script.labels().iter();
        labels.map(|label| (label.text.clone(), label.place.centre)).collect()
    }
}

#[test]
fn a_post_is_identified_for_a_reply_in_three_actions_whether_it_opens_or_floats() {
    for mut user in [User::new(), User::with_file("3o!")] {
        user.actions = 0;
        user.paste("[code]x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n[[ ZOOM 9 ]][/code]");
        user.key(Key::I);
        user.frames_until(|user| user.says("xq4_153"));
        user.wait();
        user.click("Copy for a post");
        let Some(OutputCommand::CopyText(post)) = user.clipboard.pop() else { panic!() };
        assert!(post.contains("Minimum rule: B3aijn/S2ae3jnr") && post.contains("LifeHistory"));
        assert_eq!(user.actions, 3);
    }
}

#[test]
fn the_selection_is_identified_alone() {
    let mut user = User::with_file("3o9bo$13bo$11b3o!");
    user.select((-1, -1), (4, 2));
    user.key(Key::I);
    user.frames_until(|user| user.says("Period 2: 4 cells"));
    user.sees("blinker");
}

#[test]
fn a_file_sets_its_own_view_and_speed_and_each_tab_keeps_its_speed() {
    let mut user = User::with_file(&format!("#C [[ ZOOM 5 GPS 16 STEP 4 ]]\n{GLIDER}"));
    assert_eq!((user.canvas().camera.zoom, user.pace().notch), (5.0, 6.0));
    assert!(!user.says("GPS"));
    user.key(Key::J);
    assert_eq!(user.world().turn(), 4);
    (0..4).for_each(|_| user.key(Key::Plus));
    user.key(Key::J);
    assert_eq!(user.world().turn(), 4 + 32);
    user.menu(&["File", "Save as a project…"]);
    user.choose_path(&user.path("fast.vivarium"));
    user.open_as("other.rle", "3o!");
    assert_eq!(user.pace().notch, 2.0);
    user.ctrl(Key::PageUp);
    assert_eq!(user.pace().notch, 10.0);
    assert_eq!(User::with_file(&user.read("fast.vivarium")).pace().notch, 10.0);
}

#[test]
fn a_label_is_added_moved_saved_and_deleted() {
    let mut user = User::with_file(GLIDER);
    user.menu(&["Edit", "Label"]);
    user.drag((5, -2), (5, -2));
    user.send(Event::Text("<b> \"hi\"".into()));
    user.key(Key::Enter);
    assert_eq!(user.labels(), [("<b> \"hi\"".into(), pos(5, -2))]);
    user.button(PointerButton::Primary, user.point((5, -2)), true);
    user.window.hover_at(user.point((7, 4)));
    user.frame();
    user.button(PointerButton::Primary, user.point((7, 4)), false);
    user.wait();
    user.ctrl(Key::S);
    let saved = user.read("board.txt");
    assert!(saved.contains("#C [[ LABEL 7 4 20 \"<b> \\\"hi\\\"\" ]]"), "{saved}");
    assert_eq!(user.world().population(), Some(5));
    user.drag((7, 4), (7, 4));
    user.click("Delete");
    assert!(user.labels().is_empty());
    user.ctrl(Key::Z);
    user.fill("Columns", "40");
    let corner = user.world().live_bounds().unwrap().top_left();
    assert_eq!(user.labels()[0].1, corner + pos(7, 4));
}

#[test]
fn a_pasted_rule_serves_every_tab_and_is_kept_with_one_click() {
    let mut user = User::new();
    user.window.state_mut().workspace.files.own_rules = Some(user.path("rules"));
    let rule =
        "@RULE Pasted\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n";
    user.paste(rule);
    assert!(user.world().is_on_plane());
    user.click("Keep in my rules");
    assert_eq!(user.read("rules/Pasted.rule"), rule);
    user.open_as("plain.rle", GLIDER);
    user.paste("x = 1, y = 1, rule = Pasted\nB!");
    assert_eq!(user.world().rule().unwrap().to_string(), "Pasted");
    user.open_as("other.rle", "x = 2, y = 1, rule = Pasted\nAB!");
    assert_eq!(user.world().population(), Some(2));
    user.click("Keep in my rules");
    user.sees("Pasted.rule");
    user.click("Cancel");
}

#[test]
fn enter_places_what_floats_and_the_selection_is_rewound() {
    let mut user = User::with_file("x = 2, y = 2, rule = B3/S23\n2o$2o!");
    user.window.hover_at(user.point((9, 9)));
    user.paste(GLIDER);
    user.key(Key::Enter);
    assert!(user.world().population() == Some(9) && !user.document().is_playing());
    let placed = user.world().clone();
    user.ctrl(Key::A);
    (0..4).for_each(|_| user.press(Modifiers::SHIFT, Key::Backspace));
    let mut later = user.world().clone();
    assert_ne!(later, placed);
    later.advance(4).unwrap();
    assert_eq!(later.differences(&placed).unwrap().population(), 0);
}

#[test]
fn a_soup_that_did_not_settle_is_one_click_from_its_board() {
    let mut user = User::with_file("x = 1, y = 1, rule = B34/S34\no!");
    user.menu(&["Run", "Experiments", "Search soups"]);
    user.fill("Number of soups", "8");
    user.frames_until(|user| user.says("soups: 8") || user.says("Soups: 8"));
    // The form comes back when the search has ended, and moves the list.
    user.until(|app| app.workspace.lab.soups().is_some_and(|search| search.progress().is_none()));
    user.click_on(Role::ComboBox, "What is listed");
    let entry = user.words().into_iter().find(|words| words.contains("did not settle")).unwrap();
    user.click(&entry);
    let soup = user.words().into_iter().find(|words| words.starts_with("Soup ")).unwrap();
    user.click(&soup);
    assert_eq!(user.tab_names().last(), Some(&soup));
}
