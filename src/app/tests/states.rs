//! Worlds of more than two states: the palette, drawing, "why", and rule files.

use super::*;

/// With the rule file beside it, for that of an installed Golly would come before the built-in one.
fn with_a_wire() -> User {
    let mut user = User::new();
    let table = include_str!("../../../assets/rules/WireWorld.rule");
    std::fs::write(user.path("WireWorld.rule"), table).unwrap();
    user.open("x = 5, y = 3, rule = WireWorld:P5,3\n$BA2C!");
    user
}

#[test]
fn a_state_is_chosen_in_the_palette_drawn_and_erased() {
    let mut user = with_a_wire();
    user.click("Paint with wire");
    user.drag((0, 2), (4, 2));
    assert_eq!([0, 4].map(|x| user.world().state(x, 2)), [Some(3); 2]);
    user.drag((4, 2), (4, 2));
    assert_eq!(user.world().state(4, 2), Some(0));
    user.ctrl(Key::Z);
    assert_eq!(user.world().state(4, 2), Some(3));
}

#[test]
fn why_names_the_line_of_the_table_and_a_selection_keeps_its_states() {
    let mut user = with_a_wire();
    user.window.hover_at(user.point((2, 1)));
    user.wait();
    user.sees(" of the table: 3,");
    user.select((0, 1), (3, 1));
    user.key(Key::H);
    assert_eq!([0, 1, 2, 3].map(|x| user.world().state(x, 1).unwrap()), [3, 3, 1, 2]);
    assert!(user.copied().ends_with("2CAB!\n"));
}

#[test]
fn a_rule_with_fewer_states_drops_them_only_when_asked_to() {
    let mut user = User::with_file("x = 2, y = 1, rule = /2/3:P4,3\nAB!");
    user.menu(&["Edit", "Rules…"]);
    user.fill("Search the rules", "B3/S23");
    assert_eq!((user.world().rule().unwrap().states(), user.world().population()), (3, Some(2)));
    user.click("Drop those states and change it");
    assert_eq!((user.world().rule(), user.world().population()), (Some(Rule::CONWAY), Some(1)));
    assert!(!user.says("States"));
}

#[test]
fn a_project_opens_without_the_rule_file_that_it_was_made_with() {
    let mut user = User::new();
    let table = "@RULE Made\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n\
                 1000000002\n@NAMES\n2 ash\n";
    std::fs::write(user.path("Made.rule"), table).unwrap();
    user.open("x = 1, y = 1, rule = Made\nA!");
    user.menu(&["File", "Save as a project…"]);
    user.choose_path(&user.path("made.vivarium"));

    let mut elsewhere = User::with_file(&user.read("made.vivarium"));
    elsewhere.key(Key::Space);
    assert_eq!(elsewhere.world().state(0, 0), Some(2));
    elsewhere.sees("Paint with ash");
}
