//! What is where in the window, and in which language.

use strum::VariantArray;

use super::*;
use crate::app::action::Action;
use crate::test_support::JUDGE_INPUT;
use crate::words::msg;
use crate::workspace::Notice;
use crate::world::ModelKind;

const SMALL_SCREENS: [[f32; 2]; 3] = [[1024.0, 600.0], [512.0, 300.0], [360.0, 740.0]];

impl User {
    fn board_rect(&self) -> egui::Rect {
        self.window.get_by_role(Role::Canvas).rect()
    }

    /// What is wrong with the layout.
    fn faults(&self) -> Vec<String> {
        let window = self.window.ctx.content_rect();
        let board = self.board_rect();
        let mut faults = Vec::new();
        if board.area() < 0.4 * window.area() {
            faults.push(format!("the board has only {board:?}"));
        }
        let is_control = |node: &Node| {
            let node = node.accesskit_node();
            node.data().supports_action(egui::accesskit::Action::Focus)
                || node.role() == Role::Button
        };
        let controls: Vec<_> = self.window.root().children_recursive().filter(is_control).collect();
        assert!(controls.len() >= 8);
        for control in controls {
            let name = control.accesskit_node().label().unwrap_or_default();
            let rect = control.rect();
            if !name.contains(char::is_alphabetic) {
                faults.push(format!("the control at {rect:?} has no name"));
            }
            if !window.expand(0.5).contains_rect(rect) {
                faults.push(format!("{name:?} is outside, at {rect:?}"));
            }
            if rect != board && (rect.area() >= board.area() || rect.shrink(0.5).intersects(board))
            {
                faults.push(format!("{name:?} is in the board's way, at {rect:?}"));
            }
        }
        faults
    }
}

#[test]
fn the_board_is_largest_and_every_control_is_named_and_inside_the_window() {
    let mut faults = Vec::new();
    for (size, language) in SMALL_SCREENS
        .into_iter()
        .flat_map(|size| Language::VARIANTS.iter().map(move |&language| (size, language)))
    {
        let mut user = User::in_window(size, language, None);
        let mut inspect = |user: &User, when: &str| {
            for fault in user.faults() {
                faults.push(format!("{size:?}, {language:?}, {when}: {fault}"));
            }
        };
        for model in [ModelKind::Life, ModelKind::Ecosystem] {
            user.window.state_mut().dispatch(Action::ShowModel(model));
            user.wait();
            inspect(&user, &format!("{model:?}"));
            user.key(Key::Space);
            inspect(&user, &format!("{model:?} after a turn"));
            user.key(Key::F11);
            inspect(&user, &format!("presenting {model:?}"));
            user.key(Key::F11);
        }
        user.open(JUDGE_INPUT);
        user.key(Key::F11);
        inspect(&user, "presenting cases");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn presenting_leaves_the_board_the_transport_and_the_case_picker() {
    let mut user = User::with_file(JUDGE_INPUT);
    let usual = user.board_rect();
    user.key(Key::F11);
    assert!(user.board_rect().area() > usual.area());
    assert!(!user.says("File") && !user.says("Fill at random"));
    user.click("Next case");
    user.click("One turn on");
    assert_eq!((user.document().current_case(), user.world().turn()), (1, 1));
    user.key(Key::Escape);
    user.sees("Fill at random");
}

#[test]
fn a_notice_never_moves_the_board() {
    for size in SMALL_SCREENS {
        let mut user = User::in_window(size, Language::English, None);
        let board = user.board_rect();
        for name in ["short.txt".into(), "a long name ".repeat(40), "one\ntwo\nthree\nfour".into()]
        {
            for notice in [Notice::news, Notice::success, Notice::problem] {
                let prompts = &mut user.window.state_mut().workspace.prompts;
                prompts.tell(notice(msg!("notice-saved", name = &name)));
                user.wait();
                user.sees(&name[..3]);
                assert_eq!(user.board_rect(), board);
            }
        }
        user.click("Dismiss");
        assert!(!user.says("Saved"));
        assert_eq!(user.board_rect(), board);
    }
}

#[test]
fn a_change_of_language_shows_at_once_even_in_a_notice() {
    let mut user = User::new();
    user.click("Fill at random");
    user.menu(&["View", "Language", "Català"]);
    user.sees("Fitxer");
    user.sees("llavor");
    assert!(!user.says("Fill") && !user.says("seed"));
    let untitled = Language::Catalan.say(msg!("tab-untitled"));
    assert_eq!(user.app().title, format!("*{untitled} – Vivarium"));
}
