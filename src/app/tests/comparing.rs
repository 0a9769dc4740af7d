//! Two boards side by side.

use super::*;
use crate::compare::Variation;
use crate::document::DifferenceSearch;

impl User {
    fn open_comparison(&mut self) {
        self.window.query_all_by_role_and_label(Role::Button, "Run").next().unwrap().click();
        self.act();
        self.click("Compare with…");
    }

    /// Confirms the dialog, and waits for the twin and for the first difference.
    fn compare(&mut self) {
        self.click("Compare");
        self.wait_for_twin();
    }

    fn wait_for_twin(&mut self) {
        self.until(|app| {
            let document = &app.workspace.tabs.current().document;
            let search = &document.comparing().unwrap().search;
            document.frame().twin.is_some() && !matches!(search, DifferenceSearch::Working(_))
        });
    }

    fn twin(&self) -> &World {
        &self.document().frame().twin.as_ref().unwrap().world
    }
}

#[test]
fn a_mistake_runs_beside_the_board_and_is_explained_on_both_sides() {
    let mut user = User::with_file("1 2\na 0 b 8\n");
    user.open_comparison();
    user.click("A classic mistake");
    user.compare();
    user.sees("They first differ at turn 1");
    user.window.hover_at(user.point((1, 0)));
    user.wait();
    user.sees("floor((8 + 0) / 2) = 4");
    user.sees("floor((8 + 4) / 2) = 6");
    user.click("They first differ at turn 1");
    user.sees("1 cell differs now");
    assert!(
        !user.tab().has_unsaved_work()
            && user.tab().next_step_name(crate::document::UndoDirection::Undo).is_none()
    );
}

#[test]
fn the_timeline_lasts_until_both_runs_have_ended_and_then_gives_the_turns_back() {
    let mut user = User::with_file("1 3\na 0 a 0 a 90\n");
    user.open_comparison();
    user.choose("Species that count", "neighbours of any species");
    user.compare();
    user.fill("Go to turn", "1000");
    let last = user.world().turn();
    assert!(last > 3 && user.twin().turn() == last);
    user.sees("Nothing new after turn 0");
    user.sees("stable from turn 0");
    user.key(Key::Backspace);
    assert_eq!([user.world().turn(), user.twin().turn()], [last - 1; 2]);
    user.click("Stop comparing");
    assert_eq!((user.world().turn(), user.document().timeline(|run| run.end())), (0, 0));
    assert!(user.document().frame().twin.is_none() && !user.tab().has_unsaved_work());
}

#[test]
fn the_twin_follows_the_start_and_a_click_on_it_moves_the_changed_cell() {
    let mut user = User::with_file("4 4\n0000\n0110\n0110\n0000\n");
    user.open_comparison();
    user.click("One cell changed");
    user.compare();
    assert_eq!(user.twin().population(), Some(3));
    let on_twin = user.point((0, 3)) + egui::vec2(user.canvas().camera.screen.width() + 2.0, 0.0);
    user.drag_between(on_twin, on_twin);
    user.wait_for_twin();
    let variation = user.document().comparing().unwrap().variation;
    assert_eq!(variation, Variation::Cell { at: pos(0, 3), life: None });
    assert!(user.twin().is_alive(0, 3) && !user.tab().has_unsaved_work());
    user.drag((3, 0), (3, 0));
    user.frames_until(|user| user.twin().population() == Some(6));
}

#[test]
fn the_plot_counts_the_differences_of_a_run_that_came_before() {
    let mut user = User::with_file("3 3\n111\n000\n111\n");
    user.fill("Go to turn", "3");
    user.open_comparison();
    user.fill("Other rule", "B36/S23");
    user.wait_for_twin();
    let counts = user.document().difference_counts(|samples| {
        Vec::from_iter(samples.iter().map(|sample| (sample.turn, sample.values[0])))
    });
    assert_eq!(counts.unwrap(), [(0, 0.0), (1, 1.0), (2, 3.0), (3, 3.0)]);
}

#[test]
fn a_project_and_a_figure_keep_the_comparison() {
    let mut user = User::with_file("1 2\na 0 b 9\n");
    user.open_comparison();
    user.compare();
    user.menu(&["File", "Save as a project…"]);
    user.choose_path(&user.path("pair.vivarium"));
    let mut other = User::new();
    other.open_as("pair.vivarium", &user.read("pair.vivarium"));
    other.wait_for_twin();
    other.sees("rounded up");
    other.key(Key::F11);
    other.sees("They first differ at turn 1");

    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    user.click("SVG");
    user.key(Key::Enter);
    user.choose_path(&user.path("pair.svg"));
    let figure = user.read("pair.svg");
    assert!(figure.contains("2 cells differ") && figure.contains("on the right: "), "{figure}");
}
