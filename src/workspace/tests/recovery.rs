//! What outlasts the window.

use std::fs;
use std::path::Path;

use super::harness::{BLANK, BLINKER, THREE_CASES, WorkspaceUser, dot, individual};
use crate::document::{Operation, UndoStepName};
use crate::timeline::Timeline;
use crate::workspace::tabs::example_file;
use crate::workspace::{Answer, Request, Workspace};
use crate::world::ModelKind;

/// Three tabs, each at a turn of its own, with the second on show.
fn at_work() -> WorkspaceUser {
    let mut user = WorkspaceUser::with(BLINKER);
    user.go_to(9);
    user.go_to(7);
    user.open_text("cases.txt", THREE_CASES);
    user.go_to(1);
    user.act(Request::ShowCase(2));
    user.go_to(4);
    let Workspace { files, tabs, .. } = &mut *user;
    files.open_blank(tabs.current());
    user.settle();
    user.switch_tab(-1);
    user.settle();
    user
}

fn all_that_shows(user: &mut WorkspaceUser) -> Vec<String> {
    let describe = |_| {
        user.switch_tab(1);
        user.settle();
        let mut places = user.document().case_positions();
        places.sort_unstable();
        let species = user.document().species().list();
        format!(
            "{} {} {places:?} {species:?} {} {}",
            user.tab().name(),
            user.is_marked(),
            user.board(),
            user.starts()
        )
    };
    (0..3).map(describe).collect()
}

#[test]
fn tabs_come_back_at_their_turns_after_a_quit() {
    let mut user = at_work();
    // Species that come later get other colours than the file alone would give them.
    user.go_to(0);
    user.edit(individual(0, "aa", 5));
    user.save();
    let before = all_that_shows(&mut user);
    for _ in 0..2 {
        user.quit();
        assert!(user.may_close());
        user = user.restart();
        assert_eq!((user.tabs.all().len(), all_that_shows(&mut user)), (3, before.clone()));
    }
}

#[test]
fn tabs_and_unsaved_work_come_back_after_every_crash() {
    let mut user = at_work();
    user.operate(UndoStepName::Colour, Operation::Recolour("b".into(), [1, 2, 3]));
    user.edit(individual(0, "d", 500));
    user.go_to(6);
    let before = all_that_shows(&mut user);
    user = user.restart();
    user.is_told("cases.txt");
    // Once more, and once in the middle of starting.
    user = user.restart_without_waiting().restart();
    assert_eq!((user.tabs.all().len(), all_that_shows(&mut user)), (3, before));
    assert_eq!(user.recovery_files().len(), 1);
}

#[test]
fn a_window_that_goes_while_it_writes_leaves_no_lock_held() {
    let mut user = WorkspaceUser::with(BLANK);
    user.begin_edit(dot(0, 0));
    user.poll();
    assert!(!user.is_idle());
    assert_eq!(user.restart().starts(), "2 4\n1000\n0000\n");
}

#[test]
fn a_file_that_changed_between_two_starts_opens_at_its_start_or_is_asked_about() {
    let mut user = WorkspaceUser::with(BLINKER);
    user.go_to(3);
    fs::write(user.path("board.txt"), BLANK).unwrap();
    let mut user = user.restart();
    assert_eq!((user.starts(), user.document().timeline(Timeline::end)), (BLANK.into(), 0));

    user.edit(dot(0, 0));
    fs::write(user.path("board.txt"), BLINKER).unwrap();
    let mut user = user.restart();
    user.save();
    assert!(user.answers().contains(&Answer::Overwrite));
}

#[test]
fn a_second_window_leaves_the_first_ones_files_alone() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    let files = user.recovery_files();
    let mut second = user.second_window();
    assert!(second.tabs.all().len() == 1 && second.tab().is_untouched_example());
    second.quit();
    drop(second);
    assert_eq!((files.len(), &user.recovery_files()), (1, &files));
    let user = user.restart();
    let recovered = user.tabs.all().iter().find(|tab| tab.has_unsaved_work()).unwrap();
    assert!(recovered.document.world().is_alive(0, 0));
}

#[test]
fn the_examples_of_several_windows_do_not_pile_up() {
    let user = WorkspaceUser::new();
    drop(user.second_window());
    assert_eq!(user.restart().tabs.all().len(), 1);
}

#[test]
fn a_damaged_recovery_file_is_reported_and_stays_on_disk() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    let path = user.recovery_files().remove(0);
    let whole = fs::read(&path).unwrap();
    let damaged = &whole[..whole.len() / 2];
    fs::write(&path, damaged).unwrap();
    let mut user = user.restart();
    user.is_told(path.file_name().unwrap().to_str().unwrap());
    user.reply(Answer::Close);
    assert_eq!(user.starts(), BLANK);
    user.quit();
    assert!(user.may_close());
    assert_eq!(fs::read(&path).unwrap(), damaged);
}

#[test]
fn a_copy_that_could_not_be_made_is_reported_and_made_later() {
    let mut user = WorkspaceUser::with(BLANK);
    fs::write(user.path("recovery"), "in the folder's way").unwrap();
    user.edit(dot(0, 0));
    user.is_told("no recovery copy");
    fs::remove_file(user.path("recovery")).unwrap();
    user.open_text("other.txt", BLINKER);
    assert_eq!(user.recovery_files().len(), 1);
}

#[test]
fn unsaved_work_is_kept_even_if_the_list_of_tabs_cannot_be() {
    let mut user = WorkspaceUser::with(BLANK);
    user.prepare_for_forced_exit();
    fs::remove_dir_all(user.path("tabs")).unwrap();
    fs::write(user.path("tabs"), "in the folder's way").unwrap();
    let mut user = user.restart();
    user.open_file("board.txt");
    user.begin_edit(dot(0, 0));
    let Workspace { tabs, prompts, .. } = &mut *user;
    tabs.open_world(example_file(ModelKind::Ecosystem), prompts);
    user.settle();
    assert_eq!(user.restart().starts(), "2 4\n1000\n0000\n");
}

#[test]
fn recovery_files_of_release_0_1_open_whole() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/0.1");
    for (name, board) in
        [("bounded", "bounded.rle"), ("plane", "plane.rle"), ("ecosystem", "ecosystem.txt")]
    {
        let mut user = WorkspaceUser::new();
        fs::create_dir(user.path("recovery")).unwrap();
        fs::copy(stored.join(format!("{name}.recovery")), user.path("recovery/lost.recovery"))
            .unwrap();
        for _ in 0..2 {
            user = user.restart();
            assert_eq!(user.starts(), fs::read_to_string(stored.join(board)).unwrap());
            assert_eq!((user.tab().name().to_string(), user.is_marked()), (board.into(), true));
        }
        user.operate(UndoStepName::Clear, Operation::Restart(None));
        let kept = user.recovery_files();
        assert!(kept.len() == 1 && kept[0].extension().unwrap() == "vivarium");
    }
}
