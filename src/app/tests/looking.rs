use super::*;
use crate::document::ChangeMarks;
use crate::test_support::{JUDGE_INPUT, JUDGE_OUTPUT};

/// It becomes a beehive at turn 2.
const BAR: &str = "5 6\n000000\n000000\n011110\n000000\n000000\n";

#[test]
fn drawing_in_the_past_cuts_the_future_and_undo_restores_it() {
    let mut user = User::with_file(BAR);
    let end = |user: &User| user.document().timeline(|timeline| timeline.end());
    user.fill("Go to turn", "100");
    assert_eq!(user.world().turn(), 100);
    user.sees("6 alive");
    user.sees("stable from turn 2");
    user.key(Key::Backspace);
    assert_eq!(user.world().turn(), 99);
    user.click_on(Role::Slider, "Timeline");
    user.drag((0, 0), (0, 0));
    assert_eq!((user.world().turn(), end(&user)), (50, 50));
    user.ctrl(Key::Z);
    assert_eq!((user.world().turn(), end(&user), user.world().population()), (50, 100, Some(6)));

    (0..9).for_each(|_| user.key(Key::Plus));
    user.menu(&["Run", "Play backwards"]);
    assert_eq!(user.board(), BAR);
}

#[test]
fn a_run_can_pause_at_its_outcome_and_a_far_turn_is_reached_at_once() {
    let mut user = User::with_file("3 3\n110\n001\n100\n");
    user.menu(&["Run", "Pause at the outcome"]);
    (0..9).for_each(|_| user.key(Key::Plus));
    user.key(Key::Enter);
    user.until(|app| !app.workspace.tabs.current().document.is_playing());
    assert_eq!(user.world().turn(), 2);
    user.sees("died out at turn 2");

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
    user.until(|app| {
        matches!(app.workspace.tabs.current().document.frame().marks, ChangeMarks::Between { .. })
    });
    let ChangeMarks::Between { before, after } = &user.document().frame().marks else {
        panic!("the marks have gone")
    };
    assert_eq!(
        [before, after].map(|world| (world.turn(), world.population())),
        [(0, Some(4)), (2, Some(6))]
    );
}

#[test]
fn a_checked_output_is_shown_without_moving_the_users_world() {
    let mut user = User::with_file(JUDGE_INPUT);
    user.ctrl(Key::K);
    user.send(Event::Paste(JUDGE_OUTPUT.replace("home 6    home 9", "home 6   home 10")));
    user.sees("Case 2, turn 1, row 1, column 2");
    assert_eq!(
        (user.tab().shown_world().turn(), user.world().turn(), user.world().size()),
        (1, 0, (2, 1))
    );
    user.click("Back to my world");
    std::fs::write(user.path("mine.txt"), JUDGE_OUTPUT).unwrap();
    user.ctrl(Key::K);
    user.click("Open the output…");
    user.choose_path(&user.path("mine.txt"));
    user.sees("Correct");
}

#[test]
fn a_layout_difference_shows_as_two_aligned_monospace_lines() {
    let mut user = User::with_file(JUDGE_INPUT);
    user.ctrl(Key::K);
    user.send(Event::Paste(JUDGE_OUTPUT.replace("home 6    home 9", "home 6 home 9")));
    user.sees("wrong layout");
    let job = user.window.output().shapes.iter().find_map(|painted| match &painted.shape {
        egui::Shape::Text(text) if text.galley.text().starts_with("expected ") => {
            Some(text.galley.job.clone())
        }
        _ => None,
    });
    let job = job.expect("the lines are painted");
    for section in &job.sections {
        assert_eq!(section.format.font_id.family, egui::FontFamily::Monospace);
    }
    let lines: Vec<Vec<char>> = job.text.lines().map(|line| line.chars().collect()).collect();
    let [expected, yours, mark] = &lines[..] else { panic!("{}", job.text) };
    assert!(job.text.contains("home·6····home·9"), "{}", job.text);
    assert!(job.text.contains("home·6·home·9"), "{}", job.text);
    let first_difference =
        ("expected".len()..yours.len()).find(|&column| expected[column] != yours[column]);
    assert_eq!(mark.iter().position(|&character| character == '^'), first_difference);
}
