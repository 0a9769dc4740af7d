use super::*;

#[test]
fn a_far_pattern_opens_on_screen_and_can_be_drawn_on_followed_and_saved() {
    let far = 1 << 60;
    let mut user = User::with_file(&format!("#CXRLE Pos={far},-{far}\n#N Glider\nbo$2bo$3o!"));
    let in_view =
        |user: &User| user.canvas().camera.visible().covers(user.world().content_bounds());
    user.sees("Glider");
    user.drag((far + 8, -far), (far + 10, -far));
    assert!(in_view(&user) && user.world().is_alive(far + 9, -far));
    user.ctrl(Key::Z);

    user.menu(&["View", "Follow the pattern"]);
    user.fill("Go to turn", "4000000000000");
    user.sees("moves (1, 1) every 4 turns, c/4 diagonal");
    assert!(in_view(&user));
    user.menu(&["File", "Save this turn as…"]);
    user.choose_path(&user.path("far.rle"));
    let position = format!(
        "Pos={},{} Gen=4000000000000\n#N Glider",
        far + 1_000_000_000_000,
        1_000_000_000_000 - far
    );
    assert!(user.read("far.rle").contains(&position), "{}", user.read("far.rle"));
}

#[test]
fn switching_edges_keeps_the_pattern_and_asks_before_cutting() {
    let mut user = User::with_file("o28bo!");
    user.fill("Columns", "10");
    user.sees("It spans 30 × 1");
    user.click("Cancel");
    user.click("More");
    for edges in ["Joined", "None", "Dead"] {
        user.click(edges);
        assert_eq!(user.world().population(), Some(2));
    }
    user.fill("Rule text", "B0/S");
    user.click("None");
    assert!(user.world().is_on_plane() && user.world().population() == Some(2));
}

#[test]
fn the_speed_goes_on_into_long_steps() {
    let mut user = User::with_file("bo$2bo$3o!");
    (0..33).for_each(|_| user.key(Key::Plus));
    user.sees("steps of 2^30");
    user.key(Key::Enter);
    user.until(|app| app.workspace.tabs.current().document.world().turn() >= 1 << 31);
}
