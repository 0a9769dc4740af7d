//! Values typed in fields and in cells.

use super::*;

#[test]
fn typed_values_are_checked_in_place() {
    let mut user = User::new();
    user.fill("Neighbours for a birth (x)", "9");
    user.sees("(x): found \"9\", expected a whole number from 0 to 8");
    user.key(Key::Escape);
    user.click("More");
    user.fill("Rule text", "2,3,3");
    user.sees("Conway's Life is 3,2,3");
    assert_eq!(user.world().rule().unwrap().to_string(), "B2/S3");
}

#[test]
fn a_probability_is_typed_in_any_usual_way() {
    let mut user = User::new();
    for typed in ["30", "0,3", "30%"] {
        user.fill(PROBABILITY, "80%");
        assert_eq!(user.tab().random.probability, 0.8);
        user.fill(PROBABILITY, typed);
        assert_eq!(user.tab().random.probability, 0.3, "{typed}");
        assert_eq!(user.control(Role::TextInput, PROBABILITY).value().unwrap(), "30%");
    }
}

#[test]
fn a_rejected_value_keeps_the_focus_and_the_keys() {
    let mut user = User::new();
    let board = user.board();
    user.fill(PROBABILITY, "300");
    user.sees("expected a percentage from 0 to 100");
    assert!(user.control(Role::TextInput, PROBABILITY).is_focused());
    user.ctrl(Key::A);
    // On the board, the comma would rotate the selection.
    for (key, text) in [(Key::Num0, "0"), (Key::Comma, ","), (Key::Num7, "7")] {
        user.window.input_mut().events.push(key_event(key));
        user.send(Event::Text(text.into()));
    }
    user.key(Key::Enter);
    assert_eq!(user.tab().random.probability, 0.7);
    assert_eq!(user.board(), board);
    assert_eq!(user.canvas().facts().selection, None);
    assert!(!user.document().is_playing() && !user.says("expected a percentage"));
}

#[test]
fn a_huge_paste_into_a_field_is_refused_by_its_limit() {
    let mut user = User::new();
    let board = user.board();
    user.click_on(Role::TextInput, "Columns");
    user.send(Event::Paste("1".repeat(5_000_000)));
    user.key(Key::Enter);
    user.sees("Columns: the text is past the limit of 4,096 characters");
    assert!(user.control(Role::TextInput, "Columns").value().unwrap().len() < 5000);
    assert_eq!(user.board(), board);
}

/// Types the lives 11 to 30 into a board of 20 cells. `begin` gets to the first cell, and `deliver`
/// sends the keys.
fn twenty_lives_are_typed(begin: fn(&mut User), deliver: fn(&mut User, Vec<Event>)) {
    let mut user = User::with_file(&format!("4 5\n{}", "a 0 b 0 a 0 b 0 a 0\n".repeat(4)));
    begin(&mut user);
    deliver(
        &mut user,
        (11..=30).flat_map(|life| [Event::Text(life.to_string()), key_event(Key::Tab)]).collect(),
    );
    user.until(|app| {
        app.canvases[&app.workspace.tabs.current().id].facts().activity
            != crate::app::scene::BoardActivity::Typing
    });
    user.wait();
    let lives: Vec<_> =
        (0..20).map(|index| user.world().casella(index % 5, index / 5).unwrap().v).collect();
    assert_eq!(lives, Vec::from_iter(11..=30));
    assert!(user.board().contains("a 11 b 12 a 13"));
}

fn click_with_the_tool(user: &mut User) {
    user.click("Type lives");
    user.drag((0, 0), (0, 0));
}

fn only_point(user: &mut User) {
    user.send(Event::PointerMoved(user.point((0, 0))));
}

#[test]
fn twenty_lives_are_typed_with_tab() {
    for begin in [click_with_the_tool, only_point] {
        twenty_lives_are_typed(begin, |user, events| {
            for event in events {
                user.window.event(event);
            }
        });
    }
}

#[test]
fn twenty_lives_are_typed_with_tab_within_one_frame() {
    for begin in [click_with_the_tool, only_point] {
        twenty_lives_are_typed(begin, |user, events| user.window.input_mut().events.extend(events));
    }
}

#[test]
fn digits_typed_quickly_in_a_field_do_not_reach_the_cell_pointed_at() {
    let mut user = User::with_file("1 2\na 1 b 2\n");
    user.click_on(Role::TextInput, "Life to paint");
    only_point(&mut user);
    user.window.input_mut().events.extend([Event::Text("77".into()), key_event(Key::Enter)]);
    user.wait();
    assert_eq!(user.app().controls.brush.life, 77);
    assert_eq!(user.board(), "1 2\na 1 b 2\n");
}
