//! The rule browser, hexagons and surfaces.

use super::*;
use crate::geometry::Lattice;

impl User {
    fn rule(&self) -> String {
        self.world().rule().unwrap().to_string()
    }
}

#[test]
fn a_rule_is_found_by_name_and_changed_by_its_shapes() {
    let mut user = User::new();
    user.menu(&["Edit", "Rules…"]);
    user.fill("Search the rules", "friends");
    assert_eq!(user.rule(), "B2-a/S12");
    user.sees("B2-a/S12");

    user.click("Change the shapes…");
    user.click_on(Role::CheckBox, "Shape 2a");
    user.click_on(Role::CheckBox, "Shape 3i");
    user.menu(&["A live cell survives", "With 1 live neighbour", "Use this rule"]);
    assert_eq!(user.rule(), "B23i/S2");
    user.ctrl(Key::Z);
    assert_eq!(user.rule(), "B2-a/S12");

    user.menu(&["Change the shapes…", "6, hexagons", "Cancel"]);
    assert_eq!(user.rule(), "B2-a/S12");
}

#[test]
fn a_slip_in_the_browser_applies_no_rule_and_loses_no_shapes() {
    let mut user = User::with_file("x = 7, y = 7, rule = B2-e3c/S34\n!");
    user.menu(&["Edit", "Rules…"]);
    for (typed, problem) in [("no such thing", "No rule matches"), ("B2z/S23", "2z")] {
        user.fill("Search the rules", typed);
        user.sees(problem);
        assert_eq!(user.rule(), "B2-e3c/S34");
    }
    user.click("Cancel");

    user.menu(&[
        "Change the shapes…",
        "6, hexagons",
        "4, at the sides",
        "8 neighbours",
        "Use this rule",
    ]);
    assert_eq!(user.rule(), "B2-e3c/S34");

    user.menu(&["Edit", "Rules…"]);
    user.fill("Search the rules", "highlife");
    user.menu(&["Edit", "Rules…"]);
    assert_eq!(user.control(Role::TextInput, "Search the rules").value().as_deref(), Some(""));
}

#[test]
fn a_click_on_a_hexagon_draws_that_one_and_why_counts_its_six_neighbours() {
    let mut user = User::with_file("x = 7, y = 7, rule = B2/S34H:P7,7\n!");
    assert_eq!(user.canvas().camera.lattice, Lattice::Hexagonal);
    let distance = |user: &User, to| {
        (user.point(to) - user.point((3, 3))).length() / user.canvas().camera.zoom as f32
    };
    assert!([(2, 2), (3, 2), (4, 3)].iter().all(|&to| (distance(&user, to) - 1.0).abs() < 0.01));
    for cell in [(2, 2), (4, 2), (3, 4), (6, 0)] {
        user.drag(cell, cell);
        assert!(user.world().is_alive(cell.0, cell.1));
    }
    user.window.hover_at(user.point((3, 3)));
    user.wait();
    user.sees("2 live neighbours: born");
}

#[test]
fn a_triangle_of_hexagons_flips_into_a_triangle() {
    let mut user = User::with_file("x = 5, y = 4, rule = B2/S34H:P5,4\n$bo$b2o!");
    user.select((1, 1), (2, 2));
    user.key(Key::V);
    assert!(user.board().ends_with("\n$b2o$2bo!\n"), "{}", user.board());
}

#[test]
fn every_surface_can_be_chosen_keeps_the_cells_and_comes_back_from_a_project() {
    let mut user = User::with_file("4 6\n000000\n011100\n000000\n000000\n");
    user.click("More");
    let surfaces = [
        ("Klein bottle, sides twisted", "K6,4*"),
        ("Tube, endless downwards", "T6,0"),
        ("Sphere", "S20"),
    ];
    for (name, spelled) in surfaces {
        user.click_on(Role::ComboBox, "Surface");
        user.click(name);
        assert_eq!(user.world().life().unwrap().surface().to_string(), spelled);
        assert_eq!(user.world().population(), Some(3));
    }
    user.fill("In Golly", "T9+1,8");
    user.fill("Shift", "3");
    assert_eq!(user.world().life().unwrap().surface().to_string(), "T9+3,8");
    for spelled in ["T9-2,8", "P0,7"] {
        user.fill("In Golly", spelled);
        let mut project = Vec::new();
        crate::write(&mut project, std::slice::from_ref(user.world()), crate::Format::Project)
            .unwrap();
        let back = crate::read(&project[..], None).unwrap().remove(0);
        assert!(back == *user.world() && back.life().unwrap().surface().to_string() == spelled);
    }
    user.fill("Rows", "9");
    assert_eq!(user.world().life().unwrap().surface().to_string(), "P0,9");
}
