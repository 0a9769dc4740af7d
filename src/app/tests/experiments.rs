//! The census, the soup search and the sweep.

use super::*;

const R_PENTOMINO: &str = "x = 3, y = 3\nb2o$2o$bo!";

impl User {
    pub(super) fn open_from_library(&mut self, search: &str) {
        self.ctrl(Key::L);
        self.send(Event::Text(search.into()));
        self.key(Key::Enter);
    }
    #[track_caller]
    pub(super) fn comes_to_see(&mut self, text: &str) {
        self.frames_until(|user| user.says(text));
    }
}

#[test]
fn a_chart_of_population_against_probability_takes_three_actions_and_a_point_opens_its_world() {
    let mut user = User::new();
    user.menu(&["Run", "Experiments", "Sweep a setting"]);
    assert_eq!(user.actions, 3);
    user.comes_to_see("Probability 1,");
    user.until(|app| app.workspace.lab.sweep().unwrap().progress().is_none());
    user.sees("Final population: mean of 100 runs");

    let point = user.words().into_iter().find(|words| words.starts_with("Probability 1,")).unwrap();
    user.click(&point);
    assert_eq!(user.world().population(), Some(user.world().content_bounds().size().cell_count()));

    user.click("Save the table…");
    user.choose_path(&user.path("means"));
    assert_eq!(user.read("means.csv").lines().count(), 22);
    user.fill("Probability to sweep", "0..1:0");
    user.sees("step of zero");
}

#[test]
fn a_lifespan_and_a_guns_period_are_announced_once_the_world_has_run_and_go_with_an_edit() {
    let mut user = User::with_file(R_PENTOMINO);
    assert!(!user.says("Settles"));
    user.key(Key::Space);
    user.comes_to_see("Settles at turn 1,103 into 25 objects");
    user.key(Key::Delete);
    assert!(!user.says("1,103"));

    user.open_from_library("gosper");
    user.key(Key::Space);
    user.comes_to_see("Period 30, gaining 5 cells");
}

#[test]
fn a_row_of_the_census_brings_far_objects_into_view() {
    let mut user = User::with_file("x = 3, y = 3\nb2o$2o$bo!");
    user.menu(&["Run", "Experiments", "Take a census"]);
    user.comes_to_see("xq4_153");
    user.click("glider");
    let gliders: Vec<_> = user.app().workspace.lab.highlighted_areas(1103).collect();
    assert_eq!((user.world().turn(), gliders.len()), (1103, 6));
    let visible = user.canvas().camera.visible();
    assert!(gliders.into_iter().all(|glider| visible.covers(glider)));
}

#[test]
fn a_row_of_the_census_goes_to_its_objects_and_pointing_names_one() {
    let mut user = User::with_file("x = 3, y = 2\nbo$3o!");
    user.menu(&["Run", "Experiments", "Take a census"]);
    user.comes_to_see("xp2_7");
    user.click("blinker");
    assert_eq!((user.world().turn(), user.app().workspace.lab.highlighted()), (9, Some("xp2_7")));
    let cell =
        user.world().content_bounds().cells().find(|at| user.world().is_alive(at.x, at.y)).unwrap();
    user.window.hover_at(user.point((cell.x, cell.y)));
    user.wait();
    user.sees("Blinker (xp2_7)");

    user.click("Ecosystem");
    user.comes_to_see("1 region, settled by turn 49");
}

#[test]
fn a_stopped_search_keeps_its_finds_and_each_opens_its_soup() {
    let mut user = User::new();
    user.menu(&["Run", "Experiments", "Search soups"]);
    user.fill("Number of soups", "1000000");
    user.comes_to_see("kinds of object");
    user.click("Stop");
    user.comes_to_see("Stopped");
    let search = user.app().workspace.lab.soups().unwrap();
    let rarest = search.with_results(|found| found.finds.last().unwrap().kind.clone());
    user.click(&rarest.title().to_string());
    user.click("Census");
    user.until(|app| app.workspace.lab.fate().is_some());
    let remains = user.app().workspace.lab.fate().unwrap().remains().unwrap();
    assert!(remains.objects.iter().any(|object| object.kind.apgcode == rarest.apgcode));
}
