//! Going back from the first turn, and the page of searches.

use super::*;
use crate::workspace::Request;

const WORD: &str = "x = 7, y = 5\nobob3o$obo2bo$3o2bo$obo2bo$obob3o!";

#[test]
fn a_drawn_word_gets_a_parent_in_two_actions_and_as_one_undo_step() {
    let mut user = User::with_file(WORD);
    let word = user.world().clone();
    let before = user.actions;
    user.key(Key::Backspace);
    user.click("Find a board before this one");
    assert_eq!(user.actions - before, 2);
    user.comes_to_see("turns into yours in one turn");
    user.wait();
    let parent = user.world().clone();
    user.key(Key::Space);
    assert_eq!((user.world().turn(), user.world().model()), (1, word.model()));

    user.click("Another");
    user.comes_to_see("turns into yours in one turn");
    user.wait();
    assert_ne!(user.world().model(), parent.model());
    user.key(Key::Space);
    assert_eq!((user.world().turn(), user.world().model()), (1, word.model()));
    user.ctrl(Key::Z);
    user.ctrl(Key::Z);
    assert_eq!(user.world(), &word);
}

#[test]
fn a_still_life_gets_a_parent_other_than_itself() {
    let mut user = User::with_file("x = 5, y = 4\nb2o$o2bo$bo2bo$2b2o!");
    let still = user.world().clone();
    user.menu(&["Run", "Find a board before this one"]);
    user.comes_to_see("turns into yours");
    user.wait();
    assert_ne!(user.world().model(), still.model());
}

#[test]
fn the_offer_goes_with_the_first_turn_and_is_not_made_for_an_ecosystem() {
    let mut user = User::with_file(WORD);
    user.key(Key::Backspace);
    user.key(Key::Space);
    assert!(!user.says("Find a board"));
    user.click("Ecosystem");
    user.key(Key::Backspace);
    assert!(!user.says("Find a board"));
}

#[test]
fn a_garden_of_eden_has_its_cells_marked_until_it_is_edited() {
    let is_marked = |user: &User| user.app().workspace.lab.impossible_cells(user.tab()).is_some();
    let mut user = User::with_file("x = 2, y = 1, rule = B3/S23:P2,1\n2o!");
    user.menu(&["Run", "Find a board before this one"]);
    user.comes_to_see("Garden of Eden");
    assert!(is_marked(&user) && !user.tab().has_unsaved_work());
    user.key(Key::Delete);
    assert!(!is_marked(&user));
}

#[test]
fn an_edit_ends_the_search_for_an_earlier_start() {
    let mut user = User::with_file(include_str!("../../../assets/library/garden-of-eden.rle"));
    let workspace = &mut user.window.state_mut().workspace;
    workspace.request(Request::FindStart(None));
    workspace.request(Request::Clear(None));
    user.comes_to_see("The search has stopped");
    assert_eq!(user.world().population(), Some(0));
}

#[test]
fn a_search_keeps_the_pins_of_the_selection_and_opens_its_find_in_a_tab() {
    let mut user = User::with_file("x = 9, y = 9, rule = B3/S23:P9,9\n3$3b2o!");
    let board = user.board();
    user.menu(&["Run", "Experiments", "Search"]);
    user.select((1, 1), (6, 6));
    user.click("Dead");
    user.drag((3, 2), (4, 2));
    user.drag((3, 4), (4, 4));
    user.click("Alive");
    user.drag((5, 5), (5, 5));
    assert_eq!(user.board(), board);
    user.fill("Period", "2");
    user.comes_to_see("scillator of period 2");
    user.frames_until(|user| !user.says("Looking for"));
    assert_eq!(user.tab_names().last().unwrap(), "Oscillator of period 2");
    let states = [(2, 2), (3, 2), (4, 4), (2, 1), (3, 1), (2, 3), (3, 3)]
        .map(|(x, y)| user.world().is_alive(x, y));
    assert_eq!(states, [true, true, true, false, false, false, false]);
}

#[test]
fn stop_ends_a_search_at_once_and_claims_nothing() {
    let mut user = User::new();
    user.menu(&["Run", "Experiments", "Search"]);
    user.fill("Box", "2x2");
    user.comes_to_see("There is no oscillator of period 2 in a box of 2");
    user.fill("Period", "19");
    user.comes_to_see("There is no oscillator of period 19");
    user.fill("Box", "20x20");
    user.click("Stop");
    user.sees("it is not known");
    assert!(user.app().workspace.lab.bench.run().is_none());
}
