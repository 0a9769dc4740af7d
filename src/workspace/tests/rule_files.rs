//! A `.rule` file that is edited while its world is open.

use std::fs;

use super::harness::{WorkspaceUser, dot};
use crate::document::{UndoDirection, UndoStepName};
use crate::geometry::pos;
use crate::workspace::RuleSource;

const PATTERN: &str = "x = 1, y = 1, rule = Made\nA!\n";

/// A lone cell in state 1 goes to `next`.
fn table(next: u8) -> String {
    let header = "@RULE Made\n@TABLE\nn_states:10\nneighborhood:vonNeumann\nsymmetries:none";
    format!("{header}\n1,0,0,0,0,{next}\n")
}

fn with_rule_file(name: &str, text: &str) -> WorkspaceUser {
    let mut user = WorkspaceUser::new();
    fs::write(user.path("Made.rule"), table(2)).unwrap();
    user.open_text(name, text);
    user.until(|user| user.tab().rule_source().is_some());
    user
}

fn state_at(user: &mut WorkspaceUser, turn: u64, x: i64) -> u8 {
    user.go_to(turn);
    user.document().world().life().unwrap().state(pos(x, 0))
}

/// The added line gives each version another length, whatever the grain of the file system's clock.
fn edit_table(user: &mut WorkspaceUser, name: &str, next: u8) {
    let version = user.document().version();
    fs::write(user.path(name), table(next) + &"#\n".repeat(next.into())).unwrap();
    user.until(|user| user.document().version() != version && user.is_idle());
}

#[test]
fn an_edited_file_holds_from_the_start_and_is_one_undo_step() {
    let mut user = with_rule_file("p.rle", PATTERN);
    assert_eq!(user.tab().rule_source(), Some(RuleSource::File(&user.path("Made.rule"))));
    user.go_to(2);
    user.edit(dot(5, 0));
    edit_table(&mut user, "Made.rule", 3);
    assert_eq!(
        (user.turn(), user.document().next_step_name(UndoDirection::Undo)),
        (2, Some(UndoStepName::RuleFile))
    );
    assert_eq!(
        [state_at(&mut user, 0, 0), state_at(&mut user, 1, 0), state_at(&mut user, 3, 5)],
        [1, 3, 3]
    );

    user.undo();
    assert_eq!(state_at(&mut user, 1, 0), 2);
    assert_eq!(user.tab().rule_source(), Some(RuleSource::Document));
    edit_table(&mut user, "Made.rule", 4);
    assert_eq!(state_at(&mut user, 1, 0), 4);
}

#[test]
fn a_fault_in_the_file_is_told_and_the_next_version_is_read() {
    let mut user = with_rule_file("p.rle", PATTERN);
    fs::write(user.path("Made.rule"), table(77)).unwrap();
    user.until(|user| user.prompts.notice().is_some());
    user.is_told("line 6");
    assert_eq!(state_at(&mut user, 1, 0), 2);
    edit_table(&mut user, "Made.rule", 3);
    assert_eq!(state_at(&mut user, 1, 0), 3);
}

#[test]
fn a_rule_file_that_was_opened_is_followed_under_any_name() {
    let mut user = with_rule_file("draft.rule", &table(5));
    user.edit(dot(0, 0));
    edit_table(&mut user, "draft.rule", 6);
    assert_eq!(state_at(&mut user, 1, 0), 6);
}

#[test]
fn a_carried_rule_stays_until_the_other_file_is_chosen() {
    let mut user = with_rule_file("p.rle", &format!("{PATTERN}{}", table(5)));
    assert_eq!(state_at(&mut user, 1, 0), 5);
    assert_eq!(user.tab().rule_source(), Some(RuleSource::Document));
    let (_, request) = user.tab().other_rule_file().unwrap();
    user.act(request);
    assert_eq!(state_at(&mut user, 1, 0), 2);

    let mut user = WorkspaceUser::with("x = 1, y = 1, rule = WireWorld\nA!");
    user.until(|user| user.tab().rule_source().is_some());
    assert_eq!(user.tab().rule_source(), Some(RuleSource::BuiltIn));
}
