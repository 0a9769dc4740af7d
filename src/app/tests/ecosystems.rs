//! An ecosystem's rule, its regions, its colours and its brush.

use super::*;
use crate::ecosystem::EcosystemRule;
use crate::render::Colouring;

const PAIR: &str = "1 2\na 0 b 9\n";

impl User {
    /// Chooses an entry of a drop-down list.
    pub(super) fn choose(&mut self, list: &str, entry: &str) {
        self.click_on(Role::ComboBox, list);
        self.click(entry);
    }
}

#[test]
fn the_rule_is_a_sentence_that_the_run_and_why_follow() {
    let mut user = User::with_file(PAIR);
    user.choose("Rounding", "rounded up");
    user.choose("Neighbours", "8");
    let rule = user.world().ecosystem().unwrap().rule();
    assert_eq!(rule, EcosystemRule::read("diagonals,up").unwrap());
    user.window.hover_at(user.point((0, 0)));
    user.wait();
    user.sees("ceil((0 + 9) / 2) = 5");
    user.key(Key::Space);
    assert_eq!(user.board(), "1 2\na 5 b 5\n");
    user.ctrl(Key::Z);
    user.ctrl(Key::Z);
    assert!(user.world().ecosystem().unwrap().is_the_judges());
}

#[test]
fn a_run_with_period_two_ends_before_its_repeat_and_says_so() {
    let mut user = User::with_file("2 2\na 0 b 1\nb 1 a 0\n");
    user.choose("Rounding", "rounded to nearest");
    user.fill("Go to turn", "50");
    assert_eq!(user.world().turn(), 1);
    user.sees("period 2 from turn 0");
}

#[test]
fn a_row_of_the_census_outlines_its_region() {
    let mut user = User::with_file("1 6\na 9 b 0 b 5 b 7 a 1 b 100\n");
    user.ctrl(Key::I);
    user.frames_until(|user| user.says("3 regions"));
    user.sees("life 4 from turn 1");
    user.click("Region 2");
    let outlined = user.app().workspace.lab.outlined().unwrap();
    assert_eq!(outlined.bounds, Rect::cell(pos(0, 0)).union(Rect::cell(pos(1, 0))));
    assert!(!user.tab().has_unsaved_work());
}

#[test]
fn the_brush_sets_the_species_the_life_or_both() {
    let mut user = User::with_file(&format!("1 6\n{}", "a 1 b 1 ".repeat(3)));
    user.click("Paint with b");
    user.drag((0, 0), (0, 0));
    user.click("Species");
    user.drag((2, 0), (2, 0));
    user.window.query_all_by_role_and_label(Role::Button, "Life").last().unwrap().click();
    user.act();
    user.drag((4, 0), (4, 0));
    let painted = |user: &User| [0, 2, 4].map(|x| user.world().casella(x, 0).unwrap().to_string());
    assert_eq!(painted(&user), ["b 50", "b 1", "a 50"]);
}

#[test]
fn a_new_species_is_named_at_once_and_its_letters_are_no_shortcuts() {
    let mut user = User::with_file(PAIR);
    user.click("Add a species");
    user.key(Key::L);
    user.send(Event::Text("llop".into()));
    user.key(Key::Enter);
    assert!(user.document().species().find("llop").is_some());
    assert_eq!(user.app().controls.tool, crate::app::controls::Tool::Draw);
    assert_eq!((user.app().controls.brush.species.as_str(), user.world().turn()), ("llop", 0));
    user.click("Add a species");
    user.key(Key::Escape);
    assert_eq!(user.document().species().list().len(), 3);
}

#[test]
fn colouring_by_change_has_a_scale_and_the_turn_before() {
    let mut user = User::with_file(PAIR);
    user.key(Key::E);
    user.sees("Life:  0 … 9");
    user.key(Key::E);
    assert_eq!(user.app().store.settings.colouring, Colouring::Change);
    user.key(Key::Space);
    assert_eq!(user.document().frame().past[0].turn(), 0);
    user.menu(&["View", "In the plot", "Histogram of this turn"]);
    assert_eq!(user.document().frame().histogram.as_ref().unwrap().counts[4], 2);
}

#[test]
fn the_example_speaks_the_windows_language_until_it_is_touched() {
    let mut user = User::new();
    user.click("Ecosystem");
    assert!(user.document().species().find("dog").is_some());
    user.menu(&["View", "Language", "Español"]);
    assert!(user.document().species().find("perro").is_some() && !user.tab().has_unsaved_work());
    user.drag((0, 0), (0, 0));
    user.menu(&["Ver", "Idioma (Language)", "Català"]);
    assert!(user.document().species().find("perro").is_some());
}

#[test]
fn filling_stays_in_sight_and_a_disabled_key_says_why() {
    let mut user = User::in_window([1024.0, 600.0], Language::English, None);
    user.click("Ecosystem");
    user.click("Fill at random");
    assert!(user.document().seed().is_some());
    user.key(Key::Backspace);
    user.sees("this is the first turn");
    user.key(Key::A);
    user.sees("it is only for Life");
}

#[test]
fn pointing_at_another_title_switches_menus() {
    let mut user = User::new();
    user.click("File");
    user.control(Role::Button, "Teach").hover();
    user.wait();
    assert!(user.says("Mark a class") && !user.says("Save as"));
}
