//! Closing a tab or the window.

use std::fs;

use super::harness::{BLANK, BLINKER, WorkspaceUser, dot, export_of, slow_dot};
use crate::document::TurnSpan;
use crate::timeline::RunEnd;
use crate::workspace::{Answer, Question};

/// Leaves the export in flight.
fn begin_export(user: &mut WorkspaceUser, turns: u64) {
    user.act(export_of(TurnSpan::Turns { first: 0, last: RunEnd::At(turns) }));
    let path = user.path("history.txt");
    user.give_path(path);
}

fn files_named_history(user: &WorkspaceUser) -> usize {
    let names = fs::read_dir(user.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_string_lossy().contains("history")).count()
}

#[test]
fn quitting_waits_for_a_slow_edit_and_asks_about_each_unsaved_tab() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    user.open_text("other.txt", BLANK);
    user.begin_edit(slow_dot(1, 0));
    user.quit();
    user.settle();
    user.reply(Answer::Save);
    assert!(!user.may_close());
    user.reply(Answer::Save);
    assert!(user.may_close() && user.recovery_files().is_empty());
    assert_eq!(user.read("board.txt"), "2 4\n1000\n0000\n");
    assert_eq!(user.read("other.txt"), "2 4\n0100\n0000\n");
}

#[test]
fn a_cancelled_quit_takes_back_what_was_discarded() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    user.open_text("other.txt", BLANK);
    user.edit(dot(1, 0));
    user.quit();
    user.reply(Answer::Discard);
    user.reply(Answer::Cancel);
    assert!(!user.may_close());
    assert!(user.restart().tabs.all().iter().map(|tab| tab.has_unsaved_work()).eq([true, true]));
}

#[test]
fn discarded_work_does_not_come_back() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    user.open_text("closed.txt", BLANK);
    user.edit(dot(1, 0));
    let id = user.tab().id;
    user.close_tab(id);
    user.reply(Answer::Discard);
    let mut user = user.restart();
    assert_eq!(user.tab_names(), ["board.txt"]);

    user.quit();
    user.reply(Answer::Discard);
    assert!(user.may_close());
    let user = user.restart();
    assert_eq!((user.tab_names(), user.starts()), (vec!["board.txt".into()], BLANK.into()));
    assert!(!user.is_marked() && user.recovery_files().is_empty());
}

#[test]
fn a_window_that_is_taken_away_keeps_its_last_stroke() {
    let mut user = WorkspaceUser::with(BLANK);
    user.begin_edit(slow_dot(0, 0));
    user.begin_edit(dot(1, 0));
    user.prepare_for_forced_exit();
    assert_eq!(user.restart().starts(), "2 4\n1100\n0000\n");
}

#[test]
fn quitting_can_wait_for_an_export() {
    let mut user = WorkspaceUser::with(BLINKER);
    begin_export(&mut user, 9);
    user.quit();
    assert!(matches!(user.prompts.question(), Some(Question::ExportRunning)) && !user.may_close());
    user.reply(Answer::WaitForExport);
    assert!(user.may_close());
    assert_eq!(user.read("history.txt").matches("111").count(), 5);
}

#[test]
fn an_export_that_is_stopped_or_cut_off_leaves_no_file() {
    let mut user = WorkspaceUser::with(BLINKER);
    begin_export(&mut user, 5_000_000);
    user.quit();
    user.reply(Answer::StopExport);
    assert!(user.may_close());
    assert_eq!(files_named_history(&user), 0);

    let mut user = user.restart();
    begin_export(&mut user, 5_000_000);
    assert_eq!(files_named_history(&user.restart()), 0);
}

#[test]
fn work_done_while_a_quit_waits_is_asked_about_again() {
    let mut user = WorkspaceUser::with(BLINKER);
    user.edit(dot(0, 0));
    begin_export(&mut user, 9);
    user.quit();
    user.answer(Answer::Discard);
    user.answer(Answer::WaitForExport);
    user.edit(dot(1, 0));
    assert!(matches!(user.prompts.question(), Some(Question::Unsaved { .. })) && !user.may_close());
}
