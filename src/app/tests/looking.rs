use super::*;
use crate::testing::{JUDGE_INPUT, JUDGE_OUTPUT};

/// It becomes a beehive at turn 2.
const BAR: &str = "5 6\n000000\n000000\n011110\n000000\n000000\n";

#[test]
fn drawing_in_the_past_cuts_the_future_and_undo_restores_it() {
    let mut user = User::with_file(BAR);
    let end = |user: &User| user.app().tab().document.timeline(|timeline| timeline.end());
    user.fill("Go to turn", "100");
    user.sees("turn 100 · 6 alive · stable from turn 2");
    user.key(Key::Backspace);
    assert_eq!(user.world().turn(), 99);
    user.window.get_by_label("Timeline").click();
    user.wait();
    user.drag((0, 0), (0, 0));
    assert_eq!((user.world().turn(), end(&user)), (50, 50));
    user.ctrl(Key::Z);
    assert_eq!((user.world().turn(), end(&user), user.world().population()), (50, 100, Some(6)));

    (0..9).for_each(|_| user.key(Key::Plus));
    user.click("Play backwards");
    assert_eq!(user.board(), BAR);
}

#[test]
fn a_run_can_pause_at_its_outcome_and_a_far_turn_is_reached_at_once() {
    let mut user = User::with_file("3 3\n110\n001\n100\n");
    user.window.get_by_label("Pause at the outcome").click();
    (0..9).for_each(|_| user.key(Key::Plus));
    user.key(Key::Enter);
    user.until(|app| !app.tab().document.is_playing());
    user.sees("turn 2 · 0 alive · died out at turn 2");

    user.open("3 3\n000\n111\n000\n");
    user.fill("Go to turn", "1,000,000,000,000,001");
    user.sees("period 2 from turn 0");
    assert_eq!(user.board(), "3 3\n010\n010\n010\n");
}

#[test]
fn hovering_explains_a_cell_and_marks_know_both_neighbouring_turns() {
    let mut user = User::with_file(BAR);
    user.window.hover_at(user.point((2, 1)));
    user.wait();
    user.sees("3 live neighbours: born (rule: exactly 3)");
    user.key(Key::Space);
    user.key(Key::C);
    user.until(|app| app.tab().document.frame().around.is_some());
    let around = user.app().tab().document.frame().around.clone().unwrap();
    assert_eq!(around.map(|world| (world.turn(), world.population())), [(0, Some(4)), (2, Some(6))]);
}

#[test]
fn a_checked_output_is_shown_without_moving_the_users_world() {
    let mut user = User::with_file(JUDGE_INPUT);
    user.ctrl(Key::K);
    user.send(Event::Paste(JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10")));
    user.sees("Case 2, turn 1, row 1, column 2");
    assert_eq!((user.app().tab().shown_world().turn(), user.world().turn(), user.world().size()), (1, 0, (2, 1)));
    user.click("Back to my world");
    std::fs::write(user.path("mine.txt"), JUDGE_OUTPUT).unwrap();
    user.ctrl(Key::K);
    user.click("Open output…");
    user.choose_path(&user.path("mine.txt"));
    user.sees("Correct");
}
