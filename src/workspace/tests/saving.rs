//! What Save and Export write, and what they ask first.

use std::fs;

use super::harness::{
    BLANK, BLINKER, THREE_CASES, WorkspaceUser, dot, export_of, individual, slow_dot,
};
use crate::document::{Operation, TurnSpan, UndoDirection, UndoStepName};
use crate::formats::{Format, read_text};
use crate::test_support::{JUDGE_INPUT, JUDGE_OUTPUT, world};
use crate::workspace::{Answer, Question, Request, SaveKind, Travel, Workspace};
use crate::world::ModelKind;

/// A blinker with a cell added at turn 1.
fn with_later_edit() -> WorkspaceUser {
    let mut user = WorkspaceUser::with(BLINKER);
    user.go_to(1);
    user.edit(dot(0, 0));
    user
}

const EDITED_TURN: &str = "3 3\n110\n010\n010\n";

#[test]
fn cells_that_die_in_a_run_are_still_saved_and_recovered() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    user.edit(dot(1, 0));
    user.act(Request::Travel(Travel::Play(Some(3))));
    assert_eq!(user.board(), BLANK);
    let mut user = user.restart();
    assert_eq!(user.starts(), "2 4\n1100\n0000\n");
    user.save();
    assert_eq!(user.read("board.txt"), "2 4\n1100\n0000\n");
    assert!(!user.is_marked() && user.recovery_files().is_empty());
}

#[test]
fn running_marks_nothing_and_every_case_is_saved_at_its_start() {
    let mut user = WorkspaceUser::with(THREE_CASES);
    user.go_to(2);
    user.act(Request::ShowCase(1));
    user.act(Request::Travel(Travel::Play(None)));
    user.go_to(0);
    assert!(!user.is_marked() && user.recovery_files().is_empty());
    user.edit(individual(0, "b", 4));
    user.go_to(1);
    user.save();
    assert_eq!(user.read("board.txt"), THREE_CASES.replace("b 0 c", "b 4 c"));
    assert!(user.prompts.question().is_none() && !user.is_marked());
}

#[test]
fn later_edits_can_be_saved_as_a_project() {
    let mut user = with_later_edit();
    user.save();
    assert_eq!(
        user.answers(),
        [Answer::AsProject, Answer::StartOnly, Answer::ThisTurn, Answer::Cancel]
    );
    user.reply(Answer::AsProject);
    assert_eq!(user.proposed_name(), Some("board.vivarium"));
    user.choose("board.vivarium");
    assert!(!user.is_marked());
    user.edit(dot(2, 2));
    user.save();
    assert_eq!(user.read("board.txt"), BLINKER);

    let mut other = WorkspaceUser::new();
    other.open_text("copy.vivarium", &user.read("board.vivarium"));
    assert_eq!(
        (other.turn(), other.board(), other.starts()),
        (1, "3 3\n110\n010\n011\n".into(), BLINKER.into())
    );
}

#[test]
fn saving_the_start_only_keeps_the_later_edits_marked_and_recoverable() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(3, 1));
    user.go_to(2);
    user.edit(dot(0, 0));
    user.save();
    user.reply(Answer::StartOnly);
    assert_eq!(user.read("board.txt"), "2 4\n0000\n0001\n");
    user.is_told("later turns");
    let user = user.restart();
    assert!(user.is_marked());
    assert_eq!(user.board(), "2 4\n1000\n0000\n");
}

#[test]
fn this_turn_goes_to_a_new_file_that_the_tab_does_not_follow() {
    let mut user = with_later_edit();
    user.save();
    user.reply(Answer::ThisTurn);
    assert_eq!(user.proposed_name(), Some("board-turn-1.txt"));
    user.choose("first.txt");
    user.save_as(SaveKind::ThisTurn, "second");
    assert_eq!([user.read("first.txt"), user.read("second.txt")], [EDITED_TURN; 2]);
    assert_eq!(user.read("board.txt"), BLINKER);
    assert!(user.is_marked());
    assert_eq!(user.tab_names(), ["board.txt"]);
}

#[test]
fn making_this_turn_the_start_writes_nothing_and_is_one_undo_step() {
    let mut user = with_later_edit();
    user.operate(UndoStepName::NewStart, Operation::Restart(None));
    assert_eq!((user.turn(), user.starts()), (0, EDITED_TURN.into()));
    assert_eq!(user.read("board.txt"), BLINKER);
    user.undo();
    assert_eq!((user.turn(), user.board(), user.starts()), (1, EDITED_TURN.into(), BLINKER.into()));
    user.redo();
    user.save();
    assert_eq!(user.read("board.txt"), EDITED_TURN);
}

#[test]
fn a_new_world_is_offered_text_first_and_the_project_where_text_would_lose_something() {
    let mut user = WorkspaceUser::new();
    user.save();
    assert_eq!(
        user.prompts.path_request().unwrap().extensions()[..2],
        [Format::Framed, Format::Project].map(|format| (format.description(), format.extension()))
    );
    user.choose("life.txt");
    assert_eq!(user.read("life.txt"), user.starts());

    let Workspace { tabs, prompts, .. } = &mut *user;
    tabs.show_model(ModelKind::Ecosystem, prompts);
    user.operate(UndoStepName::Colour, Operation::Recolour("gat".into(), [1, 2, 3]));
    user.save();
    assert_eq!(user.answers(), [Answer::AsText, Answer::AsProject, Answer::Cancel]);
    user.is_told("colours");
    user.reply(Answer::AsProject);
    user.choose("zoo");
    assert_eq!(
        read_text("zoo", &user.read("zoo.vivarium")).unwrap().species().get("gat").unwrap().colour,
        [1, 2, 3]
    );
}

#[test]
fn a_save_that_leaves_out_the_rule_keeps_the_tab_unsaved_and_says_so_in_the_users_words() {
    let mut user = WorkspaceUser::with(BLANK);
    user.act(Request::Rule("3,2,4".parse().unwrap()));
    user.edit(dot(0, 0));
    user.save();
    user.is_told("does not keep the rule 3,2,4.");
    assert_eq!(user.read("board.txt"), BLANK);
    user.reply(Answer::AsText);
    user.edit(dot(1, 0));
    user.save();
    assert_eq!(user.read("board.txt"), "2 4\n1100\n0000\n");
    assert!(user.is_marked() && user.prompts.question().is_none());

    let id = user.tab().id;
    user.close_tab(id);
    user.is_told("the rule 3,2,4");
    user.reply(Answer::AsProject);
    user.choose("board.vivarium");
    assert_eq!(world(&user.read("board.vivarium")).rule(), "3,2,4".parse().ok());
    assert_ne!(user.tab().id, id);
}

#[test]
fn a_name_that_gets_an_extension_replaces_no_file_unasked() {
    let mut user = WorkspaceUser::with(BLINKER);
    fs::write(user.path("run.txt"), "precious").unwrap();
    for request in [Request::Save(SaveKind::ThisTurn), export_of(TurnSpan::Whole { turns: 1 })] {
        user.act(request);
        user.choose("run");
        user.reply(Answer::SaveAs);
        assert_eq!(user.read("run.txt"), "precious");
        user.decline_path();
    }
    user.save_as(SaveKind::ThisTurn, "run");
    user.reply(Answer::Overwrite);
    assert_eq!(user.read("run.txt"), BLINKER);
}

#[test]
fn the_path_field_replaces_no_file_unasked() {
    let mut user = WorkspaceUser::with(BLINKER);
    fs::write(user.path("essay.txt"), "precious").unwrap();
    user.act(Request::Save(SaveKind::ThisTurn));
    user.prompts.use_path_field();
    user.choose("essay.txt");
    assert_eq!(user.read("essay.txt"), "precious");
    user.reply(Answer::Overwrite);
    assert_eq!(user.read("essay.txt"), BLINKER);
}

#[test]
fn a_board_that_no_longer_fits_its_layout_is_offered_a_new_name() {
    let labelled = "  0 1 2\n0 - # -\n1 # - -\n";
    let mut user = WorkspaceUser::with(labelled);
    user.act(Request::Reshape { edges: None, size: Some(crate::geometry::size(4, 4)) });
    user.save();
    assert!(matches!(user.prompts.question(), Some(Question::OtherLayout { .. })));
    user.reply(Answer::SaveAs);
    user.choose("board-2.txt");
    assert_eq!(user.read("board.txt"), labelled);
    assert_eq!(user.read("board-2.txt"), user.starts());
}

#[test]
fn a_new_start_has_the_same_future_where_odd_turns_differ() {
    let mut user = WorkspaceUser::with("x = 3, y = 2, rule = B03/S23\n3o$o!\n");
    let cells = |user: &WorkspaceUser| {
        user.document().world().life().unwrap().to_pattern(Default::default()).unwrap()
    };
    user.go_to(4);
    let three_turns_on = cells(&user);
    user.go_to(1);
    user.operate(UndoStepName::NewStart, Operation::Restart(None));
    user.save();
    let mut reopened = WorkspaceUser::with(&user.read("board.txt"));
    for user in [&mut user, &mut reopened] {
        user.act(Request::Travel(Travel::By(3)));
        assert!(cells(user) == three_turns_on);
    }
}

#[test]
fn several_cases_are_never_squeezed_into_a_format_for_one() {
    let mut user = WorkspaceUser::with("x = 3, y = 1, rule = B3/S23\n3o!\n");
    user.operate(UndoStepName::NewCase, Operation::AddCase);
    user.save();
    assert_eq!(user.answers(), [Answer::AsProject, Answer::Cancel]);
}

#[test]
fn a_file_that_has_changed_on_disk_is_not_overwritten_unasked() {
    let mut user = WorkspaceUser::with(BLANK);
    let mut second = user.second_window();
    second.open_file("board.txt");
    second.edit(dot(3, 0));
    second.save();

    user.edit(dot(0, 0));
    user.save();
    assert!(matches!(user.prompts.question(), Some(Question::ChangedOnDisk { .. })));
    user.reply(Answer::Cancel);
    assert_eq!(user.read("board.txt"), "2 4\n0001\n0000\n");
    user.save();
    user.reply(Answer::Overwrite);
    assert_eq!(user.read("board.txt"), "2 4\n1000\n0000\n");

    second.save();
    second.reply(Answer::SaveAs);
    assert_eq!(second.proposed_name(), Some("board-2.txt"));
    second.choose("board-2.txt");
    assert_eq!(user.read("board.txt"), "2 4\n1000\n0000\n");
    assert_eq!(user.read("board-2.txt"), "2 4\n0001\n0000\n");
}

#[test]
fn a_save_holds_what_was_asked_for_before_it_and_nothing_after() {
    let mut user = WorkspaceUser::with(BLANK);
    user.begin_edit(slow_dot(0, 0));
    user.request(Request::Save(SaveKind::InPlace));
    user.edit(dot(1, 0));
    assert_eq!(user.read("board.txt"), "2 4\n1000\n0000\n");
    assert!(user.is_marked());

    user.begin_edit(slow_dot(2, 0));
    user.request(Request::Save(SaveKind::InPlace));
    user.request(Request::Step(UndoDirection::Undo));
    user.save();
    assert_eq!(user.read("board.txt"), "2 4\n1100\n0000\n");
    assert!(user.prompts.question().is_none() && !user.is_marked());
}

#[test]
fn a_second_save_waits_for_the_question_of_the_first() {
    let mut user = with_later_edit();

    fs::write(user.path("board.txt"), BLANK).unwrap();
    user.request(Request::Save(SaveKind::InPlace));
    user.save();
    for answer in [Answer::StartOnly, Answer::Overwrite, Answer::StartOnly] {
        user.reply(answer);
    }
    assert!(user.prompts.question().is_none(), "its own save is no change on disk");
    assert_eq!(user.read("board.txt"), BLINKER);
}

#[test]
fn the_format_of_save_as_outlasts_a_slow_edit_and_an_undo() {
    let mut user = WorkspaceUser::with(BLANK);
    user.act(Request::Save(SaveKind::As));
    user.begin_edit(slow_dot(0, 0));
    let path = user.path("board.rle");
    user.give_path(path);
    // Only the save is taken in, so that the edit is still in flight.
    while user.oldest_job().is_some() {
        user.finish_jobs();
    }
    user.save();
    assert_eq!(read_text("saved", &user.read("board.rle")).unwrap().style.format, Format::Rle);
    assert_eq!(world(&user.read("board.rle")), world("2 4\n1000\n0000\n"));
    user.undo();
    assert_eq!(user.document().format(), Format::Rle);
}

#[test]
fn after_a_dialog_that_gave_nothing_the_path_can_be_typed() {
    let mut user = WorkspaceUser::with(BLINKER);
    user.act(Request::Save(SaveKind::As));
    user.decline_path();
    user.accept_offer();
    assert!(user.prompts.path_request().unwrap().is_typed);
    user.choose("typed.txt");
    assert_eq!(user.read("typed.txt"), BLINKER);
}

#[test]
fn a_save_that_fails_says_why_and_the_work_stays_unsaved() {
    let mut user = WorkspaceUser::with(BLANK);
    user.edit(dot(0, 0));
    user.save_as(SaveKind::As, "absent/board.txt");
    user.is_told("cannot write");
    assert!(user.is_marked());
    assert_eq!(user.recovery_files().len(), 1);
    assert_eq!(user.tab().save_target().unwrap().path, user.path("board.txt"));
}

#[cfg(unix)]
#[test]
fn a_folder_that_allows_no_replacement_leads_to_save_as() {
    use std::os::unix::fs::PermissionsExt;

    let mut user = WorkspaceUser::new();
    let folder = user.path("closed");
    fs::create_dir(&folder).unwrap();
    user.open_text("closed/board.txt", BLANK);
    user.edit(dot(0, 0));
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o555)).unwrap();
    // No folder is closed to the superuser.
    let is_closed = fs::write(folder.join("probe"), "").is_err();
    user.save();
    fs::set_permissions(&folder, fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(matches!(user.prompts.question(), Some(Question::CannotReplace { .. })), is_closed);
    if is_closed {
        user.reply(Answer::SaveAs);
        user.choose("board.txt");
        assert_eq!(user.read("closed/board.txt"), BLANK);
    }
    assert_eq!(
        fs::read_to_string(&user.tab().save_target().unwrap().path).unwrap(),
        "2 4\n1000\n0000\n"
    );
}

#[test]
fn an_export_has_every_case_as_the_judge_prints_them_and_says_so() {
    let mut user = WorkspaceUser::with(JUDGE_INPUT);
    user.act(Request::ShowCase(1));
    user.go_to(3);
    user.act(export_of(TurnSpan::Whole { turns: 100 }));
    user.choose("history.txt");
    assert_eq!(user.read("history.txt"), JUDGE_OUTPUT);
    user.is_told("all 5 cases");
    assert_eq!(user.turn(), 3);
}
